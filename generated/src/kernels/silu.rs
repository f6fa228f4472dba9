// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_SILU: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::silu::F16_SILU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::silu::F16_SILU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::silu::F16_SILU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::silu::F16_SILU,
        #[cfg(true)]
        crate::scalar::silu::F16_SILU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::silu::F16_SILU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::silu::F16_SILU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::silu::F16_SILU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::silu::F16_SILU,
        #[cfg(true)]
        crate::scalar::silu::F16_SILU,
    ],
};

pub static BF16_SILU: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::silu::BF16_SILU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::silu::BF16_SILU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::silu::BF16_SILU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::silu::BF16_SILU,
        #[cfg(true)]
        crate::scalar::silu::BF16_SILU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::silu::BF16_SILU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::silu::BF16_SILU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::silu::BF16_SILU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::silu::BF16_SILU,
        #[cfg(true)]
        crate::scalar::silu::BF16_SILU,
    ],
};

pub static F32_SILU: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::silu::F32_SILU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::silu::F32_SILU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::silu::F32_SILU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::silu::F32_SILU,
        #[cfg(true)]
        crate::scalar::silu::F32_SILU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::silu::F32_SILU_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::silu::F32_SILU_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::silu::F32_SILU_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::silu::F32_SILU_FAST,
        #[cfg(true)]
        crate::scalar::silu::F32_SILU_FAST,
    ],
};

pub static F64_SILU: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::silu::F64_SILU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::silu::F64_SILU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::silu::F64_SILU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::silu::F64_SILU,
        #[cfg(true)]
        crate::scalar::silu::F64_SILU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::silu::F64_SILU_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::silu::F64_SILU_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::silu::F64_SILU_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::silu::F64_SILU_FAST,
        #[cfg(true)]
        crate::scalar::silu::F64_SILU_FAST,
    ],
};
