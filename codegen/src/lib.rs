//! The kernel generator behind `ukernel`, for your own fused kernels.
//!
//! In a build script, [`Build`] turns a formula over [`V`]s, [`Param`]s and the functions of [`math`] into
//! a kernel for each element type and instruction set. It makes one pass over memory, and is called through
//! `ukernel::select()` like those of the library.
//!
//! Each step is rounded as written, each function meets its error bound, and 16-bit types are computed in
//! f32 and rounded once at the end.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

// The pipeline, in order. Each module uses only those above it.
mod error;

mod targets;

mod trace;

mod numerics;

mod ops;

mod emit;

mod kernels;

mod library;

mod fused;

pub use error::{Error, Result};
pub use fused::{Argument, Build, Formula, Param};
pub use ops::math;
pub use targets::Type;
pub use trace::{Mask, V, select};

/// What the `codegen` command and the project's tests need. It is not a stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::fused::formula_source;
    pub use crate::kernels::Kernel;
    pub use crate::kernels::probes::Probe;
    pub use crate::library::{Candidate, Library};
    pub use crate::ops::{FUNCTIONS, Role};
    pub use crate::targets::{ISAS, Isa, Lane, Precision, Tuning};
    pub use crate::trace::coefficients::{Expansion, Fit, Layout, Part, Request};
    pub use crate::trace::{Primitive, Vector, interpret};
    pub use ukernel_templates::ALL as TEMPLATES;
}
