// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asinh.rs
//   templates/map/variants.rs.tera

pub struct F32Acosh;
impl Body<1, 1> for F32Acosh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = mul(x, x);
        let t1 = sub(hi, splat(1.0));
        let lo = fma(x, x, neg(hi));
        let hi1 = add(t1, lo);
        let t2 = rsqrt_estimate(add(hi1, splat(1.1754944e-38)));
        let root = mul(hi1, t2);
        let hi2 = add(x, root);
        let k = exponent(hi2);
        let m = mantissa(hi2);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo1 = add(sub(x, hi2), root);
        let t3 = fma(root, neg(root), hi1);
        let lo2 = add(sub(t1, hi1), lo);
        let t4 = mul(add(t3, lo2), mul(t2, splat(0.5)));
        let t5 = scale(add(lo1, t4), neg(k));
        let t6 = fma(t5, inverse, r);
        let p = fma(splat(-0.24583238), t6, splat(0.33341563));
        let p1 = fma(p, t6, splat(-0.50000113));
        let t7 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t8 = fma(mul(t6, t6), p1, t7);
        let t9 = add(r, fma(t5, inverse, t8));
        let t10 = add(whole, t9);
        let t11 = i32xn::add(to_bits(x), i32xn::splat(0x2c800000));
        let t12 = i32xn::lt(t11, i32xn::splat(0x6c000000));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [x]);
            slow_path(F32AcoshRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F32_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Acosh x 4 -> f32; f32_acosh_avx512_x4(Slice<f32>)),
];

pub struct F32AcoshFast;
impl Body<1, 1> for F32AcoshFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = mul(sub(x, splat(1.0)), add(x, splat(1.0)));
        let t2 = sqrt(t1);
        let hi = add(x, t2);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo = add(sub(x, hi), t2);
        let t3 = scale(lo, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t4 = fma(t3, inverse, r);
        let p = fma(splat(-0.24583238), t4, splat(0.33341563));
        let p1 = fma(p, t4, splat(-0.50000113));
        let t5 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t6 = fma(t4, fma(t4, p1, splat(1.0)), t5);
        let t7 = add(whole, t6);
        let t8 = i32xn::add(to_bits(x), i32xn::splat(0x2c800000));
        let t9 = i32xn::lt(t8, i32xn::splat(0x6c000000));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [x]);
            slow_path(F32AcoshFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t10]
    }
}

pub const F32_ACOSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AcoshFast x 8 -> f32; f32_acosh_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Acosh;
impl Body<1, 1> for F64Acosh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = mul(x, x);
        let t1 = sub(hi, splat(1.0));
        let lo = fma(x, x, neg(hi));
        let hi1 = add(t1, lo);
        let root = sqrt(hi1);
        let hi2 = add(x, root);
        let k = exponent(hi2);
        let m = mantissa(hi2);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo1 = add(sub(x, hi2), root);
        let t2 = fma(root, neg(root), hi1);
        let lo2 = add(sub(t1, hi1), lo);
        let t3 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t4 = i64xn::sub(t3, to_bits(root));
        let t5 = mul(add(t2, lo2), from_bits(t4));
        let t6 = scale(add(lo1, t5), neg(k));
        let t7 = fma(t6, inverse, r);
        let p = fma(splat(-0.08980414183185753), t7, splat(0.11106813138590549));
        let p1 = fma(p, t7, splat(-0.12503093870634843));
        let p2 = fma(p1, t7, splat(0.14285777847345157));
        let p3 = fma(p2, t7, splat(-0.16666663524399591));
        let p4 = fma(p3, t7, splat(0.199999999305508));
        let p5 = fma(p4, t7, splat(-0.2500000000122614));
        let p6 = fma(p5, t7, splat(0.3333333333335214));
        let p7 = fma(p6, t7, splat(-0.49999999999999867));
        let t8 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t9 = fma(mul(t7, t7), p7, t8);
        let t10 = add(r, fma(t6, inverse, t9));
        let t11 = add(whole, t10);
        let t12 = i64xn::add(to_bits(x), i64xn::splat(0x3d90000000000000));
        let t13 = i64xn::lt(t12, i64xn::splat(0x7d80000000000000));
        let t14 = if i64xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t13, [x]);
            slow_path(F64AcoshRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        [t14]
    }
}

