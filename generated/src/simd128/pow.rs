// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/pow.rs
//   templates/map/variants.rs.tera

pub struct F32Pow;
impl Body<2, 1> for F32Pow {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(b);
        let t2 = f64xn::widen_low(a);
        let t3 = f64xn::to_bits(t2);
        let t4 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t5 = i64xn::or(i64xn::shr(t3, 52), t4);
        let k = f64xn::sub(f64xn::from_bits(t5), f64xn::splat(4503599627371519.0));
        let t6 = f64xn::to_bits(f64xn::splat(1.0));
        let t7 = i64xn::or(i64xn::and(t3, i64xn::splat(0xfffffffffffff)), t6);
        let m = f64xn::from_bits(t7);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t8 = f64xn::mul(f64xn::mul(r, f64xn::splat(-0.5)), r);
        let t9 = f64xn::add(f64xn::add(whole, r), t8);
        let t10 = f64xn::mul(f64xn::mul(r, r), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24944486063855237), r),
            f64xn::splat(0.3333394978313871),
        );
        let t11 = f64xn::add(t9, f64xn::mul(t10, p));
        let t12 = f64xn::mul(t1, t11);
        let shifted = f64xn::add(
            f64xn::mul(t12, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t13 = f64xn::to_bits(f64xn::column(four1, 0));
        let t14 = i64xn::add(t13, i64xn::shl(index1, 45));
        let head = f64xn::from_bits(t14);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t12);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r1, p1);
        let t15 = f64xn::add(f64xn::mul(head, rest), head);
        let t16 = i64xn::lt(
            i64xn::add(t3, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t17 = f64xn::lt(f64xn::abs(t12), f64xn::splat(690.0));
        let t18 = i64xn::either(t16, i64xn::not(t17));
        let low = if i64xn::any::<N>(t18) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t15, t18, [t2, t1]);
            slow_path(F32PowRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t15
        };
        let t19 = f64xn::widen_high(b);
        let t20 = f64xn::widen_high(a);
        let t21 = f64xn::to_bits(t20);
        let t22 = i64xn::or(i64xn::shr(t21, 52), t4);
        let k1 = f64xn::sub(f64xn::from_bits(t22), f64xn::splat(4503599627371519.0));
        let t23 = i64xn::or(i64xn::and(t21, i64xn::splat(0xfffffffffffff)), t6);
        let m1 = f64xn::from_bits(t23);
        let index2 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row2 = f64xn::rows(log, index2);
        let four2 = f64xn::four_columns(row2, 0);
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four2, 1),
        );
        let inverse1 = f64xn::column(four2, 0);
        let r2 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let t24 = f64xn::mul(f64xn::mul(r2, f64xn::splat(-0.5)), r2);
        let t25 = f64xn::add(f64xn::add(whole1, r2), t24);
        let t26 = f64xn::mul(f64xn::mul(r2, r2), r2);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24944486063855237), r2),
            f64xn::splat(0.3333394978313871),
        );
        let t27 = f64xn::add(t25, f64xn::mul(t26, p2));
        let t28 = f64xn::mul(t19, t27);
        let shifted1 = f64xn::add(
            f64xn::mul(t28, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index3 = f64xn::to_bits(shifted1);
        let row3 = f64xn::rows(exp, index3);
        let four3 = f64xn::four_columns(row3, 0);
        let t29 = f64xn::to_bits(f64xn::column(four3, 0));
        let t30 = i64xn::add(t29, i64xn::shl(index3, 45));
        let head1 = f64xn::from_bits(t30);
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r3 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), t28);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r3),
            f64xn::splat(1.000000934481945),
        );
        let rest1 = f64xn::mul(r3, p3);
        let t31 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t32 = i64xn::lt(
            i64xn::add(t21, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t33 = f64xn::lt(f64xn::abs(t28), f64xn::splat(690.0));
        let t34 = i64xn::either(t32, i64xn::not(t33));
        let high = if i64xn::any::<N>(t34) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t31, t34, [t20, t19]);
            slow_path(F32PowRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t31
        };
        [narrow(low, high)]
    }
}

pub const F32_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Pow x 2 -> f32; f32_pow_simd128_x2(Slice<f32>, Slice<f32>),
        f32_powc_simd128_x2(Slice<f32>, Scalar<f32>),
        f32_rpowc_simd128_x2(Scalar<f32>, Slice<f32>)),
];

