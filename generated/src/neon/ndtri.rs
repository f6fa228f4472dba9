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
        let t4 = to_bits(hi1);
        let t5 = i32xn::or(i32xn::shr(t4, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t5), splat(8388735.0));
        let t6 = i32xn::or(i32xn::and(t4, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t6);
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t7 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let lo = fma(t2, t3, sub(t2, hi1));
        let t8 = add(neg(k), splat(12583039.0));
        let t9 = i32xn::shl(to_bits(t8), 23);
        let t10 = mul(lo, from_bits(t9));
        let t11 = fma(t10, inverse, r);
        let p = fma(splat(-0.15311202), t11, splat(0.20151222));
        let p1 = fma(p, t11, splat(-0.25013673));
        let p2 = fma(p1, t11, splat(0.33332947));
        let p3 = fma(p2, t11, splat(-0.49999976));
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t13 = fma(mul(t11, t11), p3, t12);
        let t14 = add(r, fma(t10, inverse, t13));
        let t15 = neg(t14);
        let t16 = fma(add(t7, t15), splat(1.8516667), splat(2.0));
        let index1 = i32xn::shr(to_bits(t16), 22);
        let erfinv = &tables::ERFINV_F32_8_6DE00F.0;
        let t17 = sub(t7, lookup(&erfinv[0], index1));
        let r1 = add(t17, t15);
        let t18 = lookup(&erfinv[2], index1);
        let t19 = lookup(&erfinv[1], index1);
        let hi2 = fma(r1, t18, t19);
        let square = mul(r1, r1);
        let p4 = fma(lookup(&erfinv[7], index1), r1, lookup(&erfinv[6], index1));
        let p5 = fma(p4, r1, lookup(&erfinv[5], index1));
        let p6 = fma(p5, r1, lookup(&erfinv[4], index1));
        let p7 = fma(p6, r1, lookup(&erfinv[3], index1));
        let lo1 = fma(r1, t18, sub(t19, hi2));
        let lo2 = add(sub(splat(-1.0), hi), t1);
        let t20 = fma(hi, fma(square, p7, lo1), mul(lo2, hi2));
        let t21 = fma(hi, hi2, t20);
        let t22 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t23 = i32xn::lt(t22, i32xn::splat(0x73800000));
        let t24 = if i32xn::any::<N>(t23) {
            let mut slow: (_, _, [V<N>; _]) = (t21, t23, [x]);
            slow_path(F32NdtriRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        [t24]
    }
}

pub const F32_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ndtri x 4 -> f32; f32_ndtri_neon_x4(Slice<f32>)),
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
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t5);
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t6 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(0.18752714), r, splat(-0.25160566));
        let p1 = fma(p, r, splat(0.33341795));
        let p2 = fma(p1, r, splat(-0.49999672));
        let t7 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t8 = fma(r, fma(r, p2, splat(1.0)), t7);
        let t9 = neg(t8);
        let t10 = fma(add(t6, t9), splat(1.8516667), splat(2.0));
        let index1 = i32xn::shr(to_bits(t10), 22);
        let erfinv = &tables::ERFINV_F32_8_7B9D92.0;
        let base = lookup(&erfinv[1], index1);
        let t11 = sub(t6, lookup(&erfinv[0], index1));
        let r1 = add(t11, t9);
        let p3 = fma(lookup(&erfinv[6], index1), r1, lookup(&erfinv[5], index1));
        let p4 = fma(p3, r1, lookup(&erfinv[4], index1));
        let p5 = fma(p4, r1, lookup(&erfinv[3], index1));
        let p6 = fma(p5, r1, lookup(&erfinv[2], index1));
        let t12 = add(base, mul(r1, p6));
        let hi = add(splat(-1.0), add(x, x));
        let t13 = mul(t12, hi);
        let t14 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t15 = i32xn::lt(t14, i32xn::splat(0x73800000));
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t15, [x]);
            slow_path(F32NdtriFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t16]
    }
}

pub const F32_NDTRI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32NdtriFast x 4 -> f32; f32_ndtri_fast_neon_x4(Slice<f32>)),
];

