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
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat(36.0), t1);
        let t2 = f64xn::to_bits(f64xn::add(f64xn::splat(1.0), a));
        let t3 = i64xn::or(
            i64xn::shr(t2, 52),
            f64xn::to_bits(f64xn::splat(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t3), f64xn::splat(4503599627371519.0));
        let t4 = i64xn::or(
            i64xn::and(t2, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m = f64xn::from_bits(t4);
        let index = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = f64xn::rows(log, index);
        let four = f64xn::four_columns(row, 0);
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four, 1),
        );
        let inverse = f64xn::column(four, 0);
        let r = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t5 = f64xn::mul(f64xn::mul(r, f64xn::splat(-0.5)), r);
        let t6 = f64xn::add(f64xn::add(whole, r), t5);
        let t7 = f64xn::mul(f64xn::mul(r, r), r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24944486063855237), r),
            f64xn::splat(0.3333394978313871),
        );
        let t8 = f64xn::add(t6, f64xn::mul(t7, p));
        let t9 = f64xn::mul(a, f64xn::add(f64xn::splat(-1.0), t8));
        let shifted = f64xn::add(
            f64xn::mul(t9, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t10 = f64xn::to_bits(f64xn::column(four1, 0));
        let t11 = i64xn::add(t10, i64xn::shl(index1, 45));
        let head = f64xn::from_bits(t11);
        let t12 = f64xn::add(
            f64xn::mul(a, f64xn::splat(11.859278678894043)),
            f64xn::splat(2.0),
        );
        let index2 = i64xn::shr(f64xn::to_bits(t12), 49);
        let gamma = &tables::GAMMA_F64_64_D1579A.0;
        let row2 = f64xn::rows(gamma, index2);
        let four2 = f64xn::four_columns(row2, 4);
        let t13 = f64xn::mul(f64xn::column(four2, 0), a);
        let four3 = f64xn::four_columns(row2, 0);
        let p1 = f64xn::add(t13, f64xn::column(four3, 3));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four3, 2));
        let p3 = f64xn::add(f64xn::mul(p2, a), f64xn::column(four3, 1));
        let base = f64xn::column(four3, 0);
        let value = f64xn::add(f64xn::mul(a, p3), base);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t9);
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r1, p4);
        let t14 = f64xn::add(f64xn::mul(value, rest), value);
        let t15 = f64xn::mul(head, f64xn::div(t14, a));
        let t16 = i64xn::not(f64xn::lt(f64xn::splat(9.094947017729282e-13), t1));
        let low = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t15, t16, [t1]);
            slow_path(F32GammaRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t15
        };
        [narrow(low, low)]
    }
}

