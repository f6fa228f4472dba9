//! All that the output of `ukernel-codegen`, the C library and the tests need. It may change in any release.

pub use crate::call::{Sink, Source};
pub use crate::elementwise::{Choice, fused};
pub use crate::registry::{Handle, by_name, elementwise_table, of_type};
pub use ukernel_generated::{map, primitives, require_version, table, types, vector};

/// The table of a formula, which names the tier of each of its functions itself.
pub const fn one_tier<E>(kernels: table::ByIsa<E>) -> table::Table<E> {
    table::Table { default: kernels, fast: kernels }
}
