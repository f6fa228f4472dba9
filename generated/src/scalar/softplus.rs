// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/map/variants.rs.tera

pub struct F32Softplus;
impl Body<1, 1> for F32Softplus {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat(105.0), f64xn::abs(t1));
        let t2 = f64xn::min(f64xn::splat(19.0), a);
        let t3 = f64xn::add(
            f64xn::mul(t2, f64xn::splat(1.578789472579956)),
            f64xn::splat(2.0),
        );
        let index = i64xn::shr(f64xn::to_bits(t3), 48);
        let softplus = &tables::SOFTPLUS_F64_64_91C4F2.0;
        let row = f64xn::rows(softplus, index);
        let four = f64xn::four_columns(row, 4);
        let t4 = f64xn::mul(f64xn::column(four, 0), t2);
        let four1 = f64xn::four_columns(row, 0);
        let p = f64xn::add(t4, f64xn::column(four1, 3));
        let p1 = f64xn::add(f64xn::mul(p, t2), f64xn::column(four1, 2));
        let p2 = f64xn::add(f64xn::mul(p1, t2), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t5 = f64xn::add(f64xn::mul(t2, p2), base);
        let t6 = f64xn::neg(a);
        let shifted = f64xn::add(
            f64xn::mul(t6, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t6);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p3);
        let t7 = f64xn::add(f64xn::mul(t5, rest), t5);
        let index1 = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = f64xn::rows(exp, index1);
        let four2 = f64xn::four_columns(row1, 0);
        let t8 = f64xn::to_bits(f64xn::column(four2, 0));
        let t9 = i64xn::add(t8, i64xn::shl(index1, 45));
        let head = f64xn::from_bits(t9);
        let low = f64xn::add(f64xn::max(f64xn::splat(0.0), t1), f64xn::mul(t7, head));
        [narrow(low, low)]
    }
}

pub const F32_SOFTPLUS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Softplus x 4 -> f32; f32_softplus_scalar_x4(Slice<f32>)),
];

pub struct F32SoftplusFast;
impl Body<1, 1> for F32SoftplusFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(105.0), abs(x));
        let t1 = min(splat(19.0), a);
        let t2 = add(mul(t1, splat(1.5787895)), splat(2.0));
        let index = i32xn::shr(to_bits(t2), 20);
        let softplus = &tables::SOFTPLUS_F32_32_76DE46.0;
        let row = rows(softplus, index);
        let four = four_columns(row, 0);
        let r = sub(t1, column(four, 0));
        let four1 = four_columns(row, 4);
        let t3 = mul(column(four1, 1), r);
        let p = add(t3, column(four1, 0));
        let p1 = add(mul(p, r), column(four, 3));
        let p2 = add(mul(p1, r), column(four, 2));
        let base = column(four, 1);
        let t4 = add(mul(r, p2), base);
        let t5 = neg(a);
        let shifted = add(mul(t5, splat(1.442695)), splat(393216.0));
        let n = sub(shifted, splat(393216.0));
        let t6 = add(mul(n, splat(-0.6933594)), t5);
        let r1 = add(mul(n, splat(0.00021219444)), t6);
        let p3 = add(mul(splat(0.16666679), r1), splat(0.5000041));
        let p4 = add(mul(p3, r1), splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp, index1);
        let four2 = four_columns(row1, 0);
        let rest = add(mul(r1, p4), column(four2, 1));
        let t7 = add(mul(t4, rest), t4);
        let exp1 = &tables::EXP_F32_32_036414.0;
        let row2 = rows(exp1, index1);
        let four3 = four_columns(row2, 0);
        let t8 = to_bits(column(four3, 0));
        let t9 = i32xn::add(t8, i32xn::shl(index1, 18));
        let head = from_bits(t9);
        let t10 = mul(mul(t7, head), splat(5.421011e-20));
        [add(max(splat(0.0), x), t10)]
    }
}

pub const F32_SOFTPLUS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SoftplusFast x 4 -> f32; f32_softplus_fast_scalar_x4(Slice<f32>)),
];

