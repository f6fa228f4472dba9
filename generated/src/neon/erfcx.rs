// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/map/variants.rs.tera

pub struct F32Erfcx;
impl Body<1, 1> for F32Erfcx {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let shifted = fma(mul(a, a), splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_FA7938.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index1 = i32xn::shr(t3, 22);
        let erfc = &tables::ERFC_F32_8_D198F8.0;
        let r = sub(a, lookup(&erfc[0], index1));
        let t4 = lookup(&erfc[2], index1);
        let t5 = lookup(&erfc[1], index1);
        let hi = fma(r, t4, t5);
        let t6 = neg(hi);
        let hi1 = add(head, t6);
        let n = sub(shifted, splat(1572864.0));
        let t7 = neg(neg(a));
        let t8 = fma(a, t7, mul(n, splat(-0.69311523)));
        let r1 = fma(n, splat(-3.1946183e-5), t8);
        let p = fma(splat(0.04166718), r1, splat(0.16668047));
        let p1 = fma(p, r1, splat(0.5));
        let p2 = fma(p1, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p2, lookup(&exp1[1], index));
        let lo = add(sub(head, hi1), t6);
        let square = mul(r, r);
        let p3 = fma(lookup(&erfc[9], index1), r, lookup(&erfc[8], index1));
        let p4 = fma(p3, r, lookup(&erfc[7], index1));
        let p5 = fma(p4, r, lookup(&erfc[6], index1));
        let p6 = fma(p5, r, lookup(&erfc[5], index1));
        let p7 = fma(p6, r, lookup(&erfc[4], index1));
        let p8 = fma(p7, r, lookup(&erfc[3], index1));
        let lo1 = fma(r, t4, sub(t5, hi));
        let t9 = fma(square, p8, lo1);
        let t10 = add(lo, neg(t9));
        let t11 = add(hi1, fma(head, rest, t10));
        let t12 = select(lt(x, splat(0.0)), t11, add(hi, t9));
        let t13 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [x]);
            slow_path(F32ErfcxRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t14]
    }
}

pub const F32_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erfcx x 2 -> f32; f32_erfcx_neon_x2(Slice<f32>)),
];

pub struct F32ErfcxFast;
impl Body<1, 1> for F32ErfcxFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let shifted = fma(mul(a, a), splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_FA7938.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index1 = i32xn::shr(t3, 22);
        let erfc = &tables::ERFC_F32_8_A86E75.0;
        let base = lookup(&erfc[1], index1);
        let t4 = neg(base);
        let hi = add(head, t4);
        let n = sub(shifted, splat(1572864.0));
        let t5 = neg(neg(a));
        let t6 = fma(a, t5, mul(n, splat(-0.69311523)));
        let r = fma(n, splat(-3.1946183e-5), t6);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let lo = add(sub(head, hi), t4);
        let r1 = sub(a, lookup(&erfc[0], index1));
        let p2 = fma(lookup(&erfc[8], index1), r1, lookup(&erfc[7], index1));
        let p3 = fma(p2, r1, lookup(&erfc[6], index1));
        let p4 = fma(p3, r1, lookup(&erfc[5], index1));
        let p5 = fma(p4, r1, lookup(&erfc[4], index1));
        let p6 = fma(p5, r1, lookup(&erfc[3], index1));
        let p7 = fma(p6, r1, lookup(&erfc[2], index1));
        let t7 = neg(mul(r1, p7));
        let t8 = fma(head, rest, add(lo, t7));
        let t9 = select(lt(x, splat(0.0)), add(hi, t8), fma(r1, p7, base));
        let t10 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t11 = if i32xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [x]);
            slow_path(F32ErfcxFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t11]
    }
}

pub const F32_ERFCX_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfcxFast x 2 -> f32; f32_erfcx_fast_neon_x2(Slice<f32>)),
];

