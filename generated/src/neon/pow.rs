// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/pow.rs
//   templates/map/variants.rs.tera

pub struct F32Pow;
impl Body<2, 1> for F32Pow {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(a);
        let t2 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t2);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t3 = mul(r, splat(-0.5));
        let t4 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t3, r, hi);
        let t5 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t3, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t6 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t7 = add(add(lo, lo1), t6);
        let t8 = fma(t5, p2, t7);
        let hi2 = add(hi1, t8);
        let hi3 = mul(b, hi2);
        let shifted = fma(hi3, splat(1.442695), splat(1572864.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t9 = to_bits(lookup(&exp[0], index1));
        let t10 = i32xn::add(t9, i32xn::shl(index1, 20));
        let head = from_bits(t10);
        let n = sub(shifted, splat(1572864.0));
        let lo2 = add(sub(hi1, hi2), t8);
        let lo3 = fma(b, hi2, neg(hi3));
        let t11 = fma(n, splat(1.9046542e-9), fma(b, lo2, lo3));
        let r1 = add(fma(n, splat(-0.6931472), hi3), t11);
        let p3 = fma(splat(0.04166718), r1, splat(0.16668047));
        let p4 = fma(p3, r1, splat(0.5));
        let p5 = fma(p4, r1, splat(1.0));
        let rest = fma(r1, p5, lookup(&exp[1], index1));
        let t12 = fma(head, rest, head);
        let t13 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t14 = lt(abs(hi3), splat(80.0));
        let t15 = i32xn::either(t13, i32xn::not(t14));
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t15, [a, b]);
            slow_path(F32PowRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t16]
    }
}

pub const F32_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Pow x 2 -> f32; f32_pow_neon_x2(Slice<f32>, Slice<f32>),
        f32_powc_neon_x2(Slice<f32>, Scalar<f32>),
        f32_rpowc_neon_x2(Scalar<f32>, Slice<f32>)),
];

pub struct F32PowFast;
impl Body<2, 1> for F32PowFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(a);
        let t2 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t2);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t3 = mul(r, splat(-0.5));
        let t4 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t3, r, hi);
        let t5 = mul(mul(r, r), r);
        let p = fma(splat(0.19578314), r, splat(-0.25006536));
        let p1 = fma(p, r, splat(0.33333474));
        let lo = fma(t3, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t6 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t7 = add(add(lo, lo1), t6);
        let t8 = fma(t5, p1, t7);
        let hi2 = add(hi1, t8);
        let hi3 = mul(b, hi2);
        let shifted = fma(hi3, splat(1.442695), splat(1572864.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t9 = to_bits(lookup(&exp[0], index1));
        let t10 = i32xn::add(t9, i32xn::shl(index1, 20));
        let head = from_bits(t10);
        let n = sub(shifted, splat(1572864.0));
        let lo2 = add(sub(hi1, hi2), t8);
        let lo3 = fma(b, hi2, neg(hi3));
        let t11 = fma(n, splat(1.9046542e-9), fma(b, lo2, lo3));
        let r1 = add(fma(n, splat(-0.6931472), hi3), t11);
        let p2 = fma(splat(0.16666861), r1, splat(0.50006574));
        let p3 = fma(p2, r1, splat(1.0));
        let rest = mul(r1, p3);
        let t12 = fma(head, rest, head);
        let t13 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t14 = lt(abs(hi3), splat(80.0));
        let t15 = i32xn::either(t13, i32xn::not(t14));
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t15, [a, b]);
            slow_path(F32PowFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t16]
    }
}

pub const F32_POW_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32PowFast x 4 -> f32; f32_pow_fast_neon_x4(Slice<f32>, Slice<f32>),
        f32_powc_fast_neon_x4(Slice<f32>, Scalar<f32>),
        f32_rpowc_fast_neon_x4(Scalar<f32>, Slice<f32>)),
];

