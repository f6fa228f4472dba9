//! Binary kernels over matrices, of which one may be a single row that stands for all.

use super::Binary;
use crate::error::{agree, broadcast_stride};
use crate::threads::Threads;
use crate::{Element, Error, Matrix, MatrixMut};
use core::mem::MaybeUninit;
use core::slice;

/// A short row is repeated to at most this many elements, so that one call of the kernel serves many rows.
const REPEATED: usize = 1024;

impl<T: Element, C: Copy + Sync> Binary<T, T, C> {
    /// Computes `y[r][c] = f(a[r][c], b[r][c])`. An operand of one row is used for every row of `y`.
    ///
    /// # Errors
    ///
    /// If the shapes disagree otherwise.
    ///
    /// ```
    /// use ukernel::{Matrix, MatrixMut, op};
    ///
    /// let (x, bias, mut y) = ([1.0f32, 2.0, 3.0, 4.0], [10.0, 20.0], [0.0; 4]);
    /// let add = ukernel::select().kernel(op::Add);
    /// add.run_rows(Matrix::new(&x, 2, 2)?, Matrix::from_row(&bias), MatrixMut::new(&mut y, 2, 2)?)?;
    /// assert_eq!(y, [11.0, 22.0, 13.0, 24.0]);
    /// # Ok::<(), ukernel::Error>(())
    /// ```
    pub fn run_rows(&self, a: Matrix<T>, b: Matrix<T>, y: MatrixMut<T>) -> Result<(), Error> {
        let shape = [("rows of y", y.rows()), ("columns of y", y.cols())];
        let operands = [Input::checked(A, a, shape)?, Input::checked(B, b, shape)?];
        self.by_rows(operands, y, |kernel, [a, b], y| kernel.run(a, b, y));
        Ok(())
    }

    /// Computes `a = f(a, b)`, where `b` has the rows of `a`, or one row for all.
    ///
    /// # Errors
    ///
    /// If the shapes disagree.
    pub fn run_rows_in_place_left(&self, a: MatrixMut<T>, b: Matrix<T>) -> Result<(), Error> {
        let b = Input::checked(B, b, [(A[0], a.rows()), (A[1], a.cols())])?;
        self.by_rows([b], a, |kernel, [b], a| kernel.run_in_place_left(a, b));
        Ok(())
    }

    /// Computes `b = f(a, b)`, where `a` has the rows of `b`, or one row for all.
    ///
    /// # Errors
    ///
    /// If the shapes disagree.
    pub fn run_rows_in_place_right(&self, a: Matrix<T>, b: MatrixMut<T>) -> Result<(), Error> {
        let a = Input::checked(A, a, [(B[0], b.rows()), (B[1], b.cols())])?;
        self.by_rows([a], b, |kernel, [a], b| kernel.run_in_place_right(a, b));
        Ok(())
    }

    /// Calls `run` on matching slices of the inputs and `y`: of several rows where those lie end to end.
    fn by_rows<const K: usize>(
        &self,
        inputs: [Input<T>; K],
        mut y: MatrixMut<T>,
        run: impl Fn(&Self, [&[T]; K], &mut [T]) + Sync,
    ) {
        if y.is_empty() {
            return;
        }
        let (rows, cols) = (y.rows(), y.cols());
        let dense = y.stride() == cols && inputs.iter().all(|x| x.is_one_row || x.matrix.stride() == cols);
        // Repeating the row is work too, so a small matrix gets few copies.
        let together = if dense { (REPEATED / cols).min(4 * rows.isqrt()).clamp(1, rows) } else { 1 };
        let mut copies = [[MaybeUninit::uninit(); REPEATED]; K];
        let mut copies = copies.iter_mut();
        let inputs =
            inputs.map(|x| (x, copies.next().filter(|_| x.is_one_row).map(|to| x.repeat(together, to))));

        let mut serial = *self;
        serial.choice.threads = Threads::Caller;
        let output = &Output(y.as_mut_ptr(), y.stride());
        self.choice.threads.share(rows, cols, |first, count| {
            for top in (first..first + count).step_by(together) {
                let len = together.min(first + count - top) * cols;
                // SAFETY: these rows exist, lie end to end if they are several, and belong to this part alone.
                unsafe {
                    let slices = inputs.map(|(x, repeated)| match repeated {
                        Some(repeated) => &repeated[..len],
                        None => slice::from_raw_parts(x.matrix.as_ptr().add(top * x.matrix.stride()), len),
                    });
                    run(&serial, slices, slice::from_raw_parts_mut(output.row(top), len));
                }
            }
        });
    }
}

const A: [&str; 2] = ["rows of a", "columns of a"];
const B: [&str; 2] = ["rows of b", "columns of b"];

/// An operand whose shape suits the output's.
#[derive(Clone, Copy)]
struct Input<'a, T> {
    matrix: Matrix<'a, T>,
    is_one_row: bool,
}

impl<'a, T: Copy> Input<'a, T> {
    fn checked(
        names: [&'static str; 2],
        matrix: Matrix<'a, T>,
        [rows, cols]: [(&'static str, usize); 2],
    ) -> Result<Self, Error> {
        let stride = broadcast_stride((names[0], matrix), rows)?;
        agree((names[1], matrix.cols()), cols)?;
        Ok(Input { matrix, is_one_row: stride == 0 })
    }

    /// Its first row, `times` times over.
    fn repeat(self, times: usize, to: &'a mut [MaybeUninit<T>]) -> &'a [T] {
        let row = self.matrix.row(0);
        if times == 1 {
            return row;
        }
        let to = &mut to[..times * row.len()];
        to[..row.len()].write_copy_of_slice(row);
        let mut done = row.len();
        while done < to.len() {
            let more = done.min(to.len() - done);
            to.copy_within(..more, done);
            done += more;
        }
        // SAFETY: every element was just written.
        unsafe { to.assume_init_ref() }
    }
}

/// The start and the row stride of the output.
struct Output<T>(*mut T, usize);

// SAFETY: the threads that share it write disjoint rows.
unsafe impl<T: Send> Sync for Output<T> {}

impl<T> Output<T> {
    fn row(&self, row: usize) -> *mut T {
        self.0.wrapping_add(row * self.1)
    }
}
