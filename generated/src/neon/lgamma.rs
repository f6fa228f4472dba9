// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/lgamma.rs
//   templates/map/variants.rs.tera

pub struct F32Lgamma;
impl Body<1, 1> for F32Lgamma {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = lt(x, splat(8.0));
        let t2 = lt(x, splat(0.5));
        let t3 = to_bits(x);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t4);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t5 = mul(r, splat(-0.5));
        let t6 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t6), splat(8388735.0));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t5, r, hi);
        let t7 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t5, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t8 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t9 = add(add(lo, lo1), t8);
        let t10 = fma(t7, p2, t9);
        let hi2 = add(hi1, t10);
        let t11 = select(t2, neg(hi2), splat(0.0));
        let v = select(t2, x, sub(x, splat(1.0)));
        let hi3 = add(splat(-1.0), v);
        let hi4 = mul(v, hi3);
        let t12 = min(splat(7.5), add(v, splat(0.5)));
        let t13 = to_bits(fma(t12, splat(3.9996), splat(2.0)));
        let index1 = i32xn::shr(t13, 22);
        let gamma = &tables::GAMMA_F32_8_9A0427.0;
        let r1 = sub(t12, lookup(&gamma[0], index1));
        let t14 = lookup(&gamma[2], index1);
        let t15 = lookup(&gamma[1], index1);
        let hi5 = fma(r1, t14, t15);
        let hi6 = mul(hi4, hi5);
        let hi7 = add(t11, hi6);
        let t16 = sub(hi2, splat(1.0));
        let hi8 = mul(x, t16);
        let lo2 = add(sub(t11, hi7), hi6);
        let lo3 = add(sub(hi1, hi2), t10);
        let t17 = select(t2, neg(lo3), splat(0.0));
        let square = mul(r1, r1);
        let p3 = fma(lookup(&gamma[8], index1), r1, lookup(&gamma[7], index1));
        let p4 = fma(p3, r1, lookup(&gamma[6], index1));
        let p5 = fma(p4, r1, lookup(&gamma[5], index1));
        let p6 = fma(p5, r1, lookup(&gamma[4], index1));
        let p7 = fma(p6, r1, lookup(&gamma[3], index1));
        let lo4 = fma(r1, t14, sub(t15, hi5));
        let t18 = fma(square, p7, lo4);
        let lo5 = add(sub(splat(-1.0), hi3), v);
        let lo6 = fma(v, hi3, neg(hi4));
        let lo7 = fma(hi4, hi5, neg(hi6));
        let t19 = fma(add(hi5, t18), fma(v, lo5, lo6), fma(hi4, t18, lo7));
        let t20 = add(add(lo2, t17), t19);
        let lo8 = fma(x, t16, neg(hi8));
        let t21 = div(splat(1.0), x);
        let p8 = fma(splat(-0.0027609204), mul(t21, t21), splat(0.083333254));
        let t22 = fma(t21, p8, fma(hi2, splat(-0.5), splat(0.9189385)));
        let t23 = add(fma(x, lo3, lo8), t22);
        let t24 = add(select(t1, hi7, hi8), select(t1, t20, t23));
        let t25 = i32xn::lt(
            i32xn::add(t3, i32xn::splat(0xe800000)),
            i32xn::splat(0x3a000000),
        );
        let t26 = if i32xn::any::<N>(t25) {
            let mut slow: (_, _, [V<N>; _]) = (t24, t25, [x]);
            slow_path(F32LgammaRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        [t26]
    }
}

pub const F32_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Lgamma x 2 -> f32; f32_lgamma_neon_x2(Slice<f32>)),
];

pub use F32_LGAMMA as F32_LGAMMA_FAST;

