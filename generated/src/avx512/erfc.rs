// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/map/variants.rs.tera

pub struct F32Erfc;
impl Body<1, 1> for F32Erfc {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(10.1), abs(x));
        let shifted = fma(mul(a, a), splat(-1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let t2 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index1 = i32xn::shr(t2, 20);
        let erfc = &tables::ERFC_F32_32_256588.0;
        let base = lookup(&erfc[1], index1);
        let r = sub(a, lookup(&erfc[0], index1));
        let p = fma(lookup(&erfc[6], index1), r, lookup(&erfc[5], index1));
        let p1 = fma(p, r, lookup(&erfc[4], index1));
        let p2 = fma(p1, r, lookup(&erfc[3], index1));
        let p3 = fma(p2, r, lookup(&erfc[2], index1));
        let value = fma(r, p3, base);
        let n = sub(shifted, splat(786432.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(0.69311523)));
        let r1 = fma(n, splat(3.1946183e-5), t4);
        let p4 = fma(splat(-0.16666716), r1, splat(0.50001645));
        let p5 = fma(p4, r1, splat(-1.0));
        let rest = fma(r1, p5, lookup(&exp[1], index));
        let t5 = fma(r, p3, mul(value, rest));
        let t6 = fma(t1, base, mul(t1, t5));
        let tail = scale(t6, n);
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F32_ERFC: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erfc x 4 -> f32; f32_erfc_avx512_x4(Slice<f32>)),
];

pub struct F32ErfcFast;
impl Body<1, 1> for F32ErfcFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(10.1), abs(x));
        let t1 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index = i32xn::shr(t1, 20);
        let erfc = &tables::ERFC_F32_32_AB9265.0;
        let r = sub(a, lookup(&erfc[0], index));
        let p = fma(lookup(&erfc[5], index), r, lookup(&erfc[4], index));
        let p1 = fma(p, r, lookup(&erfc[3], index));
        let p2 = fma(p1, r, lookup(&erfc[2], index));
        let base = lookup(&erfc[1], index);
        let t2 = fma(r, p2, base);
        let shifted = fma(mul(a, a), splat(-1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(0.69311523)));
        let r1 = fma(n, splat(3.1946183e-5), t4);
        let p3 = fma(splat(-0.16666716), r1, splat(0.50001645));
        let p4 = fma(p3, r1, splat(-1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r1, p4, lookup(&exp[1], index1));
        let t5 = mul(fma(t2, rest, t2), lookup(&exp[0], index1));
        let tail = scale(t5, n);
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F32_ERFC_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfcFast x 4 -> f32; f32_erfc_fast_avx512_x4(Slice<f32>)),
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
            splat(844424930131968.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t1 = lookup(&exp[0], index);
        let t2 = to_bits(fma(a, splat(1.098791241645813), splat(2.0)));
        let index1 = i64xn::shr(t2, 50);
        let erfc = &tables::ERFC_F64_16_5D78B0.0;
        let r = sub(a, lookup(&erfc[0], index1));
        let t3 = lookup(&erfc[2], index1);
        let t4 = lookup(&erfc[1], index1);
        let hi = fma(r, t3, t4);
        let square = mul(r, r);
        let p = fma(lookup(&erfc[15], index1), r, lookup(&erfc[14], index1));
        let p1 = fma(p, r, lookup(&erfc[13], index1));
        let p2 = fma(p1, r, lookup(&erfc[12], index1));
        let p3 = fma(p2, r, lookup(&erfc[11], index1));
        let p4 = fma(p3, r, lookup(&erfc[10], index1));
        let p5 = fma(p4, r, lookup(&erfc[9], index1));
        let p6 = fma(p5, r, lookup(&erfc[8], index1));
        let p7 = fma(p6, r, lookup(&erfc[7], index1));
        let p8 = fma(p7, r, lookup(&erfc[6], index1));
        let p9 = fma(p8, r, lookup(&erfc[5], index1));
        let p10 = fma(p9, r, lookup(&erfc[4], index1));
        let p11 = fma(p10, r, lookup(&erfc[3], index1));
        let value = fma(square, p11, hi);
        let n = sub(shifted, splat(844424930131968.0));
        let t5 = neg(neg(a));
        let t6 = fma(a, t5, mul(n, splat(0.6931471805601177)));
        let r1 = fma(n, splat(-1.7239444525614835e-13), t6);
        let p12 = fma(splat(-0.0001984046106330046), r1, splat(0.0013889797950351228));
        let p13 = fma(p12, r1, splat(-0.008333333375987045));
        let p14 = fma(p13, r1, splat(0.04166666656633001));
        let p15 = fma(p14, r1, splat(-0.16666666666663238));
        let p16 = fma(p15, r1, splat(0.5000000000000313));
        let p17 = fma(p16, r1, splat(-1.0));
        let rest = fma(r1, p17, lookup(&exp[1], index));
        let lo = fma(r, t3, sub(t4, hi));
        let t7 = fma(square, p11, fma(value, rest, lo));
        let t8 = fma(t1, hi, mul(t1, t7));
        let tail = scale(t8, n);
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F64_ERFC: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erfc x 4 -> f64; f64_erfc_avx512_x4(Slice<f64>)),
];

