//! Kernels on `ndarray` arrays and views of any layout.
//!
//! Each handle with one output of floats has `run_array` beside `run`, but for the conversions of `i32`.
//! [`zip`] and [`zip_in_place`] run anything that takes
//! slices, such as a fused kernel of your own. Arrays that are contiguous in the same order go to the
//! kernel whole; others pass through small buffers. Two-dimensional views whose rows are contiguous
//! also convert to [`Matrix`](crate::Matrix) and [`MatrixMut`](crate::MatrixMut), with `try_from`.
//!
//! ```
//! use ndarray::{array, s};
//! use ukernel::op;
//!
//! let cpu = ukernel::select();
//! let mut a = array![[1.0f32, 4.0, 9.0], [16.0, 25.0, 36.0]];
//! assert_eq!(cpu.kernel(op::Sqrt).map_array(&a.t()), array![[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]]);
//!
//! cpu.kernel(op::Mul).run_array_in_place_left(&mut a.slice_mut(s![.., ..;-2]), -1.0);
//! assert_eq!(a, array![[-1.0, 4.0, -9.0], [-16.0, 25.0, -36.0]]);
//! ```

mod handles;
mod matrix;
mod operands;
mod tiles;

pub use operands::{ArrayOperand, ArrayOperands};

use crate::Element;
use ndarray::{ArrayRef, Dimension};
use tiles::{Buffer, Tile};

/// Calls `kernel` on matching runs of a tuple of operands and of `y`, until it has seen every element
/// once, in no promised order. It must write all of the run of `y`, whose contents are unspecified.
///
/// ```
/// use ndarray::{Array2, array};
///
/// let (a, mut y) = (array![[1.0f32, 2.0], [3.0, 4.0]], Array2::zeros((2, 2)));
/// let mul_add = ukernel::select().kernel(ukernel::op::MulAdd);
/// ukernel::array::zip((&a, &a.t(), &a), &mut y, |(a, b, c), y| mul_add.run(a, b, c, y));
/// assert_eq!(y, array![[2.0, 8.0], [9.0, 20.0]]);
/// ```
///
/// # Panics
///
/// If the shapes differ, before anything is written. Use `broadcast` to make them agree.
#[track_caller]
pub fn zip<X: ArrayOperands<D>, Y: Element, D: Dimension>(
    operands: X,
    y: &mut ArrayRef<Y, D>,
    kernel: impl FnMut(X::Runs<'_>, &mut [Y]),
) {
    walk(operands, y, false, kernel);
}

/// Like [`zip`], but the run of `y` holds its present values.
#[track_caller]
pub fn zip_in_place<X: ArrayOperands<D>, Y: Element, D: Dimension>(
    operands: X,
    y: &mut ArrayRef<Y, D>,
    kernel: impl FnMut(X::Runs<'_>, &mut [Y]),
) {
    walk(operands, y, true, kernel);
}

#[track_caller]
fn walk<X: ArrayOperands<D>, Y: Element, D: Dimension>(
    operands: X,
    y: &mut ArrayRef<Y, D>,
    reads_y: bool,
    mut kernel: impl FnMut(X::Runs<'_>, &mut [Y]),
) {
    let mut strides = [&[][..]; tiles::ARRAYS];
    for (k, (shape, own)) in operands.layouts().enumerate().filter_map(|(k, layout)| Some((k, layout?))) {
        let output = y.shape();
        assert!(
            shape == output,
            "shapes differ: operand {} is {shape:?}, but the output is {output:?}",
            k + 1
        );
        strides[k + 1] = own;
    }
    let whole = y.as_slice_memory_order().filter(|all| !all.is_empty()).map(|all| {
        let before = (y.as_ptr().addr() - all.as_ptr().addr()) / size_of::<Y>();
        Tile::run(-before.cast_signed(), all.len())
    });
    let (start, mut buffers, mut buffer) = (y.as_mut_ptr(), X::Buffers::default(), Buffer::default());
    let mut visit = |tile: &Tile| {
        // SAFETY: each tile below lies in every array, by that array's own strides.
        // `y` is borrowed exclusively, so the operands do not overlap it.
        unsafe {
            let runs = operands.runs(tile, &mut buffers);
            buffer.update(start, tile.of(0), reads_y, |y| kernel(runs, y));
        }
    };
    let alike = strides[1..=X::COUNT].iter().all(|own| own.is_empty() || own.iter().eq(y.strides()));
    if alike && let Some(whole) = whole {
        return visit(&whole);
    }
    strides[0] = y.strides();
    tiles::for_each(y.shape(), &strides[..=X::COUNT], &mut visit);
}
