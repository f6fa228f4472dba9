// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_LEAKY_RELU: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::leaky_relu::F16_LEAKY_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::leaky_relu::F16_LEAKY_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::leaky_relu::F16_LEAKY_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::leaky_relu::F16_LEAKY_RELU,
        #[cfg(true)]
        crate::scalar::leaky_relu::F16_LEAKY_RELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::leaky_relu::F16_LEAKY_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::leaky_relu::F16_LEAKY_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::leaky_relu::F16_LEAKY_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::leaky_relu::F16_LEAKY_RELU,
        #[cfg(true)]
        crate::scalar::leaky_relu::F16_LEAKY_RELU,
    ],
};

pub static BF16_LEAKY_RELU: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::leaky_relu::BF16_LEAKY_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::leaky_relu::BF16_LEAKY_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::leaky_relu::BF16_LEAKY_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::leaky_relu::BF16_LEAKY_RELU,
        #[cfg(true)]
        crate::scalar::leaky_relu::BF16_LEAKY_RELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::leaky_relu::BF16_LEAKY_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::leaky_relu::BF16_LEAKY_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::leaky_relu::BF16_LEAKY_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::leaky_relu::BF16_LEAKY_RELU,
        #[cfg(true)]
        crate::scalar::leaky_relu::BF16_LEAKY_RELU,
    ],
};

pub static F32_LEAKY_RELU: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::leaky_relu::F32_LEAKY_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::leaky_relu::F32_LEAKY_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::leaky_relu::F32_LEAKY_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::leaky_relu::F32_LEAKY_RELU,
        #[cfg(true)]
        crate::scalar::leaky_relu::F32_LEAKY_RELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::leaky_relu::F32_LEAKY_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::leaky_relu::F32_LEAKY_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::leaky_relu::F32_LEAKY_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::leaky_relu::F32_LEAKY_RELU,
        #[cfg(true)]
        crate::scalar::leaky_relu::F32_LEAKY_RELU,
    ],
};

pub static F64_LEAKY_RELU: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::leaky_relu::F64_LEAKY_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::leaky_relu::F64_LEAKY_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::leaky_relu::F64_LEAKY_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::leaky_relu::F64_LEAKY_RELU,
        #[cfg(true)]
        crate::scalar::leaky_relu::F64_LEAKY_RELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::leaky_relu::F64_LEAKY_RELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::leaky_relu::F64_LEAKY_RELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::leaky_relu::F64_LEAKY_RELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::leaky_relu::F64_LEAKY_RELU,
        #[cfg(true)]
        crate::scalar::leaky_relu::F64_LEAKY_RELU,
    ],
};
