// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/map/variants.rs.tera

pub struct F32GeluTanh;
impl Body<1, 1> for F32GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(10.8), abs(x));
        let hi = fma(a, a, splat(22.363846));
        let shifted = fma(mul(a, hi), splat(0.10294324), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let hi1 = add(head, splat(5.421011e-20));
        let lo = fma(a, a, sub(splat(22.363846), hi));
        let t1 = neg(neg(hi));
        let t2 = fma(a, t1, mul(n, splat(-9.714844)));
        let r = fma(a, add(lo, splat(1.41770415e-5)), fma(n, splat(0.000752722), t2));
        let p = fma(splat(6.0581835e-5), r, splat(0.0025458382));
        let p1 = fma(p, r, splat(0.071354814));
        let exp1 = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let lo1 = add(sub(head, hi1), splat(5.421011e-20));
        let t3 = fma(head, rest, lo1);
        let inverse = recip_estimate(add(hi1, t3));
        let rough = mul(a, inverse);
        let t4 = fma(rough, neg(hi1), a);
        let t5 = fma(neg(rough), t3, t4);
        let tail = fma(t5, inverse, rough);
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F32_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanh x 4 -> f32; f32_gelu_tanh_avx512_x4(Slice<f32>)),
];

pub struct F32GeluTanhFast;
impl Body<1, 1> for F32GeluTanhFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(5.2), abs(x));
        let index = to_bits(fma(a, splat(6.0570865), splat(12582912.0)));
        let gelu = &tables::GELU_F32_32_9827AB.0;
        let r = sub(a, lookup(&gelu[0], index));
        let p = fma(lookup(&gelu[5], index), r, lookup(&gelu[4], index));
        let p1 = fma(p, r, lookup(&gelu[3], index));
        let p2 = fma(p1, r, lookup(&gelu[2], index));
        let base = lookup(&gelu[1], index);
        let t1 = select(lt(a, splat(5.2)), fma(r, p2, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F32_GELU_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanhFast x 2 -> f32; f32_gelu_tanh_fast_avx512_x2(Slice<f32>)),
];

pub struct F64GeluTanh;
impl Body<1, 1> for F64GeluTanh {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(21.6), abs(x));
        let hi = fma(a, a, splat(22.36386000223638));
        let shifted = fma(
            mul(a, hi),
            splat(0.10294323958002313),
            splat(422212465065984.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_0B0C63.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let hi1 = add(head, splat(2.938735877055719e-39));
        let lo = fma(a, a, sub(splat(22.36386000223638), hi));
        let t1 = neg(neg(hi));
        let t2 = fma(a, t1, mul(n, splat(-9.714091028028633)));
        let r = fma(
            a,
            add(lo, splat(7.068084733670861e-15)),
            fma(n, splat(4.9373498940974755e-12), t2),
        );
        let p = fma(splat(1.8331608119552009e-10), r, splat(1.541501157449388e-8));
        let p1 = fma(p, r, splat(1.080144671319356e-6));
        let p2 = fma(p1, r, splat(6.0550624436816803e-5));
        let p3 = fma(p2, r, splat(0.00254575490264825));
        let p4 = fma(p3, r, splat(0.07135481627260042));
        let exp1 = &tables::EXP_F64_16_17EEF1.0;
        let rest = fma(r, p4, lookup(&exp1[1], index));
        let lo1 = add(sub(head, hi1), splat(2.938735877055719e-39));
        let t3 = fma(head, rest, lo1);
        let inverse = div(splat(1.0), add(hi1, t3));
        let rough = mul(a, inverse);
        let t4 = fma(rough, neg(hi1), a);
        let t5 = fma(neg(rough), t3, t4);
        let tail = fma(t5, inverse, rough);
        [fma(tail, splat(-2.938735877055719e-39), max(splat(-0.0), x))]
    }
}

pub const F64_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanh x 4 -> f64; f64_gelu_tanh_avx512_x4(Slice<f64>)),
];

pub struct F64GeluTanhFast;
impl Body<1, 1> for F64GeluTanhFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(7.3), abs(x));
        let index = to_bits(fma(a, splat(2.123075246810913), splat(6755399441055744.0)));
        let gelu = &tables::GELU_F64_16_5EB67B.0;
        let r = sub(a, lookup(&gelu[0], index));
        let p = fma(lookup(&gelu[12], index), r, lookup(&gelu[11], index));
        let p1 = fma(p, r, lookup(&gelu[10], index));
        let p2 = fma(p1, r, lookup(&gelu[9], index));
        let p3 = fma(p2, r, lookup(&gelu[8], index));
        let p4 = fma(p3, r, lookup(&gelu[7], index));
        let p5 = fma(p4, r, lookup(&gelu[6], index));
        let p6 = fma(p5, r, lookup(&gelu[5], index));
        let p7 = fma(p6, r, lookup(&gelu[4], index));
        let p8 = fma(p7, r, lookup(&gelu[3], index));
        let p9 = fma(p8, r, lookup(&gelu[2], index));
        let base = lookup(&gelu[1], index);
        let t1 = select(lt(a, splat(7.3)), fma(r, p9, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F64_GELU_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanhFast x 4 -> f64; f64_gelu_tanh_fast_avx512_x4(Slice<f64>)),
];

pub struct F16GeluTanh;
impl Body<1, 1> for F16GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(10.8), abs(x));
        let t1 = mul(a, fma(a, a, splat(22.36386)));
        let shifted = fma(t1, splat(0.10294324), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(-9.714091), t1);
        let p = fma(splat(0.0025457542), r, splat(0.071359076));
        let growth = fma(r, p, splat(1.0));
        let tail = div(a, fma(head, growth, splat(5.421011e-20)));
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16GeluTanh x 8 -> f16; f16_gelu_tanh_avx512_x8(Slice<f16>)),
];

pub const BF16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16GeluTanh x 4 -> bf16; bf16_gelu_tanh_avx512_x4(Slice<bf16>)),
];
