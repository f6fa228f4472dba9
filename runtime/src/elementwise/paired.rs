//! Kernels with two results.

use super::choice::Choice;
use crate::call::{Sink, Source};
use crate::registry::{Handle, Tables};
use crate::{Cpu, Element, Types};
use core::marker::PhantomData;
use ukernel_generated::registry::ELEMENTWISE;
use ukernel_generated::table::{Forms, Registered};

/// A kernel that computes `(first[i], second[i]) = f(x[i])`.
///
/// ```
/// let (mut sines, mut cosines) = ([1.0f32], [0.0]);
/// ukernel::select().kernel(ukernel::op::SinCos).run(&[0.0], &mut sines, &mut cosines);
/// assert_eq!((sines, cosines), ([0.0], [1.0]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Paired<T: Types> {
    choice: Choice,
    types: PhantomData<T>,
}

impl<T: Element> Handle for Paired<T> {
    type Types = T;
    type Entry = Forms;
    const OPS: &[Registered<Forms>] = ELEMENTWISE;
    const NAMES: &[&str] = &["Paired"];

    #[inline]
    unsafe fn new(cpu: Cpu, [table, _]: Tables<Self>, _: &[T::Param]) -> Self {
        Paired { choice: Choice::new(cpu, table), types: PhantomData }
    }
}

impl<T: Element> Paired<T> {
    /// Writes the two results for each element of `x`.
    ///
    /// # Panics
    ///
    /// If the lengths differ, before anything is written.
    #[inline]
    #[track_caller]
    pub fn run(&self, x: &[T], first: &mut [T], second: &mut [T]) {
        check_outputs(first, second);
        self.call(Source::slice(x), Sink::new(first), second);
    }

    /// Replaces each element by its first result.
    #[inline]
    #[track_caller]
    pub fn run_in_place(&self, first: &mut [T], second: &mut [T]) {
        check_outputs(first, second);
        let (x, first) = Sink::in_place(first);
        self.call(x, first, second);
    }

    common_methods!();

    #[inline(always)]
    #[track_caller]
    fn call(&self, x: Source, first: Sink<T>, second: &mut [T]) {
        // SAFETY: these are the operands of every kernel with two results.
        unsafe { self.choice.run(1, [x, Source::output(first)], Sink::new(second)) };
    }
}

#[inline]
#[track_caller]
fn check_outputs<T>(first: &[T], second: &[T]) {
    let (first, second) = (first.len(), second.len());
    assert!(first == second, "lengths differ: the outputs have {first} and {second} elements");
}
