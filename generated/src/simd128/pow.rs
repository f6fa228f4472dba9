// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/pow.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_pow_slow0(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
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
        let row = gather(&tables::LOG_F64_128_291FE3.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.6931471805599453)), column(row, 1));
        let r = add(mul(m, inverse), splat::<1>(-1.0));
        let t11 = mul(mul(r, splat::<1>(-0.5)), r);
        let t12 = add(add(whole, r), t11);
        let t13 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<1>(-0.24944486063855237), r),
            splat::<1>(0.3333394978313871),
        );
        let t14 = add(t12, mul(t13, p));
        let t15 = eq(abs(k), splat::<1>(f64::INFINITY));
        let t16 = select(t15, mul(k, y), mul(y, t14));
        let t17 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let t18 = min(splat::<1>(105.0), max(splat::<1>(-105.0), t16));
        let shifted = add(
            mul(t18, splat::<1>(1.4426950408889634)),
            splat::<1>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<1>(6755399441055744.0));
        let r1 = add(mul(n, splat::<1>(-0.6931471805599453)), t18);
        let p1 = add(
            mul(splat::<1>(0.001384263514048058), r1),
            splat::<1>(0.008374953742762004),
        );
        let p2 = add(mul(p1, r1), splat::<1>(0.04166805878082026));
        let p3 = add(mul(p2, r1), splat::<1>(0.1666642205902675));
        let p4 = add(mul(p3, r1), splat::<1>(0.4999999383605534));
        let p5 = add(mul(p4, r1), splat::<1>(1.0000000340140924));
        let rest = mul(r1, p5);
        let t19 = lt(n, splat::<1>(0.0));
        let t20 = shl(to_bits(shifted), 52);
        let t21 = add_int(t7, t20);
        let head = from_bits(add_int(t21, splat_int::<1>(0x400000000000000)));
        let head1 = from_bits(add_int(t21, splat_int::<1>(0xfc00000000000000)));
        let t22 = select(t19, head, head1);
        let t23 = add(mul(t22, rest), t22);
        let t24 = mul(
            t23,
            select(
                t19,
                splat::<1>(5.421010862427522e-20),
                splat::<1>(1.8446744073709552e19),
            ),
        );
        let t25 = select(t17, splat::<1>(1.0), t24);
        let t26 = eq(round_even(y), y);
        let t27 = mul(y, splat::<1>(0.5));
        let t28 = eq(round_even(t27), t27);
        let t29 = both(t26, not(t28));
        let t30 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t31 = xor(to_bits(t25), t30);
        let t32 = select(t29, from_bits(t31), t25);
        let t33 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f64::NEG_INFINITY), x));
        let t34 = both(t33, not(t26));
        select(t34, splat::<1>(f64::NAN), t32)
    }
}

