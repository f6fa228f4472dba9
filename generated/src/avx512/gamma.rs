// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gamma.rs
//   templates/map/variants.rs.tera

pub struct F32Gamma;
impl Body<1, 1> for F32Gamma {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(36.0), x);
        let hi = add(splat(1.0), a);
        let m = mantissa(hi);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, splat(-0.5));
        let k = exponent(hi);
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let hi1 = add(whole, r);
        let hi2 = fma(t1, r, hi1);
        let t2 = mul(mul(r, r), r);
        let p = fma(splat(0.19578314), r, splat(-0.25006536));
        let p1 = fma(p, r, splat(0.33333474));
        let lo = fma(t1, r, sub(hi1, hi2));
        let lo1 = add(sub(whole, hi1), r);
        let t3 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t4 = add(add(lo, lo1), t3);
        let t5 = fma(t2, p1, t4);
        let hi3 = add(hi2, t5);
        let hi4 = add(splat(-1.0), hi3);
        let hi5 = mul(a, hi4);
        let shifted = fma(hi5, splat(1.442695), splat(786432.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t6 = lookup(&exp[0], index1);
        let t7 = to_bits(fma(a, splat(11.859279), splat(2.0)));
        let index2 = i32xn::shr(t7, 22);
        let gamma = &tables::GAMMA_F32_16_224A96.0;
        let base = lookup(&gamma[1], index2);
        let r1 = sub(a, lookup(&gamma[0], index2));
        let p2 = fma(lookup(&gamma[7], index2), r1, lookup(&gamma[6], index2));
        let p3 = fma(p2, r1, lookup(&gamma[5], index2));
        let p4 = fma(p3, r1, lookup(&gamma[4], index2));
        let p5 = fma(p4, r1, lookup(&gamma[3], index2));
        let p6 = fma(p5, r1, lookup(&gamma[2], index2));
        let value = fma(r1, p6, base);
        let n = sub(shifted, splat(786432.0));
        let lo2 = add(sub(splat(-1.0), hi4), hi3);
        let lo3 = add(sub(splat(1.0), hi), a);
        let lo4 = add(sub(hi2, hi3), t5);
        let t8 = fma(recip_estimate(hi), lo3, lo4);
        let lo5 = fma(a, hi4, neg(hi5));
        let t9 = fma(a, add(lo2, t8), lo5);
        let r2 = add(fma(n, splat(-0.6931472), hi5), fma(n, splat(1.9046542e-9), t9));
        let p7 = fma(splat(0.16666716), r2, splat(0.50001645));
        let p8 = fma(p7, r2, splat(1.0));
        let rest = fma(r2, p8, lookup(&exp[1], index1));
        let t10 = fma(r1, p6, mul(value, rest));
        let inverse1 = recip_estimate(a);
        let rough = mul(add(base, t10), inverse1);
        let t11 = fma(rough, neg(a), base);
        let t12 = mul(add(t11, t10), inverse1);
        let t13 = fma(t6, rough, mul(t6, t12));
        let t14 = scale(t13, n);
        let t15 = i32xn::not(lt(splat(9.094947e-13), x));
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t15, [x]);
            slow_path(F32GammaRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        [t16]
    }
}

pub const F32_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Gamma x 4 -> f32; f32_gamma_avx512_x4(Slice<f32>)),
];

pub use F32_GAMMA as F32_GAMMA_FAST;

