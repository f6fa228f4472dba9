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
        let m = mantissa(a);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, splat(-0.5));
        let k = exponent(a);
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let hi = add(whole, r);
        let hi1 = fma(t1, r, hi);
        let t2 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t1, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t3 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t4 = add(add(lo, lo1), t3);
        let t5 = fma(t2, p2, t4);
        let hi2 = add(hi1, t5);
        let hi3 = mul(b, hi2);
        let shifted = fma(hi3, splat(1.442695), splat(786432.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t6 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(786432.0));
        let lo2 = add(sub(hi1, hi2), t5);
        let lo3 = fma(b, hi2, neg(hi3));
        let t7 = fma(n, splat(1.9046542e-9), fma(b, lo2, lo3));
        let r1 = add(fma(n, splat(-0.6931472), hi3), t7);
        let p3 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p4 = fma(p3, r1, splat(1.0));
        let rest = fma(r1, p4, lookup(&exp[1], index1));
        let t8 = scale(fma(t6, rest, t6), n);
        let t9 = i32xn::add(to_bits(a), i32xn::splat(0x800000));
        let t10 = lt(abs(hi3), splat(80.0));
        let t11 = i32xn::either(i32xn::lt(t9, i32xn::splat(0x1000000)), i32xn::not(t10));
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t11, [a, b]);
            slow_path(F32PowRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t12]
    }
}

pub const F32_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Pow x 8 -> f32; f32_pow_avx512_x8(Slice<f32>, Slice<f32>),
        f32_powc_avx512_x8(Slice<f32>, Scalar<f32>),
        f32_rpowc_avx512_x8(Scalar<f32>, Slice<f32>)),
];

pub struct F32PowFast;
impl Body<2, 1> for F32PowFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = mantissa(a);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, splat(-0.5));
        let k = exponent(a);
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let hi = add(whole, r);
        let hi1 = fma(t1, r, hi);
        let t2 = mul(mul(r, r), r);
        let p = fma(splat(0.19578314), r, splat(-0.25006536));
        let p1 = fma(p, r, splat(0.33333474));
        let lo = fma(t1, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t3 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t4 = add(add(lo, lo1), t3);
        let t5 = fma(t2, p1, t4);
        let hi2 = add(hi1, t5);
        let hi3 = mul(b, hi2);
        let shifted = fma(hi3, splat(1.442695), splat(393216.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t6 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(393216.0));
        let lo2 = add(sub(hi1, hi2), t5);
        let lo3 = fma(b, hi2, neg(hi3));
        let t7 = fma(n, splat(1.9046542e-9), fma(b, lo2, lo3));
        let r1 = add(fma(n, splat(-0.6931472), hi3), t7);
        let p2 = fma(splat(0.49999994), r1, splat(1.0000149));
        let rest = mul(r1, p2);
        let t8 = scale(fma(t6, rest, t6), n);
        let t9 = i32xn::add(to_bits(a), i32xn::splat(0x800000));
        let t10 = lt(abs(hi3), splat(80.0));
        let t11 = i32xn::either(i32xn::lt(t9, i32xn::splat(0x1000000)), i32xn::not(t10));
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t11, [a, b]);
            slow_path(F32PowFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t12]
    }
}

pub const F32_POW_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32PowFast x 8 -> f32; f32_pow_fast_avx512_x8(Slice<f32>, Slice<f32>),
        f32_powc_fast_avx512_x8(Slice<f32>, Scalar<f32>),
        f32_rpowc_fast_avx512_x8(Scalar<f32>, Slice<f32>)),
];

pub struct F64Pow;
impl Body<2, 1> for F64Pow {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let m = mantissa(a);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, splat(-0.5));
        let k = exponent(a);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t1, r, hi);
        let t2 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t1, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t3 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t4 = add(add(lo, lo1), t3);
        let t5 = fma(t2, p4, t4);
        let hi2 = add(hi1, t5);
        let hi3 = mul(b, hi2);
        let shifted = fma(hi3, splat(1.4426950408889634), splat(422212465065984.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t6 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(422212465065984.0));
        let lo2 = add(sub(hi1, hi2), t5);
        let lo3 = fma(b, hi2, neg(hi3));
        let t7 = fma(n, splat(-2.3190468138462996e-17), fma(b, lo2, lo3));
        let r1 = add(fma(n, splat(-0.6931471805599453), hi3), t7);
        let p5 = fma(splat(0.001388953389918154), r1, splat(0.008333500923185288));
        let p6 = fma(p5, r1, splat(0.04166666664054317));
        let p7 = fma(p6, r1, splat(0.1666666666262142));
        let p8 = fma(p7, r1, splat(0.5000000000000022));
        let p9 = fma(p8, r1, splat(1.0000000000000024));
        let rest = fma(r1, p9, lookup(&exp[1], index1));
        let t8 = scale(fma(t6, rest, t6), n);
        let t9 = i64xn::add(to_bits(a), i64xn::splat(0x10000000000000));
        let t10 = lt(abs(hi3), splat(690.0));
        let t11 = i64xn::either(
            i64xn::lt(t9, i64xn::splat(0x20000000000000)),
            i64xn::not(t10),
        );
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t11, [a, b]);
            slow_path(F64PowRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t12]
    }
}

