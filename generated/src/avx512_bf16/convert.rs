// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/convert.rs
//   templates/map/variants.rs.tera

pub struct Bf16ConvertF32;
impl Body<1, 1> for Bf16ConvertF32 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [x]
    }
}

pub const BF16_CONVERT_F32: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16ConvertF32 x 4 -> bf16; bf16_convert_f32_avx512_bf16_x4(Slice<f32>)),
];
