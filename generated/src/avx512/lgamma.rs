// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/lgamma.rs
//   templates/map/variants.rs.tera

pub struct F32Lgamma;
impl Body<1, 1> for F32Lgamma {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(x, splat(8.0));
        let t2 = lt(x, splat(0.5));
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t3 = mul(r, splat(-0.5));
        let k = exponent(x);
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let hi = add(whole, r);
        let hi1 = fma(t3, r, hi);
        let t4 = mul(mul(r, r), r);
        let p = fma(splat(0.19578314), r, splat(-0.25006536));
        let p1 = fma(p, r, splat(0.33333474));
        let lo = fma(t3, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t5 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t6 = add(add(lo, lo1), t5);
        let t7 = fma(t4, p1, t6);
        let hi2 = add(hi1, t7);
        let t8 = select(t2, neg(hi2), splat(0.0));
        let v = select(t2, x, sub(x, splat(1.0)));
        let hi3 = add(splat(-1.0), v);
        let hi4 = mul(v, hi3);
        let t9 = min(splat(7.5), add(v, splat(0.5)));
        let t10 = to_bits(fma(t9, splat(3.9996), splat(2.0)));
        let index1 = i32xn::shr(t10, 20);
        let gamma = &tables::GAMMA_F32_32_828895.0;
        let base = lookup(&gamma[1], index1);
        let hi5 = mul(hi4, base);
        let hi6 = add(t8, hi5);
        let t11 = sub(hi2, splat(1.0));
        let hi7 = mul(x, t11);
        let lo2 = add(sub(t8, hi6), hi5);
        let lo3 = add(sub(hi1, hi2), t7);
        let t12 = select(t2, neg(lo3), splat(0.0));
        let r1 = sub(t9, lookup(&gamma[0], index1));
        let p2 = fma(lookup(&gamma[5], index1), r1, lookup(&gamma[4], index1));
        let p3 = fma(p2, r1, lookup(&gamma[3], index1));
        let p4 = fma(p3, r1, lookup(&gamma[2], index1));
        let t13 = mul(r1, p4);
        let lo4 = add(sub(splat(-1.0), hi3), v);
        let lo5 = fma(v, hi3, neg(hi4));
        let lo6 = fma(hi4, base, neg(hi5));
        let t14 = fma(add(base, t13), fma(v, lo4, lo5), fma(hi4, t13, lo6));
        let t15 = add(add(lo2, t12), t14);
        let lo7 = fma(x, t11, neg(hi7));
        let t16 = div(splat(1.0), x);
        let p5 = fma(splat(-0.0027609204), mul(t16, t16), splat(0.083333254));
        let t17 = fma(t16, p5, fma(hi2, splat(-0.5), splat(0.9189385)));
        let t18 = add(fma(x, lo3, lo7), t17);
        let t19 = add(select(t1, hi6, hi7), select(t1, t15, t18));
        let t20 = i32xn::add(to_bits(x), i32xn::splat(0xe800000));
        let t21 = i32xn::lt(t20, i32xn::splat(0x3a000000));
        let t22 = if i32xn::any::<N>(t21) {
            let mut slow: (_, _, [V<N>; _]) = (t19, t21, [x]);
            slow_path(F32LgammaRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t19
        };
        [t22]
    }
}

pub const F32_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Lgamma x 4 -> f32; f32_lgamma_avx512_x4(Slice<f32>)),
];

pub use F32_LGAMMA as F32_LGAMMA_FAST;

