// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_SQRT: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqrt::F16_SQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqrt::F16_SQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqrt::F16_SQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqrt::F16_SQRT,
        #[cfg(true)]
        crate::scalar::sqrt::F16_SQRT,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqrt::F16_SQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqrt::F16_SQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqrt::F16_SQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqrt::F16_SQRT,
        #[cfg(true)]
        crate::scalar::sqrt::F16_SQRT,
    ],
};

pub static BF16_SQRT: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqrt::BF16_SQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqrt::BF16_SQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqrt::BF16_SQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqrt::BF16_SQRT,
        #[cfg(true)]
        crate::scalar::sqrt::BF16_SQRT,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqrt::BF16_SQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqrt::BF16_SQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqrt::BF16_SQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqrt::BF16_SQRT,
        #[cfg(true)]
        crate::scalar::sqrt::BF16_SQRT,
    ],
};

pub static F32_SQRT: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqrt::F32_SQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqrt::F32_SQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqrt::F32_SQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqrt::F32_SQRT,
        #[cfg(true)]
        crate::scalar::sqrt::F32_SQRT,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqrt::F32_SQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqrt::F32_SQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqrt::F32_SQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqrt::F32_SQRT,
        #[cfg(true)]
        crate::scalar::sqrt::F32_SQRT,
    ],
};

pub static F64_SQRT: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqrt::F64_SQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqrt::F64_SQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqrt::F64_SQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqrt::F64_SQRT,
        #[cfg(true)]
        crate::scalar::sqrt::F64_SQRT,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sqrt::F64_SQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sqrt::F64_SQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sqrt::F64_SQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sqrt::F64_SQRT,
        #[cfg(true)]
        crate::scalar::sqrt::F64_SQRT,
    ],
};