pub struct F64Ndtri;
impl Body<1, 1> for F64Ndtri {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = add(x, x);
        let hi = add(splat(-1.0), t1);
        let m = min(sub(splat(1.0), x), x);
        let t2 = mul(m, splat(4.0));
        let t3 = neg(m);
        let hi1 = fma(t2, t3, t2);
        let t4 = to_bits(hi1);
        let t5 = i64xn::or(i64xn::shr(t4, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t5), splat(4503599627371519.0));
        let t6 = i64xn::or(
            i64xn::and(t4, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = from_bits(t6);
        let index = i64xn::shr(to_bits(m1), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let t7 = neg(whole);
        let inverse = column(four, 0);
        let r = fma(m1, inverse, splat(-1.0));
        let lo = fma(t2, t3, sub(t2, hi1));
        let t8 = add(neg(k), splat(6755399441056767.0));
        let t9 = i64xn::shl(to_bits(t8), 52);
        let t10 = mul(lo, from_bits(t9));
        let t11 = fma(t10, inverse, r);
        let p = fma(splat(-0.16621844811262776), t11, splat(0.20000174168679233));
        let p1 = fma(p, t11, splat(-0.2500000044802026));
        let p2 = fma(p1, t11, splat(0.33333333332815224));
        let p3 = fma(p2, t11, splat(-0.499999999999992));
        let t12 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t13 = fma(mul(t11, t11), p3, t12);
        let t14 = add(r, fma(t10, inverse, t13));
        let t15 = neg(t14);
        let t16 = fma(add(t7, t15), splat(0.8151358962059021), splat(2.0));
        let index1 = i64xn::shr(to_bits(t16), 46);
        let erfinv = &tables::ERFINV_F64_256_2F5D72.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t17 = sub(t7, column(four1, 0));
        let r1 = add(t17, t15);
        let four2 = four_columns(row1, 4);
        let p4 = fma(column(four2, 3), r1, column(four2, 2));
        let p5 = fma(p4, r1, column(four2, 1));
        let p6 = fma(p5, r1, column(four2, 0));
        let p7 = fma(p6, r1, column(four1, 3));
        let p8 = fma(p7, r1, column(four1, 2));
        let lo1 = add(sub(splat(-1.0), hi), t1);
        let t18 = fma(hi, mul(r1, p8), mul(lo1, base));
        let t19 = fma(hi, base, t18);
        let t20 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t21 = i64xn::lt(t20, i64xn::splat(0x7c90000000000000));
        let t22 = if i64xn::any::<N>(t21) {
            let mut slow: (_, _, [V<N>; _]) = (t19, t21, [x]);
            slow_path(F64NdtriRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t19
        };
        [t22]
    }
}

pub const F64_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ndtri x 2 -> f64; f64_ndtri_neon_x2(Slice<f64>)),
];

pub struct F64NdtriFast;
impl Body<1, 1> for F64NdtriFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(4.0));
        let t2 = fma(t1, neg(m), t1);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = from_bits(t5);
        let index = i64xn::shr(to_bits(m1), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let t6 = neg(whole);
        let inverse = column(four, 0);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.16621844811262776), r, splat(0.20000174168679233));
        let p1 = fma(p, r, splat(-0.2500000044802026));
        let p2 = fma(p1, r, splat(0.33333333332815224));
        let p3 = fma(p2, r, splat(-0.499999999999992));
        let t7 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t8 = fma(r, fma(r, p3, splat(1.0)), t7);
        let t9 = neg(t8);
        let t10 = fma(add(t6, t9), splat(0.8151358962059021), splat(2.0));
        let index1 = i64xn::shr(to_bits(t10), 46);
        let erfinv = &tables::ERFINV_F64_256_2F5D72.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t11 = sub(t6, column(four1, 0));
        let r1 = add(t11, t9);
        let four2 = four_columns(row1, 4);
        let p4 = fma(column(four2, 3), r1, column(four2, 2));
        let p5 = fma(p4, r1, column(four2, 1));
        let p6 = fma(p5, r1, column(four2, 0));
        let p7 = fma(p6, r1, column(four1, 3));
        let p8 = fma(p7, r1, column(four1, 2));
        let t12 = add(base, mul(r1, p8));
        let hi = add(splat(-1.0), add(x, x));
        let t13 = mul(t12, hi);
        let t14 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t15 = i64xn::lt(t14, i64xn::splat(0x7c90000000000000));
        let t16 = if i64xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t15, [x]);
            slow_path(F64NdtriFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t16]
    }
}

