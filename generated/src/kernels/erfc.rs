// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_ERFC: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erfc::F16_ERFC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erfc::F16_ERFC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erfc::F16_ERFC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erfc::F16_ERFC,
        #[cfg(true)]
        crate::scalar::erfc::F16_ERFC,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erfc::F16_ERFC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erfc::F16_ERFC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erfc::F16_ERFC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erfc::F16_ERFC,
        #[cfg(true)]
        crate::scalar::erfc::F16_ERFC,
    ],
};

pub static BF16_ERFC: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erfc::BF16_ERFC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erfc::BF16_ERFC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erfc::BF16_ERFC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erfc::BF16_ERFC,
        #[cfg(true)]
        crate::scalar::erfc::BF16_ERFC,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erfc::BF16_ERFC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erfc::BF16_ERFC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erfc::BF16_ERFC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erfc::BF16_ERFC,
        #[cfg(true)]
        crate::scalar::erfc::BF16_ERFC,
    ],
};

pub static F32_ERFC: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erfc::F32_ERFC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erfc::F32_ERFC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erfc::F32_ERFC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erfc::F32_ERFC,
        #[cfg(true)]
        crate::scalar::erfc::F32_ERFC,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erfc::F32_ERFC_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erfc::F32_ERFC_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erfc::F32_ERFC_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erfc::F32_ERFC_FAST,
        #[cfg(true)]
        crate::scalar::erfc::F32_ERFC_FAST,
    ],
};

pub static F64_ERFC: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erfc::F64_ERFC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erfc::F64_ERFC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erfc::F64_ERFC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erfc::F64_ERFC,
        #[cfg(true)]
        crate::scalar::erfc::F64_ERFC,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erfc::F64_ERFC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erfc::F64_ERFC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erfc::F64_ERFC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erfc::F64_ERFC_FAST,
        #[cfg(true)]
        crate::scalar::erfc::F64_ERFC_FAST,
    ],
};
