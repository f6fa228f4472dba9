// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_I0: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0::F16_I0,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0::F16_I0,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0::F16_I0,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0::F16_I0,
        #[cfg(true)]
        crate::scalar::i0::F16_I0,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0::F16_I0,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0::F16_I0,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0::F16_I0,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0::F16_I0,
        #[cfg(true)]
        crate::scalar::i0::F16_I0,
    ],
};

pub static BF16_I0: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0::BF16_I0,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0::BF16_I0,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0::BF16_I0,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0::BF16_I0,
        #[cfg(true)]
        crate::scalar::i0::BF16_I0,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0::BF16_I0,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0::BF16_I0,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0::BF16_I0,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0::BF16_I0,
        #[cfg(true)]
        crate::scalar::i0::BF16_I0,
    ],
};

pub static F32_I0: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0::F32_I0,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0::F32_I0,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0::F32_I0,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0::F32_I0,
        #[cfg(true)]
        crate::scalar::i0::F32_I0,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0::F32_I0_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0::F32_I0_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0::F32_I0_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0::F32_I0_FAST,
        #[cfg(true)]
        crate::scalar::i0::F32_I0_FAST,
    ],
};

pub static F64_I0: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0::F64_I0,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0::F64_I0,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0::F64_I0,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0::F64_I0,
        #[cfg(true)]
        crate::scalar::i0::F64_I0,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::i0::F64_I0_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::i0::F64_I0_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::i0::F64_I0_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::i0::F64_I0_FAST,
        #[cfg(true)]
        crate::scalar::i0::F64_I0_FAST,
    ],
};
