// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asinh.rs
//   templates/map/variants.rs.tera

pub struct F32Atanh;
impl Body<1, 1> for F32Atanh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = add(a, a);
        let t2 = neg(a);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let inverse = recip_estimate(add(hi, lo));
        let rough = mul(t1, inverse);
        let hi1 = add(splat(1.0), rough);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse1 = lookup(&log[0], index);
        let r = fma(m, inverse1, splat(-1.0));
        let lo1 = add(sub(splat(1.0), hi1), rough);
        let t3 = fma(rough, neg(hi), t1);
        let t4 = fma(neg(rough), lo, t3);
        let t5 = add(lo1, mul(t4, inverse));
        let t6 = scale(t5, neg(k));
        let t7 = fma(t6, inverse1, r);
        let p = fma(splat(-0.24583238), t7, splat(0.33341563));
        let p1 = fma(p, t7, splat(-0.50000113));
        let t8 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t9 = fma(mul(t7, t7), p1, t8);
        let t10 = add(r, fma(t6, inverse1, t9));
        let t11 = mul(add(whole, t10), splat(0.5));
        let t12 = select(lt(a, splat(0.00012207031)), a, t11);
        let t13 = i32xn::not(lt(a, splat(1.0)));
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t16 = i32xn::xor(to_bits(t14), t15);
        [from_bits(t16)]
    }
}

pub const F32_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atanh x 4 -> f32; f32_atanh_avx512_x4(Slice<f32>)),
];

pub struct F32AtanhFast;
impl Body<1, 1> for F32AtanhFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = neg(a);
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(a, a), add(hi, lo));
        let hi1 = add(splat(1.0), t2);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t3 = scale(lo1, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t4 = fma(t3, inverse, r);
        let p = fma(splat(-0.24583238), t4, splat(0.33341563));
        let p1 = fma(p, t4, splat(-0.50000113));
        let t5 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t6 = fma(t4, fma(t4, p1, splat(1.0)), t5);
        let t7 = mul(add(whole, t6), splat(0.5));
        let t8 = i32xn::not(lt(a, splat(1.0)));
        let t9 = if i32xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t10 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t11 = i32xn::xor(to_bits(t9), t10);
        [from_bits(t11)]
    }
}

pub const F32_ATANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AtanhFast x 8 -> f32; f32_atanh_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Atanh;
impl Body<1, 1> for F64Atanh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = add(a, a);
        let t2 = neg(a);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let t3 = add(hi, lo);
        let t4 = recip_estimate(t3);
        let t5 = fma(neg(t4), t3, splat(1.0));
        let inverse = fma(t4, t5, t4);
        let rough = mul(t1, inverse);
        let hi1 = add(splat(1.0), rough);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse1 = lookup(&log[0], index);
        let r = fma(m, inverse1, splat(-1.0));
        let lo1 = add(sub(splat(1.0), hi1), rough);
        let t6 = fma(rough, neg(hi), t1);
        let t7 = fma(neg(rough), lo, t6);
        let t8 = add(lo1, mul(t7, inverse));
        let t9 = scale(t8, neg(k));
        let t10 = fma(t9, inverse1, r);
        let p = fma(splat(-0.08980414183185753), t10, splat(0.11106813138590549));
        let p1 = fma(p, t10, splat(-0.12503093870634843));
        let p2 = fma(p1, t10, splat(0.14285777847345157));
        let p3 = fma(p2, t10, splat(-0.16666663524399591));
        let p4 = fma(p3, t10, splat(0.199999999305508));
        let p5 = fma(p4, t10, splat(-0.2500000000122614));
        let p6 = fma(p5, t10, splat(0.3333333333335214));
        let p7 = fma(p6, t10, splat(-0.49999999999999867));
        let t11 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t12 = fma(mul(t10, t10), p7, t11);
        let t13 = add(r, fma(t9, inverse1, t12));
        let t14 = mul(add(whole, t13), splat(0.5));
        let t15 = select(lt(a, splat(3.725290298461914e-9)), a, t14);
        let t16 = i64xn::not(lt(a, splat(1.0)));
        let t17 = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [V<N>; _]) = (t15, t16, [a]);
            slow_path(F64AtanhRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t15
        };
        let t18 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t19 = i64xn::xor(to_bits(t17), t18);
        [from_bits(t19)]
    }
}

pub const F64_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atanh x 4 -> f64; f64_atanh_avx512_x4(Slice<f64>)),
];

pub struct F64AtanhFast;
impl Body<1, 1> for F64AtanhFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = neg(a);
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(a, a), add(hi, lo));
        let hi1 = add(splat(1.0), t2);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t3 = scale(lo1, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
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
        let t7 = mul(add(whole, t6), splat(0.5));
        let t8 = i64xn::not(lt(a, splat(1.0)));
        let t9 = if i64xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [a]);
            slow_path(F64AtanhRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t10 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t11 = i64xn::xor(to_bits(t9), t10);
        [from_bits(t11)]
    }
}

pub const F64_ATANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AtanhFast x 4 -> f64; f64_atanh_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Atanh;
impl Body<1, 1> for F16Atanh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = add(splat(1.0), neg(a));
        let t2 = div(add(a, a), t1);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let k = exponent(hi);
        let t3 = scale(lo, neg(k));
        let m = mantissa(hi);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t4 = fma(t3, inverse, r);
        let p = fma(splat(0.3303266), t4, splat(-0.50010103));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t5 = fma(t4, fma(t4, p, splat(1.0)), whole);
        let t6 = mul(t5, splat(0.5));
        let t7 = i32xn::not(lt(a, splat(1.0)));
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F16_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Atanh x 8 -> f16; f16_atanh_avx512_x8(Slice<f16>)),
];

pub const BF16_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Atanh x 8 -> bf16; bf16_atanh_avx512_x8(Slice<bf16>)),
];

pub struct F32AtanhRare0;
impl Body<1, 1> for F32AtanhRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [select(eq(x, splat(1.0)), splat(f32::INFINITY), splat(f32::NAN))]
    }
}

pub struct F64AtanhRare3;
impl Body<1, 1> for F64AtanhRare3 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [select(eq(x, splat(1.0)), splat(f64::INFINITY), splat(f64::NAN))]
    }
}
