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
        let a = f64xn::min(f64xn::splat(10.8), f64xn::abs(t1));
        let t2 = f64xn::add(f64xn::mul(a, a), f64xn::splat(22.363860002236386));
        let t3 = f64xn::mul(a, t2);
        let shifted = f64xn::add(
            f64xn::mul(t3, f64xn::splat(0.10294323958002313)),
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
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-9.714091028023697)), t3);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.002545754902249713), r),
            f64xn::splat(0.07135488295238773),
        );
        let growth = f64xn::add(f64xn::mul(r, p), f64xn::splat(1.0));
        let t6 = f64xn::add(
            f64xn::mul(head, growth),
            f64xn::splat(5.421010862427522e-20),
        );
        let tail = f64xn::div(a, t6);
        let low = f64xn::add(
            f64xn::mul(tail, f64xn::splat(-5.421010862427522e-20)),
            f64xn::max(f64xn::splat(-0.0), t1),
        );
        [narrow(low, low)]
    }
}

pub const F32_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanh x 4 -> f32; f32_gelu_tanh_scalar_x4(Slice<f32>)),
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
];

pub struct F64GeluTanh;
impl Body<1, 1> for F64GeluTanh {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(21.6), abs(x));
        let hi = mul(a, a);
        let hi1 = add(splat(22.36386000223638), hi);
        let t1 = mul(mul(a, hi1), splat(0.10294323958002313));
        let shifted = add(t1, splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let hi2 = add(head, splat(2.938735877055719e-39));
        let lo = add(sub(splat(22.36386000223638), hi1), hi);
        let t4 = to_bits(a);
        let t5 = from_bits(i64xn::and(t4, i64xn::splat(0xfffffffff8000000)));
        let t6 = i64xn::and(
            i64xn::add(t4, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t7 = from_bits(t6);
        let t8 = sub(mul(t5, t7), hi);
        let t9 = sub(a, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(a, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo1 = add(t12, mul(t9, t11));
        let t13 = add(add(lo, lo1), splat(7.068084733670861e-15));
        let n = sub(shifted, splat(52776558133248.0));
        let t14 = neg(hi1);
        let hi3 = mul(a, t14);
        let t15 = sub(mul(n, splat(-9.714091028086841)), hi3);
        let t16 = i64xn::add(to_bits(t14), i64xn::splat(0x4000000));
        let t17 = from_bits(i64xn::and(t16, i64xn::splat(0xfffffffff8000000)));
        let t18 = sub(mul(t5, t17), hi3);
        let t19 = add(t18, mul(t9, t17));
        let t20 = sub(t14, t17);
        let t21 = add(t19, mul(t5, t20));
        let lo2 = add(t21, mul(t9, t20));
        let t22 = add(mul(n, splat(6.314501080756489e-11)), sub(t15, lo2));
        let r = add(mul(a, t13), t22);
        let p = add(mul(splat(1.5415002017356426e-8), r), splat(1.0801450320382917e-6));
        let p1 = add(mul(p, r), splat(6.055062445029594e-5));
        let p2 = add(mul(p1, r), splat(0.0025457549026481163));
        let p3 = add(mul(p2, r), splat(0.07135481627260025));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let lo3 = add(sub(head, hi2), splat(2.938735877055719e-39));
        let t23 = add(mul(head, rest), lo3);
        let inverse = div(splat(1.0), add(hi2, t23));
        let rough = mul(a, inverse);
        let t24 = mul(neg(rough), t23);
        let hi4 = mul(rough, hi2);
        let t25 = i64xn::and(to_bits(rough), i64xn::splat(0xfffffffff8000000));
        let t26 = from_bits(t25);
        let t27 = i64xn::add(to_bits(hi2), i64xn::splat(0x4000000));
        let t28 = from_bits(i64xn::and(t27, i64xn::splat(0xfffffffff8000000)));
        let t29 = sub(mul(t26, t28), hi4);
        let t30 = sub(rough, t26);
        let t31 = add(t29, mul(t30, t28));
        let t32 = sub(hi2, t28);
        let t33 = add(t31, mul(t26, t32));
        let lo4 = add(t33, mul(t30, t32));
        let t34 = sub(sub(a, hi4), lo4);
        let t35 = mul(add(t24, t34), inverse);
        let tail = add(t35, rough);
        [add(mul(tail, splat(-2.938735877055719e-39)), max(splat(-0.0), x))]
    }
}

pub const F64_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanh x 4 -> f64; f64_gelu_tanh_scalar_x4(Slice<f64>)),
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
];

pub struct F16GeluTanh;
impl Body<1, 1> for F16GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(10.8), abs(x));
        let t1 = add(mul(a, a), splat(22.36386));
        let t2 = mul(a, t1);
        let shifted = add(mul(t2, splat(0.10294324)), splat(12582912.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head = from_bits(t4);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-9.714091)), t2);
        let p = add(mul(splat(1.5297871e-8), r), splat(1.08627e-6));
        let p1 = add(mul(p, r), splat(6.0555103e-5));
        let p2 = add(mul(p1, r), splat(0.00254571));
        let p3 = add(mul(p2, r), splat(0.07135479));
        let growth = add(mul(r, p3), splat(1.0));
        let t5 = add(mul(head, growth), splat(5.421011e-20));
        let tail = div(a, t5);
        [add(mul(tail, splat(-5.421011e-20)), max(splat(-0.0), x))]
    }
}

pub const F16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16GeluTanh x 4 -> f16; f16_gelu_tanh_scalar_x4(Slice<f16>)),
];

pub const BF16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16GeluTanh x 4 -> bf16; bf16_gelu_tanh_scalar_x4(Slice<bf16>)),
];
