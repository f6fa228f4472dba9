// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rectifiers.rs
//   templates/map/variants.rs.tera

pub struct F32Relu;
impl Body<1, 1> for F32Relu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [max(splat(0.0), x)]
    }
}

pub const F32_RELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Relu x 1 -> f32; f32_relu_avx2_x1(Slice<f32>)),
];

pub struct F64Relu;
impl Body<1, 1> for F64Relu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [max(splat(0.0), x)]
    }
}

pub const F64_RELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Relu x 1 -> f64; f64_relu_avx2_x1(Slice<f64>)),
];

pub const F16_RELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Relu x 2 -> f16; f16_relu_avx2_x2(Slice<f16>)),
];

pub const BF16_RELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Relu x 8 -> bf16; bf16_relu_avx2_x8(Slice<bf16>)),
];
