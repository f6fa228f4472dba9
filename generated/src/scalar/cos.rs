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
        let t1 = f64xn::abs(f64xn::widen_low(x));
        let t2 = f64xn::add(
            f64xn::mul(t1, f64xn::splat(0.3183098861837907)),
            f64xn::splat(0.5),
        );
        let shifted = f64xn::add(t2, f64xn::splat(6755399441055744.0));
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat(6755399441055744.0)),
            f64xn::splat(0.5),
        );
        let t3 = f64xn::add(f64xn::mul(n, f64xn::splat(-3.1415926534682512)), t1);
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-1.2154201013012384e-10)), t3);
        let square = f64xn::mul(r, r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(2.6057874428617655e-6), square),
            f64xn::splat(-0.0001980960596629528),
        );
        let p1 = f64xn::add(f64xn::mul(p, square), f64xn::splat(0.008333066287440906));
        let p2 = f64xn::add(f64xn::mul(p1, square), f64xn::splat(-0.16666659551958068));
        let t4 = f64xn::mul(f64xn::mul(r, square), p2);
        let t5 = f64xn::to_bits(f64xn::add(t4, r));
        let t6 = i64xn::shl(f64xn::to_bits(shifted), 63);
        let t7 = f64xn::to_bits(f64xn::from_bits(t6));
        let t8 = i64xn::xor(t5, i64xn::and(t7, i64xn::splat(0x8000000000000000)));
        let t9 = f64xn::from_bits(t8);
        let t10 = i64xn::not(f64xn::lt(t1, f64xn::splat(32768.0)));
        let low = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t9, t10, [t1]);
            slow_path(F32CosRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [narrow(low, low)]
    }
}

pub const F32_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Cos x 4 -> f32; f32_cos_scalar_x4(Slice<f32>)),
];

pub struct F32CosFast;
impl Body<1, 1> for F32CosFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(abs(x));
        let t2 = f64xn::add(
            f64xn::mul(t1, f64xn::splat(0.3183098861837907)),
            f64xn::splat(0.5),
        );
        let shifted = f64xn::add(t2, f64xn::splat(6755399441055744.0));
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat(6755399441055744.0)),
            f64xn::splat(0.5),
        );
        let t3 = f64xn::add(f64xn::mul(n, f64xn::splat(-3.1415926534682512)), t1);
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-1.2154201013012384e-10)), t3);
        let square = f64xn::mul(r, r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(2.6057874428617655e-6), square),
            f64xn::splat(-0.0001980960596629528),
        );
        let p1 = f64xn::add(f64xn::mul(p, square), f64xn::splat(0.008333066287440906));
        let p2 = f64xn::add(f64xn::mul(p1, square), f64xn::splat(-0.16666659551958068));
        let t4 = f64xn::mul(f64xn::mul(r, square), p2);
        let t5 = f64xn::to_bits(f64xn::add(t4, r));
        let t6 = i64xn::shl(f64xn::to_bits(shifted), 63);
        let t7 = f64xn::to_bits(f64xn::from_bits(t6));
        let t8 = i64xn::xor(t5, i64xn::and(t7, i64xn::splat(0x8000000000000000)));
        let t9 = f64xn::from_bits(t8);
        let t10 = i64xn::not(f64xn::lt(t1, f64xn::splat(32768.0)));
        let low = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t9, t10, [t1]);
            slow_path(F32CosRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [select(eq(x, splat(0.0)), splat(1.0), narrow(low, low))]
    }
}

pub const F32_COS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CosFast x 4 -> f32; f32_cos_fast_scalar_x4(Slice<f32>)),
];

pub struct F64Cos;
impl Body<1, 1> for F64Cos {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = add(mul(t1, splat(0.3183098861837907)), splat(105553116266496.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_64_C5C7E3.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 2);
        let n = sub(shifted, splat(105553116266496.5));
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
        let t22 = mul(t3, add(t18, t21));
        let t23 = mul(t8, column(four, 3));
        let p2 = add(
            mul(splat(-0.0013888601491872557), square),
            splat(0.041666666656616155),
        );
        let p3 = add(mul(p2, square), splat(-0.499999999999999));
        let t24 = mul(t2, mul(square, p3));
        let t25 = add(t24, column(four, 1));
        let t26 = add(t22, add(t23, t25));
        let t27 = add(hi, add(lo, t26));
        let t28 = to_bits(add(t2, t27));
        let t29 = from_bits(i64xn::shl(index, 57));
        let t30 = i64xn::and(to_bits(t29), i64xn::splat(0x8000000000000000));
        let t31 = from_bits(i64xn::xor(t28, t30));
        let t32 = i64xn::not(lt(t1, splat(32768.0)));
        let t33 = if i64xn::any::<N>(t32) {
            let mut slow: (_, _, [V<N>; _]) = (t31, t32, [t1]);
            slow_path(F64CosRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t31
        };
        [t33]
    }
}

pub const F64_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Cos x 1 -> f64; f64_cos_scalar_x1(Slice<f64>)),
];

