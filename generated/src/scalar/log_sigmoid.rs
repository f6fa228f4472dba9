// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/map/variants.rs.tera

pub struct F32LogSigmoid;
impl Body<1, 1> for F32LogSigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::neg(f64xn::widen_low(x));
        let a = f64xn::min(f64xn::splat(105.0), f64xn::abs(t1));
        let t2 = f64xn::min(f64xn::splat(19.0), a);
        let t3 = f64xn::add(
            f64xn::mul(t2, f64xn::splat(1.578789472579956)),
            f64xn::splat(2.0),
        );
        let index = i64xn::shr(f64xn::to_bits(t3), 48);
        let softplus = &tables::SOFTPLUS_F64_64_91C4F2.0;
        let row = f64xn::rows(softplus, index);
        let four = f64xn::four_columns(row, 4);
        let t4 = f64xn::mul(f64xn::column(four, 0), t2);
        let four1 = f64xn::four_columns(row, 0);
        let p = f64xn::add(t4, f64xn::column(four1, 3));
        let p1 = f64xn::add(f64xn::mul(p, t2), f64xn::column(four1, 2));
        let p2 = f64xn::add(f64xn::mul(p1, t2), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t5 = f64xn::add(f64xn::mul(t2, p2), base);
        let t6 = f64xn::neg(a);
        let shifted = f64xn::add(
            f64xn::mul(t6, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t6);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p3);
        let t7 = f64xn::add(f64xn::mul(t5, rest), t5);
        let index1 = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = f64xn::rows(exp, index1);
        let four2 = f64xn::four_columns(row1, 0);
        let t8 = f64xn::to_bits(f64xn::column(four2, 0));
        let t9 = i64xn::add(t8, i64xn::shl(index1, 45));
        let head = f64xn::from_bits(t9);
        let t10 = f64xn::add(f64xn::max(f64xn::splat(0.0), t1), f64xn::mul(t7, head));
        let low = f64xn::neg(t10);
        [narrow(low, low)]
    }
}

pub const F32_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogSigmoid x 2 -> f32; f32_log_sigmoid_scalar_x2(Slice<f32>)),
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
        let t3 = add(mul(t2, splat(1.5787895)), splat(2.0));
        let index = i32xn::shr(to_bits(t3), 20);
        let softplus = &tables::SOFTPLUS_F32_32_76DE46.0;
        let row = rows(softplus, index);
        let four = four_columns(row, 0);
        let r = sub(t2, column(four, 0));
        let four1 = four_columns(row, 4);
        let t4 = mul(column(four1, 1), r);
        let p = add(t4, column(four1, 0));
        let p1 = add(mul(p, r), column(four, 3));
        let p2 = add(mul(p1, r), column(four, 2));
        let base = column(four, 1);
        let t5 = add(mul(r, p2), base);
        let t6 = neg(a);
        let shifted = add(mul(t6, splat(1.442695)), splat(393216.0));
        let n = sub(shifted, splat(393216.0));
        let t7 = add(mul(n, splat(-0.6933594)), t6);
        let r1 = add(mul(n, splat(0.00021219444)), t7);
        let p3 = add(mul(splat(0.16666679), r1), splat(0.5000041));
        let p4 = add(mul(p3, r1), splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp, index1);
        let four2 = four_columns(row1, 0);
        let rest = add(mul(r1, p4), column(four2, 1));
        let t8 = add(mul(t5, rest), t5);
        let exp1 = &tables::EXP_F32_32_036414.0;
        let row2 = rows(exp1, index1);
        let four3 = four_columns(row2, 0);
        let t9 = to_bits(column(four3, 0));
        let t10 = i32xn::add(t9, i32xn::shl(index1, 18));
        let head = from_bits(t10);
        let t11 = mul(mul(t8, head), splat(5.421011e-20));
        let t12 = add(max(splat(0.0), t1), t11);
        [neg(t12)]
    }
}

pub const F32_LOG_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogSigmoidFast x 2 -> f32; f32_log_sigmoid_fast_scalar_x2(Slice<f32>)),
];

