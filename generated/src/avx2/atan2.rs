// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/atan2.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_atan2_rare0<const N: usize>(
    x: f32xn::V<N>,
    y: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = xor(to_bits(splat::<N>(-0.5)), and(t3, splat_int::<N>(0x80000000)));
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.1415927));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat::<N>(0.0)), splat::<N>(0.0), splat::<N>(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(fma(t8, splat::<N>(7.49925), splat::<N>(12582912.0)));
        let r = sub(t8, lookup(&tables::ATAN_F32_8_FE6593.0[0], index));
        let base = max(lookup(&tables::ATAN_F32_8_FE6593.0[1], index), r);
        let t9 = add(offset, base);
        let p = fma(
            lookup(&tables::ATAN_F32_8_FE6593.0[7], index),
            r,
            lookup(&tables::ATAN_F32_8_FE6593.0[6], index),
        );
        let p1 = fma(p, r, lookup(&tables::ATAN_F32_8_FE6593.0[5], index));
        let p2 = fma(p1, r, lookup(&tables::ATAN_F32_8_FE6593.0[4], index));
        let p3 = fma(p2, r, lookup(&tables::ATAN_F32_8_FE6593.0[3], index));
        let p4 = fma(p3, r, lookup(&tables::ATAN_F32_8_FE6593.0[2], index));
        let t10 = add(sub(offset, t9), base);
        let t11 = both(
            lt(splat::<N>(6.1035156e-5), t8),
            lt(greater, splat::<N>(f32::INFINITY)),
        );
        let t12 = select(
            lt(splat::<N>(1.0), greater),
            splat::<N>(2.3283064e-10),
            splat::<N>(7.9228163e28),
        );
        let t13 = mul(greater, t12);
        let t14 = mul(lesser, t12);
        let t15 = fma(t13, neg(t8), t14);
        let t16 = div(splat::<N>(1.0), fma(t14, t8, t13));
        let t17 = select(t11, mul(t15, t16), splat::<N>(0.0));
        let t18 = add(mul(t6, splat::<N>(-8.742278e-8)), t17);
        let t19 = fma(r, p4, add(t10, t18));
        let t20 = abs(add(t9, t19));
        let t21 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t22 = xor(to_bits(t20), t21);
        from_bits(t22)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2_rare0_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
    y: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_atan2_rare0([x[u]], [y[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_atan2<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = xor(to_bits(splat::<N>(-0.5)), and(t3, splat_int::<N>(0x80000000)));
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.1415927));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(fma(ratio, splat::<N>(7.49925), splat::<N>(12582912.0)));
        let r = sub(ratio, lookup(&tables::ATAN_F32_8_FE6593.0[0], index));
        let base = max(lookup(&tables::ATAN_F32_8_FE6593.0[1], index), r);
        let t7 = add(offset, base);
        let p = fma(
            lookup(&tables::ATAN_F32_8_FE6593.0[7], index),
            r,
            lookup(&tables::ATAN_F32_8_FE6593.0[6], index),
        );
        let p1 = fma(p, r, lookup(&tables::ATAN_F32_8_FE6593.0[5], index));
        let p2 = fma(p1, r, lookup(&tables::ATAN_F32_8_FE6593.0[4], index));
        let p3 = fma(p2, r, lookup(&tables::ATAN_F32_8_FE6593.0[3], index));
        let p4 = fma(p3, r, lookup(&tables::ATAN_F32_8_FE6593.0[2], index));
        let t8 = add(sub(offset, t7), base);
        let t9 = fma(greater, neg(ratio), lesser);
        let t10 = div(splat::<N>(1.0), fma(lesser, ratio, greater));
        let t11 = add(mul(t6, splat::<N>(-8.742278e-8)), mul(t9, t10));
        let t12 = fma(r, p4, add(t8, t11));
        let t13 = abs(add(t7, t12));
        let t14 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t15 = xor(to_bits(t13), t14);
        let t16 = from_bits(t15);
        let t17 = both(
            lt(splat::<N>(2.524355e-29), lesser),
            lt(greater, splat::<N>(3.9614081e28)),
        );
        let t18 = not(t17);
        if any(t18) {
            let mut slow = (t16, t18, a, b);
            f32_atan2_rare0_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t16
        }
    }
}

