// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sign.rs
//   templates/map/variants.rs.tera

pub struct F32Copysign;
impl Body<2, 1> for F32Copysign {
    type Lanes = i32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [i32xn::V<N>; 2]) -> [i32xn::V<N>; 1] {
        use i32xn::*;
        [or(and(a, splat(0x7fffffff)), and(b, splat(0x80000000)))]
    }
}

pub const F32_COPYSIGN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Copysign x 1 -> u32; f32_copysign_avx2_x1(Slice<u32>, Slice<u32>),
        f32_copysignc_avx2_x1(Slice<u32>, Scalar<u32>),
        f32_rcopysignc_avx2_x1(Scalar<u32>, Slice<u32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Copysign x 2 -> u32; f32_copysign_avx2_x2(Slice<u32>, Slice<u32>),
        f32_copysignc_avx2_x2(Slice<u32>, Scalar<u32>),
        f32_rcopysignc_avx2_x2(Scalar<u32>, Slice<u32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Copysign x 4 -> u32; f32_copysign_avx2_x4(Slice<u32>, Slice<u32>),
        f32_copysignc_avx2_x4(Slice<u32>, Scalar<u32>),
        f32_rcopysignc_avx2_x4(Scalar<u32>, Slice<u32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Copysign x 8 -> u32; f32_copysign_avx2_x8(Slice<u32>, Slice<u32>),
        f32_copysignc_avx2_x8(Slice<u32>, Scalar<u32>),
        f32_rcopysignc_avx2_x8(Scalar<u32>, Slice<u32>)),
];

pub struct F64Copysign;
impl Body<2, 1> for F64Copysign {
    type Lanes = i64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [i64xn::V<N>; 2]) -> [i64xn::V<N>; 1] {
        use i64xn::*;
        [or(and(a, splat(0x7fffffffffffffff)), and(b, splat(0x8000000000000000)))]
    }
}

pub const F64_COPYSIGN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Copysign x 1 -> u64; f64_copysign_avx2_x1(Slice<u64>, Slice<u64>),
        f64_copysignc_avx2_x1(Slice<u64>, Scalar<u64>),
        f64_rcopysignc_avx2_x1(Scalar<u64>, Slice<u64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Copysign x 2 -> u64; f64_copysign_avx2_x2(Slice<u64>, Slice<u64>),
        f64_copysignc_avx2_x2(Slice<u64>, Scalar<u64>),
        f64_rcopysignc_avx2_x2(Scalar<u64>, Slice<u64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Copysign x 4 -> u64; f64_copysign_avx2_x4(Slice<u64>, Slice<u64>),
        f64_copysignc_avx2_x4(Slice<u64>, Scalar<u64>),
        f64_rcopysignc_avx2_x4(Scalar<u64>, Slice<u64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Copysign x 8 -> u64; f64_copysign_avx2_x8(Slice<u64>, Slice<u64>),
        f64_copysignc_avx2_x8(Slice<u64>, Scalar<u64>),
        f64_rcopysignc_avx2_x8(Scalar<u64>, Slice<u64>)),
];

pub struct F16Copysign;
impl Body<2, 1> for F16Copysign {
    type Lanes = i16xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [i16xn::V<N>; 2]) -> [i16xn::V<N>; 1] {
        use i16xn::*;
        [or(and(a, splat(0x7fff)), and(b, splat(0x8000)))]
    }
}

pub const F16_COPYSIGN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Copysign x 1 -> u16; f16_copysign_avx2_x1(Slice<u16>, Slice<u16>),
        f16_copysignc_avx2_x1(Slice<u16>, Scalar<u16>),
        f16_rcopysignc_avx2_x1(Scalar<u16>, Slice<u16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Copysign x 2 -> u16; f16_copysign_avx2_x2(Slice<u16>, Slice<u16>),
        f16_copysignc_avx2_x2(Slice<u16>, Scalar<u16>),
        f16_rcopysignc_avx2_x2(Scalar<u16>, Slice<u16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Copysign x 4 -> u16; f16_copysign_avx2_x4(Slice<u16>, Slice<u16>),
        f16_copysignc_avx2_x4(Slice<u16>, Scalar<u16>),
        f16_rcopysignc_avx2_x4(Scalar<u16>, Slice<u16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Copysign x 8 -> u16; f16_copysign_avx2_x8(Slice<u16>, Slice<u16>),
        f16_copysignc_avx2_x8(Slice<u16>, Scalar<u16>),
        f16_rcopysignc_avx2_x8(Scalar<u16>, Slice<u16>)),
];

pub const BF16_COPYSIGN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Copysign x 1 -> u16; bf16_copysign_avx2_x1(Slice<u16>, Slice<u16>),
        bf16_copysignc_avx2_x1(Slice<u16>, Scalar<u16>),
        bf16_rcopysignc_avx2_x1(Scalar<u16>, Slice<u16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Copysign x 2 -> u16; bf16_copysign_avx2_x2(Slice<u16>, Slice<u16>),
        bf16_copysignc_avx2_x2(Slice<u16>, Scalar<u16>),
        bf16_rcopysignc_avx2_x2(Scalar<u16>, Slice<u16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Copysign x 4 -> u16; bf16_copysign_avx2_x4(Slice<u16>, Slice<u16>),
        bf16_copysignc_avx2_x4(Slice<u16>, Scalar<u16>),
        bf16_rcopysignc_avx2_x4(Scalar<u16>, Slice<u16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Copysign x 8 -> u16; bf16_copysign_avx2_x8(Slice<u16>, Slice<u16>),
        bf16_copysignc_avx2_x8(Slice<u16>, Scalar<u16>),
        bf16_rcopysignc_avx2_x8(Scalar<u16>, Slice<u16>)),
];
