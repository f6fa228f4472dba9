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
        let root = sqrt(hi1);
        let hi2 = add(x, root);
        let t2 = to_bits(hi2);
        let t3 = i32xn::or(i32xn::shr(t2, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t3), splat(8388735.0));
        let t4 = to_bits(splat(1.0));
        let t5 = i32xn::or(i32xn::and(t2, i32xn::splat(0x7fffff)), t4);
        let m = from_bits(t5);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo1 = add(sub(x, hi2), root);
        let t6 = fma(root, neg(root), hi1);
        let lo2 = add(sub(t1, hi1), lo);
        let t7 = i32xn::add(t4, to_bits(splat(0.475)));
        let t8 = i32xn::sub(t7, to_bits(root));
        let t9 = mul(add(t6, lo2), from_bits(t8));
        let t10 = add(neg(k), splat(12583039.0));
        let t11 = i32xn::shl(to_bits(t10), 23);
        let t12 = mul(add(lo1, t9), from_bits(t11));
        let t13 = fma(t12, inverse, r);
        let p = fma(splat(-0.15311202), t13, splat(0.20151222));
        let p1 = fma(p, t13, splat(-0.25013673));
        let p2 = fma(p1, t13, splat(0.33332947));
        let p3 = fma(p2, t13, splat(-0.49999976));
        let t14 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t15 = fma(mul(t13, t13), p3, t14);
        let t16 = add(r, fma(t12, inverse, t15));
        let t17 = add(whole, t16);
        let t18 = i32xn::add(to_bits(x), i32xn::splat(0x2c800000));
        let t19 = i32xn::lt(t18, i32xn::splat(0x6c000000));
        let t20 = if i32xn::any::<N>(t19) {
            let mut slow: (_, _, [V<N>; _]) = (t17, t19, [x]);
            slow_path(F32AcoshRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t17
        };
        [t20]
    }
}

pub const F32_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Acosh x 2 -> f32; f32_acosh_neon_x2(Slice<f32>)),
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
        let t3 = to_bits(hi);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t5);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo = add(sub(x, hi), t2);
        let t6 = add(neg(k), splat(12583039.0));
        let t7 = i32xn::shl(to_bits(t6), 23);
        let t8 = mul(lo, from_bits(t7));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t9 = fma(t8, inverse, r);
        let p = fma(splat(-0.15311202), t9, splat(0.20151222));
        let p1 = fma(p, t9, splat(-0.25013673));
        let p2 = fma(p1, t9, splat(0.33332947));
        let p3 = fma(p2, t9, splat(-0.49999976));
        let t10 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t11 = fma(t9, fma(t9, p3, splat(1.0)), t10);
        let t12 = add(whole, t11);
        let t13 = i32xn::add(to_bits(x), i32xn::splat(0x2c800000));
        let t14 = i32xn::lt(t13, i32xn::splat(0x6c000000));
        let t15 = if i32xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t14, [x]);
            slow_path(F32AcoshFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t15]
    }
}

pub const F32_ACOSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AcoshFast x 4 -> f32; f32_acosh_fast_neon_x4(Slice<f32>)),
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
        let t2 = to_bits(hi2);
        let t3 = i64xn::or(i64xn::shr(t2, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t3), splat(4503599627371519.0));
        let t4 = to_bits(splat(1.0));
        let t5 = i64xn::or(i64xn::and(t2, i64xn::splat(0xfffffffffffff)), t4);
        let m = from_bits(t5);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let lo1 = add(sub(x, hi2), root);
        let t6 = fma(root, neg(root), hi1);
        let lo2 = add(sub(t1, hi1), lo);
        let t7 = i64xn::add(t4, to_bits(splat(0.475)));
        let t8 = i64xn::sub(t7, to_bits(root));
        let t9 = mul(add(t6, lo2), from_bits(t8));
        let t10 = add(neg(k), splat(6755399441056767.0));
        let t11 = i64xn::shl(to_bits(t10), 52);
        let t12 = mul(add(lo1, t9), from_bits(t11));
        let t13 = fma(t12, inverse, r);
        let p = fma(splat(-0.16621844811262776), t13, splat(0.20000174168679233));
        let p1 = fma(p, t13, splat(-0.2500000044802026));
        let p2 = fma(p1, t13, splat(0.33333333332815224));
        let p3 = fma(p2, t13, splat(-0.499999999999992));
        let t14 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t15 = fma(mul(t13, t13), p3, t14);
        let t16 = add(r, fma(t12, inverse, t15));
        let t17 = add(whole, t16);
        let t18 = i64xn::add(to_bits(x), i64xn::splat(0x3d90000000000000));
        let t19 = i64xn::lt(t18, i64xn::splat(0x7d80000000000000));
        let t20 = if i64xn::any::<N>(t19) {
            let mut slow: (_, _, [V<N>; _]) = (t17, t19, [x]);
            slow_path(F64AcoshRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t17
        };
        [t20]
    }
}