pub struct F64Erfcx;
impl Body<1, 1> for F64Erfcx {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let shifted = fma(mul(a, a), splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FC519E.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 44));
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(1.098791241645813), splat(2.0)));
        let index1 = i64xn::shr(t3, 46);
        let erfc = &tables::ERFC_F64_256_3B0873.0;
        let row1 = rows(erfc, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t4 = neg(base);
        let hi = add(head, t4);
        let n = sub(shifted, splat(26388279066624.0));
        let t5 = neg(neg(a));
        let t6 = fma(a, t5, mul(n, splat(-0.6931471805437468)));
        let r = fma(n, splat(-1.619851018665656e-11), t6);
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row2 = rows(exp1, index);
        let four2 = four_columns(row2, 0);
        let rest = fma(r, p2, column(four2, 1));
        let lo = add(sub(head, hi), t4);
        let r1 = sub(a, column(four1, 0));
        let four3 = four_columns(row1, 8);
        let four4 = four_columns(row1, 4);
        let p3 = fma(column(four3, 0), r1, column(four4, 3));
        let p4 = fma(p3, r1, column(four4, 2));
        let p5 = fma(p4, r1, column(four4, 1));
        let p6 = fma(p5, r1, column(four4, 0));
        let p7 = fma(p6, r1, column(four1, 3));
        let p8 = fma(p7, r1, column(four1, 2));
        let t7 = neg(mul(r1, p8));
        let t8 = fma(head, rest, add(lo, t7));
        let t9 = select(lt(x, splat(0.0)), add(hi, t8), fma(r1, p8, base));
        let t10 = i64xn::either(lt(x, splat(-26.267851073127396)), lt(splat(27.3), x));
        let t11 = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [x]);
            slow_path(F64ErfcxRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t11]
    }
}

pub const F64_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erfcx x 2 -> f64; f64_erfcx_neon_x2(Slice<f64>)),
];

pub struct F64ErfcxFast;
impl Body<1, 1> for F64ErfcxFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let shifted = fma(
            mul(a, a),
            splat(1.4426950408889634),
            splat(6755399441055744.0),
        );
        let t1 = i64xn::shl(to_bits(shifted), 52);
        let t2 = i64xn::add(to_bits(splat(2.0)), t1);
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(1.098791241645813), splat(2.0)));
        let index = i64xn::shr(t3, 46);
        let erfc = &tables::ERFC_F64_256_3B0873.0;
        let row = rows(erfc, index);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let t4 = neg(base);
        let hi = add(head, t4);
        let n = sub(shifted, splat(6755399441055744.0));
        let t5 = neg(neg(a));
        let t6 = fma(a, t5, mul(n, splat(-0.6931471805598903)));
        let r = fma(n, splat(-5.497923018708371e-14), t6);
        let p = fma(splat(2.5005983723684062e-8), r, splat(2.763160407242032e-7));
        let p1 = fma(p, r, splat(2.755756902700914e-6));
        let p2 = fma(p1, r, splat(2.480148953341855e-5));
        let p3 = fma(p2, r, splat(0.00019841269528016346));
        let p4 = fma(p3, r, splat(0.001388888894686538));
        let p5 = fma(p4, r, splat(0.008333333333480413));
        let p6 = fma(p5, r, splat(0.04166666666651821));
        let p7 = fma(p6, r, splat(0.16666666666666452));
        let p8 = fma(p7, r, splat(0.5000000000000012));
        let p9 = fma(p8, r, splat(1.0));
        let rest = mul(r, p9);
        let lo = add(sub(head, hi), t4);
        let r1 = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let four2 = four_columns(row, 4);
        let p10 = fma(column(four1, 0), r1, column(four2, 3));
        let p11 = fma(p10, r1, column(four2, 2));
        let p12 = fma(p11, r1, column(four2, 1));
        let p13 = fma(p12, r1, column(four2, 0));
        let p14 = fma(p13, r1, column(four, 3));
        let p15 = fma(p14, r1, column(four, 2));
        let t7 = neg(mul(r1, p15));
        let t8 = fma(head, rest, add(lo, t7));
        let t9 = select(lt(x, splat(0.0)), add(hi, t8), fma(r1, p15, base));
        let t10 = i64xn::either(lt(x, splat(-26.267851073127396)), lt(splat(27.3), x));
        let t11 = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [x]);
            slow_path(F64ErfcxFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t11]
    }
}

pub const F64_ERFCX_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfcxFast x 2 -> f64; f64_erfcx_fast_neon_x2(Slice<f64>)),
];

