// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfinv.rs
//   templates/map/variants.rs.tera

pub struct F32Ndtri;
impl Body<1, 1> for F32Ndtri {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = add(x, x);
        let hi = add(splat(-1.0), t1);
        let m = min(sub(splat(1.0), x), x);
        let t2 = mul(m, splat(4.0));
        let t3 = neg(m);
        let hi1 = fma(t2, t3, t2);
        let k = exponent(hi1);
        let m1 = mantissa(hi1);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t4 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let lo = fma(t2, t3, sub(t2, hi1));
        let t5 = scale(lo, neg(k));
        let t6 = fma(t5, inverse, r);
        let p = fma(splat(-0.24583238), t6, splat(0.33341563));
        let p1 = fma(p, t6, splat(-0.50000113));
        let t7 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t8 = fma(mul(t6, t6), p1, t7);
        let t9 = add(r, fma(t5, inverse, t8));
        let t10 = neg(t9);
        let t11 = fma(add(t4, t10), splat(1.8516667), splat(2.0));
        let index1 = i32xn::shr(to_bits(t11), 20);
        let erfinv = &tables::ERFINV_F32_32_9A4D8F.0;
        let base = lookup(&erfinv[1], index1);
        let t12 = sub(t4, lookup(&erfinv[0], index1));
        let r1 = add(t12, t10);
        let p2 = fma(lookup(&erfinv[5], index1), r1, lookup(&erfinv[4], index1));
        let p3 = fma(p2, r1, lookup(&erfinv[3], index1));
        let p4 = fma(p3, r1, lookup(&erfinv[2], index1));
        let lo1 = add(sub(splat(-1.0), hi), t1);
        let t13 = fma(hi, mul(r1, p4), mul(lo1, base));
        let t14 = fma(hi, base, t13);
        let t15 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t16 = i32xn::lt(t15, i32xn::splat(0x73800000));
        let t17 = if i32xn::any::<N>(t16) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t16, [x]);
            slow_path(F32NdtriRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        [t17]
    }
}

pub const F32_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ndtri x 8 -> f32; f32_ndtri_avx512_x8(Slice<f32>)),
];

