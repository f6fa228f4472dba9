// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asinh.rs
//   templates/map/variants.rs.tera

pub struct F32Logit;
impl Body<1, 1> for F32Logit {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let m = f64xn::min(f64xn::sub(f64xn::splat(1.0), t1), t1);
        let t2 = f64xn::add(f64xn::splat(1.0), f64xn::mul(m, f64xn::splat(-2.0)));
        let t3 = f64xn::div(t2, m);
        let hi = f64xn::add(f64xn::splat(1.0), t3);
        let lo = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi), t3);
        let t4 = f64xn::to_bits(hi);
        let t5 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t6 = i64xn::or(i64xn::shr(t4, 52), t5);
        let k = f64xn::sub(f64xn::from_bits(t6), f64xn::splat(4503599627371519.0));
        let t7 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t8 = i64xn::shl(f64xn::to_bits(t7), 52);
        let t9 = f64xn::mul(lo, f64xn::from_bits(t8));
        let t10 = f64xn::to_bits(f64xn::splat(1.0));
        let t11 = i64xn::or(i64xn::and(t4, i64xn::splat(0xfffffffffffff)), t10);
        let m1 = f64xn::from_bits(t11);
        let index = i64xn::shr(f64xn::to_bits(m1), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m1, inverse), f64xn::splat(-1.0));
        let t12 = f64xn::add(f64xn::mul(t9, inverse), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t12),
            f64xn::splat(0.33333956275769716),
        );
        let p1 = f64xn::add(f64xn::mul(p, t12), f64xn::splat(-0.5000000159921655));
        let t13 = f64xn::add(f64xn::mul(t12, p1), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let t14 = f64xn::add(f64xn::mul(t12, t13), whole);
        let t15 = i64xn::add(f64xn::to_bits(m), i64xn::splat(0x4010000000000000));
        let t16 = i64xn::lt(t15, i64xn::splat(0x7a60000000000000));
        let t17 = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t14, t16, [m]);
            slow_path(F32LogitRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        let t18 = f64xn::to_bits(f64xn::sub(t1, f64xn::splat(0.5)));
        let t19 = i64xn::xor(
            f64xn::to_bits(t17),
            i64xn::and(t18, i64xn::splat(0x8000000000000000)),
        );
        let low = f64xn::from_bits(t19);
        let t20 = f64xn::widen_high(x);
        let m2 = f64xn::min(f64xn::sub(f64xn::splat(1.0), t20), t20);
        let t21 = f64xn::add(f64xn::splat(1.0), f64xn::mul(m2, f64xn::splat(-2.0)));
        let t22 = f64xn::div(t21, m2);
        let hi1 = f64xn::add(f64xn::splat(1.0), t22);
        let lo1 = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi1), t22);
        let t23 = f64xn::to_bits(hi1);
        let t24 = i64xn::or(i64xn::shr(t23, 52), t5);
        let k1 = f64xn::sub(f64xn::from_bits(t24), f64xn::splat(4503599627371519.0));
        let t25 = f64xn::add(f64xn::neg(k1), f64xn::splat(6755399441056767.0));
        let t26 = i64xn::shl(f64xn::to_bits(t25), 52);
        let t27 = f64xn::mul(lo1, f64xn::from_bits(t26));
        let t28 = i64xn::or(i64xn::and(t23, i64xn::splat(0xfffffffffffff)), t10);
        let m3 = f64xn::from_bits(t28);
        let index1 = i64xn::shr(f64xn::to_bits(m3), 45);
        let row1 = f64xn::rows(log, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let inverse1 = f64xn::column(four1, 0);
        let r1 = f64xn::add(f64xn::mul(m3, inverse1), f64xn::splat(-1.0));
        let t29 = f64xn::add(f64xn::mul(t27, inverse1), r1);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t29),
            f64xn::splat(0.33333956275769716),
        );
        let p3 = f64xn::add(f64xn::mul(p2, t29), f64xn::splat(-0.5000000159921655));
        let t30 = f64xn::add(f64xn::mul(t29, p3), f64xn::splat(1.0));
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four1, 1),
        );
        let t31 = f64xn::add(f64xn::mul(t29, t30), whole1);
        let t32 = i64xn::add(f64xn::to_bits(m2), i64xn::splat(0x4010000000000000));
        let t33 = i64xn::lt(t32, i64xn::splat(0x7a60000000000000));
        let t34 = if i64xn::any::<N>(t33) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t31, t33, [m2]);
            slow_path(F32LogitRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t31
        };
        let t35 = f64xn::to_bits(f64xn::sub(t20, f64xn::splat(0.5)));
        let t36 = i64xn::xor(
            f64xn::to_bits(t34),
            i64xn::and(t35, i64xn::splat(0x8000000000000000)),
        );
        let high = f64xn::from_bits(t36);
        [narrow(low, high)]
    }
}

