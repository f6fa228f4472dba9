// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_log2_slow0(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<1>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<1>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<1>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<1>(8388735.0));
        let t6 = or(and(t3, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(23.0)), t5);
        let t8 = select(eq(x, splat::<1>(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), x), from_bits(t6), splat::<1>(f32::NAN));
        let index = shr(to_bits(m), 18);
        let row = gather(&tables::LOG_F32_32_5506B5.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(1.0)), column(row, 1));
        let r = add(mul(m, inverse), splat::<1>(-1.0));
        let p = add(mul(splat::<1>(0.47656065), r), splat::<1>(-0.7214933));
        let t9 = add(mul(r, p), splat::<1>(1.442695));
        add(mul(r, t9), whole)
    }
}

#[inline(always)]
unsafe fn f16_log2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        let t3 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t3), splat::<N>(8388735.0));
        let t4 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t4);
        let index = shr(to_bits(m), 18);
        let row = gather(&tables::LOG_F32_32_5506B5.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(row, 1));
        let r = add(mul(m, inverse), splat::<N>(-1.0));
        let p = add(mul(splat::<N>(0.47656065), r), splat::<N>(-0.7214933));
        let t5 = add(mul(r, p), splat::<N>(1.442695));
        let t6 = add(mul(r, t5), whole);
        if any(t2) {
            let mut slow = t6;
            for u in 0..N {
                [slow[u]] = f16_log2_slow0([x[u]]);
            }
            select(t2, slow, t6)
        } else {
            t6
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_log2_slow2(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<1>(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat::<1>(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<1>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<1>(4503599627371519.0));
        let t6 = or(and(t3, splat_int::<1>(0xfffffffffffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(52.0)), t5);
        let t8 = select(eq(x, splat::<1>(f64::INFINITY)), x, t7);
        let k = select(eq(x, splat::<1>(0.0)), splat::<1>(f64::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), x), from_bits(t6), splat::<1>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_C456DD.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(1.0)), column(row, 1));
        let r = add(mul(m, inverse), splat::<1>(-1.0));
        let p = add(
            mul(splat::<1>(-0.3594027616793314), r),
            splat::<1>(0.48090733412261993),
        );
        let p1 = add(mul(p, r), splat::<1>(-0.7213475435162996));
        let t9 = add(mul(r, p1), splat::<1>(1.4426950408889634));
        add(mul(r, t9), whole)
    }
}

