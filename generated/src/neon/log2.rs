// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_log2_rare0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<N>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<N>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<N>(8388735.0));
        let t6 = select(t1, sub(t5, splat::<N>(23.0)), t5);
        let t7 = select(eq(x, splat::<N>(f32::INFINITY)), x, t6);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), x), from_bits(t8), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_8_74B92A.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_74B92A.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.22027858), r, splat::<N>(0.29070663));
        let p1 = fma(p, r, splat::<N>(-0.36087885));
        let p2 = fma(p1, r, splat::<N>(0.48089275));
        let p3 = fma(p2, r, splat::<N>(-0.72134715));
        let t9 = fma(
            r,
            fma(r, p3, splat::<N>(1.925963e-8)),
            lookup(&tables::LOG_F32_8_74B92A.0[2], index),
        );
        add(whole, fma(r, splat::<N>(1.442695), t9))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_log2_rare0_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_log2_rare0([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_log2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t2), splat::<N>(8388735.0));
        let t3 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 20);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_8_74B92A.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_74B92A.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.22027858), r, splat::<N>(0.29070663));
        let p1 = fma(p, r, splat::<N>(-0.36087885));
        let p2 = fma(p1, r, splat::<N>(0.48089275));
        let p3 = fma(p2, r, splat::<N>(-0.72134715));
        let t4 = fma(
            r,
            fma(r, p3, splat::<N>(1.925963e-8)),
            lookup(&tables::LOG_F32_8_74B92A.0[2], index),
        );
        let t5 = add(whole, fma(r, splat::<N>(1.442695), t4));
        let t6 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t6) {
            let mut slow = (t5, t6, x);
            f32_log2_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t5
        }
    }
}

#[inline(always)]
unsafe fn f32_log2_fast_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<N>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<N>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<N>(8388735.0));
        let t6 = select(t1, sub(t5, splat::<N>(23.0)), t5);
        let t7 = select(eq(x, splat::<N>(f32::INFINITY)), x, t6);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), x), from_bits(t8), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_8_74B92A.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_74B92A.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.22027858), r, splat::<N>(0.29070663));
        let p1 = fma(p, r, splat::<N>(-0.36087885));
        let p2 = fma(p1, r, splat::<N>(0.48089275));
        let p3 = fma(p2, r, splat::<N>(-0.72134715));
        let t9 = fma(
            r,
            fma(r, p3, splat::<N>(1.442695)),
            lookup(&tables::LOG_F32_8_74B92A.0[2], index),
        );
        add(whole, t9)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_log2_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_log2_fast_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_log2_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t2), splat::<N>(8388735.0));
        let t3 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 20);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_8_74B92A.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_74B92A.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.22027858), r, splat::<N>(0.29070663));
        let p1 = fma(p, r, splat::<N>(-0.36087885));
        let p2 = fma(p1, r, splat::<N>(0.48089275));
        let p3 = fma(p2, r, splat::<N>(-0.72134715));
        let t4 = fma(
            r,
            fma(r, p3, splat::<N>(1.442695)),
            lookup(&tables::LOG_F32_8_74B92A.0[2], index),
        );
        let t5 = add(whole, t4);
        let t6 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t6) {
            let mut slow = (t5, t6, x);
            f32_log2_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t5
        }
    }
}

#[inline(always)]
unsafe fn f64_log2_rare4<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<N>(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat::<N>(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<N>(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat::<N>(52.0)), t5);
        let t7 = select(eq(x, splat::<N>(f64::INFINITY)), x, t6);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), x), from_bits(t8), splat::<N>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_391F05.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(1.0), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.20474833835940656), r, splat::<N>(-0.2404582501330434));
        let p1 = fma(p, r, splat::<N>(0.2885390709678558));
        let p2 = fma(p1, r, splat::<N>(-0.3606737600865401));
        let p3 = fma(p2, r, splat::<N>(0.4808983469623434));
        let p4 = fma(p3, r, splat::<N>(-0.7213475204444822));
        let t9 = fma(r, fma(r, p4, splat::<N>(2.0355273740931033e-17)), column(four, 2));
        add(whole, fma(r, splat::<N>(1.4426950408889634), t9))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_log2_rare4_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_log2_rare4([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_log2<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_391F05.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(1.0), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.20474833835940656), r, splat::<N>(-0.2404582501330434));
        let p1 = fma(p, r, splat::<N>(0.2885390709678558));
        let p2 = fma(p1, r, splat::<N>(-0.3606737600865401));
        let p3 = fma(p2, r, splat::<N>(0.4808983469623434));
        let p4 = fma(p3, r, splat::<N>(-0.7213475204444822));
        let t4 = fma(r, fma(r, p4, splat::<N>(2.0355273740931033e-17)), column(four, 2));
        let t5 = add(whole, fma(r, splat::<N>(1.4426950408889634), t4));
        let t6 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        if any(t6) {
            let mut slow = (t5, t6, x);
            f64_log2_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t5
        }
    }
}

