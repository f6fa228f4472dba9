// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_ADD: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F16_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F16_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F16_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F16_ADD,
        #[cfg(true)]
        crate::scalar::add::F16_ADD,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F16_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F16_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F16_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F16_ADD,
        #[cfg(true)]
        crate::scalar::add::F16_ADD,
    ],
};

pub static F16_ADD_MINMAX: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F16_ADD_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F16_ADD_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F16_ADD_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F16_ADD_MINMAX,
        #[cfg(true)]
        crate::scalar::add::F16_ADD_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F16_ADD_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F16_ADD_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F16_ADD_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F16_ADD_MINMAX,
        #[cfg(true)]
        crate::scalar::add::F16_ADD_MINMAX,
    ],
};

pub static BF16_ADD: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::BF16_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::BF16_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::BF16_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::BF16_ADD,
        #[cfg(true)]
        crate::scalar::add::BF16_ADD,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::BF16_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::BF16_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::BF16_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::BF16_ADD,
        #[cfg(true)]
        crate::scalar::add::BF16_ADD,
    ],
};

pub static BF16_ADD_MINMAX: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::BF16_ADD_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::BF16_ADD_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::BF16_ADD_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::BF16_ADD_MINMAX,
        #[cfg(true)]
        crate::scalar::add::BF16_ADD_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::BF16_ADD_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::BF16_ADD_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::BF16_ADD_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::BF16_ADD_MINMAX,
        #[cfg(true)]
        crate::scalar::add::BF16_ADD_MINMAX,
    ],
};

pub static F32_ADD: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F32_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F32_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F32_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F32_ADD,
        #[cfg(true)]
        crate::scalar::add::F32_ADD,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F32_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F32_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F32_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F32_ADD,
        #[cfg(true)]
        crate::scalar::add::F32_ADD,
    ],
};

pub static F32_ADD_MINMAX: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F32_ADD_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F32_ADD_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F32_ADD_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F32_ADD_MINMAX,
        #[cfg(true)]
        crate::scalar::add::F32_ADD_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F32_ADD_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F32_ADD_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F32_ADD_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F32_ADD_MINMAX,
        #[cfg(true)]
        crate::scalar::add::F32_ADD_MINMAX,
    ],
};

pub static F64_ADD: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F64_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F64_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F64_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F64_ADD,
        #[cfg(true)]
        crate::scalar::add::F64_ADD,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F64_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F64_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F64_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F64_ADD,
        #[cfg(true)]
        crate::scalar::add::F64_ADD,
    ],
};

pub static F64_ADD_MINMAX: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F64_ADD_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F64_ADD_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F64_ADD_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F64_ADD_MINMAX,
        #[cfg(true)]
        crate::scalar::add::F64_ADD_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::add::F64_ADD_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::add::F64_ADD_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::add::F64_ADD_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::add::F64_ADD_MINMAX,
        #[cfg(true)]
        crate::scalar::add::F64_ADD_MINMAX,
    ],
};
