//! Matrix products: the fast layer, the checked layer and `matmul`, over one blocking scheme.

mod checked;
mod floats;
pub(crate) mod kernels;
mod layer;
mod matmul;
mod packed;
mod product;
#[cfg(feature = "quant")]
mod quant;
pub(crate) mod scratch;
mod threads;
mod types;

use core::ops::Range;

pub use layer::{Linear, Tile};
pub use types::Weight;

/// Cuts `0..len` into spans of `step` and a rest. An empty range is one empty span, because a sum
/// of no terms must still be written.
#[inline]
pub(crate) fn spans(len: usize, step: usize) -> impl Iterator<Item = Range<usize>> {
    let from = move |start: usize| start..start + step.min(len - start);
    core::iter::successors(Some(from(0)), move |span| (span.end < len).then(|| from(span.end)))
}

/// Cuts a range into spans of `most`, except that the last two share a rest: a short tile is slow.
#[inline]
fn even_spans(range: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> {
    even_spans_of(1, range, most)
}

/// The same in multiples of `unit`, a power of two, but for the last.
#[inline]
fn even_spans_of(unit: usize, mut range: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> {
    core::iter::from_fn(move || {
        let len = match range.len() {
            0 => return None,
            left if left <= most => left,
            left => most.min((left.div_ceil(2) + unit - 1) & !(unit - 1)),
        };
        range.start += len;
        Some(range.start - len..range.start)
    })
}
