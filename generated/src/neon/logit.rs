// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asinh.rs
//   templates/map/variants.rs.tera

pub struct F32Logit;
impl Body<1, 1> for F32Logit {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let inverse = div(splat(1.0), m);
        let rough = mul(add(hi, lo), inverse);
        let hi1 = add(splat(1.0), rough);
        let t2 = to_bits(hi1);
        let t3 = i32xn::or(i32xn::shr(t2, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t3), splat(8388735.0));
        let t4 = i32xn::or(i32xn::and(t2, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t4);
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse1 = lookup(&log[0], index);
        let r = fma(m1, inverse1, splat(-1.0));
        let lo1 = add(sub(splat(1.0), hi1), rough);
        let t5 = fma(rough, neg(m), hi);
        let t6 = mul(add(t5, lo), inverse);
        let t7 = add(neg(k), splat(12583039.0));
        let t8 = i32xn::shl(to_bits(t7), 23);
        let t9 = mul(add(lo1, t6), from_bits(t8));
        let t10 = fma(t9, inverse1, r);
        let p = fma(splat(-0.15311202), t10, splat(0.20151222));
        let p1 = fma(p, t10, splat(-0.25013673));
        let p2 = fma(p1, t10, splat(0.33332947));
        let p3 = fma(p2, t10, splat(-0.49999976));
        let t11 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t12 = fma(mul(t10, t10), p3, t11);
        let t13 = add(r, fma(t9, inverse1, t12));
        let t14 = add(whole, t13);
        let t15 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t16 = i32xn::lt(t15, i32xn::splat(0x53000000));
        let t17 = if i32xn::any::<N>(t16) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t16, [m]);
            slow_path(F32LogitRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        let t18 = to_bits(sub(x, splat(0.5)));
        let t19 = i32xn::xor(to_bits(t17), i32xn::and(t18, i32xn::splat(0x80000000)));
        [from_bits(t19)]
    }
}

pub const F32_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Logit x 2 -> f32; f32_logit_neon_x2(Slice<f32>)),
];

pub struct F32LogitFast;
impl Body<1, 1> for F32LogitFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(hi, lo), m);
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t5);
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t6 = add(neg(k), splat(12583039.0));
        let t7 = i32xn::shl(to_bits(t6), 23);
        let t8 = mul(lo1, from_bits(t7));
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let t9 = fma(t8, inverse, r);
        let p = fma(splat(-0.15311202), t9, splat(0.20151222));
        let p1 = fma(p, t9, splat(-0.25013673));
        let p2 = fma(p1, t9, splat(0.33332947));
        let p3 = fma(p2, t9, splat(-0.49999976));
        let t10 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t11 = fma(t9, fma(t9, p3, splat(1.0)), t10);
        let t12 = add(whole, t11);
        let t13 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t14 = i32xn::lt(t13, i32xn::splat(0x53000000));
        let t15 = if i32xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t14, [m]);
            slow_path(F32LogitFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t16 = to_bits(sub(x, splat(0.5)));
        let t17 = i32xn::xor(to_bits(t15), i32xn::and(t16, i32xn::splat(0x80000000)));
        [from_bits(t17)]
    }
}

pub const F32_LOGIT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogitFast x 4 -> f32; f32_logit_fast_neon_x4(Slice<f32>)),
];

pub struct F64Logit;
impl Body<1, 1> for F64Logit {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let inverse = div(splat(1.0), m);
        let rough = mul(add(hi, lo), inverse);
        let hi1 = add(splat(1.0), rough);
        let t2 = to_bits(hi1);
        let t3 = i64xn::or(i64xn::shr(t2, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t3), splat(4503599627371519.0));
        let t4 = i64xn::or(
            i64xn::and(t2, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = from_bits(t4);
        let index = i64xn::shr(to_bits(m1), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let inverse1 = column(four, 0);
        let r = fma(m1, inverse1, splat(-1.0));
        let lo1 = add(sub(splat(1.0), hi1), rough);
        let t5 = fma(rough, neg(m), hi);
        let t6 = mul(add(t5, lo), inverse);
        let t7 = add(neg(k), splat(6755399441056767.0));
        let t8 = i64xn::shl(to_bits(t7), 52);
        let t9 = mul(add(lo1, t6), from_bits(t8));
        let t10 = fma(t9, inverse1, r);
        let p = fma(splat(0.14190013453524247), t10, splat(-0.16667276780066617));
        let p1 = fma(p, t10, splat(0.2000000441749826));
        let p2 = fma(p1, t10, splat(-0.2499999999134512));
        let p3 = fma(p2, t10, splat(0.33333333333288684));
        let p4 = fma(p3, t10, splat(-0.5000000000000003));
        let t11 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t12 = fma(mul(t10, t10), p4, t11);
        let t13 = add(r, fma(t9, inverse1, t12));
        let t14 = add(whole, t13);
        let t15 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t16 = i64xn::lt(t15, i64xn::splat(0x7a60000000000000));
        let t17 = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t16, [m]);
            slow_path(F64LogitRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        let t18 = to_bits(sub(x, splat(0.5)));
        let t19 = i64xn::xor(
            to_bits(t17),
            i64xn::and(t18, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t19)]
    }
}

pub const F64_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Logit x 2 -> f64; f64_logit_neon_x2(Slice<f64>)),
];

