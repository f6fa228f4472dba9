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
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::mul(
            f64xn::sub(t1, f64xn::splat(1.0)),
            f64xn::add(t1, f64xn::splat(1.0)),
        );
        let t3 = f64xn::add(t1, f64xn::sqrt(t2));
        let t4 = f64xn::to_bits(t3);
        let t5 = i64xn::or(
            i64xn::and(t4, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m = f64xn::from_bits(t5);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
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
        let t9 = i64xn::add(f64xn::to_bits(t1), i64xn::splat(0x3d90000000000000));
        let t10 = i64xn::lt(t9, i64xn::splat(0x7d80000000000000));
        let low = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t8, t10, [t1]);
            slow_path(F32AcoshRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [narrow(low, low)]
    }
}

pub const F32_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Acosh x 2 -> f32; f32_acosh_scalar_x2(Slice<f32>)),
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
        let t6 = to_bits(m);
        let index = i32xn::shr(t6, 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.69314575)), column(four, 1));
        let lo = add(sub(x, hi), t2);
        let t7 = add(neg(k), splat(12583039.0));
        let t8 = i32xn::shl(to_bits(t7), 23);
        let t9 = mul(lo, from_bits(t8));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t10 = from_bits(i32xn::and(t6, i32xn::splat(0xfffff000)));
        let t11 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t12 = from_bits(i32xn::and(t11, i32xn::splat(0xfffff000)));
        let t13 = sub(mul(t10, t12), hi1);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo1 = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi1), lo1);
        let r = neg(t18);
        let t19 = add(mul(t9, inverse), r);
        let p = add(mul(splat(-0.24583238), t19), splat(0.33341563));
        let p1 = add(mul(p, t19), splat(-0.50000113));
        let t20 = add(mul(t19, p1), splat(1.0));
        let t21 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t22 = add(mul(t19, t20), t21);
        let t23 = add(whole, t22);
        let t24 = i32xn::add(to_bits(x), i32xn::splat(0x2c800000));
        let t25 = i32xn::lt(t24, i32xn::splat(0x6c000000));
        let t26 = if i32xn::any::<N>(t25) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t25, [x]);
            slow_path(F32AcoshFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        [t26]
    }
}

