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
        let a = min(splat(36.0), x);
        let hi = add(splat(1.0), a);
        let t1 = to_bits(hi);
        let t2 = i32xn::or(i32xn::and(t1, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t2);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t3 = mul(r, splat(-0.5));
        let t4 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi1 = add(whole, r);
        let hi2 = fma(t3, r, hi1);
        let t5 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t3, r, sub(hi1, hi2));
        let lo1 = add(sub(whole, hi1), r);
        let t6 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t7 = add(add(lo, lo1), t6);
        let t8 = fma(t5, p2, t7);
        let hi3 = add(hi2, t8);
        let hi4 = add(splat(-1.0), hi3);
        let hi5 = mul(a, hi4);
        let shifted = fma(hi5, splat(1.442695), splat(1572864.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t9 = to_bits(lookup(&exp[0], index1));
        let t10 = i32xn::add(t9, i32xn::shl(index1, 20));
        let head = from_bits(t10);
        let t11 = to_bits(fma(a, splat(11.859279), splat(2.0)));
        let index2 = i32xn::shr(t11, 21);
        let gamma = &tables::GAMMA_F32_32_5DDAC3.0;
        let row1 = rows(gamma, index2);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r1 = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let p3 = fma(column(four2, 2), r1, column(four2, 1));
        let p4 = fma(p3, r1, column(four2, 0));
        let p5 = fma(p4, r1, column(four1, 3));
        let p6 = fma(p5, r1, column(four1, 2));
        let value = fma(r1, p6, base);
        let n = sub(shifted, splat(1572864.0));
        let lo2 = add(sub(splat(-1.0), hi4), hi3);
        let lo3 = add(sub(splat(1.0), hi), a);
        let lo4 = add(sub(hi2, hi3), t8);
        let t12 = fma(div(splat(1.0), hi), lo3, lo4);
        let lo5 = fma(a, hi4, neg(hi5));
        let t13 = fma(a, add(lo2, t12), lo5);
        let r2 = add(fma(n, splat(-0.6931472), hi5), fma(n, splat(1.9046542e-9), t13));
        let p7 = fma(splat(0.04166718), r2, splat(0.16668047));
        let p8 = fma(p7, r2, splat(0.5));
        let p9 = fma(p8, r2, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r2, p9, lookup(&exp1[1], index1));
        let t14 = fma(r1, p6, mul(value, rest));
        let inverse1 = div(splat(1.0), a);
        let rough = mul(add(base, t14), inverse1);
        let t15 = fma(rough, neg(a), base);
        let t16 = mul(add(t15, t14), inverse1);
        let t17 = fma(head, rough, mul(head, t16));
        let t18 = mul(t17, splat(1.8446744e19));
        let t19 = i32xn::not(lt(splat(9.094947e-13), x));
        let t20 = if i32xn::any::<N>(t19) {
            let mut slow: (_, _, [V<N>; _]) = (t18, t19, [x]);
            slow_path(F32GammaRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t18
        };
        [t20]
    }
}

pub const F32_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Gamma x 2 -> f32; f32_gamma_neon_x2(Slice<f32>)),
];

pub use F32_GAMMA as F32_GAMMA_FAST;