#[inline(always)]
unsafe fn f32_atan2_fast_rare2<const N: usize>(
    x: f32xn::V<N>,
    y: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = xor(to_bits(splat::<N>(-0.5)), and(t3, splat_int::<N>(0x80000000)));
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.1415927));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat::<N>(0.0)), splat::<N>(0.0), splat::<N>(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(fma(t8, splat::<N>(7.49925), splat::<N>(12582912.0)));
        let base = lookup(&tables::ATAN_F32_8_389BE6.0[1], index);
        let r = sub(t8, lookup(&tables::ATAN_F32_8_389BE6.0[0], index));
        let p = fma(
            lookup(&tables::ATAN_F32_8_389BE6.0[6], index),
            r,
            lookup(&tables::ATAN_F32_8_389BE6.0[5], index),
        );
        let p1 = fma(p, r, lookup(&tables::ATAN_F32_8_389BE6.0[4], index));
        let p2 = fma(p1, r, lookup(&tables::ATAN_F32_8_389BE6.0[3], index));
        let p3 = fma(p2, r, lookup(&tables::ATAN_F32_8_389BE6.0[2], index));
        let t9 = fma(r, p3, mul(t6, splat::<N>(-8.742278e-8)));
        let t10 = add(add(offset, base), t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t11, t12))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
    y: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_atan2_fast_rare2([x[u]], [y[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_atan2_fast<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = xor(to_bits(splat::<N>(-0.5)), and(t3, splat_int::<N>(0x80000000)));
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.1415927));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(fma(ratio, splat::<N>(7.49925), splat::<N>(12582912.0)));
        let base = lookup(&tables::ATAN_F32_8_389BE6.0[1], index);
        let r = sub(ratio, lookup(&tables::ATAN_F32_8_389BE6.0[0], index));
        let p = fma(
            lookup(&tables::ATAN_F32_8_389BE6.0[6], index),
            r,
            lookup(&tables::ATAN_F32_8_389BE6.0[5], index),
        );
        let p1 = fma(p, r, lookup(&tables::ATAN_F32_8_389BE6.0[4], index));
        let p2 = fma(p1, r, lookup(&tables::ATAN_F32_8_389BE6.0[3], index));
        let p3 = fma(p2, r, lookup(&tables::ATAN_F32_8_389BE6.0[2], index));
        let t7 = fma(r, p3, mul(t6, splat::<N>(-8.742278e-8)));
        let t8 = add(add(offset, base), t7);
        let t9 = to_bits(abs(t8));
        let t10 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t11 = from_bits(xor(t9, t10));
        let t12 = both(
            lt(splat::<N>(2.524355e-29), lesser),
            lt(greater, splat::<N>(3.9614081e28)),
        );
        let t13 = not(t12);
        if any(t13) {
            let mut slow = (t11, t13, a, b);
            f32_atan2_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t11
        }
    }
}

#[inline(always)]
unsafe fn f64_atan2_rare4<const N: usize>(
    x: f64xn::V<N>,
    y: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = xor(
            to_bits(splat::<N>(-0.5)),
            and(t3, splat_int::<N>(0x8000000000000000)),
        );
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.141592653589793));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat::<N>(0.0)), splat::<N>(0.0), splat::<N>(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(
            fma(t8, splat::<N>(255.47445678710938), splat::<N>(6755399441055744.0)),
        );
        let row = rows(&tables::ATAN_F64_256_1FF8BD.0, index);
        let four = four_columns(row, 0);
        let r = sub(t8, column(four, 0));
        let base = max(column(four, 1), r);
        let t9 = add(offset, base);
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let t10 = add(sub(offset, t9), base);
        let t11 = both(
            lt(splat::<N>(3.725290298461914e-9), t8),
            lt(greater, splat::<N>(f64::INFINITY)),
        );
        let t12 = select(
            lt(splat::<N>(1.0), greater),
            splat::<N>(5.421010862427522e-20),
            splat::<N>(6.277101735386681e57),
        );
        let t13 = mul(greater, t12);
        let t14 = mul(lesser, t12);
        let t15 = fma(t13, neg(t8), t14);
        let t16 = div(splat::<N>(1.0), fma(t14, t8, t13));
        let t17 = select(t11, mul(t15, t16), splat::<N>(0.0));
        let t18 = add(mul(t6, splat::<N>(1.2246467991473532e-16)), t17);
        let t19 = fma(r, p4, add(t10, t18));
        let t20 = abs(add(t9, t19));
        let t21 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t22 = xor(to_bits(t20), t21);
        from_bits(t22)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2_rare4_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_atan2_rare4([x[u]], [y[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_atan2<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = xor(
            to_bits(splat::<N>(-0.5)),
            and(t3, splat_int::<N>(0x8000000000000000)),
        );
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.141592653589793));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(
            fma(ratio, splat::<N>(255.47445678710938), splat::<N>(6755399441055744.0)),
        );
        let row = rows(&tables::ATAN_F64_256_1FF8BD.0, index);
        let four = four_columns(row, 0);
        let r = sub(ratio, column(four, 0));
        let base = max(column(four, 1), r);
        let t7 = add(offset, base);
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let t8 = add(sub(offset, t7), base);
        let t9 = fma(greater, neg(ratio), lesser);
        let t10 = div(splat::<N>(1.0), fma(lesser, ratio, greater));
        let t11 = add(mul(t6, splat::<N>(1.2246467991473532e-16)), mul(t9, t10));
        let t12 = fma(r, p4, add(t8, t11));
        let t13 = abs(add(t7, t12));
        let t14 = and(to_bits(a), splat_int::<N>(0x8000000000000000));
        let t15 = xor(to_bits(t13), t14);
        let t16 = from_bits(t15);
        let t17 = both(
            lt(splat::<N>(1.2882297539194267e-231), lesser),
            lt(greater, splat::<N>(7.762590461503545e230)),
        );
        let t18 = not(t17);
        if any(t18) {
            let mut slow = (t16, t18, a, b);
            f64_atan2_rare4_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t16
        }
    }
}

