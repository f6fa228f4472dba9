// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sign.rs
//   templates/map/variants.rs.tera

pub struct F32Abs;
impl Body<1, 1> for F32Abs {
    type Lanes = i32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i32xn::V<N>; 1]) -> [i32xn::V<N>; 1] {
        use i32xn::*;
        [and(x, splat(0x7fffffff))]
    }
}

pub const F32_ABS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Abs x 1 -> u32; f32_abs_avx512_x1(Slice<u32>)),
];

pub struct F64Abs;
impl Body<1, 1> for F64Abs {
    type Lanes = i64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i64xn::V<N>; 1]) -> [i64xn::V<N>; 1] {
        use i64xn::*;
        [and(x, splat(0x7fffffffffffffff))]
    }
}

pub const F64_ABS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Abs x 1 -> u64; f64_abs_avx512_x1(Slice<u64>)),
];

pub struct F16Abs;
impl Body<1, 1> for F16Abs {
    type Lanes = i16xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i16xn::V<N>; 1]) -> [i16xn::V<N>; 1] {
        use i16xn::*;
        [and(x, splat(0x7fff))]
    }
}

pub const F16_ABS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Abs x 1 -> u16; f16_abs_avx512_x1(Slice<u16>)),
];

pub const BF16_ABS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Abs x 1 -> u16; bf16_abs_avx512_x1(Slice<u16>)),
];
