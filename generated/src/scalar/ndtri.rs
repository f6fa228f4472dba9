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
        let t1 = f64xn::widen_low(x);
        let m = f64xn::min(f64xn::sub(f64xn::splat(1.0), t1), t1);
        let t2 = f64xn::mul(m, f64xn::splat(4.0));
        let t3 = f64xn::mul(t2, f64xn::neg(m));
        let t4 = f64xn::to_bits(f64xn::add(t3, t2));
        let t5 = i64xn::or(
            i64xn::and(t4, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m1 = f64xn::from_bits(t5);
        let index = i64xn::shr(f64xn::to_bits(m1), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m1, inverse), f64xn::splat(-1.0));
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), r),
            f64xn::splat(0.33333956275769716),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat(-0.5000000159921655));
        let t6 = f64xn::add(f64xn::mul(r, p1), f64xn::splat(1.0));
        let t7 = i64xn::or(
            i64xn::shr(t4, 52),
            f64xn::to_bits(f64xn::splat(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t7), f64xn::splat(4503599627371519.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let t8 = f64xn::add(f64xn::mul(r, t6), whole);
        let t9 = f64xn::neg(t8);
        let t10 = f64xn::add(
            f64xn::mul(t9, f64xn::splat(1.8516666889190674)),
            f64xn::splat(2.0),
        );
        let index1 = i64xn::shr(f64xn::to_bits(t10), 48);
        let erfinv = &tables::ERFINV_F64_64_1722DA.0;
        let row1 = f64xn::rows(erfinv, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t11 = f64xn::mul(f64xn::column(four1, 3), t9);
        let p2 = f64xn::add(t11, f64xn::column(four1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, t9), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t12 = f64xn::add(f64xn::mul(t9, p3), base);
        let t13 = f64xn::add(f64xn::splat(-1.0), f64xn::add(t1, t1));
        let t14 = f64xn::mul(t12, t13);
        let t15 = i64xn::add(f64xn::to_bits(m), i64xn::splat(0x4010000000000000));
        let t16 = i64xn::lt(t15, i64xn::splat(0x7e70000000000000));
        let low = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t14, t16, [t1]);
            slow_path(F32NdtriRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        [narrow(low, low)]
    }
}

pub const F32_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ndtri x 2 -> f32; f32_ndtri_scalar_x2(Slice<f32>)),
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
        let t2 = mul(t1, neg(m));
        let t3 = to_bits(add(t2, t1));
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t5);
        let t6 = to_bits(m1);
        let index = i32xn::shr(t6, 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.69314575)), column(four, 1));
        let t7 = neg(whole);
        let inverse = column(four, 0);
        let hi = mul(m1, inverse);
        let t8 = from_bits(i32xn::and(t6, i32xn::splat(0xfffff000)));
        let t9 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t10 = from_bits(i32xn::and(t9, i32xn::splat(0xfffff000)));
        let t11 = sub(mul(t8, t10), hi);
        let t12 = sub(m1, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(inverse, t10);
        let t15 = add(t13, mul(t8, t14));
        let lo = add(t15, mul(t12, t14));
        let t16 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t16);
        let p = add(mul(splat(-0.24583238), r), splat(0.33341563));
        let p1 = add(mul(p, r), splat(-0.50000113));
        let t17 = add(mul(r, p1), splat(1.0));
        let t18 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t19 = add(mul(r, t17), t18);
        let t20 = neg(t19);
        let t21 = mul(add(t7, t20), splat(1.8516667));
        let t22 = to_bits(add(t21, splat(2.0)));
        let index1 = i32xn::shr(t22, 20);
        let erfinv = &tables::ERFINV_F32_32_6A9D53.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t23 = sub(t7, column(four1, 0));
        let r1 = add(t23, t20);
        let four2 = four_columns(row1, 4);
        let t24 = mul(column(four2, 0), r1);
        let p2 = add(t24, column(four1, 3));
        let p3 = add(mul(p2, r1), column(four1, 2));
        let t25 = add(base, mul(r1, p3));
        let hi1 = add(splat(-1.0), add(x, x));
        let t26 = mul(t25, hi1);
        let t27 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t28 = i32xn::lt(t27, i32xn::splat(0x73800000));
        let t29 = if i32xn::any::<N>(t28) {
            let mut slow: (_, _, [V<N>; _]) = (t26, t28, [x]);
            slow_path(F32NdtriFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t26
        };
        [t29]
    }
}

