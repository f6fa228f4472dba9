// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_log1p_rare0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<N>(1.0));
        let t1 = lt(sum, splat::<N>(2.2250738585072014e-308));
        let t2 = select(t1, mul(sum, splat::<N>(4503599627370496.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(and(t3, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), sum), from_bits(t4), splat::<N>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = rows(&tables::LOG_F64_128_291FE3.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let t5 = add(r, splat::<N>(0.0));
        let p = add(
            mul(splat::<N>(-0.24911901094448294), t5),
            splat::<N>(0.33333956275769716),
        );
        let p1 = add(mul(p, t5), splat::<N>(-0.5000000159921655));
        let t6 = add(mul(t5, p1), splat::<N>(1.0));
        let t7 = or(shr(t3, 52), to_bits(splat::<N>(4503599627370496.0)));
        let t8 = sub(from_bits(t7), splat::<N>(4503599627371519.0));
        let t9 = select(t1, sub(t8, splat::<N>(52.0)), t8);
        let t10 = select(eq(sum, splat::<N>(f64::INFINITY)), sum, t9);
        let k = select(eq(sum, splat::<N>(0.0)), splat::<N>(f64::NEG_INFINITY), t10);
        let whole = add(mul(k, splat::<N>(0.6931471805599453)), column(four, 1));
        let t11 = add(mul(t5, t6), whole);
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t12, t13))
    }
}

#[cold]
#[inline(never)]
unsafe fn f32_log1p_rare0_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_log1p_rare0([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_log1p<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let sum = f64xn::add(t1, f64xn::splat::<N>(1.0));
        let t2 = f64xn::to_bits(sum);
        let t3 = f64xn::or(
            f64xn::and(t2, f64xn::splat_int::<N>(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat::<N>(1.0)),
        );
        let m = f64xn::from_bits(t3);
        let index = f64xn::shr(f64xn::to_bits(m), 45);
        let row = f64xn::rows(&tables::LOG_F64_128_291FE3.0, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat::<N>(-1.0));
        let t4 = f64xn::sub(f64xn::max(f64xn::splat::<N>(1.0), t1), sum);
        let t5 = f64xn::add(t4, f64xn::min(f64xn::splat::<N>(1.0), t1));
        let t6 = f64xn::or(
            f64xn::shr(t2, 52),
            f64xn::to_bits(f64xn::splat::<N>(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t6), f64xn::splat::<N>(4503599627371519.0));
        let t7 = f64xn::add(f64xn::neg(k), f64xn::splat::<N>(6755399441056767.0));
        let t8 = f64xn::shl(f64xn::to_bits(t7), 52);
        let t9 = f64xn::mul(f64xn::mul(t5, inverse), f64xn::from_bits(t8));
        let t10 = f64xn::add(r, t9);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24911901094448294), t10),
            f64xn::splat::<N>(0.33333956275769716),
        );
        let p1 = f64xn::add(f64xn::mul(p, t10), f64xn::splat::<N>(-0.5000000159921655));
        let t11 = f64xn::add(f64xn::mul(t10, p1), f64xn::splat::<N>(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let t12 = f64xn::add(f64xn::mul(t10, t11), whole);
        let t13 = f64xn::to_bits(f64xn::abs(t12));
        let t14 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t15 = f64xn::from_bits(f64xn::xor(t13, t14));
        let t16 = f64xn::both(
            f64xn::lt(f64xn::splat::<N>(-1.0), t1),
            f64xn::lt(t1, f64xn::splat::<N>(1.2676506002282294e30)),
        );
        let t17 = f64xn::not(t16);
        let low = if f64xn::any(t17) {
            let mut slow = (t15, t17, t1);
            f32_log1p_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t15
        };
        narrow(low, low)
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
        let t9 = to_bits(m);
        let index = shr(t9, 18);
        let row = rows(&tables::LOG_F32_32_6B9FC1.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.69314575)), column(four, 1));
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
        let t21 = add(r, splat::<N>(0.0));
        let p = add(mul(splat::<N>(-0.24583238), t21), splat::<N>(0.33341563));
        let p1 = add(mul(p, t21), splat::<N>(-0.50000113));
        let t22 = add(mul(t21, p1), splat::<N>(1.0));
        let t23 = add(mul(k, splat::<N>(1.4286068e-6)), column(four, 2));
        let t24 = add(mul(t21, t22), t23);
        let t25 = abs(add(whole, t24));
        let t26 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t27 = xor(to_bits(t25), t26);
        from_bits(t27)
    }
}

