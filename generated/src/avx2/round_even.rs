// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/map/variants.rs.tera

pub struct F32RoundEven;
impl Body<1, 1> for F32RoundEven {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [round_even(x)]
    }
}

pub const F32_ROUND_EVEN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32RoundEven x 1 -> f32; f32_round_even_avx2_x1(Slice<f32>)),
];

pub struct F64RoundEven;
impl Body<1, 1> for F64RoundEven {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [round_even(x)]
    }
}

pub const F64_ROUND_EVEN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64RoundEven x 1 -> f64; f64_round_even_avx2_x1(Slice<f64>)),
];

pub const F16_ROUND_EVEN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32RoundEven x 2 -> f16; f16_round_even_avx2_x2(Slice<f16>)),
];

pub const BF16_ROUND_EVEN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32RoundEven x 8 -> bf16; bf16_round_even_avx2_x8(Slice<bf16>)),
];
