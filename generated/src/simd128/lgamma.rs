// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/lgamma.rs
//   templates/map/variants.rs.tera

pub struct F32Lgamma;
impl Body<1, 1> for F32Lgamma {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::lt(t1, f64xn::splat(8.0));
        let t3 = f64xn::lt(t1, f64xn::splat(0.5));
        let t4 = f64xn::to_bits(t1);
        let t5 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t6 = i64xn::or(i64xn::shr(t4, 52), t5);
        let k = f64xn::sub(f64xn::from_bits(t6), f64xn::splat(4503599627371519.0));
        let t7 = f64xn::to_bits(f64xn::splat(1.0));
        let t8 = i64xn::or(i64xn::and(t4, i64xn::splat(0xfffffffffffff)), t7);
        let m = f64xn::from_bits(t8);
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
        let t9 = f64xn::mul(f64xn::mul(r, f64xn::splat(-0.5)), r);
        let t10 = f64xn::add(f64xn::add(whole, r), t9);
        let t11 = f64xn::mul(f64xn::mul(r, r), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24944486063855237), r),
            f64xn::splat(0.3333394978313871),
        );
        let t12 = f64xn::add(t10, f64xn::mul(t11, p));
        let t13 = f64xn::select(t3, f64xn::neg(t12), f64xn::splat(0.0));
        let v = f64xn::select(t3, t1, f64xn::sub(t1, f64xn::splat(1.0)));
        let t14 = f64xn::mul(v, f64xn::add(f64xn::splat(-1.0), v));
        let t15 = f64xn::min(f64xn::splat(7.5), f64xn::add(v, f64xn::splat(0.5)));
        let t16 = f64xn::add(
            f64xn::mul(t15, f64xn::splat(3.9995999336242676)),
            f64xn::splat(2.0),
        );
        let index1 = i64xn::shr(f64xn::to_bits(t16), 48);
        let gamma = &tables::GAMMA_F64_64_279B96.0;
        let row1 = f64xn::rows(gamma, index1);
        let four1 = f64xn::four_columns(row1, 4);
        let t17 = f64xn::mul(f64xn::column(four1, 0), t15);
        let four2 = f64xn::four_columns(row1, 0);
        let p1 = f64xn::add(t17, f64xn::column(four2, 3));
        let p2 = f64xn::add(f64xn::mul(p1, t15), f64xn::column(four2, 2));
        let p3 = f64xn::add(f64xn::mul(p2, t15), f64xn::column(four2, 1));
        let base = f64xn::column(four2, 0);
        let t18 = f64xn::add(f64xn::mul(t15, p3), base);
        let t19 = f64xn::add(t13, f64xn::mul(t14, t18));
        let t20 = f64xn::mul(t1, f64xn::sub(t12, f64xn::splat(1.0)));
        let t21 = f64xn::div(f64xn::splat(1.0), t1);
        let t22 = f64xn::mul(f64xn::splat(-0.0027607406695418523), f64xn::mul(t21, t21));
        let p4 = f64xn::add(t22, f64xn::splat(0.0833332513737098));
        let t23 = f64xn::add(
            f64xn::mul(t12, f64xn::splat(-0.5)),
            f64xn::splat(0.9189385332046728),
        );
        let t24 = f64xn::add(f64xn::mul(t21, p4), t23);
        let t25 = f64xn::add(
            f64xn::select(t2, t19, t20),
            f64xn::select(t2, f64xn::splat(0.0), t24),
        );
        let t26 = i64xn::lt(
            i64xn::add(t4, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7740000000000000),
        );
        let low = if i64xn::any::<N>(t26) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t25, t26, [t1]);
            slow_path(F32LgammaRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        let t27 = f64xn::widen_high(x);
        let t28 = f64xn::lt(t27, f64xn::splat(8.0));
        let t29 = f64xn::lt(t27, f64xn::splat(0.5));
        let t30 = f64xn::to_bits(t27);
        let t31 = i64xn::or(i64xn::shr(t30, 52), t5);
        let k1 = f64xn::sub(f64xn::from_bits(t31), f64xn::splat(4503599627371519.0));
        let t32 = i64xn::or(i64xn::and(t30, i64xn::splat(0xfffffffffffff)), t7);
        let m1 = f64xn::from_bits(t32);
        let index2 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row2 = f64xn::rows(log, index2);
        let four3 = f64xn::four_columns(row2, 0);
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four3, 1),
        );
        let inverse1 = f64xn::column(four3, 0);
        let r1 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let t33 = f64xn::mul(f64xn::mul(r1, f64xn::splat(-0.5)), r1);
        let t34 = f64xn::add(f64xn::add(whole1, r1), t33);
        let t35 = f64xn::mul(f64xn::mul(r1, r1), r1);
        let p5 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24944486063855237), r1),
            f64xn::splat(0.3333394978313871),
        );
        let t36 = f64xn::add(t34, f64xn::mul(t35, p5));
        let t37 = f64xn::select(t29, f64xn::neg(t36), f64xn::splat(0.0));
        let v1 = f64xn::select(t29, t27, f64xn::sub(t27, f64xn::splat(1.0)));
        let t38 = f64xn::mul(v1, f64xn::add(f64xn::splat(-1.0), v1));
        let t39 = f64xn::min(f64xn::splat(7.5), f64xn::add(v1, f64xn::splat(0.5)));
        let t40 = f64xn::add(
            f64xn::mul(t39, f64xn::splat(3.9995999336242676)),
            f64xn::splat(2.0),
        );
        let index3 = i64xn::shr(f64xn::to_bits(t40), 48);
        let row3 = f64xn::rows(gamma, index3);
        let four4 = f64xn::four_columns(row3, 4);
        let t41 = f64xn::mul(f64xn::column(four4, 0), t39);
        let four5 = f64xn::four_columns(row3, 0);
        let p6 = f64xn::add(t41, f64xn::column(four5, 3));
        let p7 = f64xn::add(f64xn::mul(p6, t39), f64xn::column(four5, 2));
        let p8 = f64xn::add(f64xn::mul(p7, t39), f64xn::column(four5, 1));
        let base1 = f64xn::column(four5, 0);
        let t42 = f64xn::add(f64xn::mul(t39, p8), base1);
        let t43 = f64xn::add(t37, f64xn::mul(t38, t42));
        let t44 = f64xn::mul(t27, f64xn::sub(t36, f64xn::splat(1.0)));
        let t45 = f64xn::div(f64xn::splat(1.0), t27);
        let t46 = f64xn::mul(f64xn::splat(-0.0027607406695418523), f64xn::mul(t45, t45));
        let p9 = f64xn::add(t46, f64xn::splat(0.0833332513737098));
        let t47 = f64xn::add(
            f64xn::mul(t36, f64xn::splat(-0.5)),
            f64xn::splat(0.9189385332046728),
        );
        let t48 = f64xn::add(f64xn::mul(t45, p9), t47);
        let t49 = f64xn::add(
            f64xn::select(t28, t43, t44),
            f64xn::select(t28, f64xn::splat(0.0), t48),
        );
        let t50 = i64xn::lt(
            i64xn::add(t30, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7740000000000000),
        );
        let high = if i64xn::any::<N>(t50) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t49, t50, [t27]);
            slow_path(F32LgammaRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t49
        };
        [narrow(low, high)]
    }
}

