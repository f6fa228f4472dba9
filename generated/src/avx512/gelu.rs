// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/map/variants.rs.tera

pub struct F32Gelu;
impl Body<1, 1> for F32Gelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(14.4), abs(x));
        let shifted = fma(mul(a, a), splat(-0.7213475), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_1B6035.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t1 = to_bits(fma(a, splat(35.413124), splat(2.0)));
        let index1 = i32xn::shr(t1, 21);
        let gelu = &tables::GELU_F32_32_6199D8.0;
        let t2 = lookup(&gelu[1], index1);
        let r = sub(a, lookup(&gelu[0], index1));
        let base = select(eq(t2, splat(0.0)), r, t2);
        let p = fma(lookup(&gelu[6], index1), r, lookup(&gelu[5], index1));
        let p1 = fma(p, r, lookup(&gelu[4], index1));
        let p2 = fma(p1, r, lookup(&gelu[3], index1));
        let p3 = fma(p2, r, lookup(&gelu[2], index1));
        let value = fma(r, p3, base);
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(1.3862305)));
        let r1 = fma(n, splat(6.389237e-5), t4);
        let p4 = fma(splat(-0.020833395), r1, splat(0.12500411));
        let p5 = fma(p4, r1, splat(-0.5));
        let exp1 = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r1, p5, lookup(&exp1[1], index));
        let t5 = fma(r, p3, mul(value, rest));
        let tail = fma(head, base, mul(head, t5));
        [fma(tail, splat(-2.7105054e-20), max(splat(-0.0), x))]
    }
}

pub const F32_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Gelu x 4 -> f32; f32_gelu_avx512_x4(Slice<f32>)),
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
];

pub struct F64Gelu;
impl Body<1, 1> for F64Gelu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(38.7), abs(x));
        let shifted = fma(
            mul(a, a),
            splat(-0.7213475204444817),
            splat(844424930131968.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_6485A0.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let t1 = to_bits(fma(a, splat(13.176977157592773), splat(2.0)));
        let index1 = i64xn::shr(t1, 47);
        let gelu = &tables::GELU_F64_256_C20C6D.0;
        let row = rows(gelu, index1);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let base = max(column(four, 1), r);
        let four1 = four_columns(row, 8);
        let four2 = four_columns(row, 4);
        let p = fma(column(four1, 0), r, column(four2, 3));
        let p1 = fma(p, r, column(four2, 2));
        let p2 = fma(p1, r, column(four2, 1));
        let p3 = fma(p2, r, column(four2, 0));
        let p4 = fma(p3, r, column(four, 3));
        let p5 = fma(p4, r, column(four, 2));
        let value = fma(r, p5, base);
        let t2 = neg(neg(a));
        let t3 = fma(a, t2, mul(n, splat(1.3862943611202354)));
        let r1 = fma(n, splat(-3.447888905122967e-13), t3);
        let p6 = fma(splat(-1.5500360205703484e-6), r1, splat(2.1702809297423794e-5));
        let p7 = fma(p6, r1, splat(-0.00026041666799959517));
        let p8 = fma(p7, r1, splat(0.0026041666603956255));
        let p9 = fma(p8, r1, splat(-0.020833333333329047));
        let p10 = fma(p9, r1, splat(0.12500000000000783));
        let p11 = fma(p10, r1, splat(-0.5));
        let exp1 = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p11, lookup(&exp1[1], index));
        let t4 = fma(r, p5, mul(value, rest));
        let tail = fma(head, base, mul(head, t4));
        [fma(tail, splat(-1.4693679385278594e-39), max(splat(-0.0), x))]
    }
}

pub const F64_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Gelu x 4 -> f64; f64_gelu_avx512_x4(Slice<f64>)),
];

pub struct F64GeluFast;
impl Body<1, 1> for F64GeluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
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
    variant!(F64GeluFast x 8 -> f64; f64_gelu_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Gelu;
impl Body<1, 1> for F16Gelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(14.4), abs(x));
        let t1 = to_bits(fma(a, splat(35.413124), splat(2.0)));
        let index = i32xn::shr(t1, 21);
        let gelu = &tables::GELU_F32_32_2FF137.0;
        let p = fma(lookup(&gelu[3], index), a, lookup(&gelu[2], index));
        let p1 = fma(p, a, lookup(&gelu[1], index));
        let base = lookup(&gelu[0], index);
        let t2 = fma(a, p1, base);
        let t3 = mul(a, a);
        let shifted = fma(t3, splat(-0.7213475), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.3862944), t3);
        let p2 = fma(splat(0.12499995), r, splat(-0.5000298));
        let rest = mul(r, p2);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_1B6035.0;
        let head = scale(lookup(&exp[0], index1), n);
        let tail = mul(fma(t2, rest, t2), head);
        [fma(tail, splat(-2.7105054e-20), max(splat(-0.0), x))]
    }
}

pub const F16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Gelu x 8 -> f16; f16_gelu_avx512_x8(Slice<f16>)),
];

pub const BF16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Gelu x 8 -> bf16; bf16_gelu_avx512_x8(Slice<bf16>)),
];
