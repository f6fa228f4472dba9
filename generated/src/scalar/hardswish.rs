// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/hardswish.rs
//   templates/map/variants.rs.tera

pub struct F32Hardswish;
impl Body<1, 1> for F32Hardswish {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::max(f64xn::splat(-3.0), f64xn::widen_low(x));
        let t2 = f64xn::mul(
            f64xn::add(t1, f64xn::splat(3.0)),
            f64xn::splat(0.16666666666666666),
        );
        let low = f64xn::mul(t1, f64xn::min(f64xn::splat(1.0), t2));
        [narrow(low, low)]
    }
}

pub const F32_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hardswish x 1 -> f32; f32_hardswish_scalar_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Hardswish x 4 -> f32; f32_hardswish_scalar_x4(Slice<f32>)),
];

pub struct F32HardswishFast;
impl Body<1, 1> for F32HardswishFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-3.0), x);
        let t2 = mul(add(t1, splat(3.0)), splat(0.16666667));
        [mul(t1, min(splat(1.0), t2))]
    }
}

pub const F32_HARDSWISH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32HardswishFast x 1 -> f32; f32_hardswish_fast_scalar_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32HardswishFast x 4 -> f32; f32_hardswish_fast_scalar_x4(Slice<f32>)),
];

pub struct F64Hardswish;
impl Body<1, 1> for F64Hardswish {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(3.0), max(splat(-3.0), x));
        let hi = add(splat(3.0), inside);
        let hi1 = mul(splat(5.671372782015641e37), hi);
        let hi2 = mul(inside, hi1);
        let t1 = i64xn::and(to_bits(inside), i64xn::splat(0xfffffffff8000000));
        let t2 = from_bits(t1);
        let t3 = i64xn::add(to_bits(hi1), i64xn::splat(0x4000000));
        let t4 = from_bits(i64xn::and(t3, i64xn::splat(0xfffffffff8000000)));
        let t5 = sub(mul(t2, t4), hi2);
        let t6 = sub(inside, t2);
        let t7 = add(t5, mul(t6, t4));
        let t8 = sub(hi1, t4);
        let t9 = add(t7, mul(t2, t8));
        let lo = add(t9, mul(t6, t8));
        let lo1 = add(sub(splat(3.0), hi), inside);
        let t10 = i64xn::and(
            to_bits(splat(5.671372782015641e37)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t11 = from_bits(t10);
        let t12 = i64xn::add(to_bits(hi), i64xn::splat(0x4000000));
        let t13 = from_bits(i64xn::and(t12, i64xn::splat(0xfffffffff8000000)));
        let t14 = sub(mul(t11, t13), hi1);
        let t15 = sub(splat(5.671372782015641e37), t11);
        let t16 = add(t14, mul(t15, t13));
        let t17 = sub(hi, t13);
        let t18 = add(t16, mul(t11, t17));
        let lo2 = add(t18, mul(t15, t17));
        let t19 = add(mul(splat(5.671372782015641e37), lo1), lo2);
        let t20 = add(mul(hi, splat(3.1482443219130966e21)), t19);
        let t21 = add(lo, mul(inside, t20));
        let t22 = mul(add(hi2, t21), splat(2.938735877055719e-39));
        let t23 = select(lt(splat(3.0), x), x, t22);
        let t24 = to_bits(abs(t23));
        let t25 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t24, t25))]
    }
}

pub const F64_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hardswish x 4 -> f64; f64_hardswish_scalar_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Hardswish x 1 -> f64; f64_hardswish_scalar_x1(Slice<f64>)),
];

pub struct F64HardswishFast;
impl Body<1, 1> for F64HardswishFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-3.0), x);
        let t2 = mul(add(t1, splat(3.0)), splat(0.16666666666666666));
        [mul(t1, min(splat(1.0), t2))]
    }
}

pub const F64_HARDSWISH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64HardswishFast x 1 -> f64; f64_hardswish_fast_scalar_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64HardswishFast x 4 -> f64; f64_hardswish_fast_scalar_x4(Slice<f64>)),
];

pub const F16_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HardswishFast x 1 -> f16; f16_hardswish_scalar_x1(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32HardswishFast x 4 -> f16; f16_hardswish_scalar_x4(Slice<f16>)),
];

pub const BF16_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HardswishFast x 1 -> bf16; bf16_hardswish_scalar_x1(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32HardswishFast x 4 -> bf16; bf16_hardswish_scalar_x4(Slice<bf16>)),
];
