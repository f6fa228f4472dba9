// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_COPYSIGN: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::copysign::F16_COPYSIGN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::copysign::F16_COPYSIGN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::copysign::F16_COPYSIGN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::copysign::F16_COPYSIGN,
        #[cfg(true)]
        crate::scalar::copysign::F16_COPYSIGN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::copysign::F16_COPYSIGN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::copysign::F16_COPYSIGN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::copysign::F16_COPYSIGN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::copysign::F16_COPYSIGN,
        #[cfg(true)]
        crate::scalar::copysign::F16_COPYSIGN,
    ],
};

pub static BF16_COPYSIGN: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::copysign::BF16_COPYSIGN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::copysign::BF16_COPYSIGN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::copysign::BF16_COPYSIGN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::copysign::BF16_COPYSIGN,
        #[cfg(true)]
        crate::scalar::copysign::BF16_COPYSIGN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::copysign::BF16_COPYSIGN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::copysign::BF16_COPYSIGN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::copysign::BF16_COPYSIGN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::copysign::BF16_COPYSIGN,
        #[cfg(true)]
        crate::scalar::copysign::BF16_COPYSIGN,
    ],
};

pub static F32_COPYSIGN: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::copysign::F32_COPYSIGN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::copysign::F32_COPYSIGN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::copysign::F32_COPYSIGN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::copysign::F32_COPYSIGN,
        #[cfg(true)]
        crate::scalar::copysign::F32_COPYSIGN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::copysign::F32_COPYSIGN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::copysign::F32_COPYSIGN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::copysign::F32_COPYSIGN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::copysign::F32_COPYSIGN,
        #[cfg(true)]
        crate::scalar::copysign::F32_COPYSIGN,
    ],
};

pub static F64_COPYSIGN: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::copysign::F64_COPYSIGN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::copysign::F64_COPYSIGN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::copysign::F64_COPYSIGN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::copysign::F64_COPYSIGN,
        #[cfg(true)]
        crate::scalar::copysign::F64_COPYSIGN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::copysign::F64_COPYSIGN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::copysign::F64_COPYSIGN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::copysign::F64_COPYSIGN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::copysign::F64_COPYSIGN,
        #[cfg(true)]
        crate::scalar::copysign::F64_COPYSIGN,
    ],
};
