//! Reductions of slices. Those of f16 and bf16 compute in f32, and return it.

use crate::element::Param;
use crate::{Cpu, Element, Types};
use ukernel_generated::rows::{self, Find, Reduce};
use ukernel_generated::table::{ByIsa, Variant};

handle! {
    /// A kernel that sums a slice, or its squares. The error does not grow with the length.
    ///
    /// ```
    /// use ukernel::{f16, op};
    ///
    /// assert_eq!(ukernel::select().kernel(op::Sum).run(&[f16::ONE; 4096]), 4096.0f32);
    /// assert_eq!(ukernel::select().kernel(op::SumSquares).run(&[3.0f64, 4.0]), 25.0);
    /// ```
    Sum: Reduce<T::Output, Param<T>>
}

impl<T: Element> Sum<T> {
    /// The sum, which is 0 for an empty slice.
    #[inline]
    pub fn run(&self, x: &[T]) -> T::Param {
        // SAFETY: a `Cpu` chose the ISA, and the slice has its length.
        unsafe { (self.kernel.entry)(x.len(), x.as_ptr()) }
    }
}

handle! {
    /// A kernel that sums the products of two slices. The error does not grow with the length.
    Dot: rows::Dot<T::Output, Param<T>>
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
        unsafe { (self.kernel.entry)(a.len(), a.as_ptr(), b.as_ptr()) }
    }
}

#[cold]
#[track_caller]
fn lengths_differ(a: usize, b: usize) -> ! {
    panic!("lengths differ: operand 1 has {a} elements, but operand 2 has {b}")
}

handle! {
    /// A kernel that finds the smallest or the largest element, with −0 below +0.
    Extreme: Reduce<T::Output, Param<T>>
}

impl<T: Element> Extreme<T> {
    /// That element, or NaN if any is, or `None` for an empty slice.
    #[inline]
    pub fn run(&self, x: &[T]) -> Option<T::Param> {
        // SAFETY: a `Cpu` chose the ISA, and the slice has its length.
        (!x.is_empty()).then(|| unsafe { (self.kernel.entry)(x.len(), x.as_ptr()) })
    }
}

handle! {
    /// A kernel that finds the index of the largest element.
    ///
    /// ```
    /// assert_eq!(ukernel::select().kernel(ukernel::op::ArgMax).run(&[1.0f32, 7.0, 7.0]), Some(1));
    /// ```
    ArgMax: Find<T::Output>
}

impl<T: Element> ArgMax<T> {
    /// The index of the first NaN, or else of the first element that equals the largest, or `None` for
    /// an empty slice.
    #[inline]
    pub fn run(&self, x: &[T]) -> Option<usize> {
        // SAFETY: a `Cpu` chose the ISA, and the slice has its length, which is not 0.
        (!x.is_empty()).then(|| unsafe { (self.kernel.entry)(x.len(), x.as_ptr()) })
    }
}