pub struct F64Lgamma;
impl Body<1, 1> for F64Lgamma {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let t1 = lt(x, splat(8.0));
        let t2 = lt(x, splat(0.5));
        let t3 = to_bits(x);
        let t4 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t4);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t5 = mul(r, splat(-0.5));
        let t6 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t6), splat(4503599627371519.0));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t5, r, hi);
        let t7 = mul(mul(r, r), r);
        let p = fma(splat(0.14240634544030742), r, splat(-0.1666682147571518));
        let p1 = fma(p, r, splat(0.20000000514011712));
        let p2 = fma(p1, r, splat(-0.24999999999520958));
        let p3 = fma(p2, r, splat(0.33333333333332105));
        let lo = fma(t5, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t8 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t9 = add(add(lo, lo1), t8);
        let t10 = fma(t7, p3, t9);
        let hi2 = add(hi1, t10);
        let t11 = select(t2, neg(hi2), splat(0.0));
        let v = select(t2, x, sub(x, splat(1.0)));
        let hi3 = add(splat(-1.0), v);
        let hi4 = mul(v, hi3);
        let t12 = min(splat(7.5), add(v, splat(0.5)));
        let t13 = to_bits(fma(t12, splat(3.9995999336242676), splat(2.0)));
        let index1 = i64xn::shr(t13, 46);
        let gamma = &tables::GAMMA_F64_256_A9178E.0;
        let row1 = rows(gamma, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi5 = mul(hi4, base);
        let hi6 = add(t11, hi5);
        let t14 = sub(hi2, splat(1.0));
        let hi7 = mul(x, t14);
        let lo2 = add(sub(t11, hi6), hi5);
        let lo3 = add(sub(hi1, hi2), t10);
        let t15 = select(t2, neg(lo3), splat(0.0));
        let r1 = sub(t12, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let p4 = fma(column(four2, 3), r1, column(four2, 2));
        let p5 = fma(p4, r1, column(four2, 1));
        let p6 = fma(p5, r1, column(four2, 0));
        let p7 = fma(p6, r1, column(four1, 3));
        let p8 = fma(p7, r1, column(four1, 2));
        let t16 = mul(r1, p8);
        let lo4 = add(sub(splat(-1.0), hi3), v);
        let lo5 = fma(v, hi3, neg(hi4));
        let lo6 = fma(hi4, base, neg(hi5));
        let t17 = fma(add(base, t16), fma(v, lo4, lo5), fma(hi4, t16, lo6));
        let t18 = add(add(lo2, t15), t17);
        let lo7 = fma(x, t14, neg(hi7));
        let t19 = div(splat(1.0), x);
        let t20 = mul(t19, t19);
        let p9 = fma(splat(0.0007613045946010283), t20, splat(-0.0005939036621132416));
        let p10 = fma(p9, t20, splat(0.0007936405905278595));
        let p11 = fma(p10, t20, splat(-0.0027777777435358704));
        let p12 = fma(p11, t20, splat(0.08333333333329593));
        let t21 = fma(t19, p12, fma(hi2, splat(-0.5), splat(0.9189385332046728)));
        let t22 = add(fma(x, lo3, lo7), t21);
        let t23 = add(select(t1, hi6, hi7), select(t1, t18, t22));
        let t24 = i64xn::lt(
            i64xn::add(t3, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7560000000000000),
        );
        let t25 = if i64xn::any::<N>(t24) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t24, [x]);
            slow_path(F64LgammaRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        [t25]
    }
}

pub const F64_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Lgamma x 2 -> f64; f64_lgamma_neon_x2(Slice<f64>)),
];

pub use F64_LGAMMA as F64_LGAMMA_FAST;

pub const F16_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Lgamma x 2 -> f16; f16_lgamma_neon_x2(Slice<f16>)),
];

pub struct Bf16Lgamma;
impl Body<1, 1> for Bf16Lgamma {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(x, splat(8.0));
        let t2 = lt(x, splat(0.5));
        let t3 = to_bits(x);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t4);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t5 = mul(r, splat(-0.5));
        let t6 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t6), splat(8388735.0));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t5, r, hi);
        let t7 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t5, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t8 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t9 = add(add(lo, lo1), t8);
        let t10 = fma(t7, p2, t9);
        let hi2 = add(hi1, t10);
        let t11 = select(t2, neg(hi2), splat(0.0));
        let v = select(t2, x, sub(x, splat(1.0)));
        let hi3 = add(splat(-1.0), v);
        let hi4 = mul(v, hi3);
        let t12 = min(splat(7.5), add(v, splat(0.5)));
        let t13 = to_bits(fma(t12, splat(3.9996), splat(2.0)));
        let index1 = i32xn::shr(t13, 22);
        let gamma = &tables::GAMMA_F32_8_9A0427.0;
        let r1 = sub(t12, lookup(&gamma[0], index1));
        let t14 = lookup(&gamma[2], index1);
        let t15 = lookup(&gamma[1], index1);
        let hi5 = fma(r1, t14, t15);
        let hi6 = mul(hi4, hi5);
        let hi7 = add(t11, hi6);
        let t16 = sub(hi2, splat(1.0));
        let hi8 = mul(x, t16);
        let lo2 = add(sub(t11, hi7), hi6);
        let lo3 = add(sub(hi1, hi2), t10);
        let t17 = select(t2, neg(lo3), splat(0.0));
        let square = mul(r1, r1);
        let p3 = fma(lookup(&gamma[8], index1), r1, lookup(&gamma[7], index1));
        let p4 = fma(p3, r1, lookup(&gamma[6], index1));
        let p5 = fma(p4, r1, lookup(&gamma[5], index1));
        let p6 = fma(p5, r1, lookup(&gamma[4], index1));
        let p7 = fma(p6, r1, lookup(&gamma[3], index1));
        let lo4 = fma(r1, t14, sub(t15, hi5));
        let t18 = fma(square, p7, lo4);
        let lo5 = add(sub(splat(-1.0), hi3), v);
        let lo6 = fma(v, hi3, neg(hi4));
        let lo7 = fma(hi4, hi5, neg(hi6));
        let t19 = fma(add(hi5, t18), fma(v, lo5, lo6), fma(hi4, t18, lo7));
        let t20 = add(add(lo2, t17), t19);
        let lo8 = fma(x, t16, neg(hi8));
        let t21 = div(splat(1.0), x);
        let p8 = fma(splat(-0.0027609204), mul(t21, t21), splat(0.083333254));
        let t22 = fma(t21, p8, fma(hi2, splat(-0.5), splat(0.9189385)));
        let t23 = add(fma(x, lo3, lo8), t22);
        let t24 = add(select(t1, hi7, hi8), select(t1, t20, t23));
        let t25 = i32xn::lt(
            i32xn::add(t3, i32xn::splat(0xe800000)),
            i32xn::splat(0x3a000000),
        );
        let t26 = if i32xn::any::<N>(t25) {
            let mut slow: (_, _, [V<N>; _]) = (t24, t25, [x]);
            slow_path(F32LgammaRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        [t26]
    }
}