pub const F64_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Pow x 4 -> f64; f64_pow_avx512_x4(Slice<f64>, Slice<f64>),
        f64_powc_avx512_x4(Slice<f64>, Scalar<f64>),
        f64_rpowc_avx512_x4(Scalar<f64>, Slice<f64>)),
];

pub struct F64PowFast;
impl Body<2, 1> for F64PowFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = mantissa(a);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, splat(-0.5));
        let k = exponent(a);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t1, r, hi);
        let t2 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t1, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t3 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t4 = add(add(lo, lo1), t3);
        let t5 = fma(t2, p4, t4);
        let hi2 = add(hi1, t5);
        let hi3 = mul(b, hi2);
        let shifted = fma(hi3, splat(1.4426950408889634), splat(422212465065984.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t6 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(422212465065984.0));
        let lo2 = add(sub(hi1, hi2), t5);
        let lo3 = fma(b, hi2, neg(hi3));
        let t7 = fma(n, splat(-2.3190468138462996e-17), fma(b, lo2, lo3));
        let r1 = add(fma(n, splat(-0.6931471805599453), hi3), t7);
        let p5 = fma(splat(0.001388953389918154), r1, splat(0.008333500923185288));
        let p6 = fma(p5, r1, splat(0.04166666664054317));
        let p7 = fma(p6, r1, splat(0.1666666666262142));
        let p8 = fma(p7, r1, splat(0.5000000000000022));
        let p9 = fma(p8, r1, splat(1.0000000000000024));
        let rest = mul(r1, p9);
        let t8 = scale(fma(t6, rest, t6), n);
        let t9 = i64xn::add(to_bits(a), i64xn::splat(0x10000000000000));
        let t10 = lt(abs(hi3), splat(690.0));
        let t11 = i64xn::either(
            i64xn::lt(t9, i64xn::splat(0x20000000000000)),
            i64xn::not(t10),
        );
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t11, [a, b]);
            slow_path(F64PowFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t12]
    }
}

pub const F64_POW_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64PowFast x 8 -> f64; f64_pow_fast_avx512_x8(Slice<f64>, Slice<f64>),
        f64_powc_fast_avx512_x8(Slice<f64>, Scalar<f64>),
        f64_rpowc_fast_avx512_x8(Scalar<f64>, Slice<f64>)),
];

pub const F16_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32PowFast x 8 -> f16; f16_pow_avx512_x8(Slice<f16>, Slice<f16>),
        f16_powc_avx512_x8(Slice<f16>, Scalar<f16>),
        f16_rpowc_avx512_x8(Scalar<f16>, Slice<f16>)),
];

