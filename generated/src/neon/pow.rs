// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/pow.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f16_pow_slow0(x: f32xn::V<1>, y: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = lt(t1, splat::<1>(1.1754944e-38));
        let t3 = select(t2, mul(t1, splat::<1>(8388608.0)), t1);
        let t4 = to_bits(t3);
        let t5 = or(shr(t4, 23), to_bits(splat::<1>(8388608.0)));
        let t6 = sub(from_bits(t5), splat::<1>(8388735.0));
        let t7 = or(and(t4, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t8 = select(t2, sub(t6, splat::<1>(23.0)), t6);
        let t9 = select(eq(t1, splat::<1>(f32::INFINITY)), t1, t8);
        let k = select(eq(t1, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t9);
        let m = select(le(splat::<1>(0.0), t1), from_bits(t7), splat::<1>(f32::NAN));
        let index = shr(to_bits(m), 18);
        let row = gather(&tables::LOG_F32_32_6B9FC1.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.69314575), column(row, 1));
        let t10 = fma(k, splat::<1>(1.4286068e-6), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t11 = add(whole, r);
        let t12 = add(sub(whole, t11), r);
        let t13 = mul(r, splat::<1>(-0.5));
        let t14 = fma(t13, r, t11);
        let t15 = fma(t13, r, sub(t11, t14));
        let t16 = add(add(t15, t12), t10);
        let t17 = mul(mul(r, r), r);
        let p = fma(splat::<1>(0.19578314), r, splat::<1>(-0.25006536));
        let p1 = fma(p, r, splat::<1>(0.33333474));
        let t18 = fma(t17, p1, t16);
        let t19 = add(t14, t18);
        let t20 = add(sub(t14, t19), t18);
        let t21 = mul(y, t19);
        let t22 = fma(y, t19, neg(t21));
        let t23 = eq(abs(k), splat::<1>(f32::INFINITY));
        let t24 = select(t23, mul(k, y), t21);
        let t25 = lt(abs(t24), splat::<1>(1000.0));
        let t26 = select(t25, fma(y, t20, t22), splat::<1>(0.0));
        let t27 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let t28 = min(splat::<1>(105.0), max(splat::<1>(-105.0), t24));
        let shifted = fma(t28, splat::<1>(1.442695), splat::<1>(1572864.0));
        let n = sub(shifted, splat::<1>(1572864.0));
        let r1 = add(
            fma(n, splat::<1>(-0.6931472), t28),
            fma(n, splat::<1>(1.9046542e-9), t26),
        );
        let index1 = to_bits(shifted);
        let p2 = fma(splat::<1>(0.16666861), r1, splat::<1>(0.50006574));
        let p3 = fma(p2, r1, splat::<1>(1.0));
        let rest = mul(r1, p3);
        let t29 = lt(n, splat::<1>(0.0));
        let t30 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index1));
        let t31 = add_int(t30, shl(index1, 20));
        let head = from_bits(add_int(t31, splat_int::<1>(0x20000000)));
        let head1 = from_bits(add_int(t31, splat_int::<1>(0xe0000000)));
        let t32 = select(t29, head, head1);
        let t33 = mul(
            fma(t32, rest, t32),
            select(t29, splat::<1>(5.421011e-20), splat::<1>(1.8446744e19)),
        );
        let t34 = select(t27, splat::<1>(1.0), t33);
        let t35 = eq(round_even(y), y);
        let t36 = mul(y, splat::<1>(0.5));
        let t37 = eq(round_even(t36), t36);
        let t38 = both(t35, not(t37));
        let t39 = and(to_bits(x), splat_int::<1>(0x80000000));
        let t40 = xor(to_bits(t34), t39);
        let t41 = select(t38, from_bits(t40), t34);
        let t42 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f32::NEG_INFINITY), x));
        let t43 = both(t42, not(t35));
        select(t43, splat::<1>(f32::NAN), t41)
    }
}

