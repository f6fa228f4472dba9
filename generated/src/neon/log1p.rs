// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/map/variants.rs.tera

pub struct F32Log1p;
impl Body<1, 1> for F32Log1p {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let hi = add(splat(1.0), x);
        let t1 = to_bits(hi);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t3);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), x);
        let t4 = add(neg(k), splat(12583039.0));
        let t5 = i32xn::shl(to_bits(t4), 23);
        let t6 = mul(lo, from_bits(t5));
        let t7 = fma(t6, inverse, r);
        let p = fma(splat(-0.15311202), t7, splat(0.20151222));
        let p1 = fma(p, t7, splat(-0.25013673));
        let p2 = fma(p1, t7, splat(0.33332947));
        let p3 = fma(p2, t7, splat(-0.49999976));
        let t8 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t9 = fma(mul(t7, t7), p3, t8);
        let t10 = add(r, fma(t6, inverse, t9));
        let t11 = abs(add(whole, t10));
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t13 = i32xn::xor(to_bits(t11), t12);
        let t14 = from_bits(t13);
        let t15 = to_bits(add(x, splat(1.0)));
        let t16 = i32xn::lt(
            i32xn::add(t15, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let t17 = if i32xn::any::<N>(t16) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t16, [x]);
            slow_path(F32Log1pRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        [t17]
    }
}

pub const F32_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log1p x 2 -> f32; f32_log1p_neon_x2(Slice<f32>)),
];

pub struct F32Log1pFast;
impl Body<1, 1> for F32Log1pFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = to_bits(hi);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t3);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo = add(sub(splat(1.0), hi), x);
        let t4 = add(neg(k), splat(12583039.0));
        let t5 = i32xn::shl(to_bits(t4), 23);
        let t6 = mul(lo, from_bits(t5));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t7 = fma(t6, inverse, r);
        let p = fma(splat(-0.15311202), t7, splat(0.20151222));
        let p1 = fma(p, t7, splat(-0.25013673));
        let p2 = fma(p1, t7, splat(0.33332947));
        let p3 = fma(p2, t7, splat(-0.49999976));
        let t8 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t9 = fma(t7, fma(t7, p3, splat(1.0)), t8);
        let t10 = abs(add(whole, t9));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t12 = i32xn::xor(to_bits(t10), t11);
        let t13 = from_bits(t12);
        let t14 = to_bits(add(x, splat(1.0)));
        let t15 = i32xn::lt(
            i32xn::add(t14, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t15, [x]);
            slow_path(F32Log1pFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t16]
    }
}

pub const F32_LOG1P_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log1pFast x 2 -> f32; f32_log1p_fast_neon_x2(Slice<f32>)),
];

pub struct F64Log1p;
impl Body<1, 1> for F64Log1p {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let hi = add(splat(1.0), x);
        let t1 = to_bits(hi);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), x);
        let t4 = add(neg(k), splat(6755399441056767.0));
        let t5 = i64xn::shl(to_bits(t4), 52);
        let t6 = mul(lo, from_bits(t5));
        let t7 = fma(t6, inverse, r);
        let p = fma(splat(0.14190013453524247), t7, splat(-0.16667276780066617));
        let p1 = fma(p, t7, splat(0.2000000441749826));
        let p2 = fma(p1, t7, splat(-0.2499999999134512));
        let p3 = fma(p2, t7, splat(0.33333333333288684));
        let p4 = fma(p3, t7, splat(-0.5000000000000003));
        let t8 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t9 = fma(mul(t7, t7), p4, t8);
        let t10 = add(r, fma(t6, inverse, t9));
        let t11 = abs(add(whole, t10));
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t13 = i64xn::xor(to_bits(t11), t12);
        let t14 = from_bits(t13);
        let t15 = to_bits(add(x, splat(1.0)));
        let t16 = i64xn::lt(
            i64xn::add(t15, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let t17 = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t16, [x]);
            slow_path(F64Log1pRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        [t17]
    }
}

