//! Safe SIMD kernels over slices that are right on every input.
//!
//! [`select`] finds the best instruction set of this CPU, and [`Cpu::kernel`] resolves one of the
//! ops in [`op`] to a handle that is cheap to call:
//!
//! ```
//! use ukernel::op;
//!
//! let cpu = ukernel::select();
//! let x = [0.0f32, 0.5, f32::INFINITY];
//! let mut y = [0.0; 3];
//!
//! cpu.kernel(op::Erf).run(&x, &mut y);
//! assert!((y[1] - 0.5204999).abs() < 1e-7 && y[2] == 1.0);
//!
//! cpu.kernel(op::Div).clamp(0.0, 6.0).run(2.0, &x, &mut y);
//! assert_eq!(y, [6.0, 4.0, 0.0]);
//! ```
//!
//! Exact ops are correctly rounded. The others are within 1 ULP, or 3.5 through [`Cpu::fast`], and
//! within 0.51 ULP in [`f16`](struct@f16) and [`bf16`].
#![no_std]
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports, unused_macros))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
pub mod argument;
#[cfg(feature = "ndarray")]
pub mod array;
#[cfg(all(feature = "attention", feature = "alloc"))]
mod attention;
#[allow(missing_docs, reason = "only `__private` exports from it")]
mod call;
mod cpu;
mod element;
mod elementwise;
mod error;
#[cfg(all(feature = "linear", feature = "alloc"))]
mod linear;
mod matrix;
pub mod op;
#[cfg(feature = "quant")]
pub mod quant;
mod registry;
#[cfg(feature = "rows")]
mod rows;
mod summed_in;
mod threads;
#[cfg(not(all(feature = "linear", feature = "alloc")))]
mod without_linear;

#[cfg(all(feature = "attention", feature = "alloc"))]
pub use attention::{Attention, Rope, Rotation};
pub use cpu::{Cpu, select, supported};
pub use element::{Convertible, Element, Types};
pub use elementwise::{
    Binary, Clampable, Clamps, Conversion, Fused, Operand, Paired, Scaling, Ternary, Unary,
};
pub use error::Error;
#[cfg(feature = "bf16")]
pub use half::bf16;
#[cfg(feature = "f16")]
pub use half::f16;
#[cfg(all(feature = "linear", feature = "alloc"))]
pub use linear::{Linear, Tile, Weight};
pub use matrix::{Matrix, MatrixMut};
pub use op::{Op, Supports};
#[cfg(feature = "rows")]
pub use rows::{ArgMax, Dot, Extreme, LayerNorm, MaskedSoftmax, RmsNorm, RowReduction, Softmax, Sum};
pub use summed_in::SummedIn;
#[doc(hidden)]
pub use ukernel_generated::for_each_op;
