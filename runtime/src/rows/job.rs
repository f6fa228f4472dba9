//! Checks the operands of a row kernel, and calls it.

use crate::error::{agree, broadcast_stride};
use crate::threads::Threads;
use crate::{Element, Error, Matrix, MatrixMut};
use core::marker::PhantomData;
use ukernel_generated::table::{Operands, RowEntry, Rows};

/// The most matrices that a row kernel reads.
const MATRICES: usize = 3;

/// Operands whose shapes agree, borrowed for `'a`: the matrices so far, and a parameter.
pub struct Job<'a, T: Element, Y = T> {
    rows: usize,
    cols: usize,
    count: usize,
    starts: [*const T; MATRICES],
    strides: [usize; MATRICES],
    param: T::Param,
    y: *mut Y,
    y_stride: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: kernels compute on plain numbers, and the threads that share a job write disjoint rows.
unsafe impl<T: Element, Y: Element> Sync for Job<'_, T, Y> {}

impl<'a, T: Element> Job<'a, T> {
    #[inline]
    pub fn new(x: Matrix<'a, T>, mut y: MatrixMut<'a, T>) -> Result<Self, Error> {
        agree(("rows of y", y.rows()), ("rows of x", x.rows()))?;
        agree(("columns of y", y.cols()), ("columns of x", x.cols()))?;
        Ok(Job::from_parts(x, y.as_mut_ptr(), y.stride()))
    }

    #[inline]
    pub fn in_place(mut y: MatrixMut<'a, T>) -> Self {
        let start = y.as_mut_ptr();
        Job::from_parts(y.as_matrix(), start, y.stride())
    }
}

impl<'a, T: Element> Job<'a, T, T::Param> {
    /// With one result for each row.
    #[inline]
    pub fn by_row(x: Matrix<'a, T>, y: &'a mut [T::Param]) -> Result<Self, Error> {
        agree(("elements of y", y.len()), ("rows of x", x.rows()))?;
        Ok(Job::from_parts(x, y.as_mut_ptr(), 1))
    }
}

impl<'a, T: Element, Y: Element> Job<'a, T, Y> {
    #[inline]
    fn from_parts(x: Matrix<T>, y: *mut Y, y_stride: usize) -> Self {
        let (starts, strides) = ([x.as_ptr(); MATRICES], [x.stride(); MATRICES]);
        let (rows, cols, param) = (x.rows(), x.cols(), T::Param::default());
        Job { rows, cols, count: 1, starts, strides, param, y, y_stride, borrow: PhantomData }
    }

    #[inline]
    fn with(mut self, start: *const T, stride: usize) -> Self {
        (self.starts[self.count], self.strides[self.count]) = (start, stride);
        Job { count: self.count + 1, ..self }
    }

    #[inline]
    pub fn mask(self, mask: Matrix<'a, T>) -> Result<Self, Error> {
        let stride = broadcast_stride(("rows of mask", mask), ("rows of x", self.rows))?;
        agree(("columns of mask", mask.cols()), ("columns of x", self.cols))?;
        Ok(self.with(mask.as_ptr(), stride))
    }

    /// Adds an operand with one element for each column.
    #[inline]
    pub fn column<G>(self, name: &'static str, values: &'a [G]) -> Result<Self, Error> {
        agree((name, values.len()), ("columns of x", self.cols))?;
        Ok(self.with(values.as_ptr().cast(), 0))
    }

    #[inline]
    pub fn param(self, param: T::Param) -> Self {
        Job { param, ..self }
    }

    #[inline]
    pub fn eps(self, eps: T::Param) -> Result<Self, Error> {
        if (0.0..f64::INFINITY).contains(&eps.into()) { Ok(self.param(eps)) } else { Err(Error::BadEpsilon) }
    }

    /// # Safety
    ///
    /// The CPU has the kernel's ISA, and the job has its matrices in order, and its kind of output.
    #[inline]
    pub unsafe fn run(&self, kernel: RowEntry, threads: Threads) {
        // Empty rows of the output have no stride, and may be too many to walk.
        if self.y_stride == 0 {
            return;
        }
        threads.share(self.rows, self.cols, |first, rows| {
            let operands: [*const (); MATRICES + 1] = core::array::from_fn(|k| match k < self.count {
                true => self.starts[k].wrapping_add(first * self.strides[k]).cast(),
                false => (&raw const self.param).cast(),
            });
            let (operands, strides) = (Operands(operands.as_ptr()), self.strides.as_ptr());
            let (y, y_stride) = (self.y.wrapping_add(first * self.y_stride).cast(), self.y_stride);
            // SAFETY: the caller vouches for the kernel, and the parts are disjoint rows of the operands.
            unsafe { kernel(&Rows { rows, cols: self.cols, operands, strides, y, y_stride }) }
        });
    }
}
