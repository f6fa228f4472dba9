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
        let t1 = to_bits(x);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t3);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_8A6237.0;
        let whole = fma(k, splat(0.3010254), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.06655608), r, splat(0.08751807));
        let p1 = fma(p, r, splat(-0.10863159));
        let p2 = fma(p1, r, splat(0.14476308));
        let p3 = fma(p2, r, splat(-0.21714714));
        let t4 = fma(k, splat(4.605039e-6), lookup(&log[2], index));
        let t5 = fma(r, fma(r, p3, splat(-1.010305e-8)), t4);
        let t6 = add(whole, fma(r, splat(0.4342945), t5));
        let t7 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F32Log10Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F32_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log10 x 4 -> f32; f32_log10_neon_x4(Slice<f32>)),
];

pub struct F32Log10Fast;
impl Body<1, 1> for F32Log10Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = to_bits(x);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t3);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_8A6237.0;
        let whole = fma(k, splat(0.3010254), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.06655608), r, splat(0.08751807));
        let p1 = fma(p, r, splat(-0.10863159));
        let p2 = fma(p1, r, splat(0.14476308));
        let p3 = fma(p2, r, splat(-0.21714714));
        let t4 = fma(k, splat(4.605039e-6), lookup(&log[2], index));
        let t5 = fma(r, fma(r, p3, splat(0.4342945)), t4);
        let t6 = add(whole, t5);
        let t7 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F32Log10FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F32_LOG10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log10Fast x 4 -> f32; f32_log10_fast_neon_x4(Slice<f32>)),
];

pub struct F64Log10;
impl Body<1, 1> for F64Log10 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let t1 = to_bits(x);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_AFE97C.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.30102999566383914), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.07218777553754792), r, splat(0.08685965278561347));
        let p1 = fma(p, r, splat(-0.10857362242154021));
        let p2 = fma(p1, r, splat(0.14476482729883383));
        let p3 = fma(p2, r, splat(-0.21714724095162244));
        let t4 = fma(k, splat(1.42050232272661e-13), column(four, 2));
        let t5 = fma(r, fma(r, p3, splat(1.098319650216765e-17)), t4);
        let t6 = add(whole, fma(r, splat(0.4342944819032518), t5));
        let t7 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t8 = if i64xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F64Log10Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F64_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log10 x 4 -> f64; f64_log10_neon_x4(Slice<f64>)),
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
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_AFE97C.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.30102999566383914), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.07218777553754792), r, splat(0.08685965278561347));
        let p1 = fma(p, r, splat(-0.10857362242154021));
        let p2 = fma(p1, r, splat(0.14476482729883383));
        let p3 = fma(p2, r, splat(-0.21714724095162244));
        let t4 = fma(k, splat(1.42050232272661e-13), column(four, 2));
        let t5 = fma(r, fma(r, p3, splat(0.4342944819032518)), t4);
        let t6 = add(whole, t5);
        let t7 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t8 = if i64xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F64Log10FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F64_LOG10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log10Fast x 2 -> f64; f64_log10_fast_neon_x2(Slice<f64>)),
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
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_98D221.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.102862336), r, splat(0.14539985));
        let p1 = fma(p, r, splat(-0.21717444));
        let t3 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t3), splat(8388735.0));
        let whole = fma(k, splat(0.30103), lookup(&log[1], index));
        let t4 = fma(r, fma(r, p1, splat(0.4342945)), whole);
        let t5 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [x]);
            slow_path(F16Log10Rare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        [t6]
    }
}

pub const F16_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log10 x 4 -> f16; f16_log10_neon_x4(Slice<f16>)),
];

pub const BF16_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Log10 x 4 -> bf16; bf16_log10_neon_x4(Slice<bf16>)),
];

pub struct F32Log10Rare0;
impl Body<1, 1> for F32Log10Rare0 {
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
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_8A6237.0;
        let whole = fma(k, splat(0.3010254), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.06655608), r, splat(0.08751807));
        let p1 = fma(p, r, splat(-0.10863159));
        let p2 = fma(p1, r, splat(0.14476308));
        let p3 = fma(p2, r, splat(-0.21714714));
        let t9 = fma(k, splat(4.605039e-6), lookup(&log[2], index));
        let t10 = fma(r, fma(r, p3, splat(-1.010305e-8)), t9);
        [add(whole, fma(r, splat(0.4342945), t10))]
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
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_8A6237.0;
        let whole = fma(k, splat(0.3010254), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.06655608), r, splat(0.08751807));
        let p1 = fma(p, r, splat(-0.10863159));
        let p2 = fma(p1, r, splat(0.14476308));
        let p3 = fma(p2, r, splat(-0.21714714));
        let t9 = fma(k, splat(4.605039e-6), lookup(&log[2], index));
        let t10 = fma(r, fma(r, p3, splat(0.4342945)), t9);
        [add(whole, t10)]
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
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_AFE97C.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.30102999566383914), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.07218777553754792), r, splat(0.08685965278561347));
        let p1 = fma(p, r, splat(-0.10857362242154021));
        let p2 = fma(p1, r, splat(0.14476482729883383));
        let p3 = fma(p2, r, splat(-0.21714724095162244));
        let t9 = fma(k, splat(1.42050232272661e-13), column(four, 2));
        let t10 = fma(r, fma(r, p3, splat(1.098319650216765e-17)), t9);
        [add(whole, fma(r, splat(0.4342944819032518), t10))]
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
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_AFE97C.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.30102999566383914), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.07218777553754792), r, splat(0.08685965278561347));
        let p1 = fma(p, r, splat(-0.10857362242154021));
        let p2 = fma(p1, r, splat(0.14476482729883383));
        let p3 = fma(p2, r, splat(-0.21714724095162244));
        let t9 = fma(k, splat(1.42050232272661e-13), column(four, 2));
        let t10 = fma(r, fma(r, p3, splat(0.4342944819032518)), t9);
        [add(whole, t10)]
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
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_98D221.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.102862336), r, splat(0.14539985));
        let p1 = fma(p, r, splat(-0.21717444));
        let t5 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t6 = sub(from_bits(t5), splat(8388735.0));
        let t7 = select(t1, sub(t6, splat(23.0)), t6);
        let t8 = select(eq(x, splat(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t8);
        let whole = fma(k, splat(0.30103), lookup(&log[1], index));
        [fma(r, fma(r, p1, splat(0.4342945)), whole)]
    }
}
