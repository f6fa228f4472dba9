// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_ROUND_EVEN: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::round_even::F16_ROUND_EVEN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::round_even::F16_ROUND_EVEN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::round_even::F16_ROUND_EVEN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::round_even::F16_ROUND_EVEN,
        #[cfg(true)]
        crate::scalar::round_even::F16_ROUND_EVEN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::round_even::F16_ROUND_EVEN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::round_even::F16_ROUND_EVEN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::round_even::F16_ROUND_EVEN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::round_even::F16_ROUND_EVEN,
        #[cfg(true)]
        crate::scalar::round_even::F16_ROUND_EVEN,
    ],
};

pub static BF16_ROUND_EVEN: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::round_even::BF16_ROUND_EVEN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::round_even::BF16_ROUND_EVEN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::round_even::BF16_ROUND_EVEN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::round_even::BF16_ROUND_EVEN,
        #[cfg(true)]
        crate::scalar::round_even::BF16_ROUND_EVEN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::round_even::BF16_ROUND_EVEN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::round_even::BF16_ROUND_EVEN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::round_even::BF16_ROUND_EVEN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::round_even::BF16_ROUND_EVEN,
        #[cfg(true)]
        crate::scalar::round_even::BF16_ROUND_EVEN,
    ],
};

pub static F32_ROUND_EVEN: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::round_even::F32_ROUND_EVEN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::round_even::F32_ROUND_EVEN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::round_even::F32_ROUND_EVEN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::round_even::F32_ROUND_EVEN,
        #[cfg(true)]
        crate::scalar::round_even::F32_ROUND_EVEN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::round_even::F32_ROUND_EVEN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::round_even::F32_ROUND_EVEN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::round_even::F32_ROUND_EVEN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::round_even::F32_ROUND_EVEN,
        #[cfg(true)]
        crate::scalar::round_even::F32_ROUND_EVEN,
    ],
};

pub static F64_ROUND_EVEN: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::round_even::F64_ROUND_EVEN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::round_even::F64_ROUND_EVEN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::round_even::F64_ROUND_EVEN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::round_even::F64_ROUND_EVEN,
        #[cfg(true)]
        crate::scalar::round_even::F64_ROUND_EVEN,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::round_even::F64_ROUND_EVEN,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::round_even::F64_ROUND_EVEN,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::round_even::F64_ROUND_EVEN,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::round_even::F64_ROUND_EVEN,
        #[cfg(true)]
        crate::scalar::round_even::F64_ROUND_EVEN,
    ],
};
