// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_GELU: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu::F16_GELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu::F16_GELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu::F16_GELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu::F16_GELU,
        #[cfg(true)]
        crate::scalar::gelu::F16_GELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu::F16_GELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu::F16_GELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu::F16_GELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu::F16_GELU,
        #[cfg(true)]
        crate::scalar::gelu::F16_GELU,
    ],
};

pub static BF16_GELU: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu::BF16_GELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu::BF16_GELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu::BF16_GELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu::BF16_GELU,
        #[cfg(true)]
        crate::scalar::gelu::BF16_GELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu::BF16_GELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu::BF16_GELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu::BF16_GELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu::BF16_GELU,
        #[cfg(true)]
        crate::scalar::gelu::BF16_GELU,
    ],
};

pub static F32_GELU: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu::F32_GELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu::F32_GELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu::F32_GELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu::F32_GELU,
        #[cfg(true)]
        crate::scalar::gelu::F32_GELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu::F32_GELU_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu::F32_GELU_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu::F32_GELU_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu::F32_GELU_FAST,
        #[cfg(true)]
        crate::scalar::gelu::F32_GELU_FAST,
    ],
};

pub static F64_GELU: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu::F64_GELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu::F64_GELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu::F64_GELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu::F64_GELU,
        #[cfg(true)]
        crate::scalar::gelu::F64_GELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::gelu::F64_GELU_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::gelu::F64_GELU_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::gelu::F64_GELU_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::gelu::F64_GELU_FAST,
        #[cfg(true)]
        crate::scalar::gelu::F64_GELU_FAST,
    ],
};