pub struct F32NdtriFast;
impl Body<1, 1> for F32NdtriFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(4.0));
        let t2 = fma(t1, neg(m), t1);
        let k = exponent(t2);
        let m1 = mantissa(t2);
        let index = i32xn::shr(to_bits(m1), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t3 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.24053757), r, splat(0.33358827));
        let p1 = fma(p, r, splat(-0.50000924));
        let t4 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t5 = fma(r, fma(r, p1, splat(1.0)), t4);
        let t6 = neg(t5);
        let t7 = fma(add(t3, t6), splat(1.8516667), splat(2.0));
        let index1 = i32xn::shr(to_bits(t7), 20);
        let erfinv = &tables::ERFINV_F32_32_76D28A.0;
        let base = lookup(&erfinv[1], index1);
        let t8 = sub(t3, lookup(&erfinv[0], index1));
        let r1 = add(t8, t6);
        let p2 = fma(lookup(&erfinv[4], index1), r1, lookup(&erfinv[3], index1));
        let p3 = fma(p2, r1, lookup(&erfinv[2], index1));
        let t9 = add(base, mul(r1, p3));
        let hi = add(splat(-1.0), add(x, x));
        let t10 = mul(t9, hi);
        let t11 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t12 = i32xn::lt(t11, i32xn::splat(0x73800000));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [x]);
            slow_path(F32NdtriFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F32_NDTRI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32NdtriFast x 8 -> f32; f32_ndtri_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Ndtri;
impl Body<1, 1> for F64Ndtri {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let t1 = add(x, x);
        let hi = add(splat(-1.0), t1);
        let m = min(sub(splat(1.0), x), x);
        let t2 = mul(m, splat(4.0));
        let t3 = neg(m);
        let hi1 = fma(t2, t3, t2);
        let k = exponent(hi1);
        let m1 = mantissa(hi1);
        let index = i64xn::shr(to_bits(m1), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let t4 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let lo = fma(t2, t3, sub(t2, hi1));
        let t5 = scale(lo, neg(k));
        let t6 = fma(t5, inverse, r);
        let t7 = mul(t6, t6);
        let p = fma(splat(-0.08980414183185753), t7, splat(-0.12503093870634843));
        let p1 = fma(p, t7, splat(-0.16666663524399591));
        let p2 = fma(p1, t7, splat(-0.2500000000122614));
        let p3 = fma(splat(0.11106813138590549), t7, splat(0.14285777847345157));
        let p4 = fma(p3, t7, splat(0.199999999305508));
        let p5 = fma(p4, t7, splat(0.3333333333335214));
        let p6 = fma(fma(p2, t6, p5), t6, splat(-0.49999999999999867));
        let t8 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t9 = fma(t5, inverse, fma(t7, p6, t8));
        let t10 = neg(add(r, t9));
        let t11 = fma(add(t4, t10), splat(0.8151358962059021), splat(2.0));
        let index1 = i64xn::shr(to_bits(t11), 50);
        let erfinv = &tables::ERFINV_F64_16_7525F6.0;
        let t12 = sub(t4, lookup(&erfinv[0], index1));
        let r1 = add(t12, t10);
        let t13 = lookup(&erfinv[2], index1);
        let t14 = lookup(&erfinv[1], index1);
        let hi2 = fma(r1, t13, t14);
        let square = mul(r1, r1);
        let p7 = fma(lookup(&erfinv[13], index1), square, lookup(&erfinv[11], index1));
        let p8 = fma(p7, square, lookup(&erfinv[9], index1));
        let p9 = fma(p8, square, lookup(&erfinv[7], index1));
        let p10 = fma(p9, square, lookup(&erfinv[5], index1));
        let p11 = fma(lookup(&erfinv[12], index1), square, lookup(&erfinv[10], index1));
        let p12 = fma(p11, square, lookup(&erfinv[8], index1));
        let p13 = fma(p12, square, lookup(&erfinv[6], index1));
        let p14 = fma(p13, square, lookup(&erfinv[4], index1));
        let p15 = fma(fma(p10, r1, p14), r1, lookup(&erfinv[3], index1));
        let lo1 = fma(r1, t13, sub(t14, hi2));
        let lo2 = add(sub(splat(-1.0), hi), t1);
        let t15 = fma(hi, fma(square, p15, lo1), mul(lo2, hi2));
        let t16 = fma(hi, hi2, t15);
        let t17 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t18 = i64xn::lt(t17, i64xn::splat(0x7c90000000000000));
        let t19 = if i64xn::any::<N>(t18) {
            let mut slow: (_, _, [V<N>; _]) = (t16, t18, [x]);
            slow_path(F64NdtriRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t16
        };
        [t19]
    }
}

pub const F64_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ndtri x 4 -> f64; f64_ndtri_avx512_x4(Slice<f64>)),
];

