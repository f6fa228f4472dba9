// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f16_log1p_slow0(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<1>(1.0));
        let t1 = lt(sum, splat::<1>(1.1754944e-38));
        let t2 = select(t1, mul(sum, splat::<1>(8388608.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<1>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<1>(8388735.0));
        let t6 = or(and(t3, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(23.0)), t5);
        let t8 = select(eq(sum, splat::<1>(f32::INFINITY)), sum, t7);
        let k = select(eq(sum, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), sum), from_bits(t6), splat::<1>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_46E8EB.0[0], index);
        let whole = fma(
            k,
            splat::<1>(0.6931472),
            lookup(&tables::LOG_F32_8_46E8EB.0[1], index),
        );
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t9 = add(r, splat::<1>(0.0));
        let p = fma(splat::<1>(-0.23684812), t9, splat::<1>(0.33479548));
        let p1 = fma(p, t9, splat::<1>(-0.50006264));
        let t10 = fma(t9, fma(t9, p1, splat::<1>(1.0)), whole);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<1>(0x80000000));
        from_bits(xor(t11, t12))
    }
}

#[inline(always)]
unsafe fn f16_log1p<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506e30)));
        let t2 = not(t1);
        let sum = add(x, splat::<N>(1.0));
        let t3 = to_bits(sum);
        let t4 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t4), splat::<N>(8388735.0));
        let t5 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t5);
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_46E8EB.0[0], index);
        let whole = fma(
            k,
            splat::<N>(0.6931472),
            lookup(&tables::LOG_F32_8_46E8EB.0[1], index),
        );
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t6 = sub(max(splat::<N>(1.0), x), sum);
        let t7 = add(t6, min(splat::<N>(1.0), x));
        let t8 = add(neg(k), splat::<N>(12583039.0));
        let t9 = shl(to_bits(t8), 23);
        let t10 = mul(mul(t7, inverse), from_bits(t9));
        let t11 = add(r, t10);
        let p = fma(splat::<N>(-0.23684812), t11, splat::<N>(0.33479548));
        let p1 = fma(p, t11, splat::<N>(-0.50006264));
        let t12 = fma(t11, fma(t11, p1, splat::<N>(1.0)), whole);
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t15 = from_bits(xor(t13, t14));
        if any(t2) {
            let mut slow = t15;
            for u in 0..N {
                [slow[u]] = f16_log1p_slow0([x[u]]);
            }
            select(t2, slow, t15)
        } else {
            t15
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_log1p_slow2(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<1>(1.0));
        let t1 = lt(sum, splat::<1>(1.1754944e-38));
        let t2 = select(t1, mul(sum, splat::<1>(8388608.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<1>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<1>(8388735.0));
        let t6 = or(and(t3, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(23.0)), t5);
        let t8 = select(eq(sum, splat::<1>(f32::INFINITY)), sum, t7);
        let k = select(eq(sum, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), sum), from_bits(t6), splat::<1>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let whole = fma(
            k,
            splat::<1>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let t9 = fma(
            k,
            splat::<1>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t10 = add(r, splat::<1>(0.0));
        let t11 = add(sub(r, t10), splat::<1>(0.0));
        let p = fma(splat::<1>(-0.15311202), t10, splat::<1>(0.20151222));
        let p1 = fma(p, t10, splat::<1>(-0.25013673));
        let p2 = fma(p1, t10, splat::<1>(0.33332947));
        let p3 = fma(p2, t10, splat::<1>(-0.49999976));
        let t12 = fma(mul(t10, t10), p3, add(t9, t11));
        let t13 = add(whole, add(t10, t12));
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<1>(0x80000000));
        from_bits(xor(t14, t15))
    }
}

#[inline(always)]
unsafe fn f32_log1p<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506e30)));
        let t2 = not(t1);
        let sum = add(x, splat::<N>(1.0));
        let t3 = to_bits(sum);
        let t4 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t4), splat::<N>(8388735.0));
        let t5 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t5);
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let t6 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t7 = sub(max(splat::<N>(1.0), x), sum);
        let t8 = add(t7, min(splat::<N>(1.0), x));
        let t9 = add(neg(k), splat::<N>(12583039.0));
        let t10 = shl(to_bits(t9), 23);
        let t11 = mul(mul(t8, inverse), from_bits(t10));
        let t12 = add(r, t11);
        let t13 = add(sub(r, t12), t11);
        let p = fma(splat::<N>(-0.15311202), t12, splat::<N>(0.20151222));
        let p1 = fma(p, t12, splat::<N>(-0.25013673));
        let p2 = fma(p1, t12, splat::<N>(0.33332947));
        let p3 = fma(p2, t12, splat::<N>(-0.49999976));
        let t14 = fma(mul(t12, t12), p3, add(t6, t13));
        let t15 = add(whole, add(t12, t14));
        let t16 = to_bits(abs(t15));
        let t17 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t18 = from_bits(xor(t16, t17));
        if any(t2) {
            let mut slow = t18;
            for u in 0..N {
                [slow[u]] = f32_log1p_slow2([x[u]]);
            }
            select(t2, slow, t18)
        } else {
            t18
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_log1p_fast_slow4(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<1>(1.0));
        let t1 = lt(sum, splat::<1>(1.1754944e-38));
        let t2 = select(t1, mul(sum, splat::<1>(8388608.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<1>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<1>(8388735.0));
        let t6 = or(and(t3, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(23.0)), t5);
        let t8 = select(eq(sum, splat::<1>(f32::INFINITY)), sum, t7);
        let k = select(eq(sum, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), sum), from_bits(t6), splat::<1>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let whole = fma(
            k,
            splat::<1>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let t9 = fma(
            k,
            splat::<1>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t10 = add(r, splat::<1>(0.0));
        let p = fma(splat::<1>(-0.15311202), t10, splat::<1>(0.20151222));
        let p1 = fma(p, t10, splat::<1>(-0.25013673));
        let p2 = fma(p1, t10, splat::<1>(0.33332947));
        let p3 = fma(p2, t10, splat::<1>(-0.49999976));
        let t11 = fma(mul(t10, t10), p3, t9);
        let t12 = add(whole, add(t10, t11));
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(x), splat_int::<1>(0x80000000));
        from_bits(xor(t13, t14))
    }
}

#[inline(always)]
unsafe fn f32_log1p_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506e30)));
        let t2 = not(t1);
        let sum = add(x, splat::<N>(1.0));
        let t3 = to_bits(sum);
        let t4 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t4), splat::<N>(8388735.0));
        let t5 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t5);
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let t6 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t7 = sub(max(splat::<N>(1.0), x), sum);
        let t8 = add(t7, min(splat::<N>(1.0), x));
        let t9 = add(neg(k), splat::<N>(12583039.0));
        let t10 = shl(to_bits(t9), 23);
        let t11 = mul(mul(t8, inverse), from_bits(t10));
        let t12 = add(r, t11);
        let p = fma(splat::<N>(-0.15311202), t12, splat::<N>(0.20151222));
        let p1 = fma(p, t12, splat::<N>(-0.25013673));
        let p2 = fma(p1, t12, splat::<N>(0.33332947));
        let p3 = fma(p2, t12, splat::<N>(-0.49999976));
        let t13 = fma(mul(t12, t12), p3, t6);
        let t14 = add(whole, add(t12, t13));
        let t15 = to_bits(abs(t14));
        let t16 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t17 = from_bits(xor(t15, t16));
        if any(t2) {
            let mut slow = t17;
            for u in 0..N {
                [slow[u]] = f32_log1p_fast_slow4([x[u]]);
            }
            select(t2, slow, t17)
        } else {
            t17
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_log1p_slow6(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<1>(1.0));
        let t1 = lt(sum, splat::<1>(2.2250738585072014e-308));
        let t2 = select(t1, mul(sum, splat::<1>(4503599627370496.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<1>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<1>(4503599627371519.0));
        let t6 = or(and(t3, splat_int::<1>(0xfffffffffffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(52.0)), t5);
        let t8 = select(eq(sum, splat::<1>(f64::INFINITY)), sum, t7);
        let k = select(eq(sum, splat::<1>(0.0)), splat::<1>(f64::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), sum), from_bits(t6), splat::<1>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.6931471805598903), column(row, 1));
        let t9 = fma(k, splat::<1>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t10 = add(r, splat::<1>(0.0));
        let t11 = add(sub(r, t10), splat::<1>(0.0));
        let p = fma(
            splat::<1>(0.14190013453524247),
            t10,
            splat::<1>(-0.16667276780066617),
        );
        let p1 = fma(p, t10, splat::<1>(0.2000000441749826));
        let p2 = fma(p1, t10, splat::<1>(-0.2499999999134512));
        let p3 = fma(p2, t10, splat::<1>(0.33333333333288684));
        let p4 = fma(p3, t10, splat::<1>(-0.5000000000000003));
        let t12 = fma(mul(t10, t10), p4, add(t9, t11));
        let t13 = add(whole, add(t10, t12));
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t14, t15))
    }
}

