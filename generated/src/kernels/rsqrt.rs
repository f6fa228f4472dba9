// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_RSQRT: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::rsqrt::F16_RSQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::rsqrt::F16_RSQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::rsqrt::F16_RSQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::rsqrt::F16_RSQRT,
        #[cfg(true)]
        crate::scalar::rsqrt::F16_RSQRT,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::rsqrt::F16_RSQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::rsqrt::F16_RSQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::rsqrt::F16_RSQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::rsqrt::F16_RSQRT,
        #[cfg(true)]
        crate::scalar::rsqrt::F16_RSQRT,
    ],
};

pub static BF16_RSQRT: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::rsqrt::BF16_RSQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::rsqrt::BF16_RSQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::rsqrt::BF16_RSQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::rsqrt::BF16_RSQRT,
        #[cfg(true)]
        crate::scalar::rsqrt::BF16_RSQRT,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::rsqrt::BF16_RSQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::rsqrt::BF16_RSQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::rsqrt::BF16_RSQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::rsqrt::BF16_RSQRT,
        #[cfg(true)]
        crate::scalar::rsqrt::BF16_RSQRT,
    ],
};

pub static F32_RSQRT: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::rsqrt::F32_RSQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::rsqrt::F32_RSQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::rsqrt::F32_RSQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::rsqrt::F32_RSQRT,
        #[cfg(true)]
        crate::scalar::rsqrt::F32_RSQRT,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::rsqrt::F32_RSQRT_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::rsqrt::F32_RSQRT_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::rsqrt::F32_RSQRT_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::rsqrt::F32_RSQRT_FAST,
        #[cfg(true)]
        crate::scalar::rsqrt::F32_RSQRT_FAST,
    ],
};

pub static F64_RSQRT: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::rsqrt::F64_RSQRT,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::rsqrt::F64_RSQRT,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::rsqrt::F64_RSQRT,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::rsqrt::F64_RSQRT,
        #[cfg(true)]
        crate::scalar::rsqrt::F64_RSQRT,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::rsqrt::F64_RSQRT_FAST,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::rsqrt::F64_RSQRT_FAST,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::rsqrt::F64_RSQRT_FAST,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::rsqrt::F64_RSQRT_FAST,
        #[cfg(true)]
        crate::scalar::rsqrt::F64_RSQRT_FAST,
    ],
};
