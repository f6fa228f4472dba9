// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/map/variants.rs.tera

pub struct F32Log10;
impl Body<1, 1> for F32Log10 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::to_bits(t1);
        let t3 = f64xn::to_bits(f64xn::splat(1.0));
        let t4 = i64xn::or(i64xn::and(t2, i64xn::splat(0xfffffffffffff)), t3);
        let m = f64xn::from_bits(t4);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_9CDF1B.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.10819101178996786), r),
            f64xn::splat(0.1447675327057091),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat(-0.21714724789693515));
        let t5 = f64xn::add(f64xn::mul(r, p1), f64xn::splat(0.4342944819032518));
        let t6 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t7 = i64xn::or(i64xn::shr(t2, 52), t6);
        let k = f64xn::sub(f64xn::from_bits(t7), f64xn::splat(4503599627371519.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.3010299956639812)),
            f64xn::column(four, 1),
        );
        let t8 = f64xn::add(f64xn::mul(r, t5), whole);
        let t9 = i64xn::lt(
            i64xn::add(t2, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let low = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t8, t9, [t1]);
            slow_path(F32Log10Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t10 = f64xn::widen_high(x);
        let t11 = f64xn::to_bits(t10);
        let t12 = i64xn::or(i64xn::and(t11, i64xn::splat(0xfffffffffffff)), t3);
        let m1 = f64xn::from_bits(t12);
        let index1 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row1 = f64xn::rows(log, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let inverse1 = f64xn::column(four1, 0);
        let r1 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.10819101178996786), r1),
            f64xn::splat(0.1447675327057091),
        );
        let p3 = f64xn::add(f64xn::mul(p2, r1), f64xn::splat(-0.21714724789693515));
        let t13 = f64xn::add(f64xn::mul(r1, p3), f64xn::splat(0.4342944819032518));
        let t14 = i64xn::or(i64xn::shr(t11, 52), t6);
        let k1 = f64xn::sub(f64xn::from_bits(t14), f64xn::splat(4503599627371519.0));
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.3010299956639812)),
            f64xn::column(four1, 1),
        );
        let t15 = f64xn::add(f64xn::mul(r1, t13), whole1);
        let t16 = i64xn::lt(
            i64xn::add(t11, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let high = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t15, t16, [t10]);
            slow_path(F32Log10Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t15
        };
        [narrow(low, high)]
    }
}

pub const F32_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log10 x 2 -> f32; f32_log10_simd128_x2(Slice<f32>)),
];

pub struct F32Log10Fast;
impl Body<1, 1> for F32Log10Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(x);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = i32xn::shr(t4, 18);
        let log = &tables::LOG_F32_32_B99B09.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.3010254)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t5 = from_bits(i32xn::and(t4, i32xn::splat(0xfffff000)));
        let t6 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t7 = from_bits(i32xn::and(t6, i32xn::splat(0xfffff000)));
        let t8 = sub(mul(t5, t7), hi);
        let t9 = sub(m, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(inverse, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo = add(t12, mul(t9, t11));
        let t13 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t13);
        let p = add(mul(splat(-0.10678037), r), splat(0.14480081));
        let p1 = add(mul(p, r), splat(-0.21714772));
        let t14 = add(mul(r, p1), splat(0.4342945));
        let t15 = add(mul(k, splat(4.605039e-6)), column(four, 2));
        let t16 = add(mul(r, t14), t15);
        let t17 = add(whole, t16);
        let t18 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t19 = if i32xn::any::<N>(t18) {
            let mut slow: (_, _, [V<N>; _]) = (t17, t18, [x]);
            slow_path(F32Log10FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t17
        };
        [t19]
    }
}

