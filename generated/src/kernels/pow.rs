// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_POW: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::pow::F16_POW,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::pow::F16_POW,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::pow::F16_POW,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::pow::F16_POW,
        #[cfg(true)]
        crate::scalar::pow::F16_POW,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::pow::F16_POW,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::pow::F16_POW,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::pow::F16_POW,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::pow::F16_POW,
        #[cfg(true)]
        crate::scalar::pow::F16_POW,
    ],
};

pub static BF16_POW: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::pow::BF16_POW,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::pow::BF16_POW,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::pow::BF16_POW,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::pow::BF16_POW,
        #[cfg(true)]
        crate::scalar::pow::BF16_POW,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::pow::BF16_POW,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::pow::BF16_POW,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::pow::BF16_POW,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::pow::BF16_POW,
        #[cfg(true)]
        crate::scalar::pow::BF16_POW,
    ],
};

pub static F32_POW: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::pow::F32_POW,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::pow::F32_POW,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::pow::F32_POW,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::pow::F32_POW,
        #[cfg(true)]
        crate::scalar::pow::F32_POW,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::pow::F32_POW_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::pow::F32_POW_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::pow::F32_POW_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::pow::F32_POW_FAST,
        #[cfg(true)]
        crate::scalar::pow::F32_POW_FAST,
    ],
};

pub static F64_POW: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::pow::F64_POW,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::pow::F64_POW,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::pow::F64_POW,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::pow::F64_POW,
        #[cfg(true)]
        crate::scalar::pow::F64_POW,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::pow::F64_POW_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::pow::F64_POW_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::pow::F64_POW_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::pow::F64_POW_FAST,
        #[cfg(true)]
        crate::scalar::pow::F64_POW_FAST,
    ],
};
