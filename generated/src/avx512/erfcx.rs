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
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let shifted = fma(mul(a, a), splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_78EDA1.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t1 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index1 = i32xn::shr(t1, 21);
        let erfc = &tables::ERFC_F32_16_869603.0;
        let base = lookup(&erfc[1], index1);
        let t2 = neg(base);
        let hi = add(head, t2);
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(-0.69311523)));
        let r = fma(n, splat(-3.1946183e-5), t4);
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let lo = add(sub(head, hi), t2);
        let r1 = sub(a, lookup(&erfc[0], index1));
        let p2 = fma(lookup(&erfc[7], index1), r1, lookup(&erfc[6], index1));
        let p3 = fma(p2, r1, lookup(&erfc[5], index1));
        let p4 = fma(p3, r1, lookup(&erfc[4], index1));
        let p5 = fma(p4, r1, lookup(&erfc[3], index1));
        let p6 = fma(p5, r1, lookup(&erfc[2], index1));
        let t5 = neg(mul(r1, p6));
        let t6 = fma(head, rest, add(lo, t5));
        let t7 = select(lt(x, splat(0.0)), add(hi, t6), fma(r1, p6, base));
        let t8 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t9 = if i32xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [x]);
            slow_path(F32ErfcxRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t9]
    }
}

pub const F32_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erfcx x 4 -> f32; f32_erfcx_avx512_x4(Slice<f32>)),
];

pub struct F32ErfcxFast;
impl Body<1, 1> for F32ErfcxFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let shifted = fma(mul(a, a), splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_803809.0;
        let n = sub(shifted, splat(393216.0));
        let head = scale(lookup(&exp[0], index), n);
        let t1 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index1 = i32xn::shr(t1, 21);
        let erfc = &tables::ERFC_F32_16_52F88C.0;
        let base = lookup(&erfc[1], index1);
        let t2 = neg(base);
        let hi = add(head, t2);
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(-0.6933594)));
        let r = fma(n, splat(0.00021219444), t4);
        let p = fma(splat(0.49999994), r, splat(1.0000149));
        let exp1 = &tables::EXP_F32_32_CDA83A.0;
        let rest = fma(r, p, lookup(&exp1[1], index));
        let lo = add(sub(head, hi), t2);
        let r1 = sub(a, lookup(&erfc[0], index1));
        let p1 = fma(lookup(&erfc[6], index1), r1, lookup(&erfc[5], index1));
        let p2 = fma(p1, r1, lookup(&erfc[4], index1));
        let p3 = fma(p2, r1, lookup(&erfc[3], index1));
        let p4 = fma(p3, r1, lookup(&erfc[2], index1));
        let t5 = neg(mul(r1, p4));
        let t6 = fma(head, rest, add(lo, t5));
        let t7 = select(lt(x, splat(0.0)), add(hi, t6), fma(r1, p4, base));
        let t8 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t9 = if i32xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [x]);
            slow_path(F32ErfcxFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t9]
    }
}

