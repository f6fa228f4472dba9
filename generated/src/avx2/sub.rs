// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/arithmetic.rs
//   templates/map/variants.rs.tera

pub struct F32Sub;
impl Body<2, 1> for F32Sub {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [sub(a, b)]
    }
}

pub const F32_SUB: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sub x 1 -> f32; f32_sub_avx2_x1(Slice<f32>, Slice<f32>),
        f32_subc_avx2_x1(Slice<f32>, Scalar<f32>),
        f32_rsubc_avx2_x1(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Sub x 2 -> f32; f32_sub_avx2_x2(Slice<f32>, Slice<f32>),
        f32_subc_avx2_x2(Slice<f32>, Scalar<f32>),
        f32_rsubc_avx2_x2(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Sub x 4 -> f32; f32_sub_avx2_x4(Slice<f32>, Slice<f32>),
        f32_subc_avx2_x4(Slice<f32>, Scalar<f32>),
        f32_rsubc_avx2_x4(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Sub x 8 -> f32; f32_sub_avx2_x8(Slice<f32>, Slice<f32>),
        f32_subc_avx2_x8(Slice<f32>, Scalar<f32>),
        f32_rsubc_avx2_x8(Scalar<f32>, Slice<f32>)),
];

pub struct F32SubMinmax;
impl Body<4, 1> for F32SubMinmax {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f32xn::V<N>; 4],
    ) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(min1, sub(a, b));
        [min(max1, t1)]
    }
}

