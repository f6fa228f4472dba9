// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/pow.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_pow_slow0(x: f32xn::V<1>, y: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let k = exponent(t1);
        let m = mantissa(t1);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_367C95.0[0], index);
        let whole = fma(
            k,
            splat::<1>(0.69314575),
            lookup(&tables::LOG_F32_32_367C95.0[1], index),
        );
        let t2 = fma(
            k,
            splat::<1>(1.4286068e-6),
            lookup(&tables::LOG_F32_32_367C95.0[2], index),
        );
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t3 = add(whole, r);
        let t4 = add(sub(whole, t3), r);
        let t5 = mul(r, splat::<1>(-0.5));
        let t6 = fma(t5, r, t3);
        let t7 = fma(t5, r, sub(t3, t6));
        let t8 = add(add(t7, t4), t2);
        let t9 = mul(mul(r, r), r);
        let p = fma(splat::<1>(0.19578314), r, splat::<1>(-0.25006536));
        let p1 = fma(p, r, splat::<1>(0.33333474));
        let t10 = fma(t9, p1, t8);
        let t11 = add(t6, t10);
        let t12 = add(sub(t6, t11), t10);
        let t13 = mul(y, t11);
        let t14 = fma(y, t11, neg(t13));
        let t15 = eq(abs(k), splat::<1>(f32::INFINITY));
        let t16 = select(t15, mul(k, y), t13);
        let t17 = lt(abs(t16), splat::<1>(1000.0));
        let t18 = select(t17, fma(y, t12, t14), splat::<1>(0.0));
        let t19 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let shifted = fma(t16, splat::<1>(1.442695), splat::<1>(393216.0));
        let n = sub(shifted, splat::<1>(393216.0));
        let r1 = add(
            fma(n, splat::<1>(-0.6931472), t16),
            fma(n, splat::<1>(1.9046542e-9), t18),
        );
        let index1 = to_bits(shifted);
        let t20 = limit(r1, splat::<1>(0.5));
        let t21 = lookup(&tables::EXP_F32_32_455C31.0[0], index1);
        let p2 = fma(splat::<1>(0.49999994), t20, splat::<1>(1.0000149));
        let rest = mul(t20, p2);
        let t22 = scale(fma(t21, rest, t21), n);
        let t23 = select(t19, splat::<1>(1.0), t22);
        let t24 = eq(round_even(y), y);
        let t25 = mul(y, splat::<1>(0.5));
        let t26 = eq(round_even(t25), t25);
        let t27 = both(t24, not(t26));
        let t28 = and(to_bits(x), splat_int::<1>(0x80000000));
        let t29 = xor(to_bits(t23), t28);
        let t30 = select(t27, from_bits(t29), t23);
        let t31 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f32::NEG_INFINITY), x));
        let t32 = both(t31, not(t24));
        select(t32, splat::<1>(f32::NAN), t30)
    }
}

