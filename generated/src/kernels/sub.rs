// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_SUB: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F16_SUB,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F16_SUB,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F16_SUB,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F16_SUB,
        #[cfg(true)]
        crate::scalar::sub::F16_SUB,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F16_SUB,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F16_SUB,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F16_SUB,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F16_SUB,
        #[cfg(true)]
        crate::scalar::sub::F16_SUB,
    ],
};

pub static F16_SUB_MINMAX: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F16_SUB_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F16_SUB_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F16_SUB_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F16_SUB_MINMAX,
        #[cfg(true)]
        crate::scalar::sub::F16_SUB_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F16_SUB_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F16_SUB_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F16_SUB_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F16_SUB_MINMAX,
        #[cfg(true)]
        crate::scalar::sub::F16_SUB_MINMAX,
    ],
};

pub static BF16_SUB: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::BF16_SUB,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::BF16_SUB,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::BF16_SUB,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::BF16_SUB,
        #[cfg(true)]
        crate::scalar::sub::BF16_SUB,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::BF16_SUB,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::BF16_SUB,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::BF16_SUB,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::BF16_SUB,
        #[cfg(true)]
        crate::scalar::sub::BF16_SUB,
    ],
};

pub static BF16_SUB_MINMAX: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::BF16_SUB_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::BF16_SUB_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::BF16_SUB_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::BF16_SUB_MINMAX,
        #[cfg(true)]
        crate::scalar::sub::BF16_SUB_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::BF16_SUB_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::BF16_SUB_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::BF16_SUB_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::BF16_SUB_MINMAX,
        #[cfg(true)]
        crate::scalar::sub::BF16_SUB_MINMAX,
    ],
};

pub static F32_SUB: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F32_SUB,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F32_SUB,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F32_SUB,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F32_SUB,
        #[cfg(true)]
        crate::scalar::sub::F32_SUB,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F32_SUB,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F32_SUB,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F32_SUB,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F32_SUB,
        #[cfg(true)]
        crate::scalar::sub::F32_SUB,
    ],
};

pub static F32_SUB_MINMAX: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F32_SUB_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F32_SUB_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F32_SUB_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F32_SUB_MINMAX,
        #[cfg(true)]
        crate::scalar::sub::F32_SUB_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F32_SUB_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F32_SUB_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F32_SUB_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F32_SUB_MINMAX,
        #[cfg(true)]
        crate::scalar::sub::F32_SUB_MINMAX,
    ],
};

pub static F64_SUB: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F64_SUB,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F64_SUB,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F64_SUB,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F64_SUB,
        #[cfg(true)]
        crate::scalar::sub::F64_SUB,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F64_SUB,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F64_SUB,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F64_SUB,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F64_SUB,
        #[cfg(true)]
        crate::scalar::sub::F64_SUB,
    ],
};

pub static F64_SUB_MINMAX: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F64_SUB_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F64_SUB_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F64_SUB_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F64_SUB_MINMAX,
        #[cfg(true)]
        crate::scalar::sub::F64_SUB_MINMAX,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::sub::F64_SUB_MINMAX,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::sub::F64_SUB_MINMAX,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::sub::F64_SUB_MINMAX,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::sub::F64_SUB_MINMAX,
        #[cfg(true)]
        crate::scalar::sub::F64_SUB_MINMAX,
    ],
};