pub struct F64Pow;
impl Body<2, 1> for F64Pow {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(a);
        let t2 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t2);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t3 = mul(r, splat(-0.5));
        let t4 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t3, r, hi);
        let t5 = mul(mul(r, r), r);
        let p = fma(splat(0.14240634544030742), r, splat(-0.1666682147571518));
        let p1 = fma(p, r, splat(0.20000000514011712));
        let p2 = fma(p1, r, splat(-0.24999999999520958));
        let p3 = fma(p2, r, splat(0.33333333333332105));
        let lo = fma(t3, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t6 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t7 = add(add(lo, lo1), t6);
        let t8 = fma(t5, p3, t7);
        let hi2 = add(hi1, t8);
        let hi3 = mul(b, hi2);
        let shifted = fma(hi3, splat(1.4426950408889634), splat(26388279066624.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_256_6A4403.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t9 = to_bits(column(four1, 0));
        let t10 = i64xn::add(t9, i64xn::shl(index1, 44));
        let head = from_bits(t10);
        let n = sub(shifted, splat(26388279066624.0));
        let lo2 = add(sub(hi1, hi2), t8);
        let lo3 = fma(b, hi2, neg(hi3));
        let t11 = fma(n, splat(-2.3190468138462996e-17), fma(b, lo2, lo3));
        let r1 = add(fma(n, splat(-0.6931471805599453), hi3), t11);
        let p4 = fma(splat(0.0416666765537402), r1, splat(0.16666668614488817));
        let p5 = fma(p4, r1, splat(0.49999999999999234));
        let p6 = fma(p5, r1, splat(0.9999999999999909));
        let rest = fma(r1, p6, column(four1, 1));
        let t12 = fma(head, rest, head);
        let t13 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t14 = lt(abs(hi3), splat(690.0));
        let t15 = i64xn::either(t13, i64xn::not(t14));
        let t16 = if i64xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t15, [a, b]);
            slow_path(F64PowRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t16]
    }
}

pub const F64_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Pow x 4 -> f64; f64_pow_neon_x4(Slice<f64>, Slice<f64>),
        f64_powc_neon_x4(Slice<f64>, Scalar<f64>),
        f64_rpowc_neon_x4(Scalar<f64>, Slice<f64>)),
];

pub struct F64PowFast;
impl Body<2, 1> for F64PowFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(splat(1.0));
        let t2 = to_bits(a);
        let t3 = i64xn::or(i64xn::and(t2, i64xn::splat(0xfffffffffffff)), t1);
        let m = from_bits(t3);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t4 = mul(r, splat(-0.5));
        let t5 = i64xn::or(i64xn::shr(t2, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t5), splat(4503599627371519.0));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t4, r, hi);
        let t6 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t4, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t7 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t8 = add(add(lo, lo1), t7);
        let t9 = fma(t6, p4, t8);
        let hi2 = add(hi1, t9);
        let hi3 = mul(b, hi2);
        let shifted = fma(hi3, splat(1.4426950408889634), splat(6755399441055744.0));
        let t10 = i64xn::shl(to_bits(shifted), 52);
        let head = from_bits(i64xn::add(t1, t10));
        let n = sub(shifted, splat(6755399441055744.0));
        let lo2 = add(sub(hi1, hi2), t9);
        let lo3 = fma(b, hi2, neg(hi3));
        let t11 = fma(n, splat(-2.3190468138462996e-17), fma(b, lo2, lo3));
        let r1 = add(fma(n, splat(-0.6931471805599453), hi3), t11);
        let p5 = fma(splat(2.749183217438987e-7), r1, splat(2.7641037525070564e-6));
        let p6 = fma(p5, r1, splat(2.4801911706143613e-5));
        let p7 = fma(p6, r1, splat(0.00019841168684616968));
        let p8 = fma(p7, r1, splat(0.0013888888505893006));
        let p9 = fma(p8, r1, splat(0.008333333386345756));
        let p10 = fma(p9, r1, splat(0.04166666666834437));
        let p11 = fma(p10, r1, splat(0.1666666666655528));
        let p12 = fma(p11, r1, splat(0.4999999999999774));
        let p13 = fma(p12, r1, splat(1.0000000000000062));
        let rest = mul(r1, p13);
        let t12 = fma(head, rest, head);
        let t13 = i64xn::lt(
            i64xn::add(t2, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t14 = lt(abs(hi3), splat(690.0));
        let t15 = i64xn::either(t13, i64xn::not(t14));
        let t16 = if i64xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t15, [a, b]);
            slow_path(F64PowFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t16]
    }
}

pub const F64_POW_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64PowFast x 4 -> f64; f64_pow_fast_neon_x4(Slice<f64>, Slice<f64>),
        f64_powc_fast_neon_x4(Slice<f64>, Scalar<f64>),
        f64_rpowc_fast_neon_x4(Scalar<f64>, Slice<f64>)),
];

pub const F16_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32PowFast x 4 -> f16; f16_pow_neon_x4(Slice<f16>, Slice<f16>),
        f16_powc_neon_x4(Slice<f16>, Scalar<f16>),
        f16_rpowc_neon_x4(Scalar<f16>, Slice<f16>)),
];