#[inline(always)]
unsafe fn f64_atan2_fast_rare6<const N: usize>(
    x: f64xn::V<N>,
    y: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = xor(
            to_bits(splat::<N>(-0.5)),
            and(t3, splat_int::<N>(0x8000000000000000)),
        );
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.141592653589793));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat::<N>(0.0)), splat::<N>(0.0), splat::<N>(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(
            fma(t8, splat::<N>(255.47445678710938), splat::<N>(6755399441055744.0)),
        );
        let row = rows(&tables::ATAN_F64_256_98EE3E.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let r = sub(t8, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let t9 = fma(r, p3, mul(t6, splat::<N>(1.2246467991473532e-16)));
        let t10 = add(add(offset, base), t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t11, t12))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_atan2_fast_rare6([x[u]], [y[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_atan2_fast<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = xor(
            to_bits(splat::<N>(-0.5)),
            and(t3, splat_int::<N>(0x8000000000000000)),
        );
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.141592653589793));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(
            fma(ratio, splat::<N>(255.47445678710938), splat::<N>(6755399441055744.0)),
        );
        let row = rows(&tables::ATAN_F64_256_98EE3E.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let r = sub(ratio, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let t7 = fma(r, p3, mul(t6, splat::<N>(1.2246467991473532e-16)));
        let t8 = add(add(offset, base), t7);
        let t9 = to_bits(abs(t8));
        let t10 = and(to_bits(a), splat_int::<N>(0x8000000000000000));
        let t11 = from_bits(xor(t9, t10));
        let t12 = both(
            lt(splat::<N>(1.2882297539194267e-231), lesser),
            lt(greater, splat::<N>(7.762590461503545e230)),
        );
        let t13 = not(t12);
        if any(t13) {
            let mut slow = (t11, t13, a, b);
            f64_atan2_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t11
        }
    }
}

#[inline(always)]
unsafe fn f16_atan2_rare8<const N: usize>(
    x: f32xn::V<N>,
    y: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = xor(to_bits(splat::<N>(-0.5)), and(t3, splat_int::<N>(0x80000000)));
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.1415927));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat::<N>(0.0)), splat::<N>(0.0), splat::<N>(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(fma(t8, splat::<N>(7.49925), splat::<N>(12582912.0)));
        let base = lookup(&tables::ATAN_F32_8_692311.0[0], index);
        let p = fma(
            lookup(&tables::ATAN_F32_8_692311.0[3], index),
            t8,
            lookup(&tables::ATAN_F32_8_692311.0[2], index),
        );
        let p1 = fma(p, t8, lookup(&tables::ATAN_F32_8_692311.0[1], index));
        let t9 = add(add(offset, base), mul(t8, p1));
        let t10 = to_bits(abs(t9));
        let t11 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t10, t11))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_atan2_rare8_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
    y: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_atan2_rare8([x[u]], [y[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_atan2<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = xor(to_bits(splat::<N>(-0.5)), and(t3, splat_int::<N>(0x80000000)));
        let t5 = select(
            lt_int(t3, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat::<N>(3.1415927));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(fma(ratio, splat::<N>(7.49925), splat::<N>(12582912.0)));
        let base = lookup(&tables::ATAN_F32_8_692311.0[0], index);
        let p = fma(
            lookup(&tables::ATAN_F32_8_692311.0[3], index),
            ratio,
            lookup(&tables::ATAN_F32_8_692311.0[2], index),
        );
        let p1 = fma(p, ratio, lookup(&tables::ATAN_F32_8_692311.0[1], index));
        let t7 = add(add(offset, base), mul(ratio, p1));
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t10 = from_bits(xor(t8, t9));
        let t11 = both(
            lt(splat::<N>(2.524355e-29), lesser),
            lt(greater, splat::<N>(3.9614081e28)),
        );
        let t12 = not(t11);
        if any(t12) {
            let mut slow = (t10, t12, a, b);
            f16_atan2_rare8_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t10
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2::<
                2,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2c_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_ratan2c_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_atan2::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2c_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_atan2::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_ratan2c_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_atan2::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_ATAN2: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_atan2_avx2_x2",
        entry: &[f32_atan2_avx2_x2, f32_atan2c_avx2_x2, f32_ratan2c_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_atan2_avx2_x4",
        entry: &[f32_atan2_avx2_x4, f32_atan2c_avx2_x4, f32_ratan2c_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2_fast::<
                2,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2c_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2_fast::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_ratan2c_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2_fast::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_atan2_fast::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_atan2c_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_atan2_fast::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_ratan2c_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_atan2_fast::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_ATAN2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_atan2_fast_avx2_x2",
        entry: &[
            f32_atan2_fast_avx2_x2,
            f32_atan2c_fast_avx2_x2,
            f32_ratan2c_fast_avx2_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_atan2_fast_avx2_x4",
        entry: &[
            f32_atan2_fast_avx2_x4,
            f32_atan2c_fast_avx2_x4,
            f32_ratan2c_fast_avx2_x4,
        ],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_atan2::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2c_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_atan2::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_ratan2c_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_atan2::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2::<
                2,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2c_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_ratan2c_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_ATAN2: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_atan2_avx2_x4",
        entry: &[f64_atan2_avx2_x4, f64_atan2c_avx2_x4, f64_ratan2c_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_atan2_avx2_x2",
        entry: &[f64_atan2_avx2_x2, f64_atan2c_avx2_x2, f64_ratan2c_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_atan2_fast::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2c_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_atan2_fast::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_ratan2c_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_atan2_fast::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2_fast::<
                2,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_atan2c_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2_fast::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_ratan2c_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2_fast::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_ATAN2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_atan2_fast_avx2_x4",
        entry: &[
            f64_atan2_fast_avx2_x4,
            f64_atan2c_fast_avx2_x4,
            f64_ratan2c_fast_avx2_x4,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_atan2_fast_avx2_x2",
        entry: &[
            f64_atan2_fast_avx2_x2,
            f64_atan2c_fast_avx2_x2,
            f64_ratan2c_fast_avx2_x2,
        ],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_atan2_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_atan2::<
                4,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_atan2c_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_atan2::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_ratan2c_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_atan2::<4>([a; 4], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_atan2_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<
                2,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_atan2c_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<2>(f32xn::load_f16(a.add(i)), [b; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_ratan2c_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<2>([a; 2], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_ATAN2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_atan2_avx2_x4",
        entry: &[f16_atan2_avx2_x4, f16_atan2c_avx2_x4, f16_ratan2c_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_atan2_avx2_x2",
        entry: &[f16_atan2_avx2_x2, f16_atan2c_avx2_x2, f16_ratan2c_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_atan2_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_atan2::<
                4,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_atan2c_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_atan2::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_ratan2c_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_atan2::<4>([a; 4], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_atan2_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<
                2,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_atan2c_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<2>(f32xn::load_bf16(a.add(i)), [b; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_ratan2c_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<2>([a; 2], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_ATAN2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_atan2_avx2_x4",
        entry: &[bf16_atan2_avx2_x4, bf16_atan2c_avx2_x4, bf16_ratan2c_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_atan2_avx2_x2",
        entry: &[bf16_atan2_avx2_x2, bf16_atan2c_avx2_x2, bf16_ratan2c_avx2_x2],
    },
];