pub struct F32PowFast;
impl Body<2, 1> for F32PowFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::to_bits(f64xn::splat(1.0));
        let t2 = f64xn::widen_low(b);
        let t3 = f64xn::widen_low(a);
        let t4 = f64xn::to_bits(t3);
        let t5 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t6 = i64xn::or(i64xn::shr(t4, 52), t5);
        let k = f64xn::sub(f64xn::from_bits(t6), f64xn::splat(4503599627371519.0));
        let t7 = i64xn::or(i64xn::and(t4, i64xn::splat(0xfffffffffffff)), t1);
        let m = f64xn::from_bits(t7);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t8 = f64xn::mul(f64xn::mul(r, f64xn::splat(-0.5)), r);
        let t9 = f64xn::add(f64xn::add(whole, r), t8);
        let t10 = f64xn::mul(f64xn::mul(r, r), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24944486063855237), r),
            f64xn::splat(0.3333394978313871),
        );
        let t11 = f64xn::add(t9, f64xn::mul(t10, p));
        let t12 = f64xn::mul(t2, t11);
        let shifted = f64xn::add(
            f64xn::mul(t12, f64xn::splat(1.4426950408889634)),
            f64xn::splat(6755399441055744.0),
        );
        let t13 = i64xn::shl(f64xn::to_bits(shifted), 52);
        let head = f64xn::from_bits(i64xn::add(t1, t13));
        let n = f64xn::sub(shifted, f64xn::splat(6755399441055744.0));
        let r1 = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t12);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.001384263514048058), r1),
            f64xn::splat(0.008374953742762004),
        );
        let p2 = f64xn::add(f64xn::mul(p1, r1), f64xn::splat(0.04166805878082026));
        let p3 = f64xn::add(f64xn::mul(p2, r1), f64xn::splat(0.1666642205902675));
        let p4 = f64xn::add(f64xn::mul(p3, r1), f64xn::splat(0.4999999383605534));
        let p5 = f64xn::add(f64xn::mul(p4, r1), f64xn::splat(1.0000000340140924));
        let rest = f64xn::mul(r1, p5);
        let t14 = f64xn::add(f64xn::mul(head, rest), head);
        let t15 = i64xn::lt(
            i64xn::add(t4, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t16 = f64xn::lt(f64xn::abs(t12), f64xn::splat(690.0));
        let t17 = i64xn::either(t15, i64xn::not(t16));
        let low = if i64xn::any::<N>(t17) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t14, t17, [t3, t2]);
            slow_path(F32PowFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        let t18 = f64xn::widen_high(b);
        let t19 = f64xn::widen_high(a);
        let t20 = f64xn::to_bits(t19);
        let t21 = i64xn::or(i64xn::shr(t20, 52), t5);
        let k1 = f64xn::sub(f64xn::from_bits(t21), f64xn::splat(4503599627371519.0));
        let t22 = i64xn::or(i64xn::and(t20, i64xn::splat(0xfffffffffffff)), t1);
        let m1 = f64xn::from_bits(t22);
        let index1 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row1 = f64xn::rows(log, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four1, 1),
        );
        let inverse1 = f64xn::column(four1, 0);
        let r2 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let t23 = f64xn::mul(f64xn::mul(r2, f64xn::splat(-0.5)), r2);
        let t24 = f64xn::add(f64xn::add(whole1, r2), t23);
        let t25 = f64xn::mul(f64xn::mul(r2, r2), r2);
        let p6 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24944486063855237), r2),
            f64xn::splat(0.3333394978313871),
        );
        let t26 = f64xn::add(t24, f64xn::mul(t25, p6));
        let t27 = f64xn::mul(t18, t26);
        let shifted1 = f64xn::add(
            f64xn::mul(t27, f64xn::splat(1.4426950408889634)),
            f64xn::splat(6755399441055744.0),
        );
        let t28 = i64xn::shl(f64xn::to_bits(shifted1), 52);
        let head1 = f64xn::from_bits(i64xn::add(t1, t28));
        let n1 = f64xn::sub(shifted1, f64xn::splat(6755399441055744.0));
        let r3 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), t27);
        let p7 = f64xn::add(
            f64xn::mul(f64xn::splat(0.001384263514048058), r3),
            f64xn::splat(0.008374953742762004),
        );
        let p8 = f64xn::add(f64xn::mul(p7, r3), f64xn::splat(0.04166805878082026));
        let p9 = f64xn::add(f64xn::mul(p8, r3), f64xn::splat(0.1666642205902675));
        let p10 = f64xn::add(f64xn::mul(p9, r3), f64xn::splat(0.4999999383605534));
        let p11 = f64xn::add(f64xn::mul(p10, r3), f64xn::splat(1.0000000340140924));
        let rest1 = f64xn::mul(r3, p11);
        let t29 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t30 = i64xn::lt(
            i64xn::add(t20, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t31 = f64xn::lt(f64xn::abs(t27), f64xn::splat(690.0));
        let t32 = i64xn::either(t30, i64xn::not(t31));
        let high = if i64xn::any::<N>(t32) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t29, t32, [t19, t18]);
            slow_path(F32PowFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t29
        };
        [narrow(low, high)]
    }
}

