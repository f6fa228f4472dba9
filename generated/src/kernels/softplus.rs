// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_SOFTPLUS: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::softplus::F16_SOFTPLUS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::softplus::F16_SOFTPLUS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::softplus::F16_SOFTPLUS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::softplus::F16_SOFTPLUS,
        #[cfg(true)]
        crate::scalar::softplus::F16_SOFTPLUS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::softplus::F16_SOFTPLUS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::softplus::F16_SOFTPLUS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::softplus::F16_SOFTPLUS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::softplus::F16_SOFTPLUS,
        #[cfg(true)]
        crate::scalar::softplus::F16_SOFTPLUS,
    ],
};

pub static BF16_SOFTPLUS: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::softplus::BF16_SOFTPLUS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::softplus::BF16_SOFTPLUS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::softplus::BF16_SOFTPLUS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::softplus::BF16_SOFTPLUS,
        #[cfg(true)]
        crate::scalar::softplus::BF16_SOFTPLUS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::softplus::BF16_SOFTPLUS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::softplus::BF16_SOFTPLUS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::softplus::BF16_SOFTPLUS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::softplus::BF16_SOFTPLUS,
        #[cfg(true)]
        crate::scalar::softplus::BF16_SOFTPLUS,
    ],
};

pub static F32_SOFTPLUS: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::softplus::F32_SOFTPLUS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::softplus::F32_SOFTPLUS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::softplus::F32_SOFTPLUS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::softplus::F32_SOFTPLUS,
        #[cfg(true)]
        crate::scalar::softplus::F32_SOFTPLUS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::softplus::F32_SOFTPLUS_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::softplus::F32_SOFTPLUS_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::softplus::F32_SOFTPLUS_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::softplus::F32_SOFTPLUS_FAST,
        #[cfg(true)]
        crate::scalar::softplus::F32_SOFTPLUS_FAST,
    ],
};

pub static F64_SOFTPLUS: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::softplus::F64_SOFTPLUS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::softplus::F64_SOFTPLUS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::softplus::F64_SOFTPLUS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::softplus::F64_SOFTPLUS,
        #[cfg(true)]
        crate::scalar::softplus::F64_SOFTPLUS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::softplus::F64_SOFTPLUS_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::softplus::F64_SOFTPLUS_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::softplus::F64_SOFTPLUS_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::softplus::F64_SOFTPLUS_FAST,
        #[cfg(true)]
        crate::scalar::softplus::F64_SOFTPLUS_FAST,
    ],
};
