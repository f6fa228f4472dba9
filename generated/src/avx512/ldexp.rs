// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/ldexp.rs
//   templates/map/variants.rs.tera

pub struct F32Ldexp;
impl Body<2, 1> for F32Ldexp {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [scale(a, b)]
    }
}

pub const F32_LDEXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ldexp x 2 -> f32; f32_ldexp_avx512_x2(Slice<f32>, Slice<i32>),
        f32_ldexpc_avx512_x2(Slice<f32>, Scalar<i32>),
        f32_rldexpc_avx512_x2(Scalar<f32>, Slice<i32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Ldexp x 1 -> f32; f32_ldexp_avx512_x1(Slice<f32>, Slice<i32>),
        f32_ldexpc_avx512_x1(Slice<f32>, Scalar<i32>),
        f32_rldexpc_avx512_x1(Scalar<f32>, Slice<i32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Ldexp x 4 -> f32; f32_ldexp_avx512_x4(Slice<f32>, Slice<i32>),
        f32_ldexpc_avx512_x4(Slice<f32>, Scalar<i32>),
        f32_rldexpc_avx512_x4(Scalar<f32>, Slice<i32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Ldexp x 8 -> f32; f32_ldexp_avx512_x8(Slice<f32>, Slice<i32>),
        f32_ldexpc_avx512_x8(Slice<f32>, Scalar<i32>),
        f32_rldexpc_avx512_x8(Scalar<f32>, Slice<i32>)),
];

pub struct F64Ldexp;
impl Body<2, 1> for F64Ldexp {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [scale(a, b)]
    }
}

pub const F64_LDEXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ldexp x 2 -> f64; f64_ldexp_avx512_x2(Slice<f64>, Slice<i32>),
        f64_ldexpc_avx512_x2(Slice<f64>, Scalar<i32>),
        f64_rldexpc_avx512_x2(Scalar<f64>, Slice<i32>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Ldexp x 1 -> f64; f64_ldexp_avx512_x1(Slice<f64>, Slice<i32>),
        f64_ldexpc_avx512_x1(Slice<f64>, Scalar<i32>),
        f64_rldexpc_avx512_x1(Scalar<f64>, Slice<i32>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Ldexp x 4 -> f64; f64_ldexp_avx512_x4(Slice<f64>, Slice<i32>),
        f64_ldexpc_avx512_x4(Slice<f64>, Scalar<i32>),
        f64_rldexpc_avx512_x4(Scalar<f64>, Slice<i32>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Ldexp x 8 -> f64; f64_ldexp_avx512_x8(Slice<f64>, Slice<i32>),
        f64_ldexpc_avx512_x8(Slice<f64>, Scalar<i32>),
        f64_rldexpc_avx512_x8(Scalar<f64>, Slice<i32>)),
];

pub const F16_LDEXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Ldexp x 1 -> f16; f16_ldexp_avx512_x1(Slice<f16>, Slice<i32>),
        f16_ldexpc_avx512_x1(Slice<f16>, Scalar<i32>),
        f16_rldexpc_avx512_x1(Scalar<f16>, Slice<i32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Ldexp x 2 -> f16; f16_ldexp_avx512_x2(Slice<f16>, Slice<i32>),
        f16_ldexpc_avx512_x2(Slice<f16>, Scalar<i32>),
        f16_rldexpc_avx512_x2(Scalar<f16>, Slice<i32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Ldexp x 4 -> f16; f16_ldexp_avx512_x4(Slice<f16>, Slice<i32>),
        f16_ldexpc_avx512_x4(Slice<f16>, Scalar<i32>),
        f16_rldexpc_avx512_x4(Scalar<f16>, Slice<i32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Ldexp x 8 -> f16; f16_ldexp_avx512_x8(Slice<f16>, Slice<i32>),
        f16_ldexpc_avx512_x8(Slice<f16>, Scalar<i32>),
        f16_rldexpc_avx512_x8(Scalar<f16>, Slice<i32>)),
];

pub const BF16_LDEXP: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Ldexp x 2 -> bf16; bf16_ldexp_avx512_x2(Slice<bf16>, Slice<i32>),
        bf16_ldexpc_avx512_x2(Slice<bf16>, Scalar<i32>),
        bf16_rldexpc_avx512_x2(Scalar<bf16>, Slice<i32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Ldexp x 1 -> bf16; bf16_ldexp_avx512_x1(Slice<bf16>, Slice<i32>),
        bf16_ldexpc_avx512_x1(Slice<bf16>, Scalar<i32>),
        bf16_rldexpc_avx512_x1(Scalar<bf16>, Slice<i32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Ldexp x 4 -> bf16; bf16_ldexp_avx512_x4(Slice<bf16>, Slice<i32>),
        bf16_ldexpc_avx512_x4(Slice<bf16>, Scalar<i32>),
        bf16_rldexpc_avx512_x4(Scalar<bf16>, Slice<i32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Ldexp x 8 -> bf16; bf16_ldexp_avx512_x8(Slice<bf16>, Slice<i32>),
        bf16_ldexpc_avx512_x8(Slice<bf16>, Scalar<i32>),
        bf16_rldexpc_avx512_x8(Scalar<bf16>, Slice<i32>)),
];
