// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/map/variants.rs.tera

pub struct F32Log1p;
impl Body<1, 1> for F32Log1p {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let hi = f64xn::add(f64xn::splat(1.0), t1);
        let lo = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi), t1);
        let t2 = f64xn::to_bits(hi);
        let t3 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t4 = i64xn::or(i64xn::shr(t2, 52), t3);
        let k = f64xn::sub(f64xn::from_bits(t4), f64xn::splat(4503599627371519.0));
        let t5 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t6 = i64xn::shl(f64xn::to_bits(t5), 52);
        let t7 = f64xn::mul(lo, f64xn::from_bits(t6));
        let t8 = f64xn::to_bits(f64xn::splat(1.0));
        let t9 = i64xn::or(i64xn::and(t2, i64xn::splat(0xfffffffffffff)), t8);
        let m = f64xn::from_bits(t9);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t10 = f64xn::add(f64xn::mul(t7, inverse), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t10),
            f64xn::splat(0.33333956275769716),
        );
        let p1 = f64xn::add(f64xn::mul(p, t10), f64xn::splat(-0.5000000159921655));
        let t11 = f64xn::add(f64xn::mul(t10, p1), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let t12 = f64xn::add(f64xn::mul(t10, t11), whole);
        let t13 = f64xn::to_bits(f64xn::abs(t12));
        let t14 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t15 = f64xn::from_bits(i64xn::xor(t13, t14));
        let t16 = f64xn::to_bits(f64xn::add(t1, f64xn::splat(1.0)));
        let t17 = i64xn::lt(
            i64xn::add(t16, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let low = if i64xn::any::<N>(t17) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t15, t17, [t1]);
            slow_path(F32Log1pRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t15
        };
        let t18 = f64xn::widen_high(x);
        let hi1 = f64xn::add(f64xn::splat(1.0), t18);
        let lo1 = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi1), t18);
        let t19 = f64xn::to_bits(hi1);
        let t20 = i64xn::or(i64xn::shr(t19, 52), t3);
        let k1 = f64xn::sub(f64xn::from_bits(t20), f64xn::splat(4503599627371519.0));
        let t21 = f64xn::add(f64xn::neg(k1), f64xn::splat(6755399441056767.0));
        let t22 = i64xn::shl(f64xn::to_bits(t21), 52);
        let t23 = f64xn::mul(lo1, f64xn::from_bits(t22));
        let t24 = i64xn::or(i64xn::and(t19, i64xn::splat(0xfffffffffffff)), t8);
        let m1 = f64xn::from_bits(t24);
        let index1 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row1 = f64xn::rows(log, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let inverse1 = f64xn::column(four1, 0);
        let r1 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let t25 = f64xn::add(f64xn::mul(t23, inverse1), r1);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t25),
            f64xn::splat(0.33333956275769716),
        );
        let p3 = f64xn::add(f64xn::mul(p2, t25), f64xn::splat(-0.5000000159921655));
        let t26 = f64xn::add(f64xn::mul(t25, p3), f64xn::splat(1.0));
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four1, 1),
        );
        let t27 = f64xn::add(f64xn::mul(t25, t26), whole1);
        let t28 = f64xn::to_bits(f64xn::abs(t27));
        let t29 = i64xn::and(f64xn::to_bits(t18), i64xn::splat(0x8000000000000000));
        let t30 = f64xn::from_bits(i64xn::xor(t28, t29));
        let t31 = f64xn::to_bits(f64xn::add(t18, f64xn::splat(1.0)));
        let t32 = i64xn::lt(
            i64xn::add(t31, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let high = if i64xn::any::<N>(t32) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t30, t32, [t18]);
            slow_path(F32Log1pRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t30
        };
        [narrow(low, high)]
    }
}

pub const F32_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log1p x 2 -> f32; f32_log1p_simd128_x2(Slice<f32>)),
];