pub const BF16_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Lgamma x 2 -> bf16; bf16_lgamma_neon_x2(Slice<bf16>)),
];

pub struct F32LgammaRare0;
impl Body<1, 1> for F32LgammaRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = eq(a, splat(f32::INFINITY));
        let t2 = eq(round_even(a), a);
        let t3 = i32xn::both(le(x, splat(0.0)), t2);
        let t4 = lt(a, splat(1.1754944e-38));
        let t5 = select(t4, mul(a, splat(8388608.0)), a);
        let t6 = to_bits(t5);
        let t7 = to_bits(splat(1.0));
        let t8 = i32xn::or(i32xn::and(t6, i32xn::splat(0x7fffff)), t7);
        let m = select(le(splat(0.0), a), from_bits(t8), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t9 = mul(r, splat(-0.5));
        let t10 = to_bits(splat(8388608.0));
        let t11 = i32xn::or(i32xn::shr(t6, 23), t10);
        let t12 = sub(from_bits(t11), splat(8388735.0));
        let t13 = select(t4, sub(t12, splat(23.0)), t12);
        let k = select(eq(a, splat(0.0)), splat(f32::NEG_INFINITY), select(t1, a, t13));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t9, r, hi);
        let t14 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t9, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t15 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t16 = add(add(lo, lo1), t15);
        let t17 = fma(t14, p2, t16);
        let hi2 = add(hi1, t17);
        let t18 = lt(a, splat(43.0));
        let t19 = min(splat(43.0), a);
        let hi3 = add(splat(1.0), t19);
        let t20 = to_bits(hi3);
        let t21 = i32xn::or(i32xn::and(t20, i32xn::splat(0x7fffff)), t7);
        let m1 = from_bits(t21);
        let index1 = i32xn::shr(to_bits(m1), 18);
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let inverse1 = column(four1, 0);
        let r1 = fma(m1, inverse1, splat(-1.0));
        let t22 = mul(r1, splat(-0.5));
        let t23 = i32xn::or(i32xn::shr(t20, 23), t10);
        let k1 = sub(from_bits(t23), splat(8388735.0));
        let whole1 = fma(k1, splat(0.69314575), column(four1, 1));
        let hi4 = add(whole1, r1);
        let hi5 = fma(t22, r1, hi4);
        let t24 = mul(mul(r1, r1), r1);
        let p3 = fma(splat(-0.16367109), r1, splat(0.20009767));
        let p4 = fma(p3, r1, splat(-0.2500012));
        let p5 = fma(p4, r1, splat(0.3333333));
        let lo2 = fma(t22, r1, sub(hi4, hi5));
        let lo3 = add(sub(whole1, hi4), r1);
        let t25 = fma(k1, splat(1.4286068e-6), column(four1, 2));
        let t26 = add(add(lo2, lo3), t25);
        let t27 = fma(t24, p5, t26);
        let hi6 = add(hi5, t27);
        let hi7 = add(splat(-1.0), hi6);
        let hi8 = mul(t19, hi7);
        let t28 = sub(hi2, splat(1.0));
        let hi9 = mul(a, t28);
        let t29 = select(t18, hi8, hi9);
        let t30 = floor(mul(a, splat(0.5)));
        let t31 = sub(a, mul(t30, splat(2.0)));
        let shifted = fma(t31, splat(1.0), splat(1572864.0));
        let index2 = to_bits(shifted);
        let sin = &tables::SIN_F32_8_45ECD6.0;
        let t32 = lookup(&sin[2], index2);
        let n = sub(shifted, splat(1572864.0));
        let r2 = sub(t31, n);
        let t33 = lookup(&sin[0], index2);
        let hi10 = fma(t32, r2, t33);
        let t34 = from_bits(i32xn::shl(index2, 28));
        let t35 = i32xn::and(to_bits(t34), i32xn::splat(0x80000000));
        let t36 = i32xn::xor(to_bits(hi10), t35);
        let t37 = from_bits(t36);
        let hi11 = mul(splat(0.31830987), t37);
        let t38 = to_bits(fma(t19, splat(11.859279), splat(2.0)));
        let index3 = i32xn::shr(t38, 21);
        let gamma = &tables::GAMMA_F32_32_5DDAC3.0;
        let row2 = rows(gamma, index3);
        let four2 = four_columns(row2, 0);
        let base = column(four2, 1);
        let t39 = select(t18, base, a);
        let hi12 = mul(hi11, t39);
        let r3 = sub(t19, column(four2, 0));
        let four3 = four_columns(row2, 4);
        let p6 = fma(column(four3, 2), r3, column(four3, 1));
        let p7 = fma(p6, r3, column(four3, 0));
        let p8 = fma(p7, r3, column(four2, 3));
        let p9 = fma(p8, r3, column(four2, 2));
        let t40 = select(t18, mul(r3, p9), splat(0.0));
        let lo4 = fma(t32, r2, sub(t33, hi10));
        let square = mul(r2, r2);
        let p10 = fma(splat(0.8106766), square, splat(-1.6449327));
        let t41 = mul(mul(r2, square), p10);
        let p11 = fma(splat(-1.3129647), square, splat(4.0585933));
        let p12 = fma(p11, square, splat(-4.934802));
        let t42 = fma(t33, mul(square, p12), lookup(&sin[1], index2));
        let t43 = fma(r2, lookup(&sin[3], index2), t42);
        let t44 = add(lo4, fma(t32, t41, t43));
        let t45 = i32xn::xor(to_bits(t44), t35);
        let t46 = from_bits(t45);
        let lo5 = fma(splat(0.31830987), t37, neg(hi11));
        let t47 = fma(
            add(t37, t46),
            splat(1.28412765e-8),
            fma(splat(0.31830987), t46, lo5),
        );
        let lo6 = fma(hi11, t39, neg(hi12));
        let t48 = fma(add(t39, t40), t47, fma(hi11, t40, lo6));
        let hi13 = add(hi12, t48);
        let t49 = to_bits(hi13);
        let t50 = i32xn::and(t49, i32xn::splat(0x80000000));
        let t51 = from_bits(i32xn::xor(t49, t50));
        let t52 = to_bits(t51);
        let t53 = i32xn::or(i32xn::and(t52, i32xn::splat(0x7fffff)), t7);
        let m2 = from_bits(t53);
        let index4 = i32xn::shr(to_bits(m2), 18);
        let row3 = rows(log, index4);
        let four4 = four_columns(row3, 0);
        let inverse2 = column(four4, 0);
        let r4 = fma(m2, inverse2, splat(-1.0));
        let t54 = mul(r4, splat(-0.5));
        let t55 = i32xn::or(i32xn::shr(t52, 23), t10);
        let k2 = sub(from_bits(t55), splat(8388735.0));
        let whole2 = fma(k2, splat(0.69314575), column(four4, 1));
        let hi14 = add(whole2, r4);
        let hi15 = fma(t54, r4, hi14);
        let t56 = mul(mul(r4, r4), r4);
        let p13 = fma(splat(-0.16367109), r4, splat(0.20009767));
        let p14 = fma(p13, r4, splat(-0.2500012));
        let p15 = fma(p14, r4, splat(0.3333333));
        let lo7 = fma(t54, r4, sub(hi14, hi15));
        let lo8 = add(sub(whole2, hi14), r4);
        let t57 = fma(k2, splat(1.4286068e-6), column(four4, 2));
        let t58 = add(add(lo7, lo8), t57);
        let t59 = fma(t56, p15, t58);
        let hi16 = add(hi15, t59);
        let hi17 = add(t29, hi16);
        let t60 = sub(hi17, t29);
        let t61 = sub(t29, sub(hi17, t60));
        let lo9 = add(t61, sub(hi16, t60));
        let lo10 = add(sub(splat(-1.0), hi7), hi6);
        let lo11 = add(sub(splat(1.0), hi3), t19);
        let lo12 = add(sub(hi5, hi6), t27);
        let t62 = fma(div(splat(1.0), hi3), lo11, lo12);
        let lo13 = fma(t19, hi7, neg(hi8));
        let t63 = fma(t19, add(lo10, t62), lo13);
        let lo14 = add(sub(hi1, hi2), t17);
        let lo15 = fma(a, t28, neg(hi9));
        let t64 = div(splat(1.0), a);
        let p16 = fma(splat(-0.0027609204), mul(t64, t64), splat(0.083333254));
        let t65 = fma(t64, p16, fma(hi2, splat(-0.5), splat(0.9189385)));
        let t66 = add(fma(a, lo14, lo15), t65);
        let t67 = add(lo9, select(t18, t63, t66));
        let lo16 = add(sub(hi15, hi16), t59);
        let lo17 = add(sub(hi12, hi13), t48);
        let t68 = i32xn::xor(to_bits(lo17), t50);
        let t69 = div(from_bits(t68), t51);
        let t70 = add(t67, add(lo16, t69));
        let t71 = neg(add(hi17, t70));
        let t72 = lt(abs(t71), splat(0.5));
        let t73 = i32xn::both(t72, lt(splat(2.0), a));
        let x1 = sub(a, splat(1.96875));
        let index5 = to_bits(fma(x1, splat(16.0), splat(12582912.0)));
        let index6 = i32xn::shr(i32xn::sub(index5, i32xn::splat(0x1)), 4);
        let gamma1 = &tables::GAMMA_F32_8_B39E2B.0;
        let t74 = sub(a, lookup(&gamma1[3], index6));
        let t75 = neg(lookup(&gamma1[4], index6));
        let hi18 = add(t74, t75);
        let lo18 = add(sub(t74, hi18), t75);
        let t76 = neg(lookup(&gamma1[5], index6));
        let t77 = add(lo18, t76);
        let hi19 = add(hi18, t77);
        let t78 = sub(a, lookup(&gamma1[0], index6));
        let t79 = neg(lookup(&gamma1[1], index6));
        let hi20 = add(t78, t79);
        let lo19 = add(sub(t78, hi20), t79);
        let t80 = neg(lookup(&gamma1[2], index6));
        let t81 = add(lo19, t80);
        let hi21 = add(hi20, t81);
        let hi22 = mul(hi19, hi21);
        let gamma2 = &tables::GAMMA_F32_128_B26B3E.0;
        let row4 = rows(gamma2, index5);
        let four5 = four_columns(row4, 0);
        let base1 = column(four5, 1);
        let hi23 = mul(hi22, base1);
        let r5 = sub(x1, column(four5, 0));
        let four6 = four_columns(row4, 4);
        let p17 = fma(column(four6, 2), r5, column(four6, 1));
        let p18 = fma(p17, r5, column(four6, 0));
        let p19 = fma(p18, r5, column(four5, 3));
        let p20 = fma(p19, r5, column(four5, 2));
        let t82 = mul(r5, p20);
        let lo20 = add(sub(hi20, hi21), t81);
        let lo21 = add(sub(hi18, hi19), t77);
        let lo22 = fma(hi19, hi21, neg(hi22));
        let t83 = fma(add(hi21, lo20), lo21, fma(hi19, lo20, lo22));
        let lo23 = fma(hi22, base1, neg(hi23));
        let t84 = fma(add(base1, t82), t83, fma(hi22, t82, lo23));
        let hi24 = add(hi23, t84);
        let hi25 = add(splat(1.0), hi24);
        let t85 = to_bits(hi25);
        let t86 = i32xn::or(i32xn::shr(t85, 23), t10);
        let k3 = sub(from_bits(t86), splat(8388735.0));
        let t87 = i32xn::or(i32xn::and(t85, i32xn::splat(0x7fffff)), t7);
        let m3 = from_bits(t87);
        let index7 = i32xn::shr(to_bits(m3), 20);
        let log1 = &tables::LOG_F32_8_EFF012.0;
        let whole3 = fma(k3, splat(0.69314575), lookup(&log1[1], index7));
        let inverse3 = lookup(&log1[0], index7);
        let r6 = fma(m3, inverse3, splat(-1.0));
        let lo24 = add(sub(splat(1.0), hi25), hi24);
        let lo25 = add(sub(hi23, hi24), t84);
        let t88 = add(neg(k3), splat(12583039.0));
        let t89 = i32xn::shl(to_bits(t88), 23);
        let t90 = mul(add(lo24, lo25), from_bits(t89));
        let t91 = fma(t90, inverse3, r6);
        let p21 = fma(splat(-0.15311202), t91, splat(0.20151222));
        let p22 = fma(p21, t91, splat(-0.25013673));
        let p23 = fma(p22, t91, splat(0.33332947));
        let p24 = fma(p23, t91, splat(-0.49999976));
        let t92 = fma(k3, splat(1.4286068e-6), lookup(&log1[2], index7));
        let t93 = fma(mul(t91, t91), p24, t92);
        let t94 = add(r6, fma(t90, inverse3, t93));
        let t95 = neg(add(whole3, t94));
        let t96 = mul(a, splat(2.3283064e-10));
        let t97 = fma(t96, t28, mul(t96, lo14));
        let t98 = select(
            lt(x, splat(0.0)),
            select(t73, t95, t71),
            mul(t97, splat(4294967300.0)),
        );
        let t99 = select(lt(a, splat(9.094947e-13)), neg(hi2), t98);
        [select(i32xn::either(t1, t3), splat(f32::INFINITY), t99)]
    }
}