pub struct F64Lgamma;
impl Body<1, 1> for F64Lgamma {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let t1 = lt(x, splat(8.0));
        let t2 = lt(x, splat(0.5));
        let m = mantissa(x);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t3 = mul(r, splat(-0.5));
        let k = exponent(x);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t3, r, hi);
        let t4 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t3, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t5 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t6 = add(add(lo, lo1), t5);
        let t7 = fma(t4, p4, t6);
        let hi2 = add(hi1, t7);
        let t8 = select(t2, neg(hi2), splat(0.0));
        let v = select(t2, x, sub(x, splat(1.0)));
        let hi3 = add(splat(-1.0), v);
        let hi4 = mul(v, hi3);
        let t9 = min(splat(7.5), add(v, splat(0.5)));
        let t10 = to_bits(fma(t9, splat(3.9995999336242676), splat(2.0)));
        let index1 = i64xn::shr(t10, 50);
        let gamma = &tables::GAMMA_F64_16_66F54A.0;
        let r1 = sub(t9, lookup(&gamma[0], index1));
        let t11 = lookup(&gamma[2], index1);
        let t12 = lookup(&gamma[1], index1);
        let hi5 = fma(r1, t11, t12);
        let hi6 = mul(hi4, hi5);
        let hi7 = add(t8, hi6);
        let t13 = sub(hi2, splat(1.0));
        let hi8 = mul(x, t13);
        let lo2 = add(sub(t8, hi7), hi6);
        let lo3 = add(sub(hi1, hi2), t7);
        let t14 = select(t2, neg(lo3), splat(0.0));
        let square = mul(r1, r1);
        let p5 = fma(lookup(&gamma[13], index1), r1, lookup(&gamma[12], index1));
        let p6 = fma(p5, r1, lookup(&gamma[11], index1));
        let p7 = fma(p6, r1, lookup(&gamma[10], index1));
        let p8 = fma(p7, r1, lookup(&gamma[9], index1));
        let p9 = fma(p8, r1, lookup(&gamma[8], index1));
        let p10 = fma(p9, r1, lookup(&gamma[7], index1));
        let p11 = fma(p10, r1, lookup(&gamma[6], index1));
        let p12 = fma(p11, r1, lookup(&gamma[5], index1));
        let p13 = fma(p12, r1, lookup(&gamma[4], index1));
        let p14 = fma(p13, r1, lookup(&gamma[3], index1));
        let lo4 = fma(r1, t11, sub(t12, hi5));
        let t15 = fma(square, p14, lo4);
        let lo5 = add(sub(splat(-1.0), hi3), v);
        let lo6 = fma(v, hi3, neg(hi4));
        let lo7 = fma(hi4, hi5, neg(hi6));
        let t16 = fma(add(hi5, t15), fma(v, lo5, lo6), fma(hi4, t15, lo7));
        let t17 = add(add(lo2, t14), t16);
        let lo8 = fma(x, t13, neg(hi8));
        let t18 = div(splat(1.0), x);
        let t19 = mul(t18, t18);
        let p15 = fma(splat(0.0007613045946010283), t19, splat(-0.0005939036621132416));
        let p16 = fma(p15, t19, splat(0.0007936405905278595));
        let p17 = fma(p16, t19, splat(-0.0027777777435358704));
        let p18 = fma(p17, t19, splat(0.08333333333329593));
        let t20 = fma(t18, p18, fma(hi2, splat(-0.5), splat(0.9189385332046728)));
        let t21 = add(fma(x, lo3, lo8), t20);
        let t22 = add(select(t1, hi7, hi8), select(t1, t17, t21));
        let t23 = i64xn::add(to_bits(x), i64xn::splat(0x39d0000000000000));
        let t24 = i64xn::lt(t23, i64xn::splat(0x7560000000000000));
        let t25 = if i64xn::any::<N>(t24) {
            let mut slow: (_, _, [V<N>; _]) = (t22, t24, [x]);
            slow_path(F64LgammaRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t22
        };
        [t25]
    }
}

pub const F64_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Lgamma x 4 -> f64; f64_lgamma_avx512_x4(Slice<f64>)),
];

pub use F64_LGAMMA as F64_LGAMMA_FAST;

pub const F16_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Lgamma x 4 -> f16; f16_lgamma_avx512_x4(Slice<f16>)),
];

pub const BF16_LGAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Lgamma x 4 -> bf16; bf16_lgamma_avx512_x4(Slice<bf16>)),
];

