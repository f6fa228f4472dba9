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
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::mul(a, a);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.013249692292317402), t2),
            f64xn::splat(0.02817657062719918),
        );
        let p1 = f64xn::add(f64xn::mul(p, t2), f64xn::splat(-0.044386090723337386));
        let p2 = f64xn::add(f64xn::mul(p1, t2), f64xn::splat(0.07498665253395184));
        let p3 = f64xn::add(f64xn::mul(p2, t2), f64xn::splat(-0.1666664391658104));
        let t3 = f64xn::mul(f64xn::mul(t2, a), p3);
        let t4 = f64xn::sqrt(f64xn::add(f64xn::splat(1.0), t2));
        let t5 = f64xn::to_bits(f64xn::add(t4, a));
        let t6 = i64xn::or(
            i64xn::and(t5, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m = f64xn::from_bits(t6);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), r),
            f64xn::splat(0.33333956275769716),
        );
        let p5 = f64xn::add(f64xn::mul(p4, r), f64xn::splat(-0.5000000159921655));
        let t7 = f64xn::add(f64xn::mul(r, p5), f64xn::splat(1.0));
        let t8 = i64xn::or(
            i64xn::shr(t5, 52),
            f64xn::to_bits(f64xn::splat(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t8), f64xn::splat(4503599627371519.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let t9 = f64xn::add(f64xn::mul(r, t7), whole);
        let t10 = f64xn::select(f64xn::lt(a, f64xn::splat(0.5)), f64xn::add(t3, a), t9);
        let t11 = i64xn::not(f64xn::lt(a, f64xn::splat(1099511627776.0)));
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t10, t11, [a]);
            slow_path(F32AsinhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t13 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t14 = i64xn::xor(f64xn::to_bits(t12), t13);
        let low = f64xn::from_bits(t14);
        [narrow(low, low)]
    }
}

pub const F32_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Asinh x 2 -> f32; f32_asinh_scalar_x2(Slice<f32>)),
];

pub struct F32AsinhFast;
impl Body<1, 1> for F32AsinhFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let hi = mul(a, a);
        let p = add(mul(splat(0.0201395), hi), splat(-0.04270785));
        let p1 = add(mul(p, hi), splat(0.07484882));
        let p2 = add(mul(p1, hi), splat(-0.16666293));
        let t1 = mul(mul(hi, a), p2);
        let hi1 = add(splat(1.0), hi);
        let t2 = sqrt(hi1);
        let hi2 = add(t2, a);
        let t3 = to_bits(hi2);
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
        let lo = add(sub(t2, hi2), a);
        let t7 = add(neg(k), splat(12583039.0));
        let t8 = i32xn::shl(to_bits(t7), 23);
        let t9 = mul(lo, from_bits(t8));
        let inverse = column(four, 0);
        let hi3 = mul(m, inverse);
        let t10 = from_bits(i32xn::and(t6, i32xn::splat(0xfffff000)));
        let t11 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t12 = from_bits(i32xn::and(t11, i32xn::splat(0xfffff000)));
        let t13 = sub(mul(t10, t12), hi3);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo1 = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi3), lo1);
        let r = neg(t18);
        let t19 = add(mul(t9, inverse), r);
        let p3 = add(mul(splat(-0.24583238), t19), splat(0.33341563));
        let p4 = add(mul(p3, t19), splat(-0.50000113));
        let t20 = add(mul(t19, p4), splat(1.0));
        let t21 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t22 = add(mul(t19, t20), t21);
        let t23 = select(lt(a, splat(0.5)), add(t1, a), add(whole, t22));
        let t24 = i32xn::not(lt(a, splat(1099511600000.0)));
        let t25 = if i32xn::any::<N>(t24) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t24, [a]);
            slow_path(F32AsinhFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        let t26 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t27 = i32xn::xor(to_bits(t25), t26);
        [from_bits(t27)]
    }
}

pub const F32_ASINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AsinhFast x 2 -> f32; f32_asinh_fast_scalar_x2(Slice<f32>)),
];

