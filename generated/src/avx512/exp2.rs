// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/map/variants.rs.tera

pub struct F32Exp2;
impl Body<1, 1> for F32Exp2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(x, splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = sub(x, n);
        let t2 = limit(r, splat(0.7213475));
        let p = fma(splat(0.05550238), t2, splat(0.24023443));
        let p1 = fma(p, t2, splat(0.6931472));
        let rest = fma(t2, p1, lookup(&exp[1], index));
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F32_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp2 x 2 -> f32; f32_exp2_avx512_x2(Slice<f32>)),
];

pub struct F32Exp2Fast;
impl Body<1, 1> for F32Exp2Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(x, splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(393216.0));
        let r = sub(x, n);
        let t2 = limit(r, splat(0.7213475));
        let p = fma(splat(0.2402265), t2, splat(0.69315755));
        let rest = mul(t2, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F32_EXP2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp2Fast x 8 -> f32; f32_exp2_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Exp2;
impl Body<1, 1> for F64Exp2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(x, splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(844424930131968.0));
        let r = sub(x, n);
        let t2 = limit(r, splat(0.7213475204444817));
        let p = fma(splat(1.5255317000192e-5), t2, splat(0.0001540453586831743));
        let p1 = fma(p, t2, splat(0.0013333557958867463));
        let p2 = fma(p1, t2, splat(0.00961812908449288));
        let p3 = fma(p2, t2, splat(0.05550410866486699));
        let p4 = fma(p3, t2, splat(0.24022650695911604));
        let p5 = fma(p4, t2, splat(0.6931471805599453));
        let rest = fma(t2, p5, lookup(&exp[1], index));
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F64_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp2 x 4 -> f64; f64_exp2_avx512_x4(Slice<f64>)),
];

pub struct F64Exp2Fast;
impl Body<1, 1> for F64Exp2Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(x, splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(422212465065984.0));
        let r = sub(x, n);
        let t2 = limit(r, splat(0.7213475204444817));
        let p = fma(splat(0.00015403345676364335), t2, splat(0.0013333823983991038));
        let p1 = fma(p, t2, splat(0.009618129112367087));
        let p2 = fma(p1, t2, splat(0.055504108651593255));
        let p3 = fma(p2, t2, splat(0.24022650695909897));
        let p4 = fma(p3, t2, splat(0.693147180559947));
        let rest = mul(t2, p4);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F64_EXP2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp2Fast x 4 -> f64; f64_exp2_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Exp2;
impl Body<1, 1> for F16Exp2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(x, splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = sub(x, n);
        let p = fma(splat(0.24022645), r, splat(0.69318855));
        let rest = mul(r, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F16_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Exp2 x 8 -> f16; f16_exp2_avx512_x8(Slice<f16>)),
];

pub struct Bf16Exp2;
impl Body<1, 1> for Bf16Exp2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(x, splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = sub(x, n);
        let t2 = limit(r, splat(0.7213475));
        let p = fma(splat(0.24022645), t2, splat(0.69318855));
        let rest = mul(t2, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const BF16_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Exp2 x 4 -> bf16; bf16_exp2_avx512_x4(Slice<bf16>)),
];
