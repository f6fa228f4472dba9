// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_EXPM1: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::expm1::F16_EXPM1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::expm1::F16_EXPM1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::expm1::F16_EXPM1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::expm1::F16_EXPM1,
        #[cfg(true)]
        crate::scalar::expm1::F16_EXPM1,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::expm1::F16_EXPM1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::expm1::F16_EXPM1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::expm1::F16_EXPM1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::expm1::F16_EXPM1,
        #[cfg(true)]
        crate::scalar::expm1::F16_EXPM1,
    ],
};

pub static BF16_EXPM1: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::expm1::BF16_EXPM1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::expm1::BF16_EXPM1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::expm1::BF16_EXPM1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::expm1::BF16_EXPM1,
        #[cfg(true)]
        crate::scalar::expm1::BF16_EXPM1,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::expm1::BF16_EXPM1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::expm1::BF16_EXPM1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::expm1::BF16_EXPM1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::expm1::BF16_EXPM1,
        #[cfg(true)]
        crate::scalar::expm1::BF16_EXPM1,
    ],
};

pub static F32_EXPM1: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::expm1::F32_EXPM1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::expm1::F32_EXPM1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::expm1::F32_EXPM1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::expm1::F32_EXPM1,
        #[cfg(true)]
        crate::scalar::expm1::F32_EXPM1,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::expm1::F32_EXPM1_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::expm1::F32_EXPM1_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::expm1::F32_EXPM1_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::expm1::F32_EXPM1_FAST,
        #[cfg(true)]
        crate::scalar::expm1::F32_EXPM1_FAST,
    ],
};

pub static F64_EXPM1: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::expm1::F64_EXPM1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::expm1::F64_EXPM1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::expm1::F64_EXPM1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::expm1::F64_EXPM1,
        #[cfg(true)]
        crate::scalar::expm1::F64_EXPM1,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::expm1::F64_EXPM1_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::expm1::F64_EXPM1_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::expm1::F64_EXPM1_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::expm1::F64_EXPM1_FAST,
        #[cfg(true)]
        crate::scalar::expm1::F64_EXPM1_FAST,
    ],
};
