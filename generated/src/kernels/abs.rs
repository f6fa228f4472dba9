// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_ABS: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::abs::F16_ABS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::abs::F16_ABS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::abs::F16_ABS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::abs::F16_ABS,
        #[cfg(true)]
        crate::scalar::abs::F16_ABS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::abs::F16_ABS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::abs::F16_ABS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::abs::F16_ABS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::abs::F16_ABS,
        #[cfg(true)]
        crate::scalar::abs::F16_ABS,
    ],
};

pub static BF16_ABS: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::abs::BF16_ABS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::abs::BF16_ABS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::abs::BF16_ABS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::abs::BF16_ABS,
        #[cfg(true)]
        crate::scalar::abs::BF16_ABS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::abs::BF16_ABS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::abs::BF16_ABS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::abs::BF16_ABS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::abs::BF16_ABS,
        #[cfg(true)]
        crate::scalar::abs::BF16_ABS,
    ],
};

pub static F32_ABS: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::abs::F32_ABS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::abs::F32_ABS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::abs::F32_ABS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::abs::F32_ABS,
        #[cfg(true)]
        crate::scalar::abs::F32_ABS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::abs::F32_ABS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::abs::F32_ABS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::abs::F32_ABS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::abs::F32_ABS,
        #[cfg(true)]
        crate::scalar::abs::F32_ABS,
    ],
};

pub static F64_ABS: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::abs::F64_ABS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::abs::F64_ABS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::abs::F64_ABS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::abs::F64_ABS,
        #[cfg(true)]
        crate::scalar::abs::F64_ABS,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::abs::F64_ABS,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::abs::F64_ABS,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::abs::F64_ABS,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::abs::F64_ABS,
        #[cfg(true)]
        crate::scalar::abs::F64_ABS,
    ],
};
