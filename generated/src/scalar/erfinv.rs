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
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::mul(
            f64xn::sub(f64xn::splat(1.0), a),
            f64xn::add(f64xn::splat(1.0), a),
        );
        let t3 = f64xn::to_bits(t2);
        let t4 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m = f64xn::from_bits(t4);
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
        let t5 = f64xn::add(f64xn::mul(r, p1), f64xn::splat(1.0));
        let t6 = i64xn::or(
            i64xn::shr(t3, 52),
            f64xn::to_bits(f64xn::splat(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t6), f64xn::splat(4503599627371519.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let t7 = f64xn::add(f64xn::mul(r, t5), whole);
        let t8 = f64xn::neg(t7);
        let t9 = f64xn::add(
            f64xn::mul(t8, f64xn::splat(1.8516666889190674)),
            f64xn::splat(2.0),
        );
        let index1 = i64xn::shr(f64xn::to_bits(t9), 48);
        let erfinv = &tables::ERFINV_F64_64_839E47.0;
        let row1 = f64xn::rows(erfinv, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t10 = f64xn::mul(f64xn::column(four1, 3), t8);
        let p2 = f64xn::add(t10, f64xn::column(four1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, t8), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t11 = f64xn::add(f64xn::mul(t8, p3), base);
        let t12 = f64xn::mul(t11, a);
        let t13 = i64xn::not(f64xn::lt(a, f64xn::splat(1.0)));
        let t14 = if i64xn::any::<N>(t13) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t12, t13, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t16 = i64xn::xor(f64xn::to_bits(t14), t15);
        let low = f64xn::from_bits(t16);
        [narrow(low, low)]
    }
}

pub const F32_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erfinv x 2 -> f32; f32_erfinv_scalar_x2(Slice<f32>)),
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
        let t2 = to_bits(t1);
        let t3 = i32xn::or(i32xn::shr(t2, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t3), splat(8388735.0));
        let t4 = i32xn::or(i32xn::and(t2, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t4);
        let t5 = to_bits(m);
        let index = i32xn::shr(t5, 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.69314575)), column(four, 1));
        let t6 = neg(whole);
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t7 = from_bits(i32xn::and(t5, i32xn::splat(0xfffff000)));
        let t8 = i32xn::add(to_bits(inverse), i32xn::splat(0x800));
        let t9 = from_bits(i32xn::and(t8, i32xn::splat(0xfffff000)));
        let t10 = sub(mul(t7, t9), hi);
        let t11 = sub(m, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(inverse, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo = add(t14, mul(t11, t13));
        let t15 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t15);
        let p = add(mul(splat(-0.24583238), r), splat(0.33341563));
        let p1 = add(mul(p, r), splat(-0.50000113));
        let t16 = add(mul(r, p1), splat(1.0));
        let t17 = add(mul(k, splat(1.4286068e-6)), column(four, 2));
        let t18 = add(mul(r, t16), t17);
        let t19 = neg(t18);
        let t20 = mul(add(t6, t19), splat(1.8516667));
        let t21 = to_bits(add(t20, splat(2.0)));
        let index1 = i32xn::shr(t21, 20);
        let erfinv = &tables::ERFINV_F32_32_BBCF6E.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t22 = sub(t6, column(four1, 0));
        let r1 = add(t22, t19);
        let four2 = four_columns(row1, 4);
        let t23 = mul(column(four2, 0), r1);
        let p2 = add(t23, column(four1, 3));
        let p3 = add(mul(p2, r1), column(four1, 2));
        let t24 = add(base, mul(r1, p3));
        let t25 = mul(t24, a);
        let t26 = i32xn::not(lt(a, splat(1.0)));
        let t27 = if i32xn::any::<N>(t26) {
            let mut slow: (_, _, [V<N>; _]) = (t25, t26, [a]);
            slow_path(F32ErfinvFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        let t28 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t29 = i32xn::xor(to_bits(t27), t28);
        [from_bits(t29)]
    }
}

pub const F32_ERFINV_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfinvFast x 2 -> f32; f32_erfinv_fast_scalar_x2(Slice<f32>)),
];