#[inline(always)]
unsafe fn f16_pow<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(a);
        let t2 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t2), splat::<N>(8388735.0));
        let t3 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 18);
        let row = gather(&tables::LOG_F32_32_6B9FC1.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.69314575), column(row, 1));
        let t4 = fma(k, splat::<N>(1.4286068e-6), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t5 = add(whole, r);
        let t6 = add(sub(whole, t5), r);
        let t7 = mul(r, splat::<N>(-0.5));
        let t8 = fma(t7, r, t5);
        let t9 = fma(t7, r, sub(t5, t8));
        let t10 = add(add(t9, t6), t4);
        let t11 = mul(mul(r, r), r);
        let p = fma(splat::<N>(0.19578314), r, splat::<N>(-0.25006536));
        let p1 = fma(p, r, splat::<N>(0.33333474));
        let t12 = fma(t11, p1, t10);
        let t13 = add(t8, t12);
        let t14 = add(sub(t8, t13), t12);
        let t15 = mul(b, t13);
        let t16 = fma(b, t13, neg(t15));
        let t17 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        let t18 = lt(abs(t15), splat::<N>(80.0));
        let t19 = either(t17, not(t18));
        let shifted = fma(t15, splat::<N>(1.442695), splat::<N>(1572864.0));
        let n = sub(shifted, splat::<N>(1572864.0));
        let t20 = fma(n, splat::<N>(1.9046542e-9), fma(b, t14, t16));
        let r1 = add(fma(n, splat::<N>(-0.6931472), t15), t20);
        let index1 = to_bits(shifted);
        let p2 = fma(splat::<N>(0.16666861), r1, splat::<N>(0.50006574));
        let p3 = fma(p2, r1, splat::<N>(1.0));
        let rest = mul(r1, p3);
        let t21 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index1));
        let t22 = add_int(t21, shl(index1, 20));
        let head = from_bits(add_int(t22, splat_int::<N>(0x0)));
        let t23 = fma(head, rest, head);
        if any(t19) {
            let mut slow = t23;
            for u in 0..N {
                [slow[u]] = f16_pow_slow0([a[u]], [b[u]]);
            }
            select(t19, slow, t23)
        } else {
            t23
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_pow_slow2(x: f32xn::V<1>, y: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = lt(t1, splat::<1>(1.1754944e-38));
        let t3 = select(t2, mul(t1, splat::<1>(8388608.0)), t1);
        let t4 = to_bits(t3);
        let t5 = or(shr(t4, 23), to_bits(splat::<1>(8388608.0)));
        let t6 = sub(from_bits(t5), splat::<1>(8388735.0));
        let t7 = or(and(t4, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t8 = select(t2, sub(t6, splat::<1>(23.0)), t6);
        let t9 = select(eq(t1, splat::<1>(f32::INFINITY)), t1, t8);
        let k = select(eq(t1, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t9);
        let m = select(le(splat::<1>(0.0), t1), from_bits(t7), splat::<1>(f32::NAN));
        let index = shr(to_bits(m), 18);
        let row = gather(&tables::LOG_F32_32_6B9FC1.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.69314575), column(row, 1));
        let t10 = fma(k, splat::<1>(1.4286068e-6), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t11 = add(whole, r);
        let t12 = add(sub(whole, t11), r);
        let t13 = mul(r, splat::<1>(-0.5));
        let t14 = fma(t13, r, t11);
        let t15 = fma(t13, r, sub(t11, t14));
        let t16 = add(add(t15, t12), t10);
        let t17 = mul(mul(r, r), r);
        let p = fma(splat::<1>(-0.16367109), r, splat::<1>(0.20009767));
        let p1 = fma(p, r, splat::<1>(-0.2500012));
        let p2 = fma(p1, r, splat::<1>(0.3333333));
        let t18 = fma(t17, p2, t16);
        let t19 = add(t14, t18);
        let t20 = add(sub(t14, t19), t18);
        let t21 = mul(y, t19);
        let t22 = fma(y, t19, neg(t21));
        let t23 = eq(abs(k), splat::<1>(f32::INFINITY));
        let t24 = select(t23, mul(k, y), t21);
        let t25 = lt(abs(t24), splat::<1>(1000.0));
        let t26 = select(t25, fma(y, t20, t22), splat::<1>(0.0));
        let t27 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let t28 = min(splat::<1>(105.0), max(splat::<1>(-105.0), t24));
        let shifted = fma(t28, splat::<1>(1.442695), splat::<1>(1572864.0));
        let n = sub(shifted, splat::<1>(1572864.0));
        let r1 = add(
            fma(n, splat::<1>(-0.6931472), t28),
            fma(n, splat::<1>(1.9046542e-9), t26),
        );
        let index1 = to_bits(shifted);
        let p3 = fma(splat::<1>(0.04166718), r1, splat::<1>(0.16668047));
        let p4 = fma(p3, r1, splat::<1>(0.5));
        let p5 = fma(p4, r1, splat::<1>(1.0));
        let rest = fma(r1, p5, lookup(&tables::EXP_F32_8_92C5AC.0[1], index1));
        let t29 = lt(n, splat::<1>(0.0));
        let t30 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index1));
        let t31 = add_int(t30, shl(index1, 20));
        let head = from_bits(add_int(t31, splat_int::<1>(0x20000000)));
        let head1 = from_bits(add_int(t31, splat_int::<1>(0xe0000000)));
        let t32 = select(t29, head, head1);
        let t33 = mul(
            fma(t32, rest, t32),
            select(t29, splat::<1>(5.421011e-20), splat::<1>(1.8446744e19)),
        );
        let t34 = select(t27, splat::<1>(1.0), t33);
        let t35 = eq(round_even(y), y);
        let t36 = mul(y, splat::<1>(0.5));
        let t37 = eq(round_even(t36), t36);
        let t38 = both(t35, not(t37));
        let t39 = and(to_bits(x), splat_int::<1>(0x80000000));
        let t40 = xor(to_bits(t34), t39);
        let t41 = select(t38, from_bits(t40), t34);
        let t42 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f32::NEG_INFINITY), x));
        let t43 = both(t42, not(t35));
        select(t43, splat::<1>(f32::NAN), t41)
    }
}

