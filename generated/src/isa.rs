// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/package/isa.rs.tera

//! The instruction sets, and how to tell whether a CPU has them.
/// A set of extensions, with a bit for each.
pub type Extensions = u8;

pub const AVX512_BF16: Extensions = 0b1;

pub const AVX512_VNNI: Extensions = 0b10;

pub const AVX2_VNNI: Extensions = 0b100;

pub const NEON_DOTPROD: Extensions = 0b1000;

/// The instruction sets that this build has kernels for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Isa {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx512,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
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
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        Isa::Avx512,
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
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
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Isa::Avx512 => "avx512",
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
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
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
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
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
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
                        #[cfg(feature = "std")]
                        present: || std::arch::is_aarch64_feature_detected!("neon"),
                        #[cfg(not(feature = "std"))]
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

    /// Its extensions, each with the target features that it needs as well.
    pub const fn extensions(self) -> &'static [(Extensions, &'static [Feature])] {
        match self {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Isa::Avx512 => {
                &[
                    (
                        AVX512_BF16,
                        &[
                            Feature {
                                name: "avx512bf16",
                                #[cfg(feature = "std")]
                                present: || {
                                    std::arch::is_x86_feature_detected!("avx512bf16")
                                },
                                #[cfg(not(feature = "std"))]
                                present: || cfg!(target_feature = "avx512bf16"),
                            },
                        ],
                    ),
                    (
                        AVX512_VNNI,
                        &[
                            Feature {
                                name: "avx512vnni",
                                #[cfg(feature = "std")]
                                present: || {
                                    std::arch::is_x86_feature_detected!("avx512vnni")
                                },
                                #[cfg(not(feature = "std"))]
                                present: || cfg!(target_feature = "avx512vnni"),
                            },
                        ],
                    ),
                ]
            }
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Isa::Avx2 => {
                &[
                    (
                        AVX2_VNNI,
                        &[
                            Feature {
                                name: "avxvnni",
                                #[cfg(feature = "std")]
                                present: || std::arch::is_x86_feature_detected!("avxvnni"),
                                #[cfg(not(feature = "std"))]
                                present: || cfg!(target_feature = "avxvnni"),
                            },
                        ],
                    ),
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
                    (
                        NEON_DOTPROD,
                        &[
                            Feature {
                                name: "dotprod",
                                #[cfg(feature = "std")]
                                present: || {
                                    std::arch::is_aarch64_feature_detected!("dotprod")
                                },
                                #[cfg(not(feature = "std"))]
                                present: || cfg!(target_feature = "dotprod"),
                            },
                        ],
                    ),
                ]
            }
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Isa::Simd128 => &[],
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
