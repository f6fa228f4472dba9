// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/map/variants.rs.tera

pub struct F32Trunc;
impl Body<1, 1> for F32Trunc {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [trunc(x)]
    }
}

pub const F32_TRUNC: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Trunc x 1 -> f32; f32_trunc_avx2_x1(Slice<f32>)),
];

pub struct F64Trunc;
impl Body<1, 1> for F64Trunc {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [trunc(x)]
    }
}

pub const F64_TRUNC: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Trunc x 1 -> f64; f64_trunc_avx2_x1(Slice<f64>)),
];

pub const F16_TRUNC: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Trunc x 2 -> f16; f16_trunc_avx2_x2(Slice<f16>)),
];

pub const BF16_TRUNC: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Trunc x 8 -> bf16; bf16_trunc_avx2_x8(Slice<bf16>)),
];
