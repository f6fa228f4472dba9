// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/pow.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_pow_rare0<const N: usize>(x: f32xn::V<N>, y: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(x, splat::<N>(0.0)), lt(splat::<N>(f32::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = both(t1, not(t2));
        let t4 = mul(y, splat::<N>(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = both(t2, not(t5));
        let t7 = abs(x);
        let t8 = either(eq(t7, splat::<N>(1.0)), eq(y, splat::<N>(0.0)));
        let t9 = lt(t7, splat::<N>(1.1754944e-38));
        let t10 = select(t9, mul(t7, splat::<N>(8388608.0)), t7);
        let t11 = to_bits(t10);
        let t12 = or(shr(t11, 23), to_bits(splat::<N>(8388608.0)));
        let t13 = sub(from_bits(t12), splat::<N>(8388735.0));
        let t14 = select(t9, sub(t13, splat::<N>(23.0)), t13);
        let t15 = select(eq(t7, splat::<N>(f32::INFINITY)), t7, t14);
        let k = select(eq(t7, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat::<N>(f32::INFINITY));
        let t17 = or(and(t11, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), t7), from_bits(t17), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 18);
        let row = rows(&tables::LOG_F32_32_6B9FC1.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t18 = mul(r, splat::<N>(-0.5));
        let whole = fma(k, splat::<N>(0.69314575), column(four, 1));
        let t19 = add(whole, r);
        let t20 = fma(t18, r, t19);
        let t21 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.16367109), r, splat::<N>(0.20009767));
        let p1 = fma(p, r, splat::<N>(-0.2500012));
        let p2 = fma(p1, r, splat::<N>(0.3333333));
        let t22 = fma(t18, r, sub(t19, t20));
        let t23 = add(sub(whole, t19), r);
        let t24 = fma(k, splat::<N>(1.4286068e-6), column(four, 2));
        let t25 = add(add(t22, t23), t24);
        let t26 = fma(t21, p2, t25);
        let t27 = add(t20, t26);
        let t28 = mul(y, t27);
        let t29 = select(t16, mul(k, y), t28);
        let t30 = min(splat::<N>(105.0), max(splat::<N>(-105.0), t29));
        let shifted = fma(t30, splat::<N>(1.442695), splat::<N>(1572864.0));
        let n = sub(shifted, splat::<N>(1572864.0));
        let t31 = lt(n, splat::<N>(0.0));
        let index1 = to_bits(shifted);
        let t32 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index1));
        let t33 = add_int(t32, shl(index1, 20));
        let head = from_bits(add_int(t33, splat_int::<N>(0x20000000)));
        let head1 = from_bits(add_int(t33, splat_int::<N>(0xe0000000)));
        let t34 = select(t31, head, head1);
        let t35 = lt(abs(t29), splat::<N>(1000.0));
        let t36 = add(sub(t20, t27), t26);
        let t37 = fma(y, t27, neg(t28));
        let t38 = select(t35, fma(y, t36, t37), splat::<N>(0.0));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t30),
            fma(n, splat::<N>(1.9046542e-9), t38),
        );
        let p3 = fma(splat::<N>(0.04166718), r1, splat::<N>(0.16668047));
        let p4 = fma(p3, r1, splat::<N>(0.5));
        let p5 = fma(p4, r1, splat::<N>(1.0));
        let rest = fma(r1, p5, lookup(&tables::EXP_F32_8_92C5AC.0[1], index1));
        let t39 = mul(
            fma(t34, rest, t34),
            select(t31, splat::<N>(5.421011e-20), splat::<N>(1.8446744e19)),
        );
        let t40 = select(t8, splat::<N>(1.0), t39);
        let t41 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t42 = xor(to_bits(t40), t41);
        let t43 = select(t6, from_bits(t42), t40);
        select(t3, splat::<N>(f32::NAN), t43)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_pow_rare0_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
    y: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_pow_rare0([x[u]], [y[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_pow<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(a);
        let t2 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t2);
        let index = shr(to_bits(m), 18);
        let row = rows(&tables::LOG_F32_32_6B9FC1.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t3 = mul(r, splat::<N>(-0.5));
        let t4 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t4), splat::<N>(8388735.0));
        let whole = fma(k, splat::<N>(0.69314575), column(four, 1));
        let t5 = add(whole, r);
        let t6 = fma(t3, r, t5);
        let t7 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.16367109), r, splat::<N>(0.20009767));
        let p1 = fma(p, r, splat::<N>(-0.2500012));
        let p2 = fma(p1, r, splat::<N>(0.3333333));
        let t8 = fma(t3, r, sub(t5, t6));
        let t9 = add(sub(whole, t5), r);
        let t10 = fma(k, splat::<N>(1.4286068e-6), column(four, 2));
        let t11 = add(add(t8, t9), t10);
        let t12 = fma(t7, p2, t11);
        let t13 = add(t6, t12);
        let t14 = mul(b, t13);
        let shifted = fma(t14, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index1 = to_bits(shifted);
        let t15 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index1));
        let t16 = add_int(t15, shl(index1, 20));
        let head = from_bits(add_int(t16, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(1572864.0));
        let t17 = add(sub(t6, t13), t12);
        let t18 = fma(b, t13, neg(t14));
        let t19 = fma(n, splat::<N>(1.9046542e-9), fma(b, t17, t18));
        let r1 = add(fma(n, splat::<N>(-0.6931472), t14), t19);
        let p3 = fma(splat::<N>(0.04166718), r1, splat::<N>(0.16668047));
        let p4 = fma(p3, r1, splat::<N>(0.5));
        let p5 = fma(p4, r1, splat::<N>(1.0));
        let rest = fma(r1, p5, lookup(&tables::EXP_F32_8_92C5AC.0[1], index1));
        let t20 = fma(head, rest, head);
        let t21 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        let t22 = lt(abs(t14), splat::<N>(80.0));
        let t23 = either(t21, not(t22));
        if any(t23) {
            let mut slow = (t20, t23, a, b);
            f32_pow_rare0_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t20
        }
    }
}

