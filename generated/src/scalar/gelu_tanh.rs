// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/map/variants.rs.tera

pub struct F32GeluTanh;
impl Body<1, 1> for F32GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let inside = f64xn::min(f64xn::splat(5.3), f64xn::max(f64xn::splat(-10.8), t1));
        let t2 = f64xn::mul(
            f64xn::splat(-0.07135481627260025),
            f64xn::mul(inside, inside),
        );
        let t3 = f64xn::mul(inside, f64xn::add(f64xn::splat(-1.5957691216057308), t2));
        let shifted = f64xn::add(
            f64xn::mul(t3, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_D391D6.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t4 = f64xn::to_bits(f64xn::column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t5);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t3);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t6 = f64xn::add(
            f64xn::mul(head, rest),
            f64xn::add(head, f64xn::splat(5.421010862427522e-20)),
        );
        let t7 = f64xn::mul(f64xn::div(inside, t6), f64xn::splat(5.421010862427522e-20));
        let t8 = f64xn::select(f64xn::lt(f64xn::splat(5.3), t1), t1, t7);
        let t9 = f64xn::to_bits(f64xn::abs(t8));
        let t10 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let low = f64xn::from_bits(i64xn::xor(t9, t10));
        [narrow(low, low)]
    }
}

pub const F32_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanh x 4 -> f32; f32_gelu_tanh_scalar_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32GeluTanh x 1 -> f32; f32_gelu_tanh_scalar_x1(Slice<f32>)),
];

pub struct F32GeluTanhFast;
impl Body<1, 1> for F32GeluTanhFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(5.2), abs(x));
        let t1 = add(mul(a, splat(6.0570865)), splat(12582912.0));
        let index = to_bits(t1);
        let gelu = &tables::GELU_F32_32_D26BC4.0;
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
        let t4 = select(lt(a, splat(5.2)), t3, splat(0.0));
        let t5 = mul(neg(a), t4);
        [add(t5, max(splat(-0.0), x))]
    }
}

pub const F32_GELU_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanhFast x 1 -> f32; f32_gelu_tanh_fast_scalar_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32GeluTanhFast x 4 -> f32; f32_gelu_tanh_fast_scalar_x4(Slice<f32>)),
];

