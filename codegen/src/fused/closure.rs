//! Formulas as closures.

use crate::trace::V;
use std::ops;

/// A scalar argument of a formula, which is given when the kernel is called: an `f32`, or an `f64` to
/// f64 kernels. It computes like a [`V`].
#[derive(Clone, Copy, Debug)]
pub struct Param(V);

impl From<Param> for V {
    fn from(param: Param) -> V {
        param.0
    }
}

impl ops::Deref for Param {
    type Target = V;
    fn deref(&self) -> &V {
        &self.0
    }
}

impl ops::Neg for Param {
    type Output = V;
    fn neg(self) -> V {
        -self.0
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl<B: Into<V>> ops::$trait<B> for Param {
            type Output = V;
            fn $method(self, other: B) -> V {
                self.0.$method(other)
            }
        }

        impl ops::$trait<Param> for f64 {
            type Output = V;
            fn $method(self, other: Param) -> V {
                self.$method(other.0)
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Div div);

/// The type of an argument of a formula: [`V`] for a slice, or [`Param`] for a scalar.
pub trait Argument {
    #[doc(hidden)]
    const SLICE: bool;
    #[doc(hidden)]
    fn from_input(input: V) -> Self;
}

impl Argument for V {
    const SLICE: bool = true;
    fn from_input(input: V) -> V {
        input
    }
}

impl Argument for Param {
    const SLICE: bool = false;
    fn from_input(input: V) -> Param {
        Param(input)
    }
}

/// A closure or function from 1 to 16 [`Argument`]s to a [`V`].
#[diagnostic::on_unimplemented(
    message = "this is not a formula",
    note = "a formula takes 1 to 16 arguments, each declared as `V` or `Param`, and returns a `V`"
)]
pub trait Formula<Arguments> {
    /// Whether each argument is a slice.
    #[doc(hidden)]
    fn slices(&self) -> Vec<bool>;
    #[doc(hidden)]
    fn record(&self, inputs: &[V]) -> V;
}

macro_rules! formulas {
    () => {};
    ($first:ident $($rest:ident)*) => {
        formulas!(@impl $first $($rest)*);
        formulas!($($rest)*);
    };
    (@impl $($A:ident)*) => {
        impl<Closure: Fn($($A),*) -> R, R: Into<V>, $($A: Argument),*> Formula<($($A,)*)> for Closure {
            fn slices(&self) -> Vec<bool> {
                vec![$($A::SLICE),*]
            }

            fn record(&self, inputs: &[V]) -> V {
                let mut inputs = inputs.iter();
                self($($A::from_input(*inputs.next().expect("an input for each argument"))),*).into()
            }
        }
    };
}
formulas!(A B C D E F G H I J K L M N O P);
