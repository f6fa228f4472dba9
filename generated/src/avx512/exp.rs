// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/map/variants.rs.tera

pub struct F32Exp;
impl Body<1, 1> for F32Exp {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), x));
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.16666716), t2, splat(0.50001645));
        let p1 = fma(p, t2, splat(1.0));
        let rest = fma(t2, p1, lookup(&exp[1], index));
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F32_EXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp x 4 -> f32; f32_exp_avx512_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Exp x 1 -> f32; f32_exp_avx512_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Exp x 2 -> f32; f32_exp_avx512_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Exp x 8 -> f32; f32_exp_avx512_x8(Slice<f32>)),
];

pub struct F32ExpFast;
impl Body<1, 1> for F32ExpFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(393216.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), x));
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.49999994), t2, splat(1.0000149));
        let rest = mul(t2, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F32_EXP_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ExpFast x 4 -> f32; f32_exp_fast_avx512_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ExpFast x 1 -> f32; f32_exp_fast_avx512_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ExpFast x 2 -> f32; f32_exp_fast_avx512_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ExpFast x 8 -> f32; f32_exp_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Exp;
impl Body<1, 1> for F64Exp {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(844424930131968.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), x),
        );
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.00019840550748383596), t2, splat(0.0013889798535877825));
        let p1 = fma(p, t2, splat(0.008333333372853573));
        let p2 = fma(p1, t2, splat(0.04166666656617634));
        let p3 = fma(p2, t2, splat(0.1666666666666351));
        let p4 = fma(p3, t2, splat(0.5000000000000314));
        let p5 = fma(p4, t2, splat(1.0));
        let rest = fma(t2, p5, lookup(&exp[1], index));
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F64_EXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp x 8 -> f64; f64_exp_avx512_x8(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Exp x 1 -> f64; f64_exp_avx512_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Exp x 2 -> f64; f64_exp_avx512_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Exp x 4 -> f64; f64_exp_avx512_x4(Slice<f64>)),
];

pub struct F64ExpFast;
impl Body<1, 1> for F64ExpFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(422212465065984.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), x),
        );
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.001388953389918154), t2, splat(0.008333500923185288));
        let p1 = fma(p, t2, splat(0.04166666664054317));
        let p2 = fma(p1, t2, splat(0.1666666666262142));
        let p3 = fma(p2, t2, splat(0.5000000000000022));
        let p4 = fma(p3, t2, splat(1.0000000000000024));
        let rest = mul(t2, p4);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F64_EXP_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ExpFast x 4 -> f64; f64_exp_fast_avx512_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ExpFast x 1 -> f64; f64_exp_fast_avx512_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ExpFast x 2 -> f64; f64_exp_fast_avx512_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ExpFast x 8 -> f64; f64_exp_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Exp;
impl Body<1, 1> for F16Exp {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), x);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const F16_EXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Exp x 8 -> f16; f16_exp_avx512_x8(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Exp x 1 -> f16; f16_exp_avx512_x1(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Exp x 2 -> f16; f16_exp_avx512_x2(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Exp x 4 -> f16; f16_exp_avx512_x4(Slice<f16>)),
];

pub struct Bf16Exp;
impl Body<1, 1> for Bf16Exp {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), x);
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.4999998), t2, splat(1.0000596));
        let rest = mul(t2, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub const BF16_EXP: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Exp x 8 -> bf16; bf16_exp_avx512_x8(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16Exp x 1 -> bf16; bf16_exp_avx512_x1(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16Exp x 2 -> bf16; bf16_exp_avx512_x2(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16Exp x 4 -> bf16; bf16_exp_avx512_x4(Slice<bf16>)),
];