#[cold]
#[inline(never)]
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
        let t4 = to_bits(m);
        let index = shr(t4, 18);
        let row = rows(&tables::LOG_F32_32_6B9FC1.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.69314575)), column(four, 1));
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
        let t16 = sub(max(splat::<N>(1.0), x), sum);
        let t17 = add(t16, min(splat::<N>(1.0), x));
        let t18 = add(neg(k), splat::<N>(12583039.0));
        let t19 = shl(to_bits(t18), 23);
        let t20 = mul(mul(t17, inverse), from_bits(t19));
        let t21 = add(r, t20);
        let p = add(mul(splat::<N>(-0.24583238), t21), splat::<N>(0.33341563));
        let p1 = add(mul(p, t21), splat::<N>(-0.50000113));
        let t22 = add(mul(t21, p1), splat::<N>(1.0));
        let t23 = add(mul(k, splat::<N>(1.4286068e-6)), column(four, 2));
        let t24 = add(mul(t21, t22), t23);
        let t25 = abs(add(whole, t24));
        let t26 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t27 = xor(to_bits(t25), t26);
        let t28 = from_bits(t27);
        let t29 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506e30)));
        let t30 = not(t29);
        if any(t30) {
            let mut slow = (t28, t30, x);
            f32_log1p_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t28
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
        let t9 = to_bits(m);
        let index = shr(t9, 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(four, 1));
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
        let t21 = add(r, splat::<N>(0.0));
        let p = add(
            mul(splat::<N>(0.14190013453524247), t21),
            splat::<N>(-0.16667276780066617),
        );
        let p1 = add(mul(p, t21), splat::<N>(0.2000000441749826));
        let p2 = add(mul(p1, t21), splat::<N>(-0.2499999999134512));
        let p3 = add(mul(p2, t21), splat::<N>(0.33333333333288684));
        let p4 = add(mul(p3, t21), splat::<N>(-0.5000000000000003));
        let t22 = mul(mul(t21, t21), p4);
        let t23 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(four, 2));
        let t24 = add(sub(r, t21), splat::<N>(0.0));
        let t25 = add(t22, add(t23, t24));
        let t26 = add(whole, add(t21, t25));
        let t27 = to_bits(abs(t26));
        let t28 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t27, t28))
    }
}

#[cold]
#[inline(never)]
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
        let t16 = sub(max(splat::<N>(1.0), x), sum);
        let t17 = add(t16, min(splat::<N>(1.0), x));
        let t18 = add(neg(k), splat::<N>(6755399441056767.0));
        let t19 = shl(to_bits(t18), 52);
        let t20 = mul(mul(t17, inverse), from_bits(t19));
        let t21 = add(r, t20);
        let p = add(
            mul(splat::<N>(0.14190013453524247), t21),
            splat::<N>(-0.16667276780066617),
        );
        let p1 = add(mul(p, t21), splat::<N>(0.2000000441749826));
        let p2 = add(mul(p1, t21), splat::<N>(-0.2499999999134512));
        let p3 = add(mul(p2, t21), splat::<N>(0.33333333333288684));
        let p4 = add(mul(p3, t21), splat::<N>(-0.5000000000000003));
        let t22 = mul(mul(t21, t21), p4);
        let t23 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(four, 2));
        let t24 = add(sub(r, t21), t20);
        let t25 = add(t22, add(t23, t24));
        let t26 = add(whole, add(t21, t25));
        let t27 = to_bits(abs(t26));
        let t28 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t29 = from_bits(xor(t27, t28));
        let t30 = both(
            lt(splat::<N>(-1.0), x),
            lt(x, splat::<N>(1.2676506002282294e30)),
        );
        let t31 = not(t30);
        if any(t31) {
            let mut slow = (t29, t31, x);
            f64_log1p_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t29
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
        let t9 = to_bits(m);
        let index = shr(t9, 45);
        let row = rows(&tables::LOG_F64_128_4EA1DE.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(four, 1));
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
        let t21 = add(r, splat::<N>(0.0));
        let p = add(
            mul(splat::<N>(0.14190013453524247), t21),
            splat::<N>(-0.16667276780066617),
        );
        let p1 = add(mul(p, t21), splat::<N>(0.2000000441749826));
        let p2 = add(mul(p1, t21), splat::<N>(-0.2499999999134512));
        let p3 = add(mul(p2, t21), splat::<N>(0.33333333333288684));
        let p4 = add(mul(p3, t21), splat::<N>(-0.5000000000000003));
        let t22 = add(mul(t21, p4), splat::<N>(1.0));
        let t23 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(four, 2));
        let t24 = add(mul(t21, t22), t23);
        let t25 = abs(add(whole, t24));
        let t26 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t27 = xor(to_bits(t25), t26);
        from_bits(t27)
    }
}