pub const F32_NDTRI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32NdtriFast x 2 -> f32; f32_ndtri_fast_scalar_x2(Slice<f32>)),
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
        let hi1 = mul(t2, t3);
        let hi2 = add(t2, hi1);
        let t4 = to_bits(hi2);
        let t5 = i64xn::or(i64xn::shr(t4, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t5), splat(4503599627371519.0));
        let t6 = i64xn::or(
            i64xn::and(t4, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = from_bits(t6);
        let t7 = to_bits(m1);
        let index = i64xn::shr(t7, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let t8 = neg(whole);
        let inverse = column(four, 0);
        let hi3 = mul(m1, inverse);
        let t9 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t10 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t11 = from_bits(i64xn::and(t10, i64xn::splat(0xfffffffff8000000)));
        let t12 = sub(mul(t9, t11), hi3);
        let t13 = sub(m1, t9);
        let t14 = add(t12, mul(t13, t11));
        let t15 = sub(inverse, t11);
        let t16 = add(t14, mul(t9, t15));
        let lo = add(t16, mul(t13, t15));
        let t17 = sub(sub(splat(1.0), hi3), lo);
        let r = neg(t17);
        let lo1 = add(sub(t2, hi2), hi1);
        let t18 = i64xn::and(to_bits(t2), i64xn::splat(0xfffffffff8000000));
        let t19 = from_bits(t18);
        let t20 = i64xn::add(to_bits(t3), i64xn::splat(0x4000000));
        let t21 = from_bits(i64xn::and(t20, i64xn::splat(0xfffffffff8000000)));
        let t22 = sub(mul(t19, t21), hi1);
        let t23 = sub(t2, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(t3, t21);
        let t26 = add(t24, mul(t19, t25));
        let lo2 = add(t26, mul(t23, t25));
        let t27 = add(neg(k), splat(6755399441056767.0));
        let t28 = i64xn::shl(to_bits(t27), 52);
        let t29 = mul(add(lo1, lo2), from_bits(t28));
        let t30 = mul(t29, inverse);
        let t31 = add(t30, r);
        let p = add(mul(splat(0.14190013453524247), t31), splat(-0.16667276780066617));
        let p1 = add(mul(p, t31), splat(0.2000000441749826));
        let p2 = add(mul(p1, t31), splat(-0.2499999999134512));
        let p3 = add(mul(p2, t31), splat(0.33333333333288684));
        let p4 = add(mul(p3, t31), splat(-0.5000000000000003));
        let t32 = mul(mul(t31, t31), p4);
        let t33 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t34 = add(t30, add(t32, t33));
        let t35 = neg(add(r, t34));
        let t36 = mul(add(t8, t35), splat(0.8151358962059021));
        let t37 = to_bits(add(t36, splat(2.0)));
        let index1 = i64xn::shr(t37, 46);
        let erfinv = &tables::ERFINV_F64_256_2F5D72.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi4 = mul(hi, base);
        let t38 = i64xn::and(to_bits(hi), i64xn::splat(0xfffffffff8000000));
        let t39 = from_bits(t38);
        let t40 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t41 = from_bits(i64xn::and(t40, i64xn::splat(0xfffffffff8000000)));
        let t42 = sub(mul(t39, t41), hi4);
        let t43 = sub(hi, t39);
        let t44 = add(t42, mul(t43, t41));
        let t45 = sub(base, t41);
        let t46 = add(t44, mul(t39, t45));
        let lo3 = add(t46, mul(t43, t45));
        let t47 = sub(t8, column(four1, 0));
        let r1 = add(t47, t35);
        let four2 = four_columns(row1, 4);
        let t48 = mul(column(four2, 3), r1);
        let p5 = add(t48, column(four2, 2));
        let p6 = add(mul(p5, r1), column(four2, 1));
        let p7 = add(mul(p6, r1), column(four2, 0));
        let p8 = add(mul(p7, r1), column(four1, 3));
        let p9 = add(mul(p8, r1), column(four1, 2));
        let t49 = mul(hi, mul(r1, p9));
        let lo4 = add(sub(splat(-1.0), hi), t1);
        let t50 = add(t49, mul(lo4, base));
        let t51 = add(hi4, add(lo3, t50));
        let t52 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t53 = i64xn::lt(t52, i64xn::splat(0x7c90000000000000));
        let t54 = if i64xn::any::<N>(t53) {
            let mut slow: (_, _, [V<N>; _]) = (t51, t53, [x]);
            slow_path(F64NdtriRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t51
        };
        [t54]
    }
}

pub const F64_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ndtri x 1 -> f64; f64_ndtri_scalar_x1(Slice<f64>)),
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
        let t2 = mul(t1, neg(m));
        let t3 = to_bits(add(t2, t1));
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = from_bits(t5);
        let t6 = to_bits(m1);
        let index = i64xn::shr(t6, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let t7 = neg(whole);
        let inverse = column(four, 0);
        let hi = mul(m1, inverse);
        let t8 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t9 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = sub(mul(t8, t10), hi);
        let t12 = sub(m1, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(inverse, t10);
        let t15 = add(t13, mul(t8, t14));
        let lo = add(t15, mul(t12, t14));
        let t16 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t16);
        let p = add(mul(splat(0.14190013453524247), r), splat(-0.16667276780066617));
        let p1 = add(mul(p, r), splat(0.2000000441749826));
        let p2 = add(mul(p1, r), splat(-0.2499999999134512));
        let p3 = add(mul(p2, r), splat(0.33333333333288684));
        let p4 = add(mul(p3, r), splat(-0.5000000000000003));
        let t17 = add(mul(r, p4), splat(1.0));
        let t18 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t19 = add(mul(r, t17), t18);
        let t20 = neg(t19);
        let t21 = mul(add(t7, t20), splat(0.8151358962059021));
        let t22 = to_bits(add(t21, splat(2.0)));
        let index1 = i64xn::shr(t22, 46);
        let erfinv = &tables::ERFINV_F64_256_2F5D72.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t23 = sub(t7, column(four1, 0));
        let r1 = add(t23, t20);
        let four2 = four_columns(row1, 4);
        let t24 = mul(column(four2, 3), r1);
        let p5 = add(t24, column(four2, 2));
        let p6 = add(mul(p5, r1), column(four2, 1));
        let p7 = add(mul(p6, r1), column(four2, 0));
        let p8 = add(mul(p7, r1), column(four1, 3));
        let p9 = add(mul(p8, r1), column(four1, 2));
        let t25 = add(base, mul(r1, p9));
        let hi1 = add(splat(-1.0), add(x, x));
        let t26 = mul(t25, hi1);
        let t27 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t28 = i64xn::lt(t27, i64xn::splat(0x7c90000000000000));
        let t29 = if i64xn::any::<N>(t28) {
            let mut slow: (_, _, [V<N>; _]) = (t26, t28, [x]);
            slow_path(F64NdtriFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t26
        };
        [t29]
    }
}

pub const F64_NDTRI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64NdtriFast x 2 -> f64; f64_ndtri_fast_scalar_x2(Slice<f64>)),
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
        let t2 = mul(t1, neg(m));
        let t3 = to_bits(add(t2, t1));
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t4);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m1, inverse), splat(-1.0));
        let p = add(mul(splat(0.3303266), r), splat(-0.50010103));
        let t5 = add(mul(r, p), splat(1.0));
        let t6 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t6), splat(8388735.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t7 = add(mul(r, t5), whole);
        let t8 = neg(t7);
        let t9 = add(mul(t8, splat(1.8516667)), splat(2.0));
        let index1 = i32xn::shr(to_bits(t9), 20);
        let erfinv = &tables::ERFINV_F32_32_010525.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let t10 = mul(column(four1, 2), t8);
        let p1 = add(t10, column(four1, 1));
        let base = column(four1, 0);
        let t11 = add(mul(t8, p1), base);
        let t12 = add(splat(-1.0), add(x, x));
        let t13 = mul(t11, t12);
        let t14 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t15 = i32xn::lt(t14, i32xn::splat(0x73800000));
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t15, [x]);
            slow_path(F16NdtriRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t16]
    }
}

