// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/library/isa_folder.rs

pub mod f32x;
pub mod f32xn;
pub mod f64x;
pub mod f64xn;
pub mod i8x;
pub mod i8xn;
pub mod i16x;
pub mod i16xn;
pub mod i32x;
pub mod i32xn;
pub mod i64x;
pub mod i64xn;

pub mod maps;
#[cfg(feature = "rows")]
pub mod rows;
#[cfg(feature = "linear")]
pub mod linear;
#[cfg(feature = "quant")]
pub mod quant;