pub struct F64Gamma;
impl Body<1, 1> for F64Gamma {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(172.0), x);
        let hi = add(splat(1.0), a);
        let m = mantissa(hi);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, splat(-0.5));
        let k = exponent(hi);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi1 = add(whole, r);
        let hi2 = fma(t1, r, hi1);
        let t2 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t1, r, sub(hi1, hi2));
        let lo1 = add(sub(whole, hi1), r);
        let t3 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t4 = add(add(lo, lo1), t3);
        let t5 = fma(t2, p4, t4);
        let hi3 = add(hi2, t5);
        let hi4 = add(splat(-1.0), hi3);
        let hi5 = mul(a, hi4);
        let shifted = fma(hi5, splat(1.4426950408889634), splat(844424930131968.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t6 = lookup(&exp[0], index1);
        let t7 = to_bits(fma(a, splat(2.741661310195923), splat(2.0)));
        let index2 = i64xn::shr(t7, 51);
        let gamma = &tables::GAMMA_F64_16_2EB20F.0;
        let r1 = sub(a, lookup(&gamma[0], index2));
        let t8 = lookup(&gamma[2], index2);
        let t9 = lookup(&gamma[1], index2);
        let hi6 = fma(r1, t8, t9);
        let square = mul(r1, r1);
        let p5 = fma(lookup(&gamma[15], index2), r1, lookup(&gamma[14], index2));
        let p6 = fma(p5, r1, lookup(&gamma[13], index2));
        let p7 = fma(p6, r1, lookup(&gamma[12], index2));
        let p8 = fma(p7, r1, lookup(&gamma[11], index2));
        let p9 = fma(p8, r1, lookup(&gamma[10], index2));
        let p10 = fma(p9, r1, lookup(&gamma[9], index2));
        let p11 = fma(p10, r1, lookup(&gamma[8], index2));
        let p12 = fma(p11, r1, lookup(&gamma[7], index2));
        let p13 = fma(p12, r1, lookup(&gamma[6], index2));
        let p14 = fma(p13, r1, lookup(&gamma[5], index2));
        let p15 = fma(p14, r1, lookup(&gamma[4], index2));
        let p16 = fma(p15, r1, lookup(&gamma[3], index2));
        let value = fma(square, p16, hi6);
        let n = sub(shifted, splat(844424930131968.0));
        let lo2 = add(sub(splat(-1.0), hi4), hi3);
        let lo3 = add(sub(splat(1.0), hi), a);
        let lo4 = add(sub(hi2, hi3), t5);
        let t10 = fma(div(splat(1.0), hi), lo3, lo4);
        let lo5 = fma(a, hi4, neg(hi5));
        let t11 = fma(a, add(lo2, t10), lo5);
        let r2 = add(
            fma(n, splat(-0.6931471805599453), hi5),
            fma(n, splat(-2.3190468138462996e-17), t11),
        );
        let p17 = fma(splat(0.00019840550748383596), r2, splat(0.0013889798535877825));
        let p18 = fma(p17, r2, splat(0.008333333372853573));
        let p19 = fma(p18, r2, splat(0.04166666656617634));
        let p20 = fma(p19, r2, splat(0.1666666666666351));
        let p21 = fma(p20, r2, splat(0.5000000000000314));
        let p22 = fma(p21, r2, splat(1.0));
        let rest = fma(r2, p22, lookup(&exp[1], index1));
        let lo6 = fma(r1, t8, sub(t9, hi6));
        let t12 = fma(square, p16, fma(value, rest, lo6));
        let inverse1 = div(splat(1.0), a);
        let rough = mul(add(hi6, t12), inverse1);
        let t13 = fma(rough, neg(a), hi6);
        let t14 = mul(add(t13, t12), inverse1);
        let t15 = fma(t6, rough, mul(t6, t14));
        let t16 = scale(t15, n);
        let t17 = i64xn::not(lt(splat(8.470329472543003e-22), x));
        let t18 = if i64xn::any::<N>(t17) {
            let mut slow: (_, _, [V<N>; _]) = (t16, t17, [x]);
            slow_path(F64GammaRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t16
        };
        [t18]
    }
}

pub const F64_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Gamma x 4 -> f64; f64_gamma_avx512_x4(Slice<f64>)),
];

pub use F64_GAMMA as F64_GAMMA_FAST;

pub const F16_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Gamma x 4 -> f16; f16_gamma_avx512_x4(Slice<f16>)),
];

pub const BF16_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Gamma x 4 -> bf16; bf16_gamma_avx512_x4(Slice<bf16>)),
];