pub struct F64NdtriFast;
impl Body<1, 1> for F64NdtriFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(4.0));
        let t2 = fma(t1, neg(m), t1);
        let k = exponent(t2);
        let m1 = mantissa(t2);
        let index = i64xn::shr(to_bits(m1), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let t3 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.08980414183185753), r, splat(0.11106813138590549));
        let p1 = fma(p, r, splat(-0.12503093870634843));
        let p2 = fma(p1, r, splat(0.14285777847345157));
        let p3 = fma(p2, r, splat(-0.16666663524399591));
        let p4 = fma(p3, r, splat(0.199999999305508));
        let p5 = fma(p4, r, splat(-0.2500000000122614));
        let p6 = fma(p5, r, splat(0.3333333333335214));
        let p7 = fma(p6, r, splat(-0.49999999999999867));
        let t4 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t5 = fma(r, fma(r, p7, splat(1.0)), t4);
        let t6 = neg(t5);
        let t7 = fma(add(t3, t6), splat(0.8151358962059021), splat(2.0));
        let index1 = i64xn::shr(to_bits(t7), 50);
        let erfinv = &tables::ERFINV_F64_16_2B0B10.0;
        let base = lookup(&erfinv[1], index1);
        let t8 = sub(t3, lookup(&erfinv[0], index1));
        let r1 = add(t8, t6);
        let p8 = fma(lookup(&erfinv[12], index1), r1, lookup(&erfinv[11], index1));
        let p9 = fma(p8, r1, lookup(&erfinv[10], index1));
        let p10 = fma(p9, r1, lookup(&erfinv[9], index1));
        let p11 = fma(p10, r1, lookup(&erfinv[8], index1));
        let p12 = fma(p11, r1, lookup(&erfinv[7], index1));
        let p13 = fma(p12, r1, lookup(&erfinv[6], index1));
        let p14 = fma(p13, r1, lookup(&erfinv[5], index1));
        let p15 = fma(p14, r1, lookup(&erfinv[4], index1));
        let p16 = fma(p15, r1, lookup(&erfinv[3], index1));
        let p17 = fma(p16, r1, lookup(&erfinv[2], index1));
        let t9 = add(base, mul(r1, p17));
        let hi = add(splat(-1.0), add(x, x));
        let t10 = mul(t9, hi);
        let t11 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t12 = i64xn::lt(t11, i64xn::splat(0x7c90000000000000));
        let t13 = if i64xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [x]);
            slow_path(F64NdtriFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F64_NDTRI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64NdtriFast x 8 -> f64; f64_ndtri_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Ndtri;
impl Body<1, 1> for F16Ndtri {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(4.0));
        let t2 = fma(t1, neg(m), t1);
        let m1 = mantissa(t2);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(0.3303266), r, splat(-0.50010103));
        let k = exponent(t2);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t3 = fma(r, fma(r, p, splat(1.0)), whole);
        let t4 = neg(t3);
        let t5 = to_bits(fma(t4, splat(1.8516667), splat(2.0)));
        let index1 = i32xn::shr(t5, 20);
        let erfinv = &tables::ERFINV_F32_32_27EB4A.0;
        let p1 = fma(lookup(&erfinv[2], index1), t4, lookup(&erfinv[1], index1));
        let base = lookup(&erfinv[0], index1);
        let t6 = add(splat(-1.0), add(x, x));
        let t7 = mul(fma(t4, p1, base), t6);
        let t8 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t9 = i32xn::lt(t8, i32xn::splat(0x73800000));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [x]);
            slow_path(F16NdtriRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t10]
    }
}

pub const F16_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Ndtri x 8 -> f16; f16_ndtri_avx512_x8(Slice<f16>)),
];

pub const BF16_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Ndtri x 8 -> bf16; bf16_ndtri_avx512_x8(Slice<bf16>)),
];

pub struct F32NdtriRare0;
impl Body<1, 1> for F32NdtriRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = add(x, x);
        let hi = add(splat(-1.0), t1);
        let t2 = mul(m, splat(4.0));
        let t3 = neg(m);
        let hi1 = fma(t2, t3, t2);
        let k = exponent(hi1);
        let m1 = mantissa(hi1);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t4 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let lo = fma(t2, t3, sub(t2, hi1));
        let t5 = scale(lo, neg(k));
        let t6 = min(t5, splat(1.0));
        let t7 = fma(t6, inverse, r);
        let p = fma(splat(-0.24583238), t7, splat(0.33341563));
        let p1 = fma(p, t7, splat(-0.50000113));
        let t8 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t9 = fma(mul(t7, t7), p1, t8);
        let t10 = add(r, fma(t6, inverse, t9));
        let t11 = neg(t10);
        let t12 = fma(add(t4, t11), splat(4.950961), splat(2.0));
        let index1 = i32xn::shr(to_bits(t12), 21);
        let erfinv = &tables::ERFINV_F32_32_07E19D.0;
        let base = lookup(&erfinv[1], index1);
        let t13 = sub(t4, lookup(&erfinv[0], index1));
        let r1 = add(t13, t11);
        let p2 = fma(lookup(&erfinv[6], index1), r1, lookup(&erfinv[5], index1));
        let p3 = fma(p2, r1, lookup(&erfinv[4], index1));
        let p4 = fma(p3, r1, lookup(&erfinv[3], index1));
        let p5 = fma(p4, r1, lookup(&erfinv[2], index1));
        let lo1 = add(sub(splat(-1.0), hi), t1);
        let t14 = fma(hi, mul(r1, p5), mul(lo1, base));
        let t15 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f32::INFINITY)),
            splat(f32::NAN),
        );
        [select(lt(splat(0.0), m), fma(hi, base, t14), t15)]
    }
}

