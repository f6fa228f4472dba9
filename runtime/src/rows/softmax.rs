//! The softmax of each row.

use super::job::Job;
use crate::threads::Threads;
use crate::{Cpu, Element, Error, Matrix, MatrixMut, Types};
use ukernel_generated::table::{RowEntry, Variant};

handle! {
    /// A kernel that computes the softmax of each row, or its logarithm.
    ///
    /// A row that holds NaN or +∞, or nothing but −∞, becomes NaN.
    ///
    /// ```
    /// use ukernel::{MatrixMut, op};
    ///
    /// let mut x = [1e30f32, 1e30, 0.0, f32::NEG_INFINITY];
    /// ukernel::select().kernel(op::Softmax).run_in_place(MatrixMut::new(&mut x, 2, 2)?);
    /// assert_eq!(x, [0.5, 0.5, 1.0, 0.0]);
    /// # Ok::<(), ukernel::Error>(())
    /// ```
    Softmax: ROW_KERNELS of RowEntry, threads
}

impl<T: Element> Softmax<T> {
    /// Writes the results for each row of `x` to that row of `y`.
    ///
    /// # Errors
    ///
    /// If the shapes differ.
    #[inline]
    pub fn run(&self, x: Matrix<T>, y: MatrixMut<T>) -> Result<(), Error> {
        Job::new(x, y).map(|job| self.call(job))
    }

    /// Replaces each row by its results.
    #[inline]
    pub fn run_in_place(&self, x: MatrixMut<T>) {
        self.call(Job::in_place(x));
    }

    #[inline]
    fn call(&self, job: Job<T>) {
        // SAFETY: a `Cpu` chose the ISA, and these kernels take only `x` and `y`.
        unsafe { job.run(self.kernel.entry, self.threads) }
    }
}

handle! {
    /// A kernel that computes the softmax of `x · scale + mask` in each row, as attention needs it.
    ///
    /// The mask has a row for each row of `x`, or one row for all. A row whose logits are all −∞
    /// becomes zeros.
    ///
    /// ```
    /// use ukernel::{Matrix, MatrixMut, op};
    ///
    /// let hidden = f32::NEG_INFINITY;
    /// let mask = [hidden, hidden, 0.0, hidden, 0.0, 0.0];
    /// let mut scores = [3.0; 6];
    /// let attend = ukernel::select().kernel(op::MaskedSoftmax);
    /// attend.run_in_place(MatrixMut::new(&mut scores, 3, 2)?, 0.125, Matrix::new(&mask, 3, 2)?)?;
    /// assert_eq!(scores, [0.0, 0.0, 1.0, 0.0, 0.5, 0.5]);
    /// # Ok::<(), ukernel::Error>(())
    /// ```
    MaskedSoftmax: ROW_KERNELS of RowEntry, threads
}

impl<T: Element> MaskedSoftmax<T> {
    /// Writes the results for each row of `x` to that row of `y`.
    ///
    /// # Errors
    ///
    /// If the shapes disagree.
    #[inline]
    pub fn run(&self, x: Matrix<T>, scale: T::Param, mask: Matrix<T>, y: MatrixMut<T>) -> Result<(), Error> {
        self.call(Job::new(x, y)?, scale, mask)
    }

    /// Replaces each row by its results.
    ///
    /// # Errors
    ///
    /// If the shapes disagree.
    #[inline]
    pub fn run_in_place(&self, x: MatrixMut<T>, scale: T::Param, mask: Matrix<T>) -> Result<(), Error> {
        self.call(Job::in_place(x), scale, mask)
    }

    #[inline]
    fn call(&self, job: Job<T>, scale: T::Param, mask: Matrix<T>) -> Result<(), Error> {
        // SAFETY: a `Cpu` chose the ISA, and the job has the mask and the scale.
        job.mask(mask).map(|job| unsafe { job.param(scale).run(self.kernel.entry, self.threads) })
    }
}
