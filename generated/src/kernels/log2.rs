// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_LOG2: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log2::F16_LOG2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log2::F16_LOG2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log2::F16_LOG2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log2::F16_LOG2,
        #[cfg(true)]
        crate::scalar::log2::F16_LOG2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log2::F16_LOG2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log2::F16_LOG2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log2::F16_LOG2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log2::F16_LOG2,
        #[cfg(true)]
        crate::scalar::log2::F16_LOG2,
    ],
};

pub static BF16_LOG2: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log2::BF16_LOG2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log2::BF16_LOG2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log2::BF16_LOG2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log2::BF16_LOG2,
        #[cfg(true)]
        crate::scalar::log2::BF16_LOG2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log2::BF16_LOG2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log2::BF16_LOG2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log2::BF16_LOG2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log2::BF16_LOG2,
        #[cfg(true)]
        crate::scalar::log2::BF16_LOG2,
    ],
};

pub static F32_LOG2: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log2::F32_LOG2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log2::F32_LOG2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log2::F32_LOG2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log2::F32_LOG2,
        #[cfg(true)]
        crate::scalar::log2::F32_LOG2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log2::F32_LOG2_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log2::F32_LOG2_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log2::F32_LOG2_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log2::F32_LOG2_FAST,
        #[cfg(true)]
        crate::scalar::log2::F32_LOG2_FAST,
    ],
};

pub static F64_LOG2: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log2::F64_LOG2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log2::F64_LOG2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log2::F64_LOG2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log2::F64_LOG2,
        #[cfg(true)]
        crate::scalar::log2::F64_LOG2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log2::F64_LOG2_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log2::F64_LOG2_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log2::F64_LOG2_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log2::F64_LOG2_FAST,
        #[cfg(true)]
        crate::scalar::log2::F64_LOG2_FAST,
    ],
};
