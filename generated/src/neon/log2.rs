// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/map/variants.rs.tera

pub struct F32Log2;
impl Body<1, 1> for F32Log2 {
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
        let log = &tables::LOG_F32_8_D61046.0;
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.22027858), r, splat(0.29070663));
        let p1 = fma(p, r, splat(-0.36087885));
        let p2 = fma(p1, r, splat(0.48089275));
        let p3 = fma(p2, r, splat(-0.72134715));
        let t4 = fma(r, fma(r, p3, splat(1.925963e-8)), lookup(&log[2], index));
        let t5 = add(whole, fma(r, splat(1.442695), t4));
        let t6 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [x]);
            slow_path(F32Log2Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [t7]
    }
}

pub const F32_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log2 x 4 -> f32; f32_log2_neon_x4(Slice<f32>)),
];

pub struct F32Log2Fast;
impl Body<1, 1> for F32Log2Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(x);
        let t2 = i32xn::add(t1, i32xn::splat(0x4b020c));
        let t3 = i32xn::add(
            i32xn::and(t2, i32xn::splat(0x7fffff)),
            i32xn::splat(0x3f34fdf4),
        );
        let r = sub(from_bits(t3), splat(1.0));
        let p = fma(splat(0.12645122), r, splat(-0.20662315));
        let p1 = fma(p, r, splat(0.21516813));
        let p2 = fma(p1, r, splat(-0.23903248));
        let p3 = fma(p2, r, splat(0.28799343));
        let p4 = fma(p3, r, splat(-0.36070016));
        let p5 = fma(p4, r, splat(0.48090723));
        let p6 = fma(p5, r, splat(-0.7213474));
        let t4 = to_bits(from_bits(t2));
        let t5 = i32xn::or(i32xn::shr(t4, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t5), splat(8388735.0));
        let whole = mul(k, splat(1.0));
        let t6 = fma(r, fma(r, p6, splat(1.442695)), whole);
        let t7 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F32Log2FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F32_LOG2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log2Fast x 4 -> f32; f32_log2_fast_neon_x4(Slice<f32>)),
];

pub struct F64Log2;
impl Body<1, 1> for F64Log2 {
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
        let log = &tables::LOG_F64_256_62E62A.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(1.0), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t4 = mul(r, r);
        let p = fma(splat(-0.2398027023157598), t4, splat(-0.3606737666832302));
        let p1 = fma(splat(0.288541519773921), t4, splat(0.48089834695551303));
        let p2 = fma(fma(p, r, p1), r, splat(-0.7213475204444701));
        let t5 = fma(r, fma(r, p2, splat(2.0355273740931033e-17)), column(four, 2));
        let t6 = add(whole, fma(r, splat(1.4426950408889634), t5));
        let t7 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t8 = if i64xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F64Log2Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F64_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log2 x 4 -> f64; f64_log2_neon_x4(Slice<f64>)),
];

pub struct F64Log2Fast;
impl Body<1, 1> for F64Log2Fast {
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
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_391F05.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(1.0), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.20474833835940656), r, splat(-0.2404582501330434));
        let p1 = fma(p, r, splat(0.2885390709678558));
        let p2 = fma(p1, r, splat(-0.3606737600865401));
        let p3 = fma(p2, r, splat(0.4808983469623434));
        let p4 = fma(p3, r, splat(-0.7213475204444822));
        let t4 = fma(r, fma(r, p4, splat(1.4426950408889634)), column(four, 2));
        let t5 = add(whole, t4);
        let t6 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t7 = if i64xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [x]);
            slow_path(F64Log2FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [t7]
    }
}

pub const F64_LOG2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log2Fast x 2 -> f64; f64_log2_fast_neon_x2(Slice<f64>)),
];

pub struct F16Log2;
impl Body<1, 1> for F16Log2 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(x);
        let t2 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t2);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_B9EBFF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.34170175), r, splat(0.4830079));
        let p1 = fma(p, r, splat(-0.7214379));
        let t3 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t3), splat(8388735.0));
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        let t4 = fma(r, fma(r, p1, splat(1.442695)), whole);
        let t5 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [x]);
            slow_path(F16Log2Rare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        [t6]
    }
}

