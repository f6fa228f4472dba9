// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/map/variants.rs.tera

pub struct F32LogSigmoid;
impl Body<1, 1> for F32LogSigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = neg(x);
        let a = min(splat(105.0), abs(t1));
        let t2 = neg(a);
        let shifted = fma(t2, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let t5 = min(splat(19.0), a);
        let t6 = to_bits(fma(t5, splat(1.5787895), splat(2.0)));
        let index1 = i32xn::shr(t6, 22);
        let softplus = &tables::SOFTPLUS_F32_8_06D097.0;
        let r = sub(t5, lookup(&softplus[0], index1));
        let t7 = lookup(&softplus[2], index1);
        let t8 = lookup(&softplus[1], index1);
        let hi = fma(r, t7, t8);
        let square = mul(r, r);
        let p = fma(lookup(&softplus[7], index1), r, lookup(&softplus[6], index1));
        let p1 = fma(p, r, lookup(&softplus[5], index1));
        let p2 = fma(p1, r, lookup(&softplus[4], index1));
        let p3 = fma(p2, r, lookup(&softplus[3], index1));
        let value = fma(square, p3, hi);
        let n = sub(shifted, splat(1572864.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t2));
        let p4 = fma(splat(0.04166718), r1, splat(0.16668047));
        let p5 = fma(p4, r1, splat(0.5));
        let p6 = fma(p5, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p6, lookup(&exp1[1], index));
        let lo = fma(r, t7, sub(t8, hi));
        let t9 = fma(square, p3, fma(value, rest, lo));
        let t10 = max(splat(0.0), t1);
        let t11 = min(splat(1.0), t10);
        let t12 = sub(add(t11, splat(1.0)), splat(1.0));
        let last_bits = sub(t11, t12);
        let t13 = fma(head, t9, mul(last_bits, splat(1.8446744e19)));
        let t14 = fma(fma(head, hi, t13), splat(5.421011e-20), sub(t10, last_bits));
        [neg(t14)]
    }
}

pub const F32_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogSigmoid x 2 -> f32; f32_log_sigmoid_neon_x2(Slice<f32>)),
];

pub struct F32LogSigmoidFast;
impl Body<1, 1> for F32LogSigmoidFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = neg(x);
        let a = min(splat(105.0), abs(t1));
        let t2 = min(splat(19.0), a);
        let t3 = to_bits(fma(t2, splat(1.5787895), splat(2.0)));
        let index = i32xn::shr(t3, 22);
        let softplus = &tables::SOFTPLUS_F32_8_06D097.0;
        let r = sub(t2, lookup(&softplus[0], index));
        let p = fma(lookup(&softplus[7], index), r, lookup(&softplus[6], index));
        let p1 = fma(p, r, lookup(&softplus[5], index));
        let p2 = fma(p1, r, lookup(&softplus[4], index));
        let p3 = fma(p2, r, lookup(&softplus[3], index));
        let p4 = fma(p3, r, lookup(&softplus[2], index));
        let base = lookup(&softplus[1], index);
        let t4 = fma(r, p4, base);
        let t5 = neg(a);
        let shifted = fma(t5, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t5));
        let p5 = fma(splat(0.16666861), r1, splat(0.50006574));
        let p6 = fma(p5, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p6, lookup(&exp[1], index1));
        let exp1 = &tables::EXP_F32_8_B8BA92.0;
        let t6 = to_bits(lookup(&exp1[0], index1));
        let t7 = i32xn::add(t6, i32xn::shl(index1, 20));
        let head = from_bits(t7);
        let t8 = mul(fma(t4, rest, t4), head);
        let t9 = add(max(splat(0.0), t1), mul(t8, splat(5.421011e-20)));
        [neg(t9)]
    }
}