pub const F64_NDTRI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64NdtriFast x 2 -> f64; f64_ndtri_fast_neon_x2(Slice<f64>)),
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
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t4);
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.23684812), r, splat(0.33479548));
        let p1 = fma(p, r, splat(-0.50006264));
        let t5 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t5), splat(8388735.0));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t6 = fma(r, fma(r, p1, splat(1.0)), whole);
        let t7 = neg(t6);
        let t8 = to_bits(fma(t7, splat(1.8516667), splat(2.0)));
        let index1 = i32xn::shr(t8, 22);
        let erfinv = &tables::ERFINV_F32_8_409466.0;
        let p2 = fma(lookup(&erfinv[4], index1), t7, lookup(&erfinv[3], index1));
        let p3 = fma(p2, t7, lookup(&erfinv[2], index1));
        let p4 = fma(p3, t7, lookup(&erfinv[1], index1));
        let base = lookup(&erfinv[0], index1);
        let t9 = add(splat(-1.0), add(x, x));
        let t10 = mul(fma(t7, p4, base), t9);
        let t11 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t12 = i32xn::lt(t11, i32xn::splat(0x73800000));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [x]);
            slow_path(F16NdtriRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F16_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Ndtri x 4 -> f16; f16_ndtri_neon_x4(Slice<f16>)),
];

