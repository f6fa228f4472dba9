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
        let inverse = recip_estimate(m);
        let rough = mul(add(hi, lo), inverse);
        let hi1 = add(splat(1.0), rough);
        let k = exponent(hi1);
        let m1 = mantissa(hi1);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse1 = lookup(&log[0], index);
        let r = fma(m1, inverse1, splat(-1.0));
        let lo1 = add(sub(splat(1.0), hi1), rough);
        let t2 = fma(rough, neg(m), hi);
        let t3 = mul(add(t2, lo), inverse);
        let t4 = scale(add(lo1, t3), neg(k));
        let t5 = fma(t4, inverse1, r);
        let p = fma(splat(-0.24583238), t5, splat(0.33341563));
        let p1 = fma(p, t5, splat(-0.50000113));
        let t6 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t7 = fma(mul(t5, t5), p1, t6);
        let t8 = add(r, fma(t4, inverse1, t7));
        let t9 = add(whole, t8);
        let t10 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t11 = i32xn::lt(t10, i32xn::splat(0x53000000));
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t11, [m]);
            slow_path(F32LogitRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        let t13 = to_bits(sub(x, splat(0.5)));
        let t14 = i32xn::xor(to_bits(t12), i32xn::and(t13, i32xn::splat(0x80000000)));
        [from_bits(t14)]
    }
}

pub const F32_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Logit x 4 -> f32; f32_logit_avx512_x4(Slice<f32>)),
];

pub struct F32LogitFast;
impl Body<1, 1> for F32LogitFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(hi, lo), m);
        let hi1 = add(splat(1.0), t2);
        let k = exponent(hi1);
        let m1 = mantissa(hi1);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t3 = scale(lo1, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let t4 = fma(t3, inverse, r);
        let p = fma(splat(-0.24583238), t4, splat(0.33341563));
        let p1 = fma(p, t4, splat(-0.50000113));
        let t5 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t6 = fma(t4, fma(t4, p1, splat(1.0)), t5);
        let t7 = add(whole, t6);
        let t8 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t9 = i32xn::lt(t8, i32xn::splat(0x53000000));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [m]);
            slow_path(F32LogitFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t11 = to_bits(sub(x, splat(0.5)));
        let t12 = i32xn::xor(to_bits(t10), i32xn::and(t11, i32xn::splat(0x80000000)));
        [from_bits(t12)]
    }
}

pub const F32_LOGIT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogitFast x 8 -> f32; f32_logit_fast_avx512_x8(Slice<f32>)),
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
        let t2 = recip_estimate(m);
        let t3 = fma(neg(t2), m, splat(1.0));
        let inverse = fma(t2, t3, t2);
        let rough = mul(add(hi, lo), inverse);
        let hi1 = add(splat(1.0), rough);
        let t4 = to_bits(hi1);
        let t5 = i64xn::or(i64xn::shr(t4, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t5), splat(4503599627371519.0));
        let t6 = i64xn::or(
            i64xn::and(t4, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = from_bits(t6);
        let index = i64xn::shr(to_bits(m1), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse1 = lookup(&log[0], index);
        let r = fma(m1, inverse1, splat(-1.0));
        let lo1 = add(sub(splat(1.0), hi1), rough);
        let t7 = fma(rough, neg(m), hi);
        let t8 = mul(add(t7, lo), inverse);
        let t9 = add(neg(k), splat(6755399441056767.0));
        let t10 = i64xn::shl(to_bits(t9), 52);
        let t11 = mul(add(lo1, t8), from_bits(t10));
        let t12 = fma(t11, inverse1, r);
        let p = fma(splat(-0.08980414183185753), t12, splat(0.11106813138590549));
        let p1 = fma(p, t12, splat(-0.12503093870634843));
        let p2 = fma(p1, t12, splat(0.14285777847345157));
        let p3 = fma(p2, t12, splat(-0.16666663524399591));
        let p4 = fma(p3, t12, splat(0.199999999305508));
        let p5 = fma(p4, t12, splat(-0.2500000000122614));
        let p6 = fma(p5, t12, splat(0.3333333333335214));
        let p7 = fma(p6, t12, splat(-0.49999999999999867));
        let t13 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t14 = fma(mul(t12, t12), p7, t13);
        let t15 = add(r, fma(t11, inverse1, t14));
        let t16 = add(whole, t15);
        let t17 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t18 = i64xn::lt(t17, i64xn::splat(0x7a60000000000000));
        let t19 = if i64xn::any::<N>(t18) {
            let mut slow: (_, _, [V<N>; _]) = (t16, t18, [m]);
            slow_path(F64LogitRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t16
        };
        let t20 = to_bits(sub(x, splat(0.5)));
        let t21 = i64xn::xor(
            to_bits(t19),
            i64xn::and(t20, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t21)]
    }
}

pub const F64_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Logit x 4 -> f64; f64_logit_avx512_x4(Slice<f64>)),
];

