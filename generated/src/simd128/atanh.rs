// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asinh.rs
//   templates/map/variants.rs.tera

pub struct F32Atanh;
impl Body<1, 1> for F32Atanh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::add(f64xn::splat(1.0), f64xn::neg(a));
        let t3 = f64xn::div(f64xn::add(a, a), t2);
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
        let m = f64xn::from_bits(t11);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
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
        let t15 = f64xn::mul(t14, f64xn::splat(0.5));
        let t16 = i64xn::not(f64xn::lt(a, f64xn::splat(1.0)));
        let t17 = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t15, t16, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t15
        };
        let t18 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t19 = i64xn::xor(f64xn::to_bits(t17), t18);
        let low = f64xn::from_bits(t19);
        let t20 = f64xn::widen_high(x);
        let a1 = f64xn::abs(t20);
        let t21 = f64xn::add(f64xn::splat(1.0), f64xn::neg(a1));
        let t22 = f64xn::div(f64xn::add(a1, a1), t21);
        let hi1 = f64xn::add(f64xn::splat(1.0), t22);
        let lo1 = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi1), t22);
        let t23 = f64xn::to_bits(hi1);
        let t24 = i64xn::or(i64xn::shr(t23, 52), t5);
        let k1 = f64xn::sub(f64xn::from_bits(t24), f64xn::splat(4503599627371519.0));
        let t25 = f64xn::add(f64xn::neg(k1), f64xn::splat(6755399441056767.0));
        let t26 = i64xn::shl(f64xn::to_bits(t25), 52);
        let t27 = f64xn::mul(lo1, f64xn::from_bits(t26));
        let t28 = i64xn::or(i64xn::and(t23, i64xn::splat(0xfffffffffffff)), t10);
        let m1 = f64xn::from_bits(t28);
        let index1 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row1 = f64xn::rows(log, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let inverse1 = f64xn::column(four1, 0);
        let r1 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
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
        let t32 = f64xn::mul(t31, f64xn::splat(0.5));
        let t33 = i64xn::not(f64xn::lt(a1, f64xn::splat(1.0)));
        let t34 = if i64xn::any::<N>(t33) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t32, t33, [a1]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t32
        };
        let t35 = i64xn::and(f64xn::to_bits(t20), i64xn::splat(0x8000000000000000));
        let t36 = i64xn::xor(f64xn::to_bits(t34), t35);
        let high = f64xn::from_bits(t36);
        [narrow(low, high)]
    }
}

pub const F32_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atanh x 2 -> f32; f32_atanh_simd128_x2(Slice<f32>)),
];

pub struct F32AtanhFast;
impl Body<1, 1> for F32AtanhFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = neg(a);
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(a, a), add(hi, lo));
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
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
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t7 = add(neg(k), splat(12583039.0));
        let t8 = i32xn::shl(to_bits(t7), 23);
        let t9 = mul(lo1, from_bits(t8));
        let inverse = column(four, 0);
        let hi2 = mul(m, inverse);
        let t10 = from_bits(i32xn::and(t6, i32xn::splat(0xfffff000)));
        let t11 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t12 = from_bits(i32xn::and(t11, i32xn::splat(0xfffff000)));
        let t13 = sub(mul(t10, t12), hi2);
        let t14 = sub(m, t10);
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
        let t23 = mul(add(whole, t22), splat(0.5));
        let t24 = i32xn::not(lt(a, splat(1.0)));
        let t25 = if i32xn::any::<N>(t24) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t24, [a]);
            slow_path(F32AtanhFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        let t26 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t27 = i32xn::xor(to_bits(t25), t26);
        [from_bits(t27)]
    }
}

