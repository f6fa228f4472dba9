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
        let k = exponent(t7);
        let t9 = eq(abs(k), splat::<N>(f32::INFINITY));
        let m = mantissa(t7);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_367C95.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t10 = mul(r, splat::<N>(-0.5));
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_32_367C95.0[1], index),
        );
        let t11 = add(whole, r);
        let t12 = fma(t10, r, t11);
        let t13 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.16367109), r, splat::<N>(0.20009767));
        let p1 = fma(p, r, splat::<N>(-0.2500012));
        let p2 = fma(p1, r, splat::<N>(0.3333333));
        let t14 = fma(t10, r, sub(t11, t12));
        let t15 = add(sub(whole, t11), r);
        let t16 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_32_367C95.0[2], index),
        );
        let t17 = add(add(t14, t15), t16);
        let t18 = fma(t13, p2, t17);
        let t19 = add(t12, t18);
        let t20 = mul(y, t19);
        let t21 = select(t9, mul(k, y), t20);
        let shifted = fma(t21, splat::<N>(1.442695), splat::<N>(786432.0));
        let index1 = to_bits(shifted);
        let t22 = lookup(&tables::EXP_F32_16_B2B967.0[0], index1);
        let n = sub(shifted, splat::<N>(786432.0));
        let t23 = lt(abs(t21), splat::<N>(1000.0));
        let t24 = add(sub(t12, t19), t18);
        let t25 = fma(y, t19, neg(t20));
        let t26 = select(t23, fma(y, t24, t25), splat::<N>(0.0));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t21),
            fma(n, splat::<N>(1.9046542e-9), t26),
        );
        let t27 = limit(r1, splat::<N>(0.5));
        let p3 = fma(splat::<N>(0.16666716), t27, splat::<N>(0.50001645));
        let p4 = fma(p3, t27, splat::<N>(1.0));
        let rest = fma(t27, p4, lookup(&tables::EXP_F32_16_B2B967.0[1], index1));
        let t28 = scale(fma(t22, rest, t22), n);
        let t29 = select(t8, splat::<N>(1.0), t28);
        let t30 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t31 = xor(to_bits(t29), t30);
        let t32 = select(t6, from_bits(t31), t29);
        select(t3, splat::<N>(f32::NAN), t32)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
        let m = mantissa(a);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_367C95.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t1 = mul(r, splat::<N>(-0.5));
        let k = exponent(a);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_32_367C95.0[1], index),
        );
        let t2 = add(whole, r);
        let t3 = fma(t1, r, t2);
        let t4 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.16367109), r, splat::<N>(0.20009767));
        let p1 = fma(p, r, splat::<N>(-0.2500012));
        let p2 = fma(p1, r, splat::<N>(0.3333333));
        let t5 = fma(t1, r, sub(t2, t3));
        let t6 = add(sub(whole, t2), r);
        let t7 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_32_367C95.0[2], index),
        );
        let t8 = add(add(t5, t6), t7);
        let t9 = fma(t4, p2, t8);
        let t10 = add(t3, t9);
        let t11 = mul(b, t10);
        let shifted = fma(t11, splat::<N>(1.442695), splat::<N>(786432.0));
        let index1 = to_bits(shifted);
        let t12 = lookup(&tables::EXP_F32_16_B2B967.0[0], index1);
        let n = sub(shifted, splat::<N>(786432.0));
        let t13 = add(sub(t3, t10), t9);
        let t14 = fma(b, t10, neg(t11));
        let t15 = fma(n, splat::<N>(1.9046542e-9), fma(b, t13, t14));
        let r1 = add(fma(n, splat::<N>(-0.6931472), t11), t15);
        let p3 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p4 = fma(p3, r1, splat::<N>(1.0));
        let rest = fma(r1, p4, lookup(&tables::EXP_F32_16_B2B967.0[1], index1));
        let t16 = scale(fma(t12, rest, t12), n);
        let t17 = add_int(to_bits(a), splat_int::<N>(0x800000));
        let t18 = lt(abs(t11), splat::<N>(80.0));
        let t19 = either(lt_int(t17, splat_int::<N>(0x1000000)), not(t18));
        if any(t19) {
            let mut slow = (t16, t19, a, b);
            f32_pow_rare0_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t16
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
        let k = exponent(t7);
        let t9 = eq(abs(k), splat::<N>(f32::INFINITY));
        let m = mantissa(t7);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_367C95.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t10 = mul(r, splat::<N>(-0.5));
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_32_367C95.0[1], index),
        );
        let t11 = add(whole, r);
        let t12 = fma(t10, r, t11);
        let t13 = mul(mul(r, r), r);
        let p = fma(splat::<N>(0.19578314), r, splat::<N>(-0.25006536));
        let p1 = fma(p, r, splat::<N>(0.33333474));
        let t14 = fma(t10, r, sub(t11, t12));
        let t15 = add(sub(whole, t11), r);
        let t16 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_32_367C95.0[2], index),
        );
        let t17 = add(add(t14, t15), t16);
        let t18 = fma(t13, p1, t17);
        let t19 = add(t12, t18);
        let t20 = mul(y, t19);
        let t21 = select(t9, mul(k, y), t20);
        let shifted = fma(t21, splat::<N>(1.442695), splat::<N>(393216.0));
        let index1 = to_bits(shifted);
        let t22 = lookup(&tables::EXP_F32_32_455C31.0[0], index1);
        let n = sub(shifted, splat::<N>(393216.0));
        let t23 = lt(abs(t21), splat::<N>(1000.0));
        let t24 = add(sub(t12, t19), t18);
        let t25 = fma(y, t19, neg(t20));
        let t26 = select(t23, fma(y, t24, t25), splat::<N>(0.0));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t21),
            fma(n, splat::<N>(1.9046542e-9), t26),
        );
        let t27 = limit(r1, splat::<N>(0.5));
        let p2 = fma(splat::<N>(0.49999994), t27, splat::<N>(1.0000149));
        let rest = mul(t27, p2);
        let t28 = scale(fma(t22, rest, t22), n);
        let t29 = select(t8, splat::<N>(1.0), t28);
        let t30 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t31 = xor(to_bits(t29), t30);
        let t32 = select(t6, from_bits(t31), t29);
        select(t3, splat::<N>(f32::NAN), t32)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
        let m = mantissa(a);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_367C95.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t1 = mul(r, splat::<N>(-0.5));
        let k = exponent(a);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_32_367C95.0[1], index),
        );
        let t2 = add(whole, r);
        let t3 = fma(t1, r, t2);
        let t4 = mul(mul(r, r), r);
        let p = fma(splat::<N>(0.19578314), r, splat::<N>(-0.25006536));
        let p1 = fma(p, r, splat::<N>(0.33333474));
        let t5 = fma(t1, r, sub(t2, t3));
        let t6 = add(sub(whole, t2), r);
        let t7 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_32_367C95.0[2], index),
        );
        let t8 = add(add(t5, t6), t7);
        let t9 = fma(t4, p1, t8);
        let t10 = add(t3, t9);
        let t11 = mul(b, t10);
        let shifted = fma(t11, splat::<N>(1.442695), splat::<N>(393216.0));
        let index1 = to_bits(shifted);
        let t12 = lookup(&tables::EXP_F32_32_455C31.0[0], index1);
        let n = sub(shifted, splat::<N>(393216.0));
        let t13 = add(sub(t3, t10), t9);
        let t14 = fma(b, t10, neg(t11));
        let t15 = fma(n, splat::<N>(1.9046542e-9), fma(b, t13, t14));
        let r1 = add(fma(n, splat::<N>(-0.6931472), t11), t15);
        let p2 = fma(splat::<N>(0.49999994), r1, splat::<N>(1.0000149));
        let rest = mul(r1, p2);
        let t16 = scale(fma(t12, rest, t12), n);
        let t17 = add_int(to_bits(a), splat_int::<N>(0x800000));
        let t18 = lt(abs(t11), splat::<N>(80.0));
        let t19 = either(lt_int(t17, splat_int::<N>(0x1000000)), not(t18));
        if any(t19) {
            let mut slow = (t16, t19, a, b);
            f32_pow_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t16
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
        let k = exponent(t7);
        let t9 = eq(abs(k), splat::<N>(f64::INFINITY));
        let m = mantissa(t7);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t10 = mul(r, splat::<N>(-0.5));
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let t11 = add(whole, r);
        let t12 = fma(t10, r, t11);
        let t13 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t14 = fma(t10, r, sub(t11, t12));
        let t15 = add(sub(whole, t11), r);
        let t16 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t17 = add(add(t14, t15), t16);
        let t18 = fma(t13, p4, t17);
        let t19 = add(t12, t18);
        let t20 = mul(y, t19);
        let t21 = select(t9, mul(k, y), t20);
        let shifted = fma(
            t21,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index1 = to_bits(shifted);
        let t22 = lookup(&tables::EXP_F64_8_3B8563.0[0], index1);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let t23 = lt(abs(t21), splat::<N>(1000.0));
        let t24 = add(sub(t12, t19), t18);
        let t25 = fma(y, t19, neg(t20));
        let t26 = select(t23, fma(y, t24, t25), splat::<N>(0.0));
        let r1 = add(
            fma(n, splat::<N>(-0.6931471805599453), t21),
            fma(n, splat::<N>(-2.3190468138462996e-17), t26),
        );
        let t27 = limit(r1, splat::<N>(0.5));
        let p5 = fma(
            splat::<N>(0.00019840550748383596),
            t27,
            splat::<N>(0.0013889798535877825),
        );
        let p6 = fma(p5, t27, splat::<N>(0.008333333372853573));
        let p7 = fma(p6, t27, splat::<N>(0.04166666656617634));
        let p8 = fma(p7, t27, splat::<N>(0.1666666666666351));
        let p9 = fma(p8, t27, splat::<N>(0.5000000000000314));
        let p10 = fma(p9, t27, splat::<N>(1.0));
        let rest = fma(t27, p10, lookup(&tables::EXP_F64_8_3B8563.0[1], index1));
        let t28 = scale(fma(t22, rest, t22), n);
        let t29 = select(t8, splat::<N>(1.0), t28);
        let t30 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t31 = xor(to_bits(t29), t30);
        let t32 = select(t6, from_bits(t31), t29);
        select(t3, splat::<N>(f64::NAN), t32)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
        let m = mantissa(a);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t1 = mul(r, splat::<N>(-0.5));
        let k = exponent(a);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let t2 = add(whole, r);
        let t3 = fma(t1, r, t2);
        let t4 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t5 = fma(t1, r, sub(t2, t3));
        let t6 = add(sub(whole, t2), r);
        let t7 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t8 = add(add(t5, t6), t7);
        let t9 = fma(t4, p4, t8);
        let t10 = add(t3, t9);
        let t11 = mul(b, t10);
        let shifted = fma(
            t11,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index1 = to_bits(shifted);
        let t12 = lookup(&tables::EXP_F64_8_3B8563.0[0], index1);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let t13 = add(sub(t3, t10), t9);
        let t14 = fma(b, t10, neg(t11));
        let t15 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(b, t13, t14));
        let r1 = add(fma(n, splat::<N>(-0.6931471805599453), t11), t15);
        let p5 = fma(
            splat::<N>(0.00019840550748383596),
            r1,
            splat::<N>(0.0013889798535877825),
        );
        let p6 = fma(p5, r1, splat::<N>(0.008333333372853573));
        let p7 = fma(p6, r1, splat::<N>(0.04166666656617634));
        let p8 = fma(p7, r1, splat::<N>(0.1666666666666351));
        let p9 = fma(p8, r1, splat::<N>(0.5000000000000314));
        let p10 = fma(p9, r1, splat::<N>(1.0));
        let rest = fma(r1, p10, lookup(&tables::EXP_F64_8_3B8563.0[1], index1));
        let t16 = scale(fma(t12, rest, t12), n);
        let t17 = add_int(to_bits(a), splat_int::<N>(0x10000000000000));
        let t18 = lt(abs(t11), splat::<N>(690.0));
        let t19 = either(lt_int(t17, splat_int::<N>(0x20000000000000)), not(t18));
        if any(t19) {
            let mut slow = (t16, t19, a, b);
            f64_pow_rare4_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t16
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
        let k = exponent(t7);
        let t9 = eq(abs(k), splat::<N>(f64::INFINITY));
        let m = mantissa(t7);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t10 = mul(r, splat::<N>(-0.5));
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let t11 = add(whole, r);
        let t12 = fma(t10, r, t11);
        let t13 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t14 = fma(t10, r, sub(t11, t12));
        let t15 = add(sub(whole, t11), r);
        let t16 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t17 = add(add(t14, t15), t16);
        let t18 = fma(t13, p4, t17);
        let t19 = add(t12, t18);
        let t20 = mul(y, t19);
        let t21 = select(t9, mul(k, y), t20);
        let shifted = fma(
            t21,
            splat::<N>(1.4426950408889634),
            splat::<N>(422212465065984.0),
        );
        let index1 = to_bits(shifted);
        let t22 = lookup(&tables::EXP_F64_16_17EEF1.0[0], index1);
        let n = sub(shifted, splat::<N>(422212465065984.0));
        let t23 = lt(abs(t21), splat::<N>(1000.0));
        let t24 = add(sub(t12, t19), t18);
        let t25 = fma(y, t19, neg(t20));
        let t26 = select(t23, fma(y, t24, t25), splat::<N>(0.0));
        let r1 = add(
            fma(n, splat::<N>(-0.6931471805599453), t21),
            fma(n, splat::<N>(-2.3190468138462996e-17), t26),
        );
        let t27 = limit(r1, splat::<N>(0.5));
        let p5 = fma(
            splat::<N>(0.001388953389918154),
            t27,
            splat::<N>(0.008333500923185288),
        );
        let p6 = fma(p5, t27, splat::<N>(0.04166666664054317));
        let p7 = fma(p6, t27, splat::<N>(0.1666666666262142));
        let p8 = fma(p7, t27, splat::<N>(0.5000000000000022));
        let p9 = fma(p8, t27, splat::<N>(1.0000000000000024));
        let rest = mul(t27, p9);
        let t28 = scale(fma(t22, rest, t22), n);
        let t29 = select(t8, splat::<N>(1.0), t28);
        let t30 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t31 = xor(to_bits(t29), t30);
        let t32 = select(t6, from_bits(t31), t29);
        select(t3, splat::<N>(f64::NAN), t32)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
        let m = mantissa(a);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t1 = mul(r, splat::<N>(-0.5));
        let k = exponent(a);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let t2 = add(whole, r);
        let t3 = fma(t1, r, t2);
        let t4 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t5 = fma(t1, r, sub(t2, t3));
        let t6 = add(sub(whole, t2), r);
        let t7 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t8 = add(add(t5, t6), t7);
        let t9 = fma(t4, p4, t8);
        let t10 = add(t3, t9);
        let t11 = mul(b, t10);
        let shifted = fma(
            t11,
            splat::<N>(1.4426950408889634),
            splat::<N>(422212465065984.0),
        );
        let index1 = to_bits(shifted);
        let t12 = lookup(&tables::EXP_F64_16_17EEF1.0[0], index1);
        let n = sub(shifted, splat::<N>(422212465065984.0));
        let t13 = add(sub(t3, t10), t9);
        let t14 = fma(b, t10, neg(t11));
        let t15 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(b, t13, t14));
        let r1 = add(fma(n, splat::<N>(-0.6931471805599453), t11), t15);
        let p5 = fma(
            splat::<N>(0.001388953389918154),
            r1,
            splat::<N>(0.008333500923185288),
        );
        let p6 = fma(p5, r1, splat::<N>(0.04166666664054317));
        let p7 = fma(p6, r1, splat::<N>(0.1666666666262142));
        let p8 = fma(p7, r1, splat::<N>(0.5000000000000022));
        let p9 = fma(p8, r1, splat::<N>(1.0000000000000024));
        let rest = mul(r1, p9);
        let t16 = scale(fma(t12, rest, t12), n);
        let t17 = add_int(to_bits(a), splat_int::<N>(0x10000000000000));
        let t18 = lt(abs(t11), splat::<N>(690.0));
        let t19 = either(lt_int(t17, splat_int::<N>(0x20000000000000)), not(t18));
        if any(t19) {
            let mut slow = (t16, t19, a, b);
            f64_pow_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t16
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_pow_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_powc_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_rpowc_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_pow_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow::<
                2,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_powc_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_rpowc_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_POW: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_avx512_x4",
        entry: &[f32_pow_avx512_x4, f32_powc_avx512_x4, f32_rpowc_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_avx512_x2",
        entry: &[f32_pow_avx512_x2, f32_powc_avx512_x2, f32_rpowc_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_pow_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_powc_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_rpowc_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_pow_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<
                2,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_powc_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_rpowc_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_POW_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_fast_avx512_x4",
        entry: &[
            f32_pow_fast_avx512_x4,
            f32_powc_fast_avx512_x4,
            f32_rpowc_fast_avx512_x4,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_fast_avx512_x2",
        entry: &[
            f32_pow_fast_avx512_x2,
            f32_powc_fast_avx512_x2,
            f32_rpowc_fast_avx512_x2,
        ],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_pow_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_pow::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_powc_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_pow::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_rpowc_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_pow::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_pow_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_pow::<
                2,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_powc_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_pow::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_rpowc_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_pow::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_POW: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_avx512_x4",
        entry: &[f64_pow_avx512_x4, f64_powc_avx512_x4, f64_rpowc_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_avx512_x2",
        entry: &[f64_pow_avx512_x2, f64_powc_avx512_x2, f64_rpowc_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_pow_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_pow_fast::<
                2,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_powc_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_pow_fast::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_rpowc_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_pow_fast::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_pow_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_pow_fast::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_powc_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_pow_fast::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_rpowc_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_pow_fast::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_POW_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_fast_avx512_x2",
        entry: &[
            f64_pow_fast_avx512_x2,
            f64_powc_fast_avx512_x2,
            f64_rpowc_fast_avx512_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_fast_avx512_x4",
        entry: &[
            f64_pow_fast_avx512_x4,
            f64_powc_fast_avx512_x4,
            f64_rpowc_fast_avx512_x4,
        ],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_pow_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_powc_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_rpowc_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_pow_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<
                2,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_powc_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<2>(f32xn::load_f16(a.add(i)), [b; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_rpowc_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<2>([a; 2], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_POW: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_pow_avx512_x4",
        entry: &[f16_pow_avx512_x4, f16_powc_avx512_x4, f16_rpowc_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_pow_avx512_x2",
        entry: &[f16_pow_avx512_x2, f16_powc_avx512_x2, f16_rpowc_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_pow_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<
                4,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_powc_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_rpowc_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_pow_fast::<4>([a; 4], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_pow_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<
                2,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_powc_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<2>(f32xn::load_bf16(a.add(i)), [b; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_rpowc_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_pow_fast::<2>([a; 2], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow_fast([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_POW: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_pow_avx512_x4",
        entry: &[bf16_pow_avx512_x4, bf16_powc_avx512_x4, bf16_rpowc_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_pow_avx512_x2",
        entry: &[bf16_pow_avx512_x2, bf16_powc_avx512_x2, bf16_rpowc_avx512_x2],
    },
];
