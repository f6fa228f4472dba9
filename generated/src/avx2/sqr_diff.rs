// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/arithmetic.rs
//   templates/map/variants.rs.tera

pub struct F32SqrDiff;
impl Body<2, 1> for F32SqrDiff {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let difference = sub(a, b);
        [mul(difference, difference)]
    }
}

pub const F32_SQR_DIFF: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SqrDiff x 1 -> f32; f32_sqr_diff_avx2_x1(Slice<f32>, Slice<f32>),
        f32_sqr_diffc_avx2_x1(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SqrDiff x 2 -> f32; f32_sqr_diff_avx2_x2(Slice<f32>, Slice<f32>),
        f32_sqr_diffc_avx2_x2(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SqrDiff x 4 -> f32; f32_sqr_diff_avx2_x4(Slice<f32>, Slice<f32>),
        f32_sqr_diffc_avx2_x4(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SqrDiff x 8 -> f32; f32_sqr_diff_avx2_x8(Slice<f32>, Slice<f32>),
        f32_sqr_diffc_avx2_x8(Slice<f32>, Scalar<f32>)),
];

pub struct F64SqrDiff;
impl Body<2, 1> for F64SqrDiff {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let difference = sub(a, b);
        [mul(difference, difference)]
    }
}

pub const F64_SQR_DIFF: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SqrDiff x 1 -> f64; f64_sqr_diff_avx2_x1(Slice<f64>, Slice<f64>),
        f64_sqr_diffc_avx2_x1(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SqrDiff x 2 -> f64; f64_sqr_diff_avx2_x2(Slice<f64>, Slice<f64>),
        f64_sqr_diffc_avx2_x2(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SqrDiff x 4 -> f64; f64_sqr_diff_avx2_x4(Slice<f64>, Slice<f64>),
        f64_sqr_diffc_avx2_x4(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SqrDiff x 8 -> f64; f64_sqr_diff_avx2_x8(Slice<f64>, Slice<f64>),
        f64_sqr_diffc_avx2_x8(Slice<f64>, Scalar<f64>)),
];

pub struct F16SqrDiff;
impl Body<2, 1> for F16SqrDiff {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let difference = round_f16(sub(a, b));
        [mul(difference, difference)]
    }
}

pub const F16_SQR_DIFF: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16SqrDiff x 1 -> f16; f16_sqr_diff_avx2_x1(Slice<f16>, Slice<f16>),
        f16_sqr_diffc_avx2_x1(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16SqrDiff x 2 -> f16; f16_sqr_diff_avx2_x2(Slice<f16>, Slice<f16>),
        f16_sqr_diffc_avx2_x2(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16SqrDiff x 4 -> f16; f16_sqr_diff_avx2_x4(Slice<f16>, Slice<f16>),
        f16_sqr_diffc_avx2_x4(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16SqrDiff x 8 -> f16; f16_sqr_diff_avx2_x8(Slice<f16>, Slice<f16>),
        f16_sqr_diffc_avx2_x8(Slice<f16>, Scalar<f16>)),
];

pub struct Bf16SqrDiff;
impl Body<2, 1> for Bf16SqrDiff {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let difference = round_bf16(sub(a, b));
        [mul(difference, difference)]
    }
}

pub const BF16_SQR_DIFF: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16SqrDiff x 8 -> bf16; bf16_sqr_diff_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_sqr_diffc_avx2_x8(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16SqrDiff x 1 -> bf16; bf16_sqr_diff_avx2_x1(Slice<bf16>, Slice<bf16>),
        bf16_sqr_diffc_avx2_x1(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16SqrDiff x 2 -> bf16; bf16_sqr_diff_avx2_x2(Slice<bf16>, Slice<bf16>),
        bf16_sqr_diffc_avx2_x2(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16SqrDiff x 4 -> bf16; bf16_sqr_diff_avx2_x4(Slice<bf16>, Slice<bf16>),
        bf16_sqr_diffc_avx2_x4(Slice<bf16>, Scalar<bf16>)),
];