#[cold]
#[inline(never)]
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
        let t16 = sub(max(splat::<N>(1.0), x), sum);
        let t17 = add(t16, min(splat::<N>(1.0), x));
        let t18 = add(neg(k), splat::<N>(6755399441056767.0));
        let t19 = shl(to_bits(t18), 52);
        let t20 = mul(mul(t17, inverse), from_bits(t19));
        let t21 = add(r, t20);
        let p = add(
            mul(splat::<N>(0.14190013453524247), t21),
            splat::<N>(-0.16667276780066617),
        );
        let p1 = add(mul(p, t21), splat::<N>(0.2000000441749826));
        let p2 = add(mul(p1, t21), splat::<N>(-0.2499999999134512));
        let p3 = add(mul(p2, t21), splat::<N>(0.33333333333288684));
        let p4 = add(mul(p3, t21), splat::<N>(-0.5000000000000003));
        let t22 = add(mul(t21, p4), splat::<N>(1.0));
        let t23 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(four, 2));
        let t24 = add(mul(t21, t22), t23);
        let t25 = abs(add(whole, t24));
        let t26 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t27 = xor(to_bits(t25), t26);
        let t28 = from_bits(t27);
        let t29 = both(
            lt(splat::<N>(-1.0), x),
            lt(x, splat::<N>(1.2676506002282294e30)),
        );
        let t30 = not(t29);
        if any(t30) {
            let mut slow = (t28, t30, x);
            f64_log1p_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t28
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
        let index = shr(to_bits(m), 18);
        let row = rows(&tables::LOG_F32_32_CAFDB2.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let t5 = add(r, splat::<N>(0.0));
        let p = add(mul(splat::<N>(0.3303266), t5), splat::<N>(-0.50010103));
        let t6 = add(mul(t5, p), splat::<N>(1.0));
        let t7 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t8 = sub(from_bits(t7), splat::<N>(8388735.0));
        let t9 = select(t1, sub(t8, splat::<N>(23.0)), t8);
        let t10 = select(eq(sum, splat::<N>(f32::INFINITY)), sum, t9);
        let k = select(eq(sum, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t10);
        let whole = add(mul(k, splat::<N>(0.6931472)), column(four, 1));
        let t11 = add(mul(t5, t6), whole);
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t12, t13))
    }
}

#[cold]
#[inline(never)]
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
        let index = shr(to_bits(m), 18);
        let row = rows(&tables::LOG_F32_32_CAFDB2.0, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let t3 = sub(max(splat::<N>(1.0), x), sum);
        let t4 = add(t3, min(splat::<N>(1.0), x));
        let t5 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t5), splat::<N>(8388735.0));
        let t6 = add(neg(k), splat::<N>(12583039.0));
        let t7 = shl(to_bits(t6), 23);
        let t8 = mul(mul(t4, inverse), from_bits(t7));
        let t9 = add(r, t8);
        let p = add(mul(splat::<N>(0.3303266), t9), splat::<N>(-0.50010103));
        let t10 = add(mul(t9, p), splat::<N>(1.0));
        let whole = add(mul(k, splat::<N>(0.6931472)), column(four, 1));
        let t11 = add(mul(t9, t10), whole);
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t14 = from_bits(xor(t12, t13));
        let t15 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506e30)));
        let t16 = not(t15);
        if any(t16) {
            let mut slow = (t14, t16, x);
            f16_log1p_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t14
        }
    }
}

unsafe fn f32_log1p_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_log1p::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log1p([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_log1p_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_log1p::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_LOG1P: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log1p_scalar_x4",
        entry: &[f32_log1p_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log1p_scalar_x1",
        entry: &[f32_log1p_scalar_x1],
    },
];

unsafe fn f32_log1p_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_log1p_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log1p_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_log1p_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_log1p_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_LOG1P_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log1p_fast_scalar_x4",
        entry: &[f32_log1p_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log1p_fast_scalar_x1",
        entry: &[f32_log1p_fast_scalar_x1],
    },
];

unsafe fn f64_log1p_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log1p::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log1p([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_log1p_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_log1p::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_LOG1P: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log1p_scalar_x4",
        entry: &[f64_log1p_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log1p_scalar_x1",
        entry: &[f64_log1p_scalar_x1],
    },
];

unsafe fn f64_log1p_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log1p_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log1p_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_log1p_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_log1p_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_LOG1P_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log1p_fast_scalar_x4",
        entry: &[f64_log1p_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log1p_fast_scalar_x1",
        entry: &[f64_log1p_fast_scalar_x1],
    },
];

unsafe fn f16_log1p_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_log1p::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_log1p([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_log1p_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_log1p::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

pub const F16_LOG1P: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log1p_scalar_x4",
        entry: &[f16_log1p_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log1p_scalar_x1",
        entry: &[f16_log1p_scalar_x1],
    },
];

unsafe fn bf16_log1p_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_log1p::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_log1p([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_log1p_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_log1p::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

pub const BF16_LOG1P: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log1p_scalar_x4",
        entry: &[bf16_log1p_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log1p_scalar_x1",
        entry: &[bf16_log1p_scalar_x1],
    },
];
