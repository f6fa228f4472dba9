// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/map/variants.rs.tera

pub struct F32I0;
impl Body<1, 1> for F32I0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::abs(f64xn::widen_low(x));
        let a = f64xn::min(f64xn::splat(92.0), t1);
        let t2 = f64xn::add(
            f64xn::mul(a, f64xn::splat(5.542923927307129)),
            f64xn::splat(2.0),
        );
        let index = i64xn::shr(f64xn::to_bits(t2), 49);
        let bessel = &tables::BESSEL_F64_64_42E109.0;
        let row = f64xn::rows(bessel, index);
        let four = f64xn::four_columns(row, 4);
        let t3 = f64xn::mul(f64xn::column(four, 1), a);
        let p = f64xn::add(t3, f64xn::column(four, 0));
        let four1 = f64xn::four_columns(row, 0);
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four1, 3));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, a), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t4 = f64xn::add(f64xn::mul(a, p3), base);
        let shifted = f64xn::add(
            f64xn::mul(a, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), a);
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p4);
        let t5 = f64xn::add(f64xn::mul(t4, rest), t4);
        let index1 = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = f64xn::rows(exp, index1);
        let four2 = f64xn::four_columns(row1, 0);
        let t6 = f64xn::to_bits(f64xn::column(four2, 0));
        let t7 = i64xn::add(t6, i64xn::shl(index1, 45));
        let head = f64xn::from_bits(t7);
        let low = f64xn::mul(t5, f64xn::mul(head, f64xn::splat(1.0)));
        let t8 = f64xn::abs(f64xn::widen_high(x));
        let a1 = f64xn::min(f64xn::splat(92.0), t8);
        let t9 = f64xn::add(
            f64xn::mul(a1, f64xn::splat(5.542923927307129)),
            f64xn::splat(2.0),
        );
        let index2 = i64xn::shr(f64xn::to_bits(t9), 49);
        let row2 = f64xn::rows(bessel, index2);
        let four3 = f64xn::four_columns(row2, 4);
        let t10 = f64xn::mul(f64xn::column(four3, 1), a1);
        let p5 = f64xn::add(t10, f64xn::column(four3, 0));
        let four4 = f64xn::four_columns(row2, 0);
        let p6 = f64xn::add(f64xn::mul(p5, a1), f64xn::column(four4, 3));
        let p7 = f64xn::add(f64xn::mul(p6, a1), f64xn::column(four4, 2));
        let p8 = f64xn::add(f64xn::mul(p7, a1), f64xn::column(four4, 1));
        let base1 = f64xn::column(four4, 0);
        let t11 = f64xn::add(f64xn::mul(a1, p8), base1);
        let shifted1 = f64xn::add(
            f64xn::mul(a1, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), a1);
        let p9 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p9);
        let t12 = f64xn::add(f64xn::mul(t11, rest1), t11);
        let index3 = f64xn::to_bits(shifted1);
        let row3 = f64xn::rows(exp, index3);
        let four5 = f64xn::four_columns(row3, 0);
        let t13 = f64xn::to_bits(f64xn::column(four5, 0));
        let t14 = i64xn::add(t13, i64xn::shl(index3, 45));
        let head1 = f64xn::from_bits(t14);
        let high = f64xn::mul(t12, f64xn::mul(head1, f64xn::splat(1.0)));
        [narrow(low, high)]
    }
}

pub const F32_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0 x 2 -> f32; f32_i0_simd128_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 1 -> f32; f32_i0_simd128_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 4 -> f32; f32_i0_simd128_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 8 -> f32; f32_i0_simd128_x8(Slice<f32>)),
];

pub struct F32I0Fast;
impl Body<1, 1> for F32I0Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = add(mul(a, splat(5.542924)), splat(2.0));
        let index = i32xn::shr(to_bits(t1), 21);
        let bessel = &tables::BESSEL_F32_32_06EA04.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 2), r);
        let p = add(t2, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p3), base);
        let shifted = add(mul(a, splat(1.442695)), splat(393216.0));
        let n = sub(shifted, splat(393216.0));
        let t4 = add(mul(n, splat(-0.6933594)), a);
        let r1 = add(mul(n, splat(0.00021219444)), t4);
        let p4 = add(mul(splat(0.16666679), r1), splat(0.5000041));
        let p5 = add(mul(p4, r1), splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp, index1);
        let four2 = four_columns(row1, 0);
        let rest = add(mul(r1, p5), column(four2, 1));
        let t5 = add(mul(t3, rest), t3);
        let exp1 = &tables::EXP_F32_32_6A00FE.0;
        let row2 = rows(exp1, index1);
        let four3 = four_columns(row2, 0);
        let t6 = to_bits(column(four3, 0));
        let t7 = i32xn::add(t6, i32xn::shl(index1, 18));
        let head = from_bits(t7);
        let t8 = mul(t5, mul(head, splat(1.0)));
        [max(splat(1.0), mul(t8, splat(256.0)))]
    }
}

pub const F32_I0_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0Fast x 2 -> f32; f32_i0_fast_simd128_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 1 -> f32; f32_i0_fast_simd128_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 4 -> f32; f32_i0_fast_simd128_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 8 -> f32; f32_i0_fast_simd128_x8(Slice<f32>)),
];

