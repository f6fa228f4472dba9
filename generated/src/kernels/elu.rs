// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_ELU: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::elu::F16_ELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::elu::F16_ELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::elu::F16_ELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::elu::F16_ELU,
        #[cfg(true)]
        crate::scalar::elu::F16_ELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::elu::F16_ELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::elu::F16_ELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::elu::F16_ELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::elu::F16_ELU,
        #[cfg(true)]
        crate::scalar::elu::F16_ELU,
    ],
};

pub static BF16_ELU: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::elu::BF16_ELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::elu::BF16_ELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::elu::BF16_ELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::elu::BF16_ELU,
        #[cfg(true)]
        crate::scalar::elu::BF16_ELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::elu::BF16_ELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::elu::BF16_ELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::elu::BF16_ELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::elu::BF16_ELU,
        #[cfg(true)]
        crate::scalar::elu::BF16_ELU,
    ],
};

pub static F32_ELU: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::elu::F32_ELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::elu::F32_ELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::elu::F32_ELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::elu::F32_ELU,
        #[cfg(true)]
        crate::scalar::elu::F32_ELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::elu::F32_ELU_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::elu::F32_ELU_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::elu::F32_ELU_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::elu::F32_ELU_FAST,
        #[cfg(true)]
        crate::scalar::elu::F32_ELU_FAST,
    ],
};

pub static F64_ELU: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::elu::F64_ELU,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::elu::F64_ELU,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::elu::F64_ELU,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::elu::F64_ELU,
        #[cfg(true)]
        crate::scalar::elu::F64_ELU,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::elu::F64_ELU_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::elu::F64_ELU_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::elu::F64_ELU_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::elu::F64_ELU_FAST,
        #[cfg(true)]
        crate::scalar::elu::F64_ELU_FAST,
    ],
};