pub struct F64CosFast;
impl Body<1, 1> for F64CosFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = add(mul(t1, splat(0.3183098861837907)), splat(0.5));
        let shifted = add(t2, splat(6755399441055744.0));
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
        let t3 = add(mul(n, splat(-3.1415926534682512)), t1);
        let t4 = add(mul(n, splat(-1.2154201012607932e-10)), t3);
        let t5 = add(mul(n, splat(-4.044532497422333e-21)), t4);
        let r = add(mul(n, splat(-1.69568553207378e-31)), t5);
        let square = mul(r, r);
        let p = add(
            mul(splat(2.7214038283311033e-15), square),
            splat(-7.643018076927065e-13),
        );
        let p1 = add(mul(p, square), splat(1.6058940960773888e-10));
        let p2 = add(mul(p1, square), splat(-2.5052106903777887e-8));
        let p3 = add(mul(p2, square), splat(2.7557319211564675e-6));
        let p4 = add(mul(p3, square), splat(-0.00019841269841212465));
        let p5 = add(mul(p4, square), splat(0.008333333333333207));
        let p6 = add(mul(p5, square), splat(-0.16666666666666666));
        let t6 = mul(mul(r, square), p6);
        let t7 = max(splat(-1.0), add(t6, r));
        let t8 = to_bits(min(splat(1.0), t7));
        let t9 = i64xn::shl(to_bits(shifted), 63);
        let t10 = to_bits(from_bits(t9));
        let t11 = i64xn::xor(t8, i64xn::and(t10, i64xn::splat(0x8000000000000000)));
        let t12 = from_bits(t11);
        let t13 = i64xn::not(lt(t1, splat(32768.0)));
        let t14 = if i64xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [t1]);
            slow_path(F64CosFastRare5, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [select(eq(x, splat(0.0)), splat(1.0), t14)]
    }
}

pub const F64_COS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CosFast x 4 -> f64; f64_cos_fast_scalar_x4(Slice<f64>)),
];

pub struct F16Cos;
impl Body<1, 1> for F16Cos {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(abs(x));
        let t2 = f64xn::add(
            f64xn::mul(t1, f64xn::splat(0.3183098861837907)),
            f64xn::splat(0.5),
        );
        let shifted = f64xn::add(t2, f64xn::splat(6755399441055744.0));
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat(6755399441055744.0)),
            f64xn::splat(0.5),
        );
        let t3 = f64xn::add(f64xn::mul(n, f64xn::splat(-3.1415926534682512)), t1);
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-1.2154201013012384e-10)), t3);
        let square = f64xn::mul(r, r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.00018542172655011162), square),
            f64xn::splat(0.008314272370288802),
        );
        let p1 = f64xn::add(f64xn::mul(p, square), f64xn::splat(-0.16665852989410523));
        let t4 = f64xn::mul(f64xn::mul(r, square), p1);
        let t5 = f64xn::to_bits(f64xn::add(t4, r));
        let t6 = i64xn::shl(f64xn::to_bits(shifted), 63);
        let t7 = f64xn::to_bits(f64xn::from_bits(t6));
        let t8 = i64xn::xor(t5, i64xn::and(t7, i64xn::splat(0x8000000000000000)));
        let t9 = f64xn::from_bits(t8);
        let t10 = i64xn::not(f64xn::lt(t1, f64xn::splat(32768.0)));
        let low = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t9, t10, [t1]);
            slow_path(F16CosRare7, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [narrow(low, low)]
    }
}

pub const F16_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Cos x 4 -> f16; f16_cos_scalar_x4(Slice<f16>)),
];

pub const BF16_COS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Cos x 4 -> bf16; bf16_cos_scalar_x4(Slice<bf16>)),
];

pub struct F32CosRare0;
impl Body<1, 1> for F32CosRare0 {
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
        let p = add(
            mul(splat(2.7214038283311033e-15), square),
            splat(-7.643018076927065e-13),
        );
        let p1 = add(mul(p, square), splat(1.6058940960773888e-10));
        let p2 = add(mul(p1, square), splat(-2.5052106903777887e-8));
        let p3 = add(mul(p2, square), splat(2.7557319211564675e-6));
        let p4 = add(mul(p3, square), splat(-0.00019841269841212465));
        let p5 = add(mul(p4, square), splat(0.008333333333333207));
        let p6 = add(mul(p5, square), splat(-0.16666666666666666));
        let t59 = mul(mul(t58, square), p6);
        let t60 = max(splat(-1.0), add(t59, t58));
        let t61 = to_bits(min(splat(1.0), t60));
        let t62 = i64xn::shl(to_bits(shifted), 63);
        let t63 = to_bits(from_bits(t62));
        let t64 = i64xn::xor(t61, i64xn::and(t63, i64xn::splat(0x8000000000000000)));
        [from_bits(t64)]
    }
}

pub struct F16CosRare7;
impl Body<1, 1> for F16CosRare7 {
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
            mul(splat(-0.00018542172655011162), square),
            splat(0.008314272370288802),
        );
        let p1 = add(mul(p, square), splat(-0.16665852989410523));
        let t42 = mul(mul(t41, square), p1);
        let t43 = to_bits(add(t42, t41));
        let t44 = i64xn::shl(to_bits(shifted), 63);
        let t45 = to_bits(from_bits(t44));
        let t46 = i64xn::xor(t43, i64xn::and(t45, i64xn::splat(0x8000000000000000)));
        [from_bits(t46)]
    }
}