pub struct F64LgammaRare2;
impl Body<1, 1> for F64LgammaRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = eq(a, splat(f64::INFINITY));
        let t2 = eq(round_even(a), a);
        let t3 = i64xn::both(le(x, splat(0.0)), t2);
        let t4 = lt(a, splat(2.2250738585072014e-308));
        let t5 = select(t4, mul(a, splat(4503599627370496.0)), a);
        let t6 = to_bits(t5);
        let t7 = to_bits(splat(1.0));
        let t8 = i64xn::or(i64xn::and(t6, i64xn::splat(0xfffffffffffff)), t7);
        let m = select(le(splat(0.0), a), from_bits(t8), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t9 = mul(r, splat(-0.5));
        let t10 = to_bits(splat(4503599627370496.0));
        let t11 = i64xn::or(i64xn::shr(t6, 52), t10);
        let t12 = sub(from_bits(t11), splat(4503599627371519.0));
        let t13 = select(t4, sub(t12, splat(52.0)), t12);
        let k = select(eq(a, splat(0.0)), splat(f64::NEG_INFINITY), select(t1, a, t13));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t9, r, hi);
        let t14 = mul(mul(r, r), r);
        let p = fma(splat(0.14240634544030742), r, splat(-0.1666682147571518));
        let p1 = fma(p, r, splat(0.20000000514011712));
        let p2 = fma(p1, r, splat(-0.24999999999520958));
        let p3 = fma(p2, r, splat(0.33333333333332105));
        let lo = fma(t9, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t15 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t16 = add(add(lo, lo1), t15);
        let t17 = fma(t14, p3, t16);
        let hi2 = add(hi1, t17);
        let t18 = lt(a, splat(186.0));
        let t19 = min(splat(186.0), a);
        let hi3 = add(splat(1.0), t19);
        let t20 = to_bits(hi3);
        let t21 = i64xn::or(i64xn::and(t20, i64xn::splat(0xfffffffffffff)), t7);
        let m1 = from_bits(t21);
        let index1 = i64xn::shr(to_bits(m1), 44);
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let inverse1 = column(four1, 0);
        let r1 = fma(m1, inverse1, splat(-1.0));
        let t22 = mul(r1, splat(-0.5));
        let t23 = i64xn::or(i64xn::shr(t20, 52), t10);
        let k1 = sub(from_bits(t23), splat(4503599627371519.0));
        let whole1 = fma(k1, splat(0.6931471805598903), column(four1, 1));
        let hi4 = add(whole1, r1);
        let hi5 = fma(t22, r1, hi4);
        let t24 = mul(mul(r1, r1), r1);
        let p4 = fma(splat(0.14240634544030742), r1, splat(-0.1666682147571518));
        let p5 = fma(p4, r1, splat(0.20000000514011712));
        let p6 = fma(p5, r1, splat(-0.24999999999520958));
        let p7 = fma(p6, r1, splat(0.33333333333332105));
        let lo2 = fma(t22, r1, sub(hi4, hi5));
        let lo3 = add(sub(whole1, hi4), r1);
        let t25 = fma(k1, splat(5.497923018708371e-14), column(four1, 2));
        let t26 = add(add(lo2, lo3), t25);
        let t27 = fma(t24, p7, t26);
        let hi6 = add(hi5, t27);
        let hi7 = add(splat(-1.0), hi6);
        let hi8 = mul(t19, hi7);
        let t28 = sub(hi2, splat(1.0));
        let hi9 = mul(a, t28);
        let t29 = select(t18, hi8, hi9);
        let t30 = floor(mul(a, splat(0.5)));
        let t31 = sub(a, mul(t30, splat(2.0)));
        let shifted = fma(t31, splat(1.0), splat(52776558133248.0));
        let index2 = to_bits(shifted);
        let sin = &tables::SIN_F64_128_937023.0;
        let row2 = rows(sin, index2);
        let four2 = four_columns(row2, 0);
        let t32 = column(four2, 2);
        let n = sub(shifted, splat(52776558133248.0));
        let r2 = sub(t31, n);
        let t33 = column(four2, 0);
        let hi10 = fma(t32, r2, t33);
        let t34 = from_bits(i64xn::shl(index2, 56));
        let t35 = i64xn::and(to_bits(t34), i64xn::splat(0x8000000000000000));
        let t36 = i64xn::xor(to_bits(hi10), t35);
        let t37 = from_bits(t36);
        let hi11 = mul(splat(0.3183098861837907), t37);
        let t38 = to_bits(fma(t19, splat(2.741661310195923), splat(2.0)));
        let index3 = i64xn::shr(t38, 47);
        let gamma = &tables::GAMMA_F64_256_3B86DB.0;
        let row3 = rows(gamma, index3);
        let four3 = four_columns(row3, 0);
        let base = column(four3, 1);
        let t39 = select(t18, base, a);
        let hi12 = mul(hi11, t39);
        let r3 = sub(t19, column(four3, 0));
        let four4 = four_columns(row3, 8);
        let four5 = four_columns(row3, 4);
        let p8 = fma(column(four4, 0), r3, column(four5, 3));
        let p9 = fma(p8, r3, column(four5, 2));
        let p10 = fma(p9, r3, column(four5, 1));
        let p11 = fma(p10, r3, column(four5, 0));
        let p12 = fma(p11, r3, column(four3, 3));
        let p13 = fma(p12, r3, column(four3, 2));
        let t40 = select(t18, mul(r3, p13), splat(0.0));
        let lo4 = fma(t32, r2, sub(t33, hi10));
        let square = mul(r2, r2);
        let p14 = fma(splat(-0.19075089384632074), square, splat(0.8117424252733729));
        let p15 = fma(p14, square, splat(-1.6449340668482264));
        let t41 = mul(mul(r2, square), p15);
        let p16 = fma(splat(-1.3352539846399814), square, splat(4.05871212631826));
        let p17 = fma(p16, square, splat(-4.934802200544679));
        let t42 = fma(t33, mul(square, p17), column(four2, 1));
        let t43 = fma(r2, column(four2, 3), t42);
        let t44 = add(lo4, fma(t32, t41, t43));
        let t45 = i64xn::xor(to_bits(t44), t35);
        let t46 = from_bits(t45);
        let lo5 = fma(splat(0.3183098861837907), t37, neg(hi11));
        let t47 = fma(
            add(t37, t46),
            splat(-1.9678676675182486e-17),
            fma(splat(0.3183098861837907), t46, lo5),
        );
        let lo6 = fma(hi11, t39, neg(hi12));
        let t48 = fma(add(t39, t40), t47, fma(hi11, t40, lo6));
        let hi13 = add(hi12, t48);
        let t49 = to_bits(hi13);
        let t50 = i64xn::and(t49, i64xn::splat(0x8000000000000000));
        let t51 = from_bits(i64xn::xor(t49, t50));
        let t52 = to_bits(t51);
        let t53 = i64xn::or(i64xn::and(t52, i64xn::splat(0xfffffffffffff)), t7);
        let m2 = from_bits(t53);
        let index4 = i64xn::shr(to_bits(m2), 44);
        let row4 = rows(log, index4);
        let four6 = four_columns(row4, 0);
        let inverse2 = column(four6, 0);
        let r4 = fma(m2, inverse2, splat(-1.0));
        let t54 = mul(r4, splat(-0.5));
        let t55 = i64xn::or(i64xn::shr(t52, 52), t10);
        let k2 = sub(from_bits(t55), splat(4503599627371519.0));
        let whole2 = fma(k2, splat(0.6931471805598903), column(four6, 1));
        let hi14 = add(whole2, r4);
        let hi15 = fma(t54, r4, hi14);
        let t56 = mul(mul(r4, r4), r4);
        let p18 = fma(splat(0.14240634544030742), r4, splat(-0.1666682147571518));
        let p19 = fma(p18, r4, splat(0.20000000514011712));
        let p20 = fma(p19, r4, splat(-0.24999999999520958));
        let p21 = fma(p20, r4, splat(0.33333333333332105));
        let lo7 = fma(t54, r4, sub(hi14, hi15));
        let lo8 = add(sub(whole2, hi14), r4);
        let t57 = fma(k2, splat(5.497923018708371e-14), column(four6, 2));
        let t58 = add(add(lo7, lo8), t57);
        let t59 = fma(t56, p21, t58);
        let hi16 = add(hi15, t59);
        let hi17 = add(t29, hi16);
        let t60 = sub(hi17, t29);
        let t61 = sub(t29, sub(hi17, t60));
        let lo9 = add(t61, sub(hi16, t60));
        let lo10 = add(sub(splat(-1.0), hi7), hi6);
        let lo11 = add(sub(splat(1.0), hi3), t19);
        let lo12 = add(sub(hi5, hi6), t27);
        let t62 = fma(div(splat(1.0), hi3), lo11, lo12);
        let lo13 = fma(t19, hi7, neg(hi8));
        let t63 = fma(t19, add(lo10, t62), lo13);
        let lo14 = add(sub(hi1, hi2), t17);
        let lo15 = fma(a, t28, neg(hi9));
        let t64 = div(splat(1.0), a);
        let t65 = mul(t64, t64);
        let p22 = fma(splat(0.0007613045946010283), t65, splat(-0.0005939036621132416));
        let p23 = fma(p22, t65, splat(0.0007936405905278595));
        let p24 = fma(p23, t65, splat(-0.0027777777435358704));
        let p25 = fma(p24, t65, splat(0.08333333333329593));
        let t66 = fma(t64, p25, fma(hi2, splat(-0.5), splat(0.9189385332046728)));
        let t67 = add(fma(a, lo14, lo15), t66);
        let t68 = add(lo9, select(t18, t63, t67));
        let lo16 = add(sub(hi15, hi16), t59);
        let lo17 = add(sub(hi12, hi13), t48);
        let t69 = i64xn::xor(to_bits(lo17), t50);
        let t70 = div(from_bits(t69), t51);
        let t71 = add(t68, add(lo16, t70));
        let t72 = neg(add(hi17, t71));
        let t73 = lt(abs(t72), splat(0.5));
        let t74 = i64xn::both(t73, lt(splat(2.0), a));
        let x1 = sub(a, splat(1.96875));
        let index5 = to_bits(fma(x1, splat(16.0), splat(6755399441055744.0)));
        let index6 = i64xn::shr(i64xn::sub(index5, i64xn::splat(0x1)), 4);
        let gamma1 = &tables::GAMMA_F64_16_BE7F9B.0;
        let row5 = rows(gamma1, index6);
        let four7 = four_columns(row5, 0);
        let t75 = sub(a, column(four7, 3));
        let four8 = four_columns(row5, 4);
        let t76 = neg(column(four8, 0));
        let hi18 = add(t75, t76);
        let lo18 = add(sub(t75, hi18), t76);
        let t77 = neg(column(four8, 1));
        let t78 = add(lo18, t77);
        let hi19 = add(hi18, t78);
        let t79 = sub(a, column(four7, 0));
        let t80 = neg(column(four7, 1));
        let hi20 = add(t79, t80);
        let lo19 = add(sub(t79, hi20), t80);
        let t81 = neg(column(four7, 2));
        let t82 = add(lo19, t81);
        let hi21 = add(hi20, t82);
        let hi22 = mul(hi19, hi21);
        let gamma2 = &tables::GAMMA_F64_256_3F6EE4.0;
        let row6 = rows(gamma2, index5);
        let four9 = four_columns(row6, 0);
        let base1 = column(four9, 1);
        let hi23 = mul(hi22, base1);
        let r5 = sub(x1, column(four9, 0));
        let four10 = four_columns(row6, 8);
        let p26 = fma(column(four10, 3), r5, column(four10, 2));
        let p27 = fma(p26, r5, column(four10, 1));
        let p28 = fma(p27, r5, column(four10, 0));
        let four11 = four_columns(row6, 4);
        let p29 = fma(p28, r5, column(four11, 3));
        let p30 = fma(p29, r5, column(four11, 2));
        let p31 = fma(p30, r5, column(four11, 1));
        let p32 = fma(p31, r5, column(four11, 0));
        let p33 = fma(p32, r5, column(four9, 3));
        let p34 = fma(p33, r5, column(four9, 2));
        let t83 = mul(r5, p34);
        let lo20 = add(sub(hi20, hi21), t82);
        let lo21 = add(sub(hi18, hi19), t78);
        let lo22 = fma(hi19, hi21, neg(hi22));
        let t84 = fma(add(hi21, lo20), lo21, fma(hi19, lo20, lo22));
        let lo23 = fma(hi22, base1, neg(hi23));
        let t85 = fma(add(base1, t83), t84, fma(hi22, t83, lo23));
        let hi24 = add(hi23, t85);
        let hi25 = add(splat(1.0), hi24);
        let t86 = to_bits(hi25);
        let t87 = i64xn::or(i64xn::shr(t86, 52), t10);
        let k3 = sub(from_bits(t87), splat(4503599627371519.0));
        let t88 = i64xn::or(i64xn::and(t86, i64xn::splat(0xfffffffffffff)), t7);
        let m3 = from_bits(t88);
        let index7 = i64xn::shr(to_bits(m3), 44);
        let row7 = rows(log, index7);
        let four12 = four_columns(row7, 0);
        let whole3 = fma(k3, splat(0.6931471805598903), column(four12, 1));
        let inverse3 = column(four12, 0);
        let r6 = fma(m3, inverse3, splat(-1.0));
        let lo24 = add(sub(splat(1.0), hi25), hi24);
        let lo25 = add(sub(hi23, hi24), t85);
        let t89 = add(neg(k3), splat(6755399441056767.0));
        let t90 = i64xn::shl(to_bits(t89), 52);
        let t91 = mul(add(lo24, lo25), from_bits(t90));
        let t92 = fma(t91, inverse3, r6);
        let p35 = fma(splat(-0.16621844811262776), t92, splat(0.20000174168679233));
        let p36 = fma(p35, t92, splat(-0.2500000044802026));
        let p37 = fma(p36, t92, splat(0.33333333332815224));
        let p38 = fma(p37, t92, splat(-0.499999999999992));
        let t93 = fma(k3, splat(5.497923018708371e-14), column(four12, 2));
        let t94 = fma(mul(t92, t92), p38, t93);
        let t95 = add(r6, fma(t91, inverse3, t94));
        let t96 = neg(add(whole3, t95));
        let t97 = mul(a, splat(2.3283064365386963e-10));
        let t98 = fma(t97, t28, mul(t97, lo14));
        let t99 = select(
            lt(x, splat(0.0)),
            select(t74, t96, t72),
            mul(t98, splat(4294967296.0)),
        );
        let t100 = select(lt(a, splat(8.470329472543003e-22)), neg(hi2), t99);
        [select(i64xn::either(t1, t3), splat(f64::INFINITY), t100)]
    }
}
