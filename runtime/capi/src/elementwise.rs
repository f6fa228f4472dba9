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
    #[inline]
    fn check(&self, _output: Region, _len: usize) -> Result<(), Failure> {
        Ok(())
    }

    /// # Safety
    ///
    /// It has passed `check`, and an array has `len` elements.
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
    fn check(&self, output: Region, len: usize) -> Result<(), Failure> {
        let region = Region::new(*self, len)?;
        if region != output && region.overlaps(output) { Err(Failure::Overlap) } else { Ok(()) }
    }

    #[inline]
    unsafe fn source(&self, len: usize) -> Source<'_> {
        // SAFETY: the caller vouches for the elements, and `check` found them to be the output or apart from it.
        unsafe { Source::from_raw(*self, len) }
    }
}

macro_rules! entry {
    ($name:ident($($x:ident: $X:ty),*) -> $Y:ty = $op:literal, inputs: $inputs:literal, fast: $fast:literal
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
                let region = Region::new(y, n)?;
                $($x.check(region, n)?;)*
                let cpu = if $fast { ukernel::select().fast() } else { ukernel::select() };
                let kernel = Choice::new(cpu, const { elementwise_table::<$Y>($op) });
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