pub const F32_LOG_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogSigmoidFast x 2 -> f32; f32_log_sigmoid_fast_neon_x2(Slice<f32>)),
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
        let shifted = fma(t2, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = from_bits(t4);
        let t5 = min(splat(39.0), a);
        let t6 = to_bits(fma(t5, splat(0.7691538333892822), splat(2.0)));
        let index1 = i64xn::shr(t6, 46);
        let softplus = &tables::SOFTPLUS_F64_256_C970A6.0;
        let row1 = rows(softplus, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(t5, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let p = fma(column(four2, 3), r, column(four2, 2));
        let p1 = fma(p, r, column(four2, 1));
        let p2 = fma(p1, r, column(four2, 0));
        let p3 = fma(p2, r, column(four1, 3));
        let p4 = fma(p3, r, column(four1, 2));
        let value = fma(r, p4, base);
        let n = sub(shifted, splat(52776558133248.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t2),
        );
        let p5 = fma(splat(0.008333332344822919), r1, splat(0.04166668113029374));
        let p6 = fma(p5, r1, splat(0.16666666666668217));
        let p7 = fma(p6, r1, splat(0.4999999999999665));
        let p8 = fma(p7, r1, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four3 = four_columns(row2, 0);
        let rest = fma(r1, p8, column(four3, 1));
        let t7 = fma(r, p4, mul(value, rest));
        let t8 = max(splat(0.0), t1);
        let t9 = min(splat(1.0), t8);
        let t10 = sub(add(t9, splat(1.0)), splat(1.0));
        let last_bits = sub(t9, t10);
        let t11 = fma(head, t7, mul(last_bits, splat(3.402823669209385e38)));
        let t12 = fma(
            fma(head, base, t11),
            splat(2.938735877055719e-39),
            sub(t8, last_bits),
        );
        [neg(t12)]
    }
}

pub const F64_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogSigmoid x 2 -> f64; f64_log_sigmoid_neon_x2(Slice<f64>)),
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
        let index = i64xn::shr(t3, 46);
        let softplus = &tables::SOFTPLUS_F64_256_C970A6.0;
        let row = rows(softplus, index);
        let four = four_columns(row, 0);
        let r = sub(t2, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t4 = fma(r, p4, base);
        let t5 = neg(a);
        let shifted = fma(t5, splat(1.4426950408889634), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t5),
        );
        let p5 = fma(splat(2.5005983723684062e-8), r1, splat(2.763160407242032e-7));
        let p6 = fma(p5, r1, splat(2.755756902700914e-6));
        let p7 = fma(p6, r1, splat(2.480148953341855e-5));
        let p8 = fma(p7, r1, splat(0.00019841269528016346));
        let p9 = fma(p8, r1, splat(0.001388888894686538));
        let p10 = fma(p9, r1, splat(0.008333333333480413));
        let p11 = fma(p10, r1, splat(0.04166666666651821));
        let p12 = fma(p11, r1, splat(0.16666666666666452));
        let p13 = fma(p12, r1, splat(0.5000000000000012));
        let p14 = fma(p13, r1, splat(1.0));
        let rest = mul(r1, p14);
        let t6 = i64xn::shl(to_bits(shifted), 52);
        let t7 = i64xn::add(to_bits(splat(3.402823669209385e38)), t6);
        let head = from_bits(t7);
        let t8 = mul(fma(t4, rest, t4), head);
        let t9 = add(max(splat(0.0), t1), mul(t8, splat(2.938735877055719e-39)));
        [neg(t9)]
    }
}

pub const F64_LOG_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogSigmoidFast x 2 -> f64; f64_log_sigmoid_fast_neon_x2(Slice<f64>)),
];

pub struct F16LogSigmoid;
impl Body<1, 1> for F16LogSigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = neg(x);
        let a = min(splat(105.0), abs(t1));
        let t2 = min(splat(19.0), a);
        let t3 = to_bits(fma(t2, splat(1.5787895), splat(2.0)));
        let index = i32xn::shr(t3, 22);
        let softplus = &tables::SOFTPLUS_F32_8_FD0FFA.0;
        let p = fma(lookup(&softplus[5], index), t2, lookup(&softplus[4], index));
        let p1 = fma(p, t2, lookup(&softplus[3], index));
        let p2 = fma(p1, t2, lookup(&softplus[2], index));
        let p3 = fma(p2, t2, lookup(&softplus[1], index));
        let base = lookup(&softplus[0], index);
        let t4 = fma(t2, p3, base);
        let t5 = neg(a);
        let shifted = fma(t5, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t5);
        let p4 = fma(splat(0.16666861), r, splat(0.50006574));
        let p5 = fma(p4, r, splat(1.0));
        let rest = mul(r, p5);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t6 = to_bits(lookup(&exp[0], index1));
        let t7 = i32xn::add(t6, i32xn::shl(index1, 20));
        let head = from_bits(t7);
        let t8 = mul(fma(t4, rest, t4), head);
        let t9 = add(max(splat(0.0), t1), mul(t8, splat(5.421011e-20)));
        [neg(t9)]
    }
}

pub const F16_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16LogSigmoid x 4 -> f16; f16_log_sigmoid_neon_x4(Slice<f16>)),
];

pub const BF16_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16LogSigmoid x 4 -> bf16; bf16_log_sigmoid_neon_x4(Slice<bf16>)),
];
