// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/map/variants.rs.tera

pub struct F32Erfcx;
impl Body<1, 1> for F32Erfcx {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::mul(a, a);
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_EEBDA0.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t3 = f64xn::to_bits(f64xn::column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t4);
        let t5 = f64xn::add(
            f64xn::mul(a, f64xn::splat(2.9700000286102295)),
            f64xn::splat(2.0),
        );
        let index1 = i64xn::shr(f64xn::to_bits(t5), 48);
        let erfc = &tables::ERFC_F64_64_DBDD58.0;
        let row1 = f64xn::rows(erfc, index1);
        let four1 = f64xn::four_columns(row1, 4);
        let t6 = f64xn::mul(f64xn::column(four1, 0), a);
        let four2 = f64xn::four_columns(row1, 0);
        let p = f64xn::add(t6, f64xn::column(four2, 3));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four2, 2));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four2, 1));
        let base = f64xn::column(four2, 0);
        let t7 = f64xn::add(f64xn::mul(a, p2), base);
        let t8 = f64xn::add(head, f64xn::neg(t7));
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t2);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p3);
        let t9 = f64xn::add(t8, f64xn::mul(head, rest));
        let t10 = f64xn::select(f64xn::lt(t1, f64xn::splat(0.0)), t9, t7);
        let t11 = i64xn::either(
            f64xn::lt(t1, f64xn::splat(-26.267851073127396)),
            f64xn::lt(f64xn::splat(10.1), t1),
        );
        let low = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t10, t11, [t1]);
            slow_path(F32ErfcxRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t12 = f64xn::widen_high(x);
        let a1 = f64xn::abs(t12);
        let t13 = f64xn::mul(a1, a1);
        let shifted1 = f64xn::add(
            f64xn::mul(t13, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index2 = f64xn::to_bits(shifted1);
        let row2 = f64xn::rows(exp, index2);
        let four3 = f64xn::four_columns(row2, 0);
        let t14 = f64xn::to_bits(f64xn::column(four3, 0));
        let t15 = i64xn::add(t14, i64xn::shl(index2, 45));
        let head1 = f64xn::from_bits(t15);
        let t16 = f64xn::add(
            f64xn::mul(a1, f64xn::splat(2.9700000286102295)),
            f64xn::splat(2.0),
        );
        let index3 = i64xn::shr(f64xn::to_bits(t16), 48);
        let row3 = f64xn::rows(erfc, index3);
        let four4 = f64xn::four_columns(row3, 4);
        let t17 = f64xn::mul(f64xn::column(four4, 0), a1);
        let four5 = f64xn::four_columns(row3, 0);
        let p4 = f64xn::add(t17, f64xn::column(four5, 3));
        let p5 = f64xn::add(f64xn::mul(p4, a1), f64xn::column(four5, 2));
        let p6 = f64xn::add(f64xn::mul(p5, a1), f64xn::column(four5, 1));
        let base1 = f64xn::column(four5, 0);
        let t18 = f64xn::add(f64xn::mul(a1, p6), base1);
        let t19 = f64xn::add(head1, f64xn::neg(t18));
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), t13);
        let p7 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p7);
        let t20 = f64xn::add(t19, f64xn::mul(head1, rest1));
        let t21 = f64xn::select(f64xn::lt(t12, f64xn::splat(0.0)), t20, t18);
        let t22 = i64xn::either(
            f64xn::lt(t12, f64xn::splat(-26.267851073127396)),
            f64xn::lt(f64xn::splat(10.1), t12),
        );
        let high = if i64xn::any::<N>(t22) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t21, t22, [t12]);
            slow_path(F32ErfcxRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        [narrow(low, high)]
    }
}

pub const F32_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erfcx x 2 -> f32; f32_erfcx_simd128_x2(Slice<f32>)),
];

