//! The checked layer: totals in f64, and all of the output or none.
//!
//! A NaN or an infinity among the operands always reaches a total, so checking the totals checks
//! everything. A small output is therefore summed into a buffer, checked, and copied. For a large one
//! the norms of the operands prove the totals in range first, and where they cannot, a dry run does.

use core::ops::Range;

use super::floats::{Floats, Weights};
use super::kernels::{Kernels, Start};
use super::product::{Product, chunks};
use super::scratch::{Buffer, dense};
use super::types::Weight;
use crate::error::agree;
use crate::threads::Threads;
use crate::{Cpu, Error, Matrix, MatrixMut, SummedIn};

/// The most totals that a thread holds at once: 1 MiB.
const TOTALS: usize = 128 << 10;

/// The row and column of an element.
type Place = (usize, usize);

impl Cpu {
    /// `y = bias + x · wᵀ`, with the same bits on every machine, or an error and no change to `y`.
    ///
    /// `x` is `rows × in`, `w` is `out × in`, `bias` has `out` elements and `y` is `rows × out`. Each
    /// total starts as its bias in f64, takes its f64 products in order, and is rounded once to `T`.
    /// The scratch memory is at most 2.5 MiB, whatever the sizes.
    ///
    /// # Errors
    /// If the shapes disagree or a dimension is zero; if `x`, `w` or `bias`, searched in that order,
    /// holds a NaN or an infinity; or if a total exceeds `T`'s largest finite value.
    ///
    /// ```
    /// use ukernel::{Error, Matrix, MatrixMut};
    ///
    /// let cpu = ukernel::select();
    /// let x = Matrix::new(&[1e8f32, 1.0, -1e8], 1, 3)?;
    /// let mut y = [0.0];
    /// cpu.linear_checked(x, Matrix::new(&[1.0; 3], 1, 3)?, &[0.5], MatrixMut::new(&mut y, 1, 1)?)?;
    /// assert_eq!(y, [1.5]);
    ///
    /// let w = Matrix::new(&[1e31, 0.0, 0.0], 1, 3)?;
    /// let result = cpu.linear_checked(x, w, &[0.5], MatrixMut::new(&mut y, 1, 1)?);
    /// assert_eq!((result, y), (Err(Error::Overflow { row: 0, col: 0 }), [1.5]));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn linear_checked<T: Weight>(
        self,
        x: Matrix<T>,
        w: Matrix<T>,
        bias: &[T],
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        Layer { kernels: Kernels::tuned(self, T::CHECKED), x, w, bias }.run(y, Threads::Caller)
    }

    /// [`linear_checked`](Self::linear_checked) on the current rayon pool, with the same bits and
    /// the same errors. Each thread has its own scratch memory.
    #[cfg(feature = "rayon")]
    pub fn par_linear_checked<T: Weight>(
        self,
        x: Matrix<T>,
        w: Matrix<T>,
        bias: &[T],
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        Layer { kernels: Kernels::tuned(self, T::CHECKED), x, w, bias }.run(y, Threads::Pool)
    }
}

#[derive(Clone, Copy)]
struct Layer<'a, T: 'static> {
    kernels: Kernels<T, f64, f64>,
    x: Matrix<'a, T>,
    w: Matrix<'a, T>,
    bias: &'a [T],
}