pub const F64_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log1p x 2 -> f64; f64_log1p_neon_x2(Slice<f64>)),
];

pub struct F64Log1pFast;
impl Body<1, 1> for F64Log1pFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let hi = add(splat(1.0), x);
        let t1 = to_bits(hi);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let lo = add(sub(splat(1.0), hi), x);
        let t4 = add(neg(k), splat(6755399441056767.0));
        let t5 = i64xn::shl(to_bits(t4), 52);
        let t6 = mul(lo, from_bits(t5));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t7 = fma(t6, inverse, r);
        let p = fma(splat(-0.16621844811262776), t7, splat(0.20000174168679233));
        let p1 = fma(p, t7, splat(-0.2500000044802026));
        let p2 = fma(p1, t7, splat(0.33333333332815224));
        let p3 = fma(p2, t7, splat(-0.499999999999992));
        let t8 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t9 = fma(t7, fma(t7, p3, splat(1.0)), t8);
        let t10 = abs(add(whole, t9));
        let t11 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t12 = i64xn::xor(to_bits(t10), t11);
        let t13 = from_bits(t12);
        let t14 = to_bits(add(x, splat(1.0)));
        let t15 = i64xn::lt(
            i64xn::add(t14, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let t16 = if i64xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t15, [x]);
            slow_path(F64Log1pFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t16]
    }
}

pub const F64_LOG1P_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log1pFast x 2 -> f64; f64_log1p_fast_neon_x2(Slice<f64>)),
];

pub struct F16Log1p;
impl Body<1, 1> for F16Log1p {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let lo = add(sub(splat(1.0), hi), x);
        let t1 = to_bits(hi);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = add(neg(k), splat(12583039.0));
        let t4 = i32xn::shl(to_bits(t3), 23);
        let t5 = mul(lo, from_bits(t4));
        let t6 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t6);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t7 = fma(t5, inverse, r);
        let p = fma(splat(-0.23684812), t7, splat(0.33479548));
        let p1 = fma(p, t7, splat(-0.50006264));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t8 = fma(t7, fma(t7, p1, splat(1.0)), whole);
        let t9 = to_bits(abs(t8));
        let t10 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t11 = from_bits(i32xn::xor(t9, t10));
        let t12 = to_bits(add(x, splat(1.0)));
        let t13 = i32xn::lt(
            i32xn::add(t12, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t13, [x]);
            slow_path(F16Log1pRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        [t14]
    }
}

pub const F16_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log1p x 4 -> f16; f16_log1p_neon_x4(Slice<f16>)),
];

pub struct Bf16Log1p;
impl Body<1, 1> for Bf16Log1p {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let hi = add(splat(1.0), x);
        let lo = add(sub(splat(1.0), hi), x);
        let t1 = to_bits(hi);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = add(neg(k), splat(12583039.0));
        let t4 = i32xn::shl(to_bits(t3), 23);
        let t5 = mul(lo, from_bits(t4));
        let t6 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t6);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t7 = fma(t5, inverse, r);
        let p = fma(splat(-0.23684812), t7, splat(0.33479548));
        let p1 = fma(p, t7, splat(-0.50006264));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t8 = fma(t7, fma(t7, p1, splat(1.0)), whole);
        let t9 = to_bits(abs(t8));
        let t10 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t11 = from_bits(i32xn::xor(t9, t10));
        let t12 = to_bits(add(x, splat(1.0)));
        let t13 = i32xn::lt(
            i32xn::add(t12, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t13, [x]);
            slow_path(F16Log1pRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        [t14]
    }
}

pub const BF16_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Log1p x 4 -> bf16; bf16_log1p_neon_x4(Slice<bf16>)),
];