#[inline(always)]
unsafe fn f16_pow<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(a);
        let t2 = f64xn::widen_low(b);
        let t3 = f64xn::to_bits(t1);
        let t4 = f64xn::to_bits(f64xn::splat::<N>(4503599627370496.0));
        let t5 = f64xn::or(f64xn::shr(t3, 52), t4);
        let k = f64xn::sub(f64xn::from_bits(t5), f64xn::splat::<N>(4503599627371519.0));
        let t6 = f64xn::to_bits(f64xn::splat::<N>(1.0));
        let t7 = f64xn::or(f64xn::and(t3, f64xn::splat_int::<N>(0xfffffffffffff)), t6);
        let m = f64xn::from_bits(t7);
        let index = f64xn::shr(f64xn::to_bits(m), 45);
        let row = f64xn::gather(&tables::LOG_F64_128_291FE3.0, index);
        let inverse = f64xn::column(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(row, 1),
        );
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat::<N>(-1.0));
        let t8 = f64xn::mul(f64xn::mul(r, f64xn::splat::<N>(-0.5)), r);
        let t9 = f64xn::add(f64xn::add(whole, r), t8);
        let t10 = f64xn::mul(f64xn::mul(r, r), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24944486063855237), r),
            f64xn::splat::<N>(0.3333394978313871),
        );
        let t11 = f64xn::add(t9, f64xn::mul(t10, p));
        let t12 = f64xn::mul(t2, t11);
        let t13 = f64xn::lt_int(
            f64xn::add_int(t3, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let t14 = f64xn::lt(f64xn::abs(t12), f64xn::splat::<N>(690.0));
        let t15 = f64xn::either(t13, f64xn::not(t14));
        let shifted = f64xn::add(
            f64xn::mul(t12, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0));
        let r1 = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t12);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.001384263514048058), r1),
            f64xn::splat::<N>(0.008374953742762004),
        );
        let p2 = f64xn::add(f64xn::mul(p1, r1), f64xn::splat::<N>(0.04166805878082026));
        let p3 = f64xn::add(f64xn::mul(p2, r1), f64xn::splat::<N>(0.1666642205902675));
        let p4 = f64xn::add(f64xn::mul(p3, r1), f64xn::splat::<N>(0.4999999383605534));
        let p5 = f64xn::add(f64xn::mul(p4, r1), f64xn::splat::<N>(1.0000000340140924));
        let rest = f64xn::mul(r1, p5);
        let t16 = f64xn::shl(f64xn::to_bits(shifted), 52);
        let t17 = f64xn::add_int(f64xn::add_int(t6, t16), f64xn::splat_int::<N>(0x0));
        let head = f64xn::from_bits(t17);
        let t18 = f64xn::add(f64xn::mul(head, rest), head);
        let low = if f64xn::any(t15) {
            let mut slow = t18;
            for u in 0..N {
                [slow[u]] = f16_pow_slow0([t1[u]], [t2[u]]);
            }
            f64xn::select(t15, slow, t18)
        } else {
            t18
        };
        let t19 = f64xn::widen_high(a);
        let t20 = f64xn::widen_high(b);
        let t21 = f64xn::to_bits(t19);
        let t22 = f64xn::or(f64xn::shr(t21, 52), t4);
        let k1 = f64xn::sub(
            f64xn::from_bits(t22),
            f64xn::splat::<N>(4503599627371519.0),
        );
        let t23 = f64xn::or(f64xn::and(t21, f64xn::splat_int::<N>(0xfffffffffffff)), t6);
        let m1 = f64xn::from_bits(t23);
        let index1 = f64xn::shr(f64xn::to_bits(m1), 45);
        let row1 = f64xn::gather(&tables::LOG_F64_128_291FE3.0, index1);
        let inverse1 = f64xn::column(row1, 0);
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(row1, 1),
        );
        let r2 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat::<N>(-1.0));
        let t24 = f64xn::mul(f64xn::mul(r2, f64xn::splat::<N>(-0.5)), r2);
        let t25 = f64xn::add(f64xn::add(whole1, r2), t24);
        let t26 = f64xn::mul(f64xn::mul(r2, r2), r2);
        let p6 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24944486063855237), r2),
            f64xn::splat::<N>(0.3333394978313871),
        );
        let t27 = f64xn::add(t25, f64xn::mul(t26, p6));
        let t28 = f64xn::mul(t20, t27);
        let t29 = f64xn::lt_int(
            f64xn::add_int(t21, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let t30 = f64xn::lt(f64xn::abs(t28), f64xn::splat::<N>(690.0));
        let t31 = f64xn::either(t29, f64xn::not(t30));
        let shifted1 = f64xn::add(
            f64xn::mul(t28, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(6755399441055744.0));
        let r3 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t28);
        let p7 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.001384263514048058), r3),
            f64xn::splat::<N>(0.008374953742762004),
        );
        let p8 = f64xn::add(f64xn::mul(p7, r3), f64xn::splat::<N>(0.04166805878082026));
        let p9 = f64xn::add(f64xn::mul(p8, r3), f64xn::splat::<N>(0.1666642205902675));
        let p10 = f64xn::add(f64xn::mul(p9, r3), f64xn::splat::<N>(0.4999999383605534));
        let p11 = f64xn::add(f64xn::mul(p10, r3), f64xn::splat::<N>(1.0000000340140924));
        let rest1 = f64xn::mul(r3, p11);
        let t32 = f64xn::shl(f64xn::to_bits(shifted1), 52);
        let t33 = f64xn::add_int(f64xn::add_int(t6, t32), f64xn::splat_int::<N>(0x0));
        let head1 = f64xn::from_bits(t33);
        let t34 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let high = if f64xn::any(t31) {
            let mut slow = t34;
            for u in 0..N {
                [slow[u]] = f16_pow_slow0([t19[u]], [t20[u]]);
            }
            f64xn::select(t31, slow, t34)
        } else {
            t34
        };
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_pow_slow2(x: f64xn::V<1>, y: f64xn::V<1>) -> f64xn::V<1> {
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
        let row = gather(&tables::LOG_F64_128_291FE3.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.6931471805599453)), column(row, 1));
        let r = add(mul(m, inverse), splat::<1>(-1.0));
        let t10 = mul(mul(r, splat::<1>(-0.5)), r);
        let t11 = add(add(whole, r), t10);
        let t12 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<1>(-0.24944486063855237), r),
            splat::<1>(0.3333394978313871),
        );
        let t13 = add(t11, mul(t12, p));
        let t14 = eq(abs(k), splat::<1>(f64::INFINITY));
        let t15 = select(t14, mul(k, y), mul(y, t13));
        let t16 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let t17 = min(splat::<1>(105.0), max(splat::<1>(-105.0), t15));
        let shifted = add(
            mul(t17, splat::<1>(1.4426950408889634)),
            splat::<1>(52776558133248.0),
        );
        let n = sub(shifted, splat::<1>(52776558133248.0));
        let r1 = add(mul(n, splat::<1>(-0.6931471805599453)), t17);
        let index1 = to_bits(shifted);
        let row1 = gather(&tables::EXP_F64_128_22EDFB.0, index1);
        let p1 = add(
            mul(splat::<1>(0.49999999992172167), r1),
            splat::<1>(1.000000934481945),
        );
        let rest = mul(r1, p1);
        let t18 = lt(n, splat::<1>(0.0));
        let t19 = to_bits(column(row1, 0));
        let t20 = add_int(t19, shl(index1, 45));
        let head = from_bits(add_int(t20, splat_int::<1>(0x400000000000000)));
        let head1 = from_bits(add_int(t20, splat_int::<1>(0xfc00000000000000)));
        let t21 = select(t18, head, head1);
        let t22 = add(mul(t21, rest), t21);
        let t23 = mul(
            t22,
            select(
                t18,
                splat::<1>(5.421010862427522e-20),
                splat::<1>(1.8446744073709552e19),
            ),
        );
        let t24 = select(t16, splat::<1>(1.0), t23);
        let t25 = eq(round_even(y), y);
        let t26 = mul(y, splat::<1>(0.5));
        let t27 = eq(round_even(t26), t26);
        let t28 = both(t25, not(t27));
        let t29 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t30 = xor(to_bits(t24), t29);
        let t31 = select(t28, from_bits(t30), t24);
        let t32 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f64::NEG_INFINITY), x));
        let t33 = both(t32, not(t25));
        select(t33, splat::<1>(f64::NAN), t31)
    }
}

