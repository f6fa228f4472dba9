// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/atan2.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_atan2_rare0<const N: usize>(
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
        let t9 = add(
            mul(t8, splat::<N>(63.493648529052734)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t9);
        let row = rows(&tables::ATAN_F64_64_B0B54F.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 0);
        let t10 = mul(column(four, 3), t8);
        let p = add(t10, column(four, 2));
        let p1 = add(mul(p, t8), column(four, 1));
        let t11 = add(add(offset, base), mul(t8, p1));
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t12, t13))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_atan2_rare0_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_atan2_rare0([x[u]], [y[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_atan2<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(b);
        let t2 = f64xn::abs(t1);
        let t3 = f64xn::widen_low(a);
        let t4 = f64xn::abs(t3);
        let t5 = f64xn::to_bits(f64xn::splat::<N>(-0.5));
        let t6 = f64xn::to_bits(t1);
        let t7 = f64xn::xor(
            t5,
            f64xn::and(t6, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t8 = f64xn::select(
            f64xn::lt_int(t6, f64xn::splat_int::<N>(0x0)),
            f64xn::splat::<N>(-1.0),
            f64xn::splat::<N>(0.0),
        );
        let t9 = f64xn::select(f64xn::lt(t2, t4), f64xn::from_bits(t7), t8);
        let offset = f64xn::mul(t9, f64xn::splat::<N>(3.141592653589793));
        let lesser = f64xn::min(t2, t4);
        let greater = f64xn::max(t4, t2);
        let ratio = f64xn::div(lesser, greater);
        let t10 = f64xn::add(
            f64xn::mul(ratio, f64xn::splat::<N>(63.493648529052734)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let index = f64xn::to_bits(t10);
        let row = f64xn::rows(&tables::ATAN_F64_64_B0B54F.0, index);
        let four = f64xn::four_columns(row, 0);
        let base = f64xn::column(four, 0);
        let t11 = f64xn::mul(f64xn::column(four, 3), ratio);
        let p = f64xn::add(t11, f64xn::column(four, 2));
        let p1 = f64xn::add(f64xn::mul(p, ratio), f64xn::column(four, 1));
        let t12 = f64xn::add(f64xn::add(offset, base), f64xn::mul(ratio, p1));
        let t13 = f64xn::to_bits(f64xn::abs(t12));
        let t14 = f64xn::and(
            f64xn::to_bits(t3),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t15 = f64xn::from_bits(f64xn::xor(t13, t14));
        let t16 = f64xn::both(
            f64xn::lt(f64xn::splat::<N>(1.2882297539194267e-231), lesser),
            f64xn::lt(greater, f64xn::splat::<N>(7.762590461503545e230)),
        );
        let t17 = f64xn::not(t16);
        let low = if f64xn::any(t17) {
            let mut slow = (t15, t17, t3, t1);
            f32_atan2_rare0_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t15
        };
        let t18 = f64xn::widen_high(b);
        let t19 = f64xn::abs(t18);
        let t20 = f64xn::widen_high(a);
        let t21 = f64xn::abs(t20);
        let t22 = f64xn::to_bits(t18);
        let t23 = f64xn::xor(
            t5,
            f64xn::and(t22, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t24 = f64xn::select(
            f64xn::lt_int(t22, f64xn::splat_int::<N>(0x0)),
            f64xn::splat::<N>(-1.0),
            f64xn::splat::<N>(0.0),
        );
        let t25 = f64xn::select(f64xn::lt(t19, t21), f64xn::from_bits(t23), t24);
        let offset1 = f64xn::mul(t25, f64xn::splat::<N>(3.141592653589793));
        let lesser1 = f64xn::min(t19, t21);
        let greater1 = f64xn::max(t21, t19);
        let ratio1 = f64xn::div(lesser1, greater1);
        let t26 = f64xn::add(
            f64xn::mul(ratio1, f64xn::splat::<N>(63.493648529052734)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let index1 = f64xn::to_bits(t26);
        let row1 = f64xn::rows(&tables::ATAN_F64_64_B0B54F.0, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let base1 = f64xn::column(four1, 0);
        let t27 = f64xn::mul(f64xn::column(four1, 3), ratio1);
        let p2 = f64xn::add(t27, f64xn::column(four1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, ratio1), f64xn::column(four1, 1));
        let t28 = f64xn::add(f64xn::add(offset1, base1), f64xn::mul(ratio1, p3));
        let t29 = f64xn::to_bits(f64xn::abs(t28));
        let t30 = f64xn::and(
            f64xn::to_bits(t20),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t31 = f64xn::from_bits(f64xn::xor(t29, t30));
        let t32 = f64xn::both(
            f64xn::lt(f64xn::splat::<N>(1.2882297539194267e-231), lesser1),
            f64xn::lt(greater1, f64xn::splat::<N>(7.762590461503545e230)),
        );
        let t33 = f64xn::not(t32);
        let high = if f64xn::any(t33) {
            let mut slow = (t31, t33, t20, t18);
            f32_atan2_rare0_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t31
        };
        narrow(low, high)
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
        let t9 = add(mul(t8, splat::<N>(31.49685)), splat::<N>(12582912.0));
        let index = to_bits(t9);
        let row = rows(&tables::ATAN_F32_32_AE72B3.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let r = sub(t8, column(four, 0));
        let four1 = four_columns(row, 4);
        let t10 = mul(column(four1, 0), r);
        let p = add(t10, column(four, 3));
        let p1 = add(mul(p, r), column(four, 2));
        let t11 = add(mul(r, p1), mul(t6, splat::<N>(-8.742278e-8)));
        let t12 = add(add(offset, base), t11);
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t13, t14))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t7 = add(mul(ratio, splat::<N>(31.49685)), splat::<N>(12582912.0));
        let index = to_bits(t7);
        let row = rows(&tables::ATAN_F32_32_AE72B3.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let r = sub(ratio, column(four, 0));
        let four1 = four_columns(row, 4);
        let t8 = mul(column(four1, 0), r);
        let p = add(t8, column(four, 3));
        let p1 = add(mul(p, r), column(four, 2));
        let t9 = add(mul(r, p1), mul(t6, splat::<N>(-8.742278e-8)));
        let t10 = add(add(offset, base), t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t13 = from_bits(xor(t11, t12));
        let t14 = both(
            lt(splat::<N>(2.524355e-29), lesser),
            lt(greater, splat::<N>(3.9614081e28)),
        );
        let t15 = not(t14);
        if any(t15) {
            let mut slow = (t13, t15, a, b);
            f32_atan2_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t13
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
        let t9 = add(
            mul(t8, splat::<N>(255.47445678710938)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t9);
        let row = rows(&tables::ATAN_F64_256_1FF8BD.0, index);
        let four = four_columns(row, 0);
        let r = sub(t8, column(four, 0));
        let base = max(column(four, 1), r);
        let t10 = add(offset, base);
        let four1 = four_columns(row, 4);
        let t11 = mul(column(four1, 3), r);
        let p = add(t11, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let t12 = add(sub(offset, t10), base);
        let t13 = both(
            lt(splat::<N>(3.725290298461914e-9), t8),
            lt(greater, splat::<N>(f64::INFINITY)),
        );
        let t14 = select(
            lt(splat::<N>(1.0), greater),
            splat::<N>(5.421010862427522e-20),
            splat::<N>(6.277101735386681e57),
        );
        let t15 = mul(lesser, t14);
        let t16 = mul(greater, t14);
        let t17 = mul(t16, t8);
        let t18 = and(to_bits(t16), splat_int::<N>(0xfffffffff8000000));
        let t19 = from_bits(t18);
        let t20 = add_int(to_bits(t8), splat_int::<N>(0x4000000));
        let t21 = from_bits(and(t20, splat_int::<N>(0xfffffffff8000000)));
        let t22 = sub(mul(t19, t21), t17);
        let t23 = sub(t16, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(t8, t21);
        let t26 = add(t24, mul(t19, t25));
        let t27 = add(t26, mul(t23, t25));
        let t28 = sub(sub(t15, t17), t27);
        let t29 = add(mul(t15, t8), t16);
        let t30 = mul(t28, div(splat::<N>(1.0), t29));
        let t31 = add(
            mul(t6, splat::<N>(1.2246467991473532e-16)),
            select(t13, t30, splat::<N>(0.0)),
        );
        let t32 = add(mul(r, p4), add(t12, t31));
        let t33 = abs(add(t10, t32));
        let t34 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t35 = xor(to_bits(t33), t34);
        from_bits(t35)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t7 = add(
            mul(ratio, splat::<N>(255.47445678710938)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t7);
        let row = rows(&tables::ATAN_F64_256_1FF8BD.0, index);
        let four = four_columns(row, 0);
        let r = sub(ratio, column(four, 0));
        let base = max(column(four, 1), r);
        let t8 = add(offset, base);
        let four1 = four_columns(row, 4);
        let t9 = mul(column(four1, 3), r);
        let p = add(t9, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let t10 = add(sub(offset, t8), base);
        let t11 = mul(greater, ratio);
        let t12 = and(to_bits(greater), splat_int::<N>(0xfffffffff8000000));
        let t13 = from_bits(t12);
        let t14 = add_int(to_bits(ratio), splat_int::<N>(0x4000000));
        let t15 = from_bits(and(t14, splat_int::<N>(0xfffffffff8000000)));
        let t16 = sub(mul(t13, t15), t11);
        let t17 = sub(greater, t13);
        let t18 = add(t16, mul(t17, t15));
        let t19 = sub(ratio, t15);
        let t20 = add(t18, mul(t13, t19));
        let t21 = add(t20, mul(t17, t19));
        let t22 = sub(sub(lesser, t11), t21);
        let t23 = add(mul(lesser, ratio), greater);
        let t24 = mul(t22, div(splat::<N>(1.0), t23));
        let t25 = add(mul(t6, splat::<N>(1.2246467991473532e-16)), t24);
        let t26 = add(mul(r, p4), add(t10, t25));
        let t27 = abs(add(t8, t26));
        let t28 = and(to_bits(a), splat_int::<N>(0x8000000000000000));
        let t29 = xor(to_bits(t27), t28);
        let t30 = from_bits(t29);
        let t31 = both(
            lt(splat::<N>(1.2882297539194267e-231), lesser),
            lt(greater, splat::<N>(7.762590461503545e230)),
        );
        let t32 = not(t31);
        if any(t32) {
            let mut slow = (t30, t32, a, b);
            f64_atan2_rare4_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t30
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
        let t9 = add(
            mul(t8, splat::<N>(255.47445678710938)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t9);
        let row = rows(&tables::ATAN_F64_256_98EE3E.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let r = sub(t8, column(four, 0));
        let four1 = four_columns(row, 4);
        let t10 = mul(column(four1, 2), r);
        let p = add(t10, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let t11 = add(mul(r, p3), mul(t6, splat::<N>(1.2246467991473532e-16)));
        let t12 = add(add(offset, base), t11);
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t13, t14))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t7 = add(
            mul(ratio, splat::<N>(255.47445678710938)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t7);
        let row = rows(&tables::ATAN_F64_256_98EE3E.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let r = sub(ratio, column(four, 0));
        let four1 = four_columns(row, 4);
        let t8 = mul(column(four1, 2), r);
        let p = add(t8, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let t9 = add(mul(r, p3), mul(t6, splat::<N>(1.2246467991473532e-16)));
        let t10 = add(add(offset, base), t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(a), splat_int::<N>(0x8000000000000000));
        let t13 = from_bits(xor(t11, t12));
        let t14 = both(
            lt(splat::<N>(1.2882297539194267e-231), lesser),
            lt(greater, splat::<N>(7.762590461503545e230)),
        );
        let t15 = not(t14);
        if any(t15) {
            let mut slow = (t13, t15, a, b);
            f64_atan2_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t13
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
        let t9 = add(mul(t8, splat::<N>(31.49685)), splat::<N>(12582912.0));
        let index = to_bits(t9);
        let row = rows(&tables::ATAN_F32_32_CB36F3.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 0);
        let t10 = mul(column(four, 3), t8);
        let p = add(t10, column(four, 2));
        let p1 = add(mul(p, t8), column(four, 1));
        let t11 = add(add(offset, base), mul(t8, p1));
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t12, t13))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t7 = add(mul(ratio, splat::<N>(31.49685)), splat::<N>(12582912.0));
        let index = to_bits(t7);
        let row = rows(&tables::ATAN_F32_32_CB36F3.0, index);
        let four = four_columns(row, 0);
        let base = column(four, 0);
        let t8 = mul(column(four, 3), ratio);
        let p = add(t8, column(four, 2));
        let p1 = add(mul(p, ratio), column(four, 1));
        let t9 = add(add(offset, base), mul(ratio, p1));
        let t10 = to_bits(abs(t9));
        let t11 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t12 = from_bits(xor(t10, t11));
        let t13 = both(
            lt(splat::<N>(2.524355e-29), lesser),
            lt(greater, splat::<N>(3.9614081e28)),
        );
        let t14 = not(t13);
        if any(t14) {
            let mut slow = (t12, t14, a, b);
            f16_atan2_rare8_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t12
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_atan2_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_atan2::<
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
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_atan2c_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_atan2::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_ratan2c_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_atan2::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_atan2_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2::<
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
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_atan2c_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_ratan2c_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ATAN2: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_atan2_simd128_x2",
        entry: &[f32_atan2_simd128_x2, f32_atan2c_simd128_x2, f32_ratan2c_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_atan2_simd128_x4",
        entry: &[f32_atan2_simd128_x4, f32_atan2c_simd128_x4, f32_ratan2c_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_atan2_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_atan2_fast::<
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
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_atan2c_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_atan2_fast::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_ratan2c_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_atan2_fast::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_atan2_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2_fast::<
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
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_atan2c_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2_fast::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_ratan2c_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_atan2_fast::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_atan2_fast([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ATAN2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_atan2_fast_simd128_x2",
        entry: &[
            f32_atan2_fast_simd128_x2,
            f32_atan2c_fast_simd128_x2,
            f32_ratan2c_fast_simd128_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_atan2_fast_simd128_x4",
        entry: &[
            f32_atan2_fast_simd128_x4,
            f32_atan2c_fast_simd128_x4,
            f32_ratan2c_fast_simd128_x4,
        ],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_atan2_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_atan2::<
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
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f64_atan2c_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_atan2::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f64_ratan2c_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_atan2::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_atan2_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2::<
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
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_atan2c_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_ratan2c_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ATAN2: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_atan2_simd128_x2",
        entry: &[f64_atan2_simd128_x2, f64_atan2c_simd128_x2, f64_ratan2c_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_atan2_simd128_x4",
        entry: &[f64_atan2_simd128_x4, f64_atan2c_simd128_x4, f64_ratan2c_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_atan2_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_atan2_fast::<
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
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f64_atan2c_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_atan2_fast::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f64_ratan2c_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_atan2_fast::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_atan2_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2_fast::<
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
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_atan2c_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2_fast::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_ratan2c_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_atan2_fast::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_atan2_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ATAN2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_atan2_fast_simd128_x2",
        entry: &[
            f64_atan2_fast_simd128_x2,
            f64_atan2c_fast_simd128_x2,
            f64_ratan2c_fast_simd128_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_atan2_fast_simd128_x4",
        entry: &[
            f64_atan2_fast_simd128_x4,
            f64_atan2c_fast_simd128_x4,
            f64_ratan2c_fast_simd128_x4,
        ],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_atan2_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_atan2::<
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
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f16_atan2c_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_atan2::<2>(f32xn::load_f16(a.add(i)), [b; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f16_ratan2c_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_atan2::<2>([a; 2], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_atan2_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<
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
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_atan2c_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_ratan2c_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<4>([a; 4], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_ATAN2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_atan2_simd128_x2",
        entry: &[f16_atan2_simd128_x2, f16_atan2c_simd128_x2, f16_ratan2c_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_atan2_simd128_x4",
        entry: &[f16_atan2_simd128_x4, f16_atan2c_simd128_x4, f16_ratan2c_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_atan2_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_atan2::<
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
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn bf16_atan2c_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_atan2::<2>(f32xn::load_bf16(a.add(i)), [b; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn bf16_ratan2c_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_atan2::<2>([a; 2], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_atan2_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<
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
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_atan2c_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_ratan2c_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_atan2::<4>([a; 4], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_atan2([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_ATAN2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_atan2_simd128_x2",
        entry: &[bf16_atan2_simd128_x2, bf16_atan2c_simd128_x2, bf16_ratan2c_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_atan2_simd128_x4",
        entry: &[bf16_atan2_simd128_x4, bf16_atan2c_simd128_x4, bf16_ratan2c_simd128_x4],
    },
];
