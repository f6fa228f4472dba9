// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/map/variants.rs.tera

pub struct F32SinCos;
impl Body<1, 2> for F32SinCos {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 2] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::abs(t1);
        let t3 = f64xn::mul(t2, f64xn::splat(0.3183098861837907));
        let shifted = f64xn::add(t3, f64xn::splat(6755399441055744.0));
        let n = f64xn::sub(shifted, f64xn::splat(6755399441055744.0));
        let t4 = f64xn::add(f64xn::mul(n, f64xn::splat(-3.1415926534682512)), t2);
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-1.2154201013012384e-10)), t4);
        let square = f64xn::mul(r, r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(2.6057874428617655e-6), square),
            f64xn::splat(-0.0001980960596629528),
        );
        let p1 = f64xn::add(f64xn::mul(p, square), f64xn::splat(0.008333066287440906));
        let p2 = f64xn::add(f64xn::mul(p1, square), f64xn::splat(-0.16666659551958068));
        let t5 = f64xn::mul(f64xn::mul(r, square), p2);
        let t6 = f64xn::to_bits(f64xn::add(t5, r));
        let t7 = i64xn::shl(f64xn::to_bits(shifted), 63);
        let t8 = f64xn::to_bits(f64xn::from_bits(t7));
        let t9 = i64xn::xor(t6, i64xn::and(t8, i64xn::splat(0x8000000000000000)));
        let t10 = f64xn::from_bits(t9);
        let t11 = i64xn::not(f64xn::lt(t2, f64xn::splat(32768.0)));
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t10, t11, [t2]);
            slow_path(F32SinCosRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t13 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t14 = i64xn::xor(f64xn::to_bits(t12), t13);
        let low = f64xn::from_bits(t14);
        let shifted1 = f64xn::add(
            f64xn::add(t3, f64xn::splat(0.5)),
            f64xn::splat(6755399441055744.0),
        );
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat(6755399441055744.0)),
            f64xn::splat(0.5),
        );
        let t15 = f64xn::add(f64xn::mul(n1, f64xn::splat(-3.1415926534682512)), t2);
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-1.2154201013012384e-10)), t15);
        let square1 = f64xn::mul(r1, r1);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(2.6057874428617655e-6), square1),
            f64xn::splat(-0.0001980960596629528),
        );
        let p4 = f64xn::add(f64xn::mul(p3, square1), f64xn::splat(0.008333066287440906));
        let p5 = f64xn::add(f64xn::mul(p4, square1), f64xn::splat(-0.16666659551958068));
        let t16 = f64xn::mul(f64xn::mul(r1, square1), p5);
        let t17 = f64xn::to_bits(f64xn::add(t16, r1));
        let t18 = i64xn::shl(f64xn::to_bits(shifted1), 63);
        let t19 = f64xn::to_bits(f64xn::from_bits(t18));
        let t20 = i64xn::xor(t17, i64xn::and(t19, i64xn::splat(0x8000000000000000)));
        let t21 = f64xn::from_bits(t20);
        let low1 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t21, t11, [t2]);
            slow_path(F32SinCosRare1, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        [narrow(low, low), narrow(low1, low1)]
    }
}

pub const F32_SIN_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinCos x 2 -> f32; f32_sin_cos_scalar_x2(Slice<f32>)),
];

pub use F32_SIN_COS as F32_SIN_COS_FAST;

