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
        let shifted = fma(hi, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_1B6035.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t3 = select(t1, head, neg(head));
        let t4 = to_bits(fma(a, splat(2.083125), splat(2.0)));
        let index1 = i32xn::shr(t4, 20);
        let erfc = &tables::ERFC_F32_32_FC0037.0;
        let base = lookup(&erfc[1], index1);
        let t5 = select(t1, splat(0.0), splat(1.8446744e19));
        let hi1 = fma(t3, base, t5);
        let r = sub(a, lookup(&erfc[0], index1));
        let p = fma(lookup(&erfc[6], index1), r, lookup(&erfc[5], index1));
        let p1 = fma(p, r, lookup(&erfc[4], index1));
        let p2 = fma(p1, r, lookup(&erfc[3], index1));
        let p3 = fma(p2, r, lookup(&erfc[2], index1));
        let value = fma(r, p3, base);
        let lo = fma(a, t2, neg(hi));
        let r1 = add(fma(n, splat(-0.6931472), hi), fma(n, splat(1.9046542e-9), lo));
        let p4 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p5 = fma(p4, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r1, p5, lookup(&exp1[1], index));
        let t6 = fma(r, p3, mul(value, rest));
        let lo1 = fma(t3, base, sub(t5, hi1));
        let t7 = mul(inside, fma(t3, t6, lo1));
        let t8 = mul(fma(inside, hi1, t7), splat(5.421011e-20));
        let t9 = select(lt(splat(14.4), x), x, t8);
        let t10 = to_bits(abs(t9));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t10, t11))]
    }
}

pub const F32_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Gelu x 4 -> f32; f32_gelu_avx512_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Gelu x 2 -> f32; f32_gelu_avx512_x2(Slice<f32>)),
];

pub struct F32GeluFast;
impl Body<1, 1> for F32GeluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(5.6), abs(x));
        let index = to_bits(fma(a, splat(5.6244373), splat(12582912.0)));
        let gelu = &tables::GELU_F32_32_7D4BC4.0;
        let r = sub(a, lookup(&gelu[0], index));
        let p = fma(lookup(&gelu[5], index), r, lookup(&gelu[4], index));
        let p1 = fma(p, r, lookup(&gelu[3], index));
        let p2 = fma(p1, r, lookup(&gelu[2], index));
        let base = lookup(&gelu[1], index);
        let t1 = select(lt(a, splat(5.6)), fma(r, p2, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F32_GELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluFast x 2 -> f32; f32_gelu_fast_avx512_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32GeluFast x 4 -> f32; f32_gelu_fast_avx512_x4(Slice<f32>)),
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
        let shifted = fma(hi, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_6485A0.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let t3 = select(t1, head, neg(head));
        let t4 = to_bits(fma(a, splat(0.7751162648200989), splat(2.0)));
        let index1 = i64xn::shr(t4, 46);
        let erfc = &tables::ERFC_F64_256_CB8216.0;
        let row = rows(erfc, index1);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let t5 = select(t1, splat(0.0), splat(3.402823669209385e38));
        let hi1 = fma(t3, base, t5);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let four2 = four_columns(row, 4);
        let p = fma(column(four1, 0), r, column(four2, 3));
        let p1 = fma(p, r, column(four2, 2));
        let p2 = fma(p1, r, column(four2, 1));
        let p3 = fma(p2, r, column(four2, 0));
        let p4 = fma(p3, r, column(four, 3));
        let p5 = fma(p4, r, column(four, 2));
        let value = fma(r, p5, base);
        let lo = fma(a, t2, neg(hi));
        let r1 = add(
            fma(n, splat(-0.6931471805599453), hi),
            fma(n, splat(-2.3190468138462996e-17), lo),
        );
        let p6 = fma(splat(0.00019840550748383596), r1, splat(0.0013889798535877825));
        let p7 = fma(p6, r1, splat(0.008333333372853573));
        let p8 = fma(p7, r1, splat(0.04166666656617634));
        let p9 = fma(p8, r1, splat(0.1666666666666351));
        let p10 = fma(p9, r1, splat(0.5000000000000314));
        let p11 = fma(p10, r1, splat(1.0));
        let exp1 = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p11, lookup(&exp1[1], index));
        let t6 = fma(r, p5, mul(value, rest));
        let lo1 = fma(t3, base, sub(t5, hi1));
        let t7 = mul(inside, fma(t3, t6, lo1));
        let t8 = mul(fma(inside, hi1, t7), splat(2.938735877055719e-39));
        let t9 = select(lt(splat(38.7), x), x, t8);
        let t10 = to_bits(abs(t9));
        let t11 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t10, t11))]
    }
}

pub const F64_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Gelu x 2 -> f64; f64_gelu_avx512_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Gelu x 4 -> f64; f64_gelu_avx512_x4(Slice<f64>)),
];

pub struct F64GeluFast;
impl Body<1, 1> for F64GeluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(8.5), abs(x));
        let index = to_bits(
            fma(a, splat(1.8233470916748047), splat(6755399441055744.0)),
        );
        let gelu = &tables::GELU_F64_16_CDA590.0;
        let r = sub(a, lookup(&gelu[0], index));
        let p = fma(lookup(&gelu[13], index), r, lookup(&gelu[12], index));
        let p1 = fma(p, r, lookup(&gelu[11], index));
        let p2 = fma(p1, r, lookup(&gelu[10], index));
        let p3 = fma(p2, r, lookup(&gelu[9], index));
        let p4 = fma(p3, r, lookup(&gelu[8], index));
        let p5 = fma(p4, r, lookup(&gelu[7], index));
        let p6 = fma(p5, r, lookup(&gelu[6], index));
        let p7 = fma(p6, r, lookup(&gelu[5], index));
        let p8 = fma(p7, r, lookup(&gelu[4], index));
        let p9 = fma(p8, r, lookup(&gelu[3], index));
        let p10 = fma(p9, r, lookup(&gelu[2], index));
        let base = lookup(&gelu[1], index);
        let t1 = select(lt(a, splat(8.5)), fma(r, p10, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F64_GELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluFast x 2 -> f64; f64_gelu_fast_avx512_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64GeluFast x 4 -> f64; f64_gelu_fast_avx512_x4(Slice<f64>)),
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
        let shifted = fma(t2, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_1B6035.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t3 = select(t1, head, neg(head));
        let t4 = to_bits(fma(a, splat(2.083125), splat(2.0)));
        let index1 = i32xn::shr(t4, 20);
        let erfc = &tables::ERFC_F32_32_DA3B8C.0;
        let p = fma(lookup(&erfc[3], index1), a, lookup(&erfc[2], index1));
        let p1 = fma(p, a, lookup(&erfc[1], index1));
        let base = lookup(&erfc[0], index1);
        let value = fma(a, p1, base);
        let r = fma(n, splat(-0.6931472), t2);
        let p2 = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p2);
        let t5 = fma(
            t3,
            fma(value, rest, value),
            select(t1, splat(0.0), splat(1.8446744e19)),
        );
        let t6 = mul(mul(inside, t5), splat(5.421011e-20));
        let t7 = select(lt(splat(14.4), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t8, t9))]
    }
}

pub const F16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Gelu x 4 -> f16; f16_gelu_avx512_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Gelu x 2 -> f16; f16_gelu_avx512_x2(Slice<f16>)),
];

pub const BF16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Gelu x 2 -> bf16; bf16_gelu_avx512_x2(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Gelu x 4 -> bf16; bf16_gelu_avx512_x4(Slice<bf16>)),
];
