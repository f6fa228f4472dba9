// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_SQR: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr::F16_SQR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr::F16_SQR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr::F16_SQR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr::F16_SQR,
        #[cfg(true)]
        crate::scalar::sqr::F16_SQR,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr::F16_SQR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr::F16_SQR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr::F16_SQR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr::F16_SQR,
        #[cfg(true)]
        crate::scalar::sqr::F16_SQR,
    ],
};

pub static BF16_SQR: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr::BF16_SQR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr::BF16_SQR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr::BF16_SQR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr::BF16_SQR,
        #[cfg(true)]
        crate::scalar::sqr::BF16_SQR,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr::BF16_SQR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr::BF16_SQR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr::BF16_SQR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr::BF16_SQR,
        #[cfg(true)]
        crate::scalar::sqr::BF16_SQR,
    ],
};

pub static F32_SQR: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr::F32_SQR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr::F32_SQR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr::F32_SQR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr::F32_SQR,
        #[cfg(true)]
        crate::scalar::sqr::F32_SQR,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr::F32_SQR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr::F32_SQR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr::F32_SQR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr::F32_SQR,
        #[cfg(true)]
        crate::scalar::sqr::F32_SQR,
    ],
};

pub static F64_SQR: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr::F64_SQR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr::F64_SQR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr::F64_SQR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr::F64_SQR,
        #[cfg(true)]
        crate::scalar::sqr::F64_SQR,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqr::F64_SQR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqr::F64_SQR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqr::F64_SQR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqr::F64_SQR,
        #[cfg(true)]
        crate::scalar::sqr::F64_SQR,
    ],
};
