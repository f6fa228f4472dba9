//! All that the output of `ukernel-codegen` and the C library need. It may change in any release.

pub use crate::call::{Sink, Source};
pub use crate::elementwise::{Choice, fused};
pub use half::{bf16, f16};
pub use ukernel_generated::table::{Aligned, ByIsa, Forms, Operands, Table, Variant};
pub use ukernel_generated::*;

/// The table of a formula, which names the tier of each of its functions itself.
pub const fn one_tier<E>(kernels: ByIsa<E>) -> Table<E> {
    Table { default: kernels, fast: kernels }
}
