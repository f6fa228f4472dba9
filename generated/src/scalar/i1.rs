// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/map/variants.rs.tera

pub struct F32I1;
impl Body<1, 1> for F32I1 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat(92.0), f64xn::abs(t1));
        let t2 = f64xn::mul(a, a);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.00011112336100926004), t2),
            f64xn::splat(0.00520682635475924),
        );
        let p1 = f64xn::add(f64xn::mul(p, t2), f64xn::splat(0.1250002448804123));
        let t3 = f64xn::mul(f64xn::mul(t2, a), p1);
        let t4 = f64xn::mul(f64xn::add(t3, a), f64xn::splat(0.5));
        let t5 = f64xn::add(
            f64xn::mul(a, f64xn::splat(5.542923927307129)),
            f64xn::splat(2.0),
        );
        let index = i64xn::shr(f64xn::to_bits(t5), 49);
        let bessel = &tables::BESSEL_F64_64_5CEA70.0;
        let row = f64xn::rows(bessel, index);
        let four = f64xn::four_columns(row, 4);
        let t6 = f64xn::mul(f64xn::column(four, 1), a);
        let p2 = f64xn::add(t6, f64xn::column(four, 0));
        let four1 = f64xn::four_columns(row, 0);
        let p3 = f64xn::add(f64xn::mul(p2, a), f64xn::column(four1, 3));
        let p4 = f64xn::add(f64xn::mul(p3, a), f64xn::column(four1, 2));
        let p5 = f64xn::add(f64xn::mul(p4, a), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t7 = f64xn::add(f64xn::mul(a, p5), base);
        let shifted = f64xn::add(
            f64xn::mul(a, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), a);
        let p6 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p6);
        let t8 = f64xn::add(f64xn::mul(t7, rest), t7);
        let index1 = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = f64xn::rows(exp, index1);
        let four2 = f64xn::four_columns(row1, 0);
        let t9 = f64xn::to_bits(f64xn::column(four2, 0));
        let t10 = i64xn::add(t9, i64xn::shl(index1, 45));
        let head = f64xn::from_bits(t10);
        let t11 = f64xn::mul(t8, f64xn::mul(head, f64xn::splat(0.5)));
        let t12 = f64xn::select(f64xn::lt(a, f64xn::splat(1.0)), t4, t11);
        let t13 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t14 = i64xn::xor(f64xn::to_bits(t12), t13);
        let low = f64xn::from_bits(t14);
        [narrow(low, low)]
    }
}

pub const F32_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1 x 4 -> f32; f32_i1_scalar_x4(Slice<f32>)),
];

pub struct F32I1Fast;
impl Body<1, 1> for F32I1Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = mul(a, a);
        let p = add(mul(splat(0.00011111136), t1), splat(0.005206845));
        let p1 = add(mul(p, t1), splat(0.12500024));
        let t2 = mul(mul(t1, a), p1);
        let t3 = mul(add(t2, a), splat(0.5));
        let t4 = add(mul(a, splat(5.542924)), splat(2.0));
        let index = i32xn::shr(to_bits(t4), 21);
        let bessel = &tables::BESSEL_F32_32_570400.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t5 = mul(column(four1, 2), r);
        let p2 = add(t5, column(four1, 1));
        let p3 = add(mul(p2, r), column(four1, 0));
        let p4 = add(mul(p3, r), column(four, 3));
        let p5 = add(mul(p4, r), column(four, 2));
        let base = column(four, 1);
        let t6 = add(mul(r, p5), base);
        let shifted = add(mul(a, splat(1.442695)), splat(393216.0));
        let n = sub(shifted, splat(393216.0));
        let t7 = add(mul(n, splat(-0.6933594)), a);
        let r1 = add(mul(n, splat(0.00021219444)), t7);
        let p6 = add(mul(splat(0.16666679), r1), splat(0.5000041));
        let p7 = add(mul(p6, r1), splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp, index1);
        let four2 = four_columns(row1, 0);
        let rest = add(mul(r1, p7), column(four2, 1));
        let t8 = add(mul(t6, rest), t6);
        let exp1 = &tables::EXP_F32_32_6A00FE.0;
        let row2 = rows(exp1, index1);
        let four3 = four_columns(row2, 0);
        let t9 = to_bits(column(four3, 0));
        let t10 = i32xn::add(t9, i32xn::shl(index1, 18));
        let head = from_bits(t10);
        let t11 = mul(t8, mul(head, splat(0.5)));
        let t12 = select(lt(a, splat(1.0)), t3, mul(t11, splat(256.0)));
        let t13 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t14 = i32xn::xor(to_bits(t12), t13);
        [from_bits(t14)]
    }
}

