// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/products/entries.rs.tera

//! The kernels of the matrix products, and how they are called.
//!
//! `T` is the type of the caller's weights, `W` that of packed weights, and `S` that of the sums.
//! Packed weights lie in panels of `width` outputs. A panel holds, for each input in turn, the
//! weights of its outputs side by side, so the lanes run across outputs and the order of a sum does not depend on them.
#![allow(unused_mut, reason = "every architecture is written alike")]
use crate::table::ByIsa;
use crate::types::{bf16, f16};

/// The products that are summed in one chain. It is a multiple of every ISA's lanes.
///
/// The roundings of a chain of equal terms lean one way: 128 times 0.1 is off by 1e-6 in f32, and 256 times by 2.4e-6.
pub const BLOCK: usize = 128;

/// The most of a row of `x` in one block of weights. It is the next level of the sums, and so decides their bits.
pub const SPAN_BYTES: usize = 4 << 10;

/// Asks for the cache line at any address, on CPUs whose own prefetcher is known to fall behind.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: the target has SSE, and a prefetch cannot fault.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<
            { core::arch::x86_64::_MM_HINT_T0 },
        >(address.cast())
    };
    let _ = address;
}

/// Hides where a pointer came from. The compiler would keep one for each row of a square, and x86 has no registers for that.
#[inline(always)]
pub fn opaque<T>(pointer: *const T) -> *const T {
    let mut address = pointer.expose_provenance();
    #[cfg(target_arch = "x86_64")] // SAFETY: it is no instruction.
    unsafe {
        core::arch::asm!(
            "/* {0} */", inout(reg) address, options(pure, nomem, nostack,
            preserves_flags)
        )
    };
    core::ptr::with_exposed_provenance(address)
}

/// Prefetches beyond the square at column `col` of some rows of `cols` elements, which are too many streams for the CPU.
/// After a row's end comes the row that lies `pass` rows on.
#[inline(always)]
pub fn look_ahead<T>(
    square: *const T,
    stride: usize,
    lanes: usize,
    col: usize,
    (cols, pass): (usize, usize),
) {
    for half in 0..if lanes > 4 { 2 } else { 0 } {
        // Squares that are narrower than a line take turns, and the halves' leads differ so that they use other sets of L1.
        if lanes * size_of::<T>() >= 64 || col / lanes % 2 == half {
            let lead = ((512 << half) / size_of::<T>()).min(cols);
            let ahead = if col + lead < cols {
                lead
            } else {
                pass.wrapping_mul(stride).wrapping_add(lead).wrapping_sub(cols)
            };
            let mut row = square
                .wrapping_add(ahead)
                .wrapping_add((half * lanes / 2).wrapping_mul(stride));
            for _ in 0..lanes / 2 {
                prefetch(row);
                row = opaque(row.wrapping_add(stride));
            }
        }
    }
}

/// A few rows of a product: `y[r][c] = x[r][0] · w(c, 0) + x[r][1] · w(c, 1) + …`.
///
/// Each [`BLOCK`] of products is summed in order from zero, and the blocks' sums are added in order.
/// Then the old `y[r][c]` is added, if `resume` is set, and then `bias[c]`, if there is a bias.
pub struct Strip<S> {
    /// The rows of `x` and `y`.
    pub rows: usize,
    /// The columns of `x`.
    pub depth: usize,
    /// The input.
    pub x: *const S,
    /// The distance between its rows.
    pub x_stride: usize,
    /// Null, or a value for each column, padded to whole vectors.
    pub bias: *const S,
    /// Whether the sums include those in `y`.
    pub resume: bool,
    /// Whether each sum is instead one chain, which starts from the old `y`, from an f64 bias or from zero.
    /// The checked layer always sets it. Elsewhere only a [`Tile`] heeds it.
    pub in_order: bool,
    /// The sums.
    pub y: *mut S,
    /// The distance between their rows.
    pub y_stride: usize,
}

