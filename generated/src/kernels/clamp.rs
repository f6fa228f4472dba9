// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_CLAMP: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::clamp::F16_CLAMP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::clamp::F16_CLAMP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::clamp::F16_CLAMP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::clamp::F16_CLAMP,
        #[cfg(true)]
        crate::scalar::clamp::F16_CLAMP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::clamp::F16_CLAMP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::clamp::F16_CLAMP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::clamp::F16_CLAMP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::clamp::F16_CLAMP,
        #[cfg(true)]
        crate::scalar::clamp::F16_CLAMP,
    ],
};

pub static BF16_CLAMP: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::clamp::BF16_CLAMP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::clamp::BF16_CLAMP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::clamp::BF16_CLAMP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::clamp::BF16_CLAMP,
        #[cfg(true)]
        crate::scalar::clamp::BF16_CLAMP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::clamp::BF16_CLAMP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::clamp::BF16_CLAMP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::clamp::BF16_CLAMP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::clamp::BF16_CLAMP,
        #[cfg(true)]
        crate::scalar::clamp::BF16_CLAMP,
    ],
};

pub static F32_CLAMP: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::clamp::F32_CLAMP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::clamp::F32_CLAMP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::clamp::F32_CLAMP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::clamp::F32_CLAMP,
        #[cfg(true)]
        crate::scalar::clamp::F32_CLAMP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::clamp::F32_CLAMP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::clamp::F32_CLAMP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::clamp::F32_CLAMP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::clamp::F32_CLAMP,
        #[cfg(true)]
        crate::scalar::clamp::F32_CLAMP,
    ],
};

pub static F64_CLAMP: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::clamp::F64_CLAMP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::clamp::F64_CLAMP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::clamp::F64_CLAMP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::clamp::F64_CLAMP,
        #[cfg(true)]
        crate::scalar::clamp::F64_CLAMP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::clamp::F64_CLAMP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::clamp::F64_CLAMP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::clamp::F64_CLAMP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::clamp::F64_CLAMP,
        #[cfg(true)]
        crate::scalar::clamp::F64_CLAMP,
    ],
};
