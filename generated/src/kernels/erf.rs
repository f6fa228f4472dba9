// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_ERF: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erf::F16_ERF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erf::F16_ERF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erf::F16_ERF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erf::F16_ERF,
        #[cfg(true)]
        crate::scalar::erf::F16_ERF,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erf::F16_ERF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erf::F16_ERF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erf::F16_ERF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erf::F16_ERF,
        #[cfg(true)]
        crate::scalar::erf::F16_ERF,
    ],
};

pub static BF16_ERF: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erf::BF16_ERF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erf::BF16_ERF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erf::BF16_ERF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erf::BF16_ERF,
        #[cfg(true)]
        crate::scalar::erf::BF16_ERF,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erf::BF16_ERF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erf::BF16_ERF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erf::BF16_ERF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erf::BF16_ERF,
        #[cfg(true)]
        crate::scalar::erf::BF16_ERF,
    ],
};

pub static F32_ERF: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erf::F32_ERF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erf::F32_ERF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erf::F32_ERF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erf::F32_ERF,
        #[cfg(true)]
        crate::scalar::erf::F32_ERF,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erf::F32_ERF_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erf::F32_ERF_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erf::F32_ERF_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erf::F32_ERF_FAST,
        #[cfg(true)]
        crate::scalar::erf::F32_ERF_FAST,
    ],
};

pub static F64_ERF: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erf::F64_ERF,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erf::F64_ERF,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erf::F64_ERF,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erf::F64_ERF,
        #[cfg(true)]
        crate::scalar::erf::F64_ERF,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::erf::F64_ERF_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::erf::F64_ERF_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::erf::F64_ERF_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::erf::F64_ERF_FAST,
        #[cfg(true)]
        crate::scalar::erf::F64_ERF_FAST,
    ],
};
