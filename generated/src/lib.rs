// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/package/lib.rs.tera

//! The generated kernels behind the `ukernel` crate. Use that crate: nothing here is a stable interface.
#![no_std]
#![allow(
    dead_code,
    unused_imports,
    unused_macros,
    unused_unsafe,
    reason = "every type and ISA is written alike, whatever the features"
)]
#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "all of a traced body is primitives, which need only the ISA"
)]
#![allow(
    clippy::missing_safety_doc,
    reason = "the primitives and entries share one contract each"
)]
#![allow(
    clippy::needless_range_loop,
    clippy::manual_memcpy,
    reason = "plain loops unroll without help from the inliner"
)]
#![allow(
    clippy::extra_unused_type_parameters,
    reason = "`OnDemand` makes a kernel generic: see build.rs"
)]
#![allow(
    clippy::redundant_closure,
    reason = "an unsafe primitive is no `Fn`, and only the scalar ones are safe"
)]
#![allow(
    clippy::approx_constant,
    clippy::excessive_precision,
    reason = "coefficients are fitted"
)]
#[cfg(feature = "std")]
extern crate std;

#[cfg(all(target_arch = "x86", not(target_feature = "sse2"), not(target_os = "uefi")))]
compile_error!(
    "ukernel needs SSE2 on 32-bit x86: the x87 unit keeps extra bits, which breaks its error bounds"
);

/// For each ISA that this build has, the list of that name in one of its modules.
macro_rules! by_isa {
    ($module:ident ::$list:ident) => {
        [#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))] crate
        ::avx512::$module ::$list,#[cfg(all(target_arch = "x86_64", target_feature =
        "sse2"))] crate ::avx2::$module ::$list,#[cfg(all(target_arch = "aarch64",
        target_feature = "neon", target_endian = "little"))] crate ::neon::$module
        ::$list,#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))] crate
        ::simd128::$module ::$list,#[cfg(true)] crate ::scalar::$module ::$list,]
    };
}

#[cfg(feature = "attention")]
pub mod attention;
pub mod isa;

#[cfg(feature = "linear")]
pub mod linear;
pub mod map;

#[cfg(feature = "quant")]
pub mod quant;
pub mod registry;

#[cfg(feature = "rows")]
mod rows;
pub mod table;
mod tables;
pub mod types;
pub mod vector;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512_bf16;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512_vnni;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2_vnni;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon_dotprod;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(true)]
mod scalar;

/// The primitives of each ISA, for kernels that are generated elsewhere.
pub mod primitives {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    pub mod avx512 {
        pub use crate::avx512::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    pub mod avx512_bf16 {
        pub use crate::avx512_bf16::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    pub mod avx512_vnni {
        pub use crate::avx512_vnni::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    pub mod avx2 {
        pub use crate::avx2::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    pub mod avx2_vnni {
        pub use crate::avx2_vnni::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
    #[cfg(
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
    )]
    pub mod neon {
        pub use crate::neon::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
    #[cfg(
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
    )]
    pub mod neon_dotprod {
        pub use crate::neon_dotprod::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    pub mod simd128 {
        pub use crate::simd128::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
    #[cfg(true)]
    pub mod scalar {
        pub use crate::scalar::{
            f32x, f32xn, f64x, f64xn, i8x, i8xn, i16x, i16xn, i32x, i32xn, i64x, i64xn,
        };
    }
}

/// Stops the build unless it is given the version of the generator that wrote this crate.
#[macro_export]
macro_rules! require_version {
    ("0.1.0") => {};
    ($other:literal) => {
        ::core::compile_error!(::core::concat!("these kernels come from ukernel-codegen ",
        $other, ", but ukernel is 0.1.0; give both the same version in Cargo.toml"));
    };
}
