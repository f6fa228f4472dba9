//! Other libraries' elementwise kernels behind one interface.
//!
//! This crate does not depend on ukernel, so that a change to a kernel does not rebuild it.

mod call;
#[cfg(feature = "crates")]
mod crates;
mod eigen;
pub mod library;
mod plain;
mod python;
pub mod rows;
#[cfg(target_arch = "x86_64")]
mod vector;
mod xnnpack;

pub use call::{Call, Runner};

/// The parameter of `leaky_relu` and `elu`. Like [`BOUNDS`], it is exact in every type.
pub const ALPHA: f32 = 0.25;

/// The bounds of every clamp.
pub const BOUNDS: [f32; 2] = [-1.5, 2.5];

/// What a kernel is to compute.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    /// The op's part of a kernel's name, such as `erf`, `addc`, `rdivc_minmax` or `convert_f16`.
    pub op: &'a str,
    /// The name of the result's type.
    pub element: &'a str,
}

/// The class of CPU that a kernel needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Any CPU of this architecture.
    Baseline,
    /// x86-64-v3.
    Avx2,
    /// x86-64-v4.
    Avx512,
}

impl Level {
    /// The best that this CPU runs.
    pub fn host() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("fma") && has!("f16c") && has!("bmi2") {
                let wide = has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl");
                return if wide { Self::Avx512 } else { Self::Avx2 };
            }
        }
        Self::Baseline
    }

    /// The level that one of ukernel's ISAs needs.
    pub fn of(isa: &str) -> Self {
        [Self::Avx2, Self::Avx512].into_iter().find(|level| level.name() == isa).unwrap_or(Self::Baseline)
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["baseline", "avx2", "avx512"][self as usize]
    }
}

/// Another library's kernel.
pub struct Peer {
    /// The library, and its accuracy tier if it has several.
    pub name: String,
    /// What it needs of the CPU.
    pub level: Level,
    /// Whether it is SIMD code, and not a loop over a scalar function.
    pub simd: bool,
    /// The kernel.
    pub runner: Runner,
}

impl Peer {
    fn new(name: impl Into<String>, level: Level, simd: bool, runner: Runner) -> Self {
        Self { name: name.into(), level, simd, runner }
    }
}

/// Every installed kernel for `task` that this CPU runs. [`library::missing`] names what was not found.
pub fn peers(task: Task) -> Vec<Peer> {
    let mut peers = Vec::new();
    #[cfg(target_arch = "x86_64")]
    peers.extend(vector::peers(task));
    peers.extend(eigen::peers(task));
    peers.extend(xnnpack::peer(task));
    peers.extend(python::peer(task));
    #[cfg(feature = "crates")]
    peers.extend(crates::peers(task));
    #[cfg(not(feature = "crates"))]
    library::note_missing("rten-vecmath, tract-linalg and thermite", "built without the feature rust-peers");
    peers.extend(plain::peers(task));
    peers.retain(|peer| peer.level <= Level::host());
    peers
}
