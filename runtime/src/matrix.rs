//! Row-major views with a row stride.
//!
//! A view holds a pointer, not a slice, because it borrows its rows and not the padding between
//! them: the two halves of a matrix that is split by columns interleave in memory.

use core::fmt;
use core::marker::PhantomData;
use core::ops::{Bound, RangeBounds};
use core::ptr::NonNull;
use core::slice;

use crate::Error;

/// A shared view of a row-major matrix, whose rows start `stride` elements apart.
///
/// The padding between rows is never read, and the last row needs none.
///
/// ```
/// use ukernel::Matrix;
///
/// let data = [1.0, 2.0, f32::NAN, 3.0, 4.0];
/// let matrix = Matrix::with_stride(&data, 2, 2, 3)?;
/// assert_eq!(matrix.row(1), [3.0, 4.0]);
/// assert_eq!(matrix.block(.., 1..).row(0), [2.0]);
/// # Ok::<(), ukernel::Error>(())
/// ```
pub struct Matrix<'a, T> {
    // For each `r < rows`, the `cols` elements at `start + r * stride` are borrowed for `'a`.
    // `stride >= cols`, and it is 0 when `cols` is, so that empty rows all lie at `start`.
    start: NonNull<T>,
    rows: usize,
    cols: usize,
    stride: usize,
    borrow: PhantomData<&'a [T]>,
}

/// An exclusive view of a row-major matrix, whose rows start `stride` elements apart.
///
/// The padding between rows is never read or written. A kernel consumes the view; pass
/// [`reborrow`](Self::reborrow) to keep it.
pub struct MatrixMut<'a, T> {
    // Made from a pointer that may write, and handed out for `'a` only by consuming `self`.
    view: Matrix<'a, T>,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: a `Matrix` gives the access that `&[T]` gives.
unsafe impl<T: Sync> Send for Matrix<'_, T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Matrix<'_, T> {}
// SAFETY: a `MatrixMut` gives the access that `&mut [T]` gives.
unsafe impl<T: Send> Send for MatrixMut<'_, T> {}

impl<T> Clone for Matrix<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Matrix<'_, T> {}

impl<'a, T> Matrix<'a, T> {
    /// Views the first `rows · cols` elements of `data`.
    ///
    /// # Errors
    /// If that product overflows, or exceeds the length of `data`.
    pub fn new(data: &'a [T], rows: usize, cols: usize) -> Result<Self, Error> {
        Self::with_stride(data, rows, cols, cols)
    }

    /// Views `rows` rows of `cols` elements, which start `stride` elements apart.
    ///
    /// # Errors
    /// If `stride < cols`, or if `(rows − 1) · stride + cols` overflows or exceeds the length of
    /// `data`. A view without rows or without columns needs no elements.
    pub fn with_stride(data: &'a [T], rows: usize, cols: usize, stride: usize) -> Result<Self, Error> {
        check_layout(data.len(), rows, cols, stride)?;
        // SAFETY: every row lies within `data`, as just checked.
        Ok(unsafe { Self::from_raw_parts(NonNull::from(data).cast(), rows, cols, stride) })
    }

    /// Views a slice as a matrix of one row.
    pub fn from_row(row: &'a [T]) -> Self {
        // SAFETY: the one row is the slice.
        unsafe { Self::from_raw_parts(NonNull::from(row).cast(), 1, row.len(), row.len()) }
    }

    /// Views rows whose padding may belong to someone else.
    ///
    /// # Safety
    /// `start` is aligned and `stride >= cols`. The rows lie in one allocation, and each could be
    /// borrowed as a `&'a [T]`.
    pub unsafe fn from_raw_parts(start: NonNull<T>, rows: usize, cols: usize, stride: usize) -> Self {
        let stride = if cols == 0 { 0 } else { stride };
        Self { start, rows, cols, stride, borrow: PhantomData }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The length of a row.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The distance between the starts of two rows, in elements; 0 if there are no columns.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// Whether there are no rows or no columns.
    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    /// The address of the first element.
    pub fn as_ptr(&self) -> *const T {
        self.start.as_ptr()
    }

    /// All the elements as one slice, if no padding lies between the rows.
    pub fn as_slice(&self) -> Option<&'a [T]> {
        // SAFETY: the span holds the borrowed rows and nothing else.
        self.span().map(|span| unsafe { span.as_ref() })
    }