pub struct F64SinCos;
impl Body<1, 2> for F64SinCos {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 2] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = add(mul(t1, splat(0.3183098861837907)), splat(105553116266496.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_64_C5C7E3.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 2);
        let n = sub(shifted, splat(105553116266496.0));
        let t4 = add(mul(n, splat(-3.1415926534682512)), t1);
        let t5 = mul(n, splat(-1.2154201012607932e-10));
        let t6 = add(t4, t5);
        let t7 = mul(n, splat(-4.044532497422333e-21));
        let t8 = add(t6, t7);
        let hi = mul(t3, t8);
        let t9 = i64xn::and(to_bits(t3), i64xn::splat(0xfffffffff8000000));
        let t10 = from_bits(t9);
        let t11 = i64xn::add(to_bits(t8), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(t3, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(t8, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let square = mul(t8, t8);
        let p = add(
            mul(splat(-0.0001984094187418217), square),
            splat(0.008333333332155395),
        );
        let p1 = add(mul(p, square), splat(-0.16666666666666655));
        let t18 = mul(mul(t8, square), p1);
        let t19 = add(t7, sub(t6, t8));
        let t20 = add(t5, sub(t4, t6));
        let t21 = add(mul(n, splat(-1.69568553207378e-31)), add(t19, t20));
        let t22 = add(t18, t21);
        let t23 = column(four, 3);
        let p2 = add(
            mul(splat(-0.0013888601491872557), square),
            splat(0.041666666656616155),
        );
        let p3 = add(mul(p2, square), splat(-0.499999999999999));
        let t24 = mul(square, p3);
        let t25 = column(four, 1);
        let t26 = add(mul(t2, t24), t25);
        let t27 = add(mul(t8, t23), t26);
        let t28 = add(mul(t3, t22), t27);
        let t29 = add(hi, add(lo, t28));
        let t30 = to_bits(add(t2, t29));
        let t31 = from_bits(i64xn::shl(index, 57));
        let t32 = i64xn::and(to_bits(t31), i64xn::splat(0x8000000000000000));
        let t33 = from_bits(i64xn::xor(t30, t32));
        let t34 = i64xn::not(lt(t1, splat(32768.0)));
        let t35 = if i64xn::any::<N>(t34) {
            let mut slow: (_, _, [V<N>; _]) = (t33, t34, [t1]);
            slow_path(F64SinCosRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t33
        };
        let t36 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t37 = i64xn::xor(to_bits(t35), t36);
        let t38 = neg(t2);
        let hi1 = mul(t38, t8);
        let t39 = i64xn::and(to_bits(t38), i64xn::splat(0xfffffffff8000000));
        let t40 = from_bits(t39);
        let t41 = sub(mul(t40, t12), hi1);
        let t42 = sub(t38, t40);
        let t43 = add(t41, mul(t42, t12));
        let t44 = add(t43, mul(t40, t16));
        let lo1 = add(t44, mul(t42, t16));
        let t45 = mul(t8, neg(t25));
        let t46 = add(mul(t3, t24), t23);
        let t47 = add(mul(t38, t22), add(t45, t46));
        let t48 = add(hi1, add(lo1, t47));
        let t49 = to_bits(add(t3, t48));
        let t50 = from_bits(i64xn::xor(t49, t32));
        let t51 = if i64xn::any::<N>(t34) {
            let mut slow: (_, _, [V<N>; _]) = (t50, t34, [t1]);
            slow_path(F64SinCosRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t50
        };
        [from_bits(t37), t51]
    }
}

pub const F64_SIN_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinCos x 2 -> f64; f64_sin_cos_scalar_x2(Slice<f64>)),
];

pub use F64_SIN_COS as F64_SIN_COS_FAST;

pub const F16_SIN_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32SinCos x 2 -> f16; f16_sin_cos_scalar_x2(Slice<f16>)),
];

pub const BF16_SIN_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32SinCos x 2 -> bf16; bf16_sin_cos_scalar_x2(Slice<bf16>)),
];