pub const F32_ERFCX_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfcxFast x 4 -> f32; f32_erfcx_fast_avx512_x4(Slice<f32>)),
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
        let shifted = fma(
            mul(a, a),
            splat(1.4426950408889634),
            splat(844424930131968.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_163797.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let t1 = to_bits(fma(a, splat(1.098791241645813), splat(2.0)));
        let index1 = i64xn::shr(t1, 50);
        let erfc = &tables::ERFC_F64_16_5D78B0.0;
        let r = sub(a, lookup(&erfc[0], index1));
        let t2 = lookup(&erfc[2], index1);
        let t3 = lookup(&erfc[1], index1);
        let hi = fma(r, t2, t3);
        let t4 = neg(hi);
        let hi1 = add(head, t4);
        let t5 = neg(neg(a));
        let t6 = fma(a, t5, mul(n, splat(-0.6931471805601177)));
        let r1 = fma(n, splat(1.7239444525614835e-13), t6);
        let p = fma(splat(0.00019840550748383596), r1, splat(0.0013889798535877825));
        let p1 = fma(p, r1, splat(0.008333333372853573));
        let p2 = fma(p1, r1, splat(0.04166666656617634));
        let p3 = fma(p2, r1, splat(0.1666666666666351));
        let p4 = fma(p3, r1, splat(0.5000000000000314));
        let p5 = fma(p4, r1, splat(1.0));
        let exp1 = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p5, lookup(&exp1[1], index));
        let lo = add(sub(head, hi1), t4);
        let square = mul(r, r);
        let p6 = fma(lookup(&erfc[15], index1), r, lookup(&erfc[14], index1));
        let p7 = fma(p6, r, lookup(&erfc[13], index1));
        let p8 = fma(p7, r, lookup(&erfc[12], index1));
        let p9 = fma(p8, r, lookup(&erfc[11], index1));
        let p10 = fma(p9, r, lookup(&erfc[10], index1));
        let p11 = fma(p10, r, lookup(&erfc[9], index1));
        let p12 = fma(p11, r, lookup(&erfc[8], index1));
        let p13 = fma(p12, r, lookup(&erfc[7], index1));
        let p14 = fma(p13, r, lookup(&erfc[6], index1));
        let p15 = fma(p14, r, lookup(&erfc[5], index1));
        let p16 = fma(p15, r, lookup(&erfc[4], index1));
        let p17 = fma(p16, r, lookup(&erfc[3], index1));
        let lo1 = fma(r, t2, sub(t3, hi));
        let t7 = fma(square, p17, lo1);
        let t8 = add(lo, neg(t7));
        let t9 = add(hi1, fma(head, rest, t8));
        let t10 = select(lt(x, splat(0.0)), t9, add(hi, t7));
        let t11 = i64xn::either(lt(x, splat(-26.267851073127396)), lt(splat(27.3), x));
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t11, [x]);
            slow_path(F64ErfcxRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t12]
    }
}

pub const F64_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erfcx x 4 -> f64; f64_erfcx_avx512_x4(Slice<f64>)),
];

pub struct F64ErfcxFast;
impl Body<1, 1> for F64ErfcxFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let shifted = fma(
            mul(a, a),
            splat(1.4426950408889634),
            splat(422212465065984.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_CC6AB5.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i64xn::add(t1, i64xn::shl(index, 48));
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(1.098791241645813), splat(2.0)));
        let index1 = i64xn::shr(t3, 50);
        let erfc = &tables::ERFC_F64_16_ACD0EA.0;
        let base = lookup(&erfc[1], index1);
        let t4 = neg(base);
        let hi = add(head, t4);
        let n = sub(shifted, splat(422212465065984.0));
        let t5 = neg(neg(a));
        let t6 = fma(a, t5, mul(n, splat(-0.6931471805582987)));
        let r = fma(n, splat(-1.6465949582897082e-12), t6);
        let p = fma(splat(0.001388953389918154), r, splat(0.008333500923185288));
        let p1 = fma(p, r, splat(0.04166666664054317));
        let p2 = fma(p1, r, splat(0.1666666666262142));
        let p3 = fma(p2, r, splat(0.5000000000000022));
        let p4 = fma(p3, r, splat(1.0000000000000024));
        let exp1 = &tables::EXP_F64_16_798890.0;
        let rest = fma(r, p4, lookup(&exp1[1], index));
        let lo = add(sub(head, hi), t4);
        let r1 = sub(a, lookup(&erfc[0], index1));
        let p5 = fma(lookup(&erfc[14], index1), r1, lookup(&erfc[13], index1));
        let p6 = fma(p5, r1, lookup(&erfc[12], index1));
        let p7 = fma(p6, r1, lookup(&erfc[11], index1));
        let p8 = fma(p7, r1, lookup(&erfc[10], index1));
        let p9 = fma(p8, r1, lookup(&erfc[9], index1));
        let p10 = fma(p9, r1, lookup(&erfc[8], index1));
        let p11 = fma(p10, r1, lookup(&erfc[7], index1));
        let p12 = fma(p11, r1, lookup(&erfc[6], index1));
        let p13 = fma(p12, r1, lookup(&erfc[5], index1));
        let p14 = fma(p13, r1, lookup(&erfc[4], index1));
        let p15 = fma(p14, r1, lookup(&erfc[3], index1));
        let p16 = fma(p15, r1, lookup(&erfc[2], index1));
        let t7 = neg(mul(r1, p16));
        let t8 = fma(head, rest, add(lo, t7));
        let t9 = select(lt(x, splat(0.0)), add(hi, t8), fma(r1, p16, base));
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
    variant!(F64ErfcxFast x 4 -> f64; f64_erfcx_fast_avx512_x4(Slice<f64>)),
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
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_78EDA1.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index1 = i32xn::shr(t2, 20);
        let erfc = &tables::ERFC_F32_32_48BF6B.0;
        let p = fma(lookup(&erfc[3], index1), a, lookup(&erfc[2], index1));
        let p1 = fma(p, a, lookup(&erfc[1], index1));
        let base = lookup(&erfc[0], index1);
        let t3 = fma(a, p1, base);
        let t4 = add(head, neg(t3));
        let r = fma(n, splat(-0.6931472), t1);
        let p2 = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p2);
        let t5 = add(t4, mul(head, rest));
        let t6 = select(lt(x, splat(0.0)), t5, t3);
        let t7 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F16ErfcxRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F16_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erfcx x 4 -> f16; f16_erfcx_avx512_x4(Slice<f16>)),
];

