// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/map/variants.rs.tera

pub struct F32Gelu;
impl Body<1, 1> for F32Gelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(14.4), max(splat(-14.4), x));
        let t1 = lt(inside, splat(0.0));
        let a = abs(inside);
        let t2 = mul(a, splat(-0.5));
        let hi = mul(a, t2);
        let shifted = fma(hi, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let t5 = select(t1, head, neg(head));
        let t6 = to_bits(fma(a, splat(2.083125), splat(2.0)));
        let index1 = i32xn::shr(t6, 22);
        let erfc = &tables::ERFC_F32_8_C96310.0;
        let r = sub(a, lookup(&erfc[0], index1));
        let t7 = lookup(&erfc[2], index1);
        let t8 = lookup(&erfc[1], index1);
        let hi1 = fma(r, t7, t8);
        let t9 = select(t1, splat(0.0), splat(1.8446744e19));
        let hi2 = fma(t5, hi1, t9);
        let square = mul(r, r);
        let p = fma(lookup(&erfc[9], index1), r, lookup(&erfc[8], index1));
        let p1 = fma(p, r, lookup(&erfc[7], index1));
        let p2 = fma(p1, r, lookup(&erfc[6], index1));
        let p3 = fma(p2, r, lookup(&erfc[5], index1));
        let p4 = fma(p3, r, lookup(&erfc[4], index1));
        let p5 = fma(p4, r, lookup(&erfc[3], index1));
        let value = fma(square, p5, hi1);
        let n = sub(shifted, splat(1572864.0));
        let lo = fma(a, t2, neg(hi));
        let r1 = add(fma(n, splat(-0.6931472), hi), fma(n, splat(1.9046542e-9), lo));
        let p6 = fma(splat(0.04166718), r1, splat(0.16668047));
        let p7 = fma(p6, r1, splat(0.5));
        let p8 = fma(p7, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p8, lookup(&exp1[1], index));
        let lo1 = fma(r, t7, sub(t8, hi1));
        let t10 = fma(square, p5, fma(value, rest, lo1));
        let lo2 = fma(t5, hi1, sub(t9, hi2));
        let t11 = mul(inside, fma(t5, t10, lo2));
        let t12 = mul(fma(inside, hi2, t11), splat(5.421011e-20));
        let t13 = select(lt(splat(14.4), x), x, t12);
        let t14 = to_bits(abs(t13));
        let t15 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t14, t15))]
    }
}

pub const F32_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Gelu x 4 -> f32; f32_gelu_avx2_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Gelu x 2 -> f32; f32_gelu_avx2_x2(Slice<f32>)),
];

pub struct F32GeluFast;
impl Body<1, 1> for F32GeluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(5.6), abs(x));
        let index = to_bits(fma(a, splat(1.3391517), splat(12582912.0)));
        let gelu = &tables::GELU_F32_8_DF49ED.0;
        let r = sub(a, lookup(&gelu[0], index));
        let p = fma(lookup(&gelu[7], index), r, lookup(&gelu[6], index));
        let p1 = fma(p, r, lookup(&gelu[5], index));
        let p2 = fma(p1, r, lookup(&gelu[4], index));
        let p3 = fma(p2, r, lookup(&gelu[3], index));
        let p4 = fma(p3, r, lookup(&gelu[2], index));
        let base = lookup(&gelu[1], index);
        let t1 = select(lt(a, splat(5.6)), fma(r, p4, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F32_GELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluFast x 4 -> f32; f32_gelu_fast_avx2_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32GeluFast x 2 -> f32; f32_gelu_fast_avx2_x2(Slice<f32>)),
];