pub struct F32Log1pFast;
impl Body<1, 1> for F32Log1pFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = to_bits(hi);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = i32xn::shr(t4, 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.69314575)), column(four, 1));
        let lo = add(sub(splat(1.0), hi), x);
        let t5 = add(neg(k), splat(12583039.0));
        let t6 = i32xn::shl(to_bits(t5), 23);
        let t7 = mul(lo, from_bits(t6));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t8 = from_bits(i32xn::and(t4, i32xn::splat(0xfffff000)));
        let t9 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t10 = from_bits(i32xn::and(t9, i32xn::splat(0xfffff000)));
        let t11 = sub(mul(t8, t10), hi1);
        let t12 = sub(m, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(inverse, t10);
        let t15 = add(t13, mul(t8, t14));
        let lo1 = add(t15, mul(t12, t14));
        let t16 = sub(sub(splat(1.0), hi1), lo1);
        let r = neg(t16);
        let t17 = add(mul(t7, inverse), r);
        let p = add(mul(splat(-0.24583238), t17), splat(0.33341563));
        let p1 = add(mul(p, t17), splat(-0.50000113));
        let t18 = add(mul(t17, p1), splat(1.0));
        let t19 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t20 = add(mul(t17, t18), t19);
        let t21 = abs(add(whole, t20));
        let t22 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t23 = i32xn::xor(to_bits(t21), t22);
        let t24 = from_bits(t23);
        let t25 = to_bits(add(x, splat(1.0)));
        let t26 = i32xn::lt(
            i32xn::add(t25, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let t27 = if i32xn::any::<N>(t26) {
            let mut slow: (_, _, [V<N>; _]) = (t24, t26, [x]);
            slow_path(F32Log1pFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        [t27]
    }
}

pub const F32_LOG1P_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log1pFast x 2 -> f32; f32_log1p_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Log1p;
impl Body<1, 1> for F64Log1p {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = add(splat(1.0), x);
        let t1 = to_bits(hi);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = i64xn::shr(t4, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t5 = from_bits(i64xn::and(t4, i64xn::splat(0xfffffffff8000000)));
        let t6 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = sub(mul(t5, t7), hi1);
        let t9 = sub(m, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(inverse, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo = add(t12, mul(t9, t11));
        let t13 = sub(sub(splat(1.0), hi1), lo);
        let r = neg(t13);
        let lo1 = add(sub(splat(1.0), hi), x);
        let t14 = add(neg(k), splat(6755399441056767.0));
        let t15 = i64xn::shl(to_bits(t14), 52);
        let t16 = mul(lo1, from_bits(t15));
        let t17 = mul(t16, inverse);
        let t18 = add(t17, r);
        let p = add(mul(splat(0.14190013453524247), t18), splat(-0.16667276780066617));
        let p1 = add(mul(p, t18), splat(0.2000000441749826));
        let p2 = add(mul(p1, t18), splat(-0.2499999999134512));
        let p3 = add(mul(p2, t18), splat(0.33333333333288684));
        let p4 = add(mul(p3, t18), splat(-0.5000000000000003));
        let t19 = mul(mul(t18, t18), p4);
        let t20 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t21 = add(t17, add(t19, t20));
        let t22 = add(whole, add(r, t21));
        let t23 = to_bits(abs(t22));
        let t24 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t25 = from_bits(i64xn::xor(t23, t24));
        let t26 = to_bits(add(x, splat(1.0)));
        let t27 = i64xn::lt(
            i64xn::add(t26, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let t28 = if i64xn::any::<N>(t27) {
            let mut slow: (_, _, [V<N>; _]) = (t25, t27, [x]);
            slow_path(F64Log1pRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        [t28]
    }
}

pub const F64_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log1p x 2 -> f64; f64_log1p_simd128_x2(Slice<f64>)),
];

pub struct F64Log1pFast;
impl Body<1, 1> for F64Log1pFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = add(splat(1.0), x);
        let t1 = to_bits(hi);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = i64xn::shr(t4, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let lo = add(sub(splat(1.0), hi), x);
        let t5 = add(neg(k), splat(6755399441056767.0));
        let t6 = i64xn::shl(to_bits(t5), 52);
        let t7 = mul(lo, from_bits(t6));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t8 = from_bits(i64xn::and(t4, i64xn::splat(0xfffffffff8000000)));
        let t9 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = sub(mul(t8, t10), hi1);
        let t12 = sub(m, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(inverse, t10);
        let t15 = add(t13, mul(t8, t14));
        let lo1 = add(t15, mul(t12, t14));
        let t16 = sub(sub(splat(1.0), hi1), lo1);
        let r = neg(t16);
        let t17 = add(mul(t7, inverse), r);
        let p = add(mul(splat(0.14190013453524247), t17), splat(-0.16667276780066617));
        let p1 = add(mul(p, t17), splat(0.2000000441749826));
        let p2 = add(mul(p1, t17), splat(-0.2499999999134512));
        let p3 = add(mul(p2, t17), splat(0.33333333333288684));
        let p4 = add(mul(p3, t17), splat(-0.5000000000000003));
        let t18 = add(mul(t17, p4), splat(1.0));
        let t19 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t20 = add(mul(t17, t18), t19);
        let t21 = abs(add(whole, t20));
        let t22 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t23 = i64xn::xor(to_bits(t21), t22);
        let t24 = from_bits(t23);
        let t25 = to_bits(add(x, splat(1.0)));
        let t26 = i64xn::lt(
            i64xn::add(t25, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let t27 = if i64xn::any::<N>(t26) {
            let mut slow: (_, _, [V<N>; _]) = (t24, t26, [x]);
            slow_path(F64Log1pFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        [t27]
    }
}

pub const F64_LOG1P_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log1pFast x 2 -> f64; f64_log1p_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Log1p;
impl Body<1, 1> for F16Log1p {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let lo = add(sub(splat(1.0), hi), x);
        let t1 = to_bits(hi);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t2), splat(8388735.0));
        let t3 = add(neg(k), splat(12583039.0));
        let t4 = i32xn::shl(to_bits(t3), 23);
        let t5 = mul(lo, from_bits(t4));
        let t6 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t6);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let t7 = add(mul(t5, inverse), r);
        let p = add(mul(splat(0.3303266), t7), splat(-0.50010103));
        let t8 = add(mul(t7, p), splat(1.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t9 = add(mul(t7, t8), whole);
        let t10 = to_bits(abs(t9));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t12 = from_bits(i32xn::xor(t10, t11));
        let t13 = to_bits(add(x, splat(1.0)));
        let t14 = i32xn::lt(
            i32xn::add(t13, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let t15 = if i32xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t14, [x]);
            slow_path(F16Log1pRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t15]
    }
}

pub const F16_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log1p x 2 -> f16; f16_log1p_simd128_x2(Slice<f16>)),
];

pub const BF16_LOG1P: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Log1p x 2 -> bf16; bf16_log1p_simd128_x2(Slice<bf16>)),
];

pub struct F32Log1pRare0;
impl Body<1, 1> for F32Log1pRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(hi, splat(4503599627370496.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), hi), from_bits(t4), splat(f64::NAN));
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
        let t9 = select(eq(hi, splat(f64::INFINITY)), hi, t8);
        let k = select(eq(hi, splat(0.0)), splat(f64::NEG_INFINITY), t9);
        let whole = add(mul(k, splat(0.6931471805599453)), column(four, 1));
        let t10 = add(mul(r, t5), whole);
        let t11 = to_bits(abs(t10));
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t11, t12))]
    }
}

