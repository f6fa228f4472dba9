// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/map/variants.rs.tera

pub struct F32LogSigmoid;
impl Body<1, 1> for F32LogSigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = neg(x);
        let a = min(splat(105.0), abs(t1));
        let t2 = neg(a);
        let shifted = fma(t2, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_48628F.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 19));
        let head = from_bits(t4);
        let t5 = min(splat(19.0), a);
        let t6 = to_bits(fma(t5, splat(1.5787895), splat(2.0)));
        let index1 = i32xn::shr(t6, 20);
        let softplus = &tables::SOFTPLUS_F32_32_AAE0B7.0;
        let base = lookup(&softplus[1], index1);
        let r = sub(t5, lookup(&softplus[0], index1));
        let p = fma(lookup(&softplus[5], index1), r, lookup(&softplus[4], index1));
        let p1 = fma(p, r, lookup(&softplus[3], index1));
        let p2 = fma(p1, r, lookup(&softplus[2], index1));
        let value = fma(r, p2, base);
        let n = sub(shifted, splat(786432.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t2));
        let p3 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p4 = fma(p3, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_16_4E3810.0;
        let rest = fma(r1, p4, lookup(&exp1[1], index));
        let t7 = fma(r, p2, mul(value, rest));
        let t8 = max(splat(0.0), t1);
        let t9 = min(splat(1.0), t8);
        let t10 = sub(add(t9, splat(1.0)), splat(1.0));
        let last_bits = sub(t9, t10);
        let t11 = fma(head, t7, mul(last_bits, splat(1.8446744e19)));
        let t12 = fma(fma(head, base, t11), splat(5.421011e-20), sub(t8, last_bits));
        [neg(t12)]
    }
}

pub const F32_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogSigmoid x 4 -> f32; f32_log_sigmoid_avx512_x4(Slice<f32>)),
];

pub struct F32LogSigmoidFast;
impl Body<1, 1> for F32LogSigmoidFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = neg(x);
        let a = min(splat(105.0), abs(t1));
        let t2 = min(splat(19.0), a);
        let t3 = to_bits(fma(t2, splat(1.5787895), splat(2.0)));
        let index = i32xn::shr(t3, 21);
        let softplus = &tables::SOFTPLUS_F32_16_F55348.0;
        let r = sub(t2, lookup(&softplus[0], index));
        let p = fma(lookup(&softplus[6], index), r, lookup(&softplus[5], index));
        let p1 = fma(p, r, lookup(&softplus[4], index));
        let p2 = fma(p1, r, lookup(&softplus[3], index));
        let p3 = fma(p2, r, lookup(&softplus[2], index));
        let base = lookup(&softplus[1], index);
        let t4 = fma(r, p3, base);
        let t5 = neg(a);
        let shifted = fma(t5, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t5));
        let p4 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p5 = fma(p4, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r1, p5, lookup(&exp[1], index1));
        let t6 = mul(fma(t4, rest, t4), lookup(&exp[0], index1));
        let t7 = add(max(splat(0.0), t1), scale(t6, n));
        [neg(t7)]
    }
}

pub const F32_LOG_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogSigmoidFast x 4 -> f32; f32_log_sigmoid_fast_avx512_x4(Slice<f32>)),
];

pub struct F64LogSigmoid;
impl Body<1, 1> for F64LogSigmoid {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let t1 = neg(x);
        let a = min(splat(746.0), abs(t1));
        let t2 = neg(a);
        let shifted = fma(t2, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_CC5DC6.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i64xn::add(t3, i64xn::shl(index, 49));
        let head = from_bits(t4);
        let t5 = min(splat(39.0), a);
        let t6 = to_bits(fma(t5, splat(0.7691538333892822), splat(2.0)));
        let index1 = i64xn::shr(t6, 50);
        let softplus = &tables::SOFTPLUS_F64_16_9B8F66.0;
        let r = sub(t5, lookup(&softplus[0], index1));
        let t7 = lookup(&softplus[2], index1);
        let t8 = lookup(&softplus[1], index1);
        let hi = fma(r, t7, t8);
        let square = mul(r, r);
        let p = fma(
            lookup(&softplus[13], index1),
            square,
            lookup(&softplus[11], index1),
        );
        let p1 = fma(p, square, lookup(&softplus[9], index1));
        let p2 = fma(p1, square, lookup(&softplus[7], index1));
        let p3 = fma(p2, square, lookup(&softplus[5], index1));
        let p4 = fma(
            lookup(&softplus[14], index1),
            square,
            lookup(&softplus[12], index1),
        );
        let p5 = fma(p4, square, lookup(&softplus[10], index1));
        let p6 = fma(p5, square, lookup(&softplus[8], index1));
        let p7 = fma(p6, square, lookup(&softplus[6], index1));
        let p8 = fma(p7, square, lookup(&softplus[4], index1));
        let p9 = fma(fma(p3, r, p8), r, lookup(&softplus[3], index1));
        let value = fma(square, p9, hi);
        let n = sub(shifted, splat(844424930131968.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t2),
        );
        let t9 = mul(r1, r1);
        let p10 = fma(splat(0.00019840550748383596), t9, splat(0.008333333372853573));
        let p11 = fma(p10, t9, splat(0.1666666666666351));
        let p12 = fma(splat(0.0013889798535877825), t9, splat(0.04166666656617634));
        let p13 = fma(p12, t9, splat(0.5000000000000314));
        let p14 = fma(fma(p11, r1, p13), r1, splat(1.0));
        let exp1 = &tables::EXP_F64_8_C7A982.0;
        let rest = fma(r1, p14, lookup(&exp1[1], index));
        let lo = fma(r, t7, sub(t8, hi));
        let t10 = fma(square, p9, fma(value, rest, lo));
        let t11 = max(splat(0.0), t1);
        let t12 = min(splat(1.0), t11);
        let t13 = sub(add(t12, splat(1.0)), splat(1.0));
        let last_bits = sub(t12, t13);
        let t14 = fma(head, t10, mul(last_bits, splat(3.402823669209385e38)));
        let t15 = fma(
            fma(head, hi, t14),
            splat(2.938735877055719e-39),
            sub(t11, last_bits),
        );
        [neg(t15)]
    }
}