pub const F64_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Acosh x 2 -> f64; f64_acosh_neon_x2(Slice<f64>)),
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
        let t3 = to_bits(hi);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t5);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let lo = add(sub(x, hi), t2);
        let t6 = add(neg(k), splat(6755399441056767.0));
        let t7 = i64xn::shl(to_bits(t6), 52);
        let t8 = mul(lo, from_bits(t7));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t9 = fma(t8, inverse, r);
        let p = fma(splat(-0.16621844811262776), t9, splat(0.20000174168679233));
        let p1 = fma(p, t9, splat(-0.2500000044802026));
        let p2 = fma(p1, t9, splat(0.33333333332815224));
        let p3 = fma(p2, t9, splat(-0.499999999999992));
        let t10 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t11 = fma(t9, fma(t9, p3, splat(1.0)), t10);
        let t12 = add(whole, t11);
        let t13 = i64xn::add(to_bits(x), i64xn::splat(0x3d90000000000000));
        let t14 = i64xn::lt(t13, i64xn::splat(0x7d80000000000000));
        let t15 = if i64xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t14, [x]);
            slow_path(F64AcoshFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t15]
    }
}

pub const F64_ACOSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AcoshFast x 2 -> f64; f64_acosh_fast_neon_x2(Slice<f64>)),
];

pub struct F16Acosh;
impl Body<1, 1> for F16Acosh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = mul(sub(x, splat(1.0)), add(x, splat(1.0)));
        let t2 = add(x, sqrt(t1));
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t4);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.23684812), r, splat(0.33479548));
        let p1 = fma(p, r, splat(-0.50006264));
        let t5 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t5), splat(8388735.0));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t6 = fma(r, fma(r, p1, splat(1.0)), whole);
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
    variant!(F16Acosh x 4 -> f16; f16_acosh_neon_x4(Slice<f16>)),
];

pub const BF16_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Acosh x 4 -> bf16; bf16_acosh_neon_x4(Slice<bf16>)),
];

pub struct F32AcoshRare0;
impl Body<1, 1> for F32AcoshRare0 {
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
        let t10 = fma(mul(r, r), p3, add(t9, splat(1.4286068e-6)));
        let t11 = add(add(whole, splat(0.69314575)), add(r, t10));
        [select(le(splat(1.0), x), t11, splat(f32::NAN))]
    }
}

pub struct F32AcoshFastRare2;
impl Body<1, 1> for F32AcoshFastRare2 {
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
        let t10 = fma(r, fma(r, p3, splat(1.0)), add(t9, splat(1.4286068e-6)));
        let t11 = add(add(whole, splat(0.69314575)), t10);
        [select(le(splat(1.0), x), t11, splat(f32::NAN))]
    }
}

pub struct F64AcoshRare4;
impl Body<1, 1> for F64AcoshRare4 {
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
        let t11 = add(add(whole, splat(0.6931471805598903)), add(r, t10));
        [select(le(splat(1.0), x), t11, splat(f64::NAN))]
    }
}

pub struct F64AcoshFastRare6;
impl Body<1, 1> for F64AcoshFastRare6 {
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
        let t11 = add(add(whole, splat(0.6931471805598903)), t10);
        [select(le(splat(1.0), x), t11, splat(f64::NAN))]
    }
}

pub struct F16AcoshRare8;
impl Body<1, 1> for F16AcoshRare8 {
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
        let t9 = fma(r, fma(r, p1, splat(1.0)), add(whole, splat(0.6931472)));
        [select(le(splat(1.0), x), t9, splat(f32::NAN))]
    }
}
