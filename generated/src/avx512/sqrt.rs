// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/map/variants.rs.tera

pub struct F32Sqrt;
impl Body<1, 1> for F32Sqrt {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [sqrt(x)]
    }
}

pub const F32_SQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sqrt x 1 -> f32; f32_sqrt_avx512_x1(Slice<f32>)),
];

pub struct F64Sqrt;
impl Body<1, 1> for F64Sqrt {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [sqrt(x)]
    }
}

pub const F64_SQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sqrt x 1 -> f64; f64_sqrt_avx512_x1(Slice<f64>)),
];

pub const F16_SQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Sqrt x 1 -> f16; f16_sqrt_avx512_x1(Slice<f16>)),
];

pub const BF16_SQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Sqrt x 8 -> bf16; bf16_sqrt_avx512_x8(Slice<bf16>)),
];