pub const F32_POW_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32PowFast x 2 -> f32; f32_pow_fast_simd128_x2(Slice<f32>, Slice<f32>),
        f32_powc_fast_simd128_x2(Slice<f32>, Scalar<f32>),
        f32_rpowc_fast_simd128_x2(Scalar<f32>, Slice<f32>)),
];

pub struct F64Pow;
impl Body<2, 1> for F64Pow {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(a);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = i64xn::shr(t4, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t5 = from_bits(i64xn::and(t4, i64xn::splat(0xfffffffff8000000)));
        let t6 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = sub(mul(t5, t7), hi);
        let t9 = sub(m, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(inverse, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo = add(t12, mul(t9, t11));
        let t13 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t13);
        let hi1 = add(whole, r);
        let t14 = mul(r, splat(-0.5));
        let hi2 = mul(t14, r);
        let hi3 = add(hi1, hi2);
        let t15 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.12407456501405693), r), splat(0.1428625999599473));
        let p1 = add(mul(p, r), splat(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat(0.19999999992035564));
        let p3 = add(mul(p2, r), splat(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat(0.3333333333333337));
        let lo1 = add(sub(hi1, hi3), hi2);
        let t16 = i64xn::and(to_bits(t14), i64xn::splat(0xfffffffff8000000));
        let t17 = from_bits(t16);
        let t18 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t19 = from_bits(i64xn::and(t18, i64xn::splat(0xfffffffff8000000)));
        let t20 = sub(mul(t17, t19), hi2);
        let t21 = sub(t14, t17);
        let t22 = add(t20, mul(t21, t19));
        let t23 = sub(r, t19);
        let t24 = add(t22, mul(t17, t23));
        let lo2 = add(t24, mul(t21, t23));
        let lo3 = add(sub(whole, hi1), r);
        let t25 = add(add(lo1, lo2), lo3);
        let t26 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t27 = add(mul(t15, p4), add(t25, t26));
        let hi4 = add(hi3, t27);
        let hi5 = mul(b, hi4);
        let shifted = add(mul(hi5, splat(1.4426950408889634)), splat(52776558133248.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t28 = to_bits(column(four1, 0));
        let t29 = i64xn::add(t28, i64xn::shl(index1, 45));
        let head = from_bits(t29);
        let n = sub(shifted, splat(52776558133248.0));
        let t30 = add(mul(n, splat(-0.6931471805728506)), hi5);
        let lo4 = add(sub(hi3, hi4), t27);
        let t31 = i64xn::and(to_bits(b), i64xn::splat(0xfffffffff8000000));
        let t32 = from_bits(t31);
        let t33 = i64xn::add(to_bits(hi4), i64xn::splat(0x4000000));
        let t34 = from_bits(i64xn::and(t33, i64xn::splat(0xfffffffff8000000)));
        let t35 = sub(mul(t32, t34), hi5);
        let t36 = sub(b, t32);
        let t37 = add(t35, mul(t36, t34));
        let t38 = sub(hi4, t34);
        let t39 = add(t37, mul(t32, t38));
        let lo5 = add(t39, mul(t36, t38));
        let t40 = add(mul(b, lo4), lo5);
        let t41 = add(mul(n, splat(1.2905320270077144e-11)), t40);
        let r1 = add(t30, t41);
        let p5 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p6 = add(mul(p5, r1), splat(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat(1.0));
        let rest = add(mul(r1, p8), column(four1, 1));
        let t42 = add(mul(head, rest), head);
        let t43 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t44 = lt(abs(hi5), splat(690.0));
        let t45 = i64xn::either(t43, i64xn::not(t44));
        let t46 = if i64xn::any::<N>(t45) {
            let mut slow: (_, _, [V<N>; _]) = (t42, t45, [a, b]);
            slow_path(F64PowRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t42
        };
        [t46]
    }
}

pub const F64_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Pow x 1 -> f64; f64_pow_simd128_x1(Slice<f64>, Slice<f64>),
        f64_powc_simd128_x1(Slice<f64>, Scalar<f64>),
        f64_rpowc_simd128_x1(Scalar<f64>, Slice<f64>)),
];

pub struct F64PowFast;
impl Body<2, 1> for F64PowFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(splat(1.0));
        let t2 = to_bits(a);
        let t3 = i64xn::or(i64xn::shr(t2, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t3), splat(4503599627371519.0));
        let t4 = i64xn::or(i64xn::and(t2, i64xn::splat(0xfffffffffffff)), t1);
        let m = from_bits(t4);
        let t5 = to_bits(m);
        let index = i64xn::shr(t5, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t6 = from_bits(i64xn::and(t5, i64xn::splat(0xfffffffff8000000)));
        let t7 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi);
        let t10 = sub(m, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(inverse, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let t14 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t14);
        let hi1 = add(whole, r);
        let t15 = mul(r, splat(-0.5));
        let hi2 = mul(t15, r);
        let hi3 = add(hi1, hi2);
        let t16 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.12407456501405693), r), splat(0.1428625999599473));
        let p1 = add(mul(p, r), splat(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat(0.19999999992035564));
        let p3 = add(mul(p2, r), splat(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat(0.3333333333333337));
        let lo1 = add(sub(hi1, hi3), hi2);
        let t17 = i64xn::and(to_bits(t15), i64xn::splat(0xfffffffff8000000));
        let t18 = from_bits(t17);
        let t19 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t20 = from_bits(i64xn::and(t19, i64xn::splat(0xfffffffff8000000)));
        let t21 = sub(mul(t18, t20), hi2);
        let t22 = sub(t15, t18);
        let t23 = add(t21, mul(t22, t20));
        let t24 = sub(r, t20);
        let t25 = add(t23, mul(t18, t24));
        let lo2 = add(t25, mul(t22, t24));
        let lo3 = add(sub(whole, hi1), r);
        let t26 = add(add(lo1, lo2), lo3);
        let t27 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t28 = add(mul(t16, p4), add(t26, t27));
        let hi4 = add(hi3, t28);
        let hi5 = mul(b, hi4);
        let shifted = add(
            mul(hi5, splat(1.4426950408889634)),
            splat(6755399441055744.0),
        );
        let t29 = i64xn::shl(to_bits(shifted), 52);
        let head = from_bits(i64xn::add(t1, t29));
        let n = sub(shifted, splat(6755399441055744.0));
        let t30 = add(mul(n, splat(-0.6931471805598903)), hi5);
        let lo4 = add(sub(hi3, hi4), t28);
        let t31 = i64xn::and(to_bits(b), i64xn::splat(0xfffffffff8000000));
        let t32 = from_bits(t31);
        let t33 = i64xn::add(to_bits(hi4), i64xn::splat(0x4000000));
        let t34 = from_bits(i64xn::and(t33, i64xn::splat(0xfffffffff8000000)));
        let t35 = sub(mul(t32, t34), hi5);
        let t36 = sub(b, t32);
        let t37 = add(t35, mul(t36, t34));
        let t38 = sub(hi4, t34);
        let t39 = add(t37, mul(t32, t38));
        let lo5 = add(t39, mul(t36, t38));
        let t40 = add(mul(b, lo4), lo5);
        let t41 = add(mul(n, splat(-5.497923018708371e-14)), t40);
        let r1 = add(t30, t41);
        let p5 = add(mul(splat(2.5005983723684062e-8), r1), splat(2.763160407242032e-7));
        let p6 = add(mul(p5, r1), splat(2.755756902700914e-6));
        let p7 = add(mul(p6, r1), splat(2.480148953341855e-5));
        let p8 = add(mul(p7, r1), splat(0.00019841269528016346));
        let p9 = add(mul(p8, r1), splat(0.001388888894686538));
        let p10 = add(mul(p9, r1), splat(0.008333333333480413));
        let p11 = add(mul(p10, r1), splat(0.04166666666651821));
        let p12 = add(mul(p11, r1), splat(0.16666666666666452));
        let p13 = add(mul(p12, r1), splat(0.5000000000000012));
        let p14 = add(mul(p13, r1), splat(1.0));
        let rest = mul(r1, p14);
        let t42 = add(mul(head, rest), head);
        let t43 = i64xn::lt(
            i64xn::add(t2, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t44 = lt(abs(hi5), splat(690.0));
        let t45 = i64xn::either(t43, i64xn::not(t44));
        let t46 = if i64xn::any::<N>(t45) {
            let mut slow: (_, _, [V<N>; _]) = (t42, t45, [a, b]);
            slow_path(F64PowFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t42
        };
        [t46]
    }
}

pub const F64_POW_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64PowFast x 1 -> f64; f64_pow_fast_simd128_x1(Slice<f64>, Slice<f64>),
        f64_powc_fast_simd128_x1(Slice<f64>, Scalar<f64>),
        f64_rpowc_fast_simd128_x1(Scalar<f64>, Slice<f64>)),
];

pub const F16_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32PowFast x 2 -> f16; f16_pow_simd128_x2(Slice<f16>, Slice<f16>),
        f16_powc_simd128_x2(Slice<f16>, Scalar<f16>),
        f16_rpowc_simd128_x2(Scalar<f16>, Slice<f16>)),
];