pub struct Bf16Erfcx;
impl Body<1, 1> for Bf16Erfcx {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = mul(a, a);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_78EDA1.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = to_bits(fma(a, splat(2.97), splat(2.0)));
        let index1 = i32xn::shr(t2, 20);
        let erfc = &tables::ERFC_F32_32_48BF6B.0;
        let p = fma(lookup(&erfc[3], index1), a, lookup(&erfc[2], index1));
        let p1 = fma(p, a, lookup(&erfc[1], index1));
        let base = lookup(&erfc[0], index1);
        let t3 = fma(a, p1, base);
        let t4 = add(head, neg(t3));
        let r = fma(n, splat(-0.6931472), t1);
        let p2 = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p2);
        let t5 = add(t4, mul(head, rest));
        let t6 = select(lt(x, splat(0.0)), t5, t3);
        let t7 = i32xn::either(lt(x, splat(-8.944272)), lt(splat(10.1), x));
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F16ErfcxRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const BF16_ERFCX: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Erfcx x 4 -> bf16; bf16_erfcx_avx512_x4(Slice<bf16>)),
];

pub struct F32ErfcxRare0;
impl Body<1, 1> for F32ErfcxRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = min(splat(9.5), t1);
        let shifted = fma(mul(t2, t2), splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t3 = mul(lookup(&exp[0], index), splat(2.0));
        let n = sub(shifted, splat(786432.0));
        let t4 = neg(neg(t2));
        let t5 = fma(t2, t4, mul(n, splat(-0.69311523)));
        let r = fma(n, splat(-3.1946183e-5), t5);
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let rest = fma(r, p1, lookup(&exp[1], index));
        let t6 = scale(fma(t3, rest, t3), n);
        let t7 = div(splat(1.0), mul(x, x));
        let p2 = fma(splat(-0.9922067), t7, splat(0.4227773));
        let p3 = fma(p2, t7, splat(-0.2820942));
        let t8 = fma(t7, p3, splat(-2.9317691e-8));
        let t9 = mul(x, splat(5.421011e-20));
        let inverse = recip_estimate(t9);
        let rough = mul(add(splat(0.5641896), t8), inverse);
        let t10 = fma(rough, neg(t9), splat(0.5641896));
        let t11 = fma(add(t10, t8), inverse, rough);
        let t12 = select(
            lt(t1, splat(f32::INFINITY)),
            mul(t11, splat(5.421011e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t6, t12)]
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
        let shifted = fma(mul(t2, t2), splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t3 = mul(lookup(&exp[0], index), splat(2.0));
        let n = sub(shifted, splat(393216.0));
        let t4 = neg(neg(t2));
        let t5 = fma(t2, t4, mul(n, splat(-0.6933594)));
        let r = fma(n, splat(0.00021219444), t5);
        let p = fma(splat(0.49999994), r, splat(1.0000149));
        let rest = fma(r, p, lookup(&exp[1], index));
        let t6 = scale(fma(t3, rest, t3), n);
        let t7 = div(splat(1.0), mul(x, x));
        let p1 = fma(splat(0.40925044), t7, splat(-0.28205326));
        let t8 = add(splat(0.5641896), fma(t7, p1, splat(-2.9317691e-8)));
        let t9 = div(t8, mul(x, splat(5.421011e-20)));
        let t10 = select(
            lt(t1, splat(f32::INFINITY)),
            mul(t9, splat(5.421011e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t6, t10)]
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
            splat(844424930131968.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t3 = mul(lookup(&exp[0], index), splat(2.0));
        let n = sub(shifted, splat(844424930131968.0));
        let t4 = neg(neg(t2));
        let t5 = fma(t2, t4, mul(n, splat(-0.6931471805601177)));
        let r = fma(n, splat(1.7239444525614835e-13), t5);
        let p = fma(splat(0.00019840550748383596), r, splat(0.0013889798535877825));
        let p1 = fma(p, r, splat(0.008333333372853573));
        let p2 = fma(p1, r, splat(0.04166666656617634));
        let p3 = fma(p2, r, splat(0.1666666666666351));
        let p4 = fma(p3, r, splat(0.5000000000000314));
        let p5 = fma(p4, r, splat(1.0));
        let rest = fma(r, p5, lookup(&exp[1], index));
        let t6 = scale(fma(t3, rest, t3), n);
        let t7 = div(splat(1.0), mul(x, x));
        let p6 = fma(splat(-16.304607571421055), t7, splat(3.701972299522023));
        let p7 = fma(p6, t7, splat(-1.0578551216126941));
        let p8 = fma(p7, t7, splat(0.4231421875597168));
        let p9 = fma(p8, t7, splat(-0.2820947917738686));
        let t8 = fma(t7, p9, splat(7.66772980658294e-18));
        let t9 = mul(x, splat(2.938735877055719e-39));
        let inverse = div(splat(1.0), t9);
        let rough = mul(add(splat(0.5641895835477563), t8), inverse);
        let t10 = fma(rough, neg(t9), splat(0.5641895835477563));
        let t11 = fma(add(t10, t8), inverse, rough);
        let t12 = select(
            lt(t1, splat(f64::INFINITY)),
            mul(t11, splat(2.938735877055719e-39)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t6, t12)]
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
            splat(422212465065984.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_0AC3A8.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i64xn::add(t3, i64xn::shl(index, 48));
        let head = from_bits(t4);
        let t5 = mul(head, splat(2.0));
        let n = sub(shifted, splat(422212465065984.0));
        let t6 = neg(neg(t2));
        let t7 = fma(t2, t6, mul(n, splat(-0.6931471805582987)));
        let r = fma(n, splat(-1.6465949582897082e-12), t7);
        let p = fma(splat(0.001388953389918154), r, splat(0.008333500923185288));
        let p1 = fma(p, r, splat(0.04166666664054317));
        let p2 = fma(p1, r, splat(0.1666666666262142));
        let p3 = fma(p2, r, splat(0.5000000000000022));
        let p4 = fma(p3, r, splat(1.0000000000000024));
        let exp1 = &tables::EXP_F64_16_798890.0;
        let rest = fma(r, p4, lookup(&exp1[1], index));
        let t8 = mul(fma(t5, rest, t5), splat(256.0));
        let t9 = div(splat(1.0), mul(x, x));
        let p5 = fma(splat(-16.304607571421055), t9, splat(3.701972299522023));
        let p6 = fma(p5, t9, splat(-1.0578551216126941));
        let p7 = fma(p6, t9, splat(0.4231421875597168));
        let p8 = fma(p7, t9, splat(-0.2820947917738686));
        let t10 = add(
            splat(0.5641895835477563),
            fma(t9, p8, splat(7.66772980658294e-18)),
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
        let shifted = fma(t3, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t4 = mul(lookup(&exp[0], index), splat(2.0));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), t3);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p);
        let t5 = scale(fma(t4, rest, t4), n);
        let t6 = div(splat(1.0), mul(x, x));
        let p1 = fma(splat(0.40925044), t6, splat(-0.28205326));
        let t7 = add(splat(0.5641896), mul(t6, p1));
        let t8 = div(t7, mul(x, splat(5.421011e-20)));
        let t9 = select(
            lt(t1, splat(f32::INFINITY)),
            mul(t8, splat(5.421011e-20)),
            splat(0.0),
        );
        [select(lt(x, splat(0.0)), t5, t9)]
    }
}
