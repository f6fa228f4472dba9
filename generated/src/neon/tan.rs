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
        let t1 = abs(x);
        let shifted = fma(t1, splat(0.31830987), splat(1572864.0));
        let index = to_bits(shifted);
        let tan = &tables::TAN_F32_8_221B67.0;
        let t2 = lookup(&tan[1], index);
        let n = sub(shifted, splat(1572864.0));
        let t3 = fma(n, splat(-3.1415927), t1);
        let t4 = add(t3, mul(n, splat(8.742278e-8)));
        let t5 = lookup(&tan[0], index);
        let hi = fma(t2, t4, t5);
        let square = mul(t4, t4);
        let p = fma(splat(0.055661667), square, splat(0.13329455));
        let p1 = fma(p, square, splat(0.33333358));
        let t6 = fma(n, splat(8.742278e-8), sub(t3, t4));
        let t7 = add(fma(n, splat(3.430249e-15), t6), lookup(&tan[2], index));
        let t8 = fma(mul(t4, square), p1, t7);
        let lo = fma(t2, t4, sub(t5, hi));
        let t9 = fma(t2, t8, lo);
        let t10 = neg(t5);
        let hi1 = fma(t10, t4, t2);
        let lo1 = fma(t10, t4, sub(t2, hi1));
        let t11 = fma(t10, t8, lo1);
        let inverse = div(splat(1.0), add(hi1, t11));
        let rough = mul(add(hi, t9), inverse);
        let t12 = fma(rough, neg(hi1), hi);
        let t13 = fma(neg(rough), t11, add(t12, t9));
        let t14 = fma(t13, inverse, rough);
        let t15 = i32xn::not(lt(t1, splat(32768.0)));
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t15, [t1]);
            slow_path(F32TanRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        let t17 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t18 = i32xn::xor(to_bits(t16), t17);
        [from_bits(t18)]
    }
}

pub const F32_TAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Tan x 2 -> f32; f32_tan_neon_x2(Slice<f32>)),
];

pub struct F32TanFast;
impl Body<1, 1> for F32TanFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(0.31830987), splat(1572864.0));
        let index = to_bits(shifted);
        let tan = &tables::TAN_F32_8_221B67.0;
        let t2 = lookup(&tan[1], index);
        let n = sub(shifted, splat(1572864.0));
        let t3 = fma(n, splat(8.742278e-8), fma(n, splat(-3.1415927), t1));
        let r = fma(n, splat(3.430249e-15), t3);
        let square = mul(r, r);
        let p = fma(splat(0.055661667), square, splat(0.13329455));
        let p1 = fma(p, square, splat(0.33333358));
        let t4 = fma(mul(r, square), p1, lookup(&tan[2], index));
        let t5 = add(r, t4);
        let t6 = lookup(&tan[0], index);
        let t7 = fma(neg(t6), t5, t2);
        let t8 = div(fma(t2, t5, t6), t7);
        let t9 = i32xn::not(lt(t1, splat(32768.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F32TanFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t12 = i32xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F32_TAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32TanFast x 4 -> f32; f32_tan_fast_neon_x4(Slice<f32>)),
];

pub struct F64Tan;
impl Body<1, 1> for F64Tan {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(0.3183098861837907), splat(105553116266496.0));
        let index = to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row = rows(tan, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 1);
        let n = sub(shifted, splat(105553116266496.0));
        let t3 = fma(n, splat(-3.141592653589793), t1);
        let t4 = add(t3, mul(n, splat(-1.2246467991473532e-16)));
        let t5 = column(four, 0);
        let hi = fma(t2, t4, t5);
        let square = mul(t4, t4);
        let p = fma(splat(0.02188239689278932), square, splat(0.053968247523285745));
        let p1 = fma(p, square, splat(0.13333333333458822));
        let p2 = fma(p1, square, splat(0.33333333333333326));
        let t6 = fma(n, splat(-1.2246467991473532e-16), sub(t3, t4));
        let t7 = add(fma(n, splat(2.9947698097183397e-33), t6), column(four, 2));
        let t8 = fma(mul(t4, square), p2, t7);
        let lo = fma(t2, t4, sub(t5, hi));
        let t9 = fma(t2, t8, lo);
        let t10 = neg(t5);
        let hi1 = fma(t10, t4, t2);
        let lo1 = fma(t10, t4, sub(t2, hi1));
        let t11 = fma(t10, t8, lo1);
        let inverse = div(splat(1.0), add(hi1, t11));
        let rough = mul(add(hi, t9), inverse);
        let t12 = fma(rough, neg(hi1), hi);
        let t13 = fma(neg(rough), t11, add(t12, t9));
        let t14 = fma(t13, inverse, rough);
        let t15 = i64xn::not(lt(t1, splat(1073741824.0)));
        let t16 = if i64xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t15, [t1]);
            slow_path(F64TanRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        let t17 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t18 = i64xn::xor(to_bits(t16), t17);
        [from_bits(t18)]
    }
}

