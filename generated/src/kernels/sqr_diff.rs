// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_SQR_DIFF: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr_diff::F16_SQR_DIFF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr_diff::F16_SQR_DIFF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr_diff::F16_SQR_DIFF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr_diff::F16_SQR_DIFF,
        #[cfg(true)]
        crate::scalar::sqr_diff::F16_SQR_DIFF,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr_diff::F16_SQR_DIFF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr_diff::F16_SQR_DIFF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr_diff::F16_SQR_DIFF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr_diff::F16_SQR_DIFF,
        #[cfg(true)]
        crate::scalar::sqr_diff::F16_SQR_DIFF,
    ],
};

pub static BF16_SQR_DIFF: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr_diff::BF16_SQR_DIFF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr_diff::BF16_SQR_DIFF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr_diff::BF16_SQR_DIFF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr_diff::BF16_SQR_DIFF,
        #[cfg(true)]
        crate::scalar::sqr_diff::BF16_SQR_DIFF,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr_diff::BF16_SQR_DIFF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr_diff::BF16_SQR_DIFF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr_diff::BF16_SQR_DIFF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr_diff::BF16_SQR_DIFF,
        #[cfg(true)]
        crate::scalar::sqr_diff::BF16_SQR_DIFF,
    ],
};

pub static F32_SQR_DIFF: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr_diff::F32_SQR_DIFF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr_diff::F32_SQR_DIFF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr_diff::F32_SQR_DIFF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr_diff::F32_SQR_DIFF,
        #[cfg(true)]
        crate::scalar::sqr_diff::F32_SQR_DIFF,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr_diff::F32_SQR_DIFF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr_diff::F32_SQR_DIFF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr_diff::F32_SQR_DIFF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr_diff::F32_SQR_DIFF,
        #[cfg(true)]
        crate::scalar::sqr_diff::F32_SQR_DIFF,
    ],
};

pub static F64_SQR_DIFF: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr_diff::F64_SQR_DIFF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr_diff::F64_SQR_DIFF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr_diff::F64_SQR_DIFF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr_diff::F64_SQR_DIFF,
        #[cfg(true)]
        crate::scalar::sqr_diff::F64_SQR_DIFF,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr_diff::F64_SQR_DIFF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr_diff::F64_SQR_DIFF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr_diff::F64_SQR_DIFF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr_diff::F64_SQR_DIFF,
        #[cfg(true)]
        crate::scalar::sqr_diff::F64_SQR_DIFF,
    ],
};
