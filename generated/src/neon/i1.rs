// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/map/variants.rs.tera

pub struct F32I1;
impl Body<1, 1> for F32I1 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat(0.00011111136), t1, splat(0.005206845));
        let p1 = fma(p, t1, splat(0.12500024));
        let t2 = fma(mul(t1, a), p1, a);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let t5 = mul(head, splat(0.5));
        let t6 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index1 = i32xn::shr(t6, 21);
        let bessel = &tables::BESSEL_F32_32_BC97BF.0;
        let row = rows(bessel, index1);
        let four = four_columns(row, 0);
        let t7 = column(four, 1);
        let r = sub(a, column(four, 0));
        let base = select(eq(t7, splat(0.0)), r, t7);
        let four1 = four_columns(row, 4);
        let p2 = fma(column(four1, 3), r, column(four1, 2));
        let p3 = fma(p2, r, column(four1, 1));
        let p4 = fma(p3, r, column(four1, 0));
        let p5 = fma(p4, r, column(four, 3));
        let p6 = fma(p5, r, column(four, 2));
        let value = fma(r, p6, base);
        let n = sub(shifted, splat(1572864.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p7 = fma(splat(0.04166718), r1, splat(0.16668047));
        let p8 = fma(p7, r1, splat(0.5));
        let p9 = fma(p8, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p9, lookup(&exp1[1], index));
        let t8 = fma(r, p6, mul(value, rest));
        let t9 = fma(t5, base, mul(t5, t8));
        let t10 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), mul(t9, splat(256.0)));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t12 = i32xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F32_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1 x 2 -> f32; f32_i1_neon_x2(Slice<f32>)),
];

pub struct F32I1Fast;
impl Body<1, 1> for F32I1Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat(0.00011111136), t1, splat(0.005206845));
        let p1 = fma(p, t1, splat(0.12500024));
        let t2 = fma(mul(t1, a), p1, a);
        let t3 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t3, 21);
        let bessel = &tables::BESSEL_F32_32_570400.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p2 = fma(column(four1, 2), r, column(four1, 1));
        let p3 = fma(p2, r, column(four1, 0));
        let p4 = fma(p3, r, column(four, 3));
        let p5 = fma(p4, r, column(four, 2));
        let base = column(four, 1);
        let t4 = fma(r, p5, base);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p6 = fma(splat(0.16666861), r1, splat(0.50006574));
        let p7 = fma(p6, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p7, lookup(&exp[1], index1));
        let exp1 = &tables::EXP_F32_8_615D6F.0;
        let t5 = to_bits(lookup(&exp1[0], index1));
        let t6 = i32xn::add(t5, i32xn::shl(index1, 20));
        let head = from_bits(t6);
        let t7 = mul(fma(t4, rest, t4), mul(head, splat(0.5)));
        let t8 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), mul(t7, splat(256.0)));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F32_I1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1Fast x 2 -> f32; f32_i1_fast_neon_x2(Slice<f32>)),
];

pub struct F64I1;
impl Body<1, 1> for F64I1 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(714.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat(3.0431272608113546e-13), t1, splat(6.727263434944551e-11));
        let p1 = fma(p, t1, splat(1.130281126859974e-8));
        let p2 = fma(p1, t1, splat(1.3563368037278728e-6));
        let p3 = fma(p2, t1, splat(0.0001085069444448038));
        let p4 = fma(p3, t1, splat(0.005208333333333307));
        let p5 = fma(p4, t1, splat(0.125));
        let t2 = fma(mul(t1, a), p5, a);
        let shifted = fma(a, splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_DF53AE.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 44));
        let head = from_bits(t4);
        let t5 = mul(head, splat(0.5));
        let t6 = to_bits(fma(a, splat(183.55307006835938), splat(2.0)));
        let index1 = i64xn::shr(t6, 48);
        let bessel = &tables::BESSEL_F64_256_82F3E5.0;
        let row1 = rows(bessel, index1);
        let four1 = four_columns(row1, 0);
        let t7 = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let base = select(eq(t7, splat(0.0)), r, t7);
        let four2 = four_columns(row1, 8);
        let p6 = fma(column(four2, 1), r, column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p7 = fma(p6, r, column(four3, 3));
        let p8 = fma(p7, r, column(four3, 2));
        let p9 = fma(p8, r, column(four3, 1));
        let p10 = fma(p9, r, column(four3, 0));
        let p11 = fma(p10, r, column(four1, 3));
        let p12 = fma(p11, r, column(four1, 2));
        let value = fma(r, p12, base);
        let n = sub(shifted, splat(26388279066624.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p13 = fma(splat(0.0416666765537402), r1, splat(0.16666668614488817));
        let p14 = fma(p13, r1, splat(0.49999999999999234));
        let p15 = fma(p14, r1, splat(0.9999999999999909));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = fma(r1, p15, column(four4, 1));
        let t8 = fma(r, p12, mul(value, rest));
        let t9 = fma(t5, base, mul(t5, t8));
        let t10 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), mul(t9, splat(256.0)));
        let t11 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t12 = i64xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F64_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1 x 2 -> f64; f64_i1_neon_x2(Slice<f64>)),
];

