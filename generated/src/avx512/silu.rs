// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/map/variants.rs.tera

pub struct F32Silu;
impl Body<1, 1> for F32Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(20.0), max(splat(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = max(splat(5.421011e-20), head);
        let t3 = min(splat(5.421011e-20), head);
        let hi = add(t2, t3);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let lo = add(sub(t2, hi), t3);
        let t4 = fma(head, rest, lo);
        let estimate = recip_estimate(add(hi, t4));
        let t5 = fma(estimate, neg(hi), splat(1.0));
        let error = fma(neg(estimate), t4, t5);
        let t6 = mul(inside, mul(estimate, error));
        let t7 = mul(fma(inside, estimate, t6), splat(5.421011e-20));
        let t8 = select(lt(splat(20.0), x), x, t7);
        let t9 = to_bits(abs(t8));
        let t10 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t9, t10))]
    }
}

pub const F32_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Silu x 2 -> f32; f32_silu_avx512_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Silu x 4 -> f32; f32_silu_avx512_x4(Slice<f32>)),
];

pub struct F32SiluFast;
impl Body<1, 1> for F32SiluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(20.0), max(splat(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let t2 = fma(head, rest, add(head, splat(5.421011e-20)));
        let t3 = mul(div(inside, t2), splat(5.421011e-20));
        let t4 = select(lt(splat(20.0), x), x, t3);
        let t5 = to_bits(abs(t4));
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t5, t6))]
    }
}

pub const F32_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SiluFast x 2 -> f32; f32_silu_fast_avx512_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SiluFast x 4 -> f32; f32_silu_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Silu;
impl Body<1, 1> for F64Silu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(40.0), max(splat(-753.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_F6CACC.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = max(splat(2.938735877055719e-39), head);
        let t3 = min(splat(2.938735877055719e-39), head);
        let hi = add(t2, t3);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.00019840550748383596), r, splat(0.0013889798535877825));
        let p1 = fma(p, r, splat(0.008333333372853573));
        let p2 = fma(p1, r, splat(0.04166666656617634));
        let p3 = fma(p2, r, splat(0.1666666666666351));
        let p4 = fma(p3, r, splat(0.5000000000000314));
        let p5 = fma(p4, r, splat(1.0));
        let exp1 = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r, p5, lookup(&exp1[1], index));
        let lo = add(sub(t2, hi), t3);
        let t4 = fma(head, rest, lo);
        let estimate = div(splat(1.0), add(hi, t4));
        let t5 = fma(estimate, neg(hi), splat(1.0));
        let error = fma(neg(estimate), t4, t5);
        let t6 = mul(inside, mul(estimate, error));
        let t7 = mul(fma(inside, estimate, t6), splat(2.938735877055719e-39));
        let t8 = select(lt(splat(40.0), x), x, t7);
        let t9 = to_bits(abs(t8));
        let t10 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t9, t10))]
    }
}

pub const F64_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Silu x 2 -> f64; f64_silu_avx512_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Silu x 4 -> f64; f64_silu_avx512_x4(Slice<f64>)),
];

pub struct F64SiluFast;
impl Body<1, 1> for F64SiluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(40.0), max(splat(-753.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_F6CACC.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.00019840550748383596), r, splat(0.0013889798535877825));
        let p1 = fma(p, r, splat(0.008333333372853573));
        let p2 = fma(p1, r, splat(0.04166666656617634));
        let p3 = fma(p2, r, splat(0.1666666666666351));
        let p4 = fma(p3, r, splat(0.5000000000000314));
        let p5 = fma(p4, r, splat(1.0));
        let exp1 = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r, p5, lookup(&exp1[1], index));
        let t2 = fma(head, rest, add(head, splat(2.938735877055719e-39)));
        let t3 = mul(div(inside, t2), splat(2.938735877055719e-39));
        let t4 = select(lt(splat(40.0), x), x, t3);
        let t5 = to_bits(abs(t4));
        let t6 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t5, t6))]
    }
}

pub const F64_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SiluFast x 2 -> f64; f64_silu_fast_avx512_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SiluFast x 4 -> f64; f64_silu_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Silu;
impl Body<1, 1> for F16Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(20.0), max(splat(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_DAC40B.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p);
        let t2 = fma(head, rest, add(head, splat(5.421011e-20)));
        let t3 = mul(div(inside, t2), splat(5.421011e-20));
        let t4 = select(lt(splat(20.0), x), x, t3);
        let t5 = to_bits(abs(t4));
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t5, t6))]
    }
}

pub const F16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Silu x 4 -> f16; f16_silu_avx512_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Silu x 2 -> f16; f16_silu_avx512_x2(Slice<f16>)),
];

pub const BF16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Silu x 4 -> bf16; bf16_silu_avx512_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Silu x 2 -> bf16; bf16_silu_avx512_x2(Slice<bf16>)),
];
