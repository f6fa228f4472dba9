// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_FLOOR: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::floor::F16_FLOOR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::floor::F16_FLOOR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::floor::F16_FLOOR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::floor::F16_FLOOR,
        #[cfg(true)]
        crate::scalar::floor::F16_FLOOR,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::floor::F16_FLOOR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::floor::F16_FLOOR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::floor::F16_FLOOR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::floor::F16_FLOOR,
        #[cfg(true)]
        crate::scalar::floor::F16_FLOOR,
    ],
};

pub static BF16_FLOOR: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::floor::BF16_FLOOR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::floor::BF16_FLOOR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::floor::BF16_FLOOR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::floor::BF16_FLOOR,
        #[cfg(true)]
        crate::scalar::floor::BF16_FLOOR,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::floor::BF16_FLOOR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::floor::BF16_FLOOR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::floor::BF16_FLOOR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::floor::BF16_FLOOR,
        #[cfg(true)]
        crate::scalar::floor::BF16_FLOOR,
    ],
};

pub static F32_FLOOR: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::floor::F32_FLOOR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::floor::F32_FLOOR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::floor::F32_FLOOR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::floor::F32_FLOOR,
        #[cfg(true)]
        crate::scalar::floor::F32_FLOOR,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::floor::F32_FLOOR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::floor::F32_FLOOR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::floor::F32_FLOOR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::floor::F32_FLOOR,
        #[cfg(true)]
        crate::scalar::floor::F32_FLOOR,
    ],
};

pub static F64_FLOOR: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::floor::F64_FLOOR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::floor::F64_FLOOR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::floor::F64_FLOOR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::floor::F64_FLOOR,
        #[cfg(true)]
        crate::scalar::floor::F64_FLOOR,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::floor::F64_FLOOR,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::floor::F64_FLOOR,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::floor::F64_FLOOR,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::floor::F64_FLOOR,
        #[cfg(true)]
        crate::scalar::floor::F64_FLOOR,
    ],
};
