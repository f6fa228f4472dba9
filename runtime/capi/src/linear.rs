//! The checked linear layer.

use crate::region::Region;
use crate::status::guarded;
use std::ffi::c_int;
use std::ptr::NonNull;
use ukernel::{Matrix, MatrixMut};

/// A matrix from C whose layout is valid. Its padding may belong to another operand.
#[derive(Clone, Copy)]
struct Rows {
    start: NonNull<f32>,
    rows: usize,
    cols: usize,
    stride: usize,
}

impl Rows {
    fn new(start: *const f32, len: usize, stride: usize, rows: usize, cols: usize) -> Option<Rows> {
        let extent = rows.checked_sub(1)?.checked_mul(stride)?.checked_add(cols)?;
        let start = Region::new(start, extent).ok().and(NonNull::new(start.cast_mut()))?;
        (0 < cols && cols <= stride && extent <= len).then_some(Rows { start, rows, cols, stride })
    }

    /// The rows must exist, and nothing may write them meanwhile.
    unsafe fn view<'a>(self) -> Matrix<'a, f32> {
        // SAFETY: `new` checked the layout, and the caller vouches for the memory.
        unsafe { Matrix::from_raw_parts(self.start, self.rows, self.cols, self.stride) }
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
    let done = guarded(|| {
        let x = Rows::new(x, x_len, x_stride, rows, inputs)?;
        let w = Rows::new(w, w_len, w_stride, outputs, inputs)?;
        let bias = Rows::new(bias, bias_len, outputs, 1, outputs)?;
        // SAFETY: the caller vouches for the memory.
        unsafe { layer(x, w, bias, Rows::new(y, y_len, y_stride, rows, outputs)?) }
    });
    if done.flatten().is_some() { 0 } else { -1 }
}

/// All four must exist. The output may be uninitialised, or overlap an operand, so it is never borrowed:
/// the results are computed apart, and then copied.
unsafe fn layer(x: Rows, w: Rows, bias: Rows, y: Rows) -> Option<()> {
    let mut results = Vec::new();
    results.try_reserve_exact(y.rows * y.cols).ok()?;
    results.resize(y.rows * y.cols, 0.0);
    // SAFETY: the operands exist, and nothing writes them before their last use.
    let (x, w, bias) = unsafe { (x.view(), w.view(), bias.view().row(0)) };
    ukernel::select().linear_checked(x, w, bias, MatrixMut::new(&mut results, y.rows, y.cols).ok()?).ok()?;
    for (r, row) in results.chunks_exact(y.cols).enumerate() {
        // SAFETY: the output has this row, and the operands are no longer borrowed.
        unsafe { y.start.add(r * y.stride).as_ptr().copy_from_nonoverlapping(row.as_ptr(), y.cols) };
    }
    Some(())
}
