//! The types that a kernel reads beside its own, and how matrices of them are converted.

use crate::element::Within;
use crate::{Conversion, Cpu, Element, Matrix, MatrixMut, op};

/// `S` itself, or a narrower type: one for an operand of a kernel that computes in `S`, such as a layer's
/// input or a norm's gain, or for the `b` of a product whose `a` is `S`.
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
    #[cfg(feature = "linear")]
    fn widen(cpu: Cpu, from: Matrix<Self>, to: MatrixMut<S>) {
        convert(cpu.kernel(op::Convert), from, to);
    }
    /// The matrix as `S`, which is copied to a buffer unless it has that type.
    #[doc(hidden)]
    #[cfg(feature = "linear")]
    #[inline]
    fn widened<'a>(cpu: Cpu, matrix: Matrix<'a, Self>, buffer: &'a mut [S]) -> Matrix<'a, S> {
        Self::as_sums(matrix).unwrap_or_else(|| {
            let mut wide = MatrixMut::new(buffer, matrix.rows(), matrix.cols()).expect("the buffer has room");
            Self::widen(cpu, matrix, wide.reborrow());
            wide.into()
        })
    }
    #[doc(hidden)]
    #[cfg(feature = "linear")]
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