pub const F32_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Lgamma x 1 -> f32; f32_lgamma_simd128_x1(Slice<f32>)),
];

pub use F32_LGAMMA as F32_LGAMMA_FAST;

pub struct F64Lgamma;
impl Body<1, 1> for F64Lgamma {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(x, splat(8.0));
        let t2 = lt(x, splat(0.5));
        let t3 = to_bits(x);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t5);
        let t6 = to_bits(m);
        let index = i64xn::shr(t6, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), hi);
        let t11 = sub(m, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(inverse, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo = add(t14, mul(t11, t13));
        let t15 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t15);
        let hi1 = add(whole, r);
        let t16 = mul(r, splat(-0.5));
        let hi2 = mul(t16, r);
        let hi3 = add(hi1, hi2);
        let t17 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.12407456501405693), r), splat(0.1428625999599473));
        let p1 = add(mul(p, r), splat(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat(0.19999999992035564));
        let p3 = add(mul(p2, r), splat(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat(0.3333333333333337));
        let lo1 = add(sub(hi1, hi3), hi2);
        let t18 = i64xn::and(to_bits(t16), i64xn::splat(0xfffffffff8000000));
        let t19 = from_bits(t18);
        let t20 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t21 = from_bits(i64xn::and(t20, i64xn::splat(0xfffffffff8000000)));
        let t22 = sub(mul(t19, t21), hi2);
        let t23 = sub(t16, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(r, t21);
        let t26 = add(t24, mul(t19, t25));
        let lo2 = add(t26, mul(t23, t25));
        let lo3 = add(sub(whole, hi1), r);
        let t27 = add(add(lo1, lo2), lo3);
        let t28 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t29 = add(mul(t17, p4), add(t27, t28));
        let hi4 = add(hi3, t29);
        let t30 = select(t2, neg(hi4), splat(0.0));
        let v = select(t2, x, sub(x, splat(1.0)));
        let hi5 = add(splat(-1.0), v);
        let hi6 = mul(v, hi5);
        let t31 = min(splat(7.5), add(v, splat(0.5)));
        let t32 = add(mul(t31, splat(3.9995999336242676)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t32), 46);
        let gamma = &tables::GAMMA_F64_256_A9178E.0;
        let row1 = rows(gamma, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi7 = mul(hi6, base);
        let hi8 = add(t30, hi7);
        let t33 = sub(hi4, splat(1.0));
        let hi9 = mul(x, t33);
        let lo4 = add(sub(t30, hi8), hi7);
        let lo5 = add(sub(hi3, hi4), t29);
        let t34 = select(t2, neg(lo5), splat(0.0));
        let r1 = sub(t31, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let t35 = mul(column(four2, 3), r1);
        let p5 = add(t35, column(four2, 2));
        let p6 = add(mul(p5, r1), column(four2, 1));
        let p7 = add(mul(p6, r1), column(four2, 0));
        let p8 = add(mul(p7, r1), column(four1, 3));
        let p9 = add(mul(p8, r1), column(four1, 2));
        let t36 = mul(r1, p9);
        let lo6 = add(sub(splat(-1.0), hi5), v);
        let t37 = i64xn::and(to_bits(v), i64xn::splat(0xfffffffff8000000));
        let t38 = from_bits(t37);
        let t39 = i64xn::add(to_bits(hi5), i64xn::splat(0x4000000));
        let t40 = from_bits(i64xn::and(t39, i64xn::splat(0xfffffffff8000000)));
        let t41 = sub(mul(t38, t40), hi6);
        let t42 = sub(v, t38);
        let t43 = add(t41, mul(t42, t40));
        let t44 = sub(hi5, t40);
        let t45 = add(t43, mul(t38, t44));
        let lo7 = add(t45, mul(t42, t44));
        let t46 = add(mul(v, lo6), lo7);
        let t47 = mul(add(base, t36), t46);
        let t48 = i64xn::and(to_bits(hi6), i64xn::splat(0xfffffffff8000000));
        let t49 = from_bits(t48);
        let t50 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t51 = from_bits(i64xn::and(t50, i64xn::splat(0xfffffffff8000000)));
        let t52 = sub(mul(t49, t51), hi7);
        let t53 = sub(hi6, t49);
        let t54 = add(t52, mul(t53, t51));
        let t55 = sub(base, t51);
        let t56 = add(t54, mul(t49, t55));
        let lo8 = add(t56, mul(t53, t55));
        let t57 = add(mul(hi6, t36), lo8);
        let t58 = add(add(lo4, t34), add(t47, t57));
        let t59 = from_bits(i64xn::and(t3, i64xn::splat(0xfffffffff8000000)));
        let t60 = i64xn::add(to_bits(t33), i64xn::splat(0x4000000));
        let t61 = from_bits(i64xn::and(t60, i64xn::splat(0xfffffffff8000000)));
        let t62 = sub(mul(t59, t61), hi9);
        let t63 = sub(x, t59);
        let t64 = add(t62, mul(t63, t61));
        let t65 = sub(t33, t61);
        let t66 = add(t64, mul(t59, t65));
        let lo9 = add(t66, mul(t63, t65));
        let t67 = add(mul(x, lo5), lo9);
        let t68 = div(splat(1.0), x);
        let t69 = mul(t68, t68);
        let p10 = add(
            mul(splat(0.0007613045946010283), t69),
            splat(-0.0005939036621132416),
        );
        let p11 = add(mul(p10, t69), splat(0.0007936405905278595));
        let p12 = add(mul(p11, t69), splat(-0.0027777777435358704));
        let p13 = add(mul(p12, t69), splat(0.08333333333329593));
        let t70 = add(mul(hi4, splat(-0.5)), splat(0.9189385332046728));
        let t71 = add(mul(t68, p13), t70);
        let t72 = select(t1, t58, add(t67, t71));
        let t73 = add(select(t1, hi8, hi9), t72);
        let t74 = i64xn::lt(
            i64xn::add(t3, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7560000000000000),
        );
        let t75 = if i64xn::any::<N>(t74) {
            let mut slow: (_, _, [V<N>; _]) = (t73, t74, [x]);
            slow_path(F64LgammaRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t73
        };
        [t75]
    }
}

pub const F64_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Lgamma x 1 -> f64; f64_lgamma_simd128_x1(Slice<f64>)),
];

pub use F64_LGAMMA as F64_LGAMMA_FAST;

pub const F16_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Lgamma x 1 -> f16; f16_lgamma_simd128_x1(Slice<f16>)),
];

