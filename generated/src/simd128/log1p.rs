// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let index = shr(to_bits(m), 18);
        let row = gather(&tables::LOG_F32_32_CAFDB2.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.6931472)), column(row, 1));
        let r = add(mul(m, inverse), splat::<1>(-1.0));
        let t9 = add(r, splat::<1>(0.0));
        let p = add(mul(splat::<1>(0.3303266), t9), splat::<1>(-0.50010103));
        let t10 = add(mul(t9, p), splat::<1>(1.0));
        let t11 = add(mul(t9, t10), whole);
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<1>(0x80000000));
        from_bits(xor(t12, t13))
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
        let index = shr(to_bits(m), 18);
        let row = gather(&tables::LOG_F32_32_CAFDB2.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931472)), column(row, 1));
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let t6 = sub(max(splat::<N>(1.0), x), sum);
        let t7 = add(t6, min(splat::<N>(1.0), x));
        let t8 = add(neg(k), splat::<N>(12583039.0));
        let t9 = shl(to_bits(t8), 23);
        let t10 = mul(mul(t7, inverse), from_bits(t9));
        let t11 = add(r, t10);
        let p = add(mul(splat::<N>(0.3303266), t11), splat::<N>(-0.50010103));
        let t12 = add(mul(t11, p), splat::<N>(1.0));
        let t13 = add(mul(t11, t12), whole);
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t16 = from_bits(xor(t14, t15));
        if any(t2) {
            let mut slow = t16;
            for u in 0..N {
                [slow[u]] = f16_log1p_slow0([x[u]]);
            }
            select(t2, slow, t16)
        } else {
            t16
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_log1p_slow2(x: f64xn::V<1>) -> f64xn::V<1> {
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
        let row = gather(&tables::LOG_F64_128_291FE3.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.6931471805599453)), column(row, 1));
        let r = add(mul(m, inverse), splat::<1>(-1.0));
        let t9 = add(r, splat::<1>(0.0));
        let p = add(
            mul(splat::<1>(-0.24911901094448294), t9),
            splat::<1>(0.33333956275769716),
        );
        let p1 = add(mul(p, t9), splat::<1>(-0.5000000159921655));
        let t10 = add(mul(t9, p1), splat::<1>(1.0));
        let t11 = add(mul(t9, t10), whole);
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t12, t13))
    }
}

