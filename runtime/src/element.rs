//! The element types.

use core::fmt::Debug;
use half::{bf16, f16};

/// A type that kernels compute on: [`f16`](struct@f16), [`bf16`], `f32` or `f64`.
///
/// The 16-bit types are widened to f32, and each result is rounded back once.
pub trait Element:
    Copy + Debug + Default + PartialOrd + Send + Sync + Into<f64> + Types<Output = Self> + 'static
{
    /// The type of a parameter such as a bound: `f64` for `f64`, and `f32` for the others.
    type Param: Element<Param = Self::Param>;
}

/// What a kernel is typed by: an [`Element`], or a pair of them for a conversion.
pub trait Types: Sealed {
    /// The type of its results.
    type Output: Element;
}

/// Keeps other crates from implementing a trait that unsafe code relies on.
pub trait Sealed {}

impl<X: Element, Y: Element> Sealed for (X, Y) {}
impl<X: Element, Y: Element> Types for (X, Y) {
    type Output = Y;
}

/// The type of a parameter of a kernel.
pub type Param<T> = <<T as Types>::Output as Element>::Param;

macro_rules! elements {
    ($($type:ty => $param:ty),*) => {$(
        impl Sealed for $type {}
        impl Types for $type {
            type Output = $type;
        }
        impl Element for $type {
            type Param = $param;
        }
    )*};
}
elements!(f16 => f32, bf16 => f32, f32 => f32, f64 => f64);