pub const F64_TAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Tan x 4 -> f64; f64_tan_neon_x4(Slice<f64>)),
];

pub struct F64TanFast;
impl Body<1, 1> for F64TanFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(0.3183098861837907), splat(105553116266496.0));
        let index = to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row = rows(tan, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 1);
        let n = sub(shifted, splat(105553116266496.0));
        let t3 = fma(
            n,
            splat(-1.2246467991473532e-16),
            fma(n, splat(-3.141592653589793), t1),
        );
        let r = fma(n, splat(2.9947698097183397e-33), t3);
        let square = mul(r, r);
        let p = fma(splat(0.05399361821139703), square, splat(0.13333332445748605));
        let p1 = fma(p, square, splat(0.3333333333342163));
        let t4 = fma(mul(r, square), p1, column(four, 2));
        let t5 = add(r, t4);
        let t6 = column(four, 0);
        let t7 = fma(neg(t6), t5, t2);
        let t8 = div(fma(t2, t5, t6), t7);
        let t9 = i64xn::not(lt(t1, splat(1073741824.0)));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F64TanFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t12 = i64xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F64_TAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64TanFast x 4 -> f64; f64_tan_fast_neon_x4(Slice<f64>)),
];

pub struct F16Tan;
impl Body<1, 1> for F16Tan {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(0.31830987), splat(1572864.0));
        let index = to_bits(shifted);
        let tan = &tables::TAN_F32_8_221B67.0;
        let t2 = lookup(&tan[1], index);
        let n = sub(shifted, splat(1572864.0));
        let t3 = fma(n, splat(8.742278e-8), fma(n, splat(-3.1415927), t1));
        let r = fma(n, splat(3.430249e-15), t3);
        let square = mul(r, r);
        let p = fma(splat(0.136379), square, splat(0.33329558));
        let t4 = mul(mul(r, square), p);
        let t5 = add(r, t4);
        let t6 = lookup(&tan[0], index);
        let t7 = fma(neg(t6), t5, t2);
        let t8 = div(fma(t2, t5, t6), t7);
        let t9 = i32xn::not(lt(t1, splat(32768.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F32TanRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t12 = i32xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F16_TAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Tan x 4 -> f16; f16_tan_neon_x4(Slice<f16>)),
];

pub const BF16_TAN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Tan x 4 -> bf16; bf16_tan_neon_x4(Slice<bf16>)),
];

