//! The elementwise functions.
//!
//! C may pass the output as any of the operands, which Rust's references cannot say. So these skip the
//! typed handles, and join their path where the operands' types are erased.

use crate::region::Region;
use crate::status::{Failure, status};
use std::ffi::c_int;
use std::slice;
use ukernel::__private::{Choice, Sink, Source, kernels};
use ukernel::{bf16, f16};

/// The output of a call, as it is seen by an operand.
struct Output<'a> {
    region: Region,
    len: usize,
    as_source: Source<'a>,
}

/// A pointer to an array, or a scalar.
trait Operand: Sized {
    #[inline]
    fn check(&self, _output: Region, _len: usize) -> Result<(), Failure> {
        Ok(())
    }

    /// # Safety
    ///
    /// It has passed `check`, and an array has as many elements as the output.
    #[inline]
    unsafe fn source<'a>(&'a self, _output: &Output<'a>) -> Source<'a> {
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
    unsafe fn source<'a>(&'a self, output: &Output<'a>) -> Source<'a> {
        if output.region.starts_at(*self) {
            return output.as_source;
        }
        // SAFETY: the caller vouches for the elements, and `check` found them apart from the output.
        Source::slice(unsafe { slice::from_raw_parts(*self, output.len) })
    }
}

macro_rules! entry {
    ($name:ident($($x:ident: $X:ty),*) -> $Y:ty = $op:ident::$table:ident[$form:literal], fast: $fast:literal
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
                // SAFETY: the arrays are checked, and the caller vouches for their memory. The generator
                // wrote this signature from the operands of this form of the kernel.
                unsafe {
                    let (as_source, sink) = Sink::in_place(slice::from_raw_parts_mut(y, n));
                    let output = Output { region, len: n, as_source };
                    Choice::new(cpu, &kernels::$op::$table).run($form, [$($x.source(&output)),*], sink);
                }
                Ok(())
            })
        }
    };
}

include!("entries.rs");