pub const BF16_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32PowFast x 4 -> bf16; bf16_pow_neon_x4(Slice<bf16>, Slice<bf16>),
        bf16_powc_neon_x4(Slice<bf16>, Scalar<bf16>),
        bf16_rpowc_neon_x4(Scalar<bf16>, Slice<bf16>)),
];

pub struct F32PowRare0;
impl Body<2, 1> for F32PowRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = i32xn::both(lt(x, splat(0.0)), lt(splat(f32::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = i32xn::both(t1, i32xn::not(t2));
        let t4 = mul(y, splat(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = i32xn::both(t2, i32xn::not(t5));
        let t7 = abs(x);
        let t8 = i32xn::either(eq(t7, splat(1.0)), eq(y, splat(0.0)));
        let t9 = lt(t7, splat(1.1754944e-38));
        let t10 = select(t9, mul(t7, splat(8388608.0)), t7);
        let t11 = to_bits(t10);
        let t12 = i32xn::or(i32xn::shr(t11, 23), to_bits(splat(8388608.0)));
        let t13 = sub(from_bits(t12), splat(8388735.0));
        let t14 = select(t9, sub(t13, splat(23.0)), t13);
        let t15 = select(eq(t7, splat(f32::INFINITY)), t7, t14);
        let k = select(eq(t7, splat(0.0)), splat(f32::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat(f32::INFINITY));
        let t17 = i32xn::or(
            i32xn::and(t11, i32xn::splat(0x7fffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), t7), from_bits(t17), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t18 = mul(r, splat(-0.5));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t18, r, hi);
        let t19 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t18, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t20 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t21 = add(add(lo, lo1), t20);
        let t22 = fma(t19, p2, t21);
        let hi2 = add(hi1, t22);
        let hi3 = mul(y, hi2);
        let t23 = select(t16, mul(k, y), hi3);
        let t24 = min(splat(105.0), max(splat(-105.0), t23));
        let shifted = fma(t24, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let t25 = lt(n, splat(0.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t26 = to_bits(lookup(&exp[0], index1));
        let t27 = i32xn::shl(index1, 20);
        let head = from_bits(i32xn::add(t26, t27));
        let exp1 = &tables::EXP_F32_8_984CF0.0;
        let t28 = to_bits(lookup(&exp1[0], index1));
        let head1 = from_bits(i32xn::add(t28, t27));
        let t29 = select(t25, head, head1);
        let t30 = lt(abs(t23), splat(1000.0));
        let lo2 = add(sub(hi1, hi2), t22);
        let lo3 = fma(y, hi2, neg(hi3));
        let t31 = select(t30, fma(y, lo2, lo3), splat(0.0));
        let r1 = add(fma(n, splat(-0.6931472), t24), fma(n, splat(1.9046542e-9), t31));
        let p3 = fma(splat(0.04166718), r1, splat(0.16668047));
        let p4 = fma(p3, r1, splat(0.5));
        let p5 = fma(p4, r1, splat(1.0));
        let exp2 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p5, lookup(&exp2[1], index1));
        let t32 = mul(
            fma(t29, rest, t29),
            select(t25, splat(5.421011e-20), splat(1.8446744e19)),
        );
        let t33 = select(t8, splat(1.0), t32);
        let t34 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t35 = i32xn::xor(to_bits(t33), t34);
        let t36 = select(t6, from_bits(t35), t33);
        [select(t3, splat(f32::NAN), t36)]
    }
}

pub struct F32PowFastRare2;
impl Body<2, 1> for F32PowFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = i32xn::both(lt(x, splat(0.0)), lt(splat(f32::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = i32xn::both(t1, i32xn::not(t2));
        let t4 = mul(y, splat(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = i32xn::both(t2, i32xn::not(t5));
        let t7 = abs(x);
        let t8 = i32xn::either(eq(t7, splat(1.0)), eq(y, splat(0.0)));
        let t9 = lt(t7, splat(1.1754944e-38));
        let t10 = select(t9, mul(t7, splat(8388608.0)), t7);
        let t11 = to_bits(t10);
        let t12 = i32xn::or(i32xn::shr(t11, 23), to_bits(splat(8388608.0)));
        let t13 = sub(from_bits(t12), splat(8388735.0));
        let t14 = select(t9, sub(t13, splat(23.0)), t13);
        let t15 = select(eq(t7, splat(f32::INFINITY)), t7, t14);
        let k = select(eq(t7, splat(0.0)), splat(f32::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat(f32::INFINITY));
        let t17 = i32xn::or(
            i32xn::and(t11, i32xn::splat(0x7fffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), t7), from_bits(t17), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t18 = mul(r, splat(-0.5));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t18, r, hi);
        let t19 = mul(mul(r, r), r);
        let p = fma(splat(0.19578314), r, splat(-0.25006536));
        let p1 = fma(p, r, splat(0.33333474));
        let lo = fma(t18, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t20 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t21 = add(add(lo, lo1), t20);
        let t22 = fma(t19, p1, t21);
        let hi2 = add(hi1, t22);
        let hi3 = mul(y, hi2);
        let t23 = select(t16, mul(k, y), hi3);
        let t24 = min(splat(105.0), max(splat(-105.0), t23));
        let shifted = fma(t24, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let t25 = lt(n, splat(0.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t26 = to_bits(lookup(&exp[0], index1));
        let t27 = i32xn::shl(index1, 20);
        let head = from_bits(i32xn::add(t26, t27));
        let exp1 = &tables::EXP_F32_8_984CF0.0;
        let t28 = to_bits(lookup(&exp1[0], index1));
        let head1 = from_bits(i32xn::add(t28, t27));
        let t29 = select(t25, head, head1);
        let t30 = lt(abs(t23), splat(1000.0));
        let lo2 = add(sub(hi1, hi2), t22);
        let lo3 = fma(y, hi2, neg(hi3));
        let t31 = select(t30, fma(y, lo2, lo3), splat(0.0));
        let r1 = add(fma(n, splat(-0.6931472), t24), fma(n, splat(1.9046542e-9), t31));
        let p2 = fma(splat(0.16666861), r1, splat(0.50006574));
        let p3 = fma(p2, r1, splat(1.0));
        let rest = mul(r1, p3);
        let t32 = mul(
            fma(t29, rest, t29),
            select(t25, splat(5.421011e-20), splat(1.8446744e19)),
        );
        let t33 = select(t8, splat(1.0), t32);
        let t34 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t35 = i32xn::xor(to_bits(t33), t34);
        let t36 = select(t6, from_bits(t35), t33);
        [select(t3, splat(f32::NAN), t36)]
    }
}

pub struct F64PowRare4;
impl Body<2, 1> for F64PowRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::both(lt(x, splat(0.0)), lt(splat(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = i64xn::both(t1, i64xn::not(t2));
        let t4 = mul(y, splat(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = i64xn::both(t2, i64xn::not(t5));
        let t7 = abs(x);
        let t8 = i64xn::either(eq(t7, splat(1.0)), eq(y, splat(0.0)));
        let t9 = lt(t7, splat(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = i64xn::or(i64xn::shr(t11, 52), to_bits(splat(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat(52.0)), t13);
        let t15 = select(eq(t7, splat(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat(0.0)), splat(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat(f64::INFINITY));
        let t17 = i64xn::or(
            i64xn::and(t11, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), t7), from_bits(t17), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t18 = mul(r, splat(-0.5));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t18, r, hi);
        let t19 = mul(mul(r, r), r);
        let p = fma(splat(0.14240634544030742), r, splat(-0.1666682147571518));
        let p1 = fma(p, r, splat(0.20000000514011712));
        let p2 = fma(p1, r, splat(-0.24999999999520958));
        let p3 = fma(p2, r, splat(0.33333333333332105));
        let lo = fma(t18, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t20 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t21 = add(add(lo, lo1), t20);
        let t22 = fma(t19, p3, t21);
        let hi2 = add(hi1, t22);
        let hi3 = mul(y, hi2);
        let t23 = select(t16, mul(k, y), hi3);
        let t24 = min(splat(746.0), max(splat(-746.0), t23));
        let shifted = fma(t24, splat(1.4426950408889634), splat(26388279066624.0));
        let n = sub(shifted, splat(26388279066624.0));
        let t25 = lt(n, splat(0.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FDD045.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t26 = to_bits(column(four1, 0));
        let t27 = i64xn::shl(index1, 44);
        let head = from_bits(i64xn::add(t26, t27));
        let exp1 = &tables::EXP_F64_256_FAF19B.0;
        let row2 = rows(exp1, index1);
        let four2 = four_columns(row2, 0);
        let t28 = to_bits(column(four2, 0));
        let head1 = from_bits(i64xn::add(t28, t27));
        let t29 = select(t25, head, head1);
        let t30 = lt(abs(t23), splat(1000.0));
        let lo2 = add(sub(hi1, hi2), t22);
        let lo3 = fma(y, hi2, neg(hi3));
        let t31 = select(t30, fma(y, lo2, lo3), splat(0.0));
        let r1 = add(
            fma(n, splat(-0.6931471805599453), t24),
            fma(n, splat(-2.3190468138462996e-17), t31),
        );
        let p4 = fma(splat(0.0416666765537402), r1, splat(0.16666668614488817));
        let p5 = fma(p4, r1, splat(0.49999999999999234));
        let p6 = fma(p5, r1, splat(0.9999999999999909));
        let exp2 = &tables::EXP_F64_256_6A4403.0;
        let row3 = rows(exp2, index1);
        let four3 = four_columns(row3, 0);
        let rest = fma(r1, p6, column(four3, 1));
        let t32 = mul(
            fma(t29, rest, t29),
            select(t25, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
        );
        let t33 = select(t8, splat(1.0), t32);
        let t34 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t35 = i64xn::xor(to_bits(t33), t34);
        let t36 = select(t6, from_bits(t35), t33);
        [select(t3, splat(f64::NAN), t36)]
    }
}

pub struct F64PowFastRare6;
impl Body<2, 1> for F64PowFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::both(lt(x, splat(0.0)), lt(splat(f64::NEG_INFINITY), x));
        let t2 = eq(round_even(y), y);
        let t3 = i64xn::both(t1, i64xn::not(t2));
        let t4 = mul(y, splat(0.5));
        let t5 = eq(round_even(t4), t4);
        let t6 = i64xn::both(t2, i64xn::not(t5));
        let t7 = abs(x);
        let t8 = i64xn::either(eq(t7, splat(1.0)), eq(y, splat(0.0)));
        let t9 = lt(t7, splat(2.2250738585072014e-308));
        let t10 = select(t9, mul(t7, splat(4503599627370496.0)), t7);
        let t11 = to_bits(t10);
        let t12 = i64xn::or(i64xn::shr(t11, 52), to_bits(splat(4503599627370496.0)));
        let t13 = sub(from_bits(t12), splat(4503599627371519.0));
        let t14 = select(t9, sub(t13, splat(52.0)), t13);
        let t15 = select(eq(t7, splat(f64::INFINITY)), t7, t14);
        let k = select(eq(t7, splat(0.0)), splat(f64::NEG_INFINITY), t15);
        let t16 = eq(abs(k), splat(f64::INFINITY));
        let t17 = i64xn::or(
            i64xn::and(t11, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), t7), from_bits(t17), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t18 = mul(r, splat(-0.5));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t18, r, hi);
        let t19 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t18, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t20 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t21 = add(add(lo, lo1), t20);
        let t22 = fma(t19, p4, t21);
        let hi2 = add(hi1, t22);
        let hi3 = mul(y, hi2);
        let t23 = select(t16, mul(k, y), hi3);
        let t24 = min(splat(746.0), max(splat(-746.0), t23));
        let shifted = fma(t24, splat(1.4426950408889634), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let t25 = lt(n, splat(0.0));
        let t26 = i64xn::shl(to_bits(shifted), 52);
        let t27 = i64xn::add(to_bits(splat(3.402823669209385e38)), t26);
        let head = from_bits(t27);
        let t28 = i64xn::add(to_bits(splat(2.938735877055719e-39)), t26);
        let head1 = from_bits(t28);
        let t29 = select(t25, head, head1);
        let t30 = lt(abs(t23), splat(1000.0));
        let lo2 = add(sub(hi1, hi2), t22);
        let lo3 = fma(y, hi2, neg(hi3));
        let t31 = select(t30, fma(y, lo2, lo3), splat(0.0));
        let r1 = add(
            fma(n, splat(-0.6931471805599453), t24),
            fma(n, splat(-2.3190468138462996e-17), t31),
        );
        let p5 = fma(splat(2.749183217438987e-7), r1, splat(2.7641037525070564e-6));
        let p6 = fma(p5, r1, splat(2.4801911706143613e-5));
        let p7 = fma(p6, r1, splat(0.00019841168684616968));
        let p8 = fma(p7, r1, splat(0.0013888888505893006));
        let p9 = fma(p8, r1, splat(0.008333333386345756));
        let p10 = fma(p9, r1, splat(0.04166666666834437));
        let p11 = fma(p10, r1, splat(0.1666666666655528));
        let p12 = fma(p11, r1, splat(0.4999999999999774));
        let p13 = fma(p12, r1, splat(1.0000000000000062));
        let rest = mul(r1, p13);
        let t32 = mul(
            fma(t29, rest, t29),
            select(t25, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
        );
        let t33 = select(t8, splat(1.0), t32);
        let t34 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t35 = i64xn::xor(to_bits(t33), t34);
        let t36 = select(t6, from_bits(t35), t33);
        [select(t3, splat(f64::NAN), t36)]
    }
}
