//! What may stand beside the output in a call on arrays.

use super::tiles::{Buffer, Patch, Tile};
use crate::{Element, Operand};
use ndarray::{ArrayBase, ArrayRef, Data, Dimension};

/// A reference to an array or view with elements `T`, or a scalar `T`.
pub trait ArrayOperand<T, D>: Input<D, Element = T> {}

/// A tuple of up to eight [`ArrayOperand`]s. A kernel gets each array as a slice, and each scalar as it is.
pub trait ArrayOperands<D>: Inputs<D> {}

impl<D, X: Inputs<D>> ArrayOperands<D> for X {}

/// An array's shape and strides.
type Layout<'a> = (&'a [usize], &'a [isize]);

/// The private half of [`ArrayOperand`].
pub trait Input<D> {
    type Element: Copy + 'static;
    type Run<'a>: Operand<Self::Element>;

    /// `None` for a scalar.
    fn layout(&self) -> Option<Layout<'_>>;

    /// # Safety
    ///
    /// The patch lies in this array, which stays borrowed while the run lives.
    unsafe fn run<'a>(&self, patch: Patch, buffer: &'a mut Buffer<Self::Element>) -> Self::Run<'a>;
}

macro_rules! arrays {
    ($([$($generics:tt)*] $array:ty),*) => {$(
        impl<T: Copy + 'static, D: Dimension, $($generics)*> ArrayOperand<T, D> for &$array {}

        impl<T: Copy + 'static, D: Dimension, $($generics)*> Input<D> for &$array {
            type Element = T;
            type Run<'a> = &'a [T];

            fn layout(&self) -> Option<Layout<'_>> {
                Some((self.shape(), self.strides()))
            }

            #[inline]
            unsafe fn run<'a>(&self, patch: Patch, buffer: &'a mut Buffer<T>) -> &'a [T] {
                // SAFETY: the caller vouches for the patch, and the array stays borrowed.
                unsafe { buffer.read(self.as_ptr(), patch) }
            }
        }
    )*};
}
arrays!([] ArrayRef<T, D>, [S: Data<Elem = T>] ArrayBase<S, D>);

macro_rules! scalars {
    ($([$($generics:tt)*] $type:ty),*) => {$(
        impl<D, $($generics)*> ArrayOperand<$type, D> for $type {}

        impl<D, $($generics)*> Input<D> for $type {
            type Element = $type;
            type Run<'a> = $type;

            fn layout(&self) -> Option<Layout<'_>> {
                None
            }

            #[inline]
            unsafe fn run(&self, _: Patch, _: &mut Buffer<$type>) -> $type {
                *self
            }
        }
    )*};
}
scalars!([T: Element] T, [] i32);

/// The private half of [`ArrayOperands`].
pub trait Inputs<D> {
    const COUNT: usize;
    type Buffers: Default;
    type Runs<'a>;

    fn layouts(&self) -> impl Iterator<Item = Option<Layout<'_>>>;

    /// # Safety
    ///
    /// The tile lies in these arrays, which it numbers from 1. They stay borrowed while the runs live.
    unsafe fn runs<'a>(&self, tile: &Tile, buffers: &'a mut Self::Buffers) -> Self::Runs<'a>;
}

macro_rules! tuples {
    ([$($done:tt)*] $next:ident $index:tt $($rest:tt)*) => {
        tuples!([$($done)*]);
        tuples!([$($done)* $next $index] $($rest)*);
    };
    ([$($x:ident $k:tt)*]) => {
        #[allow(unused, clippy::unused_unit, reason = "the tuple may be empty")]
        impl<D, $($x: Input<D>),*> Inputs<D> for ($($x,)*) {
            const COUNT: usize = <[usize]>::len(&[$($k),*]);
            type Buffers = ($(Buffer<$x::Element>,)*);
            type Runs<'a> = ($($x::Run<'a>,)*);

            fn layouts(&self) -> impl Iterator<Item = Option<Layout<'_>>> {
                [$(self.$k.layout()),*].into_iter()
            }

            #[inline]
            unsafe fn runs<'a>(&self, tile: &Tile, buffers: &'a mut Self::Buffers) -> Self::Runs<'a> {
                // SAFETY: the caller vouches for the tile.
                unsafe { ($(self.$k.run(tile.of($k + 1), &mut buffers.$k),)*) }
            }
        }
    };
}
tuples!([] X0 0 X1 1 X2 2 X3 3 X4 4 X5 5 X6 6 X7 7);