pub struct F32ErfcxFast;
impl Body<1, 1> for F32ErfcxFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(mul(a, a), splat(1.442695));
        let shifted = add(t1, splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_3BE17D.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i32xn::add(t2, i32xn::shl(index, 18));
        let head = from_bits(t3);
        let t4 = add(mul(a, splat(2.97)), splat(2.0));
        let index1 = i32xn::shr(to_bits(t4), 20);
        let erfc = &tables::ERFC_F32_32_61BB7D.0;
        let row1 = rows(erfc, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t5 = neg(base);
        let hi = add(head, t5);
        let n = sub(shifted, splat(393216.0));
        let t6 = neg(a);
        let hi1 = mul(a, t6);
        let t7 = sub(mul(n, splat(-0.6933594)), hi1);
        let t8 = i32xn::and(to_bits(a), i32xn::splat(0xfffff000));
        let t9 = from_bits(t8);
        let t10 = i32xn::add(to_bits(t6), i32xn::splat(0x800));
        let t11 = from_bits(i32xn::and(t10, i32xn::splat(0xfffff000)));
        let t12 = sub(mul(t9, t11), hi1);
        let t13 = sub(a, t9);
        let t14 = add(t12, mul(t13, t11));
        let t15 = sub(t6, t11);
        let t16 = add(t14, mul(t9, t15));
        let lo = add(t16, mul(t13, t15));
        let r = add(mul(n, splat(0.00021219444)), sub(t7, lo));
        let p = add(mul(splat(0.16666679), r), splat(0.5000041));
        let p1 = add(mul(p, r), splat(1.0));
        let exp1 = &tables::EXP_F32_32_1BCCF1.0;
        let row2 = rows(exp1, index);
        let four2 = four_columns(row2, 0);
        let rest = add(mul(r, p1), column(four2, 1));
        let lo1 = add(sub(head, hi), t5);
        let r1 = sub(a, column(four1, 0));
        let four3 = four_columns(row1, 4);
        let t17 = mul(column(four3, 1), r1);
        let p2 = add(t17, column(four3, 0));
        let p3 = add(mul(p2, r1), column(four1, 3));
        let p4 = add(mul(p3, r1), column(four1, 2));
        let t18 = mul(r1, p4);
        let t19 = add(lo1, neg(t18));
        let t20 = add(mul(head, rest), t19);
        let t21 = select(lt(x, splat(0.0)), add(hi, t20), add(t18, base));
        let t22 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t23 = if i32xn::any::<N>(t22) {
            let mut slow: (_, _, [V<N>; _]) = (t21, t22, [x]);
            slow_path(F32ErfcxFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        [t23]
    }
}

pub const F32_ERFCX_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfcxFast x 2 -> f32; f32_erfcx_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Erfcx;
impl Body<1, 1> for F64Erfcx {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(mul(a, a), splat(1.4426950408889634));
        let shifted = add(t1, splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_EEBDA0.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let t4 = add(mul(a, splat(1.098791241645813)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t4), 46);
        let erfc = &tables::ERFC_F64_256_3B0873.0;
        let row1 = rows(erfc, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t5 = neg(base);
        let hi = add(head, t5);
        let n = sub(shifted, splat(52776558133248.0));
        let t6 = neg(a);
        let hi1 = mul(a, t6);
        let t7 = sub(mul(n, splat(-0.6931471805728506)), hi1);
        let t8 = i64xn::and(to_bits(a), i64xn::splat(0xfffffffff8000000));
        let t9 = from_bits(t8);
        let t10 = i64xn::add(to_bits(t6), i64xn::splat(0x4000000));
        let t11 = from_bits(i64xn::and(t10, i64xn::splat(0xfffffffff8000000)));
        let t12 = sub(mul(t9, t11), hi1);
        let t13 = sub(a, t9);
        let t14 = add(t12, mul(t13, t11));
        let t15 = sub(t6, t11);
        let t16 = add(t14, mul(t9, t15));
        let lo = add(t16, mul(t13, t15));
        let r = add(mul(n, splat(1.2905320270077144e-11)), sub(t7, lo));
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four2 = four_columns(row2, 0);
        let rest = add(mul(r, p3), column(four2, 1));
        let lo1 = add(sub(head, hi), t5);
        let r1 = sub(a, column(four1, 0));
        let four3 = four_columns(row1, 8);
        let t17 = mul(column(four3, 0), r1);
        let four4 = four_columns(row1, 4);
        let p4 = add(t17, column(four4, 3));
        let p5 = add(mul(p4, r1), column(four4, 2));
        let p6 = add(mul(p5, r1), column(four4, 1));
        let p7 = add(mul(p6, r1), column(four4, 0));
        let p8 = add(mul(p7, r1), column(four1, 3));
        let p9 = add(mul(p8, r1), column(four1, 2));
        let t18 = mul(r1, p9);
        let t19 = add(lo1, neg(t18));
        let t20 = add(mul(head, rest), t19);
        let t21 = select(lt(x, splat(0.0)), add(hi, t20), add(t18, base));
        let t22 = i64xn::either(lt(x, splat(-26.267851073127396)), lt(splat(27.3), x));
        let t23 = if i64xn::any::<N>(t22) {
            let mut slow: (_, _, [V<N>; _]) = (t21, t22, [x]);
            slow_path(F64ErfcxRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        [t23]
    }
}

pub const F64_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erfcx x 2 -> f64; f64_erfcx_simd128_x2(Slice<f64>)),
];

pub struct F64ErfcxFast;
impl Body<1, 1> for F64ErfcxFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(mul(a, a), splat(1.4426950408889634));
        let shifted = add(t1, splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_EEBDA0.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let t4 = add(mul(a, splat(1.098791241645813)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t4), 46);
        let erfc = &tables::ERFC_F64_256_3B0873.0;
        let row1 = rows(erfc, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t5 = neg(base);
        let hi = add(head, t5);
        let n = sub(shifted, splat(52776558133248.0));
        let t6 = neg(a);
        let hi1 = mul(a, t6);
        let t7 = sub(mul(n, splat(-0.6931471805728506)), hi1);
        let t8 = i64xn::and(to_bits(a), i64xn::splat(0xfffffffff8000000));
        let t9 = from_bits(t8);
        let t10 = i64xn::add(to_bits(t6), i64xn::splat(0x4000000));
        let t11 = from_bits(i64xn::and(t10, i64xn::splat(0xfffffffff8000000)));
        let t12 = sub(mul(t9, t11), hi1);
        let t13 = sub(a, t9);
        let t14 = add(t12, mul(t13, t11));
        let t15 = sub(t6, t11);
        let t16 = add(t14, mul(t9, t15));
        let lo = add(t16, mul(t13, t15));
        let r = add(mul(n, splat(1.2905320270077144e-11)), sub(t7, lo));
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four2 = four_columns(row2, 0);
        let rest = add(mul(r, p3), column(four2, 1));
        let lo1 = add(sub(head, hi), t5);
        let r1 = sub(a, column(four1, 0));
        let four3 = four_columns(row1, 8);
        let t17 = mul(column(four3, 0), r1);
        let four4 = four_columns(row1, 4);
        let p4 = add(t17, column(four4, 3));
        let p5 = add(mul(p4, r1), column(four4, 2));
        let p6 = add(mul(p5, r1), column(four4, 1));
        let p7 = add(mul(p6, r1), column(four4, 0));
        let p8 = add(mul(p7, r1), column(four1, 3));
        let p9 = add(mul(p8, r1), column(four1, 2));
        let t18 = mul(r1, p9);
        let t19 = add(lo1, neg(t18));
        let t20 = add(mul(head, rest), t19);
        let t21 = select(lt(x, splat(0.0)), add(hi, t20), add(t18, base));
        let t22 = i64xn::either(lt(x, splat(-26.267851073127396)), lt(splat(27.3), x));
        let t23 = if i64xn::any::<N>(t22) {
            let mut slow: (_, _, [V<N>; _]) = (t21, t22, [x]);
            slow_path(F64ErfcxFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        [t23]
    }
}

pub const F64_ERFCX_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfcxFast x 2 -> f64; f64_erfcx_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Erfcx;
impl Body<1, 1> for F16Erfcx {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(2.0)), t2);
        let head = from_bits(t3);
        let t4 = add(mul(a, splat(2.97)), splat(2.0));
        let index = i32xn::shr(to_bits(t4), 20);
        let erfc = &tables::ERFC_F32_32_068053.0;
        let row = rows(erfc, index);
        let four = four_columns(row, 0);
        let t5 = mul(column(four, 3), a);
        let p = add(t5, column(four, 2));
        let p1 = add(mul(p, a), column(four, 1));
        let base = column(four, 0);
        let t6 = add(mul(a, p1), base);
        let t7 = add(head, neg(t6));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p2 = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p3 = add(mul(p2, r), splat(0.16667609));
        let p4 = add(mul(p3, r), splat(0.49999115));
        let p5 = add(mul(p4, r), splat(0.9999997));
        let rest = mul(r, p5);
        let t8 = add(t7, mul(head, rest));
        let t9 = select(lt(x, splat(0.0)), t8, t6);
        let t10 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t11 = if i32xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [x]);
            slow_path(F16ErfcxRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t11]
    }
}

pub const F16_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erfcx x 2 -> f16; f16_erfcx_simd128_x2(Slice<f16>)),
];