pub const F32_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Logit x 2 -> f32; f32_logit_simd128_x2(Slice<f32>)),
];

pub struct F32LogitFast;
impl Body<1, 1> for F32LogitFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(hi, lo), m);
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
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
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t7 = add(neg(k), splat(12583039.0));
        let t8 = i32xn::shl(to_bits(t7), 23);
        let t9 = mul(lo1, from_bits(t8));
        let inverse = column(four, 0);
        let hi2 = mul(m1, inverse);
        let t10 = from_bits(i32xn::and(t6, i32xn::splat(0xfffff000)));
        let t11 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t12 = from_bits(i32xn::and(t11, i32xn::splat(0xfffff000)));
        let t13 = sub(mul(t10, t12), hi2);
        let t14 = sub(m1, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo2 = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi2), lo2);
        let r = neg(t18);
        let t19 = add(mul(t9, inverse), r);
        let p = add(mul(splat(-0.24583238), t19), splat(0.33341563));
        let p1 = add(mul(p, t19), splat(-0.50000113));
        let t20 = add(mul(t19, p1), splat(1.0));
        let t21 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t22 = add(mul(t19, t20), t21);
        let t23 = add(whole, t22);
        let t24 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t25 = i32xn::lt(t24, i32xn::splat(0x53000000));
        let t26 = if i32xn::any::<N>(t25) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t25, [m]);
            slow_path(F32LogitFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        let t27 = to_bits(sub(x, splat(0.5)));
        let t28 = i32xn::xor(to_bits(t26), i32xn::and(t27, i32xn::splat(0x80000000)));
        [from_bits(t28)]
    }
}

pub const F32_LOGIT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogitFast x 2 -> f32; f32_logit_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Logit;
impl Body<1, 1> for F64Logit {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let inverse = div(splat(1.0), m);
        let rough = mul(add(hi, lo), inverse);
        let hi1 = add(splat(1.0), rough);
        let t2 = to_bits(hi1);
        let t3 = i64xn::or(i64xn::shr(t2, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t3), splat(4503599627371519.0));
        let t4 = i64xn::or(
            i64xn::and(t2, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m1 = from_bits(t4);
        let t5 = to_bits(m1);
        let index = i64xn::shr(t5, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse1 = column(four, 0);
        let hi2 = mul(m1, inverse1);
        let t6 = from_bits(i64xn::and(t5, i64xn::splat(0xfffffffff8000000)));
        let t7 = i64xn::add(to_bits(inverse1), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi2);
        let t10 = sub(m1, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(inverse1, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo1 = add(t13, mul(t10, t12));
        let t14 = sub(sub(splat(1.0), hi2), lo1);
        let r = neg(t14);
        let lo2 = add(sub(splat(1.0), hi1), rough);
        let hi3 = mul(rough, m);
        let t15 = i64xn::and(to_bits(rough), i64xn::splat(0xfffffffff8000000));
        let t16 = from_bits(t15);
        let t17 = to_bits(m);
        let t18 = i64xn::and(
            i64xn::add(t17, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t19 = from_bits(t18);
        let t20 = sub(mul(t16, t19), hi3);
        let t21 = sub(rough, t16);
        let t22 = add(t20, mul(t21, t19));
        let t23 = sub(m, t19);
        let t24 = add(t22, mul(t16, t23));
        let lo3 = add(t24, mul(t21, t23));
        let t25 = sub(sub(hi, hi3), lo3);
        let t26 = mul(add(t25, lo), inverse);
        let t27 = add(neg(k), splat(6755399441056767.0));
        let t28 = i64xn::shl(to_bits(t27), 52);
        let t29 = mul(add(lo2, t26), from_bits(t28));
        let t30 = mul(t29, inverse1);
        let t31 = add(t30, r);
        let p = add(mul(splat(0.14190013453524247), t31), splat(-0.16667276780066617));
        let p1 = add(mul(p, t31), splat(0.2000000441749826));
        let p2 = add(mul(p1, t31), splat(-0.2499999999134512));
        let p3 = add(mul(p2, t31), splat(0.33333333333288684));
        let p4 = add(mul(p3, t31), splat(-0.5000000000000003));
        let t32 = mul(mul(t31, t31), p4);
        let t33 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t34 = add(t30, add(t32, t33));
        let t35 = add(whole, add(r, t34));
        let t36 = i64xn::lt(
            i64xn::add(t17, i64xn::splat(0x4010000000000000)),
            i64xn::splat(0x7a60000000000000),
        );
        let t37 = if i64xn::any::<N>(t36) {
            let mut slow: (_, _, [V<N>; _]) = (t35, t36, [m]);
            slow_path(F64LogitRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t35
        };
        let t38 = to_bits(sub(x, splat(0.5)));
        let t39 = i64xn::xor(
            to_bits(t37),
            i64xn::and(t38, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t39)]
    }
}

pub const F64_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Logit x 2 -> f64; f64_logit_simd128_x2(Slice<f64>)),
];

pub struct F64LogitFast;
impl Body<1, 1> for F64LogitFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = mul(m, splat(-2.0));
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(hi, lo), m);
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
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
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t7 = add(neg(k), splat(6755399441056767.0));
        let t8 = i64xn::shl(to_bits(t7), 52);
        let t9 = mul(lo1, from_bits(t8));
        let inverse = column(four, 0);
        let hi2 = mul(m1, inverse);
        let t10 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi2);
        let t14 = sub(m1, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo2 = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi2), lo2);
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
        let t24 = i64xn::add(to_bits(m), i64xn::splat(0x4010000000000000));
        let t25 = i64xn::lt(t24, i64xn::splat(0x7a60000000000000));
        let t26 = if i64xn::any::<N>(t25) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t25, [m]);
            slow_path(F64LogitFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        let t27 = to_bits(sub(x, splat(0.5)));
        let t28 = i64xn::xor(
            to_bits(t26),
            i64xn::and(t27, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t28)]
    }
}