pub struct F64GeluTanh;
impl Body<1, 1> for F64GeluTanh {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(7.3), max(splat(-21.6), x));
        let hi = mul(inside, inside);
        let hi1 = mul(splat(-0.07135481627260025), hi);
        let hi2 = add(splat(-1.5957691216057308), hi1);
        let hi3 = mul(inside, hi2);
        let shifted = add(mul(hi3, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let t3 = max(splat(2.938735877055719e-39), head);
        let t4 = min(splat(2.938735877055719e-39), head);
        let hi4 = add(t3, t4);
        let n = sub(shifted, splat(52776558133248.0));
        let t5 = add(mul(n, splat(-0.6931471805728506)), hi3);
        let t6 = sub(hi2, splat(-1.5957691216057308));
        let t7 = sub(splat(-1.5957691216057308), sub(hi2, t6));
        let lo = add(t7, sub(hi1, t6));
        let t8 = to_bits(inside);
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = i64xn::and(
            i64xn::add(t8, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t11 = from_bits(t10);
        let t12 = sub(mul(t9, t11), hi);
        let t13 = sub(inside, t9);
        let t14 = add(t12, mul(t13, t11));
        let t15 = sub(inside, t11);
        let t16 = add(t14, mul(t9, t15));
        let lo1 = add(t16, mul(t13, t15));
        let t17 = i64xn::and(
            to_bits(splat(-0.07135481627260025)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t18 = from_bits(t17);
        let t19 = i64xn::add(to_bits(hi), i64xn::splat(0x4000000));
        let t20 = from_bits(i64xn::and(t19, i64xn::splat(0xfffffffff8000000)));
        let t21 = sub(mul(t18, t20), hi1);
        let t22 = sub(splat(-0.07135481627260025), t18);
        let t23 = add(t21, mul(t22, t20));
        let t24 = sub(hi, t20);
        let t25 = add(t23, mul(t18, t24));
        let lo2 = add(t25, mul(t22, t24));
        let t26 = add(mul(splat(-0.07135481627260025), lo1), lo2);
        let t27 = add(mul(hi, splat(6.175149918155315e-19)), t26);
        let t28 = add(add(lo, t27), splat(9.96930880911092e-17));
        let t29 = i64xn::add(to_bits(hi2), i64xn::splat(0x4000000));
        let t30 = from_bits(i64xn::and(t29, i64xn::splat(0xfffffffff8000000)));
        let t31 = sub(mul(t9, t30), hi3);
        let t32 = add(t31, mul(t13, t30));
        let t33 = sub(hi2, t30);
        let t34 = add(t32, mul(t9, t33));
        let lo3 = add(t34, mul(t13, t33));
        let t35 = add(mul(inside, t28), lo3);
        let t36 = add(mul(n, splat(1.2905320270077144e-11)), t35);
        let r = add(t5, t36);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let lo4 = add(sub(t3, hi4), t4);
        let t37 = add(mul(head, rest), lo4);
        let estimate = div(splat(1.0), add(hi4, t37));
        let hi5 = mul(inside, estimate);
        let t38 = to_bits(estimate);
        let t39 = i64xn::and(
            i64xn::add(t38, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t40 = from_bits(t39);
        let t41 = sub(mul(t9, t40), hi5);
        let t42 = add(t41, mul(t13, t40));
        let t43 = sub(estimate, t40);
        let t44 = add(t42, mul(t9, t43));
        let lo5 = add(t44, mul(t13, t43));
        let t45 = mul(neg(estimate), t37);
        let hi6 = mul(estimate, hi4);
        let t46 = from_bits(i64xn::and(t38, i64xn::splat(0xfffffffff8000000)));
        let t47 = i64xn::add(to_bits(hi4), i64xn::splat(0x4000000));
        let t48 = from_bits(i64xn::and(t47, i64xn::splat(0xfffffffff8000000)));
        let t49 = sub(mul(t46, t48), hi6);
        let t50 = sub(estimate, t46);
        let t51 = add(t49, mul(t50, t48));
        let t52 = sub(hi4, t48);
        let t53 = add(t51, mul(t46, t52));
        let lo6 = add(t53, mul(t50, t52));
        let t54 = sub(sub(splat(1.0), hi6), lo6);
        let error = add(t45, t54);
        let t55 = mul(inside, mul(estimate, error));
        let t56 = add(hi5, add(lo5, t55));
        let t57 = select(lt(splat(7.3), x), x, mul(t56, splat(2.938735877055719e-39)));
        let t58 = to_bits(abs(t57));
        let t59 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t58, t59))]
    }
}

pub const F64_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanh x 4 -> f64; f64_gelu_tanh_scalar_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64GeluTanh x 1 -> f64; f64_gelu_tanh_scalar_x1(Slice<f64>)),
];

pub struct F64GeluTanhFast;
impl Body<1, 1> for F64GeluTanhFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(7.3), abs(x));
        let t1 = add(mul(a, splat(34.996498107910156)), splat(6755399441055744.0));
        let index = to_bits(t1);
        let gelu = &tables::GELU_F64_256_198724.0;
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
        let t4 = select(lt(a, splat(7.3)), t3, splat(0.0));
        let t5 = mul(neg(a), t4);
        [add(t5, max(splat(-0.0), x))]
    }
}

pub const F64_GELU_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanhFast x 1 -> f64; f64_gelu_tanh_fast_scalar_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64GeluTanhFast x 4 -> f64; f64_gelu_tanh_fast_scalar_x4(Slice<f64>)),
];

pub struct F16GeluTanh;
impl Body<1, 1> for F16GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(5.3), max(splat(-10.8), x));
        let t1 = mul(splat(-0.071354814), mul(inside, inside));
        let t2 = mul(inside, add(splat(-1.5957692), t1));
        let shifted = add(mul(t2, splat(1.442695)), splat(12582912.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head = from_bits(t4);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t2);
        let p = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p1 = add(mul(p, r), splat(0.16667609));
        let p2 = add(mul(p1, r), splat(0.49999115));
        let p3 = add(mul(p2, r), splat(0.9999997));
        let rest = mul(r, p3);
        let t5 = add(mul(head, rest), add(head, splat(5.421011e-20)));
        let t6 = mul(div(inside, t5), splat(5.421011e-20));
        let t7 = select(lt(splat(5.3), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t8, t9))]
    }
}

pub const F16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16GeluTanh x 4 -> f16; f16_gelu_tanh_scalar_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16GeluTanh x 1 -> f16; f16_gelu_tanh_scalar_x1(Slice<f16>)),
];

pub const BF16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16GeluTanh x 4 -> bf16; bf16_gelu_tanh_scalar_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16GeluTanh x 1 -> bf16; bf16_gelu_tanh_scalar_x1(Slice<bf16>)),
];
