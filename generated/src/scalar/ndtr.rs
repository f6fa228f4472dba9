// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/map/variants.rs.tera

pub struct F32Ndtr;
impl Body<1, 1> for F32Ndtr {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat(14.3), f64xn::abs(t1));
        let t2 = f64xn::add(
            f64xn::mul(a, f64xn::splat(2.0976922512054443)),
            f64xn::splat(2.0),
        );
        let index = i64xn::shr(f64xn::to_bits(t2), 48);
        let erfc = &tables::ERFC_F64_64_956F9B.0;
        let row = f64xn::rows(erfc, index);
        let four = f64xn::four_columns(row, 4);
        let t3 = f64xn::mul(f64xn::column(four, 0), a);
        let four1 = f64xn::four_columns(row, 0);
        let p = f64xn::add(t3, f64xn::column(four1, 3));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four1, 2));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t4 = f64xn::add(f64xn::mul(a, p2), base);
        let t5 = f64xn::mul(a, a);
        let shifted = f64xn::add(
            f64xn::mul(t5, f64xn::splat(-0.7213475204444817)),
            f64xn::splat(52776558133248.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(1.3862943611198906)), t5);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(0.12499999998043042), r),
            f64xn::splat(-0.5000004672409725),
        );
        let rest = f64xn::mul(r, p3);
        let t6 = f64xn::add(f64xn::mul(t4, rest), t4);
        let index1 = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = f64xn::rows(exp, index1);
        let four2 = f64xn::four_columns(row1, 0);
        let t7 = f64xn::to_bits(f64xn::column(four2, 0));
        let t8 = i64xn::add(t7, i64xn::shl(index1, 45));
        let head = f64xn::from_bits(t8);
        let tail = f64xn::mul(t6, head);
        let low = f64xn::select(
            f64xn::lt(f64xn::splat(0.0), t1),
            f64xn::sub(f64xn::splat(1.0), tail),
            tail,
        );
        [narrow(low, low)]
    }
}

pub const F32_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ndtr x 2 -> f32; f32_ndtr_scalar_x2(Slice<f32>)),
];

pub struct F32NdtrFast;
impl Body<1, 1> for F32NdtrFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(14.3), abs(x));
        let t1 = add(mul(a, splat(2.0976923)), splat(2.0));
        let index = i32xn::shr(to_bits(t1), 20);
        let erfc = &tables::ERFC_F32_32_7AB090.0;
        let row = rows(erfc, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let p1 = add(mul(p, r), column(four, 3));
        let p2 = add(mul(p1, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p2), base);
        let t4 = mul(mul(a, a), splat(-0.7213475));
        let shifted = add(t4, splat(393216.0));
        let n = sub(shifted, splat(393216.0));
        let t5 = neg(a);
        let hi = mul(a, t5);
        let t6 = sub(mul(n, splat(1.3867188)), hi);
        let t7 = i32xn::and(to_bits(a), i32xn::splat(0xfffff000));
        let t8 = from_bits(t7);
        let t9 = i32xn::add(to_bits(t5), i32xn::splat(0x800));
        let t10 = from_bits(i32xn::and(t9, i32xn::splat(0xfffff000)));
        let t11 = sub(mul(t8, t10), hi);
        let t12 = sub(a, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(t5, t10);
        let t15 = add(t13, mul(t8, t14));
        let lo = add(t15, mul(t12, t14));
        let r1 = add(mul(n, splat(-0.00042438888)), sub(t6, lo));
        let p3 = add(mul(splat(-0.020833349), r1), splat(0.12500103));
        let p4 = add(mul(p3, r1), splat(-0.5));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp, index1);
        let four2 = four_columns(row1, 0);
        let rest = add(mul(r1, p4), column(four2, 1));
        let t16 = add(mul(t3, rest), t3);
        let exp1 = &tables::EXP_F32_32_036414.0;
        let row2 = rows(exp1, index1);
        let four3 = four_columns(row2, 0);
        let t17 = to_bits(column(four3, 0));
        let t18 = i32xn::add(t17, i32xn::shl(index1, 18));
        let head = from_bits(t18);
        let tail = mul(mul(t16, head), splat(5.421011e-20));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F32_NDTR_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32NdtrFast x 2 -> f32; f32_ndtr_fast_scalar_x2(Slice<f32>)),
];