pub const BF16_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32PowFast x 2 -> bf16; bf16_pow_simd128_x2(Slice<bf16>, Slice<bf16>),
        bf16_powc_simd128_x2(Slice<bf16>, Scalar<bf16>),
        bf16_rpowc_simd128_x2(Scalar<bf16>, Slice<bf16>)),
];

pub struct F32PowRare0;
impl Body<2, 1> for F32PowRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::both(lt(x, splat(0.0)), lt(splat(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = i64xn::both(t1, i64xn::not(t2));
        let t4 = mul(y, splat(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = i64xn::both(t2, i64xn::not(t5));
        let t7 = abs(x);
        let t8 = i64xn::either(eq(t7, splat(1.0)), eq(y, splat(0.0)));
        let t9 = lt(t7, splat(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = i64xn::or(i64xn::shr(t11, 52), to_bits(splat(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat(52.0)), t13);
        let t15 = select(eq(t7, splat(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat(0.0)), splat(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat(f64::INFINITY));
        let t17 = i64xn::or(
            i64xn::and(t11, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), t7), from_bits(t17), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805599453)), column(four, 1));
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let t18 = mul(mul(r, splat(-0.5)), r);
        let t19 = add(add(whole, r), t18);
        let t20 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.24944486063855237), r), splat(0.3333394978313871));
        let t21 = add(t19, mul(t20, p));
        let t22 = select(t16, mul(k, y), mul(y, t21));
        let t23 = min(splat(105.0), max(splat(-105.0), t22));
        let shifted = add(mul(t23, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t24 = lt(n, splat(0.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_68528A.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t25 = to_bits(column(four1, 0));
        let t26 = i64xn::shl(index1, 45);
        let head = from_bits(i64xn::add(t25, t26));
        let exp1 = &tables::EXP_F64_128_D391D6.0;
        let row2 = rows(exp1, index1);
        let four2 = four_columns(row2, 0);
        let t27 = to_bits(column(four2, 0));
        let head1 = from_bits(i64xn::add(t27, t26));
        let t28 = select(t24, head, head1);
        let r1 = add(mul(n, splat(-0.6931471805599453)), t23);
        let p1 = add(mul(splat(0.49999999992172167), r1), splat(1.000000934481945));
        let rest = mul(r1, p1);
        let t29 = add(mul(t28, rest), t28);
        let t30 = mul(
            t29,
            select(t24, splat(5.421010862427522e-20), splat(1.8446744073709552e19)),
        );
        let t31 = select(t8, splat(1.0), t30);
        let t32 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t33 = i64xn::xor(to_bits(t31), t32);
        let t34 = select(t6, from_bits(t33), t31);
        [select(t3, splat(f64::NAN), t34)]
    }
}

pub struct F32PowFastRare2;
impl Body<2, 1> for F32PowFastRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::both(lt(x, splat(0.0)), lt(splat(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = i64xn::both(t1, i64xn::not(t2));
        let t4 = mul(y, splat(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = i64xn::both(t2, i64xn::not(t5));
        let t7 = abs(x);
        let t8 = i64xn::either(eq(t7, splat(1.0)), eq(y, splat(0.0)));
        let t9 = lt(t7, splat(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = i64xn::or(i64xn::shr(t11, 52), to_bits(splat(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat(52.0)), t13);
        let t15 = select(eq(t7, splat(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat(0.0)), splat(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat(f64::INFINITY));
        let t17 = i64xn::or(
            i64xn::and(t11, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), t7), from_bits(t17), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805599453)), column(four, 1));
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let t18 = mul(mul(r, splat(-0.5)), r);
        let t19 = add(add(whole, r), t18);
        let t20 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.24944486063855237), r), splat(0.3333394978313871));
        let t21 = add(t19, mul(t20, p));
        let t22 = select(t16, mul(k, y), mul(y, t21));
        let t23 = min(splat(105.0), max(splat(-105.0), t22));
        let shifted = add(
            mul(t23, splat(1.4426950408889634)),
            splat(6755399441055744.0),
        );
        let n = sub(shifted, splat(6755399441055744.0));
        let t24 = lt(n, splat(0.0));
        let t25 = i64xn::shl(to_bits(shifted), 52);
        let t26 = i64xn::add(to_bits(splat(1.8446744073709552e19)), t25);
        let head = from_bits(t26);
        let t27 = i64xn::add(to_bits(splat(5.421010862427522e-20)), t25);
        let head1 = from_bits(t27);
        let t28 = select(t24, head, head1);
        let r1 = add(mul(n, splat(-0.6931471805599453)), t23);
        let p1 = add(mul(splat(0.001384263514048058), r1), splat(0.008374953742762004));
        let p2 = add(mul(p1, r1), splat(0.04166805878082026));
        let p3 = add(mul(p2, r1), splat(0.1666642205902675));
        let p4 = add(mul(p3, r1), splat(0.4999999383605534));
        let p5 = add(mul(p4, r1), splat(1.0000000340140924));
        let rest = mul(r1, p5);
        let t29 = add(mul(t28, rest), t28);
        let t30 = mul(
            t29,
            select(t24, splat(5.421010862427522e-20), splat(1.8446744073709552e19)),
        );
        let t31 = select(t8, splat(1.0), t30);
        let t32 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t33 = i64xn::xor(to_bits(t31), t32);
        let t34 = select(t6, from_bits(t33), t31);
        [select(t3, splat(f64::NAN), t34)]
    }
}

pub struct F64PowRare4;
impl Body<2, 1> for F64PowRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::both(lt(x, splat(0.0)), lt(splat(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = i64xn::both(t1, i64xn::not(t2));
        let t4 = mul(y, splat(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = i64xn::both(t2, i64xn::not(t5));
        let t7 = abs(x);
        let t8 = i64xn::either(eq(t7, splat(1.0)), eq(y, splat(0.0)));
        let t9 = lt(t7, splat(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = i64xn::or(i64xn::shr(t11, 52), to_bits(splat(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat(52.0)), t13);
        let t15 = select(eq(t7, splat(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat(0.0)), splat(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat(f64::INFINITY));
        let t17 = i64xn::or(
            i64xn::and(t11, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), t7), from_bits(t17), splat(f64::NAN));
        let t18 = to_bits(m);
        let index = i64xn::shr(t18, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t19 = from_bits(i64xn::and(t18, i64xn::splat(0xfffffffff8000000)));
        let t20 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t21 = from_bits(i64xn::and(t20, i64xn::splat(0xfffffffff8000000)));
        let t22 = sub(mul(t19, t21), hi);
        let t23 = sub(m, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(inverse, t21);
        let t26 = add(t24, mul(t19, t25));
        let lo = add(t26, mul(t23, t25));
        let t27 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t27);
        let hi1 = add(whole, r);
        let t28 = mul(r, splat(-0.5));
        let hi2 = mul(t28, r);
        let hi3 = add(hi1, hi2);
        let t29 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.12407456501405693), r), splat(0.1428625999599473));
        let p1 = add(mul(p, r), splat(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat(0.19999999992035564));
        let p3 = add(mul(p2, r), splat(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat(0.3333333333333337));
        let lo1 = add(sub(hi1, hi3), hi2);
        let t30 = i64xn::and(to_bits(t28), i64xn::splat(0xfffffffff8000000));
        let t31 = from_bits(t30);
        let t32 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t33 = from_bits(i64xn::and(t32, i64xn::splat(0xfffffffff8000000)));
        let t34 = sub(mul(t31, t33), hi2);
        let t35 = sub(t28, t31);
        let t36 = add(t34, mul(t35, t33));
        let t37 = sub(r, t33);
        let t38 = add(t36, mul(t31, t37));
        let lo2 = add(t38, mul(t35, t37));
        let lo3 = add(sub(whole, hi1), r);
        let t39 = add(add(lo1, lo2), lo3);
        let t40 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t41 = add(mul(t29, p4), add(t39, t40));
        let hi4 = add(hi3, t41);
        let hi5 = mul(y, hi4);
        let t42 = select(t16, mul(k, y), hi5);
        let t43 = min(splat(746.0), max(splat(-746.0), t42));
        let shifted = add(mul(t43, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t44 = lt(n, splat(0.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t45 = to_bits(column(four1, 0));
        let t46 = i64xn::shl(index1, 45);
        let head = from_bits(i64xn::add(t45, t46));
        let exp1 = &tables::EXP_F64_128_DF3FC3.0;
        let row2 = rows(exp1, index1);
        let four2 = four_columns(row2, 0);
        let t47 = to_bits(column(four2, 0));
        let head1 = from_bits(i64xn::add(t47, t46));
        let t48 = select(t44, head, head1);
        let t49 = add(mul(n, splat(-0.6931471805728506)), t43);
        let t50 = lt(abs(t42), splat(1000.0));
        let lo4 = add(sub(hi3, hi4), t41);
        let t51 = i64xn::and(to_bits(y), i64xn::splat(0xfffffffff8000000));
        let t52 = from_bits(t51);
        let t53 = i64xn::add(to_bits(hi4), i64xn::splat(0x4000000));
        let t54 = from_bits(i64xn::and(t53, i64xn::splat(0xfffffffff8000000)));
        let t55 = sub(mul(t52, t54), hi5);
        let t56 = sub(y, t52);
        let t57 = add(t55, mul(t56, t54));
        let t58 = sub(hi4, t54);
        let t59 = add(t57, mul(t52, t58));
        let lo5 = add(t59, mul(t56, t58));
        let t60 = add(mul(y, lo4), lo5);
        let t61 = add(
            mul(n, splat(1.2905320270077144e-11)),
            select(t50, t60, splat(0.0)),
        );
        let r1 = add(t49, t61);
        let p5 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p6 = add(mul(p5, r1), splat(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat(1.0));
        let exp2 = &tables::EXP_F64_128_22EDFB.0;
        let row3 = rows(exp2, index1);
        let four3 = four_columns(row3, 0);
        let rest = add(mul(r1, p8), column(four3, 1));
        let t62 = add(mul(t48, rest), t48);
        let t63 = mul(
            t62,
            select(t44, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
        );
        let t64 = select(t8, splat(1.0), t63);
        let t65 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t66 = i64xn::xor(to_bits(t64), t65);
        let t67 = select(t6, from_bits(t66), t64);
        [select(t3, splat(f64::NAN), t67)]
    }
}

pub struct F64PowFastRare6;
impl Body<2, 1> for F64PowFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::both(lt(x, splat(0.0)), lt(splat(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = i64xn::both(t1, i64xn::not(t2));
        let t4 = mul(y, splat(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = i64xn::both(t2, i64xn::not(t5));
        let t7 = abs(x);
        let t8 = i64xn::either(eq(t7, splat(1.0)), eq(y, splat(0.0)));
        let t9 = lt(t7, splat(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = i64xn::or(i64xn::shr(t11, 52), to_bits(splat(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat(52.0)), t13);
        let t15 = select(eq(t7, splat(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat(0.0)), splat(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat(f64::INFINITY));
        let t17 = i64xn::or(
            i64xn::and(t11, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), t7), from_bits(t17), splat(f64::NAN));
        let t18 = to_bits(m);
        let index = i64xn::shr(t18, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t19 = from_bits(i64xn::and(t18, i64xn::splat(0xfffffffff8000000)));
        let t20 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t21 = from_bits(i64xn::and(t20, i64xn::splat(0xfffffffff8000000)));
        let t22 = sub(mul(t19, t21), hi);
        let t23 = sub(m, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(inverse, t21);
        let t26 = add(t24, mul(t19, t25));
        let lo = add(t26, mul(t23, t25));
        let t27 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t27);
        let hi1 = add(whole, r);
        let t28 = mul(r, splat(-0.5));
        let hi2 = mul(t28, r);
        let hi3 = add(hi1, hi2);
        let t29 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.12407456501405693), r), splat(0.1428625999599473));
        let p1 = add(mul(p, r), splat(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat(0.19999999992035564));
        let p3 = add(mul(p2, r), splat(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat(0.3333333333333337));
        let lo1 = add(sub(hi1, hi3), hi2);
        let t30 = i64xn::and(to_bits(t28), i64xn::splat(0xfffffffff8000000));
        let t31 = from_bits(t30);
        let t32 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t33 = from_bits(i64xn::and(t32, i64xn::splat(0xfffffffff8000000)));
        let t34 = sub(mul(t31, t33), hi2);
        let t35 = sub(t28, t31);
        let t36 = add(t34, mul(t35, t33));
        let t37 = sub(r, t33);
        let t38 = add(t36, mul(t31, t37));
        let lo2 = add(t38, mul(t35, t37));
        let lo3 = add(sub(whole, hi1), r);
        let t39 = add(add(lo1, lo2), lo3);
        let t40 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t41 = add(mul(t29, p4), add(t39, t40));
        let hi4 = add(hi3, t41);
        let hi5 = mul(y, hi4);
        let t42 = select(t16, mul(k, y), hi5);
        let t43 = min(splat(746.0), max(splat(-746.0), t42));
        let shifted = add(
            mul(t43, splat(1.4426950408889634)),
            splat(6755399441055744.0),
        );
        let n = sub(shifted, splat(6755399441055744.0));
        let t44 = lt(n, splat(0.0));
        let t45 = i64xn::shl(to_bits(shifted), 52);
        let t46 = i64xn::add(to_bits(splat(3.402823669209385e38)), t45);
        let head = from_bits(t46);
        let t47 = i64xn::add(to_bits(splat(2.938735877055719e-39)), t45);
        let head1 = from_bits(t47);
        let t48 = select(t44, head, head1);
        let t49 = add(mul(n, splat(-0.6931471805598903)), t43);
        let t50 = lt(abs(t42), splat(1000.0));
        let lo4 = add(sub(hi3, hi4), t41);
        let t51 = i64xn::and(to_bits(y), i64xn::splat(0xfffffffff8000000));
        let t52 = from_bits(t51);
        let t53 = i64xn::add(to_bits(hi4), i64xn::splat(0x4000000));
        let t54 = from_bits(i64xn::and(t53, i64xn::splat(0xfffffffff8000000)));
        let t55 = sub(mul(t52, t54), hi5);
        let t56 = sub(y, t52);
        let t57 = add(t55, mul(t56, t54));
        let t58 = sub(hi4, t54);
        let t59 = add(t57, mul(t52, t58));
        let lo5 = add(t59, mul(t56, t58));
        let t60 = add(mul(y, lo4), lo5);
        let t61 = add(
            mul(n, splat(-5.497923018708371e-14)),
            select(t50, t60, splat(0.0)),
        );
        let r1 = add(t49, t61);
        let p5 = add(mul(splat(2.5005983723684062e-8), r1), splat(2.763160407242032e-7));
        let p6 = add(mul(p5, r1), splat(2.755756902700914e-6));
        let p7 = add(mul(p6, r1), splat(2.480148953341855e-5));
        let p8 = add(mul(p7, r1), splat(0.00019841269528016346));
        let p9 = add(mul(p8, r1), splat(0.001388888894686538));
        let p10 = add(mul(p9, r1), splat(0.008333333333480413));
        let p11 = add(mul(p10, r1), splat(0.04166666666651821));
        let p12 = add(mul(p11, r1), splat(0.16666666666666452));
        let p13 = add(mul(p12, r1), splat(0.5000000000000012));
        let p14 = add(mul(p13, r1), splat(1.0));
        let rest = mul(r1, p14);
        let t62 = add(mul(t48, rest), t48);
        let t63 = mul(
            t62,
            select(t44, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
        );
        let t64 = select(t8, splat(1.0), t63);
        let t65 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t66 = i64xn::xor(to_bits(t64), t65);
        let t67 = select(t6, from_bits(t66), t64);
        [select(t3, splat(f64::NAN), t67)]
    }
}
