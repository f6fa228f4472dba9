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
];

pub struct F64Hardswish;
impl Body<1, 1> for F64Hardswish {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-3.0), x);
        let inside = min(splat(3.0), t1);
        let hi = add(splat(3.0), inside);
        let gate = mul(hi, splat(0.16666666666666666));
        let hi1 = mul(t1, gate);
        let t2 = to_bits(t1);
        let t3 = from_bits(i64xn::and(t2, i64xn::splat(0xfffffffff8000000)));
        let t4 = to_bits(gate);
        let t5 = i64xn::and(
            i64xn::add(t4, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t6 = from_bits(t5);
        let t7 = sub(mul(t3, t6), hi1);
        let t8 = sub(t1, t3);
        let t9 = add(t7, mul(t8, t6));
        let t10 = sub(gate, t6);
        let t11 = add(t9, mul(t3, t10));
        let lo = add(t11, mul(t8, t10));
        let hi2 = mul(gate, splat(6.0));
        let t12 = from_bits(i64xn::and(t4, i64xn::splat(0xfffffffff8000000)));
        let t13 = i64xn::add(to_bits(splat(6.0)), i64xn::splat(0x4000000));
        let t14 = from_bits(i64xn::and(t13, i64xn::splat(0xfffffffff8000000)));
        let t15 = sub(mul(t12, t14), hi2);
        let t16 = sub(gate, t12);
        let t17 = add(t15, mul(t16, t14));
        let t18 = sub(splat(6.0), t14);
        let t19 = add(t17, mul(t12, t18));
        let lo1 = add(t19, mul(t16, t18));
        let t20 = sub(sub(hi, hi2), lo1);
        let lo2 = add(sub(splat(3.0), hi), inside);
        let lost = add(t20, lo2);
        let t21 = mul(mul(inside, splat(0.16666666666666666)), lost);
        let t22 = add(hi1, add(lo, t21));
        let t23 = to_bits(abs(t22));
        let t24 = i64xn::xor(t23, i64xn::and(t2, i64xn::splat(0x8000000000000000)));
        [select(lt(splat(3.0), t1), t1, from_bits(t24))]
    }
}

pub const F64_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hardswish x 4 -> f64; f64_hardswish_scalar_x4(Slice<f64>)),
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
];

pub const F16_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HardswishFast x 1 -> f16; f16_hardswish_scalar_x1(Slice<f16>)),
];

pub const BF16_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HardswishFast x 1 -> bf16; bf16_hardswish_scalar_x1(Slice<bf16>)),
];
