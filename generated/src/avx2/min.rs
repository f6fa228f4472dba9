// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/arithmetic.rs
//   templates/map/variants.rs.tera

pub struct F32Min;
impl Body<2, 1> for F32Min {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(min(b, a));
        let t2 = to_bits(min(a, b));
        [from_bits(i32xn::or(t1, t2))]
    }
}

pub const F32_MIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Min x 1 -> f32; f32_min_avx2_x1(Slice<f32>, Slice<f32>),
        f32_minc_avx2_x1(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Min x 2 -> f32; f32_min_avx2_x2(Slice<f32>, Slice<f32>),
        f32_minc_avx2_x2(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Min x 4 -> f32; f32_min_avx2_x4(Slice<f32>, Slice<f32>),
        f32_minc_avx2_x4(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Min x 8 -> f32; f32_min_avx2_x8(Slice<f32>, Slice<f32>),
        f32_minc_avx2_x8(Slice<f32>, Scalar<f32>)),
];

pub struct F64Min;
impl Body<2, 1> for F64Min {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(min(b, a));
        let t2 = to_bits(min(a, b));
        [from_bits(i64xn::or(t1, t2))]
    }
}

pub const F64_MIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Min x 1 -> f64; f64_min_avx2_x1(Slice<f64>, Slice<f64>),
        f64_minc_avx2_x1(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Min x 2 -> f64; f64_min_avx2_x2(Slice<f64>, Slice<f64>),
        f64_minc_avx2_x2(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Min x 4 -> f64; f64_min_avx2_x4(Slice<f64>, Slice<f64>),
        f64_minc_avx2_x4(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Min x 8 -> f64; f64_min_avx2_x8(Slice<f64>, Slice<f64>),
        f64_minc_avx2_x8(Slice<f64>, Scalar<f64>)),
];

pub const F16_MIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Min x 1 -> f16; f16_min_avx2_x1(Slice<f16>, Slice<f16>),
        f16_minc_avx2_x1(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Min x 2 -> f16; f16_min_avx2_x2(Slice<f16>, Slice<f16>),
        f16_minc_avx2_x2(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Min x 4 -> f16; f16_min_avx2_x4(Slice<f16>, Slice<f16>),
        f16_minc_avx2_x4(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Min x 8 -> f16; f16_min_avx2_x8(Slice<f16>, Slice<f16>),
        f16_minc_avx2_x8(Slice<f16>, Scalar<f16>)),
];

pub const BF16_MIN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Min x 4 -> bf16; bf16_min_avx2_x4(Slice<bf16>, Slice<bf16>),
        bf16_minc_avx2_x4(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Min x 1 -> bf16; bf16_min_avx2_x1(Slice<bf16>, Slice<bf16>),
        bf16_minc_avx2_x1(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Min x 2 -> bf16; bf16_min_avx2_x2(Slice<bf16>, Slice<bf16>),
        bf16_minc_avx2_x2(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Min x 8 -> bf16; bf16_min_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_minc_avx2_x8(Slice<bf16>, Scalar<bf16>)),
];
