// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_MUL_ADD: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul_add::F16_MUL_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul_add::F16_MUL_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul_add::F16_MUL_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul_add::F16_MUL_ADD,
        #[cfg(true)]
        crate::scalar::mul_add::F16_MUL_ADD,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul_add::F16_MUL_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul_add::F16_MUL_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul_add::F16_MUL_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul_add::F16_MUL_ADD,
        #[cfg(true)]
        crate::scalar::mul_add::F16_MUL_ADD,
    ],
};

pub static BF16_MUL_ADD: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul_add::BF16_MUL_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul_add::BF16_MUL_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul_add::BF16_MUL_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul_add::BF16_MUL_ADD,
        #[cfg(true)]
        crate::scalar::mul_add::BF16_MUL_ADD,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul_add::BF16_MUL_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul_add::BF16_MUL_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul_add::BF16_MUL_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul_add::BF16_MUL_ADD,
        #[cfg(true)]
        crate::scalar::mul_add::BF16_MUL_ADD,
    ],
};

pub static F32_MUL_ADD: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul_add::F32_MUL_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul_add::F32_MUL_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul_add::F32_MUL_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul_add::F32_MUL_ADD,
        #[cfg(true)]
        crate::scalar::mul_add::F32_MUL_ADD,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul_add::F32_MUL_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul_add::F32_MUL_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul_add::F32_MUL_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul_add::F32_MUL_ADD,
        #[cfg(true)]
        crate::scalar::mul_add::F32_MUL_ADD,
    ],
};

pub static F64_MUL_ADD: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul_add::F64_MUL_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul_add::F64_MUL_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul_add::F64_MUL_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul_add::F64_MUL_ADD,
        #[cfg(true)]
        crate::scalar::mul_add::F64_MUL_ADD,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul_add::F64_MUL_ADD,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul_add::F64_MUL_ADD,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul_add::F64_MUL_ADD,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul_add::F64_MUL_ADD,
        #[cfg(true)]
        crate::scalar::mul_add::F64_MUL_ADD,
    ],
};
