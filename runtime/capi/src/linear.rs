//! The checked linear layer.

use crate::region::Region;
use std::ffi::c_int;
use std::panic::catch_unwind;
use std::ptr::NonNull;
use std::slice;
use ukernel::{Matrix, MatrixMut};

/// A matrix from C whose layout is valid. Its padding may belong to another operand.
#[derive(Clone, Copy)]
struct Rows {
    start: NonNull<f32>,
    rows: usize,
    cols: usize,
    stride: usize,
    region: Region,
}

impl Rows {
    fn new(start: *const f32, len: usize, stride: usize, rows: usize, cols: usize) -> Option<Rows> {
        let extent = rows.checked_sub(1)?.checked_mul(stride)?.checked_add(cols)?;
        let (region, start) = (Region::new(start, extent).ok()?, NonNull::new(start.cast_mut())?);
        (0 < cols && cols <= stride && extent <= len).then_some(Rows { start, rows, cols, stride, region })
    }

    /// The rows must exist, and nothing may write them meanwhile.
    unsafe fn view<'a>(self) -> Matrix<'a, f32> {
        // SAFETY: `new` checked the layout, and the caller vouches for the memory.
        unsafe { Matrix::from_raw_parts(self.start, self.rows, self.cols, self.stride) }
    }

    /// The rows must exist, and nothing else may use them meanwhile.
    unsafe fn view_mut<'a>(self) -> MatrixMut<'a, f32> {
        // SAFETY: as in `view`.
        unsafe { MatrixMut::from_raw_parts(self.start, self.rows, self.cols, self.stride) }
    }
}

/// [`Cpu::linear_checked`](ukernel::Cpu::linear_checked) in f32. Returns 0, or −1 with `y` untouched.
///
/// # Safety
///
/// Each pointer that is not null has the length beside it. No other thread writes the elements in use,
/// or reads those of `y`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn linear_rows_checked_f32(
    x: *const f32,
    x_len: usize,
    x_stride: usize,
    w: *const f32,
    w_len: usize,
    w_stride: usize,
    bias: *const f32,
    bias_len: usize,
    y: *mut f32,
    y_len: usize,
    y_stride: usize,
    rows: usize,
    inputs: usize,
    outputs: usize,
) -> c_int {
    let done = catch_unwind(|| {
        let x = Rows::new(x, x_len, x_stride, rows, inputs)?;
        let w = Rows::new(w, w_len, w_stride, outputs, inputs)?;
        let bias = Rows::new(bias, bias_len, outputs, 1, outputs)?;
        // SAFETY: the caller vouches for the memory.
        unsafe { layer(x, w, bias, Rows::new(y, y_len, y_stride, rows, outputs)?) }
    });
    if matches!(done, Ok(Some(()))) { 0 } else { -1 }
}

/// All four must exist. An output that may overlap an operand is computed apart, and then copied.
unsafe fn layer(x: Rows, w: Rows, bias: Rows, y: Rows) -> Option<()> {
    let run = |y: MatrixMut<f32>| {
        // SAFETY: the operands exist, and this `y` is apart from them.
        let (x, w, bias) =
            unsafe { (x.view(), w.view(), slice::from_raw_parts(bias.start.as_ptr(), bias.cols)) };
        ukernel::select().linear_checked(x, w, bias, y).ok()
    };
    if [x, w, bias].iter().all(|operand| !operand.region.overlaps(y.region)) {
        // SAFETY: the output exists, and is apart from the operands.
        return run(unsafe { y.view_mut() });
    }
    let mut results = Vec::new();
    results.try_reserve_exact(y.rows * y.cols).ok()?;
    results.resize(y.rows * y.cols, 0.0);
    run(MatrixMut::new(&mut results, y.rows, y.cols).ok()?)?;
    // SAFETY: the output exists, and the operands are no longer borrowed.
    let rows = unsafe { y.view_mut() }.into_rows();
    rows.zip(results.chunks_exact(y.cols)).for_each(|(row, results)| row.copy_from_slice(results));
    Some(())
}