pub const F32_I1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1Fast x 4 -> f32; f32_i1_fast_scalar_x4(Slice<f32>)),
];

pub struct F64I1;
impl Body<1, 1> for F64I1 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(714.0), abs(x));
        let t1 = mul(a, a);
        let p = add(
            mul(splat(3.0431272608113546e-13), t1),
            splat(6.727263434944551e-11),
        );
        let p1 = add(mul(p, t1), splat(1.130281126859974e-8));
        let p2 = add(mul(p1, t1), splat(1.3563368037278728e-6));
        let p3 = add(mul(p2, t1), splat(0.0001085069444448038));
        let p4 = add(mul(p3, t1), splat(0.005208333333333307));
        let p5 = add(mul(p4, t1), splat(0.125));
        let t2 = mul(mul(t1, a), p5);
        let t3 = mul(add(t2, a), splat(0.5));
        let shifted = add(mul(a, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_5E30B6.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = from_bits(t5);
        let t6 = mul(head, splat(0.5));
        let t7 = add(mul(a, splat(183.55307006835938)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t7), 48);
        let bessel = &tables::BESSEL_F64_256_875D57.0;
        let row1 = rows(bessel, index1);
        let four1 = four_columns(row1, 0);
        let t8 = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let base = select(eq(t8, splat(0.0)), r, t8);
        let hi = mul(t6, base);
        let t9 = i64xn::and(to_bits(t6), i64xn::splat(0xfffffffff8000000));
        let t10 = from_bits(t9);
        let t11 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(t6, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(base, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let four2 = four_columns(row1, 8);
        let t18 = mul(column(four2, 2), r);
        let p6 = add(t18, column(four2, 1));
        let p7 = add(mul(p6, r), column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p8 = add(mul(p7, r), column(four3, 3));
        let p9 = add(mul(p8, r), column(four3, 2));
        let p10 = add(mul(p9, r), column(four3, 1));
        let p11 = add(mul(p10, r), column(four3, 0));
        let p12 = add(mul(p11, r), column(four1, 3));
        let p13 = add(mul(p12, r), column(four1, 2));
        let t19 = mul(r, p13);
        let value = add(t19, base);
        let n = sub(shifted, splat(52776558133248.0));
        let t20 = add(mul(n, splat(-0.6931471805728506)), a);
        let r1 = add(mul(n, splat(1.2905320270077144e-11)), t20);
        let p14 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p15 = add(mul(p14, r1), splat(0.16666666666668217));
        let p16 = add(mul(p15, r1), splat(0.4999999999999665));
        let p17 = add(mul(p16, r1), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = add(mul(r1, p17), column(four4, 1));
        let t21 = add(t19, mul(value, rest));
        let t22 = add(lo, mul(t6, t21));
        let t23 = mul(add(hi, t22), splat(256.0));
        let t24 = select(lt(a, splat(1.0)), t3, t23);
        let t25 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t26 = i64xn::xor(to_bits(t24), t25);
        [from_bits(t26)]
    }
}

pub const F64_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1 x 4 -> f64; f64_i1_scalar_x4(Slice<f64>)),
];

pub struct F64I1Fast;
impl Body<1, 1> for F64I1Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(714.0), abs(x));
        let t1 = mul(a, a);
        let p = add(mul(splat(6.831936727365199e-11), t1), splat(1.1301404724237422e-8));
        let p1 = add(mul(p, t1), splat(1.3563377324035046e-6));
        let p2 = add(mul(p1, t1), splat(0.0001085069441352875));
        let p3 = add(mul(p2, t1), splat(0.005208333333380629));
        let p4 = add(mul(p3, t1), splat(0.1249999999999976));
        let t2 = mul(mul(t1, a), p4);
        let t3 = mul(add(t2, a), splat(0.5));
        let t4 = add(mul(a, splat(183.55307006835938)), splat(2.0));
        let index = i64xn::shr(to_bits(t4), 48);
        let bessel = &tables::BESSEL_F64_256_0BB56E.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t5 = mul(column(four1, 1), r);
        let p5 = add(t5, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p6 = add(mul(p5, r), column(four2, 3));
        let p7 = add(mul(p6, r), column(four2, 2));
        let p8 = add(mul(p7, r), column(four2, 1));
        let p9 = add(mul(p8, r), column(four2, 0));
        let p10 = add(mul(p9, r), column(four, 3));
        let p11 = add(mul(p10, r), column(four, 2));
        let base = column(four, 1);
        let t6 = add(mul(r, p11), base);
        let shifted = add(mul(a, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t7 = add(mul(n, splat(-0.6931471805728506)), a);
        let r1 = add(mul(n, splat(1.2905320270077144e-11)), t7);
        let p12 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p13 = add(mul(p12, r1), splat(0.16666666666668217));
        let p14 = add(mul(p13, r1), splat(0.4999999999999665));
        let p15 = add(mul(p14, r1), splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp, index1);
        let four3 = four_columns(row1, 0);
        let rest = add(mul(r1, p15), column(four3, 1));
        let t8 = add(mul(t6, rest), t6);
        let exp1 = &tables::EXP_F64_128_5E30B6.0;
        let row2 = rows(exp1, index1);
        let four4 = four_columns(row2, 0);
        let t9 = to_bits(column(four4, 0));
        let t10 = i64xn::add(t9, i64xn::shl(index1, 45));
        let head = from_bits(t10);
        let t11 = mul(t8, mul(head, splat(0.5)));
        let t12 = select(lt(a, splat(1.0)), t3, mul(t11, splat(256.0)));
        let t13 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t14 = i64xn::xor(to_bits(t12), t13);
        [from_bits(t14)]
    }
}

pub const F64_I1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1Fast x 4 -> f64; f64_i1_fast_scalar_x4(Slice<f64>)),
];

