// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asinh.rs
//   templates/map/variants.rs.tera

pub struct F32Asinh;
impl Body<1, 1> for F32Asinh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(-0.013213979), t1, splat(0.028156897));
        let p1 = fma(p, t1, splat(-0.044382397));
        let p2 = fma(p1, t1, splat(0.07498638));
        let p3 = fma(p2, t1, splat(-0.16666643));
        let t2 = fma(mul(t1, a), p3, a);
        let hi = fma(a, a, splat(1.0));
        let t3 = rsqrt_estimate(hi);
        let root = mul(hi, t3);
        let hi1 = add(root, a);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(root, hi1), a);
        let t4 = fma(root, neg(root), hi);
        let lo1 = fma(a, a, sub(splat(1.0), hi));
        let t5 = mul(add(t4, lo1), mul(t3, splat(0.5)));
        let t6 = scale(add(lo, t5), neg(k));
        let t7 = fma(t6, inverse, r);
        let p4 = fma(splat(-0.24583238), t7, splat(0.33341563));
        let p5 = fma(p4, t7, splat(-0.50000113));
        let t8 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t9 = fma(mul(t7, t7), p5, t8);
        let t10 = add(r, fma(t6, inverse, t9));
        let t11 = select(lt(a, splat(0.5)), t2, add(whole, t10));
        let t12 = i32xn::not(lt(a, splat(1099511600000.0)));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t12, [a]);
            slow_path(F32AsinhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        let t14 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t15 = i32xn::xor(to_bits(t13), t14);
        [from_bits(t15)]
    }
}

pub const F32_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Asinh x 4 -> f32; f32_asinh_avx512_x4(Slice<f32>)),
];

pub struct F32AsinhFast;
impl Body<1, 1> for F32AsinhFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(0.0201395), t1, splat(-0.04270785));
        let p1 = fma(p, t1, splat(0.07484882));
        let p2 = fma(p1, t1, splat(-0.16666293));
        let t2 = fma(mul(t1, a), p2, a);
        let hi = fma(a, a, splat(1.0));
        let t3 = sqrt(hi);
        let hi1 = add(t3, a);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo = add(sub(t3, hi1), a);
        let t4 = scale(lo, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t5 = fma(t4, inverse, r);
        let p3 = fma(splat(-0.24053757), t5, splat(0.33358827));
        let p4 = fma(p3, t5, splat(-0.50000924));
        let t6 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t7 = fma(t5, fma(t5, p4, splat(1.0)), t6);
        let t8 = select(lt(a, splat(0.5)), t2, add(whole, t7));
        let t9 = i32xn::not(lt(a, splat(1099511600000.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [a]);
            slow_path(F32AsinhFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t12 = i32xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F32_ASINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AsinhFast x 8 -> f32; f32_asinh_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Asinh;
impl Body<1, 1> for F64Asinh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(-0.002187199273625468), t1, splat(0.005798067967191446));
        let p1 = fma(p, t1, splat(-0.00891107312399589));
        let p2 = fma(p1, t1, splat(0.011365606672827218));
        let p3 = fma(p2, t1, splat(-0.013937262997890023));
        let p4 = fma(p3, t1, splat(0.017350007143140684));
        let p5 = fma(p4, t1, splat(-0.022371976896354572));
        let p6 = fma(p5, t1, splat(0.03038193683146406));
        let p7 = fma(p6, t1, splat(-0.0446428569573541));
        let p8 = fma(p7, t1, splat(0.07499999999774036));
        let p9 = fma(p8, t1, splat(-0.16666666666665708));
        let t2 = fma(mul(t1, a), p9, a);
        let hi = fma(a, a, splat(1.0));
        let root = sqrt(hi);
        let hi1 = add(root, a);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(root, hi1), a);
        let t3 = fma(root, neg(root), hi);
        let lo1 = fma(a, a, sub(splat(1.0), hi));
        let t4 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t5 = i64xn::sub(t4, to_bits(root));
        let t6 = mul(add(t3, lo1), from_bits(t5));
        let t7 = scale(add(lo, t6), neg(k));
        let t8 = fma(t7, inverse, r);
        let p10 = fma(splat(-0.08980414183185753), t8, splat(0.11106813138590549));
        let p11 = fma(p10, t8, splat(-0.12503093870634843));
        let p12 = fma(p11, t8, splat(0.14285777847345157));
        let p13 = fma(p12, t8, splat(-0.16666663524399591));
        let p14 = fma(p13, t8, splat(0.199999999305508));
        let p15 = fma(p14, t8, splat(-0.2500000000122614));
        let p16 = fma(p15, t8, splat(0.3333333333335214));
        let p17 = fma(p16, t8, splat(-0.49999999999999867));
        let t9 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t10 = fma(mul(t8, t8), p17, t9);
        let t11 = add(r, fma(t7, inverse, t10));
        let t12 = select(lt(a, splat(0.5)), t2, add(whole, t11));
        let t13 = i64xn::not(lt(a, splat(1099511627776.0)));
        let t14 = if i64xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [a]);
            slow_path(F64AsinhRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t16 = i64xn::xor(to_bits(t14), t15);
        [from_bits(t16)]
    }
}

