// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_NEG: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::neg::F16_NEG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::neg::F16_NEG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::neg::F16_NEG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::neg::F16_NEG,
        #[cfg(true)]
        crate::scalar::neg::F16_NEG,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::neg::F16_NEG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::neg::F16_NEG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::neg::F16_NEG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::neg::F16_NEG,
        #[cfg(true)]
        crate::scalar::neg::F16_NEG,
    ],
};

pub static BF16_NEG: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::neg::BF16_NEG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::neg::BF16_NEG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::neg::BF16_NEG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::neg::BF16_NEG,
        #[cfg(true)]
        crate::scalar::neg::BF16_NEG,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::neg::BF16_NEG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::neg::BF16_NEG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::neg::BF16_NEG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::neg::BF16_NEG,
        #[cfg(true)]
        crate::scalar::neg::BF16_NEG,
    ],
};

pub static F32_NEG: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::neg::F32_NEG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::neg::F32_NEG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::neg::F32_NEG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::neg::F32_NEG,
        #[cfg(true)]
        crate::scalar::neg::F32_NEG,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::neg::F32_NEG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::neg::F32_NEG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::neg::F32_NEG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::neg::F32_NEG,
        #[cfg(true)]
        crate::scalar::neg::F32_NEG,
    ],
};

pub static F64_NEG: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::neg::F64_NEG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::neg::F64_NEG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::neg::F64_NEG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::neg::F64_NEG,
        #[cfg(true)]
        crate::scalar::neg::F64_NEG,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::neg::F64_NEG,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::neg::F64_NEG,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::neg::F64_NEG,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::neg::F64_NEG,
        #[cfg(true)]
        crate::scalar::neg::F64_NEG,
    ],
};
