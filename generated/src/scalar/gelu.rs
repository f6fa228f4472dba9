// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/map/variants.rs.tera

pub struct F32Gelu;
impl Body<1, 1> for F32Gelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let inside = f64xn::min(f64xn::splat(14.4), f64xn::max(f64xn::splat(-14.4), t1));
        let t2 = f64xn::lt(inside, f64xn::splat(0.0));
        let a = f64xn::abs(inside);
        let t3 = f64xn::mul(a, f64xn::mul(a, f64xn::splat(-0.5)));
        let shifted = f64xn::add(
            f64xn::mul(t3, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_68528A.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t4 = f64xn::to_bits(f64xn::column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t5);
        let t6 = f64xn::select(t2, head, f64xn::neg(head));
        let t7 = f64xn::add(
            f64xn::mul(a, f64xn::splat(2.083125114440918)),
            f64xn::splat(2.0),
        );
        let index1 = i64xn::shr(f64xn::to_bits(t7), 48);
        let erfc = &tables::ERFC_F64_64_6DE618.0;
        let row1 = f64xn::rows(erfc, index1);
        let four1 = f64xn::four_columns(row1, 4);
        let t8 = f64xn::mul(f64xn::column(four1, 0), a);
        let four2 = f64xn::four_columns(row1, 0);
        let p = f64xn::add(t8, f64xn::column(four2, 3));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four2, 2));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four2, 1));
        let base = f64xn::column(four2, 0);
        let value = f64xn::add(f64xn::mul(a, p2), base);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t3);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p3);
        let t9 = f64xn::add(f64xn::mul(value, rest), value);
        let t10 = f64xn::add(
            f64xn::select(t2, f64xn::splat(0.0), f64xn::splat(1.8446744073709552e19)),
            f64xn::mul(t6, t9),
        );
        let t11 = f64xn::mul(
            f64xn::mul(inside, t10),
            f64xn::splat(5.421010862427522e-20),
        );
        let t12 = f64xn::select(f64xn::lt(f64xn::splat(14.4), t1), t1, t11);
        let t13 = f64xn::to_bits(f64xn::abs(t12));
        let t14 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let low = f64xn::from_bits(i64xn::xor(t13, t14));
        [narrow(low, low)]
    }
}

pub const F32_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Gelu x 4 -> f32; f32_gelu_scalar_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Gelu x 1 -> f32; f32_gelu_scalar_x1(Slice<f32>)),
];

pub struct F32GeluFast;
impl Body<1, 1> for F32GeluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(5.6), abs(x));
        let t1 = add(mul(a, splat(5.6244373)), splat(12582912.0));
        let index = to_bits(t1);
        let gelu = &tables::GELU_F32_32_CD33FE.0;
        let row = rows(gelu, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let p1 = add(mul(p, r), column(four, 3));
        let p2 = add(mul(p1, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p2), base);
        let t4 = select(lt(a, splat(5.6)), t3, splat(0.0));
        let t5 = mul(neg(a), t4);
        [add(t5, max(splat(-0.0), x))]
    }
}

pub const F32_GELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluFast x 1 -> f32; f32_gelu_fast_scalar_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32GeluFast x 4 -> f32; f32_gelu_fast_scalar_x4(Slice<f32>)),
];

