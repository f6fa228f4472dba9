// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_log1p_rare0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = lt(sum, splat::<N>(1.1754944e-38));
        let t2 = select(t1, mul(sum, splat::<N>(8388608.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<N>(8388735.0));
        let t6 = select(t1, sub(t5, splat::<N>(23.0)), t5);
        let t7 = select(eq(sum, splat::<N>(f32::INFINITY)), sum, t6);
        let k = select(eq(sum, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), sum), from_bits(t8), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t9 = add(r, splat::<N>(0.0));
        let p = fma(splat::<N>(-0.15311202), t9, splat::<N>(0.20151222));
        let p1 = fma(p, t9, splat::<N>(-0.25013673));
        let p2 = fma(p1, t9, splat::<N>(0.33332947));
        let p3 = fma(p2, t9, splat::<N>(-0.49999976));
        let t10 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let t11 = add(sub(r, t9), splat::<N>(0.0));
        let t12 = fma(mul(t9, t9), p3, add(t10, t11));
        let t13 = add(whole, add(t9, t12));
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t14, t15))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log1p_rare0_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_log1p_rare0([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_log1p<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = to_bits(sum);
        let t2 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t2), splat::<N>(8388735.0));
        let t3 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 20);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t4 = sub(max(splat::<N>(1.0), x), sum);
        let t5 = add(t4, min(splat::<N>(1.0), x));
        let t6 = add(neg(k), splat::<N>(12583039.0));
        let t7 = shl(to_bits(t6), 23);
        let t8 = mul(mul(t5, inverse), from_bits(t7));
        let t9 = add(r, t8);
        let p = fma(splat::<N>(-0.15311202), t9, splat::<N>(0.20151222));
        let p1 = fma(p, t9, splat::<N>(-0.25013673));
        let p2 = fma(p1, t9, splat::<N>(0.33332947));
        let p3 = fma(p2, t9, splat::<N>(-0.49999976));
        let t10 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let t11 = add(sub(r, t9), t8);
        let t12 = fma(mul(t9, t9), p3, add(t10, t11));
        let t13 = add(whole, add(t9, t12));
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t16 = from_bits(xor(t14, t15));
        let t17 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506e30)));
        let t18 = not(t17);
        if any(t18) {
            let mut slow = (t16, t18, x);
            f32_log1p_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t16
        }
    }
}

#[inline(always)]
unsafe fn f32_log1p_fast_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = lt(sum, splat::<N>(1.1754944e-38));
        let t2 = select(t1, mul(sum, splat::<N>(8388608.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<N>(8388735.0));
        let t6 = select(t1, sub(t5, splat::<N>(23.0)), t5);
        let t7 = select(eq(sum, splat::<N>(f32::INFINITY)), sum, t6);
        let k = select(eq(sum, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), sum), from_bits(t8), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t9 = add(r, splat::<N>(0.0));
        let p = fma(splat::<N>(-0.15311202), t9, splat::<N>(0.20151222));
        let p1 = fma(p, t9, splat::<N>(-0.25013673));
        let p2 = fma(p1, t9, splat::<N>(0.33332947));
        let p3 = fma(p2, t9, splat::<N>(-0.49999976));
        let t10 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let t11 = fma(t9, fma(t9, p3, splat::<N>(1.0)), t10);
        let t12 = abs(add(whole, t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t14 = xor(to_bits(t12), t13);
        from_bits(t14)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log1p_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_log1p_fast_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_log1p_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = to_bits(sum);
        let t2 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t2), splat::<N>(8388735.0));
        let t3 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 20);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t4 = sub(max(splat::<N>(1.0), x), sum);
        let t5 = add(t4, min(splat::<N>(1.0), x));
        let t6 = add(neg(k), splat::<N>(12583039.0));
        let t7 = shl(to_bits(t6), 23);
        let t8 = mul(mul(t5, inverse), from_bits(t7));
        let t9 = add(r, t8);
        let p = fma(splat::<N>(-0.15311202), t9, splat::<N>(0.20151222));
        let p1 = fma(p, t9, splat::<N>(-0.25013673));
        let p2 = fma(p1, t9, splat::<N>(0.33332947));
        let p3 = fma(p2, t9, splat::<N>(-0.49999976));
        let t10 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let t11 = fma(t9, fma(t9, p3, splat::<N>(1.0)), t10);
        let t12 = abs(add(whole, t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t14 = xor(to_bits(t12), t13);
        let t15 = from_bits(t14);
        let t16 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506e30)));
        let t17 = not(t16);
        if any(t17) {
            let mut slow = (t15, t17, x);
            f32_log1p_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t15
        }
    }
}

