// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/map/variants.rs.tera

pub struct F32Softplus;
impl Body<1, 1> for F32Softplus {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_48628F.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 19));
        let head = from_bits(t3);
        let t4 = min(splat(19.0), a);
        let t5 = to_bits(fma(t4, splat(1.5787895), splat(2.0)));
        let index1 = i32xn::shr(t5, 21);
        let softplus = &tables::SOFTPLUS_F32_16_F55348.0;
        let base = lookup(&softplus[1], index1);
        let r = sub(t4, lookup(&softplus[0], index1));
        let p = fma(lookup(&softplus[6], index1), r, lookup(&softplus[5], index1));
        let p1 = fma(p, r, lookup(&softplus[4], index1));
        let p2 = fma(p1, r, lookup(&softplus[3], index1));
        let p3 = fma(p2, r, lookup(&softplus[2], index1));
        let value = fma(r, p3, base);
        let n = sub(shifted, splat(786432.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p4 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p5 = fma(p4, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_16_4E3810.0;
        let rest = fma(r1, p5, lookup(&exp1[1], index));
        let t6 = fma(r, p3, mul(value, rest));
        let t7 = max(splat(0.0), x);
        let t8 = min(splat(1.0), t7);
        let t9 = sub(add(t8, splat(1.0)), splat(1.0));
        let last_bits = sub(t8, t9);
        let t10 = fma(head, t6, mul(last_bits, splat(1.8446744e19)));
        [fma(fma(head, base, t10), splat(5.421011e-20), sub(t7, last_bits))]
    }
}

pub const F32_SOFTPLUS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Softplus x 4 -> f32; f32_softplus_avx512_x4(Slice<f32>)),
];

pub struct F32SoftplusFast;
impl Body<1, 1> for F32SoftplusFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(105.0), abs(x));
        let t1 = min(splat(19.0), a);
        let t2 = to_bits(fma(t1, splat(1.5787895), splat(2.0)));
        let index = i32xn::shr(t2, 21);
        let softplus = &tables::SOFTPLUS_F32_16_F55348.0;
        let r = sub(t1, lookup(&softplus[0], index));
        let p = fma(lookup(&softplus[6], index), r, lookup(&softplus[5], index));
        let p1 = fma(p, r, lookup(&softplus[4], index));
        let p2 = fma(p1, r, lookup(&softplus[3], index));
        let p3 = fma(p2, r, lookup(&softplus[2], index));
        let base = lookup(&softplus[1], index);
        let t3 = fma(r, p3, base);
        let t4 = neg(a);
        let shifted = fma(t4, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t4));
        let p4 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p5 = fma(p4, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r1, p5, lookup(&exp[1], index1));
        let t5 = mul(fma(t3, rest, t3), lookup(&exp[0], index1));
        [add(max(splat(0.0), x), scale(t5, n))]
    }
}

pub const F32_SOFTPLUS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SoftplusFast x 4 -> f32; f32_softplus_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Softplus;
impl Body<1, 1> for F64Softplus {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(746.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_6485A0.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = min(splat(39.0), a);
        let t3 = to_bits(fma(t2, splat(0.7691538333892822), splat(2.0)));
        let index1 = i64xn::shr(t3, 50);
        let softplus = &tables::SOFTPLUS_F64_16_9B8F66.0;
        let r = sub(t2, lookup(&softplus[0], index1));
        let t4 = lookup(&softplus[2], index1);
        let t5 = lookup(&softplus[1], index1);
        let hi = fma(r, t4, t5);
        let square = mul(r, r);
        let p = fma(
            lookup(&softplus[13], index1),
            square,
            lookup(&softplus[11], index1),
        );
        let p1 = fma(p, square, lookup(&softplus[9], index1));
        let p2 = fma(p1, square, lookup(&softplus[7], index1));
        let p3 = fma(p2, square, lookup(&softplus[5], index1));
        let p4 = fma(
            lookup(&softplus[14], index1),
            square,
            lookup(&softplus[12], index1),
        );
        let p5 = fma(p4, square, lookup(&softplus[10], index1));
        let p6 = fma(p5, square, lookup(&softplus[8], index1));
        let p7 = fma(p6, square, lookup(&softplus[6], index1));
        let p8 = fma(p7, square, lookup(&softplus[4], index1));
        let p9 = fma(fma(p3, r, p8), r, lookup(&softplus[3], index1));
        let value = fma(square, p9, hi);
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let t6 = mul(r1, r1);
        let p10 = fma(splat(0.00019840550748383596), t6, splat(0.008333333372853573));
        let p11 = fma(p10, t6, splat(0.1666666666666351));
        let p12 = fma(splat(0.0013889798535877825), t6, splat(0.04166666656617634));
        let p13 = fma(p12, t6, splat(0.5000000000000314));
        let p14 = fma(fma(p11, r1, p13), r1, splat(1.0));
        let exp1 = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p14, lookup(&exp1[1], index));
        let lo = fma(r, t4, sub(t5, hi));
        let t7 = fma(square, p9, fma(value, rest, lo));
        let t8 = max(splat(0.0), x);
        let t9 = min(splat(1.0), t8);
        let t10 = sub(add(t9, splat(1.0)), splat(1.0));
        let last_bits = sub(t9, t10);
        let t11 = fma(head, t7, mul(last_bits, splat(3.402823669209385e38)));
        [fma(fma(head, hi, t11), splat(2.938735877055719e-39), sub(t8, last_bits))]
    }
}

