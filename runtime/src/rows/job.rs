//! Checks the operands of a row kernel, and calls it.

use crate::error::{agree, broadcast_stride};
use crate::threads::Threads;
use crate::{Element, Error, Matrix, MatrixMut};
use core::marker::PhantomData;
use core::ptr::null;
use ukernel_generated::rows::{ByRow, Rows};

/// Operands whose shapes agree, borrowed for `'a`.
pub struct Job<'a, T: Element>(Rows<T, T::Param>, PhantomData<&'a mut [T]>);

// SAFETY: kernels compute on plain numbers, and the threads that share a job write disjoint rows.
unsafe impl<T: Element> Sync for Job<'_, T> {}

impl<'a, T: Element> Job<'a, T> {
    #[inline]
    pub fn new(x: Matrix<'a, T>, y: MatrixMut<'a, T>) -> Result<Self, Error> {
        agree(("rows of y", y.rows()), ("rows of x", x.rows()))?;
        agree(("columns of y", y.cols()), ("columns of x", x.cols()))?;
        Ok(Job(Rows { x: x.as_ptr(), x_stride: x.stride(), ..Job::in_place(y).0 }, PhantomData))
    }

    #[inline]
    pub fn in_place(mut y: MatrixMut<'a, T>) -> Self {
        let (start, stride) = (y.as_mut_ptr(), y.stride());
        let rows = Rows {
            rows: y.rows(),
            cols: y.cols(),
            x: start,
            x_stride: stride,
            y: start,
            y_stride: stride,
            mask: null(),
            mask_stride: 0,
            gain: null(),
            offset: null(),
            param: T::Param::default(),
        };
        Job(rows, PhantomData)
    }

    #[inline]
    pub fn mask(mut self, scale: T::Param, mask: Matrix<'a, T>) -> Result<Self, Error> {
        self.0.mask_stride = broadcast_stride(("rows of mask", mask), ("rows of x", self.0.rows))?;
        agree(("columns of mask", mask.cols()), ("columns of x", self.0.cols))?;
        (self.0.mask, self.0.param) = (mask.as_ptr(), scale);
        Ok(self)
    }

    #[inline]
    pub fn gain(mut self, gain: &'a [T], eps: T::Param) -> Result<Self, Error> {
        agree(("elements of gain", gain.len()), ("columns of x", self.0.cols))?;
        if !(0.0..f64::INFINITY).contains(&eps.into()) {
            return Err(Error::BadEpsilon);
        }
        (self.0.gain, self.0.param) = (gain.as_ptr(), eps);
        Ok(self)
    }

    #[inline]
    pub fn offset(mut self, offset: &'a [T]) -> Result<Self, Error> {
        agree(("elements of offset", offset.len()), ("columns of x", self.0.cols))?;
        self.0.offset = offset.as_ptr();
        Ok(self)
    }

    /// # Safety
    ///
    /// The CPU has the kernel's ISA, and the job has every operand that the kernel takes.
    #[inline]
    pub unsafe fn run(&self, kernel: ByRow<T, T::Param>, threads: Threads) {
        if self.0.cols > 0 {
            // SAFETY: the caller vouches for the kernel, and the parts are disjoint rows of the operands.
            threads
                .share(self.0.rows, self.0.cols, |first, count| unsafe { kernel(&self.part(first, count)) });
        }
    }

    #[inline]
    fn part(&self, first: usize, count: usize) -> Rows<T, T::Param> {
        let all = self.0;
        Rows {
            rows: count,
            x: all.x.wrapping_add(first * all.x_stride),
            y: all.y.wrapping_add(first * all.y_stride),
            mask: all.mask.wrapping_add(first * all.mask_stride),
            ..all
        }
    }
}