#[inline(always)]
unsafe fn f32_pow<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(a);
        let t2 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t2), splat::<N>(8388735.0));
        let t3 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 18);
        let row = gather(&tables::LOG_F32_32_6B9FC1.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.69314575), column(row, 1));
        let t4 = fma(k, splat::<N>(1.4286068e-6), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t5 = add(whole, r);
        let t6 = add(sub(whole, t5), r);
        let t7 = mul(r, splat::<N>(-0.5));
        let t8 = fma(t7, r, t5);
        let t9 = fma(t7, r, sub(t5, t8));
        let t10 = add(add(t9, t6), t4);
        let t11 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.16367109), r, splat::<N>(0.20009767));
        let p1 = fma(p, r, splat::<N>(-0.2500012));
        let p2 = fma(p1, r, splat::<N>(0.3333333));
        let t12 = fma(t11, p2, t10);
        let t13 = add(t8, t12);
        let t14 = add(sub(t8, t13), t12);
        let t15 = mul(b, t13);
        let t16 = fma(b, t13, neg(t15));
        let t17 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        let t18 = lt(abs(t15), splat::<N>(80.0));
        let t19 = either(t17, not(t18));
        let shifted = fma(t15, splat::<N>(1.442695), splat::<N>(1572864.0));
        let n = sub(shifted, splat::<N>(1572864.0));
        let t20 = fma(n, splat::<N>(1.9046542e-9), fma(b, t14, t16));
        let r1 = add(fma(n, splat::<N>(-0.6931472), t15), t20);
        let index1 = to_bits(shifted);
        let p3 = fma(splat::<N>(0.04166718), r1, splat::<N>(0.16668047));
        let p4 = fma(p3, r1, splat::<N>(0.5));
        let p5 = fma(p4, r1, splat::<N>(1.0));
        let rest = fma(r1, p5, lookup(&tables::EXP_F32_8_92C5AC.0[1], index1));
        let t21 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index1));
        let t22 = add_int(t21, shl(index1, 20));
        let head = from_bits(add_int(t22, splat_int::<N>(0x0)));
        let t23 = fma(head, rest, head);
        if any(t19) {
            let mut slow = t23;
            for u in 0..N {
                [slow[u]] = f32_pow_slow2([a[u]], [b[u]]);
            }
            select(t19, slow, t23)
        } else {
            t23
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_pow_slow4(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = lt(t1, splat::<1>(2.2250738585072014e-308));
        let t3 = select(t2, mul(t1, splat::<1>(4503599627370496.0)), t1);
        let t4 = to_bits(t3);
        let t5 = or(shr(t4, 52), to_bits(splat::<1>(4503599627370496.0)));
        let t6 = sub(from_bits(t5), splat::<1>(4503599627371519.0));
        let t7 = or(and(t4, splat_int::<1>(0xfffffffffffff)), to_bits(splat::<1>(1.0)));
        let t8 = select(t2, sub(t6, splat::<1>(52.0)), t6);
        let t9 = select(eq(t1, splat::<1>(f64::INFINITY)), t1, t8);
        let k = select(eq(t1, splat::<1>(0.0)), splat::<1>(f64::NEG_INFINITY), t9);
        let m = select(le(splat::<1>(0.0), t1), from_bits(t7), splat::<1>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.6931471805598903), column(row, 1));
        let t10 = fma(k, splat::<1>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t11 = add(whole, r);
        let t12 = add(sub(whole, t11), r);
        let t13 = mul(r, splat::<1>(-0.5));
        let t14 = fma(t13, r, t11);
        let t15 = fma(t13, r, sub(t11, t14));
        let t16 = add(add(t15, t12), t10);
        let t17 = mul(mul(r, r), r);
        let p = fma(splat::<1>(-0.12407456501405693), r, splat::<1>(0.1428625999599473));
        let p1 = fma(p, r, splat::<1>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<1>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<1>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<1>(0.3333333333333337));
        let t18 = fma(t17, p4, t16);
        let t19 = add(t14, t18);
        let t20 = add(sub(t14, t19), t18);
        let t21 = mul(y, t19);
        let t22 = fma(y, t19, neg(t21));
        let t23 = eq(abs(k), splat::<1>(f64::INFINITY));
        let t24 = select(t23, mul(k, y), t21);
        let t25 = lt(abs(t24), splat::<1>(1000.0));
        let t26 = select(t25, fma(y, t20, t22), splat::<1>(0.0));
        let t27 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let t28 = min(splat::<1>(746.0), max(splat::<1>(-746.0), t24));
        let shifted = fma(
            t28,
            splat::<1>(1.4426950408889634),
            splat::<1>(52776558133248.0),
        );
        let n = sub(shifted, splat::<1>(52776558133248.0));
        let r1 = add(
            fma(n, splat::<1>(-0.6931471805599453), t28),
            fma(n, splat::<1>(-2.3190468138462996e-17), t26),
        );
        let index1 = to_bits(shifted);
        let row1 = gather(&tables::EXP_F64_128_22EDFB.0, index1);
        let p5 = fma(
            splat::<1>(0.008333332344822919),
            r1,
            splat::<1>(0.04166668113029374),
        );
        let p6 = fma(p5, r1, splat::<1>(0.16666666666668217));
        let p7 = fma(p6, r1, splat::<1>(0.4999999999999665));
        let p8 = fma(p7, r1, splat::<1>(1.0));
        let rest = fma(r1, p8, column(row1, 1));
        let t29 = lt(n, splat::<1>(0.0));
        let t30 = to_bits(column(row1, 0));
        let t31 = add_int(t30, shl(index1, 45));
        let head = from_bits(add_int(t31, splat_int::<1>(0x800000000000000)));
        let head1 = from_bits(add_int(t31, splat_int::<1>(0xf800000000000000)));
        let t32 = select(t29, head, head1);
        let t33 = mul(
            fma(t32, rest, t32),
            select(
                t29,
                splat::<1>(2.938735877055719e-39),
                splat::<1>(3.402823669209385e38),
            ),
        );
        let t34 = select(t27, splat::<1>(1.0), t33);
        let t35 = eq(round_even(y), y);
        let t36 = mul(y, splat::<1>(0.5));
        let t37 = eq(round_even(t36), t36);
        let t38 = both(t35, not(t37));
        let t39 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t40 = xor(to_bits(t34), t39);
        let t41 = select(t38, from_bits(t40), t34);
        let t42 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f64::NEG_INFINITY), x));
        let t43 = both(t42, not(t35));
        select(t43, splat::<1>(f64::NAN), t41)
    }
}

