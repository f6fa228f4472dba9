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
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::to_bits(t1);
        let t3 = i64xn::or(
            i64xn::and(t2, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m = f64xn::from_bits(t3);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_C456DD.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.3594027616793314), r),
            f64xn::splat(0.48090733412261993),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat(-0.7213475435162996));
        let t4 = f64xn::add(f64xn::mul(r, p1), f64xn::splat(1.4426950408889634));
        let t5 = i64xn::or(
            i64xn::shr(t2, 52),
            f64xn::to_bits(f64xn::splat(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t5), f64xn::splat(4503599627371519.0));
        let whole = f64xn::add(f64xn::mul(k, f64xn::splat(1.0)), f64xn::column(four, 1));
        let t6 = f64xn::add(f64xn::mul(r, t4), whole);
        let t7 = i64xn::lt(
            i64xn::add(t2, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let low = if i64xn::any::<N>(t7) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t6, t7, [t1]);
            slow_path(F32Log2Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [narrow(low, low)]
    }
}

pub const F32_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log2 x 4 -> f32; f32_log2_scalar_x4(Slice<f32>)),
];

pub struct F32Log2Fast;
impl Body<1, 1> for F32Log2Fast {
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
        let log = &tables::LOG_F32_32_006786.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(1.0)), column(four, 1));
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
        let p = add(mul(splat(-0.35471818), r), splat(0.4810179));
        let p1 = add(mul(p, r), splat(-0.7213491));
        let t14 = add(mul(r, p1), splat(1.442695));
        let t15 = add(mul(r, t14), column(four, 2));
        let t16 = add(whole, t15);
        let t17 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t18 = if i32xn::any::<N>(t17) {
            let mut slow: (_, _, [V<N>; _]) = (t16, t17, [x]);
            slow_path(F32Log2FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t16
        };
        [t18]
    }
}

pub const F32_LOG2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log2Fast x 4 -> f32; f32_log2_fast_scalar_x4(Slice<f32>)),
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
        let t4 = to_bits(m);
        let index = i64xn::shr(t4, 45);
        let log = &tables::LOG_F64_128_391F05.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(1.0)), column(four, 1));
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
        let hi1 = mul(r, splat(1.4426950408889634));
        let t14 = i64xn::and(to_bits(r), i64xn::splat(0xfffffffff8000000));
        let t15 = from_bits(t14);
        let t16 = i64xn::add(
            to_bits(splat(1.4426950408889634)),
            i64xn::splat(0x4000000),
        );
        let t17 = from_bits(i64xn::and(t16, i64xn::splat(0xfffffffff8000000)));
        let t18 = sub(mul(t15, t17), hi1);
        let t19 = sub(r, t15);
        let t20 = add(t18, mul(t19, t17));
        let t21 = sub(splat(1.4426950408889634), t17);
        let t22 = add(t20, mul(t15, t21));
        let lo1 = add(t22, mul(t19, t21));
        let p = add(mul(splat(0.20474833835940656), r), splat(-0.2404582501330434));
        let p1 = add(mul(p, r), splat(0.2885390709678558));
        let p2 = add(mul(p1, r), splat(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat(0.4808983469623434));
        let p4 = add(mul(p3, r), splat(-0.7213475204444822));
        let t23 = add(mul(r, p4), splat(2.0355273740931033e-17));
        let t24 = add(mul(r, t23), column(four, 2));
        let t25 = add(hi1, add(lo1, t24));
        let t26 = add(whole, t25);
        let t27 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t28 = if i64xn::any::<N>(t27) {
            let mut slow: (_, _, [V<N>; _]) = (t26, t27, [x]);
            slow_path(F64Log2Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t26
        };
        [t28]
    }
}

pub const F64_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log2 x 4 -> f64; f64_log2_scalar_x4(Slice<f64>)),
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
        let t4 = to_bits(m);
        let index = i64xn::shr(t4, 45);
        let log = &tables::LOG_F64_128_391F05.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(1.0)), column(four, 1));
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
        let p = add(mul(splat(0.20474833835940656), r), splat(-0.2404582501330434));
        let p1 = add(mul(p, r), splat(0.2885390709678558));
        let p2 = add(mul(p1, r), splat(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat(0.4808983469623434));
        let p4 = add(mul(p3, r), splat(-0.7213475204444822));
        let t14 = add(mul(r, p4), splat(1.4426950408889634));
        let t15 = add(mul(r, t14), column(four, 2));
        let t16 = add(whole, t15);
        let t17 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t18 = if i64xn::any::<N>(t17) {
            let mut slow: (_, _, [V<N>; _]) = (t16, t17, [x]);
            slow_path(F64Log2FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t16
        };
        [t18]
    }
}

