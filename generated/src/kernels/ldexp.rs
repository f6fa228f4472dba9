// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/kernels.rs.tera

use crate::table::{Forms, Table};
use half::{bf16, f16};

pub static F16_LDEXP: Table<Forms<f16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ldexp::F16_LDEXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ldexp::F16_LDEXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ldexp::F16_LDEXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ldexp::F16_LDEXP,
        #[cfg(true)]
        crate::scalar::ldexp::F16_LDEXP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ldexp::F16_LDEXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ldexp::F16_LDEXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ldexp::F16_LDEXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ldexp::F16_LDEXP,
        #[cfg(true)]
        crate::scalar::ldexp::F16_LDEXP,
    ],
};

pub static BF16_LDEXP: Table<Forms<bf16>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ldexp::BF16_LDEXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ldexp::BF16_LDEXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ldexp::BF16_LDEXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ldexp::BF16_LDEXP,
        #[cfg(true)]
        crate::scalar::ldexp::BF16_LDEXP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ldexp::BF16_LDEXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ldexp::BF16_LDEXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ldexp::BF16_LDEXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ldexp::BF16_LDEXP,
        #[cfg(true)]
        crate::scalar::ldexp::BF16_LDEXP,
    ],
};

pub static F32_LDEXP: Table<Forms<f32>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ldexp::F32_LDEXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ldexp::F32_LDEXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ldexp::F32_LDEXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ldexp::F32_LDEXP,
        #[cfg(true)]
        crate::scalar::ldexp::F32_LDEXP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ldexp::F32_LDEXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ldexp::F32_LDEXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ldexp::F32_LDEXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ldexp::F32_LDEXP,
        #[cfg(true)]
        crate::scalar::ldexp::F32_LDEXP,
    ],
};

pub static F64_LDEXP: Table<Forms<f64>> = Table {
    default: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ldexp::F64_LDEXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ldexp::F64_LDEXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ldexp::F64_LDEXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ldexp::F64_LDEXP,
        #[cfg(true)]
        crate::scalar::ldexp::F64_LDEXP,
    ],
    fast: [
        #[cfg(target_arch = "x86_64")]
        crate::avx512::ldexp::F64_LDEXP,
        #[cfg(target_arch = "x86_64")]
        crate::avx2::ldexp::F64_LDEXP,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        crate::neon::ldexp::F64_LDEXP,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        crate::simd128::ldexp::F64_LDEXP,
        #[cfg(true)]
        crate::scalar::ldexp::F64_LDEXP,
    ],
};