pub const BF16_POW: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32PowFast x 8 -> bf16; bf16_pow_avx512_x8(Slice<bf16>, Slice<bf16>),
        bf16_powc_avx512_x8(Slice<bf16>, Scalar<bf16>),
        bf16_rpowc_avx512_x8(Scalar<bf16>, Slice<bf16>)),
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
        let k = exponent(t7);
        let t9 = eq(abs(k), splat(f32::INFINITY));
        let m = mantissa(t7);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t10 = mul(r, splat(-0.5));
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let hi = add(whole, r);
        let hi1 = fma(t10, r, hi);
        let t11 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t10, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t13 = add(add(lo, lo1), t12);
        let t14 = fma(t11, p2, t13);
        let hi2 = add(hi1, t14);
        let hi3 = mul(y, hi2);
        let t15 = select(t9, mul(k, y), hi3);
        let shifted = fma(t15, splat(1.442695), splat(786432.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t16 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(786432.0));
        let t17 = lt(abs(t15), splat(1000.0));
        let lo2 = add(sub(hi1, hi2), t14);
        let lo3 = fma(y, hi2, neg(hi3));
        let t18 = select(t17, fma(y, lo2, lo3), splat(0.0));
        let r1 = add(fma(n, splat(-0.6931472), t15), fma(n, splat(1.9046542e-9), t18));
        let t19 = limit(r1, splat(0.5));
        let p3 = fma(splat(0.16666716), t19, splat(0.50001645));
        let p4 = fma(p3, t19, splat(1.0));
        let rest = fma(t19, p4, lookup(&exp[1], index1));
        let t20 = scale(fma(t16, rest, t16), n);
        let t21 = select(t8, splat(1.0), t20);
        let t22 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t23 = i32xn::xor(to_bits(t21), t22);
        let t24 = select(t6, from_bits(t23), t21);
        [select(t3, splat(f32::NAN), t24)]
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
        let k = exponent(t7);
        let t9 = eq(abs(k), splat(f32::INFINITY));
        let m = mantissa(t7);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t10 = mul(r, splat(-0.5));
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let hi = add(whole, r);
        let hi1 = fma(t10, r, hi);
        let t11 = mul(mul(r, r), r);
        let p = fma(splat(0.19578314), r, splat(-0.25006536));
        let p1 = fma(p, r, splat(0.33333474));
        let lo = fma(t10, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t13 = add(add(lo, lo1), t12);
        let t14 = fma(t11, p1, t13);
        let hi2 = add(hi1, t14);
        let hi3 = mul(y, hi2);
        let t15 = select(t9, mul(k, y), hi3);
        let shifted = fma(t15, splat(1.442695), splat(393216.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t16 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(393216.0));
        let t17 = lt(abs(t15), splat(1000.0));
        let lo2 = add(sub(hi1, hi2), t14);
        let lo3 = fma(y, hi2, neg(hi3));
        let t18 = select(t17, fma(y, lo2, lo3), splat(0.0));
        let r1 = add(fma(n, splat(-0.6931472), t15), fma(n, splat(1.9046542e-9), t18));
        let t19 = limit(r1, splat(0.5));
        let p2 = fma(splat(0.49999994), t19, splat(1.0000149));
        let rest = mul(t19, p2);
        let t20 = scale(fma(t16, rest, t16), n);
        let t21 = select(t8, splat(1.0), t20);
        let t22 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t23 = i32xn::xor(to_bits(t21), t22);
        let t24 = select(t6, from_bits(t23), t21);
        [select(t3, splat(f32::NAN), t24)]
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
        let k = exponent(t7);
        let t9 = eq(abs(k), splat(f64::INFINITY));
        let m = mantissa(t7);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t10 = mul(r, splat(-0.5));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t10, r, hi);
        let t11 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t10, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t12 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t13 = add(add(lo, lo1), t12);
        let t14 = fma(t11, p4, t13);
        let hi2 = add(hi1, t14);
        let hi3 = mul(y, hi2);
        let t15 = select(t9, mul(k, y), hi3);
        let shifted = fma(t15, splat(1.4426950408889634), splat(422212465065984.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t16 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(422212465065984.0));
        let t17 = lt(abs(t15), splat(1000.0));
        let lo2 = add(sub(hi1, hi2), t14);
        let lo3 = fma(y, hi2, neg(hi3));
        let t18 = select(t17, fma(y, lo2, lo3), splat(0.0));
        let r1 = add(
            fma(n, splat(-0.6931471805599453), t15),
            fma(n, splat(-2.3190468138462996e-17), t18),
        );
        let t19 = limit(r1, splat(0.5));
        let p5 = fma(splat(0.001388953389918154), t19, splat(0.008333500923185288));
        let p6 = fma(p5, t19, splat(0.04166666664054317));
        let p7 = fma(p6, t19, splat(0.1666666666262142));
        let p8 = fma(p7, t19, splat(0.5000000000000022));
        let p9 = fma(p8, t19, splat(1.0000000000000024));
        let rest = fma(t19, p9, lookup(&exp[1], index1));
        let t20 = scale(fma(t16, rest, t16), n);
        let t21 = select(t8, splat(1.0), t20);
        let t22 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t23 = i64xn::xor(to_bits(t21), t22);
        let t24 = select(t6, from_bits(t23), t21);
        [select(t3, splat(f64::NAN), t24)]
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
        let k = exponent(t7);
        let t9 = eq(abs(k), splat(f64::INFINITY));
        let m = mantissa(t7);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t10 = mul(r, splat(-0.5));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t10, r, hi);
        let t11 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t10, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t12 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t13 = add(add(lo, lo1), t12);
        let t14 = fma(t11, p4, t13);
        let hi2 = add(hi1, t14);
        let hi3 = mul(y, hi2);
        let t15 = select(t9, mul(k, y), hi3);
        let shifted = fma(t15, splat(1.4426950408889634), splat(422212465065984.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t16 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(422212465065984.0));
        let t17 = lt(abs(t15), splat(1000.0));
        let lo2 = add(sub(hi1, hi2), t14);
        let lo3 = fma(y, hi2, neg(hi3));
        let t18 = select(t17, fma(y, lo2, lo3), splat(0.0));
        let r1 = add(
            fma(n, splat(-0.6931471805599453), t15),
            fma(n, splat(-2.3190468138462996e-17), t18),
        );
        let t19 = limit(r1, splat(0.5));
        let p5 = fma(splat(0.001388953389918154), t19, splat(0.008333500923185288));
        let p6 = fma(p5, t19, splat(0.04166666664054317));
        let p7 = fma(p6, t19, splat(0.1666666666262142));
        let p8 = fma(p7, t19, splat(0.5000000000000022));
        let p9 = fma(p8, t19, splat(1.0000000000000024));
        let rest = mul(t19, p9);
        let t20 = scale(fma(t16, rest, t16), n);
        let t21 = select(t8, splat(1.0), t20);
        let t22 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t23 = i64xn::xor(to_bits(t21), t22);
        let t24 = select(t6, from_bits(t23), t21);
        [select(t3, splat(f64::NAN), t24)]
    }
}
