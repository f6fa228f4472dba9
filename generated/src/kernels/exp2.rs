// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_EXP2: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp2::F16_EXP2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp2::F16_EXP2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp2::F16_EXP2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp2::F16_EXP2,
        #[cfg(true)]
        crate::scalar::exp2::F16_EXP2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp2::F16_EXP2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp2::F16_EXP2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp2::F16_EXP2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp2::F16_EXP2,
        #[cfg(true)]
        crate::scalar::exp2::F16_EXP2,
    ],
};

pub static BF16_EXP2: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp2::BF16_EXP2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp2::BF16_EXP2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp2::BF16_EXP2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp2::BF16_EXP2,
        #[cfg(true)]
        crate::scalar::exp2::BF16_EXP2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp2::BF16_EXP2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp2::BF16_EXP2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp2::BF16_EXP2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp2::BF16_EXP2,
        #[cfg(true)]
        crate::scalar::exp2::BF16_EXP2,
    ],
};

pub static F32_EXP2: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp2::F32_EXP2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp2::F32_EXP2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp2::F32_EXP2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp2::F32_EXP2,
        #[cfg(true)]
        crate::scalar::exp2::F32_EXP2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp2::F32_EXP2_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp2::F32_EXP2_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp2::F32_EXP2_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp2::F32_EXP2_FAST,
        #[cfg(true)]
        crate::scalar::exp2::F32_EXP2_FAST,
    ],
};

pub static F64_EXP2: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp2::F64_EXP2,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp2::F64_EXP2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp2::F64_EXP2,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp2::F64_EXP2,
        #[cfg(true)]
        crate::scalar::exp2::F64_EXP2,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp2::F64_EXP2_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp2::F64_EXP2_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp2::F64_EXP2_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp2::F64_EXP2_FAST,
        #[cfg(true)]
        crate::scalar::exp2::F64_EXP2_FAST,
    ],
};