pub struct F64I1Fast;
impl Body<1, 1> for F64I1Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(714.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat(6.831936727365199e-11), t1, splat(1.1301404724237422e-8));
        let p1 = fma(p, t1, splat(1.3563377324035046e-6));
        let p2 = fma(p1, t1, splat(0.0001085069441352875));
        let p3 = fma(p2, t1, splat(0.005208333333380629));
        let p4 = fma(p3, t1, splat(0.1249999999999976));
        let t2 = fma(mul(t1, a), p4, a);
        let t3 = to_bits(fma(a, splat(183.55307006835938), splat(2.0)));
        let index = i64xn::shr(t3, 48);
        let bessel = &tables::BESSEL_F64_256_0BB56E.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let p5 = fma(column(four1, 1), r, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p6 = fma(p5, r, column(four2, 3));
        let p7 = fma(p6, r, column(four2, 2));
        let p8 = fma(p7, r, column(four2, 1));
        let p9 = fma(p8, r, column(four2, 0));
        let p10 = fma(p9, r, column(four, 3));
        let p11 = fma(p10, r, column(four, 2));
        let base = column(four, 1);
        let t4 = fma(r, p11, base);
        let shifted = fma(a, splat(1.4426950408889634), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p12 = fma(splat(2.5005983723684062e-8), r1, splat(2.763160407242032e-7));
        let p13 = fma(p12, r1, splat(2.755756902700914e-6));
        let p14 = fma(p13, r1, splat(2.480148953341855e-5));
        let p15 = fma(p14, r1, splat(0.00019841269528016346));
        let p16 = fma(p15, r1, splat(0.001388888894686538));
        let p17 = fma(p16, r1, splat(0.008333333333480413));
        let p18 = fma(p17, r1, splat(0.04166666666651821));
        let p19 = fma(p18, r1, splat(0.16666666666666452));
        let p20 = fma(p19, r1, splat(0.5000000000000012));
        let p21 = fma(p20, r1, splat(1.0));
        let rest = mul(r1, p21);
        let t5 = i64xn::shl(to_bits(shifted), 52);
        let t6 = i64xn::add(to_bits(splat(0.00390625)), t5);
        let head = from_bits(t6);
        let t7 = mul(fma(t4, rest, t4), mul(head, splat(0.5)));
        let t8 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), mul(t7, splat(256.0)));
        let t9 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t10 = i64xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F64_I1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1Fast x 2 -> f64; f64_i1_fast_neon_x2(Slice<f64>)),
];

pub struct F16I1;
impl Body<1, 1> for F16I1 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(92.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat(0.00011111136), t1, splat(0.005206845));
        let p1 = fma(p, t1, splat(0.12500024));
        let t2 = fma(mul(t1, a), p1, a);
        let t3 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t3, 23);
        let bessel = &tables::BESSEL_F32_8_9EEE35.0;
        let p2 = fma(lookup(&bessel[7], index), a, lookup(&bessel[6], index));
        let p3 = fma(p2, a, lookup(&bessel[5], index));
        let p4 = fma(p3, a, lookup(&bessel[4], index));
        let p5 = fma(p4, a, lookup(&bessel[3], index));
        let p6 = fma(p5, a, lookup(&bessel[2], index));
        let p7 = fma(p6, a, lookup(&bessel[1], index));
        let base = lookup(&bessel[0], index);
        let t4 = fma(a, p7, base);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), a);
        let p8 = fma(splat(0.16666861), r, splat(0.50006574));
        let p9 = fma(p8, r, splat(1.0));
        let rest = mul(r, p9);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t5 = to_bits(lookup(&exp[0], index1));
        let t6 = i32xn::add(t5, i32xn::shl(index1, 20));
        let head = from_bits(t6);
        let t7 = mul(fma(t4, rest, t4), mul(head, splat(0.5)));
        let t8 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), mul(t7, splat(256.0)));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F16_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I1 x 4 -> f16; f16_i1_neon_x4(Slice<f16>)),
];

pub const BF16_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I1 x 4 -> bf16; bf16_i1_neon_x4(Slice<bf16>)),
];