pub struct F32TanRare0;
impl Body<1, 1> for F32TanRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = i64xn::add(f64xn::to_bits(t1), i64xn::splat(0x10000000000000));
        let t3 = i64xn::add(
            i64xn::and(t2, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer = f64xn::add(
            f64xn::from_bits(t3),
            f64xn::mul(t1, f64xn::splat(0.0)),
        );
        let index = i64xn::shr(t2, 56);
        let turns = &tables::TURNS_F64_64_CD6FAB.0;
        let row = f64xn::rows(turns, index);
        let four = f64xn::four_columns(row, 0);
        let t4 = f64xn::column(four, 0);
        let hi = f64xn::mul(integer, t4);
        let t5 = f64xn::sub(hi, f64xn::round_even(hi));
        let lo = f64xn::fma(integer, t4, f64xn::neg(hi));
        let t6 = f64xn::sub(lo, f64xn::round_even(lo));
        let hi1 = f64xn::add(t5, t6);
        let t7 = f64xn::column(four, 1);
        let hi2 = f64xn::mul(integer, t7);
        let t8 = f64xn::sub(hi2, f64xn::round_even(hi2));
        let hi3 = f64xn::add(hi1, t8);
        let shifted = f64xn::fma(
            hi3,
            f64xn::splat(2.0),
            f64xn::splat(105553116266496.0),
        );
        let index1 = f64xn::to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row1 = f64xn::rows(tan, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t9 = f64xn::column(four1, 1);
        let n = f64xn::sub(shifted, f64xn::splat(105553116266496.0));
        let t10 = f64xn::sub(hi1, t5);
        let t11 = f64xn::sub(t5, f64xn::sub(hi1, t10));
        let lo1 = f64xn::add(t11, f64xn::sub(t6, t10));
        let t12 = f64xn::add(f64xn::fma(n, f64xn::splat(-0.5), hi3), lo1);
        let t13 = f64xn::sub(hi3, hi1);
        let t14 = f64xn::sub(hi1, f64xn::sub(hi3, t13));
        let lo2 = f64xn::add(t14, f64xn::sub(t8, t13));
        let lo3 = f64xn::fma(integer, t7, f64xn::neg(hi2));
        let t15 = f64xn::add(f64xn::add(t12, lo2), lo3);
        let hi4 = f64xn::mul(integer, f64xn::column(four, 2));
        let t16 = f64xn::add(t15, hi4);
        let hi5 = f64xn::mul(f64xn::splat(6.283185307179586), t16);
        let lo4 = f64xn::fma(f64xn::splat(6.283185307179586), t16, f64xn::neg(hi5));
        let t17 = f64xn::add(
            hi5,
            f64xn::fma(t16, f64xn::splat(2.4492935982947064e-16), lo4),
        );
        let square = f64xn::mul(t17, t17);
        let t18 = f64xn::mul(f64xn::mul(t17, square), f64xn::splat(0.33340001305207057));
        let t19 = f64xn::add(t17, t18);
        let t20 = f64xn::column(four1, 0);
        let t21 = f64xn::fma(f64xn::neg(t20), t19, t9);
        let low = f64xn::div(f64xn::fma(t9, t19, t20), t21);
        let t22 = f64xn::widen_high(x);
        let t23 = i64xn::add(f64xn::to_bits(t22), i64xn::splat(0x10000000000000));
        let t24 = i64xn::add(
            i64xn::and(t23, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer1 = f64xn::add(
            f64xn::from_bits(t24),
            f64xn::mul(t22, f64xn::splat(0.0)),
        );
        let index2 = i64xn::shr(t23, 56);
        let row2 = f64xn::rows(turns, index2);
        let four2 = f64xn::four_columns(row2, 0);
        let t25 = f64xn::column(four2, 0);
        let hi6 = f64xn::mul(integer1, t25);
        let t26 = f64xn::sub(hi6, f64xn::round_even(hi6));
        let lo5 = f64xn::fma(integer1, t25, f64xn::neg(hi6));
        let t27 = f64xn::sub(lo5, f64xn::round_even(lo5));
        let hi7 = f64xn::add(t26, t27);
        let t28 = f64xn::column(four2, 1);
        let hi8 = f64xn::mul(integer1, t28);
        let t29 = f64xn::sub(hi8, f64xn::round_even(hi8));
        let hi9 = f64xn::add(hi7, t29);
        let shifted1 = f64xn::fma(
            hi9,
            f64xn::splat(2.0),
            f64xn::splat(105553116266496.0),
        );
        let index3 = f64xn::to_bits(shifted1);
        let row3 = f64xn::rows(tan, index3);
        let four3 = f64xn::four_columns(row3, 0);
        let t30 = f64xn::column(four3, 1);
        let n1 = f64xn::sub(shifted1, f64xn::splat(105553116266496.0));
        let t31 = f64xn::sub(hi7, t26);
        let t32 = f64xn::sub(t26, f64xn::sub(hi7, t31));
        let lo6 = f64xn::add(t32, f64xn::sub(t27, t31));
        let t33 = f64xn::add(f64xn::fma(n1, f64xn::splat(-0.5), hi9), lo6);
        let t34 = f64xn::sub(hi9, hi7);
        let t35 = f64xn::sub(hi7, f64xn::sub(hi9, t34));
        let lo7 = f64xn::add(t35, f64xn::sub(t29, t34));
        let lo8 = f64xn::fma(integer1, t28, f64xn::neg(hi8));
        let t36 = f64xn::add(f64xn::add(t33, lo7), lo8);
        let hi10 = f64xn::mul(integer1, f64xn::column(four2, 2));
        let t37 = f64xn::add(t36, hi10);
        let hi11 = f64xn::mul(f64xn::splat(6.283185307179586), t37);
        let lo9 = f64xn::fma(f64xn::splat(6.283185307179586), t37, f64xn::neg(hi11));
        let t38 = f64xn::add(
            hi11,
            f64xn::fma(t37, f64xn::splat(2.4492935982947064e-16), lo9),
        );
        let square1 = f64xn::mul(t38, t38);
        let t39 = f64xn::mul(
            f64xn::mul(t38, square1),
            f64xn::splat(0.33340001305207057),
        );
        let t40 = f64xn::add(t38, t39);
        let t41 = f64xn::column(four3, 0);
        let t42 = f64xn::fma(f64xn::neg(t41), t40, t30);
        let high = f64xn::div(f64xn::fma(t30, t40, t41), t42);
        [narrow(low, high)]
    }
}

pub struct F32TanFastRare2;
impl Body<1, 1> for F32TanFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = i64xn::add(f64xn::to_bits(t1), i64xn::splat(0x10000000000000));
        let t3 = i64xn::add(
            i64xn::and(t2, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer = f64xn::add(
            f64xn::from_bits(t3),
            f64xn::mul(t1, f64xn::splat(0.0)),
        );
        let index = i64xn::shr(t2, 56);
        let turns = &tables::TURNS_F64_64_CD6FAB.0;
        let row = f64xn::rows(turns, index);
        let four = f64xn::four_columns(row, 0);
        let t4 = f64xn::column(four, 0);
        let hi = f64xn::mul(integer, t4);
        let t5 = f64xn::sub(hi, f64xn::round_even(hi));
        let lo = f64xn::fma(integer, t4, f64xn::neg(hi));
        let t6 = f64xn::sub(lo, f64xn::round_even(lo));
        let hi1 = f64xn::add(t5, t6);
        let t7 = f64xn::column(four, 1);
        let hi2 = f64xn::mul(integer, t7);
        let t8 = f64xn::sub(hi2, f64xn::round_even(hi2));
        let hi3 = f64xn::add(hi1, t8);
        let shifted = f64xn::fma(
            hi3,
            f64xn::splat(2.0),
            f64xn::splat(844424930131968.0),
        );
        let index1 = f64xn::to_bits(shifted);
        let tan = &tables::TAN_F64_8_7D7E76.0;
        let row1 = f64xn::rows(tan, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t9 = f64xn::column(four1, 1);
        let n = f64xn::sub(shifted, f64xn::splat(844424930131968.0));
        let t10 = f64xn::sub(hi1, t5);
        let t11 = f64xn::sub(t5, f64xn::sub(hi1, t10));
        let lo1 = f64xn::add(t11, f64xn::sub(t6, t10));
        let t12 = f64xn::add(f64xn::fma(n, f64xn::splat(-0.5), hi3), lo1);
        let t13 = f64xn::sub(hi3, hi1);
        let t14 = f64xn::sub(hi1, f64xn::sub(hi3, t13));
        let lo2 = f64xn::add(t14, f64xn::sub(t8, t13));
        let lo3 = f64xn::fma(integer, t7, f64xn::neg(hi2));
        let t15 = f64xn::add(f64xn::add(t12, lo2), lo3);
        let hi4 = f64xn::mul(integer, f64xn::column(four, 2));
        let t16 = f64xn::add(t15, hi4);
        let hi5 = f64xn::mul(f64xn::splat(6.283185307179586), t16);
        let lo4 = f64xn::fma(f64xn::splat(6.283185307179586), t16, f64xn::neg(hi5));
        let t17 = f64xn::add(
            hi5,
            f64xn::fma(t16, f64xn::splat(2.4492935982947064e-16), lo4),
        );
        let square = f64xn::mul(t17, t17);
        let p = f64xn::fma(
            f64xn::splat(0.0556244245521095),
            square,
            f64xn::splat(0.1332960185060494),
        );
        let p1 = f64xn::fma(p, square, f64xn::splat(0.3333335715644263));
        let t18 = f64xn::mul(f64xn::mul(t17, square), p1);
        let t19 = f64xn::add(t17, t18);
        let t20 = f64xn::column(four1, 0);
        let t21 = f64xn::fma(f64xn::neg(t20), t19, t9);
        let low = f64xn::div(f64xn::fma(t9, t19, t20), t21);
        let t22 = f64xn::widen_high(x);
        let t23 = i64xn::add(f64xn::to_bits(t22), i64xn::splat(0x10000000000000));
        let t24 = i64xn::add(
            i64xn::and(t23, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer1 = f64xn::add(
            f64xn::from_bits(t24),
            f64xn::mul(t22, f64xn::splat(0.0)),
        );
        let index2 = i64xn::shr(t23, 56);
        let row2 = f64xn::rows(turns, index2);
        let four2 = f64xn::four_columns(row2, 0);
        let t25 = f64xn::column(four2, 0);
        let hi6 = f64xn::mul(integer1, t25);
        let t26 = f64xn::sub(hi6, f64xn::round_even(hi6));
        let lo5 = f64xn::fma(integer1, t25, f64xn::neg(hi6));
        let t27 = f64xn::sub(lo5, f64xn::round_even(lo5));
        let hi7 = f64xn::add(t26, t27);
        let t28 = f64xn::column(four2, 1);
        let hi8 = f64xn::mul(integer1, t28);
        let t29 = f64xn::sub(hi8, f64xn::round_even(hi8));
        let hi9 = f64xn::add(hi7, t29);
        let shifted1 = f64xn::fma(
            hi9,
            f64xn::splat(2.0),
            f64xn::splat(844424930131968.0),
        );
        let index3 = f64xn::to_bits(shifted1);
        let row3 = f64xn::rows(tan, index3);
        let four3 = f64xn::four_columns(row3, 0);
        let t30 = f64xn::column(four3, 1);
        let n1 = f64xn::sub(shifted1, f64xn::splat(844424930131968.0));
        let t31 = f64xn::sub(hi7, t26);
        let t32 = f64xn::sub(t26, f64xn::sub(hi7, t31));
        let lo6 = f64xn::add(t32, f64xn::sub(t27, t31));
        let t33 = f64xn::add(f64xn::fma(n1, f64xn::splat(-0.5), hi9), lo6);
        let t34 = f64xn::sub(hi9, hi7);
        let t35 = f64xn::sub(hi7, f64xn::sub(hi9, t34));
        let lo7 = f64xn::add(t35, f64xn::sub(t29, t34));
        let lo8 = f64xn::fma(integer1, t28, f64xn::neg(hi8));
        let t36 = f64xn::add(f64xn::add(t33, lo7), lo8);
        let hi10 = f64xn::mul(integer1, f64xn::column(four2, 2));
        let t37 = f64xn::add(t36, hi10);
        let hi11 = f64xn::mul(f64xn::splat(6.283185307179586), t37);
        let lo9 = f64xn::fma(f64xn::splat(6.283185307179586), t37, f64xn::neg(hi11));
        let t38 = f64xn::add(
            hi11,
            f64xn::fma(t37, f64xn::splat(2.4492935982947064e-16), lo9),
        );
        let square1 = f64xn::mul(t38, t38);
        let p2 = f64xn::fma(
            f64xn::splat(0.0556244245521095),
            square1,
            f64xn::splat(0.1332960185060494),
        );
        let p3 = f64xn::fma(p2, square1, f64xn::splat(0.3333335715644263));
        let t39 = f64xn::mul(f64xn::mul(t38, square1), p3);
        let t40 = f64xn::add(t38, t39);
        let t41 = f64xn::column(four3, 0);
        let t42 = f64xn::fma(f64xn::neg(t41), t40, t30);
        let high = f64xn::div(f64xn::fma(t30, t40, t41), t42);
        [narrow(low, high)]
    }
}

pub struct F64TanRare4;
impl Body<1, 1> for F64TanRare4 {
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
        let lo = fma(integer, t3, neg(hi));
        let t5 = sub(lo, round_even(lo));
        let hi1 = add(t4, t5);
        let t6 = column(four, 1);
        let hi2 = mul(integer, t6);
        let t7 = sub(hi2, round_even(hi2));
        let hi3 = add(hi1, t7);
        let shifted = fma(hi3, splat(2.0), splat(105553116266496.0));
        let index1 = to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row1 = rows(tan, index1);
        let four1 = four_columns(row1, 0);
        let t8 = column(four1, 1);
        let n = sub(shifted, splat(105553116266496.0));
        let t9 = fma(n, splat(-0.5), hi3);
        let t10 = sub(hi1, t4);
        let t11 = sub(t4, sub(hi1, t10));
        let lo1 = add(t11, sub(t5, t10));
        let hi4 = add(t9, lo1);
        let t12 = sub(hi3, hi1);
        let t13 = sub(hi1, sub(hi3, t12));
        let lo2 = add(t13, sub(t7, t12));
        let hi5 = add(hi4, lo2);
        let lo3 = fma(integer, t6, neg(hi2));
        let hi6 = add(hi5, lo3);
        let t14 = column(four, 2);
        let hi7 = mul(integer, t14);
        let hi8 = add(hi6, hi7);
        let hi9 = mul(splat(6.283185307179586), hi8);
        let t15 = column(four1, 0);
        let hi10 = fma(t8, hi9, t15);
        let square = mul(hi9, hi9);
        let p = fma(splat(0.02188239689278932), square, splat(0.053968247523285745));
        let p1 = fma(p, square, splat(0.13333333333458822));
        let p2 = fma(p1, square, splat(0.33333333333333326));
        let t16 = sub(hi8, hi6);
        let t17 = sub(hi6, sub(hi8, t16));
        let lo4 = add(t17, sub(hi7, t16));
        let t18 = sub(hi6, hi5);
        let t19 = sub(hi5, sub(hi6, t18));
        let lo5 = add(t19, sub(lo3, t18));
        let t20 = sub(hi5, hi4);
        let t21 = sub(hi4, sub(hi5, t20));
        let lo6 = add(t21, sub(lo2, t20));
        let t22 = sub(hi4, t9);
        let t23 = sub(t9, sub(hi4, t22));
        let lo7 = add(t23, sub(lo1, t22));
        let t24 = add(lo5, add(lo6, lo7));
        let lo8 = fma(integer, t14, neg(hi7));
        let t25 = add(add(lo4, t24), lo8);
        let t26 = fma(integer, column(four, 3), t25);
        let lo9 = fma(splat(6.283185307179586), hi8, neg(hi9));
        let t27 = fma(
            hi8,
            splat(2.4492935982947064e-16),
            fma(splat(6.283185307179586), t26, lo9),
        );
        let t28 = add(t27, column(four1, 2));
        let t29 = fma(mul(hi9, square), p2, t28);
        let lo10 = fma(t8, hi9, sub(t15, hi10));
        let t30 = fma(t8, t29, lo10);
        let t31 = neg(t15);
        let hi11 = fma(t31, hi9, t8);
        let lo11 = fma(t31, hi9, sub(t8, hi11));
        let t32 = fma(t31, t29, lo11);
        let inverse = div(splat(1.0), add(hi11, t32));
        let rough = mul(add(hi10, t30), inverse);
        let t33 = fma(rough, neg(hi11), hi10);
        let t34 = fma(neg(rough), t32, add(t33, t30));
        [fma(t34, inverse, rough)]
    }
}

pub struct F64TanFastRare6;
impl Body<1, 1> for F64TanFastRare6 {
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
        let lo = fma(integer, t3, neg(hi));
        let t5 = sub(lo, round_even(lo));
        let hi1 = add(t4, t5);
        let t6 = column(four, 1);
        let hi2 = mul(integer, t6);
        let t7 = sub(hi2, round_even(hi2));
        let hi3 = add(hi1, t7);
        let shifted = fma(hi3, splat(2.0), splat(105553116266496.0));
        let index1 = to_bits(shifted);
        let tan = &tables::TAN_F64_64_B6E714.0;
        let row1 = rows(tan, index1);
        let four1 = four_columns(row1, 0);
        let t8 = column(four1, 1);
        let n = sub(shifted, splat(105553116266496.0));
        let t9 = fma(n, splat(-0.5), hi3);
        let t10 = sub(hi1, t4);
        let t11 = sub(t4, sub(hi1, t10));
        let lo1 = add(t11, sub(t5, t10));
        let hi4 = add(t9, lo1);
        let t12 = sub(hi3, hi1);
        let t13 = sub(hi1, sub(hi3, t12));
        let lo2 = add(t13, sub(t7, t12));
        let hi5 = add(hi4, lo2);
        let lo3 = fma(integer, t6, neg(hi2));
        let hi6 = add(hi5, lo3);
        let t14 = column(four, 2);
        let hi7 = mul(integer, t14);
        let hi8 = add(hi6, hi7);
        let hi9 = mul(splat(6.283185307179586), hi8);
        let t15 = sub(hi8, hi6);
        let t16 = sub(hi6, sub(hi8, t15));
        let lo4 = add(t16, sub(hi7, t15));
        let t17 = sub(hi6, hi5);
        let t18 = sub(hi5, sub(hi6, t17));
        let lo5 = add(t18, sub(lo3, t17));
        let t19 = sub(hi5, hi4);
        let t20 = sub(hi4, sub(hi5, t19));
        let lo6 = add(t20, sub(lo2, t19));
        let t21 = sub(hi4, t9);
        let t22 = sub(t9, sub(hi4, t21));
        let lo7 = add(t22, sub(lo1, t21));
        let t23 = add(lo5, add(lo6, lo7));
        let lo8 = fma(integer, t14, neg(hi7));
        let t24 = add(add(lo4, t23), lo8);
        let t25 = fma(integer, column(four, 3), t24);
        let lo9 = fma(splat(6.283185307179586), hi8, neg(hi9));
        let t26 = fma(
            hi8,
            splat(2.4492935982947064e-16),
            fma(splat(6.283185307179586), t25, lo9),
        );
        let t27 = add(hi9, t26);
        let square = mul(t27, t27);
        let p = fma(splat(0.05399361821139703), square, splat(0.13333332445748605));
        let p1 = fma(p, square, splat(0.3333333333342163));
        let t28 = fma(mul(t27, square), p1, column(four1, 2));
        let t29 = add(t27, t28);
        let t30 = column(four1, 0);
        let t31 = fma(neg(t30), t29, t8);
        [div(fma(t8, t29, t30), t31)]
    }
}
