// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_RELU: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::relu::F16_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::relu::F16_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::relu::F16_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::relu::F16_RELU,
        #[cfg(true)]
        crate::scalar::relu::F16_RELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::relu::F16_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::relu::F16_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::relu::F16_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::relu::F16_RELU,
        #[cfg(true)]
        crate::scalar::relu::F16_RELU,
    ],
};

pub static BF16_RELU: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::relu::BF16_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::relu::BF16_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::relu::BF16_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::relu::BF16_RELU,
        #[cfg(true)]
        crate::scalar::relu::BF16_RELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::relu::BF16_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::relu::BF16_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::relu::BF16_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::relu::BF16_RELU,
        #[cfg(true)]
        crate::scalar::relu::BF16_RELU,
    ],
};

pub static F32_RELU: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::relu::F32_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::relu::F32_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::relu::F32_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::relu::F32_RELU,
        #[cfg(true)]
        crate::scalar::relu::F32_RELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::relu::F32_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::relu::F32_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::relu::F32_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::relu::F32_RELU,
        #[cfg(true)]
        crate::scalar::relu::F32_RELU,
    ],
};

pub static F64_RELU: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::relu::F64_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::relu::F64_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::relu::F64_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::relu::F64_RELU,
        #[cfg(true)]
        crate::scalar::relu::F64_RELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::relu::F64_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::relu::F64_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::relu::F64_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::relu::F64_RELU,
        #[cfg(true)]
        crate::scalar::relu::F64_RELU,
    ],
};