pub const F32_LOG10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log10Fast x 2 -> f32; f32_log10_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Log10;
impl Body<1, 1> for F64Log10 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(x);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = i64xn::shr(t4, 45);
        let log = &tables::LOG_F64_128_A0F2B1.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.30102999566383914)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t5 = from_bits(i64xn::and(t4, i64xn::splat(0xfffffffff8000000)));
        let t6 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = sub(mul(t5, t7), hi);
        let t9 = sub(m, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(inverse, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo = add(t12, mul(t9, t11));
        let t13 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t13);
        let hi1 = mul(r, splat(0.4342944819032518));
        let t14 = i64xn::and(to_bits(r), i64xn::splat(0xfffffffff8000000));
        let t15 = from_bits(t14);
        let t16 = i64xn::add(
            to_bits(splat(0.4342944819032518)),
            i64xn::splat(0x4000000),
        );
        let t17 = from_bits(i64xn::and(t16, i64xn::splat(0xfffffffff8000000)));
        let t18 = sub(mul(t15, t17), hi1);
        let t19 = sub(r, t15);
        let t20 = add(t18, mul(t19, t17));
        let t21 = sub(splat(0.4342944819032518), t17);
        let t22 = add(t20, mul(t15, t21));
        let lo1 = add(t22, mul(t19, t21));
        let p = add(mul(splat(0.061634489936203136), r), splat(-0.07238513254871132));
        let p1 = add(mul(p, r), splat(0.08685891529922704));
        let p2 = add(mul(p1, r), splat(-0.1085736204353771));
        let p3 = add(mul(p2, r), splat(0.14476482730088996));
        let p4 = add(mul(p3, r), splat(-0.21714724095162607));
        let t23 = add(mul(r, p4), splat(1.098319650216765e-17));
        let t24 = add(mul(k, splat(1.42050232272661e-13)), column(four, 2));
        let t25 = add(mul(r, t23), t24);
        let t26 = add(hi1, add(lo1, t25));
        let t27 = add(whole, t26);
        let t28 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t29 = if i64xn::any::<N>(t28) {
            let mut slow: (_, _, [V<N>; _]) = (t27, t28, [x]);
            slow_path(F64Log10Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t27
        };
        [t29]
    }
}

pub const F64_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log10 x 2 -> f64; f64_log10_simd128_x2(Slice<f64>)),
];

pub struct F64Log10Fast;
impl Body<1, 1> for F64Log10Fast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(x);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = i64xn::shr(t4, 45);
        let log = &tables::LOG_F64_128_A0F2B1.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.30102999566383914)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t5 = from_bits(i64xn::and(t4, i64xn::splat(0xfffffffff8000000)));
        let t6 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = sub(mul(t5, t7), hi);
        let t9 = sub(m, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(inverse, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo = add(t12, mul(t9, t11));
        let t13 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t13);
        let p = add(mul(splat(0.061634489936203136), r), splat(-0.07238513254871132));
        let p1 = add(mul(p, r), splat(0.08685891529922704));
        let p2 = add(mul(p1, r), splat(-0.1085736204353771));
        let p3 = add(mul(p2, r), splat(0.14476482730088996));
        let p4 = add(mul(p3, r), splat(-0.21714724095162607));
        let t14 = add(mul(r, p4), splat(0.4342944819032518));
        let t15 = add(mul(k, splat(1.42050232272661e-13)), column(four, 2));
        let t16 = add(mul(r, t14), t15);
        let t17 = add(whole, t16);
        let t18 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t19 = if i64xn::any::<N>(t18) {
            let mut slow: (_, _, [V<N>; _]) = (t17, t18, [x]);
            slow_path(F64Log10FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t17
        };
        [t19]
    }
}

pub const F64_LOG10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log10Fast x 2 -> f64; f64_log10_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Log10;
impl Body<1, 1> for F16Log10 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(x);
        let t2 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t2);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_0FB138.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(0.143459), r), splat(-0.21719112));
        let t3 = add(mul(r, p), splat(0.4342945));
        let t4 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let whole = add(mul(k, splat(0.30103)), column(four, 1));
        let t5 = add(mul(r, t3), whole);
        let t6 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [x]);
            slow_path(F16Log10Rare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [t7]
    }
}

pub const F16_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log10 x 2 -> f16; f16_log10_simd128_x2(Slice<f16>)),
];

pub const BF16_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Log10 x 2 -> bf16; bf16_log10_simd128_x2(Slice<bf16>)),
];

pub struct F32Log10Rare0;
impl Body<1, 1> for F32Log10Rare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(x, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), x), from_bits(t4), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_9CDF1B.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(-0.10819101178996786), r), splat(0.1447675327057091));
        let p1 = add(mul(p, r), splat(-0.21714724789693515));
        let t5 = add(mul(r, p1), splat(0.4342944819032518));
        let t6 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = select(t1, sub(t7, splat(52.0)), t7);
        let t9 = select(eq(x, splat(f64::INFINITY)), x, t8);
        let k = select(eq(x, splat(0.0)), splat(f64::NEG_INFINITY), t9);
        let whole = add(mul(k, splat(0.3010299956639812)), column(four, 1));
        [add(mul(r, t5), whole)]
    }
}