#[inline(always)]
unsafe fn f16_pow<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(a);
        let m = mantissa(a);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_367C95.0[0], index);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_32_367C95.0[1], index),
        );
        let t1 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_32_367C95.0[2], index),
        );
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t2 = add(whole, r);
        let t3 = add(sub(whole, t2), r);
        let t4 = mul(r, splat::<N>(-0.5));
        let t5 = fma(t4, r, t2);
        let t6 = fma(t4, r, sub(t2, t5));
        let t7 = add(add(t6, t3), t1);
        let t8 = mul(mul(r, r), r);
        let p = fma(splat::<N>(0.19578314), r, splat::<N>(-0.25006536));
        let p1 = fma(p, r, splat::<N>(0.33333474));
        let t9 = fma(t8, p1, t7);
        let t10 = add(t5, t9);
        let t11 = add(sub(t5, t10), t9);
        let t12 = mul(b, t10);
        let t13 = fma(b, t10, neg(t12));
        let t14 = add_int(to_bits(a), splat_int::<N>(0x800000));
        let t15 = lt(abs(t12), splat::<N>(80.0));
        let t16 = either(lt_int(t14, splat_int::<N>(0x1000000)), not(t15));
        let shifted = fma(t12, splat::<N>(1.442695), splat::<N>(393216.0));
        let n = sub(shifted, splat::<N>(393216.0));
        let t17 = fma(n, splat::<N>(1.9046542e-9), fma(b, t11, t13));
        let r1 = add(fma(n, splat::<N>(-0.6931472), t12), t17);
        let index1 = to_bits(shifted);
        let t18 = lookup(&tables::EXP_F32_32_455C31.0[0], index1);
        let p2 = fma(splat::<N>(0.49999994), r1, splat::<N>(1.0000149));
        let rest = mul(r1, p2);
        let t19 = scale(fma(t18, rest, t18), n);
        if any(t16) {
            let mut slow = t19;
            for u in 0..N {
                [slow[u]] = f16_pow_slow0([a[u]], [b[u]]);
            }
            select(t16, slow, t19)
        } else {
            t19
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_pow_slow2(x: f32xn::V<1>, y: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let k = exponent(t1);
        let m = mantissa(t1);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_367C95.0[0], index);
        let whole = fma(
            k,
            splat::<1>(0.69314575),
            lookup(&tables::LOG_F32_32_367C95.0[1], index),
        );
        let t2 = fma(
            k,
            splat::<1>(1.4286068e-6),
            lookup(&tables::LOG_F32_32_367C95.0[2], index),
        );
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t3 = add(whole, r);
        let t4 = add(sub(whole, t3), r);
        let t5 = mul(r, splat::<1>(-0.5));
        let t6 = fma(t5, r, t3);
        let t7 = fma(t5, r, sub(t3, t6));
        let t8 = add(add(t7, t4), t2);
        let t9 = mul(mul(r, r), r);
        let p = fma(splat::<1>(-0.16367109), r, splat::<1>(0.20009767));
        let p1 = fma(p, r, splat::<1>(-0.2500012));
        let p2 = fma(p1, r, splat::<1>(0.3333333));
        let t10 = fma(t9, p2, t8);
        let t11 = add(t6, t10);
        let t12 = add(sub(t6, t11), t10);
        let t13 = mul(y, t11);
        let t14 = fma(y, t11, neg(t13));
        let t15 = eq(abs(k), splat::<1>(f32::INFINITY));
        let t16 = select(t15, mul(k, y), t13);
        let t17 = lt(abs(t16), splat::<1>(1000.0));
        let t18 = select(t17, fma(y, t12, t14), splat::<1>(0.0));
        let t19 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let shifted = fma(t16, splat::<1>(1.442695), splat::<1>(786432.0));
        let n = sub(shifted, splat::<1>(786432.0));
        let r1 = add(
            fma(n, splat::<1>(-0.6931472), t16),
            fma(n, splat::<1>(1.9046542e-9), t18),
        );
        let index1 = to_bits(shifted);
        let t20 = limit(r1, splat::<1>(0.5));
        let t21 = lookup(&tables::EXP_F32_16_B2B967.0[0], index1);
        let p3 = fma(splat::<1>(0.16666716), t20, splat::<1>(0.50001645));
        let p4 = fma(p3, t20, splat::<1>(1.0));
        let rest = fma(t20, p4, lookup(&tables::EXP_F32_16_B2B967.0[1], index1));
        let t22 = scale(fma(t21, rest, t21), n);
        let t23 = select(t19, splat::<1>(1.0), t22);
        let t24 = eq(round_even(y), y);
        let t25 = mul(y, splat::<1>(0.5));
        let t26 = eq(round_even(t25), t25);
        let t27 = both(t24, not(t26));
        let t28 = and(to_bits(x), splat_int::<1>(0x80000000));
        let t29 = xor(to_bits(t23), t28);
        let t30 = select(t27, from_bits(t29), t23);
        let t31 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f32::NEG_INFINITY), x));
        let t32 = both(t31, not(t24));
        select(t32, splat::<1>(f32::NAN), t30)
    }
}

