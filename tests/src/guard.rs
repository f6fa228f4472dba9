//! Memory in which an access outside a slice faults.

/// A buffer between two pages that can be neither read nor written. Without `mmap`, as on
/// WebAssembly and Windows, it is an ordinary buffer.
pub struct Guarded {
    #[cfg(unix)]
    mapping: *mut u8,
    #[cfg(unix)]
    len: usize,
    #[cfg(not(unix))]
    words: Vec<u64>,
}

/// A multiple of every page size in use.
const PAGE: usize = 1 << 16;

impl Guarded {
    /// The first `len` elements, which follow a guard page.
    pub fn front<T: bytemuck::Pod>(&mut self, len: usize) -> &mut [T] {
        &mut bytemuck::cast_slice_mut(self.bytes())[..len]
    }

    /// The last `len` elements, which a guard page follows.
    pub fn back<T: bytemuck::Pod>(&mut self, len: usize) -> &mut [T] {
        let all = bytemuck::cast_slice_mut(self.bytes());
        let start = all.len() - len;
        &mut all[start..]
    }
}

#[cfg(unix)]
impl Guarded {
    /// At least `bytes` bytes of zeros.
    pub fn new(bytes: usize) -> Self {
        let len = bytes.next_multiple_of(PAGE);
        let flags = libc::MAP_PRIVATE | libc::MAP_ANON;
        // SAFETY: a new anonymous mapping aliases nothing, and the part opened lies inside it.
        unsafe {
            let mapping = libc::mmap(std::ptr::null_mut(), len + 2 * PAGE, libc::PROT_NONE, flags, -1, 0);
            assert_ne!(mapping, libc::MAP_FAILED, "mmap failed");
            assert_eq!(libc::mprotect(mapping.byte_add(PAGE), len, libc::PROT_READ | libc::PROT_WRITE), 0);
            Self { mapping: mapping.cast(), len }
        }
    }

    /// Everything between the guard pages.
    pub fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: these bytes are mapped, initialised, and borrowed with `self`.
        unsafe { std::slice::from_raw_parts_mut(self.mapping.add(PAGE), self.len) }
    }
}

#[cfg(unix)]
impl Drop for Guarded {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `new` made, and no borrow of it is left.
        unsafe { libc::munmap(self.mapping.cast(), self.len + 2 * PAGE) };
    }
}

#[cfg(not(unix))]
impl Guarded {
    /// At least `bytes` bytes of zeros.
    pub fn new(bytes: usize) -> Self {
        Self { words: vec![0; bytes.next_multiple_of(PAGE) / 8] }
    }

    /// The whole buffer.
    pub fn bytes(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.words)
    }
}
