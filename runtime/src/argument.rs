//! The kinds of argument that a [`Fused`](crate::Fused) kernel takes.

use crate::Element;
use crate::call::{Sink, Source};
use crate::element::Sealed;

/// One of [`FirstSlice`], [`Slice`] and [`Scalar`].
pub trait Argument: Sealed {
    /// What is passed for it to a kernel with elements of type `T`.
    type Value<'a, T: Element>;
    /// What is passed for it to `run_in_place`.
    type InPlace<'a, T: Element>;

    #[doc(hidden)]
    fn source<'a, T: Element>(value: &'a Self::Value<'_, T>) -> Source<'a>;
    /// Also sets `y`, if this argument is the output.
    #[doc(hidden)]
    fn in_place<'a, T: Element>(
        value: &'a mut Self::InPlace<'_, T>,
        y: &mut Option<Sink<'a, T>>,
    ) -> Source<'a>;
}

/// The first `V` of a formula: a `&[T]`, or the `&mut [T]` that `run_in_place` overwrites.
#[derive(Clone, Copy, Debug)]
pub enum FirstSlice {}

/// A later `V` of a formula: a `&[T]`.
#[derive(Clone, Copy, Debug)]
pub enum Slice {}

/// A `Param` of a formula: an `f32`, or an `f64` for f64 kernels.
#[derive(Clone, Copy, Debug)]
pub enum Scalar {}

impl Sealed for FirstSlice {}
impl Argument for FirstSlice {
    type Value<'a, T: Element> = &'a [T];
    type InPlace<'a, T: Element> = &'a mut [T];

    #[inline]
    fn source<'a, T: Element>(value: &'a &[T]) -> Source<'a> {
        Source::slice(value)
    }

    #[inline]
    fn in_place<'a, T: Element>(value: &'a mut &mut [T], y: &mut Option<Sink<'a, T>>) -> Source<'a> {
        let (source, sink) = Sink::in_place(value);
        *y = Some(sink);
        source
    }
}

impl Sealed for Slice {}
impl Argument for Slice {
    type Value<'a, T: Element> = &'a [T];
    type InPlace<'a, T: Element> = &'a [T];

    #[inline]
    fn source<'a, T: Element>(value: &'a &[T]) -> Source<'a> {
        Source::slice(value)
    }

    #[inline]
    fn in_place<'a, T: Element>(value: &'a mut &[T], _: &mut Option<Sink<'a, T>>) -> Source<'a> {
        Source::slice(value)
    }
}

impl Sealed for Scalar {}
impl Argument for Scalar {
    type Value<'a, T: Element> = T::Param;
    type InPlace<'a, T: Element> = T::Param;

    #[inline]
    fn source<'a, T: Element>(value: &'a Self::Value<'_, T>) -> Source<'a> {
        Source::scalar(value)
    }

    #[inline]
    fn in_place<'a, T: Element>(value: &'a mut T::Param, _: &mut Option<Sink<'a, T>>) -> Source<'a> {
        Source::scalar(value)
    }
}