#[inline(always)]
unsafe fn f64_log1p<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506002282294e30)));
        let t2 = not(t1);
        let sum = add(x, splat::<N>(1.0));
        let t3 = to_bits(sum);
        let t4 = or(shr(t3, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t4), splat::<N>(4503599627371519.0));
        let t5 = or(and(t3, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t5);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(row, 1));
        let t6 = fma(k, splat::<N>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t7 = sub(max(splat::<N>(1.0), x), sum);
        let t8 = add(t7, min(splat::<N>(1.0), x));
        let t9 = add(neg(k), splat::<N>(6755399441056767.0));
        let t10 = shl(to_bits(t9), 52);
        let t11 = mul(mul(t8, inverse), from_bits(t10));
        let t12 = add(r, t11);
        let t13 = add(sub(r, t12), t11);
        let p = fma(
            splat::<N>(0.14190013453524247),
            t12,
            splat::<N>(-0.16667276780066617),
        );
        let p1 = fma(p, t12, splat::<N>(0.2000000441749826));
        let p2 = fma(p1, t12, splat::<N>(-0.2499999999134512));
        let p3 = fma(p2, t12, splat::<N>(0.33333333333288684));
        let p4 = fma(p3, t12, splat::<N>(-0.5000000000000003));
        let t14 = fma(mul(t12, t12), p4, add(t6, t13));
        let t15 = add(whole, add(t12, t14));
        let t16 = to_bits(abs(t15));
        let t17 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t18 = from_bits(xor(t16, t17));
        if any(t2) {
            let mut slow = t18;
            for u in 0..N {
                [slow[u]] = f64_log1p_slow6([x[u]]);
            }
            select(t2, slow, t18)
        } else {
            t18
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_log1p_fast_slow8(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let sum = add(x, splat::<1>(1.0));
        let t1 = lt(sum, splat::<1>(2.2250738585072014e-308));
        let t2 = select(t1, mul(sum, splat::<1>(4503599627370496.0)), sum);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<1>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<1>(4503599627371519.0));
        let t6 = or(and(t3, splat_int::<1>(0xfffffffffffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(52.0)), t5);
        let t8 = select(eq(sum, splat::<1>(f64::INFINITY)), sum, t7);
        let k = select(eq(sum, splat::<1>(0.0)), splat::<1>(f64::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), sum), from_bits(t6), splat::<1>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.6931471805598903), column(row, 1));
        let t9 = fma(k, splat::<1>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t10 = add(r, splat::<1>(0.0));
        let p = fma(
            splat::<1>(0.14190013453524247),
            t10,
            splat::<1>(-0.16667276780066617),
        );
        let p1 = fma(p, t10, splat::<1>(0.2000000441749826));
        let p2 = fma(p1, t10, splat::<1>(-0.2499999999134512));
        let p3 = fma(p2, t10, splat::<1>(0.33333333333288684));
        let p4 = fma(p3, t10, splat::<1>(-0.5000000000000003));
        let t11 = fma(mul(t10, t10), p4, t9);
        let t12 = add(whole, add(t10, t11));
        let t13 = to_bits(abs(t12));
        let t14 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t13, t14))
    }
}

