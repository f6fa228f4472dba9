// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_SIN: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sin::F16_SIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sin::F16_SIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sin::F16_SIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sin::F16_SIN,
        #[cfg(true)]
        crate::scalar::sin::F16_SIN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sin::F16_SIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sin::F16_SIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sin::F16_SIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sin::F16_SIN,
        #[cfg(true)]
        crate::scalar::sin::F16_SIN,
    ],
};

pub static BF16_SIN: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sin::BF16_SIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sin::BF16_SIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sin::BF16_SIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sin::BF16_SIN,
        #[cfg(true)]
        crate::scalar::sin::BF16_SIN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sin::BF16_SIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sin::BF16_SIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sin::BF16_SIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sin::BF16_SIN,
        #[cfg(true)]
        crate::scalar::sin::BF16_SIN,
    ],
};

pub static F32_SIN: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sin::F32_SIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sin::F32_SIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sin::F32_SIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sin::F32_SIN,
        #[cfg(true)]
        crate::scalar::sin::F32_SIN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sin::F32_SIN_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sin::F32_SIN_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sin::F32_SIN_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sin::F32_SIN_FAST,
        #[cfg(true)]
        crate::scalar::sin::F32_SIN_FAST,
    ],
};

pub static F64_SIN: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sin::F64_SIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sin::F64_SIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sin::F64_SIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sin::F64_SIN,
        #[cfg(true)]
        crate::scalar::sin::F64_SIN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sin::F64_SIN_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sin::F64_SIN_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sin::F64_SIN_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sin::F64_SIN_FAST,
        #[cfg(true)]
        crate::scalar::sin::F64_SIN_FAST,
    ],
};