pub const BF16_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Ndtri x 4 -> bf16; bf16_ndtri_neon_x4(Slice<bf16>)),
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
        let hi1 = fma(t2, neg(m), t2);
        let t3 = lt(hi1, splat(1.1754944e-38));
        let t4 = select(t3, mul(hi1, splat(8388608.0)), hi1);
        let t5 = to_bits(t4);
        let t6 = i32xn::or(i32xn::shr(t5, 23), to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let t8 = select(t3, sub(t7, splat(23.0)), t7);
        let t9 = select(eq(hi1, splat(f32::INFINITY)), hi1, t8);
        let k = select(eq(hi1, splat(0.0)), splat(f32::NEG_INFINITY), t9);
        let t10 = i32xn::or(i32xn::and(t5, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = select(le(splat(0.0), hi1), from_bits(t10), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t11 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.15311202), r, splat(0.20151222));
        let p1 = fma(p, r, splat(-0.25013673));
        let p2 = fma(p1, r, splat(0.33332947));
        let p3 = fma(p2, r, splat(-0.49999976));
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t13 = fma(mul(r, r), p3, t12);
        let t14 = neg(add(r, t13));
        let t15 = fma(add(t11, t14), splat(4.950961), splat(2.0));
        let index1 = i32xn::shr(to_bits(t15), 23);
        let erfinv = &tables::ERFINV_F32_8_01CB1B.0;
        let t16 = sub(t11, lookup(&erfinv[0], index1));
        let r1 = add(t16, t14);
        let t17 = lookup(&erfinv[2], index1);
        let t18 = lookup(&erfinv[1], index1);
        let hi2 = fma(r1, t17, t18);
        let square = mul(r1, r1);
        let p4 = fma(lookup(&erfinv[9], index1), r1, lookup(&erfinv[8], index1));
        let p5 = fma(p4, r1, lookup(&erfinv[7], index1));
        let p6 = fma(p5, r1, lookup(&erfinv[6], index1));
        let p7 = fma(p6, r1, lookup(&erfinv[5], index1));
        let p8 = fma(p7, r1, lookup(&erfinv[4], index1));
        let p9 = fma(p8, r1, lookup(&erfinv[3], index1));
        let lo = fma(r1, t17, sub(t18, hi2));
        let lo1 = add(sub(splat(-1.0), hi), t1);
        let t19 = fma(hi, fma(square, p9, lo), mul(lo1, hi2));
        let t20 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f32::INFINITY)),
            splat(f32::NAN),
        );
        [select(lt(splat(0.0), m), fma(hi, hi2, t19), t20)]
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
        let t3 = lt(t2, splat(1.1754944e-38));
        let t4 = select(t3, mul(t2, splat(8388608.0)), t2);
        let t5 = to_bits(t4);
        let t6 = i32xn::or(i32xn::shr(t5, 23), to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let t8 = select(t3, sub(t7, splat(23.0)), t7);
        let t9 = select(eq(t2, splat(f32::INFINITY)), t2, t8);
        let k = select(eq(t2, splat(0.0)), splat(f32::NEG_INFINITY), t9);
        let t10 = i32xn::or(i32xn::and(t5, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = select(le(splat(0.0), t2), from_bits(t10), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t11 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(0.18752714), r, splat(-0.25160566));
        let p1 = fma(p, r, splat(0.33341795));
        let p2 = fma(p1, r, splat(-0.49999672));
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t13 = fma(r, fma(r, p2, splat(1.0)), t12);
        let t14 = neg(t13);
        let t15 = fma(add(t11, t14), splat(4.950961), splat(2.0));
        let index1 = i32xn::shr(to_bits(t15), 23);
        let erfinv = &tables::ERFINV_F32_8_3D30A8.0;
        let base = lookup(&erfinv[1], index1);
        let t16 = sub(t11, lookup(&erfinv[0], index1));
        let r1 = add(t16, t14);
        let p3 = fma(lookup(&erfinv[8], index1), r1, lookup(&erfinv[7], index1));
        let p4 = fma(p3, r1, lookup(&erfinv[6], index1));
        let p5 = fma(p4, r1, lookup(&erfinv[5], index1));
        let p6 = fma(p5, r1, lookup(&erfinv[4], index1));
        let p7 = fma(p6, r1, lookup(&erfinv[3], index1));
        let p8 = fma(p7, r1, lookup(&erfinv[2], index1));
        let t17 = add(base, mul(r1, p8));
        let hi = add(splat(-1.0), add(x, x));
        let t18 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f32::INFINITY)),
            splat(f32::NAN),
        );
        [select(lt(splat(0.0), m), mul(t17, hi), t18)]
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
        let hi1 = fma(t2, neg(m), t2);
        let t3 = lt(hi1, splat(2.2250738585072014e-308));
        let t4 = select(t3, mul(hi1, splat(4503599627370496.0)), hi1);
        let t5 = to_bits(t4);
        let t6 = i64xn::or(i64xn::shr(t5, 52), to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = select(t3, sub(t7, splat(52.0)), t7);
        let t9 = select(eq(hi1, splat(f64::INFINITY)), hi1, t8);
        let k = select(eq(hi1, splat(0.0)), splat(f64::NEG_INFINITY), t9);
        let t10 = i64xn::or(
            i64xn::and(t5, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = select(le(splat(0.0), hi1), from_bits(t10), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m1), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let t11 = neg(whole);
        let inverse = column(four, 0);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.16621844811262776), r, splat(0.20000174168679233));
        let p1 = fma(p, r, splat(-0.2500000044802026));
        let p2 = fma(p1, r, splat(0.33333333332815224));
        let p3 = fma(p2, r, splat(-0.499999999999992));
        let t12 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t13 = fma(mul(r, r), p3, t12);
        let t14 = neg(add(r, t13));
        let t15 = fma(add(t11, t14), splat(0.6854153275489807), splat(2.0));
        let index1 = i64xn::shr(to_bits(t15), 47);
        let erfinv = &tables::ERFINV_F64_256_A1A2EA.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t16 = sub(t11, column(four1, 0));
        let r1 = add(t16, t14);
        let four2 = four_columns(row1, 8);
        let four3 = four_columns(row1, 4);
        let p4 = fma(column(four2, 0), r1, column(four3, 3));
        let p5 = fma(p4, r1, column(four3, 2));
        let p6 = fma(p5, r1, column(four3, 1));
        let p7 = fma(p6, r1, column(four3, 0));
        let p8 = fma(p7, r1, column(four1, 3));
        let p9 = fma(p8, r1, column(four1, 2));
        let lo = add(sub(splat(-1.0), hi), t1);
        let t17 = fma(hi, mul(r1, p9), mul(lo, base));
        let t18 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f64::INFINITY)),
            splat(f64::NAN),
        );
        [select(lt(splat(0.0), m), fma(hi, base, t17), t18)]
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
        let t3 = lt(t2, splat(2.2250738585072014e-308));
        let t4 = select(t3, mul(t2, splat(4503599627370496.0)), t2);
        let t5 = to_bits(t4);
        let t6 = i64xn::or(i64xn::shr(t5, 52), to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = select(t3, sub(t7, splat(52.0)), t7);
        let t9 = select(eq(t2, splat(f64::INFINITY)), t2, t8);
        let k = select(eq(t2, splat(0.0)), splat(f64::NEG_INFINITY), t9);
        let t10 = i64xn::or(
            i64xn::and(t5, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = select(le(splat(0.0), t2), from_bits(t10), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m1), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let t11 = neg(whole);
        let inverse = column(four, 0);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.16621844811262776), r, splat(0.20000174168679233));
        let p1 = fma(p, r, splat(-0.2500000044802026));
        let p2 = fma(p1, r, splat(0.33333333332815224));
        let p3 = fma(p2, r, splat(-0.499999999999992));
        let t12 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t13 = fma(r, fma(r, p3, splat(1.0)), t12);
        let t14 = neg(t13);
        let t15 = fma(add(t11, t14), splat(0.6854153275489807), splat(2.0));
        let index1 = i64xn::shr(to_bits(t15), 47);
        let erfinv = &tables::ERFINV_F64_256_A1A2EA.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t16 = sub(t11, column(four1, 0));
        let r1 = add(t16, t14);
        let four2 = four_columns(row1, 8);
        let four3 = four_columns(row1, 4);
        let p4 = fma(column(four2, 0), r1, column(four3, 3));
        let p5 = fma(p4, r1, column(four3, 2));
        let p6 = fma(p5, r1, column(four3, 1));
        let p7 = fma(p6, r1, column(four3, 0));
        let p8 = fma(p7, r1, column(four1, 3));
        let p9 = fma(p8, r1, column(four1, 2));
        let t17 = add(base, mul(r1, p9));
        let hi = add(splat(-1.0), add(x, x));
        let t18 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f64::INFINITY)),
            splat(f64::NAN),
        );
        [select(lt(splat(0.0), m), mul(t17, hi), t18)]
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
        let t3 = lt(t2, splat(1.1754944e-38));
        let t4 = select(t3, mul(t2, splat(8388608.0)), t2);
        let t5 = to_bits(t4);
        let t6 = i32xn::or(i32xn::and(t5, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = select(le(splat(0.0), t2), from_bits(t6), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m1), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m1, inverse, splat(-1.0));
        let p = fma(splat(-0.23684812), r, splat(0.33479548));
        let p1 = fma(p, r, splat(-0.50006264));
        let t7 = i32xn::or(i32xn::shr(t5, 23), to_bits(splat(8388608.0)));
        let t8 = sub(from_bits(t7), splat(8388735.0));
        let t9 = select(t3, sub(t8, splat(23.0)), t8);
        let t10 = select(eq(t2, splat(f32::INFINITY)), t2, t9);
        let k = select(eq(t2, splat(0.0)), splat(f32::NEG_INFINITY), t10);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t11 = fma(r, fma(r, p1, splat(1.0)), whole);
        let t12 = neg(t11);
        let t13 = to_bits(fma(t12, splat(4.950961), splat(2.0)));
        let index1 = i32xn::shr(t13, 23);
        let erfinv = &tables::ERFINV_F32_8_410606.0;
        let p2 = fma(lookup(&erfinv[5], index1), t12, lookup(&erfinv[4], index1));
        let p3 = fma(p2, t12, lookup(&erfinv[3], index1));
        let p4 = fma(p3, t12, lookup(&erfinv[2], index1));
        let p5 = fma(p4, t12, lookup(&erfinv[1], index1));
        let base = lookup(&erfinv[0], index1);
        let t14 = add(splat(-1.0), add(x, x));
        let t15 = mul(fma(t12, p5, base), t14);
        let t16 = select(
            eq(m, splat(0.0)),
            mul(t14, splat(f32::INFINITY)),
            splat(f32::NAN),
        );
        [select(lt(splat(0.0), m), t15, t16)]
    }
}
