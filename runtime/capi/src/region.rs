//! Checks what can be checked of a pointer and a length from C.

use crate::status::Failure;

/// The addresses of an array that could exist.
#[derive(Clone, Copy, PartialEq)]
pub struct Region {
    start: usize,
    end: usize,
}

impl Region {
    /// Checks all that `slice::from_raw_parts` needs, but that the memory is there.
    #[inline]
    pub fn new<T>(pointer: *const T, len: usize) -> Result<Region, Failure> {
        if pointer.is_null() {
            return Err(Failure::NullPointer);
        }
        if !pointer.is_aligned() {
            return Err(Failure::Misaligned);
        }
        let (start, bytes) =
            (pointer.addr(), std::alloc::Layout::array::<T>(len).map(|layout| layout.size()));
        let end = bytes.ok().and_then(|bytes| start.checked_add(bytes)).ok_or(Failure::TooLarge)?;
        Ok(Region { start, end })
    }

    #[inline]
    pub fn overlaps(self, other: Region) -> bool {
        self.start < other.end && other.start < self.end
    }
}
