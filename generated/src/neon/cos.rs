// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/map/variants.rs.tera

pub struct F32Cos;
impl Body<1, 1> for F32Cos {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = abs(x);
        let shifted = fma(t1, splat(0.31830987), splat(1572864.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F32_8_1F07F8.0;
        let t2 = lookup(&sin[0], index);
        let t3 = lookup(&sin[2], index);
        let n = sub(shifted, splat(1572864.5));
        let t4 = fma(n, splat(-3.1415927), t1);
        let t5 = add(t4, mul(n, splat(8.742278e-8)));
        let square = mul(t5, t5);
        let p = fma(splat(0.008322522), square, splat(-0.16666654));
        let t6 = fma(n, splat(8.742278e-8), sub(t4, t5));
        let t7 = fma(mul(t5, square), p, fma(n, splat(3.430249e-15), t6));
        let p1 = fma(splat(-0.0013873939), square, splat(0.041666646));
        let p2 = fma(p1, square, splat(-0.5));
        let t8 = fma(t2, mul(square, p2), lookup(&sin[1], index));
        let t9 = fma(t5, lookup(&sin[3], index), t8);
        let t10 = fma(t3, t5, fma(t3, t7, t9));
        let t11 = to_bits(add(t2, t10));
        let t12 = from_bits(i32xn::shl(index, 28));
        let t13 = i32xn::and(to_bits(t12), i32xn::splat(0x80000000));
        let t14 = from_bits(i32xn::xor(t11, t13));
        let t15 = i32xn::not(lt(t1, splat(32768.0)));
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t15, [t1]);
            slow_path(F32CosRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        [t16]
    }
}

pub const F32_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Cos x 4 -> f32; f32_cos_neon_x4(Slice<f32>)),
];

pub struct F32CosFast;
impl Body<1, 1> for F32CosFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = add(fma(t1, splat(0.31830987), splat(0.5)), splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
        let t2 = fma(n, splat(8.742278e-8), fma(n, splat(-3.1415927), t1));
        let r = fma(n, splat(3.430249e-15), t2);
        let square = mul(r, r);
        let p = fma(splat(2.6057771e-6), square, splat(-0.00019809665));
        let p1 = fma(p, square, splat(0.008333068));
        let p2 = fma(p1, square, splat(-0.1666666));
        let t3 = fma(mul(r, square), p2, r);
        let t4 = min(splat(1.0), max(splat(-1.0), t3));
        let t5 = i32xn::shl(to_bits(shifted), 31);
        let t6 = to_bits(from_bits(t5));
        let t7 = i32xn::xor(to_bits(t4), i32xn::and(t6, i32xn::splat(0x80000000)));
        let t8 = from_bits(t7);
        let t9 = i32xn::not(lt(t1, splat(32768.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F32CosRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [select(eq(x, splat(0.0)), splat(1.0), t10)]
    }
}

pub const F32_COS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CosFast x 4 -> f32; f32_cos_fast_neon_x4(Slice<f32>)),
];

pub struct F64Cos;
impl Body<1, 1> for F64Cos {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(0.3183098861837907), splat(52776558133248.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_128_A14020.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 2);
        let n = sub(shifted, splat(52776558133248.5));
        let t4 = fma(n, splat(-3.141592653589793), t1);
        let t5 = add(t4, mul(n, splat(-1.2246467991473532e-16)));
        let square = mul(t5, t5);
        let p = fma(splat(-0.00019841109511389615), square, splat(0.008333333333097458));
        let p1 = fma(p, square, splat(-0.16666666666666666));
        let t6 = fma(n, splat(-1.2246467991473532e-16), sub(t4, t5));
        let t7 = fma(mul(t5, square), p1, fma(n, splat(2.9947698097183397e-33), t6));
        let p2 = fma(splat(-0.0013888830447107787), square, splat(0.041666666666339267));
        let p3 = fma(p2, square, splat(-0.5));
        let t8 = fma(t2, mul(square, p3), column(four, 1));
        let t9 = fma(t3, t5, fma(t3, t7, t8));
        let t10 = to_bits(add(t2, t9));
        let t11 = from_bits(i64xn::shl(index, 56));
        let t12 = i64xn::and(to_bits(t11), i64xn::splat(0x8000000000000000));
        let t13 = from_bits(i64xn::xor(t10, t12));
        let t14 = i64xn::not(lt(t1, splat(1073741824.0)));
        let t15 = if i64xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t14, [t1]);
            slow_path(F64CosRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t15]
    }
}

