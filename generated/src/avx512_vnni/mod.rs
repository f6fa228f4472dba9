// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/library/isa_folder.rs

pub use crate::avx512::{f32x, f32xn};
pub use crate::avx512::{f64x, f64xn};
pub use crate::avx512::{i8x, i8xn};
pub use crate::avx512::{i16x, i16xn};
pub use crate::avx512::{i32x, i32xn};
pub use crate::avx512::{i64x, i64xn};

#[cfg(feature = "quant")]
pub mod quant;
