// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_I0E: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0e::F16_I0E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0e::F16_I0E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0e::F16_I0E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0e::F16_I0E,
        #[cfg(true)]
        crate::scalar::i0e::F16_I0E,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0e::F16_I0E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0e::F16_I0E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0e::F16_I0E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0e::F16_I0E,
        #[cfg(true)]
        crate::scalar::i0e::F16_I0E,
    ],
};

pub static BF16_I0E: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0e::BF16_I0E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0e::BF16_I0E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0e::BF16_I0E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0e::BF16_I0E,
        #[cfg(true)]
        crate::scalar::i0e::BF16_I0E,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0e::BF16_I0E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0e::BF16_I0E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0e::BF16_I0E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0e::BF16_I0E,
        #[cfg(true)]
        crate::scalar::i0e::BF16_I0E,
    ],
};

pub static F32_I0E: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0e::F32_I0E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0e::F32_I0E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0e::F32_I0E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0e::F32_I0E,
        #[cfg(true)]
        crate::scalar::i0e::F32_I0E,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0e::F32_I0E_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0e::F32_I0E_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0e::F32_I0E_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0e::F32_I0E_FAST,
        #[cfg(true)]
        crate::scalar::i0e::F32_I0E_FAST,
    ],
};

pub static F64_I0E: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0e::F64_I0E,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0e::F64_I0E,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0e::F64_I0E,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0e::F64_I0E,
        #[cfg(true)]
        crate::scalar::i0e::F64_I0E,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0e::F64_I0E_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0e::F64_I0E_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0e::F64_I0E_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0e::F64_I0E_FAST,
        #[cfg(true)]
        crate::scalar::i0e::F64_I0E_FAST,
    ],
};
