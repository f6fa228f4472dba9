//! Memory at a chosen place within a page.

const PAGE: usize = 4096;

/// Zeroed bytes that start `offset` bytes into a page, with at least a page of padding after them.
///
/// A load waits for any recent store whose address has the same low 12 bits. Inputs that start a
/// few cache lines further into their pages than the output does keep clear of that.
pub struct Buffer {
    bytes: Vec<u8>,
    start: usize,
    len: usize,
}

impl Buffer {
    /// `len` bytes.
    pub fn new(len: usize, offset: usize) -> Self {
        let bytes = vec![0; len + offset + 2 * PAGE];
        Self { start: bytes.as_ptr().align_offset(PAGE) + offset, bytes, len }
    }

    /// `len` bytes and the first cache line of the padding, all filled with copies of `pattern`.
    pub fn tiled(pattern: &[u8], len: usize, offset: usize) -> Self {
        let mut buffer = Self::new(len, offset);
        for chunk in buffer.bytes[buffer.start..][..len + 64].chunks_mut(pattern.len()) {
            chunk.copy_from_slice(&pattern[..chunk.len()]);
        }
        buffer
    }

    /// The bytes.
    pub fn bytes(&mut self) -> &mut [u8] {
        &mut self.bytes[self.start..][..self.len]
    }

    /// The bytes, to read.
    pub fn as_slice(&self) -> &[u8] {
        &self.bytes[self.start..][..self.len]
    }

    /// The address of the first byte, through which the padding can be reached too.
    pub fn pointer(&mut self) -> *mut u8 {
        self.bytes.as_mut_ptr().wrapping_add(self.start)
    }
}