/// Computes the columns `from..to` of a strip from packed weights, where `w(c, k)` lies at
/// `w + c / width · panel_stride + k · stride + c % width`. Whole vectors are read there.
///
/// The CPU must have the ISA, and all of that memory must be valid. The strip's rows are a multiple of the tile's.
/// `from` starts a panel, and `to - from`, rounded up to whole vectors, is a positive multiple of the tile's columns.
pub type Tile<W, S> = unsafe fn(
    strip: &Strip<S>,
    w: *const W,
    stride: usize,
    panel_stride: usize,
    from: usize,
    to: usize,
);

/// Computes `cols` columns of a strip from weights that are not packed: `w(c, k)` lies at `w + c · stride + k`.
/// A strip may have several spans, whose sums are added in order.
///
/// The CPU must have the ISA, and all of that memory must be valid. The strip has from 1 to `direct_rows` rows.
pub type Direct<T, S> = unsafe fn(
    strip: &Strip<S>,
    w: *const T,
    stride: usize,
    cols: usize,
);

/// Writes the transpose of a `rows × cols` matrix to a dense one.
///
/// The CPU must have the ISA, and both matrices must be valid.
pub type Transpose<T, W> = unsafe fn(
    from: *const T,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut W,
);

/// Adds a term to each sum.
///
/// The CPU must have the ISA.
pub type Add<S> = unsafe fn(sums: &mut [S], terms: &[S]);

/// The largest sum of the squares in a row of a matrix, or NaN if any is.
///
/// The CPU must have the ISA, and the matrix must be valid.
pub type LargestSquare<T> = unsafe fn(
    from: *const T,
    stride: usize,
    rows: usize,
    cols: usize,
) -> f64;

/// Everything that a product needs, for one shape of tile.
pub struct Kernels<T, W: 'static, S: 'static> {
    /// The sums in a vector.
    pub lanes: usize,
    /// The outputs in a panel: a whole number of vectors.
    pub width: usize,
    /// At `[r - 1][v - 1]`, the tile of `r` rows and `v` vectors. The last is the main one, and spans a panel.
    pub tiles: &'static [&'static [Tile<W, S>]],
    /// A tile of one row, wide enough to hide the latency of its additions.
    pub wide: Tile<W, S>,
    /// The columns of that tile: a whole number of panels.
    pub wide_cols: usize,
    /// Packs one panel.
    pub transpose: Transpose<T, W>,
    /// For so few rows that packing does not pay.
    pub direct: Direct<T, S>,
    /// The most rows that it takes.
    pub direct_rows: usize,
    /// For so few outputs that a panel would be nearly empty. It takes any number of rows, and reorders each sum.
    pub narrow: Direct<S, S>,
    /// Joins the parts of long sums.
    pub add: Add<S>,
    /// Bounds the totals of the checked layer.
    pub largest_square: LargestSquare<T>,
}

pub const F16: ByIsa<Kernels<f16, f16, f32>> = by_isa!(linear::F16);

/// Rounds as a product and a sum in f64 do.
pub const F16_CHECKED: ByIsa<Kernels<f16, f64, f64>> = by_isa!(linear::F16_CHECKED);

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED_F16: &(dyn Sync + 'static) = &(F16, F16_CHECKED);

pub const BF16: ByIsa<Kernels<bf16, bf16, f32>> = by_isa!(linear::BF16);

/// Rounds as a product and a sum in f64 do.
pub const BF16_CHECKED: ByIsa<Kernels<bf16, f64, f64>> = by_isa!(linear::BF16_CHECKED);

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED_BF16: &(dyn Sync + 'static) = &(BF16, BF16_CHECKED);

pub const F32: ByIsa<Kernels<f32, f32, f32>> = by_isa!(linear::F32);

/// Rounds as a product and a sum in f64 do.
pub const F32_CHECKED: ByIsa<Kernels<f32, f64, f64>> = by_isa!(linear::F32_CHECKED);

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED_F32: &(dyn Sync + 'static) = &(F32, F32_CHECKED);

pub const F64: ByIsa<Kernels<f64, f64, f64>> = by_isa!(linear::F64);

/// Rounds as a product and a sum in f64 do.
pub const F64_CHECKED: ByIsa<Kernels<f64, f64, f64>> = by_isa!(linear::F64_CHECKED);

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED_F64: &(dyn Sync + 'static) = &(F64, F64_CHECKED);
