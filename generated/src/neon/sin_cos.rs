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
        let t1 = abs(x);
        let shifted = fma(t1, splat(0.31830987), splat(1572864.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F32_8_1F07F8.0;
        let t2 = lookup(&sin[0], index);
        let t3 = lookup(&sin[2], index);
        let n = sub(shifted, splat(1572864.0));
        let t4 = fma(n, splat(-3.1415927), t1);
        let t5 = add(t4, mul(n, splat(8.742278e-8)));
        let square = mul(t5, t5);
        let p = fma(splat(0.008322522), square, splat(-0.16666654));
        let t6 = fma(n, splat(8.742278e-8), sub(t4, t5));
        let t7 = fma(mul(t5, square), p, fma(n, splat(3.430249e-15), t6));
        let t8 = lookup(&sin[3], index);
        let p1 = fma(splat(-0.0013873939), square, splat(0.041666646));
        let p2 = fma(p1, square, splat(-0.5));
        let t9 = mul(square, p2);
        let t10 = lookup(&sin[1], index);
        let t11 = fma(t5, t8, fma(t2, t9, t10));
        let t12 = fma(t3, t5, fma(t3, t7, t11));
        let t13 = to_bits(add(t2, t12));
        let t14 = from_bits(i32xn::shl(index, 28));
        let t15 = i32xn::and(to_bits(t14), i32xn::splat(0x80000000));
        let t16 = from_bits(i32xn::xor(t13, t15));
        let t17 = i32xn::not(lt(t1, splat(32768.0)));
        let t18 = if i32xn::any::<N>(t17) {
            let mut slow: (_, _, [V<N>; _]) = (t16, t17, [t1]);
            slow_path(F32SinCosRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t16
        };
        let t19 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t20 = i32xn::xor(to_bits(t18), t19);
        let t21 = neg(t2);
        let t22 = fma(t5, neg(t10), fma(t3, t9, t8));
        let t23 = fma(t21, t5, fma(t21, t7, t22));
        let t24 = to_bits(add(t3, t23));
        let t25 = from_bits(i32xn::xor(t24, t15));
        let t26 = if i32xn::any::<N>(t17) {
            let mut slow: (_, _, [V<N>; _]) = (t25, t17, [t1]);
            slow_path(F32SinCosRare1, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        [from_bits(t20), t26]
    }
}

pub const F32_SIN_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinCos x 2 -> f32; f32_sin_cos_neon_x2(Slice<f32>)),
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
        let shifted = fma(t1, splat(0.3183098861837907), splat(52776558133248.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_128_A14020.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 2);
        let n = sub(shifted, splat(52776558133248.0));
        let t4 = fma(n, splat(-3.141592653589793), t1);
        let t5 = add(t4, mul(n, splat(-1.2246467991473532e-16)));
        let square = mul(t5, t5);
        let p = fma(splat(0.00833329156568587), square, splat(-0.1666666666647127));
        let t6 = fma(n, splat(-1.2246467991473532e-16), sub(t4, t5));
        let t7 = fma(mul(t5, square), p, fma(n, splat(2.9947698097183397e-33), t6));
        let p1 = fma(splat(-0.0013888830447107787), square, splat(0.041666666666339267));
        let p2 = fma(p1, square, splat(-0.5));
        let t8 = mul(square, p2);
        let t9 = fma(t2, t8, column(four, 1));
        let t10 = fma(t3, t5, fma(t3, t7, t9));
        let t11 = to_bits(add(t2, t10));
        let t12 = from_bits(i64xn::shl(index, 56));
        let t13 = i64xn::and(to_bits(t12), i64xn::splat(0x8000000000000000));
        let t14 = from_bits(i64xn::xor(t11, t13));
        let t15 = i64xn::not(lt(t1, splat(1073741824.0)));
        let t16 = if i64xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t15, [t1]);
            slow_path(F64SinCosRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        let t17 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t18 = i64xn::xor(to_bits(t16), t17);
        let t19 = neg(t2);
        let t20 = fma(t3, t8, column(four, 3));
        let t21 = fma(t19, t5, fma(t19, t7, t20));
        let t22 = to_bits(add(t3, t21));
        let t23 = from_bits(i64xn::xor(t22, t13));
        let t24 = if i64xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t23, t15, [t1]);
            slow_path(F64SinCosRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t23
        };
        [from_bits(t18), t24]
    }
}

pub const F64_SIN_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinCos x 2 -> f64; f64_sin_cos_neon_x2(Slice<f64>)),
];

pub use F64_SIN_COS as F64_SIN_COS_FAST;