pub struct F64Asinh;
impl Body<1, 1> for F64Asinh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let hi = mul(a, a);
        let p = add(mul(splat(-0.002187199273625468), hi), splat(0.005798067967191446));
        let p1 = add(mul(p, hi), splat(-0.00891107312399589));
        let p2 = add(mul(p1, hi), splat(0.011365606672827218));
        let p3 = add(mul(p2, hi), splat(-0.013937262997890023));
        let p4 = add(mul(p3, hi), splat(0.017350007143140684));
        let p5 = add(mul(p4, hi), splat(-0.022371976896354572));
        let p6 = add(mul(p5, hi), splat(0.03038193683146406));
        let p7 = add(mul(p6, hi), splat(-0.0446428569573541));
        let p8 = add(mul(p7, hi), splat(0.07499999999774036));
        let p9 = add(mul(p8, hi), splat(-0.16666666666665708));
        let t1 = mul(mul(hi, a), p9);
        let hi1 = add(splat(1.0), hi);
        let root = sqrt(hi1);
        let hi2 = add(root, a);
        let t2 = to_bits(hi2);
        let t3 = i64xn::or(i64xn::shr(t2, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t3), splat(4503599627371519.0));
        let t4 = to_bits(splat(1.0));
        let t5 = i64xn::or(i64xn::and(t2, i64xn::splat(0xfffffffffffff)), t4);
        let m = from_bits(t5);
        let t6 = to_bits(m);
        let index = i64xn::shr(t6, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi3 = mul(m, inverse);
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), hi3);
        let t11 = sub(m, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(inverse, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo = add(t14, mul(t11, t13));
        let t15 = sub(sub(splat(1.0), hi3), lo);
        let r = neg(t15);
        let lo1 = add(sub(root, hi2), a);
        let hi4 = mul(root, root);
        let t16 = to_bits(root);
        let t17 = from_bits(i64xn::and(t16, i64xn::splat(0xfffffffff8000000)));
        let t18 = i64xn::and(
            i64xn::add(t16, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t19 = from_bits(t18);
        let t20 = sub(mul(t17, t19), hi4);
        let t21 = sub(root, t17);
        let t22 = add(t20, mul(t21, t19));
        let t23 = sub(root, t19);
        let t24 = add(t22, mul(t17, t23));
        let lo2 = add(t24, mul(t21, t23));
        let t25 = sub(sub(hi1, hi4), lo2);
        let lo3 = add(sub(splat(1.0), hi1), hi);
        let t26 = to_bits(a);
        let t27 = from_bits(i64xn::and(t26, i64xn::splat(0xfffffffff8000000)));
        let t28 = i64xn::and(
            i64xn::add(t26, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t29 = from_bits(t28);
        let t30 = sub(mul(t27, t29), hi);
        let t31 = sub(a, t27);
        let t32 = add(t30, mul(t31, t29));
        let t33 = sub(a, t29);
        let t34 = add(t32, mul(t27, t33));
        let lo4 = add(t34, mul(t31, t33));
        let t35 = add(t25, add(lo3, lo4));
        let t36 = i64xn::add(t4, to_bits(splat(0.475)));
        let t37 = from_bits(i64xn::sub(t36, t16));
        let t38 = add(lo1, mul(t35, t37));
        let t39 = add(neg(k), splat(6755399441056767.0));
        let t40 = i64xn::shl(to_bits(t39), 52);
        let t41 = mul(t38, from_bits(t40));
        let t42 = mul(t41, inverse);
        let t43 = add(t42, r);
        let p10 = add(mul(splat(0.14190013453524247), t43), splat(-0.16667276780066617));
        let p11 = add(mul(p10, t43), splat(0.2000000441749826));
        let p12 = add(mul(p11, t43), splat(-0.2499999999134512));
        let p13 = add(mul(p12, t43), splat(0.33333333333288684));
        let p14 = add(mul(p13, t43), splat(-0.5000000000000003));
        let t44 = mul(mul(t43, t43), p14);
        let t45 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t46 = add(t42, add(t44, t45));
        let t47 = add(whole, add(r, t46));
        let t48 = select(lt(a, splat(0.5)), add(t1, a), t47);
        let t49 = i64xn::not(lt(a, splat(1099511627776.0)));
        let t50 = if i64xn::any::<N>(t49) {
            let mut slow: (_, _, [V<N>; _]) = (t48, t49, [a]);
            slow_path(F64AsinhRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t48
        };
        let t51 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t52 = i64xn::xor(to_bits(t50), t51);
        [from_bits(t52)]
    }
}

pub const F64_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Asinh x 1 -> f64; f64_asinh_scalar_x1(Slice<f64>)),
];

pub struct F64AsinhFast;
impl Body<1, 1> for F64AsinhFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let hi = mul(a, a);
        let p = add(mul(splat(-0.002187199273625468), hi), splat(0.005798067967191446));
        let p1 = add(mul(p, hi), splat(-0.00891107312399589));
        let p2 = add(mul(p1, hi), splat(0.011365606672827218));
        let p3 = add(mul(p2, hi), splat(-0.013937262997890023));
        let p4 = add(mul(p3, hi), splat(0.017350007143140684));
        let p5 = add(mul(p4, hi), splat(-0.022371976896354572));
        let p6 = add(mul(p5, hi), splat(0.03038193683146406));
        let p7 = add(mul(p6, hi), splat(-0.0446428569573541));
        let p8 = add(mul(p7, hi), splat(0.07499999999774036));
        let p9 = add(mul(p8, hi), splat(-0.16666666666665708));
        let t1 = mul(mul(hi, a), p9);
        let hi1 = add(splat(1.0), hi);
        let t2 = sqrt(hi1);
        let hi2 = add(t2, a);
        let t3 = to_bits(hi2);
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
        let lo = add(sub(t2, hi2), a);
        let t7 = add(neg(k), splat(6755399441056767.0));
        let t8 = i64xn::shl(to_bits(t7), 52);
        let t9 = mul(lo, from_bits(t8));
        let inverse = column(four, 0);
        let hi3 = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi3);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo1 = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi3), lo1);
        let r = neg(t18);
        let t19 = add(mul(t9, inverse), r);
        let p10 = add(mul(splat(0.14190013453524247), t19), splat(-0.16667276780066617));
        let p11 = add(mul(p10, t19), splat(0.2000000441749826));
        let p12 = add(mul(p11, t19), splat(-0.2499999999134512));
        let p13 = add(mul(p12, t19), splat(0.33333333333288684));
        let p14 = add(mul(p13, t19), splat(-0.5000000000000003));
        let t20 = add(mul(t19, p14), splat(1.0));
        let t21 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t22 = add(mul(t19, t20), t21);
        let t23 = select(lt(a, splat(0.5)), add(t1, a), add(whole, t22));
        let t24 = i64xn::not(lt(a, splat(1099511627776.0)));
        let t25 = if i64xn::any::<N>(t24) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t24, [a]);
            slow_path(F64AsinhFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        let t26 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t27 = i64xn::xor(to_bits(t25), t26);
        [from_bits(t27)]
    }
}