pub struct F64Gelu;
impl Body<1, 1> for F64Gelu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(38.7), max(splat(-38.7), x));
        let t1 = lt(inside, splat(0.0));
        let a = abs(inside);
        let t2 = mul(a, splat(-0.5));
        let hi = mul(a, t2);
        let shifted = fma(hi, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = from_bits(t4);
        let t5 = select(t1, head, neg(head));
        let t6 = to_bits(fma(a, splat(0.7751162648200989), splat(2.0)));
        let index1 = i64xn::shr(t6, 46);
        let erfc = &tables::ERFC_F64_256_CB8216.0;
        let row1 = rows(erfc, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t7 = select(t1, splat(0.0), splat(3.402823669209385e38));
        let hi1 = fma(t5, base, t7);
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
        let n = sub(shifted, splat(52776558133248.0));
        let lo = fma(a, t2, neg(hi));
        let r1 = add(
            fma(n, splat(-0.6931471805599453), hi),
            fma(n, splat(-2.3190468138462996e-17), lo),
        );
        let p6 = fma(splat(0.008333332344822919), r1, splat(0.04166668113029374));
        let p7 = fma(p6, r1, splat(0.16666666666668217));
        let p8 = fma(p7, r1, splat(0.4999999999999665));
        let p9 = fma(p8, r1, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = fma(r1, p9, column(four4, 1));
        let t8 = fma(r, p5, mul(value, rest));
        let lo1 = fma(t5, base, sub(t7, hi1));
        let t9 = mul(inside, fma(t5, t8, lo1));
        let t10 = mul(fma(inside, hi1, t9), splat(2.938735877055719e-39));
        let t11 = select(lt(splat(38.7), x), x, t10);
        let t12 = to_bits(abs(t11));
        let t13 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t12, t13))]
    }
}

pub const F64_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Gelu x 4 -> f64; f64_gelu_avx2_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Gelu x 2 -> f64; f64_gelu_avx2_x2(Slice<f64>)),
];

pub struct F64GeluFast;
impl Body<1, 1> for F64GeluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(8.5), abs(x));
        let index = to_bits(
            fma(a, splat(30.055818557739258), splat(6755399441055744.0)),
        );
        let gelu = &tables::GELU_F64_256_F2FECC.0;
        let row = rows(gelu, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t1 = select(lt(a, splat(8.5)), fma(r, p4, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F64_GELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluFast x 4 -> f64; f64_gelu_fast_avx2_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64GeluFast x 2 -> f64; f64_gelu_fast_avx2_x2(Slice<f64>)),
];

pub struct F16Gelu;
impl Body<1, 1> for F16Gelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(14.4), max(splat(-14.4), x));
        let t1 = lt(inside, splat(0.0));
        let a = abs(inside);
        let t2 = mul(a, mul(a, splat(-0.5)));
        let shifted = fma(t2, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let t5 = select(t1, head, neg(head));
        let t6 = to_bits(fma(a, splat(2.083125), splat(2.0)));
        let index1 = i32xn::shr(t6, 22);
        let erfc = &tables::ERFC_F32_8_3D966F.0;
        let p = fma(lookup(&erfc[5], index1), a, lookup(&erfc[4], index1));
        let p1 = fma(p, a, lookup(&erfc[3], index1));
        let p2 = fma(p1, a, lookup(&erfc[2], index1));
        let p3 = fma(p2, a, lookup(&erfc[1], index1));
        let base = lookup(&erfc[0], index1);
        let value = fma(a, p3, base);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t2);
        let p4 = fma(splat(0.16666861), r, splat(0.50006574));
        let p5 = fma(p4, r, splat(1.0));
        let rest = mul(r, p5);
        let t7 = fma(
            t5,
            fma(value, rest, value),
            select(t1, splat(0.0), splat(1.8446744e19)),
        );
        let t8 = mul(mul(inside, t7), splat(5.421011e-20));
        let t9 = select(lt(splat(14.4), x), x, t8);
        let t10 = to_bits(abs(t9));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t10, t11))]
    }
}

pub const F16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Gelu x 4 -> f16; f16_gelu_avx2_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Gelu x 2 -> f16; f16_gelu_avx2_x2(Slice<f16>)),
];

pub const BF16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Gelu x 4 -> bf16; bf16_gelu_avx2_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Gelu x 2 -> bf16; bf16_gelu_avx2_x2(Slice<bf16>)),
];