#[inline(always)]
unsafe fn f64_log2_fast_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<N>(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat::<N>(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<N>(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat::<N>(52.0)), t5);
        let t7 = select(eq(x, splat::<N>(f64::INFINITY)), x, t6);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), x), from_bits(t8), splat::<N>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_391F05.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(1.0), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.20474833835940656), r, splat::<N>(-0.2404582501330434));
        let p1 = fma(p, r, splat::<N>(0.2885390709678558));
        let p2 = fma(p1, r, splat::<N>(-0.3606737600865401));
        let p3 = fma(p2, r, splat::<N>(0.4808983469623434));
        let p4 = fma(p3, r, splat::<N>(-0.7213475204444822));
        let t9 = fma(r, fma(r, p4, splat::<N>(1.4426950408889634)), column(four, 2));
        add(whole, t9)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_log2_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_log2_fast_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_log2_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_391F05.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(1.0), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.20474833835940656), r, splat::<N>(-0.2404582501330434));
        let p1 = fma(p, r, splat::<N>(0.2885390709678558));
        let p2 = fma(p1, r, splat::<N>(-0.3606737600865401));
        let p3 = fma(p2, r, splat::<N>(0.4808983469623434));
        let p4 = fma(p3, r, splat::<N>(-0.7213475204444822));
        let t4 = fma(r, fma(r, p4, splat::<N>(1.4426950408889634)), column(four, 2));
        let t5 = add(whole, t4);
        let t6 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        if any(t6) {
            let mut slow = (t5, t6, x);
            f64_log2_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t5
        }
    }
}

#[inline(always)]
unsafe fn f16_log2_rare8<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<N>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<N>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), x), from_bits(t4), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_C3991C.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.34170175), r, splat::<N>(0.4830079));
        let p1 = fma(p, r, splat::<N>(-0.7214379));
        let t5 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t6 = sub(from_bits(t5), splat::<N>(8388735.0));
        let t7 = select(t1, sub(t6, splat::<N>(23.0)), t6);
        let t8 = select(eq(x, splat::<N>(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t8);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_8_C3991C.0[1], index),
        );
        fma(r, fma(r, p1, splat::<N>(1.442695)), whole)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f16_log2_rare8_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_log2_rare8([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_log2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t2);
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_C3991C.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.34170175), r, splat::<N>(0.4830079));
        let p1 = fma(p, r, splat::<N>(-0.7214379));
        let t3 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t3), splat::<N>(8388735.0));
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_8_C3991C.0[1], index),
        );
        let t4 = fma(r, fma(r, p1, splat::<N>(1.442695)), whole);
        let t5 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t5) {
            let mut slow = (t4, t5, x);
            f16_log2_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_log2_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log2::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log2([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_log2_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_log2::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log2([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_LOG2: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log2_neon_x4",
        entry: &[f32_log2_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log2_neon_x2",
        entry: &[f32_log2_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_log2_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log2_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log2_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_log2_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_log2_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log2_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_LOG2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log2_fast_neon_x4",
        entry: &[f32_log2_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log2_fast_neon_x2",
        entry: &[f32_log2_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_log2_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log2::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log2([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_log2_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log2::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log2([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_LOG2: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log2_neon_x4",
        entry: &[f64_log2_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log2_neon_x2",
        entry: &[f64_log2_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_log2_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log2_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log2_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_log2_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log2_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log2_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_LOG2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log2_fast_neon_x4",
        entry: &[f64_log2_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log2_fast_neon_x2",
        entry: &[f64_log2_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f16_log2_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log2::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log2([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_log2_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_log2::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log2([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_LOG2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log2_neon_x4",
        entry: &[f16_log2_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log2_neon_x2",
        entry: &[f16_log2_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_log2_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log2::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log2([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_log2_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_log2::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log2([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_LOG2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log2_neon_x4",
        entry: &[bf16_log2_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log2_neon_x2",
        entry: &[bf16_log2_neon_x2],
    },
];
