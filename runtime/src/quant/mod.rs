//! Weights in GGUF's block formats.
//!
//! [`Blocks`] views a tensor's bytes, and [`Linear::from_blocks`](crate::Linear::from_blocks) makes a layer of them.
//!
//! ```
//! use ukernel::Matrix;
//! use ukernel::quant::{self, Blocks, Format};
//!
//! let cpu = ukernel::select();
//! let bytes = quant::encode(cpu, Format::Q8_0, Matrix::new(&[127.0f32; 96], 3, 32)?)?;
//! let w = Blocks::new(Format::Q8_0, &bytes, 3, 32)?;
//!
//! let mut row = [0.0; 32];
//! w.row(cpu, 2, &mut row);
//! assert_eq!(row, [127.0; 32]);
//! # Ok::<(), ukernel::Error>(())
//! ```

#[cfg(feature = "alloc")]
mod blocks;
mod coded;
#[cfg(feature = "alloc")]
mod encode;
mod format;

#[cfg(feature = "alloc")]
pub use blocks::Blocks;
pub(crate) use coded::*;
#[cfg(feature = "alloc")]
pub use encode::encode;
pub use format::Format;
pub(crate) use format::name;