#[inline(always)]
unsafe fn f64_pow<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(a);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(row, 1));
        let t4 = fma(k, splat::<N>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t5 = add(whole, r);
        let t6 = add(sub(whole, t5), r);
        let t7 = mul(r, splat::<N>(-0.5));
        let t8 = fma(t7, r, t5);
        let t9 = fma(t7, r, sub(t5, t8));
        let t10 = add(add(t9, t6), t4);
        let t11 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t12 = fma(t11, p4, t10);
        let t13 = add(t8, t12);
        let t14 = add(sub(t8, t13), t12);
        let t15 = mul(b, t13);
        let t16 = fma(b, t13, neg(t15));
        let t17 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t18 = lt(abs(t15), splat::<N>(690.0));
        let t19 = either(t17, not(t18));
        let shifted = fma(
            t15,
            splat::<N>(1.4426950408889634),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t20 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(b, t14, t16));
        let r1 = add(fma(n, splat::<N>(-0.6931471805599453), t15), t20);
        let index1 = to_bits(shifted);
        let row1 = gather(&tables::EXP_F64_128_22EDFB.0, index1);
        let p5 = fma(
            splat::<N>(0.008333332344822919),
            r1,
            splat::<N>(0.04166668113029374),
        );
        let p6 = fma(p5, r1, splat::<N>(0.16666666666668217));
        let p7 = fma(p6, r1, splat::<N>(0.4999999999999665));
        let p8 = fma(p7, r1, splat::<N>(1.0));
        let rest = fma(r1, p8, column(row1, 1));
        let t21 = to_bits(column(row1, 0));
        let t22 = add_int(t21, shl(index1, 45));
        let head = from_bits(add_int(t22, splat_int::<N>(0x0)));
        let t23 = fma(head, rest, head);
        if any(t19) {
            let mut slow = t23;
            for u in 0..N {
                [slow[u]] = f64_pow_slow4([a[u]], [b[u]]);
            }
            select(t19, slow, t23)
        } else {
            t23
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_pow_fast_slow6(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = lt(t1, splat::<1>(2.2250738585072014e-308));
        let t3 = select(t2, mul(t1, splat::<1>(4503599627370496.0)), t1);
        let t4 = to_bits(t3);
        let t5 = or(shr(t4, 52), to_bits(splat::<1>(4503599627370496.0)));
        let t6 = sub(from_bits(t5), splat::<1>(4503599627371519.0));
        let t7 = to_bits(splat::<1>(1.0));
        let t8 = or(and(t4, splat_int::<1>(0xfffffffffffff)), t7);
        let t9 = select(t2, sub(t6, splat::<1>(52.0)), t6);
        let t10 = select(eq(t1, splat::<1>(f64::INFINITY)), t1, t9);
        let k = select(eq(t1, splat::<1>(0.0)), splat::<1>(f64::NEG_INFINITY), t10);
        let m = select(le(splat::<1>(0.0), t1), from_bits(t8), splat::<1>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.6931471805598903), column(row, 1));
        let t11 = fma(k, splat::<1>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let t12 = add(whole, r);
        let t13 = add(sub(whole, t12), r);
        let t14 = mul(r, splat::<1>(-0.5));
        let t15 = fma(t14, r, t12);
        let t16 = fma(t14, r, sub(t12, t15));
        let t17 = add(add(t16, t13), t11);
        let t18 = mul(mul(r, r), r);
        let p = fma(splat::<1>(-0.12407456501405693), r, splat::<1>(0.1428625999599473));
        let p1 = fma(p, r, splat::<1>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<1>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<1>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<1>(0.3333333333333337));
        let t19 = fma(t18, p4, t17);
        let t20 = add(t15, t19);
        let t21 = add(sub(t15, t20), t19);
        let t22 = mul(y, t20);
        let t23 = fma(y, t20, neg(t22));
        let t24 = eq(abs(k), splat::<1>(f64::INFINITY));
        let t25 = select(t24, mul(k, y), t22);
        let t26 = lt(abs(t25), splat::<1>(1000.0));
        let t27 = select(t26, fma(y, t21, t23), splat::<1>(0.0));
        let t28 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let t29 = min(splat::<1>(746.0), max(splat::<1>(-746.0), t25));
        let shifted = fma(
            t29,
            splat::<1>(1.4426950408889634),
            splat::<1>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<1>(6755399441055744.0));
        let r1 = add(
            fma(n, splat::<1>(-0.6931471805599453), t29),
            fma(n, splat::<1>(-2.3190468138462996e-17), t27),
        );
        let p5 = fma(
            splat::<1>(2.5005983723684062e-8),
            r1,
            splat::<1>(2.763160407242032e-7),
        );
        let p6 = fma(p5, r1, splat::<1>(2.755756902700914e-6));
        let p7 = fma(p6, r1, splat::<1>(2.480148953341855e-5));
        let p8 = fma(p7, r1, splat::<1>(0.00019841269528016346));
        let p9 = fma(p8, r1, splat::<1>(0.001388888894686538));
        let p10 = fma(p9, r1, splat::<1>(0.008333333333480413));
        let p11 = fma(p10, r1, splat::<1>(0.04166666666651821));
        let p12 = fma(p11, r1, splat::<1>(0.16666666666666452));
        let p13 = fma(p12, r1, splat::<1>(0.5000000000000012));
        let p14 = fma(p13, r1, splat::<1>(1.0));
        let rest = mul(r1, p14);
        let t30 = lt(n, splat::<1>(0.0));
        let t31 = shl(to_bits(shifted), 52);
        let t32 = add_int(t7, t31);
        let head = from_bits(add_int(t32, splat_int::<1>(0x800000000000000)));
        let head1 = from_bits(add_int(t32, splat_int::<1>(0xf800000000000000)));
        let t33 = select(t30, head, head1);
        let t34 = mul(
            fma(t33, rest, t33),
            select(
                t30,
                splat::<1>(2.938735877055719e-39),
                splat::<1>(3.402823669209385e38),
            ),
        );
        let t35 = select(t28, splat::<1>(1.0), t34);
        let t36 = eq(round_even(y), y);
        let t37 = mul(y, splat::<1>(0.5));
        let t38 = eq(round_even(t37), t37);
        let t39 = both(t36, not(t38));
        let t40 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t41 = xor(to_bits(t35), t40);
        let t42 = select(t39, from_bits(t41), t35);
        let t43 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f64::NEG_INFINITY), x));
        let t44 = both(t43, not(t36));
        select(t44, splat::<1>(f64::NAN), t42)
    }
}