#[inline(always)]
unsafe fn f64_log1p_rare4<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = lt(sum, splat::<N>(2.2250738585072014e-308));
        let t2 = select(t1, mul(sum, splat::<N>(4503599627370496.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<N>(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat::<N>(52.0)), t5);
        let t7 = select(eq(sum, splat::<N>(f64::INFINITY)), sum, t6);
        let k = select(eq(sum, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), sum), from_bits(t8), splat::<N>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t9 = add(r, splat::<N>(0.0));
        let p = fma(
            splat::<N>(0.14190013453524247),
            t9,
            splat::<N>(-0.16667276780066617),
        );
        let p1 = fma(p, t9, splat::<N>(0.2000000441749826));
        let p2 = fma(p1, t9, splat::<N>(-0.2499999999134512));
        let p3 = fma(p2, t9, splat::<N>(0.33333333333288684));
        let p4 = fma(p3, t9, splat::<N>(-0.5000000000000003));
        let t10 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t11 = add(sub(r, t9), splat::<N>(0.0));
        let t12 = fma(mul(t9, t9), p4, add(t10, t11));
        let t13 = add(whole, add(t9, t12));
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t14, t15))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log1p_rare4_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_log1p_rare4([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_log1p<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = to_bits(sum);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t4 = sub(max(splat::<N>(1.0), x), sum);
        let t5 = add(t4, min(splat::<N>(1.0), x));
        let t6 = add(neg(k), splat::<N>(6755399441056767.0));
        let t7 = shl(to_bits(t6), 52);
        let t8 = mul(mul(t5, inverse), from_bits(t7));
        let t9 = add(r, t8);
        let p = fma(
            splat::<N>(0.14190013453524247),
            t9,
            splat::<N>(-0.16667276780066617),
        );
        let p1 = fma(p, t9, splat::<N>(0.2000000441749826));
        let p2 = fma(p1, t9, splat::<N>(-0.2499999999134512));
        let p3 = fma(p2, t9, splat::<N>(0.33333333333288684));
        let p4 = fma(p3, t9, splat::<N>(-0.5000000000000003));
        let t10 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t11 = add(sub(r, t9), t8);
        let t12 = fma(mul(t9, t9), p4, add(t10, t11));
        let t13 = add(whole, add(t9, t12));
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t16 = from_bits(xor(t14, t15));
        let t17 = both(
            lt(splat::<N>(-1.0), x),
            lt(x, splat::<N>(1.2676506002282294e30)),
        );
        let t18 = not(t17);
        if any(t18) {
            let mut slow = (t16, t18, x);
            f64_log1p_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t16
        }
    }
}