pub struct F32LgammaRare0;
impl Body<1, 1> for F32LgammaRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = eq(round_even(a), a);
        let t2 = i32xn::both(le(x, splat(0.0)), t1);
        let t3 = i32xn::either(eq(a, splat(f32::INFINITY)), t2);
        let m = mantissa(a);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t4 = mul(r, splat(-0.5));
        let k = exponent(a);
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let hi = add(whole, r);
        let hi1 = fma(t4, r, hi);
        let t5 = mul(mul(r, r), r);
        let p = fma(splat(0.19578314), r, splat(-0.25006536));
        let p1 = fma(p, r, splat(0.33333474));
        let lo = fma(t4, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t6 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t7 = add(add(lo, lo1), t6);
        let t8 = fma(t5, p1, t7);
        let hi2 = add(hi1, t8);
        let t9 = lt(a, splat(43.0));
        let t10 = min(splat(43.0), a);
        let hi3 = add(splat(1.0), t10);
        let m1 = mantissa(hi3);
        let index1 = i32xn::shr(to_bits(m1), 18);
        let inverse1 = lookup(&log[0], index1);
        let r1 = fma(m1, inverse1, splat(-1.0));
        let t11 = mul(r1, splat(-0.5));
        let k1 = exponent(hi3);
        let whole1 = fma(k1, splat(0.69314575), lookup(&log[1], index1));
        let hi4 = add(whole1, r1);
        let hi5 = fma(t11, r1, hi4);
        let t12 = mul(mul(r1, r1), r1);
        let p2 = fma(splat(0.19578314), r1, splat(-0.25006536));
        let p3 = fma(p2, r1, splat(0.33333474));
        let lo2 = fma(t11, r1, sub(hi4, hi5));
        let lo3 = add(sub(whole1, hi4), r1);
        let t13 = fma(k1, splat(1.4286068e-6), lookup(&log[2], index1));
        let t14 = add(add(lo2, lo3), t13);
        let t15 = fma(t12, p3, t14);
        let hi6 = add(hi5, t15);
        let hi7 = add(splat(-1.0), hi6);
        let hi8 = mul(t10, hi7);
        let t16 = sub(hi2, splat(1.0));
        let hi9 = mul(a, t16);
        let t17 = select(t9, hi8, hi9);
        let t18 = floor(mul(a, splat(0.5)));
        let t19 = sub(a, mul(t18, splat(2.0)));
        let shifted = fma(t19, splat(1.0), splat(786432.0));
        let index2 = to_bits(shifted);
        let sin = &tables::SIN_F32_16_98693C.0;
        let t20 = lookup(&sin[2], index2);
        let n = sub(shifted, splat(786432.0));
        let r2 = sub(t19, n);
        let t21 = lookup(&sin[0], index2);
        let hi10 = fma(t20, r2, t21);
        let t22 = from_bits(i32xn::shl(index2, 27));
        let t23 = i32xn::and(to_bits(t22), i32xn::splat(0x80000000));
        let t24 = i32xn::xor(to_bits(hi10), t23);
        let t25 = from_bits(t24);
        let hi11 = mul(splat(0.31830987), t25);
        let t26 = to_bits(fma(t10, splat(11.859279), splat(2.0)));
        let index3 = i32xn::shr(t26, 21);
        let gamma = &tables::GAMMA_F32_32_92E82E.0;
        let base = lookup(&gamma[1], index3);
        let t27 = select(t9, base, a);
        let hi12 = mul(hi11, t27);
        let r3 = sub(t10, lookup(&gamma[0], index3));
        let p4 = fma(lookup(&gamma[6], index3), r3, lookup(&gamma[5], index3));
        let p5 = fma(p4, r3, lookup(&gamma[4], index3));
        let p6 = fma(p5, r3, lookup(&gamma[3], index3));
        let p7 = fma(p6, r3, lookup(&gamma[2], index3));
        let t28 = select(t9, mul(r3, p7), splat(0.0));
        let lo4 = fma(t20, r2, sub(t21, hi10));
        let square = mul(r2, r2);
        let p8 = fma(splat(0.8114112), square, splat(-1.6449339));
        let t29 = mul(mul(r2, square), p8);
        let p9 = fma(splat(4.056779), square, splat(-4.9348016));
        let t30 = fma(t21, mul(square, p9), lookup(&sin[1], index2));
        let t31 = fma(r2, lookup(&sin[3], index2), t30);
        let t32 = add(lo4, fma(t20, t29, t31));
        let t33 = i32xn::xor(to_bits(t32), t23);
        let t34 = from_bits(t33);
        let lo5 = fma(splat(0.31830987), t25, neg(hi11));
        let t35 = fma(
            add(t25, t34),
            splat(1.28412765e-8),
            fma(splat(0.31830987), t34, lo5),
        );
        let lo6 = fma(hi11, t27, neg(hi12));
        let t36 = fma(add(t27, t28), t35, fma(hi11, t28, lo6));
        let hi13 = add(hi12, t36);
        let t37 = to_bits(hi13);
        let t38 = i32xn::and(t37, i32xn::splat(0x80000000));
        let t39 = from_bits(i32xn::xor(t37, t38));
        let m2 = mantissa(t39);
        let index4 = i32xn::shr(to_bits(m2), 18);
        let inverse2 = lookup(&log[0], index4);
        let r4 = fma(m2, inverse2, splat(-1.0));
        let t40 = mul(r4, splat(-0.5));
        let k2 = exponent(t39);
        let whole2 = fma(k2, splat(0.69314575), lookup(&log[1], index4));
        let hi14 = add(whole2, r4);
        let hi15 = fma(t40, r4, hi14);
        let t41 = mul(mul(r4, r4), r4);
        let p10 = fma(splat(0.19578314), r4, splat(-0.25006536));
        let p11 = fma(p10, r4, splat(0.33333474));
        let lo7 = fma(t40, r4, sub(hi14, hi15));
        let lo8 = add(sub(whole2, hi14), r4);
        let t42 = fma(k2, splat(1.4286068e-6), lookup(&log[2], index4));
        let t43 = add(add(lo7, lo8), t42);
        let t44 = fma(t41, p11, t43);
        let hi16 = add(hi15, t44);
        let hi17 = add(t17, hi16);
        let t45 = sub(hi17, t17);
        let t46 = sub(t17, sub(hi17, t45));
        let lo9 = add(t46, sub(hi16, t45));
        let lo10 = add(sub(splat(-1.0), hi7), hi6);
        let lo11 = add(sub(splat(1.0), hi3), t10);
        let lo12 = add(sub(hi5, hi6), t15);
        let t47 = fma(recip_estimate(hi3), lo11, lo12);
        let lo13 = fma(t10, hi7, neg(hi8));
        let t48 = fma(t10, add(lo10, t47), lo13);
        let lo14 = add(sub(hi1, hi2), t8);
        let lo15 = fma(a, t16, neg(hi9));
        let t49 = div(splat(1.0), a);
        let p12 = fma(splat(-0.0027609204), mul(t49, t49), splat(0.083333254));
        let t50 = fma(t49, p12, fma(hi2, splat(-0.5), splat(0.9189385)));
        let t51 = add(fma(a, lo14, lo15), t50);
        let t52 = add(lo9, select(t9, t48, t51));
        let lo16 = add(sub(hi15, hi16), t44);
        let lo17 = add(sub(hi12, hi13), t36);
        let t53 = i32xn::xor(to_bits(lo17), t38);
        let t54 = div(from_bits(t53), t39);
        let t55 = add(t52, add(lo16, t54));
        let t56 = neg(add(hi17, t55));
        let t57 = lt(abs(t56), splat(0.5));
        let t58 = i32xn::both(t57, lt(splat(2.0), a));
        let x1 = sub(a, splat(1.96875));
        let index5 = to_bits(fma(x1, splat(16.0), splat(12582912.0)));
        let index6 = i32xn::shr(i32xn::sub(index5, i32xn::splat(0x1)), 4);
        let gamma1 = &tables::GAMMA_F32_16_3F7110.0;
        let t59 = sub(a, lookup(&gamma1[3], index6));
        let t60 = neg(lookup(&gamma1[4], index6));
        let hi18 = add(t59, t60);
        let lo18 = add(sub(t59, hi18), t60);
        let t61 = neg(lookup(&gamma1[5], index6));
        let t62 = add(lo18, t61);
        let hi19 = add(hi18, t62);
        let t63 = sub(a, lookup(&gamma1[0], index6));
        let t64 = neg(lookup(&gamma1[1], index6));
        let hi20 = add(t63, t64);
        let lo19 = add(sub(t63, hi20), t64);
        let t65 = neg(lookup(&gamma1[2], index6));
        let t66 = add(lo19, t65);
        let hi21 = add(hi20, t66);
        let hi22 = mul(hi19, hi21);
        let gamma2 = &tables::GAMMA_F32_128_B26B3E.0;
        let row = rows(gamma2, index5);
        let four = four_columns(row, 0);
        let base1 = column(four, 1);
        let hi23 = mul(hi22, base1);
        let r5 = sub(x1, column(four, 0));
        let four1 = four_columns(row, 4);
        let p13 = fma(column(four1, 2), r5, column(four1, 1));
        let p14 = fma(p13, r5, column(four1, 0));
        let p15 = fma(p14, r5, column(four, 3));
        let p16 = fma(p15, r5, column(four, 2));
        let t67 = mul(r5, p16);
        let lo20 = add(sub(hi20, hi21), t66);
        let lo21 = add(sub(hi18, hi19), t62);
        let lo22 = fma(hi19, hi21, neg(hi22));
        let t68 = fma(add(hi21, lo20), lo21, fma(hi19, lo20, lo22));
        let lo23 = fma(hi22, base1, neg(hi23));
        let t69 = fma(add(base1, t67), t68, fma(hi22, t67, lo23));
        let hi24 = add(hi23, t69);
        let hi25 = add(splat(1.0), hi24);
        let k3 = exponent(hi25);
        let m3 = mantissa(hi25);
        let index7 = i32xn::shr(to_bits(m3), 19);
        let log1 = &tables::LOG_F32_16_28B879.0;
        let whole3 = fma(k3, splat(0.69314575), lookup(&log1[1], index7));
        let inverse3 = lookup(&log1[0], index7);
        let r6 = fma(m3, inverse3, splat(-1.0));
        let lo24 = add(sub(splat(1.0), hi25), hi24);
        let lo25 = add(sub(hi23, hi24), t69);
        let t70 = scale(add(lo24, lo25), neg(k3));
        let t71 = fma(t70, inverse3, r6);
        let p17 = fma(splat(0.19088075), t71, splat(-0.2502444));
        let p18 = fma(p17, t71, splat(0.33334514));
        let p19 = fma(p18, t71, splat(-0.4999999));
        let t72 = fma(k3, splat(1.4286068e-6), lookup(&log1[2], index7));
        let t73 = fma(mul(t71, t71), p19, t72);
        let t74 = add(r6, fma(t70, inverse3, t73));
        let t75 = neg(add(whole3, t74));
        let t76 = mul(a, splat(2.3283064e-10));
        let t77 = fma(t76, t16, mul(t76, lo14));
        let t78 = select(
            lt(x, splat(0.0)),
            select(t58, t75, t56),
            mul(t77, splat(4294967300.0)),
        );
        let t79 = select(lt(a, splat(9.094947e-13)), neg(hi2), t78);
        [select(t3, splat(f32::INFINITY), t79)]
    }
}