pub struct F16Erfcx;
impl Body<1, 1> for F16Erfcx {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_FA7938.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let t4 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index1 = i32xn::shr(t4, 22);
        let erfc = &tables::ERFC_F32_8_671BD1.0;
        let p = fma(lookup(&erfc[5], index1), a, lookup(&erfc[4], index1));
        let p1 = fma(p, a, lookup(&erfc[3], index1));
        let p2 = fma(p1, a, lookup(&erfc[2], index1));
        let p3 = fma(p2, a, lookup(&erfc[1], index1));
        let base = lookup(&erfc[0], index1);
        let t5 = fma(a, p3, base);
        let t6 = add(head, neg(t5));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t1);
        let p4 = fma(splat(0.16666861), r, splat(0.50006574));
        let p5 = fma(p4, r, splat(1.0));
        let rest = mul(r, p5);
        let t7 = add(t6, mul(head, rest));
        let t8 = select(lt(x, splat(0.0)), t7, t5);
        let t9 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [x]);
            slow_path(F16ErfcxRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t10]
    }
}

pub const F16_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erfcx x 2 -> f16; f16_erfcx_neon_x2(Slice<f16>)),
];

pub const BF16_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erfcx x 4 -> bf16; bf16_erfcx_neon_x4(Slice<bf16>)),
];

pub struct F32ErfcxRare0;
impl Body<1, 1> for F32ErfcxRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = min(splat(9.5), t1);
        let shifted = fma(mul(t2, t2), splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let t5 = mul(head, splat(2.0));
        let n = sub(shifted, splat(1572864.0));
        let t6 = neg(neg(t2));
        let t7 = fma(t2, t6, mul(n, splat(-0.69311523)));
        let r = fma(n, splat(-3.1946183e-5), t7);
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp1[1], index));
        let t8 = mul(fma(t5, rest, t5), splat(256.0));
        let t9 = div(splat(1.0), mul(x, x));
        let p3 = fma(splat(-0.9922067), t9, splat(0.4227773));
        let p4 = fma(p3, t9, splat(-0.2820942));
        let t10 = fma(t9, p4, splat(-2.9317691e-8));
        let t11 = mul(x, splat(5.421011e-20));
        let inverse = div(splat(1.0), t11);
        let rough = mul(add(splat(0.5641896), t10), inverse);
        let t12 = fma(rough, neg(t11), splat(0.5641896));
        let t13 = fma(add(t12, t10), inverse, rough);
        let t14 = select(
            lt(t1, splat(f32::INFINITY)),
            mul(t13, splat(5.421011e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t8, t14)]
    }
}

pub struct F32ErfcxFastRare2;
impl Body<1, 1> for F32ErfcxFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = min(splat(9.5), t1);
        let shifted = fma(mul(t2, t2), splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let t5 = mul(head, splat(2.0));
        let n = sub(shifted, splat(1572864.0));
        let t6 = neg(neg(t2));
        let t7 = fma(t2, t6, mul(n, splat(-0.69311523)));
        let r = fma(n, splat(-3.1946183e-5), t7);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let t8 = mul(fma(t5, rest, t5), splat(256.0));
        let t9 = div(splat(1.0), mul(x, x));
        let p2 = fma(splat(0.40925044), t9, splat(-0.28205326));
        let t10 = add(splat(0.5641896), fma(t9, p2, splat(-2.9317691e-8)));
        let t11 = div(t10, mul(x, splat(5.421011e-20)));
        let t12 = select(
            lt(t1, splat(f32::INFINITY)),
            mul(t11, splat(5.421011e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t8, t12)]
    }
}

