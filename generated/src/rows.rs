// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/rows.rs.tera

//! The reductions and row kernels, and how they are called.
//!
//! `T` is the type of the elements, and `P` that of the arithmetic. Every kernel needs its ISA.
use crate::table::{ByIsa, Variant};
use half::{bf16, f16};

/// Reduces `n` elements.
pub type Reduce<T, R> = unsafe fn(n: usize, x: *const T) -> R;

/// The index of the first largest of `n ≥ 1` elements, or of the first NaN.
pub type Find<T> = Reduce<T, usize>;

/// Sums the products of `n` pairs.
pub type Dot<T, P> = unsafe fn(n: usize, x: *const T, w: *const T) -> P;

/// Computes each row of a matrix on its own.
pub type ByRow<T, P> = unsafe fn(&Rows<T, P>);

/// The operands of a row kernel. Those that it takes must be valid for `cols ≥ 1` elements in each row.
///
/// `x` is either `y` itself or apart from it, and the others are apart from it.
#[derive(Clone, Copy)]
pub struct Rows<T, P> {
    /// The rows of `x`, `y` and `mask`.
    pub rows: usize,
    /// The length of a row.
    pub cols: usize,
    /// The input.
    pub x: *const T,
    /// The distance between its rows.
    pub x_stride: usize,
    /// The output.
    pub y: *mut T,
    /// The distance between its rows.
    pub y_stride: usize,
    /// What `masked_softmax` adds.
    pub mask: *const T,
    /// The distance between its rows, which may be 0.
    pub mask_stride: usize,
    /// The one row that a norm multiplies by.
    pub gain: *const T,
    /// The one row that `layer_norm` adds.
    pub offset: *const T,
    /// The scale of `masked_softmax`, or the epsilon of a norm.
    pub param: P,
}

/// The kernels of one type and ISA. Each has a single unroll, since that fixes the order of its sums.
pub struct Kernels<T, P> {
    pub sum: Variant<Reduce<T, P>>,
    pub dot: Variant<Dot<T, P>>,
    pub sum_squares: Variant<Reduce<T, P>>,
    pub reduce_min: Variant<Reduce<T, P>>,
    pub reduce_max: Variant<Reduce<T, P>>,
    pub arg_max: Variant<Find<T>>,
    pub softmax: Variant<ByRow<T, P>>,
    pub log_softmax: Variant<ByRow<T, P>>,
    pub masked_softmax: Variant<ByRow<T, P>>,
    pub layer_norm: Variant<ByRow<T, P>>,
    pub rms_norm: Variant<ByRow<T, P>>,
}

/// The tables for f16, one for each op, so that the linker drops what a program does not use.
pub mod f16_tables {
    use super::*;
    type T = f16;
    type P = f32;

    pub static SUM: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.sum],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.sum],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.sum],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.sum],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.sum],
    ];

    pub static DOT: ByIsa<Dot<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.dot],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.dot],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.dot],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.dot],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.dot],
    ];

    pub static SUM_SQUARES: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.sum_squares],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.sum_squares],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.sum_squares],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.sum_squares],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.sum_squares],
    ];

    pub static REDUCE_MIN: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.reduce_min],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.reduce_min],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.reduce_min],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.reduce_min],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.reduce_min],
    ];

    pub static REDUCE_MAX: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.reduce_max],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.reduce_max],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.reduce_max],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.reduce_max],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.reduce_max],
    ];

    pub static ARG_MAX: ByIsa<Find<T>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.arg_max],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.arg_max],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.arg_max],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.arg_max],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.arg_max],
    ];

    pub static SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.softmax],
    ];

    pub static LOG_SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.log_softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.log_softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.log_softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.log_softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.log_softmax],
    ];

    pub static MASKED_SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.masked_softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.masked_softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.masked_softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.masked_softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.masked_softmax],
    ];

    pub static LAYER_NORM: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.layer_norm],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.layer_norm],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.layer_norm],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.layer_norm],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.layer_norm],
    ];

    pub static RMS_NORM: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f16::KERNELS.rms_norm],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f16::KERNELS.rms_norm],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f16::KERNELS.rms_norm],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f16::KERNELS.rms_norm],
        #[cfg(true)]
        &[crate::scalar::rows_f16::KERNELS.rms_norm],
    ];
}

/// The tables for bf16, one for each op, so that the linker drops what a program does not use.
pub mod bf16_tables {
    use super::*;
    type T = bf16;
    type P = f32;

