// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/map/variants.rs.tera

pub struct F32Erfc;
impl Body<1, 1> for F32Erfc {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(10.1), abs(x));
        let shifted = fma(mul(a, a), splat(-1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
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
        let square = mul(r, r);
        let p = fma(lookup(&erfc[9], index1), r, lookup(&erfc[8], index1));
        let p1 = fma(p, r, lookup(&erfc[7], index1));
        let p2 = fma(p1, r, lookup(&erfc[6], index1));
        let p3 = fma(p2, r, lookup(&erfc[5], index1));
        let p4 = fma(p3, r, lookup(&erfc[4], index1));
        let p5 = fma(p4, r, lookup(&erfc[3], index1));
        let value = fma(square, p5, hi);
        let n = sub(shifted, splat(1572864.0));
        let t6 = neg(neg(a));
        let t7 = fma(a, t6, mul(n, splat(0.69311523)));
        let r1 = fma(n, splat(3.1946183e-5), t7);
        let p6 = fma(splat(0.04166718), r1, splat(-0.16668047));
        let p7 = fma(p6, r1, splat(0.5));
        let p8 = fma(p7, r1, splat(-1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p8, lookup(&exp1[1], index));
        let lo = fma(r, t4, sub(t5, hi));
        let t8 = fma(square, p5, fma(value, rest, lo));
        let t9 = fma(head, hi, mul(head, t8));
        let tail = mul(t9, splat(5.421011e-20));
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F32_ERFC: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erfc x 2 -> f32; f32_erfc_neon_x2(Slice<f32>)),
];

pub struct F32ErfcFast;
impl Body<1, 1> for F32ErfcFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(10.1), abs(x));
        let t1 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index = i32xn::shr(t1, 22);
        let erfc = &tables::ERFC_F32_8_A86E75.0;
        let r = sub(a, lookup(&erfc[0], index));
        let p = fma(lookup(&erfc[8], index), r, lookup(&erfc[7], index));
        let p1 = fma(p, r, lookup(&erfc[6], index));
        let p2 = fma(p1, r, lookup(&erfc[5], index));
        let p3 = fma(p2, r, lookup(&erfc[4], index));
        let p4 = fma(p3, r, lookup(&erfc[3], index));
        let p5 = fma(p4, r, lookup(&erfc[2], index));
        let base = lookup(&erfc[1], index);
        let t2 = fma(r, p5, base);
        let shifted = fma(mul(a, a), splat(-1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(0.69311523)));
        let r1 = fma(n, splat(3.1946183e-5), t4);
        let p6 = fma(splat(-0.16666861), r1, splat(0.50006574));
        let p7 = fma(p6, r1, splat(-1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p7, lookup(&exp[1], index1));
        let exp1 = &tables::EXP_F32_8_B8BA92.0;
        let t5 = to_bits(lookup(&exp1[0], index1));
        let t6 = i32xn::add(t5, i32xn::shl(index1, 20));
        let head = from_bits(t6);
        let t7 = mul(fma(t2, rest, t2), head);
        let tail = mul(t7, splat(5.421011e-20));
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F32_ERFC_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfcFast x 2 -> f32; f32_erfc_fast_neon_x2(Slice<f32>)),
];

pub struct F64Erfc;
impl Body<1, 1> for F64Erfc {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(27.3), abs(x));
        let shifted = fma(
            mul(a, a),
            splat(-1.4426950408889634),
            splat(26388279066624.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FDD045.0;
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
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let four3 = four_columns(row1, 4);
        let p = fma(column(four2, 0), r, column(four3, 3));
        let p1 = fma(p, r, column(four3, 2));
        let p2 = fma(p1, r, column(four3, 1));
        let p3 = fma(p2, r, column(four3, 0));
        let p4 = fma(p3, r, column(four1, 3));
        let p5 = fma(p4, r, column(four1, 2));
        let value = fma(r, p5, base);
        let n = sub(shifted, splat(26388279066624.0));
        let t4 = neg(neg(a));
        let t5 = fma(a, t4, mul(n, splat(0.6931471805437468)));
        let r1 = fma(n, splat(1.619851018665656e-11), t5);
        let p6 = fma(splat(0.0416666765537402), r1, splat(-0.16666668614488817));
        let p7 = fma(p6, r1, splat(0.49999999999999234));
        let p8 = fma(p7, r1, splat(-0.9999999999999909));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = fma(r1, p8, column(four4, 1));
        let t6 = fma(r, p5, mul(value, rest));
        let t7 = fma(head, base, mul(head, t6));
        let tail = mul(t7, splat(2.938735877055719e-39));
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F64_ERFC: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erfc x 2 -> f64; f64_erfc_neon_x2(Slice<f64>)),
];