pub const F32_ACOSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AcoshFast x 2 -> f32; f32_acosh_fast_scalar_x2(Slice<f32>)),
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
        let t2 = to_bits(x);
        let t3 = from_bits(i64xn::and(t2, i64xn::splat(0xfffffffff8000000)));
        let t4 = i64xn::and(
            i64xn::add(t2, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t5 = from_bits(t4);
        let t6 = sub(mul(t3, t5), hi);
        let t7 = sub(x, t3);
        let t8 = add(t6, mul(t7, t5));
        let t9 = sub(x, t5);
        let t10 = add(t8, mul(t3, t9));
        let lo = add(t10, mul(t7, t9));
        let hi1 = add(t1, lo);
        let root = sqrt(hi1);
        let hi2 = add(x, root);
        let t11 = to_bits(hi2);
        let t12 = i64xn::or(i64xn::shr(t11, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t12), splat(4503599627371519.0));
        let t13 = to_bits(splat(1.0));
        let t14 = i64xn::or(i64xn::and(t11, i64xn::splat(0xfffffffffffff)), t13);
        let m = from_bits(t14);
        let t15 = to_bits(m);
        let index = i64xn::shr(t15, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi3 = mul(m, inverse);
        let t16 = from_bits(i64xn::and(t15, i64xn::splat(0xfffffffff8000000)));
        let t17 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t18 = from_bits(i64xn::and(t17, i64xn::splat(0xfffffffff8000000)));
        let t19 = sub(mul(t16, t18), hi3);
        let t20 = sub(m, t16);
        let t21 = add(t19, mul(t20, t18));
        let t22 = sub(inverse, t18);
        let t23 = add(t21, mul(t16, t22));
        let lo1 = add(t23, mul(t20, t22));
        let t24 = sub(sub(splat(1.0), hi3), lo1);
        let r = neg(t24);
        let lo2 = add(sub(x, hi2), root);
        let hi4 = mul(root, root);
        let t25 = to_bits(root);
        let t26 = from_bits(i64xn::and(t25, i64xn::splat(0xfffffffff8000000)));
        let t27 = i64xn::and(
            i64xn::add(t25, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t28 = from_bits(t27);
        let t29 = sub(mul(t26, t28), hi4);
        let t30 = sub(root, t26);
        let t31 = add(t29, mul(t30, t28));
        let t32 = sub(root, t28);
        let t33 = add(t31, mul(t26, t32));
        let lo3 = add(t33, mul(t30, t32));
        let t34 = sub(sub(hi1, hi4), lo3);
        let lo4 = add(sub(t1, hi1), lo);
        let t35 = i64xn::add(t13, to_bits(splat(0.475)));
        let t36 = from_bits(i64xn::sub(t35, t25));
        let t37 = mul(add(t34, lo4), t36);
        let t38 = add(neg(k), splat(6755399441056767.0));
        let t39 = i64xn::shl(to_bits(t38), 52);
        let t40 = mul(add(lo2, t37), from_bits(t39));
        let t41 = mul(t40, inverse);
        let t42 = add(t41, r);
        let p = add(mul(splat(0.14190013453524247), t42), splat(-0.16667276780066617));
        let p1 = add(mul(p, t42), splat(0.2000000441749826));
        let p2 = add(mul(p1, t42), splat(-0.2499999999134512));
        let p3 = add(mul(p2, t42), splat(0.33333333333288684));
        let p4 = add(mul(p3, t42), splat(-0.5000000000000003));
        let t43 = mul(mul(t42, t42), p4);
        let t44 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t45 = add(t41, add(t43, t44));
        let t46 = add(whole, add(r, t45));
        let t47 = i64xn::lt(
            i64xn::add(t2, i64xn::splat(0x3d90000000000000)),
            i64xn::splat(0x7d80000000000000),
        );
        let t48 = if i64xn::any::<N>(t47) {
            let mut slow: (_, _, [V<N>; _]) = (t46, t47, [x]);
            slow_path(F64AcoshRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t46
        };
        [t48]
    }
}

pub const F64_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Acosh x 2 -> f64; f64_acosh_scalar_x2(Slice<f64>)),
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
        let t6 = to_bits(m);
        let index = i64xn::shr(t6, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let lo = add(sub(x, hi), t2);
        let t7 = add(neg(k), splat(6755399441056767.0));
        let t8 = i64xn::shl(to_bits(t7), 52);
        let t9 = mul(lo, from_bits(t8));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi1);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo1 = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi1), lo1);
        let r = neg(t18);
        let t19 = add(mul(t9, inverse), r);
        let p = add(mul(splat(0.14190013453524247), t19), splat(-0.16667276780066617));
        let p1 = add(mul(p, t19), splat(0.2000000441749826));
        let p2 = add(mul(p1, t19), splat(-0.2499999999134512));
        let p3 = add(mul(p2, t19), splat(0.33333333333288684));
        let p4 = add(mul(p3, t19), splat(-0.5000000000000003));
        let t20 = add(mul(t19, p4), splat(1.0));
        let t21 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t22 = add(mul(t19, t20), t21);
        let t23 = add(whole, t22);
        let t24 = i64xn::add(to_bits(x), i64xn::splat(0x3d90000000000000));
        let t25 = i64xn::lt(t24, i64xn::splat(0x7d80000000000000));
        let t26 = if i64xn::any::<N>(t25) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t25, [x]);
            slow_path(F64AcoshFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        [t26]
    }
}

pub const F64_ACOSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AcoshFast x 2 -> f64; f64_acosh_fast_scalar_x2(Slice<f64>)),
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
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(0.3303266), r), splat(-0.50010103));
        let t5 = add(mul(r, p), splat(1.0));
        let t6 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t6), splat(8388735.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t7 = add(mul(r, t5), whole);
        let t8 = i32xn::add(to_bits(x), i32xn::splat(0x2c800000));
        let t9 = i32xn::lt(t8, i32xn::splat(0x6c000000));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [x]);
            slow_path(F16AcoshRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t10]
    }
}

