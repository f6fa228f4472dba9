//! Kernels of one slice.

use super::choice::Choice;
use super::{Fused, check_bounds};
use crate::argument::FirstSlice;
use crate::call::{Sink, Source};
use crate::element::Param;
use crate::registry::{Handle, Tables};
use crate::{Cpu, Element, Types};
use core::mem::MaybeUninit;
use ukernel_generated::registry::ELEMENTWISE;
use ukernel_generated::table::{Forms, Registered};

/// A kernel that computes `y[i] = f(x[i])`.
///
/// ```
/// use ukernel::op;
///
/// let exp = ukernel::select().kernel(op::Exp);
/// let mut y = vec![0.0f64; 2];
/// exp.run(&[0.0, f64::NEG_INFINITY], &mut y);
/// assert_eq!(y, [1.0, 0.0]);
///
/// ukernel::select().kernel(op::Clamp(0.25, 0.5)).run_in_place(&mut y);
/// assert_eq!(y, [0.5, 0.25]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Unary<T: Types> {
    choice: Choice,
    params: [Param<T>; 2],
}

impl<T: Element> Handle for Unary<T> {
    type Types = T;
    type Entry = Forms;
    const OPS: &[Registered<Forms>] = ELEMENTWISE;
    const NAMES: &[&str] = &["Unary"];

    #[inline]
    #[track_caller]
    unsafe fn new(cpu: Cpu, [table, _]: Tables<Self>, params: &[T::Param]) -> Self {
        let params = match *params {
            [] => Default::default(),
            [min, max] => check_bounds(min, max),
            [alpha, ..] => [alpha; 2],
        };
        Unary { choice: Choice::new(cpu, table), params }
    }
}

impl<T: Element> From<Fused<T, (FirstSlice,)>> for Unary<T> {
    fn from(fused: Fused<T, (FirstSlice,)>) -> Self {
        Unary { choice: fused.choice, params: Default::default() }
    }
}

impl<T: Element> Unary<T> {
    /// Writes the result for each element of `x` to `y`.
    ///
    /// # Panics
    ///
    /// If the lengths differ, before anything is written.
    #[inline]
    #[track_caller]
    pub fn run(&self, x: &[T], y: &mut [T]) {
        self.call(Source::slice(x), Sink::new(y));
    }

    /// Replaces each element by its result.
    #[inline]
    pub fn run_in_place(&self, y: &mut [T]) {
        let (x, y) = Sink::in_place(y);
        self.call(x, y);
    }

    /// Like [`run`](Self::run), into memory that need not be initialised. Returns it, filled.
    ///
    /// ```
    /// let mut spare = [std::mem::MaybeUninit::uninit(); 2];
    /// let y = ukernel::select().kernel(ukernel::op::Sqrt).run_uninit(&[4.0f32, 9.0], &mut spare);
    /// assert_eq!(y, [2.0, 3.0]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn run_uninit<'y>(&self, x: &[T], y: &'y mut [MaybeUninit<T>]) -> &'y mut [T] {
        self.call(Source::slice(x), Sink::uninit(y))
    }

    common_methods!();

    #[inline(always)]
    #[track_caller]
    fn call<'y>(&self, x: Source, y: Sink<'y, T>) -> &'y mut [T] {
        let [first, second] = self.params.each_ref().map(Source::scalar);
        // SAFETY: these are the operands of every unary kernel.
        unsafe { self.choice.run(1, [x, first, second], y) }
    }
}
