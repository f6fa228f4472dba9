//! Zeroed buffers that start on a cache line, so that no vector in them straddles two.

use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::slice;

use crate::{Element, MatrixMut};

const LINE: usize = 64;

/// A type that takes any bits.
///
/// # Safety
/// It does, and it is no more aligned than `u64`.
pub(crate) unsafe trait Bits: Copy {}

// SAFETY: the elements are floats.
unsafe impl<T: Element> Bits for T {}
// SAFETY: it is a byte.
unsafe impl Bits for u8 {}

/// A buffer on the heap. It is made of words, whose zeros the allocator has for free.
pub(crate) struct Buffer<T> {
    words: Vec<u64>,
    /// The first word, after which there is room for `len` elements.
    start: usize,
    len: usize,
    element: PhantomData<T>,
}

impl<T: Bits> Buffer<T> {
    #[inline]
    pub fn zeroed(len: usize) -> Self {
        let slack = if len == 0 { 0 } else { LINE / 8 };
        let words = vec![0u64; len.saturating_mul(size_of::<T>()).div_ceil(8) + slack];
        Self { start: words.as_ptr().align_offset(LINE).min(slack), words, len, element: PhantomData }
    }
}

impl<T: Bits> Clone for Buffer<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len);
        copy.copy_from_slice(self);
        copy
    }
}

impl<T: Bits> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the words have room for these elements, which take any bits.
        unsafe { slice::from_raw_parts(self.words.as_ptr().add(self.start).cast(), self.len) }
    }
}

impl<T: Bits> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as above.
        unsafe { slice::from_raw_parts_mut(self.words.as_mut_ptr().add(self.start).cast(), self.len) }
    }
}

/// Lends `len` elements of the stack, which must fit in `BYTES`. Only those are zeroed.
///
/// It is not inlined, so that callers that need no buffer have no large frame to probe.
#[inline(never)]
pub(crate) fn on_stack<T: Copy + Default, const BYTES: usize>(len: usize, work: impl FnOnce(&mut [T])) {
    #[repr(align(64))]
    struct Lines<const BYTES: usize>(MaybeUninit<[u8; BYTES]>);

    assert!(len <= BYTES / size_of::<T>() && align_of::<T>() <= LINE);
    let mut lines = Lines::<BYTES>(MaybeUninit::uninit());
    // SAFETY: the memory is large and aligned enough, as just checked, and nothing else uses it.
    let buffer = unsafe { slice::from_raw_parts_mut(lines.0.as_mut_ptr().cast::<MaybeUninit<T>>(), len) };
    buffer.fill(MaybeUninit::new(T::default()));
    // SAFETY: every element was just written.
    work(unsafe { buffer.assume_init_mut() });
}

/// Views the start of a buffer that is known to be long enough.
pub(crate) fn dense<S>(buffer: &mut [S], rows: usize, cols: usize) -> MatrixMut<'_, S> {
    MatrixMut::new(buffer, rows, cols).expect("scratch is sized for its largest use")
}
