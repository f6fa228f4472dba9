// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_PRELU: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::prelu::F16_PRELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::prelu::F16_PRELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::prelu::F16_PRELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::prelu::F16_PRELU,
        #[cfg(true)]
        crate::scalar::prelu::F16_PRELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::prelu::F16_PRELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::prelu::F16_PRELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::prelu::F16_PRELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::prelu::F16_PRELU,
        #[cfg(true)]
        crate::scalar::prelu::F16_PRELU,
    ],
};

pub static BF16_PRELU: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::prelu::BF16_PRELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::prelu::BF16_PRELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::prelu::BF16_PRELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::prelu::BF16_PRELU,
        #[cfg(true)]
        crate::scalar::prelu::BF16_PRELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::prelu::BF16_PRELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::prelu::BF16_PRELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::prelu::BF16_PRELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::prelu::BF16_PRELU,
        #[cfg(true)]
        crate::scalar::prelu::BF16_PRELU,
    ],
};

pub static F32_PRELU: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::prelu::F32_PRELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::prelu::F32_PRELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::prelu::F32_PRELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::prelu::F32_PRELU,
        #[cfg(true)]
        crate::scalar::prelu::F32_PRELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::prelu::F32_PRELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::prelu::F32_PRELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::prelu::F32_PRELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::prelu::F32_PRELU,
        #[cfg(true)]
        crate::scalar::prelu::F32_PRELU,
    ],
};

pub static F64_PRELU: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::prelu::F64_PRELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::prelu::F64_PRELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::prelu::F64_PRELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::prelu::F64_PRELU,
        #[cfg(true)]
        crate::scalar::prelu::F64_PRELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::prelu::F64_PRELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::prelu::F64_PRELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::prelu::F64_PRELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::prelu::F64_PRELU,
        #[cfg(true)]
        crate::scalar::prelu::F64_PRELU,
    ],
};
