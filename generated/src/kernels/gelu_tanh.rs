// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_GELU_TANH: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu_tanh::F16_GELU_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu_tanh::F16_GELU_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu_tanh::F16_GELU_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu_tanh::F16_GELU_TANH,
        #[cfg(true)]
        crate::scalar::gelu_tanh::F16_GELU_TANH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu_tanh::F16_GELU_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu_tanh::F16_GELU_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu_tanh::F16_GELU_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu_tanh::F16_GELU_TANH,
        #[cfg(true)]
        crate::scalar::gelu_tanh::F16_GELU_TANH,
    ],
};

pub static BF16_GELU_TANH: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu_tanh::BF16_GELU_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu_tanh::BF16_GELU_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu_tanh::BF16_GELU_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu_tanh::BF16_GELU_TANH,
        #[cfg(true)]
        crate::scalar::gelu_tanh::BF16_GELU_TANH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu_tanh::BF16_GELU_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu_tanh::BF16_GELU_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu_tanh::BF16_GELU_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu_tanh::BF16_GELU_TANH,
        #[cfg(true)]
        crate::scalar::gelu_tanh::BF16_GELU_TANH,
    ],
};

pub static F32_GELU_TANH: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu_tanh::F32_GELU_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu_tanh::F32_GELU_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu_tanh::F32_GELU_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu_tanh::F32_GELU_TANH,
        #[cfg(true)]
        crate::scalar::gelu_tanh::F32_GELU_TANH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu_tanh::F32_GELU_TANH_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu_tanh::F32_GELU_TANH_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu_tanh::F32_GELU_TANH_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu_tanh::F32_GELU_TANH_FAST,
        #[cfg(true)]
        crate::scalar::gelu_tanh::F32_GELU_TANH_FAST,
    ],
};

pub static F64_GELU_TANH: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu_tanh::F64_GELU_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu_tanh::F64_GELU_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu_tanh::F64_GELU_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu_tanh::F64_GELU_TANH,
        #[cfg(true)]
        crate::scalar::gelu_tanh::F64_GELU_TANH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu_tanh::F64_GELU_TANH_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu_tanh::F64_GELU_TANH_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu_tanh::F64_GELU_TANH_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu_tanh::F64_GELU_TANH_FAST,
        #[cfg(true)]
        crate::scalar::gelu_tanh::F64_GELU_TANH_FAST,
    ],
};
