//! ukernel's C interface. `include/ukernel.h` declares and documents it.
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

pub mod elementwise;
mod environment;
mod linear;
mod region;
mod status;

pub use linear::linear_rows_checked_f32;
pub use status::ukernel_status_message;

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

/// The library's version, as a static string.
#[unsafe(no_mangle)]
pub extern "C" fn ukernel_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The name of the instruction set in use, as a static string.
#[unsafe(no_mangle)]
pub extern "C" fn ukernel_isa() -> *const c_char {
    static NAME: LazyLock<CString> =
        LazyLock::new(|| CString::new(ukernel::select().name()).unwrap_or_default());
    NAME.as_ptr()
}