impl<T: Weight> Layer<'_, T> {
    fn run(self, mut y: MatrixMut<T>, threads: Threads) -> Result<(), Error> {
        self.check_shapes(&y)?;
        let (cpu, depth, width) = (self.kernels.cpu(), self.x.cols(), self.kernels.width());

        if y.rows() * y.cols() <= TOTALS {
            let mut buffer = Buffer::zeroed(y.rows() * y.cols());
            let mut totals = dense(&mut buffer, y.rows(), y.cols());
            let sum = |rows: Range<usize>, cols: Range<usize>, mut totals: MatrixMut<f64>| {
                self.part(&rows, &cols).sum(totals.reborrow());
                first_excess::<T>(totals.as_matrix()).map(within(&rows, &cols))
            };
            self.refuse(threads.share_output(totals.reborrow(), depth, width, &sum, earlier))?;
            T::narrow(cpu, totals.as_matrix(), y);
            return Ok(());
        }

        let verify = |rows: Range<usize>, cols: Range<usize>, _: MatrixMut<T>| {
            self.part(&rows, &cols).verify().map(within(&rows, &cols))
        };
        self.refuse(threads.share_output(y.reborrow(), depth, width, &verify, earlier))?;
        let write = |rows, cols, mut y: MatrixMut<T>| {
            self.part(&rows, &cols)
                .each_chunk(|rows, cols, totals| T::narrow(cpu, totals, y.block(rows, cols)));
        };
        threads.share_output(y, depth, width, &write, |(), ()| ());
        Ok(())
    }

    fn check_shapes(self, y: &MatrixMut<T>) -> Result<(), Error> {
        for (operand, empty) in [("x", self.x.is_empty()), ("w", self.w.is_empty()), ("y", y.is_empty())] {
            if empty {
                return Err(Error::Empty { operand });
            }
        }
        agree(("columns of x", self.x.cols()), ("columns of w", self.w.cols()))?;
        agree(("elements of bias", self.bias.len()), ("rows of w", self.w.rows()))?;
        agree(("rows of y", y.rows()), ("rows of x", self.x.rows()))?;
        agree(("columns of y", y.cols()), ("rows of w", self.w.rows()))
    }

    /// The layer that gives some rows and columns of the output.
    fn part(self, rows: &Range<usize>, cols: &Range<usize>) -> Self {
        let (x, w) = (self.x.block(rows.clone(), ..), self.w.block(cols.clone(), ..));
        Self { x, w, bias: &self.bias[cols.clone()], ..self }
    }

    /// Computes every total.
    fn sum(self, totals: MatrixMut<f64>) {
        let bias = self.kernels.widen_bias(self.bias);
        let start = Start { bias: Some(&bias), resume: false, in_order: true };
        let factors = Floats { kernels: self.kernels, x: self.x, weights: Weights::ByOutput(self.w) };
        Product { factors, start, finish: None }.sum(totals);
    }

    /// Computes the totals a buffer at a time.
    fn each_chunk(self, mut take: impl FnMut(Range<usize>, Range<usize>, Matrix<f64>)) {
        let mut buffer = Buffer::zeroed(TOTALS.min(self.x.rows() * self.w.rows()));
        for (rows, cols) in chunks(self.x.rows(), self.w.rows(), self.kernels.width(), TOTALS) {
            let mut totals = dense(&mut buffer, rows.len(), cols.len());
            self.part(&rows, &cols).sum(totals.reborrow());
            take(rows, cols, totals.into());
        }
    }

    /// The first total that is out of range.
    fn verify(self) -> Option<Place> {
        // By Cauchy and Schwarz no total, and no partial sum, exceeds `‖x‖ · ‖w‖ + |bias|`. The margin
        // covers the roundings, and squares that underflow. A NaN or an overflow fails the comparison.
        // The norms stay squared, so each is divided by the room that the bias leaves.
        let room = 0.99 * T::LARGEST
            - self.bias.iter().map(|&b| b.into().abs()).max_by(f64::total_cmp).unwrap_or(0.0);
        let share = |m| self.kernels.largest_square(m) / room;
        if room > 0.0 && share(self.x) * share(self.w) <= 1.0 {
            return None;
        }
        let mut first = None;
        self.each_chunk(|rows, cols, totals| {
            first = earlier(first, first_excess::<T>(totals).map(within(&rows, &cols)))
        });
        first
    }

    /// Names the cause of a total that is out of range.
    fn refuse(self, excess: Option<Place>) -> Result<(), Error> {
        let Some((row, col)) = excess else { return Ok(()) };
        for (operand, values) in [("x", self.x), ("w", self.w), ("bias", Matrix::from_row(self.bias))] {
            if let Some((row, col)) = find(values, |value| !value.into().is_finite()) {
                return Err(Error::NotFinite { operand, row, col });
            }
        }
        Err(Error::Overflow { row, col })
    }
}

/// The first total that is NaN or too large for `T`.
fn first_excess<T: Weight>(totals: Matrix<f64>) -> Option<Place> {
    find(totals, |total| total.is_nan() | (total.abs() > T::LARGEST))
}

fn find<T: Copy>(values: Matrix<T>, bad: impl Fn(T) -> bool) -> Option<Place> {
    // Without an early exit the search of a row vectorises.
    let row = values.iter_rows().position(|row| row.iter().fold(false, |any, &value| any | bad(value)))?;
    Some((row, values.row(row).iter().position(|&value| bad(value))?))
}

/// Moves a place in a part of the output to its place in the whole.
fn within(rows: &Range<usize>, cols: &Range<usize>) -> impl Fn(Place) -> Place {
    |(row, col)| (rows.start + row, cols.start + col)
}

fn earlier(a: Option<Place>, b: Option<Place>) -> Option<Place> {
    a.into_iter().chain(b).min()
}
