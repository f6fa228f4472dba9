//! Kernels of three operands.

use super::choice::Choice;
use super::{Fused, Operand};
use crate::argument::{FirstSlice, Slice};
use crate::call::{Sink, Source};
use crate::registry::{Handle, Tables};
use crate::{Cpu, Element, Types};
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use ukernel_generated::registry::ELEMENTWISE;
use ukernel_generated::table::{Forms, Registered};

/// A kernel that computes `y[i] = f(a[i], b[i], c[i])`.
///
/// Any operand may be a scalar, but not all three. Lengths that differ panic before anything is written.
///
/// ```
/// let (mul_add, mut sums) = (ukernel::select().kernel(ukernel::op::MulAdd), [1.0f32, 1.0]);
/// mul_add.run_in_place_right(&[2.0, 3.0], &[4.0, 5.0], &mut sums);
/// assert_eq!(sums, [9.0, 16.0]);
/// mul_add.run_in_place_left(&mut sums, 0.5, 1.0);
/// assert_eq!(sums, [5.5, 9.0]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ternary<T: Types> {
    choice: Choice,
    element: PhantomData<T>,
}

impl<T: Element> Handle for Ternary<T> {
    type Types = T;
    type Entry = Forms;
    const OPS: &[Registered<Forms>] = ELEMENTWISE;
    const NAMES: &[&str] = &["Ternary"];

    #[inline]
    unsafe fn new(cpu: Cpu, [table, _]: Tables<Self>, _: &[T::Param]) -> Self {
        Ternary { choice: Choice::new(cpu, table), element: PhantomData }
    }
}

impl<T: Element> From<Fused<T, (FirstSlice, Slice, Slice)>> for Ternary<T> {
    fn from(fused: Fused<T, (FirstSlice, Slice, Slice)>) -> Self {
        Ternary { choice: fused.choice, element: PhantomData }
    }
}

impl<T: Element> Ternary<T> {
    /// Writes the results to `y`.
    #[inline]
    #[track_caller]
    pub fn run(&self, a: impl Operand<T>, b: impl Operand<T>, c: impl Operand<T>, y: &mut [T]) {
        self.call_with(a, b, c, Sink::new(y));
    }

    /// Computes `a = f(a, b, c)`.
    #[inline]
    #[track_caller]
    pub fn run_in_place_left(&self, a: &mut [T], b: impl Operand<T>, c: impl Operand<T>) {
        let (a, y) = Sink::in_place(a);
        self.call([a, b.source(), c.source()], y);
    }

    /// Computes `c = f(a, b, c)`.
    #[inline]
    #[track_caller]
    pub fn run_in_place_right(&self, a: impl Operand<T>, b: impl Operand<T>, c: &mut [T]) {
        let (c, y) = Sink::in_place(c);
        self.call([a.source(), b.source(), c], y);
    }

    /// Like [`run`](Self::run), into memory that need not be initialised. Returns it, filled.
    #[inline]
    #[track_caller]
    pub fn run_uninit<'y>(
        &self,
        a: impl Operand<T>,
        b: impl Operand<T>,
        c: impl Operand<T>,
        y: &'y mut [MaybeUninit<T>],
    ) -> &'y mut [T] {
        self.call_with(a, b, c, Sink::uninit(y))
    }

    common_methods!();

    #[inline(always)]
    #[track_caller]
    fn call_with<'y, A: Operand<T>, B: Operand<T>, C: Operand<T>>(
        &self,
        a: A,
        b: B,
        c: C,
        y: Sink<'y, T>,
    ) -> &'y mut [T] {
        const { assert!(!(A::IS_SCALAR && B::IS_SCALAR && C::IS_SCALAR), "at least one operand must be a slice") };
        self.call([a.source(), b.source(), c.source()], y)
    }

    #[inline(always)]
    #[track_caller]
    fn call<'y>(&self, sources: [Source; 3], y: Sink<'y, T>) -> &'y mut [T] {
        // SAFETY: these are the operands of every ternary kernel.
        unsafe { self.choice.run(3, sources, y) }
    }
}
