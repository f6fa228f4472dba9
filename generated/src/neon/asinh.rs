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
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(-0.013213979), t1, splat(0.028156897));
        let p1 = fma(p, t1, splat(-0.044382397));
        let p2 = fma(p1, t1, splat(0.07498638));
        let p3 = fma(p2, t1, splat(-0.16666643));
        let t2 = fma(mul(t1, a), p3, a);
        let hi = fma(a, a, splat(1.0));
        let root = sqrt(hi);
        let hi1 = add(root, a);
        let t3 = i32xn::add(to_bits(hi1), i32xn::splat(0x4b020c));
        let t4 = to_bits(from_bits(t3));
        let t5 = i32xn::or(i32xn::shr(t4, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t5), splat(8388735.0));
        let whole = mul(k, splat(0.69314575));
        let t6 = i32xn::add(
            i32xn::and(t3, i32xn::splat(0x7fffff)),
            i32xn::splat(0x3f34fdf4),
        );
        let r = sub(from_bits(t6), splat(1.0));
        let lo = add(sub(root, hi1), a);
        let t7 = fma(root, neg(root), hi);
        let lo1 = fma(a, a, sub(splat(1.0), hi));
        let t8 = i32xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t9 = i32xn::sub(t8, to_bits(root));
        let t10 = mul(add(t7, lo1), from_bits(t9));
        let t11 = add(neg(k), splat(12583039.0));
        let t12 = i32xn::shl(to_bits(t11), 23);
        let t13 = mul(add(lo, t10), from_bits(t12));
        let t14 = fma(t13, splat(1.0), r);
        let p4 = fma(splat(-0.07644263), t14, splat(0.12919012));
        let p5 = fma(p4, t14, splat(-0.13239823));
        let p6 = fma(p5, t14, splat(0.14178196));
        let p7 = fma(p6, t14, splat(-0.16608903));
        let p8 = fma(p7, t14, splat(0.2000222));
        let p9 = fma(p8, t14, splat(-0.2500161));
        let p10 = fma(p9, t14, splat(0.33333322));
        let p11 = fma(p10, t14, splat(-0.49999988));
        let t15 = fma(mul(t14, t14), p11, mul(k, splat(1.4286068e-6)));
        let t16 = add(r, fma(t13, splat(1.0), t15));
        let t17 = select(lt(a, splat(0.5)), t2, add(whole, t16));
        let t18 = i32xn::not(lt(a, splat(1099511600000.0)));
        let t19 = if i32xn::any::<N>(t18) {
            let mut slow: (_, _, [V<N>; _]) = (t17, t18, [a]);
            slow_path(F32AsinhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t17
        };
        let t20 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t21 = i32xn::xor(to_bits(t19), t20);
        [from_bits(t21)]
    }
}

pub const F32_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Asinh x 4 -> f32; f32_asinh_neon_x4(Slice<f32>)),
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
        let t4 = to_bits(hi1);
        let t5 = i32xn::or(i32xn::shr(t4, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t5), splat(8388735.0));
        let t6 = i32xn::or(i32xn::and(t4, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t6);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo = add(sub(t3, hi1), a);
        let t7 = add(neg(k), splat(12583039.0));
        let t8 = i32xn::shl(to_bits(t7), 23);
        let t9 = mul(lo, from_bits(t8));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t10 = fma(t9, inverse, r);
        let p3 = fma(splat(0.18752714), t10, splat(-0.25160566));
        let p4 = fma(p3, t10, splat(0.33341795));
        let p5 = fma(p4, t10, splat(-0.49999672));
        let t11 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t12 = fma(t10, fma(t10, p5, splat(1.0)), t11);
        let t13 = select(lt(a, splat(0.5)), t2, add(whole, t12));
        let t14 = i32xn::not(lt(a, splat(1099511600000.0)));
        let t15 = if i32xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t14, [a]);
            slow_path(F32AsinhFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        let t16 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t17 = i32xn::xor(to_bits(t15), t16);
        [from_bits(t17)]
    }
}

pub const F32_ASINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AsinhFast x 2 -> f32; f32_asinh_fast_neon_x2(Slice<f32>)),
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
        let t3 = to_bits(hi1);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = to_bits(splat(1.0));
        let t6 = i64xn::or(i64xn::and(t3, i64xn::splat(0xfffffffffffff)), t5);
        let m = from_bits(t6);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(root, hi1), a);
        let t7 = fma(root, neg(root), hi);
        let lo1 = fma(a, a, sub(splat(1.0), hi));
        let t8 = i64xn::add(t5, to_bits(splat(0.475)));
        let t9 = i64xn::sub(t8, to_bits(root));
        let t10 = mul(add(t7, lo1), from_bits(t9));
        let t11 = add(neg(k), splat(6755399441056767.0));
        let t12 = i64xn::shl(to_bits(t11), 52);
        let t13 = mul(add(lo, t10), from_bits(t12));
        let t14 = fma(t13, inverse, r);
        let p10 = fma(splat(-0.16621844811262776), t14, splat(0.20000174168679233));
        let p11 = fma(p10, t14, splat(-0.2500000044802026));
        let p12 = fma(p11, t14, splat(0.33333333332815224));
        let p13 = fma(p12, t14, splat(-0.499999999999992));
        let t15 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t16 = fma(mul(t14, t14), p13, t15);
        let t17 = add(r, fma(t13, inverse, t16));
        let t18 = select(lt(a, splat(0.5)), t2, add(whole, t17));
        let t19 = i64xn::not(lt(a, splat(1099511627776.0)));
        let t20 = if i64xn::any::<N>(t19) {
            let mut slow: (_, _, [V<N>; _]) = (t18, t19, [a]);
            slow_path(F64AsinhRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t18
        };
        let t21 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t22 = i64xn::xor(to_bits(t20), t21);
        [from_bits(t22)]
    }
}

