// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/quant/entries.rs.tera

//! The kernels of quantised weights, and the layouts that they read.
//!
//! A weight is a code of 4, 5, 6 or 8 bits, and a [`GROUP`] of codes shares its [`Scales`]. Packed weights lie in panels
//! of one vector's worth of outputs, of which the last may be narrower. A panel is a sequence of fields of 32 or 16 bits,
//! each for all its outputs side by side. A group has a word for each bit of a code, and then its own scales.
//!
//! A *step* is four inputs, whose codes are the bytes of a word. With 8 bits, word `s` is step `s`. With fewer, word `j < 4`
//! has the low four bits of step `2j` in its low nibbles, and of step `2j + 1` in its high ones. The bytes of the remaining words
//! are filled with the other bits of each step in turn, from the lowest place up.
use crate::linear::{self, Strip};
use crate::table::ByIsa;

/// The inputs that share their scales.
pub const GROUP: usize = 32;

/// The groups that share a header, if they have one.
pub const NEST: usize = 8;

/// The rounded rows that a tall tile computes together.
pub const TOGETHER: usize = 4;

/// How codes become weights. Each product here is exact in f32, and `zero` is half the range of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scales {
    /// `d · (code − zero)`, with an f16 `d` for each group.
    Single,
    /// `d · code + m`, with two f16.
    Affine,
    /// `d · a · code + m · b`, with two f16 in the header, and the bytes `a` and `b` for each group.
    Nested,
    /// `d · (a − 128) · (code − zero)`, with an f16 in the header, and a byte `a` for each half of a group.
    /// Codes of 6 bits have these scales, and no others do.
    Halves,
}

impl Scales {
    /// Whether a weight has a term `m`.
    #[inline(always)]
    pub const fn has_offset(self) -> bool {
        matches!(self, Self::Affine | Self::Nested)
    }

    /// The bytes of one output before a group's header, and before the group itself.
    #[inline(always)]
    pub const fn places(self, bits: usize, group: usize) -> [usize; 2] {
        let size = 4 * bits + if matches!(self, Self::Affine) { 4 } else { 2 };
        let header = if matches!(self, Self::Nested | Self::Halves) { 4 } else { 0 };
        let nest = group / NEST * (NEST * size + header);
        [nest, nest + header + group % NEST * size]
    }
}

/// Packed weights, from some output and input on. A whole vector is read at each field.
#[derive(Clone, Copy)]
pub struct Codes {
    /// The start of a panel.
    pub start: *const u8,
    /// The distance between two panels.
    pub panel_stride: usize,
    /// The groups before the first input.
    pub skipped: usize,
    pub scales: Scales,
}

/// A group of inputs, rounded to bytes.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Rounded {
    /// The steps, whose bytes are signed and never −128.
    pub steps: [u32; GROUP / 4],
    /// Where the sums of its products start, to make up for the `zero` of the codes: for the group, or for each half.
    pub starts: [u32; 2],
    /// What a byte is worth. It is NaN if an input is not finite.
    pub scale: f32,
    /// The sum of the bytes.
    pub sum: f32,
}

/// Computes the columns `from..to` of a strip, whose depth is whole groups. It takes any number of rows.
///
/// The CPU must have the ISA, and all of the memory must be valid. `from` starts a panel and `to` ends one, and only a tile
/// of one vector takes a narrow panel. `to - from`, rounded up to whole vectors, is a positive multiple of the tile's columns.
/// If the inputs are rounded, `x` is a [`Rounded`] for each row, and `pitch` of them lie between two groups.
/// They are read up to a multiple of [`TOGETHER`] rows.
pub type Tile = unsafe fn(
    strip: &Strip<f32>,
    w: &Codes,
    pitch: usize,
    from: usize,
    to: usize,
);

/// A tile and its size.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    pub vectors: usize,
    pub tile: Tile,
}

/// Tiles by rising height.
#[derive(Clone, Copy)]
pub struct Tiles {
    /// The last is the main one, which no other is taller than.
    pub wide: &'static [Shape],
    /// Those of one vector, for the columns that are left.
    pub narrow: &'static [Shape],
}

/// Rounds a matrix that is not empty, for one layout of weights. Group `g` of row `r` goes to `to + g · pitch + r`.
///
/// The CPU must have the ISA, and all of that memory must be valid.
pub type Round = unsafe fn(
    bits: usize,
    scales: Scales,
    x: *const f32,
    stride: usize,
    rows: usize,
    groups: usize,
    to: *mut Rounded,
    pitch: usize,
);

/// Decodes the panel of `outputs` that starts at `col`, to a whole vector for each input.
///
/// The CPU must have the ISA, and all of that memory must be valid.
pub type Decode = unsafe fn(
    w: &Codes,
    col: usize,
    outputs: usize,
    depth: usize,
    to: *mut f32,
    stride: usize,
);

/// Everything that a product needs, for codes of one size.
#[derive(Clone, Copy)]
pub struct Kernels {
    /// The outputs in a panel.
    pub lanes: usize,
    pub round: Round,
    /// The tiles for rounded inputs. Each sum is a chain with a term for each group or half.
    pub rounded: Tiles,
    pub decode: Decode,
    /// The tiles for a few rows of f32, which sum as those of decoded weights do.
    pub exact: Tiles,
}

pub const Q4: ByIsa<Kernels> = by_isa!(quant::Q4);

pub const Q5: ByIsa<Kernels> = by_isa!(quant::Q5);

pub const Q6: ByIsa<Kernels> = by_isa!(quant::Q6);

pub const Q8: ByIsa<Kernels> = by_isa!(quant::Q8);

/// Products in which each 32 bits of the inputs and of the weights are two bf16. Only an extension has them.
pub const PAIRS: ByIsa<linear::Kernels<f32, f32, f32>> = by_isa!(quant::PAIRS);

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED: &(dyn Sync + 'static) = &(Q4, Q5, Q6, Q8, PAIRS);