pub struct F64Erfinv;
impl Body<1, 1> for F64Erfinv {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, splat(3.402823669209385e38));
        let hi = mul(a, a);
        let t2 = neg(hi);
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
        let t7 = neg(whole);
        let inverse = column(four, 0);
        let hi2 = mul(m, inverse);
        let t8 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t9 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = sub(mul(t8, t10), hi2);
        let t12 = sub(m, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(inverse, t10);
        let t15 = add(t13, mul(t8, t14));
        let lo = add(t15, mul(t12, t14));
        let t16 = sub(sub(splat(1.0), hi2), lo);
        let r = neg(t16);
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t17 = to_bits(a);
        let t18 = from_bits(i64xn::and(t17, i64xn::splat(0xfffffffff8000000)));
        let t19 = i64xn::and(
            i64xn::add(t17, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t20 = from_bits(t19);
        let t21 = sub(mul(t18, t20), hi);
        let t22 = sub(a, t18);
        let t23 = add(t21, mul(t22, t20));
        let t24 = sub(a, t20);
        let t25 = add(t23, mul(t18, t24));
        let lo2 = add(t25, mul(t22, t24));
        let t26 = add(lo1, neg(lo2));
        let t27 = add(neg(k), splat(6755399441056767.0));
        let t28 = i64xn::shl(to_bits(t27), 52);
        let t29 = mul(t26, from_bits(t28));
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
        let t36 = mul(add(t7, t35), splat(0.8151358962059021));
        let t37 = to_bits(add(t36, splat(2.0)));
        let index1 = i64xn::shr(t37, 46);
        let erfinv = &tables::ERFINV_F64_256_4AC6E7.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi3 = mul(t1, base);
        let t38 = i64xn::and(to_bits(t1), i64xn::splat(0xfffffffff8000000));
        let t39 = from_bits(t38);
        let t40 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t41 = from_bits(i64xn::and(t40, i64xn::splat(0xfffffffff8000000)));
        let t42 = sub(mul(t39, t41), hi3);
        let t43 = sub(t1, t39);
        let t44 = add(t42, mul(t43, t41));
        let t45 = sub(base, t41);
        let t46 = add(t44, mul(t39, t45));
        let lo3 = add(t46, mul(t43, t45));
        let t47 = sub(t7, column(four1, 0));
        let r1 = add(t47, t35);
        let four2 = four_columns(row1, 4);
        let t48 = mul(column(four2, 3), r1);
        let p5 = add(t48, column(four2, 2));
        let p6 = add(mul(p5, r1), column(four2, 1));
        let p7 = add(mul(p6, r1), column(four2, 0));
        let p8 = add(mul(p7, r1), column(four1, 3));
        let p9 = add(mul(p8, r1), column(four1, 2));
        let t49 = mul(t1, mul(r1, p9));
        let t50 = add(hi3, add(lo3, t49));
        let t51 = mul(t50, splat(2.938735877055719e-39));
        let t52 = i64xn::not(lt(a, splat(1.0)));
        let t53 = if i64xn::any::<N>(t52) {
            let mut slow: (_, _, [V<N>; _]) = (t51, t52, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t51
        };
        let t54 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t55 = i64xn::xor(to_bits(t53), t54);
        [from_bits(t55)]
    }
}

pub const F64_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erfinv x 1 -> f64; f64_erfinv_scalar_x1(Slice<f64>)),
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
        let t2 = to_bits(t1);
        let t3 = i64xn::or(i64xn::shr(t2, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t3), splat(4503599627371519.0));
        let t4 = i64xn::or(
            i64xn::and(t2, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t4);
        let t5 = to_bits(m);
        let index = i64xn::shr(t5, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let t6 = neg(whole);
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t7 = from_bits(i64xn::and(t5, i64xn::splat(0xfffffffff8000000)));
        let t8 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), hi);
        let t11 = sub(m, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(inverse, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo = add(t14, mul(t11, t13));
        let t15 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t15);
        let p = add(mul(splat(0.14190013453524247), r), splat(-0.16667276780066617));
        let p1 = add(mul(p, r), splat(0.2000000441749826));
        let p2 = add(mul(p1, r), splat(-0.2499999999134512));
        let p3 = add(mul(p2, r), splat(0.33333333333288684));
        let p4 = add(mul(p3, r), splat(-0.5000000000000003));
        let t16 = add(mul(r, p4), splat(1.0));
        let t17 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t18 = add(mul(r, t16), t17);
        let t19 = neg(t18);
        let t20 = mul(add(t6, t19), splat(0.8151358962059021));
        let t21 = to_bits(add(t20, splat(2.0)));
        let index1 = i64xn::shr(t21, 46);
        let erfinv = &tables::ERFINV_F64_256_4AC6E7.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t22 = sub(t6, column(four1, 0));
        let r1 = add(t22, t19);
        let four2 = four_columns(row1, 4);
        let t23 = mul(column(four2, 3), r1);
        let p5 = add(t23, column(four2, 2));
        let p6 = add(mul(p5, r1), column(four2, 1));
        let p7 = add(mul(p6, r1), column(four2, 0));
        let p8 = add(mul(p7, r1), column(four1, 3));
        let p9 = add(mul(p8, r1), column(four1, 2));
        let t24 = add(base, mul(r1, p9));
        let t25 = mul(t24, a);
        let t26 = i64xn::not(lt(a, splat(1.0)));
        let t27 = if i64xn::any::<N>(t26) {
            let mut slow: (_, _, [V<N>; _]) = (t25, t26, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        let t28 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t29 = i64xn::xor(to_bits(t27), t28);
        [from_bits(t29)]
    }
}

pub const F64_ERFINV_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfinvFast x 2 -> f64; f64_erfinv_fast_scalar_x2(Slice<f64>)),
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
        let t2 = to_bits(t1);
        let t3 = i32xn::or(i32xn::and(t2, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t3);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let p = add(mul(splat(0.3303266), r), splat(-0.50010103));
        let t4 = add(mul(r, p), splat(1.0));
        let t5 = i32xn::or(i32xn::shr(t2, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t5), splat(8388735.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t6 = add(mul(r, t4), whole);
        let t7 = neg(t6);
        let t8 = add(mul(t7, splat(1.8516667)), splat(2.0));
        let index1 = i32xn::shr(to_bits(t8), 20);
        let erfinv = &tables::ERFINV_F32_32_395F5A.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let t9 = mul(column(four1, 2), t7);
        let p1 = add(t9, column(four1, 1));
        let base = column(four1, 0);
        let t10 = add(mul(t7, p1), base);
        let t11 = mul(t10, a);
        let t12 = i32xn::not(lt(a, splat(1.0)));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t12, [a]);
            slow_path(F32ErfinvFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        let t14 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t15 = i32xn::xor(to_bits(t13), t14);
        [from_bits(t15)]
    }
}

pub const F16_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erfinv x 2 -> f16; f16_erfinv_scalar_x2(Slice<f16>)),
];

pub const BF16_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erfinv x 2 -> bf16; bf16_erfinv_scalar_x2(Slice<bf16>)),
];

pub struct F32ErfinvRare0;
impl Body<1, 1> for F32ErfinvRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [select(eq(x, splat(1.0)), splat(f64::INFINITY), splat(f64::NAN))]
    }
}

pub struct F32ErfinvFastRare2;
impl Body<1, 1> for F32ErfinvFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [select(eq(x, splat(1.0)), splat(f32::INFINITY), splat(f32::NAN))]
    }
}
