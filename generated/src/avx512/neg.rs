// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sign.rs
//   templates/map/variants.rs.tera

pub struct F32Neg;
impl Body<1, 1> for F32Neg {
    type Lanes = i32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i32xn::V<N>; 1]) -> [i32xn::V<N>; 1] {
        use i32xn::*;
        [xor(x, splat(0x80000000))]
    }
}

pub const F32_NEG: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Neg x 1 -> u32; f32_neg_avx512_x1(Slice<u32>)),
];

pub struct F64Neg;
impl Body<1, 1> for F64Neg {
    type Lanes = i64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i64xn::V<N>; 1]) -> [i64xn::V<N>; 1] {
        use i64xn::*;
        [xor(x, splat(0x8000000000000000))]
    }
}

pub const F64_NEG: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Neg x 1 -> u64; f64_neg_avx512_x1(Slice<u64>)),
];

pub struct F16Neg;
impl Body<1, 1> for F16Neg {
    type Lanes = i16xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i16xn::V<N>; 1]) -> [i16xn::V<N>; 1] {
        use i16xn::*;
        [xor(x, splat(0x8000))]
    }
}

pub const F16_NEG: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Neg x 1 -> u16; f16_neg_avx512_x1(Slice<u16>)),
];

pub const BF16_NEG: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Neg x 1 -> u16; bf16_neg_avx512_x1(Slice<u16>)),
];
