// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/map/variants.rs.tera

pub struct F32Floor;
impl Body<1, 1> for F32Floor {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [floor(x)]
    }
}

pub const F32_FLOOR: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Floor x 1 -> f32; f32_floor_avx2_x1(Slice<f32>)),
];

pub struct F64Floor;
impl Body<1, 1> for F64Floor {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [floor(x)]
    }
}

pub const F64_FLOOR: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Floor x 1 -> f64; f64_floor_avx2_x1(Slice<f64>)),
];

pub const F16_FLOOR: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Floor x 4 -> f16; f16_floor_avx2_x4(Slice<f16>)),
];

pub const BF16_FLOOR: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Floor x 8 -> bf16; bf16_floor_avx2_x8(Slice<bf16>)),
];