pub struct F64Softplus;
impl Body<1, 1> for F64Softplus {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(746.0), abs(x));
        let t1 = neg(a);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let t4 = min(splat(39.0), a);
        let t5 = add(mul(t4, splat(0.7691538333892822)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t5), 46);
        let softplus = &tables::SOFTPLUS_F64_256_BB21E1.0;
        let row1 = rows(softplus, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi = mul(head, base);
        let t6 = i64xn::and(to_bits(head), i64xn::splat(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), hi);
        let t11 = sub(head, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(base, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo = add(t14, mul(t11, t13));
        let r = sub(t4, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t15 = mul(column(four2, 0), r);
        let four3 = four_columns(row1, 4);
        let p = add(t15, column(four3, 3));
        let p1 = add(mul(p, r), column(four3, 2));
        let p2 = add(mul(p1, r), column(four3, 1));
        let p3 = add(mul(p2, r), column(four3, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t16 = mul(r, p5);
        let value = add(t16, base);
        let n = sub(shifted, splat(52776558133248.0));
        let t17 = add(mul(n, splat(-0.6931471805728506)), t1);
        let r1 = add(mul(n, splat(1.2905320270077144e-11)), t17);
        let p6 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p7 = add(mul(p6, r1), splat(0.16666666666668217));
        let p8 = add(mul(p7, r1), splat(0.4999999999999665));
        let p9 = add(mul(p8, r1), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = add(mul(r1, p9), column(four4, 1));
        let t18 = add(t16, mul(value, rest));
        let t19 = max(splat(0.0), x);
        let t20 = min(splat(1.0), t19);
        let t21 = sub(add(t20, splat(1.0)), splat(1.0));
        let last_bits = sub(t20, t21);
        let t22 = add(mul(head, t18), mul(last_bits, splat(3.402823669209385e38)));
        let t23 = add(hi, add(lo, t22));
        [add(mul(t23, splat(2.938735877055719e-39)), sub(t19, last_bits))]
    }
}

pub const F64_SOFTPLUS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Softplus x 4 -> f64; f64_softplus_scalar_x4(Slice<f64>)),
];

pub struct F64SoftplusFast;
impl Body<1, 1> for F64SoftplusFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(746.0), abs(x));
        let t1 = min(splat(39.0), a);
        let t2 = add(mul(t1, splat(0.7691538333892822)), splat(2.0));
        let index = i64xn::shr(to_bits(t2), 46);
        let softplus = &tables::SOFTPLUS_F64_256_C970A6.0;
        let row = rows(softplus, index);
        let four = four_columns(row, 0);
        let r = sub(t1, column(four, 0));
        let four1 = four_columns(row, 4);
        let t3 = mul(column(four1, 3), r);
        let p = add(t3, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let base = column(four, 1);
        let t4 = add(mul(r, p4), base);
        let t5 = neg(a);
        let shifted = add(mul(t5, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t6 = add(mul(n, splat(-0.6931471805728506)), t5);
        let r1 = add(mul(n, splat(1.2905320270077144e-11)), t6);
        let p5 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p6 = add(mul(p5, r1), splat(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp, index1);
        let four2 = four_columns(row1, 0);
        let rest = add(mul(r1, p8), column(four2, 1));
        let t7 = add(mul(t4, rest), t4);
        let exp1 = &tables::EXP_F64_128_F9A5CD.0;
        let row2 = rows(exp1, index1);
        let four3 = four_columns(row2, 0);
        let t8 = to_bits(column(four3, 0));
        let t9 = i64xn::add(t8, i64xn::shl(index1, 45));
        let head = from_bits(t9);
        let t10 = mul(mul(t7, head), splat(2.938735877055719e-39));
        [add(max(splat(0.0), x), t10)]
    }
}

pub const F64_SOFTPLUS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SoftplusFast x 4 -> f64; f64_softplus_fast_scalar_x4(Slice<f64>)),
];

pub struct F16Softplus;
impl Body<1, 1> for F16Softplus {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(105.0), abs(x));
        let t1 = min(splat(19.0), a);
        let t2 = add(mul(t1, splat(1.5787895)), splat(2.0));
        let index = i32xn::shr(to_bits(t2), 20);
        let softplus = &tables::SOFTPLUS_F32_32_17233D.0;
        let row = rows(softplus, index);
        let four = four_columns(row, 0);
        let t3 = mul(column(four, 3), t1);
        let p = add(t3, column(four, 2));
        let p1 = add(mul(p, t1), column(four, 1));
        let base = column(four, 0);
        let t4 = add(mul(t1, p1), base);
        let t5 = neg(a);
        let shifted = add(mul(t5, splat(1.442695)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t5);
        let p2 = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p3 = add(mul(p2, r), splat(0.16667609));
        let p4 = add(mul(p3, r), splat(0.49999115));
        let p5 = add(mul(p4, r), splat(0.9999997));
        let rest = mul(r, p5);
        let t6 = add(mul(t4, rest), t4);
        let t7 = i32xn::shl(to_bits(shifted), 23);
        let t8 = i32xn::add(to_bits(splat(1.8446744e19)), t7);
        let head = from_bits(t8);
        let t9 = mul(mul(t6, head), splat(5.421011e-20));
        [add(max(splat(0.0), x), t9)]
    }
}

pub const F16_SOFTPLUS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Softplus x 4 -> f16; f16_softplus_scalar_x4(Slice<f16>)),
];

pub const BF16_SOFTPLUS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Softplus x 4 -> bf16; bf16_softplus_scalar_x4(Slice<bf16>)),
];
