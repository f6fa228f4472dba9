//! Who does the work of a call.

#[cfg(feature = "rayon")]
mod spread;

/// The threads that a call may use.
#[derive(Clone, Copy)]
pub enum Threads {
    Caller,
    /// Those of the current rayon pool.
    #[cfg(feature = "rayon")]
    Pool,
}

impl Threads {
    /// Calls `part(first, count)` on disjoint ranges that make up `0..len`, of items with `width` elements each.
    #[inline]
    #[cfg_attr(not(feature = "rayon"), expect(unused_variables))]
    pub fn share(self, len: usize, width: usize, part: impl Fn(usize, usize) + Sync) {
        match self {
            Threads::Caller => part(0, len),
            #[cfg(feature = "rayon")]
            Threads::Pool => spread::spread(len, width, &part),
        }
    }
}
