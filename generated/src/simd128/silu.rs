// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/map/variants.rs.tera

pub struct F32Silu;
impl Body<1, 1> for F32Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat(110.0), f64xn::abs(t1));
        let shifted = f64xn::add(
            f64xn::mul(a, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_D391D6.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t2 = f64xn::to_bits(f64xn::column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t3);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), a);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let growth = f64xn::add(f64xn::mul(r, p), f64xn::splat(1.0));
        let t4 = f64xn::add(
            f64xn::mul(head, growth),
            f64xn::splat(5.421010862427522e-20),
        );
        let tail = f64xn::div(a, t4);
        let low = f64xn::add(
            f64xn::mul(tail, f64xn::splat(-5.421010862427522e-20)),
            f64xn::max(f64xn::splat(-0.0), t1),
        );
        let t5 = f64xn::widen_high(x);
        let a1 = f64xn::min(f64xn::splat(110.0), f64xn::abs(t5));
        let shifted1 = f64xn::add(
            f64xn::mul(a1, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t6 = f64xn::to_bits(f64xn::column(four1, 0));
        let t7 = i64xn::add(t6, i64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(t7);
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), a1);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let growth1 = f64xn::add(f64xn::mul(r1, p1), f64xn::splat(1.0));
        let t8 = f64xn::add(
            f64xn::mul(head1, growth1),
            f64xn::splat(5.421010862427522e-20),
        );
        let tail1 = f64xn::div(a1, t8);
        let high = f64xn::add(
            f64xn::mul(tail1, f64xn::splat(-5.421010862427522e-20)),
            f64xn::max(f64xn::splat(-0.0), t5),
        );
        [narrow(low, high)]
    }
}

pub const F32_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Silu x 2 -> f32; f32_silu_simd128_x2(Slice<f32>)),
];

pub struct F32SiluFast;
impl Body<1, 1> for F32SiluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(110.0), abs(x));
        let shifted = add(mul(a, splat(1.442695)), splat(12582912.0));
        let t1 = i32xn::shl(to_bits(shifted), 23);
        let t2 = i32xn::add(to_bits(splat(5.421011e-20)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(12582912.0));
        let t3 = add(mul(n, splat(-0.69314575)), a);
        let r = add(mul(n, splat(-1.4286068e-6)), t3);
        let p = add(mul(splat(0.0013836802), r), splat(0.0083692875));
        let p1 = add(mul(p, r), splat(0.041668113));
        let p2 = add(mul(p1, r), splat(0.16666517));
        let p3 = add(mul(p2, r), splat(0.49999994));
        let p4 = add(mul(p3, r), splat(1.0));
        let growth = add(mul(r, p4), splat(1.0));
        let t4 = add(mul(head, growth), splat(5.421011e-20));
        let tail = div(a, t4);
        [add(mul(tail, splat(-5.421011e-20)), max(splat(-0.0), x))]
    }
}

pub const F32_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SiluFast x 2 -> f32; f32_silu_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Silu;
impl Body<1, 1> for F64Silu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(753.0), abs(x));
        let shifted = add(mul(a, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let hi = add(head, splat(2.938735877055719e-39));
        let n = sub(shifted, splat(52776558133248.0));
        let t3 = add(mul(n, splat(-0.6931471805728506)), a);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t3);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let lo = add(sub(head, hi), splat(2.938735877055719e-39));
        let t4 = add(mul(head, rest), lo);
        let inverse = div(splat(1.0), add(hi, t4));
        let rough = mul(a, inverse);
        let t5 = mul(neg(rough), t4);
        let hi1 = mul(rough, hi);
        let t6 = i64xn::and(to_bits(rough), i64xn::splat(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = i64xn::add(to_bits(hi), i64xn::splat(0x4000000));
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), hi1);
        let t11 = sub(rough, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(hi, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo1 = add(t14, mul(t11, t13));
        let t15 = sub(sub(a, hi1), lo1);
        let t16 = mul(add(t5, t15), inverse);
        let tail = add(t16, rough);
        [add(mul(tail, splat(-2.938735877055719e-39)), max(splat(-0.0), x))]
    }
}

pub const F64_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Silu x 2 -> f64; f64_silu_simd128_x2(Slice<f64>)),
];

pub struct F64SiluFast;
impl Body<1, 1> for F64SiluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(753.0), abs(x));
        let shifted = add(mul(a, splat(1.4426950408889634)), splat(6755399441055744.0));
        let t1 = i64xn::shl(to_bits(shifted), 52);
        let t2 = i64xn::add(to_bits(splat(2.938735877055719e-39)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(6755399441055744.0));
        let t3 = add(mul(n, splat(-0.6931471805598903)), a);
        let r = add(mul(n, splat(-5.497923018708371e-14)), t3);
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
        let t4 = add(mul(head, growth), splat(2.938735877055719e-39));
        let tail = div(a, t4);
        [add(mul(tail, splat(-2.938735877055719e-39)), max(splat(-0.0), x))]
    }
}

pub const F64_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SiluFast x 2 -> f64; f64_silu_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Silu;
impl Body<1, 1> for F16Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(110.0), abs(x));
        let shifted = add(mul(a, splat(1.442695)), splat(12582912.0));
        let t1 = i32xn::shl(to_bits(shifted), 23);
        let t2 = i32xn::add(to_bits(splat(5.421011e-20)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), a);
        let p = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p1 = add(mul(p, r), splat(0.16667609));
        let p2 = add(mul(p1, r), splat(0.49999115));
        let p3 = add(mul(p2, r), splat(0.9999997));
        let growth = add(mul(r, p3), splat(1.0));
        let t3 = add(mul(head, growth), splat(5.421011e-20));
        let tail = div(a, t3);
        [add(mul(tail, splat(-5.421011e-20)), max(splat(-0.0), x))]
    }
}

pub const F16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Silu x 2 -> f16; f16_silu_simd128_x2(Slice<f16>)),
];

pub const BF16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Silu x 2 -> bf16; bf16_silu_simd128_x2(Slice<bf16>)),
];
