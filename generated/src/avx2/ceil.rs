// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/map/variants.rs.tera

pub struct F32Ceil;
impl Body<1, 1> for F32Ceil {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [ceil(x)]
    }
}

pub const F32_CEIL: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ceil x 1 -> f32; f32_ceil_avx2_x1(Slice<f32>)),
];

pub struct F64Ceil;
impl Body<1, 1> for F64Ceil {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [ceil(x)]
    }
}

pub const F64_CEIL: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ceil x 1 -> f64; f64_ceil_avx2_x1(Slice<f64>)),
];

pub const F16_CEIL: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Ceil x 2 -> f16; f16_ceil_avx2_x2(Slice<f16>)),
];

pub const BF16_CEIL: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Ceil x 8 -> bf16; bf16_ceil_avx2_x8(Slice<bf16>)),
];