pub const F16_SIN_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32SinCos x 2 -> f16; f16_sin_cos_neon_x2(Slice<f16>)),
];

pub const BF16_SIN_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32SinCos x 2 -> bf16; bf16_sin_cos_neon_x2(Slice<bf16>)),
];

pub struct F32SinCosRare0;
impl Body<1, 1> for F32SinCosRare0 {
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
            f64xn::splat(6755399441055744.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat(6755399441055744.0));
        let t9 = f64xn::sub(hi1, t5);
        let t10 = f64xn::sub(t5, f64xn::sub(hi1, t9));
        let lo1 = f64xn::add(t10, f64xn::sub(t6, t9));
        let t11 = f64xn::add(f64xn::fma(n, f64xn::splat(-0.5), hi3), lo1);
        let t12 = f64xn::sub(hi3, hi1);
        let t13 = f64xn::sub(hi1, f64xn::sub(hi3, t12));
        let lo2 = f64xn::add(t13, f64xn::sub(t8, t12));
        let lo3 = f64xn::fma(integer, t7, f64xn::neg(hi2));
        let t14 = f64xn::add(f64xn::add(t11, lo2), lo3);
        let hi4 = f64xn::mul(integer, f64xn::column(four, 2));
        let t15 = f64xn::add(t14, hi4);
        let hi5 = f64xn::mul(f64xn::splat(6.283185307179586), t15);
        let lo4 = f64xn::fma(f64xn::splat(6.283185307179586), t15, f64xn::neg(hi5));
        let t16 = f64xn::add(
            hi5,
            f64xn::fma(t15, f64xn::splat(2.4492935982947064e-16), lo4),
        );
        let square = f64xn::mul(t16, t16);
        let p = f64xn::fma(
            f64xn::splat(2.6057874428617655e-6),
            square,
            f64xn::splat(-0.0001980960596629528),
        );
        let p1 = f64xn::fma(p, square, f64xn::splat(0.008333066287440906));
        let p2 = f64xn::fma(p1, square, f64xn::splat(-0.16666659551958068));
        let t17 = f64xn::fma(f64xn::mul(t16, square), p2, t16);
        let t18 = i64xn::shl(f64xn::to_bits(shifted), 63);
        let t19 = f64xn::to_bits(f64xn::from_bits(t18));
        let t20 = i64xn::xor(
            f64xn::to_bits(t17),
            i64xn::and(t19, i64xn::splat(0x8000000000000000)),
        );
        let low = f64xn::from_bits(t20);
        let t21 = f64xn::widen_high(x);
        let t22 = i64xn::add(f64xn::to_bits(t21), i64xn::splat(0x10000000000000));
        let t23 = i64xn::add(
            i64xn::and(t22, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer1 = f64xn::add(
            f64xn::from_bits(t23),
            f64xn::mul(t21, f64xn::splat(0.0)),
        );
        let index1 = i64xn::shr(t22, 56);
        let row1 = f64xn::rows(turns, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t24 = f64xn::column(four1, 0);
        let hi6 = f64xn::mul(integer1, t24);
        let t25 = f64xn::sub(hi6, f64xn::round_even(hi6));
        let lo5 = f64xn::fma(integer1, t24, f64xn::neg(hi6));
        let t26 = f64xn::sub(lo5, f64xn::round_even(lo5));
        let hi7 = f64xn::add(t25, t26);
        let t27 = f64xn::column(four1, 1);
        let hi8 = f64xn::mul(integer1, t27);
        let t28 = f64xn::sub(hi8, f64xn::round_even(hi8));
        let hi9 = f64xn::add(hi7, t28);
        let shifted1 = f64xn::fma(
            hi9,
            f64xn::splat(2.0),
            f64xn::splat(6755399441055744.0),
        );
        let n1 = f64xn::sub(shifted1, f64xn::splat(6755399441055744.0));
        let t29 = f64xn::sub(hi7, t25);
        let t30 = f64xn::sub(t25, f64xn::sub(hi7, t29));
        let lo6 = f64xn::add(t30, f64xn::sub(t26, t29));
        let t31 = f64xn::add(f64xn::fma(n1, f64xn::splat(-0.5), hi9), lo6);
        let t32 = f64xn::sub(hi9, hi7);
        let t33 = f64xn::sub(hi7, f64xn::sub(hi9, t32));
        let lo7 = f64xn::add(t33, f64xn::sub(t28, t32));
        let lo8 = f64xn::fma(integer1, t27, f64xn::neg(hi8));
        let t34 = f64xn::add(f64xn::add(t31, lo7), lo8);
        let hi10 = f64xn::mul(integer1, f64xn::column(four1, 2));
        let t35 = f64xn::add(t34, hi10);
        let hi11 = f64xn::mul(f64xn::splat(6.283185307179586), t35);
        let lo9 = f64xn::fma(f64xn::splat(6.283185307179586), t35, f64xn::neg(hi11));
        let t36 = f64xn::add(
            hi11,
            f64xn::fma(t35, f64xn::splat(2.4492935982947064e-16), lo9),
        );
        let square1 = f64xn::mul(t36, t36);
        let p3 = f64xn::fma(
            f64xn::splat(2.6057874428617655e-6),
            square1,
            f64xn::splat(-0.0001980960596629528),
        );
        let p4 = f64xn::fma(p3, square1, f64xn::splat(0.008333066287440906));
        let p5 = f64xn::fma(p4, square1, f64xn::splat(-0.16666659551958068));
        let t37 = f64xn::fma(f64xn::mul(t36, square1), p5, t36);
        let t38 = i64xn::shl(f64xn::to_bits(shifted1), 63);
        let t39 = f64xn::to_bits(f64xn::from_bits(t38));
        let t40 = i64xn::xor(
            f64xn::to_bits(t37),
            i64xn::and(t39, i64xn::splat(0x8000000000000000)),
        );
        let high = f64xn::from_bits(t40);
        [narrow(low, high)]
    }
}

pub struct F32SinCosRare1;
impl Body<1, 1> for F32SinCosRare1 {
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
        let shifted = f64xn::add(
            f64xn::fma(hi3, f64xn::splat(2.0), f64xn::splat(0.5)),
            f64xn::splat(6755399441055744.0),
        );
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat(6755399441055744.0)),
            f64xn::splat(0.5),
        );
        let t9 = f64xn::sub(hi1, t5);
        let t10 = f64xn::sub(t5, f64xn::sub(hi1, t9));
        let lo1 = f64xn::add(t10, f64xn::sub(t6, t9));
        let t11 = f64xn::add(f64xn::fma(n, f64xn::splat(-0.5), hi3), lo1);
        let t12 = f64xn::sub(hi3, hi1);
        let t13 = f64xn::sub(hi1, f64xn::sub(hi3, t12));
        let lo2 = f64xn::add(t13, f64xn::sub(t8, t12));
        let lo3 = f64xn::fma(integer, t7, f64xn::neg(hi2));
        let t14 = f64xn::add(f64xn::add(t11, lo2), lo3);
        let hi4 = f64xn::mul(integer, f64xn::column(four, 2));
        let t15 = f64xn::add(t14, hi4);
        let hi5 = f64xn::mul(f64xn::splat(6.283185307179586), t15);
        let lo4 = f64xn::fma(f64xn::splat(6.283185307179586), t15, f64xn::neg(hi5));
        let t16 = f64xn::add(
            hi5,
            f64xn::fma(t15, f64xn::splat(2.4492935982947064e-16), lo4),
        );
        let square = f64xn::mul(t16, t16);
        let p = f64xn::fma(
            f64xn::splat(2.6057874428617655e-6),
            square,
            f64xn::splat(-0.0001980960596629528),
        );
        let p1 = f64xn::fma(p, square, f64xn::splat(0.008333066287440906));
        let p2 = f64xn::fma(p1, square, f64xn::splat(-0.16666659551958068));
        let t17 = f64xn::fma(f64xn::mul(t16, square), p2, t16);
        let t18 = i64xn::shl(f64xn::to_bits(shifted), 63);
        let t19 = f64xn::to_bits(f64xn::from_bits(t18));
        let t20 = i64xn::xor(
            f64xn::to_bits(t17),
            i64xn::and(t19, i64xn::splat(0x8000000000000000)),
        );
        let low = f64xn::from_bits(t20);
        let t21 = f64xn::widen_high(x);
        let t22 = i64xn::add(f64xn::to_bits(t21), i64xn::splat(0x10000000000000));
        let t23 = i64xn::add(
            i64xn::and(t22, i64xn::splat(0xffffffffffffff)),
            i64xn::splat(0x4330000000000000),
        );
        let integer1 = f64xn::add(
            f64xn::from_bits(t23),
            f64xn::mul(t21, f64xn::splat(0.0)),
        );
        let index1 = i64xn::shr(t22, 56);
        let row1 = f64xn::rows(turns, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t24 = f64xn::column(four1, 0);
        let hi6 = f64xn::mul(integer1, t24);
        let t25 = f64xn::sub(hi6, f64xn::round_even(hi6));
        let lo5 = f64xn::fma(integer1, t24, f64xn::neg(hi6));
        let t26 = f64xn::sub(lo5, f64xn::round_even(lo5));
        let hi7 = f64xn::add(t25, t26);
        let t27 = f64xn::column(four1, 1);
        let hi8 = f64xn::mul(integer1, t27);
        let t28 = f64xn::sub(hi8, f64xn::round_even(hi8));
        let hi9 = f64xn::add(hi7, t28);
        let shifted1 = f64xn::add(
            f64xn::fma(hi9, f64xn::splat(2.0), f64xn::splat(0.5)),
            f64xn::splat(6755399441055744.0),
        );
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat(6755399441055744.0)),
            f64xn::splat(0.5),
        );
        let t29 = f64xn::sub(hi7, t25);
        let t30 = f64xn::sub(t25, f64xn::sub(hi7, t29));
        let lo6 = f64xn::add(t30, f64xn::sub(t26, t29));
        let t31 = f64xn::add(f64xn::fma(n1, f64xn::splat(-0.5), hi9), lo6);
        let t32 = f64xn::sub(hi9, hi7);
        let t33 = f64xn::sub(hi7, f64xn::sub(hi9, t32));
        let lo7 = f64xn::add(t33, f64xn::sub(t28, t32));
        let lo8 = f64xn::fma(integer1, t27, f64xn::neg(hi8));
        let t34 = f64xn::add(f64xn::add(t31, lo7), lo8);
        let hi10 = f64xn::mul(integer1, f64xn::column(four1, 2));
        let t35 = f64xn::add(t34, hi10);
        let hi11 = f64xn::mul(f64xn::splat(6.283185307179586), t35);
        let lo9 = f64xn::fma(f64xn::splat(6.283185307179586), t35, f64xn::neg(hi11));
        let t36 = f64xn::add(
            hi11,
            f64xn::fma(t35, f64xn::splat(2.4492935982947064e-16), lo9),
        );
        let square1 = f64xn::mul(t36, t36);
        let p3 = f64xn::fma(
            f64xn::splat(2.6057874428617655e-6),
            square1,
            f64xn::splat(-0.0001980960596629528),
        );
        let p4 = f64xn::fma(p3, square1, f64xn::splat(0.008333066287440906));
        let p5 = f64xn::fma(p4, square1, f64xn::splat(-0.16666659551958068));
        let t37 = f64xn::fma(f64xn::mul(t36, square1), p5, t36);
        let t38 = i64xn::shl(f64xn::to_bits(shifted1), 63);
        let t39 = f64xn::to_bits(f64xn::from_bits(t38));
        let t40 = i64xn::xor(
            f64xn::to_bits(t37),
            i64xn::and(t39, i64xn::splat(0x8000000000000000)),
        );
        let high = f64xn::from_bits(t40);
        [narrow(low, high)]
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
        let lo = fma(integer, t3, neg(hi));
        let t5 = sub(lo, round_even(lo));
        let hi1 = add(t4, t5);
        let t6 = column(four, 1);
        let hi2 = mul(integer, t6);
        let t7 = sub(hi2, round_even(hi2));
        let hi3 = add(hi1, t7);
        let shifted = fma(hi3, splat(2.0), splat(52776558133248.0));
        let index1 = to_bits(shifted);
        let sin = &tables::SIN_F64_128_A14020.0;
        let row1 = rows(sin, index1);
        let four1 = four_columns(row1, 0);
        let t8 = column(four1, 0);
        let t9 = column(four1, 2);
        let n = sub(shifted, splat(52776558133248.0));
        let t10 = fma(n, splat(-0.5), hi3);
        let t11 = sub(hi1, t4);
        let t12 = sub(t4, sub(hi1, t11));
        let lo1 = add(t12, sub(t5, t11));
        let hi4 = add(t10, lo1);
        let t13 = sub(hi3, hi1);
        let t14 = sub(hi1, sub(hi3, t13));
        let lo2 = add(t14, sub(t7, t13));
        let hi5 = add(hi4, lo2);
        let lo3 = fma(integer, t6, neg(hi2));
        let hi6 = add(hi5, lo3);
        let t15 = column(four, 2);
        let hi7 = mul(integer, t15);
        let hi8 = add(hi6, hi7);
        let hi9 = mul(splat(6.283185307179586), hi8);
        let square = mul(hi9, hi9);
        let p = fma(splat(0.00833329156568587), square, splat(-0.1666666666647127));
        let t16 = sub(hi8, hi6);
        let t17 = sub(hi6, sub(hi8, t16));
        let lo4 = add(t17, sub(hi7, t16));
        let t18 = sub(hi6, hi5);
        let t19 = sub(hi5, sub(hi6, t18));
        let lo5 = add(t19, sub(lo3, t18));
        let t20 = sub(hi5, hi4);
        let t21 = sub(hi4, sub(hi5, t20));
        let lo6 = add(t21, sub(lo2, t20));
        let t22 = sub(hi4, t10);
        let t23 = sub(t10, sub(hi4, t22));
        let lo7 = add(t23, sub(lo1, t22));
        let t24 = add(lo5, add(lo6, lo7));
        let lo8 = fma(integer, t15, neg(hi7));
        let t25 = add(add(lo4, t24), lo8);
        let t26 = fma(integer, column(four, 3), t25);
        let lo9 = fma(splat(6.283185307179586), hi8, neg(hi9));
        let t27 = fma(
            hi8,
            splat(2.4492935982947064e-16),
            fma(splat(6.283185307179586), t26, lo9),
        );
        let t28 = fma(mul(hi9, square), p, t27);
        let p1 = fma(splat(-0.0013888830447107787), square, splat(0.041666666666339267));
        let p2 = fma(p1, square, splat(-0.5));
        let t29 = fma(t8, mul(square, p2), column(four1, 1));
        let t30 = fma(t9, hi9, fma(t9, t28, t29));
        let t31 = to_bits(add(t8, t30));
        let t32 = from_bits(i64xn::shl(index1, 56));
        let t33 = i64xn::and(to_bits(t32), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t31, t33))]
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
        let lo = fma(integer, t3, neg(hi));
        let t5 = sub(lo, round_even(lo));
        let hi1 = add(t4, t5);
        let t6 = column(four, 1);
        let hi2 = mul(integer, t6);
        let t7 = sub(hi2, round_even(hi2));
        let hi3 = add(hi1, t7);
        let shifted = fma(hi3, splat(2.0), splat(52776558133248.5));
        let index1 = to_bits(shifted);
        let sin = &tables::SIN_F64_128_A14020.0;
        let row1 = rows(sin, index1);
        let four1 = four_columns(row1, 0);
        let t8 = column(four1, 0);
        let t9 = column(four1, 2);
        let n = sub(shifted, splat(52776558133248.5));
        let t10 = fma(n, splat(-0.5), hi3);
        let t11 = sub(hi1, t4);
        let t12 = sub(t4, sub(hi1, t11));
        let lo1 = add(t12, sub(t5, t11));
        let hi4 = add(t10, lo1);
        let t13 = sub(hi3, hi1);
        let t14 = sub(hi1, sub(hi3, t13));
        let lo2 = add(t14, sub(t7, t13));
        let hi5 = add(hi4, lo2);
        let lo3 = fma(integer, t6, neg(hi2));
        let hi6 = add(hi5, lo3);
        let t15 = column(four, 2);
        let hi7 = mul(integer, t15);
        let hi8 = add(hi6, hi7);
        let hi9 = mul(splat(6.283185307179586), hi8);
        let square = mul(hi9, hi9);
        let p = fma(splat(0.00833329156568587), square, splat(-0.1666666666647127));
        let t16 = sub(hi8, hi6);
        let t17 = sub(hi6, sub(hi8, t16));
        let lo4 = add(t17, sub(hi7, t16));
        let t18 = sub(hi6, hi5);
        let t19 = sub(hi5, sub(hi6, t18));
        let lo5 = add(t19, sub(lo3, t18));
        let t20 = sub(hi5, hi4);
        let t21 = sub(hi4, sub(hi5, t20));
        let lo6 = add(t21, sub(lo2, t20));
        let t22 = sub(hi4, t10);
        let t23 = sub(t10, sub(hi4, t22));
        let lo7 = add(t23, sub(lo1, t22));
        let t24 = add(lo5, add(lo6, lo7));
        let lo8 = fma(integer, t15, neg(hi7));
        let t25 = add(add(lo4, t24), lo8);
        let t26 = fma(integer, column(four, 3), t25);
        let lo9 = fma(splat(6.283185307179586), hi8, neg(hi9));
        let t27 = fma(
            hi8,
            splat(2.4492935982947064e-16),
            fma(splat(6.283185307179586), t26, lo9),
        );
        let t28 = fma(mul(hi9, square), p, t27);
        let p1 = fma(splat(-0.0013888830447107787), square, splat(0.041666666666339267));
        let p2 = fma(p1, square, splat(-0.5));
        let t29 = fma(t8, mul(square, p2), column(four1, 1));
        let t30 = fma(t9, hi9, fma(t9, t28, t29));
        let t31 = to_bits(add(t8, t30));
        let t32 = from_bits(i64xn::shl(index1, 56));
        let t33 = i64xn::and(to_bits(t32), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t31, t33))]
    }
}