#[inline(always)]
unsafe fn f64_pow_fast<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(a);
        let t2 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t2), splat::<N>(4503599627371519.0));
        let t3 = to_bits(splat::<N>(1.0));
        let t4 = or(and(t1, splat_int::<N>(0xfffffffffffff)), t3);
        let m = from_bits(t4);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(row, 1));
        let t5 = fma(k, splat::<N>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let t6 = add(whole, r);
        let t7 = add(sub(whole, t6), r);
        let t8 = mul(r, splat::<N>(-0.5));
        let t9 = fma(t8, r, t6);
        let t10 = fma(t8, r, sub(t6, t9));
        let t11 = add(add(t10, t7), t5);
        let t12 = mul(mul(r, r), r);
        let p = fma(splat::<N>(-0.12407456501405693), r, splat::<N>(0.1428625999599473));
        let p1 = fma(p, r, splat::<N>(-0.1666667126458489));
        let p2 = fma(p1, r, splat::<N>(0.19999999992035564));
        let p3 = fma(p2, r, splat::<N>(-0.2499999999994681));
        let p4 = fma(p3, r, splat::<N>(0.3333333333333337));
        let t13 = fma(t12, p4, t11);
        let t14 = add(t9, t13);
        let t15 = add(sub(t9, t14), t13);
        let t16 = mul(b, t14);
        let t17 = fma(b, t14, neg(t16));
        let t18 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t19 = lt(abs(t16), splat::<N>(690.0));
        let t20 = either(t18, not(t19));
        let shifted = fma(
            t16,
            splat::<N>(1.4426950408889634),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t21 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(b, t15, t17));
        let r1 = add(fma(n, splat::<N>(-0.6931471805599453), t16), t21);
        let p5 = fma(
            splat::<N>(2.5005983723684062e-8),
            r1,
            splat::<N>(2.763160407242032e-7),
        );
        let p6 = fma(p5, r1, splat::<N>(2.755756902700914e-6));
        let p7 = fma(p6, r1, splat::<N>(2.480148953341855e-5));
        let p8 = fma(p7, r1, splat::<N>(0.00019841269528016346));
        let p9 = fma(p8, r1, splat::<N>(0.001388888894686538));
        let p10 = fma(p9, r1, splat::<N>(0.008333333333480413));
        let p11 = fma(p10, r1, splat::<N>(0.04166666666651821));
        let p12 = fma(p11, r1, splat::<N>(0.16666666666666452));
        let p13 = fma(p12, r1, splat::<N>(0.5000000000000012));
        let p14 = fma(p13, r1, splat::<N>(1.0));
        let rest = mul(r1, p14);
        let t22 = shl(to_bits(shifted), 52);
        let t23 = add_int(add_int(t3, t22), splat_int::<N>(0x0));
        let head = from_bits(t23);
        let t24 = fma(head, rest, head);
        if any(t20) {
            let mut slow = t24;
            for u in 0..N {
                [slow[u]] = f64_pow_fast_slow6([a[u]], [b[u]]);
            }
            select(t20, slow, t24)
        } else {
            t24
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_pow_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_powc_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<2>(f32xn::load_f16(a.add(i)), [b; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_rpowc_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<2>([a; 2], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_pow_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_powc_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_rpowc_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<4>([a; 4], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_POW: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_pow_neon_x2",
        entry: &[f16_pow_neon_x2, f16_powc_neon_x2, f16_rpowc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_pow_neon_x4",
        entry: &[f16_pow_neon_x4, f16_powc_neon_x4, f16_rpowc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_pow_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn bf16_powc_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<2>(f32xn::load_bf16(a.add(i)), [b; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn bf16_rpowc_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<2>([a; 2], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_pow_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_powc_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_rpowc_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<4>([a; 4], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_bf16_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_POW: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_pow_neon_x2",
        entry: &[bf16_pow_neon_x2, bf16_powc_neon_x2, bf16_rpowc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_pow_neon_x4",
        entry: &[bf16_pow_neon_x4, bf16_powc_neon_x4, bf16_rpowc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_pow_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow::<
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
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_powc_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_rpowc_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_pow::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_pow_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow::<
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
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_powc_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_rpowc_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_pow::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f32_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_POW: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_neon_x2",
        entry: &[f32_pow_neon_x2, f32_powc_neon_x2, f32_rpowc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_neon_x4",
        entry: &[f32_pow_neon_x4, f32_powc_neon_x4, f32_rpowc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_pow_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_powc_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_rpowc_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_pow::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_pow_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<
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
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_powc_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f32x::select(f32x::first(count), a, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_rpowc_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_pow::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let b = f32x::load_f32_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f32x::select(f32x::first(count), b, f32x::splat(1.0));
            let [result] = f16_pow([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_POW_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_pow_fast_neon_x2",
        entry: &[f32_pow_fast_neon_x2, f32_powc_fast_neon_x2, f32_rpowc_fast_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_fast_neon_x4",
        entry: &[f32_pow_fast_neon_x4, f32_powc_fast_neon_x4, f32_rpowc_fast_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_pow_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<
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
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f64_powc_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f64_rpowc_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_pow_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow::<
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
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_powc_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_rpowc_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_POW: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_neon_x2",
        entry: &[f64_pow_neon_x2, f64_powc_neon_x2, f64_rpowc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_neon_x4",
        entry: &[f64_pow_neon_x4, f64_powc_neon_x4, f64_rpowc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_pow_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<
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
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f64_powc_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f64_rpowc_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_pow_fast::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_pow_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow_fast::<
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
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_powc_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow_fast::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_rpowc_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_pow_fast::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let [result] = f64_pow_fast([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_POW_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_pow_fast_neon_x2",
        entry: &[f64_pow_fast_neon_x2, f64_powc_fast_neon_x2, f64_rpowc_fast_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_fast_neon_x4",
        entry: &[f64_pow_fast_neon_x4, f64_powc_fast_neon_x4, f64_rpowc_fast_neon_x4],
    },
];
