// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/atan2.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_atan2_slow0(x: f32xn::V<1>, y: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = abs(y);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let ratio = div(lesser, greater);
        let t3 = select(eq(greater, splat::<1>(0.0)), splat::<1>(0.0), splat::<1>(1.0));
        let t4 = select(eq(lesser, greater), t3, ratio);
        let t5 = add(mul(t4, splat::<1>(31.49685)), splat::<1>(12582912.0));
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F32_32_CB36F3.0, index);
        let base = column(row, 0);
        let t6 = mul(column(row, 3), t4);
        let p = add(t6, column(row, 2));
        let p1 = add(mul(p, t4), column(row, 1));
        let t7 = to_bits(y);
        let t8 = xor(to_bits(splat::<1>(-0.5)), and(t7, splat_int::<1>(0x80000000)));
        let t9 = select(
            lt_int(t7, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<1>(3.1415927));
        let t11 = add(add(offset, base), mul(t4, p1));
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<1>(0x80000000));
        from_bits(xor(t12, t13))
    }
}

#[inline(always)]
unsafe fn f16_atan2<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(a);
        let t2 = abs(b);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let t3 = both(
            lt(splat::<N>(2.524355e-29), lesser),
            lt(greater, splat::<N>(3.9614081e28)),
        );
        let t4 = not(t3);
        let ratio = div(lesser, greater);
        let t5 = add(mul(ratio, splat::<N>(31.49685)), splat::<N>(12582912.0));
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F32_32_CB36F3.0, index);
        let base = column(row, 0);
        let t6 = mul(column(row, 3), ratio);
        let p = add(t6, column(row, 2));
        let p1 = add(mul(p, ratio), column(row, 1));
        let t7 = to_bits(b);
        let t8 = xor(to_bits(splat::<N>(-0.5)), and(t7, splat_int::<N>(0x80000000)));
        let t9 = select(
            lt_int(t7, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<N>(3.1415927));
        let t11 = add(add(offset, base), mul(ratio, p1));
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t14 = from_bits(xor(t12, t13));
        if any(t4) {
            let mut slow = t14;
            for u in 0..N {
                [slow[u]] = f16_atan2_slow0([a[u]], [b[u]]);
            }
            select(t4, slow, t14)
        } else {
            t14
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_atan2_slow2(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = abs(y);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let ratio = div(lesser, greater);
        let t3 = select(eq(greater, splat::<1>(0.0)), splat::<1>(0.0), splat::<1>(1.0));
        let t4 = select(eq(lesser, greater), t3, ratio);
        let t5 = add(
            mul(t4, splat::<1>(63.493648529052734)),
            splat::<1>(6755399441055744.0),
        );
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F64_64_B0B54F.0, index);
        let base = column(row, 0);
        let t6 = mul(column(row, 3), t4);
        let p = add(t6, column(row, 2));
        let p1 = add(mul(p, t4), column(row, 1));
        let t7 = to_bits(y);
        let t8 = xor(
            to_bits(splat::<1>(-0.5)),
            and(t7, splat_int::<1>(0x8000000000000000)),
        );
        let t9 = select(
            lt_int(t7, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<1>(3.141592653589793));
        let t11 = add(add(offset, base), mul(t4, p1));
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t12, t13))
    }
}

