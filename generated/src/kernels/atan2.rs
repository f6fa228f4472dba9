// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_ATAN2: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::atan2::F16_ATAN2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::atan2::F16_ATAN2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::atan2::F16_ATAN2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::atan2::F16_ATAN2,
        #[cfg(true)]
        crate::scalar::atan2::F16_ATAN2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::atan2::F16_ATAN2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::atan2::F16_ATAN2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::atan2::F16_ATAN2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::atan2::F16_ATAN2,
        #[cfg(true)]
        crate::scalar::atan2::F16_ATAN2,
    ],
};

pub static BF16_ATAN2: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::atan2::BF16_ATAN2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::atan2::BF16_ATAN2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::atan2::BF16_ATAN2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::atan2::BF16_ATAN2,
        #[cfg(true)]
        crate::scalar::atan2::BF16_ATAN2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::atan2::BF16_ATAN2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::atan2::BF16_ATAN2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::atan2::BF16_ATAN2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::atan2::BF16_ATAN2,
        #[cfg(true)]
        crate::scalar::atan2::BF16_ATAN2,
    ],
};

pub static F32_ATAN2: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::atan2::F32_ATAN2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::atan2::F32_ATAN2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::atan2::F32_ATAN2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::atan2::F32_ATAN2,
        #[cfg(true)]
        crate::scalar::atan2::F32_ATAN2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::atan2::F32_ATAN2_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::atan2::F32_ATAN2_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::atan2::F32_ATAN2_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::atan2::F32_ATAN2_FAST,
        #[cfg(true)]
        crate::scalar::atan2::F32_ATAN2_FAST,
    ],
};

pub static F64_ATAN2: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::atan2::F64_ATAN2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::atan2::F64_ATAN2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::atan2::F64_ATAN2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::atan2::F64_ATAN2,
        #[cfg(true)]
        crate::scalar::atan2::F64_ATAN2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::atan2::F64_ATAN2_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::atan2::F64_ATAN2_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::atan2::F64_ATAN2_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::atan2::F64_ATAN2_FAST,
        #[cfg(true)]
        crate::scalar::atan2::F64_ATAN2_FAST,
    ],
};