pub const F32_ATANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AtanhFast x 2 -> f32; f32_atanh_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Atanh;
impl Body<1, 1> for F64Atanh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = add(a, a);
        let t2 = neg(a);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let inverse = div(splat(1.0), add(hi, lo));
        let rough = mul(t1, inverse);
        let hi1 = add(splat(1.0), rough);
        let t3 = to_bits(hi1);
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
        let inverse1 = column(four, 0);
        let hi2 = mul(m, inverse1);
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = i64xn::add(to_bits(inverse1), i64xn::splat(0x4000000));
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), hi2);
        let t11 = sub(m, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(inverse1, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo1 = add(t14, mul(t11, t13));
        let t15 = sub(sub(splat(1.0), hi2), lo1);
        let r = neg(t15);
        let lo2 = add(sub(splat(1.0), hi1), rough);
        let t16 = mul(neg(rough), lo);
        let hi3 = mul(rough, hi);
        let t17 = i64xn::and(to_bits(rough), i64xn::splat(0xfffffffff8000000));
        let t18 = from_bits(t17);
        let t19 = i64xn::add(to_bits(hi), i64xn::splat(0x4000000));
        let t20 = from_bits(i64xn::and(t19, i64xn::splat(0xfffffffff8000000)));
        let t21 = sub(mul(t18, t20), hi3);
        let t22 = sub(rough, t18);
        let t23 = add(t21, mul(t22, t20));
        let t24 = sub(hi, t20);
        let t25 = add(t23, mul(t18, t24));
        let lo3 = add(t25, mul(t22, t24));
        let t26 = sub(sub(t1, hi3), lo3);
        let t27 = mul(add(t16, t26), inverse);
        let t28 = add(neg(k), splat(6755399441056767.0));
        let t29 = i64xn::shl(to_bits(t28), 52);
        let t30 = mul(add(lo2, t27), from_bits(t29));
        let t31 = mul(t30, inverse1);
        let t32 = add(t31, r);
        let p = add(mul(splat(0.14190013453524247), t32), splat(-0.16667276780066617));
        let p1 = add(mul(p, t32), splat(0.2000000441749826));
        let p2 = add(mul(p1, t32), splat(-0.2499999999134512));
        let p3 = add(mul(p2, t32), splat(0.33333333333288684));
        let p4 = add(mul(p3, t32), splat(-0.5000000000000003));
        let t33 = mul(mul(t32, t32), p4);
        let t34 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t35 = add(t31, add(t33, t34));
        let t36 = add(whole, add(r, t35));
        let t37 = select(lt(a, splat(3.725290298461914e-9)), a, mul(t36, splat(0.5)));
        let t38 = i64xn::not(lt(a, splat(1.0)));
        let t39 = if i64xn::any::<N>(t38) {
            let mut slow: (_, _, [V<N>; _]) = (t37, t38, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t37
        };
        let t40 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t41 = i64xn::xor(to_bits(t39), t40);
        [from_bits(t41)]
    }
}

pub const F64_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atanh x 2 -> f64; f64_atanh_simd128_x2(Slice<f64>)),
];

pub struct F64AtanhFast;
impl Body<1, 1> for F64AtanhFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = neg(a);
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(a, a), add(hi, lo));
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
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
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t7 = add(neg(k), splat(6755399441056767.0));
        let t8 = i64xn::shl(to_bits(t7), 52);
        let t9 = mul(lo1, from_bits(t8));
        let inverse = column(four, 0);
        let hi2 = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi2);
        let t14 = sub(m, t10);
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
        let t23 = mul(add(whole, t22), splat(0.5));
        let t24 = i64xn::not(lt(a, splat(1.0)));
        let t25 = if i64xn::any::<N>(t24) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t24, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        let t26 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t27 = i64xn::xor(to_bits(t25), t26);
        [from_bits(t27)]
    }
}

pub const F64_ATANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AtanhFast x 2 -> f64; f64_atanh_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Atanh;
impl Body<1, 1> for F16Atanh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = add(splat(1.0), neg(a));
        let t2 = div(add(a, a), t1);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let t3 = to_bits(hi);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = add(neg(k), splat(12583039.0));
        let t6 = i32xn::shl(to_bits(t5), 23);
        let t7 = mul(lo, from_bits(t6));
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t8);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let t9 = add(mul(t7, inverse), r);
        let p = add(mul(splat(0.3303266), t9), splat(-0.50010103));
        let t10 = add(mul(t9, p), splat(1.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t11 = add(mul(t9, t10), whole);
        let t12 = mul(t11, splat(0.5));
        let t13 = i32xn::not(lt(a, splat(1.0)));
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [a]);
            slow_path(F32AtanhFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t16 = i32xn::xor(to_bits(t14), t15);
        [from_bits(t16)]
    }
}

pub const F16_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Atanh x 2 -> f16; f16_atanh_simd128_x2(Slice<f16>)),
];

pub const BF16_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Atanh x 2 -> bf16; bf16_atanh_simd128_x2(Slice<bf16>)),
];

pub struct F32AtanhRare0;
impl Body<1, 1> for F32AtanhRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [select(eq(x, splat(1.0)), splat(f64::INFINITY), splat(f64::NAN))]
    }
}

pub struct F32AtanhFastRare2;
impl Body<1, 1> for F32AtanhFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [select(eq(x, splat(1.0)), splat(f32::INFINITY), splat(f32::NAN))]
    }
}
