//! The elementwise functions.
//!
//! C's output may be uninitialised, or any of the operands, which Rust's references cannot say. So these
//! skip the typed handles, and join their path where the operands' types are erased.

use crate::region::Region;
use crate::status::{Failure, status};
use std::ffi::c_int;
use ukernel::__private::{Choice, Sink, Source, elementwise_table};
use ukernel::{bf16, f16};

/// A pointer to an array, or a scalar.
trait Operand: Sized {
    const IS_OUTPUT: bool = false;

    /// The memory of an array.
    #[inline]
    fn region(&self, _len: usize) -> Result<Option<Region>, Failure> {
        Ok(None)
    }

    /// # Safety
    ///
    /// It has passed `check_apart`, and an array has `len` elements.
    #[inline]
    unsafe fn source(&self, _len: usize) -> Source<'_> {
        Source::scalar(self)
    }
}

impl Operand for f16 {}
impl Operand for bf16 {}
impl Operand for f32 {}
impl Operand for f64 {}
impl Operand for i32 {}

impl<T> Operand for *const T {
    #[inline]
    fn region(&self, len: usize) -> Result<Option<Region>, Failure> {
        Region::new(*self, len).map(Some)
    }

    #[inline]
    unsafe fn source(&self, len: usize) -> Source<'_> {
        // SAFETY: the caller vouches for the elements, and `check_apart` found them to be an output or apart from it.
        unsafe { Source::from_raw(*self, len) }
    }
}

impl<T> Operand for *mut T {
    const IS_OUTPUT: bool = true;

    #[inline]
    fn region(&self, len: usize) -> Result<Option<Region>, Failure> {
        self.cast_const().region(len)
    }

    #[inline]
    unsafe fn source(&self, len: usize) -> Source<'_> {
        // SAFETY: the caller vouches for the elements, and `check_apart` found them apart from the other output.
        unsafe { Source::output(Sink::from_raw(*self, len)) }
    }
}

/// An output is apart from each earlier operand, or else it is exactly an input.
#[inline(always)]
fn check_apart<const K: usize>(operands: [(Option<Region>, bool); K]) -> Result<(), Failure> {
    for (k, &(output, _)) in operands.iter().enumerate().filter(|(_, (_, is_output))| *is_output) {
        for &(other, is_output) in &operands[..k] {
            if output
                .zip(other)
                .is_some_and(|(output, other)| output.overlaps(other) && (is_output || output != other))
            {
                return Err(Failure::Overlap);
            }
        }
    }
    Ok(())
}

macro_rules! entry {
    ($name:ident($($x:ident: $X:ty),*) -> $Y:ty = $op:literal in $T:ty, inputs: $inputs:literal, fast: $fast:literal
        $(, $min:ident <= $max:ident)?) => {
        /// See `ukernel.h`.
        ///
        /// # Safety
        ///
        /// Each pointer that is not null has `n` elements, which no other thread writes, nor reads for `y`.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name($($x: $X,)* y: *mut $Y, n: usize) -> c_int {
            status(|| {
                $(($min <= $max).then_some(()).ok_or(Failure::BadBounds)?;)?
                if n == 0 {
                    return Ok(());
                }
                let output = y.region(n)?;
                check_apart([$(($x.region(n)?, <$X>::IS_OUTPUT),)* (output, true)])?;
                let cpu = if $fast { ukernel::select().fast() } else { ukernel::select() };
                let kernel = Choice::new(cpu, const { elementwise_table::<$T>($op) });
                // SAFETY: the arrays are checked, and the caller vouches for their memory. The generator
                // wrote this signature from the op's operands.
                unsafe {
                    kernel.run($inputs, [$($x.source(n)),*], Sink::from_raw(y, n));
                }
                Ok(())
            })
        }
    };
}

include!("entries.rs");
