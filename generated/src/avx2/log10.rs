// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_log10_rare0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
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
            splat::<N>(0.3010254),
            lookup(&tables::LOG_F32_8_0D790E.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_0D790E.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.06655608), r, splat::<N>(0.08751807));
        let p1 = fma(p, r, splat::<N>(-0.10863159));
        let p2 = fma(p1, r, splat::<N>(0.14476308));
        let p3 = fma(p2, r, splat::<N>(-0.21714714));
        let t9 = fma(
            k,
            splat::<N>(4.605039e-6),
            lookup(&tables::LOG_F32_8_0D790E.0[2], index),
        );
        let t10 = fma(r, fma(r, p3, splat::<N>(-1.010305e-8)), t9);
        add(whole, fma(r, splat::<N>(0.4342945), t10))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log10_rare0_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_log10_rare0([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_log10<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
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
            splat::<N>(0.3010254),
            lookup(&tables::LOG_F32_8_0D790E.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_0D790E.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.06655608), r, splat::<N>(0.08751807));
        let p1 = fma(p, r, splat::<N>(-0.10863159));
        let p2 = fma(p1, r, splat::<N>(0.14476308));
        let p3 = fma(p2, r, splat::<N>(-0.21714714));
        let t4 = fma(
            k,
            splat::<N>(4.605039e-6),
            lookup(&tables::LOG_F32_8_0D790E.0[2], index),
        );
        let t5 = fma(r, fma(r, p3, splat::<N>(-1.010305e-8)), t4);
        let t6 = add(whole, fma(r, splat::<N>(0.4342945), t5));
        let t7 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t7) {
            let mut slow = (t6, t7, x);
            f32_log10_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        }
    }
}

#[inline(always)]
unsafe fn f32_log10_fast_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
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
            splat::<N>(0.3010254),
            lookup(&tables::LOG_F32_8_0D790E.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_0D790E.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.06655608), r, splat::<N>(0.08751807));
        let p1 = fma(p, r, splat::<N>(-0.10863159));
        let p2 = fma(p1, r, splat::<N>(0.14476308));
        let p3 = fma(p2, r, splat::<N>(-0.21714714));
        let t9 = fma(
            k,
            splat::<N>(4.605039e-6),
            lookup(&tables::LOG_F32_8_0D790E.0[2], index),
        );
        let t10 = fma(r, fma(r, p3, splat::<N>(0.4342945)), t9);
        add(whole, t10)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log10_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_log10_fast_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_log10_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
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
            splat::<N>(0.3010254),
            lookup(&tables::LOG_F32_8_0D790E.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_8_0D790E.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.06655608), r, splat::<N>(0.08751807));
        let p1 = fma(p, r, splat::<N>(-0.10863159));
        let p2 = fma(p1, r, splat::<N>(0.14476308));
        let p3 = fma(p2, r, splat::<N>(-0.21714714));
        let t4 = fma(
            k,
            splat::<N>(4.605039e-6),
            lookup(&tables::LOG_F32_8_0D790E.0[2], index),
        );
        let t5 = fma(r, fma(r, p3, splat::<N>(0.4342945)), t4);
        let t6 = add(whole, t5);
        let t7 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t7) {
            let mut slow = (t6, t7, x);
            f32_log10_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        }
    }
}

#[inline(always)]
unsafe fn f64_log10_rare4<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
        let row = rows(&tables::LOG_F64_128_A0F2B1.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(0.30102999566383914), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(0.061634489936203136),
            r,
            splat::<N>(-0.07238513254871132),
        );
        let p1 = fma(p, r, splat::<N>(0.08685891529922704));
        let p2 = fma(p1, r, splat::<N>(-0.1085736204353771));
        let p3 = fma(p2, r, splat::<N>(0.14476482730088996));
        let p4 = fma(p3, r, splat::<N>(-0.21714724095162607));
        let t9 = fma(k, splat::<N>(1.42050232272661e-13), column(four, 2));
        let t10 = fma(r, fma(r, p4, splat::<N>(1.098319650216765e-17)), t9);
        add(whole, fma(r, splat::<N>(0.4342944819032518), t10))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log10_rare4_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_log10_rare4([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_log10<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_A0F2B1.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(0.30102999566383914), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(0.061634489936203136),
            r,
            splat::<N>(-0.07238513254871132),
        );
        let p1 = fma(p, r, splat::<N>(0.08685891529922704));
        let p2 = fma(p1, r, splat::<N>(-0.1085736204353771));
        let p3 = fma(p2, r, splat::<N>(0.14476482730088996));
        let p4 = fma(p3, r, splat::<N>(-0.21714724095162607));
        let t4 = fma(k, splat::<N>(1.42050232272661e-13), column(four, 2));
        let t5 = fma(r, fma(r, p4, splat::<N>(1.098319650216765e-17)), t4);
        let t6 = add(whole, fma(r, splat::<N>(0.4342944819032518), t5));
        let t7 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        if any(t7) {
            let mut slow = (t6, t7, x);
            f64_log10_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        }
    }
}