pub const BF16_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Lgamma x 1 -> bf16; bf16_lgamma_simd128_x1(Slice<bf16>)),
];

pub struct F32LgammaRare0;
impl Body<1, 1> for F32LgammaRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = eq(a, splat(f64::INFINITY));
        let t2 = eq(round_even(a), a);
        let t3 = i64xn::both(le(x, splat(0.0)), t2);
        let t4 = lt(a, splat(2.2250738585072014e-308));
        let t5 = select(t4, mul(a, splat(4503599627370496.0)), a);
        let t6 = to_bits(t5);
        let t7 = to_bits(splat(4503599627370496.0));
        let t8 = i64xn::or(i64xn::shr(t6, 52), t7);
        let t9 = sub(from_bits(t8), splat(4503599627371519.0));
        let t10 = select(t4, sub(t9, splat(52.0)), t9);
        let k = select(eq(a, splat(0.0)), splat(f64::NEG_INFINITY), select(t1, a, t10));
        let t11 = to_bits(splat(1.0));
        let t12 = i64xn::or(i64xn::and(t6, i64xn::splat(0xfffffffffffff)), t11);
        let m = select(le(splat(0.0), a), from_bits(t12), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805599453)), column(four, 1));
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let t13 = mul(mul(r, splat(-0.5)), r);
        let t14 = add(add(whole, r), t13);
        let t15 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.24944486063855237), r), splat(0.3333394978313871));
        let t16 = add(t14, mul(t15, p));
        let t17 = lt(a, splat(43.0));
        let t18 = min(splat(43.0), a);
        let t19 = to_bits(add(splat(1.0), t18));
        let t20 = i64xn::or(i64xn::shr(t19, 52), t7);
        let k1 = sub(from_bits(t20), splat(4503599627371519.0));
        let t21 = i64xn::or(i64xn::and(t19, i64xn::splat(0xfffffffffffff)), t11);
        let m1 = from_bits(t21);
        let index1 = i64xn::shr(to_bits(m1), 45);
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let whole1 = add(mul(k1, splat(0.6931471805599453)), column(four1, 1));
        let inverse1 = column(four1, 0);
        let r1 = add(mul(m1, inverse1), splat(-1.0));
        let t22 = mul(mul(r1, splat(-0.5)), r1);
        let t23 = add(add(whole1, r1), t22);
        let t24 = mul(mul(r1, r1), r1);
        let p1 = add(mul(splat(-0.24944486063855237), r1), splat(0.3333394978313871));
        let t25 = add(t23, mul(t24, p1));
        let t26 = mul(t18, add(splat(-1.0), t25));
        let t27 = sub(t16, splat(1.0));
        let t28 = select(t17, t26, mul(a, t27));
        let t29 = floor(mul(a, splat(0.5)));
        let t30 = sub(a, mul(t29, splat(2.0)));
        let shifted = add(mul(t30, splat(1.0)), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let r2 = sub(t30, n);
        let square = mul(r2, r2);
        let p2 = add(mul(splat(0.07767617672586197), square), splat(-0.598308187449175));
        let p3 = add(mul(p2, square), splat(2.5500823185775077));
        let p4 = add(mul(p3, square), splat(-5.167710574043737));
        let t31 = mul(mul(r2, square), p4);
        let t32 = add(mul(r2, splat(3.141592653589793)), t31);
        let t33 = i64xn::shl(to_bits(shifted), 63);
        let t34 = to_bits(from_bits(t33));
        let t35 = i64xn::xor(
            to_bits(t32),
            i64xn::and(t34, i64xn::splat(0x8000000000000000)),
        );
        let t36 = mul(splat(0.3183098861837907), from_bits(t35));
        let t37 = add(mul(t18, splat(11.859278678894043)), splat(2.0));
        let index2 = i64xn::shr(to_bits(t37), 49);
        let gamma = &tables::GAMMA_F64_64_D1579A.0;
        let row2 = rows(gamma, index2);
        let four2 = four_columns(row2, 4);
        let t38 = mul(column(four2, 0), t18);
        let four3 = four_columns(row2, 0);
        let p5 = add(t38, column(four3, 3));
        let p6 = add(mul(p5, t18), column(four3, 2));
        let p7 = add(mul(p6, t18), column(four3, 1));
        let base = column(four3, 0);
        let t39 = add(mul(t18, p7), base);
        let t40 = mul(t36, select(t17, t39, a));
        let t41 = to_bits(t40);
        let t42 = i64xn::xor(t41, i64xn::and(t41, i64xn::splat(0x8000000000000000)));
        let t43 = to_bits(from_bits(t42));
        let t44 = i64xn::or(i64xn::shr(t43, 52), t7);
        let k2 = sub(from_bits(t44), splat(4503599627371519.0));
        let t45 = i64xn::or(i64xn::and(t43, i64xn::splat(0xfffffffffffff)), t11);
        let m2 = from_bits(t45);
        let index3 = i64xn::shr(to_bits(m2), 45);
        let row3 = rows(log, index3);
        let four4 = four_columns(row3, 0);
        let whole2 = add(mul(k2, splat(0.6931471805599453)), column(four4, 1));
        let inverse2 = column(four4, 0);
        let r3 = add(mul(m2, inverse2), splat(-1.0));
        let t46 = mul(mul(r3, splat(-0.5)), r3);
        let t47 = add(add(whole2, r3), t46);
        let t48 = mul(mul(r3, r3), r3);
        let p8 = add(mul(splat(-0.24944486063855237), r3), splat(0.3333394978313871));
        let t49 = add(t47, mul(t48, p8));
        let t50 = div(splat(1.0), a);
        let t51 = mul(splat(-0.0027607406695418523), mul(t50, t50));
        let p9 = add(t51, splat(0.0833332513737098));
        let t52 = add(mul(t16, splat(-0.5)), splat(0.9189385332046728));
        let t53 = add(mul(t50, p9), t52);
        let t54 = add(add(t28, t49), select(t17, splat(0.0), t53));
        let t55 = neg(t54);
        let t56 = lt(abs(t55), splat(0.5));
        let t57 = i64xn::both(t56, lt(splat(2.0), a));
        let x1 = sub(a, splat(1.96875));
        let t58 = add(mul(x1, splat(16.0)), splat(6755399441055744.0));
        let index4 = to_bits(t58);
        let index5 = i64xn::shr(i64xn::sub(index4, i64xn::splat(0x1)), 4);
        let gamma1 = &tables::GAMMA_F64_8_C12D13.0;
        let row4 = rows(gamma1, index5);
        let four5 = four_columns(row4, 0);
        let t59 = sub(a, column(four5, 3));
        let four6 = four_columns(row4, 4);
        let t60 = neg(column(four6, 0));
        let t61 = neg(column(four6, 1));
        let t62 = add(add(t59, t60), t61);
        let t63 = sub(a, column(four5, 0));
        let t64 = neg(column(four5, 1));
        let t65 = neg(column(four5, 2));
        let t66 = add(add(t63, t64), t65);
        let gamma2 = &tables::GAMMA_F64_128_28F52C.0;
        let row5 = rows(gamma2, index4);
        let four7 = four_columns(row5, 4);
        let t67 = mul(column(four7, 1), x1);
        let p10 = add(t67, column(four7, 0));
        let four8 = four_columns(row5, 0);
        let p11 = add(mul(p10, x1), column(four8, 3));
        let p12 = add(mul(p11, x1), column(four8, 2));
        let p13 = add(mul(p12, x1), column(four8, 1));
        let base1 = column(four8, 0);
        let t68 = add(mul(x1, p13), base1);
        let t69 = mul(mul(t62, t66), t68);
        let hi = add(splat(1.0), t69);
        let lo = add(sub(splat(1.0), hi), t69);
        let t70 = to_bits(hi);
        let t71 = i64xn::or(i64xn::shr(t70, 52), t7);
        let k3 = sub(from_bits(t71), splat(4503599627371519.0));
        let t72 = add(neg(k3), splat(6755399441056767.0));
        let t73 = i64xn::shl(to_bits(t72), 52);
        let t74 = mul(lo, from_bits(t73));
        let t75 = i64xn::or(i64xn::and(t70, i64xn::splat(0xfffffffffffff)), t11);
        let m3 = from_bits(t75);
        let index6 = i64xn::shr(to_bits(m3), 45);
        let row6 = rows(log, index6);
        let four9 = four_columns(row6, 0);
        let inverse3 = column(four9, 0);
        let r4 = add(mul(m3, inverse3), splat(-1.0));
        let t76 = add(mul(t74, inverse3), r4);
        let p14 = add(mul(splat(-0.24911901094448294), t76), splat(0.33333956275769716));
        let p15 = add(mul(p14, t76), splat(-0.5000000159921655));
        let t77 = add(mul(t76, p15), splat(1.0));
        let whole3 = add(mul(k3, splat(0.6931471805599453)), column(four9, 1));
        let t78 = add(mul(t76, t77), whole3);
        let t79 = select(t57, neg(t78), t55);
        let t80 = mul(mul(a, splat(2.3283064365386963e-10)), t27);
        let t81 = select(lt(x, splat(0.0)), t79, mul(t80, splat(4294967296.0)));
        let t82 = select(lt(a, splat(9.094947017729282e-13)), neg(t16), t81);
        [select(i64xn::either(t1, t3), splat(f64::INFINITY), t82)]
    }
}

