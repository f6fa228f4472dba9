//! The handles' methods for arrays. In all of them, shapes that differ panic before anything is written.

use super::{ArrayOperand, zip, zip_in_place};
use crate::{Binary, Conversion, Element, Ternary, Unary};
use alloc::vec::Vec;
use core::mem::MaybeUninit;
use ndarray::{Array, ArrayRef, Dimension, ShapeBuilder};

/// A new array of the results, laid out like `x` if that is contiguous. `fill` is a kernel's `run_uninit`.
fn map<X: Element, Y: Element, D: Dimension>(
    x: &ArrayRef<X, D>,
    run: impl Fn(&[X], &mut [Y]),
    fill: impl for<'y> Fn(&[X], &'y mut [MaybeUninit<Y>]) -> &'y mut [Y],
) -> Array<Y, D> {
    let Some(elements) = x.as_slice_memory_order().filter(|elements| !elements.is_empty()) else {
        let mut y = Array::from_elem(x.raw_dim(), Y::default());
        zip((x,), &mut y, |(x,), y| run(x, y));
        return y;
    };
    let mut results = Vec::with_capacity(elements.len());
    let filled = fill(elements, &mut results.spare_capacity_mut()[..elements.len()]).len();
    // SAFETY: `run_uninit` returns the elements that it initialised.
    unsafe { results.set_len(filled) };
    let mut strides = x.raw_dim();
    strides.slice_mut().iter_mut().zip(x.strides()).for_each(|(own, stride)| *own = stride.cast_unsigned());
    Array::from_shape_vec(x.raw_dim().strides(strides), results).expect("the layout is that of `x`")
}

impl<T: Element> Unary<T> {
    /// Like [`run`](Self::run), on arrays of any layout.
    #[track_caller]
    pub fn run_array<D: Dimension>(&self, x: &ArrayRef<T, D>, y: &mut ArrayRef<T, D>) {
        zip((x,), y, |(x,), y| self.run(x, y));
    }

    /// Like [`run_in_place`](Self::run_in_place), on an array of any layout.
    pub fn run_array_in_place<D: Dimension>(&self, y: &mut ArrayRef<T, D>) {
        zip_in_place((), y, |(), y| self.run_in_place(y));
    }

    /// A new array of the results, like `mapv`.
    pub fn map_array<D: Dimension>(&self, x: &ArrayRef<T, D>) -> Array<T, D> {
        map(x, |x, y| self.run(x, y), |x, y| self.run_uninit(x, y))
    }
}

impl<T: Element, B, C> Binary<T, B, C> {
    /// Like [`run`](Self::run), on arrays of any layout. One operand may be a scalar.
    #[track_caller]
    pub fn run_array<D: Dimension>(
        &self,
        a: impl ArrayOperand<T, D>,
        b: impl ArrayOperand<B, D>,
        y: &mut ArrayRef<T, D>,
    ) {
        zip((a, b), y, |(a, b), y| self.run(a, b, y));
    }

    /// Like [`run_in_place_left`](Self::run_in_place_left), on arrays of any layout.
    #[track_caller]
    pub fn run_array_in_place_left<D: Dimension>(&self, a: &mut ArrayRef<T, D>, b: impl ArrayOperand<B, D>) {
        zip_in_place((b,), a, |(b,), a| self.run_in_place_left(a, b));
    }
}

impl<T: Element, C> Binary<T, T, C> {
    /// Like [`run_in_place_right`](Self::run_in_place_right), on arrays of any layout.
    #[track_caller]
    pub fn run_array_in_place_right<D: Dimension>(&self, a: impl ArrayOperand<T, D>, b: &mut ArrayRef<T, D>) {
        zip_in_place((a,), b, |(a,), b| self.run_in_place_right(a, b));
    }
}

impl<T: Element> Ternary<T> {
    /// Like [`run`](Self::run), on arrays of any layout. Any operand may be a scalar, but not all three.
    #[track_caller]
    pub fn run_array<D: Dimension>(
        &self,
        a: impl ArrayOperand<T, D>,
        b: impl ArrayOperand<T, D>,
        c: impl ArrayOperand<T, D>,
        y: &mut ArrayRef<T, D>,
    ) {
        zip((a, b, c), y, |(a, b, c), y| self.run(a, b, c, y));
    }
}

impl<X: Element, Y: Element> Conversion<(X, Y)> {
    /// Like [`run`](Self::run), on arrays of any layout.
    #[track_caller]
    pub fn run_array<D: Dimension>(&self, x: &ArrayRef<X, D>, y: &mut ArrayRef<Y, D>) {
        zip((x,), y, |(x,), y| self.run(x, y));
    }

    /// A new array of the converted elements.
    pub fn map_array<D: Dimension>(&self, x: &ArrayRef<X, D>) -> Array<Y, D> {
        map(x, |x, y| self.run(x, y), |x, y| self.run_uninit(x, y))
    }
}
