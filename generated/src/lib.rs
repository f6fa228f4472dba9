// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/lib.rs.tera

//! The generated kernels behind the `ukernel` crate. Use that crate: nothing here is a stable interface.
#![no_std]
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
    clippy::approx_constant,
    clippy::excessive_precision,
    reason = "coefficients are fitted"
)]
#[cfg(feature = "std")]
extern crate std;

#[cfg(target_arch = "x86_64")]
pub mod avx512;

#[cfg(target_arch = "x86_64")]
pub mod avx2;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub mod neon;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub mod simd128;

#[cfg(true)]
pub mod scalar;
pub mod kernels;
pub mod linear;
pub mod op;
pub mod rows;
pub mod table;
pub mod tables;

/// The instruction sets that this build has kernels for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Isa {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
    )]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    #[cfg(true)]
    Scalar,
}

impl Isa {
    /// Best first, and so ending with `Scalar`.
    pub const ALL: &[Isa] = &[
        #[cfg(target_arch = "x86_64")]
        Isa::Avx512,
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2,
        #[cfg(
            all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )
        )]
        Isa::Neon,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Isa::Simd128,
        #[cfg(true)]
        Isa::Scalar,
    ];

    /// The name that its kernels carry.
    pub const fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => "avx2",
            #[cfg(
                all(
                    target_arch = "aarch64",
                    target_feature = "neon",
                    target_endian = "little"
                )
            )]
            Isa::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Isa::Simd128 => "simd128",
            #[cfg(true)]
            Isa::Scalar => "scalar",
        }
    }

    /// The target features that its kernels enable.
    pub const fn features(self) -> &'static [Feature] {
        match self {
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512 => {
                &[
                    Feature {
                        name: "avx",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("avx"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "avx"),
                    },
                    Feature {
                        name: "avx2",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("avx2"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "avx2"),
                    },
                    Feature {
                        name: "fma",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("fma"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "fma"),
                    },
                    Feature {
                        name: "f16c",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("f16c"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "f16c"),
                    },
                    Feature {
                        name: "avx512f",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("avx512f"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "avx512f"),
                    },
                    Feature {
                        name: "avx512bw",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("avx512bw"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "avx512bw"),
                    },
                    Feature {
                        name: "avx512dq",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("avx512dq"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "avx512dq"),
                    },
                    Feature {
                        name: "avx512vl",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("avx512vl"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "avx512vl"),
                    },
                ]
            }
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => {
                &[
                    Feature {
                        name: "avx",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("avx"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "avx"),
                    },
                    Feature {
                        name: "avx2",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("avx2"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "avx2"),
                    },
                    Feature {
                        name: "fma",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("fma"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "fma"),
                    },
                    Feature {
                        name: "f16c",
                        #[cfg(feature = "std")]
                        present: || std::arch::is_x86_feature_detected!("f16c"),
                        #[cfg(not(feature = "std"))]
                        present: || cfg!(target_feature = "f16c"),
                    },
                ]
            }
            #[cfg(
                all(
                    target_arch = "aarch64",
                    target_feature = "neon",
                    target_endian = "little"
                )
            )]
            Isa::Neon => {
                &[
                    Feature {
                        name: "neon",
                        present: || cfg!(target_feature = "neon"),
                    },
                ]
            }
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Isa::Simd128 => {
                &[
                    Feature {
                        name: "simd128",
                        present: || cfg!(target_feature = "simd128"),
                    },
                ]
            }
            #[cfg(true)]
            Isa::Scalar => &[],
        }
    }
}

/// A target feature.
pub struct Feature {
    /// Its name in `#[target_feature]`.
    pub name: &'static str,
    /// Asks the CPU where that is possible, and the build's settings otherwise.
    pub present: fn() -> bool,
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