pub struct F64LgammaRare2;
impl Body<1, 1> for F64LgammaRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = eq(a, splat(f64::INFINITY));
        let t2 = eq(round_even(a), a);
        let t3 = i64xn::both(le(x, splat(0.0)), t2);
        let t4 = lt(a, splat(2.2250738585072014e-308));
        let t5 = select(t4, mul(a, splat(4503599627370496.0)), a);
        let t6 = to_bits(t5);
        let t7 = to_bits(splat(4503599627370496.0));
        let t8 = i64xn::or(i64xn::shr(t6, 52), t7);
        let t9 = sub(from_bits(t8), splat(4503599627371519.0));
        let t10 = select(t4, sub(t9, splat(52.0)), t9);
        let k = select(eq(a, splat(0.0)), splat(f64::NEG_INFINITY), select(t1, a, t10));
        let t11 = to_bits(splat(1.0));
        let t12 = i64xn::or(i64xn::and(t6, i64xn::splat(0xfffffffffffff)), t11);
        let m = select(le(splat(0.0), a), from_bits(t12), splat(f64::NAN));
        let t13 = to_bits(m);
        let index = i64xn::shr(t13, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t14 = from_bits(i64xn::and(t13, i64xn::splat(0xfffffffff8000000)));
        let t15 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t16 = from_bits(i64xn::and(t15, i64xn::splat(0xfffffffff8000000)));
        let t17 = sub(mul(t14, t16), hi);
        let t18 = sub(m, t14);
        let t19 = add(t17, mul(t18, t16));
        let t20 = sub(inverse, t16);
        let t21 = add(t19, mul(t14, t20));
        let lo = add(t21, mul(t18, t20));
        let t22 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t22);
        let hi1 = add(whole, r);
        let t23 = mul(r, splat(-0.5));
        let hi2 = mul(t23, r);
        let hi3 = add(hi1, hi2);
        let t24 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.12407456501405693), r), splat(0.1428625999599473));
        let p1 = add(mul(p, r), splat(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat(0.19999999992035564));
        let p3 = add(mul(p2, r), splat(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat(0.3333333333333337));
        let lo1 = add(sub(hi1, hi3), hi2);
        let t25 = i64xn::and(to_bits(t23), i64xn::splat(0xfffffffff8000000));
        let t26 = from_bits(t25);
        let t27 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t28 = from_bits(i64xn::and(t27, i64xn::splat(0xfffffffff8000000)));
        let t29 = sub(mul(t26, t28), hi2);
        let t30 = sub(t23, t26);
        let t31 = add(t29, mul(t30, t28));
        let t32 = sub(r, t28);
        let t33 = add(t31, mul(t26, t32));
        let lo2 = add(t33, mul(t30, t32));
        let lo3 = add(sub(whole, hi1), r);
        let t34 = add(add(lo1, lo2), lo3);
        let t35 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t36 = add(mul(t24, p4), add(t34, t35));
        let hi4 = add(hi3, t36);
        let t37 = lt(a, splat(186.0));
        let t38 = min(splat(186.0), a);
        let hi5 = add(splat(1.0), t38);
        let t39 = to_bits(hi5);
        let t40 = i64xn::or(i64xn::shr(t39, 52), t7);
        let k1 = sub(from_bits(t40), splat(4503599627371519.0));
        let t41 = i64xn::or(i64xn::and(t39, i64xn::splat(0xfffffffffffff)), t11);
        let m1 = from_bits(t41);
        let t42 = to_bits(m1);
        let index1 = i64xn::shr(t42, 45);
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let whole1 = add(mul(k1, splat(0.6931471805598903)), column(four1, 1));
        let inverse1 = column(four1, 0);
        let hi6 = mul(m1, inverse1);
        let t43 = from_bits(i64xn::and(t42, i64xn::splat(0xfffffffff8000000)));
        let t44 = i64xn::add(to_bits(inverse1), i64xn::splat(0x4000000));
        let t45 = from_bits(i64xn::and(t44, i64xn::splat(0xfffffffff8000000)));
        let t46 = sub(mul(t43, t45), hi6);
        let t47 = sub(m1, t43);
        let t48 = add(t46, mul(t47, t45));
        let t49 = sub(inverse1, t45);
        let t50 = add(t48, mul(t43, t49));
        let lo4 = add(t50, mul(t47, t49));
        let t51 = sub(sub(splat(1.0), hi6), lo4);
        let r1 = neg(t51);
        let hi7 = add(whole1, r1);
        let t52 = mul(r1, splat(-0.5));
        let hi8 = mul(t52, r1);
        let hi9 = add(hi7, hi8);
        let t53 = mul(mul(r1, r1), r1);
        let p5 = add(mul(splat(-0.12407456501405693), r1), splat(0.1428625999599473));
        let p6 = add(mul(p5, r1), splat(-0.1666667126458489));
        let p7 = add(mul(p6, r1), splat(0.19999999992035564));
        let p8 = add(mul(p7, r1), splat(-0.2499999999994681));
        let p9 = add(mul(p8, r1), splat(0.3333333333333337));
        let lo5 = add(sub(hi7, hi9), hi8);
        let t54 = i64xn::and(to_bits(t52), i64xn::splat(0xfffffffff8000000));
        let t55 = from_bits(t54);
        let t56 = i64xn::add(to_bits(r1), i64xn::splat(0x4000000));
        let t57 = from_bits(i64xn::and(t56, i64xn::splat(0xfffffffff8000000)));
        let t58 = sub(mul(t55, t57), hi8);
        let t59 = sub(t52, t55);
        let t60 = add(t58, mul(t59, t57));
        let t61 = sub(r1, t57);
        let t62 = add(t60, mul(t55, t61));
        let lo6 = add(t62, mul(t59, t61));
        let lo7 = add(sub(whole1, hi7), r1);
        let t63 = add(add(lo5, lo6), lo7);
        let t64 = add(mul(k1, splat(5.497923018708371e-14)), column(four1, 2));
        let t65 = add(mul(t53, p9), add(t63, t64));
        let hi10 = add(hi9, t65);
        let hi11 = add(splat(-1.0), hi10);
        let hi12 = mul(t38, hi11);
        let t66 = sub(hi4, splat(1.0));
        let hi13 = mul(a, t66);
        let t67 = select(t37, hi12, hi13);
        let t68 = floor(mul(a, splat(0.5)));
        let t69 = sub(a, mul(t68, splat(2.0)));
        let shifted = add(mul(t69, splat(1.0)), splat(105553116266496.0));
        let index2 = to_bits(shifted);
        let sin = &tables::SIN_F64_64_62FB52.0;
        let row2 = rows(sin, index2);
        let four2 = four_columns(row2, 0);
        let t70 = column(four2, 0);
        let t71 = column(four2, 2);
        let n = sub(shifted, splat(105553116266496.0));
        let r2 = sub(t69, n);
        let hi14 = mul(t71, r2);
        let hi15 = add(t70, hi14);
        let t72 = from_bits(i64xn::shl(index2, 57));
        let t73 = i64xn::and(to_bits(t72), i64xn::splat(0x8000000000000000));
        let t74 = i64xn::xor(to_bits(hi15), t73);
        let t75 = from_bits(t74);
        let hi16 = mul(splat(0.3183098861837907), t75);
        let t76 = add(mul(t38, splat(2.741661310195923)), splat(2.0));
        let index3 = i64xn::shr(to_bits(t76), 47);
        let gamma = &tables::GAMMA_F64_256_3B86DB.0;
        let row3 = rows(gamma, index3);
        let four3 = four_columns(row3, 0);
        let base = column(four3, 1);
        let t77 = select(t37, base, a);
        let hi17 = mul(hi16, t77);
        let r3 = sub(t38, column(four3, 0));
        let four4 = four_columns(row3, 8);
        let t78 = mul(column(four4, 0), r3);
        let four5 = four_columns(row3, 4);
        let p10 = add(t78, column(four5, 3));
        let p11 = add(mul(p10, r3), column(four5, 2));
        let p12 = add(mul(p11, r3), column(four5, 1));
        let p13 = add(mul(p12, r3), column(four5, 0));
        let p14 = add(mul(p13, r3), column(four3, 3));
        let p15 = add(mul(p14, r3), column(four3, 2));
        let t79 = select(t37, mul(r3, p15), splat(0.0));
        let lo8 = add(sub(t70, hi15), hi14);
        let t80 = i64xn::and(to_bits(t71), i64xn::splat(0xfffffffff8000000));
        let t81 = from_bits(t80);
        let t82 = i64xn::add(to_bits(r2), i64xn::splat(0x4000000));
        let t83 = from_bits(i64xn::and(t82, i64xn::splat(0xfffffffff8000000)));
        let t84 = sub(mul(t81, t83), hi14);
        let t85 = sub(t71, t81);
        let t86 = add(t84, mul(t85, t83));
        let t87 = sub(r2, t83);
        let t88 = add(t86, mul(t81, t87));
        let lo9 = add(t88, mul(t85, t87));
        let square = mul(r2, r2);
        let p16 = add(
            mul(splat(-0.19074871275518615), square),
            splat(0.8117424251716236),
        );
        let p17 = add(mul(p16, square), splat(-1.6449340668482253));
        let t89 = mul(mul(r2, square), p17);
        let t90 = mul(r2, column(four2, 3));
        let p18 = add(mul(splat(-1.335234931547705), square), splat(4.058712125423065));
        let p19 = add(mul(p18, square), splat(-4.934802200544669));
        let t91 = mul(t70, mul(square, p19));
        let t92 = add(t91, column(four2, 1));
        let t93 = add(mul(t71, t89), add(t90, t92));
        let t94 = add(add(lo8, lo9), t93);
        let t95 = i64xn::xor(to_bits(t94), t73);
        let t96 = from_bits(t95);
        let t97 = mul(add(t75, t96), splat(-1.9678676675182486e-17));
        let t98 = i64xn::and(
            to_bits(splat(0.3183098861837907)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t99 = from_bits(t98);
        let t100 = i64xn::add(to_bits(t75), i64xn::splat(0x4000000));
        let t101 = from_bits(i64xn::and(t100, i64xn::splat(0xfffffffff8000000)));
        let t102 = sub(mul(t99, t101), hi16);
        let t103 = sub(splat(0.3183098861837907), t99);
        let t104 = add(t102, mul(t103, t101));
        let t105 = sub(t75, t101);
        let t106 = add(t104, mul(t99, t105));
        let lo10 = add(t106, mul(t103, t105));
        let t107 = add(mul(splat(0.3183098861837907), t96), lo10);
        let t108 = mul(add(t77, t79), add(t97, t107));
        let t109 = i64xn::and(to_bits(hi16), i64xn::splat(0xfffffffff8000000));
        let t110 = from_bits(t109);
        let t111 = i64xn::add(to_bits(t77), i64xn::splat(0x4000000));
        let t112 = from_bits(i64xn::and(t111, i64xn::splat(0xfffffffff8000000)));
        let t113 = sub(mul(t110, t112), hi17);
        let t114 = sub(hi16, t110);
        let t115 = add(t113, mul(t114, t112));
        let t116 = sub(t77, t112);
        let t117 = add(t115, mul(t110, t116));
        let lo11 = add(t117, mul(t114, t116));
        let t118 = add(mul(hi16, t79), lo11);
        let t119 = add(t108, t118);
        let hi18 = add(hi17, t119);
        let t120 = to_bits(hi18);
        let t121 = i64xn::and(t120, i64xn::splat(0x8000000000000000));
        let t122 = from_bits(i64xn::xor(t120, t121));
        let t123 = to_bits(t122);
        let t124 = i64xn::or(i64xn::shr(t123, 52), t7);
        let k2 = sub(from_bits(t124), splat(4503599627371519.0));
        let t125 = i64xn::or(i64xn::and(t123, i64xn::splat(0xfffffffffffff)), t11);
        let m2 = from_bits(t125);
        let t126 = to_bits(m2);
        let index4 = i64xn::shr(t126, 45);
        let row4 = rows(log, index4);
        let four6 = four_columns(row4, 0);
        let whole2 = add(mul(k2, splat(0.6931471805598903)), column(four6, 1));
        let inverse2 = column(four6, 0);
        let hi19 = mul(m2, inverse2);
        let t127 = from_bits(i64xn::and(t126, i64xn::splat(0xfffffffff8000000)));
        let t128 = i64xn::add(to_bits(inverse2), i64xn::splat(0x4000000));
        let t129 = from_bits(i64xn::and(t128, i64xn::splat(0xfffffffff8000000)));
        let t130 = sub(mul(t127, t129), hi19);
        let t131 = sub(m2, t127);
        let t132 = add(t130, mul(t131, t129));
        let t133 = sub(inverse2, t129);
        let t134 = add(t132, mul(t127, t133));
        let lo12 = add(t134, mul(t131, t133));
        let t135 = sub(sub(splat(1.0), hi19), lo12);
        let r4 = neg(t135);
        let hi20 = add(whole2, r4);
        let t136 = mul(r4, splat(-0.5));
        let hi21 = mul(t136, r4);
        let hi22 = add(hi20, hi21);
        let t137 = mul(mul(r4, r4), r4);
        let p20 = add(mul(splat(-0.12407456501405693), r4), splat(0.1428625999599473));
        let p21 = add(mul(p20, r4), splat(-0.1666667126458489));
        let p22 = add(mul(p21, r4), splat(0.19999999992035564));
        let p23 = add(mul(p22, r4), splat(-0.2499999999994681));
        let p24 = add(mul(p23, r4), splat(0.3333333333333337));
        let lo13 = add(sub(hi20, hi22), hi21);
        let t138 = i64xn::and(to_bits(t136), i64xn::splat(0xfffffffff8000000));
        let t139 = from_bits(t138);
        let t140 = i64xn::add(to_bits(r4), i64xn::splat(0x4000000));
        let t141 = from_bits(i64xn::and(t140, i64xn::splat(0xfffffffff8000000)));
        let t142 = sub(mul(t139, t141), hi21);
        let t143 = sub(t136, t139);
        let t144 = add(t142, mul(t143, t141));
        let t145 = sub(r4, t141);
        let t146 = add(t144, mul(t139, t145));
        let lo14 = add(t146, mul(t143, t145));
        let lo15 = add(sub(whole2, hi20), r4);
        let t147 = add(add(lo13, lo14), lo15);
        let t148 = add(mul(k2, splat(5.497923018708371e-14)), column(four6, 2));
        let t149 = add(mul(t137, p24), add(t147, t148));
        let hi23 = add(hi22, t149);
        let hi24 = add(t67, hi23);
        let t150 = sub(hi24, t67);
        let t151 = sub(t67, sub(hi24, t150));
        let lo16 = add(t151, sub(hi23, t150));
        let lo17 = add(sub(splat(-1.0), hi11), hi10);
        let lo18 = add(sub(splat(1.0), hi5), t38);
        let t152 = mul(div(splat(1.0), hi5), lo18);
        let lo19 = add(sub(hi9, hi10), t65);
        let t153 = add(lo17, add(t152, lo19));
        let t154 = i64xn::and(to_bits(t38), i64xn::splat(0xfffffffff8000000));
        let t155 = from_bits(t154);
        let t156 = i64xn::add(to_bits(hi11), i64xn::splat(0x4000000));
        let t157 = from_bits(i64xn::and(t156, i64xn::splat(0xfffffffff8000000)));
        let t158 = sub(mul(t155, t157), hi12);
        let t159 = sub(t38, t155);
        let t160 = add(t158, mul(t159, t157));
        let t161 = sub(hi11, t157);
        let t162 = add(t160, mul(t155, t161));
        let lo20 = add(t162, mul(t159, t161));
        let t163 = add(mul(t38, t153), lo20);
        let lo21 = add(sub(hi3, hi4), t36);
        let t164 = i64xn::and(to_bits(a), i64xn::splat(0xfffffffff8000000));
        let t165 = from_bits(t164);
        let t166 = i64xn::add(to_bits(t66), i64xn::splat(0x4000000));
        let t167 = from_bits(i64xn::and(t166, i64xn::splat(0xfffffffff8000000)));
        let t168 = sub(mul(t165, t167), hi13);
        let t169 = sub(a, t165);
        let t170 = add(t168, mul(t169, t167));
        let t171 = sub(t66, t167);
        let t172 = add(t170, mul(t165, t171));
        let lo22 = add(t172, mul(t169, t171));
        let t173 = add(mul(a, lo21), lo22);
        let t174 = div(splat(1.0), a);
        let t175 = mul(t174, t174);
        let p25 = add(
            mul(splat(0.0007613045946010283), t175),
            splat(-0.0005939036621132416),
        );
        let p26 = add(mul(p25, t175), splat(0.0007936405905278595));
        let p27 = add(mul(p26, t175), splat(-0.0027777777435358704));
        let p28 = add(mul(p27, t175), splat(0.08333333333329593));
        let t176 = add(mul(hi4, splat(-0.5)), splat(0.9189385332046728));
        let t177 = add(mul(t174, p28), t176);
        let t178 = select(t37, t163, add(t173, t177));
        let lo23 = add(sub(hi22, hi23), t149);
        let lo24 = add(sub(hi17, hi18), t119);
        let t179 = i64xn::xor(to_bits(lo24), t121);
        let t180 = div(from_bits(t179), t122);
        let t181 = add(add(lo16, t178), add(lo23, t180));
        let t182 = neg(add(hi24, t181));
        let t183 = lt(abs(t182), splat(0.5));
        let t184 = i64xn::both(t183, lt(splat(2.0), a));
        let x1 = sub(a, splat(1.96875));
        let t185 = add(mul(x1, splat(16.0)), splat(6755399441055744.0));
        let index5 = to_bits(t185);
        let index6 = i64xn::shr(i64xn::sub(index5, i64xn::splat(0x1)), 4);
        let gamma1 = &tables::GAMMA_F64_16_BE7F9B.0;
        let row5 = rows(gamma1, index6);
        let four7 = four_columns(row5, 0);
        let t186 = sub(a, column(four7, 3));
        let four8 = four_columns(row5, 4);
        let t187 = neg(column(four8, 0));
        let hi25 = add(t186, t187);
        let lo25 = add(sub(t186, hi25), t187);
        let t188 = neg(column(four8, 1));
        let t189 = add(lo25, t188);
        let hi26 = add(hi25, t189);
        let t190 = sub(a, column(four7, 0));
        let t191 = neg(column(four7, 1));
        let hi27 = add(t190, t191);
        let lo26 = add(sub(t190, hi27), t191);
        let t192 = neg(column(four7, 2));
        let t193 = add(lo26, t192);
        let hi28 = add(hi27, t193);
        let hi29 = mul(hi26, hi28);
        let gamma2 = &tables::GAMMA_F64_256_3F6EE4.0;
        let row6 = rows(gamma2, index5);
        let four9 = four_columns(row6, 0);
        let base1 = column(four9, 1);
        let hi30 = mul(hi29, base1);
        let r5 = sub(x1, column(four9, 0));
        let four10 = four_columns(row6, 8);
        let t194 = mul(column(four10, 3), r5);
        let p29 = add(t194, column(four10, 2));
        let p30 = add(mul(p29, r5), column(four10, 1));
        let p31 = add(mul(p30, r5), column(four10, 0));
        let four11 = four_columns(row6, 4);
        let p32 = add(mul(p31, r5), column(four11, 3));
        let p33 = add(mul(p32, r5), column(four11, 2));
        let p34 = add(mul(p33, r5), column(four11, 1));
        let p35 = add(mul(p34, r5), column(four11, 0));
        let p36 = add(mul(p35, r5), column(four9, 3));
        let p37 = add(mul(p36, r5), column(four9, 2));
        let t195 = mul(r5, p37);
        let lo27 = add(sub(hi27, hi28), t193);
        let lo28 = add(sub(hi25, hi26), t189);
        let t196 = mul(add(hi28, lo27), lo28);
        let t197 = i64xn::and(to_bits(hi26), i64xn::splat(0xfffffffff8000000));
        let t198 = from_bits(t197);
        let t199 = i64xn::add(to_bits(hi28), i64xn::splat(0x4000000));
        let t200 = from_bits(i64xn::and(t199, i64xn::splat(0xfffffffff8000000)));
        let t201 = sub(mul(t198, t200), hi29);
        let t202 = sub(hi26, t198);
        let t203 = add(t201, mul(t202, t200));
        let t204 = sub(hi28, t200);
        let t205 = add(t203, mul(t198, t204));
        let lo29 = add(t205, mul(t202, t204));
        let t206 = add(mul(hi26, lo27), lo29);
        let t207 = mul(add(base1, t195), add(t196, t206));
        let t208 = i64xn::and(to_bits(hi29), i64xn::splat(0xfffffffff8000000));
        let t209 = from_bits(t208);
        let t210 = i64xn::add(to_bits(base1), i64xn::splat(0x4000000));
        let t211 = from_bits(i64xn::and(t210, i64xn::splat(0xfffffffff8000000)));
        let t212 = sub(mul(t209, t211), hi30);
        let t213 = sub(hi29, t209);
        let t214 = add(t212, mul(t213, t211));
        let t215 = sub(base1, t211);
        let t216 = add(t214, mul(t209, t215));
        let lo30 = add(t216, mul(t213, t215));
        let t217 = add(mul(hi29, t195), lo30);
        let t218 = add(t207, t217);
        let hi31 = add(hi30, t218);
        let hi32 = add(splat(1.0), hi31);
        let t219 = to_bits(hi32);
        let t220 = i64xn::or(i64xn::shr(t219, 52), t7);
        let k3 = sub(from_bits(t220), splat(4503599627371519.0));
        let t221 = i64xn::or(i64xn::and(t219, i64xn::splat(0xfffffffffffff)), t11);
        let m3 = from_bits(t221);
        let t222 = to_bits(m3);
        let index7 = i64xn::shr(t222, 45);
        let row7 = rows(log, index7);
        let four12 = four_columns(row7, 0);
        let whole3 = add(mul(k3, splat(0.6931471805598903)), column(four12, 1));
        let inverse3 = column(four12, 0);
        let hi33 = mul(m3, inverse3);
        let t223 = from_bits(i64xn::and(t222, i64xn::splat(0xfffffffff8000000)));
        let t224 = i64xn::add(to_bits(inverse3), i64xn::splat(0x4000000));
        let t225 = from_bits(i64xn::and(t224, i64xn::splat(0xfffffffff8000000)));
        let t226 = sub(mul(t223, t225), hi33);
        let t227 = sub(m3, t223);
        let t228 = add(t226, mul(t227, t225));
        let t229 = sub(inverse3, t225);
        let t230 = add(t228, mul(t223, t229));
        let lo31 = add(t230, mul(t227, t229));
        let t231 = sub(sub(splat(1.0), hi33), lo31);
        let r6 = neg(t231);
        let lo32 = add(sub(splat(1.0), hi32), hi31);
        let lo33 = add(sub(hi30, hi31), t218);
        let t232 = add(neg(k3), splat(6755399441056767.0));
        let t233 = i64xn::shl(to_bits(t232), 52);
        let t234 = mul(add(lo32, lo33), from_bits(t233));
        let t235 = mul(t234, inverse3);
        let t236 = add(t235, r6);
        let p38 = add(
            mul(splat(0.14190013453524247), t236),
            splat(-0.16667276780066617),
        );
        let p39 = add(mul(p38, t236), splat(0.2000000441749826));
        let p40 = add(mul(p39, t236), splat(-0.2499999999134512));
        let p41 = add(mul(p40, t236), splat(0.33333333333288684));
        let p42 = add(mul(p41, t236), splat(-0.5000000000000003));
        let t237 = mul(mul(t236, t236), p42);
        let t238 = add(mul(k3, splat(5.497923018708371e-14)), column(four12, 2));
        let t239 = add(t235, add(t237, t238));
        let t240 = add(whole3, add(r6, t239));
        let t241 = select(t184, neg(t240), t182);
        let t242 = mul(a, splat(2.3283064365386963e-10));
        let hi34 = mul(t242, t66);
        let t243 = i64xn::and(to_bits(t242), i64xn::splat(0xfffffffff8000000));
        let t244 = from_bits(t243);
        let t245 = sub(mul(t244, t167), hi34);
        let t246 = sub(t242, t244);
        let t247 = add(t245, mul(t246, t167));
        let t248 = add(t247, mul(t244, t171));
        let lo34 = add(t248, mul(t246, t171));
        let t249 = add(lo34, mul(t242, lo21));
        let t250 = mul(add(hi34, t249), splat(4294967296.0));
        let t251 = select(lt(x, splat(0.0)), t241, t250);
        let t252 = select(lt(a, splat(8.470329472543003e-22)), neg(hi4), t251);
        [select(i64xn::either(t1, t3), splat(f64::INFINITY), t252)]
    }
}