#[inline(always)]
unsafe fn f32_log2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::to_bits(t1);
        let t3 = f64xn::lt_int(
            f64xn::add_int(t2, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let t4 = f64xn::to_bits(f64xn::splat::<N>(4503599627370496.0));
        let t5 = f64xn::or(f64xn::shr(t2, 52), t4);
        let k = f64xn::sub(f64xn::from_bits(t5), f64xn::splat::<N>(4503599627371519.0));
        let t6 = f64xn::to_bits(f64xn::splat::<N>(1.0));
        let t7 = f64xn::or(f64xn::and(t2, f64xn::splat_int::<N>(0xfffffffffffff)), t6);
        let m = f64xn::from_bits(t7);
        let index = f64xn::shr(f64xn::to_bits(m), 45);
        let row = f64xn::gather(&tables::LOG_F64_128_C456DD.0, index);
        let inverse = f64xn::column(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat::<N>(1.0)),
            f64xn::column(row, 1),
        );
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat::<N>(-1.0));
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.3594027616793314), r),
            f64xn::splat::<N>(0.48090733412261993),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat::<N>(-0.7213475435162996));
        let t8 = f64xn::add(f64xn::mul(r, p1), f64xn::splat::<N>(1.4426950408889634));
        let t9 = f64xn::add(f64xn::mul(r, t8), whole);
        let low = if f64xn::any(t3) {
            let mut slow = t9;
            for u in 0..N {
                [slow[u]] = f32_log2_slow2([t1[u]]);
            }
            f64xn::select(t3, slow, t9)
        } else {
            t9
        };
        let t10 = f64xn::widen_high(x);
        let t11 = f64xn::to_bits(t10);
        let t12 = f64xn::lt_int(
            f64xn::add_int(t11, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let t13 = f64xn::or(f64xn::shr(t11, 52), t4);
        let k1 = f64xn::sub(
            f64xn::from_bits(t13),
            f64xn::splat::<N>(4503599627371519.0),
        );
        let t14 = f64xn::or(f64xn::and(t11, f64xn::splat_int::<N>(0xfffffffffffff)), t6);
        let m1 = f64xn::from_bits(t14);
        let index1 = f64xn::shr(f64xn::to_bits(m1), 45);
        let row1 = f64xn::gather(&tables::LOG_F64_128_C456DD.0, index1);
        let inverse1 = f64xn::column(row1, 0);
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat::<N>(1.0)),
            f64xn::column(row1, 1),
        );
        let r1 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat::<N>(-1.0));
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.3594027616793314), r1),
            f64xn::splat::<N>(0.48090733412261993),
        );
        let p3 = f64xn::add(f64xn::mul(p2, r1), f64xn::splat::<N>(-0.7213475435162996));
        let t15 = f64xn::add(f64xn::mul(r1, p3), f64xn::splat::<N>(1.4426950408889634));
        let t16 = f64xn::add(f64xn::mul(r1, t15), whole1);
        let high = if f64xn::any(t12) {
            let mut slow = t16;
            for u in 0..N {
                [slow[u]] = f32_log2_slow2([t10[u]]);
            }
            f64xn::select(t12, slow, t16)
        } else {
            t16
        };
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_log2_fast_slow4(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<1>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<1>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<1>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<1>(8388735.0));
        let t6 = or(and(t3, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(23.0)), t5);
        let t8 = select(eq(x, splat::<1>(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), x), from_bits(t6), splat::<1>(f32::NAN));
        let t9 = to_bits(m);
        let index = shr(t9, 18);
        let row = gather(&tables::LOG_F32_32_AC8865.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(1.0)), column(row, 1));
        let t10 = mul(m, inverse);
        let t11 = from_bits(and(t9, splat_int::<1>(0xfffff000)));
        let t12 = add_int(to_bits(inverse), splat_int::<1>(0x800));
        let t13 = from_bits(and(t12, splat_int::<1>(0xfffff000)));
        let t14 = sub(m, t11);
        let t15 = sub(inverse, t13);
        let t16 = sub(mul(t11, t13), t10);
        let t17 = add(t16, mul(t11, t15));
        let t18 = add(t17, mul(t14, t13));
        let t19 = add(t18, mul(t14, t15));
        let t20 = sub(sub(splat::<1>(1.0), t10), t19);
        let r = neg(t20);
        let p = add(mul(splat::<1>(-0.35471818), r), splat::<1>(0.4810179));
        let p1 = add(mul(p, r), splat::<1>(-0.7213491));
        let t21 = add(mul(r, p1), splat::<1>(1.925963e-8));
        let t22 = add(mul(r, t21), column(row, 2));
        let t23 = add(mul(r, splat::<1>(1.442695)), t22);
        add(whole, t23)
    }
}