pub struct F64Ndtr;
impl Body<1, 1> for F64Ndtr {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(38.6), abs(x));
        let t1 = mul(mul(a, a), splat(-0.7213475204444817));
        let shifted = add(t1, splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let t4 = add(mul(a, splat(0.7771243453025818)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t4), 46);
        let erfc = &tables::ERFC_F64_256_F95431.0;
        let row1 = rows(erfc, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi = mul(head, base);
        let t5 = i64xn::and(to_bits(head), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi);
        let t10 = sub(head, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(base, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t14 = mul(column(four2, 0), r);
        let four3 = four_columns(row1, 4);
        let p = add(t14, column(four3, 3));
        let p1 = add(mul(p, r), column(four3, 2));
        let p2 = add(mul(p1, r), column(four3, 1));
        let p3 = add(mul(p2, r), column(four3, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t15 = mul(r, p5);
        let value = add(t15, base);
        let n = sub(shifted, splat(52776558133248.0));
        let t16 = neg(a);
        let hi1 = mul(a, t16);
        let t17 = sub(mul(n, splat(1.3862943611457013)), hi1);
        let t18 = i64xn::and(to_bits(a), i64xn::splat(0xfffffffff8000000));
        let t19 = from_bits(t18);
        let t20 = i64xn::add(to_bits(t16), i64xn::splat(0x4000000));
        let t21 = from_bits(i64xn::and(t20, i64xn::splat(0xfffffffff8000000)));
        let t22 = sub(mul(t19, t21), hi1);
        let t23 = sub(a, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(t16, t21);
        let t26 = add(t24, mul(t19, t25));
        let lo1 = add(t26, mul(t23, t25));
        let r1 = add(mul(n, splat(-2.5810640540154288e-11)), sub(t17, lo1));
        let p6 = add(
            mul(splat(-0.0002604166357757162), r1),
            splat(0.0026041675706433586),
        );
        let p7 = add(mul(p6, r1), splat(-0.02083333333333527));
        let p8 = add(mul(p7, r1), splat(0.12499999999999163));
        let p9 = add(mul(p8, r1), splat(-0.5));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = add(mul(r1, p9), column(four4, 1));
        let t27 = add(t15, mul(value, rest));
        let t28 = add(lo, mul(head, t27));
        let tail = mul(add(hi, t28), splat(2.938735877055719e-39));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F64_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ndtr x 2 -> f64; f64_ndtr_scalar_x2(Slice<f64>)),
];

pub struct F64NdtrFast;
impl Body<1, 1> for F64NdtrFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(38.6), abs(x));
        let t1 = add(mul(a, splat(0.7771243453025818)), splat(2.0));
        let index = i64xn::shr(to_bits(t1), 46);
        let erfc = &tables::ERFC_F64_256_F95431.0;
        let row = rows(erfc, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 0), r);
        let four2 = four_columns(row, 4);
        let p = add(t2, column(four2, 3));
        let p1 = add(mul(p, r), column(four2, 2));
        let p2 = add(mul(p1, r), column(four2, 1));
        let p3 = add(mul(p2, r), column(four2, 0));
        let p4 = add(mul(p3, r), column(four, 3));
        let p5 = add(mul(p4, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p5), base);
        let t4 = mul(mul(a, a), splat(-0.7213475204444817));
        let shifted = add(t4, splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t5 = neg(a);
        let hi = mul(a, t5);
        let t6 = sub(mul(n, splat(1.3862943611457013)), hi);
        let t7 = i64xn::and(to_bits(a), i64xn::splat(0xfffffffff8000000));
        let t8 = from_bits(t7);
        let t9 = i64xn::add(to_bits(t5), i64xn::splat(0x4000000));
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = sub(mul(t8, t10), hi);
        let t12 = sub(a, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(t5, t10);
        let t15 = add(t13, mul(t8, t14));
        let lo = add(t15, mul(t12, t14));
        let r1 = add(mul(n, splat(-2.5810640540154288e-11)), sub(t6, lo));
        let p6 = add(
            mul(splat(-0.0002604166357757162), r1),
            splat(0.0026041675706433586),
        );
        let p7 = add(mul(p6, r1), splat(-0.02083333333333527));
        let p8 = add(mul(p7, r1), splat(0.12499999999999163));
        let p9 = add(mul(p8, r1), splat(-0.5));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp, index1);
        let four3 = four_columns(row1, 0);
        let rest = add(mul(r1, p9), column(four3, 1));
        let t16 = add(mul(t3, rest), t3);
        let exp1 = &tables::EXP_F64_128_F9A5CD.0;
        let row2 = rows(exp1, index1);
        let four4 = four_columns(row2, 0);
        let t17 = to_bits(column(four4, 0));
        let t18 = i64xn::add(t17, i64xn::shl(index1, 45));
        let head = from_bits(t18);
        let tail = mul(mul(t16, head), splat(2.938735877055719e-39));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F64_NDTR_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64NdtrFast x 2 -> f64; f64_ndtr_fast_scalar_x2(Slice<f64>)),
];

pub struct F16Ndtr;
impl Body<1, 1> for F16Ndtr {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(14.3), abs(x));
        let t1 = add(mul(a, splat(2.0976923)), splat(2.0));
        let index = i32xn::shr(to_bits(t1), 20);
        let erfc = &tables::ERFC_F32_32_0594BA.0;
        let row = rows(erfc, index);
        let four = four_columns(row, 0);
        let t2 = mul(column(four, 3), a);
        let p = add(t2, column(four, 2));
        let p1 = add(mul(p, a), column(four, 1));
        let base = column(four, 0);
        let t3 = add(mul(a, p1), base);
        let t4 = mul(a, a);
        let shifted = add(mul(t4, splat(-0.7213475)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(1.3862944)), t4);
        let p2 = add(mul(splat(-0.0002592033), r), splat(0.002618914));
        let p3 = add(mul(p2, r), splat(-0.020834511));
        let p4 = add(mul(p3, r), splat(0.12499779));
        let p5 = add(mul(p4, r), splat(-0.49999985));
        let rest = mul(r, p5);
        let t5 = add(mul(t3, rest), t3);
        let t6 = i32xn::shl(to_bits(shifted), 23);
        let t7 = i32xn::add(to_bits(splat(1.8446744e19)), t6);
        let head = from_bits(t7);
        let tail = mul(mul(t5, head), splat(5.421011e-20));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F16_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Ndtr x 2 -> f16; f16_ndtr_scalar_x2(Slice<f16>)),
];

pub const BF16_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Ndtr x 2 -> bf16; bf16_ndtr_scalar_x2(Slice<bf16>)),
];
