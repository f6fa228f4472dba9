// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_CONVERT_F16: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F16_CONVERT_F16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F16_CONVERT_F16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F16_CONVERT_F16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F16_CONVERT_F16,
        #[cfg(true)]
        crate::scalar::convert::F16_CONVERT_F16,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F16_CONVERT_F16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F16_CONVERT_F16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F16_CONVERT_F16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F16_CONVERT_F16,
        #[cfg(true)]
        crate::scalar::convert::F16_CONVERT_F16,
    ],
};

pub static F16_CONVERT_BF16: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F16_CONVERT_BF16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F16_CONVERT_BF16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F16_CONVERT_BF16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F16_CONVERT_BF16,
        #[cfg(true)]
        crate::scalar::convert::F16_CONVERT_BF16,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F16_CONVERT_BF16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F16_CONVERT_BF16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F16_CONVERT_BF16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F16_CONVERT_BF16,
        #[cfg(true)]
        crate::scalar::convert::F16_CONVERT_BF16,
    ],
};

pub static F16_CONVERT_F32: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F16_CONVERT_F32,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F16_CONVERT_F32,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F16_CONVERT_F32,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F16_CONVERT_F32,
        #[cfg(true)]
        crate::scalar::convert::F16_CONVERT_F32,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F16_CONVERT_F32,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F16_CONVERT_F32,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F16_CONVERT_F32,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F16_CONVERT_F32,
        #[cfg(true)]
        crate::scalar::convert::F16_CONVERT_F32,
    ],
};

pub static F16_CONVERT_F64: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F16_CONVERT_F64,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F16_CONVERT_F64,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F16_CONVERT_F64,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F16_CONVERT_F64,
        #[cfg(true)]
        crate::scalar::convert::F16_CONVERT_F64,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F16_CONVERT_F64,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F16_CONVERT_F64,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F16_CONVERT_F64,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F16_CONVERT_F64,
        #[cfg(true)]
        crate::scalar::convert::F16_CONVERT_F64,
    ],
};

pub static BF16_CONVERT_F16: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::BF16_CONVERT_F16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::BF16_CONVERT_F16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::BF16_CONVERT_F16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::BF16_CONVERT_F16,
        #[cfg(true)]
        crate::scalar::convert::BF16_CONVERT_F16,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::BF16_CONVERT_F16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::BF16_CONVERT_F16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::BF16_CONVERT_F16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::BF16_CONVERT_F16,
        #[cfg(true)]
        crate::scalar::convert::BF16_CONVERT_F16,
    ],
};

pub static BF16_CONVERT_BF16: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::BF16_CONVERT_BF16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::BF16_CONVERT_BF16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::BF16_CONVERT_BF16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::BF16_CONVERT_BF16,
        #[cfg(true)]
        crate::scalar::convert::BF16_CONVERT_BF16,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::BF16_CONVERT_BF16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::BF16_CONVERT_BF16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::BF16_CONVERT_BF16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::BF16_CONVERT_BF16,
        #[cfg(true)]
        crate::scalar::convert::BF16_CONVERT_BF16,
    ],
};

pub static BF16_CONVERT_F32: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::BF16_CONVERT_F32,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::BF16_CONVERT_F32,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::BF16_CONVERT_F32,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::BF16_CONVERT_F32,
        #[cfg(true)]
        crate::scalar::convert::BF16_CONVERT_F32,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::BF16_CONVERT_F32,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::BF16_CONVERT_F32,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::BF16_CONVERT_F32,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::BF16_CONVERT_F32,
        #[cfg(true)]
        crate::scalar::convert::BF16_CONVERT_F32,
    ],
};

pub static BF16_CONVERT_F64: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::BF16_CONVERT_F64,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::BF16_CONVERT_F64,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::BF16_CONVERT_F64,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::BF16_CONVERT_F64,
        #[cfg(true)]
        crate::scalar::convert::BF16_CONVERT_F64,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::BF16_CONVERT_F64,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::BF16_CONVERT_F64,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::BF16_CONVERT_F64,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::BF16_CONVERT_F64,
        #[cfg(true)]
        crate::scalar::convert::BF16_CONVERT_F64,
    ],
};

