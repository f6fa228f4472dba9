// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_CEIL: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ceil::F16_CEIL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ceil::F16_CEIL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ceil::F16_CEIL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ceil::F16_CEIL,
        #[cfg(true)]
        crate::scalar::ceil::F16_CEIL,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ceil::F16_CEIL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ceil::F16_CEIL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ceil::F16_CEIL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ceil::F16_CEIL,
        #[cfg(true)]
        crate::scalar::ceil::F16_CEIL,
    ],
};

pub static BF16_CEIL: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ceil::BF16_CEIL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ceil::BF16_CEIL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ceil::BF16_CEIL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ceil::BF16_CEIL,
        #[cfg(true)]
        crate::scalar::ceil::BF16_CEIL,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ceil::BF16_CEIL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ceil::BF16_CEIL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ceil::BF16_CEIL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ceil::BF16_CEIL,
        #[cfg(true)]
        crate::scalar::ceil::BF16_CEIL,
    ],
};

pub static F32_CEIL: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ceil::F32_CEIL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ceil::F32_CEIL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ceil::F32_CEIL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ceil::F32_CEIL,
        #[cfg(true)]
        crate::scalar::ceil::F32_CEIL,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ceil::F32_CEIL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ceil::F32_CEIL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ceil::F32_CEIL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ceil::F32_CEIL,
        #[cfg(true)]
        crate::scalar::ceil::F32_CEIL,
    ],
};

pub static F64_CEIL: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ceil::F64_CEIL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ceil::F64_CEIL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ceil::F64_CEIL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ceil::F64_CEIL,
        #[cfg(true)]
        crate::scalar::ceil::F64_CEIL,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ceil::F64_CEIL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ceil::F64_CEIL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ceil::F64_CEIL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ceil::F64_CEIL,
        #[cfg(true)]
        crate::scalar::ceil::F64_CEIL,
    ],
};