#[inline(always)]
unsafe fn f64_log10_fast_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
        let row = rows(&tables::LOG_F64_128_A0F2B1.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(0.30102999566383914), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(0.061634489936203136),
            r,
            splat::<N>(-0.07238513254871132),
        );
        let p1 = fma(p, r, splat::<N>(0.08685891529922704));
        let p2 = fma(p1, r, splat::<N>(-0.1085736204353771));
        let p3 = fma(p2, r, splat::<N>(0.14476482730088996));
        let p4 = fma(p3, r, splat::<N>(-0.21714724095162607));
        let t9 = fma(k, splat::<N>(1.42050232272661e-13), column(four, 2));
        let t10 = fma(r, fma(r, p4, splat::<N>(0.4342944819032518)), t9);
        add(whole, t10)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log10_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_log10_fast_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_log10_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_A0F2B1.0, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat::<N>(0.30102999566383914), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(0.061634489936203136),
            r,
            splat::<N>(-0.07238513254871132),
        );
        let p1 = fma(p, r, splat::<N>(0.08685891529922704));
        let p2 = fma(p1, r, splat::<N>(-0.1085736204353771));
        let p3 = fma(p2, r, splat::<N>(0.14476482730088996));
        let p4 = fma(p3, r, splat::<N>(-0.21714724095162607));
        let t4 = fma(k, splat::<N>(1.42050232272661e-13), column(four, 2));
        let t5 = fma(r, fma(r, p4, splat::<N>(0.4342944819032518)), t4);
        let t6 = add(whole, t5);
        let t7 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        if any(t7) {
            let mut slow = (t6, t7, x);
            f64_log10_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        }
    }
}

#[inline(always)]
unsafe fn f16_log10_rare8<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<N>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<N>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), x), from_bits(t4), splat::<N>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_8F48BA.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.102862336), r, splat::<N>(0.14539985));
        let p1 = fma(p, r, splat::<N>(-0.21717444));
        let t5 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t6 = sub(from_bits(t5), splat::<N>(8388735.0));
        let t7 = select(t1, sub(t6, splat::<N>(23.0)), t6);
        let t8 = select(eq(x, splat::<N>(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t8);
        let whole = fma(
            k,
            splat::<N>(0.30103),
            lookup(&tables::LOG_F32_8_8F48BA.0[1], index),
        );
        fma(r, fma(r, p1, splat::<N>(0.4342945)), whole)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_log10_rare8_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_log10_rare8([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_log10<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t2);
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_8F48BA.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.102862336), r, splat::<N>(0.14539985));
        let p1 = fma(p, r, splat::<N>(-0.21717444));
        let t3 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t3), splat::<N>(8388735.0));
        let whole = fma(
            k,
            splat::<N>(0.30103),
            lookup(&tables::LOG_F32_8_8F48BA.0[1], index),
        );
        let t4 = fma(r, fma(r, p1, splat::<N>(0.4342945)), whole);
        let t5 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t5) {
            let mut slow = (t4, t5, x);
            f16_log10_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log10_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log10::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log10([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log10_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log10::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log10([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_LOG10: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log10_avx2_x2",
        entry: &[f32_log10_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log10_avx2_x4",
        entry: &[f32_log10_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log10_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log10_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log10_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log10_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log10_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log10_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_LOG10_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log10_fast_avx2_x4",
        entry: &[f32_log10_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log10_fast_avx2_x2",
        entry: &[f32_log10_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log10_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log10::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log10([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log10_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log10::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log10([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_LOG10: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log10_avx2_x4",
        entry: &[f64_log10_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log10_avx2_x2",
        entry: &[f64_log10_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log10_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log10_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log10_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log10_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log10_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log10_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_LOG10_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log10_fast_avx2_x4",
        entry: &[f64_log10_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log10_fast_avx2_x2",
        entry: &[f64_log10_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_log10_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log10::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log10([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_log10_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log10::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log10([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_LOG10: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log10_avx2_x2",
        entry: &[f16_log10_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log10_avx2_x4",
        entry: &[f16_log10_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_log10_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log10::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log10([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_log10_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log10::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log10([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_LOG10: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log10_avx2_x4",
        entry: &[bf16_log10_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log10_avx2_x2",
        entry: &[bf16_log10_avx2_x2],
    },
];