pub struct F64LogitFast;
impl Body<1, 1> for F64LogitFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(hi, lo), m);
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = from_bits(t5);
        let index = i64xn::shr(to_bits(m1), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t6 = add(neg(k), splat(6755399441056767.0));
        let t7 = i64xn::shl(to_bits(t6), 52);
        let t8 = mul(lo1, from_bits(t7));
        let inverse = column(four, 0);
        let r = fma(m1, inverse, splat(-1.0));
        let t9 = fma(t8, inverse, r);
        let p = fma(splat(0.14190013453524247), t9, splat(-0.16667276780066617));
        let p1 = fma(p, t9, splat(0.2000000441749826));
        let p2 = fma(p1, t9, splat(-0.2499999999134512));
        let p3 = fma(p2, t9, splat(0.33333333333288684));
        let p4 = fma(p3, t9, splat(-0.5000000000000003));
        let t10 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t11 = fma(t9, fma(t9, p4, splat(1.0)), t10);
        let t12 = add(whole, t11);
        let t13 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t14 = i64xn::lt(t13, i64xn::splat(0x7a60000000000000));
        let t15 = if i64xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t14, [m]);
            slow_path(F64LogitFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t16 = to_bits(sub(x, splat(0.5)));
        let t17 = i64xn::xor(
            to_bits(t15),
            i64xn::and(t16, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t17)]
    }
}

pub const F64_LOGIT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogitFast x 4 -> f64; f64_logit_fast_neon_x4(Slice<f64>)),
];

pub struct F16Logit;
impl Body<1, 1> for F16Logit {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = add(splat(1.0), mul(m, splat(-2.0)));
        let t2 = div(t1, m);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let t3 = to_bits(hi);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = add(neg(k), splat(12583039.0));
        let t6 = i32xn::shl(to_bits(t5), 23);
        let t7 = mul(lo, from_bits(t6));
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t8);
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let t9 = fma(t7, inverse, r);
        let p = fma(splat(-0.23684812), t9, splat(0.33479548));
        let p1 = fma(p, t9, splat(-0.50006264));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t10 = fma(t9, fma(t9, p1, splat(1.0)), whole);
        let t11 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t12 = i32xn::lt(t11, i32xn::splat(0x53000000));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [m]);
            slow_path(F16LogitRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t14 = to_bits(sub(x, splat(0.5)));
        let t15 = i32xn::xor(to_bits(t13), i32xn::and(t14, i32xn::splat(0x80000000)));
        [from_bits(t15)]
    }
}

pub const F16_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Logit x 4 -> f16; f16_logit_neon_x4(Slice<f16>)),
];

pub const BF16_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Logit x 4 -> bf16; bf16_logit_neon_x4(Slice<bf16>)),
];

pub struct F32LogitRare0;
impl Body<1, 1> for F32LogitRare0 {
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
        [neg(t11)]
    }
}

pub struct F32LogitFastRare2;
impl Body<1, 1> for F32LogitFastRare2 {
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
        [neg(add(whole, t10))]
    }
}

pub struct F64LogitRare4;
impl Body<1, 1> for F64LogitRare4 {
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
        [neg(t11)]
    }
}

pub struct F64LogitFastRare6;
impl Body<1, 1> for F64LogitFastRare6 {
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
        let t10 = fma(r, fma(r, p4, splat(1.0)), t9);
        [neg(add(whole, t10))]
    }
}

pub struct F16LogitRare8;
impl Body<1, 1> for F16LogitRare8 {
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
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.23684812), r, splat(0.33479548));
        let p1 = fma(p, r, splat(-0.50006264));
        let t5 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t6 = sub(from_bits(t5), splat(8388735.0));
        let t7 = select(t1, sub(t6, splat(23.0)), t6);
        let t8 = select(eq(x, splat(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t8);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t9 = fma(r, fma(r, p1, splat(1.0)), whole);
        [neg(t9)]
    }
}