pub const F64_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogSigmoid x 4 -> f64; f64_log_sigmoid_avx512_x4(Slice<f64>)),
];

pub struct F64LogSigmoidFast;
impl Body<1, 1> for F64LogSigmoidFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = neg(x);
        let a = min(splat(746.0), abs(t1));
        let t2 = min(splat(39.0), a);
        let t3 = to_bits(fma(t2, splat(0.7691538333892822), splat(2.0)));
        let index = i64xn::shr(t3, 50);
        let softplus = &tables::SOFTPLUS_F64_16_9B8F66.0;
        let r = sub(t2, lookup(&softplus[0], index));
        let p = fma(lookup(&softplus[14], index), r, lookup(&softplus[13], index));
        let p1 = fma(p, r, lookup(&softplus[12], index));
        let p2 = fma(p1, r, lookup(&softplus[11], index));
        let p3 = fma(p2, r, lookup(&softplus[10], index));
        let p4 = fma(p3, r, lookup(&softplus[9], index));
        let p5 = fma(p4, r, lookup(&softplus[8], index));
        let p6 = fma(p5, r, lookup(&softplus[7], index));
        let p7 = fma(p6, r, lookup(&softplus[6], index));
        let p8 = fma(p7, r, lookup(&softplus[5], index));
        let p9 = fma(p8, r, lookup(&softplus[4], index));
        let p10 = fma(p9, r, lookup(&softplus[3], index));
        let p11 = fma(p10, r, lookup(&softplus[2], index));
        let base = lookup(&softplus[1], index);
        let t4 = fma(r, p11, base);
        let t5 = neg(a);
        let shifted = fma(t5, splat(1.4426950408889634), splat(844424930131968.0));
        let n = sub(shifted, splat(844424930131968.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t5),
        );
        let p12 = fma(splat(0.00019840550748383596), r1, splat(0.0013889798535877825));
        let p13 = fma(p12, r1, splat(0.008333333372853573));
        let p14 = fma(p13, r1, splat(0.04166666656617634));
        let p15 = fma(p14, r1, splat(0.1666666666666351));
        let p16 = fma(p15, r1, splat(0.5000000000000314));
        let p17 = fma(p16, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p17, lookup(&exp[1], index1));
        let t6 = mul(fma(t4, rest, t4), lookup(&exp[0], index1));
        let t7 = add(max(splat(0.0), t1), scale(t6, n));
        [neg(t7)]
    }
}

pub const F64_LOG_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogSigmoidFast x 4 -> f64; f64_log_sigmoid_fast_avx512_x4(Slice<f64>)),
];

pub struct F16LogSigmoid;
impl Body<1, 1> for F16LogSigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = neg(x);
        let a = min(splat(105.0), abs(t1));
        let t2 = min(splat(19.0), a);
        let t3 = to_bits(fma(t2, splat(1.5787895), splat(2.0)));
        let index = i32xn::shr(t3, 20);
        let softplus = &tables::SOFTPLUS_F32_32_339C1A.0;
        let p = fma(lookup(&softplus[3], index), t2, lookup(&softplus[2], index));
        let p1 = fma(p, t2, lookup(&softplus[1], index));
        let base = lookup(&softplus[0], index);
        let t4 = fma(t2, p1, base);
        let t5 = neg(a);
        let shifted = fma(t5, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), t5);
        let p2 = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p2);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t6 = mul(fma(t4, rest, t4), lookup(&exp[0], index1));
        let t7 = add(max(splat(0.0), t1), scale(t6, n));
        [neg(t7)]
    }
}

pub const F16_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16LogSigmoid x 4 -> f16; f16_log_sigmoid_avx512_x4(Slice<f16>)),
];

pub const BF16_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16LogSigmoid x 8 -> bf16; bf16_log_sigmoid_avx512_x8(Slice<bf16>)),
];