pub const F16_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Ndtri x 2 -> f16; f16_ndtri_scalar_x2(Slice<f16>)),
];

pub const BF16_NDTRI: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Ndtri x 2 -> bf16; bf16_ndtri_scalar_x2(Slice<bf16>)),
];

pub struct F32NdtriRare0;
impl Body<1, 1> for F32NdtriRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(4.0));
        let t2 = mul(t1, neg(m));
        let t3 = add(t2, t1);
        let t4 = lt(t3, splat(2.2250738585072014e-308));
        let t5 = select(t4, mul(t3, splat(4503599627370496.0)), t3);
        let t6 = to_bits(t5);
        let t7 = i64xn::or(
            i64xn::and(t6, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = select(le(splat(0.0), t3), from_bits(t7), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m1), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m1, inverse), splat(-1.0));
        let p = add(mul(splat(-0.24911901094448294), r), splat(0.33333956275769716));
        let p1 = add(mul(p, r), splat(-0.5000000159921655));
        let t8 = add(mul(r, p1), splat(1.0));
        let t9 = i64xn::or(i64xn::shr(t6, 52), to_bits(splat(4503599627370496.0)));
        let t10 = sub(from_bits(t9), splat(4503599627371519.0));
        let t11 = select(t4, sub(t10, splat(52.0)), t10);
        let t12 = select(eq(t3, splat(f64::INFINITY)), t3, t11);
        let k = select(eq(t3, splat(0.0)), splat(f64::NEG_INFINITY), t12);
        let whole = add(mul(k, splat(0.6931471805599453)), column(four, 1));
        let t13 = add(mul(r, t8), whole);
        let t14 = neg(t13);
        let t15 = add(mul(t14, splat(4.950961112976074)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t15), 49);
        let erfinv = &tables::ERFINV_F64_64_87D437.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 4);
        let t16 = mul(column(four1, 0), t14);
        let four2 = four_columns(row1, 0);
        let p2 = add(t16, column(four2, 3));
        let p3 = add(mul(p2, t14), column(four2, 2));
        let p4 = add(mul(p3, t14), column(four2, 1));
        let base = column(four2, 0);
        let t17 = add(mul(t14, p4), base);
        let t18 = add(splat(-1.0), add(x, x));
        let t19 = select(
            eq(m, splat(0.0)),
            mul(t18, splat(f64::INFINITY)),
            splat(f64::NAN),
        );
        [select(lt(splat(0.0), m), mul(t17, t18), t19)]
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
        let t2 = mul(t1, neg(m));
        let t3 = add(t2, t1);
        let t4 = lt(t3, splat(1.1754944e-38));
        let t5 = select(t4, mul(t3, splat(8388608.0)), t3);
        let t6 = to_bits(t5);
        let t7 = i32xn::or(i32xn::shr(t6, 23), to_bits(splat(8388608.0)));
        let t8 = sub(from_bits(t7), splat(8388735.0));
        let t9 = select(t4, sub(t8, splat(23.0)), t8);
        let t10 = select(eq(t3, splat(f32::INFINITY)), t3, t9);
        let k = select(eq(t3, splat(0.0)), splat(f32::NEG_INFINITY), t10);
        let t11 = i32xn::or(i32xn::and(t6, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = select(le(splat(0.0), t3), from_bits(t11), splat(f32::NAN));
        let t12 = to_bits(m1);
        let index = i32xn::shr(t12, 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.69314575)), column(four, 1));
        let t13 = neg(whole);
        let inverse = column(four, 0);
        let hi = mul(m1, inverse);
        let t14 = from_bits(i32xn::and(t12, i32xn::splat(0xfffff000)));
        let t15 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t16 = from_bits(i32xn::and(t15, i32xn::splat(0xfffff000)));
        let t17 = sub(mul(t14, t16), hi);
        let t18 = sub(m1, t14);
        let t19 = add(t17, mul(t18, t16));
        let t20 = sub(inverse, t16);
        let t21 = add(t19, mul(t14, t20));
        let lo = add(t21, mul(t18, t20));
        let t22 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t22);
        let p = add(mul(splat(-0.24583238), r), splat(0.33341563));
        let p1 = add(mul(p, r), splat(-0.50000113));
        let t23 = add(mul(r, p1), splat(1.0));
        let t24 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t25 = add(mul(r, t23), t24);
        let t26 = neg(t25);
        let t27 = mul(add(t13, t26), splat(4.950961));
        let t28 = to_bits(add(t27, splat(2.0)));
        let index1 = i32xn::shr(t28, 21);
        let erfinv = &tables::ERFINV_F32_32_BA18B1.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t29 = sub(t13, column(four1, 0));
        let r1 = add(t29, t26);
        let four2 = four_columns(row1, 4);
        let t30 = mul(column(four2, 1), r1);
        let p2 = add(t30, column(four2, 0));
        let p3 = add(mul(p2, r1), column(four1, 3));
        let p4 = add(mul(p3, r1), column(four1, 2));
        let t31 = add(base, mul(r1, p4));
        let hi1 = add(splat(-1.0), add(x, x));
        let t32 = select(
            eq(m, splat(0.0)),
            mul(hi1, splat(f32::INFINITY)),
            splat(f32::NAN),
        );
        [select(lt(splat(0.0), m), mul(t31, hi1), t32)]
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
        let hi1 = mul(t2, neg(m));
        let hi2 = add(t2, hi1);
        let t3 = lt(hi2, splat(2.2250738585072014e-308));
        let t4 = select(t3, mul(hi2, splat(4503599627370496.0)), hi2);
        let t5 = to_bits(t4);
        let t6 = i64xn::or(i64xn::shr(t5, 52), to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = select(t3, sub(t7, splat(52.0)), t7);
        let t9 = select(eq(hi2, splat(f64::INFINITY)), hi2, t8);
        let k = select(eq(hi2, splat(0.0)), splat(f64::NEG_INFINITY), t9);
        let t10 = i64xn::or(
            i64xn::and(t5, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = select(le(splat(0.0), hi2), from_bits(t10), splat(f64::NAN));
        let t11 = to_bits(m1);
        let index = i64xn::shr(t11, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let t12 = neg(whole);
        let inverse = column(four, 0);
        let hi3 = mul(m1, inverse);
        let t13 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t14 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t15 = from_bits(i64xn::and(t14, i64xn::splat(0xfffffffff8000000)));
        let t16 = sub(mul(t13, t15), hi3);
        let t17 = sub(m1, t13);
        let t18 = add(t16, mul(t17, t15));
        let t19 = sub(inverse, t15);
        let t20 = add(t18, mul(t13, t19));
        let lo = add(t20, mul(t17, t19));
        let t21 = sub(sub(splat(1.0), hi3), lo);
        let r = neg(t21);
        let p = add(mul(splat(0.14190013453524247), r), splat(-0.16667276780066617));
        let p1 = add(mul(p, r), splat(0.2000000441749826));
        let p2 = add(mul(p1, r), splat(-0.2499999999134512));
        let p3 = add(mul(p2, r), splat(0.33333333333288684));
        let p4 = add(mul(p3, r), splat(-0.5000000000000003));
        let t22 = mul(mul(r, r), p4);
        let t23 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t24 = add(r, add(t22, t23));
        let t25 = neg(t24);
        let t26 = mul(add(t12, t25), splat(0.6854153275489807));
        let t27 = to_bits(add(t26, splat(2.0)));
        let index1 = i64xn::shr(t27, 47);
        let erfinv = &tables::ERFINV_F64_256_A1A2EA.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi4 = mul(hi, base);
        let t28 = i64xn::and(to_bits(hi), i64xn::splat(0xfffffffff8000000));
        let t29 = from_bits(t28);
        let t30 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t31 = from_bits(i64xn::and(t30, i64xn::splat(0xfffffffff8000000)));
        let t32 = sub(mul(t29, t31), hi4);
        let t33 = sub(hi, t29);
        let t34 = add(t32, mul(t33, t31));
        let t35 = sub(base, t31);
        let t36 = add(t34, mul(t29, t35));
        let lo1 = add(t36, mul(t33, t35));
        let t37 = sub(t12, column(four1, 0));
        let r1 = add(t37, t25);
        let four2 = four_columns(row1, 8);
        let t38 = mul(column(four2, 0), r1);
        let four3 = four_columns(row1, 4);
        let p5 = add(t38, column(four3, 3));
        let p6 = add(mul(p5, r1), column(four3, 2));
        let p7 = add(mul(p6, r1), column(four3, 1));
        let p8 = add(mul(p7, r1), column(four3, 0));
        let p9 = add(mul(p8, r1), column(four1, 3));
        let p10 = add(mul(p9, r1), column(four1, 2));
        let t39 = mul(hi, mul(r1, p10));
        let lo2 = add(sub(splat(-1.0), hi), t1);
        let t40 = add(t39, mul(lo2, base));
        let t41 = add(hi4, add(lo1, t40));
        let t42 = select(
            eq(m, splat(0.0)),
            mul(hi, splat(f64::INFINITY)),
            splat(f64::NAN),
        );
        [select(lt(splat(0.0), m), t41, t42)]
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
        let t2 = mul(t1, neg(m));
        let t3 = add(t2, t1);
        let t4 = lt(t3, splat(2.2250738585072014e-308));
        let t5 = select(t4, mul(t3, splat(4503599627370496.0)), t3);
        let t6 = to_bits(t5);
        let t7 = i64xn::or(i64xn::shr(t6, 52), to_bits(splat(4503599627370496.0)));
        let t8 = sub(from_bits(t7), splat(4503599627371519.0));
        let t9 = select(t4, sub(t8, splat(52.0)), t8);
        let t10 = select(eq(t3, splat(f64::INFINITY)), t3, t9);
        let k = select(eq(t3, splat(0.0)), splat(f64::NEG_INFINITY), t10);
        let t11 = i64xn::or(
            i64xn::and(t6, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = select(le(splat(0.0), t3), from_bits(t11), splat(f64::NAN));
        let t12 = to_bits(m1);
        let index = i64xn::shr(t12, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let t13 = neg(whole);
        let inverse = column(four, 0);
        let hi = mul(m1, inverse);
        let t14 = from_bits(i64xn::and(t12, i64xn::splat(0xfffffffff8000000)));
        let t15 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t16 = from_bits(i64xn::and(t15, i64xn::splat(0xfffffffff8000000)));
        let t17 = sub(mul(t14, t16), hi);
        let t18 = sub(m1, t14);
        let t19 = add(t17, mul(t18, t16));
        let t20 = sub(inverse, t16);
        let t21 = add(t19, mul(t14, t20));
        let lo = add(t21, mul(t18, t20));
        let t22 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t22);
        let p = add(mul(splat(0.14190013453524247), r), splat(-0.16667276780066617));
        let p1 = add(mul(p, r), splat(0.2000000441749826));
        let p2 = add(mul(p1, r), splat(-0.2499999999134512));
        let p3 = add(mul(p2, r), splat(0.33333333333288684));
        let p4 = add(mul(p3, r), splat(-0.5000000000000003));
        let t23 = add(mul(r, p4), splat(1.0));
        let t24 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t25 = add(mul(r, t23), t24);
        let t26 = neg(t25);
        let t27 = mul(add(t13, t26), splat(0.6854153275489807));
        let t28 = to_bits(add(t27, splat(2.0)));
        let index1 = i64xn::shr(t28, 47);
        let erfinv = &tables::ERFINV_F64_256_A1A2EA.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t29 = sub(t13, column(four1, 0));
        let r1 = add(t29, t26);
        let four2 = four_columns(row1, 8);
        let t30 = mul(column(four2, 0), r1);
        let four3 = four_columns(row1, 4);
        let p5 = add(t30, column(four3, 3));
        let p6 = add(mul(p5, r1), column(four3, 2));
        let p7 = add(mul(p6, r1), column(four3, 1));
        let p8 = add(mul(p7, r1), column(four3, 0));
        let p9 = add(mul(p8, r1), column(four1, 3));
        let p10 = add(mul(p9, r1), column(four1, 2));
        let t31 = add(base, mul(r1, p10));
        let hi1 = add(splat(-1.0), add(x, x));
        let t32 = select(
            eq(m, splat(0.0)),
            mul(hi1, splat(f64::INFINITY)),
            splat(f64::NAN),
        );
        [select(lt(splat(0.0), m), mul(t31, hi1), t32)]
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
        let t2 = mul(t1, neg(m));
        let t3 = add(t2, t1);
        let t4 = lt(t3, splat(1.1754944e-38));
        let t5 = select(t4, mul(t3, splat(8388608.0)), t3);
        let t6 = to_bits(t5);
        let t7 = i32xn::or(i32xn::and(t6, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = select(le(splat(0.0), t3), from_bits(t7), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m1, inverse), splat(-1.0));
        let p = add(mul(splat(0.3303266), r), splat(-0.50010103));
        let t8 = add(mul(r, p), splat(1.0));
        let t9 = i32xn::or(i32xn::shr(t6, 23), to_bits(splat(8388608.0)));
        let t10 = sub(from_bits(t9), splat(8388735.0));
        let t11 = select(t4, sub(t10, splat(23.0)), t10);
        let t12 = select(eq(t3, splat(f32::INFINITY)), t3, t11);
        let k = select(eq(t3, splat(0.0)), splat(f32::NEG_INFINITY), t12);
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t13 = add(mul(r, t8), whole);
        let t14 = neg(t13);
        let t15 = add(mul(t14, splat(4.950961)), splat(2.0));
        let index1 = i32xn::shr(to_bits(t15), 21);
        let erfinv = &tables::ERFINV_F32_32_F94AE7.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let t16 = mul(column(four1, 3), t14);
        let p1 = add(t16, column(four1, 2));
        let p2 = add(mul(p1, t14), column(four1, 1));
        let base = column(four1, 0);
        let t17 = add(mul(t14, p2), base);
        let t18 = add(splat(-1.0), add(x, x));
        let t19 = select(
            eq(m, splat(0.0)),
            mul(t18, splat(f32::INFINITY)),
            splat(f32::NAN),
        );
        [select(lt(splat(0.0), m), mul(t17, t18), t19)]
    }
}