pub struct F64LogitFast;
impl Body<1, 1> for F64LogitFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(hi, lo), m);
        let hi1 = add(splat(1.0), t2);
        let k = exponent(hi1);
        let m1 = mantissa(hi1);
        let index = i64xn::shr(to_bits(m1), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t3 = scale(lo1, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let t4 = fma(t3, inverse, r);
        let p = fma(splat(-0.08980414183185753), t4, splat(0.11106813138590549));
        let p1 = fma(p, t4, splat(-0.12503093870634843));
        let p2 = fma(p1, t4, splat(0.14285777847345157));
        let p3 = fma(p2, t4, splat(-0.16666663524399591));
        let p4 = fma(p3, t4, splat(0.199999999305508));
        let p5 = fma(p4, t4, splat(-0.2500000000122614));
        let p6 = fma(p5, t4, splat(0.3333333333335214));
        let p7 = fma(p6, t4, splat(-0.49999999999999867));
        let t5 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t6 = fma(t4, fma(t4, p7, splat(1.0)), t5);
        let t7 = add(whole, t6);
        let t8 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t9 = i64xn::lt(t8, i64xn::splat(0x7a60000000000000));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [m]);
            slow_path(F64LogitFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t11 = to_bits(sub(x, splat(0.5)));
        let t12 = i64xn::xor(
            to_bits(t10),
            i64xn::and(t11, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t12)]
    }
}

pub const F64_LOGIT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogitFast x 8 -> f64; f64_logit_fast_avx512_x8(Slice<f64>)),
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
        let k = exponent(hi);
        let t3 = scale(lo, neg(k));
        let m1 = mantissa(hi);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let t4 = fma(t3, inverse, r);
        let p = fma(splat(0.3303266), t4, splat(-0.50010103));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t5 = fma(t4, fma(t4, p, splat(1.0)), whole);
        let t6 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t7 = i32xn::lt(t6, i32xn::splat(0x53000000));
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t7, [m]);
            slow_path(F16LogitRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        let t9 = to_bits(sub(x, splat(0.5)));
        let t10 = i32xn::xor(to_bits(t8), i32xn::and(t9, i32xn::splat(0x80000000)));
        [from_bits(t10)]
    }
}

pub const F16_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Logit x 8 -> f16; f16_logit_avx512_x8(Slice<f16>)),
];

pub const BF16_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Logit x 8 -> bf16; bf16_logit_avx512_x8(Slice<bf16>)),
];

pub struct F32LogitRare0;
impl Body<1, 1> for F32LogitRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.24583238), r, splat(0.33341563));
        let p1 = fma(p, r, splat(-0.50000113));
        let t1 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t2 = fma(mul(r, r), p1, t1);
        let t3 = add(whole, add(r, t2));
        [neg(t3)]
    }
}

pub struct F32LogitFastRare2;
impl Body<1, 1> for F32LogitFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.24583238), r, splat(0.33341563));
        let p1 = fma(p, r, splat(-0.50000113));
        let t1 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t2 = fma(r, fma(r, p1, splat(1.0)), t1);
        [neg(add(whole, t2))]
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
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.08980414183185753), r, splat(0.11106813138590549));
        let p1 = fma(p, r, splat(-0.12503093870634843));
        let p2 = fma(p1, r, splat(0.14285777847345157));
        let p3 = fma(p2, r, splat(-0.16666663524399591));
        let p4 = fma(p3, r, splat(0.199999999305508));
        let p5 = fma(p4, r, splat(-0.2500000000122614));
        let p6 = fma(p5, r, splat(0.3333333333335214));
        let p7 = fma(p6, r, splat(-0.49999999999999867));
        let t9 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t10 = fma(mul(r, r), p7, t9);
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
        let k = exponent(x);
        let m = mantissa(x);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.08980414183185753), r, splat(0.11106813138590549));
        let p1 = fma(p, r, splat(-0.12503093870634843));
        let p2 = fma(p1, r, splat(0.14285777847345157));
        let p3 = fma(p2, r, splat(-0.16666663524399591));
        let p4 = fma(p3, r, splat(0.199999999305508));
        let p5 = fma(p4, r, splat(-0.2500000000122614));
        let p6 = fma(p5, r, splat(0.3333333333335214));
        let p7 = fma(p6, r, splat(-0.49999999999999867));
        let t1 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t2 = fma(r, fma(r, p7, splat(1.0)), t1);
        [neg(add(whole, t2))]
    }
}

pub struct F16LogitRare8;
impl Body<1, 1> for F16LogitRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.3303266), r, splat(-0.50010103));
        let k = exponent(x);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t1 = fma(r, fma(r, p, splat(1.0)), whole);
        [neg(t1)]
    }
}