pub const F64_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Acosh x 4 -> f64; f64_acosh_avx512_x4(Slice<f64>)),
];

pub struct F64AcoshFast;
impl Body<1, 1> for F64AcoshFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = mul(sub(x, splat(1.0)), add(x, splat(1.0)));
        let t2 = sqrt(t1);
        let hi = add(x, t2);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let lo = add(sub(x, hi), t2);
        let t3 = scale(lo, neg(k));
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
        let t7 = add(whole, t6);
        let t8 = i64xn::add(to_bits(x), i64xn::splat(0x3d90000000000000));
        let t9 = i64xn::lt(t8, i64xn::splat(0x7d80000000000000));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [x]);
            slow_path(F64AcoshFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t10]
    }
}

pub const F64_ACOSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AcoshFast x 8 -> f64; f64_acosh_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Acosh;
impl Body<1, 1> for F16Acosh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = mul(sub(x, splat(1.0)), add(x, splat(1.0)));
        let t2 = rsqrt_estimate(add(t1, splat(1.1754944e-38)));
        let root = mul(t1, t2);
        let t3 = fma(root, neg(root), t1);
        let t4 = fma(t3, mul(t2, splat(0.5)), root);
        let t5 = add(x, t4);
        let m = mantissa(t5);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.3303266), r, splat(-0.50010103));
        let k = exponent(t5);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t6 = fma(r, fma(r, p, splat(1.0)), whole);
        let t7 = i32xn::add(to_bits(x), i32xn::splat(0x2c800000));
        let t8 = i32xn::lt(t7, i32xn::splat(0x6c000000));
        let t9 = if i32xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t8, [x]);
            slow_path(F16AcoshRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t9]
    }
}

pub const F16_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Acosh x 8 -> f16; f16_acosh_avx512_x8(Slice<f16>)),
];

pub const BF16_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Acosh x 8 -> bf16; bf16_acosh_avx512_x8(Slice<bf16>)),
];

pub struct F32AcoshRare0;
impl Body<1, 1> for F32AcoshRare0 {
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
        let t2 = fma(mul(r, r), p1, add(t1, splat(1.4286068e-6)));
        let t3 = add(add(whole, splat(0.69314575)), add(r, t2));
        [select(le(splat(1.0), x), t3, splat(f32::NAN))]
    }
}

pub struct F32AcoshFastRare2;
impl Body<1, 1> for F32AcoshFastRare2 {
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
        let t2 = fma(r, fma(r, p1, splat(1.0)), add(t1, splat(1.4286068e-6)));
        let t3 = add(add(whole, splat(0.69314575)), t2);
        [select(le(splat(1.0), x), t3, splat(f32::NAN))]
    }
}

pub struct F64AcoshRare4;
impl Body<1, 1> for F64AcoshRare4 {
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
        let t2 = fma(mul(r, r), p7, add(t1, splat(5.497923018708371e-14)));
        let t3 = add(add(whole, splat(0.6931471805598903)), add(r, t2));
        [select(le(splat(1.0), x), t3, splat(f64::NAN))]
    }
}

pub struct F64AcoshFastRare6;
impl Body<1, 1> for F64AcoshFastRare6 {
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
        let t2 = fma(r, fma(r, p7, splat(1.0)), add(t1, splat(5.497923018708371e-14)));
        let t3 = add(add(whole, splat(0.6931471805598903)), t2);
        [select(le(splat(1.0), x), t3, splat(f64::NAN))]
    }
}

pub struct F16AcoshRare8;
impl Body<1, 1> for F16AcoshRare8 {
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
        let t1 = fma(r, fma(r, p, splat(1.0)), add(whole, splat(0.6931472)));
        [select(le(splat(1.0), x), t1, splat(f32::NAN))]
    }
}
