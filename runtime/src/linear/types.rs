//! Which types a product takes, and how they move to and from the type of its sums.

use half::{bf16, f16};
use ukernel_generated::linear::{self as generated, Kernels};
use ukernel_generated::table::ByIsa;

use crate::{Conversion, Cpu, Element, Matrix, MatrixMut, op};

/// A type of weights: any [`Element`]. Generic code that calls a matrix product needs this bound.
pub trait Weight:
    Element<Param: SummedIn<<Self as Element>::Param>> + SummedIn<<Self as Element>::Param> + SummedIn<f64>
{
    #[doc(hidden)]
    const PLAIN: &'static ByIsa<Kernels<Self, Self, Self::Param>>;
    #[doc(hidden)]
    const CHECKED: &'static ByIsa<Kernels<Self, f64, f64>>;
    #[doc(hidden)]
    const LARGEST: f64;
}

/// A type for the input or the output of a layer that sums in `S`: `S` itself, or a narrower one.
#[diagnostic::on_unimplemented(message = "a layer that sums in `{S}` cannot read or write `{Self}`")]
pub trait SummedIn<S>: Element {
    /// The matrix itself, if its type is `S`.
    #[doc(hidden)]
    fn as_sums(_: Matrix<Self>) -> Option<Matrix<S>> {
        None
    }
    #[doc(hidden)]
    fn as_sums_mut(_: MatrixMut<Self>) -> Option<MatrixMut<S>> {
        None
    }
    #[doc(hidden)]
    fn widen(cpu: Cpu, from: Matrix<Self>, to: MatrixMut<S>);
    #[doc(hidden)]
    fn narrow(cpu: Cpu, from: Matrix<S>, to: MatrixMut<Self>);
}

macro_rules! weights {
    ($($type:ident: $plain:ident, $checked:ident, $largest:expr;)*) => {$(
        impl Weight for $type {
            const PLAIN: &'static ByIsa<Kernels<Self, Self, Self::Param>> = &generated::$plain;
            const CHECKED: &'static ByIsa<Kernels<Self, f64, f64>> = &generated::$checked;
            const LARGEST: f64 = $largest;
        }
    )*};
}
weights! {
    f16: F16, F16_CHECKED, f16::MAX.to_f64_const();
    bf16: BF16, BF16_CHECKED, bf16::MAX.to_f64_const();
    f32: F32, F32_CHECKED, f32::MAX as f64;
    f64: F64, F64_CHECKED, f64::MAX;
}

macro_rules! summed_in {
    ($sum:ty: $($narrower:ty),*) => {
        impl SummedIn<$sum> for $sum {
            fn as_sums(matrix: Matrix<Self>) -> Option<Matrix<Self>> {
                Some(matrix)
            }
            fn as_sums_mut(matrix: MatrixMut<Self>) -> Option<MatrixMut<Self>> {
                Some(matrix)
            }
            fn widen(_: Cpu, from: Matrix<Self>, to: MatrixMut<Self>) {
                zip_rows(from, to, |from, to| to.copy_from_slice(from));
            }
            fn narrow(cpu: Cpu, from: Matrix<Self>, to: MatrixMut<Self>) {
                Self::widen(cpu, from, to);
            }
        }
        $(impl SummedIn<$sum> for $narrower {
            fn widen(cpu: Cpu, from: Matrix<Self>, to: MatrixMut<$sum>) {
                convert(cpu.kernel(op::Convert), from, to);
            }
            fn narrow(cpu: Cpu, from: Matrix<$sum>, to: MatrixMut<Self>) {
                convert(cpu.kernel(op::Convert), from, to);
            }
        })*
    };
}
summed_in!(f32: f16, bf16);
summed_in!(f64: f16, bf16, f32);

fn convert<X: Element, Y: Element>(kernel: Conversion<(X, Y)>, from: Matrix<X>, to: MatrixMut<Y>) {
    zip_rows(from, to, |from, to| kernel.run(from, to));
}

/// Pairs the rows of two matrices of one shape, all in one call if neither has padding.
fn zip_rows<X, Y>(from: Matrix<X>, mut to: MatrixMut<Y>, each: impl Fn(&[X], &mut [Y])) {
    match (from.as_slice(), to.as_mut_slice()) {
        (Some(from), Some(to)) => each(from, to),
        _ => from.iter_rows().zip(to.into_rows()).for_each(|(from, to)| each(from, to)),
    }
}
