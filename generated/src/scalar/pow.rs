// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/pow.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_pow_rare0<const N: usize>(x: f64xn::V<N>, y: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(x, splat::<N>(0.0)), lt(splat::<N>(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = both(t1, not(t2));
        let t4 = mul(y, splat::<N>(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = both(t2, not(t5));
        let t7 = abs(x);
        let t8 = either(eq(t7, splat::<N>(1.0)), eq(y, splat::<N>(0.0)));
        let t9 = lt(t7, splat::<N>(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat::<N>(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = or(shr(t11, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat::<N>(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat::<N>(52.0)), t13);
        let t15 = select(eq(t7, splat::<N>(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat::<N>(f64::INFINITY));
        let t17 = or(
            and(t11, splat_int::<N>(0xfffffffffffff)),
            to_bits(splat::<N>(1.0)),
        );
        let m = select(le(splat::<N>(0.0), t7), from_bits(t17), splat::<N>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_291FE3.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805599453)), column(four, 1));
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let t18 = mul(mul(r, splat::<N>(-0.5)), r);
        let t19 = add(add(whole, r), t18);
        let t20 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<N>(-0.24944486063855237), r),
            splat::<N>(0.3333394978313871),
        );
        let t21 = add(t19, mul(t20, p));
        let t22 = select(t16, mul(k, y), mul(y, t21));
        let t23 = min(splat::<N>(105.0), max(splat::<N>(-105.0), t22));
        let shifted = add(
            mul(t23, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t24 = lt(n, splat::<N>(0.0));
        let index1 = to_bits(shifted);
        let row1 = rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = four_columns(row1, 0);
        let t25 = to_bits(column(four1, 0));
        let t26 = add_int(t25, shl(index1, 45));
        let head = from_bits(add_int(t26, splat_int::<N>(0x400000000000000)));
        let head1 = from_bits(add_int(t26, splat_int::<N>(0xfc00000000000000)));
        let t27 = select(t24, head, head1);
        let r1 = add(mul(n, splat::<N>(-0.6931471805599453)), t23);
        let p1 = add(
            mul(splat::<N>(0.49999999992172167), r1),
            splat::<N>(1.000000934481945),
        );
        let rest = mul(r1, p1);
        let t28 = add(mul(t27, rest), t27);
        let t29 = mul(
            t28,
            select(
                t24,
                splat::<N>(5.421010862427522e-20),
                splat::<N>(1.8446744073709552e19),
            ),
        );
        let t30 = select(t8, splat::<N>(1.0), t29);
        let t31 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t32 = xor(to_bits(t30), t31);
        let t33 = select(t6, from_bits(t32), t30);
        select(t3, splat::<N>(f64::NAN), t33)
    }
}

#[cold]
#[inline(never)]
unsafe fn f32_pow_rare0_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_pow_rare0([x[u]], [y[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_pow<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(b);
        let t2 = f64xn::widen_low(a);
        let t3 = f64xn::to_bits(t2);
        let t4 = f64xn::or(
            f64xn::shr(t3, 52),
            f64xn::to_bits(f64xn::splat::<N>(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t4), f64xn::splat::<N>(4503599627371519.0));
        let t5 = f64xn::or(
            f64xn::and(t3, f64xn::splat_int::<N>(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat::<N>(1.0)),
        );
        let m = f64xn::from_bits(t5);
        let index = f64xn::shr(f64xn::to_bits(m), 45);
        let row = f64xn::rows(&tables::LOG_F64_128_291FE3.0, index);
        let four = f64xn::four_columns(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat::<N>(-1.0));
        let t6 = f64xn::mul(f64xn::mul(r, f64xn::splat::<N>(-0.5)), r);
        let t7 = f64xn::add(f64xn::add(whole, r), t6);
        let t8 = f64xn::mul(f64xn::mul(r, r), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24944486063855237), r),
            f64xn::splat::<N>(0.3333394978313871),
        );
        let t9 = f64xn::add(t7, f64xn::mul(t8, p));
        let t10 = f64xn::mul(t1, t9);
        let shifted = f64xn::add(
            f64xn::mul(t10, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted);
        let row1 = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t11 = f64xn::to_bits(f64xn::column(four1, 0));
        let t12 = f64xn::add_int(t11, f64xn::shl(index1, 45));
        let head = f64xn::from_bits(f64xn::add_int(t12, f64xn::splat_int::<N>(0x0)));
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t10);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r1, p1);
        let t13 = f64xn::add(f64xn::mul(head, rest), head);
        let t14 = f64xn::lt_int(
            f64xn::add_int(t3, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let t15 = f64xn::lt(f64xn::abs(t10), f64xn::splat::<N>(690.0));
        let t16 = f64xn::either(t14, f64xn::not(t15));
        let low = if f64xn::any(t16) {
            let mut slow = (t13, t16, t2, t1);
            f32_pow_rare0_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t13
        };
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f32_pow_fast_rare2<const N: usize>(
    x: f64xn::V<N>,
    y: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(x, splat::<N>(0.0)), lt(splat::<N>(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = both(t1, not(t2));
        let t4 = mul(y, splat::<N>(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = both(t2, not(t5));
        let t7 = abs(x);
        let t8 = either(eq(t7, splat::<N>(1.0)), eq(y, splat::<N>(0.0)));
        let t9 = lt(t7, splat::<N>(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat::<N>(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = or(shr(t11, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat::<N>(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat::<N>(52.0)), t13);
        let t15 = select(eq(t7, splat::<N>(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat::<N>(f64::INFINITY));
        let t17 = to_bits(splat::<N>(1.0));
        let t18 = or(and(t11, splat_int::<N>(0xfffffffffffff)), t17);
        let m = select(le(splat::<N>(0.0), t7), from_bits(t18), splat::<N>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_291FE3.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805599453)), column(four, 1));
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let t19 = mul(mul(r, splat::<N>(-0.5)), r);
        let t20 = add(add(whole, r), t19);
        let t21 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<N>(-0.24944486063855237), r),
            splat::<N>(0.3333394978313871),
        );
        let t22 = add(t20, mul(t21, p));
        let t23 = select(t16, mul(k, y), mul(y, t22));
        let t24 = min(splat::<N>(105.0), max(splat::<N>(-105.0), t23));
        let shifted = add(
            mul(t24, splat::<N>(1.4426950408889634)),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t25 = lt(n, splat::<N>(0.0));
        let t26 = shl(to_bits(shifted), 52);
        let t27 = add_int(t17, t26);
        let head = from_bits(add_int(t27, splat_int::<N>(0x400000000000000)));
        let head1 = from_bits(add_int(t27, splat_int::<N>(0xfc00000000000000)));
        let t28 = select(t25, head, head1);
        let r1 = add(mul(n, splat::<N>(-0.6931471805599453)), t24);
        let p1 = add(
            mul(splat::<N>(0.001384263514048058), r1),
            splat::<N>(0.008374953742762004),
        );
        let p2 = add(mul(p1, r1), splat::<N>(0.04166805878082026));
        let p3 = add(mul(p2, r1), splat::<N>(0.1666642205902675));
        let p4 = add(mul(p3, r1), splat::<N>(0.4999999383605534));
        let p5 = add(mul(p4, r1), splat::<N>(1.0000000340140924));
        let rest = mul(r1, p5);
        let t29 = add(mul(t28, rest), t28);
        let t30 = mul(
            t29,
            select(
                t25,
                splat::<N>(5.421010862427522e-20),
                splat::<N>(1.8446744073709552e19),
            ),
        );
        let t31 = select(t8, splat::<N>(1.0), t30);
        let t32 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t33 = xor(to_bits(t31), t32);
        let t34 = select(t6, from_bits(t33), t31);
        select(t3, splat::<N>(f64::NAN), t34)
    }
}

#[cold]
#[inline(never)]
unsafe fn f32_pow_fast_rare2_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_pow_fast_rare2([x[u]], [y[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_pow_fast<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::to_bits(f64xn::splat::<N>(1.0));
        let t2 = f64xn::widen_low(b);
        let t3 = f64xn::widen_low(a);
        let t4 = f64xn::to_bits(t3);
        let t5 = f64xn::or(
            f64xn::shr(t4, 52),
            f64xn::to_bits(f64xn::splat::<N>(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t5), f64xn::splat::<N>(4503599627371519.0));
        let t6 = f64xn::or(f64xn::and(t4, f64xn::splat_int::<N>(0xfffffffffffff)), t1);
        let m = f64xn::from_bits(t6);
        let index = f64xn::shr(f64xn::to_bits(m), 45);
        let row = f64xn::rows(&tables::LOG_F64_128_291FE3.0, index);
        let four = f64xn::four_columns(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat::<N>(-1.0));
        let t7 = f64xn::mul(f64xn::mul(r, f64xn::splat::<N>(-0.5)), r);
        let t8 = f64xn::add(f64xn::add(whole, r), t7);
        let t9 = f64xn::mul(f64xn::mul(r, r), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24944486063855237), r),
            f64xn::splat::<N>(0.3333394978313871),
        );
        let t10 = f64xn::add(t8, f64xn::mul(t9, p));
        let t11 = f64xn::mul(t2, t10);
        let shifted = f64xn::add(
            f64xn::mul(t11, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let t12 = f64xn::shl(f64xn::to_bits(shifted), 52);
        let t13 = f64xn::add_int(f64xn::add_int(t1, t12), f64xn::splat_int::<N>(0x0));
        let head = f64xn::from_bits(t13);
        let n = f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0));
        let r1 = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t11);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.001384263514048058), r1),
            f64xn::splat::<N>(0.008374953742762004),
        );
        let p2 = f64xn::add(f64xn::mul(p1, r1), f64xn::splat::<N>(0.04166805878082026));
        let p3 = f64xn::add(f64xn::mul(p2, r1), f64xn::splat::<N>(0.1666642205902675));
        let p4 = f64xn::add(f64xn::mul(p3, r1), f64xn::splat::<N>(0.4999999383605534));
        let p5 = f64xn::add(f64xn::mul(p4, r1), f64xn::splat::<N>(1.0000000340140924));
        let rest = f64xn::mul(r1, p5);
        let t14 = f64xn::add(f64xn::mul(head, rest), head);
        let t15 = f64xn::lt_int(
            f64xn::add_int(t4, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let t16 = f64xn::lt(f64xn::abs(t11), f64xn::splat::<N>(690.0));
        let t17 = f64xn::either(t15, f64xn::not(t16));
        let low = if f64xn::any(t17) {
            let mut slow = (t14, t17, t3, t2);
            f32_pow_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t14
        };
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f64_pow_rare4<const N: usize>(x: f64xn::V<N>, y: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(x, splat::<N>(0.0)), lt(splat::<N>(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = both(t1, not(t2));
        let t4 = mul(y, splat::<N>(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = both(t2, not(t5));
        let t7 = abs(x);
        let t8 = either(eq(t7, splat::<N>(1.0)), eq(y, splat::<N>(0.0)));
        let t9 = lt(t7, splat::<N>(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat::<N>(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = or(shr(t11, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat::<N>(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat::<N>(52.0)), t13);
        let t15 = select(eq(t7, splat::<N>(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat::<N>(f64::INFINITY));
        let t17 = or(
            and(t11, splat_int::<N>(0xfffffffffffff)),
            to_bits(splat::<N>(1.0)),
        );
        let m = select(le(splat::<N>(0.0), t7), from_bits(t17), splat::<N>(f64::NAN));
        let t18 = to_bits(m);
        let index = shr(t18, 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let t19 = mul(m, inverse);
        let t20 = from_bits(and(t18, splat_int::<N>(0xfffffffff8000000)));
        let t21 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t22 = from_bits(and(t21, splat_int::<N>(0xfffffffff8000000)));
        let t23 = sub(mul(t20, t22), t19);
        let t24 = sub(m, t20);
        let t25 = add(t23, mul(t24, t22));
        let t26 = sub(inverse, t22);
        let t27 = add(t25, mul(t20, t26));
        let t28 = add(t27, mul(t24, t26));
        let t29 = sub(sub(splat::<N>(1.0), t19), t28);
        let r = neg(t29);
        let t30 = add(whole, r);
        let t31 = mul(r, splat::<N>(-0.5));
        let t32 = mul(t31, r);
        let t33 = add(t30, t32);
        let t34 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<N>(-0.12407456501405693), r),
            splat::<N>(0.1428625999599473),
        );
        let p1 = add(mul(p, r), splat::<N>(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat::<N>(0.19999999992035564));
        let p3 = add(mul(p2, r), splat::<N>(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat::<N>(0.3333333333333337));
        let t35 = add(sub(t30, t33), t32);
        let t36 = and(to_bits(t31), splat_int::<N>(0xfffffffff8000000));
        let t37 = from_bits(t36);
        let t38 = add_int(to_bits(r), splat_int::<N>(0x4000000));
        let t39 = from_bits(and(t38, splat_int::<N>(0xfffffffff8000000)));
        let t40 = sub(mul(t37, t39), t32);
        let t41 = sub(t31, t37);
        let t42 = add(t40, mul(t41, t39));
        let t43 = sub(r, t39);
        let t44 = add(t42, mul(t37, t43));
        let t45 = add(t44, mul(t41, t43));
        let t46 = add(sub(whole, t30), r);
        let t47 = add(add(t35, t45), t46);
        let t48 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(four, 2));
        let t49 = add(mul(t34, p4), add(t47, t48));
        let t50 = add(t33, t49);
        let t51 = mul(y, t50);
        let t52 = select(t16, mul(k, y), t51);
        let t53 = min(splat::<N>(746.0), max(splat::<N>(-746.0), t52));
        let shifted = add(
            mul(t53, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t54 = lt(n, splat::<N>(0.0));
        let index1 = to_bits(shifted);
        let row1 = rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = four_columns(row1, 0);
        let t55 = to_bits(column(four1, 0));
        let t56 = add_int(t55, shl(index1, 45));
        let head = from_bits(add_int(t56, splat_int::<N>(0x800000000000000)));
        let head1 = from_bits(add_int(t56, splat_int::<N>(0xf800000000000000)));
        let t57 = select(t54, head, head1);
        let t58 = add(mul(n, splat::<N>(-0.6931471805728506)), t53);
        let t59 = lt(abs(t52), splat::<N>(1000.0));
        let t60 = add(sub(t33, t50), t49);
        let t61 = and(to_bits(y), splat_int::<N>(0xfffffffff8000000));
        let t62 = from_bits(t61);
        let t63 = add_int(to_bits(t50), splat_int::<N>(0x4000000));
        let t64 = from_bits(and(t63, splat_int::<N>(0xfffffffff8000000)));
        let t65 = sub(mul(t62, t64), t51);
        let t66 = sub(y, t62);
        let t67 = add(t65, mul(t66, t64));
        let t68 = sub(t50, t64);
        let t69 = add(t67, mul(t62, t68));
        let t70 = add(t69, mul(t66, t68));
        let t71 = add(mul(y, t60), t70);
        let t72 = add(
            mul(n, splat::<N>(1.2905320270077144e-11)),
            select(t59, t71, splat::<N>(0.0)),
        );
        let r1 = add(t58, t72);
        let p5 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p6 = add(mul(p5, r1), splat::<N>(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat::<N>(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p8), column(four1, 1));
        let t73 = add(mul(t57, rest), t57);
        let t74 = mul(
            t73,
            select(
                t54,
                splat::<N>(2.938735877055719e-39),
                splat::<N>(3.402823669209385e38),
            ),
        );
        let t75 = select(t8, splat::<N>(1.0), t74);
        let t76 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t77 = xor(to_bits(t75), t76);
        let t78 = select(t6, from_bits(t77), t75);
        select(t3, splat::<N>(f64::NAN), t78)
    }
}

#[cold]
#[inline(never)]
unsafe fn f64_pow_rare4_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_pow_rare4([x[u]], [y[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_pow<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(a);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = shr(t4, 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let t5 = mul(m, inverse);
        let t6 = from_bits(and(t4, splat_int::<N>(0xfffffffff8000000)));
        let t7 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t8 = from_bits(and(t7, splat_int::<N>(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), t5);
        let t10 = sub(m, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(inverse, t8);
        let t13 = add(t11, mul(t6, t12));
        let t14 = add(t13, mul(t10, t12));
        let t15 = sub(sub(splat::<N>(1.0), t5), t14);
        let r = neg(t15);
        let t16 = add(whole, r);
        let t17 = mul(r, splat::<N>(-0.5));
        let t18 = mul(t17, r);
        let t19 = add(t16, t18);
        let t20 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<N>(-0.12407456501405693), r),
            splat::<N>(0.1428625999599473),
        );
        let p1 = add(mul(p, r), splat::<N>(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat::<N>(0.19999999992035564));
        let p3 = add(mul(p2, r), splat::<N>(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat::<N>(0.3333333333333337));
        let t21 = add(sub(t16, t19), t18);
        let t22 = and(to_bits(t17), splat_int::<N>(0xfffffffff8000000));
        let t23 = from_bits(t22);
        let t24 = add_int(to_bits(r), splat_int::<N>(0x4000000));
        let t25 = from_bits(and(t24, splat_int::<N>(0xfffffffff8000000)));
        let t26 = sub(mul(t23, t25), t18);
        let t27 = sub(t17, t23);
        let t28 = add(t26, mul(t27, t25));
        let t29 = sub(r, t25);
        let t30 = add(t28, mul(t23, t29));
        let t31 = add(t30, mul(t27, t29));
        let t32 = add(sub(whole, t16), r);
        let t33 = add(add(t21, t31), t32);
        let t34 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(four, 2));
        let t35 = add(mul(t20, p4), add(t33, t34));
        let t36 = add(t19, t35);
        let t37 = mul(b, t36);
        let shifted = add(
            mul(t37, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index1 = to_bits(shifted);
        let row1 = rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = four_columns(row1, 0);
        let t38 = to_bits(column(four1, 0));
        let t39 = add_int(t38, shl(index1, 45));
        let head = from_bits(add_int(t39, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t40 = add(mul(n, splat::<N>(-0.6931471805728506)), t37);
        let t41 = add(sub(t19, t36), t35);
        let t42 = and(to_bits(b), splat_int::<N>(0xfffffffff8000000));
        let t43 = from_bits(t42);
        let t44 = add_int(to_bits(t36), splat_int::<N>(0x4000000));
        let t45 = from_bits(and(t44, splat_int::<N>(0xfffffffff8000000)));
        let t46 = sub(mul(t43, t45), t37);
        let t47 = sub(b, t43);
        let t48 = add(t46, mul(t47, t45));
        let t49 = sub(t36, t45);
        let t50 = add(t48, mul(t43, t49));
        let t51 = add(t50, mul(t47, t49));
        let t52 = add(mul(b, t41), t51);
        let t53 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t52);
        let r1 = add(t40, t53);
        let p5 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p6 = add(mul(p5, r1), splat::<N>(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat::<N>(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p8), column(four1, 1));
        let t54 = add(mul(head, rest), head);
        let t55 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t56 = lt(abs(t37), splat::<N>(690.0));
        let t57 = either(t55, not(t56));
        if any(t57) {
            let mut slow = (t54, t57, a, b);
            f64_pow_rare4_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t54
        }
    }
}

#[inline(always)]
unsafe fn f64_pow_fast_rare6<const N: usize>(
    x: f64xn::V<N>,
    y: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(x, splat::<N>(0.0)), lt(splat::<N>(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = both(t1, not(t2));
        let t4 = mul(y, splat::<N>(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = both(t2, not(t5));
        let t7 = abs(x);
        let t8 = either(eq(t7, splat::<N>(1.0)), eq(y, splat::<N>(0.0)));
        let t9 = lt(t7, splat::<N>(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat::<N>(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = or(shr(t11, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat::<N>(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat::<N>(52.0)), t13);
        let t15 = select(eq(t7, splat::<N>(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat::<N>(f64::INFINITY));
        let t17 = to_bits(splat::<N>(1.0));
        let t18 = or(and(t11, splat_int::<N>(0xfffffffffffff)), t17);
        let m = select(le(splat::<N>(0.0), t7), from_bits(t18), splat::<N>(f64::NAN));
        let t19 = to_bits(m);
        let index = shr(t19, 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let t20 = mul(m, inverse);
        let t21 = from_bits(and(t19, splat_int::<N>(0xfffffffff8000000)));
        let t22 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t23 = from_bits(and(t22, splat_int::<N>(0xfffffffff8000000)));
        let t24 = sub(mul(t21, t23), t20);
        let t25 = sub(m, t21);
        let t26 = add(t24, mul(t25, t23));
        let t27 = sub(inverse, t23);
        let t28 = add(t26, mul(t21, t27));
        let t29 = add(t28, mul(t25, t27));
        let t30 = sub(sub(splat::<N>(1.0), t20), t29);
        let r = neg(t30);
        let t31 = add(whole, r);
        let t32 = mul(r, splat::<N>(-0.5));
        let t33 = mul(t32, r);
        let t34 = add(t31, t33);
        let t35 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<N>(-0.12407456501405693), r),
            splat::<N>(0.1428625999599473),
        );
        let p1 = add(mul(p, r), splat::<N>(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat::<N>(0.19999999992035564));
        let p3 = add(mul(p2, r), splat::<N>(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat::<N>(0.3333333333333337));
        let t36 = add(sub(t31, t34), t33);
        let t37 = and(to_bits(t32), splat_int::<N>(0xfffffffff8000000));
        let t38 = from_bits(t37);
        let t39 = add_int(to_bits(r), splat_int::<N>(0x4000000));
        let t40 = from_bits(and(t39, splat_int::<N>(0xfffffffff8000000)));
        let t41 = sub(mul(t38, t40), t33);
        let t42 = sub(t32, t38);
        let t43 = add(t41, mul(t42, t40));
        let t44 = sub(r, t40);
        let t45 = add(t43, mul(t38, t44));
        let t46 = add(t45, mul(t42, t44));
        let t47 = add(sub(whole, t31), r);
        let t48 = add(add(t36, t46), t47);
        let t49 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(four, 2));
        let t50 = add(mul(t35, p4), add(t48, t49));
        let t51 = add(t34, t50);
        let t52 = mul(y, t51);
        let t53 = select(t16, mul(k, y), t52);
        let t54 = min(splat::<N>(746.0), max(splat::<N>(-746.0), t53));
        let shifted = add(
            mul(t54, splat::<N>(1.4426950408889634)),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t55 = lt(n, splat::<N>(0.0));
        let t56 = shl(to_bits(shifted), 52);
        let t57 = add_int(t17, t56);
        let head = from_bits(add_int(t57, splat_int::<N>(0x800000000000000)));
        let head1 = from_bits(add_int(t57, splat_int::<N>(0xf800000000000000)));
        let t58 = select(t55, head, head1);
        let t59 = add(mul(n, splat::<N>(-0.6931471805598903)), t54);
        let t60 = lt(abs(t53), splat::<N>(1000.0));
        let t61 = add(sub(t34, t51), t50);
        let t62 = and(to_bits(y), splat_int::<N>(0xfffffffff8000000));
        let t63 = from_bits(t62);
        let t64 = add_int(to_bits(t51), splat_int::<N>(0x4000000));
        let t65 = from_bits(and(t64, splat_int::<N>(0xfffffffff8000000)));
        let t66 = sub(mul(t63, t65), t52);
        let t67 = sub(y, t63);
        let t68 = add(t66, mul(t67, t65));
        let t69 = sub(t51, t65);
        let t70 = add(t68, mul(t63, t69));
        let t71 = add(t70, mul(t67, t69));
        let t72 = add(mul(y, t61), t71);
        let t73 = add(
            mul(n, splat::<N>(-5.497923018708371e-14)),
            select(t60, t72, splat::<N>(0.0)),
        );
        let r1 = add(t59, t73);
        let p5 = add(
            mul(splat::<N>(2.5005983723684062e-8), r1),
            splat::<N>(2.763160407242032e-7),
        );
        let p6 = add(mul(p5, r1), splat::<N>(2.755756902700914e-6));
        let p7 = add(mul(p6, r1), splat::<N>(2.480148953341855e-5));
        let p8 = add(mul(p7, r1), splat::<N>(0.00019841269528016346));
        let p9 = add(mul(p8, r1), splat::<N>(0.001388888894686538));
        let p10 = add(mul(p9, r1), splat::<N>(0.008333333333480413));
        let p11 = add(mul(p10, r1), splat::<N>(0.04166666666651821));
        let p12 = add(mul(p11, r1), splat::<N>(0.16666666666666452));
        let p13 = add(mul(p12, r1), splat::<N>(0.5000000000000012));
        let p14 = add(mul(p13, r1), splat::<N>(1.0));
        let rest = mul(r1, p14);
        let t74 = add(mul(t58, rest), t58);
        let t75 = mul(
            t74,
            select(
                t55,
                splat::<N>(2.938735877055719e-39),
                splat::<N>(3.402823669209385e38),
            ),
        );
        let t76 = select(t8, splat::<N>(1.0), t75);
        let t77 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t78 = xor(to_bits(t76), t77);
        let t79 = select(t6, from_bits(t78), t76);
        select(t3, splat::<N>(f64::NAN), t79)
    }
}

#[cold]
#[inline(never)]
unsafe fn f64_pow_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_pow_fast_rare6([x[u]], [y[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_pow_fast<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(splat::<N>(1.0));
        let t2 = to_bits(a);
        let t3 = or(shr(t2, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t3), splat::<N>(4503599627371519.0));
        let t4 = or(and(t2, splat_int::<N>(0xfffffffffffff)), t1);
        let m = from_bits(t4);
        let t5 = to_bits(m);
        let index = shr(t5, 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let t6 = mul(m, inverse);
        let t7 = from_bits(and(t5, splat_int::<N>(0xfffffffff8000000)));
        let t8 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), t6);
        let t11 = sub(m, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(inverse, t9);
        let t14 = add(t12, mul(t7, t13));
        let t15 = add(t14, mul(t11, t13));
        let t16 = sub(sub(splat::<N>(1.0), t6), t15);
        let r = neg(t16);
        let t17 = add(whole, r);
        let t18 = mul(r, splat::<N>(-0.5));
        let t19 = mul(t18, r);
        let t20 = add(t17, t19);
        let t21 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<N>(-0.12407456501405693), r),
            splat::<N>(0.1428625999599473),
        );
        let p1 = add(mul(p, r), splat::<N>(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat::<N>(0.19999999992035564));
        let p3 = add(mul(p2, r), splat::<N>(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat::<N>(0.3333333333333337));
        let t22 = add(sub(t17, t20), t19);
        let t23 = and(to_bits(t18), splat_int::<N>(0xfffffffff8000000));
        let t24 = from_bits(t23);
        let t25 = add_int(to_bits(r), splat_int::<N>(0x4000000));
        let t26 = from_bits(and(t25, splat_int::<N>(0xfffffffff8000000)));
        let t27 = sub(mul(t24, t26), t19);
        let t28 = sub(t18, t24);
        let t29 = add(t27, mul(t28, t26));
        let t30 = sub(r, t26);
        let t31 = add(t29, mul(t24, t30));
        let t32 = add(t31, mul(t28, t30));
        let t33 = add(sub(whole, t17), r);
        let t34 = add(add(t22, t32), t33);
        let t35 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(four, 2));
        let t36 = add(mul(t21, p4), add(t34, t35));
        let t37 = add(t20, t36);
        let t38 = mul(b, t37);
        let shifted = add(
            mul(t38, splat::<N>(1.4426950408889634)),
            splat::<N>(6755399441055744.0),
        );
        let t39 = shl(to_bits(shifted), 52);
        let t40 = add_int(add_int(t1, t39), splat_int::<N>(0x0));
        let head = from_bits(t40);
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t41 = add(mul(n, splat::<N>(-0.6931471805598903)), t38);
        let t42 = add(sub(t20, t37), t36);
        let t43 = and(to_bits(b), splat_int::<N>(0xfffffffff8000000));
        let t44 = from_bits(t43);
        let t45 = add_int(to_bits(t37), splat_int::<N>(0x4000000));
        let t46 = from_bits(and(t45, splat_int::<N>(0xfffffffff8000000)));
        let t47 = sub(mul(t44, t46), t38);
        let t48 = sub(b, t44);
        let t49 = add(t47, mul(t48, t46));
        let t50 = sub(t37, t46);
        let t51 = add(t49, mul(t44, t50));
        let t52 = add(t51, mul(t48, t50));
        let t53 = add(mul(b, t42), t52);
        let t54 = add(mul(n, splat::<N>(-5.497923018708371e-14)), t53);
        let r1 = add(t41, t54);
        let p5 = add(
            mul(splat::<N>(2.5005983723684062e-8), r1),
            splat::<N>(2.763160407242032e-7),
        );
        let p6 = add(mul(p5, r1), splat::<N>(2.755756902700914e-6));
        let p7 = add(mul(p6, r1), splat::<N>(2.480148953341855e-5));
        let p8 = add(mul(p7, r1), splat::<N>(0.00019841269528016346));
        let p9 = add(mul(p8, r1), splat::<N>(0.001388888894686538));
        let p10 = add(mul(p9, r1), splat::<N>(0.008333333333480413));
        let p11 = add(mul(p10, r1), splat::<N>(0.04166666666651821));
        let p12 = add(mul(p11, r1), splat::<N>(0.16666666666666452));
        let p13 = add(mul(p12, r1), splat::<N>(0.5000000000000012));
        let p14 = add(mul(p13, r1), splat::<N>(1.0));
        let rest = mul(r1, p14);
        let t55 = add(mul(head, rest), head);
        let t56 = lt_int(
            add_int(t2, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t57 = lt(abs(t38), splat::<N>(690.0));
        let t58 = either(t56, not(t57));
        if any(t58) {
            let mut slow = (t55, t58, a, b);
            f64_pow_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t55
        }
    }
}

unsafe fn f32_pow_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f32_powc_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f32_rpowc_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_pow_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_pow::<
                1,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_powc_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_pow::<1>(f32xn::load_f32(a.add(i)), [b; 1]);
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rpowc_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_pow::<1>([a; 1], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_POW: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_scalar_x4",
        entry: &[f32_pow_scalar_x4, f32_powc_scalar_x4, f32_rpowc_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_scalar_x1",
        entry: &[f32_pow_scalar_x1, f32_powc_scalar_x1, f32_rpowc_scalar_x1],
    },
];

unsafe fn f32_pow_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f32_powc_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f32_rpowc_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_pow_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<
                1,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_powc_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<1>(f32xn::load_f32(a.add(i)), [b; 1]);
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rpowc_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<1>([a; 1], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_POW_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_fast_scalar_x4",
        entry: &[
            f32_pow_fast_scalar_x4,
            f32_powc_fast_scalar_x4,
            f32_rpowc_fast_scalar_x4,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_fast_scalar_x1",
        entry: &[
            f32_pow_fast_scalar_x1,
            f32_powc_fast_scalar_x1,
            f32_rpowc_fast_scalar_x1,
        ],
    },
];

unsafe fn f64_pow_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f64_powc_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f64_rpowc_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_pow_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n {
            let result = f64_pow::<
                1,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_powc_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f64_pow::<1>(f64xn::load_f64(a.add(i)), [b; 1]);
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rpowc_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n {
            let result = f64_pow::<1>([a; 1], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_POW: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_scalar_x4",
        entry: &[f64_pow_scalar_x4, f64_powc_scalar_x4, f64_rpowc_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_scalar_x1",
        entry: &[f64_pow_scalar_x1, f64_powc_scalar_x1, f64_rpowc_scalar_x1],
    },
];

unsafe fn f64_pow_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f64_powc_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f64_rpowc_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_pow_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n {
            let result = f64_pow_fast::<
                1,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_powc_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f64_pow_fast::<1>(f64xn::load_f64(a.add(i)), [b; 1]);
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rpowc_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n {
            let result = f64_pow_fast::<1>([a; 1], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_POW_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_fast_scalar_x4",
        entry: &[
            f64_pow_fast_scalar_x4,
            f64_powc_fast_scalar_x4,
            f64_rpowc_fast_scalar_x4,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_fast_scalar_x1",
        entry: &[
            f64_pow_fast_scalar_x1,
            f64_powc_fast_scalar_x1,
            f64_rpowc_fast_scalar_x1,
        ],
    },
];

unsafe fn f16_pow_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_f16_part(b.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f16_powc_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f16_rpowc_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f16_part(b.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_pow_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<
                1,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_powc_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<1>(f32xn::load_f16(a.add(i)), [b; 1]);
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_rpowc_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<1>([a; 1], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

pub const F16_POW: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_pow_scalar_x4",
        entry: &[f16_pow_scalar_x4, f16_powc_scalar_x4, f16_rpowc_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_pow_scalar_x1",
        entry: &[f16_pow_scalar_x1, f16_powc_scalar_x1, f16_rpowc_scalar_x1],
    },
];

unsafe fn bf16_pow_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_bf16_part(b.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn bf16_powc_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn bf16_rpowc_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_bf16_part(b.add(i), count);
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_pow_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<
                1,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_powc_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<1>(f32xn::load_bf16(a.add(i)), [b; 1]);
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_rpowc_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n {
            let result = f32_pow_fast::<1>([a; 1], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

pub const BF16_POW: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_pow_scalar_x4",
        entry: &[bf16_pow_scalar_x4, bf16_powc_scalar_x4, bf16_rpowc_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_pow_scalar_x1",
        entry: &[bf16_pow_scalar_x1, bf16_powc_scalar_x1, bf16_rpowc_scalar_x1],
    },
];
