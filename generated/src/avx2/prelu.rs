// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rectifiers.rs
//   templates/map/variants.rs.tera

pub struct F32Prelu;
impl Body<2, 1> for F32Prelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = i32xn::both(le(splat(0.0), a), eq(b, b));
        [select(t1, a, mul(a, b))]
    }
}

pub const F32_PRELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Prelu x 2 -> f32; f32_prelu_avx2_x2(Slice<f32>, Slice<f32>),
        f32_preluc_avx2_x2(Slice<f32>, Scalar<f32>),
        f32_rpreluc_avx2_x2(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Prelu x 1 -> f32; f32_prelu_avx2_x1(Slice<f32>, Slice<f32>),
        f32_preluc_avx2_x1(Slice<f32>, Scalar<f32>),
        f32_rpreluc_avx2_x1(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Prelu x 4 -> f32; f32_prelu_avx2_x4(Slice<f32>, Slice<f32>),
        f32_preluc_avx2_x4(Slice<f32>, Scalar<f32>),
        f32_rpreluc_avx2_x4(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Prelu x 8 -> f32; f32_prelu_avx2_x8(Slice<f32>, Slice<f32>),
        f32_preluc_avx2_x8(Slice<f32>, Scalar<f32>),
        f32_rpreluc_avx2_x8(Scalar<f32>, Slice<f32>)),
];

pub struct F64Prelu;
impl Body<2, 1> for F64Prelu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::both(le(splat(0.0), a), eq(b, b));
        [select(t1, a, mul(a, b))]
    }
}

pub const F64_PRELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Prelu x 2 -> f64; f64_prelu_avx2_x2(Slice<f64>, Slice<f64>),
        f64_preluc_avx2_x2(Slice<f64>, Scalar<f64>),
        f64_rpreluc_avx2_x2(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Prelu x 1 -> f64; f64_prelu_avx2_x1(Slice<f64>, Slice<f64>),
        f64_preluc_avx2_x1(Slice<f64>, Scalar<f64>),
        f64_rpreluc_avx2_x1(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Prelu x 4 -> f64; f64_prelu_avx2_x4(Slice<f64>, Slice<f64>),
        f64_preluc_avx2_x4(Slice<f64>, Scalar<f64>),
        f64_rpreluc_avx2_x4(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Prelu x 8 -> f64; f64_prelu_avx2_x8(Slice<f64>, Slice<f64>),
        f64_preluc_avx2_x8(Slice<f64>, Scalar<f64>),
        f64_rpreluc_avx2_x8(Scalar<f64>, Slice<f64>)),
];

pub const F16_PRELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Prelu x 2 -> f16; f16_prelu_avx2_x2(Slice<f16>, Slice<f16>),
        f16_preluc_avx2_x2(Slice<f16>, Scalar<f16>),
        f16_rpreluc_avx2_x2(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Prelu x 1 -> f16; f16_prelu_avx2_x1(Slice<f16>, Slice<f16>),
        f16_preluc_avx2_x1(Slice<f16>, Scalar<f16>),
        f16_rpreluc_avx2_x1(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Prelu x 4 -> f16; f16_prelu_avx2_x4(Slice<f16>, Slice<f16>),
        f16_preluc_avx2_x4(Slice<f16>, Scalar<f16>),
        f16_rpreluc_avx2_x4(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Prelu x 8 -> f16; f16_prelu_avx2_x8(Slice<f16>, Slice<f16>),
        f16_preluc_avx2_x8(Slice<f16>, Scalar<f16>),
        f16_rpreluc_avx2_x8(Scalar<f16>, Slice<f16>)),
];

pub const BF16_PRELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Prelu x 2 -> bf16; bf16_prelu_avx2_x2(Slice<bf16>, Slice<bf16>),
        bf16_preluc_avx2_x2(Slice<bf16>, Scalar<bf16>),
        bf16_rpreluc_avx2_x2(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Prelu x 1 -> bf16; bf16_prelu_avx2_x1(Slice<bf16>, Slice<bf16>),
        bf16_preluc_avx2_x1(Slice<bf16>, Scalar<bf16>),
        bf16_rpreluc_avx2_x1(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Prelu x 4 -> bf16; bf16_prelu_avx2_x4(Slice<bf16>, Slice<bf16>),
        bf16_preluc_avx2_x4(Slice<bf16>, Scalar<bf16>),
        bf16_rpreluc_avx2_x4(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Prelu x 8 -> bf16; bf16_prelu_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_preluc_avx2_x8(Slice<bf16>, Scalar<bf16>),
        bf16_rpreluc_avx2_x8(Scalar<bf16>, Slice<bf16>)),
];
