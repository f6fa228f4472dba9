//! Products of two matrices that both change from call to call.

use super::kernels::Start;
use super::product::{Product, Weights};
use super::types::Weight;
use crate::error::agree;
use crate::threads::Threads;
use crate::{Cpu, Error, Matrix, MatrixMut};

impl Cpu {
    /// `y = a · b`, where `a` is `m × k`, `b` is `k × n` and `y` is `m × n`.
    ///
    /// Sums are in f32, or in f64 for f64, and are blocked as those of [`Linear`](crate::Linear) are, so
    /// their error stays small however large `k` is. Any dimension may be zero.
    /// It allocates at most 512 KiB, whatever the sizes.
    ///
    /// # Errors
    /// If the shapes disagree.
    ///
    /// ```
    /// use ukernel::{Matrix, MatrixMut};
    ///
    /// let (a, b) = (Matrix::new(&[1.0f32, 2.0], 1, 2)?, Matrix::new(&[1.0, 2.0, 3.0, 4.0], 2, 2)?);
    /// let mut y = [0.0; 2];
    /// ukernel::select().matmul(a, b, MatrixMut::new(&mut y, 1, 2)?)?;
    /// assert_eq!(y, [7.0, 10.0]);
    /// ukernel::select().matmul_transposed(a, b, MatrixMut::new(&mut y, 1, 2)?)?;
    /// assert_eq!(y, [5.0, 11.0]);
    /// # Ok::<(), ukernel::Error>(())
    /// ```
    pub fn matmul<T: Weight>(self, a: Matrix<T>, b: Matrix<T>, y: MatrixMut<T>) -> Result<(), Error> {
        self.product(a, b, false, y, Threads::Caller)
    }

    /// `y = a · bᵀ`, where `b` is `n × k`; otherwise as [`matmul`](Self::matmul).
    ///
    /// # Errors
    /// If the shapes disagree.
    pub fn matmul_transposed<T: Weight>(
        self,
        a: Matrix<T>,
        b: Matrix<T>,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        self.product(a, b, true, y, Threads::Caller)
    }

    /// [`matmul`](Self::matmul) on the current rayon pool, with the same bits.
    #[cfg(feature = "rayon")]
    pub fn par_matmul<T: Weight>(self, a: Matrix<T>, b: Matrix<T>, y: MatrixMut<T>) -> Result<(), Error> {
        self.product(a, b, false, y, Threads::Pool)
    }

    /// [`matmul_transposed`](Self::matmul_transposed) on the current rayon pool, with the same bits.
    #[cfg(feature = "rayon")]
    pub fn par_matmul_transposed<T: Weight>(
        self,
        a: Matrix<T>,
        b: Matrix<T>,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        self.product(a, b, true, y, Threads::Pool)
    }

    fn product<T: Weight>(
        self,
        a: Matrix<T>,
        b: Matrix<T>,
        transposed: bool,
        y: MatrixMut<T>,
        threads: Threads,
    ) -> Result<(), Error> {
        let (rows, cols) = (("rows of b", b.rows()), ("columns of b", b.cols()));
        let (inputs, outputs, weights) = match transposed {
            true => (cols, rows, Weights::ByOutput(b)),
            false => (rows, cols, Weights::ByInput(b)),
        };
        agree(("columns of a", a.cols()), inputs)?;
        agree(("rows of y", y.rows()), ("rows of a", a.rows()))?;
        agree(("columns of y", y.cols()), outputs)?;
        let start = Start::NONE;
        Product { kernels: self.tile::<T>().0, x: a, weights, start, finish: None }.write(y, threads);
        Ok(())
    }
}
