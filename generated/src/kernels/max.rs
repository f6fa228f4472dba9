// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_MAX: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::max::F16_MAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::max::F16_MAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::max::F16_MAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::max::F16_MAX,
        #[cfg(true)]
        crate::scalar::max::F16_MAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::max::F16_MAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::max::F16_MAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::max::F16_MAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::max::F16_MAX,
        #[cfg(true)]
        crate::scalar::max::F16_MAX,
    ],
};

pub static BF16_MAX: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::max::BF16_MAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::max::BF16_MAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::max::BF16_MAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::max::BF16_MAX,
        #[cfg(true)]
        crate::scalar::max::BF16_MAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::max::BF16_MAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::max::BF16_MAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::max::BF16_MAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::max::BF16_MAX,
        #[cfg(true)]
        crate::scalar::max::BF16_MAX,
    ],
};

pub static F32_MAX: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::max::F32_MAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::max::F32_MAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::max::F32_MAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::max::F32_MAX,
        #[cfg(true)]
        crate::scalar::max::F32_MAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::max::F32_MAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::max::F32_MAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::max::F32_MAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::max::F32_MAX,
        #[cfg(true)]
        crate::scalar::max::F32_MAX,
    ],
};

pub static F64_MAX: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::max::F64_MAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::max::F64_MAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::max::F64_MAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::max::F64_MAX,
        #[cfg(true)]
        crate::scalar::max::F64_MAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::max::F64_MAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::max::F64_MAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::max::F64_MAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::max::F64_MAX,
        #[cfg(true)]
        crate::scalar::max::F64_MAX,
    ],
};