pub const F64_LOG2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log2Fast x 4 -> f64; f64_log2_fast_scalar_x4(Slice<f64>)),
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
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_F9A4CF.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(0.47656065), r), splat(-0.7214933));
        let t3 = add(mul(r, p), splat(1.442695));
        let t4 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let whole = add(mul(k, splat(1.0)), column(four, 1));
        let t5 = add(mul(r, t3), whole);
        let t6 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [x]);
            slow_path(F16Log2Rare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [t7]
    }
}

pub const F16_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log2 x 4 -> f16; f16_log2_scalar_x4(Slice<f16>)),
];

pub const BF16_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Log2 x 4 -> bf16; bf16_log2_scalar_x4(Slice<bf16>)),
];

pub struct F32Log2Rare0;
impl Body<1, 1> for F32Log2Rare0 {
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
        let log = &tables::LOG_F64_128_C456DD.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(-0.3594027616793314), r), splat(0.48090733412261993));
        let p1 = add(mul(p, r), splat(-0.7213475435162996));
        let t5 = add(mul(r, p1), splat(1.4426950408889634));
        let t6 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = select(t1, sub(t7, splat(52.0)), t7);
        let t9 = select(eq(x, splat(f64::INFINITY)), x, t8);
        let k = select(eq(x, splat(0.0)), splat(f64::NEG_INFINITY), t9);
        let whole = add(mul(k, splat(1.0)), column(four, 1));
        [add(mul(r, t5), whole)]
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
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t5 = sub(from_bits(t4), splat(8388735.0));
        let t6 = select(t1, sub(t5, splat(23.0)), t5);
        let t7 = select(eq(x, splat(f32::INFINITY)), x, t6);
        let k = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t7);
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), x), from_bits(t8), splat(f32::NAN));
        let t9 = to_bits(m);
        let index = i32xn::shr(t9, 18);
        let log = &tables::LOG_F32_32_006786.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(1.0)), column(four, 1));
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
        let p = add(mul(splat(-0.35471818), r), splat(0.4810179));
        let p1 = add(mul(p, r), splat(-0.7213491));
        let t19 = add(mul(r, p1), splat(1.442695));
        let t20 = add(mul(r, t19), column(four, 2));
        [add(whole, t20)]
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
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_391F05.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(1.0)), column(four, 1));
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
        let hi1 = mul(r, splat(1.4426950408889634));
        let t19 = i64xn::and(to_bits(r), i64xn::splat(0xfffffffff8000000));
        let t20 = from_bits(t19);
        let t21 = i64xn::add(
            to_bits(splat(1.4426950408889634)),
            i64xn::splat(0x4000000),
        );
        let t22 = from_bits(i64xn::and(t21, i64xn::splat(0xfffffffff8000000)));
        let t23 = sub(mul(t20, t22), hi1);
        let t24 = sub(r, t20);
        let t25 = add(t23, mul(t24, t22));
        let t26 = sub(splat(1.4426950408889634), t22);
        let t27 = add(t25, mul(t20, t26));
        let lo1 = add(t27, mul(t24, t26));
        let p = add(mul(splat(0.20474833835940656), r), splat(-0.2404582501330434));
        let p1 = add(mul(p, r), splat(0.2885390709678558));
        let p2 = add(mul(p1, r), splat(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat(0.4808983469623434));
        let p4 = add(mul(p3, r), splat(-0.7213475204444822));
        let t28 = add(mul(r, p4), splat(2.0355273740931033e-17));
        let t29 = add(mul(r, t28), column(four, 2));
        let t30 = add(hi1, add(lo1, t29));
        [add(whole, t30)]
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
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_391F05.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(1.0)), column(four, 1));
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
        let p = add(mul(splat(0.20474833835940656), r), splat(-0.2404582501330434));
        let p1 = add(mul(p, r), splat(0.2885390709678558));
        let p2 = add(mul(p1, r), splat(-0.3606737600865401));
        let p3 = add(mul(p2, r), splat(0.4808983469623434));
        let p4 = add(mul(p3, r), splat(-0.7213475204444822));
        let t19 = add(mul(r, p4), splat(1.4426950408889634));
        let t20 = add(mul(r, t19), column(four, 2));
        [add(whole, t20)]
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
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_F9A4CF.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(0.47656065), r), splat(-0.7214933));
        let t5 = add(mul(r, p), splat(1.442695));
        let t6 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let t8 = select(t1, sub(t7, splat(23.0)), t7);
        let t9 = select(eq(x, splat(f32::INFINITY)), x, t8);
        let k = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t9);
        let whole = add(mul(k, splat(1.0)), column(four, 1));
        [add(mul(r, t5), whole)]
    }
}
