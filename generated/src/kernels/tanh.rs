// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_TANH: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::tanh::F16_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::tanh::F16_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::tanh::F16_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::tanh::F16_TANH,
        #[cfg(true)]
        crate::scalar::tanh::F16_TANH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::tanh::F16_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::tanh::F16_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::tanh::F16_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::tanh::F16_TANH,
        #[cfg(true)]
        crate::scalar::tanh::F16_TANH,
    ],
};

pub static BF16_TANH: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::tanh::BF16_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::tanh::BF16_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::tanh::BF16_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::tanh::BF16_TANH,
        #[cfg(true)]
        crate::scalar::tanh::BF16_TANH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::tanh::BF16_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::tanh::BF16_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::tanh::BF16_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::tanh::BF16_TANH,
        #[cfg(true)]
        crate::scalar::tanh::BF16_TANH,
    ],
};

pub static F32_TANH: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::tanh::F32_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::tanh::F32_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::tanh::F32_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::tanh::F32_TANH,
        #[cfg(true)]
        crate::scalar::tanh::F32_TANH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::tanh::F32_TANH_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::tanh::F32_TANH_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::tanh::F32_TANH_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::tanh::F32_TANH_FAST,
        #[cfg(true)]
        crate::scalar::tanh::F32_TANH_FAST,
    ],
};

pub static F64_TANH: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::tanh::F64_TANH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::tanh::F64_TANH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::tanh::F64_TANH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::tanh::F64_TANH,
        #[cfg(true)]
        crate::scalar::tanh::F64_TANH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::tanh::F64_TANH_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::tanh::F64_TANH_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::tanh::F64_TANH_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::tanh::F64_TANH_FAST,
        #[cfg(true)]
        crate::scalar::tanh::F64_TANH_FAST,
    ],
};
