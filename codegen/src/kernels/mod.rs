//! The kinds of kernel. A family is the kernels of one op, type and tier on one ISA: its variants.

pub mod attention;
pub mod map;
mod passes;
pub mod primitives;
pub mod probes;
pub mod products;
pub mod quant;
pub mod rows;
#[cfg(test)]
mod tests;

use crate::targets::Type;

/// One generated kernel.
#[derive(Clone, Debug)]
pub struct Kernel {
    /// The name of its family in the tuning file.
    pub family: String,
    /// Its full name.
    pub name: String,
    /// The op that it computes.
    pub op: &'static str,
    /// The type of its result.
    pub element: Type,
    /// The name of its ISA.
    pub isa: &'static str,
    /// Whether a build without `all-variants` compiles it.
    pub tuned: bool,
}
