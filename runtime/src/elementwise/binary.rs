//! Kernels of two operands, of which either may be a scalar.

use super::choice::Choice;
use super::{Fused, check_bounds};
use crate::argument::{FirstSlice, Slice};
use crate::call::{Sink, Source};
use crate::element::{AsSource, Param};
use crate::registry::{Handle, Tables};
use crate::{Cpu, Element, Types};
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use ukernel_generated::registry::ELEMENTWISE;
use ukernel_generated::table::{Forms, Registered};

/// A scalar `T`, or a reference to a slice, array or `Vec` of them.
pub trait Operand<T>: AsSource<T> {}

impl<T, O: AsSource<T>> Operand<T> for O {}

impl<T: 'static, S: AsRef<[T]> + ?Sized> AsSource<T> for &mut S {
    const IS_SCALAR: bool = false;
    #[inline]
    fn source(&self) -> Source<'_> {
        Source::slice::<T>(S::as_ref(self))
    }
}

impl<T: 'static, S: AsRef<[T]> + ?Sized> AsSource<T> for &S {
    const IS_SCALAR: bool = false;
    #[inline]
    fn source(&self) -> Source<'_> {
        let slice: &[T] = S::as_ref(self);
        Source::slice(slice)
    }
}

/// A kernel that computes `y[i] = f(a[i], b[i])`, where `b` has elements of type `B`.
///
/// One of the two operands may be a scalar. Lengths that differ panic before anything is written.
///
/// ```
/// use ukernel::op;
///
/// let cpu = ukernel::select();
/// let (a, mut y) = ([1.0f32, 2.0], [0.0; 2]);
/// cpu.kernel(op::Sub).run(10.0, &a, &mut y);
/// assert_eq!(y, [9.0, 8.0]);
///
/// cpu.kernel(op::Ldexp).run_in_place_left(&mut y, &[1, -2]);
/// assert_eq!(y, [18.0, 2.0]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Binary<T: Types, B = T, C = ()> {
    pub(super) choice: Choice,
    bounds: [Param<T>; 2],
    clamps: C,
    second: PhantomData<B>,
}

/// A binary kernel that also has a form with a fused [`clamp`](Binary::clamp).
pub type Clampable<T> = Binary<T, T, Clamps<T>>;

/// Marks a [`Binary`] kernel as [`Clampable`].
#[derive(Clone, Copy, Debug)]
pub struct Clamps<T: Types>(Choice, PhantomData<T>);

/// A binary kernel whose second operand is an `i32`.
pub type Scaling<T> = Binary<T, i32>;

impl<T: Element> Handle for Binary<T> {
    type Types = T;
    type Entry = Forms;
    const OPS: &[Registered<Forms>] = ELEMENTWISE;
    const NAMES: &[&str] = &["Binary", "Clampable"];

    #[inline]
    unsafe fn new(cpu: Cpu, [table, _]: Tables<Self>, _: &[T::Param]) -> Self {
        Binary::from_parts(Choice::new(cpu, table), Default::default(), ())
    }
}

impl<T: Element> Handle for Scaling<T> {
    type Types = T;
    type Entry = Forms;
    const OPS: &[Registered<Forms>] = ELEMENTWISE;
    const NAMES: &[&str] = &["Scaling"];

    #[inline]
    unsafe fn new(cpu: Cpu, [table, _]: Tables<Self>, _: &[T::Param]) -> Self {
        Binary::from_parts(Choice::new(cpu, table), Default::default(), ())
    }
}

impl<T: Element> Handle for Clampable<T> {
    type Types = T;
    type Entry = Forms;
    const OPS: &[Registered<Forms>] = ELEMENTWISE;
    const NAMES: &[&str] = &["Clampable"];
    const SUFFIXES: [&str; 2] = ["", "_minmax"];

    #[inline]
    unsafe fn new(cpu: Cpu, [plain, clamped]: Tables<Self>, _: &[T::Param]) -> Self {
        Binary::from_parts(
            Choice::new(cpu, plain),
            Default::default(),
            Clamps(Choice::new(cpu, clamped), PhantomData),
        )
    }
}

impl<T: Element> From<Clampable<T>> for Binary<T> {
    fn from(kernel: Clampable<T>) -> Self {
        Binary::from_parts(kernel.choice, kernel.bounds, ())
    }
}

impl<T: Element> From<Fused<T, (FirstSlice, Slice)>> for Binary<T> {
    fn from(fused: Fused<T, (FirstSlice, Slice)>) -> Self {
        Binary::from_parts(fused.choice, Default::default(), ())
    }
}

impl<T: Element> Clampable<T> {
    /// The same op followed by `f32::clamp`, in one pass. NaN results stay NaN.
    ///
    /// # Panics
    ///
    /// If a bound is NaN, or `min > max`.
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn clamp(self, min: T::Param, max: T::Param) -> Binary<T> {
        let mut choice = self.clamps.0;
        choice.threads = self.choice.threads;
        Binary::from_parts(choice, check_bounds(min, max), ())
    }
}

impl<T: Element, B, C> Binary<T, B, C> {
    #[inline]
    fn from_parts(choice: Choice, bounds: [T::Param; 2], clamps: C) -> Self {
        Binary { choice, bounds, clamps, second: PhantomData }
    }

    /// Writes the results to `y`.
    #[inline]
    #[track_caller]
    pub fn run<L: Operand<T>, R: Operand<B>>(&self, a: L, b: R, y: &mut [T]) {
        self.call_with(a, b, Sink::new(y));
    }

    /// Computes `a = f(a, b)`.
    #[inline]
    #[track_caller]
    pub fn run_in_place_left(&self, a: &mut [T], b: impl Operand<B>) {
        let (a, y) = Sink::in_place(a);
        self.call(a, b.source(), y);
    }

    /// Like [`run`](Self::run), into memory that need not be initialised. Returns it, filled.
    #[inline]
    #[track_caller]
    pub fn run_uninit<'y, L: Operand<T>, R: Operand<B>>(
        &self,
        a: L,
        b: R,
        y: &'y mut [MaybeUninit<T>],
    ) -> &'y mut [T] {
        self.call_with(a, b, Sink::uninit(y))
    }

    #[inline(always)]
    #[track_caller]
    fn call_with<'y, L: Operand<T>, R: Operand<B>>(&self, a: L, b: R, y: Sink<'y, T>) -> &'y mut [T] {
        const { assert!(!(L::IS_SCALAR && R::IS_SCALAR), "at least one operand must be a slice") };
        self.call(a.source(), b.source(), y)
    }

    /// Takes a source of `T` and one of `B`, not both scalars.
    #[inline(always)]
    #[track_caller]
    fn call<'y>(&self, a: Source, b: Source, y: Sink<'y, T>) -> &'y mut [T] {
        let [min, max] = self.bounds.each_ref().map(Source::scalar);
        // SAFETY: these are the operands of every binary kernel. Only in an op whose `B` is `T` do they commute.
        unsafe { self.choice.run(2, [a, b, min, max], y) }
    }
}

impl<T: Element, B: Copy, C: Copy> Binary<T, B, C> {
    common_methods!();
}

impl<T: Element, C> Binary<T, T, C> {
    /// Computes `b = f(a, b)`.
    #[inline]
    #[track_caller]
    pub fn run_in_place_right(&self, a: impl Operand<T>, b: &mut [T]) {
        let (b, y) = Sink::in_place(b);
        self.call(a.source(), b, y);
    }
}
