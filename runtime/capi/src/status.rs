//! What a call returns.

use crate::environment::in_default_environment;
use std::ffi::{c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The errors of the header's `enum ukernel_status`.
#[derive(Clone, Copy)]
pub enum Failure {
    NullPointer = -1,
    Misaligned = -2,
    TooLarge = -3,
    Overlap = -4,
    BadBounds = -5,
    Internal = -6,
}

/// Runs a call from C, which must neither unwind into its host nor feel its floating-point settings.
#[inline]
pub fn guarded<R>(call: impl FnOnce() -> R) -> Option<R> {
    in_default_environment(|| catch_unwind(AssertUnwindSafe(call)).ok())
}

/// The status of a [`guarded`] call.
#[inline]
pub fn status(call: impl FnOnce() -> Result<(), Failure>) -> c_int {
    match guarded(call).unwrap_or(Err(Failure::Internal)) {
        Ok(()) => 0,
        Err(failure) => failure as c_int,
    }
}

/// What a status means, as a static string.
#[unsafe(no_mangle)]
pub extern "C" fn ukernel_status_message(status: c_int) -> *const c_char {
    let messages = [
        (0, c"success"),
        (Failure::NullPointer as c_int, c"a pointer is null"),
        (Failure::Misaligned as c_int, c"a pointer is not aligned for its type"),
        (Failure::TooLarge as c_int, c"an array of that length does not fit in the address space"),
        (Failure::Overlap as c_int, c"an operand overlaps the output in part"),
        (Failure::BadBounds as c_int, c"a bound is NaN, or min is above max"),
        (Failure::Internal as c_int, c"an internal error of ukernel"),
    ];
    messages
        .iter()
        .find(|(known, _)| *known == status)
        .map_or(c"an unknown status", |(_, text)| text)
        .as_ptr()
}
