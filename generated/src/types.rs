// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/package/types.rs.tera

//! The 16-bit element types. Without their features they are bits that no kernel of this crate takes.
#[cfg(feature = "f16")]
pub use half::f16;

#[cfg(not(feature = "f16"))]
#[allow(non_camel_case_types)]
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct f16(pub u16);
#[cfg(feature = "bf16")]
pub use half::bf16;

#[cfg(not(feature = "bf16"))]
#[allow(non_camel_case_types)]
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct bf16(pub u16);
