// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/map/variants.rs.tera

pub struct F32Tan;
impl Body<1, 1> for F32Tan {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::abs(t1);
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat(0.3183098861837907)),
            f64xn::splat(105553116266496.0),
        );
        let index = f64xn::to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row = f64xn::rows(tan, index);
        let four = f64xn::four_columns(row, 0);
        let t3 = f64xn::column(four, 1);
        let n = f64xn::sub(shifted, f64xn::splat(105553116266496.0));
        let t4 = f64xn::add(f64xn::mul(n, f64xn::splat(-3.1415926534682512)), t2);
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-1.2154201013012384e-10)), t4);
        let square = f64xn::mul(r, r);
        let t5 = f64xn::mul(f64xn::mul(r, square), f64xn::splat(0.33340001305207057));
        let t6 = f64xn::add(r, t5);
        let t7 = f64xn::column(four, 0);
        let t8 = f64xn::add(f64xn::mul(t3, t6), t7);
        let t9 = f64xn::mul(f64xn::neg(t7), t6);
        let t10 = f64xn::div(t8, f64xn::add(t9, t3));
        let t11 = i64xn::not(f64xn::lt(t2, f64xn::splat(32768.0)));
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t10, t11, [t2]);
            slow_path(F32TanRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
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

pub const F32_TAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Tan x 2 -> f32; f32_tan_scalar_x2(Slice<f32>)),
];

pub struct F32TanFast;
impl Body<1, 1> for F32TanFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(abs(x));
        let shifted = f64xn::add(
            f64xn::mul(t1, f64xn::splat(0.3183098861837907)),
            f64xn::splat(105553116266496.0),
        );
        let index = f64xn::to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row = f64xn::rows(tan, index);
        let four = f64xn::four_columns(row, 0);
        let t2 = f64xn::column(four, 1);
        let n = f64xn::sub(shifted, f64xn::splat(105553116266496.0));
        let t3 = f64xn::add(f64xn::mul(n, f64xn::splat(-3.1415926534682512)), t1);
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-1.2154201013012384e-10)), t3);
        let square = f64xn::mul(r, r);
        let t4 = f64xn::mul(f64xn::mul(r, square), f64xn::splat(0.33340001305207057));
        let t5 = f64xn::add(r, t4);
        let t6 = f64xn::column(four, 0);
        let t7 = f64xn::add(f64xn::mul(t2, t5), t6);
        let t8 = f64xn::mul(f64xn::neg(t6), t5);
        let t9 = f64xn::div(t7, f64xn::add(t8, t2));
        let t10 = i64xn::not(f64xn::lt(t1, f64xn::splat(32768.0)));
        let low = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t9, t10, [t1]);
            slow_path(F32TanRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        let t11 = to_bits(narrow(low, low));
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t11, t12))]
    }
}

pub const F32_TAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32TanFast x 2 -> f32; f32_tan_fast_scalar_x2(Slice<f32>)),
];