pub struct F32SinCosRare0;
impl Body<1, 1> for F32SinCosRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::add(to_bits(x), i64xn::splat(0x10000000000000));
        let t2 = i64xn::add(
            i64xn::and(t1, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer = add(from_bits(t2), mul(x, splat(0.0)));
        let index = i64xn::shr(t1, 56);
        let turns = &tables::TURNS_F64_64_CD6FAB.0;
        let row = rows(turns, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let hi = mul(integer, t3);
        let t4 = sub(hi, round_even(hi));
        let t5 = i64xn::and(to_bits(integer), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(t3), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi);
        let t10 = sub(integer, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(t3, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let t14 = sub(lo, round_even(lo));
        let hi1 = add(t4, t14);
        let t15 = column(four, 1);
        let hi2 = mul(integer, t15);
        let t16 = sub(hi2, round_even(hi2));
        let hi3 = add(hi1, t16);
        let shifted = add(mul(hi3, splat(2.0)), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let t17 = add(mul(n, splat(-0.5)), hi3);
        let t18 = sub(hi1, t4);
        let t19 = sub(t4, sub(hi1, t18));
        let lo1 = add(t19, sub(t14, t18));
        let t20 = sub(hi3, hi1);
        let t21 = sub(hi1, sub(hi3, t20));
        let lo2 = add(t21, sub(t16, t20));
        let t22 = add(add(t17, lo1), lo2);
        let t23 = i64xn::add(to_bits(t15), i64xn::splat(0x4000000));
        let t24 = from_bits(i64xn::and(t23, i64xn::splat(0xfffffffff8000000)));
        let t25 = sub(mul(t6, t24), hi2);
        let t26 = add(t25, mul(t10, t24));
        let t27 = sub(t15, t24);
        let t28 = add(t26, mul(t6, t27));
        let lo3 = add(t28, mul(t10, t27));
        let hi4 = mul(integer, column(four, 2));
        let t29 = add(add(t22, lo3), hi4);
        let hi5 = mul(splat(6.283185307179586), t29);
        let t30 = i64xn::and(
            to_bits(splat(6.283185307179586)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t31 = from_bits(t30);
        let t32 = i64xn::add(to_bits(t29), i64xn::splat(0x4000000));
        let t33 = from_bits(i64xn::and(t32, i64xn::splat(0xfffffffff8000000)));
        let t34 = sub(mul(t31, t33), hi5);
        let t35 = sub(splat(6.283185307179586), t31);
        let t36 = add(t34, mul(t35, t33));
        let t37 = sub(t29, t33);
        let t38 = add(t36, mul(t31, t37));
        let lo4 = add(t38, mul(t35, t37));
        let t39 = add(mul(t29, splat(2.4492935982947064e-16)), lo4);
        let t40 = add(hi5, t39);
        let square = mul(t40, t40);
        let p = add(
            mul(splat(2.6057874428617655e-6), square),
            splat(-0.0001980960596629528),
        );
        let p1 = add(mul(p, square), splat(0.008333066287440906));
        let p2 = add(mul(p1, square), splat(-0.16666659551958068));
        let t41 = mul(mul(t40, square), p2);
        let t42 = to_bits(add(t41, t40));
        let t43 = i64xn::shl(to_bits(shifted), 63);
        let t44 = to_bits(from_bits(t43));
        let t45 = i64xn::xor(t42, i64xn::and(t44, i64xn::splat(0x8000000000000000)));
        [from_bits(t45)]
    }
}

pub struct F32SinCosRare1;
impl Body<1, 1> for F32SinCosRare1 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::add(to_bits(x), i64xn::splat(0x10000000000000));
        let t2 = i64xn::add(
            i64xn::and(t1, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer = add(from_bits(t2), mul(x, splat(0.0)));
        let index = i64xn::shr(t1, 56);
        let turns = &tables::TURNS_F64_64_CD6FAB.0;
        let row = rows(turns, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let hi = mul(integer, t3);
        let t4 = sub(hi, round_even(hi));
        let t5 = i64xn::and(to_bits(integer), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(t3), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi);
        let t10 = sub(integer, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(t3, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let t14 = sub(lo, round_even(lo));
        let hi1 = add(t4, t14);
        let t15 = column(four, 1);
        let hi2 = mul(integer, t15);
        let t16 = sub(hi2, round_even(hi2));
        let hi3 = add(hi1, t16);
        let t17 = add(mul(hi3, splat(2.0)), splat(0.5));
        let shifted = add(t17, splat(6755399441055744.0));
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
        let t18 = add(mul(n, splat(-0.5)), hi3);
        let t19 = sub(hi1, t4);
        let t20 = sub(t4, sub(hi1, t19));
        let lo1 = add(t20, sub(t14, t19));
        let t21 = sub(hi3, hi1);
        let t22 = sub(hi1, sub(hi3, t21));
        let lo2 = add(t22, sub(t16, t21));
        let t23 = add(add(t18, lo1), lo2);
        let t24 = i64xn::add(to_bits(t15), i64xn::splat(0x4000000));
        let t25 = from_bits(i64xn::and(t24, i64xn::splat(0xfffffffff8000000)));
        let t26 = sub(mul(t6, t25), hi2);
        let t27 = add(t26, mul(t10, t25));
        let t28 = sub(t15, t25);
        let t29 = add(t27, mul(t6, t28));
        let lo3 = add(t29, mul(t10, t28));
        let hi4 = mul(integer, column(four, 2));
        let t30 = add(add(t23, lo3), hi4);
        let hi5 = mul(splat(6.283185307179586), t30);
        let t31 = i64xn::and(
            to_bits(splat(6.283185307179586)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t32 = from_bits(t31);
        let t33 = i64xn::add(to_bits(t30), i64xn::splat(0x4000000));
        let t34 = from_bits(i64xn::and(t33, i64xn::splat(0xfffffffff8000000)));
        let t35 = sub(mul(t32, t34), hi5);
        let t36 = sub(splat(6.283185307179586), t32);
        let t37 = add(t35, mul(t36, t34));
        let t38 = sub(t30, t34);
        let t39 = add(t37, mul(t32, t38));
        let lo4 = add(t39, mul(t36, t38));
        let t40 = add(mul(t30, splat(2.4492935982947064e-16)), lo4);
        let t41 = add(hi5, t40);
        let square = mul(t41, t41);
        let p = add(
            mul(splat(2.6057874428617655e-6), square),
            splat(-0.0001980960596629528),
        );
        let p1 = add(mul(p, square), splat(0.008333066287440906));
        let p2 = add(mul(p1, square), splat(-0.16666659551958068));
        let t42 = mul(mul(t41, square), p2);
        let t43 = to_bits(add(t42, t41));
        let t44 = i64xn::shl(to_bits(shifted), 63);
        let t45 = to_bits(from_bits(t44));
        let t46 = i64xn::xor(t43, i64xn::and(t45, i64xn::splat(0x8000000000000000)));
        [from_bits(t46)]
    }
}

pub struct F64SinCosRare3;
impl Body<1, 1> for F64SinCosRare3 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::add(to_bits(x), i64xn::splat(0x10000000000000));
        let t2 = i64xn::add(
            i64xn::and(t1, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer = add(from_bits(t2), mul(x, splat(0.0)));
        let index = i64xn::shr(t1, 56);
        let turns = &tables::TURNS_F64_64_CD6FAB.0;
        let row = rows(turns, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let hi = mul(integer, t3);
        let t4 = sub(hi, round_even(hi));
        let t5 = i64xn::and(to_bits(integer), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(t3), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi);
        let t10 = sub(integer, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(t3, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let t14 = sub(lo, round_even(lo));
        let hi1 = add(t4, t14);
        let t15 = column(four, 1);
        let hi2 = mul(integer, t15);
        let t16 = sub(hi2, round_even(hi2));
        let hi3 = add(hi1, t16);
        let shifted = add(mul(hi3, splat(2.0)), splat(105553116266496.0));
        let index1 = to_bits(shifted);
        let sin = &tables::SIN_F64_64_C5C7E3.0;
        let row1 = rows(sin, index1);
        let four1 = four_columns(row1, 0);
        let t17 = column(four1, 0);
        let t18 = column(four1, 2);
        let n = sub(shifted, splat(105553116266496.0));
        let t19 = add(mul(n, splat(-0.5)), hi3);
        let t20 = sub(hi1, t4);
        let t21 = sub(t4, sub(hi1, t20));
        let lo1 = add(t21, sub(t14, t20));
        let hi4 = add(t19, lo1);
        let t22 = sub(hi3, hi1);
        let t23 = sub(hi1, sub(hi3, t22));
        let lo2 = add(t23, sub(t16, t22));
        let hi5 = add(hi4, lo2);
        let t24 = i64xn::add(to_bits(t15), i64xn::splat(0x4000000));
        let t25 = from_bits(i64xn::and(t24, i64xn::splat(0xfffffffff8000000)));
        let t26 = sub(mul(t6, t25), hi2);
        let t27 = add(t26, mul(t10, t25));
        let t28 = sub(t15, t25);
        let t29 = add(t27, mul(t6, t28));
        let lo3 = add(t29, mul(t10, t28));
        let hi6 = add(hi5, lo3);
        let t30 = column(four, 2);
        let hi7 = mul(integer, t30);
        let hi8 = add(hi6, hi7);
        let hi9 = mul(splat(6.283185307179586), hi8);
        let hi10 = mul(t18, hi9);
        let t31 = i64xn::and(to_bits(t18), i64xn::splat(0xfffffffff8000000));
        let t32 = from_bits(t31);
        let t33 = i64xn::add(to_bits(hi9), i64xn::splat(0x4000000));
        let t34 = from_bits(i64xn::and(t33, i64xn::splat(0xfffffffff8000000)));
        let t35 = sub(mul(t32, t34), hi10);
        let t36 = sub(t18, t32);
        let t37 = add(t35, mul(t36, t34));
        let t38 = sub(hi9, t34);
        let t39 = add(t37, mul(t32, t38));
        let lo4 = add(t39, mul(t36, t38));
        let square = mul(hi9, hi9);
        let p = add(
            mul(splat(-0.0001984094187418217), square),
            splat(0.008333333332155395),
        );
        let p1 = add(mul(p, square), splat(-0.16666666666666655));
        let t40 = mul(mul(hi9, square), p1);
        let t41 = mul(integer, column(four, 3));
        let t42 = sub(hi8, hi6);
        let t43 = sub(hi6, sub(hi8, t42));
        let lo5 = add(t43, sub(hi7, t42));
        let t44 = sub(hi6, hi5);
        let t45 = sub(hi5, sub(hi6, t44));
        let lo6 = add(t45, sub(lo3, t44));
        let t46 = sub(hi5, hi4);
        let t47 = sub(hi4, sub(hi5, t46));
        let lo7 = add(t47, sub(lo2, t46));
        let t48 = sub(hi4, t19);
        let t49 = sub(t19, sub(hi4, t48));
        let lo8 = add(t49, sub(lo1, t48));
        let t50 = add(lo6, add(lo7, lo8));
        let t51 = i64xn::add(to_bits(t30), i64xn::splat(0x4000000));
        let t52 = from_bits(i64xn::and(t51, i64xn::splat(0xfffffffff8000000)));
        let t53 = sub(mul(t6, t52), hi7);
        let t54 = add(t53, mul(t10, t52));
        let t55 = sub(t30, t52);
        let t56 = add(t54, mul(t6, t55));
        let lo9 = add(t56, mul(t10, t55));
        let t57 = add(add(lo5, t50), lo9);
        let t58 = mul(splat(6.283185307179586), add(t41, t57));
        let t59 = i64xn::and(
            to_bits(splat(6.283185307179586)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t60 = from_bits(t59);
        let t61 = i64xn::add(to_bits(hi8), i64xn::splat(0x4000000));
        let t62 = from_bits(i64xn::and(t61, i64xn::splat(0xfffffffff8000000)));
        let t63 = sub(mul(t60, t62), hi9);
        let t64 = sub(splat(6.283185307179586), t60);
        let t65 = add(t63, mul(t64, t62));
        let t66 = sub(hi8, t62);
        let t67 = add(t65, mul(t60, t66));
        let lo10 = add(t67, mul(t64, t66));
        let t68 = add(mul(hi8, splat(2.4492935982947064e-16)), add(t58, lo10));
        let t69 = mul(t18, add(t40, t68));
        let t70 = mul(hi9, column(four1, 3));
        let p2 = add(
            mul(splat(-0.0013888601491872557), square),
            splat(0.041666666656616155),
        );
        let p3 = add(mul(p2, square), splat(-0.499999999999999));
        let t71 = mul(t17, mul(square, p3));
        let t72 = add(t71, column(four1, 1));
        let t73 = add(t69, add(t70, t72));
        let t74 = add(hi10, add(lo4, t73));
        let t75 = to_bits(add(t17, t74));
        let t76 = from_bits(i64xn::shl(index1, 57));
        let t77 = i64xn::and(to_bits(t76), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t75, t77))]
    }
}

pub struct F64SinCosRare4;
impl Body<1, 1> for F64SinCosRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::add(to_bits(x), i64xn::splat(0x10000000000000));
        let t2 = i64xn::add(
            i64xn::and(t1, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer = add(from_bits(t2), mul(x, splat(0.0)));
        let index = i64xn::shr(t1, 56);
        let turns = &tables::TURNS_F64_64_CD6FAB.0;
        let row = rows(turns, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let hi = mul(integer, t3);
        let t4 = sub(hi, round_even(hi));
        let t5 = i64xn::and(to_bits(integer), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(t3), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi);
        let t10 = sub(integer, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(t3, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let t14 = sub(lo, round_even(lo));
        let hi1 = add(t4, t14);
        let t15 = column(four, 1);
        let hi2 = mul(integer, t15);
        let t16 = sub(hi2, round_even(hi2));
        let hi3 = add(hi1, t16);
        let shifted = add(mul(hi3, splat(2.0)), splat(105553116266496.5));
        let index1 = to_bits(shifted);
        let sin = &tables::SIN_F64_64_C5C7E3.0;
        let row1 = rows(sin, index1);
        let four1 = four_columns(row1, 0);
        let t17 = column(four1, 0);
        let t18 = column(four1, 2);
        let n = sub(shifted, splat(105553116266496.5));
        let t19 = add(mul(n, splat(-0.5)), hi3);
        let t20 = sub(hi1, t4);
        let t21 = sub(t4, sub(hi1, t20));
        let lo1 = add(t21, sub(t14, t20));
        let hi4 = add(t19, lo1);
        let t22 = sub(hi3, hi1);
        let t23 = sub(hi1, sub(hi3, t22));
        let lo2 = add(t23, sub(t16, t22));
        let hi5 = add(hi4, lo2);
        let t24 = i64xn::add(to_bits(t15), i64xn::splat(0x4000000));
        let t25 = from_bits(i64xn::and(t24, i64xn::splat(0xfffffffff8000000)));
        let t26 = sub(mul(t6, t25), hi2);
        let t27 = add(t26, mul(t10, t25));
        let t28 = sub(t15, t25);
        let t29 = add(t27, mul(t6, t28));
        let lo3 = add(t29, mul(t10, t28));
        let hi6 = add(hi5, lo3);
        let t30 = column(four, 2);
        let hi7 = mul(integer, t30);
        let hi8 = add(hi6, hi7);
        let hi9 = mul(splat(6.283185307179586), hi8);
        let hi10 = mul(t18, hi9);
        let t31 = i64xn::and(to_bits(t18), i64xn::splat(0xfffffffff8000000));
        let t32 = from_bits(t31);
        let t33 = i64xn::add(to_bits(hi9), i64xn::splat(0x4000000));
        let t34 = from_bits(i64xn::and(t33, i64xn::splat(0xfffffffff8000000)));
        let t35 = sub(mul(t32, t34), hi10);
        let t36 = sub(t18, t32);
        let t37 = add(t35, mul(t36, t34));
        let t38 = sub(hi9, t34);
        let t39 = add(t37, mul(t32, t38));
        let lo4 = add(t39, mul(t36, t38));
        let square = mul(hi9, hi9);
        let p = add(
            mul(splat(-0.0001984094187418217), square),
            splat(0.008333333332155395),
        );
        let p1 = add(mul(p, square), splat(-0.16666666666666655));
        let t40 = mul(mul(hi9, square), p1);
        let t41 = mul(integer, column(four, 3));
        let t42 = sub(hi8, hi6);
        let t43 = sub(hi6, sub(hi8, t42));
        let lo5 = add(t43, sub(hi7, t42));
        let t44 = sub(hi6, hi5);
        let t45 = sub(hi5, sub(hi6, t44));
        let lo6 = add(t45, sub(lo3, t44));
        let t46 = sub(hi5, hi4);
        let t47 = sub(hi4, sub(hi5, t46));
        let lo7 = add(t47, sub(lo2, t46));
        let t48 = sub(hi4, t19);
        let t49 = sub(t19, sub(hi4, t48));
        let lo8 = add(t49, sub(lo1, t48));
        let t50 = add(lo6, add(lo7, lo8));
        let t51 = i64xn::add(to_bits(t30), i64xn::splat(0x4000000));
        let t52 = from_bits(i64xn::and(t51, i64xn::splat(0xfffffffff8000000)));
        let t53 = sub(mul(t6, t52), hi7);
        let t54 = add(t53, mul(t10, t52));
        let t55 = sub(t30, t52);
        let t56 = add(t54, mul(t6, t55));
        let lo9 = add(t56, mul(t10, t55));
        let t57 = add(add(lo5, t50), lo9);
        let t58 = mul(splat(6.283185307179586), add(t41, t57));
        let t59 = i64xn::and(
            to_bits(splat(6.283185307179586)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t60 = from_bits(t59);
        let t61 = i64xn::add(to_bits(hi8), i64xn::splat(0x4000000));
        let t62 = from_bits(i64xn::and(t61, i64xn::splat(0xfffffffff8000000)));
        let t63 = sub(mul(t60, t62), hi9);
        let t64 = sub(splat(6.283185307179586), t60);
        let t65 = add(t63, mul(t64, t62));
        let t66 = sub(hi8, t62);
        let t67 = add(t65, mul(t60, t66));
        let lo10 = add(t67, mul(t64, t66));
        let t68 = add(mul(hi8, splat(2.4492935982947064e-16)), add(t58, lo10));
        let t69 = mul(t18, add(t40, t68));
        let t70 = mul(hi9, column(four1, 3));
        let p2 = add(
            mul(splat(-0.0013888601491872557), square),
            splat(0.041666666656616155),
        );
        let p3 = add(mul(p2, square), splat(-0.499999999999999));
        let t71 = mul(t17, mul(square, p3));
        let t72 = add(t71, column(four1, 1));
        let t73 = add(t69, add(t70, t72));
        let t74 = add(hi10, add(lo4, t73));
        let t75 = to_bits(add(t17, t74));
        let t76 = from_bits(i64xn::shl(index1, 57));
        let t77 = i64xn::and(to_bits(t76), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t75, t77))]
    }
}
