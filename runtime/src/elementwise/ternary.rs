//! Kernels of three slices.

use super::choice::Choice;
use crate::call::{Sink, Source};
use crate::{Cpu, Element, Types};
use core::mem::MaybeUninit;
use ukernel_generated::table::{Forms, Table};

/// A kernel that computes `y[i] = f(a[i], b[i], c[i])`. Lengths that differ panic before anything is written.
///
/// ```
/// let mut sums = [1.0f32, 1.0];
/// ukernel::select().kernel(ukernel::op::MulAdd).run_in_place_right(&[2.0, 3.0], &[4.0, 5.0], &mut sums);
/// assert_eq!(sums, [9.0, 16.0]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ternary<T: Types> {
    choice: Choice<T::Output>,
}

impl<T: Element> Ternary<T> {
    /// # Safety
    ///
    /// The table's kernels take three slices of `T`.
    #[inline]
    pub(crate) unsafe fn new(cpu: Cpu, table: &'static Table<Forms<T>>) -> Self {
        Ternary { choice: Choice::new(cpu, table) }
    }

    /// Writes the results to `y`.
    #[inline]
    #[track_caller]
    pub fn run(&self, a: &[T], b: &[T], c: &[T], y: &mut [T]) {
        self.call([a, b, c].map(Source::slice), Sink::new(y));
    }

    /// Computes `a = f(a, b, c)`.
    #[inline]
    #[track_caller]
    pub fn run_in_place_left(&self, a: &mut [T], b: &[T], c: &[T]) {
        let (a, y) = Sink::in_place(a);
        self.call([a, Source::slice(b), Source::slice(c)], y);
    }

    /// Computes `c = f(a, b, c)`.
    #[inline]
    #[track_caller]
    pub fn run_in_place_right(&self, a: &[T], b: &[T], c: &mut [T]) {
        let (c, y) = Sink::in_place(c);
        self.call([Source::slice(a), Source::slice(b), c], y);
    }

    /// Like [`run`](Self::run), into memory that need not be initialised. Returns it, filled.
    #[inline]
    #[track_caller]
    pub fn run_uninit<'y>(&self, a: &[T], b: &[T], c: &[T], y: &'y mut [MaybeUninit<T>]) -> &'y mut [T] {
        self.call([a, b, c].map(Source::slice), Sink::uninit(y))
    }

    common_methods!();

    #[inline(always)]
    #[track_caller]
    fn call<'y>(&self, sources: [Source; 3], y: Sink<'y, T>) -> &'y mut [T] {
        // SAFETY: these are the operands that `new` was promised.
        unsafe { self.choice.run(0, sources, y) }
    }
}