pub struct F64Gamma;
impl Body<1, 1> for F64Gamma {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(172.0), x);
        let hi = add(splat(1.0), a);
        let t1 = to_bits(hi);
        let t2 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t2);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t3 = mul(r, splat(-0.5));
        let t4 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi1 = add(whole, r);
        let hi2 = fma(t3, r, hi1);
        let t5 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t3, r, sub(hi1, hi2));
        let lo1 = add(sub(whole, hi1), r);
        let t6 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t7 = add(add(lo, lo1), t6);
        let t8 = fma(t5, p4, t7);
        let hi3 = add(hi2, t8);
        let hi4 = add(splat(-1.0), hi3);
        let hi5 = mul(a, hi4);
        let shifted = fma(hi5, splat(1.4426950408889634), splat(52776558133248.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t9 = to_bits(column(four1, 0));
        let t10 = i64xn::add(t9, i64xn::shl(index1, 45));
        let head = from_bits(t10);
        let t11 = to_bits(fma(a, splat(2.741661310195923), splat(2.0)));
        let index2 = i64xn::shr(t11, 47);
        let gamma = &tables::GAMMA_F64_256_3B86DB.0;
        let row2 = rows(gamma, index2);
        let four2 = four_columns(row2, 0);
        let base = column(four2, 1);
        let r1 = sub(a, column(four2, 0));
        let four3 = four_columns(row2, 8);
        let four4 = four_columns(row2, 4);
        let p5 = fma(column(four3, 0), r1, column(four4, 3));
        let p6 = fma(p5, r1, column(four4, 2));
        let p7 = fma(p6, r1, column(four4, 1));
        let p8 = fma(p7, r1, column(four4, 0));
        let p9 = fma(p8, r1, column(four2, 3));
        let p10 = fma(p9, r1, column(four2, 2));
        let value = fma(r1, p10, base);
        let n = sub(shifted, splat(52776558133248.0));
        let lo2 = add(sub(splat(-1.0), hi4), hi3);
        let lo3 = add(sub(splat(1.0), hi), a);
        let lo4 = add(sub(hi2, hi3), t8);
        let t12 = fma(div(splat(1.0), hi), lo3, lo4);
        let lo5 = fma(a, hi4, neg(hi5));
        let t13 = fma(a, add(lo2, t12), lo5);
        let r2 = add(
            fma(n, splat(-0.6931471805599453), hi5),
            fma(n, splat(-2.3190468138462996e-17), t13),
        );
        let p11 = fma(splat(0.008333332344822919), r2, splat(0.04166668113029374));
        let p12 = fma(p11, r2, splat(0.16666666666668217));
        let p13 = fma(p12, r2, splat(0.4999999999999665));
        let p14 = fma(p13, r2, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row3 = rows(exp1, index1);
        let four5 = four_columns(row3, 0);
        let rest = fma(r2, p14, column(four5, 1));
        let t14 = fma(r1, p10, mul(value, rest));
        let inverse1 = div(splat(1.0), a);
        let rough = mul(add(base, t14), inverse1);
        let t15 = fma(rough, neg(a), base);
        let t16 = mul(add(t15, t14), inverse1);
        let t17 = fma(head, rough, mul(head, t16));
        let t18 = mul(t17, splat(3.402823669209385e38));
        let t19 = i64xn::not(lt(splat(8.470329472543003e-22), x));
        let t20 = if i64xn::any::<N>(t19) {
            let mut slow: (_, _, [V<N>; _]) = (t18, t19, [x]);
            slow_path(F64GammaRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t18
        };
        [t20]
    }
}

pub const F64_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Gamma x 2 -> f64; f64_gamma_neon_x2(Slice<f64>)),
];

pub use F64_GAMMA as F64_GAMMA_FAST;

pub const F16_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Gamma x 2 -> f16; f16_gamma_neon_x2(Slice<f16>)),
];