pub struct F32NdtriFastRare2;
impl Body<1, 1> for F32NdtriFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(4.0));
        let t2 = fma(t1, neg(m), t1);
        let k = exponent(t2);
        let m1 = mantissa(t2);
        let index = i32xn::shr(to_bits(m1), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t3 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.24053757), r, splat(0.33358827));
        let p1 = fma(p, r, splat(-0.50000924));
        let t4 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t5 = fma(r, fma(r, p1, splat(1.0)), t4);
        let t6 = neg(t5);
        let t7 = fma(add(t3, t6), splat(4.950961), splat(2.0));
        let index1 = i32xn::shr(to_bits(t7), 21);
        let erfinv = &tables::ERFINV_F32_32_1D24F3.0;
        let base = lookup(&erfinv[1], index1);
        let t8 = sub(t3, lookup(&erfinv[0], index1));
        let r1 = add(t8, t6);
        let p2 = fma(lookup(&erfinv[5], index1), r1, lookup(&erfinv[4], index1));
        let p3 = fma(p2, r1, lookup(&erfinv[3], index1));
        let p4 = fma(p3, r1, lookup(&erfinv[2], index1));
        let t9 = add(base, mul(r1, p4));
        let hi = add(splat(-1.0), add(x, x));
        let t10 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f32::INFINITY)),
            splat(f32::NAN),
        );
        [select(lt(splat(0.0), m), mul(t9, hi), t10)]
    }
}

pub struct F64NdtriRare4;
impl Body<1, 1> for F64NdtriRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = add(x, x);
        let hi = add(splat(-1.0), t1);
        let t2 = mul(m, splat(4.0));
        let t3 = neg(m);
        let hi1 = fma(t2, t3, t2);
        let k = exponent(hi1);
        let m1 = mantissa(hi1);
        let index = i64xn::shr(to_bits(m1), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let t4 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let lo = fma(t2, t3, sub(t2, hi1));
        let t5 = scale(lo, neg(k));
        let t6 = min(t5, splat(1.0));
        let t7 = fma(t6, inverse, r);
        let t8 = mul(t7, t7);
        let p = fma(splat(-0.08980414183185753), t8, splat(-0.12503093870634843));
        let p1 = fma(p, t8, splat(-0.16666663524399591));
        let p2 = fma(p1, t8, splat(-0.2500000000122614));
        let p3 = fma(splat(0.11106813138590549), t8, splat(0.14285777847345157));
        let p4 = fma(p3, t8, splat(0.199999999305508));
        let p5 = fma(p4, t8, splat(0.3333333333335214));
        let p6 = fma(fma(p2, t7, p5), t7, splat(-0.49999999999999867));
        let t9 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t10 = fma(t6, inverse, fma(t8, p6, t9));
        let t11 = neg(add(r, t10));
        let t12 = fma(add(t4, t11), splat(0.6854153275489807), splat(2.0));
        let index1 = i64xn::shr(to_bits(t12), 51);
        let erfinv = &tables::ERFINV_F64_16_1ACD94.0;
        let t13 = sub(t4, lookup(&erfinv[0], index1));
        let r1 = add(t13, t11);
        let t14 = lookup(&erfinv[2], index1);
        let t15 = lookup(&erfinv[1], index1);
        let hi2 = fma(r1, t14, t15);
        let square = mul(r1, r1);
        let p7 = fma(lookup(&erfinv[17], index1), square, lookup(&erfinv[15], index1));
        let p8 = fma(p7, square, lookup(&erfinv[13], index1));
        let p9 = fma(p8, square, lookup(&erfinv[11], index1));
        let p10 = fma(p9, square, lookup(&erfinv[9], index1));
        let p11 = fma(p10, square, lookup(&erfinv[7], index1));
        let p12 = fma(p11, square, lookup(&erfinv[5], index1));
        let p13 = fma(lookup(&erfinv[16], index1), square, lookup(&erfinv[14], index1));
        let p14 = fma(p13, square, lookup(&erfinv[12], index1));
        let p15 = fma(p14, square, lookup(&erfinv[10], index1));
        let p16 = fma(p15, square, lookup(&erfinv[8], index1));
        let p17 = fma(p16, square, lookup(&erfinv[6], index1));
        let p18 = fma(p17, square, lookup(&erfinv[4], index1));
        let p19 = fma(fma(p12, r1, p18), r1, lookup(&erfinv[3], index1));
        let lo1 = fma(r1, t14, sub(t15, hi2));
        let lo2 = add(sub(splat(-1.0), hi), t1);
        let t16 = fma(hi, fma(square, p19, lo1), mul(lo2, hi2));
        let t17 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f64::INFINITY)),
            splat(f64::NAN),
        );
        [select(lt(splat(0.0), m), fma(hi, hi2, t16), t17)]
    }
}