#[inline(always)]
unsafe fn f32_atan2<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(a);
        let t2 = f64xn::widen_low(b);
        let t3 = f64xn::abs(t1);
        let t4 = f64xn::abs(t2);
        let lesser = f64xn::min(t4, t3);
        let greater = f64xn::max(t3, t4);
        let t5 = f64xn::both(
            f64xn::lt(f64xn::splat::<N>(1.2882297539194267e-231), lesser),
            f64xn::lt(greater, f64xn::splat::<N>(7.762590461503545e230)),
        );
        let t6 = f64xn::not(t5);
        let ratio = f64xn::div(lesser, greater);
        let t7 = f64xn::add(
            f64xn::mul(ratio, f64xn::splat::<N>(63.493648529052734)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let index = f64xn::to_bits(t7);
        let row = f64xn::gather(&tables::ATAN_F64_64_B0B54F.0, index);
        let base = f64xn::column(row, 0);
        let t8 = f64xn::mul(f64xn::column(row, 3), ratio);
        let p = f64xn::add(t8, f64xn::column(row, 2));
        let p1 = f64xn::add(f64xn::mul(p, ratio), f64xn::column(row, 1));
        let t9 = f64xn::to_bits(f64xn::splat::<N>(-0.5));
        let t10 = f64xn::to_bits(t2);
        let t11 = f64xn::xor(
            t9,
            f64xn::and(t10, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t12 = f64xn::select(
            f64xn::lt_int(t10, f64xn::splat_int::<N>(0x0)),
            f64xn::splat::<N>(-1.0),
            f64xn::splat::<N>(0.0),
        );
        let t13 = f64xn::select(f64xn::lt(t4, t3), f64xn::from_bits(t11), t12);
        let offset = f64xn::mul(t13, f64xn::splat::<N>(3.141592653589793));
        let t14 = f64xn::add(f64xn::add(offset, base), f64xn::mul(ratio, p1));
        let t15 = f64xn::to_bits(f64xn::abs(t14));
        let t16 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t17 = f64xn::from_bits(f64xn::xor(t15, t16));
        let low = if f64xn::any(t6) {
            let mut slow = t17;
            for u in 0..N {
                [slow[u]] = f32_atan2_slow2([t1[u]], [t2[u]]);
            }
            f64xn::select(t6, slow, t17)
        } else {
            t17
        };
        let t18 = f64xn::widen_high(a);
        let t19 = f64xn::widen_high(b);
        let t20 = f64xn::abs(t18);
        let t21 = f64xn::abs(t19);
        let lesser1 = f64xn::min(t21, t20);
        let greater1 = f64xn::max(t20, t21);
        let t22 = f64xn::both(
            f64xn::lt(f64xn::splat::<N>(1.2882297539194267e-231), lesser1),
            f64xn::lt(greater1, f64xn::splat::<N>(7.762590461503545e230)),
        );
        let t23 = f64xn::not(t22);
        let ratio1 = f64xn::div(lesser1, greater1);
        let t24 = f64xn::add(
            f64xn::mul(ratio1, f64xn::splat::<N>(63.493648529052734)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let index1 = f64xn::to_bits(t24);
        let row1 = f64xn::gather(&tables::ATAN_F64_64_B0B54F.0, index1);
        let base1 = f64xn::column(row1, 0);
        let t25 = f64xn::mul(f64xn::column(row1, 3), ratio1);
        let p2 = f64xn::add(t25, f64xn::column(row1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, ratio1), f64xn::column(row1, 1));
        let t26 = f64xn::to_bits(t19);
        let t27 = f64xn::xor(
            t9,
            f64xn::and(t26, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t28 = f64xn::select(
            f64xn::lt_int(t26, f64xn::splat_int::<N>(0x0)),
            f64xn::splat::<N>(-1.0),
            f64xn::splat::<N>(0.0),
        );
        let t29 = f64xn::select(f64xn::lt(t21, t20), f64xn::from_bits(t27), t28);
        let offset1 = f64xn::mul(t29, f64xn::splat::<N>(3.141592653589793));
        let t30 = f64xn::add(f64xn::add(offset1, base1), f64xn::mul(ratio1, p3));
        let t31 = f64xn::to_bits(f64xn::abs(t30));
        let t32 = f64xn::and(
            f64xn::to_bits(t18),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t33 = f64xn::from_bits(f64xn::xor(t31, t32));
        let high = if f64xn::any(t23) {
            let mut slow = t33;
            for u in 0..N {
                [slow[u]] = f32_atan2_slow2([t18[u]], [t19[u]]);
            }
            f64xn::select(t23, slow, t33)
        } else {
            t33
        };
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_atan2_fast_slow4(x: f32xn::V<1>, y: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = abs(y);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let ratio = div(lesser, greater);
        let t3 = select(eq(greater, splat::<1>(0.0)), splat::<1>(0.0), splat::<1>(1.0));
        let t4 = select(eq(lesser, greater), t3, ratio);
        let t5 = add(mul(t4, splat::<1>(31.49685)), splat::<1>(12582912.0));
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F32_32_AE72B3.0, index);
        let base = column(row, 1);
        let r = sub(t4, column(row, 0));
        let t6 = mul(column(row, 4), r);
        let p = add(t6, column(row, 3));
        let p1 = add(mul(p, r), column(row, 2));
        let t7 = to_bits(y);
        let t8 = xor(to_bits(splat::<1>(-0.5)), and(t7, splat_int::<1>(0x80000000)));
        let t9 = select(
            lt_int(t7, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<1>(3.1415927));
        let t11 = add(mul(r, p1), mul(t10, splat::<1>(-8.742278e-8)));
        let t12 = add(add(offset, base), t11);
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(x), splat_int::<1>(0x80000000));
        from_bits(xor(t13, t14))
    }
}

#[inline(always)]
unsafe fn f32_atan2_fast<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(a);
        let t2 = abs(b);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let t3 = both(
            lt(splat::<N>(2.524355e-29), lesser),
            lt(greater, splat::<N>(3.9614081e28)),
        );
        let t4 = not(t3);
        let ratio = div(lesser, greater);
        let t5 = add(mul(ratio, splat::<N>(31.49685)), splat::<N>(12582912.0));
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F32_32_AE72B3.0, index);
        let base = column(row, 1);
        let r = sub(ratio, column(row, 0));
        let t6 = mul(column(row, 4), r);
        let p = add(t6, column(row, 3));
        let p1 = add(mul(p, r), column(row, 2));
        let t7 = to_bits(b);
        let t8 = xor(to_bits(splat::<N>(-0.5)), and(t7, splat_int::<N>(0x80000000)));
        let t9 = select(
            lt_int(t7, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<N>(3.1415927));
        let t11 = add(mul(r, p1), mul(t10, splat::<N>(-8.742278e-8)));
        let t12 = add(add(offset, base), t11);
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t15 = from_bits(xor(t13, t14));
        if any(t4) {
            let mut slow = t15;
            for u in 0..N {
                [slow[u]] = f32_atan2_fast_slow4([a[u]], [b[u]]);
            }
            select(t4, slow, t15)
        } else {
            t15
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_atan2_slow6(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = abs(y);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let ratio = div(lesser, greater);
        let t3 = select(eq(greater, splat::<1>(0.0)), splat::<1>(0.0), splat::<1>(1.0));
        let t4 = select(eq(lesser, greater), t3, ratio);
        let t5 = add(
            mul(t4, splat::<1>(127.48725128173828)),
            splat::<1>(6755399441055744.0),
        );
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F64_128_4D1F38.0, index);
        let r = sub(t4, column(row, 0));
        let base = max(column(row, 1), r);
        let t6 = mul(column(row, 8), r);
        let p = add(t6, column(row, 7));
        let p1 = add(mul(p, r), column(row, 6));
        let p2 = add(mul(p1, r), column(row, 5));
        let p3 = add(mul(p2, r), column(row, 4));
        let p4 = add(mul(p3, r), column(row, 3));
        let p5 = add(mul(p4, r), column(row, 2));
        let t7 = to_bits(y);
        let t8 = xor(
            to_bits(splat::<1>(-0.5)),
            and(t7, splat_int::<1>(0x8000000000000000)),
        );
        let t9 = select(
            lt_int(t7, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<1>(3.141592653589793));
        let t11 = select(
            lt(splat::<1>(1.0), greater),
            splat::<1>(5.421010862427522e-20),
            splat::<1>(6.277101735386681e57),
        );
        let t12 = mul(lesser, t11);
        let t13 = mul(greater, t11);
        let t14 = mul(t13, t4);
        let t15 = and(to_bits(t13), splat_int::<1>(0xfffffffff8000000));
        let t16 = from_bits(t15);
        let t17 = add_int(to_bits(t4), splat_int::<1>(0x4000000));
        let t18 = from_bits(and(t17, splat_int::<1>(0xfffffffff8000000)));
        let t19 = sub(t13, t16);
        let t20 = sub(t4, t18);
        let t21 = sub(mul(t16, t18), t14);
        let t22 = add(t21, mul(t16, t20));
        let t23 = add(t22, mul(t19, t18));
        let t24 = add(t23, mul(t19, t20));
        let t25 = sub(sub(t12, t14), t24);
        let t26 = add(mul(t12, t4), t13);
        let t27 = mul(t25, div(splat::<1>(1.0), t26));
        let t28 = both(
            lt(splat::<1>(3.725290298461914e-9), t4),
            lt(greater, splat::<1>(f64::INFINITY)),
        );
        let t29 = add(
            mul(t10, splat::<1>(1.2246467991473532e-16)),
            select(t28, t27, splat::<1>(0.0)),
        );
        let t30 = add(offset, base);
        let t31 = add(sub(offset, t30), base);
        let t32 = add(mul(r, p5), add(t31, t29));
        let t33 = abs(add(t30, t32));
        let t34 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t35 = xor(to_bits(t33), t34);
        from_bits(t35)
    }
}

#[inline(always)]
unsafe fn f64_atan2<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(a);
        let t2 = abs(b);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let t3 = both(
            lt(splat::<N>(1.2882297539194267e-231), lesser),
            lt(greater, splat::<N>(7.762590461503545e230)),
        );
        let t4 = not(t3);
        let ratio = div(lesser, greater);
        let t5 = add(
            mul(ratio, splat::<N>(127.48725128173828)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F64_128_4D1F38.0, index);
        let r = sub(ratio, column(row, 0));
        let base = max(column(row, 1), r);
        let t6 = mul(column(row, 8), r);
        let p = add(t6, column(row, 7));
        let p1 = add(mul(p, r), column(row, 6));
        let p2 = add(mul(p1, r), column(row, 5));
        let p3 = add(mul(p2, r), column(row, 4));
        let p4 = add(mul(p3, r), column(row, 3));
        let p5 = add(mul(p4, r), column(row, 2));
        let t7 = to_bits(b);
        let t8 = xor(
            to_bits(splat::<N>(-0.5)),
            and(t7, splat_int::<N>(0x8000000000000000)),
        );
        let t9 = select(
            lt_int(t7, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<N>(3.141592653589793));
        let t11 = mul(greater, ratio);
        let t12 = and(to_bits(greater), splat_int::<N>(0xfffffffff8000000));
        let t13 = from_bits(t12);
        let t14 = add_int(to_bits(ratio), splat_int::<N>(0x4000000));
        let t15 = from_bits(and(t14, splat_int::<N>(0xfffffffff8000000)));
        let t16 = sub(greater, t13);
        let t17 = sub(ratio, t15);
        let t18 = sub(mul(t13, t15), t11);
        let t19 = add(t18, mul(t13, t17));
        let t20 = add(t19, mul(t16, t15));
        let t21 = add(t20, mul(t16, t17));
        let t22 = sub(sub(lesser, t11), t21);
        let t23 = add(mul(lesser, ratio), greater);
        let t24 = mul(t22, div(splat::<N>(1.0), t23));
        let t25 = add(mul(t10, splat::<N>(1.2246467991473532e-16)), t24);
        let t26 = add(offset, base);
        let t27 = add(sub(offset, t26), base);
        let t28 = add(mul(r, p5), add(t27, t25));
        let t29 = abs(add(t26, t28));
        let t30 = and(to_bits(a), splat_int::<N>(0x8000000000000000));
        let t31 = xor(to_bits(t29), t30);
        let t32 = from_bits(t31);
        if any(t4) {
            let mut slow = t32;
            for u in 0..N {
                [slow[u]] = f64_atan2_slow6([a[u]], [b[u]]);
            }
            select(t4, slow, t32)
        } else {
            t32
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_atan2_fast_slow8(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = abs(y);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let ratio = div(lesser, greater);
        let t3 = select(eq(greater, splat::<1>(0.0)), splat::<1>(0.0), splat::<1>(1.0));
        let t4 = select(eq(lesser, greater), t3, ratio);
        let t5 = add(
            mul(t4, splat::<1>(127.48725128173828)),
            splat::<1>(6755399441055744.0),
        );
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F64_128_A38DDE.0, index);
        let base = column(row, 1);
        let r = sub(t4, column(row, 0));
        let t6 = mul(column(row, 7), r);
        let p = add(t6, column(row, 6));
        let p1 = add(mul(p, r), column(row, 5));
        let p2 = add(mul(p1, r), column(row, 4));
        let p3 = add(mul(p2, r), column(row, 3));
        let p4 = add(mul(p3, r), column(row, 2));
        let t7 = to_bits(y);
        let t8 = xor(
            to_bits(splat::<1>(-0.5)),
            and(t7, splat_int::<1>(0x8000000000000000)),
        );
        let t9 = select(
            lt_int(t7, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<1>(3.141592653589793));
        let t11 = add(mul(r, p4), mul(t10, splat::<1>(1.2246467991473532e-16)));
        let t12 = add(add(offset, base), t11);
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t13, t14))
    }
}

#[inline(always)]
unsafe fn f64_atan2_fast<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(a);
        let t2 = abs(b);
        let lesser = min(t2, t1);
        let greater = max(t1, t2);
        let t3 = both(
            lt(splat::<N>(1.2882297539194267e-231), lesser),
            lt(greater, splat::<N>(7.762590461503545e230)),
        );
        let t4 = not(t3);
        let ratio = div(lesser, greater);
        let t5 = add(
            mul(ratio, splat::<N>(127.48725128173828)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t5);
        let row = gather(&tables::ATAN_F64_128_A38DDE.0, index);
        let base = column(row, 1);
        let r = sub(ratio, column(row, 0));
        let t6 = mul(column(row, 7), r);
        let p = add(t6, column(row, 6));
        let p1 = add(mul(p, r), column(row, 5));
        let p2 = add(mul(p1, r), column(row, 4));
        let p3 = add(mul(p2, r), column(row, 3));
        let p4 = add(mul(p3, r), column(row, 2));
        let t7 = to_bits(b);
        let t8 = xor(
            to_bits(splat::<N>(-0.5)),
            and(t7, splat_int::<N>(0x8000000000000000)),
        );
        let t9 = select(
            lt_int(t7, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t10 = select(lt(t2, t1), from_bits(t8), t9);
        let offset = mul(t10, splat::<N>(3.141592653589793));
        let t11 = add(mul(r, p4), mul(t10, splat::<N>(1.2246467991473532e-16)));
        let t12 = add(add(offset, base), t11);
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(a), splat_int::<N>(0x8000000000000000));
        let t15 = from_bits(xor(t13, t14));
        if any(t4) {
            let mut slow = t15;
            for u in 0..N {
                [slow[u]] = f64_atan2_fast_slow8([a[u]], [b[u]]);
            }
            select(t4, slow, t15)
        } else {
            t15
        }
    }
}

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
