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
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t3 = mul(lookup(&exp[0], index), splat(0.5));
        let t4 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index1 = i32xn::shr(t4, 21);
        let bessel = &tables::BESSEL_F32_32_3214CA.0;
        let t5 = lookup(&bessel[1], index1);
        let r = sub(a, lookup(&bessel[0], index1));
        let base = select(eq(t5, splat(0.0)), r, t5);
        let p2 = fma(lookup(&bessel[6], index1), r, lookup(&bessel[5], index1));
        let p3 = fma(p2, r, lookup(&bessel[4], index1));
        let p4 = fma(p3, r, lookup(&bessel[3], index1));
        let p5 = fma(p4, r, lookup(&bessel[2], index1));
        let value = fma(r, p5, base);
        let n = sub(shifted, splat(786432.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p6 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p7 = fma(p6, r1, splat(1.0));
        let rest = fma(r1, p7, lookup(&exp[1], index));
        let t6 = fma(r, p5, mul(value, rest));
        let t7 = fma(t3, base, mul(t3, t6));
        let t8 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), scale(t7, n));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F32_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1 x 2 -> f32; f32_i1_avx512_x2(Slice<f32>)),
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
        let bessel = &tables::BESSEL_F32_32_DA9035.0;
        let r = sub(a, lookup(&bessel[0], index));
        let p2 = fma(lookup(&bessel[6], index), r, lookup(&bessel[5], index));
        let p3 = fma(p2, r, lookup(&bessel[4], index));
        let p4 = fma(p3, r, lookup(&bessel[3], index));
        let p5 = fma(p4, r, lookup(&bessel[2], index));
        let base = lookup(&bessel[1], index);
        let t4 = fma(r, p5, base);
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p6 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p7 = fma(p6, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r1, p7, lookup(&exp[1], index1));
        let t5 = mul(lookup(&exp[0], index1), splat(0.5));
        let t6 = mul(fma(t4, rest, t4), t5);
        let t7 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), scale(t6, n));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F32_I1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1Fast x 2 -> f32; f32_i1_fast_avx512_x2(Slice<f32>)),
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
        let shifted = fma(a, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t3 = mul(lookup(&exp[0], index), splat(0.5));
        let t4 = to_bits(fma(a, splat(183.55307006835938), splat(2.0)));
        let index1 = i64xn::shr(t4, 52);
        let bessel = &tables::BESSEL_F64_16_BFD0F9.0;
        let r = sub(a, lookup(&bessel[0], index1));
        let t5 = lookup(&bessel[2], index1);
        let t6 = lookup(&bessel[1], index1);
        let t7 = select(eq(t6, splat(0.0)), r, t6);
        let hi = fma(r, t5, t7);
        let square = mul(r, r);
        let p6 = fma(lookup(&bessel[21], index1), r, lookup(&bessel[20], index1));
        let p7 = fma(p6, r, lookup(&bessel[19], index1));
        let p8 = fma(p7, r, lookup(&bessel[18], index1));
        let p9 = fma(p8, r, lookup(&bessel[17], index1));
        let p10 = fma(p9, r, lookup(&bessel[16], index1));
        let p11 = fma(p10, r, lookup(&bessel[15], index1));
        let p12 = fma(p11, r, lookup(&bessel[14], index1));
        let p13 = fma(p12, r, lookup(&bessel[13], index1));
        let p14 = fma(p13, r, lookup(&bessel[12], index1));
        let p15 = fma(p14, r, lookup(&bessel[11], index1));
        let p16 = fma(p15, r, lookup(&bessel[10], index1));
        let p17 = fma(p16, r, lookup(&bessel[9], index1));
        let p18 = fma(p17, r, lookup(&bessel[8], index1));
        let p19 = fma(p18, r, lookup(&bessel[7], index1));
        let p20 = fma(p19, r, lookup(&bessel[6], index1));
        let p21 = fma(p20, r, lookup(&bessel[5], index1));
        let p22 = fma(p21, r, lookup(&bessel[4], index1));
        let p23 = fma(p22, r, lookup(&bessel[3], index1));
        let value = fma(square, p23, hi);
        let n = sub(shifted, splat(844424930131968.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p24 = fma(splat(0.00019840550748383596), r1, splat(0.0013889798535877825));
        let p25 = fma(p24, r1, splat(0.008333333372853573));
        let p26 = fma(p25, r1, splat(0.04166666656617634));
        let p27 = fma(p26, r1, splat(0.1666666666666351));
        let p28 = fma(p27, r1, splat(0.5000000000000314));
        let p29 = fma(p28, r1, splat(1.0));
        let rest = fma(r1, p29, lookup(&exp[1], index));
        let lo = fma(r, t5, sub(t7, hi));
        let t8 = fma(square, p23, fma(value, rest, lo));
        let t9 = fma(t3, hi, mul(t3, t8));
        let t10 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), scale(t9, n));
        let t11 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t12 = i64xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F64_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1 x 4 -> f64; f64_i1_avx512_x4(Slice<f64>)),
];

