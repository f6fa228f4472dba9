// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_HARDSWISH: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::hardswish::F16_HARDSWISH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::hardswish::F16_HARDSWISH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::hardswish::F16_HARDSWISH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::hardswish::F16_HARDSWISH,
        #[cfg(true)]
        crate::scalar::hardswish::F16_HARDSWISH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::hardswish::F16_HARDSWISH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::hardswish::F16_HARDSWISH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::hardswish::F16_HARDSWISH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::hardswish::F16_HARDSWISH,
        #[cfg(true)]
        crate::scalar::hardswish::F16_HARDSWISH,
    ],
};

pub static BF16_HARDSWISH: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::hardswish::BF16_HARDSWISH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::hardswish::BF16_HARDSWISH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::hardswish::BF16_HARDSWISH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::hardswish::BF16_HARDSWISH,
        #[cfg(true)]
        crate::scalar::hardswish::BF16_HARDSWISH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::hardswish::BF16_HARDSWISH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::hardswish::BF16_HARDSWISH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::hardswish::BF16_HARDSWISH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::hardswish::BF16_HARDSWISH,
        #[cfg(true)]
        crate::scalar::hardswish::BF16_HARDSWISH,
    ],
};

pub static F32_HARDSWISH: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::hardswish::F32_HARDSWISH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::hardswish::F32_HARDSWISH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::hardswish::F32_HARDSWISH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::hardswish::F32_HARDSWISH,
        #[cfg(true)]
        crate::scalar::hardswish::F32_HARDSWISH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::hardswish::F32_HARDSWISH_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::hardswish::F32_HARDSWISH_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::hardswish::F32_HARDSWISH_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::hardswish::F32_HARDSWISH_FAST,
        #[cfg(true)]
        crate::scalar::hardswish::F32_HARDSWISH_FAST,
    ],
};

pub static F64_HARDSWISH: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::hardswish::F64_HARDSWISH,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::hardswish::F64_HARDSWISH,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::hardswish::F64_HARDSWISH,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::hardswish::F64_HARDSWISH,
        #[cfg(true)]
        crate::scalar::hardswish::F64_HARDSWISH,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::hardswish::F64_HARDSWISH_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::hardswish::F64_HARDSWISH_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::hardswish::F64_HARDSWISH_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::hardswish::F64_HARDSWISH_FAST,
        #[cfg(true)]
        crate::scalar::hardswish::F64_HARDSWISH_FAST,
    ],
};
