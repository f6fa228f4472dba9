// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rectifiers.rs
//   templates/map/variants.rs.tera

pub struct F32Clamp;
impl Body<3, 1> for F32Clamp {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, min1, max1]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [min(max1, max(min1, x))]
    }
}

pub const F32_CLAMP: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Clamp x 1 -> f32; f32_clamp_avx2_x1(Slice<f32>, Scalar<f32>, Scalar<f32>)),
];

pub struct F64Clamp;
impl Body<3, 1> for F64Clamp {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, min1, max1]: [f64xn::V<N>; 3]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [min(max1, max(min1, x))]
    }
}

pub const F64_CLAMP: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Clamp x 4 -> f64; f64_clamp_avx2_x4(Slice<f64>, Scalar<f64>, Scalar<f64>)),
];

pub const F16_CLAMP: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Clamp x 4 -> f16; f16_clamp_avx2_x4(Slice<f16>, Scalar<f32>, Scalar<f32>)),
];

pub const BF16_CLAMP: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Clamp x 8 -> bf16; bf16_clamp_avx2_x8(Slice<bf16>, Scalar<f32>, Scalar<f32>)),
];
