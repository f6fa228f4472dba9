// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_SIGMOID: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sigmoid::F16_SIGMOID,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sigmoid::F16_SIGMOID,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sigmoid::F16_SIGMOID,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sigmoid::F16_SIGMOID,
        #[cfg(true)]
        crate::scalar::sigmoid::F16_SIGMOID,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sigmoid::F16_SIGMOID,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sigmoid::F16_SIGMOID,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sigmoid::F16_SIGMOID,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sigmoid::F16_SIGMOID,
        #[cfg(true)]
        crate::scalar::sigmoid::F16_SIGMOID,
    ],
};

pub static BF16_SIGMOID: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sigmoid::BF16_SIGMOID,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sigmoid::BF16_SIGMOID,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sigmoid::BF16_SIGMOID,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sigmoid::BF16_SIGMOID,
        #[cfg(true)]
        crate::scalar::sigmoid::BF16_SIGMOID,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sigmoid::BF16_SIGMOID,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sigmoid::BF16_SIGMOID,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sigmoid::BF16_SIGMOID,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sigmoid::BF16_SIGMOID,
        #[cfg(true)]
        crate::scalar::sigmoid::BF16_SIGMOID,
    ],
};

pub static F32_SIGMOID: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sigmoid::F32_SIGMOID,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sigmoid::F32_SIGMOID,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sigmoid::F32_SIGMOID,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sigmoid::F32_SIGMOID,
        #[cfg(true)]
        crate::scalar::sigmoid::F32_SIGMOID,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sigmoid::F32_SIGMOID_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sigmoid::F32_SIGMOID_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sigmoid::F32_SIGMOID_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sigmoid::F32_SIGMOID_FAST,
        #[cfg(true)]
        crate::scalar::sigmoid::F32_SIGMOID_FAST,
    ],
};

pub static F64_SIGMOID: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sigmoid::F64_SIGMOID,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sigmoid::F64_SIGMOID,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sigmoid::F64_SIGMOID,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sigmoid::F64_SIGMOID,
        #[cfg(true)]
        crate::scalar::sigmoid::F64_SIGMOID,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sigmoid::F64_SIGMOID_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sigmoid::F64_SIGMOID_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sigmoid::F64_SIGMOID_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sigmoid::F64_SIGMOID_FAST,
        #[cfg(true)]
        crate::scalar::sigmoid::F64_SIGMOID_FAST,
    ],
};
