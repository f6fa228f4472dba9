// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/map/variants.rs.tera

pub struct F32Recip;
impl Body<1, 1> for F32Recip {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [div(splat(1.0), x)]
    }
}

pub const F32_RECIP: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Recip x 1 -> f32; f32_recip_avx2_x1(Slice<f32>)),
];

pub struct F64Recip;
impl Body<1, 1> for F64Recip {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [div(splat(1.0), x)]
    }
}

pub const F64_RECIP: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Recip x 1 -> f64; f64_recip_avx2_x1(Slice<f64>)),
];

pub const F16_RECIP: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Recip x 8 -> f16; f16_recip_avx2_x8(Slice<f16>)),
];

pub const BF16_RECIP: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Recip x 2 -> bf16; bf16_recip_avx2_x2(Slice<bf16>)),
];