pub struct F64I0;
impl Body<1, 1> for F64I0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(714.0), abs(x));
        let shifted = add(mul(a, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_5E30B6.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let t3 = mul(head, splat(1.0));
        let t4 = add(mul(a, splat(0.7142142653465271)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t4), 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
        let row1 = rows(bessel, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi = mul(t3, base);
        let t5 = i64xn::and(to_bits(t3), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi);
        let t10 = sub(t3, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(base, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t14 = mul(column(four2, 1), r);
        let p = add(t14, column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p1 = add(mul(p, r), column(four3, 3));
        let p2 = add(mul(p1, r), column(four3, 2));
        let p3 = add(mul(p2, r), column(four3, 1));
        let p4 = add(mul(p3, r), column(four3, 0));
        let p5 = add(mul(p4, r), column(four1, 3));
        let p6 = add(mul(p5, r), column(four1, 2));
        let t15 = mul(r, p6);
        let value = add(t15, base);
        let n = sub(shifted, splat(52776558133248.0));
        let t16 = add(mul(n, splat(-0.6931471805728506)), a);
        let r1 = add(mul(n, splat(1.2905320270077144e-11)), t16);
        let p7 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p8 = add(mul(p7, r1), splat(0.16666666666668217));
        let p9 = add(mul(p8, r1), splat(0.4999999999999665));
        let p10 = add(mul(p9, r1), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = add(mul(r1, p10), column(four4, 1));
        let t17 = add(t15, mul(value, rest));
        let t18 = add(lo, mul(t3, t17));
        [mul(add(hi, t18), splat(256.0))]
    }
}

pub const F64_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0 x 2 -> f64; f64_i0_simd128_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 1 -> f64; f64_i0_simd128_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 4 -> f64; f64_i0_simd128_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 8 -> f64; f64_i0_simd128_x8(Slice<f64>)),
];

pub struct F64I0Fast;
impl Body<1, 1> for F64I0Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(714.0), abs(x));
        let t1 = add(mul(a, splat(0.7142142653465271)), splat(2.0));
        let index = i64xn::shr(to_bits(t1), 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = add(mul(p, r), column(four2, 3));
        let p2 = add(mul(p1, r), column(four2, 2));
        let p3 = add(mul(p2, r), column(four2, 1));
        let p4 = add(mul(p3, r), column(four2, 0));
        let p5 = add(mul(p4, r), column(four, 3));
        let p6 = add(mul(p5, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p6), base);
        let shifted = add(mul(a, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t4 = add(mul(n, splat(-0.6931471805728506)), a);
        let r1 = add(mul(n, splat(1.2905320270077144e-11)), t4);
        let p7 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p8 = add(mul(p7, r1), splat(0.16666666666668217));
        let p9 = add(mul(p8, r1), splat(0.4999999999999665));
        let p10 = add(mul(p9, r1), splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp, index1);
        let four3 = four_columns(row1, 0);
        let rest = add(mul(r1, p10), column(four3, 1));
        let t5 = add(mul(t3, rest), t3);
        let exp1 = &tables::EXP_F64_128_5E30B6.0;
        let row2 = rows(exp1, index1);
        let four4 = four_columns(row2, 0);
        let t6 = to_bits(column(four4, 0));
        let t7 = i64xn::add(t6, i64xn::shl(index1, 45));
        let head = from_bits(t7);
        let t8 = mul(t5, mul(head, splat(1.0)));
        [max(splat(1.0), mul(t8, splat(256.0)))]
    }
}

pub const F64_I0_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0Fast x 2 -> f64; f64_i0_fast_simd128_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 1 -> f64; f64_i0_fast_simd128_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 4 -> f64; f64_i0_fast_simd128_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 8 -> f64; f64_i0_fast_simd128_x8(Slice<f64>)),
];

pub struct F16I0;
impl Body<1, 1> for F16I0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = add(mul(a, splat(5.542924)), splat(2.0));
        let index = i32xn::shr(to_bits(t1), 21);
        let bessel = &tables::BESSEL_F32_32_4F044F.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 4);
        let t2 = mul(column(four, 0), a);
        let four1 = four_columns(row, 0);
        let p = add(t2, column(four1, 3));
        let p1 = add(mul(p, a), column(four1, 2));
        let p2 = add(mul(p1, a), column(four1, 1));
        let base = column(four1, 0);
        let t3 = add(mul(a, p2), base);
        let shifted = add(mul(a, splat(1.442695)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), a);
        let p3 = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p4 = add(mul(p3, r), splat(0.16667609));
        let p5 = add(mul(p4, r), splat(0.49999115));
        let p6 = add(mul(p5, r), splat(0.9999997));
        let rest = mul(r, p6);
        let t4 = add(mul(t3, rest), t3);
        let t5 = i32xn::shl(to_bits(shifted), 23);
        let t6 = i32xn::add(to_bits(splat(0.00390625)), t5);
        let head = from_bits(t6);
        let t7 = mul(t4, mul(head, splat(1.0)));
        [mul(t7, splat(256.0))]
    }
}

pub const F16_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I0 x 2 -> f16; f16_i0_simd128_x2(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 1 -> f16; f16_i0_simd128_x1(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 4 -> f16; f16_i0_simd128_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 8 -> f16; f16_i0_simd128_x8(Slice<f16>)),
];

pub const BF16_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I0 x 2 -> bf16; bf16_i0_simd128_x2(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 1 -> bf16; bf16_i0_simd128_x1(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 4 -> bf16; bf16_i0_simd128_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 8 -> bf16; bf16_i0_simd128_x8(Slice<bf16>)),
];
