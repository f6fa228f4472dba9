// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_LOG1P: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log1p::F16_LOG1P,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log1p::F16_LOG1P,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log1p::F16_LOG1P,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log1p::F16_LOG1P,
        #[cfg(true)]
        crate::scalar::log1p::F16_LOG1P,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log1p::F16_LOG1P,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log1p::F16_LOG1P,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log1p::F16_LOG1P,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log1p::F16_LOG1P,
        #[cfg(true)]
        crate::scalar::log1p::F16_LOG1P,
    ],
};

pub static BF16_LOG1P: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log1p::BF16_LOG1P,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log1p::BF16_LOG1P,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log1p::BF16_LOG1P,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log1p::BF16_LOG1P,
        #[cfg(true)]
        crate::scalar::log1p::BF16_LOG1P,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log1p::BF16_LOG1P,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log1p::BF16_LOG1P,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log1p::BF16_LOG1P,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log1p::BF16_LOG1P,
        #[cfg(true)]
        crate::scalar::log1p::BF16_LOG1P,
    ],
};

pub static F32_LOG1P: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log1p::F32_LOG1P,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log1p::F32_LOG1P,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log1p::F32_LOG1P,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log1p::F32_LOG1P,
        #[cfg(true)]
        crate::scalar::log1p::F32_LOG1P,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log1p::F32_LOG1P_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log1p::F32_LOG1P_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log1p::F32_LOG1P_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log1p::F32_LOG1P_FAST,
        #[cfg(true)]
        crate::scalar::log1p::F32_LOG1P_FAST,
    ],
};

pub static F64_LOG1P: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log1p::F64_LOG1P,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log1p::F64_LOG1P,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log1p::F64_LOG1P,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log1p::F64_LOG1P,
        #[cfg(true)]
        crate::scalar::log1p::F64_LOG1P,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::log1p::F64_LOG1P_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::log1p::F64_LOG1P_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::log1p::F64_LOG1P_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::log1p::F64_LOG1P_FAST,
        #[cfg(true)]
        crate::scalar::log1p::F64_LOG1P_FAST,
    ],
};
