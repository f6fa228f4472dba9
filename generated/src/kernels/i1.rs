// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_I1: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1::F16_I1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1::F16_I1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1::F16_I1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1::F16_I1,
        #[cfg(true)]
        crate::scalar::i1::F16_I1,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1::F16_I1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1::F16_I1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1::F16_I1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1::F16_I1,
        #[cfg(true)]
        crate::scalar::i1::F16_I1,
    ],
};

pub static BF16_I1: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1::BF16_I1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1::BF16_I1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1::BF16_I1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1::BF16_I1,
        #[cfg(true)]
        crate::scalar::i1::BF16_I1,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1::BF16_I1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1::BF16_I1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1::BF16_I1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1::BF16_I1,
        #[cfg(true)]
        crate::scalar::i1::BF16_I1,
    ],
};

pub static F32_I1: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1::F32_I1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1::F32_I1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1::F32_I1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1::F32_I1,
        #[cfg(true)]
        crate::scalar::i1::F32_I1,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1::F32_I1_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1::F32_I1_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1::F32_I1_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1::F32_I1_FAST,
        #[cfg(true)]
        crate::scalar::i1::F32_I1_FAST,
    ],
};

pub static F64_I1: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1::F64_I1,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1::F64_I1,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1::F64_I1,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1::F64_I1,
        #[cfg(true)]
        crate::scalar::i1::F64_I1,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1::F64_I1_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1::F64_I1_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1::F64_I1_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1::F64_I1_FAST,
        #[cfg(true)]
        crate::scalar::i1::F64_I1_FAST,
    ],
};
