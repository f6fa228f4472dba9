//! The kernel generator behind `ukernel`.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod coefficients;
mod emit;
mod error;
mod family;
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
pub use ops::math;
pub use target::Type;
pub use value::{Mask, V, select};

use target::Tier;

/// What the `codegen` command and the project's tests need. It is not a stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::coefficients::{Fit, Form, Layout, Part, Request};
    pub use crate::isa::ISAS;
    pub use crate::library::{Library, Listing, Tuning};
    pub use crate::ops::OPS;
    pub use crate::target::Precision;
    pub use ukernel_templates::ALL as TEMPLATES;
}