    /// One row.
    ///
    /// # Panics
    /// If there is no such row.
    #[track_caller]
    pub fn row(&self, row: usize) -> &'a [T] {
        // SAFETY: the row is borrowed for `'a`.
        unsafe { slice::from_raw_parts(self.row_start(row), self.cols) }
    }

    /// The rows, in order.
    pub fn iter_rows(self) -> impl ExactSizeIterator<Item = &'a [T]> {
        (0..self.rows).map(move |row| self.row(row))
    }

    /// The part in the given rows and columns, such as one attention head.
    ///
    /// # Panics
    /// If a range is reversed or reaches outside the matrix.
    #[track_caller]
    pub fn block(self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>) -> Self {
        let (top, rows) = resolve(rows, self.rows, "rows");
        let (left, cols) = resolve(cols, self.cols, "columns");
        let offset = if rows == 0 || cols == 0 { 0 } else { top * self.stride + left };
        // SAFETY: the offset is 0 or that of an element, and each new row is part of an old one.
        unsafe { Self::from_raw_parts(self.start.add(offset), rows, cols, self.stride) }
    }

    #[track_caller]
    fn row_start(&self, row: usize) -> *mut T {
        assert!(row < self.rows, "no row {row} in a matrix of {} rows", self.rows);
        self.start.as_ptr().wrapping_add(row * self.stride)
    }

    fn span(&self) -> Option<NonNull<[T]>> {
        let dense = self.rows <= 1 || self.stride == self.cols;
        dense.then(|| NonNull::slice_from_raw_parts(self.start, self.rows * self.cols))
    }
}

impl<'a, T> MatrixMut<'a, T> {
    /// Views the first `rows · cols` elements of `data`.
    ///
    /// # Errors
    /// As [`Matrix::new`].
    pub fn new(data: &'a mut [T], rows: usize, cols: usize) -> Result<Self, Error> {
        Self::with_stride(data, rows, cols, cols)
    }

    /// Views `rows` rows of `cols` elements, which start `stride` elements apart.
    ///
    /// # Errors
    /// As [`Matrix::with_stride`].
    pub fn with_stride(data: &'a mut [T], rows: usize, cols: usize, stride: usize) -> Result<Self, Error> {
        check_layout(data.len(), rows, cols, stride)?;
        // SAFETY: the rows lie within `data` and do not overlap, as just checked.
        Ok(unsafe { Self::from_raw_parts(NonNull::from(data).cast(), rows, cols, stride) })
    }

    /// Views a slice as a matrix of one row.
    pub fn from_row(row: &'a mut [T]) -> Self {
        let len = row.len();
        // SAFETY: the one row is the slice.
        unsafe { Self::from_raw_parts(NonNull::from(row).cast(), 1, len, len) }
    }

    /// Views rows whose padding may belong to someone else.
    ///
    /// # Safety
    /// As [`Matrix::from_raw_parts`], and each row could be borrowed as a `&'a mut [T]`.
    pub unsafe fn from_raw_parts(start: NonNull<T>, rows: usize, cols: usize, stride: usize) -> Self {
        // SAFETY: the caller promises more than this needs.
        Self::exclusive(unsafe { Matrix::from_raw_parts(start, rows, cols, stride) })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.view.rows
    }

    /// The length of a row.
    pub fn cols(&self) -> usize {
        self.view.cols
    }

    /// The distance between the starts of two rows, in elements; 0 if there are no columns.
    pub fn stride(&self) -> usize {
        self.view.stride
    }

    /// Whether there are no rows or no columns.
    pub fn is_empty(&self) -> bool {
        self.view.is_empty()
    }