#[inline(always)]
unsafe fn f64_log1p_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = both(lt(splat::<N>(-1.0), x), lt(x, splat::<N>(1.2676506002282294e30)));
        let t2 = not(t1);
        let sum = add(x, splat::<N>(1.0));
        let t3 = to_bits(sum);
        let t4 = or(shr(t3, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t4), splat::<N>(4503599627371519.0));
        let t5 = or(and(t3, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t5);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(row, 1));
        let t6 = fma(k, splat::<N>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t7 = sub(max(splat::<N>(1.0), x), sum);
        let t8 = add(t7, min(splat::<N>(1.0), x));
        let t9 = add(neg(k), splat::<N>(6755399441056767.0));
        let t10 = shl(to_bits(t9), 52);
        let t11 = mul(mul(t8, inverse), from_bits(t10));
        let t12 = add(r, t11);
        let p = fma(
            splat::<N>(0.14190013453524247),
            t12,
            splat::<N>(-0.16667276780066617),
        );
        let p1 = fma(p, t12, splat::<N>(0.2000000441749826));
        let p2 = fma(p1, t12, splat::<N>(-0.2499999999134512));
        let p3 = fma(p2, t12, splat::<N>(0.33333333333288684));
        let p4 = fma(p3, t12, splat::<N>(-0.5000000000000003));
        let t13 = fma(mul(t12, t12), p4, t6);
        let t14 = add(whole, add(t12, t13));
        let t15 = to_bits(abs(t14));
        let t16 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t17 = from_bits(xor(t15, t16));
        if any(t2) {
            let mut slow = t17;
            for u in 0..N {
                [slow[u]] = f64_log1p_fast_slow8([x[u]]);
            }
            select(t2, slow, t17)
        } else {
            t17
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_log1p_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log1p::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log1p([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_log1p_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_log1p::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log1p([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_LOG1P: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log1p_neon_x4",
        entry: &[f16_log1p_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log1p_neon_x2",
        entry: &[f16_log1p_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_log1p_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log1p::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log1p([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_log1p_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_log1p::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log1p([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_LOG1P: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log1p_neon_x4",
        entry: &[bf16_log1p_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log1p_neon_x2",
        entry: &[bf16_log1p_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_log1p_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_log1p::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log1p([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_log1p_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log1p::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log1p([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_LOG1P: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log1p_neon_x2",
        entry: &[f32_log1p_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log1p_neon_x4",
        entry: &[f32_log1p_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_log1p_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_log1p_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log1p_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_log1p_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log1p_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log1p_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_LOG1P_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log1p_fast_neon_x2",
        entry: &[f32_log1p_fast_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log1p_fast_neon_x4",
        entry: &[f32_log1p_fast_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_log1p_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log1p::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log1p([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_log1p_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log1p::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log1p([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_LOG1P: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log1p_neon_x2",
        entry: &[f64_log1p_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log1p_neon_x4",
        entry: &[f64_log1p_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_log1p_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log1p_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log1p_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_log1p_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log1p_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log1p_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_LOG1P_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log1p_fast_neon_x2",
        entry: &[f64_log1p_fast_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log1p_fast_neon_x4",
        entry: &[f64_log1p_fast_neon_x4],
    },
];
