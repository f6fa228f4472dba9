//! Two-dimensional views as matrices.

use crate::{Error, Matrix, MatrixMut};
use core::ptr::NonNull;
use ndarray::{ArrayRef2, ArrayView2, ArrayViewMut2};

/// The rows, columns and row stride of an array that is a row-major matrix.
fn layout<T>(array: &ArrayRef2<T>) -> Result<(usize, usize, usize), Error> {
    let ((rows, cols), strides) = (array.dim(), [array.strides()[0], array.strides()[1]]);
    // ndarray leaves the stride of an axis arbitrary if nothing lies along it.
    let stride = match (rows, cols) {
        (0, _) | (_, 0) => 0,
        _ if cols > 1 && strides[1] != 1 => return Err(Error::NotRowMajor { strides }),
        (1, _) => cols,
        _ if strides[0] < cols.cast_signed() => return Err(Error::NotRowMajor { strides }),
        _ => strides[0].cast_unsigned(),
    };
    Ok((rows, cols, stride.max(cols)))
}

impl<'a, T> TryFrom<ArrayView2<'a, T>> for Matrix<'a, T> {
    type Error = Error;

    /// Fails unless each row is contiguous and follows the last. A transposed view is not so, but
    /// its `t()` is, and suits [`Cpu::matmul_transposed`](crate::Cpu::matmul_transposed).
    fn try_from(view: ArrayView2<'a, T>) -> Result<Self, Error> {
        let (rows, cols, stride) = layout(&view)?;
        let start = NonNull::new(view.as_ptr().cast_mut()).expect("an array's pointer is not null");
        // SAFETY: these are the view's own rows, which it borrows for `'a`.
        Ok(unsafe { Matrix::from_raw_parts(start, rows, cols, stride) })
    }
}

impl<'a, T> TryFrom<ArrayViewMut2<'a, T>> for MatrixMut<'a, T> {
    type Error = Error;

    /// Fails unless each row is contiguous and follows the last.
    fn try_from(mut view: ArrayViewMut2<'a, T>) -> Result<Self, Error> {
        let (rows, cols, stride) = layout(&view)?;
        let start = NonNull::new(view.as_mut_ptr()).expect("an array's pointer is not null");
        // SAFETY: these are the view's own rows, which it borrows exclusively for `'a`.
        Ok(unsafe { MatrixMut::from_raw_parts(start, rows, cols, stride) })
    }
}