pub struct F16I1;
impl Body<1, 1> for F16I1 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = mul(a, a);
        let p = add(mul(splat(0.00011111136), t1), splat(0.005206845));
        let p1 = add(mul(p, t1), splat(0.12500024));
        let t2 = mul(mul(t1, a), p1);
        let t3 = mul(add(t2, a), splat(0.5));
        let t4 = add(mul(a, splat(5.542924)), splat(2.0));
        let index = i32xn::shr(to_bits(t4), 21);
        let bessel = &tables::BESSEL_F32_32_8F2753.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 4);
        let t5 = mul(column(four, 0), a);
        let four1 = four_columns(row, 0);
        let p2 = add(t5, column(four1, 3));
        let p3 = add(mul(p2, a), column(four1, 2));
        let p4 = add(mul(p3, a), column(four1, 1));
        let base = column(four1, 0);
        let t6 = add(mul(a, p4), base);
        let shifted = add(mul(a, splat(1.442695)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), a);
        let p5 = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p6 = add(mul(p5, r), splat(0.16667609));
        let p7 = add(mul(p6, r), splat(0.49999115));
        let p8 = add(mul(p7, r), splat(0.9999997));
        let rest = mul(r, p8);
        let t7 = add(mul(t6, rest), t6);
        let t8 = i32xn::shl(to_bits(shifted), 23);
        let t9 = i32xn::add(to_bits(splat(0.00390625)), t8);
        let head = from_bits(t9);
        let t10 = mul(t7, mul(head, splat(0.5)));
        let t11 = select(lt(a, splat(1.0)), t3, mul(t10, splat(256.0)));
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t13 = i32xn::xor(to_bits(t11), t12);
        [from_bits(t13)]
    }
}

pub const F16_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I1 x 4 -> f16; f16_i1_scalar_x4(Slice<f16>)),
];

pub const BF16_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I1 x 4 -> bf16; bf16_i1_scalar_x4(Slice<bf16>)),
];
