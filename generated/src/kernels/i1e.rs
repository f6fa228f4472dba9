// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_I1E: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1e::F16_I1E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1e::F16_I1E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1e::F16_I1E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1e::F16_I1E,
        #[cfg(true)]
        crate::scalar::i1e::F16_I1E,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1e::F16_I1E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1e::F16_I1E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1e::F16_I1E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1e::F16_I1E,
        #[cfg(true)]
        crate::scalar::i1e::F16_I1E,
    ],
};

pub static BF16_I1E: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1e::BF16_I1E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1e::BF16_I1E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1e::BF16_I1E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1e::BF16_I1E,
        #[cfg(true)]
        crate::scalar::i1e::BF16_I1E,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1e::BF16_I1E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1e::BF16_I1E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1e::BF16_I1E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1e::BF16_I1E,
        #[cfg(true)]
        crate::scalar::i1e::BF16_I1E,
    ],
};

pub static F32_I1E: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1e::F32_I1E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1e::F32_I1E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1e::F32_I1E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1e::F32_I1E,
        #[cfg(true)]
        crate::scalar::i1e::F32_I1E,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1e::F32_I1E_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1e::F32_I1E_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1e::F32_I1E_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1e::F32_I1E_FAST,
        #[cfg(true)]
        crate::scalar::i1e::F32_I1E_FAST,
    ],
};

pub static F64_I1E: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1e::F64_I1E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1e::F64_I1E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1e::F64_I1E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1e::F64_I1E,
        #[cfg(true)]
        crate::scalar::i1e::F64_I1E,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i1e::F64_I1E_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i1e::F64_I1E_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i1e::F64_I1E_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i1e::F64_I1E_FAST,
        #[cfg(true)]
        crate::scalar::i1e::F64_I1E_FAST,
    ],
};
