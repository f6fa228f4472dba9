// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/map/variants.rs.tera

pub struct F32Silu;
impl Body<1, 1> for F32Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(110.0), abs(x));
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let hi = add(head, splat(5.421011e-20));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let lo = add(sub(head, hi), splat(5.421011e-20));
        let t1 = fma(head, rest, lo);
        let inverse = recip_estimate(add(hi, t1));
        let rough = mul(a, inverse);
        let t2 = fma(rough, neg(hi), a);
        let t3 = fma(neg(rough), t1, t2);
        let tail = fma(t3, inverse, rough);
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F32_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Silu x 4 -> f32; f32_silu_avx512_x4(Slice<f32>)),
];

pub struct F32SiluFast;
impl Body<1, 1> for F32SiluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(110.0), abs(x));
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let growth = fma(r, p1, splat(1.0));
        let tail = div(a, fma(head, growth, splat(5.421011e-20)));
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F32_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SiluFast x 2 -> f32; f32_silu_fast_avx512_x2(Slice<f32>)),
];

pub struct F64Silu;
impl Body<1, 1> for F64Silu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(753.0), abs(x));
        let shifted = fma(a, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_0B0C63.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let hi = add(head, splat(2.938735877055719e-39));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p = fma(splat(0.001388953389918154), r, splat(0.008333500923185288));
        let p1 = fma(p, r, splat(0.04166666664054317));
        let p2 = fma(p1, r, splat(0.1666666666262142));
        let p3 = fma(p2, r, splat(0.5000000000000022));
        let p4 = fma(p3, r, splat(1.0000000000000024));
        let exp1 = &tables::EXP_F64_16_17EEF1.0;
        let rest = fma(r, p4, lookup(&exp1[1], index));
        let lo = add(sub(head, hi), splat(2.938735877055719e-39));
        let t1 = fma(head, rest, lo);
        let inverse = div(splat(1.0), add(hi, t1));
        let rough = mul(a, inverse);
        let t2 = fma(rough, neg(hi), a);
        let t3 = fma(neg(rough), t1, t2);
        let tail = fma(t3, inverse, rough);
        [fma(tail, splat(-2.938735877055719e-39), max(splat(-0.0), x))]
    }
}

pub const F64_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Silu x 4 -> f64; f64_silu_avx512_x4(Slice<f64>)),
];

pub struct F64SiluFast;
impl Body<1, 1> for F64SiluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(753.0), abs(x));
        let shifted = fma(a, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_0B0C63.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p = fma(splat(0.001388953389918154), r, splat(0.008333500923185288));
        let p1 = fma(p, r, splat(0.04166666664054317));
        let p2 = fma(p1, r, splat(0.1666666666262142));
        let p3 = fma(p2, r, splat(0.5000000000000022));
        let p4 = fma(p3, r, splat(1.0000000000000024));
        let growth = fma(r, p4, splat(1.0));
        let tail = div(a, fma(head, growth, splat(2.938735877055719e-39)));
        [fma(tail, splat(-2.938735877055719e-39), max(splat(-0.0), x))]
    }
}

pub const F64_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SiluFast x 2 -> f64; f64_silu_fast_avx512_x2(Slice<f64>)),
];

pub struct F16Silu;
impl Body<1, 1> for F16Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(110.0), abs(x));
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(-0.6931472), a);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let growth = fma(r, p, splat(1.0));
        let tail = div(a, fma(head, growth, splat(5.421011e-20)));
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Silu x 8 -> f16; f16_silu_avx512_x8(Slice<f16>)),
];

pub const BF16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Silu x 4 -> bf16; bf16_silu_avx512_x4(Slice<bf16>)),
];
