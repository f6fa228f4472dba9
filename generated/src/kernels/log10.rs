// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_LOG10: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log10::F16_LOG10,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log10::F16_LOG10,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log10::F16_LOG10,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log10::F16_LOG10,
        #[cfg(true)]
        crate::scalar::log10::F16_LOG10,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log10::F16_LOG10,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log10::F16_LOG10,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log10::F16_LOG10,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log10::F16_LOG10,
        #[cfg(true)]
        crate::scalar::log10::F16_LOG10,
    ],
};

pub static BF16_LOG10: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log10::BF16_LOG10,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log10::BF16_LOG10,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log10::BF16_LOG10,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log10::BF16_LOG10,
        #[cfg(true)]
        crate::scalar::log10::BF16_LOG10,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log10::BF16_LOG10,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log10::BF16_LOG10,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log10::BF16_LOG10,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log10::BF16_LOG10,
        #[cfg(true)]
        crate::scalar::log10::BF16_LOG10,
    ],
};

pub static F32_LOG10: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log10::F32_LOG10,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log10::F32_LOG10,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log10::F32_LOG10,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log10::F32_LOG10,
        #[cfg(true)]
        crate::scalar::log10::F32_LOG10,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log10::F32_LOG10_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log10::F32_LOG10_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log10::F32_LOG10_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log10::F32_LOG10_FAST,
        #[cfg(true)]
        crate::scalar::log10::F32_LOG10_FAST,
    ],
};

pub static F64_LOG10: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log10::F64_LOG10,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log10::F64_LOG10,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log10::F64_LOG10,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log10::F64_LOG10,
        #[cfg(true)]
        crate::scalar::log10::F64_LOG10,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log10::F64_LOG10_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log10::F64_LOG10_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log10::F64_LOG10_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log10::F64_LOG10_FAST,
        #[cfg(true)]
        crate::scalar::log10::F64_LOG10_FAST,
    ],
};
