//! Kernels of two operands, of which either may be a scalar.

use super::check_bounds;
use super::choice::Choice;
use crate::call::{Sink, Source};
use crate::element::Param;
use crate::{Cpu, Element, Types};
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use half::{bf16, f16};
use ukernel_generated::table::{Forms, Table};

/// A scalar `T`, or a reference to a slice, array or `Vec` of them.
pub trait Operand<T>: AsSource<T> {}

impl<T, O: AsSource<T>> Operand<T> for O {}

/// The private half of [`Operand`].
pub trait AsSource<T> {
    const IS_SCALAR: bool;
    fn source(&self) -> Source<'_>;
}

impl<T: 'static, S: AsRef<[T]> + ?Sized> AsSource<T> for &S {
    const IS_SCALAR: bool = false;
    #[inline]
    fn source(&self) -> Source<'_> {
        let slice: &[T] = S::as_ref(self);
        Source::slice(slice)
    }
}

macro_rules! scalars {
    ($($type:ty),*) => {$(
        impl AsSource<$type> for $type {
            const IS_SCALAR: bool = true;
            #[inline]
            fn source(&self) -> Source<'_> {
                Source::scalar(self)
            }
        }
    )*};
}
scalars!(f16, bf16, f32, f64, i32);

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
    pub(super) choice: Choice<T::Output>,
    bounds: [Param<T>; 2],
    clamps: C,
    second: PhantomData<B>,
}

/// A binary kernel that also has a form with a fused [`clamp`](Binary::clamp).
pub type Clampable<T> = Binary<T, T, Clamps<T>>;

/// Marks a [`Binary`] kernel as [`Clampable`].
#[derive(Clone, Copy, Debug)]
pub struct Clamps<T: Types>(Choice<T::Output>);

impl<T: Element, B> Binary<T, B> {
    /// # Safety
    ///
    /// The table's kernels take a `T` and a `B` in their forms, and at most two parameters.
    #[inline]
    pub(crate) unsafe fn new(cpu: Cpu, table: &'static Table<Forms<T>>) -> Self {
        Binary::from_parts(Choice::new(cpu, table), Default::default(), ())
    }
}

impl<T: Element> Clampable<T> {
    /// # Safety
    ///
    /// Both tables are as for `Binary::new`.
    #[inline]
    pub(crate) unsafe fn with_clamp(
        cpu: Cpu,
        plain: &'static Table<Forms<T>>,
        clamped: &'static Table<Forms<T>>,
    ) -> Self {
        Binary::from_parts(Choice::new(cpu, plain), Default::default(), Clamps(Choice::new(cpu, clamped)))
    }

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
    fn from_parts(choice: Choice<T>, bounds: [T::Param; 2], clamps: C) -> Self {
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
        let (form, a, b) = match (a.is_scalar(), b.is_scalar()) {
            (false, scalar) => (usize::from(scalar), a, b),
            (true, _) if self.choice.forms() == 2 => (1, b, a),
            (true, _) => (2, a, b),
        };
        let [min, max] = self.bounds.each_ref().map(Source::scalar);
        // SAFETY: the form matches the operands. Only ops that commute, whose `B` is `T`, have two forms.
        unsafe { self.choice.run(form, [a, b, min, max], y) }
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