pub struct F64ErfcFast;
impl Body<1, 1> for F64ErfcFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(27.3), abs(x));
        let t1 = to_bits(fma(a, splat(1.098791241645813), splat(2.0)));
        let index = i64xn::shr(t1, 50);
        let erfc = &tables::ERFC_F64_16_ACD0EA.0;
        let r = sub(a, lookup(&erfc[0], index));
        let p = fma(lookup(&erfc[14], index), r, lookup(&erfc[13], index));
        let p1 = fma(p, r, lookup(&erfc[12], index));
        let p2 = fma(p1, r, lookup(&erfc[11], index));
        let p3 = fma(p2, r, lookup(&erfc[10], index));
        let p4 = fma(p3, r, lookup(&erfc[9], index));
        let p5 = fma(p4, r, lookup(&erfc[8], index));
        let p6 = fma(p5, r, lookup(&erfc[7], index));
        let p7 = fma(p6, r, lookup(&erfc[6], index));
        let p8 = fma(p7, r, lookup(&erfc[5], index));
        let p9 = fma(p8, r, lookup(&erfc[4], index));
        let p10 = fma(p9, r, lookup(&erfc[3], index));
        let p11 = fma(p10, r, lookup(&erfc[2], index));
        let base = lookup(&erfc[1], index);
        let t2 = fma(r, p11, base);
        let shifted = fma(
            mul(a, a),
            splat(-1.4426950408889634),
            splat(422212465065984.0),
        );
        let n = sub(shifted, splat(422212465065984.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(0.6931471805582987)));
        let r1 = fma(n, splat(1.6465949582897082e-12), t4);
        let p12 = fma(splat(0.001388953389918154), r1, splat(-0.008333500923185288));
        let p13 = fma(p12, r1, splat(0.04166666664054317));
        let p14 = fma(p13, r1, splat(-0.1666666666262142));
        let p15 = fma(p14, r1, splat(0.5000000000000022));
        let p16 = fma(p15, r1, splat(-1.0000000000000024));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let rest = fma(r1, p16, lookup(&exp[1], index1));
        let t5 = mul(fma(t2, rest, t2), lookup(&exp[0], index1));
        let tail = scale(t5, n);
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F64_ERFC_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfcFast x 4 -> f64; f64_erfc_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Erfc;
impl Body<1, 1> for F16Erfc {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(10.1), abs(x));
        let t1 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index = i32xn::shr(t1, 20);
        let erfc = &tables::ERFC_F32_32_48BF6B.0;
        let p = fma(lookup(&erfc[3], index), a, lookup(&erfc[2], index));
        let p1 = fma(p, a, lookup(&erfc[1], index));
        let base = lookup(&erfc[0], index);
        let t2 = fma(a, p1, base);
        let t3 = mul(a, a);
        let shifted = fma(t3, splat(-1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(0.6931472), t3);
        let p2 = fma(splat(0.4999998), r, splat(-1.0000596));
        let rest = mul(r, p2);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t4 = mul(fma(t2, rest, t2), lookup(&exp[0], index1));
        let tail = scale(t4, n);
        [select(lt(x, splat(0.0)), sub(splat(2.0), tail), tail)]
    }
}

pub const F16_ERFC: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erfc x 4 -> f16; f16_erfc_avx512_x4(Slice<f16>)),
];

pub const BF16_ERFC: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erfc x 8 -> bf16; bf16_erfc_avx512_x8(Slice<bf16>)),
];