pub const F16_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log2 x 4 -> f16; f16_log2_neon_x4(Slice<f16>)),
];

pub const BF16_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Log2 x 4 -> bf16; bf16_log2_neon_x4(Slice<bf16>)),
];

pub struct F32Log2Rare0;
impl Body<1, 1> for F32Log2Rare0 {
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
        let log = &tables::LOG_F32_8_D61046.0;
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.22027858), r, splat(0.29070663));
        let p1 = fma(p, r, splat(-0.36087885));
        let p2 = fma(p1, r, splat(0.48089275));
        let p3 = fma(p2, r, splat(-0.72134715));
        let t9 = fma(r, fma(r, p3, splat(1.925963e-8)), lookup(&log[2], index));
        [add(whole, fma(r, splat(1.442695), t9))]
    }
}

pub struct F32Log2FastRare2;
impl Body<1, 1> for F32Log2FastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(x, splat(1.1754944e-38));
        let t2 = select(t1, mul(x, splat(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let t5 = select(le(splat(0.0), x), from_bits(t4), splat(f32::NAN));
        let t6 = lt(splat(1.414), t5);
        let t7 = select(t6, mul(t5, splat(0.5)), t5);
        let r = sub(t7, splat(1.0));
        let p = fma(splat(0.12645122), r, splat(-0.20662315));
        let p1 = fma(p, r, splat(0.21516813));
        let p2 = fma(p1, r, splat(-0.23903248));
        let p3 = fma(p2, r, splat(0.28799343));
        let p4 = fma(p3, r, splat(-0.36070016));
        let p5 = fma(p4, r, splat(0.48090723));
        let p6 = fma(p5, r, splat(-0.7213474));
        let t8 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t9 = sub(from_bits(t8), splat(8388735.0));
        let t10 = select(t1, sub(t9, splat(23.0)), t9);
        let t11 = select(eq(x, splat(f32::INFINITY)), x, t10);
        let t12 = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t11);
        let k = select(t6, add(t12, splat(1.0)), t12);
        let whole = mul(k, splat(1.0));
        [fma(r, fma(r, p6, splat(1.442695)), whole)]
    }
}

pub struct F64Log2Rare4;
impl Body<1, 1> for F64Log2Rare4 {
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
        let log = &tables::LOG_F64_256_62E62A.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(1.0), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t9 = mul(r, r);
        let p = fma(splat(-0.2398027023157598), t9, splat(-0.3606737666832302));
        let p1 = fma(splat(0.288541519773921), t9, splat(0.48089834695551303));
        let p2 = fma(fma(p, r, p1), r, splat(-0.7213475204444701));
        let t10 = fma(r, fma(r, p2, splat(2.0355273740931033e-17)), column(four, 2));
        [add(whole, fma(r, splat(1.4426950408889634), t10))]
    }
}

pub struct F64Log2FastRare6;
impl Body<1, 1> for F64Log2FastRare6 {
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
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_391F05.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(1.0), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.20474833835940656), r, splat(-0.2404582501330434));
        let p1 = fma(p, r, splat(0.2885390709678558));
        let p2 = fma(p1, r, splat(-0.3606737600865401));
        let p3 = fma(p2, r, splat(0.4808983469623434));
        let p4 = fma(p3, r, splat(-0.7213475204444822));
        let t9 = fma(r, fma(r, p4, splat(1.4426950408889634)), column(four, 2));
        [add(whole, t9)]
    }
}

pub struct F16Log2Rare8;
impl Body<1, 1> for F16Log2Rare8 {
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
        let log = &tables::LOG_F32_8_B9EBFF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.34170175), r, splat(0.4830079));
        let p1 = fma(p, r, splat(-0.7214379));
        let t5 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t6 = sub(from_bits(t5), splat(8388735.0));
        let t7 = select(t1, sub(t6, splat(23.0)), t6);
        let t8 = select(eq(x, splat(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t8);
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        [fma(r, fma(r, p1, splat(1.442695)), whole)]
    }
}
