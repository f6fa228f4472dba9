// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/map/variants.rs.tera

pub struct F32Sigmoid;
impl Body<1, 1> for F32Sigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::max(f64xn::splat(-110.0), f64xn::widen_low(x));
        let t2 = f64xn::neg(f64xn::min(f64xn::splat(20.0), t1));
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_D391D6.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t3 = f64xn::to_bits(f64xn::column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t4);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t2);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let growth = f64xn::add(f64xn::mul(r, p), f64xn::splat(1.0));
        let t5 = f64xn::add(
            f64xn::mul(head, growth),
            f64xn::splat(5.421010862427522e-20),
        );
        let low = f64xn::div(f64xn::splat(5.421010862427522e-20), t5);
        [narrow(low, low)]
    }
}

pub const F32_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sigmoid x 4 -> f32; f32_sigmoid_scalar_x4(Slice<f32>)),
];

pub struct F32SigmoidFast;
impl Body<1, 1> for F32SigmoidFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(20.0), max(splat(-110.0), x));
        let t2 = neg(t1);
        let shifted = add(mul(t2, splat(1.442695)), splat(12582912.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head = from_bits(t4);
        let n = sub(shifted, splat(12582912.0));
        let t5 = add(mul(n, splat(-0.69314575)), t2);
        let r = add(mul(n, splat(-1.4286068e-6)), t5);
        let p = add(mul(splat(0.0013836802), r), splat(0.0083692875));
        let p1 = add(mul(p, r), splat(0.041668113));
        let p2 = add(mul(p1, r), splat(0.16666517));
        let p3 = add(mul(p2, r), splat(0.49999994));
        let p4 = add(mul(p3, r), splat(1.0));
        let growth = add(mul(r, p4), splat(1.0));
        let t6 = add(mul(head, growth), splat(5.421011e-20));
        [div(splat(5.421011e-20), t6)]
    }
}

pub const F32_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SigmoidFast x 4 -> f32; f32_sigmoid_fast_scalar_x4(Slice<f32>)),
];

pub struct F64Sigmoid;
impl Body<1, 1> for F64Sigmoid {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(40.0), max(splat(-753.0), x));
        let t2 = neg(t1);
        let shifted = add(mul(t2, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = from_bits(t4);
        let t5 = max(splat(2.938735877055719e-39), head);
        let t6 = min(splat(2.938735877055719e-39), head);
        let hi = add(t5, t6);
        let n = sub(shifted, splat(52776558133248.0));
        let t7 = add(mul(n, splat(-0.6931471805728506)), t2);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t7);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let lo = add(sub(t5, hi), t6);
        let t8 = add(mul(head, rest), lo);
        let estimate = div(splat(1.0), add(hi, t8));
        let t9 = mul(neg(estimate), t8);
        let hi1 = mul(estimate, hi);
        let t10 = i64xn::and(to_bits(estimate), i64xn::splat(0xfffffffff8000000));
        let t11 = from_bits(t10);
        let t12 = i64xn::add(to_bits(hi), i64xn::splat(0x4000000));
        let t13 = from_bits(i64xn::and(t12, i64xn::splat(0xfffffffff8000000)));
        let t14 = sub(mul(t11, t13), hi1);
        let t15 = sub(estimate, t11);
        let t16 = add(t14, mul(t15, t13));
        let t17 = sub(hi, t13);
        let t18 = add(t16, mul(t11, t17));
        let lo1 = add(t18, mul(t15, t17));
        let t19 = sub(sub(splat(1.0), hi1), lo1);
        let error = add(t9, t19);
        let t20 = add(mul(estimate, error), estimate);
        [mul(t20, splat(2.938735877055719e-39))]
    }
}

pub const F64_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sigmoid x 4 -> f64; f64_sigmoid_scalar_x4(Slice<f64>)),
];

pub struct F64SigmoidFast;
impl Body<1, 1> for F64SigmoidFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(40.0), max(splat(-753.0), x));
        let t2 = neg(t1);
        let shifted = add(mul(t2, splat(1.4426950408889634)), splat(6755399441055744.0));
        let t3 = i64xn::shl(to_bits(shifted), 52);
        let t4 = i64xn::add(to_bits(splat(2.938735877055719e-39)), t3);
        let head = from_bits(t4);
        let n = sub(shifted, splat(6755399441055744.0));
        let t5 = add(mul(n, splat(-0.6931471805598903)), t2);
        let r = add(mul(n, splat(-5.497923018708371e-14)), t5);
        let p = add(mul(splat(2.5005983723684062e-8), r), splat(2.763160407242032e-7));
        let p1 = add(mul(p, r), splat(2.755756902700914e-6));
        let p2 = add(mul(p1, r), splat(2.480148953341855e-5));
        let p3 = add(mul(p2, r), splat(0.00019841269528016346));
        let p4 = add(mul(p3, r), splat(0.001388888894686538));
        let p5 = add(mul(p4, r), splat(0.008333333333480413));
        let p6 = add(mul(p5, r), splat(0.04166666666651821));
        let p7 = add(mul(p6, r), splat(0.16666666666666452));
        let p8 = add(mul(p7, r), splat(0.5000000000000012));
        let p9 = add(mul(p8, r), splat(1.0));
        let growth = add(mul(r, p9), splat(1.0));
        let t6 = add(mul(head, growth), splat(2.938735877055719e-39));
        [div(splat(2.938735877055719e-39), t6)]
    }
}

pub const F64_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SigmoidFast x 4 -> f64; f64_sigmoid_fast_scalar_x4(Slice<f64>)),
];

pub struct F16Sigmoid;
impl Body<1, 1> for F16Sigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(20.0), max(splat(-110.0), x));
        let t2 = neg(t1);
        let shifted = add(mul(t2, splat(1.442695)), splat(12582912.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head = from_bits(t4);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t2);
        let p = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p1 = add(mul(p, r), splat(0.16667609));
        let p2 = add(mul(p1, r), splat(0.49999115));
        let p3 = add(mul(p2, r), splat(0.9999997));
        let growth = add(mul(r, p3), splat(1.0));
        let t5 = add(mul(head, growth), splat(5.421011e-20));
        [div(splat(5.421011e-20), t5)]
    }
}

pub const F16_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Sigmoid x 4 -> f16; f16_sigmoid_scalar_x4(Slice<f16>)),
];

pub const BF16_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Sigmoid x 4 -> bf16; bf16_sigmoid_scalar_x4(Slice<bf16>)),
];
