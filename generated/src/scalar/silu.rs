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
        let inside = f64xn::min(
            f64xn::splat(20.0),
            f64xn::max(f64xn::splat(-110.0), t1),
        );
        let t2 = f64xn::neg(inside);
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
        let rest = f64xn::mul(r, p);
        let t5 = f64xn::add(
            f64xn::mul(head, rest),
            f64xn::add(head, f64xn::splat(5.421010862427522e-20)),
        );
        let t6 = f64xn::mul(f64xn::div(inside, t5), f64xn::splat(5.421010862427522e-20));
        let t7 = f64xn::select(f64xn::lt(f64xn::splat(20.0), t1), t1, t6);
        let t8 = f64xn::to_bits(f64xn::abs(t7));
        let t9 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let low = f64xn::from_bits(i64xn::xor(t8, t9));
        [narrow(low, low)]
    }
}

pub const F32_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Silu x 4 -> f32; f32_silu_scalar_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Silu x 1 -> f32; f32_silu_scalar_x1(Slice<f32>)),
];

pub struct F32SiluFast;
impl Body<1, 1> for F32SiluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(20.0), max(splat(-110.0), x));
        let t1 = neg(inside);
        let shifted = add(mul(t1, splat(1.442695)), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_AE2A3B.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i32xn::add(t2, i32xn::shl(index, 18));
        let head = from_bits(t3);
        let n = sub(shifted, splat(393216.0));
        let t4 = add(mul(n, splat(-0.6933594)), t1);
        let r = add(mul(n, splat(0.00021219444)), t4);
        let p = add(mul(splat(0.16666679), r), splat(0.5000041));
        let p1 = add(mul(p, r), splat(1.0));
        let exp1 = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p1), column(four1, 1));
        let t5 = add(mul(head, rest), add(head, splat(5.421011e-20)));
        let t6 = mul(div(inside, t5), splat(5.421011e-20));
        let t7 = select(lt(splat(20.0), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t8, t9))]
    }
}

pub const F32_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SiluFast x 4 -> f32; f32_silu_fast_scalar_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SiluFast x 1 -> f32; f32_silu_fast_scalar_x1(Slice<f32>)),
];

pub struct F64Silu;
impl Body<1, 1> for F64Silu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(40.0), max(splat(-753.0), x));
        let t1 = neg(inside);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let t4 = max(splat(2.938735877055719e-39), head);
        let t5 = min(splat(2.938735877055719e-39), head);
        let hi = add(t4, t5);
        let n = sub(shifted, splat(52776558133248.0));
        let t6 = add(mul(n, splat(-0.6931471805728506)), t1);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t6);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let lo = add(sub(t4, hi), t5);
        let t7 = add(mul(head, rest), lo);
        let estimate = div(splat(1.0), add(hi, t7));
        let hi1 = mul(inside, estimate);
        let t8 = i64xn::and(to_bits(inside), i64xn::splat(0xfffffffff8000000));
        let t9 = from_bits(t8);
        let t10 = to_bits(estimate);
        let t11 = i64xn::and(
            i64xn::add(t10, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t12 = from_bits(t11);
        let t13 = sub(mul(t9, t12), hi1);
        let t14 = sub(inside, t9);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(estimate, t12);
        let t17 = add(t15, mul(t9, t16));
        let lo1 = add(t17, mul(t14, t16));
        let t18 = mul(neg(estimate), t7);
        let hi2 = mul(estimate, hi);
        let t19 = from_bits(i64xn::and(t10, i64xn::splat(0xfffffffff8000000)));
        let t20 = i64xn::add(to_bits(hi), i64xn::splat(0x4000000));
        let t21 = from_bits(i64xn::and(t20, i64xn::splat(0xfffffffff8000000)));
        let t22 = sub(mul(t19, t21), hi2);
        let t23 = sub(estimate, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(hi, t21);
        let t26 = add(t24, mul(t19, t25));
        let lo2 = add(t26, mul(t23, t25));
        let t27 = sub(sub(splat(1.0), hi2), lo2);
        let error = add(t18, t27);
        let t28 = mul(inside, mul(estimate, error));
        let t29 = add(hi1, add(lo1, t28));
        let t30 = select(lt(splat(40.0), x), x, mul(t29, splat(2.938735877055719e-39)));
        let t31 = to_bits(abs(t30));
        let t32 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t31, t32))]
    }
}

pub const F64_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Silu x 4 -> f64; f64_silu_scalar_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Silu x 1 -> f64; f64_silu_scalar_x1(Slice<f64>)),
];

pub struct F64SiluFast;
impl Body<1, 1> for F64SiluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(40.0), max(splat(-753.0), x));
        let t1 = neg(inside);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let n = sub(shifted, splat(52776558133248.0));
        let t4 = add(mul(n, splat(-0.6931471805728506)), t1);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t4);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let t5 = add(mul(head, rest), add(head, splat(2.938735877055719e-39)));
        let t6 = mul(div(inside, t5), splat(2.938735877055719e-39));
        let t7 = select(lt(splat(40.0), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t8, t9))]
    }
}

pub const F64_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SiluFast x 4 -> f64; f64_silu_fast_scalar_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SiluFast x 1 -> f64; f64_silu_fast_scalar_x1(Slice<f64>)),
];

pub struct F16Silu;
impl Body<1, 1> for F16Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(20.0), max(splat(-110.0), x));
        let t1 = neg(inside);
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(5.421011e-20)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p1 = add(mul(p, r), splat(0.16667609));
        let p2 = add(mul(p1, r), splat(0.49999115));
        let p3 = add(mul(p2, r), splat(0.9999997));
        let rest = mul(r, p3);
        let t4 = add(mul(head, rest), add(head, splat(5.421011e-20)));
        let t5 = mul(div(inside, t4), splat(5.421011e-20));
        let t6 = select(lt(splat(20.0), x), x, t5);
        let t7 = to_bits(abs(t6));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t7, t8))]
    }
}

pub const F16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Silu x 4 -> f16; f16_silu_scalar_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Silu x 1 -> f16; f16_silu_scalar_x1(Slice<f16>)),
];

pub const BF16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Silu x 4 -> bf16; bf16_silu_scalar_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Silu x 1 -> bf16; bf16_silu_scalar_x1(Slice<bf16>)),
];
