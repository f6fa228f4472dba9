// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/map/variants.rs.tera

pub struct F32Exp10;
impl Body<1, 1> for F32Exp10 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(3.321928), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.4320989e-8), fma(n, splat(-0.30103), x));
        let t2 = limit(r, splat(0.21714725));
        let p = fma(splat(2.034098), t2, splat(2.651038));
        let p1 = fma(p, t2, splat(2.3025851));
        let rest = fma(t2, p1, lookup(&exp[1], index));
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F32_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp10 x 4 -> f32; f32_exp10_avx512_x4(Slice<f32>)),
];

pub struct F32Exp10Fast;
impl Body<1, 1> for F32Exp10Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(3.321928), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(393216.0));
        let r = fma(n, splat(1.4320989e-8), fma(n, splat(-0.30103), x));
        let t2 = limit(r, splat(0.21714725));
        let p = fma(splat(2.650949), t2, splat(2.3026195));
        let rest = mul(t2, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F32_EXP10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp10Fast x 4 -> f32; f32_exp10_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Exp10;
impl Body<1, 1> for F64Exp10 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(3.3219280948873626), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(844424930131968.0));
        let r = fma(
            n,
            splat(2.8037281277851704e-18),
            fma(n, splat(-0.3010299956639812), x),
        );
        let t2 = limit(r, splat(0.21714724095162588));
        let p = fma(splat(0.06807712960699529), t2, splat(0.20700920200981135));
        let p1 = fma(p, t2, splat(0.539382940304603));
        let p2 = fma(p1, t2, splat(1.171255146200272));
        let p3 = fma(p2, t2, splat(2.034678592290674));
        let p4 = fma(p3, t2, splat(2.6509490552393506));
        let p5 = fma(p4, t2, splat(2.302585092994046));
        let rest = fma(t2, p5, lookup(&exp[1], index));
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F64_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp10 x 8 -> f64; f64_exp10_avx512_x8(Slice<f64>)),
];

pub struct F64Exp10Fast;
impl Body<1, 1> for F64Exp10Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(3.3219280948873626), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(422212465065984.0));
        let r = fma(
            n,
            splat(2.8037281277851704e-18),
            fma(n, splat(-0.3010299956639812), x),
        );
        let t2 = limit(r, splat(0.21714724095162588));
        let p = fma(splat(0.20700562458391847), t2, splat(0.5393937467706603));
        let p1 = fma(p, t2, splat(1.1712551481714846));
        let p2 = fma(p1, t2, splat(2.0346785918025887));
        let p3 = fma(p2, t2, splat(2.6509490552392103));
        let p4 = fma(p3, t2, splat(2.3025850929940512));
        let rest = mul(t2, p4);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F64_EXP10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp10Fast x 4 -> f64; f64_exp10_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Exp10;
impl Body<1, 1> for F16Exp10 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(3.321928), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.30103), x);
        let p = fma(splat(2.6509483), r, splat(2.3027225));
        let rest = mul(r, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F16_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Exp10 x 8 -> f16; f16_exp10_avx512_x8(Slice<f16>)),
];

pub struct Bf16Exp10;
impl Body<1, 1> for Bf16Exp10 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(3.321928), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.30103), x);
        let t2 = limit(r, splat(0.21714725));
        let p = fma(splat(2.6509483), t2, splat(2.3027225));
        let rest = mul(t2, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const BF16_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Exp10 x 8 -> bf16; bf16_exp10_avx512_x8(Slice<bf16>)),
];
