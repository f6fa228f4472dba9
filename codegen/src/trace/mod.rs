//! Tracing: a definition runs on symbolic vectors, whose operators record a typed graph.

pub mod coefficients;
mod graph;
mod interpreter;
mod primitive;
mod recorder;
mod row;
mod value;

pub use graph::{Action, Fold, Function, Kind, Table};
pub use interpreter::{Vector, interpret};
pub use primitive::Primitive;
pub use recorder::{Handle, Traced, apply, constant, refuse, target, trace, with_target};
pub use row::{Reduction, Total, by_row_unless, count, index};
pub use value::{I, IntOperand, Mask, V, in_f64, select};