pub const F32_SUB_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SubMinmax x 1 -> f32; f32_sub_minmax_avx2_x1(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_subc_minmax_avx2_x1(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>),
        f32_rsubc_minmax_avx2_x1(Scalar<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SubMinmax x 2 -> f32; f32_sub_minmax_avx2_x2(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_subc_minmax_avx2_x2(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>),
        f32_rsubc_minmax_avx2_x2(Scalar<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SubMinmax x 4 -> f32; f32_sub_minmax_avx2_x4(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_subc_minmax_avx2_x4(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>),
        f32_rsubc_minmax_avx2_x4(Scalar<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SubMinmax x 8 -> f32; f32_sub_minmax_avx2_x8(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_subc_minmax_avx2_x8(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>),
        f32_rsubc_minmax_avx2_x8(Scalar<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>)),
];

pub struct F64Sub;
impl Body<2, 1> for F64Sub {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [sub(a, b)]
    }
}

pub const F64_SUB: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sub x 1 -> f64; f64_sub_avx2_x1(Slice<f64>, Slice<f64>),
        f64_subc_avx2_x1(Slice<f64>, Scalar<f64>),
        f64_rsubc_avx2_x1(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Sub x 2 -> f64; f64_sub_avx2_x2(Slice<f64>, Slice<f64>),
        f64_subc_avx2_x2(Slice<f64>, Scalar<f64>),
        f64_rsubc_avx2_x2(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Sub x 4 -> f64; f64_sub_avx2_x4(Slice<f64>, Slice<f64>),
        f64_subc_avx2_x4(Slice<f64>, Scalar<f64>),
        f64_rsubc_avx2_x4(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Sub x 8 -> f64; f64_sub_avx2_x8(Slice<f64>, Slice<f64>),
        f64_subc_avx2_x8(Slice<f64>, Scalar<f64>),
        f64_rsubc_avx2_x8(Scalar<f64>, Slice<f64>)),
];

pub struct F64SubMinmax;
impl Body<4, 1> for F64SubMinmax {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f64xn::V<N>; 4],
    ) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(min1, sub(a, b));
        [min(max1, t1)]
    }
}

pub const F64_SUB_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SubMinmax x 1 -> f64; f64_sub_minmax_avx2_x1(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_subc_minmax_avx2_x1(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>),
        f64_rsubc_minmax_avx2_x1(Scalar<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SubMinmax x 2 -> f64; f64_sub_minmax_avx2_x2(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_subc_minmax_avx2_x2(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>),
        f64_rsubc_minmax_avx2_x2(Scalar<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SubMinmax x 4 -> f64; f64_sub_minmax_avx2_x4(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_subc_minmax_avx2_x4(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>),
        f64_rsubc_minmax_avx2_x4(Scalar<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SubMinmax x 8 -> f64; f64_sub_minmax_avx2_x8(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_subc_minmax_avx2_x8(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>),
        f64_rsubc_minmax_avx2_x8(Scalar<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>)),
];

pub const F16_SUB: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Sub x 4 -> f16; f16_sub_avx2_x4(Slice<f16>, Slice<f16>),
        f16_subc_avx2_x4(Slice<f16>, Scalar<f16>),
        f16_rsubc_avx2_x4(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Sub x 1 -> f16; f16_sub_avx2_x1(Slice<f16>, Slice<f16>),
        f16_subc_avx2_x1(Slice<f16>, Scalar<f16>),
        f16_rsubc_avx2_x1(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Sub x 2 -> f16; f16_sub_avx2_x2(Slice<f16>, Slice<f16>),
        f16_subc_avx2_x2(Slice<f16>, Scalar<f16>),
        f16_rsubc_avx2_x2(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Sub x 8 -> f16; f16_sub_avx2_x8(Slice<f16>, Slice<f16>),
        f16_subc_avx2_x8(Slice<f16>, Scalar<f16>),
        f16_rsubc_avx2_x8(Scalar<f16>, Slice<f16>)),
];

pub const F16_SUB_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32SubMinmax x 1 -> f16; f16_sub_minmax_avx2_x1(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_subc_minmax_avx2_x1(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>),
        f16_rsubc_minmax_avx2_x1(Scalar<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32SubMinmax x 2 -> f16; f16_sub_minmax_avx2_x2(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_subc_minmax_avx2_x2(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>),
        f16_rsubc_minmax_avx2_x2(Scalar<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32SubMinmax x 4 -> f16; f16_sub_minmax_avx2_x4(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_subc_minmax_avx2_x4(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>),
        f16_rsubc_minmax_avx2_x4(Scalar<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32SubMinmax x 8 -> f16; f16_sub_minmax_avx2_x8(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_subc_minmax_avx2_x8(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>),
        f16_rsubc_minmax_avx2_x8(Scalar<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>)),
];

pub const BF16_SUB: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Sub x 2 -> bf16; bf16_sub_avx2_x2(Slice<bf16>, Slice<bf16>),
        bf16_subc_avx2_x2(Slice<bf16>, Scalar<bf16>),
        bf16_rsubc_avx2_x2(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Sub x 1 -> bf16; bf16_sub_avx2_x1(Slice<bf16>, Slice<bf16>),
        bf16_subc_avx2_x1(Slice<bf16>, Scalar<bf16>),
        bf16_rsubc_avx2_x1(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Sub x 4 -> bf16; bf16_sub_avx2_x4(Slice<bf16>, Slice<bf16>),
        bf16_subc_avx2_x4(Slice<bf16>, Scalar<bf16>),
        bf16_rsubc_avx2_x4(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Sub x 8 -> bf16; bf16_sub_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_subc_avx2_x8(Slice<bf16>, Scalar<bf16>),
        bf16_rsubc_avx2_x8(Scalar<bf16>, Slice<bf16>)),
];

pub const BF16_SUB_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32SubMinmax x 2 -> bf16; bf16_sub_minmax_avx2_x2(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_subc_minmax_avx2_x2(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_rsubc_minmax_avx2_x2(Scalar<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32SubMinmax x 1 -> bf16; bf16_sub_minmax_avx2_x1(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_subc_minmax_avx2_x1(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_rsubc_minmax_avx2_x1(Scalar<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32SubMinmax x 4 -> bf16; bf16_sub_minmax_avx2_x4(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_subc_minmax_avx2_x4(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_rsubc_minmax_avx2_x4(Scalar<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32SubMinmax x 8 -> bf16; bf16_sub_minmax_avx2_x8(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_subc_minmax_avx2_x8(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_rsubc_minmax_avx2_x8(Scalar<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>)),
];