pub struct F64ErfcFast;
impl Body<1, 1> for F64ErfcFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(27.3), abs(x));
        let t1 = to_bits(fma(a, splat(1.098791241645813), splat(2.0)));
        let index = i64xn::shr(t1, 46);
        let erfc = &tables::ERFC_F64_256_82822B.0;
        let row = rows(erfc, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t2 = fma(r, p4, base);
        let shifted = fma(
            mul(a, a),
            splat(-1.4426950408889634),
            splat(6755399441055744.0),
        );
        let n = sub(shifted, splat(6755399441055744.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(0.6931471805598903)));
        let r1 = fma(n, splat(5.497923018708371e-14), t4);
        let p5 = fma(splat(-2.5005983723684062e-8), r1, splat(2.763160407242032e-7));
        let p6 = fma(p5, r1, splat(-2.755756902700914e-6));
        let p7 = fma(p6, r1, splat(2.480148953341855e-5));
        let p8 = fma(p7, r1, splat(-0.00019841269528016346));
        let p9 = fma(p8, r1, splat(0.001388888894686538));
        let p10 = fma(p9, r1, splat(-0.008333333333480413));
        let p11 = fma(p10, r1, splat(0.04166666666651821));
        let p12 = fma(p11, r1, splat(-0.16666666666666452));
        let p13 = fma(p12, r1, splat(0.5000000000000012));
        let p14 = fma(p13, r1, splat(-1.0));
        let rest = mul(r1, p14);
        let t5 = i64xn::shl(to_bits(shifted), 52);
        let t6 = i64xn::add(to_bits(splat(3.402823669209385e38)), t5);
        let head = from_bits(t6);
        let t7 = mul(fma(t2, rest, t2), head);
        let tail = mul(t7, splat(2.938735877055719e-39));
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F64_ERFC_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfcFast x 2 -> f64; f64_erfc_fast_neon_x2(Slice<f64>)),
];

pub struct F16Erfc;
impl Body<1, 1> for F16Erfc {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(10.1), abs(x));
        let t1 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index = i32xn::shr(t1, 22);
        let erfc = &tables::ERFC_F32_8_671BD1.0;
        let p = fma(lookup(&erfc[5], index), a, lookup(&erfc[4], index));
        let p1 = fma(p, a, lookup(&erfc[3], index));
        let p2 = fma(p1, a, lookup(&erfc[2], index));
        let p3 = fma(p2, a, lookup(&erfc[1], index));
        let base = lookup(&erfc[0], index);
        let t2 = fma(a, p3, base);
        let t3 = mul(a, a);
        let shifted = fma(t3, splat(-1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(0.6931472), t3);
        let p4 = fma(splat(-0.16666861), r, splat(0.50006574));
        let p5 = fma(p4, r, splat(-1.0));
        let rest = mul(r, p5);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t4 = to_bits(lookup(&exp[0], index1));
        let t5 = i32xn::add(t4, i32xn::shl(index1, 20));
        let head = from_bits(t5);
        let t6 = mul(fma(t2, rest, t2), head);
        let tail = mul(t6, splat(5.421011e-20));
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F16_ERFC: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erfc x 4 -> f16; f16_erfc_neon_x4(Slice<f16>)),
];

pub const BF16_ERFC: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erfc x 4 -> bf16; bf16_erfc_neon_x4(Slice<bf16>)),
];
