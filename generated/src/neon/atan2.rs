// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/atan2.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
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
        let index = to_bits(fma(t4, splat::<1>(7.49925), splat::<1>(12582912.0)));
        let base = lookup(&tables::ATAN_F32_8_692311.0[0], index);
        let p = fma(
            lookup(&tables::ATAN_F32_8_692311.0[3], index),
            t4,
            lookup(&tables::ATAN_F32_8_692311.0[2], index),
        );
        let p1 = fma(p, t4, lookup(&tables::ATAN_F32_8_692311.0[1], index));
        let t5 = to_bits(y);
        let t6 = xor(to_bits(splat::<1>(-0.5)), and(t5, splat_int::<1>(0x80000000)));
        let t7 = select(
            lt_int(t5, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<1>(3.1415927));
        let t9 = add(add(offset, base), mul(t4, p1));
        let t10 = to_bits(abs(t9));
        let t11 = and(to_bits(x), splat_int::<1>(0x80000000));
        from_bits(xor(t10, t11))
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
        let index = to_bits(fma(ratio, splat::<N>(7.49925), splat::<N>(12582912.0)));
        let base = lookup(&tables::ATAN_F32_8_692311.0[0], index);
        let p = fma(
            lookup(&tables::ATAN_F32_8_692311.0[3], index),
            ratio,
            lookup(&tables::ATAN_F32_8_692311.0[2], index),
        );
        let p1 = fma(p, ratio, lookup(&tables::ATAN_F32_8_692311.0[1], index));
        let t5 = to_bits(b);
        let t6 = xor(to_bits(splat::<N>(-0.5)), and(t5, splat_int::<N>(0x80000000)));
        let t7 = select(
            lt_int(t5, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<N>(3.1415927));
        let t9 = add(add(offset, base), mul(ratio, p1));
        let t10 = to_bits(abs(t9));
        let t11 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t12 = from_bits(xor(t10, t11));
        if any(t4) {
            let mut slow = t12;
            for u in 0..N {
                [slow[u]] = f16_atan2_slow0([a[u]], [b[u]]);
            }
            select(t4, slow, t12)
        } else {
            t12
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_atan2_slow2(x: f32xn::V<1>, y: f32xn::V<1>) -> f32xn::V<1> {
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
        let index = to_bits(fma(t4, splat::<1>(7.49925), splat::<1>(12582912.0)));
        let r = sub(t4, lookup(&tables::ATAN_F32_8_FE6593.0[0], index));
        let base = max(lookup(&tables::ATAN_F32_8_FE6593.0[1], index), r);
        let p = fma(
            lookup(&tables::ATAN_F32_8_FE6593.0[7], index),
            r,
            lookup(&tables::ATAN_F32_8_FE6593.0[6], index),
        );
        let p1 = fma(p, r, lookup(&tables::ATAN_F32_8_FE6593.0[5], index));
        let p2 = fma(p1, r, lookup(&tables::ATAN_F32_8_FE6593.0[4], index));
        let p3 = fma(p2, r, lookup(&tables::ATAN_F32_8_FE6593.0[3], index));
        let p4 = fma(p3, r, lookup(&tables::ATAN_F32_8_FE6593.0[2], index));
        let t5 = to_bits(y);
        let t6 = xor(to_bits(splat::<1>(-0.5)), and(t5, splat_int::<1>(0x80000000)));
        let t7 = select(
            lt_int(t5, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<1>(3.1415927));
        let t9 = select(
            lt(splat::<1>(1.0), greater),
            splat::<1>(2.3283064e-10),
            splat::<1>(7.9228163e28),
        );
        let t10 = mul(lesser, t9);
        let t11 = mul(greater, t9);
        let t12 = fma(t11, neg(t4), t10);
        let t13 = div(splat::<1>(1.0), fma(t10, t4, t11));
        let t14 = both(
            lt(splat::<1>(6.1035156e-5), t4),
            lt(greater, splat::<1>(f32::INFINITY)),
        );
        let t15 = select(t14, mul(t12, t13), splat::<1>(0.0));
        let t16 = add(mul(t8, splat::<1>(-8.742278e-8)), t15);
        let t17 = add(offset, base);
        let t18 = add(sub(offset, t17), base);
        let t19 = fma(r, p4, add(t18, t16));
        let t20 = abs(add(t17, t19));
        let t21 = and(to_bits(x), splat_int::<1>(0x80000000));
        let t22 = xor(to_bits(t20), t21);
        from_bits(t22)
    }
}

#[inline(always)]
unsafe fn f32_atan2<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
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
        let index = to_bits(fma(ratio, splat::<N>(7.49925), splat::<N>(12582912.0)));
        let r = sub(ratio, lookup(&tables::ATAN_F32_8_FE6593.0[0], index));
        let base = max(lookup(&tables::ATAN_F32_8_FE6593.0[1], index), r);
        let p = fma(
            lookup(&tables::ATAN_F32_8_FE6593.0[7], index),
            r,
            lookup(&tables::ATAN_F32_8_FE6593.0[6], index),
        );
        let p1 = fma(p, r, lookup(&tables::ATAN_F32_8_FE6593.0[5], index));
        let p2 = fma(p1, r, lookup(&tables::ATAN_F32_8_FE6593.0[4], index));
        let p3 = fma(p2, r, lookup(&tables::ATAN_F32_8_FE6593.0[3], index));
        let p4 = fma(p3, r, lookup(&tables::ATAN_F32_8_FE6593.0[2], index));
        let t5 = to_bits(b);
        let t6 = xor(to_bits(splat::<N>(-0.5)), and(t5, splat_int::<N>(0x80000000)));
        let t7 = select(
            lt_int(t5, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<N>(3.1415927));
        let t9 = fma(greater, neg(ratio), lesser);
        let t10 = div(splat::<N>(1.0), fma(lesser, ratio, greater));
        let t11 = add(mul(t8, splat::<N>(-8.742278e-8)), mul(t9, t10));
        let t12 = add(offset, base);
        let t13 = add(sub(offset, t12), base);
        let t14 = fma(r, p4, add(t13, t11));
        let t15 = abs(add(t12, t14));
        let t16 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t17 = xor(to_bits(t15), t16);
        let t18 = from_bits(t17);
        if any(t4) {
            let mut slow = t18;
            for u in 0..N {
                [slow[u]] = f32_atan2_slow2([a[u]], [b[u]]);
            }
            select(t4, slow, t18)
        } else {
            t18
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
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
        let index = to_bits(fma(t4, splat::<1>(7.49925), splat::<1>(12582912.0)));
        let base = lookup(&tables::ATAN_F32_8_389BE6.0[1], index);
        let r = sub(t4, lookup(&tables::ATAN_F32_8_389BE6.0[0], index));
        let p = fma(
            lookup(&tables::ATAN_F32_8_389BE6.0[6], index),
            r,
            lookup(&tables::ATAN_F32_8_389BE6.0[5], index),
        );
        let p1 = fma(p, r, lookup(&tables::ATAN_F32_8_389BE6.0[4], index));
        let p2 = fma(p1, r, lookup(&tables::ATAN_F32_8_389BE6.0[3], index));
        let p3 = fma(p2, r, lookup(&tables::ATAN_F32_8_389BE6.0[2], index));
        let t5 = to_bits(y);
        let t6 = xor(to_bits(splat::<1>(-0.5)), and(t5, splat_int::<1>(0x80000000)));
        let t7 = select(
            lt_int(t5, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<1>(3.1415927));
        let t9 = fma(r, p3, mul(t8, splat::<1>(-8.742278e-8)));
        let t10 = add(add(offset, base), t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<1>(0x80000000));
        from_bits(xor(t11, t12))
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
        let t5 = to_bits(b);
        let t6 = xor(to_bits(splat::<N>(-0.5)), and(t5, splat_int::<N>(0x80000000)));
        let t7 = select(
            lt_int(t5, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<N>(3.1415927));
        let t9 = fma(r, p3, mul(t8, splat::<N>(-8.742278e-8)));
        let t10 = add(add(offset, base), t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(a), splat_int::<N>(0x80000000));
        let t13 = from_bits(xor(t11, t12));
        if any(t4) {
            let mut slow = t13;
            for u in 0..N {
                [slow[u]] = f32_atan2_fast_slow4([a[u]], [b[u]]);
            }
            select(t4, slow, t13)
        } else {
            t13
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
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
        let index = to_bits(
            fma(t4, splat::<1>(127.48725128173828), splat::<1>(6755399441055744.0)),
        );
        let row = gather(&tables::ATAN_F64_128_4D1F38.0, index);
        let r = sub(t4, column(row, 0));
        let base = max(column(row, 1), r);
        let p = fma(column(row, 8), r, column(row, 7));
        let p1 = fma(p, r, column(row, 6));
        let p2 = fma(p1, r, column(row, 5));
        let p3 = fma(p2, r, column(row, 4));
        let p4 = fma(p3, r, column(row, 3));
        let p5 = fma(p4, r, column(row, 2));
        let t5 = to_bits(y);
        let t6 = xor(
            to_bits(splat::<1>(-0.5)),
            and(t5, splat_int::<1>(0x8000000000000000)),
        );
        let t7 = select(
            lt_int(t5, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<1>(3.141592653589793));
        let t9 = select(
            lt(splat::<1>(1.0), greater),
            splat::<1>(5.421010862427522e-20),
            splat::<1>(6.277101735386681e57),
        );
        let t10 = mul(lesser, t9);
        let t11 = mul(greater, t9);
        let t12 = fma(t11, neg(t4), t10);
        let t13 = div(splat::<1>(1.0), fma(t10, t4, t11));
        let t14 = both(
            lt(splat::<1>(3.725290298461914e-9), t4),
            lt(greater, splat::<1>(f64::INFINITY)),
        );
        let t15 = select(t14, mul(t12, t13), splat::<1>(0.0));
        let t16 = add(mul(t8, splat::<1>(1.2246467991473532e-16)), t15);
        let t17 = add(offset, base);
        let t18 = add(sub(offset, t17), base);
        let t19 = fma(r, p5, add(t18, t16));
        let t20 = abs(add(t17, t19));
        let t21 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t22 = xor(to_bits(t20), t21);
        from_bits(t22)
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
        let index = to_bits(
            fma(ratio, splat::<N>(127.48725128173828), splat::<N>(6755399441055744.0)),
        );
        let row = gather(&tables::ATAN_F64_128_4D1F38.0, index);
        let r = sub(ratio, column(row, 0));
        let base = max(column(row, 1), r);
        let p = fma(column(row, 8), r, column(row, 7));
        let p1 = fma(p, r, column(row, 6));
        let p2 = fma(p1, r, column(row, 5));
        let p3 = fma(p2, r, column(row, 4));
        let p4 = fma(p3, r, column(row, 3));
        let p5 = fma(p4, r, column(row, 2));
        let t5 = to_bits(b);
        let t6 = xor(
            to_bits(splat::<N>(-0.5)),
            and(t5, splat_int::<N>(0x8000000000000000)),
        );
        let t7 = select(
            lt_int(t5, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<N>(3.141592653589793));
        let t9 = fma(greater, neg(ratio), lesser);
        let t10 = div(splat::<N>(1.0), fma(lesser, ratio, greater));
        let t11 = add(mul(t8, splat::<N>(1.2246467991473532e-16)), mul(t9, t10));
        let t12 = add(offset, base);
        let t13 = add(sub(offset, t12), base);
        let t14 = fma(r, p5, add(t13, t11));
        let t15 = abs(add(t12, t14));
        let t16 = and(to_bits(a), splat_int::<N>(0x8000000000000000));
        let t17 = xor(to_bits(t15), t16);
        let t18 = from_bits(t17);
        if any(t4) {
            let mut slow = t18;
            for u in 0..N {
                [slow[u]] = f64_atan2_slow6([a[u]], [b[u]]);
            }
            select(t4, slow, t18)
        } else {
            t18
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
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
        let index = to_bits(
            fma(t4, splat::<1>(127.48725128173828), splat::<1>(6755399441055744.0)),
        );
        let row = gather(&tables::ATAN_F64_128_A38DDE.0, index);
        let base = column(row, 1);
        let r = sub(t4, column(row, 0));
        let p = fma(column(row, 7), r, column(row, 6));
        let p1 = fma(p, r, column(row, 5));
        let p2 = fma(p1, r, column(row, 4));
        let p3 = fma(p2, r, column(row, 3));
        let p4 = fma(p3, r, column(row, 2));
        let t5 = to_bits(y);
        let t6 = xor(
            to_bits(splat::<1>(-0.5)),
            and(t5, splat_int::<1>(0x8000000000000000)),
        );
        let t7 = select(
            lt_int(t5, splat_int::<1>(0x0)),
            splat::<1>(-1.0),
            splat::<1>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<1>(3.141592653589793));
        let t9 = fma(r, p4, mul(t8, splat::<1>(1.2246467991473532e-16)));
        let t10 = add(add(offset, base), t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t11, t12))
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
        let index = to_bits(
            fma(ratio, splat::<N>(127.48725128173828), splat::<N>(6755399441055744.0)),
        );
        let row = gather(&tables::ATAN_F64_128_A38DDE.0, index);
        let base = column(row, 1);
        let r = sub(ratio, column(row, 0));
        let p = fma(column(row, 7), r, column(row, 6));
        let p1 = fma(p, r, column(row, 5));
        let p2 = fma(p1, r, column(row, 4));
        let p3 = fma(p2, r, column(row, 3));
        let p4 = fma(p3, r, column(row, 2));
        let t5 = to_bits(b);
        let t6 = xor(
            to_bits(splat::<N>(-0.5)),
            and(t5, splat_int::<N>(0x8000000000000000)),
        );
        let t7 = select(
            lt_int(t5, splat_int::<N>(0x0)),
            splat::<N>(-1.0),
            splat::<N>(0.0),
        );
        let t8 = select(lt(t2, t1), from_bits(t6), t7);
        let offset = mul(t8, splat::<N>(3.141592653589793));
        let t9 = fma(r, p4, mul(t8, splat::<N>(1.2246467991473532e-16)));
        let t10 = add(add(offset, base), t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(a), splat_int::<N>(0x8000000000000000));
        let t13 = from_bits(xor(t11, t12));
        if any(t4) {
            let mut slow = t13;
            for u in 0..N {
                [slow[u]] = f64_atan2_fast_slow8([a[u]], [b[u]]);
            }
            select(t4, slow, t13)
        } else {
            t13
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_atan2_neon_x4(n: usize, operands: Operands, y: *mut f16) {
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

#[target_feature(enable = "neon")]
unsafe fn f16_atan2c_neon_x4(n: usize, operands: Operands, y: *mut f16) {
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

#[target_feature(enable = "neon")]
unsafe fn f16_ratan2c_neon_x4(n: usize, operands: Operands, y: *mut f16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_atan2_neon_x2(n: usize, operands: Operands, y: *mut f16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_atan2c_neon_x2(n: usize, operands: Operands, y: *mut f16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_ratan2c_neon_x2(n: usize, operands: Operands, y: *mut f16) {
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

pub const F16_ATAN2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_atan2_neon_x4",
        entry: &[f16_atan2_neon_x4, f16_atan2c_neon_x4, f16_ratan2c_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_atan2_neon_x2",
        entry: &[f16_atan2_neon_x2, f16_atan2c_neon_x2, f16_ratan2c_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_atan2_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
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

#[target_feature(enable = "neon")]
unsafe fn bf16_atan2c_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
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

#[target_feature(enable = "neon")]
unsafe fn bf16_ratan2c_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_atan2_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_atan2c_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_ratan2c_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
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

pub const BF16_ATAN2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_atan2_neon_x4",
        entry: &[bf16_atan2_neon_x4, bf16_atan2c_neon_x4, bf16_ratan2c_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_atan2_neon_x2",
        entry: &[bf16_atan2_neon_x2, bf16_atan2c_neon_x2, bf16_ratan2c_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_atan2_neon_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[target_feature(enable = "neon")]
unsafe fn f32_atan2c_neon_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[target_feature(enable = "neon")]
unsafe fn f32_ratan2c_neon_x2(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "neon")]
unsafe fn f32_atan2_neon_x4(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "neon")]
unsafe fn f32_atan2c_neon_x4(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "neon")]
unsafe fn f32_ratan2c_neon_x4(n: usize, operands: Operands, y: *mut f32) {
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
        name: "f32_atan2_neon_x2",
        entry: &[f32_atan2_neon_x2, f32_atan2c_neon_x2, f32_ratan2c_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_atan2_neon_x4",
        entry: &[f32_atan2_neon_x4, f32_atan2c_neon_x4, f32_ratan2c_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_atan2_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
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

#[target_feature(enable = "neon")]
unsafe fn f32_atan2c_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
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

#[target_feature(enable = "neon")]
unsafe fn f32_ratan2c_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_atan2_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_atan2c_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_ratan2c_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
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

pub const F32_ATAN2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_atan2_fast_neon_x4",
        entry: &[
            f32_atan2_fast_neon_x4,
            f32_atan2c_fast_neon_x4,
            f32_ratan2c_fast_neon_x4,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_atan2_fast_neon_x2",
        entry: &[
            f32_atan2_fast_neon_x2,
            f32_atan2c_fast_neon_x2,
            f32_ratan2c_fast_neon_x2,
        ],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_atan2_neon_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[target_feature(enable = "neon")]
unsafe fn f64_atan2c_neon_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[target_feature(enable = "neon")]
unsafe fn f64_ratan2c_neon_x2(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "neon")]
unsafe fn f64_atan2_neon_x4(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "neon")]
unsafe fn f64_atan2c_neon_x4(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "neon")]
unsafe fn f64_ratan2c_neon_x4(n: usize, operands: Operands, y: *mut f64) {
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
        name: "f64_atan2_neon_x2",
        entry: &[f64_atan2_neon_x2, f64_atan2c_neon_x2, f64_ratan2c_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_atan2_neon_x4",
        entry: &[f64_atan2_neon_x4, f64_atan2c_neon_x4, f64_ratan2c_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_atan2_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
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

#[target_feature(enable = "neon")]
unsafe fn f64_atan2c_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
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

#[target_feature(enable = "neon")]
unsafe fn f64_ratan2c_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_atan2_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_atan2c_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_ratan2c_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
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

pub const F64_ATAN2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_atan2_fast_neon_x4",
        entry: &[
            f64_atan2_fast_neon_x4,
            f64_atan2c_fast_neon_x4,
            f64_ratan2c_fast_neon_x4,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_atan2_fast_neon_x2",
        entry: &[
            f64_atan2_fast_neon_x2,
            f64_atan2c_fast_neon_x2,
            f64_ratan2c_fast_neon_x2,
        ],
    },
];