#[inline(always)]
unsafe fn f32_pow<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(a);
        let t2 = f64xn::widen_low(b);
        let t3 = f64xn::to_bits(t1);
        let t4 = f64xn::to_bits(f64xn::splat::<N>(4503599627370496.0));
        let t5 = f64xn::or(f64xn::shr(t3, 52), t4);
        let k = f64xn::sub(f64xn::from_bits(t5), f64xn::splat::<N>(4503599627371519.0));
        let t6 = f64xn::to_bits(f64xn::splat::<N>(1.0));
        let t7 = f64xn::or(f64xn::and(t3, f64xn::splat_int::<N>(0xfffffffffffff)), t6);
        let m = f64xn::from_bits(t7);
        let index = f64xn::shr(f64xn::to_bits(m), 45);
        let row = f64xn::gather(&tables::LOG_F64_128_291FE3.0, index);
        let inverse = f64xn::column(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(row, 1),
        );
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat::<N>(-1.0));
        let t8 = f64xn::mul(f64xn::mul(r, f64xn::splat::<N>(-0.5)), r);
        let t9 = f64xn::add(f64xn::add(whole, r), t8);
        let t10 = f64xn::mul(f64xn::mul(r, r), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24944486063855237), r),
            f64xn::splat::<N>(0.3333394978313871),
        );
        let t11 = f64xn::add(t9, f64xn::mul(t10, p));
        let t12 = f64xn::mul(t2, t11);
        let t13 = f64xn::lt_int(
            f64xn::add_int(t3, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let t14 = f64xn::lt(f64xn::abs(t12), f64xn::splat::<N>(690.0));
        let t15 = f64xn::either(t13, f64xn::not(t14));
        let shifted = f64xn::add(
            f64xn::mul(t12, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t12);
        let index1 = f64xn::to_bits(shifted);
        let row1 = f64xn::gather(&tables::EXP_F64_128_22EDFB.0, index1);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r1, p1);
        let t16 = f64xn::to_bits(f64xn::column(row1, 0));
        let t17 = f64xn::add_int(t16, f64xn::shl(index1, 45));
        let head = f64xn::from_bits(f64xn::add_int(t17, f64xn::splat_int::<N>(0x0)));
        let t18 = f64xn::add(f64xn::mul(head, rest), head);
        let low = if f64xn::any(t15) {
            let mut slow = t18;
            for u in 0..N {
                [slow[u]] = f32_pow_slow2([t1[u]], [t2[u]]);
            }
            f64xn::select(t15, slow, t18)
        } else {
            t18
        };
        let t19 = f64xn::widen_high(a);
        let t20 = f64xn::widen_high(b);
        let t21 = f64xn::to_bits(t19);
        let t22 = f64xn::or(f64xn::shr(t21, 52), t4);
        let k1 = f64xn::sub(
            f64xn::from_bits(t22),
            f64xn::splat::<N>(4503599627371519.0),
        );
        let t23 = f64xn::or(f64xn::and(t21, f64xn::splat_int::<N>(0xfffffffffffff)), t6);
        let m1 = f64xn::from_bits(t23);
        let index2 = f64xn::shr(f64xn::to_bits(m1), 45);
        let row2 = f64xn::gather(&tables::LOG_F64_128_291FE3.0, index2);
        let inverse1 = f64xn::column(row2, 0);
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat::<N>(0.6931471805599453)),
            f64xn::column(row2, 1),
        );
        let r2 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat::<N>(-1.0));
        let t24 = f64xn::mul(f64xn::mul(r2, f64xn::splat::<N>(-0.5)), r2);
        let t25 = f64xn::add(f64xn::add(whole1, r2), t24);
        let t26 = f64xn::mul(f64xn::mul(r2, r2), r2);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.24944486063855237), r2),
            f64xn::splat::<N>(0.3333394978313871),
        );
        let t27 = f64xn::add(t25, f64xn::mul(t26, p2));
        let t28 = f64xn::mul(t20, t27);
        let t29 = f64xn::lt_int(
            f64xn::add_int(t21, f64xn::splat_int::<N>(0x10000000000000)),
            f64xn::splat_int::<N>(0x20000000000000),
        );
        let t30 = f64xn::lt(f64xn::abs(t28), f64xn::splat::<N>(690.0));
        let t31 = f64xn::either(t29, f64xn::not(t30));
        let shifted1 = f64xn::add(
            f64xn::mul(t28, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r3 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t28);
        let index3 = f64xn::to_bits(shifted1);
        let row3 = f64xn::gather(&tables::EXP_F64_128_22EDFB.0, index3);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r3),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest1 = f64xn::mul(r3, p3);
        let t32 = f64xn::to_bits(f64xn::column(row3, 0));
        let t33 = f64xn::add_int(t32, f64xn::shl(index3, 45));
        let head1 = f64xn::from_bits(f64xn::add_int(t33, f64xn::splat_int::<N>(0x0)));
        let t34 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let high = if f64xn::any(t31) {
            let mut slow = t34;
            for u in 0..N {
                [slow[u]] = f32_pow_slow2([t19[u]], [t20[u]]);
            }
            f64xn::select(t31, slow, t34)
        } else {
            t34
        };
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t10 = to_bits(m);
        let index = shr(t10, 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.6931471805598903)), column(row, 1));
        let t11 = add(mul(k, splat::<1>(5.497923018708371e-14)), column(row, 2));
        let t12 = mul(m, inverse);
        let t13 = from_bits(and(t10, splat_int::<1>(0xfffffffff8000000)));
        let t14 = add_int(to_bits(inverse), splat_int::<1>(0x4000000));
        let t15 = from_bits(and(t14, splat_int::<1>(0xfffffffff8000000)));
        let t16 = sub(m, t13);
        let t17 = sub(inverse, t15);
        let t18 = sub(mul(t13, t15), t12);
        let t19 = add(t18, mul(t13, t17));
        let t20 = add(t19, mul(t16, t15));
        let t21 = add(t20, mul(t16, t17));
        let t22 = sub(sub(splat::<1>(1.0), t12), t21);
        let r = neg(t22);
        let t23 = add(whole, r);
        let t24 = add(sub(whole, t23), r);
        let t25 = mul(r, splat::<1>(-0.5));
        let t26 = mul(t25, r);
        let t27 = and(to_bits(t25), splat_int::<1>(0xfffffffff8000000));
        let t28 = from_bits(t27);
        let t29 = add_int(to_bits(r), splat_int::<1>(0x4000000));
        let t30 = from_bits(and(t29, splat_int::<1>(0xfffffffff8000000)));
        let t31 = sub(t25, t28);
        let t32 = sub(r, t30);
        let t33 = sub(mul(t28, t30), t26);
        let t34 = add(t33, mul(t28, t32));
        let t35 = add(t34, mul(t31, t30));
        let t36 = add(t35, mul(t31, t32));
        let t37 = add(t23, t26);
        let t38 = add(sub(t23, t37), t26);
        let t39 = add(add(t38, t36), t24);
        let t40 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<1>(-0.12407456501405693), r),
            splat::<1>(0.1428625999599473),
        );
        let p1 = add(mul(p, r), splat::<1>(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat::<1>(0.19999999992035564));
        let p3 = add(mul(p2, r), splat::<1>(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat::<1>(0.3333333333333337));
        let t41 = add(mul(t40, p4), add(t39, t11));
        let t42 = add(t37, t41);
        let t43 = add(sub(t37, t42), t41);
        let t44 = mul(y, t42);
        let t45 = and(to_bits(y), splat_int::<1>(0xfffffffff8000000));
        let t46 = from_bits(t45);
        let t47 = add_int(to_bits(t42), splat_int::<1>(0x4000000));
        let t48 = from_bits(and(t47, splat_int::<1>(0xfffffffff8000000)));
        let t49 = sub(y, t46);
        let t50 = sub(t42, t48);
        let t51 = sub(mul(t46, t48), t44);
        let t52 = add(t51, mul(t46, t50));
        let t53 = add(t52, mul(t49, t48));
        let t54 = add(t53, mul(t49, t50));
        let t55 = add(mul(y, t43), t54);
        let t56 = eq(abs(k), splat::<1>(f64::INFINITY));
        let t57 = select(t56, mul(k, y), t44);
        let t58 = lt(abs(t57), splat::<1>(1000.0));
        let t59 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let t60 = min(splat::<1>(746.0), max(splat::<1>(-746.0), t57));
        let shifted = add(
            mul(t60, splat::<1>(1.4426950408889634)),
            splat::<1>(52776558133248.0),
        );
        let n = sub(shifted, splat::<1>(52776558133248.0));
        let t61 = add(mul(n, splat::<1>(-0.6931471805728506)), t60);
        let t62 = add(
            mul(n, splat::<1>(1.2905320270077144e-11)),
            select(t58, t55, splat::<1>(0.0)),
        );
        let r1 = add(t61, t62);
        let index1 = to_bits(shifted);
        let row1 = gather(&tables::EXP_F64_128_22EDFB.0, index1);
        let p5 = add(
            mul(splat::<1>(0.008333332344822919), r1),
            splat::<1>(0.04166668113029374),
        );
        let p6 = add(mul(p5, r1), splat::<1>(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat::<1>(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat::<1>(1.0));
        let rest = add(mul(r1, p8), column(row1, 1));
        let t63 = lt(n, splat::<1>(0.0));
        let t64 = to_bits(column(row1, 0));
        let t65 = add_int(t64, shl(index1, 45));
        let head = from_bits(add_int(t65, splat_int::<1>(0x800000000000000)));
        let head1 = from_bits(add_int(t65, splat_int::<1>(0xf800000000000000)));
        let t66 = select(t63, head, head1);
        let t67 = add(mul(t66, rest), t66);
        let t68 = mul(
            t67,
            select(
                t63,
                splat::<1>(2.938735877055719e-39),
                splat::<1>(3.402823669209385e38),
            ),
        );
        let t69 = select(t59, splat::<1>(1.0), t68);
        let t70 = eq(round_even(y), y);
        let t71 = mul(y, splat::<1>(0.5));
        let t72 = eq(round_even(t71), t71);
        let t73 = both(t70, not(t72));
        let t74 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t75 = xor(to_bits(t69), t74);
        let t76 = select(t73, from_bits(t75), t69);
        let t77 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f64::NEG_INFINITY), x));
        let t78 = both(t77, not(t70));
        select(t78, splat::<1>(f64::NAN), t76)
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
        let t4 = to_bits(m);
        let index = shr(t4, 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(row, 1));
        let t5 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(row, 2));
        let t6 = mul(m, inverse);
        let t7 = from_bits(and(t4, splat_int::<N>(0xfffffffff8000000)));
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
        let t17 = add(whole, r);
        let t18 = add(sub(whole, t17), r);
        let t19 = mul(r, splat::<N>(-0.5));
        let t20 = mul(t19, r);
        let t21 = and(to_bits(t19), splat_int::<N>(0xfffffffff8000000));
        let t22 = from_bits(t21);
        let t23 = add_int(to_bits(r), splat_int::<N>(0x4000000));
        let t24 = from_bits(and(t23, splat_int::<N>(0xfffffffff8000000)));
        let t25 = sub(t19, t22);
        let t26 = sub(r, t24);
        let t27 = sub(mul(t22, t24), t20);
        let t28 = add(t27, mul(t22, t26));
        let t29 = add(t28, mul(t25, t24));
        let t30 = add(t29, mul(t25, t26));
        let t31 = add(t17, t20);
        let t32 = add(sub(t17, t31), t20);
        let t33 = add(add(t32, t30), t18);
        let t34 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<N>(-0.12407456501405693), r),
            splat::<N>(0.1428625999599473),
        );
        let p1 = add(mul(p, r), splat::<N>(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat::<N>(0.19999999992035564));
        let p3 = add(mul(p2, r), splat::<N>(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat::<N>(0.3333333333333337));
        let t35 = add(mul(t34, p4), add(t33, t5));
        let t36 = add(t31, t35);
        let t37 = add(sub(t31, t36), t35);
        let t38 = mul(b, t36);
        let t39 = and(to_bits(b), splat_int::<N>(0xfffffffff8000000));
        let t40 = from_bits(t39);
        let t41 = add_int(to_bits(t36), splat_int::<N>(0x4000000));
        let t42 = from_bits(and(t41, splat_int::<N>(0xfffffffff8000000)));
        let t43 = sub(b, t40);
        let t44 = sub(t36, t42);
        let t45 = sub(mul(t40, t42), t38);
        let t46 = add(t45, mul(t40, t44));
        let t47 = add(t46, mul(t43, t42));
        let t48 = add(t47, mul(t43, t44));
        let t49 = add(mul(b, t37), t48);
        let t50 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t51 = lt(abs(t38), splat::<N>(690.0));
        let t52 = either(t50, not(t51));
        let shifted = add(
            mul(t38, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t53 = add(mul(n, splat::<N>(-0.6931471805728506)), t38);
        let t54 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t49);
        let r1 = add(t53, t54);
        let index1 = to_bits(shifted);
        let row1 = gather(&tables::EXP_F64_128_22EDFB.0, index1);
        let p5 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p6 = add(mul(p5, r1), splat::<N>(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat::<N>(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p8), column(row1, 1));
        let t55 = to_bits(column(row1, 0));
        let t56 = add_int(t55, shl(index1, 45));
        let head = from_bits(add_int(t56, splat_int::<N>(0x0)));
        let t57 = add(mul(head, rest), head);
        if any(t52) {
            let mut slow = t57;
            for u in 0..N {
                [slow[u]] = f64_pow_slow4([a[u]], [b[u]]);
            }
            select(t52, slow, t57)
        } else {
            t57
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t11 = to_bits(m);
        let index = shr(t11, 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<1>(0.6931471805598903)), column(row, 1));
        let t12 = add(mul(k, splat::<1>(5.497923018708371e-14)), column(row, 2));
        let t13 = mul(m, inverse);
        let t14 = from_bits(and(t11, splat_int::<1>(0xfffffffff8000000)));
        let t15 = add_int(to_bits(inverse), splat_int::<1>(0x4000000));
        let t16 = from_bits(and(t15, splat_int::<1>(0xfffffffff8000000)));
        let t17 = sub(m, t14);
        let t18 = sub(inverse, t16);
        let t19 = sub(mul(t14, t16), t13);
        let t20 = add(t19, mul(t14, t18));
        let t21 = add(t20, mul(t17, t16));
        let t22 = add(t21, mul(t17, t18));
        let t23 = sub(sub(splat::<1>(1.0), t13), t22);
        let r = neg(t23);
        let t24 = add(whole, r);
        let t25 = add(sub(whole, t24), r);
        let t26 = mul(r, splat::<1>(-0.5));
        let t27 = mul(t26, r);
        let t28 = and(to_bits(t26), splat_int::<1>(0xfffffffff8000000));
        let t29 = from_bits(t28);
        let t30 = add_int(to_bits(r), splat_int::<1>(0x4000000));
        let t31 = from_bits(and(t30, splat_int::<1>(0xfffffffff8000000)));
        let t32 = sub(t26, t29);
        let t33 = sub(r, t31);
        let t34 = sub(mul(t29, t31), t27);
        let t35 = add(t34, mul(t29, t33));
        let t36 = add(t35, mul(t32, t31));
        let t37 = add(t36, mul(t32, t33));
        let t38 = add(t24, t27);
        let t39 = add(sub(t24, t38), t27);
        let t40 = add(add(t39, t37), t25);
        let t41 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<1>(-0.12407456501405693), r),
            splat::<1>(0.1428625999599473),
        );
        let p1 = add(mul(p, r), splat::<1>(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat::<1>(0.19999999992035564));
        let p3 = add(mul(p2, r), splat::<1>(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat::<1>(0.3333333333333337));
        let t42 = add(mul(t41, p4), add(t40, t12));
        let t43 = add(t38, t42);
        let t44 = add(sub(t38, t43), t42);
        let t45 = mul(y, t43);
        let t46 = and(to_bits(y), splat_int::<1>(0xfffffffff8000000));
        let t47 = from_bits(t46);
        let t48 = add_int(to_bits(t43), splat_int::<1>(0x4000000));
        let t49 = from_bits(and(t48, splat_int::<1>(0xfffffffff8000000)));
        let t50 = sub(y, t47);
        let t51 = sub(t43, t49);
        let t52 = sub(mul(t47, t49), t45);
        let t53 = add(t52, mul(t47, t51));
        let t54 = add(t53, mul(t50, t49));
        let t55 = add(t54, mul(t50, t51));
        let t56 = add(mul(y, t44), t55);
        let t57 = eq(abs(k), splat::<1>(f64::INFINITY));
        let t58 = select(t57, mul(k, y), t45);
        let t59 = lt(abs(t58), splat::<1>(1000.0));
        let t60 = either(eq(t1, splat::<1>(1.0)), eq(y, splat::<1>(0.0)));
        let t61 = min(splat::<1>(746.0), max(splat::<1>(-746.0), t58));
        let shifted = add(
            mul(t61, splat::<1>(1.4426950408889634)),
            splat::<1>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<1>(6755399441055744.0));
        let t62 = add(mul(n, splat::<1>(-0.6931471805598903)), t61);
        let t63 = add(
            mul(n, splat::<1>(-5.497923018708371e-14)),
            select(t59, t56, splat::<1>(0.0)),
        );
        let r1 = add(t62, t63);
        let p5 = add(
            mul(splat::<1>(2.5005983723684062e-8), r1),
            splat::<1>(2.763160407242032e-7),
        );
        let p6 = add(mul(p5, r1), splat::<1>(2.755756902700914e-6));
        let p7 = add(mul(p6, r1), splat::<1>(2.480148953341855e-5));
        let p8 = add(mul(p7, r1), splat::<1>(0.00019841269528016346));
        let p9 = add(mul(p8, r1), splat::<1>(0.001388888894686538));
        let p10 = add(mul(p9, r1), splat::<1>(0.008333333333480413));
        let p11 = add(mul(p10, r1), splat::<1>(0.04166666666651821));
        let p12 = add(mul(p11, r1), splat::<1>(0.16666666666666452));
        let p13 = add(mul(p12, r1), splat::<1>(0.5000000000000012));
        let p14 = add(mul(p13, r1), splat::<1>(1.0));
        let rest = mul(r1, p14);
        let t64 = lt(n, splat::<1>(0.0));
        let t65 = shl(to_bits(shifted), 52);
        let t66 = add_int(t7, t65);
        let head = from_bits(add_int(t66, splat_int::<1>(0x800000000000000)));
        let head1 = from_bits(add_int(t66, splat_int::<1>(0xf800000000000000)));
        let t67 = select(t64, head, head1);
        let t68 = add(mul(t67, rest), t67);
        let t69 = mul(
            t68,
            select(
                t64,
                splat::<1>(2.938735877055719e-39),
                splat::<1>(3.402823669209385e38),
            ),
        );
        let t70 = select(t60, splat::<1>(1.0), t69);
        let t71 = eq(round_even(y), y);
        let t72 = mul(y, splat::<1>(0.5));
        let t73 = eq(round_even(t72), t72);
        let t74 = both(t71, not(t73));
        let t75 = and(to_bits(x), splat_int::<1>(0x8000000000000000));
        let t76 = xor(to_bits(t70), t75);
        let t77 = select(t74, from_bits(t76), t70);
        let t78 = both(lt(x, splat::<1>(0.0)), lt(splat::<1>(f64::NEG_INFINITY), x));
        let t79 = both(t78, not(t71));
        select(t79, splat::<1>(f64::NAN), t77)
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
        let t5 = to_bits(m);
        let index = shr(t5, 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = add(mul(k, splat::<N>(0.6931471805598903)), column(row, 1));
        let t6 = add(mul(k, splat::<N>(5.497923018708371e-14)), column(row, 2));
        let t7 = mul(m, inverse);
        let t8 = from_bits(and(t5, splat_int::<N>(0xfffffffff8000000)));
        let t9 = add_int(to_bits(inverse), splat_int::<N>(0x4000000));
        let t10 = from_bits(and(t9, splat_int::<N>(0xfffffffff8000000)));
        let t11 = sub(m, t8);
        let t12 = sub(inverse, t10);
        let t13 = sub(mul(t8, t10), t7);
        let t14 = add(t13, mul(t8, t12));
        let t15 = add(t14, mul(t11, t10));
        let t16 = add(t15, mul(t11, t12));
        let t17 = sub(sub(splat::<N>(1.0), t7), t16);
        let r = neg(t17);
        let t18 = add(whole, r);
        let t19 = add(sub(whole, t18), r);
        let t20 = mul(r, splat::<N>(-0.5));
        let t21 = mul(t20, r);
        let t22 = and(to_bits(t20), splat_int::<N>(0xfffffffff8000000));
        let t23 = from_bits(t22);
        let t24 = add_int(to_bits(r), splat_int::<N>(0x4000000));
        let t25 = from_bits(and(t24, splat_int::<N>(0xfffffffff8000000)));
        let t26 = sub(t20, t23);
        let t27 = sub(r, t25);
        let t28 = sub(mul(t23, t25), t21);
        let t29 = add(t28, mul(t23, t27));
        let t30 = add(t29, mul(t26, t25));
        let t31 = add(t30, mul(t26, t27));
        let t32 = add(t18, t21);
        let t33 = add(sub(t18, t32), t21);
        let t34 = add(add(t33, t31), t19);
        let t35 = mul(mul(r, r), r);
        let p = add(
            mul(splat::<N>(-0.12407456501405693), r),
            splat::<N>(0.1428625999599473),
        );
        let p1 = add(mul(p, r), splat::<N>(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat::<N>(0.19999999992035564));
        let p3 = add(mul(p2, r), splat::<N>(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat::<N>(0.3333333333333337));
        let t36 = add(mul(t35, p4), add(t34, t6));
        let t37 = add(t32, t36);
        let t38 = add(sub(t32, t37), t36);
        let t39 = mul(b, t37);
        let t40 = and(to_bits(b), splat_int::<N>(0xfffffffff8000000));
        let t41 = from_bits(t40);
        let t42 = add_int(to_bits(t37), splat_int::<N>(0x4000000));
        let t43 = from_bits(and(t42, splat_int::<N>(0xfffffffff8000000)));
        let t44 = sub(b, t41);
        let t45 = sub(t37, t43);
        let t46 = sub(mul(t41, t43), t39);
        let t47 = add(t46, mul(t41, t45));
        let t48 = add(t47, mul(t44, t43));
        let t49 = add(t48, mul(t44, t45));
        let t50 = add(mul(b, t38), t49);
        let t51 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t52 = lt(abs(t39), splat::<N>(690.0));
        let t53 = either(t51, not(t52));
        let shifted = add(
            mul(t39, splat::<N>(1.4426950408889634)),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t54 = add(mul(n, splat::<N>(-0.6931471805598903)), t39);
        let t55 = add(mul(n, splat::<N>(-5.497923018708371e-14)), t50);
        let r1 = add(t54, t55);
        let p5 = add(
            mul(splat::<N>(2.5005983723684062e-8), r1),
            splat::<N>(2.763160407242032e-7),
        );
        let p6 = add(mul(p5, r1), splat::<N>(2.755756902700914e-6));
        let p7 = add(mul(p6, r1), splat::<N>(2.480148953341855e-5));
        let p8 = add(mul(p7, r1), splat::<N>(0.00019841269528016346));
        let p9 = add(mul(p8, r1), splat::<N>(0.001388888894686538));
        let p10 = add(mul(p9, r1), splat::<N>(0.008333333333480413));
        let p11 = add(mul(p10, r1), splat::<N>(0.04166666666651821));
        let p12 = add(mul(p11, r1), splat::<N>(0.16666666666666452));
        let p13 = add(mul(p12, r1), splat::<N>(0.5000000000000012));
        let p14 = add(mul(p13, r1), splat::<N>(1.0));
        let rest = mul(r1, p14);
        let t56 = shl(to_bits(shifted), 52);
        let t57 = add_int(add_int(t3, t56), splat_int::<N>(0x0));
        let head = from_bits(t57);
        let t58 = add(mul(head, rest), head);
        if any(t53) {
            let mut slow = t58;
            for u in 0..N {
                [slow[u]] = f64_pow_fast_slow6([a[u]], [b[u]]);
            }
            select(t53, slow, t58)
        } else {
            t58
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f16_pow_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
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

#[target_feature(enable = "simd128")]
unsafe fn f16_powc_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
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

#[target_feature(enable = "simd128")]
unsafe fn f16_rpowc_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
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
#[target_feature(enable = "simd128")]
unsafe fn f16_pow_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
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
#[target_feature(enable = "simd128")]
unsafe fn f16_powc_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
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
#[target_feature(enable = "simd128")]
unsafe fn f16_rpowc_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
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
        name: "f16_pow_simd128_x2",
        entry: &[f16_pow_simd128_x2, f16_powc_simd128_x2, f16_rpowc_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_pow_simd128_x4",
        entry: &[f16_pow_simd128_x4, f16_powc_simd128_x4, f16_rpowc_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_pow_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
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

#[target_feature(enable = "simd128")]
unsafe fn bf16_powc_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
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

#[target_feature(enable = "simd128")]
unsafe fn bf16_rpowc_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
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
#[target_feature(enable = "simd128")]
unsafe fn bf16_pow_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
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
#[target_feature(enable = "simd128")]
unsafe fn bf16_powc_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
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
#[target_feature(enable = "simd128")]
unsafe fn bf16_rpowc_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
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
        name: "bf16_pow_simd128_x2",
        entry: &[bf16_pow_simd128_x2, bf16_powc_simd128_x2, bf16_rpowc_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_pow_simd128_x4",
        entry: &[bf16_pow_simd128_x4, bf16_powc_simd128_x4, bf16_rpowc_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_pow_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[target_feature(enable = "simd128")]
unsafe fn f32_powc_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[target_feature(enable = "simd128")]
unsafe fn f32_rpowc_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "simd128")]
unsafe fn f32_pow_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "simd128")]
unsafe fn f32_powc_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "simd128")]
unsafe fn f32_rpowc_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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
        name: "f32_pow_simd128_x2",
        entry: &[f32_pow_simd128_x2, f32_powc_simd128_x2, f32_rpowc_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_simd128_x4",
        entry: &[f32_pow_simd128_x4, f32_powc_simd128_x4, f32_rpowc_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_pow_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[target_feature(enable = "simd128")]
unsafe fn f32_powc_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[target_feature(enable = "simd128")]
unsafe fn f32_rpowc_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "simd128")]
unsafe fn f32_pow_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "simd128")]
unsafe fn f32_powc_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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
#[target_feature(enable = "simd128")]
unsafe fn f32_rpowc_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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
        name: "f32_pow_fast_simd128_x2",
        entry: &[
            f32_pow_fast_simd128_x2,
            f32_powc_fast_simd128_x2,
            f32_rpowc_fast_simd128_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_pow_fast_simd128_x4",
        entry: &[
            f32_pow_fast_simd128_x4,
            f32_powc_fast_simd128_x4,
            f32_rpowc_fast_simd128_x4,
        ],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_pow_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[target_feature(enable = "simd128")]
unsafe fn f64_powc_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[target_feature(enable = "simd128")]
unsafe fn f64_rpowc_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "simd128")]
unsafe fn f64_pow_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "simd128")]
unsafe fn f64_powc_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "simd128")]
unsafe fn f64_rpowc_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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
        name: "f64_pow_simd128_x2",
        entry: &[f64_pow_simd128_x2, f64_powc_simd128_x2, f64_rpowc_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_simd128_x4",
        entry: &[f64_pow_simd128_x4, f64_powc_simd128_x4, f64_rpowc_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_pow_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[target_feature(enable = "simd128")]
unsafe fn f64_powc_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[target_feature(enable = "simd128")]
unsafe fn f64_rpowc_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "simd128")]
unsafe fn f64_pow_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "simd128")]
unsafe fn f64_powc_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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
#[target_feature(enable = "simd128")]
unsafe fn f64_rpowc_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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
        name: "f64_pow_fast_simd128_x2",
        entry: &[
            f64_pow_fast_simd128_x2,
            f64_powc_fast_simd128_x2,
            f64_rpowc_fast_simd128_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_pow_fast_simd128_x4",
        entry: &[
            f64_pow_fast_simd128_x4,
            f64_powc_fast_simd128_x4,
            f64_rpowc_fast_simd128_x4,
        ],
    },
];
