//! Puts each shape of the public API's handles behind one untyped call.

use std::mem::MaybeUninit;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use ukernel::{Binary, Conversion, Element, Operand, Paired, Scaling, Ternary, Unary, bf16, f16};

use crate::case::{Form, Output, Output::*};
use crate::format::Format;

/// An element type, with its [`Format`].
pub trait Float: Element + Pod {
    const FORMAT: Format;
}

macro_rules! floats {
    ($($type:ty => $format:ident),*) => { $(impl Float for $type { const FORMAT: Format = Format::$format; })* };
}
floats!(f16 => F16, bf16 => Bf16, f32 => F32, f64 => F64);

pub trait Handle: Copy + Send + Sync + 'static {
    const OPERANDS: &[Format];
    const OUTPUT: Format;
    /// The outputs that it offers.
    const OUTPUTS: &[Output];

    /// The name of this handle, and the handles of its variants.
    fn identify(self) -> (&'static str, Vec<Self>);

    fn call(&self, form: Form, operands: &[&[u8]], y: &mut [u8]);
}

macro_rules! identify {
    () => {
        fn identify(self) -> (&'static str, Vec<Self>) {
            (self.name(), self.variants().collect())
        }
    };
}

/// Calls `run` with `y` as uninitialised memory, all of which it must return.
fn uninit<T>(y: &mut [T], run: impl FnOnce(&mut [MaybeUninit<T>]) -> &mut [T]) {
    let whole: *mut [T] = y;
    // SAFETY: the layouts are the same, and kernels write only initialised values.
    let filled = run(unsafe { &mut *(whole as *mut [MaybeUninit<T>]) });
    assert!(std::ptr::eq(filled, whole), "run_uninit returned another slice");
}

impl<T: Float> Handle for Unary<T> {
    const OPERANDS: &[Format] = &[T::FORMAT];
    const OUTPUT: Format = T::FORMAT;
    const OUTPUTS: &[Output] = &[Plain, Uninit, InPlace(0)];
    identify!();

    fn call(&self, form: Form, operands: &[&[u8]], y: &mut [u8]) {
        let (x, y) = (cast_slice(operands[0]), cast_slice_mut(y));
        match form.output {
            Plain => self.run(x, y),
            Uninit => uninit(y, |y| self.run_uninit(x, y)),
            InPlace(_) => self.run_in_place(y),
        }
    }
}

/// One of the two results of a kernel.
#[derive(Clone, Copy)]
pub struct OneOf<T: Float>(pub Paired<T>, pub usize);

impl<T: Float> Handle for OneOf<T> {
    const OPERANDS: &[Format] = &[T::FORMAT];
    const OUTPUT: Format = T::FORMAT;
    const OUTPUTS: &[Output] = &[Plain, InPlace(0)];

    fn identify(self) -> (&'static str, Vec<Self>) {
        (self.0.name(), self.0.variants().map(|variant| OneOf(variant, self.1)).collect())
    }

    fn call(&self, form: Form, operands: &[&[u8]], y: &mut [u8]) {
        let (x, y): (_, &mut [T]) = (cast_slice(operands[0]), cast_slice_mut(y));
        let other = &mut y.to_vec()[..];
        let [first, second] = if self.1 == 0 { [y, other] } else { [other, y] };
        if form.output == Plain { self.0.run(x, first, second) } else { self.0.run_in_place(first, second) }
    }
}

impl<X: Float, Y: Float> Handle for Conversion<(X, Y)> {
    const OPERANDS: &[Format] = &[X::FORMAT];
    const OUTPUT: Format = Y::FORMAT;
    const OUTPUTS: &[Output] = &[Plain, Uninit];
    identify!();

    fn call(&self, form: Form, operands: &[&[u8]], y: &mut [u8]) {
        let (x, y) = (cast_slice(operands[0]), cast_slice_mut(y));
        if form.output == Plain { self.run(x, y) } else { uninit(y, |y| self.run_uninit(x, y)) }
    }
}

impl<T: Float> Handle for Ternary<T> {
    const OPERANDS: &[Format] = &[T::FORMAT; 3];
    const OUTPUT: Format = T::FORMAT;
    const OUTPUTS: &[Output] = &[Plain, Uninit, InPlace(0), InPlace(2)];
    identify!();

    fn call(&self, form: Form, operands: &[&[u8]], y: &mut [u8]) {
        let ([a, b, c], y): ([&[T]; 3], _) = ([0, 1, 2].map(|i| cast_slice(operands[i])), cast_slice_mut(y));
        match form.scalar {
            None => call_ternary(self, form.output, (a, b, c), y),
            Some(0) => call_ternary(self, form.output, (a[0], b, c), y),
            Some(1) => call_ternary(self, form.output, (a, b[0], c), y),
            Some(_) => call_ternary(self, form.output, (a, b, c[0]), y),
        }
    }
}

fn call_ternary<T: Element>(
    kernel: &Ternary<T>,
    output: Output,
    (a, b, c): (impl Operand<T>, impl Operand<T>, impl Operand<T>),
    y: &mut [T],
) {
    match output {
        Plain => kernel.run(a, b, c, y),
        Uninit => uninit(y, |y| kernel.run_uninit(a, b, c, y)),
        InPlace(0) => kernel.run_in_place_left(y, b, c),
        InPlace(_) => kernel.run_in_place_right(a, b, y),
    }
}

impl<T: Float> Handle for Binary<T> {
    const OPERANDS: &[Format] = &[T::FORMAT; 2];
    const OUTPUT: Format = T::FORMAT;
    const OUTPUTS: &[Output] = &[Plain, Uninit, InPlace(0), InPlace(1)];
    identify!();

    fn call(&self, form: Form, operands: &[&[u8]], y: &mut [u8]) {
        let a: &[T] = cast_slice(operands[0]);
        match (form.output, form.scalar) {
            (InPlace(1), Some(_)) => self.run_in_place_right(a[0], cast_slice_mut(y)),
            (InPlace(1), None) => self.run_in_place_right(a, cast_slice_mut(y)),
            _ => call_binary(self, form, operands, y),
        }
    }
}

impl<T: Float> Handle for Scaling<T> {
    const OPERANDS: &[Format] = &[T::FORMAT, Format::I32];
    const OUTPUT: Format = T::FORMAT;
    const OUTPUTS: &[Output] = &[Plain, Uninit, InPlace(0)];
    identify!();

    fn call(&self, form: Form, operands: &[&[u8]], y: &mut [u8]) {
        call_binary(self, form, operands, y);
    }
}

/// The forms that do not need both operands to have one type.
fn call_binary<T, B>(kernel: &Binary<T, B>, form: Form, operands: &[&[u8]], y: &mut [u8])
where
    T: Float,
    B: Pod + Operand<B>,
{
    let (a, b, y): (&[T], &[B], _) = (cast_slice(operands[0]), cast_slice(operands[1]), cast_slice_mut(y));
    match (form.output, form.scalar) {
        (Plain, None) => kernel.run(a, b, y),
        (Plain, Some(0)) => kernel.run(a[0], b, y),
        (Plain, Some(_)) => kernel.run(a, b[0], y),
        (Uninit, None) => uninit(y, |y| kernel.run_uninit(a, b, y)),
        (Uninit, Some(0)) => uninit(y, |y| kernel.run_uninit(a[0], b, y)),
        (Uninit, Some(_)) => uninit(y, |y| kernel.run_uninit(a, b[0], y)),
        (InPlace(_), None) => kernel.run_in_place_left(y, b),
        (InPlace(_), Some(_)) => kernel.run_in_place_left(y, b[0]),
    }
}
