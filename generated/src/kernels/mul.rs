// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_MUL: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F16_MUL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F16_MUL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F16_MUL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F16_MUL,
        #[cfg(true)]
        crate::scalar::mul::F16_MUL,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F16_MUL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F16_MUL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F16_MUL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F16_MUL,
        #[cfg(true)]
        crate::scalar::mul::F16_MUL,
    ],
};

pub static F16_MUL_MINMAX: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F16_MUL_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F16_MUL_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F16_MUL_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F16_MUL_MINMAX,
        #[cfg(true)]
        crate::scalar::mul::F16_MUL_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F16_MUL_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F16_MUL_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F16_MUL_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F16_MUL_MINMAX,
        #[cfg(true)]
        crate::scalar::mul::F16_MUL_MINMAX,
    ],
};

pub static BF16_MUL: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::BF16_MUL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::BF16_MUL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::BF16_MUL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::BF16_MUL,
        #[cfg(true)]
        crate::scalar::mul::BF16_MUL,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::BF16_MUL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::BF16_MUL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::BF16_MUL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::BF16_MUL,
        #[cfg(true)]
        crate::scalar::mul::BF16_MUL,
    ],
};

pub static BF16_MUL_MINMAX: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::BF16_MUL_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::BF16_MUL_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::BF16_MUL_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::BF16_MUL_MINMAX,
        #[cfg(true)]
        crate::scalar::mul::BF16_MUL_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::BF16_MUL_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::BF16_MUL_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::BF16_MUL_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::BF16_MUL_MINMAX,
        #[cfg(true)]
        crate::scalar::mul::BF16_MUL_MINMAX,
    ],
};

pub static F32_MUL: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F32_MUL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F32_MUL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F32_MUL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F32_MUL,
        #[cfg(true)]
        crate::scalar::mul::F32_MUL,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F32_MUL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F32_MUL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F32_MUL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F32_MUL,
        #[cfg(true)]
        crate::scalar::mul::F32_MUL,
    ],
};

pub static F32_MUL_MINMAX: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F32_MUL_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F32_MUL_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F32_MUL_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F32_MUL_MINMAX,
        #[cfg(true)]
        crate::scalar::mul::F32_MUL_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F32_MUL_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F32_MUL_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F32_MUL_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F32_MUL_MINMAX,
        #[cfg(true)]
        crate::scalar::mul::F32_MUL_MINMAX,
    ],
};

pub static F64_MUL: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F64_MUL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F64_MUL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F64_MUL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F64_MUL,
        #[cfg(true)]
        crate::scalar::mul::F64_MUL,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F64_MUL,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F64_MUL,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F64_MUL,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F64_MUL,
        #[cfg(true)]
        crate::scalar::mul::F64_MUL,
    ],
};

pub static F64_MUL_MINMAX: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F64_MUL_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F64_MUL_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F64_MUL_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F64_MUL_MINMAX,
        #[cfg(true)]
        crate::scalar::mul::F64_MUL_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::mul::F64_MUL_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::mul::F64_MUL_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::mul::F64_MUL_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::mul::F64_MUL_MINMAX,
        #[cfg(true)]
        crate::scalar::mul::F64_MUL_MINMAX,
    ],
};