#[inline(always)]
unsafe fn f32_pow_fast_rare2<const N: usize>(
    x: f32xn::V<N>,
    y: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(x, splat::<N>(0.0)), lt(splat::<N>(f32::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = both(t1, not(t2));
        let t4 = mul(y, splat::<N>(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = both(t2, not(t5));
        let t7 = abs(x);
        let t8 = either(eq(t7, splat::<N>(1.0)), eq(y, splat::<N>(0.0)));
        let t9 = lt(t7, splat::<N>(1.1754944e-38));
        let t10 = select(t9, mul(t7, splat::<N>(8388608.0)), t7);
        let t11 = to_bits(t10);
        let t12 = or(shr(t11, 23), to_bits(splat::<N>(8388608.0)));
        let t13 = sub(from_bits(t12), splat::<N>(8388735.0));
        let t14 = select(t9, sub(t13, splat::<N>(23.0)), t13);
        let t15 = select(eq(t7, splat::<N>(f32::INFINITY)), t7, t14);
        let k = select(eq(t7, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat::<N>(f32::INFINITY));
        let t17 = or(and(t11, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), t7), from_bits(t17), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 18);
        let row = rows(&tables::LOG_F32_32_6B9FC1.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t18 = mul(r, splat::<N>(-0.5));
        let whole = fma(k, splat::<N>(0.69314575), column(four, 1));
        let t19 = add(whole, r);
        let t20 = fma(t18, r, t19);
        let t21 = mul(mul(r, r), r);
        let p = fma(splat::<N>(0.19578314), r, splat::<N>(-0.25006536));
        let p1 = fma(p, r, splat::<N>(0.33333474));
        let t22 = fma(t18, r, sub(t19, t20));
        let t23 = add(sub(whole, t19), r);
        let t24 = fma(k, splat::<N>(1.4286068e-6), column(four, 2));
        let t25 = add(add(t22, t23), t24);
        let t26 = fma(t21, p1, t25);
        let t27 = add(t20, t26);
        let t28 = mul(y, t27);
        let t29 = select(t16, mul(k, y), t28);
        let t30 = min(splat::<N>(105.0), max(splat::<N>(-105.0), t29));
        let shifted = fma(t30, splat::<N>(1.442695), splat::<N>(1572864.0));
        let n = sub(shifted, splat::<N>(1572864.0));
        let t31 = lt(n, splat::<N>(0.0));
        let index1 = to_bits(shifted);
        let t32 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index1));
        let t33 = add_int(t32, shl(index1, 20));
        let head = from_bits(add_int(t33, splat_int::<N>(0x20000000)));
        let head1 = from_bits(add_int(t33, splat_int::<N>(0xe0000000)));
        let t34 = select(t31, head, head1);
        let t35 = lt(abs(t29), splat::<N>(1000.0));
        let t36 = add(sub(t20, t27), t26);
        let t37 = fma(y, t27, neg(t28));
        let t38 = select(t35, fma(y, t36, t37), splat::<N>(0.0));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t30),
            fma(n, splat::<N>(1.9046542e-9), t38),
        );
        let p2 = fma(splat::<N>(0.16666861), r1, splat::<N>(0.50006574));
        let p3 = fma(p2, r1, splat::<N>(1.0));
        let rest = mul(r1, p3);
        let t39 = mul(
            fma(t34, rest, t34),
            select(t31, splat::<N>(5.421011e-20), splat::<N>(1.8446744e19)),
        );
        let t40 = select(t8, splat::<N>(1.0), t39);
        let t41 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t42 = xor(to_bits(t40), t41);
        let t43 = select(t6, from_bits(t42), t40);
        select(t3, splat::<N>(f32::NAN), t43)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_pow_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
    y: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_pow_fast_rare2([x[u]], [y[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_pow_fast<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(a);
        let t2 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t2);
        let index = shr(to_bits(m), 18);
        let row = rows(&tables::LOG_F32_32_6B9FC1.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t3 = mul(r, splat::<N>(-0.5));
        let t4 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t4), splat::<N>(8388735.0));
        let whole = fma(k, splat::<N>(0.69314575), column(four, 1));
        let t5 = add(whole, r);
        let t6 = fma(t3, r, t5);
        let t7 = mul(mul(r, r), r);
        let p = fma(splat::<N>(0.19578314), r, splat::<N>(-0.25006536));
        let p1 = fma(p, r, splat::<N>(0.33333474));
        let t8 = fma(t3, r, sub(t5, t6));
        let t9 = add(sub(whole, t5), r);
        let t10 = fma(k, splat::<N>(1.4286068e-6), column(four, 2));
        let t11 = add(add(t8, t9), t10);
        let t12 = fma(t7, p1, t11);
        let t13 = add(t6, t12);
        let t14 = mul(b, t13);
        let shifted = fma(t14, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index1 = to_bits(shifted);
        let t15 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index1));
        let t16 = add_int(t15, shl(index1, 20));
        let head = from_bits(add_int(t16, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(1572864.0));
        let t17 = add(sub(t6, t13), t12);
        let t18 = fma(b, t13, neg(t14));
        let t19 = fma(n, splat::<N>(1.9046542e-9), fma(b, t17, t18));
        let r1 = add(fma(n, splat::<N>(-0.6931472), t14), t19);
        let p2 = fma(splat::<N>(0.16666861), r1, splat::<N>(0.50006574));
        let p3 = fma(p2, r1, splat::<N>(1.0));
        let rest = mul(r1, p3);
        let t20 = fma(head, rest, head);
        let t21 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        let t22 = lt(abs(t14), splat::<N>(80.0));
        let t23 = either(t21, not(t22));
        if any(t23) {
            let mut slow = (t20, t23, a, b);
            f32_pow_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t20
        }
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
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t18 = mul(r, splat::<N>(-0.5));
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let t19 = add(whole, r);
        let t20 = fma(t18, r, t19);
        let t21 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t22 = fma(t18, r, sub(t19, t20));
        let t23 = add(sub(whole, t19), r);
        let t24 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t25 = add(add(t22, t23), t24);
        let t26 = fma(t21, p4, t25);
        let t27 = add(t20, t26);
        let t28 = mul(y, t27);
        let t29 = select(t16, mul(k, y), t28);
        let t30 = min(splat::<N>(746.0), max(splat::<N>(-746.0), t29));
        let shifted = fma(
            t30,
            splat::<N>(1.4426950408889634),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t31 = lt(n, splat::<N>(0.0));
        let index1 = to_bits(shifted);
        let row1 = rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = four_columns(row1, 0);
        let t32 = to_bits(column(four1, 0));
        let t33 = add_int(t32, shl(index1, 45));
        let head = from_bits(add_int(t33, splat_int::<N>(0x800000000000000)));
        let head1 = from_bits(add_int(t33, splat_int::<N>(0xf800000000000000)));
        let t34 = select(t31, head, head1);
        let t35 = lt(abs(t29), splat::<N>(1000.0));
        let t36 = add(sub(t20, t27), t26);
        let t37 = fma(y, t27, neg(t28));
        let t38 = select(t35, fma(y, t36, t37), splat::<N>(0.0));
        let r1 = add(
            fma(n, splat::<N>(-0.6931471805599453), t30),
            fma(n, splat::<N>(-2.3190468138462996e-17), t38),
        );
        let p5 = fma(
            splat::<N>(0.008333332344822919),
            r1,
            splat::<N>(0.04166668113029374),
        );
        let p6 = fma(p5, r1, splat::<N>(0.16666666666668217));
        let p7 = fma(p6, r1, splat::<N>(0.4999999999999665));
        let p8 = fma(p7, r1, splat::<N>(1.0));
        let rest = fma(r1, p8, column(four1, 1));
        let t39 = mul(
            fma(t34, rest, t34),
            select(
                t31,
                splat::<N>(2.938735877055719e-39),
                splat::<N>(3.402823669209385e38),
            ),
        );
        let t40 = select(t8, splat::<N>(1.0), t39);
        let t41 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t42 = xor(to_bits(t40), t41);
        let t43 = select(t6, from_bits(t42), t40);
        select(t3, splat::<N>(f64::NAN), t43)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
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
        let t2 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t2);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t3 = mul(r, splat::<N>(-0.5));
        let t4 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t4), splat::<N>(4503599627371519.0));
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let t5 = add(whole, r);
        let t6 = fma(t3, r, t5);
        let t7 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t8 = fma(t3, r, sub(t5, t6));
        let t9 = add(sub(whole, t5), r);
        let t10 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t11 = add(add(t8, t9), t10);
        let t12 = fma(t7, p4, t11);
        let t13 = add(t6, t12);
        let t14 = mul(b, t13);
        let shifted = fma(
            t14,
            splat::<N>(1.4426950408889634),
            splat::<N>(52776558133248.0),
        );
        let index1 = to_bits(shifted);
        let row1 = rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = four_columns(row1, 0);
        let t15 = to_bits(column(four1, 0));
        let t16 = add_int(t15, shl(index1, 45));
        let head = from_bits(add_int(t16, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t17 = add(sub(t6, t13), t12);
        let t18 = fma(b, t13, neg(t14));
        let t19 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(b, t17, t18));
        let r1 = add(fma(n, splat::<N>(-0.6931471805599453), t14), t19);
        let p5 = fma(
            splat::<N>(0.008333332344822919),
            r1,
            splat::<N>(0.04166668113029374),
        );
        let p6 = fma(p5, r1, splat::<N>(0.16666666666668217));
        let p7 = fma(p6, r1, splat::<N>(0.4999999999999665));
        let p8 = fma(p7, r1, splat::<N>(1.0));
        let rest = fma(r1, p8, column(four1, 1));
        let t20 = fma(head, rest, head);
        let t21 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t22 = lt(abs(t14), splat::<N>(690.0));
        let t23 = either(t21, not(t22));
        if any(t23) {
            let mut slow = (t20, t23, a, b);
            f64_pow_rare4_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t20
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
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t19 = mul(r, splat::<N>(-0.5));
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let t20 = add(whole, r);
        let t21 = fma(t19, r, t20);
        let t22 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t23 = fma(t19, r, sub(t20, t21));
        let t24 = add(sub(whole, t20), r);
        let t25 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t26 = add(add(t23, t24), t25);
        let t27 = fma(t22, p4, t26);
        let t28 = add(t21, t27);
        let t29 = mul(y, t28);
        let t30 = select(t16, mul(k, y), t29);
        let t31 = min(splat::<N>(746.0), max(splat::<N>(-746.0), t30));
        let shifted = fma(
            t31,
            splat::<N>(1.4426950408889634),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t32 = lt(n, splat::<N>(0.0));
        let t33 = shl(to_bits(shifted), 52);
        let t34 = add_int(t17, t33);
        let head = from_bits(add_int(t34, splat_int::<N>(0x800000000000000)));
        let head1 = from_bits(add_int(t34, splat_int::<N>(0xf800000000000000)));
        let t35 = select(t32, head, head1);
        let t36 = lt(abs(t30), splat::<N>(1000.0));
        let t37 = add(sub(t21, t28), t27);
        let t38 = fma(y, t28, neg(t29));
        let t39 = select(t36, fma(y, t37, t38), splat::<N>(0.0));
        let r1 = add(
            fma(n, splat::<N>(-0.6931471805599453), t31),
            fma(n, splat::<N>(-2.3190468138462996e-17), t39),
        );
        let p5 = fma(
            splat::<N>(2.5005983723684062e-8),
            r1,
            splat::<N>(2.763160407242032e-7),
        );
        let p6 = fma(p5, r1, splat::<N>(2.755756902700914e-6));
        let p7 = fma(p6, r1, splat::<N>(2.480148953341855e-5));
        let p8 = fma(p7, r1, splat::<N>(0.00019841269528016346));
        let p9 = fma(p8, r1, splat::<N>(0.001388888894686538));
        let p10 = fma(p9, r1, splat::<N>(0.008333333333480413));
        let p11 = fma(p10, r1, splat::<N>(0.04166666666651821));
        let p12 = fma(p11, r1, splat::<N>(0.16666666666666452));
        let p13 = fma(p12, r1, splat::<N>(0.5000000000000012));
        let p14 = fma(p13, r1, splat::<N>(1.0));
        let rest = mul(r1, p14);
        let t40 = mul(
            fma(t35, rest, t35),
            select(
                t32,
                splat::<N>(2.938735877055719e-39),
                splat::<N>(3.402823669209385e38),
            ),
        );
        let t41 = select(t8, splat::<N>(1.0), t40);
        let t42 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t43 = xor(to_bits(t41), t42);
        let t44 = select(t6, from_bits(t43), t41);
        select(t3, splat::<N>(f64::NAN), t44)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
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
        let t3 = or(and(t2, splat_int::<N>(0xfffffffffffff)), t1);
        let m = from_bits(t3);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t4 = mul(r, splat::<N>(-0.5));
        let t5 = or(shr(t2, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t5), splat::<N>(4503599627371519.0));
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let t6 = add(whole, r);
        let t7 = fma(t4, r, t6);
        let t8 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t9 = fma(t4, r, sub(t6, t7));
        let t10 = add(sub(whole, t6), r);
        let t11 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t12 = add(add(t9, t10), t11);
        let t13 = fma(t8, p4, t12);
        let t14 = add(t7, t13);
        let t15 = mul(b, t14);
        let shifted = fma(
            t15,
            splat::<N>(1.4426950408889634),
            splat::<N>(6755399441055744.0),
        );
        let t16 = shl(to_bits(shifted), 52);
        let t17 = add_int(add_int(t1, t16), splat_int::<N>(0x0));
        let head = from_bits(t17);
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t18 = add(sub(t7, t14), t13);
        let t19 = fma(b, t14, neg(t15));
        let t20 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(b, t18, t19));
        let r1 = add(fma(n, splat::<N>(-0.6931471805599453), t15), t20);
        let p5 = fma(
            splat::<N>(2.5005983723684062e-8),
            r1,
            splat::<N>(2.763160407242032e-7),
        );
        let p6 = fma(p5, r1, splat::<N>(2.755756902700914e-6));
        let p7 = fma(p6, r1, splat::<N>(2.480148953341855e-5));
        let p8 = fma(p7, r1, splat::<N>(0.00019841269528016346));
        let p9 = fma(p8, r1, splat::<N>(0.001388888894686538));
        let p10 = fma(p9, r1, splat::<N>(0.008333333333480413));
        let p11 = fma(p10, r1, splat::<N>(0.04166666666651821));
        let p12 = fma(p11, r1, splat::<N>(0.16666666666666452));
        let p13 = fma(p12, r1, splat::<N>(0.5000000000000012));
        let p14 = fma(p13, r1, splat::<N>(1.0));
        let rest = mul(r1, p14);
        let t21 = fma(head, rest, head);
        let t22 = lt_int(
            add_int(t2, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t23 = lt(abs(t15), splat::<N>(690.0));
        let t24 = either(t22, not(t23));
        if any(t24) {
            let mut slow = (t21, t24, a, b);
            f64_pow_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t21
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_pow_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow::<
                2,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_powc_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_rpowc_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_pow_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_powc_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_rpowc_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_POW: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_neon_x2",
        entry: &[f32_pow_neon_x2, f32_powc_neon_x2, f32_rpowc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_neon_x4",
        entry: &[f32_pow_neon_x4, f32_powc_neon_x4, f32_rpowc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_pow_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<
                2,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_powc_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_rpowc_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_pow_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_powc_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_rpowc_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_POW_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_fast_neon_x2",
        entry: &[f32_pow_fast_neon_x2, f32_powc_fast_neon_x2, f32_rpowc_fast_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_fast_neon_x4",
        entry: &[f32_pow_fast_neon_x4, f32_powc_fast_neon_x4, f32_rpowc_fast_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_pow_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<
                2,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f64_powc_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f64_rpowc_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_pow_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_powc_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_rpowc_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_POW: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_neon_x2",
        entry: &[f64_pow_neon_x2, f64_powc_neon_x2, f64_rpowc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_neon_x4",
        entry: &[f64_pow_neon_x4, f64_powc_neon_x4, f64_rpowc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_pow_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<
                2,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f64_powc_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f64_rpowc_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_pow_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow_fast::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_powc_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow_fast::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_rpowc_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow_fast::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_POW_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_fast_neon_x2",
        entry: &[f64_pow_fast_neon_x2, f64_powc_fast_neon_x2, f64_rpowc_fast_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_fast_neon_x4",
        entry: &[f64_pow_fast_neon_x4, f64_powc_fast_neon_x4, f64_rpowc_fast_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f16_pow_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<
                2,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_powc_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<2>(f32xn::load_f16(a.add(i)), [b; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_rpowc_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<2>([a; 2], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_pow_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_powc_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_rpowc_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_POW: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_pow_neon_x2",
        entry: &[f16_pow_neon_x2, f16_powc_neon_x2, f16_rpowc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_pow_neon_x4",
        entry: &[f16_pow_neon_x4, f16_powc_neon_x4, f16_rpowc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_pow_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<
                2,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn bf16_powc_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<2>(f32xn::load_bf16(a.add(i)), [b; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn bf16_rpowc_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow_fast::<2>([a; 2], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_pow_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_powc_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_rpowc_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_POW: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_pow_neon_x2",
        entry: &[bf16_pow_neon_x2, bf16_powc_neon_x2, bf16_rpowc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_pow_neon_x4",
        entry: &[bf16_pow_neon_x4, bf16_powc_neon_x4, bf16_rpowc_neon_x4],
    },
];
