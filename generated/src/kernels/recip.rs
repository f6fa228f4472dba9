// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_RECIP: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::recip::F16_RECIP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::recip::F16_RECIP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::recip::F16_RECIP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::recip::F16_RECIP,
        #[cfg(true)]
        crate::scalar::recip::F16_RECIP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::recip::F16_RECIP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::recip::F16_RECIP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::recip::F16_RECIP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::recip::F16_RECIP,
        #[cfg(true)]
        crate::scalar::recip::F16_RECIP,
    ],
};

pub static BF16_RECIP: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::recip::BF16_RECIP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::recip::BF16_RECIP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::recip::BF16_RECIP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::recip::BF16_RECIP,
        #[cfg(true)]
        crate::scalar::recip::BF16_RECIP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::recip::BF16_RECIP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::recip::BF16_RECIP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::recip::BF16_RECIP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::recip::BF16_RECIP,
        #[cfg(true)]
        crate::scalar::recip::BF16_RECIP,
    ],
};

pub static F32_RECIP: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::recip::F32_RECIP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::recip::F32_RECIP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::recip::F32_RECIP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::recip::F32_RECIP,
        #[cfg(true)]
        crate::scalar::recip::F32_RECIP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::recip::F32_RECIP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::recip::F32_RECIP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::recip::F32_RECIP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::recip::F32_RECIP,
        #[cfg(true)]
        crate::scalar::recip::F32_RECIP,
    ],
};

pub static F64_RECIP: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::recip::F64_RECIP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::recip::F64_RECIP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::recip::F64_RECIP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::recip::F64_RECIP,
        #[cfg(true)]
        crate::scalar::recip::F64_RECIP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::recip::F64_RECIP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::recip::F64_RECIP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::recip::F64_RECIP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::recip::F64_RECIP,
        #[cfg(true)]
        crate::scalar::recip::F64_RECIP,
    ],
};