pub const BF16_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erfcx x 2 -> bf16; bf16_erfcx_simd128_x2(Slice<bf16>)),
];

pub struct F32ErfcxRare0;
impl Body<1, 1> for F32ErfcxRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = min(splat(9.5), t1);
        let t3 = mul(t2, t2);
        let shifted = add(mul(t3, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = from_bits(t5);
        let t6 = mul(head, splat(2.0));
        let n = sub(shifted, splat(52776558133248.0));
        let r = add(mul(n, splat(-0.6931471805599453)), t3);
        let p = add(mul(splat(0.49999999992172167), r), splat(1.000000934481945));
        let rest = mul(r, p);
        let t7 = add(mul(t6, rest), t6);
        let t8 = div(splat(1.0), mul(x, x));
        let p1 = add(mul(splat(-0.9921785323983219), t8), splat(0.42277687420287713));
        let p2 = add(mul(p1, t8), splat(-0.28209420890855724));
        let t9 = add(splat(0.5641895835477563), mul(t8, p2));
        let t10 = div(t9, mul(x, splat(5.421010862427522e-20)));
        let t11 = select(
            lt(t1, splat(f64::INFINITY)),
            mul(t10, splat(5.421010862427522e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t7, t11)]
    }
}

pub struct F32ErfcxFastRare2;
impl Body<1, 1> for F32ErfcxFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = min(splat(9.5), t1);
        let t3 = mul(mul(t2, t2), splat(1.442695));
        let shifted = add(t3, splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_6A00FE.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i32xn::add(t4, i32xn::shl(index, 18));
        let head = from_bits(t5);
        let t6 = mul(head, splat(2.0));
        let n = sub(shifted, splat(393216.0));
        let t7 = neg(t2);
        let hi = mul(t2, t7);
        let t8 = sub(mul(n, splat(-0.6933594)), hi);
        let t9 = i32xn::and(to_bits(t2), i32xn::splat(0xfffff000));
        let t10 = from_bits(t9);
        let t11 = i32xn::add(to_bits(t7), i32xn::splat(0x800));
        let t12 = from_bits(i32xn::and(t11, i32xn::splat(0xfffff000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(t2, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(t7, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let r = add(mul(n, splat(0.00021219444)), sub(t8, lo));
        let p = add(mul(splat(0.16666679), r), splat(0.5000041));
        let p1 = add(mul(p, r), splat(1.0));
        let exp1 = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p1), column(four1, 1));
        let t18 = add(mul(t6, rest), t6);
        let t19 = div(splat(1.0), mul(x, x));
        let p2 = add(mul(splat(0.40925044), t19), splat(-0.28205326));
        let t20 = add(mul(t19, p2), splat(-2.9317691e-8));
        let t21 = div(add(splat(0.5641896), t20), mul(x, splat(5.421011e-20)));
        let t22 = select(
            lt(t1, splat(f32::INFINITY)),
            mul(t21, splat(5.421011e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), mul(t18, splat(256.0)), t22)]
    }
}

pub struct F64ErfcxRare4;
impl Body<1, 1> for F64ErfcxRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = min(splat(26.7), t1);
        let t3 = mul(mul(t2, t2), splat(1.4426950408889634));
        let shifted = add(t3, splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_5E30B6.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = from_bits(t5);
        let t6 = mul(head, splat(2.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t7 = neg(t2);
        let hi = mul(t2, t7);
        let t8 = sub(mul(n, splat(-0.6931471805728506)), hi);
        let t9 = i64xn::and(to_bits(t2), i64xn::splat(0xfffffffff8000000));
        let t10 = from_bits(t9);
        let t11 = i64xn::add(to_bits(t7), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(t2, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(t7, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let r = add(mul(n, splat(1.2905320270077144e-11)), sub(t8, lo));
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let t18 = add(mul(t6, rest), t6);
        let t19 = div(splat(1.0), mul(x, x));
        let p4 = add(mul(splat(-16.304607571421055), t19), splat(3.701972299522023));
        let p5 = add(mul(p4, t19), splat(-1.0578551216126941));
        let p6 = add(mul(p5, t19), splat(0.4231421875597168));
        let p7 = add(mul(p6, t19), splat(-0.2820947917738686));
        let t20 = add(mul(t19, p7), splat(7.66772980658294e-18));
        let t21 = mul(x, splat(2.938735877055719e-39));
        let inverse = div(splat(1.0), t21);
        let rough = mul(add(splat(0.5641895835477563), t20), inverse);
        let hi1 = mul(rough, t21);
        let t22 = i64xn::and(to_bits(rough), i64xn::splat(0xfffffffff8000000));
        let t23 = from_bits(t22);
        let t24 = i64xn::add(to_bits(t21), i64xn::splat(0x4000000));
        let t25 = from_bits(i64xn::and(t24, i64xn::splat(0xfffffffff8000000)));
        let t26 = sub(mul(t23, t25), hi1);
        let t27 = sub(rough, t23);
        let t28 = add(t26, mul(t27, t25));
        let t29 = sub(t21, t25);
        let t30 = add(t28, mul(t23, t29));
        let lo1 = add(t30, mul(t27, t29));
        let t31 = sub(sub(splat(0.5641895835477563), hi1), lo1);
        let t32 = mul(add(t31, t20), inverse);
        let t33 = mul(add(t32, rough), splat(2.938735877055719e-39));
        let t34 = select(lt(t1, splat(f64::INFINITY)), t33, splat(0.0));
        [select(lt(x, splat(0.0)), mul(t18, splat(256.0)), t34)]
    }
}

pub struct F64ErfcxFastRare6;
impl Body<1, 1> for F64ErfcxFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = min(splat(26.7), t1);
        let t3 = mul(mul(t2, t2), splat(1.4426950408889634));
        let shifted = add(t3, splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_5E30B6.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = from_bits(t5);
        let t6 = mul(head, splat(2.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t7 = neg(t2);
        let hi = mul(t2, t7);
        let t8 = sub(mul(n, splat(-0.6931471805728506)), hi);
        let t9 = i64xn::and(to_bits(t2), i64xn::splat(0xfffffffff8000000));
        let t10 = from_bits(t9);
        let t11 = i64xn::add(to_bits(t7), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(t2, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(t7, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let r = add(mul(n, splat(1.2905320270077144e-11)), sub(t8, lo));
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let t18 = add(mul(t6, rest), t6);
        let t19 = div(splat(1.0), mul(x, x));
        let p4 = add(mul(splat(-16.304607571421055), t19), splat(3.701972299522023));
        let p5 = add(mul(p4, t19), splat(-1.0578551216126941));
        let p6 = add(mul(p5, t19), splat(0.4231421875597168));
        let p7 = add(mul(p6, t19), splat(-0.2820947917738686));
        let t20 = add(mul(t19, p7), splat(7.66772980658294e-18));
        let t21 = div(
            add(splat(0.5641895835477563), t20),
            mul(x, splat(2.938735877055719e-39)),
        );
        let t22 = select(
            lt(t1, splat(f64::INFINITY)),
            mul(t21, splat(2.938735877055719e-39)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), mul(t18, splat(256.0)), t22)]
    }
}

pub struct F16ErfcxRare8;
impl Body<1, 1> for F16ErfcxRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = min(splat(9.5), t1);
        let t3 = mul(t2, t2);
        let shifted = add(mul(t3, splat(1.442695)), splat(12582912.0));
        let t4 = i32xn::shl(to_bits(shifted), 23);
        let t5 = i32xn::add(to_bits(splat(0.00390625)), t4);
        let head = from_bits(t5);
        let t6 = mul(head, splat(2.0));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t3);
        let p = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p1 = add(mul(p, r), splat(0.16667609));
        let p2 = add(mul(p1, r), splat(0.49999115));
        let p3 = add(mul(p2, r), splat(0.9999997));
        let rest = mul(r, p3);
        let t7 = add(mul(t6, rest), t6);
        let t8 = div(splat(1.0), mul(x, x));
        let p4 = add(mul(splat(0.40925044), t8), splat(-0.28205326));
        let t9 = add(splat(0.5641896), mul(t8, p4));
        let t10 = div(t9, mul(x, splat(5.421011e-20)));
        let t11 = select(
            lt(t1, splat(f32::INFINITY)),
            mul(t10, splat(5.421011e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), mul(t7, splat(256.0)), t11)]
    }
}