pub struct F64Tan;
impl Body<1, 1> for F64Tan {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = add(mul(t1, splat(0.3183098861837907)), splat(105553116266496.0));
        let index = to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row = rows(tan, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 1);
        let n = sub(shifted, splat(105553116266496.0));
        let t4 = add(mul(n, splat(-3.1415926534682512)), t1);
        let t5 = mul(n, splat(-1.2154201012607932e-10));
        let t6 = add(t4, t5);
        let t7 = mul(n, splat(-4.044532497422333e-21));
        let t8 = add(t6, t7);
        let hi = mul(t3, t8);
        let hi1 = add(t2, hi);
        let square = mul(t8, t8);
        let p = add(
            mul(splat(0.02188239689278932), square),
            splat(0.053968247523285745),
        );
        let p1 = add(mul(p, square), splat(0.13333333333458822));
        let p2 = add(mul(p1, square), splat(0.33333333333333326));
        let t9 = mul(mul(t8, square), p2);
        let t10 = add(t7, sub(t6, t8));
        let t11 = add(t5, sub(t4, t6));
        let t12 = add(mul(n, splat(-1.69568553207378e-31)), add(t10, t11));
        let t13 = add(t12, column(four, 2));
        let t14 = add(t9, t13);
        let lo = add(sub(t2, hi1), hi);
        let t15 = i64xn::and(to_bits(t3), i64xn::splat(0xfffffffff8000000));
        let t16 = from_bits(t15);
        let t17 = i64xn::add(to_bits(t8), i64xn::splat(0x4000000));
        let t18 = from_bits(i64xn::and(t17, i64xn::splat(0xfffffffff8000000)));
        let t19 = sub(mul(t16, t18), hi);
        let t20 = sub(t3, t16);
        let t21 = add(t19, mul(t20, t18));
        let t22 = sub(t8, t18);
        let t23 = add(t21, mul(t16, t22));
        let lo1 = add(t23, mul(t20, t22));
        let t24 = add(mul(t3, t14), add(lo, lo1));
        let t25 = neg(t2);
        let hi2 = mul(t25, t8);
        let hi3 = add(t3, hi2);
        let lo2 = add(sub(t3, hi3), hi2);
        let t26 = i64xn::and(to_bits(t25), i64xn::splat(0xfffffffff8000000));
        let t27 = from_bits(t26);
        let t28 = sub(mul(t27, t18), hi2);
        let t29 = sub(t25, t27);
        let t30 = add(t28, mul(t29, t18));
        let t31 = add(t30, mul(t27, t22));
        let lo3 = add(t31, mul(t29, t22));
        let t32 = add(mul(t25, t14), add(lo2, lo3));
        let inverse = div(splat(1.0), add(hi3, t32));
        let rough = mul(add(hi1, t24), inverse);
        let t33 = mul(neg(rough), t32);
        let hi4 = mul(rough, hi3);
        let t34 = i64xn::and(to_bits(rough), i64xn::splat(0xfffffffff8000000));
        let t35 = from_bits(t34);
        let t36 = i64xn::add(to_bits(hi3), i64xn::splat(0x4000000));
        let t37 = from_bits(i64xn::and(t36, i64xn::splat(0xfffffffff8000000)));
        let t38 = sub(mul(t35, t37), hi4);
        let t39 = sub(rough, t35);
        let t40 = add(t38, mul(t39, t37));
        let t41 = sub(hi3, t37);
        let t42 = add(t40, mul(t35, t41));
        let lo4 = add(t42, mul(t39, t41));
        let t43 = sub(sub(hi1, hi4), lo4);
        let t44 = add(t33, add(t43, t24));
        let t45 = add(mul(t44, inverse), rough);
        let t46 = i64xn::not(lt(t1, splat(32768.0)));
        let t47 = if i64xn::any::<N>(t46) {
            let mut slow: (_, _, [V<N>; _]) = (t45, t46, [t1]);
            slow_path(F64TanRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t45
        };
        let t48 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t49 = i64xn::xor(to_bits(t47), t48);
        [from_bits(t49)]
    }
}

pub const F64_TAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Tan x 2 -> f64; f64_tan_scalar_x2(Slice<f64>)),
];

pub struct F64TanFast;
impl Body<1, 1> for F64TanFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = add(mul(t1, splat(0.3183098861837907)), splat(105553116266496.0));
        let index = to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row = rows(tan, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 1);
        let n = sub(shifted, splat(105553116266496.0));
        let t3 = add(mul(n, splat(-3.1415926534682512)), t1);
        let t4 = add(mul(n, splat(-1.2154201012607932e-10)), t3);
        let t5 = add(mul(n, splat(-4.044532497422333e-21)), t4);
        let r = add(mul(n, splat(-1.69568553207378e-31)), t5);
        let square = mul(r, r);
        let p = add(mul(splat(0.05399361821139703), square), splat(0.13333332445748605));
        let p1 = add(mul(p, square), splat(0.3333333333342163));
        let t6 = mul(mul(r, square), p1);
        let t7 = add(t6, column(four, 2));
        let t8 = add(r, t7);
        let t9 = column(four, 0);
        let t10 = add(mul(t2, t8), t9);
        let t11 = mul(neg(t9), t8);
        let t12 = div(t10, add(t11, t2));
        let t13 = i64xn::not(lt(t1, splat(32768.0)));
        let t14 = if i64xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [t1]);
            slow_path(F64TanFastRare5, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t16 = i64xn::xor(to_bits(t14), t15);
        [from_bits(t16)]
    }
}

pub const F64_TAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64TanFast x 2 -> f64; f64_tan_fast_scalar_x2(Slice<f64>)),
];

pub const F16_TAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32TanFast x 2 -> f16; f16_tan_scalar_x2(Slice<f16>)),
];

pub const BF16_TAN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32TanFast x 2 -> bf16; bf16_tan_scalar_x2(Slice<bf16>)),
];

pub struct F32TanRare0;
impl Body<1, 1> for F32TanRare0 {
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
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row1 = rows(tan, index1);
        let four1 = four_columns(row1, 0);
        let t17 = column(four1, 1);
        let n = sub(shifted, splat(105553116266496.0));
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
        let t42 = mul(mul(t41, square), splat(0.33340001305207057));
        let t43 = add(t41, t42);
        let t44 = column(four1, 0);
        let t45 = add(mul(t17, t43), t44);
        let t46 = mul(neg(t44), t43);
        [div(t45, add(t46, t17))]
    }
}