#[inline(always)]
unsafe fn f32_log2_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        let t3 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t3), splat::<N>(8388735.0));
        let t4 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t4);
        let t5 = to_bits(m);
        let index = shr(t5, 18);
        let row = gather(&tables::LOG_F32_32_AC8865.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(row, 1));
        let t6 = mul(m, inverse);
        let t7 = from_bits(and(t5, splat_int::<N>(0xfffff000)));
        let t8 = add_int(to_bits(inverse), splat_int::<N>(0x800));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffff000)));
        let t10 = sub(m, t7);
        let t11 = sub(inverse, t9);
        let t12 = sub(mul(t7, t9), t6);
        let t13 = add(t12, mul(t7, t11));
        let t14 = add(t13, mul(t10, t9));
        let t15 = add(t14, mul(t10, t11));
        let t16 = sub(sub(splat::<N>(1.0), t6), t15);
        let r = neg(t16);
        let p = add(mul(splat::<N>(-0.35471818), r), splat::<N>(0.4810179));
        let p1 = add(mul(p, r), splat::<N>(-0.7213491));
        let t17 = add(mul(r, p1), splat::<N>(1.925963e-8));
        let t18 = add(mul(r, t17), column(row, 2));
        let t19 = add(mul(r, splat::<N>(1.442695)), t18);
        let t20 = add(whole, t19);
        if any(t2) {
            let mut slow = t20;
            for u in 0..N {
                [slow[u]] = f32_log2_fast_slow4([x[u]]);
            }
            select(t2, slow, t20)
        } else {
            t20
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_log2_slow6(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<1>(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat::<1>(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<1>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<1>(4503599627371519.0));
        let t6 = or(and(t3, splat_int::<1>(0xfffffffffffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(52.0)), t5);
        let t8 = select(eq(x, splat::<1>(f64::INFINITY)), x, t7);
        let k = select(eq(x, splat::<1>(0.0)), splat::<1>(f64::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), x), from_bits(t6), splat::<1>(f64::NAN));
        let t9 = to_bits(m);
        let index = shr(t9, 45);
        let row = gather(&tables::LOG_F64_128_391F05.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(1.0)), column(row, 1));
        let t10 = mul(m, inverse);
        let t11 = from_bits(and(t9, splat_int::<1>(0xfffffffff8000000)));
        let t12 = add_int(to_bits(inverse), splat_int::<1>(0x4000000));
        let t13 = from_bits(and(t12, splat_int::<1>(0xfffffffff8000000)));
        let t14 = sub(m, t11);
        let t15 = sub(inverse, t13);
        let t16 = sub(mul(t11, t13), t10);
        let t17 = add(t16, mul(t11, t15));
        let t18 = add(t17, mul(t14, t13));
        let t19 = add(t18, mul(t14, t15));
        let t20 = sub(sub(splat::<1>(1.0), t10), t19);
        let r = neg(t20);
        let p = add(
            mul(splat::<1>(0.20474833835940656), r),
            splat::<1>(-0.2404582501330434),
        );
        let p1 = add(mul(p, r), splat::<1>(0.2885390709678558));
        let p2 = add(mul(p1, r), splat::<1>(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat::<1>(0.4808983469623434));
        let p4 = add(mul(p3, r), splat::<1>(-0.7213475204444822));
        let t21 = add(mul(r, p4), splat::<1>(2.0355273740931033e-17));
        let t22 = add(mul(r, t21), column(row, 2));
        let t23 = mul(r, splat::<1>(1.4426950408889634));
        let t24 = and(to_bits(r), splat_int::<1>(0xfffffffff8000000));
        let t25 = from_bits(t24);
        let t26 = add_int(
            to_bits(splat::<1>(1.4426950408889634)),
            splat_int::<1>(0x4000000),
        );
        let t27 = from_bits(and(t26, splat_int::<1>(0xfffffffff8000000)));
        let t28 = sub(r, t25);
        let t29 = sub(splat::<1>(1.4426950408889634), t27);
        let t30 = sub(mul(t25, t27), t23);
        let t31 = add(t30, mul(t25, t29));
        let t32 = add(t31, mul(t28, t27));
        let t33 = add(t32, mul(t28, t29));
        let t34 = add(t23, add(t33, t22));
        add(whole, t34)
    }
}

#[inline(always)]
unsafe fn f64_log2<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t3 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t3), splat::<N>(4503599627371519.0));
        let t4 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t4);
        let t5 = to_bits(m);
        let index = shr(t5, 45);
        let row = gather(&tables::LOG_F64_128_391F05.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(row, 1));
        let t6 = mul(m, inverse);
        let t7 = from_bits(and(t5, splat_int::<N>(0xfffffffff8000000)));
        let t8 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffffffff8000000)));
        let t10 = sub(m, t7);
        let t11 = sub(inverse, t9);
        let t12 = sub(mul(t7, t9), t6);
        let t13 = add(t12, mul(t7, t11));
        let t14 = add(t13, mul(t10, t9));
        let t15 = add(t14, mul(t10, t11));
        let t16 = sub(sub(splat::<N>(1.0), t6), t15);
        let r = neg(t16);
        let p = add(
            mul(splat::<N>(0.20474833835940656), r),
            splat::<N>(-0.2404582501330434),
        );
        let p1 = add(mul(p, r), splat::<N>(0.2885390709678558));
        let p2 = add(mul(p1, r), splat::<N>(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat::<N>(0.4808983469623434));
        let p4 = add(mul(p3, r), splat::<N>(-0.7213475204444822));
        let t17 = add(mul(r, p4), splat::<N>(2.0355273740931033e-17));
        let t18 = add(mul(r, t17), column(row, 2));
        let t19 = mul(r, splat::<N>(1.4426950408889634));
        let t20 = and(to_bits(r), splat_int::<N>(0xfffffffff8000000));
        let t21 = from_bits(t20);
        let t22 = add_int(
            to_bits(splat::<N>(1.4426950408889634)),
            splat_int::<N>(0x4000000),
        );
        let t23 = from_bits(and(t22, splat_int::<N>(0xfffffffff8000000)));
        let t24 = sub(r, t21);
        let t25 = sub(splat::<N>(1.4426950408889634), t23);
        let t26 = sub(mul(t21, t23), t19);
        let t27 = add(t26, mul(t21, t25));
        let t28 = add(t27, mul(t24, t23));
        let t29 = add(t28, mul(t24, t25));
        let t30 = add(t19, add(t29, t18));
        let t31 = add(whole, t30);
        if any(t2) {
            let mut slow = t31;
            for u in 0..N {
                [slow[u]] = f64_log2_slow6([x[u]]);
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
unsafe fn f64_log2_fast_slow8(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<1>(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat::<1>(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<1>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<1>(4503599627371519.0));
        let t6 = or(and(t3, splat_int::<1>(0xfffffffffffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(52.0)), t5);
        let t8 = select(eq(x, splat::<1>(f64::INFINITY)), x, t7);
        let k = select(eq(x, splat::<1>(0.0)), splat::<1>(f64::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), x), from_bits(t6), splat::<1>(f64::NAN));
        let t9 = to_bits(m);
        let index = shr(t9, 45);
        let row = gather(&tables::LOG_F64_128_391F05.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(1.0)), column(row, 1));
        let t10 = mul(m, inverse);
        let t11 = from_bits(and(t9, splat_int::<1>(0xfffffffff8000000)));
        let t12 = add_int(to_bits(inverse), splat_int::<1>(0x4000000));
        let t13 = from_bits(and(t12, splat_int::<1>(0xfffffffff8000000)));
        let t14 = sub(m, t11);
        let t15 = sub(inverse, t13);
        let t16 = sub(mul(t11, t13), t10);
        let t17 = add(t16, mul(t11, t15));
        let t18 = add(t17, mul(t14, t13));
        let t19 = add(t18, mul(t14, t15));
        let t20 = sub(sub(splat::<1>(1.0), t10), t19);
        let r = neg(t20);
        let p = add(
            mul(splat::<1>(0.20474833835940656), r),
            splat::<1>(-0.2404582501330434),
        );
        let p1 = add(mul(p, r), splat::<1>(0.2885390709678558));
        let p2 = add(mul(p1, r), splat::<1>(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat::<1>(0.4808983469623434));
        let p4 = add(mul(p3, r), splat::<1>(-0.7213475204444822));
        let t21 = add(mul(r, p4), splat::<1>(2.0355273740931033e-17));
        let t22 = add(mul(r, t21), column(row, 2));
        let t23 = add(mul(r, splat::<1>(1.4426950408889634)), t22);
        add(whole, t23)
    }
}

#[inline(always)]
unsafe fn f64_log2_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t3 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t3), splat::<N>(4503599627371519.0));
        let t4 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t4);
        let t5 = to_bits(m);
        let index = shr(t5, 45);
        let row = gather(&tables::LOG_F64_128_391F05.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(1.0)), column(row, 1));
        let t6 = mul(m, inverse);
        let t7 = from_bits(and(t5, splat_int::<N>(0xfffffffff8000000)));
        let t8 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffffffff8000000)));
        let t10 = sub(m, t7);
        let t11 = sub(inverse, t9);
        let t12 = sub(mul(t7, t9), t6);
        let t13 = add(t12, mul(t7, t11));
        let t14 = add(t13, mul(t10, t9));
        let t15 = add(t14, mul(t10, t11));
        let t16 = sub(sub(splat::<N>(1.0), t6), t15);
        let r = neg(t16);
        let p = add(
            mul(splat::<N>(0.20474833835940656), r),
            splat::<N>(-0.2404582501330434),
        );
        let p1 = add(mul(p, r), splat::<N>(0.2885390709678558));
        let p2 = add(mul(p1, r), splat::<N>(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat::<N>(0.4808983469623434));
        let p4 = add(mul(p3, r), splat::<N>(-0.7213475204444822));
        let t17 = add(mul(r, p4), splat::<N>(2.0355273740931033e-17));
        let t18 = add(mul(r, t17), column(row, 2));
        let t19 = add(mul(r, splat::<N>(1.4426950408889634)), t18);
        let t20 = add(whole, t19);
        if any(t2) {
            let mut slow = t20;
            for u in 0..N {
                [slow[u]] = f64_log2_fast_slow8([x[u]]);
            }
            select(t2, slow, t20)
        } else {
            t20
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f16_log2_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_log2_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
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

pub const F16_LOG2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log2_simd128_x2",
        entry: &[f16_log2_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log2_simd128_x4",
        entry: &[f16_log2_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_log2_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_log2_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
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

pub const BF16_LOG2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log2_simd128_x2",
        entry: &[bf16_log2_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log2_simd128_x4",
        entry: &[bf16_log2_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_log2_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_log2_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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

pub const F32_LOG2: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log2_simd128_x2",
        entry: &[f32_log2_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log2_simd128_x4",
        entry: &[f32_log2_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_log2_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_log2_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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

pub const F32_LOG2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log2_fast_simd128_x2",
        entry: &[f32_log2_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log2_fast_simd128_x4",
        entry: &[f32_log2_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_log2_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_log2_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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

pub const F64_LOG2: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log2_simd128_x2",
        entry: &[f64_log2_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log2_simd128_x4",
        entry: &[f64_log2_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_log2_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_log2_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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

pub const F64_LOG2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log2_fast_simd128_x2",
        entry: &[f64_log2_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log2_fast_simd128_x4",
        entry: &[f64_log2_fast_simd128_x4],
    },
];
