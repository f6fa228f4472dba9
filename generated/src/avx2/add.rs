// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/arithmetic.rs
//   templates/map/variants.rs.tera

pub struct F32Add;
impl Body<2, 1> for F32Add {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [add(a, b)]
    }
}

pub const F32_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Add x 1 -> f32; f32_add_avx2_x1(Slice<f32>, Slice<f32>),
        f32_addc_avx2_x1(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Add x 2 -> f32; f32_add_avx2_x2(Slice<f32>, Slice<f32>),
        f32_addc_avx2_x2(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Add x 4 -> f32; f32_add_avx2_x4(Slice<f32>, Slice<f32>),
        f32_addc_avx2_x4(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Add x 8 -> f32; f32_add_avx2_x8(Slice<f32>, Slice<f32>),
        f32_addc_avx2_x8(Slice<f32>, Scalar<f32>)),
];

pub struct F32AddMinmax;
impl Body<4, 1> for F32AddMinmax {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f32xn::V<N>; 4],
    ) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(min1, add(a, b));
        [min(max1, t1)]
    }
}

pub const F32_ADD_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AddMinmax x 1 -> f32; f32_add_minmax_avx2_x1(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_addc_minmax_avx2_x1(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32AddMinmax x 2 -> f32; f32_add_minmax_avx2_x2(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_addc_minmax_avx2_x2(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32AddMinmax x 4 -> f32; f32_add_minmax_avx2_x4(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_addc_minmax_avx2_x4(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32AddMinmax x 8 -> f32; f32_add_minmax_avx2_x8(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_addc_minmax_avx2_x8(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>)),
];

pub struct F64Add;
impl Body<2, 1> for F64Add {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [add(a, b)]
    }
}

pub const F64_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Add x 1 -> f64; f64_add_avx2_x1(Slice<f64>, Slice<f64>),
        f64_addc_avx2_x1(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Add x 2 -> f64; f64_add_avx2_x2(Slice<f64>, Slice<f64>),
        f64_addc_avx2_x2(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Add x 4 -> f64; f64_add_avx2_x4(Slice<f64>, Slice<f64>),
        f64_addc_avx2_x4(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Add x 8 -> f64; f64_add_avx2_x8(Slice<f64>, Slice<f64>),
        f64_addc_avx2_x8(Slice<f64>, Scalar<f64>)),
];

pub struct F64AddMinmax;
impl Body<4, 1> for F64AddMinmax {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f64xn::V<N>; 4],
    ) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(min1, add(a, b));
        [min(max1, t1)]
    }
}

pub const F64_ADD_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AddMinmax x 1 -> f64; f64_add_minmax_avx2_x1(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_addc_minmax_avx2_x1(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64AddMinmax x 2 -> f64; f64_add_minmax_avx2_x2(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_addc_minmax_avx2_x2(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64AddMinmax x 4 -> f64; f64_add_minmax_avx2_x4(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_addc_minmax_avx2_x4(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64AddMinmax x 8 -> f64; f64_add_minmax_avx2_x8(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_addc_minmax_avx2_x8(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>)),
];

pub const F16_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Add x 4 -> f16; f16_add_avx2_x4(Slice<f16>, Slice<f16>),
        f16_addc_avx2_x4(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Add x 1 -> f16; f16_add_avx2_x1(Slice<f16>, Slice<f16>),
        f16_addc_avx2_x1(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Add x 2 -> f16; f16_add_avx2_x2(Slice<f16>, Slice<f16>),
        f16_addc_avx2_x2(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Add x 8 -> f16; f16_add_avx2_x8(Slice<f16>, Slice<f16>),
        f16_addc_avx2_x8(Slice<f16>, Scalar<f16>)),
];

pub const F16_ADD_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32AddMinmax x 1 -> f16; f16_add_minmax_avx2_x1(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_addc_minmax_avx2_x1(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32AddMinmax x 2 -> f16; f16_add_minmax_avx2_x2(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_addc_minmax_avx2_x2(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32AddMinmax x 4 -> f16; f16_add_minmax_avx2_x4(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_addc_minmax_avx2_x4(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32AddMinmax x 8 -> f16; f16_add_minmax_avx2_x8(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_addc_minmax_avx2_x8(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>)),
];

pub const BF16_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Add x 2 -> bf16; bf16_add_avx2_x2(Slice<bf16>, Slice<bf16>),
        bf16_addc_avx2_x2(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Add x 1 -> bf16; bf16_add_avx2_x1(Slice<bf16>, Slice<bf16>),
        bf16_addc_avx2_x1(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Add x 4 -> bf16; bf16_add_avx2_x4(Slice<bf16>, Slice<bf16>),
        bf16_addc_avx2_x4(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Add x 8 -> bf16; bf16_add_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_addc_avx2_x8(Slice<bf16>, Scalar<bf16>)),
];

pub const BF16_ADD_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32AddMinmax x 2 -> bf16; bf16_add_minmax_avx2_x2(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_addc_minmax_avx2_x2(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32AddMinmax x 1 -> bf16; bf16_add_minmax_avx2_x1(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_addc_minmax_avx2_x1(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32AddMinmax x 4 -> bf16; bf16_add_minmax_avx2_x4(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_addc_minmax_avx2_x4(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32AddMinmax x 8 -> bf16; bf16_add_minmax_avx2_x8(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_addc_minmax_avx2_x8(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>)),
];