pub static F32_CONVERT_F16: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F32_CONVERT_F16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F32_CONVERT_F16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F32_CONVERT_F16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F32_CONVERT_F16,
        #[cfg(true)]
        crate::scalar::convert::F32_CONVERT_F16,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F32_CONVERT_F16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F32_CONVERT_F16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F32_CONVERT_F16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F32_CONVERT_F16,
        #[cfg(true)]
        crate::scalar::convert::F32_CONVERT_F16,
    ],
};

pub static F32_CONVERT_BF16: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F32_CONVERT_BF16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F32_CONVERT_BF16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F32_CONVERT_BF16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F32_CONVERT_BF16,
        #[cfg(true)]
        crate::scalar::convert::F32_CONVERT_BF16,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F32_CONVERT_BF16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F32_CONVERT_BF16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F32_CONVERT_BF16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F32_CONVERT_BF16,
        #[cfg(true)]
        crate::scalar::convert::F32_CONVERT_BF16,
    ],
};

pub static F32_CONVERT_F32: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F32_CONVERT_F32,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F32_CONVERT_F32,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F32_CONVERT_F32,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F32_CONVERT_F32,
        #[cfg(true)]
        crate::scalar::convert::F32_CONVERT_F32,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F32_CONVERT_F32,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F32_CONVERT_F32,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F32_CONVERT_F32,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F32_CONVERT_F32,
        #[cfg(true)]
        crate::scalar::convert::F32_CONVERT_F32,
    ],
};

pub static F32_CONVERT_F64: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F32_CONVERT_F64,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F32_CONVERT_F64,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F32_CONVERT_F64,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F32_CONVERT_F64,
        #[cfg(true)]
        crate::scalar::convert::F32_CONVERT_F64,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F32_CONVERT_F64,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F32_CONVERT_F64,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F32_CONVERT_F64,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F32_CONVERT_F64,
        #[cfg(true)]
        crate::scalar::convert::F32_CONVERT_F64,
    ],
};

pub static F64_CONVERT_F16: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F64_CONVERT_F16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F64_CONVERT_F16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F64_CONVERT_F16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F64_CONVERT_F16,
        #[cfg(true)]
        crate::scalar::convert::F64_CONVERT_F16,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F64_CONVERT_F16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F64_CONVERT_F16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F64_CONVERT_F16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F64_CONVERT_F16,
        #[cfg(true)]
        crate::scalar::convert::F64_CONVERT_F16,
    ],
};

pub static F64_CONVERT_BF16: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F64_CONVERT_BF16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F64_CONVERT_BF16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F64_CONVERT_BF16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F64_CONVERT_BF16,
        #[cfg(true)]
        crate::scalar::convert::F64_CONVERT_BF16,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F64_CONVERT_BF16,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F64_CONVERT_BF16,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F64_CONVERT_BF16,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F64_CONVERT_BF16,
        #[cfg(true)]
        crate::scalar::convert::F64_CONVERT_BF16,
    ],
};

pub static F64_CONVERT_F32: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F64_CONVERT_F32,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F64_CONVERT_F32,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F64_CONVERT_F32,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F64_CONVERT_F32,
        #[cfg(true)]
        crate::scalar::convert::F64_CONVERT_F32,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F64_CONVERT_F32,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F64_CONVERT_F32,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F64_CONVERT_F32,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F64_CONVERT_F32,
        #[cfg(true)]
        crate::scalar::convert::F64_CONVERT_F32,
    ],
};

pub static F64_CONVERT_F64: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F64_CONVERT_F64,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F64_CONVERT_F64,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F64_CONVERT_F64,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F64_CONVERT_F64,
        #[cfg(true)]
        crate::scalar::convert::F64_CONVERT_F64,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::convert::F64_CONVERT_F64,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::convert::F64_CONVERT_F64,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::convert::F64_CONVERT_F64,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::convert::F64_CONVERT_F64,
        #[cfg(true)]
        crate::scalar::convert::F64_CONVERT_F64,
    ],
};