#[inline(always)]
unsafe fn f32_log1p<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::both(
            f64xn::lt(f64xn::splat::<N>(-1.0), t1),
            f64xn::lt(t1, f64xn::splat::<N>(1.2676506002282294e30)),
        );
        let t3 = f64xn::not(t2);
        let sum = f64xn::add(t1, f64xn::splat::<N>(1.0));
        let t4 = f64xn::to_bits(sum);
        let t5 = f64xn::to_bits(f64xn::splat::<N>(4503599627370496.0));
        let t6 = f64xn::or(f64xn::shr(t4, 52), t5);
        let k = f64xn::sub(f64xn::from_bits(t6), f64xn::splat::<N>(4503599627371519.0));
        let t7 = f64xn::to_bits(f64xn::splat::<N>(1.0));
        let t8 = f64xn::or(f64xn::and(t4, f64xn::splat_int::<N>(0xfffffffffffff)), t7);
        let m = f64xn::from_bits(t8);
        let index = f64xn::shr(f64xn::to_bits(m), 45);
        let row = f64xn::gather(&tables::LOG_F64_128_291FE3.0, index);
        let inverse = f64xn::column(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(row, 1),
        );
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat::<N>(-1.0));
        let t9 = f64xn::sub(f64xn::max(f64xn::splat::<N>(1.0), t1), sum);
        let t10 = f64xn::add(t9, f64xn::min(f64xn::splat::<N>(1.0), t1));
        let t11 = f64xn::add(f64xn::neg(k), f64xn::splat::<N>(6755399441056767.0));
        let t12 = f64xn::shl(f64xn::to_bits(t11), 52);
        let t13 = f64xn::mul(f64xn::mul(t10, inverse), f64xn::from_bits(t12));
        let t14 = f64xn::add(r, t13);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24911901094448294), t14),
            f64xn::splat::<N>(0.33333956275769716),
        );
        let p1 = f64xn::add(f64xn::mul(p, t14), f64xn::splat::<N>(-0.5000000159921655));
        let t15 = f64xn::add(f64xn::mul(t14, p1), f64xn::splat::<N>(1.0));
        let t16 = f64xn::add(f64xn::mul(t14, t15), whole);
        let t17 = f64xn::to_bits(f64xn::abs(t16));
        let t18 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t19 = f64xn::from_bits(f64xn::xor(t17, t18));
        let low = if f64xn::any(t3) {
            let mut slow = t19;
            for u in 0..N {
                [slow[u]] = f32_log1p_slow2([t1[u]]);
            }
            f64xn::select(t3, slow, t19)
        } else {
            t19
        };
        let t20 = f64xn::widen_high(x);
        let t21 = f64xn::both(
            f64xn::lt(f64xn::splat::<N>(-1.0), t20),
            f64xn::lt(t20, f64xn::splat::<N>(1.2676506002282294e30)),
        );
        let t22 = f64xn::not(t21);
        let sum1 = f64xn::add(t20, f64xn::splat::<N>(1.0));
        let t23 = f64xn::to_bits(sum1);
        let t24 = f64xn::or(f64xn::shr(t23, 52), t5);
        let k1 = f64xn::sub(
            f64xn::from_bits(t24),
            f64xn::splat::<N>(4503599627371519.0),
        );
        let t25 = f64xn::or(f64xn::and(t23, f64xn::splat_int::<N>(0xfffffffffffff)), t7);
        let m1 = f64xn::from_bits(t25);
        let index1 = f64xn::shr(f64xn::to_bits(m1), 45);
        let row1 = f64xn::gather(&tables::LOG_F64_128_291FE3.0, index1);
        let inverse1 = f64xn::column(row1, 0);
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(row1, 1),
        );
        let r1 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat::<N>(-1.0));
        let t26 = f64xn::sub(f64xn::max(f64xn::splat::<N>(1.0), t20), sum1);
        let t27 = f64xn::add(t26, f64xn::min(f64xn::splat::<N>(1.0), t20));
        let t28 = f64xn::add(f64xn::neg(k1), f64xn::splat::<N>(6755399441056767.0));
        let t29 = f64xn::shl(f64xn::to_bits(t28), 52);
        let t30 = f64xn::mul(f64xn::mul(t27, inverse1), f64xn::from_bits(t29));
        let t31 = f64xn::add(r1, t30);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24911901094448294), t31),
            f64xn::splat::<N>(0.33333956275769716),
        );
        let p3 = f64xn::add(f64xn::mul(p2, t31), f64xn::splat::<N>(-0.5000000159921655));
        let t32 = f64xn::add(f64xn::mul(t31, p3), f64xn::splat::<N>(1.0));
        let t33 = f64xn::add(f64xn::mul(t31, t32), whole1);
        let t34 = f64xn::to_bits(f64xn::abs(t33));
        let t35 = f64xn::and(
            f64xn::to_bits(t20),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t36 = f64xn::from_bits(f64xn::xor(t34, t35));
        let high = if f64xn::any(t22) {
            let mut slow = t36;
            for u in 0..N {
                [slow[u]] = f32_log1p_slow2([t20[u]]);
            }
            f64xn::select(t22, slow, t36)
        } else {
            t36
        };
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t9 = to_bits(m);
        let index = shr(t9, 18);
        let row = gather(&tables::LOG_F32_32_6B9FC1.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.69314575)), column(row, 1));
        let t10 = add(mul(k, splat::<1>(1.4286068e-6)), column(row, 2));
        let t11 = mul(m, inverse);
        let t12 = from_bits(and(t9, splat_int::<1>(0xfffff000)));
        let t13 = add_int(to_bits(inverse), splat_int::<1>(0x800));
        let t14 = from_bits(and(t13, splat_int::<1>(0xfffff000)));
        let t15 = sub(m, t12);
        let t16 = sub(inverse, t14);
        let t17 = sub(mul(t12, t14), t11);
        let t18 = add(t17, mul(t12, t16));
        let t19 = add(t18, mul(t15, t14));
        let t20 = add(t19, mul(t15, t16));
        let t21 = sub(sub(splat::<1>(1.0), t11), t20);
        let r = neg(t21);
        let t22 = add(r, splat::<1>(0.0));
        let p = add(mul(splat::<1>(-0.24583238), t22), splat::<1>(0.33341563));
        let p1 = add(mul(p, t22), splat::<1>(-0.50000113));
        let t23 = mul(mul(t22, t22), p1);
        let t24 = add(t22, add(t23, t10));
        let t25 = abs(add(whole, t24));
        let t26 = and(to_bits(x), splat_int::<1>(0x80000000));
        let t27 = xor(to_bits(t25), t26);
        from_bits(t27)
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
        let t6 = to_bits(m);
        let index = shr(t6, 18);
        let row = gather(&tables::LOG_F32_32_6B9FC1.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(0.69314575)), column(row, 1));
        let t7 = add(mul(k, splat::<N>(1.4286068e-6)), column(row, 2));
        let t8 = mul(m, inverse);
        let t9 = from_bits(and(t6, splat_int::<N>(0xfffff000)));
        let t10 = add_int(to_bits(inverse), splat_int::<N>(0x800));
        let t11 = from_bits(and(t10, splat_int::<N>(0xfffff000)));
        let t12 = sub(m, t9);
        let t13 = sub(inverse, t11);
        let t14 = sub(mul(t9, t11), t8);
        let t15 = add(t14, mul(t9, t13));
        let t16 = add(t15, mul(t12, t11));
        let t17 = add(t16, mul(t12, t13));
        let t18 = sub(sub(splat::<N>(1.0), t8), t17);
        let r = neg(t18);
        let t19 = sub(max(splat::<N>(1.0), x), sum);
        let t20 = add(t19, min(splat::<N>(1.0), x));
        let t21 = add(neg(k), splat::<N>(12583039.0));
        let t22 = shl(to_bits(t21), 23);
        let t23 = mul(mul(t20, inverse), from_bits(t22));
        let t24 = add(r, t23);
        let p = add(mul(splat::<N>(-0.24583238), t24), splat::<N>(0.33341563));
        let p1 = add(mul(p, t24), splat::<N>(-0.50000113));
        let t25 = mul(mul(t24, t24), p1);
        let t26 = add(t24, add(t25, t7));
        let t27 = abs(add(whole, t26));
        let t28 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t29 = xor(to_bits(t27), t28);
        let t30 = from_bits(t29);
        if any(t2) {
            let mut slow = t30;
            for u in 0..N {
                [slow[u]] = f32_log1p_fast_slow4([x[u]]);
            }
            select(t2, slow, t30)
        } else {
            t30
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t9 = to_bits(m);
        let index = shr(t9, 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.6931471805598903)), column(row, 1));
        let t10 = add(mul(k, splat::<1>(5.497923018708371e-14)), column(row, 2));
        let t11 = mul(m, inverse);
        let t12 = from_bits(and(t9, splat_int::<1>(0xfffffffff8000000)));
        let t13 = add_int(to_bits(inverse), splat_int::<1>(0x4000000));
        let t14 = from_bits(and(t13, splat_int::<1>(0xfffffffff8000000)));
        let t15 = sub(m, t12);
        let t16 = sub(inverse, t14);
        let t17 = sub(mul(t12, t14), t11);
        let t18 = add(t17, mul(t12, t16));
        let t19 = add(t18, mul(t15, t14));
        let t20 = add(t19, mul(t15, t16));
        let t21 = sub(sub(splat::<1>(1.0), t11), t20);
        let r = neg(t21);
        let t22 = add(r, splat::<1>(0.0));
        let t23 = add(sub(r, t22), splat::<1>(0.0));
        let p = add(
            mul(splat::<1>(0.14190013453524247), t22),
            splat::<1>(-0.16667276780066617),
        );
        let p1 = add(mul(p, t22), splat::<1>(0.2000000441749826));
        let p2 = add(mul(p1, t22), splat::<1>(-0.2499999999134512));
        let p3 = add(mul(p2, t22), splat::<1>(0.33333333333288684));
        let p4 = add(mul(p3, t22), splat::<1>(-0.5000000000000003));
        let t24 = mul(mul(t22, t22), p4);
        let t25 = add(t24, add(t10, t23));
        let t26 = add(whole, add(t22, t25));
        let t27 = to_bits(abs(t26));
        let t28 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t27, t28))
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
        let t6 = to_bits(m);
        let index = shr(t6, 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(row, 1));
        let t7 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(row, 2));
        let t8 = mul(m, inverse);
        let t9 = from_bits(and(t6, splat_int::<N>(0xfffffffff8000000)));
        let t10 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t11 = from_bits(and(t10, splat_int::<N>(0xfffffffff8000000)));
        let t12 = sub(m, t9);
        let t13 = sub(inverse, t11);
        let t14 = sub(mul(t9, t11), t8);
        let t15 = add(t14, mul(t9, t13));
        let t16 = add(t15, mul(t12, t11));
        let t17 = add(t16, mul(t12, t13));
        let t18 = sub(sub(splat::<N>(1.0), t8), t17);
        let r = neg(t18);
        let t19 = sub(max(splat::<N>(1.0), x), sum);
        let t20 = add(t19, min(splat::<N>(1.0), x));
        let t21 = add(neg(k), splat::<N>(6755399441056767.0));
        let t22 = shl(to_bits(t21), 52);
        let t23 = mul(mul(t20, inverse), from_bits(t22));
        let t24 = add(r, t23);
        let t25 = add(sub(r, t24), t23);
        let p = add(
            mul(splat::<N>(0.14190013453524247), t24),
            splat::<N>(-0.16667276780066617),
        );
        let p1 = add(mul(p, t24), splat::<N>(0.2000000441749826));
        let p2 = add(mul(p1, t24), splat::<N>(-0.2499999999134512));
        let p3 = add(mul(p2, t24), splat::<N>(0.33333333333288684));
        let p4 = add(mul(p3, t24), splat::<N>(-0.5000000000000003));
        let t26 = mul(mul(t24, t24), p4);
        let t27 = add(t26, add(t7, t25));
        let t28 = add(whole, add(t24, t27));
        let t29 = to_bits(abs(t28));
        let t30 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t31 = from_bits(xor(t29, t30));
        if any(t2) {
            let mut slow = t31;
            for u in 0..N {
                [slow[u]] = f64_log1p_slow6([x[u]]);
            }
            select(t2, slow, t31)
        } else {
            t31
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t9 = to_bits(m);
        let index = shr(t9, 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.6931471805598903)), column(row, 1));
        let t10 = add(mul(k, splat::<1>(5.497923018708371e-14)), column(row, 2));
        let t11 = mul(m, inverse);
        let t12 = from_bits(and(t9, splat_int::<1>(0xfffffffff8000000)));
        let t13 = add_int(to_bits(inverse), splat_int::<1>(0x4000000));
        let t14 = from_bits(and(t13, splat_int::<1>(0xfffffffff8000000)));
        let t15 = sub(m, t12);
        let t16 = sub(inverse, t14);
        let t17 = sub(mul(t12, t14), t11);
        let t18 = add(t17, mul(t12, t16));
        let t19 = add(t18, mul(t15, t14));
        let t20 = add(t19, mul(t15, t16));
        let t21 = sub(sub(splat::<1>(1.0), t11), t20);
        let r = neg(t21);
        let t22 = add(r, splat::<1>(0.0));
        let p = add(
            mul(splat::<1>(0.14190013453524247), t22),
            splat::<1>(-0.16667276780066617),
        );
        let p1 = add(mul(p, t22), splat::<1>(0.2000000441749826));
        let p2 = add(mul(p1, t22), splat::<1>(-0.2499999999134512));
        let p3 = add(mul(p2, t22), splat::<1>(0.33333333333288684));
        let p4 = add(mul(p3, t22), splat::<1>(-0.5000000000000003));
        let t23 = mul(mul(t22, t22), p4);
        let t24 = add(t22, add(t23, t10));
        let t25 = abs(add(whole, t24));
        let t26 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t27 = xor(to_bits(t25), t26);
        from_bits(t27)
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
        let t6 = to_bits(m);
        let index = shr(t6, 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(row, 1));
        let t7 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(row, 2));
        let t8 = mul(m, inverse);
        let t9 = from_bits(and(t6, splat_int::<N>(0xfffffffff8000000)));
        let t10 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t11 = from_bits(and(t10, splat_int::<N>(0xfffffffff8000000)));
        let t12 = sub(m, t9);
        let t13 = sub(inverse, t11);
        let t14 = sub(mul(t9, t11), t8);
        let t15 = add(t14, mul(t9, t13));
        let t16 = add(t15, mul(t12, t11));
        let t17 = add(t16, mul(t12, t13));
        let t18 = sub(sub(splat::<N>(1.0), t8), t17);
        let r = neg(t18);
        let t19 = sub(max(splat::<N>(1.0), x), sum);
        let t20 = add(t19, min(splat::<N>(1.0), x));
        let t21 = add(neg(k), splat::<N>(6755399441056767.0));
        let t22 = shl(to_bits(t21), 52);
        let t23 = mul(mul(t20, inverse), from_bits(t22));
        let t24 = add(r, t23);
        let p = add(
            mul(splat::<N>(0.14190013453524247), t24),
            splat::<N>(-0.16667276780066617),
        );
        let p1 = add(mul(p, t24), splat::<N>(0.2000000441749826));
        let p2 = add(mul(p1, t24), splat::<N>(-0.2499999999134512));
        let p3 = add(mul(p2, t24), splat::<N>(0.33333333333288684));
        let p4 = add(mul(p3, t24), splat::<N>(-0.5000000000000003));
        let t25 = mul(mul(t24, t24), p4);
        let t26 = add(t24, add(t25, t7));
        let t27 = abs(add(whole, t26));
        let t28 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t29 = xor(to_bits(t27), t28);
        let t30 = from_bits(t29);
        if any(t2) {
            let mut slow = t30;
            for u in 0..N {
                [slow[u]] = f64_log1p_fast_slow8([x[u]]);
            }
            select(t2, slow, t30)
        } else {
            t30
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f16_log1p_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_log1p_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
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

pub const F16_LOG1P: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log1p_simd128_x2",
        entry: &[f16_log1p_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log1p_simd128_x4",
        entry: &[f16_log1p_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_log1p_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_log1p_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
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

pub const BF16_LOG1P: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log1p_simd128_x2",
        entry: &[bf16_log1p_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log1p_simd128_x4",
        entry: &[bf16_log1p_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_log1p_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "simd128")]
unsafe fn f32_log1p_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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
        name: "f32_log1p_simd128_x2",
        entry: &[f32_log1p_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log1p_simd128_x4",
        entry: &[f32_log1p_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_log1p_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "simd128")]
unsafe fn f32_log1p_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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
        name: "f32_log1p_fast_simd128_x2",
        entry: &[f32_log1p_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log1p_fast_simd128_x4",
        entry: &[f32_log1p_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_log1p_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "simd128")]
unsafe fn f64_log1p_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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
        name: "f64_log1p_simd128_x2",
        entry: &[f64_log1p_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log1p_simd128_x4",
        entry: &[f64_log1p_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_log1p_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "simd128")]
unsafe fn f64_log1p_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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
        name: "f64_log1p_fast_simd128_x2",
        entry: &[f64_log1p_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log1p_fast_simd128_x4",
        entry: &[f64_log1p_fast_simd128_x4],
    },
];
