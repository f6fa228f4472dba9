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

mod capi;
mod coefficients;
mod emit;
mod error;
mod family;
mod fused;
mod graph;
mod isa;
mod library;
mod linear;
mod numerics;
mod op;
mod ops;
mod primitives;
mod render;
mod rows;
mod target;
mod value;

pub use error::{Error, Result};
pub use fused::{Argument, Build, Formula, Param};
pub use ops::math;
pub use target::Type;
pub use value::{Mask, V, select};

use target::Tier;

/// What the `codegen` command and the project's tests need. It is not a stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::coefficients::{Fit, Form, Layout, Part, Request};
    pub use crate::fused::formula_source;
    pub use crate::isa::ISAS;
    pub use crate::library::{Library, Listing, Tuning};
    pub use crate::ops::OPS;
    pub use crate::target::Precision;
    pub use ukernel_templates::ALL as TEMPLATES;
}