pub const F16_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Acosh x 2 -> f16; f16_acosh_scalar_x2(Slice<f16>)),
];

pub const BF16_ACOSH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Acosh x 2 -> bf16; bf16_acosh_scalar_x2(Slice<bf16>)),
];

pub struct F32AcoshRare0;
impl Body<1, 1> for F32AcoshRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(x, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), x), from_bits(t4), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(-0.24911901094448294), r), splat(0.33333956275769716));
        let p1 = add(mul(p, r), splat(-0.5000000159921655));
        let t5 = add(mul(r, p1), splat(1.0));
        let t6 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = select(t1, sub(t7, splat(52.0)), t7);
        let t9 = select(eq(x, splat(f64::INFINITY)), x, t8);
        let k = select(eq(x, splat(0.0)), splat(f64::NEG_INFINITY), t9);
        let whole = add(mul(k, splat(0.6931471805599453)), column(four, 1));
        let t10 = add(mul(r, t5), add(whole, splat(0.6931471805599453)));
        [select(le(splat(1.0), x), t10, splat(f64::NAN))]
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
        let t9 = to_bits(m);
        let index = i32xn::shr(t9, 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.69314575)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t10 = from_bits(i32xn::and(t9, i32xn::splat(0xfffff000)));
        let t11 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t12 = from_bits(i32xn::and(t11, i32xn::splat(0xfffff000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t18);
        let p = add(mul(splat(-0.24583238), r), splat(0.33341563));
        let p1 = add(mul(p, r), splat(-0.50000113));
        let t19 = add(mul(r, p1), splat(1.0));
        let t20 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t21 = add(mul(r, t19), add(t20, splat(1.4286068e-6)));
        let t22 = add(add(whole, splat(0.69314575)), t21);
        [select(le(splat(1.0), x), t22, splat(f32::NAN))]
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
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t18);
        let p = add(mul(splat(0.14190013453524247), r), splat(-0.16667276780066617));
        let p1 = add(mul(p, r), splat(0.2000000441749826));
        let p2 = add(mul(p1, r), splat(-0.2499999999134512));
        let p3 = add(mul(p2, r), splat(0.33333333333288684));
        let p4 = add(mul(p3, r), splat(-0.5000000000000003));
        let t19 = mul(mul(r, r), p4);
        let t20 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t21 = add(t19, add(t20, splat(5.497923018708371e-14)));
        let t22 = add(add(whole, splat(0.6931471805598903)), add(r, t21));
        [select(le(splat(1.0), x), t22, splat(f64::NAN))]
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
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t18);
        let p = add(mul(splat(0.14190013453524247), r), splat(-0.16667276780066617));
        let p1 = add(mul(p, r), splat(0.2000000441749826));
        let p2 = add(mul(p1, r), splat(-0.2499999999134512));
        let p3 = add(mul(p2, r), splat(0.33333333333288684));
        let p4 = add(mul(p3, r), splat(-0.5000000000000003));
        let t19 = add(mul(r, p4), splat(1.0));
        let t20 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t21 = add(mul(r, t19), add(t20, splat(5.497923018708371e-14)));
        let t22 = add(add(whole, splat(0.6931471805598903)), t21);
        [select(le(splat(1.0), x), t22, splat(f64::NAN))]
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
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(0.3303266), r), splat(-0.50010103));
        let t5 = add(mul(r, p), splat(1.0));
        let t6 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let t8 = select(t1, sub(t7, splat(23.0)), t7);
        let t9 = select(eq(x, splat(f32::INFINITY)), x, t8);
        let k = select(eq(x, splat(0.0)), splat(f32::NEG_INFINITY), t9);
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t10 = add(mul(r, t5), add(whole, splat(0.6931472)));
        [select(le(splat(1.0), x), t10, splat(f32::NAN))]
    }
}
