//! Reductions of slices and of rows. Those of f16 and bf16 compute in f32, and return it.

use super::job::Job;
use crate::threads::Threads;
use crate::{Cpu, Element, Error, Matrix, Types, op};
use core::mem::MaybeUninit;
use ukernel_generated::table::{Entry, Operands, RowEntry, Variant};

/// # Safety
///
/// The CPU has the kernel's ISA, it reduces `K` slices of `T`, and these have one length.
#[inline(always)]
unsafe fn reduce<T: Element, const K: usize>(kernel: &Variant<Entry>, slices: [&[T]; K]) -> T::Param {
    let (starts, mut result) = (slices.map(|slice| slice.as_ptr().cast()), MaybeUninit::<T::Param>::uninit());
    // SAFETY: the caller vouches for the kernel, which writes its result.
    unsafe {
        (kernel.entry)(slices[0].len(), Operands(starts.as_ptr()), result.as_mut_ptr().cast());
        result.assume_init()
    }
}

handle! {
    /// A kernel that sums a slice, or its squares. The error does not grow with the length.
    ///
    /// ```
    /// use ukernel::{f16, op};
    ///
    /// assert_eq!(ukernel::select().kernel(op::Sum).run(&[f16::ONE; 4096]), 4096.0f32);
    /// assert_eq!(ukernel::select().kernel(op::SumSquares).run(&[3.0f64, 4.0]), 25.0);
    /// ```
    Sum: REDUCTIONS of Entry
}

impl<T: Element> Sum<T> {
    /// The sum, which is 0 for an empty slice.
    #[inline]
    pub fn run(&self, x: &[T]) -> T::Param {
        // SAFETY: a `Cpu` chose the ISA, and the kernel takes one slice.
        unsafe { reduce(self.kernel, [x]) }
    }
}

handle! {
    /// A kernel that sums the products of two slices. The error does not grow with the length.
    Dot: REDUCTIONS of Entry
}

impl<T: Element> Dot<T> {
    /// The sum, which is 0 for empty slices.
    ///
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[track_caller]
    pub fn run(&self, a: &[T], b: &[T]) -> T::Param {
        if a.len() != b.len() {
            lengths_differ(a.len(), b.len());
        }
        // SAFETY: a `Cpu` chose the ISA, and both slices have this length.
        unsafe { reduce(self.kernel, [a, b]) }
    }
}

#[cold]
#[track_caller]
fn lengths_differ(a: usize, b: usize) -> ! {
    panic!("lengths differ: operand 1 has {a} elements, but operand 2 has {b}")
}

handle! {
    /// A kernel that finds the smallest or the largest element, with −0 below +0.
    Extreme: REDUCTIONS of Entry
}

impl<T: Element> Extreme<T> {
    /// That element, or NaN if any is, or `None` for an empty slice.
    #[inline]
    pub fn run(&self, x: &[T]) -> Option<T::Param> {
        // SAFETY: a `Cpu` chose the ISA, and the kernel takes one slice.
        (!x.is_empty()).then(|| unsafe { reduce(self.kernel, [x]) })
    }
}

handle! {
    /// A kernel that finds the index of the largest element.
    ///
    /// ```
    /// assert_eq!(ukernel::select().kernel(ukernel::op::ArgMax).run(&[1.0f32, 7.0, 7.0]), Some(1));
    /// ```
    ArgMax: REDUCTIONS of Entry
}

/// The kernel makes two passes, so a longer slice is first narrowed.
const SHORT: usize = 1024;

impl<T: Element> ArgMax<T> {
    /// The index of the first NaN, or else of the first element that equals the largest, or `None` for
    /// an empty slice.
    #[inline]
    pub fn run(&self, x: &[T]) -> Option<usize> {
        let (start, part) = if x.len() > SHORT { self.narrowed(x)? } else { (0, x) };
        // SAFETY: a `Cpu` chose the ISA, and the kernel takes one slice. It gives a whole number below its length.
        (!part.is_empty())
            .then(|| start + unsafe { reduce(self.kernel, [part]).into().to_int_unchecked::<u32>() } as usize)
    }

    /// The first part with the largest maximum, and where that starts.
    #[inline(never)]
    fn narrowed<'a>(&self, x: &'a [T]) -> Option<(usize, &'a [T])> {
        let (largest, mut start, mut part) = (self.cpu.kernel(op::ReduceMax), 0, x);
        while part.len() > SHORT {
            let size = (part.len() / 64).max(SHORT / 2).next_multiple_of(64);
            let mut best = (0, f64::NEG_INFINITY);
            for (k, piece) in part.chunks(size).enumerate() {
                let value: f64 = largest.run(piece)?.into();
                if !best.1.is_nan() && (value > best.1 || value.is_nan()) {
                    best = (k, value);
                }
            }
            (start, part) = (start + best.0 * size, part.chunks(size).nth(best.0)?);
        }
        Some((start, part))
    }
}

handle! {
    /// A kernel that reduces each row of a matrix to a number.
    ///
    /// ```
    /// use ukernel::{Matrix, op};
    ///
    /// let (x, mut y) = ([1000.0f32, 1000.0, 0.0, f32::NEG_INFINITY], [0.0; 2]);
    /// ukernel::select().kernel(op::LogSumExp).run(Matrix::new(&x, 2, 2)?, &mut y)?;
    /// assert_eq!(y, [1000.0 + std::f32::consts::LN_2, 0.0]);
    /// # Ok::<(), ukernel::Error>(())
    /// ```
    RowReduction: ROW_KERNELS of RowEntry, threads
}

impl<T: Element> RowReduction<T> {
    /// Writes the result for each row of `x` to that element of `y`.
    ///
    /// # Errors
    ///
    /// If `y` has not one element for each row.
    #[inline]
    pub fn run(&self, x: Matrix<T>, y: &mut [T::Param]) -> Result<(), Error> {
        // SAFETY: a `Cpu` chose the ISA, and these kernels take only `x`.
        Job::by_row(x, y).map(|job| unsafe { job.run(self.kernel.entry, self.threads) })
    }
}
