// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_DIV: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F16_DIV,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F16_DIV,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F16_DIV,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F16_DIV,
        #[cfg(true)]
        crate::scalar::div::F16_DIV,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F16_DIV,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F16_DIV,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F16_DIV,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F16_DIV,
        #[cfg(true)]
        crate::scalar::div::F16_DIV,
    ],
};

pub static F16_DIV_MINMAX: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F16_DIV_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F16_DIV_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F16_DIV_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F16_DIV_MINMAX,
        #[cfg(true)]
        crate::scalar::div::F16_DIV_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F16_DIV_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F16_DIV_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F16_DIV_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F16_DIV_MINMAX,
        #[cfg(true)]
        crate::scalar::div::F16_DIV_MINMAX,
    ],
};

pub static BF16_DIV: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::BF16_DIV,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::BF16_DIV,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::BF16_DIV,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::BF16_DIV,
        #[cfg(true)]
        crate::scalar::div::BF16_DIV,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::BF16_DIV,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::BF16_DIV,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::BF16_DIV,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::BF16_DIV,
        #[cfg(true)]
        crate::scalar::div::BF16_DIV,
    ],
};

pub static BF16_DIV_MINMAX: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::BF16_DIV_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::BF16_DIV_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::BF16_DIV_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::BF16_DIV_MINMAX,
        #[cfg(true)]
        crate::scalar::div::BF16_DIV_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::BF16_DIV_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::BF16_DIV_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::BF16_DIV_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::BF16_DIV_MINMAX,
        #[cfg(true)]
        crate::scalar::div::BF16_DIV_MINMAX,
    ],
};

pub static F32_DIV: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F32_DIV,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F32_DIV,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F32_DIV,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F32_DIV,
        #[cfg(true)]
        crate::scalar::div::F32_DIV,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F32_DIV,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F32_DIV,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F32_DIV,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F32_DIV,
        #[cfg(true)]
        crate::scalar::div::F32_DIV,
    ],
};

pub static F32_DIV_MINMAX: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F32_DIV_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F32_DIV_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F32_DIV_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F32_DIV_MINMAX,
        #[cfg(true)]
        crate::scalar::div::F32_DIV_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F32_DIV_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F32_DIV_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F32_DIV_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F32_DIV_MINMAX,
        #[cfg(true)]
        crate::scalar::div::F32_DIV_MINMAX,
    ],
};

pub static F64_DIV: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F64_DIV,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F64_DIV,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F64_DIV,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F64_DIV,
        #[cfg(true)]
        crate::scalar::div::F64_DIV,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F64_DIV,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F64_DIV,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F64_DIV,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F64_DIV,
        #[cfg(true)]
        crate::scalar::div::F64_DIV,
    ],
};

pub static F64_DIV_MINMAX: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F64_DIV_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F64_DIV_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F64_DIV_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F64_DIV_MINMAX,
        #[cfg(true)]
        crate::scalar::div::F64_DIV_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::div::F64_DIV_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::div::F64_DIV_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::div::F64_DIV_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::div::F64_DIV_MINMAX,
        #[cfg(true)]
        crate::scalar::div::F64_DIV_MINMAX,
    ],
};