pub struct F64NdtriFastRare6;
impl Body<1, 1> for F64NdtriFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(4.0));
        let t2 = fma(t1, neg(m), t1);
        let k = exponent(t2);
        let m1 = mantissa(t2);
        let index = i64xn::shr(to_bits(m1), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let t3 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.08980414183185753), r, splat(0.11106813138590549));
        let p1 = fma(p, r, splat(-0.12503093870634843));
        let p2 = fma(p1, r, splat(0.14285777847345157));
        let p3 = fma(p2, r, splat(-0.16666663524399591));
        let p4 = fma(p3, r, splat(0.199999999305508));
        let p5 = fma(p4, r, splat(-0.2500000000122614));
        let p6 = fma(p5, r, splat(0.3333333333335214));
        let p7 = fma(p6, r, splat(-0.49999999999999867));
        let t4 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t5 = fma(r, fma(r, p7, splat(1.0)), t4);
        let t6 = neg(t5);
        let t7 = fma(add(t3, t6), splat(0.6854153275489807), splat(2.0));
        let index1 = i64xn::shr(to_bits(t7), 51);
        let erfinv = &tables::ERFINV_F64_16_4FDD3E.0;
        let base = lookup(&erfinv[1], index1);
        let t8 = sub(t3, lookup(&erfinv[0], index1));
        let r1 = add(t8, t6);
        let p8 = fma(lookup(&erfinv[16], index1), r1, lookup(&erfinv[15], index1));
        let p9 = fma(p8, r1, lookup(&erfinv[14], index1));
        let p10 = fma(p9, r1, lookup(&erfinv[13], index1));
        let p11 = fma(p10, r1, lookup(&erfinv[12], index1));
        let p12 = fma(p11, r1, lookup(&erfinv[11], index1));
        let p13 = fma(p12, r1, lookup(&erfinv[10], index1));
        let p14 = fma(p13, r1, lookup(&erfinv[9], index1));
        let p15 = fma(p14, r1, lookup(&erfinv[8], index1));
        let p16 = fma(p15, r1, lookup(&erfinv[7], index1));
        let p17 = fma(p16, r1, lookup(&erfinv[6], index1));
        let p18 = fma(p17, r1, lookup(&erfinv[5], index1));
        let p19 = fma(p18, r1, lookup(&erfinv[4], index1));
        let p20 = fma(p19, r1, lookup(&erfinv[3], index1));
        let p21 = fma(p20, r1, lookup(&erfinv[2], index1));
        let t9 = add(base, mul(r1, p21));
        let hi = add(splat(-1.0), add(x, x));
        let t10 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f64::INFINITY)),
            splat(f64::NAN),
        );
        [select(lt(splat(0.0), m), mul(t9, hi), t10)]
    }
}

pub struct F16NdtriRare8;
impl Body<1, 1> for F16NdtriRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(4.0));
        let t2 = fma(t1, neg(m), t1);
        let m1 = mantissa(t2);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(0.3303266), r, splat(-0.50010103));
        let k = exponent(t2);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t3 = fma(r, fma(r, p, splat(1.0)), whole);
        let t4 = neg(t3);
        let t5 = to_bits(fma(t4, splat(4.950961), splat(2.0)));
        let index1 = i32xn::shr(t5, 21);
        let erfinv = &tables::ERFINV_F32_32_A3931D.0;
        let p1 = fma(lookup(&erfinv[3], index1), t4, lookup(&erfinv[2], index1));
        let p2 = fma(p1, t4, lookup(&erfinv[1], index1));
        let base = lookup(&erfinv[0], index1);
        let t6 = add(splat(-1.0), add(x, x));
        let t7 = mul(fma(t4, p2, base), t6);
        let t8 = select(
            eq(m, splat(0.0)),
            mul(t6, splat(f32::INFINITY)),
            splat(f32::NAN),
        );
        [select(lt(splat(0.0), m), t7, t8)]
    }
}