pub struct F64Gelu;
impl Body<1, 1> for F64Gelu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(38.7), max(splat(-38.7), x));
        let t1 = lt(inside, splat(0.0));
        let t2 = select(t1, splat(0.0), splat(3.402823669209385e38));
        let a = abs(inside);
        let t3 = mul(a, splat(-0.5));
        let hi = mul(a, t3);
        let shifted = add(mul(hi, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = from_bits(t5);
        let t6 = select(t1, head, neg(head));
        let t7 = add(mul(a, splat(0.7751162648200989)), splat(2.0));
        let index1 = i64xn::shr(to_bits(t7), 46);
        let erfc = &tables::ERFC_F64_256_CB8216.0;
        let row1 = rows(erfc, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let hi1 = mul(t6, base);
        let hi2 = add(t2, hi1);
        let hi3 = mul(inside, hi2);
        let t8 = i64xn::and(to_bits(inside), i64xn::splat(0xfffffffff8000000));
        let t9 = from_bits(t8);
        let t10 = i64xn::add(to_bits(hi2), i64xn::splat(0x4000000));
        let t11 = from_bits(i64xn::and(t10, i64xn::splat(0xfffffffff8000000)));
        let t12 = sub(mul(t9, t11), hi3);
        let t13 = sub(inside, t9);
        let t14 = add(t12, mul(t13, t11));
        let t15 = sub(hi2, t11);
        let t16 = add(t14, mul(t9, t15));
        let lo = add(t16, mul(t13, t15));
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t17 = mul(column(four2, 0), r);
        let four3 = four_columns(row1, 4);
        let p = add(t17, column(four3, 3));
        let p1 = add(mul(p, r), column(four3, 2));
        let p2 = add(mul(p1, r), column(four3, 1));
        let p3 = add(mul(p2, r), column(four3, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t18 = mul(r, p5);
        let value = add(t18, base);
        let n = sub(shifted, splat(52776558133248.0));
        let t19 = add(mul(n, splat(-0.6931471805728506)), hi);
        let t20 = i64xn::and(to_bits(a), i64xn::splat(0xfffffffff8000000));
        let t21 = from_bits(t20);
        let t22 = i64xn::add(to_bits(t3), i64xn::splat(0x4000000));
        let t23 = from_bits(i64xn::and(t22, i64xn::splat(0xfffffffff8000000)));
        let t24 = sub(mul(t21, t23), hi);
        let t25 = sub(a, t21);
        let t26 = add(t24, mul(t25, t23));
        let t27 = sub(t3, t23);
        let t28 = add(t26, mul(t21, t27));
        let lo1 = add(t28, mul(t25, t27));
        let t29 = add(mul(n, splat(1.2905320270077144e-11)), lo1);
        let r1 = add(t19, t29);
        let p6 = add(mul(splat(0.008333332344822919), r1), splat(0.04166668113029374));
        let p7 = add(mul(p6, r1), splat(0.16666666666668217));
        let p8 = add(mul(p7, r1), splat(0.4999999999999665));
        let p9 = add(mul(p8, r1), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = add(mul(r1, p9), column(four4, 1));
        let t30 = add(t18, mul(value, rest));
        let lo2 = add(sub(t2, hi2), hi1);
        let t31 = i64xn::and(to_bits(t6), i64xn::splat(0xfffffffff8000000));
        let t32 = from_bits(t31);
        let t33 = i64xn::add(to_bits(base), i64xn::splat(0x4000000));
        let t34 = from_bits(i64xn::and(t33, i64xn::splat(0xfffffffff8000000)));
        let t35 = sub(mul(t32, t34), hi1);
        let t36 = sub(t6, t32);
        let t37 = add(t35, mul(t36, t34));
        let t38 = sub(base, t34);
        let t39 = add(t37, mul(t32, t38));
        let lo3 = add(t39, mul(t36, t38));
        let t40 = add(mul(t6, t30), add(lo2, lo3));
        let t41 = add(lo, mul(inside, t40));
        let t42 = mul(add(hi3, t41), splat(2.938735877055719e-39));
        let t43 = select(lt(splat(38.7), x), x, t42);
        let t44 = to_bits(abs(t43));
        let t45 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t44, t45))]
    }
}

pub const F64_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Gelu x 4 -> f64; f64_gelu_scalar_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Gelu x 1 -> f64; f64_gelu_scalar_x1(Slice<f64>)),
];

pub struct F64GeluFast;
impl Body<1, 1> for F64GeluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(8.5), abs(x));
        let t1 = add(mul(a, splat(30.055818557739258)), splat(6755399441055744.0));
        let index = to_bits(t1);
        let gelu = &tables::GELU_F64_256_F2FECC.0;
        let row = rows(gelu, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 3), r);
        let p = add(t2, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p4), base);
        let t4 = select(lt(a, splat(8.5)), t3, splat(0.0));
        let t5 = mul(neg(a), t4);
        [add(t5, max(splat(-0.0), x))]
    }
}

pub const F64_GELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluFast x 1 -> f64; f64_gelu_fast_scalar_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64GeluFast x 4 -> f64; f64_gelu_fast_scalar_x4(Slice<f64>)),
];

pub struct F16Gelu;
impl Body<1, 1> for F16Gelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(14.4), max(splat(-14.4), x));
        let t1 = lt(inside, splat(0.0));
        let a = abs(inside);
        let t2 = mul(a, mul(a, splat(-0.5)));
        let shifted = add(mul(t2, splat(1.442695)), splat(12582912.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(1.8446744e19)), t3);
        let head = from_bits(t4);
        let t5 = select(t1, head, neg(head));
        let t6 = add(mul(a, splat(2.083125)), splat(2.0));
        let index = i32xn::shr(to_bits(t6), 20);
        let erfc = &tables::ERFC_F32_32_B00DB6.0;
        let row = rows(erfc, index);
        let four = four_columns(row, 0);
        let t7 = mul(column(four, 3), a);
        let p = add(t7, column(four, 2));
        let p1 = add(mul(p, a), column(four, 1));
        let base = column(four, 0);
        let value = add(mul(a, p1), base);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t2);
        let p2 = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p3 = add(mul(p2, r), splat(0.16667609));
        let p4 = add(mul(p3, r), splat(0.49999115));
        let p5 = add(mul(p4, r), splat(0.9999997));
        let rest = mul(r, p5);
        let t8 = add(mul(value, rest), value);
        let t9 = add(select(t1, splat(0.0), splat(1.8446744e19)), mul(t5, t8));
        let t10 = mul(mul(inside, t9), splat(5.421011e-20));
        let t11 = select(lt(splat(14.4), x), x, t10);
        let t12 = to_bits(abs(t11));
        let t13 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t12, t13))]
    }
}

pub const F16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Gelu x 4 -> f16; f16_gelu_scalar_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Gelu x 1 -> f16; f16_gelu_scalar_x1(Slice<f16>)),
];

pub const BF16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Gelu x 4 -> bf16; bf16_gelu_scalar_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Gelu x 1 -> bf16; bf16_gelu_scalar_x1(Slice<bf16>)),
];
