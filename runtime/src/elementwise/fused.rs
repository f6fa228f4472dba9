//! Kernels of users' own formulas.

use super::choice::Choice;
use crate::argument::Argument;
use crate::call::Sink;
use crate::{Cpu, Element, Types};
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use ukernel_generated::table::{Forms, Table};

/// A kernel that `ukernel-codegen` generated from a formula in a build script.
///
/// `S` is a tuple of the formula's [`argument`](crate::argument)s. The methods take those in the
/// formula's order: a `&[T]` for each slice, and a [`T::Param`](Element::Param) for each parameter.
///
/// | Method | Results go to |
/// |---|---|
/// | `run(arguments…, y)` | `y` |
/// | `run_in_place(arguments…)` | the first slice, which is passed as `&mut [T]` |
/// | `run_uninit(arguments…, y)` | `y`, which need not be initialised, and is returned |
///
/// Lengths that differ panic before anything is written. A formula of one, two or three slices alone converts
/// to a [`Unary`](crate::Unary), [`Binary`](crate::Binary) or [`Ternary`](crate::Ternary) with `into`.
#[derive(Clone, Copy, Debug)]
pub struct Fused<T: Types, S> {
    pub(super) choice: Choice,
    signature: PhantomData<(T, S)>,
}

/// The handle of a generated kernel.
///
/// # Safety
///
/// The table's kernels take the arguments `S` for elements of type `T`, and each needs only its row's ISA.
#[inline]
pub unsafe fn fused<T: Element, S>(cpu: Cpu, table: &'static Table<Forms>) -> Fused<T, S> {
    Fused { choice: Choice::new(cpu, table), signature: PhantomData }
}

impl<T: Element, S: Copy> Fused<T, S> {
    common_methods!();
}

macro_rules! methods {
    ([$($done:tt)*]) => {};
    ([$($done:tt)*] $a:ident $A:ident $($rest:tt)*) => {
        methods!(@impl $($done)* $a $A);
        methods!([$($done)* $a $A] $($rest)*);
    };
    (@impl $($a:ident $A:ident)*) => {
        #[allow(clippy::too_many_arguments, reason = "they are the formula's")]
        impl<T: Element, $($A: Argument),*> Fused<T, ($($A,)*)> {
            /// Writes the results to `y`.
            #[inline]
            #[track_caller]
            pub fn run(&self, $($a: $A::Value<'_, T>,)* y: &mut [T]) {
                // SAFETY: these are the operands that `fused` was promised.
                unsafe { self.choice.run(0, [$($A::source(&$a)),*], Sink::new(y)) };
            }

            /// Replaces the first slice by the results.
            #[inline]
            #[track_caller]
            pub fn run_in_place(&self, $(mut $a: $A::InPlace<'_, T>),*) {
                let mut y = None;
                let sources = [$($A::in_place(&mut $a, &mut y)),*];
                // SAFETY: as in `run`.
                unsafe { self.choice.run(0, sources, y.expect("every formula has a first slice")) };
            }

            /// Like `run`, into memory that need not be initialised. Returns it, filled.
            #[inline]
            #[track_caller]
            pub fn run_uninit<'y>(&self, $($a: $A::Value<'_, T>,)* y: &'y mut [MaybeUninit<T>]) -> &'y mut [T] {
                // SAFETY: as in `run`.
                unsafe { self.choice.run(0, [$($A::source(&$a)),*], Sink::uninit(y)) }
            }
        }
    };
}
methods!([] a A b B c C d D e E f F g G h H i I j J k K l L m M n N o O p P);