pub struct F32GammaRare0;
impl Body<1, 1> for F32GammaRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(splat(9.094947e-13), abs(x));
        let t2 = neg(x);
        let t3 = eq(round_even(t2), t2);
        let t4 = min(splat(43.0), t2);
        let hi = add(splat(1.0), t4);
        let m = mantissa(hi);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t5 = mul(r, splat(-0.5));
        let k = exponent(hi);
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let hi1 = add(whole, r);
        let hi2 = fma(t5, r, hi1);
        let t6 = mul(mul(r, r), r);
        let p = fma(splat(0.19578314), r, splat(-0.25006536));
        let p1 = fma(p, r, splat(0.33333474));
        let lo = fma(t5, r, sub(hi1, hi2));
        let lo1 = add(sub(whole, hi1), r);
        let t7 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t8 = add(add(lo, lo1), t7);
        let t9 = fma(t6, p1, t8);
        let hi3 = add(hi2, t9);
        let hi4 = add(splat(-1.0), hi3);
        let hi5 = mul(t4, hi4);
        let t10 = neg(hi5);
        let shifted = fma(t10, splat(1.442695), splat(786432.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t11 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(786432.0));
        let lo2 = add(sub(splat(-1.0), hi4), hi3);
        let lo3 = add(sub(splat(1.0), hi), t4);
        let lo4 = add(sub(hi2, hi3), t9);
        let t12 = fma(recip_estimate(hi), lo3, lo4);
        let lo5 = fma(t4, hi4, t10);
        let t13 = fma(t4, add(lo2, t12), lo5);
        let t14 = fma(n, splat(1.9046542e-9), neg(t13));
        let r1 = add(fma(n, splat(-0.6931472), t10), t14);
        let p2 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p3 = fma(p2, r1, splat(1.0));
        let rest = fma(r1, p3, lookup(&exp[1], index1));
        let t15 = floor(mul(t2, splat(0.5)));
        let t16 = sub(t2, mul(t15, splat(2.0)));
        let shifted1 = fma(t16, splat(1.0), splat(786432.0));
        let index2 = to_bits(shifted1);
        let sin = &tables::SIN_F32_16_98693C.0;
        let t17 = lookup(&sin[2], index2);
        let n1 = sub(shifted1, splat(786432.0));
        let r2 = sub(t16, n1);
        let t18 = lookup(&sin[0], index2);
        let hi6 = fma(t17, r2, t18);
        let t19 = from_bits(i32xn::shl(index2, 27));
        let t20 = i32xn::and(to_bits(t19), i32xn::splat(0x80000000));
        let t21 = i32xn::xor(to_bits(hi6), t20);
        let t22 = from_bits(t21);
        let hi7 = mul(splat(0.31830987), t22);
        let t23 = to_bits(fma(t4, splat(11.859279), splat(2.0)));
        let index3 = i32xn::shr(t23, 22);
        let gamma = &tables::GAMMA_F32_16_224A96.0;
        let base = lookup(&gamma[1], index3);
        let hi8 = mul(hi7, base);
        let r3 = sub(t4, lookup(&gamma[0], index3));
        let p4 = fma(lookup(&gamma[7], index3), r3, lookup(&gamma[6], index3));
        let p5 = fma(p4, r3, lookup(&gamma[5], index3));
        let p6 = fma(p5, r3, lookup(&gamma[4], index3));
        let p7 = fma(p6, r3, lookup(&gamma[3], index3));
        let p8 = fma(p7, r3, lookup(&gamma[2], index3));
        let t24 = mul(r3, p8);
        let lo6 = fma(t17, r2, sub(t18, hi6));
        let square = mul(r2, r2);
        let p9 = fma(splat(0.8114112), square, splat(-1.6449339));
        let t25 = mul(mul(r2, square), p9);
        let p10 = fma(splat(4.056779), square, splat(-4.9348016));
        let t26 = fma(t18, mul(square, p10), lookup(&sin[1], index2));
        let t27 = fma(r2, lookup(&sin[3], index2), t26);
        let t28 = add(lo6, fma(t17, t25, t27));
        let t29 = i32xn::xor(to_bits(t28), t20);
        let t30 = from_bits(t29);
        let lo7 = fma(splat(0.31830987), t22, neg(hi7));
        let t31 = fma(
            add(t22, t30),
            splat(1.28412765e-8),
            fma(splat(0.31830987), t30, lo7),
        );
        let t32 = neg(hi8);
        let lo8 = fma(hi7, base, t32);
        let t33 = fma(add(base, t24), t31, fma(hi7, t24, lo8));
        let inverse1 = recip_estimate(add(hi8, t33));
        let rough = mul(add(splat(1.0), rest), inverse1);
        let t34 = add(fma(rough, t32, splat(1.0)), rest);
        let t35 = fma(neg(rough), t33, t34);
        let t36 = mul(t11, mul(t35, inverse1));
        let t37 = scale(fma(t11, rough, t36), n);
        let t38 = to_bits(abs(t37));
        let t39 = i32xn::and(to_bits(rough), i32xn::splat(0x80000000));
        let t40 = from_bits(i32xn::xor(t38, t39));
        let t41 = select(t3, splat(f32::NAN), neg(t40));
        [select(t1, t41, div(splat(1.0), x))]
    }
}

