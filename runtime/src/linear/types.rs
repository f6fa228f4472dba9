//! Which types a product takes, and how they move to and from the type of its sums.

use ukernel_generated::linear::{self as generated, Kernels};
use ukernel_generated::table::ByIsa;

use super::scratch::dense;
use crate::element::Within;
use crate::{Conversion, Cpu, Element, Matrix, MatrixMut, op};

/// A type of weights: every [`Element`] is one.
pub trait Weight: Element {
    #[doc(hidden)]
    const PLAIN: &'static ByIsa<Kernels<Self, Self, Self::Param>> =
        // SAFETY: these are the tables of the types in their order.
        unsafe {
            table::<Self, _>([
                erased(&generated::F16),
                erased(&generated::BF16),
                erased(&generated::F32),
                erased(&generated::F64),
            ])
        };
    #[doc(hidden)]
    const CHECKED: &'static ByIsa<Kernels<Self, f64, f64>> = {
        use generated::{BF16_CHECKED, F16_CHECKED, F32_CHECKED, F64_CHECKED};
        // SAFETY: likewise.
        unsafe {
            table::<Self, _>([
                erased(&F16_CHECKED),
                erased(&BF16_CHECKED),
                erased(&F32_CHECKED),
                erased(&F64_CHECKED),
            ])
        }
    };
    #[doc(hidden)]
    const LARGEST: f64 =
        [65504.0, f32::from_bits(0x7f7f << 16) as f64, f32::MAX as f64, f64::MAX][Self::INDEX];
}

impl<T: Element> Weight for T {}

/// The kernels for weights of `W`, if they sum in `S`.
pub(super) const fn plain<W: Weight, S: Element>() -> Option<&'static ByIsa<Kernels<W, W, S>>> {
    // SAFETY: element types with one index are the same.
    if W::Param::INDEX == S::INDEX { Some(unsafe { &*erased(W::PLAIN).cast() }) } else { None }
}

const fn erased<E>(table: &'static E) -> *const () {
    (&raw const *table).cast()
}

/// The table for `T`, which must be a constant of type `E`.
const unsafe fn table<T: Element, E>(tables: [*const (); 4]) -> &'static E {
    // SAFETY: the caller vouches for it.
    unsafe { &*tables[T::INDEX].cast() }
}

/// `S` itself, or a narrower type: one for the input or the output of a layer that sums in `S`, or for
/// the `b` of a product whose `a` is `S`.
///
/// Every [`Element`] `T` is one for `T`, for `T::Param` and for `f64`.
#[diagnostic::on_unimplemented(message = "`{Self}` is neither `{S}` nor a narrower type")]
pub trait SummedIn<S: Element>: Element + Within<S> {
    /// The matrix itself, if its type is `S`.
    #[doc(hidden)]
    #[inline]
    fn as_sums(matrix: Matrix<Self>) -> Option<Matrix<S>> {
        // SAFETY: element types with one index are the same.
        (Self::INDEX == S::INDEX).then(|| unsafe { core::mem::transmute_copy(&matrix) })
    }
    #[doc(hidden)]
    #[inline]
    fn as_sums_mut(matrix: MatrixMut<Self>) -> Option<MatrixMut<S>> {
        // SAFETY: likewise, and the original is consumed.
        (Self::INDEX == S::INDEX).then(|| unsafe { core::mem::transmute_copy(&matrix) })
    }
    #[doc(hidden)]
    fn widen(cpu: Cpu, from: Matrix<Self>, to: MatrixMut<S>) {
        convert(cpu.kernel(op::Convert), from, to);
    }
    /// The matrix as `S`, which is copied to a buffer unless it has that type.
    #[doc(hidden)]
    #[inline]
    fn widened<'a>(cpu: Cpu, matrix: Matrix<'a, Self>, buffer: &'a mut [S]) -> Matrix<'a, S> {
        Self::as_sums(matrix).unwrap_or_else(|| {
            let mut wide = dense(buffer, matrix.rows(), matrix.cols());
            Self::widen(cpu, matrix, wide.reborrow());
            wide.into()
        })
    }
    #[doc(hidden)]
    fn narrow(cpu: Cpu, from: Matrix<S>, to: MatrixMut<Self>) {
        convert(cpu.kernel(op::Convert), from, to);
    }
}

impl<T: Element + Within<S>, S: Element> SummedIn<S> for T {}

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
