// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_MIN: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::min::F16_MIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::min::F16_MIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::min::F16_MIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::min::F16_MIN,
        #[cfg(true)]
        crate::scalar::min::F16_MIN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::min::F16_MIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::min::F16_MIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::min::F16_MIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::min::F16_MIN,
        #[cfg(true)]
        crate::scalar::min::F16_MIN,
    ],
};

pub static BF16_MIN: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::min::BF16_MIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::min::BF16_MIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::min::BF16_MIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::min::BF16_MIN,
        #[cfg(true)]
        crate::scalar::min::BF16_MIN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::min::BF16_MIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::min::BF16_MIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::min::BF16_MIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::min::BF16_MIN,
        #[cfg(true)]
        crate::scalar::min::BF16_MIN,
    ],
};

pub static F32_MIN: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::min::F32_MIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::min::F32_MIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::min::F32_MIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::min::F32_MIN,
        #[cfg(true)]
        crate::scalar::min::F32_MIN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::min::F32_MIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::min::F32_MIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::min::F32_MIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::min::F32_MIN,
        #[cfg(true)]
        crate::scalar::min::F32_MIN,
    ],
};

pub static F64_MIN: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::min::F64_MIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::min::F64_MIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::min::F64_MIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::min::F64_MIN,
        #[cfg(true)]
        crate::scalar::min::F64_MIN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::min::F64_MIN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::min::F64_MIN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::min::F64_MIN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::min::F64_MIN,
        #[cfg(true)]
        crate::scalar::min::F64_MIN,
    ],
};