pub struct F64LgammaRare2;
impl Body<1, 1> for F64LgammaRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = eq(round_even(a), a);
        let t2 = i64xn::both(le(x, splat(0.0)), t1);
        let t3 = i64xn::either(eq(a, splat(f64::INFINITY)), t2);
        let m = mantissa(a);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t4 = mul(r, splat(-0.5));
        let k = exponent(a);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi = add(whole, r);
        let hi1 = fma(t4, r, hi);
        let t5 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t4, r, sub(hi, hi1));
        let lo1 = add(sub(whole, hi), r);
        let t6 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t7 = add(add(lo, lo1), t6);
        let t8 = fma(t5, p4, t7);
        let hi2 = add(hi1, t8);
        let t9 = lt(a, splat(186.0));
        let t10 = min(splat(186.0), a);
        let hi3 = add(splat(1.0), t10);
        let m1 = mantissa(hi3);
        let index1 = i64xn::shr(to_bits(m1), 45);
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let inverse1 = column(four1, 0);
        let r1 = fma(m1, inverse1, splat(-1.0));
        let t11 = mul(r1, splat(-0.5));
        let k1 = exponent(hi3);
        let whole1 = fma(k1, splat(0.6931471805598903), column(four1, 1));
        let hi4 = add(whole1, r1);
        let hi5 = fma(t11, r1, hi4);
        let t12 = mul(mul(r1, r1), r1);
        let p5 = fma(splat(-0.12407456501405693), r1, splat(0.1428625999599473));
        let p6 = fma(p5, r1, splat(-0.1666667126458489));
        let p7 = fma(p6, r1, splat(0.19999999992035564));
        let p8 = fma(p7, r1, splat(-0.2499999999994681));
        let p9 = fma(p8, r1, splat(0.3333333333333337));
        let lo2 = fma(t11, r1, sub(hi4, hi5));
        let lo3 = add(sub(whole1, hi4), r1);
        let t13 = fma(k1, splat(5.497923018708371e-14), column(four1, 2));
        let t14 = add(add(lo2, lo3), t13);
        let t15 = fma(t12, p9, t14);
        let hi6 = add(hi5, t15);
        let hi7 = add(splat(-1.0), hi6);
        let hi8 = mul(t10, hi7);
        let t16 = sub(hi2, splat(1.0));
        let hi9 = mul(a, t16);
        let t17 = select(t9, hi8, hi9);
        let t18 = floor(mul(a, splat(0.5)));
        let t19 = sub(a, mul(t18, splat(2.0)));
        let shifted = fma(t19, splat(1.0), splat(844424930131968.0));
        let index2 = to_bits(shifted);
        let sin = &tables::SIN_F64_8_962123.0;
        let t20 = lookup(&sin[2], index2);
        let n = sub(shifted, splat(844424930131968.0));
        let r2 = sub(t19, n);
        let t21 = lookup(&sin[0], index2);
        let hi10 = fma(t20, r2, t21);
        let t22 = from_bits(i64xn::shl(index2, 60));
        let t23 = i64xn::and(to_bits(t22), i64xn::splat(0x8000000000000000));
        let t24 = i64xn::xor(to_bits(hi10), t23);
        let t25 = from_bits(t24);
        let hi11 = mul(splat(0.3183098861837907), t25);
        let t26 = to_bits(fma(t10, splat(2.741661310195923), splat(2.0)));
        let index3 = i64xn::shr(t26, 47);
        let gamma = &tables::GAMMA_F64_256_3B86DB.0;
        let row2 = rows(gamma, index3);
        let four2 = four_columns(row2, 0);
        let base = column(four2, 1);
        let t27 = select(t9, base, a);
        let hi12 = mul(hi11, t27);
        let r3 = sub(t10, column(four2, 0));
        let four3 = four_columns(row2, 8);
        let four4 = four_columns(row2, 4);
        let p10 = fma(column(four3, 0), r3, column(four4, 3));
        let p11 = fma(p10, r3, column(four4, 2));
        let p12 = fma(p11, r3, column(four4, 1));
        let p13 = fma(p12, r3, column(four4, 0));
        let p14 = fma(p13, r3, column(four2, 3));
        let p15 = fma(p14, r3, column(four2, 2));
        let t28 = select(t9, mul(r3, p15), splat(0.0));
        let lo4 = fma(t20, r2, sub(t21, hi10));
        let square = mul(r2, r2);
        let p16 = fma(splat(0.02612550355372264), square, splat(-0.19075175074375647));
        let p17 = fma(p16, square, splat(0.8117424251883746));
        let p18 = fma(p17, square, splat(-1.6449340668481882));
        let t29 = mul(mul(r2, square), p18);
        let p19 = fma(splat(-0.02576700072292797), square, splat(0.23533036850527458));
        let p20 = fma(p19, square, splat(-1.3352627681292062));
        let p21 = fma(p20, square, splat(4.058712126415924));
        let p22 = fma(p21, square, splat(-4.934802200544679));
        let t30 = fma(t21, mul(square, p22), lookup(&sin[1], index2));
        let t31 = fma(r2, lookup(&sin[3], index2), t30);
        let t32 = add(lo4, fma(t20, t29, t31));
        let t33 = i64xn::xor(to_bits(t32), t23);
        let t34 = from_bits(t33);
        let lo5 = fma(splat(0.3183098861837907), t25, neg(hi11));
        let t35 = fma(
            add(t25, t34),
            splat(-1.9678676675182486e-17),
            fma(splat(0.3183098861837907), t34, lo5),
        );
        let lo6 = fma(hi11, t27, neg(hi12));
        let t36 = fma(add(t27, t28), t35, fma(hi11, t28, lo6));
        let hi13 = add(hi12, t36);
        let t37 = to_bits(hi13);
        let t38 = i64xn::and(t37, i64xn::splat(0x8000000000000000));
        let t39 = from_bits(i64xn::xor(t37, t38));
        let m2 = mantissa(t39);
        let index4 = i64xn::shr(to_bits(m2), 45);
        let row3 = rows(log, index4);
        let four5 = four_columns(row3, 0);
        let inverse2 = column(four5, 0);
        let r4 = fma(m2, inverse2, splat(-1.0));
        let t40 = mul(r4, splat(-0.5));
        let k2 = exponent(t39);
        let whole2 = fma(k2, splat(0.6931471805598903), column(four5, 1));
        let hi14 = add(whole2, r4);
        let hi15 = fma(t40, r4, hi14);
        let t41 = mul(mul(r4, r4), r4);
        let p23 = fma(splat(-0.12407456501405693), r4, splat(0.1428625999599473));
        let p24 = fma(p23, r4, splat(-0.1666667126458489));
        let p25 = fma(p24, r4, splat(0.19999999992035564));
        let p26 = fma(p25, r4, splat(-0.2499999999994681));
        let p27 = fma(p26, r4, splat(0.3333333333333337));
        let lo7 = fma(t40, r4, sub(hi14, hi15));
        let lo8 = add(sub(whole2, hi14), r4);
        let t42 = fma(k2, splat(5.497923018708371e-14), column(four5, 2));
        let t43 = add(add(lo7, lo8), t42);
        let t44 = fma(t41, p27, t43);
        let hi16 = add(hi15, t44);
        let hi17 = add(t17, hi16);
        let t45 = sub(hi17, t17);
        let t46 = sub(t17, sub(hi17, t45));
        let lo9 = add(t46, sub(hi16, t45));
        let lo10 = add(sub(splat(-1.0), hi7), hi6);
        let lo11 = add(sub(splat(1.0), hi3), t10);
        let lo12 = add(sub(hi5, hi6), t15);
        let t47 = fma(recip_estimate(hi3), lo11, lo12);
        let lo13 = fma(t10, hi7, neg(hi8));
        let t48 = fma(t10, add(lo10, t47), lo13);
        let lo14 = add(sub(hi1, hi2), t8);
        let lo15 = fma(a, t16, neg(hi9));
        let t49 = div(splat(1.0), a);
        let t50 = mul(t49, t49);
        let p28 = fma(splat(0.0007613045946010283), t50, splat(-0.0005939036621132416));
        let p29 = fma(p28, t50, splat(0.0007936405905278595));
        let p30 = fma(p29, t50, splat(-0.0027777777435358704));
        let p31 = fma(p30, t50, splat(0.08333333333329593));
        let t51 = fma(t49, p31, fma(hi2, splat(-0.5), splat(0.9189385332046728)));
        let t52 = add(fma(a, lo14, lo15), t51);
        let t53 = add(lo9, select(t9, t48, t52));
        let lo16 = add(sub(hi15, hi16), t44);
        let lo17 = add(sub(hi12, hi13), t36);
        let t54 = i64xn::xor(to_bits(lo17), t38);
        let t55 = div(from_bits(t54), t39);
        let t56 = add(t53, add(lo16, t55));
        let t57 = neg(add(hi17, t56));
        let t58 = lt(abs(t57), splat(0.5));
        let t59 = i64xn::both(t58, lt(splat(2.0), a));
        let x1 = sub(a, splat(1.96875));
        let index5 = to_bits(fma(x1, splat(16.0), splat(6755399441055744.0)));
        let index6 = i64xn::shr(i64xn::sub(index5, i64xn::splat(0x1)), 4);
        let gamma1 = &tables::GAMMA_F64_16_6B04BF.0;
        let t60 = sub(a, lookup(&gamma1[3], index6));
        let t61 = neg(lookup(&gamma1[4], index6));
        let hi18 = add(t60, t61);
        let lo18 = add(sub(t60, hi18), t61);
        let t62 = neg(lookup(&gamma1[5], index6));
        let t63 = add(lo18, t62);
        let hi19 = add(hi18, t63);
        let t64 = sub(a, lookup(&gamma1[0], index6));
        let t65 = neg(lookup(&gamma1[1], index6));
        let hi20 = add(t64, t65);
        let lo19 = add(sub(t64, hi20), t65);
        let t66 = neg(lookup(&gamma1[2], index6));
        let t67 = add(lo19, t66);
        let hi21 = add(hi20, t67);
        let hi22 = mul(hi19, hi21);
        let gamma2 = &tables::GAMMA_F64_256_3F6EE4.0;
        let row4 = rows(gamma2, index5);
        let four6 = four_columns(row4, 0);
        let base1 = column(four6, 1);
        let hi23 = mul(hi22, base1);
        let r5 = sub(x1, column(four6, 0));
        let four7 = four_columns(row4, 8);
        let p32 = fma(column(four7, 3), r5, column(four7, 2));
        let p33 = fma(p32, r5, column(four7, 1));
        let p34 = fma(p33, r5, column(four7, 0));
        let four8 = four_columns(row4, 4);
        let p35 = fma(p34, r5, column(four8, 3));
        let p36 = fma(p35, r5, column(four8, 2));
        let p37 = fma(p36, r5, column(four8, 1));
        let p38 = fma(p37, r5, column(four8, 0));
        let p39 = fma(p38, r5, column(four6, 3));
        let p40 = fma(p39, r5, column(four6, 2));
        let t68 = mul(r5, p40);
        let lo20 = add(sub(hi20, hi21), t67);
        let lo21 = add(sub(hi18, hi19), t63);
        let lo22 = fma(hi19, hi21, neg(hi22));
        let t69 = fma(add(hi21, lo20), lo21, fma(hi19, lo20, lo22));
        let lo23 = fma(hi22, base1, neg(hi23));
        let t70 = fma(add(base1, t68), t69, fma(hi22, t68, lo23));
        let hi24 = add(hi23, t70);
        let hi25 = add(splat(1.0), hi24);
        let k3 = exponent(hi25);
        let m3 = mantissa(hi25);
        let index7 = i64xn::shr(to_bits(m3), 48);
        let log1 = &tables::LOG_F64_16_C2E00F.0;
        let whole3 = fma(k3, splat(0.6931471805598903), lookup(&log1[1], index7));
        let inverse3 = lookup(&log1[0], index7);
        let r6 = fma(m3, inverse3, splat(-1.0));
        let lo24 = add(sub(splat(1.0), hi25), hi24);
        let lo25 = add(sub(hi23, hi24), t70);
        let t71 = scale(add(lo24, lo25), neg(k3));
        let t72 = fma(t71, inverse3, r6);
        let p41 = fma(splat(0.08066206935358028), t72, splat(-0.09989369418081004));
        let p42 = fma(p41, t72, splat(0.11114385107884774));
        let p43 = fma(p42, t72, splat(-0.12500092784804295));
        let p44 = fma(p43, t72, splat(0.14285710690498807));
        let p45 = fma(p44, t72, splat(-0.16666666545597825));
        let p46 = fma(p45, t72, splat(0.20000000001643337));
        let p47 = fma(p46, t72, splat(-0.25000000000052014));
        let p48 = fma(p47, t72, splat(0.33333333333333054));
        let p49 = fma(p48, t72, splat(-0.49999999999999994));
        let t73 = fma(k3, splat(5.497923018708371e-14), lookup(&log1[2], index7));
        let t74 = fma(mul(t72, t72), p49, t73);
        let t75 = add(r6, fma(t71, inverse3, t74));
        let t76 = neg(add(whole3, t75));
        let t77 = mul(a, splat(2.3283064365386963e-10));
        let t78 = fma(t77, t16, mul(t77, lo14));
        let t79 = select(
            lt(x, splat(0.0)),
            select(t59, t76, t57),
            mul(t78, splat(4294967296.0)),
        );
        let t80 = select(lt(a, splat(8.470329472543003e-22)), neg(hi2), t79);
        [select(t3, splat(f64::INFINITY), t80)]
    }
}
