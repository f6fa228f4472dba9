// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_EXP: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp::F16_EXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp::F16_EXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp::F16_EXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp::F16_EXP,
        #[cfg(true)]
        crate::scalar::exp::F16_EXP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp::F16_EXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp::F16_EXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp::F16_EXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp::F16_EXP,
        #[cfg(true)]
        crate::scalar::exp::F16_EXP,
    ],
};

pub static BF16_EXP: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp::BF16_EXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp::BF16_EXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp::BF16_EXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp::BF16_EXP,
        #[cfg(true)]
        crate::scalar::exp::BF16_EXP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp::BF16_EXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp::BF16_EXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp::BF16_EXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp::BF16_EXP,
        #[cfg(true)]
        crate::scalar::exp::BF16_EXP,
    ],
};

pub static F32_EXP: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp::F32_EXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp::F32_EXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp::F32_EXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp::F32_EXP,
        #[cfg(true)]
        crate::scalar::exp::F32_EXP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp::F32_EXP_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp::F32_EXP_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp::F32_EXP_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp::F32_EXP_FAST,
        #[cfg(true)]
        crate::scalar::exp::F32_EXP_FAST,
    ],
};

pub static F64_EXP: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp::F64_EXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp::F64_EXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp::F64_EXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp::F64_EXP,
        #[cfg(true)]
        crate::scalar::exp::F64_EXP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::exp::F64_EXP_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::exp::F64_EXP_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::exp::F64_EXP_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::exp::F64_EXP_FAST,
        #[cfg(true)]
        crate::scalar::exp::F64_EXP_FAST,
    ],
};