pub struct F64GammaRare2;
impl Body<1, 1> for F64GammaRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(splat(8.470329472543003e-22), abs(x));
        let t2 = neg(x);
        let t3 = eq(round_even(t2), t2);
        let t4 = min(splat(186.0), t2);
        let hi = add(splat(1.0), t4);
        let m = mantissa(hi);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t5 = mul(r, splat(-0.5));
        let k = exponent(hi);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi1 = add(whole, r);
        let hi2 = fma(t5, r, hi1);
        let t6 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t5, r, sub(hi1, hi2));
        let lo1 = add(sub(whole, hi1), r);
        let t7 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t8 = add(add(lo, lo1), t7);
        let t9 = fma(t6, p4, t8);
        let hi3 = add(hi2, t9);
        let hi4 = add(splat(-1.0), hi3);
        let hi5 = mul(t4, hi4);
        let t10 = neg(hi5);
        let shifted = fma(t10, splat(1.4426950408889634), splat(844424930131968.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t11 = lookup(&exp[0], index1);
        let n = sub(shifted, splat(844424930131968.0));
        let lo2 = add(sub(splat(-1.0), hi4), hi3);
        let lo3 = add(sub(splat(1.0), hi), t4);
        let lo4 = add(sub(hi2, hi3), t9);
        let t12 = fma(div(splat(1.0), hi), lo3, lo4);
        let lo5 = fma(t4, hi4, t10);
        let t13 = fma(t4, add(lo2, t12), lo5);
        let t14 = fma(n, splat(-2.3190468138462996e-17), neg(t13));
        let r1 = add(fma(n, splat(-0.6931471805599453), t10), t14);
        let p5 = fma(splat(0.00019840550748383596), r1, splat(0.0013889798535877825));
        let p6 = fma(p5, r1, splat(0.008333333372853573));
        let p7 = fma(p6, r1, splat(0.04166666656617634));
        let p8 = fma(p7, r1, splat(0.1666666666666351));
        let p9 = fma(p8, r1, splat(0.5000000000000314));
        let p10 = fma(p9, r1, splat(1.0));
        let rest = fma(r1, p10, lookup(&exp[1], index1));
        let t15 = floor(mul(t2, splat(0.5)));
        let t16 = sub(t2, mul(t15, splat(2.0)));
        let shifted1 = fma(t16, splat(1.0), splat(844424930131968.0));
        let index2 = to_bits(shifted1);
        let sin = &tables::SIN_F64_8_962123.0;
        let t17 = lookup(&sin[2], index2);
        let n1 = sub(shifted1, splat(844424930131968.0));
        let r2 = sub(t16, n1);
        let t18 = lookup(&sin[0], index2);
        let hi6 = fma(t17, r2, t18);
        let t19 = from_bits(i64xn::shl(index2, 60));
        let t20 = i64xn::and(to_bits(t19), i64xn::splat(0x8000000000000000));
        let t21 = i64xn::xor(to_bits(hi6), t20);
        let t22 = from_bits(t21);
        let hi7 = mul(splat(0.3183098861837907), t22);
        let t23 = to_bits(fma(t4, splat(2.741661310195923), splat(2.0)));
        let index3 = i64xn::shr(t23, 51);
        let gamma = &tables::GAMMA_F64_16_2EB20F.0;
        let r3 = sub(t4, lookup(&gamma[0], index3));
        let t24 = lookup(&gamma[2], index3);
        let t25 = lookup(&gamma[1], index3);
        let hi8 = fma(r3, t24, t25);
        let hi9 = mul(hi7, hi8);
        let square = mul(r3, r3);
        let p11 = fma(lookup(&gamma[15], index3), r3, lookup(&gamma[14], index3));
        let p12 = fma(p11, r3, lookup(&gamma[13], index3));
        let p13 = fma(p12, r3, lookup(&gamma[12], index3));
        let p14 = fma(p13, r3, lookup(&gamma[11], index3));
        let p15 = fma(p14, r3, lookup(&gamma[10], index3));
        let p16 = fma(p15, r3, lookup(&gamma[9], index3));
        let p17 = fma(p16, r3, lookup(&gamma[8], index3));
        let p18 = fma(p17, r3, lookup(&gamma[7], index3));
        let p19 = fma(p18, r3, lookup(&gamma[6], index3));
        let p20 = fma(p19, r3, lookup(&gamma[5], index3));
        let p21 = fma(p20, r3, lookup(&gamma[4], index3));
        let p22 = fma(p21, r3, lookup(&gamma[3], index3));
        let lo6 = fma(r3, t24, sub(t25, hi8));
        let t26 = fma(square, p22, lo6);
        let lo7 = fma(t17, r2, sub(t18, hi6));
        let square1 = mul(r2, r2);
        let p23 = fma(splat(0.02612550355372264), square1, splat(-0.19075175074375647));
        let p24 = fma(p23, square1, splat(0.8117424251883746));
        let p25 = fma(p24, square1, splat(-1.6449340668481882));
        let t27 = mul(mul(r2, square1), p25);
        let p26 = fma(splat(-0.02576700072292797), square1, splat(0.23533036850527458));
        let p27 = fma(p26, square1, splat(-1.3352627681292062));
        let p28 = fma(p27, square1, splat(4.058712126415924));
        let p29 = fma(p28, square1, splat(-4.934802200544679));
        let t28 = fma(t18, mul(square1, p29), lookup(&sin[1], index2));
        let t29 = fma(r2, lookup(&sin[3], index2), t28);
        let t30 = add(lo7, fma(t17, t27, t29));
        let t31 = i64xn::xor(to_bits(t30), t20);
        let t32 = from_bits(t31);
        let lo8 = fma(splat(0.3183098861837907), t22, neg(hi7));
        let t33 = fma(
            add(t22, t32),
            splat(-1.9678676675182486e-17),
            fma(splat(0.3183098861837907), t32, lo8),
        );
        let t34 = neg(hi9);
        let lo9 = fma(hi7, hi8, t34);
        let t35 = fma(add(hi8, t26), t33, fma(hi7, t26, lo9));
        let inverse1 = div(splat(1.0), add(hi9, t35));
        let rough = mul(add(splat(1.0), rest), inverse1);
        let t36 = add(fma(rough, t34, splat(1.0)), rest);
        let t37 = fma(neg(rough), t35, t36);
        let t38 = mul(t11, mul(t37, inverse1));
        let t39 = scale(fma(t11, rough, t38), n);
        let t40 = to_bits(abs(t39));
        let t41 = i64xn::and(to_bits(rough), i64xn::splat(0x8000000000000000));
        let t42 = from_bits(i64xn::xor(t40, t41));
        let t43 = select(t3, splat(f64::NAN), neg(t42));
        [select(t1, t43, div(splat(1.0), x))]
    }
}