    pub static SUM: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.sum],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.sum],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.sum],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.sum],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.sum],
    ];

    pub static DOT: ByIsa<Dot<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.dot],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.dot],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.dot],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.dot],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.dot],
    ];

    pub static SUM_SQUARES: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.sum_squares],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.sum_squares],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.sum_squares],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.sum_squares],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.sum_squares],
    ];

    pub static REDUCE_MIN: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.reduce_min],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.reduce_min],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.reduce_min],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.reduce_min],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.reduce_min],
    ];

    pub static REDUCE_MAX: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.reduce_max],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.reduce_max],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.reduce_max],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.reduce_max],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.reduce_max],
    ];

    pub static ARG_MAX: ByIsa<Find<T>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.arg_max],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.arg_max],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.arg_max],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.arg_max],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.arg_max],
    ];

    pub static SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.softmax],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.softmax],
    ];

    pub static LOG_SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.log_softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.log_softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.log_softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.log_softmax],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.log_softmax],
    ];

    pub static MASKED_SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.masked_softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.masked_softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.masked_softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.masked_softmax],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.masked_softmax],
    ];

    pub static LAYER_NORM: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.layer_norm],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.layer_norm],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.layer_norm],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.layer_norm],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.layer_norm],
    ];

    pub static RMS_NORM: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_bf16::KERNELS.rms_norm],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_bf16::KERNELS.rms_norm],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_bf16::KERNELS.rms_norm],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_bf16::KERNELS.rms_norm],
        #[cfg(true)]
        &[crate::scalar::rows_bf16::KERNELS.rms_norm],
    ];
}

/// The tables for f32, one for each op, so that the linker drops what a program does not use.
pub mod f32_tables {
    use super::*;
    type T = f32;
    type P = f32;

    pub static SUM: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.sum],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.sum],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.sum],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.sum],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.sum],
    ];

    pub static DOT: ByIsa<Dot<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.dot],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.dot],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.dot],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.dot],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.dot],
    ];

    pub static SUM_SQUARES: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.sum_squares],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.sum_squares],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.sum_squares],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.sum_squares],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.sum_squares],
    ];

    pub static REDUCE_MIN: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.reduce_min],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.reduce_min],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.reduce_min],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.reduce_min],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.reduce_min],
    ];

    pub static REDUCE_MAX: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.reduce_max],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.reduce_max],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.reduce_max],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.reduce_max],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.reduce_max],
    ];

    pub static ARG_MAX: ByIsa<Find<T>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.arg_max],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.arg_max],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.arg_max],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.arg_max],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.arg_max],
    ];

    pub static SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.softmax],
    ];

    pub static LOG_SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.log_softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.log_softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.log_softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.log_softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.log_softmax],
    ];

    pub static MASKED_SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.masked_softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.masked_softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.masked_softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.masked_softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.masked_softmax],
    ];

    pub static LAYER_NORM: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.layer_norm],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.layer_norm],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.layer_norm],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.layer_norm],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.layer_norm],
    ];

    pub static RMS_NORM: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f32::KERNELS.rms_norm],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f32::KERNELS.rms_norm],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f32::KERNELS.rms_norm],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f32::KERNELS.rms_norm],
        #[cfg(true)]
        &[crate::scalar::rows_f32::KERNELS.rms_norm],
    ];
}

/// The tables for f64, one for each op, so that the linker drops what a program does not use.
pub mod f64_tables {
    use super::*;
    type T = f64;
    type P = f64;

    pub static SUM: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.sum],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.sum],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.sum],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.sum],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.sum],
    ];

    pub static DOT: ByIsa<Dot<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.dot],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.dot],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.dot],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.dot],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.dot],
    ];

    pub static SUM_SQUARES: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.sum_squares],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.sum_squares],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.sum_squares],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.sum_squares],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.sum_squares],
    ];

    pub static REDUCE_MIN: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.reduce_min],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.reduce_min],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.reduce_min],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.reduce_min],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.reduce_min],
    ];

    pub static REDUCE_MAX: ByIsa<Reduce<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.reduce_max],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.reduce_max],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.reduce_max],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.reduce_max],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.reduce_max],
    ];

    pub static ARG_MAX: ByIsa<Find<T>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.arg_max],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.arg_max],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.arg_max],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.arg_max],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.arg_max],
    ];

    pub static SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.softmax],
    ];

    pub static LOG_SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.log_softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.log_softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.log_softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.log_softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.log_softmax],
    ];

    pub static MASKED_SOFTMAX: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.masked_softmax],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.masked_softmax],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.masked_softmax],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.masked_softmax],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.masked_softmax],
    ];

    pub static LAYER_NORM: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.layer_norm],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.layer_norm],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.layer_norm],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.layer_norm],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.layer_norm],
    ];

    pub static RMS_NORM: ByIsa<ByRow<T, P>> = [
        #[cfg(target_arch = "x86_64")]
        &[crate::avx512::rows_f64::KERNELS.rms_norm],
        #[cfg(target_arch = "x86_64")]
        &[crate::avx2::rows_f64::KERNELS.rms_norm],
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        &[crate::neon::rows_f64::KERNELS.rms_norm],
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        &[crate::simd128::rows_f64::KERNELS.rms_norm],
        #[cfg(true)]
        &[crate::scalar::rows_f64::KERNELS.rms_norm],
    ];
}
