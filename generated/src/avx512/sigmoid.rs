// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/map/variants.rs.tera

pub struct F32Sigmoid;
impl Body<1, 1> for F32Sigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(20.0), max(splat(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t3 = max(splat(5.421011e-20), head);
        let t4 = min(splat(5.421011e-20), head);
        let hi = add(t3, t4);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t2));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let lo = add(sub(t3, hi), t4);
        let t5 = fma(head, rest, lo);
        let estimate = recip_estimate(add(hi, t5));
        let t6 = fma(estimate, neg(hi), splat(1.0));
        let error = fma(neg(estimate), t5, t6);
        [mul(fma(estimate, error, estimate), splat(5.421011e-20))]
    }
}

pub const F32_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sigmoid x 8 -> f32; f32_sigmoid_avx512_x8(Slice<f32>)),
];

pub struct F32SigmoidFast;
impl Body<1, 1> for F32SigmoidFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(20.0), max(splat(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t2));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let growth = fma(r, p1, splat(1.0));
        [div(splat(5.421011e-20), fma(head, growth, splat(5.421011e-20)))]
    }
}

pub const F32_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SigmoidFast x 8 -> f32; f32_sigmoid_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Sigmoid;
impl Body<1, 1> for F64Sigmoid {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let t1 = min(splat(40.0), max(splat(-753.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_F6CACC.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let t3 = max(splat(2.938735877055719e-39), head);
        let t4 = min(splat(2.938735877055719e-39), head);
        let hi = add(t3, t4);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t2),
        );
        let p = fma(splat(0.00019840550748383596), r, splat(0.0013889798535877825));
        let p1 = fma(p, r, splat(0.008333333372853573));
        let p2 = fma(p1, r, splat(0.04166666656617634));
        let p3 = fma(p2, r, splat(0.1666666666666351));
        let p4 = fma(p3, r, splat(0.5000000000000314));
        let p5 = fma(p4, r, splat(1.0));
        let exp1 = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r, p5, lookup(&exp1[1], index));
        let lo = add(sub(t3, hi), t4);
        let t5 = fma(head, rest, lo);
        let t6 = add(hi, t5);
        let t7 = recip_estimate(t6);
        let t8 = fma(neg(t7), t6, splat(1.0));
        let estimate = fma(t7, t8, t7);
        let t9 = fma(estimate, neg(hi), splat(1.0));
        let error = fma(neg(estimate), t5, t9);
        [mul(fma(estimate, error, estimate), splat(2.938735877055719e-39))]
    }
}

pub const F64_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sigmoid x 4 -> f64; f64_sigmoid_avx512_x4(Slice<f64>)),
];

pub struct F64SigmoidFast;
impl Body<1, 1> for F64SigmoidFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(40.0), max(splat(-753.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_0B0C63.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t2),
        );
        let p = fma(splat(0.001388953389918154), r, splat(0.008333500923185288));
        let p1 = fma(p, r, splat(0.04166666664054317));
        let p2 = fma(p1, r, splat(0.1666666666262142));
        let p3 = fma(p2, r, splat(0.5000000000000022));
        let p4 = fma(p3, r, splat(1.0000000000000024));
        let growth = fma(r, p4, splat(1.0));
        [
            div(
                splat(2.938735877055719e-39),
                fma(head, growth, splat(2.938735877055719e-39)),
            ),
        ]
    }
}

pub const F64_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SigmoidFast x 4 -> f64; f64_sigmoid_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Sigmoid;
impl Body<1, 1> for F16Sigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(20.0), max(splat(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(-0.6931472), t2);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let growth = fma(r, p, splat(1.0));
        [div(splat(5.421011e-20), fma(head, growth, splat(5.421011e-20)))]
    }
}

pub const F16_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Sigmoid x 8 -> f16; f16_sigmoid_avx512_x8(Slice<f16>)),
];

pub const BF16_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Sigmoid x 4 -> bf16; bf16_sigmoid_avx512_x4(Slice<bf16>)),
];
