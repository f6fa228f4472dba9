// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/map/variants.rs.tera

pub struct F32Ndtr;
impl Body<1, 1> for F32Ndtr {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(14.3), abs(x));
        let shifted = fma(mul(a, a), splat(-0.7213475), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_48628F.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 19));
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(2.0976923), splat(2.0)));
        let index1 = i32xn::shr(t3, 20);
        let erfc = &tables::ERFC_F32_32_C36E1C.0;
        let base = lookup(&erfc[1], index1);
        let r = sub(a, lookup(&erfc[0], index1));
        let p = fma(lookup(&erfc[6], index1), r, lookup(&erfc[5], index1));
        let p1 = fma(p, r, lookup(&erfc[4], index1));
        let p2 = fma(p1, r, lookup(&erfc[3], index1));
        let p3 = fma(p2, r, lookup(&erfc[2], index1));
        let value = fma(r, p3, base);
        let n = sub(shifted, splat(786432.0));
        let t4 = neg(neg(a));
        let t5 = fma(a, t4, mul(n, splat(1.3862305)));
        let r1 = fma(n, splat(6.389237e-5), t5);
        let p4 = fma(splat(-0.020833395), r1, splat(0.12500411));
        let p5 = fma(p4, r1, splat(-0.5));
        let exp1 = &tables::EXP_F32_16_4E3810.0;
        let rest = fma(r1, p5, lookup(&exp1[1], index));
        let t6 = fma(r, p3, mul(value, rest));
        let t7 = fma(head, base, mul(head, t6));
        let tail = mul(t7, splat(5.421011e-20));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F32_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ndtr x 4 -> f32; f32_ndtr_avx512_x4(Slice<f32>)),
];

pub struct F32NdtrFast;
impl Body<1, 1> for F32NdtrFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(14.3), abs(x));
        let t1 = to_bits(fma(a, splat(2.0976923), splat(2.0)));
        let index = i32xn::shr(t1, 20);
        let erfc = &tables::ERFC_F32_32_40AC7E.0;
        let r = sub(a, lookup(&erfc[0], index));
        let p = fma(lookup(&erfc[5], index), r, lookup(&erfc[4], index));
        let p1 = fma(p, r, lookup(&erfc[3], index));
        let p2 = fma(p1, r, lookup(&erfc[2], index));
        let base = lookup(&erfc[1], index);
        let t2 = fma(r, p2, base);
        let shifted = fma(mul(a, a), splat(-0.7213475), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(1.3862305)));
        let r1 = fma(n, splat(6.389237e-5), t4);
        let p3 = fma(splat(-0.020833395), r1, splat(0.12500411));
        let p4 = fma(p3, r1, splat(-0.5));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r1, p4, lookup(&exp[1], index1));
        let t5 = mul(fma(t2, rest, t2), lookup(&exp[0], index1));
        let tail = scale(t5, n);
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F32_NDTR_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32NdtrFast x 4 -> f32; f32_ndtr_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Ndtr;
impl Body<1, 1> for F64Ndtr {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(38.6), abs(x));
        let shifted = fma(
            mul(a, a),
            splat(-0.7213475204444817),
            splat(844424930131968.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t1 = lookup(&exp[0], index);
        let t2 = to_bits(fma(a, splat(0.7771243453025818), splat(2.0)));
        let index1 = i64xn::shr(t2, 50);
        let erfc = &tables::ERFC_F64_16_B20AF9.0;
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
        let t6 = fma(a, t5, mul(n, splat(1.3862943611202354)));
        let r1 = fma(n, splat(-3.447888905122967e-13), t6);
        let p12 = fma(splat(-1.5500360205703484e-6), r1, splat(2.1702809297423794e-5));
        let p13 = fma(p12, r1, splat(-0.00026041666799959517));
        let p14 = fma(p13, r1, splat(0.0026041666603956255));
        let p15 = fma(p14, r1, splat(-0.020833333333329047));
        let p16 = fma(p15, r1, splat(0.12500000000000783));
        let p17 = fma(p16, r1, splat(-0.5));
        let rest = fma(r1, p17, lookup(&exp[1], index));
        let lo = fma(r, t3, sub(t4, hi));
        let t7 = fma(square, p11, fma(value, rest, lo));
        let t8 = fma(t1, hi, mul(t1, t7));
        let tail = scale(t8, n);
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F64_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ndtr x 4 -> f64; f64_ndtr_avx512_x4(Slice<f64>)),
];

pub struct F64NdtrFast;
impl Body<1, 1> for F64NdtrFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(38.6), abs(x));
        let t1 = to_bits(fma(a, splat(0.7771243453025818), splat(2.0)));
        let index = i64xn::shr(t1, 50);
        let erfc = &tables::ERFC_F64_16_9D3989.0;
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
            splat(-0.7213475204444817),
            splat(844424930131968.0),
        );
        let n = sub(shifted, splat(844424930131968.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(1.3862943611202354)));
        let r1 = fma(n, splat(-3.447888905122967e-13), t4);
        let p12 = fma(splat(-1.5500360205703484e-6), r1, splat(2.1702809297423794e-5));
        let p13 = fma(p12, r1, splat(-0.00026041666799959517));
        let p14 = fma(p13, r1, splat(0.0026041666603956255));
        let p15 = fma(p14, r1, splat(-0.020833333333329047));
        let p16 = fma(p15, r1, splat(0.12500000000000783));
        let p17 = fma(p16, r1, splat(-0.5));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p17, lookup(&exp[1], index1));
        let t5 = mul(fma(t2, rest, t2), lookup(&exp[0], index1));
        let tail = scale(t5, n);
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F64_NDTR_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64NdtrFast x 4 -> f64; f64_ndtr_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Ndtr;
impl Body<1, 1> for F16Ndtr {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(14.3), abs(x));
        let t1 = to_bits(fma(a, splat(2.0976923), splat(2.0)));
        let index = i32xn::shr(t1, 20);
        let erfc = &tables::ERFC_F32_32_7565ED.0;
        let p = fma(lookup(&erfc[3], index), a, lookup(&erfc[2], index));
        let p1 = fma(p, a, lookup(&erfc[1], index));
        let base = lookup(&erfc[0], index);
        let t2 = fma(a, p1, base);
        let t3 = mul(a, a);
        let shifted = fma(t3, splat(-0.7213475), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.3862944), t3);
        let p2 = fma(splat(0.12499995), r, splat(-0.5000298));
        let rest = mul(r, p2);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t4 = mul(fma(t2, rest, t2), lookup(&exp[0], index1));
        let tail = scale(t4, n);
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F16_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Ndtr x 4 -> f16; f16_ndtr_avx512_x4(Slice<f16>)),
];

pub const BF16_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Ndtr x 8 -> bf16; bf16_ndtr_avx512_x8(Slice<bf16>)),
];