#[inline(always)]
unsafe fn f64_log1p_fast_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = lt(sum, splat::<N>(2.2250738585072014e-308));
        let t2 = select(t1, mul(sum, splat::<N>(4503599627370496.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<N>(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat::<N>(52.0)), t5);
        let t7 = select(eq(sum, splat::<N>(f64::INFINITY)), sum, t6);
        let k = select(eq(sum, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), sum), from_bits(t8), splat::<N>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t9 = add(r, splat::<N>(0.0));
        let p = fma(
            splat::<N>(0.14190013453524247),
            t9,
            splat::<N>(-0.16667276780066617),
        );
        let p1 = fma(p, t9, splat::<N>(0.2000000441749826));
        let p2 = fma(p1, t9, splat::<N>(-0.2499999999134512));
        let p3 = fma(p2, t9, splat::<N>(0.33333333333288684));
        let p4 = fma(p3, t9, splat::<N>(-0.5000000000000003));
        let t10 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t11 = fma(t9, fma(t9, p4, splat::<N>(1.0)), t10);
        let t12 = abs(add(whole, t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t14 = xor(to_bits(t12), t13);
        from_bits(t14)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log1p_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_log1p_fast_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_log1p_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = to_bits(sum);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t4 = sub(max(splat::<N>(1.0), x), sum);
        let t5 = add(t4, min(splat::<N>(1.0), x));
        let t6 = add(neg(k), splat::<N>(6755399441056767.0));
        let t7 = shl(to_bits(t6), 52);
        let t8 = mul(mul(t5, inverse), from_bits(t7));
        let t9 = add(r, t8);
        let p = fma(
            splat::<N>(0.14190013453524247),
            t9,
            splat::<N>(-0.16667276780066617),
        );
        let p1 = fma(p, t9, splat::<N>(0.2000000441749826));
        let p2 = fma(p1, t9, splat::<N>(-0.2499999999134512));
        let p3 = fma(p2, t9, splat::<N>(0.33333333333288684));
        let p4 = fma(p3, t9, splat::<N>(-0.5000000000000003));
        let t10 = fma(k, splat::<N>(5.497923018708371e-14), column(four, 2));
        let t11 = fma(t9, fma(t9, p4, splat::<N>(1.0)), t10);
        let t12 = abs(add(whole, t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t14 = xor(to_bits(t12), t13);
        let t15 = from_bits(t14);
        let t16 = both(
            lt(splat::<N>(-1.0), x),
            lt(x, splat::<N>(1.2676506002282294e30)),
        );
        let t17 = not(t16);
        if any(t17) {
            let mut slow = (t15, t17, x);
            f64_log1p_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t15
        }
    }
}

#[inline(always)]
unsafe fn f16_log1p_rare8<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = lt(sum, splat::<N>(1.1754944e-38));
        let t2 = select(t1, mul(sum, splat::<N>(8388608.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), sum), from_bits(t4), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_46E8EB.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t5 = add(r, splat::<N>(0.0));
        let p = fma(splat::<N>(-0.23684812), t5, splat::<N>(0.33479548));
        let p1 = fma(p, t5, splat::<N>(-0.50006264));
        let t6 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t7 = sub(from_bits(t6), splat::<N>(8388735.0));
        let t8 = select(t1, sub(t7, splat::<N>(23.0)), t7);
        let t9 = select(eq(sum, splat::<N>(f32::INFINITY)), sum, t8);
        let k = select(eq(sum, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t9);
        let whole = fma(
            k,
            splat::<N>(0.6931472),
            lookup(&tables::LOG_F32_8_46E8EB.0[1], index),
        );
        let t10 = fma(t5, fma(t5, p1, splat::<N>(1.0)), whole);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t11, t12))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_log1p_rare8_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_log1p_rare8([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_log1p<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = to_bits(sum);
        let t2 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t2);
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_46E8EB.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t3 = sub(max(splat::<N>(1.0), x), sum);
        let t4 = add(t3, min(splat::<N>(1.0), x));
        let t5 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t5), splat::<N>(8388735.0));
        let t6 = add(neg(k), splat::<N>(12583039.0));
        let t7 = shl(to_bits(t6), 23);
        let t8 = mul(mul(t4, inverse), from_bits(t7));
        let t9 = add(r, t8);
        let p = fma(splat::<N>(-0.23684812), t9, splat::<N>(0.33479548));
        let p1 = fma(p, t9, splat::<N>(-0.50006264));
        let whole = fma(
            k,
            splat::<N>(0.6931472),
            lookup(&tables::LOG_F32_8_46E8EB.0[1], index),
        );
        let t10 = fma(t9, fma(t9, p1, splat::<N>(1.0)), whole);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t13 = from_bits(xor(t11, t12));
        let t14 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506e30)));
        let t15 = not(t14);
        if any(t15) {
            let mut slow = (t13, t15, x);
            f16_log1p_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t13
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log1p_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log1p::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log1p([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log1p_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log1p::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log1p([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_LOG1P: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log1p_avx2_x2",
        entry: &[f32_log1p_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log1p_avx2_x4",
        entry: &[f32_log1p_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log1p_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log1p_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log1p_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log1p_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log1p_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log1p_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_LOG1P_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log1p_fast_avx2_x4",
        entry: &[f32_log1p_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log1p_fast_avx2_x2",
        entry: &[f32_log1p_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log1p_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log1p::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log1p([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log1p_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log1p::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log1p([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_LOG1P: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log1p_avx2_x2",
        entry: &[f64_log1p_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log1p_avx2_x4",
        entry: &[f64_log1p_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log1p_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log1p_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log1p_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log1p_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log1p_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log1p_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_LOG1P_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log1p_fast_avx2_x2",
        entry: &[f64_log1p_fast_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log1p_fast_avx2_x4",
        entry: &[f64_log1p_fast_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_log1p_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log1p::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log1p([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_log1p_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log1p::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log1p([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_LOG1P: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log1p_avx2_x2",
        entry: &[f16_log1p_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log1p_avx2_x4",
        entry: &[f16_log1p_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_log1p_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log1p::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log1p([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_log1p_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log1p::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log1p([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_LOG1P: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log1p_avx2_x4",
        entry: &[bf16_log1p_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log1p_avx2_x2",
        entry: &[bf16_log1p_avx2_x2],
    },
];