#[inline(always)]
unsafe fn f32_pow<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(a);
        let m = mantissa(a);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_367C95.0[0], index);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_32_367C95.0[1], index),
        );
        let t1 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_32_367C95.0[2], index),
        );
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t2 = add(whole, r);
        let t3 = add(sub(whole, t2), r);
        let t4 = mul(r, splat::<N>(-0.5));
        let t5 = fma(t4, r, t2);
        let t6 = fma(t4, r, sub(t2, t5));
        let t7 = add(add(t6, t3), t1);
        let t8 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.16367109), r, splat::<N>(0.20009767));
        let p1 = fma(p, r, splat::<N>(-0.2500012));
        let p2 = fma(p1, r, splat::<N>(0.3333333));
        let t9 = fma(t8, p2, t7);
        let t10 = add(t5, t9);
        let t11 = add(sub(t5, t10), t9);
        let t12 = mul(b, t10);
        let t13 = fma(b, t10, neg(t12));
        let t14 = add_int(to_bits(a), splat_int::<N>(0x800000));
        let t15 = lt(abs(t12), splat::<N>(80.0));
        let t16 = either(lt_int(t14, splat_int::<N>(0x1000000)), not(t15));
        let shifted = fma(t12, splat::<N>(1.442695), splat::<N>(786432.0));
        let n = sub(shifted, splat::<N>(786432.0));
        let t17 = fma(n, splat::<N>(1.9046542e-9), fma(b, t11, t13));
        let r1 = add(fma(n, splat::<N>(-0.6931472), t12), t17);
        let index1 = to_bits(shifted);
        let t18 = lookup(&tables::EXP_F32_16_B2B967.0[0], index1);
        let p3 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p4 = fma(p3, r1, splat::<N>(1.0));
        let rest = fma(r1, p4, lookup(&tables::EXP_F32_16_B2B967.0[1], index1));
        let t19 = scale(fma(t18, rest, t18), n);
        if any(t16) {
            let mut slow = t19;
            for u in 0..N {
                [slow[u]] = f32_pow_slow2([a[u]], [b[u]]);
            }
            select(t16, slow, t19)
        } else {
            t19
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_pow_slow4(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let k = exponent(t1);
        let m = mantissa(t1);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.6931471805598903), column(row, 1));
        let t2 = fma(k, splat::<1>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t3 = add(whole, r);
        let t4 = add(sub(whole, t3), r);
        let t5 = mul(r, splat::<1>(-0.5));
        let t6 = fma(t5, r, t3);
        let t7 = fma(t5, r, sub(t3, t6));
        let t8 = add(add(t7, t4), t2);
        let t9 = mul(mul(r, r), r);
        let p = fma(splat::<1>(-0.12407456501405693), r, splat::<1>(0.1428625999599473));
        let p1 = fma(p, r, splat::<1>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<1>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<1>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<1>(0.3333333333333337));
        let t10 = fma(t9, p4, t8);
        let t11 = add(t6, t10);
        let t12 = add(sub(t6, t11), t10);
        let t13 = mul(y, t11);
        let t14 = fma(y, t11, neg(t13));
        let t15 = eq(abs(k), splat::<1>(f64::INFINITY));
        let t16 = select(t15, mul(k, y), t13);
        let t17 = lt(abs(t16), splat::<1>(1000.0));
        let t18 = select(t17, fma(y, t12, t14), splat::<1>(0.0));
        let t19 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let shifted = fma(
            t16,
            splat::<1>(1.4426950408889634),
            splat::<1>(844424930131968.0),
        );
        let n = sub(shifted, splat::<1>(844424930131968.0));
        let r1 = add(
            fma(n, splat::<1>(-0.6931471805599453), t16),
            fma(n, splat::<1>(-2.3190468138462996e-17), t18),
        );
        let index1 = to_bits(shifted);
        let t20 = limit(r1, splat::<1>(0.5));
        let t21 = lookup(&tables::EXP_F64_8_3B8563.0[0], index1);
        let p5 = fma(
            splat::<1>(0.00019840550748383596),
            t20,
            splat::<1>(0.0013889798535877825),
        );
        let p6 = fma(p5, t20, splat::<1>(0.008333333372853573));
        let p7 = fma(p6, t20, splat::<1>(0.04166666656617634));
        let p8 = fma(p7, t20, splat::<1>(0.1666666666666351));
        let p9 = fma(p8, t20, splat::<1>(0.5000000000000314));
        let p10 = fma(p9, t20, splat::<1>(1.0));
        let rest = fma(t20, p10, lookup(&tables::EXP_F64_8_3B8563.0[1], index1));
        let t22 = scale(fma(t21, rest, t21), n);
        let t23 = select(t19, splat::<1>(1.0), t22);
        let t24 = eq(round_even(y), y);
        let t25 = mul(y, splat::<1>(0.5));
        let t26 = eq(round_even(t25), t25);
        let t27 = both(t24, not(t26));
        let t28 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t29 = xor(to_bits(t23), t28);
        let t30 = select(t27, from_bits(t29), t23);
        let t31 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f64::NEG_INFINITY), x));
        let t32 = both(t31, not(t24));
        select(t32, splat::<1>(f64::NAN), t30)
    }
}