pub const F32_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Gamma x 2 -> f32; f32_gamma_scalar_x2(Slice<f32>)),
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
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t2), splat(4503599627371519.0));
        let t3 = i64xn::or(
            i64xn::and(t1, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = i64xn::shr(t4, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t5 = from_bits(i64xn::and(t4, i64xn::splat(0xfffffffff8000000)));
        let t6 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = sub(mul(t5, t7), hi1);
        let t9 = sub(m, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(inverse, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo = add(t12, mul(t9, t11));
        let t13 = sub(sub(splat(1.0), hi1), lo);
        let r = neg(t13);
        let hi2 = add(whole, r);
        let t14 = mul(r, splat(-0.5));
        let hi3 = mul(t14, r);
        let hi4 = add(hi2, hi3);
        let t15 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.12407456501405693), r), splat(0.1428625999599473));
        let p1 = add(mul(p, r), splat(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat(0.19999999992035564));
        let p3 = add(mul(p2, r), splat(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat(0.3333333333333337));
        let lo1 = add(sub(hi2, hi4), hi3);
        let t16 = i64xn::and(to_bits(t14), i64xn::splat(0xfffffffff8000000));
        let t17 = from_bits(t16);
        let t18 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t19 = from_bits(i64xn::and(t18, i64xn::splat(0xfffffffff8000000)));
        let t20 = sub(mul(t17, t19), hi3);
        let t21 = sub(t14, t17);
        let t22 = add(t20, mul(t21, t19));
        let t23 = sub(r, t19);
        let t24 = add(t22, mul(t17, t23));
        let lo2 = add(t24, mul(t21, t23));
        let lo3 = add(sub(whole, hi2), r);
        let t25 = add(add(lo1, lo2), lo3);
        let t26 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t27 = add(mul(t15, p4), add(t25, t26));
        let hi5 = add(hi4, t27);
        let hi6 = add(splat(-1.0), hi5);
        let hi7 = mul(a, hi6);
        let shifted = add(mul(hi7, splat(1.4426950408889634)), splat(52776558133248.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t28 = to_bits(column(four1, 0));
        let t29 = i64xn::add(t28, i64xn::shl(index1, 45));
        let head = from_bits(t29);
        let t30 = add(mul(a, splat(2.741661310195923)), splat(2.0));
        let index2 = i64xn::shr(to_bits(t30), 47);
        let gamma = &tables::GAMMA_F64_256_3B86DB.0;
        let row2 = rows(gamma, index2);
        let four2 = four_columns(row2, 0);
        let base = column(four2, 1);
        let r1 = sub(a, column(four2, 0));
        let four3 = four_columns(row2, 8);
        let t31 = mul(column(four3, 0), r1);
        let four4 = four_columns(row2, 4);
        let p5 = add(t31, column(four4, 3));
        let p6 = add(mul(p5, r1), column(four4, 2));
        let p7 = add(mul(p6, r1), column(four4, 1));
        let p8 = add(mul(p7, r1), column(four4, 0));
        let p9 = add(mul(p8, r1), column(four2, 3));
        let p10 = add(mul(p9, r1), column(four2, 2));
        let t32 = mul(r1, p10);
        let value = add(t32, base);
        let n = sub(shifted, splat(52776558133248.0));
        let t33 = add(mul(n, splat(-0.6931471805728506)), hi7);
        let lo4 = add(sub(splat(-1.0), hi6), hi5);
        let lo5 = add(sub(splat(1.0), hi), a);
        let t34 = mul(div(splat(1.0), hi), lo5);
        let lo6 = add(sub(hi4, hi5), t27);
        let t35 = add(lo4, add(t34, lo6));
        let t36 = to_bits(a);
        let t37 = from_bits(i64xn::and(t36, i64xn::splat(0xfffffffff8000000)));
        let t38 = i64xn::add(to_bits(hi6), i64xn::splat(0x4000000));
        let t39 = from_bits(i64xn::and(t38, i64xn::splat(0xfffffffff8000000)));
        let t40 = sub(mul(t37, t39), hi7);
        let t41 = sub(a, t37);
        let t42 = add(t40, mul(t41, t39));
        let t43 = sub(hi6, t39);
        let t44 = add(t42, mul(t37, t43));
        let lo7 = add(t44, mul(t41, t43));
        let t45 = add(mul(a, t35), lo7);
        let t46 = add(mul(n, splat(1.2905320270077144e-11)), t45);
        let r2 = add(t33, t46);
        let p11 = add(mul(splat(0.008333332344822919), r2), splat(0.04166668113029374));
        let p12 = add(mul(p11, r2), splat(0.16666666666668217));
        let p13 = add(mul(p12, r2), splat(0.4999999999999665));
        let p14 = add(mul(p13, r2), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row3 = rows(exp1, index1);
        let four5 = four_columns(row3, 0);
        let rest = add(mul(r2, p14), column(four5, 1));
        let t47 = add(t32, mul(value, rest));
        let inverse1 = div(splat(1.0), a);
        let rough = mul(add(base, t47), inverse1);
        let hi8 = mul(head, rough);
        let t48 = i64xn::and(to_bits(head), i64xn::splat(0xfffffffff8000000));
        let t49 = from_bits(t48);
        let t50 = to_bits(rough);
        let t51 = i64xn::and(
            i64xn::add(t50, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t52 = from_bits(t51);
        let t53 = sub(mul(t49, t52), hi8);
        let t54 = sub(head, t49);
        let t55 = add(t53, mul(t54, t52));
        let t56 = sub(rough, t52);
        let t57 = add(t55, mul(t49, t56));
        let lo8 = add(t57, mul(t54, t56));
        let hi9 = mul(rough, a);
        let t58 = from_bits(i64xn::and(t50, i64xn::splat(0xfffffffff8000000)));
        let t59 = i64xn::and(
            i64xn::add(t36, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t60 = from_bits(t59);
        let t61 = sub(mul(t58, t60), hi9);
        let t62 = sub(rough, t58);
        let t63 = add(t61, mul(t62, t60));
        let t64 = sub(a, t60);
        let t65 = add(t63, mul(t58, t64));
        let lo9 = add(t65, mul(t62, t64));
        let t66 = sub(sub(base, hi9), lo9);
        let t67 = mul(add(t66, t47), inverse1);
        let t68 = add(lo8, mul(head, t67));
        let t69 = mul(add(hi8, t68), splat(3.402823669209385e38));
        let t70 = i64xn::not(lt(splat(8.470329472543003e-22), x));
        let t71 = if i64xn::any::<N>(t70) {
            let mut slow: (_, _, [V<N>; _]) = (t69, t70, [x]);
            slow_path(F64GammaRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t69
        };
        [t71]
    }
}

pub const F64_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Gamma x 1 -> f64; f64_gamma_scalar_x1(Slice<f64>)),
];

pub use F64_GAMMA as F64_GAMMA_FAST;

pub const F16_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Gamma x 2 -> f16; f16_gamma_scalar_x2(Slice<f16>)),
];

pub const BF16_GAMMA: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Gamma x 2 -> bf16; bf16_gamma_scalar_x2(Slice<bf16>)),
];

pub struct F32GammaRare0;
impl Body<1, 1> for F32GammaRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(splat(9.094947017729282e-13), abs(x));
        let t2 = neg(x);
        let t3 = eq(round_even(t2), t2);
        let t4 = min(splat(43.0), t2);
        let t5 = to_bits(add(splat(1.0), t4));
        let t6 = i64xn::or(i64xn::shr(t5, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t6), splat(4503599627371519.0));
        let t7 = i64xn::or(
            i64xn::and(t5, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t7);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805599453)), column(four, 1));
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let t8 = mul(mul(r, splat(-0.5)), r);
        let t9 = add(add(whole, r), t8);
        let t10 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.24944486063855237), r), splat(0.3333394978313871));
        let t11 = add(t9, mul(t10, p));
        let t12 = mul(t4, add(splat(-1.0), t11));
        let t13 = neg(t12);
        let shifted = add(mul(t13, splat(1.4426950408889634)), splat(52776558133248.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t14 = to_bits(column(four1, 0));
        let t15 = i64xn::add(t14, i64xn::shl(index1, 45));
        let head = from_bits(t15);
        let n = sub(shifted, splat(52776558133248.0));
        let r1 = add(mul(n, splat(-0.6931471805599453)), t13);
        let p1 = add(mul(splat(0.49999999992172167), r1), splat(1.000000934481945));
        let rest = mul(r1, p1);
        let t16 = floor(mul(t2, splat(0.5)));
        let t17 = sub(t2, mul(t16, splat(2.0)));
        let shifted1 = add(mul(t17, splat(1.0)), splat(6755399441055744.0));
        let n1 = sub(shifted1, splat(6755399441055744.0));
        let r2 = sub(t17, n1);
        let square = mul(r2, r2);
        let p2 = add(mul(splat(0.07767617672586197), square), splat(-0.598308187449175));
        let p3 = add(mul(p2, square), splat(2.5500823185775077));
        let p4 = add(mul(p3, square), splat(-5.167710574043737));
        let t18 = mul(mul(r2, square), p4);
        let t19 = add(mul(r2, splat(3.141592653589793)), t18);
        let t20 = i64xn::shl(to_bits(shifted1), 63);
        let t21 = to_bits(from_bits(t20));
        let t22 = i64xn::xor(
            to_bits(t19),
            i64xn::and(t21, i64xn::splat(0x8000000000000000)),
        );
        let t23 = mul(splat(0.3183098861837907), from_bits(t22));
        let t24 = add(mul(t4, splat(11.859278678894043)), splat(2.0));
        let index2 = i64xn::shr(to_bits(t24), 49);
        let gamma = &tables::GAMMA_F64_64_D1579A.0;
        let row2 = rows(gamma, index2);
        let four2 = four_columns(row2, 4);
        let t25 = mul(column(four2, 0), t4);
        let four3 = four_columns(row2, 0);
        let p5 = add(t25, column(four3, 3));
        let p6 = add(mul(p5, t4), column(four3, 2));
        let p7 = add(mul(p6, t4), column(four3, 1));
        let base = column(four3, 0);
        let t26 = add(mul(t4, p7), base);
        let t27 = div(add(splat(1.0), rest), mul(t23, t26));
        let t28 = abs(mul(head, t27));
        let t29 = i64xn::and(to_bits(t27), i64xn::splat(0x8000000000000000));
        let t30 = i64xn::xor(to_bits(t28), t29);
        let t31 = neg(from_bits(t30));
        [select(t1, select(t3, splat(f64::NAN), t31), div(splat(1.0), x))]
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
        let t6 = i64xn::or(i64xn::shr(t5, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t6), splat(4503599627371519.0));
        let t7 = i64xn::or(
            i64xn::and(t5, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t7);
        let t8 = to_bits(m);
        let index = i64xn::shr(t8, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi1 = mul(m, inverse);
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t11 = from_bits(i64xn::and(t10, i64xn::splat(0xfffffffff8000000)));
        let t12 = sub(mul(t9, t11), hi1);
        let t13 = sub(m, t9);
        let t14 = add(t12, mul(t13, t11));
        let t15 = sub(inverse, t11);
        let t16 = add(t14, mul(t9, t15));
        let lo = add(t16, mul(t13, t15));
        let t17 = sub(sub(splat(1.0), hi1), lo);
        let r = neg(t17);
        let hi2 = add(whole, r);
        let t18 = mul(r, splat(-0.5));
        let hi3 = mul(t18, r);
        let hi4 = add(hi2, hi3);
        let t19 = mul(mul(r, r), r);
        let p = add(mul(splat(-0.12407456501405693), r), splat(0.1428625999599473));
        let p1 = add(mul(p, r), splat(-0.1666667126458489));
        let p2 = add(mul(p1, r), splat(0.19999999992035564));
        let p3 = add(mul(p2, r), splat(-0.2499999999994681));
        let p4 = add(mul(p3, r), splat(0.3333333333333337));
        let lo1 = add(sub(hi2, hi4), hi3);
        let t20 = i64xn::and(to_bits(t18), i64xn::splat(0xfffffffff8000000));
        let t21 = from_bits(t20);
        let t22 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t23 = from_bits(i64xn::and(t22, i64xn::splat(0xfffffffff8000000)));
        let t24 = sub(mul(t21, t23), hi3);
        let t25 = sub(t18, t21);
        let t26 = add(t24, mul(t25, t23));
        let t27 = sub(r, t23);
        let t28 = add(t26, mul(t21, t27));
        let lo2 = add(t28, mul(t25, t27));
        let lo3 = add(sub(whole, hi2), r);
        let t29 = add(add(lo1, lo2), lo3);
        let t30 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let t31 = add(mul(t19, p4), add(t29, t30));
        let hi5 = add(hi4, t31);
        let hi6 = add(splat(-1.0), hi5);
        let hi7 = mul(t4, hi6);
        let t32 = neg(hi7);
        let shifted = add(mul(t32, splat(1.4426950408889634)), splat(52776558133248.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t33 = to_bits(column(four1, 0));
        let t34 = i64xn::add(t33, i64xn::shl(index1, 45));
        let head = from_bits(t34);
        let n = sub(shifted, splat(52776558133248.0));
        let t35 = add(mul(n, splat(-0.6931471805728506)), t32);
        let lo4 = add(sub(splat(-1.0), hi6), hi5);
        let lo5 = add(sub(splat(1.0), hi), t4);
        let t36 = mul(div(splat(1.0), hi), lo5);
        let lo6 = add(sub(hi4, hi5), t31);
        let t37 = add(lo4, add(t36, lo6));
        let t38 = i64xn::and(to_bits(t4), i64xn::splat(0xfffffffff8000000));
        let t39 = from_bits(t38);
        let t40 = i64xn::add(to_bits(hi6), i64xn::splat(0x4000000));
        let t41 = from_bits(i64xn::and(t40, i64xn::splat(0xfffffffff8000000)));
        let t42 = sub(mul(t39, t41), hi7);
        let t43 = sub(t4, t39);
        let t44 = add(t42, mul(t43, t41));
        let t45 = sub(hi6, t41);
        let t46 = add(t44, mul(t39, t45));
        let lo7 = add(t46, mul(t43, t45));
        let t47 = add(mul(t4, t37), lo7);
        let t48 = add(mul(n, splat(1.2905320270077144e-11)), neg(t47));
        let r1 = add(t35, t48);
        let p5 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p6 = add(mul(p5, r1), splat(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index1);
        let four2 = four_columns(row2, 0);
        let rest = add(mul(r1, p8), column(four2, 1));
        let t49 = floor(mul(t2, splat(0.5)));
        let t50 = sub(t2, mul(t49, splat(2.0)));
        let shifted1 = add(mul(t50, splat(1.0)), splat(105553116266496.0));
        let index2 = to_bits(shifted1);
        let sin = &tables::SIN_F64_64_62FB52.0;
        let row3 = rows(sin, index2);
        let four3 = four_columns(row3, 0);
        let t51 = column(four3, 0);
        let t52 = column(four3, 2);
        let n1 = sub(shifted1, splat(105553116266496.0));
        let r2 = sub(t50, n1);
        let hi8 = mul(t52, r2);
        let hi9 = add(t51, hi8);
        let t53 = from_bits(i64xn::shl(index2, 57));
        let t54 = i64xn::and(to_bits(t53), i64xn::splat(0x8000000000000000));
        let t55 = i64xn::xor(to_bits(hi9), t54);
        let t56 = from_bits(t55);
        let hi10 = mul(splat(0.3183098861837907), t56);
        let t57 = add(mul(t4, splat(2.741661310195923)), splat(2.0));
        let index3 = i64xn::shr(to_bits(t57), 47);
        let gamma = &tables::GAMMA_F64_256_3B86DB.0;
        let row4 = rows(gamma, index3);
        let four4 = four_columns(row4, 0);
        let base = column(four4, 1);
        let hi11 = mul(hi10, base);
        let r3 = sub(t4, column(four4, 0));
        let four5 = four_columns(row4, 8);
        let t58 = mul(column(four5, 0), r3);
        let four6 = four_columns(row4, 4);
        let p9 = add(t58, column(four6, 3));
        let p10 = add(mul(p9, r3), column(four6, 2));
        let p11 = add(mul(p10, r3), column(four6, 1));
        let p12 = add(mul(p11, r3), column(four6, 0));
        let p13 = add(mul(p12, r3), column(four4, 3));
        let p14 = add(mul(p13, r3), column(four4, 2));
        let t59 = mul(r3, p14);
        let lo8 = add(sub(t51, hi9), hi8);
        let t60 = i64xn::and(to_bits(t52), i64xn::splat(0xfffffffff8000000));
        let t61 = from_bits(t60);
        let t62 = i64xn::add(to_bits(r2), i64xn::splat(0x4000000));
        let t63 = from_bits(i64xn::and(t62, i64xn::splat(0xfffffffff8000000)));
        let t64 = sub(mul(t61, t63), hi8);
        let t65 = sub(t52, t61);
        let t66 = add(t64, mul(t65, t63));
        let t67 = sub(r2, t63);
        let t68 = add(t66, mul(t61, t67));
        let lo9 = add(t68, mul(t65, t67));
        let square = mul(r2, r2);
        let p15 = add(
            mul(splat(-0.19074871275518615), square),
            splat(0.8117424251716236),
        );
        let p16 = add(mul(p15, square), splat(-1.6449340668482253));
        let t69 = mul(mul(r2, square), p16);
        let t70 = mul(r2, column(four3, 3));
        let p17 = add(mul(splat(-1.335234931547705), square), splat(4.058712125423065));
        let p18 = add(mul(p17, square), splat(-4.934802200544669));
        let t71 = mul(t51, mul(square, p18));
        let t72 = add(t71, column(four3, 1));
        let t73 = add(mul(t52, t69), add(t70, t72));
        let t74 = add(add(lo8, lo9), t73);
        let t75 = i64xn::xor(to_bits(t74), t54);
        let t76 = from_bits(t75);
        let t77 = mul(add(t56, t76), splat(-1.9678676675182486e-17));
        let t78 = i64xn::and(
            to_bits(splat(0.3183098861837907)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t79 = from_bits(t78);
        let t80 = i64xn::add(to_bits(t56), i64xn::splat(0x4000000));
        let t81 = from_bits(i64xn::and(t80, i64xn::splat(0xfffffffff8000000)));
        let t82 = sub(mul(t79, t81), hi10);
        let t83 = sub(splat(0.3183098861837907), t79);
        let t84 = add(t82, mul(t83, t81));
        let t85 = sub(t56, t81);
        let t86 = add(t84, mul(t79, t85));
        let lo10 = add(t86, mul(t83, t85));
        let t87 = add(mul(splat(0.3183098861837907), t76), lo10);
        let t88 = mul(add(base, t59), add(t77, t87));
        let t89 = i64xn::and(to_bits(hi10), i64xn::splat(0xfffffffff8000000));
        let t90 = from_bits(t89);
        let t91 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t92 = from_bits(i64xn::and(t91, i64xn::splat(0xfffffffff8000000)));
        let t93 = sub(mul(t90, t92), hi11);
        let t94 = sub(hi10, t90);
        let t95 = add(t93, mul(t94, t92));
        let t96 = sub(base, t92);
        let t97 = add(t95, mul(t90, t96));
        let lo11 = add(t97, mul(t94, t96));
        let t98 = add(mul(hi10, t59), lo11);
        let t99 = add(t88, t98);
        let inverse1 = div(splat(1.0), add(hi11, t99));
        let rough = mul(add(splat(1.0), rest), inverse1);
        let hi12 = mul(head, rough);
        let t100 = i64xn::and(to_bits(head), i64xn::splat(0xfffffffff8000000));
        let t101 = from_bits(t100);
        let t102 = to_bits(rough);
        let t103 = i64xn::and(
            i64xn::add(t102, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t104 = from_bits(t103);
        let t105 = sub(mul(t101, t104), hi12);
        let t106 = sub(head, t101);
        let t107 = add(t105, mul(t106, t104));
        let t108 = sub(rough, t104);
        let t109 = add(t107, mul(t101, t108));
        let lo12 = add(t109, mul(t106, t108));
        let t110 = mul(neg(rough), t99);
        let hi13 = mul(rough, hi11);
        let t111 = from_bits(i64xn::and(t102, i64xn::splat(0xfffffffff8000000)));
        let t112 = i64xn::add(to_bits(hi11), i64xn::splat(0x4000000));
        let t113 = from_bits(i64xn::and(t112, i64xn::splat(0xfffffffff8000000)));
        let t114 = sub(mul(t111, t113), hi13);
        let t115 = sub(rough, t111);
        let t116 = add(t114, mul(t115, t113));
        let t117 = sub(hi11, t113);
        let t118 = add(t116, mul(t111, t117));
        let lo13 = add(t118, mul(t115, t117));
        let t119 = sub(sub(splat(1.0), hi13), lo13);
        let t120 = add(t110, add(t119, rest));
        let t121 = mul(head, mul(t120, inverse1));
        let t122 = add(hi12, add(lo12, t121));
        let t123 = abs(mul(t122, splat(2.938735877055719e-39)));
        let t124 = i64xn::xor(
            to_bits(t123),
            i64xn::and(t102, i64xn::splat(0x8000000000000000)),
        );
        let t125 = neg(from_bits(t124));
        [select(t1, select(t3, splat(f64::NAN), t125), div(splat(1.0), x))]
    }
}