pub const F64_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Asinh x 2 -> f64; f64_asinh_neon_x2(Slice<f64>)),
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
        let t3 = sqrt(hi);
        let hi1 = add(t3, a);
        let t4 = to_bits(hi1);
        let t5 = i64xn::or(i64xn::shr(t4, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t5), splat(4503599627371519.0));
        let t6 = i64xn::or(
            i64xn::and(t4, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t6);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let lo = add(sub(t3, hi1), a);
        let t7 = add(neg(k), splat(6755399441056767.0));
        let t8 = i64xn::shl(to_bits(t7), 52);
        let t9 = mul(lo, from_bits(t8));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t10 = fma(t9, inverse, r);
        let p10 = fma(splat(-0.16621844811262776), t10, splat(0.20000174168679233));
        let p11 = fma(p10, t10, splat(-0.2500000044802026));
        let p12 = fma(p11, t10, splat(0.33333333332815224));
        let p13 = fma(p12, t10, splat(-0.499999999999992));
        let t11 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t12 = fma(t10, fma(t10, p13, splat(1.0)), t11);
        let t13 = select(lt(a, splat(0.5)), t2, add(whole, t12));
        let t14 = i64xn::not(lt(a, splat(1099511627776.0)));
        let t15 = if i64xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t14, [a]);
            slow_path(F64AsinhFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        let t16 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t17 = i64xn::xor(to_bits(t15), t16);
        [from_bits(t17)]
    }
}

pub const F64_ASINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AsinhFast x 2 -> f64; f64_asinh_fast_neon_x2(Slice<f64>)),
];

pub struct F16Asinh;
impl Body<1, 1> for F16Asinh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(-0.03308494), t1, splat(0.07346426));
        let p1 = fma(p, t1, splat(-0.16660653));
        let t2 = fma(mul(t1, a), p1, a);
        let t3 = sqrt(fma(a, a, splat(1.0)));
        let t4 = to_bits(add(t3, a));
        let t5 = i32xn::or(i32xn::and(t4, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t5);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p2 = fma(splat(-0.23684812), r, splat(0.33479548));
        let p3 = fma(p2, r, splat(-0.50006264));
        let t6 = i32xn::or(i32xn::shr(t4, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t6), splat(8388735.0));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t7 = fma(r, fma(r, p3, splat(1.0)), whole);
        let t8 = select(lt(a, splat(0.5)), t2, t7);
        let t9 = i32xn::not(lt(a, splat(1099511600000.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [a]);
            slow_path(F16AsinhRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t12 = i32xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F16_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Asinh x 4 -> f16; f16_asinh_neon_x4(Slice<f16>)),
];

pub const BF16_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Asinh x 4 -> bf16; bf16_asinh_neon_x4(Slice<bf16>)),
];

pub struct F32AsinhRare0;
impl Body<1, 1> for F32AsinhRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(x, splat(1.1754944e-38));
        let t2 = select(t1, mul(x, splat(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let t5 = select(le(splat(0.0), x), from_bits(t4), splat(f32::NAN));
        let t6 = lt(splat(1.414), t5);
        let t7 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t8 = sub(from_bits(t7), splat(8388735.0));
        let t9 = select(t1, sub(t8, splat(23.0)), t8);
        let t10 = select(eq(x, splat(f32::INFINITY)), x, t9);
        let t11 = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t10);
        let k = select(t6, add(t11, splat(1.0)), t11);
        let whole = mul(k, splat(0.69314575));
        let t12 = select(t6, mul(t5, splat(0.5)), t5);
        let r = sub(t12, splat(1.0));
        let p = fma(splat(-0.07644263), r, splat(0.12919012));
        let p1 = fma(p, r, splat(-0.13239823));
        let p2 = fma(p1, r, splat(0.14178196));
        let p3 = fma(p2, r, splat(-0.16608903));
        let p4 = fma(p3, r, splat(0.2000222));
        let p5 = fma(p4, r, splat(-0.2500161));
        let p6 = fma(p5, r, splat(0.33333322));
        let p7 = fma(p6, r, splat(-0.49999988));
        let t13 = add(mul(k, splat(1.4286068e-6)), splat(1.4286068e-6));
        let t14 = fma(mul(r, r), p7, t13);
        [add(add(whole, splat(0.69314575)), add(r, t14))]
    }
}

pub struct F32AsinhFastRare2;
impl Body<1, 1> for F32AsinhFastRare2 {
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
        let p = fma(splat(0.18752714), r, splat(-0.25160566));
        let p1 = fma(p, r, splat(0.33341795));
        let p2 = fma(p1, r, splat(-0.49999672));
        let t9 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t10 = fma(r, fma(r, p2, splat(1.0)), add(t9, splat(1.4286068e-6)));
        [add(add(whole, splat(0.69314575)), t10)]
    }
}

pub struct F64AsinhRare4;
impl Body<1, 1> for F64AsinhRare4 {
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
        let t10 = fma(mul(r, r), p3, add(t9, splat(5.497923018708371e-14)));
        [add(add(whole, splat(0.6931471805598903)), add(r, t10))]
    }
}

pub struct F64AsinhFastRare6;
impl Body<1, 1> for F64AsinhFastRare6 {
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
        let t10 = fma(r, fma(r, p3, splat(1.0)), add(t9, splat(5.497923018708371e-14)));
        [add(add(whole, splat(0.6931471805598903)), t10)]
    }
}

pub struct F16AsinhRare8;
impl Body<1, 1> for F16AsinhRare8 {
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
        [fma(r, fma(r, p1, splat(1.0)), add(whole, splat(0.6931472)))]
    }
}