pub const F64_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Asinh x 2 -> f64; f64_asinh_avx512_x2(Slice<f64>)),
];

pub struct F64AsinhFast;
impl Body<1, 1> for F64AsinhFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(0.0028130888403349627), t1, splat(-0.007154323226135809));
        let p1 = fma(p, t1, splat(0.010782393668116091));
        let p2 = fma(p1, t1, splat(-0.01381733606353843));
        let p3 = fma(p2, t1, splat(0.017334221417958873));
        let p4 = fma(p3, t1, splat(-0.022370649605196802));
        let p5 = fma(p4, t1, splat(0.030381867863863734));
        let p6 = fma(p5, t1, splat(-0.044642854900280644));
        let p7 = fma(p6, t1, splat(0.0749999999673972));
        let p8 = fma(p7, t1, splat(-0.16666666666650237));
        let t2 = fma(mul(t1, a), p8, a);
        let hi = fma(a, a, splat(1.0));
        let t3 = sqrt(hi);
        let hi1 = add(t3, a);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let lo = add(sub(t3, hi1), a);
        let t4 = scale(lo, neg(k));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t5 = fma(t4, inverse, r);
        let p9 = fma(splat(-0.08980414183185753), t5, splat(0.11106813138590549));
        let p10 = fma(p9, t5, splat(-0.12503093870634843));
        let p11 = fma(p10, t5, splat(0.14285777847345157));
        let p12 = fma(p11, t5, splat(-0.16666663524399591));
        let p13 = fma(p12, t5, splat(0.199999999305508));
        let p14 = fma(p13, t5, splat(-0.2500000000122614));
        let p15 = fma(p14, t5, splat(0.3333333333335214));
        let p16 = fma(p15, t5, splat(-0.49999999999999867));
        let t6 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t7 = fma(t5, fma(t5, p16, splat(1.0)), t6);
        let t8 = select(lt(a, splat(0.5)), t2, add(whole, t7));
        let t9 = i64xn::not(lt(a, splat(1099511627776.0)));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [a]);
            slow_path(F64AsinhFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t12 = i64xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F64_ASINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AsinhFast x 8 -> f64; f64_asinh_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Asinh;
impl Body<1, 1> for F16Asinh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(-0.03308494), t1, splat(0.07346426));
        let p1 = fma(p, t1, splat(-0.16660653));
        let t2 = fma(mul(t1, a), p1, a);
        let t3 = fma(a, a, splat(1.0));
        let t4 = rsqrt_estimate(t3);
        let root = mul(t3, t4);
        let t5 = fma(root, neg(root), t3);
        let t6 = fma(t5, mul(t4, splat(0.5)), root);
        let t7 = add(t6, a);
        let m = mantissa(t7);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p2 = fma(splat(0.3303266), r, splat(-0.50010103));
        let k = exponent(t7);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t8 = fma(r, fma(r, p2, splat(1.0)), whole);
        let t9 = select(lt(a, splat(0.5)), t2, t8);
        let t10 = i32xn::not(lt(a, splat(1099511600000.0)));
        let t11 = if i32xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [a]);
            slow_path(F16AsinhRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t13 = i32xn::xor(to_bits(t11), t12);
        [from_bits(t13)]
    }
}

pub const F16_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Asinh x 8 -> f16; f16_asinh_avx512_x8(Slice<f16>)),
];

pub const BF16_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Asinh x 8 -> bf16; bf16_asinh_avx512_x8(Slice<bf16>)),
];

pub struct F32AsinhRare0;
impl Body<1, 1> for F32AsinhRare0 {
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
        [add(add(whole, splat(0.69314575)), add(r, t2))]
    }
}

pub struct F32AsinhFastRare2;
impl Body<1, 1> for F32AsinhFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.24053757), r, splat(0.33358827));
        let p1 = fma(p, r, splat(-0.50000924));
        let t1 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t2 = fma(r, fma(r, p1, splat(1.0)), add(t1, splat(1.4286068e-6)));
        [add(add(whole, splat(0.69314575)), t2)]
    }
}

pub struct F64AsinhRare4;
impl Body<1, 1> for F64AsinhRare4 {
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
        [add(add(whole, splat(0.6931471805598903)), add(r, t2))]
    }
}

pub struct F64AsinhFastRare6;
impl Body<1, 1> for F64AsinhFastRare6 {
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
        [add(add(whole, splat(0.6931471805598903)), t2)]
    }
}

pub struct F16AsinhRare8;
impl Body<1, 1> for F16AsinhRare8 {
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
        [fma(r, fma(r, p, splat(1.0)), add(whole, splat(0.6931472)))]
    }
}