pub struct F64ErfcxRare4;
impl Body<1, 1> for F64ErfcxRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = min(splat(26.7), t1);
        let shifted = fma(
            mul(t2, t2),
            splat(1.4426950408889634),
            splat(26388279066624.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_DF53AE.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 44));
        let head = from_bits(t4);
        let t5 = mul(head, splat(2.0));
        let n = sub(shifted, splat(26388279066624.0));
        let t6 = neg(neg(t2));
        let t7 = fma(t2, t6, mul(n, splat(-0.6931471805437468)));
        let r = fma(n, splat(-1.619851018665656e-11), t7);
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p2, column(four1, 1));
        let t8 = mul(fma(t5, rest, t5), splat(256.0));
        let t9 = div(splat(1.0), mul(x, x));
        let p3 = fma(splat(-16.304607571421055), t9, splat(3.701972299522023));
        let p4 = fma(p3, t9, splat(-1.0578551216126941));
        let p5 = fma(p4, t9, splat(0.4231421875597168));
        let p6 = fma(p5, t9, splat(-0.2820947917738686));
        let t10 = fma(t9, p6, splat(7.66772980658294e-18));
        let t11 = mul(x, splat(2.938735877055719e-39));
        let inverse = div(splat(1.0), t11);
        let rough = mul(add(splat(0.5641895835477563), t10), inverse);
        let t12 = fma(rough, neg(t11), splat(0.5641895835477563));
        let t13 = fma(add(t12, t10), inverse, rough);
        let t14 = select(
            lt(t1, splat(f64::INFINITY)),
            mul(t13, splat(2.938735877055719e-39)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t8, t14)]
    }
}

pub struct F64ErfcxFastRare6;
impl Body<1, 1> for F64ErfcxFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = min(splat(26.7), t1);
        let shifted = fma(
            mul(t2, t2),
            splat(1.4426950408889634),
            splat(6755399441055744.0),
        );
        let t3 = i64xn::shl(to_bits(shifted), 52);
        let t4 = i64xn::add(to_bits(splat(0.00390625)), t3);
        let head = from_bits(t4);
        let t5 = mul(head, splat(2.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let t6 = neg(neg(t2));
        let t7 = fma(t2, t6, mul(n, splat(-0.6931471805598903)));
        let r = fma(n, splat(-5.497923018708371e-14), t7);
        let p = fma(splat(2.5005983723684062e-8), r, splat(2.763160407242032e-7));
        let p1 = fma(p, r, splat(2.755756902700914e-6));
        let p2 = fma(p1, r, splat(2.480148953341855e-5));
        let p3 = fma(p2, r, splat(0.00019841269528016346));
        let p4 = fma(p3, r, splat(0.001388888894686538));
        let p5 = fma(p4, r, splat(0.008333333333480413));
        let p6 = fma(p5, r, splat(0.04166666666651821));
        let p7 = fma(p6, r, splat(0.16666666666666452));
        let p8 = fma(p7, r, splat(0.5000000000000012));
        let p9 = fma(p8, r, splat(1.0));
        let rest = mul(r, p9);
        let t8 = mul(fma(t5, rest, t5), splat(256.0));
        let t9 = div(splat(1.0), mul(x, x));
        let p10 = fma(splat(-16.304607571421055), t9, splat(3.701972299522023));
        let p11 = fma(p10, t9, splat(-1.0578551216126941));
        let p12 = fma(p11, t9, splat(0.4231421875597168));
        let p13 = fma(p12, t9, splat(-0.2820947917738686));
        let t10 = add(
            splat(0.5641895835477563),
            fma(t9, p13, splat(7.66772980658294e-18)),
        );
        let t11 = div(t10, mul(x, splat(2.938735877055719e-39)));
        let t12 = select(
            lt(t1, splat(f64::INFINITY)),
            mul(t11, splat(2.938735877055719e-39)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t8, t12)]
    }
}

pub struct F16ErfcxRare8;
impl Body<1, 1> for F16ErfcxRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = min(splat(9.5), t1);
        let t3 = mul(t2, t2);
        let shifted = fma(t3, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t4 = to_bits(lookup(&exp[0], index));
        let t5 = i32xn::add(t4, i32xn::shl(index, 20));
        let head = from_bits(t5);
        let t6 = mul(head, splat(2.0));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t3);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        let t7 = mul(fma(t6, rest, t6), splat(256.0));
        let t8 = div(splat(1.0), mul(x, x));
        let p2 = fma(splat(0.40925044), t8, splat(-0.28205326));
        let t9 = add(splat(0.5641896), mul(t8, p2));
        let t10 = div(t9, mul(x, splat(5.421011e-20)));
        let t11 = select(
            lt(t1, splat(f32::INFINITY)),
            mul(t10, splat(5.421011e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t7, t11)]
    }
}