#[inline(always)]
unsafe fn f64_pow<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(a);
        let m = mantissa(a);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(row, 1));
        let t1 = fma(k, splat::<N>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t2 = add(whole, r);
        let t3 = add(sub(whole, t2), r);
        let t4 = mul(r, splat::<N>(-0.5));
        let t5 = fma(t4, r, t2);
        let t6 = fma(t4, r, sub(t2, t5));
        let t7 = add(add(t6, t3), t1);
        let t8 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t9 = fma(t8, p4, t7);
        let t10 = add(t5, t9);
        let t11 = add(sub(t5, t10), t9);
        let t12 = mul(b, t10);
        let t13 = fma(b, t10, neg(t12));
        let t14 = add_int(to_bits(a), splat_int::<N>(0x10000000000000));
        let t15 = lt(abs(t12), splat::<N>(690.0));
        let t16 = either(lt_int(t14, splat_int::<N>(0x20000000000000)), not(t15));
        let shifted = fma(
            t12,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let t17 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(b, t11, t13));
        let r1 = add(fma(n, splat::<N>(-0.6931471805599453), t12), t17);
        let index1 = to_bits(shifted);
        let t18 = lookup(&tables::EXP_F64_8_3B8563.0[0], index1);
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
        let t19 = scale(fma(t18, rest, t18), n);
        if any(t16) {
            let mut slow = t19;
            for u in 0..N {
                [slow[u]] = f64_pow_slow4([a[u]], [b[u]]);
            }
            select(t16, slow, t19)
        } else {
            t19
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_pow_fast_slow6(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let k = exponent(t1);
        let m = mantissa(t1);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.6931471805598903), column(row, 1));
        let t2 = fma(k, splat::<1>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t3 = add(whole, r);
        let t4 = add(sub(whole, t3), r);
        let t5 = mul(r, splat::<1>(-0.5));
        let t6 = fma(t5, r, t3);
        let t7 = fma(t5, r, sub(t3, t6));
        let t8 = add(add(t7, t4), t2);
        let t9 = mul(mul(r, r), r);
        let p = fma(splat::<1>(-0.12407456501405693), r, splat::<1>(0.1428625999599473));
        let p1 = fma(p, r, splat::<1>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<1>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<1>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<1>(0.3333333333333337));
        let t10 = fma(t9, p4, t8);
        let t11 = add(t6, t10);
        let t12 = add(sub(t6, t11), t10);
        let t13 = mul(y, t11);
        let t14 = fma(y, t11, neg(t13));
        let t15 = eq(abs(k), splat::<1>(f64::INFINITY));
        let t16 = select(t15, mul(k, y), t13);
        let t17 = lt(abs(t16), splat::<1>(1000.0));
        let t18 = select(t17, fma(y, t12, t14), splat::<1>(0.0));
        let t19 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let shifted = fma(
            t16,
            splat::<1>(1.4426950408889634),
            splat::<1>(422212465065984.0),
        );
        let n = sub(shifted, splat::<1>(422212465065984.0));
        let r1 = add(
            fma(n, splat::<1>(-0.6931471805599453), t16),
            fma(n, splat::<1>(-2.3190468138462996e-17), t18),
        );
        let index1 = to_bits(shifted);
        let t20 = limit(r1, splat::<1>(0.5));
        let t21 = lookup(&tables::EXP_F64_16_17EEF1.0[0], index1);
        let p5 = fma(
            splat::<1>(0.001388953389918154),
            t20,
            splat::<1>(0.008333500923185288),
        );
        let p6 = fma(p5, t20, splat::<1>(0.04166666664054317));
        let p7 = fma(p6, t20, splat::<1>(0.1666666666262142));
        let p8 = fma(p7, t20, splat::<1>(0.5000000000000022));
        let p9 = fma(p8, t20, splat::<1>(1.0000000000000024));
        let rest = mul(t20, p9);
        let t22 = scale(fma(t21, rest, t21), n);
        let t23 = select(t19, splat::<1>(1.0), t22);
        let t24 = eq(round_even(y), y);
        let t25 = mul(y, splat::<1>(0.5));
        let t26 = eq(round_even(t25), t25);
        let t27 = both(t24, not(t26));
        let t28 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t29 = xor(to_bits(t23), t28);
        let t30 = select(t27, from_bits(t29), t23);
        let t31 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f64::NEG_INFINITY), x));
        let t32 = both(t31, not(t24));
        select(t32, splat::<1>(f64::NAN), t30)
    }
}

