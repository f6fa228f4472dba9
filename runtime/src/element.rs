//! The element types.

use crate::call::Source;
use core::fmt::Debug;

/// A type that kernels compute on: [`f16`](struct@crate::f16), [`bf16`](crate::bf16), `f32` or `f64`.
///
/// The 16-bit types are widened to f32, and each result is rounded back once. It is the only bound that
/// generic code needs:
///
/// ```
/// use ukernel::{Cpu, Element, op};
///
/// fn half_gate<T: Element>(cpu: Cpu, x: &[T], y: &mut [T]) {
///     cpu.kernel(op::Silu).run(x, y);
///     cpu.kernel(op::Mul).run_in_place_left(y, T::from_f64(0.5));
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an element type of this build of ukernel",
    note = "f16, bf16, f32 and f64 each need the Cargo feature of that name, which `full` includes"
)]
pub trait Element:
    Copy
    + Debug
    + Default
    + PartialOrd
    + Send
    + Sync
    + Into<f64>
    + Types<Output = Self>
    + AsSource<Self>
    + Within<<Self as Element>::Param>
    + Within<Self>
    + Within<f64>
    + 'static
{
    /// The type of a parameter such as a bound: `f64` for `f64`, and `f32` for the others.
    type Param: Element<Param = Self::Param>;

    /// Its place among f16, bf16, f32 and f64.
    #[doc(hidden)]
    const INDEX: usize;

    /// The nearest value, ties to even.
    fn from_f64(value: f64) -> Self;
}

/// What a kernel is typed by: an [`Element`], or a [`Convertible`] pair.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an element type of this build of ukernel",
    note = "f16, bf16, f32 and f64 each need the Cargo feature of that name, which `full` includes"
)]
pub trait Types: Sealed {
    /// The type of its results, or of its operand if those are integers.
    type Output: Element;
}

/// Keeps other crates from implementing a trait that unsafe code relies on.
pub trait Sealed {}

/// A type whose values are all values of `S`.
#[diagnostic::on_unimplemented(message = "`{Self}` is neither `{S}` nor a narrower type")]
pub trait Within<S> {}

/// The private half of [`Operand`](crate::Operand).
pub trait AsSource<T> {
    const IS_SCALAR: bool;
    fn source(&self) -> Source<'_>;
}

impl<X: Element, Y: Element> Sealed for (X, Y) {}
impl<X: Element, Y: Element> Types for (X, Y) {
    type Output = Y;
}

/// A pair `(From, To)` that has a conversion: two element types, or one and `i32`.
pub trait Convertible: Types {
    /// What follows `convert` in the name of its kernels.
    #[doc(hidden)]
    const SUFFIX: &'static str;
}

impl<X: Element, Y: Element> Convertible for (X, Y) {
    const SUFFIX: &'static str = ["_f16", "_bf16", "_f32", "_f64"][X::INDEX];
}

macro_rules! with_integers {
    ($($pair:ty: $suffix:literal),*) => {$(
        impl<T: Element> Sealed for $pair {}
        impl<T: Element> Types for $pair {
            type Output = T;
        }
        impl<T: Element> Convertible for $pair {
            const SUFFIX: &'static str = $suffix;
        }
    )*};
}
with_integers!((i32, T): "_i32", (T, i32): "_to_i32");

/// The type of a parameter of a kernel.
pub type Param<T> = <<T as Types>::Output as Element>::Param;

macro_rules! scalar_operand {
    ($type:ty) => {
        impl AsSource<$type> for $type {
            const IS_SCALAR: bool = true;
            #[inline]
            fn source(&self) -> Source<'_> {
                Source::scalar(self)
            }
        }
    };
}
scalar_operand!(i32);

macro_rules! element {
    ($type:ty: $index:literal, $param:ty, [$($wider:ty),*], $nearest:expr) => {
        scalar_operand!($type);
        impl Sealed for $type {}
        impl Within<$type> for $type {}
        $(impl Within<$wider> for $type {})*
        impl Types for $type {
            type Output = $type;
        }
        impl Element for $type {
            type Param = $param;
            const INDEX: usize = $index;

            #[inline]
            fn from_f64(value: f64) -> Self {
                $nearest(value)
            }
        }
    };
}
#[cfg(feature = "f16")]
element!(half::f16: 0, f32, [f32, f64], |value| half::f16::from_f32(to_odd(value)));
#[cfg(feature = "bf16")]
element!(half::bf16: 1, f32, [f32, f64], |value| half::bf16::from_f32(to_odd(value)));
#[cfg(feature = "f32")]
element!(f32: 2, f32, [f64], |value| value as f32);
#[cfg(feature = "f64")]
element!(f64: 3, f64, [], |value| value);

/// The value if it is an f32, and else its odd neighbour, which rounds to a 16-bit type as the value does.
#[inline]
fn to_odd(value: f64) -> f32 {
    let nearest = value as f32;
    match nearest.to_bits() & 1 {
        0 if f64::from(nearest) < value => nearest.next_up(),
        0 if f64::from(nearest) > value => nearest.next_down(),
        _ => nearest,
    }
}