pub struct F64TanRare3;
impl Body<1, 1> for F64TanRare3 {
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
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row1 = rows(tan, index1);
        let four1 = four_columns(row1, 0);
        let t17 = column(four1, 0);
        let t18 = column(four1, 1);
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
        let hi11 = add(t17, hi10);
        let square = mul(hi9, hi9);
        let p = add(
            mul(splat(0.02188239689278932), square),
            splat(0.053968247523285745),
        );
        let p1 = add(mul(p, square), splat(0.13333333333458822));
        let p2 = add(mul(p1, square), splat(0.33333333333333326));
        let t31 = mul(mul(hi9, square), p2);
        let t32 = mul(integer, column(four, 3));
        let t33 = sub(hi8, hi6);
        let t34 = sub(hi6, sub(hi8, t33));
        let lo4 = add(t34, sub(hi7, t33));
        let t35 = sub(hi6, hi5);
        let t36 = sub(hi5, sub(hi6, t35));
        let lo5 = add(t36, sub(lo3, t35));
        let t37 = sub(hi5, hi4);
        let t38 = sub(hi4, sub(hi5, t37));
        let lo6 = add(t38, sub(lo2, t37));
        let t39 = sub(hi4, t19);
        let t40 = sub(t19, sub(hi4, t39));
        let lo7 = add(t40, sub(lo1, t39));
        let t41 = add(lo5, add(lo6, lo7));
        let t42 = i64xn::add(to_bits(t30), i64xn::splat(0x4000000));
        let t43 = from_bits(i64xn::and(t42, i64xn::splat(0xfffffffff8000000)));
        let t44 = sub(mul(t6, t43), hi7);
        let t45 = add(t44, mul(t10, t43));
        let t46 = sub(t30, t43);
        let t47 = add(t45, mul(t6, t46));
        let lo8 = add(t47, mul(t10, t46));
        let t48 = add(add(lo4, t41), lo8);
        let t49 = mul(splat(6.283185307179586), add(t32, t48));
        let t50 = i64xn::and(
            to_bits(splat(6.283185307179586)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t51 = from_bits(t50);
        let t52 = i64xn::add(to_bits(hi8), i64xn::splat(0x4000000));
        let t53 = from_bits(i64xn::and(t52, i64xn::splat(0xfffffffff8000000)));
        let t54 = sub(mul(t51, t53), hi9);
        let t55 = sub(splat(6.283185307179586), t51);
        let t56 = add(t54, mul(t55, t53));
        let t57 = sub(hi8, t53);
        let t58 = add(t56, mul(t51, t57));
        let lo9 = add(t58, mul(t55, t57));
        let t59 = add(mul(hi8, splat(2.4492935982947064e-16)), add(t49, lo9));
        let t60 = add(t59, column(four1, 2));
        let t61 = add(t31, t60);
        let lo10 = add(sub(t17, hi11), hi10);
        let t62 = i64xn::and(to_bits(t18), i64xn::splat(0xfffffffff8000000));
        let t63 = from_bits(t62);
        let t64 = i64xn::add(to_bits(hi9), i64xn::splat(0x4000000));
        let t65 = from_bits(i64xn::and(t64, i64xn::splat(0xfffffffff8000000)));
        let t66 = sub(mul(t63, t65), hi10);
        let t67 = sub(t18, t63);
        let t68 = add(t66, mul(t67, t65));
        let t69 = sub(hi9, t65);
        let t70 = add(t68, mul(t63, t69));
        let lo11 = add(t70, mul(t67, t69));
        let t71 = add(mul(t18, t61), add(lo10, lo11));
        let t72 = neg(t17);
        let hi12 = mul(t72, hi9);
        let hi13 = add(t18, hi12);
        let lo12 = add(sub(t18, hi13), hi12);
        let t73 = i64xn::and(to_bits(t72), i64xn::splat(0xfffffffff8000000));
        let t74 = from_bits(t73);
        let t75 = sub(mul(t74, t65), hi12);
        let t76 = sub(t72, t74);
        let t77 = add(t75, mul(t76, t65));
        let t78 = add(t77, mul(t74, t69));
        let lo13 = add(t78, mul(t76, t69));
        let t79 = add(mul(t72, t61), add(lo12, lo13));
        let inverse = div(splat(1.0), add(hi13, t79));
        let rough = mul(add(hi11, t71), inverse);
        let t80 = mul(neg(rough), t79);
        let hi14 = mul(rough, hi13);
        let t81 = i64xn::and(to_bits(rough), i64xn::splat(0xfffffffff8000000));
        let t82 = from_bits(t81);
        let t83 = i64xn::add(to_bits(hi13), i64xn::splat(0x4000000));
        let t84 = from_bits(i64xn::and(t83, i64xn::splat(0xfffffffff8000000)));
        let t85 = sub(mul(t82, t84), hi14);
        let t86 = sub(rough, t82);
        let t87 = add(t85, mul(t86, t84));
        let t88 = sub(hi13, t84);
        let t89 = add(t87, mul(t82, t88));
        let lo14 = add(t89, mul(t86, t88));
        let t90 = sub(sub(hi11, hi14), lo14);
        let t91 = add(t80, add(t90, t71));
        [add(mul(t91, inverse), rough)]
    }
}

pub struct F64TanFastRare5;
impl Body<1, 1> for F64TanFastRare5 {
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
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row1 = rows(tan, index1);
        let four1 = four_columns(row1, 0);
        let t17 = column(four1, 1);
        let n = sub(shifted, splat(105553116266496.0));
        let t18 = add(mul(n, splat(-0.5)), hi3);
        let t19 = sub(hi1, t4);
        let t20 = sub(t4, sub(hi1, t19));
        let lo1 = add(t20, sub(t14, t19));
        let hi4 = add(t18, lo1);
        let t21 = sub(hi3, hi1);
        let t22 = sub(hi1, sub(hi3, t21));
        let lo2 = add(t22, sub(t16, t21));
        let hi5 = add(hi4, lo2);
        let t23 = i64xn::add(to_bits(t15), i64xn::splat(0x4000000));
        let t24 = from_bits(i64xn::and(t23, i64xn::splat(0xfffffffff8000000)));
        let t25 = sub(mul(t6, t24), hi2);
        let t26 = add(t25, mul(t10, t24));
        let t27 = sub(t15, t24);
        let t28 = add(t26, mul(t6, t27));
        let lo3 = add(t28, mul(t10, t27));
        let hi6 = add(hi5, lo3);
        let t29 = column(four, 2);
        let hi7 = mul(integer, t29);
        let hi8 = add(hi6, hi7);
        let hi9 = mul(splat(6.283185307179586), hi8);
        let t30 = mul(integer, column(four, 3));
        let t31 = sub(hi8, hi6);
        let t32 = sub(hi6, sub(hi8, t31));
        let lo4 = add(t32, sub(hi7, t31));
        let t33 = sub(hi6, hi5);
        let t34 = sub(hi5, sub(hi6, t33));
        let lo5 = add(t34, sub(lo3, t33));
        let t35 = sub(hi5, hi4);
        let t36 = sub(hi4, sub(hi5, t35));
        let lo6 = add(t36, sub(lo2, t35));
        let t37 = sub(hi4, t18);
        let t38 = sub(t18, sub(hi4, t37));
        let lo7 = add(t38, sub(lo1, t37));
        let t39 = add(lo5, add(lo6, lo7));
        let t40 = i64xn::add(to_bits(t29), i64xn::splat(0x4000000));
        let t41 = from_bits(i64xn::and(t40, i64xn::splat(0xfffffffff8000000)));
        let t42 = sub(mul(t6, t41), hi7);
        let t43 = add(t42, mul(t10, t41));
        let t44 = sub(t29, t41);
        let t45 = add(t43, mul(t6, t44));
        let lo8 = add(t45, mul(t10, t44));
        let t46 = add(add(lo4, t39), lo8);
        let t47 = mul(splat(6.283185307179586), add(t30, t46));
        let t48 = i64xn::and(
            to_bits(splat(6.283185307179586)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t49 = from_bits(t48);
        let t50 = i64xn::add(to_bits(hi8), i64xn::splat(0x4000000));
        let t51 = from_bits(i64xn::and(t50, i64xn::splat(0xfffffffff8000000)));
        let t52 = sub(mul(t49, t51), hi9);
        let t53 = sub(splat(6.283185307179586), t49);
        let t54 = add(t52, mul(t53, t51));
        let t55 = sub(hi8, t51);
        let t56 = add(t54, mul(t49, t55));
        let lo9 = add(t56, mul(t53, t55));
        let t57 = add(mul(hi8, splat(2.4492935982947064e-16)), add(t47, lo9));
        let t58 = add(hi9, t57);
        let square = mul(t58, t58);
        let p = add(mul(splat(0.05399361821139703), square), splat(0.13333332445748605));
        let p1 = add(mul(p, square), splat(0.3333333333342163));
        let t59 = mul(mul(t58, square), p1);
        let t60 = add(t59, column(four1, 2));
        let t61 = add(t58, t60);
        let t62 = column(four1, 0);
        let t63 = add(mul(t17, t61), t62);
        let t64 = mul(neg(t62), t61);
        [div(t63, add(t64, t17))]
    }
}
