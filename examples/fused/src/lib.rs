//! The kernels that `build.rs` describes. In a crate of their own, they let the program forbid `unsafe`.
#![no_std]
#![deny(unsafe_code, missing_docs, clippy::pedantic)]

include!(concat!(env!("OUT_DIR"), "/kernels.rs"));
