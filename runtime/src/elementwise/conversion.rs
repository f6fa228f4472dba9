//! Kernels from one element type to another, and between those and `i32`.

use super::choice::Choice;
use crate::call::{Sink, Source};
use crate::element::Param;
use crate::registry::{Handle, Tables};
use crate::{Convertible, Cpu, Types};
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use ukernel_generated::registry::ELEMENTWISE;
use ukernel_generated::table::{Forms, Registered};

/// A kernel that converts `X` to `Y`, rounding once. `T` is the pair `(X, Y)`, of which one may be `i32`.
///
/// ```
/// use ukernel::{f16, op};
///
/// let mut halves = [f16::ZERO; 2];
/// ukernel::select().kernel(op::Convert).run(&[2047.4999999850988f64, 1e6], &mut halves);
/// assert_eq!(halves.map(f16::to_f32), [2047.0, f32::INFINITY]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Conversion<T: Types> {
    choice: Choice,
    types: PhantomData<T>,
}

impl<T: Convertible> Handle for Conversion<T> {
    type Types = T;
    type Entry = Forms;
    const OPS: &[Registered<Forms>] = ELEMENTWISE;
    const NAMES: &[&str] = &["Conversion"];
    const SUFFIXES: [&str; 2] = [T::SUFFIX; 2];

    #[inline]
    unsafe fn new(cpu: Cpu, [table, _]: Tables<Self>, _: &[Param<T>]) -> Self {
        Conversion { choice: Choice::new(cpu, table), types: PhantomData }
    }
}

impl<X: Copy, Y: Copy> Conversion<(X, Y)>
where
    (X, Y): Convertible,
{
    /// Writes each element of `x` to `y`.
    ///
    /// # Panics
    ///
    /// If the lengths differ, before anything is written.
    #[inline]
    #[track_caller]
    pub fn run(&self, x: &[X], y: &mut [Y]) {
        self.call(x, Sink::new(y));
    }

    /// Like [`run`](Self::run), into memory that need not be initialised. Returns it, filled.
    #[inline]
    #[track_caller]
    pub fn run_uninit<'y>(&self, x: &[X], y: &'y mut [MaybeUninit<Y>]) -> &'y mut [Y] {
        self.call(x, Sink::uninit(y))
    }

    common_methods!();

    #[inline(always)]
    #[track_caller]
    fn call<'y>(&self, x: &[X], y: Sink<'y, Y>) -> &'y mut [Y] {
        // SAFETY: the table is that for results of `Y` from `X`.
        unsafe { self.choice.run(1, [Source::slice(x)], y) }
    }
}
