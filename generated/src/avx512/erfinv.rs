// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfinv.rs
//   templates/map/variants.rs.tera

pub struct F32Erfinv;
impl Body<1, 1> for F32Erfinv {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, splat(1.8446744e19));
        let hi = mul(a, a);
        let t2 = neg(hi);
        let hi1 = add(splat(1.0), t2);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t3 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi1), t2);
        let lo1 = fma(a, a, t2);
        let t4 = add(lo, neg(lo1));
        let t5 = scale(t4, neg(k));
        let t6 = fma(t5, inverse, r);
        let p = fma(splat(-0.24583238), t6, splat(0.33341563));
        let p1 = fma(p, t6, splat(-0.50000113));
        let t7 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t8 = fma(mul(t6, t6), p1, t7);
        let t9 = add(r, fma(t5, inverse, t8));
        let t10 = neg(t9);
        let t11 = fma(add(t3, t10), splat(1.8516667), splat(2.0));
        let index1 = i32xn::shr(to_bits(t11), 20);
        let erfinv = &tables::ERFINV_F32_32_7E73C4.0;
        let base = lookup(&erfinv[1], index1);
        let t12 = sub(t3, lookup(&erfinv[0], index1));
        let r1 = add(t12, t10);
        let p2 = fma(lookup(&erfinv[5], index1), r1, lookup(&erfinv[4], index1));
        let p3 = fma(p2, r1, lookup(&erfinv[3], index1));
        let p4 = fma(p3, r1, lookup(&erfinv[2], index1));
        let t13 = mul(t1, mul(r1, p4));
        let t14 = mul(fma(t1, base, t13), splat(5.421011e-20));
        let t15 = i32xn::not(lt(a, splat(1.0)));
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t15, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        let t17 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t18 = i32xn::xor(to_bits(t16), t17);
        [from_bits(t18)]
    }
}

pub const F32_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erfinv x 8 -> f32; f32_erfinv_avx512_x8(Slice<f32>)),
];

pub struct F32ErfinvFast;
impl Body<1, 1> for F32ErfinvFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(sub(splat(1.0), a), add(splat(1.0), a));
        let k = exponent(t1);
        let m = mantissa(t1);
        let index = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t2 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.24053757), r, splat(0.33358827));
        let p1 = fma(p, r, splat(-0.50000924));
        let t3 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t4 = fma(r, fma(r, p1, splat(1.0)), t3);
        let t5 = neg(t4);
        let t6 = fma(add(t2, t5), splat(1.8516667), splat(2.0));
        let index1 = i32xn::shr(to_bits(t6), 20);
        let erfinv = &tables::ERFINV_F32_32_6ECE12.0;
        let base = lookup(&erfinv[1], index1);
        let t7 = sub(t2, lookup(&erfinv[0], index1));
        let r1 = add(t7, t5);
        let p2 = fma(lookup(&erfinv[4], index1), r1, lookup(&erfinv[3], index1));
        let p3 = fma(p2, r1, lookup(&erfinv[2], index1));
        let t8 = add(base, mul(r1, p3));
        let t9 = mul(t8, a);
        let t10 = i32xn::not(lt(a, splat(1.0)));
        let t11 = if i32xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t13 = i32xn::xor(to_bits(t11), t12);
        [from_bits(t13)]
    }
}

pub const F32_ERFINV_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfinvFast x 8 -> f32; f32_erfinv_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Erfinv;
impl Body<1, 1> for F64Erfinv {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = mul(a, splat(3.402823669209385e38));
        let hi = mul(a, a);
        let t2 = neg(hi);
        let hi1 = add(splat(1.0), t2);
        let k = exponent(hi1);
        let m = mantissa(hi1);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let t3 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi1), t2);
        let lo1 = fma(a, a, t2);
        let t4 = add(lo, neg(lo1));
        let t5 = scale(t4, neg(k));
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
        let t11 = fma(add(t3, t10), splat(0.8151358962059021), splat(2.0));
        let index1 = i64xn::shr(to_bits(t11), 50);
        let erfinv = &tables::ERFINV_F64_16_E06691.0;
        let t12 = sub(t3, lookup(&erfinv[0], index1));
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
        let lo2 = fma(r1, t13, sub(t14, hi2));
        let t15 = mul(t1, fma(square, p15, lo2));
        let t16 = mul(fma(t1, hi2, t15), splat(2.938735877055719e-39));
        let t17 = i64xn::not(lt(a, splat(1.0)));
        let t18 = if i64xn::any::<N>(t17) {
            let mut slow: (_, _, [V<N>; _]) = (t16, t17, [a]);
            slow_path(F64ErfinvRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t16
        };
        let t19 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t20 = i64xn::xor(to_bits(t18), t19);
        [from_bits(t20)]
    }
}

pub const F64_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erfinv x 4 -> f64; f64_erfinv_avx512_x4(Slice<f64>)),
];

pub struct F64ErfinvFast;
impl Body<1, 1> for F64ErfinvFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(sub(splat(1.0), a), add(splat(1.0), a));
        let k = exponent(t1);
        let m = mantissa(t1);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let t2 = neg(whole);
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
        let t3 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t4 = fma(r, fma(r, p7, splat(1.0)), t3);
        let t5 = neg(t4);
        let t6 = fma(add(t2, t5), splat(0.8151358962059021), splat(2.0));
        let index1 = i64xn::shr(to_bits(t6), 50);
        let erfinv = &tables::ERFINV_F64_16_A71264.0;
        let base = lookup(&erfinv[1], index1);
        let t7 = sub(t2, lookup(&erfinv[0], index1));
        let r1 = add(t7, t5);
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
        let t8 = add(base, mul(r1, p17));
        let t9 = mul(t8, a);
        let t10 = i64xn::not(lt(a, splat(1.0)));
        let t11 = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [a]);
            slow_path(F64ErfinvRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t13 = i64xn::xor(to_bits(t11), t12);
        [from_bits(t13)]
    }
}

pub const F64_ERFINV_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfinvFast x 8 -> f64; f64_erfinv_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Erfinv;
impl Body<1, 1> for F16Erfinv {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(sub(splat(1.0), a), add(splat(1.0), a));
        let m = mantissa(t1);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.3303266), r, splat(-0.50010103));
        let k = exponent(t1);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t2 = fma(r, fma(r, p, splat(1.0)), whole);
        let t3 = neg(t2);
        let t4 = to_bits(fma(t3, splat(1.8516667), splat(2.0)));
        let index1 = i32xn::shr(t4, 20);
        let erfinv = &tables::ERFINV_F32_32_5E58BD.0;
        let p1 = fma(lookup(&erfinv[2], index1), t3, lookup(&erfinv[1], index1));
        let base = lookup(&erfinv[0], index1);
        let t5 = mul(fma(t3, p1, base), a);
        let t6 = i32xn::not(lt(a, splat(1.0)));
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F16_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erfinv x 8 -> f16; f16_erfinv_avx512_x8(Slice<f16>)),
];

pub const BF16_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erfinv x 8 -> bf16; bf16_erfinv_avx512_x8(Slice<bf16>)),
];

pub struct F32ErfinvRare0;
impl Body<1, 1> for F32ErfinvRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [select(eq(x, splat(1.0)), splat(f32::INFINITY), splat(f32::NAN))]
    }
}

pub struct F64ErfinvRare3;
impl Body<1, 1> for F64ErfinvRare3 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [select(eq(x, splat(1.0)), splat(f64::INFINITY), splat(f64::NAN))]
    }
}
