// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/map/variants.rs.tera

pub struct F32Log1p;
impl Body<1, 1> for F32Log1p {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), x);
        let t1 = scale(lo, neg(k));
        let t2 = min(t1, splat(1.0));
        let t3 = fma(t2, inverse, r);
        let p = fma(splat(-0.24583238), t3, splat(0.33341563));
        let p1 = fma(p, t3, splat(-0.50000113));
        let t4 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t5 = fma(mul(t3, t3), p1, t4);
        let t6 = add(r, fma(t2, inverse, t5));
        let t7 = abs(add(whole, t6));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F32_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log1p x 4 -> f32; f32_log1p_avx512_x4(Slice<f32>)),
];

pub struct F32Log1pFast;
impl Body<1, 1> for F32Log1pFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo = add(sub(splat(1.0), hi), x);
        let t1 = scale(lo, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t2 = fma(min(t1, splat(1.0)), inverse, r);
        let p = fma(splat(-0.24583238), t2, splat(0.33341563));
        let p1 = fma(p, t2, splat(-0.50000113));
        let t3 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t4 = fma(t2, fma(t2, p1, splat(1.0)), t3);
        let t5 = abs(add(whole, t4));
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = i32xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F32_LOG1P_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log1pFast x 4 -> f32; f32_log1p_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Log1p;
impl Body<1, 1> for F64Log1p {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let hi = add(splat(1.0), x);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), x);
        let t1 = scale(lo, neg(k));
        let t2 = min(t1, splat(1.0));
        let t3 = fma(t2, inverse, r);
        let p = fma(splat(-0.08980414183185753), t3, splat(0.11106813138590549));
        let p1 = fma(p, t3, splat(-0.12503093870634843));
        let p2 = fma(p1, t3, splat(0.14285777847345157));
        let p3 = fma(p2, t3, splat(-0.16666663524399591));
        let p4 = fma(p3, t3, splat(0.199999999305508));
        let p5 = fma(p4, t3, splat(-0.2500000000122614));
        let p6 = fma(p5, t3, splat(0.3333333333335214));
        let p7 = fma(p6, t3, splat(-0.49999999999999867));
        let t4 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t5 = fma(mul(t3, t3), p7, t4);
        let t6 = add(r, fma(t2, inverse, t5));
        let t7 = abs(add(whole, t6));
        let t8 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t9 = i64xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F64_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log1p x 4 -> f64; f64_log1p_avx512_x4(Slice<f64>)),
];

pub struct F64Log1pFast;
impl Body<1, 1> for F64Log1pFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let hi = add(splat(1.0), x);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let lo = add(sub(splat(1.0), hi), x);
        let t1 = scale(lo, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t2 = fma(min(t1, splat(1.0)), inverse, r);
        let t3 = mul(t2, t2);
        let p = fma(splat(-0.08980414183185753), t3, splat(-0.12503093870634843));
        let p1 = fma(p, t3, splat(-0.16666663524399591));
        let p2 = fma(p1, t3, splat(-0.2500000000122614));
        let p3 = fma(splat(0.11106813138590549), t3, splat(0.14285777847345157));
        let p4 = fma(p3, t3, splat(0.199999999305508));
        let p5 = fma(p4, t3, splat(0.3333333333335214));
        let p6 = fma(fma(p2, t2, p5), t2, splat(-0.49999999999999867));
        let t4 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t5 = fma(t2, fma(t2, p6, splat(1.0)), t4);
        let t6 = abs(add(whole, t5));
        let t7 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t8 = i64xn::xor(to_bits(t6), t7);
        [from_bits(t8)]
    }
}

pub const F64_LOG1P_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log1pFast x 4 -> f64; f64_log1p_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Log1p;
impl Body<1, 1> for F16Log1p {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let lo = add(sub(splat(1.0), hi), x);
        let k = exponent(hi);
        let t1 = scale(lo, neg(k));
        let m = mantissa(hi);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t2 = fma(min(t1, splat(1.0)), inverse, r);
        let p = fma(splat(0.3303266), t2, splat(-0.50010103));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t3 = fma(t2, fma(t2, p, splat(1.0)), whole);
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t4, t5))]
    }
}

pub const F16_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log1p x 4 -> f16; f16_log1p_avx512_x4(Slice<f16>)),
];

pub const BF16_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Log1p x 4 -> bf16; bf16_log1p_avx512_x4(Slice<bf16>)),
];
