//! The norms of each row.

use super::job::Job;
use crate::registry::with_gain;
use crate::threads::Threads;
use crate::{Cpu, Element, Error, Matrix, MatrixMut, SummedIn, Types};
use ukernel_generated::table::{RowEntry, Variant};

handle! {
    /// A kernel that computes `(x − mean) / √(variance + eps) · gain + offset` in each row.
    ///
    /// Before gain and offset, a value is within 8 ULP of the larger of its magnitude and 1, on every
    /// finite row. A row that holds NaN or an infinity becomes NaN, and so does a constant one if `eps` is 0.
    /// The gain and the offset may have another type than the rows: any but f64, unless the rows are f64.
    ///
    /// ```
    /// use ukernel::{MatrixMut, op};
    ///
    /// let mut x = [16_777_214.0f32, 16_777_215.0];
    /// let norm = ukernel::select().kernel(op::LayerNorm);
    /// norm.run_in_place(MatrixMut::new(&mut x, 1, 2)?, &[1.0, 2.0], &[0.0, 0.5], 0.0)?;
    /// assert_eq!(x, [-1.0, 2.5]);
    /// # Ok::<(), ukernel::Error>(())
    /// ```
    LayerNorm: ROW_KERNELS of RowEntry, threads
}

impl<T: Element> LayerNorm<T> {
    /// Writes the results for each row of `x` to that row of `y`.
    ///
    /// # Errors
    ///
    /// If the shapes disagree, or `eps` is negative or not finite.
    #[inline]
    pub fn run<G: SummedIn<T::Param>>(
        &self,
        x: Matrix<T>,
        gain: &[G],
        offset: &[G],
        eps: T::Param,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        self.call(Job::new(x, y)?, gain, offset, eps)
    }

    /// Replaces each row by its results.
    ///
    /// # Errors
    ///
    /// As [`run`](Self::run).
    #[inline]
    pub fn run_in_place<G: SummedIn<T::Param>>(
        &self,
        x: MatrixMut<T>,
        gain: &[G],
        offset: &[G],
        eps: T::Param,
    ) -> Result<(), Error> {
        self.call(Job::in_place(x), gain, offset, eps)
    }

    #[inline]
    fn call<G: SummedIn<T::Param>>(
        &self,
        job: Job<T>,
        gain: &[G],
        offset: &[G],
        eps: T::Param,
    ) -> Result<(), Error> {
        let kernel = self.cpu.best(&const { with_gain::<T, G>("layer_norm") }.default);
        // SAFETY: a `Cpu` chose the ISA, the kernel reads `G`, and the job has the gain, the offset and `eps`.
        job.column("elements of gain", gain)?
            .column("elements of offset", offset)?
            .eps(eps)
            .map(|job| unsafe { job.run(kernel.entry, self.threads) })
    }
}

handle! {
    /// A kernel that computes `x / √(mean(x²) + eps) · gain` in each row, as accurately as [`LayerNorm`].
    ///
    /// A row that holds NaN becomes NaN. An infinity becomes NaN, and the rest of its row zero.
    RmsNorm: ROW_KERNELS of RowEntry, threads
}

impl<T: Element> RmsNorm<T> {
    /// Writes the results for each row of `x` to that row of `y`.
    ///
    /// # Errors
    ///
    /// If the shapes disagree, or `eps` is negative or not finite.
    #[inline]
    pub fn run<G: SummedIn<T::Param>>(
        &self,
        x: Matrix<T>,
        gain: &[G],
        eps: T::Param,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        self.call(Job::new(x, y)?, gain, eps)
    }

    /// Replaces each row by its results.
    ///
    /// # Errors
    ///
    /// As [`run`](Self::run).
    #[inline]
    pub fn run_in_place<G: SummedIn<T::Param>>(
        &self,
        x: MatrixMut<T>,
        gain: &[G],
        eps: T::Param,
    ) -> Result<(), Error> {
        self.call(Job::in_place(x), gain, eps)
    }

    #[inline]
    fn call<G: SummedIn<T::Param>>(&self, job: Job<T>, gain: &[G], eps: T::Param) -> Result<(), Error> {
        let kernel = self.cpu.best(&const { with_gain::<T, G>("rms_norm") }.default);
        // SAFETY: a `Cpu` chose the ISA, the kernel reads `G`, and the job has the gain and `eps`.
        job.column("elements of gain", gain)?
            .eps(eps)
            .map(|job| unsafe { job.run(kernel.entry, self.threads) })
    }
}