pub const F64_SOFTPLUS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Softplus x 4 -> f64; f64_softplus_avx512_x4(Slice<f64>)),
];

pub struct F64SoftplusFast;
impl Body<1, 1> for F64SoftplusFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(746.0), abs(x));
        let t1 = min(splat(39.0), a);
        let t2 = to_bits(fma(t1, splat(0.7691538333892822), splat(2.0)));
        let index = i64xn::shr(t2, 50);
        let softplus = &tables::SOFTPLUS_F64_16_9B8F66.0;
        let r = sub(t1, lookup(&softplus[0], index));
        let t3 = mul(r, r);
        let p = fma(lookup(&softplus[14], index), t3, lookup(&softplus[12], index));
        let p1 = fma(p, t3, lookup(&softplus[10], index));
        let p2 = fma(p1, t3, lookup(&softplus[8], index));
        let p3 = fma(p2, t3, lookup(&softplus[6], index));
        let p4 = fma(p3, t3, lookup(&softplus[4], index));
        let p5 = fma(lookup(&softplus[13], index), t3, lookup(&softplus[11], index));
        let p6 = fma(p5, t3, lookup(&softplus[9], index));
        let p7 = fma(p6, t3, lookup(&softplus[7], index));
        let p8 = fma(p7, t3, lookup(&softplus[5], index));
        let p9 = fma(p8, t3, lookup(&softplus[3], index));
        let p10 = fma(fma(p4, r, p9), r, lookup(&softplus[2], index));
        let base = lookup(&softplus[1], index);
        let t4 = fma(r, p10, base);
        let t5 = neg(a);
        let shifted = fma(t5, splat(1.4426950408889634), splat(844424930131968.0));
        let n = sub(shifted, splat(844424930131968.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t5),
        );
        let t6 = mul(r1, r1);
        let p11 = fma(splat(0.00019840550748383596), t6, splat(0.008333333372853573));
        let p12 = fma(p11, t6, splat(0.1666666666666351));
        let p13 = fma(splat(0.0013889798535877825), t6, splat(0.04166666656617634));
        let p14 = fma(p13, t6, splat(0.5000000000000314));
        let p15 = fma(fma(p12, r1, p14), r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p15, lookup(&exp[1], index1));
        let t7 = mul(fma(t4, rest, t4), lookup(&exp[0], index1));
        [add(max(splat(0.0), x), scale(t7, n))]
    }
}

pub const F64_SOFTPLUS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SoftplusFast x 4 -> f64; f64_softplus_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Softplus;
impl Body<1, 1> for F16Softplus {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(105.0), abs(x));
        let t1 = min(splat(19.0), a);
        let t2 = to_bits(fma(t1, splat(1.5787895), splat(2.0)));
        let index = i32xn::shr(t2, 20);
        let softplus = &tables::SOFTPLUS_F32_32_339C1A.0;
        let p = fma(lookup(&softplus[3], index), t1, lookup(&softplus[2], index));
        let p1 = fma(p, t1, lookup(&softplus[1], index));
        let base = lookup(&softplus[0], index);
        let t3 = fma(t1, p1, base);
        let t4 = neg(a);
        let shifted = fma(t4, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), t4);
        let p2 = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p2);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t5 = mul(fma(t3, rest, t3), lookup(&exp[0], index1));
        [add(max(splat(0.0), x), scale(t5, n))]
    }
}

pub const F16_SOFTPLUS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Softplus x 4 -> f16; f16_softplus_avx512_x4(Slice<f16>)),
];

pub const BF16_SOFTPLUS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Softplus x 4 -> bf16; bf16_softplus_avx512_x4(Slice<bf16>)),
];
