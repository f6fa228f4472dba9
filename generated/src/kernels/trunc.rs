// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_TRUNC: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::trunc::F16_TRUNC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::trunc::F16_TRUNC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::trunc::F16_TRUNC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::trunc::F16_TRUNC,
        #[cfg(true)]
        crate::scalar::trunc::F16_TRUNC,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::trunc::F16_TRUNC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::trunc::F16_TRUNC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::trunc::F16_TRUNC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::trunc::F16_TRUNC,
        #[cfg(true)]
        crate::scalar::trunc::F16_TRUNC,
    ],
};

pub static BF16_TRUNC: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::trunc::BF16_TRUNC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::trunc::BF16_TRUNC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::trunc::BF16_TRUNC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::trunc::BF16_TRUNC,
        #[cfg(true)]
        crate::scalar::trunc::BF16_TRUNC,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::trunc::BF16_TRUNC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::trunc::BF16_TRUNC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::trunc::BF16_TRUNC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::trunc::BF16_TRUNC,
        #[cfg(true)]
        crate::scalar::trunc::BF16_TRUNC,
    ],
};

pub static F32_TRUNC: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::trunc::F32_TRUNC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::trunc::F32_TRUNC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::trunc::F32_TRUNC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::trunc::F32_TRUNC,
        #[cfg(true)]
        crate::scalar::trunc::F32_TRUNC,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::trunc::F32_TRUNC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::trunc::F32_TRUNC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::trunc::F32_TRUNC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::trunc::F32_TRUNC,
        #[cfg(true)]
        crate::scalar::trunc::F32_TRUNC,
    ],
};

pub static F64_TRUNC: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::trunc::F64_TRUNC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::trunc::F64_TRUNC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::trunc::F64_TRUNC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::trunc::F64_TRUNC,
        #[cfg(true)]
        crate::scalar::trunc::F64_TRUNC,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::trunc::F64_TRUNC,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::trunc::F64_TRUNC,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::trunc::F64_TRUNC,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::trunc::F64_TRUNC,
        #[cfg(true)]
        crate::scalar::trunc::F64_TRUNC,
    ],
};