pub struct F32Log1pFastRare2;
impl Body<1, 1> for F32Log1pFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(1.1754944e-38));
        let t2 = select(t1, mul(hi, splat(8388608.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t5 = sub(from_bits(t4), splat(8388735.0));
        let t6 = select(t1, sub(t5, splat(23.0)), t5);
        let t7 = select(eq(hi, splat(f32::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f32::NEG_INFINITY), t7);
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f32::NAN));
        let t9 = to_bits(m);
        let index = i32xn::shr(t9, 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.69314575)), column(four, 1));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t10 = from_bits(i32xn::and(t9, i32xn::splat(0xfffff000)));
        let t11 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t12 = from_bits(i32xn::and(t11, i32xn::splat(0xfffff000)));
        let t13 = sub(mul(t10, t12), hi1);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi1), lo);
        let r = neg(t18);
        let p = add(mul(splat(-0.24583238), r), splat(0.33341563));
        let p1 = add(mul(p, r), splat(-0.50000113));
        let t19 = add(mul(r, p1), splat(1.0));
        let t20 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t21 = add(mul(r, t19), t20);
        let t22 = abs(add(whole, t21));
        let t23 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t24 = i32xn::xor(to_bits(t22), t23);
        [from_bits(t24)]
    }
}

pub struct F64Log1pRare4;
impl Body<1, 1> for F64Log1pRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(hi, splat(4503599627370496.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat(52.0)), t5);
        let t7 = select(eq(hi, splat(f64::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f64::NEG_INFINITY), t7);
        let t8 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f64::NAN));
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi1);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi1), lo);
        let r = neg(t18);
        let p = add(mul(splat(0.14190013453524247), r), splat(-0.16667276780066617));
        let p1 = add(mul(p, r), splat(0.2000000441749826));
        let p2 = add(mul(p1, r), splat(-0.2499999999134512));
        let p3 = add(mul(p2, r), splat(0.33333333333288684));
        let p4 = add(mul(p3, r), splat(-0.5000000000000003));
        let t19 = mul(mul(r, r), p4);
        let t20 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t21 = add(r, add(t19, t20));
        let t22 = abs(add(whole, t21));
        let t23 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t24 = i64xn::xor(to_bits(t22), t23);
        [from_bits(t24)]
    }
}

pub struct F64Log1pFastRare6;
impl Body<1, 1> for F64Log1pFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(hi, splat(4503599627370496.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat(52.0)), t5);
        let t7 = select(eq(hi, splat(f64::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f64::NEG_INFINITY), t7);
        let t8 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f64::NAN));
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi1);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi1), lo);
        let r = neg(t18);
        let p = add(mul(splat(0.14190013453524247), r), splat(-0.16667276780066617));
        let p1 = add(mul(p, r), splat(0.2000000441749826));
        let p2 = add(mul(p1, r), splat(-0.2499999999134512));
        let p3 = add(mul(p2, r), splat(0.33333333333288684));
        let p4 = add(mul(p3, r), splat(-0.5000000000000003));
        let t19 = add(mul(r, p4), splat(1.0));
        let t20 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t21 = add(mul(r, t19), t20);
        let t22 = abs(add(whole, t21));
        let t23 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t24 = i64xn::xor(to_bits(t22), t23);
        [from_bits(t24)]
    }
}

pub struct F16Log1pRare8;
impl Body<1, 1> for F16Log1pRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(1.1754944e-38));
        let t2 = select(t1, mul(hi, splat(8388608.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), hi), from_bits(t4), splat(f32::NAN));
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
        let t9 = select(eq(hi, splat(f32::INFINITY)), hi, t8);
        let k = select(eq(hi, splat(0.0)), splat(f32::NEG_INFINITY), t9);
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t10 = add(mul(r, t5), whole);
        let t11 = to_bits(abs(t10));
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t11, t12))]
    }
}
