// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/library/mod.rs

mod atan;
pub use atan::*;
mod bessel;
pub use bessel::*;
mod cbrt;
pub use cbrt::*;
mod erf;
pub use erf::*;
mod erfc;
pub use erfc::*;
mod erfinv;
pub use erfinv::*;
mod exp;
pub use exp::*;
mod gamma;
pub use gamma::*;
mod gelu;
pub use gelu::*;
mod log;
pub use log::*;
mod sin;
pub use sin::*;
mod softplus;
pub use softplus::*;
mod tan;
pub use tan::*;
mod tanh;
pub use tanh::*;
mod turns;
pub use turns::*;
