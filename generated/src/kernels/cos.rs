// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_COS: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::cos::F16_COS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::cos::F16_COS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::cos::F16_COS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::cos::F16_COS,
        #[cfg(true)]
        crate::scalar::cos::F16_COS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::cos::F16_COS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::cos::F16_COS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::cos::F16_COS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::cos::F16_COS,
        #[cfg(true)]
        crate::scalar::cos::F16_COS,
    ],
};

pub static BF16_COS: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::cos::BF16_COS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::cos::BF16_COS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::cos::BF16_COS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::cos::BF16_COS,
        #[cfg(true)]
        crate::scalar::cos::BF16_COS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::cos::BF16_COS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::cos::BF16_COS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::cos::BF16_COS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::cos::BF16_COS,
        #[cfg(true)]
        crate::scalar::cos::BF16_COS,
    ],
};

pub static F32_COS: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::cos::F32_COS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::cos::F32_COS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::cos::F32_COS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::cos::F32_COS,
        #[cfg(true)]
        crate::scalar::cos::F32_COS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::cos::F32_COS_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::cos::F32_COS_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::cos::F32_COS_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::cos::F32_COS_FAST,
        #[cfg(true)]
        crate::scalar::cos::F32_COS_FAST,
    ],
};

pub static F64_COS: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::cos::F64_COS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::cos::F64_COS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::cos::F64_COS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::cos::F64_COS,
        #[cfg(true)]
        crate::scalar::cos::F64_COS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::cos::F64_COS_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::cos::F64_COS_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::cos::F64_COS_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::cos::F64_COS_FAST,
        #[cfg(true)]
        crate::scalar::cos::F64_COS_FAST,
    ],
};