pub const F64_ASINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AsinhFast x 2 -> f64; f64_asinh_fast_scalar_x2(Slice<f64>)),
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
        let p = add(mul(splat(-0.03308494), t1), splat(0.07346426));
        let p1 = add(mul(p, t1), splat(-0.16660653));
        let t2 = mul(mul(t1, a), p1);
        let t3 = sqrt(add(splat(1.0), t1));
        let t4 = to_bits(add(t3, a));
        let t5 = i32xn::or(i32xn::and(t4, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t5);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p2 = add(mul(splat(0.3303266), r), splat(-0.50010103));
        let t6 = add(mul(r, p2), splat(1.0));
        let t7 = i32xn::or(i32xn::shr(t4, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t7), splat(8388735.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t8 = add(mul(r, t6), whole);
        let t9 = select(lt(a, splat(0.5)), add(t2, a), t8);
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
    variant!(F16Asinh x 2 -> f16; f16_asinh_scalar_x2(Slice<f16>)),
];

pub const BF16_ASINH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Asinh x 2 -> bf16; bf16_asinh_scalar_x2(Slice<bf16>)),
];

pub struct F32AsinhRare0;
impl Body<1, 1> for F32AsinhRare0 {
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
        [add(mul(r, t5), add(whole, splat(0.6931471805599453)))]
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
        [add(add(whole, splat(0.69314575)), t21)]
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
        [add(add(whole, splat(0.6931471805598903)), add(r, t21))]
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
        [add(add(whole, splat(0.6931471805598903)), t21)]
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
        [add(mul(r, t5), add(whole, splat(0.6931472)))]
    }
}