pub const F64_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Cos x 2 -> f64; f64_cos_neon_x2(Slice<f64>)),
];

pub struct F64CosFast;
impl Body<1, 1> for F64CosFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = add(
            fma(t1, splat(0.3183098861837907), splat(0.5)),
            splat(6755399441055744.0),
        );
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
        let t2 = fma(
            n,
            splat(-1.2246467991473532e-16),
            fma(n, splat(-3.141592653589793), t1),
        );
        let r = fma(n, splat(2.9947698097183397e-33), t2);
        let square = mul(r, r);
        let p = fma(
            splat(-7.373272875611938e-13),
            square,
            splat(1.6048089530300177e-10),
        );
        let p1 = fma(p, square, splat(-2.505188008596775e-8));
        let p2 = fma(p1, square, splat(2.755731659761083e-6));
        let p3 = fma(p2, square, splat(-0.0001984126982503326));
        let p4 = fma(p3, square, splat(0.008333333333285462));
        let p5 = fma(p4, square, splat(-0.16666666666666186));
        let t3 = fma(mul(r, square), p5, r);
        let t4 = min(splat(1.0), max(splat(-1.0), t3));
        let t5 = i64xn::shl(to_bits(shifted), 63);
        let t6 = to_bits(from_bits(t5));
        let t7 = i64xn::xor(
            to_bits(t4),
            i64xn::and(t6, i64xn::splat(0x8000000000000000)),
        );
        let t8 = from_bits(t7);
        let t9 = i64xn::not(lt(t1, splat(1073741824.0)));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F64CosFastRare5, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [select(eq(x, splat(0.0)), splat(1.0), t10)]
    }
}

pub const F64_COS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CosFast x 4 -> f64; f64_cos_fast_neon_x4(Slice<f64>)),
];

pub struct F16Cos;
impl Body<1, 1> for F16Cos {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = add(fma(t1, splat(0.31830987), splat(0.5)), splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
        let t2 = fma(n, splat(8.742278e-8), fma(n, splat(-3.1415927), t1));
        let r = fma(n, splat(3.430249e-15), t2);
        let square = mul(r, r);
        let p = fma(splat(-0.00018537186), square, splat(0.008314122));
        let p1 = fma(p, square, splat(-0.16665843));
        let t3 = fma(mul(r, square), p1, r);
        let t4 = i32xn::shl(to_bits(shifted), 31);
        let t5 = to_bits(from_bits(t4));
        let t6 = i32xn::xor(to_bits(t3), i32xn::and(t5, i32xn::splat(0x80000000)));
        let t7 = from_bits(t6);
        let t8 = i32xn::not(lt(t1, splat(32768.0)));
        let t9 = if i32xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [t1]);
            slow_path(F16CosRare7, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t9]
    }
}

pub const F16_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Cos x 4 -> f16; f16_cos_neon_x4(Slice<f16>)),
];

pub const BF16_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Cos x 4 -> bf16; bf16_cos_neon_x4(Slice<bf16>)),
];

pub struct F32CosRare0;
impl Body<1, 1> for F32CosRare0 {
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

pub struct F64CosRare3;
impl Body<1, 1> for F64CosRare3 {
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
        let p = fma(splat(-0.00019841109511389615), square, splat(0.008333333333097458));
        let p1 = fma(p, square, splat(-0.16666666666666666));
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
        let t28 = fma(mul(hi9, square), p1, t27);
        let p2 = fma(splat(-0.0013888830447107787), square, splat(0.041666666666339267));
        let p3 = fma(p2, square, splat(-0.5));
        let t29 = fma(t8, mul(square, p3), column(four1, 1));
        let t30 = fma(t9, hi9, fma(t9, t28, t29));
        let t31 = to_bits(add(t8, t30));
        let t32 = from_bits(i64xn::shl(index1, 56));
        let t33 = i64xn::and(to_bits(t32), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t31, t33))]
    }
}