    /// The address of the first element.
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self.view.start.as_ptr()
    }

    /// A shared view of the same elements.
    pub fn as_matrix(&self) -> Matrix<'_, T> {
        self.view
    }

    /// A shorter-lived view of the same elements, for a call to consume.
    pub fn reborrow(&mut self) -> MatrixMut<'_, T> {
        MatrixMut::exclusive(self.view)
    }

    /// All the elements as one slice, if no padding lies between the rows.
    pub fn as_mut_slice(&mut self) -> Option<&mut [T]> {
        // SAFETY: the span holds the rows and nothing else, and `self` stays borrowed.
        self.view.span().map(|mut span| unsafe { span.as_mut() })
    }

    /// One row.
    ///
    /// # Panics
    /// If there is no such row.
    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        // SAFETY: the row is ours alone, and `self` stays borrowed.
        unsafe { slice::from_raw_parts_mut(self.view.row_start(row), self.view.cols) }
    }

    /// The rows, in order.
    pub fn into_rows(self) -> impl ExactSizeIterator<Item = &'a mut [T]> {
        (0..self.rows()).map(move |row| {
            let whole = &self;
            // SAFETY: the rows are ours alone for `'a`, do not overlap, and are given out once.
            unsafe { slice::from_raw_parts_mut(whole.view.row_start(row), whole.cols()) }
        })
    }

    /// The part in the given rows and columns.
    ///
    /// # Panics
    /// If a range is reversed or reaches outside the matrix.
    #[track_caller]
    pub fn block(
        &mut self,
        rows: impl RangeBounds<usize>,
        cols: impl RangeBounds<usize>,
    ) -> MatrixMut<'_, T> {
        MatrixMut::exclusive(self.view.block(rows, cols))
    }

    /// The rows before `row`, and the rest.
    ///
    /// # Panics
    /// If `row` exceeds the number of rows.
    #[track_caller]
    pub fn split_at_row(self, row: usize) -> (Self, Self) {
        (Self::exclusive(self.view.block(..row, ..)), Self::exclusive(self.view.block(row.., ..)))
    }

    /// The columns before `col`, and the rest.
    ///
    /// # Panics
    /// If `col` exceeds the number of columns.
    #[track_caller]
    pub fn split_at_col(self, col: usize) -> (Self, Self) {
        (Self::exclusive(self.view.block(.., ..col)), Self::exclusive(self.view.block(.., col..)))
    }

    /// Wraps a view whose elements nothing else can reach for `'a`.
    fn exclusive(view: Matrix<'a, T>) -> Self {
        Self { view, borrow: PhantomData }
    }
}

impl<'a, T> From<MatrixMut<'a, T>> for Matrix<'a, T> {
    fn from(matrix: MatrixMut<'a, T>) -> Self {
        matrix.view
    }
}

impl<T: fmt::Debug> fmt::Debug for Matrix<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter_rows()).finish()
    }
}

impl<T: fmt::Debug> fmt::Debug for MatrixMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view.fmt(f)
    }
}

#[inline]
fn check_layout(len: usize, rows: usize, cols: usize, stride: usize) -> Result<(), Error> {
    if stride < cols {
        return Err(Error::StrideTooSmall { stride, cols });
    }
    if rows == 0 || cols == 0 {
        return Ok(());
    }
    match (rows - 1).checked_mul(stride).and_then(|last| last.checked_add(cols)) {
        None => Err(Error::ExtentOverflow { rows, cols, stride }),
        Some(needed) if needed > len => Err(Error::BufferTooShort { needed, len }),
        Some(_) => Ok(()),
    }
}

/// The start and the length of a range within `0..len`.
#[track_caller]
fn resolve(range: impl RangeBounds<usize>, len: usize, axis: &str) -> (usize, usize) {
    let start = match range.start_bound() {
        Bound::Included(&start) => Some(start),
        Bound::Excluded(&before) => before.checked_add(1),
        Bound::Unbounded => Some(0),
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.checked_add(1),
        Bound::Excluded(&end) => Some(end),
        Bound::Unbounded => Some(len),
    };
    match (start, end) {
        (Some(start), Some(end)) if start <= end && end <= len => (start, end - start),
        _ => panic!("the range of {axis} is reversed, or reaches outside 0..{len}"),
    }
}