pub struct F32Log1pRare0;
impl Body<1, 1> for F32Log1pRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(1.1754944e-38));
        let t2 = select(t1, mul(hi, splat(8388608.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t5 = sub(from_bits(t4), splat(8388735.0));
        let t6 = select(t1, sub(t5, splat(23.0)), t5);
        let t7 = select(eq(hi, splat(f32::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f32::NEG_INFINITY), t7);
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.15311202), r, splat(0.20151222));
        let p1 = fma(p, r, splat(-0.25013673));
        let p2 = fma(p1, r, splat(0.33332947));
        let p3 = fma(p2, r, splat(-0.49999976));
        let t9 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t10 = fma(mul(r, r), p3, t9);
        let t11 = add(whole, add(r, t10));
        let t12 = to_bits(abs(t11));
        let t13 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t12, t13))]
    }
}

pub struct F32Log1pFastRare2;
impl Body<1, 1> for F32Log1pFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(1.1754944e-38));
        let t2 = select(t1, mul(hi, splat(8388608.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t5 = sub(from_bits(t4), splat(8388735.0));
        let t6 = select(t1, sub(t5, splat(23.0)), t5);
        let t7 = select(eq(hi, splat(f32::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f32::NEG_INFINITY), t7);
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.15311202), r, splat(0.20151222));
        let p1 = fma(p, r, splat(-0.25013673));
        let p2 = fma(p1, r, splat(0.33332947));
        let p3 = fma(p2, r, splat(-0.49999976));
        let t9 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t10 = fma(r, fma(r, p3, splat(1.0)), t9);
        let t11 = abs(add(whole, t10));
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t13 = i32xn::xor(to_bits(t11), t12);
        [from_bits(t13)]
    }
}

pub struct F64Log1pRare4;
impl Body<1, 1> for F64Log1pRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(hi, splat(4503599627370496.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat(52.0)), t5);
        let t7 = select(eq(hi, splat(f64::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f64::NEG_INFINITY), t7);
        let t8 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.14190013453524247), r, splat(-0.16667276780066617));
        let p1 = fma(p, r, splat(0.2000000441749826));
        let p2 = fma(p1, r, splat(-0.2499999999134512));
        let p3 = fma(p2, r, splat(0.33333333333288684));
        let p4 = fma(p3, r, splat(-0.5000000000000003));
        let t9 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t10 = fma(mul(r, r), p4, t9);
        let t11 = add(whole, add(r, t10));
        let t12 = to_bits(abs(t11));
        let t13 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t12, t13))]
    }
}

pub struct F64Log1pFastRare6;
impl Body<1, 1> for F64Log1pFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(hi, splat(4503599627370496.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat(52.0)), t5);
        let t7 = select(eq(hi, splat(f64::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f64::NEG_INFINITY), t7);
        let t8 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.16621844811262776), r, splat(0.20000174168679233));
        let p1 = fma(p, r, splat(-0.2500000044802026));
        let p2 = fma(p1, r, splat(0.33333333332815224));
        let p3 = fma(p2, r, splat(-0.499999999999992));
        let t9 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t10 = fma(r, fma(r, p3, splat(1.0)), t9);
        let t11 = abs(add(whole, t10));
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t13 = i64xn::xor(to_bits(t11), t12);
        [from_bits(t13)]
    }
}

pub struct F16Log1pRare8;
impl Body<1, 1> for F16Log1pRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(1.1754944e-38));
        let t2 = select(t1, mul(hi, splat(8388608.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), hi), from_bits(t4), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.23684812), r, splat(0.33479548));
        let p1 = fma(p, r, splat(-0.50006264));
        let t5 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t6 = sub(from_bits(t5), splat(8388735.0));
        let t7 = select(t1, sub(t6, splat(23.0)), t6);
        let t8 = select(eq(hi, splat(f32::INFINITY)), hi, t7);
        let k = select(eq(hi, splat(0.0)), splat(f32::NEG_INFINITY), t8);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t9 = fma(r, fma(r, p1, splat(1.0)), whole);
        let t10 = to_bits(abs(t9));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t10, t11))]
    }
}
