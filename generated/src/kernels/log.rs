// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_LOG: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log::F16_LOG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log::F16_LOG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log::F16_LOG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log::F16_LOG,
        #[cfg(true)]
        crate::scalar::log::F16_LOG,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log::F16_LOG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log::F16_LOG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log::F16_LOG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log::F16_LOG,
        #[cfg(true)]
        crate::scalar::log::F16_LOG,
    ],
};

pub static BF16_LOG: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log::BF16_LOG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log::BF16_LOG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log::BF16_LOG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log::BF16_LOG,
        #[cfg(true)]
        crate::scalar::log::BF16_LOG,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log::BF16_LOG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log::BF16_LOG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log::BF16_LOG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log::BF16_LOG,
        #[cfg(true)]
        crate::scalar::log::BF16_LOG,
    ],
};

pub static F32_LOG: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log::F32_LOG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log::F32_LOG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log::F32_LOG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log::F32_LOG,
        #[cfg(true)]
        crate::scalar::log::F32_LOG,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log::F32_LOG_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log::F32_LOG_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log::F32_LOG_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log::F32_LOG_FAST,
        #[cfg(true)]
        crate::scalar::log::F32_LOG_FAST,
    ],
};

pub static F64_LOG: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log::F64_LOG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log::F64_LOG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log::F64_LOG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log::F64_LOG,
        #[cfg(true)]
        crate::scalar::log::F64_LOG,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log::F64_LOG_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log::F64_LOG_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log::F64_LOG_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log::F64_LOG_FAST,
        #[cfg(true)]
        crate::scalar::log::F64_LOG_FAST,
    ],
};
