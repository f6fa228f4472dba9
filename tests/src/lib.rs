//! What the test suite and the accuracy audit share: every registered op as a [`Case`], a reference
//! for each, inputs for it, and a judge of its results.

pub mod case;
pub mod format;
mod guard;
mod handle;
#[cfg(target_arch = "wasm32")]
pub mod host;
pub mod judge;
pub mod measure;
pub mod reference;
pub mod registry;
mod runs;
pub mod sample;
mod sweep;

pub use case::{Case, Form, Kernel, Output, Tier};
pub use format::{Column, Format, same};
pub use guard::Guarded;

/// Whether this build is to run under emulation or a sanitiser, and so must do less. Building with
/// `UKERNEL_TESTS_SMALL` in the environment asks for that, since WebAssembly has none at run time.
pub const SMALL: bool = option_env!("UKERNEL_TESTS_SMALL").is_some();

/// `count`, or an eighth of it in a [`SMALL`] build.
pub const fn scaled(count: usize) -> usize {
    if SMALL { count.div_ceil(8) } else { count }
}

/// The examples in the README and the guide pages, as tests. `.ci/package` builds those of fused-kernels.md.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/guide.md")]
#[doc = include_str!("../../docs/linear.md")]
#[doc = include_str!("../../docs/quantised.md")]
#[doc = include_str!("../../docs/attention.md")]
#[doc = include_str!("../../docs/rows.md")]
#[doc = include_str!("../../runtime/README.md")]
struct Pages;