pub struct F32Log10FastRare2;
impl Body<1, 1> for F32Log10FastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(x, splat(1.1754944e-38));
        let t2 = select(t1, mul(x, splat(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t5 = sub(from_bits(t4), splat(8388735.0));
        let t6 = select(t1, sub(t5, splat(23.0)), t5);
        let t7 = select(eq(x, splat(f32::INFINITY)), x, t6);
        let k = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t7);
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), x), from_bits(t8), splat(f32::NAN));
        let t9 = to_bits(m);
        let index = i32xn::shr(t9, 18);
        let log = &tables::LOG_F32_32_B99B09.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.3010254)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t10 = from_bits(i32xn::and(t9, i32xn::splat(0xfffff000)));
        let t11 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t12 = from_bits(i32xn::and(t11, i32xn::splat(0xfffff000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t18);
        let p = add(mul(splat(-0.10678037), r), splat(0.14480081));
        let p1 = add(mul(p, r), splat(-0.21714772));
        let t19 = add(mul(r, p1), splat(0.4342945));
        let t20 = add(mul(k, splat(4.605039e-6)), column(four, 2));
        let t21 = add(mul(r, t19), t20);
        [add(whole, t21)]
    }
}

pub struct F64Log10Rare4;
impl Body<1, 1> for F64Log10Rare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(x, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat(52.0)), t5);
        let t7 = select(eq(x, splat(f64::INFINITY)), x, t6);
        let k = select(eq(x, splat(0.0)), splat(f64::NEG_INFINITY), t7);
        let t8 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), x), from_bits(t8), splat(f64::NAN));
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_A0F2B1.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.30102999566383914)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t18);
        let hi1 = mul(r, splat(0.4342944819032518));
        let t19 = i64xn::and(to_bits(r), i64xn::splat(0xfffffffff8000000));
        let t20 = from_bits(t19);
        let t21 = i64xn::add(
            to_bits(splat(0.4342944819032518)),
            i64xn::splat(0x4000000),
        );
        let t22 = from_bits(i64xn::and(t21, i64xn::splat(0xfffffffff8000000)));
        let t23 = sub(mul(t20, t22), hi1);
        let t24 = sub(r, t20);
        let t25 = add(t23, mul(t24, t22));
        let t26 = sub(splat(0.4342944819032518), t22);
        let t27 = add(t25, mul(t20, t26));
        let lo1 = add(t27, mul(t24, t26));
        let p = add(mul(splat(0.061634489936203136), r), splat(-0.07238513254871132));
        let p1 = add(mul(p, r), splat(0.08685891529922704));
        let p2 = add(mul(p1, r), splat(-0.1085736204353771));
        let p3 = add(mul(p2, r), splat(0.14476482730088996));
        let p4 = add(mul(p3, r), splat(-0.21714724095162607));
        let t28 = add(mul(r, p4), splat(1.098319650216765e-17));
        let t29 = add(mul(k, splat(1.42050232272661e-13)), column(four, 2));
        let t30 = add(mul(r, t28), t29);
        let t31 = add(hi1, add(lo1, t30));
        [add(whole, t31)]
    }
}

pub struct F64Log10FastRare6;
impl Body<1, 1> for F64Log10FastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(x, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat(52.0)), t5);
        let t7 = select(eq(x, splat(f64::INFINITY)), x, t6);
        let k = select(eq(x, splat(0.0)), splat(f64::NEG_INFINITY), t7);
        let t8 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), x), from_bits(t8), splat(f64::NAN));
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_A0F2B1.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.30102999566383914)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t18);
        let p = add(mul(splat(0.061634489936203136), r), splat(-0.07238513254871132));
        let p1 = add(mul(p, r), splat(0.08685891529922704));
        let p2 = add(mul(p1, r), splat(-0.1085736204353771));
        let p3 = add(mul(p2, r), splat(0.14476482730088996));
        let p4 = add(mul(p3, r), splat(-0.21714724095162607));
        let t19 = add(mul(r, p4), splat(0.4342944819032518));
        let t20 = add(mul(k, splat(1.42050232272661e-13)), column(four, 2));
        let t21 = add(mul(r, t19), t20);
        [add(whole, t21)]
    }
}

pub struct F16Log10Rare8;
impl Body<1, 1> for F16Log10Rare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(x, splat(1.1754944e-38));
        let t2 = select(t1, mul(x, splat(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), x), from_bits(t4), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_0FB138.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(0.143459), r), splat(-0.21719112));
        let t5 = add(mul(r, p), splat(0.4342945));
        let t6 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let t8 = select(t1, sub(t7, splat(23.0)), t7);
        let t9 = select(eq(x, splat(f32::INFINITY)), x, t8);
        let k = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t9);
        let whole = add(mul(k, splat(0.30103)), column(four, 1));
        [add(mul(r, t5), whole)]
    }
}
