//! How every contender is called.

use std::hint::black_box;
use std::slice;

/// The slices of one elementwise call.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Call {
    /// The operands. One that is a scalar is the first element of its slice; spare ones are valid too.
    pub x: [*const u8; 3],
    /// The output, which either is the first operand or overlaps none.
    pub y: *mut u8,
    /// The number of elements in each.
    pub len: usize,
}

impl Call {
    /// Whether the output is the first operand.
    #[inline(always)]
    pub fn in_place(&self) -> bool {
        self.x[0] == self.y.cast_const()
    }

    /// Operand `k`.
    ///
    /// # Safety
    /// It must have type `T`, and must not be the output while that is borrowed.
    #[inline(always)]
    pub unsafe fn input<T>(&self, k: usize) -> &[T] {
        // SAFETY: the caller vouches for the type and the aliasing.
        unsafe { slice::from_raw_parts(self.x[k].cast(), self.len) }
    }

    /// The output.
    ///
    /// # Safety
    /// It must have type `T`, and must not be borrowed otherwise.
    #[inline(always)]
    pub unsafe fn output<'a, T>(&self) -> &'a mut [T] {
        // SAFETY: the caller vouches for the type and the aliasing.
        unsafe { slice::from_raw_parts_mut(self.y.cast(), self.len) }
    }
}

type Batch = dyn Fn(&Call, usize);

/// A kernel inside its own repeat loop, so that a timed call pays for no dispatch but the kernel's own.
///
/// The closures inside may assume the contract of [`Runner::run`].
pub struct Runner(Box<Batch>);

impl Runner {
    /// Wraps one call.
    pub fn new(kernel: impl Fn(&Call) + 'static) -> Self {
        Self::batched(move |call, repeats| (0..repeats).for_each(|_| kernel(black_box(call))))
    }

    /// Wraps a function that does its own repeating.
    pub fn batched(batch: impl Fn(&Call, usize) + 'static) -> Self {
        Self(Box::new(batch))
    }

    /// Makes the call `repeats` times.
    ///
    /// # Safety
    /// The slices must have the types of the kernel's task, and 64 readable bytes after their ends.
    pub unsafe fn run(&self, call: &Call, repeats: usize) {
        (self.0)(call, repeats);
    }
}
