// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_log2_rare0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<N>(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat::<N>(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(and(t3, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), x), from_bits(t4), splat::<N>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_C456DD.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let p = add(
            mul(splat::<N>(-0.3594027616793314), r),
            splat::<N>(0.48090733412261993),
        );
        let p1 = add(mul(p, r), splat::<N>(-0.7213475435162996));
        let t5 = add(mul(r, p1), splat::<N>(1.4426950408889634));
        let t6 = or(shr(t3, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat::<N>(4503599627371519.0));
        let t8 = select(t1, sub(t7, splat::<N>(52.0)), t7);
        let t9 = select(eq(x, splat::<N>(f64::INFINITY)), x, t8);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t9);
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
        add(mul(r, t5), whole)
    }
}

#[cold]
#[inline(never)]
unsafe fn f32_log2_rare0_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_log2_rare0([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_log2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::to_bits(t1);
        let t3 = f64xn::or(
            f64xn::and(t2, f64xn::splat_int::<N>(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat::<N>(1.0)),
        );
        let m = f64xn::from_bits(t3);
        let index = f64xn::shr(f64xn::to_bits(m), 45);
        let row = f64xn::rows(&tables::LOG_F64_128_C456DD.0, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat::<N>(-1.0));
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.3594027616793314), r),
            f64xn::splat::<N>(0.48090733412261993),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat::<N>(-0.7213475435162996));
        let t4 = f64xn::add(f64xn::mul(r, p1), f64xn::splat::<N>(1.4426950408889634));
        let t5 = f64xn::or(
            f64xn::shr(t2, 52),
            f64xn::to_bits(f64xn::splat::<N>(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t5), f64xn::splat::<N>(4503599627371519.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat::<N>(1.0)),
            f64xn::column(four, 1),
        );
        let t6 = f64xn::add(f64xn::mul(r, t4), whole);
        let t7 = f64xn::lt_int(
            f64xn::add_int(t2, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let low = if f64xn::any(t7) {
            let mut slow = (t6, t7, t1);
            f32_log2_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        };
        narrow(low, low)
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
        let t9 = to_bits(m);
        let index = shr(t9, 18);
        let row = rows(&tables::LOG_F32_32_AC8865.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
        let inverse = column(four, 0);
        let t10 = mul(m, inverse);
        let t11 = from_bits(and(t9, splat_int::<N>(0xfffff000)));
        let t12 = add_int(to_bits(inverse), splat_int::<N>(0x800));
        let t13 = from_bits(and(t12, splat_int::<N>(0xfffff000)));
        let t14 = sub(mul(t11, t13), t10);
        let t15 = sub(m, t11);
        let t16 = add(t14, mul(t15, t13));
        let t17 = sub(inverse, t13);
        let t18 = add(t16, mul(t11, t17));
        let t19 = add(t18, mul(t15, t17));
        let t20 = sub(sub(splat::<N>(1.0), t10), t19);
        let r = neg(t20);
        let p = add(mul(splat::<N>(-0.35471818), r), splat::<N>(0.4810179));
        let p1 = add(mul(p, r), splat::<N>(-0.7213491));
        let t21 = add(mul(r, p1), splat::<N>(1.442695));
        let t22 = add(mul(r, t21), column(four, 2));
        add(whole, t22)
    }
}

#[cold]
#[inline(never)]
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
        let t4 = to_bits(m);
        let index = shr(t4, 18);
        let row = rows(&tables::LOG_F32_32_AC8865.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
        let inverse = column(four, 0);
        let t5 = mul(m, inverse);
        let t6 = from_bits(and(t4, splat_int::<N>(0xfffff000)));
        let t7 = add_int(to_bits(inverse), splat_int::<N>(0x800));
        let t8 = from_bits(and(t7, splat_int::<N>(0xfffff000)));
        let t9 = sub(mul(t6, t8), t5);
        let t10 = sub(m, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(inverse, t8);
        let t13 = add(t11, mul(t6, t12));
        let t14 = add(t13, mul(t10, t12));
        let t15 = sub(sub(splat::<N>(1.0), t5), t14);
        let r = neg(t15);
        let p = add(mul(splat::<N>(-0.35471818), r), splat::<N>(0.4810179));
        let p1 = add(mul(p, r), splat::<N>(-0.7213491));
        let t16 = add(mul(r, p1), splat::<N>(1.442695));
        let t17 = add(mul(r, t16), column(four, 2));
        let t18 = add(whole, t17);
        let t19 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t19) {
            let mut slow = (t18, t19, x);
            f32_log2_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t18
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
        let t9 = to_bits(m);
        let index = shr(t9, 45);
        let row = rows(&tables::LOG_F64_128_391F05.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
        let inverse = column(four, 0);
        let t10 = mul(m, inverse);
        let t11 = from_bits(and(t9, splat_int::<N>(0xfffffffff8000000)));
        let t12 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t13 = from_bits(and(t12, splat_int::<N>(0xfffffffff8000000)));
        let t14 = sub(mul(t11, t13), t10);
        let t15 = sub(m, t11);
        let t16 = add(t14, mul(t15, t13));
        let t17 = sub(inverse, t13);
        let t18 = add(t16, mul(t11, t17));
        let t19 = add(t18, mul(t15, t17));
        let t20 = sub(sub(splat::<N>(1.0), t10), t19);
        let r = neg(t20);
        let t21 = mul(r, splat::<N>(1.4426950408889634));
        let t22 = and(to_bits(r), splat_int::<N>(0xfffffffff8000000));
        let t23 = from_bits(t22);
        let t24 = add_int(
            to_bits(splat::<N>(1.4426950408889634)),
            splat_int::<N>(0x4000000),
        );
        let t25 = from_bits(and(t24, splat_int::<N>(0xfffffffff8000000)));
        let t26 = sub(mul(t23, t25), t21);
        let t27 = sub(r, t23);
        let t28 = add(t26, mul(t27, t25));
        let t29 = sub(splat::<N>(1.4426950408889634), t25);
        let t30 = add(t28, mul(t23, t29));
        let t31 = add(t30, mul(t27, t29));
        let p = add(
            mul(splat::<N>(0.20474833835940656), r),
            splat::<N>(-0.2404582501330434),
        );
        let p1 = add(mul(p, r), splat::<N>(0.2885390709678558));
        let p2 = add(mul(p1, r), splat::<N>(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat::<N>(0.4808983469623434));
        let p4 = add(mul(p3, r), splat::<N>(-0.7213475204444822));
        let t32 = add(mul(r, p4), splat::<N>(2.0355273740931033e-17));
        let t33 = add(mul(r, t32), column(four, 2));
        let t34 = add(t21, add(t31, t33));
        add(whole, t34)
    }
}

#[cold]
#[inline(never)]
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
        let t4 = to_bits(m);
        let index = shr(t4, 45);
        let row = rows(&tables::LOG_F64_128_391F05.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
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
        let t16 = mul(r, splat::<N>(1.4426950408889634));
        let t17 = and(to_bits(r), splat_int::<N>(0xfffffffff8000000));
        let t18 = from_bits(t17);
        let t19 = add_int(
            to_bits(splat::<N>(1.4426950408889634)),
            splat_int::<N>(0x4000000),
        );
        let t20 = from_bits(and(t19, splat_int::<N>(0xfffffffff8000000)));
        let t21 = sub(mul(t18, t20), t16);
        let t22 = sub(r, t18);
        let t23 = add(t21, mul(t22, t20));
        let t24 = sub(splat::<N>(1.4426950408889634), t20);
        let t25 = add(t23, mul(t18, t24));
        let t26 = add(t25, mul(t22, t24));
        let p = add(
            mul(splat::<N>(0.20474833835940656), r),
            splat::<N>(-0.2404582501330434),
        );
        let p1 = add(mul(p, r), splat::<N>(0.2885390709678558));
        let p2 = add(mul(p1, r), splat::<N>(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat::<N>(0.4808983469623434));
        let p4 = add(mul(p3, r), splat::<N>(-0.7213475204444822));
        let t27 = add(mul(r, p4), splat::<N>(2.0355273740931033e-17));
        let t28 = add(mul(r, t27), column(four, 2));
        let t29 = add(t16, add(t26, t28));
        let t30 = add(whole, t29);
        let t31 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        if any(t31) {
            let mut slow = (t30, t31, x);
            f64_log2_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t30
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
        let t9 = to_bits(m);
        let index = shr(t9, 45);
        let row = rows(&tables::LOG_F64_128_391F05.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
        let inverse = column(four, 0);
        let t10 = mul(m, inverse);
        let t11 = from_bits(and(t9, splat_int::<N>(0xfffffffff8000000)));
        let t12 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t13 = from_bits(and(t12, splat_int::<N>(0xfffffffff8000000)));
        let t14 = sub(mul(t11, t13), t10);
        let t15 = sub(m, t11);
        let t16 = add(t14, mul(t15, t13));
        let t17 = sub(inverse, t13);
        let t18 = add(t16, mul(t11, t17));
        let t19 = add(t18, mul(t15, t17));
        let t20 = sub(sub(splat::<N>(1.0), t10), t19);
        let r = neg(t20);
        let p = add(
            mul(splat::<N>(0.20474833835940656), r),
            splat::<N>(-0.2404582501330434),
        );
        let p1 = add(mul(p, r), splat::<N>(0.2885390709678558));
        let p2 = add(mul(p1, r), splat::<N>(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat::<N>(0.4808983469623434));
        let p4 = add(mul(p3, r), splat::<N>(-0.7213475204444822));
        let t21 = add(mul(r, p4), splat::<N>(1.4426950408889634));
        let t22 = add(mul(r, t21), column(four, 2));
        add(whole, t22)
    }
}

#[cold]
#[inline(never)]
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
        let t4 = to_bits(m);
        let index = shr(t4, 45);
        let row = rows(&tables::LOG_F64_128_391F05.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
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
        let p = add(
            mul(splat::<N>(0.20474833835940656), r),
            splat::<N>(-0.2404582501330434),
        );
        let p1 = add(mul(p, r), splat::<N>(0.2885390709678558));
        let p2 = add(mul(p1, r), splat::<N>(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat::<N>(0.4808983469623434));
        let p4 = add(mul(p3, r), splat::<N>(-0.7213475204444822));
        let t16 = add(mul(r, p4), splat::<N>(1.4426950408889634));
        let t17 = add(mul(r, t16), column(four, 2));
        let t18 = add(whole, t17);
        let t19 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        if any(t19) {
            let mut slow = (t18, t19, x);
            f64_log2_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t18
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
        let index = shr(to_bits(m), 18);
        let row = rows(&tables::LOG_F32_32_5506B5.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let p = add(mul(splat::<N>(0.47656065), r), splat::<N>(-0.7214933));
        let t5 = add(mul(r, p), splat::<N>(1.442695));
        let t6 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t7 = sub(from_bits(t6), splat::<N>(8388735.0));
        let t8 = select(t1, sub(t7, splat::<N>(23.0)), t7);
        let t9 = select(eq(x, splat::<N>(f32::INFINITY)), x, t8);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t9);
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
        add(mul(r, t5), whole)
    }
}

#[cold]
#[inline(never)]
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
        let index = shr(to_bits(m), 18);
        let row = rows(&tables::LOG_F32_32_5506B5.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let p = add(mul(splat::<N>(0.47656065), r), splat::<N>(-0.7214933));
        let t3 = add(mul(r, p), splat::<N>(1.442695));
        let t4 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t4), splat::<N>(8388735.0));
        let whole = add(mul(k, splat::<N>(1.0)), column(four, 1));
        let t5 = add(mul(r, t3), whole);
        let t6 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t6) {
            let mut slow = (t5, t6, x);
            f16_log2_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t5
        }
    }
}

unsafe fn f32_log2_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_log2::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log2([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_log2_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_log2::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_LOG2: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log2_scalar_x4",
        entry: &[f32_log2_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log2_scalar_x1",
        entry: &[f32_log2_scalar_x1],
    },
];

unsafe fn f32_log2_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_log2_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log2_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_log2_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_log2_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_LOG2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log2_fast_scalar_x4",
        entry: &[f32_log2_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log2_fast_scalar_x1",
        entry: &[f32_log2_fast_scalar_x1],
    },
];

unsafe fn f64_log2_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log2::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log2([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_log2_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_log2::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_LOG2: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log2_scalar_x4",
        entry: &[f64_log2_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log2_scalar_x1",
        entry: &[f64_log2_scalar_x1],
    },
];

unsafe fn f64_log2_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log2_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log2_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_log2_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_log2_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_LOG2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log2_fast_scalar_x4",
        entry: &[f64_log2_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log2_fast_scalar_x1",
        entry: &[f64_log2_fast_scalar_x1],
    },
];

unsafe fn f16_log2_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_log2::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_log2([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_log2_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_log2::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

pub const F16_LOG2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log2_scalar_x4",
        entry: &[f16_log2_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log2_scalar_x1",
        entry: &[f16_log2_scalar_x1],
    },
];

unsafe fn bf16_log2_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_log2::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_log2([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_log2_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_log2::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

pub const BF16_LOG2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log2_scalar_x4",
        entry: &[bf16_log2_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log2_scalar_x1",
        entry: &[bf16_log2_scalar_x1],
    },
];