pub const BF16_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Gamma x 2 -> bf16; bf16_gamma_neon_x2(Slice<bf16>)),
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
        let t5 = to_bits(hi);
        let t6 = i32xn::or(i32xn::and(t5, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t6);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_2A8286.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t7 = mul(r, splat(-0.5));
        let t8 = i32xn::or(i32xn::shr(t5, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t8), splat(8388735.0));
        let whole = fma(k, splat(0.69314575), column(four, 1));
        let hi1 = add(whole, r);
        let hi2 = fma(t7, r, hi1);
        let t9 = mul(mul(r, r), r);
        let p = fma(splat(-0.16367109), r, splat(0.20009767));
        let p1 = fma(p, r, splat(-0.2500012));
        let p2 = fma(p1, r, splat(0.3333333));
        let lo = fma(t7, r, sub(hi1, hi2));
        let lo1 = add(sub(whole, hi1), r);
        let t10 = fma(k, splat(1.4286068e-6), column(four, 2));
        let t11 = add(add(lo, lo1), t10);
        let t12 = fma(t9, p2, t11);
        let hi3 = add(hi2, t12);
        let hi4 = add(splat(-1.0), hi3);
        let hi5 = mul(t4, hi4);
        let t13 = neg(hi5);
        let shifted = fma(t13, splat(1.442695), splat(1572864.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t14 = to_bits(lookup(&exp[0], index1));
        let t15 = i32xn::add(t14, i32xn::shl(index1, 20));
        let head = from_bits(t15);
        let n = sub(shifted, splat(1572864.0));
        let lo2 = add(sub(splat(-1.0), hi4), hi3);
        let lo3 = add(sub(splat(1.0), hi), t4);
        let lo4 = add(sub(hi2, hi3), t12);
        let t16 = fma(div(splat(1.0), hi), lo3, lo4);
        let lo5 = fma(t4, hi4, t13);
        let t17 = fma(t4, add(lo2, t16), lo5);
        let t18 = fma(n, splat(1.9046542e-9), neg(t17));
        let r1 = add(fma(n, splat(-0.6931472), t13), t18);
        let p3 = fma(splat(0.04166718), r1, splat(0.16668047));
        let p4 = fma(p3, r1, splat(0.5));
        let p5 = fma(p4, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p5, lookup(&exp1[1], index1));
        let t19 = floor(mul(t2, splat(0.5)));
        let t20 = sub(t2, mul(t19, splat(2.0)));
        let shifted1 = fma(t20, splat(1.0), splat(1572864.0));
        let index2 = to_bits(shifted1);
        let sin = &tables::SIN_F32_8_45ECD6.0;
        let t21 = lookup(&sin[2], index2);
        let n1 = sub(shifted1, splat(1572864.0));
        let r2 = sub(t20, n1);
        let t22 = lookup(&sin[0], index2);
        let hi6 = fma(t21, r2, t22);
        let t23 = from_bits(i32xn::shl(index2, 28));
        let t24 = i32xn::and(to_bits(t23), i32xn::splat(0x80000000));
        let t25 = i32xn::xor(to_bits(hi6), t24);
        let t26 = from_bits(t25);
        let hi7 = mul(splat(0.31830987), t26);
        let t27 = to_bits(fma(t4, splat(11.859279), splat(2.0)));
        let index3 = i32xn::shr(t27, 21);
        let gamma = &tables::GAMMA_F32_32_5DDAC3.0;
        let row1 = rows(gamma, index3);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi8 = mul(hi7, base);
        let r3 = sub(t4, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let p6 = fma(column(four2, 2), r3, column(four2, 1));
        let p7 = fma(p6, r3, column(four2, 0));
        let p8 = fma(p7, r3, column(four1, 3));
        let p9 = fma(p8, r3, column(four1, 2));
        let t28 = mul(r3, p9);
        let lo6 = fma(t21, r2, sub(t22, hi6));
        let square = mul(r2, r2);
        let p10 = fma(splat(0.8106766), square, splat(-1.6449327));
        let t29 = mul(mul(r2, square), p10);
        let p11 = fma(splat(-1.3129647), square, splat(4.0585933));
        let p12 = fma(p11, square, splat(-4.934802));
        let t30 = fma(t22, mul(square, p12), lookup(&sin[1], index2));
        let t31 = fma(r2, lookup(&sin[3], index2), t30);
        let t32 = add(lo6, fma(t21, t29, t31));
        let t33 = i32xn::xor(to_bits(t32), t24);
        let t34 = from_bits(t33);
        let lo7 = fma(splat(0.31830987), t26, neg(hi7));
        let t35 = fma(
            add(t26, t34),
            splat(1.28412765e-8),
            fma(splat(0.31830987), t34, lo7),
        );
        let t36 = neg(hi8);
        let lo8 = fma(hi7, base, t36);
        let t37 = fma(add(base, t28), t35, fma(hi7, t28, lo8));
        let inverse1 = div(splat(1.0), add(hi8, t37));
        let rough = mul(add(splat(1.0), rest), inverse1);
        let t38 = add(fma(rough, t36, splat(1.0)), rest);
        let t39 = fma(neg(rough), t37, t38);
        let t40 = mul(head, mul(t39, inverse1));
        let t41 = mul(fma(head, rough, t40), splat(5.421011e-20));
        let t42 = to_bits(abs(t41));
        let t43 = i32xn::and(to_bits(rough), i32xn::splat(0x80000000));
        let t44 = from_bits(i32xn::xor(t42, t43));
        let t45 = select(t3, splat(f32::NAN), neg(t44));
        [select(t1, t45, div(splat(1.0), x))]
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
        let t5 = to_bits(hi);
        let t6 = i64xn::or(
            i64xn::and(t5, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t6);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t7 = mul(r, splat(-0.5));
        let t8 = i64xn::or(i64xn::shr(t5, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t8), splat(4503599627371519.0));
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let hi1 = add(whole, r);
        let hi2 = fma(t7, r, hi1);
        let t9 = mul(mul(r, r), r);
        let p = fma(splat(-0.12407456501405693), r, splat(0.1428625999599473));
        let p1 = fma(p, r, splat(-0.1666667126458489));
        let p2 = fma(p1, r, splat(0.19999999992035564));
        let p3 = fma(p2, r, splat(-0.2499999999994681));
        let p4 = fma(p3, r, splat(0.3333333333333337));
        let lo = fma(t7, r, sub(hi1, hi2));
        let lo1 = add(sub(whole, hi1), r);
        let t10 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t11 = add(add(lo, lo1), t10);
        let t12 = fma(t9, p4, t11);
        let hi3 = add(hi2, t12);
        let hi4 = add(splat(-1.0), hi3);
        let hi5 = mul(t4, hi4);
        let t13 = neg(hi5);
        let shifted = fma(t13, splat(1.4426950408889634), splat(52776558133248.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t14 = to_bits(column(four1, 0));
        let t15 = i64xn::add(t14, i64xn::shl(index1, 45));
        let head = from_bits(t15);
        let n = sub(shifted, splat(52776558133248.0));
        let lo2 = add(sub(splat(-1.0), hi4), hi3);
        let lo3 = add(sub(splat(1.0), hi), t4);
        let lo4 = add(sub(hi2, hi3), t12);
        let t16 = fma(div(splat(1.0), hi), lo3, lo4);
        let lo5 = fma(t4, hi4, t13);
        let t17 = fma(t4, add(lo2, t16), lo5);
        let t18 = fma(n, splat(-2.3190468138462996e-17), neg(t17));
        let r1 = add(fma(n, splat(-0.6931471805599453), t13), t18);
        let p5 = fma(splat(0.008333332344822919), r1, splat(0.04166668113029374));
        let p6 = fma(p5, r1, splat(0.16666666666668217));
        let p7 = fma(p6, r1, splat(0.4999999999999665));
        let p8 = fma(p7, r1, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index1);
        let four2 = four_columns(row2, 0);
        let rest = fma(r1, p8, column(four2, 1));
        let t19 = floor(mul(t2, splat(0.5)));
        let t20 = sub(t2, mul(t19, splat(2.0)));
        let shifted1 = fma(t20, splat(1.0), splat(105553116266496.0));
        let index2 = to_bits(shifted1);
        let sin = &tables::SIN_F64_64_62FB52.0;
        let row3 = rows(sin, index2);
        let four3 = four_columns(row3, 0);
        let t21 = column(four3, 2);
        let n1 = sub(shifted1, splat(105553116266496.0));
        let r2 = sub(t20, n1);
        let t22 = column(four3, 0);
        let hi6 = fma(t21, r2, t22);
        let t23 = from_bits(i64xn::shl(index2, 57));
        let t24 = i64xn::and(to_bits(t23), i64xn::splat(0x8000000000000000));
        let t25 = i64xn::xor(to_bits(hi6), t24);
        let t26 = from_bits(t25);
        let hi7 = mul(splat(0.3183098861837907), t26);
        let t27 = to_bits(fma(t4, splat(2.741661310195923), splat(2.0)));
        let index3 = i64xn::shr(t27, 47);
        let gamma = &tables::GAMMA_F64_256_3B86DB.0;
        let row4 = rows(gamma, index3);
        let four4 = four_columns(row4, 0);
        let base = column(four4, 1);
        let hi8 = mul(hi7, base);
        let r3 = sub(t4, column(four4, 0));
        let four5 = four_columns(row4, 8);
        let four6 = four_columns(row4, 4);
        let p9 = fma(column(four5, 0), r3, column(four6, 3));
        let p10 = fma(p9, r3, column(four6, 2));
        let p11 = fma(p10, r3, column(four6, 1));
        let p12 = fma(p11, r3, column(four6, 0));
        let p13 = fma(p12, r3, column(four4, 3));
        let p14 = fma(p13, r3, column(four4, 2));
        let t28 = mul(r3, p14);
        let lo6 = fma(t21, r2, sub(t22, hi6));
        let square = mul(r2, r2);
        let p15 = fma(splat(-0.19074871275518615), square, splat(0.8117424251716236));
        let p16 = fma(p15, square, splat(-1.6449340668482253));
        let t29 = mul(mul(r2, square), p16);
        let p17 = fma(splat(-1.335234931547705), square, splat(4.058712125423065));
        let p18 = fma(p17, square, splat(-4.934802200544669));
        let t30 = fma(t22, mul(square, p18), column(four3, 1));
        let t31 = fma(r2, column(four3, 3), t30);
        let t32 = add(lo6, fma(t21, t29, t31));
        let t33 = i64xn::xor(to_bits(t32), t24);
        let t34 = from_bits(t33);
        let lo7 = fma(splat(0.3183098861837907), t26, neg(hi7));
        let t35 = fma(
            add(t26, t34),
            splat(-1.9678676675182486e-17),
            fma(splat(0.3183098861837907), t34, lo7),
        );
        let t36 = neg(hi8);
        let lo8 = fma(hi7, base, t36);
        let t37 = fma(add(base, t28), t35, fma(hi7, t28, lo8));
        let inverse1 = div(splat(1.0), add(hi8, t37));
        let rough = mul(add(splat(1.0), rest), inverse1);
        let t38 = add(fma(rough, t36, splat(1.0)), rest);
        let t39 = fma(neg(rough), t37, t38);
        let t40 = mul(head, mul(t39, inverse1));
        let t41 = mul(fma(head, rough, t40), splat(2.938735877055719e-39));
        let t42 = to_bits(abs(t41));
        let t43 = i64xn::and(to_bits(rough), i64xn::splat(0x8000000000000000));
        let t44 = from_bits(i64xn::xor(t42, t43));
        let t45 = select(t3, splat(f64::NAN), neg(t44));
        [select(t1, t45, div(splat(1.0), x))]
    }
}
