//! Products of two matrices that both change from call to call.

use core::ops::Range;

use super::floats::{Floats, Weights};
use super::kernels::Kernels;
use super::product::{Factors, Plan, Product};
use super::scratch::{Buffer, dense};
use super::types::{Weight, plain};
use crate::error::agree;
use crate::threads::Threads;
use crate::{Cpu, Element, Error, Matrix, MatrixMut, SummedIn};

impl Cpu {
    /// `y = a · b`, where `a` is `m × k`, `b` is `k × n` and `y` is `m × n`.
    ///
    /// `b` may have a narrower type than the others, such as an f16 cache beside f32. Sums are in f32, or in f64 for f64, and are blocked as those of [`Linear`](crate::Linear) are, so
    /// their error stays small however large `k` is. Any dimension may be zero.
    /// It allocates at most 768 KiB, whatever the sizes.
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
    pub fn matmul<T: Weight>(
        self,
        a: Matrix<T>,
        b: Matrix<impl SummedIn<T>>,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        self.product(a, b, false, y, Threads::Caller)
    }

    /// `y = a · bᵀ`, where `b` is `n × k`; otherwise as [`matmul`](Self::matmul).
    ///
    /// # Errors
    /// If the shapes disagree.
    pub fn matmul_transposed<T: Weight>(
        self,
        a: Matrix<T>,
        b: Matrix<impl SummedIn<T>>,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        self.product(a, b, true, y, Threads::Caller)
    }

    /// [`matmul`](Self::matmul) on the current rayon pool, with the same bits.
    #[cfg(feature = "rayon")]
    pub fn par_matmul<T: Weight>(
        self,
        a: Matrix<T>,
        b: Matrix<impl SummedIn<T>>,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        self.product(a, b, false, y, Threads::Pool)
    }

    /// [`matmul_transposed`](Self::matmul_transposed) on the current rayon pool, with the same bits.
    #[cfg(feature = "rayon")]
    pub fn par_matmul_transposed<T: Weight>(
        self,
        a: Matrix<T>,
        b: Matrix<impl SummedIn<T>>,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        self.product(a, b, true, y, Threads::Pool)
    }

    fn product<T: Weight, B: SummedIn<T>>(
        self,
        a: Matrix<T>,
        b: Matrix<B>,
        transposed: bool,
        y: MatrixMut<T>,
        threads: Threads,
    ) -> Result<(), Error> {
        let (rows, cols) = (("rows of b", b.rows()), ("columns of b", b.cols()));
        let (inputs, outputs) = if transposed { (cols, rows) } else { (rows, cols) };
        agree(("columns of a", a.cols()), inputs)?;
        agree(("rows of y", y.rows()), ("rows of a", a.rows()))?;
        agree(("columns of y", y.cols()), outputs)?;
        if const { plain::<B, T::Param>().is_some() } {
            let kernels = Kernels::tuned(self, plain::<B, T::Param>().expect("it was just found"));
            Product::plain(Floats { kernels, x: a, weights: unpacked(b, transposed) }).write(y, threads);
        } else {
            Product::plain(Widening { kernels: self.tile::<T>().0, a, b, transposed }).write(y, threads);
        }
        Ok(())
    }
}

fn unpacked<B, S>(b: Matrix<B>, transposed: bool) -> Weights<B, B, S> {
    if transposed { Weights::ByOutput(b) } else { Weights::ByInput(b) }
}

/// The factors of an f64 product whose `b` is narrower. No tile reads that, so it is widened a block at a time.
#[derive(Clone, Copy)]
struct Widening<'a, T: Element, B> {
    kernels: Kernels<T, T, T::Param>,
    a: Matrix<'a, T>,
    b: Matrix<'a, B>,
    transposed: bool,
}

impl<T: Element, B: SummedIn<T>> Factors<T::Param> for Widening<'_, T, B> {
    fn kernels(&self) -> Kernels<impl Element, impl Element, T::Param> {
        self.kernels
    }

    fn inputs(&self) -> usize {
        self.a.cols()
    }

    fn part(&self, rows: Range<usize>, depth: Range<usize>, cols: Range<usize>) -> Self {
        let a = self.a.block(rows, depth.clone());
        Self {
            a,
            b: if self.transposed { self.b.block(cols, depth) } else { self.b.block(depth, cols) },
            ..*self
        }
    }

    fn leaf(product: &Product<Self, T::Param>, sums: MatrixMut<T::Param>) {
        let Self { kernels, a, transposed, .. } = product.factors;
        let (size, depth) = ([sums.rows(), sums.cols()], a.cols().min(Self::SPAN));
        // All the rows are one strip, since the product of a block has strips of its own.
        let plan = Plan::new::<T>(size, [sums.rows(), kernels.width()], depth, depth * size_of::<T>());
        let mut buffer = Buffer::zeroed(plan.cols * depth);
        product.passes(plan, sums, |pass| {
            let b = product.factors.part(0..0, pass.depth.clone(), pass.cols.clone()).b;
            let mut wide = dense(&mut buffer, b.rows(), b.cols());
            B::widen(kernels.cpu(), b, wide.reborrow());
            pass.strips(|rows, depth, start, sums| {
                let factors = Floats {
                    kernels,
                    x: a.block(rows, depth),
                    weights: unpacked(wide.as_matrix(), transposed),
                };
                Product { factors, start, finish: None }.sum(sums);
            });
        });
    }
}