pub struct F64CosFastRare5;
impl Body<1, 1> for F64CosFastRare5 {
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
        let shifted = add(fma(hi3, splat(2.0), splat(0.5)), splat(6755399441055744.0));
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
        let t8 = fma(n, splat(-0.5), hi3);
        let t9 = sub(hi1, t4);
        let t10 = sub(t4, sub(hi1, t9));
        let lo1 = add(t10, sub(t5, t9));
        let hi4 = add(t8, lo1);
        let t11 = sub(hi3, hi1);
        let t12 = sub(hi1, sub(hi3, t11));
        let lo2 = add(t12, sub(t7, t11));
        let hi5 = add(hi4, lo2);
        let lo3 = fma(integer, t6, neg(hi2));
        let hi6 = add(hi5, lo3);
        let t13 = column(four, 2);
        let hi7 = mul(integer, t13);
        let hi8 = add(hi6, hi7);
        let hi9 = mul(splat(6.283185307179586), hi8);
        let t14 = sub(hi8, hi6);
        let t15 = sub(hi6, sub(hi8, t14));
        let lo4 = add(t15, sub(hi7, t14));
        let t16 = sub(hi6, hi5);
        let t17 = sub(hi5, sub(hi6, t16));
        let lo5 = add(t17, sub(lo3, t16));
        let t18 = sub(hi5, hi4);
        let t19 = sub(hi4, sub(hi5, t18));
        let lo6 = add(t19, sub(lo2, t18));
        let t20 = sub(hi4, t8);
        let t21 = sub(t8, sub(hi4, t20));
        let lo7 = add(t21, sub(lo1, t20));
        let t22 = add(lo5, add(lo6, lo7));
        let lo8 = fma(integer, t13, neg(hi7));
        let t23 = add(add(lo4, t22), lo8);
        let t24 = fma(integer, column(four, 3), t23);
        let lo9 = fma(splat(6.283185307179586), hi8, neg(hi9));
        let t25 = fma(
            hi8,
            splat(2.4492935982947064e-16),
            fma(splat(6.283185307179586), t24, lo9),
        );
        let t26 = add(hi9, t25);
        let square = mul(t26, t26);
        let p = fma(
            splat(-7.373272875611938e-13),
            square,
            splat(1.6048089530300177e-10),
        );
        let p1 = fma(p, square, splat(-2.505188008596775e-8));
        let p2 = fma(p1, square, splat(2.755731659761083e-6));
        let p3 = fma(p2, square, splat(-0.0001984126982503326));
        let p4 = fma(p3, square, splat(0.008333333333285462));
        let p5 = fma(p4, square, splat(-0.16666666666666186));
        let t27 = fma(mul(t26, square), p5, t26);
        let t28 = min(splat(1.0), max(splat(-1.0), t27));
        let t29 = i64xn::shl(to_bits(shifted), 63);
        let t30 = to_bits(from_bits(t29));
        let t31 = i64xn::xor(
            to_bits(t28),
            i64xn::and(t30, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t31)]
    }
}

pub struct F16CosRare7;
impl Body<1, 1> for F16CosRare7 {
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
            f64xn::splat(-0.00018542172655011162),
            square,
            f64xn::splat(0.008314272370288802),
        );
        let p1 = f64xn::fma(p, square, f64xn::splat(-0.16665852989410523));
        let t17 = f64xn::fma(f64xn::mul(t16, square), p1, t16);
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
        let p2 = f64xn::fma(
            f64xn::splat(-0.00018542172655011162),
            square1,
            f64xn::splat(0.008314272370288802),
        );
        let p3 = f64xn::fma(p2, square1, f64xn::splat(-0.16665852989410523));
        let t37 = f64xn::fma(f64xn::mul(t36, square1), p3, t36);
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
