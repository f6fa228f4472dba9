// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/library/isa_folder.rs

pub use crate::neon::{f32x, f32xn};
pub use crate::neon::{f64x, f64xn};
pub use crate::neon::{i8x, i8xn};
pub use crate::neon::{i16x, i16xn};
pub use crate::neon::{i32x, i32xn};
pub use crate::neon::{i64x, i64xn};

#[cfg(feature = "quant")]
pub mod quant;