#[inline(always)]
unsafe fn f64_pow_fast<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(a);
        let m = mantissa(a);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(row, 1));
        let t1 = fma(k, splat::<N>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t2 = add(whole, r);
        let t3 = add(sub(whole, t2), r);
        let t4 = mul(r, splat::<N>(-0.5));
        let t5 = fma(t4, r, t2);
        let t6 = fma(t4, r, sub(t2, t5));
        let t7 = add(add(t6, t3), t1);
        let t8 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t9 = fma(t8, p4, t7);
        let t10 = add(t5, t9);
        let t11 = add(sub(t5, t10), t9);
        let t12 = mul(b, t10);
        let t13 = fma(b, t10, neg(t12));
        let t14 = add_int(to_bits(a), splat_int::<N>(0x10000000000000));
        let t15 = lt(abs(t12), splat::<N>(690.0));
        let t16 = either(lt_int(t14, splat_int::<N>(0x20000000000000)), not(t15));
        let shifted = fma(
            t12,
            splat::<N>(1.4426950408889634),
            splat::<N>(422212465065984.0),
        );
        let n = sub(shifted, splat::<N>(422212465065984.0));
        let t17 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(b, t11, t13));
        let r1 = add(fma(n, splat::<N>(-0.6931471805599453), t12), t17);
        let index1 = to_bits(shifted);
        let t18 = lookup(&tables::EXP_F64_16_17EEF1.0[0], index1);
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
        let t19 = scale(fma(t18, rest, t18), n);
        if any(t16) {
            let mut slow = t19;
            for u in 0..N {
                [slow[u]] = f64_pow_fast_slow6([a[u]], [b[u]]);
            }
            select(t16, slow, t19)
        } else {
            t19
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_pow_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_powc_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<2>(f32xn::load_f16(a.add(i)), [b; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_rpowc_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<2>([a; 2], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_pow_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_powc_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_rpowc_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<4>([a; 4], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_POW: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_pow_avx512_x2",
        entry: &[f16_pow_avx512_x2, f16_powc_avx512_x2, f16_rpowc_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_pow_avx512_x4",
        entry: &[f16_pow_avx512_x4, f16_powc_avx512_x4, f16_rpowc_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_pow_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_powc_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<2>(f32xn::load_bf16(a.add(i)), [b; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_rpowc_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<2>([a; 2], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_pow_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_powc_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_rpowc_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<4>([a; 4], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_POW: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_pow_avx512_x2",
        entry: &[bf16_pow_avx512_x2, bf16_powc_avx512_x2, bf16_rpowc_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_pow_avx512_x4",
        entry: &[bf16_pow_avx512_x4, bf16_powc_avx512_x4, bf16_rpowc_avx512_x4],
    },
];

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

#[cfg(feature = "all-variants")]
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

#[cfg(feature = "all-variants")]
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

#[cfg(feature = "all-variants")]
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

pub const F32_POW: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_avx512_x2",
        entry: &[f32_pow_avx512_x2, f32_powc_avx512_x2, f32_rpowc_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_avx512_x4",
        entry: &[f32_pow_avx512_x4, f32_powc_avx512_x4, f32_rpowc_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_pow_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_powc_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_rpowc_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_pow::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_pow_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_powc_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_rpowc_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_pow::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_POW_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_fast_avx512_x2",
        entry: &[
            f32_pow_fast_avx512_x2,
            f32_powc_fast_avx512_x2,
            f32_rpowc_fast_avx512_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_fast_avx512_x4",
        entry: &[
            f32_pow_fast_avx512_x4,
            f32_powc_fast_avx512_x4,
            f32_rpowc_fast_avx512_x4,
        ],
    },
];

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

#[cfg(feature = "all-variants")]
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

#[cfg(feature = "all-variants")]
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

#[cfg(feature = "all-variants")]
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

pub const F64_POW: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_avx512_x2",
        entry: &[f64_pow_avx512_x2, f64_powc_avx512_x2, f64_rpowc_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_avx512_x4",
        entry: &[f64_pow_avx512_x4, f64_powc_avx512_x4, f64_rpowc_avx512_x4],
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