pub struct F64LogSigmoid;
impl Body<1, 1> for F64LogSigmoid {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = neg(x);
        let a = min(splat(746.0), abs(t1));
        let t2 = neg(a);
        let shifted = add(mul(t2, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = from_bits(t4);
        let t5 = min(splat(39.0), a);
        let t6 = add(mul(t5, splat(0.7691538333892822)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t6), 46);
        let softplus = &tables::SOFTPLUS_F64_256_BB21E1.0;
        let row1 = rows(softplus, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi = mul(head, base);
        let t7 = i64xn::and(to_bits(head), i64xn::splat(0xfffffffff8000000));
        let t8 = from_bits(t7);
        let t9 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = sub(mul(t8, t10), hi);
        let t12 = sub(head, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(base, t10);
        let t15 = add(t13, mul(t8, t14));
        let lo = add(t15, mul(t12, t14));
        let r = sub(t5, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t16 = mul(column(four2, 0), r);
        let four3 = four_columns(row1, 4);
        let p = add(t16, column(four3, 3));
        let p1 = add(mul(p, r), column(four3, 2));
        let p2 = add(mul(p1, r), column(four3, 1));
        let p3 = add(mul(p2, r), column(four3, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t17 = mul(r, p5);
        let value = add(t17, base);
        let n = sub(shifted, splat(52776558133248.0));
        let t18 = add(mul(n, splat(-0.6931471805728506)), t2);
        let r1 = add(mul(n, splat(1.2905320270077144e-11)), t18);
        let p6 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p7 = add(mul(p6, r1), splat(0.16666666666668217));
        let p8 = add(mul(p7, r1), splat(0.4999999999999665));
        let p9 = add(mul(p8, r1), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = add(mul(r1, p9), column(four4, 1));
        let t19 = add(t17, mul(value, rest));
        let t20 = max(splat(0.0), t1);
        let t21 = min(splat(1.0), t20);
        let t22 = sub(add(t21, splat(1.0)), splat(1.0));
        let last_bits = sub(t21, t22);
        let t23 = add(mul(head, t19), mul(last_bits, splat(3.402823669209385e38)));
        let t24 = add(hi, add(lo, t23));
        let t25 = add(mul(t24, splat(2.938735877055719e-39)), sub(t20, last_bits));
        [neg(t25)]
    }
}

pub const F64_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogSigmoid x 2 -> f64; f64_log_sigmoid_scalar_x2(Slice<f64>)),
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
        let t3 = add(mul(t2, splat(0.7691538333892822)), splat(2.0));
        let index = i64xn::shr(to_bits(t3), 46);
        let softplus = &tables::SOFTPLUS_F64_256_C970A6.0;
        let row = rows(softplus, index);
        let four = four_columns(row, 0);
        let r = sub(t2, column(four, 0));
        let four1 = four_columns(row, 4);
        let t4 = mul(column(four1, 3), r);
        let p = add(t4, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let base = column(four, 1);
        let t5 = add(mul(r, p4), base);
        let t6 = neg(a);
        let shifted = add(mul(t6, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t7 = add(mul(n, splat(-0.6931471805728506)), t6);
        let r1 = add(mul(n, splat(1.2905320270077144e-11)), t7);
        let p5 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p6 = add(mul(p5, r1), splat(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp, index1);
        let four2 = four_columns(row1, 0);
        let rest = add(mul(r1, p8), column(four2, 1));
        let t8 = add(mul(t5, rest), t5);
        let exp1 = &tables::EXP_F64_128_F9A5CD.0;
        let row2 = rows(exp1, index1);
        let four3 = four_columns(row2, 0);
        let t9 = to_bits(column(four3, 0));
        let t10 = i64xn::add(t9, i64xn::shl(index1, 45));
        let head = from_bits(t10);
        let t11 = mul(mul(t8, head), splat(2.938735877055719e-39));
        let t12 = add(max(splat(0.0), t1), t11);
        [neg(t12)]
    }
}

pub const F64_LOG_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogSigmoidFast x 2 -> f64; f64_log_sigmoid_fast_scalar_x2(Slice<f64>)),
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
        let t3 = add(mul(t2, splat(1.5787895)), splat(2.0));
        let index = i32xn::shr(to_bits(t3), 20);
        let softplus = &tables::SOFTPLUS_F32_32_17233D.0;
        let row = rows(softplus, index);
        let four = four_columns(row, 0);
        let t4 = mul(column(four, 3), t2);
        let p = add(t4, column(four, 2));
        let p1 = add(mul(p, t2), column(four, 1));
        let base = column(four, 0);
        let t5 = add(mul(t2, p1), base);
        let t6 = neg(a);
        let shifted = add(mul(t6, splat(1.442695)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t6);
        let p2 = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p3 = add(mul(p2, r), splat(0.16667609));
        let p4 = add(mul(p3, r), splat(0.49999115));
        let p5 = add(mul(p4, r), splat(0.9999997));
        let rest = mul(r, p5);
        let t7 = add(mul(t5, rest), t5);
        let t8 = i32xn::shl(to_bits(shifted), 23);
        let t9 = i32xn::add(to_bits(splat(1.8446744e19)), t8);
        let head = from_bits(t9);
        let t10 = mul(mul(t7, head), splat(5.421011e-20));
        let t11 = add(max(splat(0.0), t1), t10);
        [neg(t11)]
    }
}

pub const F16_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16LogSigmoid x 2 -> f16; f16_log_sigmoid_scalar_x2(Slice<f16>)),
];

pub const BF16_LOG_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16LogSigmoid x 2 -> bf16; bf16_log_sigmoid_scalar_x2(Slice<bf16>)),
];
