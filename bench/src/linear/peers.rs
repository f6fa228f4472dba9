//! Other libraries' matrix products.

use std::ffi::{CStr, c_char, c_int};

use crate::library::Library;
use crate::timing::{Batch, repeat};

use super::operands::{Real, Shared};

const ROW_MAJOR: c_int = 101;
const PLAIN: c_int = 111;
const TRANSPOSED: c_int = 112;

#[rustfmt::skip]
type Gemm<T> = unsafe extern "C" fn(c_int, c_int, c_int, c_int, c_int, c_int, T, *const T, c_int, *const T, c_int, T, *mut T, c_int);
#[rustfmt::skip]
type Gemv<T> = unsafe extern "C" fn(c_int, c_int, c_int, c_int, T, *const T, c_int, *const T, c_int, T, *mut T, c_int);

/// OpenBLAS, as SciPy builds it.
#[derive(Clone, Copy)]
pub struct OpenBlas(Library);

impl OpenBlas {
    pub fn open() -> Option<Self> {
        Library::open("OpenBLAS", "libscipy_openblas.so").map(Self)
    }

    /// Its version, and the kernels that it chose.
    pub fn config(self) -> Option<String> {
        // SAFETY: this is the function's type, and it returns a static string.
        let config = unsafe {
            CStr::from_ptr(self
                .0
                .function::<unsafe extern "C" fn() -> *const c_char>("scipy_openblas_get_config")?(
            ))
        };
        Some(config.to_string_lossy().into())
    }

    pub fn set_threads(self, threads: usize) -> Option<()> {
        // SAFETY: this is the function's type.
        unsafe {
            self.0.function::<unsafe extern "C" fn(c_int)>("scipy_openblas_set_num_threads")?(
                threads as c_int,
            )
        };
        Some(())
    }

    /// The product through gemm, or gemv for one row. It adds no bias.
    pub fn product<T: Real>(self, operands: &Shared<T>) -> Option<Batch<'_>> {
        let prefix = if size_of::<T>() == 4 { "scipy_cblas_s" } else { "scipy_cblas_d" };
        // SAFETY: these are the types of the two functions for `T`.
        let (gemm, gemv) = unsafe {
            (
                self.0.function::<Gemm<T>>(&format!("{prefix}gemm"))?,
                self.0.function::<Gemv<T>>(&format!("{prefix}gemv"))?,
            )
        };
        let (one, zero) = (T::exact(1.0), T::exact(0.0));
        Some(repeat(move || {
            let mut operands = operands.borrow_mut();
            let by_input = operands.by_input;
            let (x, w, _, mut y) = operands.views();
            let [m, k, n, w_rows, w_cols] =
                [x.rows(), x.cols(), y.cols(), w.rows(), w.cols()].map(|size| size as c_int);
            let (x, w, y) = (x.as_ptr(), w.as_ptr(), y.as_mut_ptr());
            // SAFETY: the matrices are dense, and have these sizes.
            unsafe {
                if m == 1 {
                    gemv(
                        ROW_MAJOR,
                        if by_input { TRANSPOSED } else { PLAIN },
                        w_rows,
                        w_cols,
                        one,
                        w,
                        w_cols,
                        x,
                        1,
                        zero,
                        y,
                        1,
                    );
                } else {
                    gemm(
                        ROW_MAJOR,
                        PLAIN,
                        if by_input { PLAIN } else { TRANSPOSED },
                        m,
                        n,
                        k,
                        one,
                        x,
                        k,
                        w,
                        w_cols,
                        zero,
                        y,
                        n,
                    );
                }
            }
        }))
    }
}

/// The product through the `gemm` crate. It adds no bias.
#[cfg(feature = "gemm")]
pub fn gemm_crate<T: Real>(operands: &Shared<T>) -> Option<Batch<'_>> {
    Some(repeat(move || {
        let mut operands = operands.borrow_mut();
        let by_input = operands.by_input;
        let (x, w, _, mut y) = operands.views();
        let (m, k, n) = (x.rows(), x.cols(), y.cols());
        let (per_output, per_input) = if by_input { (1, n as isize) } else { (k as isize, 1) };
        // SAFETY: the matrices are dense, and have these sizes.
        #[rustfmt::skip]
        unsafe {
            gemm::gemm(
                m, n, k,
                y.as_mut_ptr(), 1, n as isize, false,
                x.as_ptr(), 1, k as isize,
                w.as_ptr(), per_output, per_input,
                T::exact(0.0), T::exact(1.0), false, false, false, gemm::Parallelism::None,
            )
        };
    }))
}

/// Reports the `gemm` crate as missing.
#[cfg(not(feature = "gemm"))]
pub fn gemm_crate<T: Real>(_: &Shared<T>) -> Option<Batch<'_>> {
    crate::library::note_missing("the gemm crate", "built without the feature gemm");
    None
}
