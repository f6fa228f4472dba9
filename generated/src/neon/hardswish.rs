// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/hardswish.rs
//   templates/map/variants.rs.tera

pub struct F32Hardswish;
impl Body<1, 1> for F32Hardswish {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-3.0), x);
        let inside = min(splat(3.0), t1);
        let hi = add(splat(3.0), inside);
        let gate = mul(hi, splat(0.16666667));
        let t2 = fma(gate, neg(splat(6.0)), hi);
        let lo = add(sub(splat(3.0), hi), inside);
        let lost = add(t2, lo);
        let t3 = mul(mul(inside, splat(0.16666667)), lost);
        [fma(t1, gate, t3)]
    }
}

pub const F32_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hardswish x 4 -> f32; f32_hardswish_neon_x4(Slice<f32>)),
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
    variant!(F32HardswishFast x 8 -> f32; f32_hardswish_fast_neon_x8(Slice<f32>)),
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
        let t2 = fma(gate, neg(splat(6.0)), hi);
        let lo = add(sub(splat(3.0), hi), inside);
        let lost = add(t2, lo);
        let t3 = mul(mul(inside, splat(0.16666666666666666)), lost);
        [fma(t1, gate, t3)]
    }
}

pub const F64_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hardswish x 4 -> f64; f64_hardswish_neon_x4(Slice<f64>)),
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
    variant!(F64HardswishFast x 8 -> f64; f64_hardswish_fast_neon_x8(Slice<f64>)),
];

pub const F16_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HardswishFast x 8 -> f16; f16_hardswish_neon_x8(Slice<f16>)),
];

pub const BF16_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HardswishFast x 8 -> bf16; bf16_hardswish_neon_x8(Slice<bf16>)),
];
