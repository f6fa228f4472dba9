// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/attention/entries.rs.tera

//! What attention and rotary embeddings need beside the tiles of `linear`, and how it is called.
use crate::table::{ByIsa, RowEntry};

/// Some key heads of some rows of a cache, and the query heads that read them.
#[derive(Clone, Copy)]
pub struct Heads {
    pub kv_heads: usize,
    /// The query heads for each.
    pub group: usize,
    /// The elements in a head.
    pub size: usize,
    /// A row for each query head, which is padded to whole vectors and has no other gap: queries padded with zeros, or outputs.
    pub vectors: *mut f32,
    /// A row for each query head, with a score or a weight for each key, padded to whole vectors.
    pub scores: *mut f32,
    /// The distance between those rows.
    pub scores_stride: usize,
    /// The number of rows of the cache, at least 1.
    pub keys: usize,
    pub cache: Stream,
    /// The rows that will be read next, which are only prefetched.
    pub next: Stream,
}

/// Rows of a cache.
#[derive(Clone, Copy)]
pub struct Stream {
    pub start: *const u8,
    /// The distance between two rows, in bytes.
    pub stride: usize,
}

/// The products of one token with a cache of one type, which is read where it lies.
///
/// The CPU must have the ISA, and all of the memory must be valid.
pub struct Reads {
    /// Writes the product of each query with each key.
    pub keys: unsafe fn(&Heads),
    /// Adds each value, times its weight, to each output.
    pub values: unsafe fn(&Heads),
}

/// Rows of heads, and for each row a table of `len` cosines and one of sines, which have the precision of the arithmetic.
pub struct Turn {
    pub x: *mut (),
    pub rows: usize,
    pub stride: usize,
    pub heads: usize,
    pub size: usize,
    /// Whether element `i < len` is paired with `i + len`. If not it is paired with `i ^ 1`, and the first sine of a pair is negated.
    pub split: bool,
    pub len: usize,
    pub cosines: *const (),
    pub sines: *const (),
}

/// Rotates each pair in place. The CPU must have the ISA, and all of the memory must be valid.
pub type Rotate = unsafe fn(&Turn);

pub const F32_WEIGH: ByIsa<RowEntry> = by_isa!(rows::F32_WEIGH);

pub const F32_FADE: ByIsa<RowEntry> = by_isa!(rows::F32_FADE);

pub const F32_HIDE: ByIsa<RowEntry> = by_isa!(rows::F32_HIDE);

pub const F16_READS: ByIsa<Reads> = by_isa!(rows::F16_READS);

pub const BF16_READS: ByIsa<Reads> = by_isa!(rows::BF16_READS);

pub const F32_READS: ByIsa<Reads> = by_isa!(rows::F32_READS);

pub const F16_ROTATE: ByIsa<Rotate> = by_isa!(rows::F16_ROTATE);

pub const BF16_ROTATE: ByIsa<Rotate> = by_isa!(rows::BF16_ROTATE);

pub const F32_ROTATE: ByIsa<Rotate> = by_isa!(rows::F32_ROTATE);

pub const F64_ROTATE: ByIsa<Rotate> = by_isa!(rows::F64_ROTATE);

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED: &(dyn Sync + 'static) = &(
    F32_WEIGH,
    F32_FADE,
    F32_HIDE,
    F16_READS,
    BF16_READS,
    F32_READS,
    F16_ROTATE,
    BF16_ROTATE,
    F32_ROTATE,
    F64_ROTATE,
);
