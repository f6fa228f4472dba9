//! Zeroed buffers that start on a cache line, so that no vector in them straddles two.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::slice;

use crate::MatrixMut;

const LINE: usize = 64;

/// A buffer on the heap.
pub(super) struct Buffer<T> {
    data: Vec<T>,
    start: usize,
}

impl<T: Copy + Default> Buffer<T> {
    pub fn zeroed(len: usize) -> Self {
        if len == 0 {
            return Self { data: Vec::new(), start: 0 };
        }
        let slack = LINE / size_of::<T>();
        let mut data = vec![T::default(); len.saturating_add(slack)];
        let start = data.as_ptr().align_offset(LINE).min(slack);
        data.truncate(start + len);
        Self { data, start }
    }
}

impl<T: Copy + Default> Clone for Buffer<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.data[self.start..]
    }
}

impl<T> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.data[self.start..]
    }
}

/// Lends `len` elements of the stack, which must fit in `BYTES`. Only those are zeroed.
///
/// It is not inlined, so that callers that need no buffer have no large frame to probe.
#[inline(never)]
pub(super) fn on_stack<T: Copy + Default, const BYTES: usize>(len: usize, work: impl FnOnce(&mut [T])) {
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
pub(super) fn dense<S>(buffer: &mut [S], rows: usize, cols: usize) -> MatrixMut<'_, S> {
    MatrixMut::new(buffer, rows, cols).expect("scratch is sized for its largest use")
}