pub struct F64I1Fast;
impl Body<1, 1> for F64I1Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(714.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat(6.831936727365199e-11), t1, splat(1.1301404724237422e-8));
        let p1 = fma(p, t1, splat(1.3563377324035046e-6));
        let p2 = fma(p1, t1, splat(0.0001085069441352875));
        let p3 = fma(p2, t1, splat(0.005208333333380629));
        let p4 = fma(p3, t1, splat(0.1249999999999976));
        let t2 = fma(mul(t1, a), p4, a);
        let t3 = to_bits(fma(a, splat(183.55307006835938), splat(2.0)));
        let index = i64xn::shr(t3, 52);
        let bessel = &tables::BESSEL_F64_16_86ADE0.0;
        let r = sub(a, lookup(&bessel[0], index));
        let p5 = fma(lookup(&bessel[20], index), r, lookup(&bessel[19], index));
        let p6 = fma(p5, r, lookup(&bessel[18], index));
        let p7 = fma(p6, r, lookup(&bessel[17], index));
        let p8 = fma(p7, r, lookup(&bessel[16], index));
        let p9 = fma(p8, r, lookup(&bessel[15], index));
        let p10 = fma(p9, r, lookup(&bessel[14], index));
        let p11 = fma(p10, r, lookup(&bessel[13], index));
        let p12 = fma(p11, r, lookup(&bessel[12], index));
        let p13 = fma(p12, r, lookup(&bessel[11], index));
        let p14 = fma(p13, r, lookup(&bessel[10], index));
        let p15 = fma(p14, r, lookup(&bessel[9], index));
        let p16 = fma(p15, r, lookup(&bessel[8], index));
        let p17 = fma(p16, r, lookup(&bessel[7], index));
        let p18 = fma(p17, r, lookup(&bessel[6], index));
        let p19 = fma(p18, r, lookup(&bessel[5], index));
        let p20 = fma(p19, r, lookup(&bessel[4], index));
        let p21 = fma(p20, r, lookup(&bessel[3], index));
        let p22 = fma(p21, r, lookup(&bessel[2], index));
        let base = lookup(&bessel[1], index);
        let t4 = fma(r, p22, base);
        let shifted = fma(a, splat(1.4426950408889634), splat(844424930131968.0));
        let n = sub(shifted, splat(844424930131968.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p23 = fma(splat(0.00019840550748383596), r1, splat(0.0013889798535877825));
        let p24 = fma(p23, r1, splat(0.008333333372853573));
        let p25 = fma(p24, r1, splat(0.04166666656617634));
        let p26 = fma(p25, r1, splat(0.1666666666666351));
        let p27 = fma(p26, r1, splat(0.5000000000000314));
        let p28 = fma(p27, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p28, lookup(&exp[1], index1));
        let t5 = mul(lookup(&exp[0], index1), splat(0.5));
        let t6 = mul(fma(t4, rest, t4), t5);
        let t7 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), scale(t6, n));
        let t8 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t9 = i64xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F64_I1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1Fast x 8 -> f64; f64_i1_fast_avx512_x8(Slice<f64>)),
];

pub struct F16I1;
impl Body<1, 1> for F16I1 {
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
        let bessel = &tables::BESSEL_F32_32_CA736C.0;
        let p2 = fma(lookup(&bessel[4], index), a, lookup(&bessel[3], index));
        let p3 = fma(p2, a, lookup(&bessel[2], index));
        let p4 = fma(p3, a, lookup(&bessel[1], index));
        let base = lookup(&bessel[0], index);
        let t4 = fma(a, p4, base);
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), a);
        let p5 = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p5);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t5 = mul(lookup(&exp[0], index1), splat(0.5));
        let t6 = mul(fma(t4, rest, t4), t5);
        let t7 = select(lt(a, splat(1.0)), mul(t2, splat(0.5)), scale(t6, n));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F16_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I1 x 4 -> f16; f16_i1_avx512_x4(Slice<f16>)),
];

pub const BF16_I1: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I1 x 4 -> bf16; bf16_i1_avx512_x4(Slice<bf16>)),
];