pub const F64_LOGIT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogitFast x 2 -> f64; f64_logit_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Logit;
impl Body<1, 1> for F16Logit {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = min(sub(splat(1.0), x), x);
        let t1 = add(splat(1.0), mul(m, splat(-2.0)));
        let t2 = div(t1, m);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let t3 = to_bits(hi);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = add(neg(k), splat(12583039.0));
        let t6 = i32xn::shl(to_bits(t5), 23);
        let t7 = mul(lo, from_bits(t6));
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m1 = from_bits(t8);
        let index = i32xn::shr(to_bits(m1), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m1, inverse), splat(-1.0));
        let t9 = add(mul(t7, inverse), r);
        let p = add(mul(splat(0.3303266), t9), splat(-0.50010103));
        let t10 = add(mul(t9, p), splat(1.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t11 = add(mul(t9, t10), whole);
        let t12 = i32xn::add(to_bits(m), i32xn::splat(0x40800000));
        let t13 = i32xn::lt(t12, i32xn::splat(0x53000000));
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t13, [m]);
            slow_path(F16LogitRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        let t15 = to_bits(sub(x, splat(0.5)));
        let t16 = i32xn::xor(to_bits(t14), i32xn::and(t15, i32xn::splat(0x80000000)));
        [from_bits(t16)]
    }
}

pub const F16_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Logit x 2 -> f16; f16_logit_simd128_x2(Slice<f16>)),
];

pub const BF16_LOGIT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Logit x 2 -> bf16; bf16_logit_simd128_x2(Slice<bf16>)),
];

pub struct F32LogitRare0;
impl Body<1, 1> for F32LogitRare0 {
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
        let t10 = add(mul(r, t5), whole);
        [neg(t10)]
    }
}

pub struct F32LogitFastRare2;
impl Body<1, 1> for F32LogitFastRare2 {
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
        let t21 = add(mul(r, t19), t20);
        [neg(add(whole, t21))]
    }
}

pub struct F64LogitRare4;
impl Body<1, 1> for F64LogitRare4 {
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
        let t21 = add(r, add(t19, t20));
        [neg(add(whole, t21))]
    }
}

pub struct F64LogitFastRare6;
impl Body<1, 1> for F64LogitFastRare6 {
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
        let t21 = add(mul(r, t19), t20);
        [neg(add(whole, t21))]
    }
}

pub struct F16LogitRare8;
impl Body<1, 1> for F16LogitRare8 {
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
        let t10 = add(mul(r, t5), whole);
        [neg(t10)]
    }
}
