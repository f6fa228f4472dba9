// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/arithmetic.rs
//   templates/map/variants.rs.tera

pub struct F32Max;
impl Body<2, 1> for F32Max {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(max(b, a));
        let t2 = to_bits(max(a, b));
        let t3 = i32xn::and(i32xn::xor(t1, t2), i32xn::splat(0x80000000));
        let t4 = i32xn::xor(i32xn::or(t1, t2), t3);
        [from_bits(t4)]
    }
}

pub const F32_MAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Max x 1 -> f32; f32_max_avx2_x1(Slice<f32>, Slice<f32>),
        f32_maxc_avx2_x1(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Max x 2 -> f32; f32_max_avx2_x2(Slice<f32>, Slice<f32>),
        f32_maxc_avx2_x2(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Max x 4 -> f32; f32_max_avx2_x4(Slice<f32>, Slice<f32>),
        f32_maxc_avx2_x4(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Max x 8 -> f32; f32_max_avx2_x8(Slice<f32>, Slice<f32>),
        f32_maxc_avx2_x8(Slice<f32>, Scalar<f32>)),
];

pub struct F64Max;
impl Body<2, 1> for F64Max {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(max(b, a));
        let t2 = to_bits(max(a, b));
        let t3 = i64xn::and(i64xn::xor(t1, t2), i64xn::splat(0x8000000000000000));
        let t4 = i64xn::xor(i64xn::or(t1, t2), t3);
        [from_bits(t4)]
    }
}

pub const F64_MAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Max x 4 -> f64; f64_max_avx2_x4(Slice<f64>, Slice<f64>),
        f64_maxc_avx2_x4(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Max x 1 -> f64; f64_max_avx2_x1(Slice<f64>, Slice<f64>),
        f64_maxc_avx2_x1(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Max x 2 -> f64; f64_max_avx2_x2(Slice<f64>, Slice<f64>),
        f64_maxc_avx2_x2(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Max x 8 -> f64; f64_max_avx2_x8(Slice<f64>, Slice<f64>),
        f64_maxc_avx2_x8(Slice<f64>, Scalar<f64>)),
];

pub const F16_MAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Max x 2 -> f16; f16_max_avx2_x2(Slice<f16>, Slice<f16>),
        f16_maxc_avx2_x2(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Max x 1 -> f16; f16_max_avx2_x1(Slice<f16>, Slice<f16>),
        f16_maxc_avx2_x1(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Max x 4 -> f16; f16_max_avx2_x4(Slice<f16>, Slice<f16>),
        f16_maxc_avx2_x4(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Max x 8 -> f16; f16_max_avx2_x8(Slice<f16>, Slice<f16>),
        f16_maxc_avx2_x8(Slice<f16>, Scalar<f16>)),
];

pub const BF16_MAX: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Max x 2 -> bf16; bf16_max_avx2_x2(Slice<bf16>, Slice<bf16>),
        bf16_maxc_avx2_x2(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Max x 1 -> bf16; bf16_max_avx2_x1(Slice<bf16>, Slice<bf16>),
        bf16_maxc_avx2_x1(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Max x 4 -> bf16; bf16_max_avx2_x4(Slice<bf16>, Slice<bf16>),
        bf16_maxc_avx2_x4(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Max x 8 -> bf16; bf16_max_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_maxc_avx2_x8(Slice<bf16>, Scalar<bf16>)),
];
