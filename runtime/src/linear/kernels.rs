//! Safe calls of the generated kernels, and the layout of packed weights that they read.

use core::marker::PhantomData;
use core::ops::Range;
use core::ptr;

use ukernel_generated::linear::{self as generated, DIRECT_ROWS, Strip};
use ukernel_generated::table::{ByIsa, Variant};

use super::scratch::{Buffer, dense};
use super::types::SummedIn;
use crate::{Cpu, Element, Matrix, MatrixMut};

/// The kernels of a product whose weights come as `T`, are packed as `W`, and are summed in `S`.
#[derive(Clone, Copy)]
pub(super) struct Kernels<T: 'static, W: 'static, S: 'static> {
    cpu: Cpu,
    // Of `cpu`'s ISA, which makes every call below one that the CPU can run.
    variant: &'static Variant<generated::Kernels<T, W, S>>,
}

/// Weights in the order that the tiles read them.
#[derive(Clone, Copy)]
pub(super) struct Panels<'a, W> {
    // For `k < depth`, and `c` below `cols` rounded up to `lanes`, the element at
    // `start + c / width * panel_stride + k * stride + c % width` is borrowed for `'a`.
    start: *const W,
    depth: usize,
    cols: usize,
    stride: usize,
    panel_stride: usize,
    width: usize,
    lanes: usize,
    borrow: PhantomData<&'a [W]>,
}

// SAFETY: `Panels` gives the access that `&[W]` gives.
unsafe impl<W: Sync> Sync for Panels<'_, W> {}

impl<W> Panels<'_, W> {
    /// The weights of some outputs, from the start of a panel on, for some inputs.
    #[inline]
    pub fn block(self, cols: Range<usize>, depth: Range<usize>) -> Self {
        assert!(cols.start.is_multiple_of(self.width) && cols.end <= self.cols && depth.end <= self.depth);
        let offset = cols.start / self.width * self.panel_stride + depth.start * self.stride;
        Self { start: self.start.wrapping_add(offset), depth: depth.len(), cols: cols.len(), ..self }
    }
}

/// What sums start from: the bias, the output's old value, both, or zero.
#[derive(Clone, Copy)]
pub(super) struct Start<'a, S> {
    /// Padded to whole vectors.
    pub bias: Option<&'a [S]>,
    pub resume: bool,
}

impl<S> Start<'_, S> {
    /// The same for the columns from `col` on.
    pub fn skip(self, col: usize) -> Self {
        Self { bias: self.bias.map(|bias| &bias[col..]), ..self }
    }
}

impl<T: Element, W: Element, S: Element> Kernels<T, W, S> {
    /// Each shape of tile that was compiled, the tuned one first.
    pub fn variants(
        cpu: Cpu,
        table: &'static ByIsa<generated::Kernels<T, W, S>>,
    ) -> impl Iterator<Item = Self> {
        cpu.of(table).iter().map(move |variant| Self { cpu, variant })
    }

    pub fn tuned(cpu: Cpu, table: &'static ByIsa<generated::Kernels<T, W, S>>) -> Self {
        Self { cpu, variant: &cpu.of(table)[0] }
    }

    pub fn cpu(self) -> Cpu {
        self.cpu
    }

    pub fn name(self) -> &'static str {
        self.variant.name
    }

    /// The rows of the main tile.
    pub fn height(self) -> usize {
        self.variant.entry.tiles.len()
    }

    /// The outputs in a panel.
    pub fn width(self) -> usize {
        self.variant.entry.width
    }

    /// `cols`, rounded up to whole vectors.
    fn padded(self, cols: usize) -> usize {
        // A division by the lanes, a power of two, would be a good part of a small product's time.
        let mask = self.variant.entry.lanes - 1;
        cols.saturating_add(mask) & !mask
    }

    /// A bias as the tiles read it.
    pub fn widen_bias<B: SummedIn<S>>(self, bias: &[B]) -> Buffer<S> {
        let mut wide = Buffer::zeroed(self.padded(bias.len()));
        B::widen(self.cpu, Matrix::from_row(bias), dense(&mut wide, 1, bias.len()));
        wide
    }

    /// The largest sum of the squares in a row, or NaN if any is.
    pub fn largest_square(self, m: Matrix<T>) -> f64 {
        // SAFETY: the kernel is of the CPU's ISA, and reads only the view's rows.
        unsafe { (self.variant.entry.largest_square)(m.as_ptr(), m.stride(), m.rows(), m.cols()) }
    }

    /// The length of a buffer that holds packed weights.
    pub fn packed_len(self, cols: usize, depth: usize) -> usize {
        depth.saturating_mul(self.stride(cols)).saturating_mul(cols.div_ceil(self.width()))
    }

    /// The distance between the weights of two inputs. A lone panel is no wider than it must be.
    fn stride(self, cols: usize) -> usize {
        self.padded(cols).min(self.width())
    }

    /// Views a buffer of packed weights.
    pub fn panels(self, packed: &[W], cols: usize, depth: usize) -> Panels<'_, W> {
        assert!(packed.len() >= self.packed_len(cols, depth));
        let stride = self.stride(cols);
        let &generated::Kernels { width, lanes, .. } = &self.variant.entry;
        Panels {
            start: packed.as_ptr(),
            depth,
            cols,
            stride,
            panel_stride: depth * stride,
            width,
            lanes,
            borrow: PhantomData,
        }
    }

    /// Views an `inputs × outputs` matrix as it is, if its rows are whole vectors.
    pub fn in_place(self, b: Matrix<'_, W>) -> Option<Panels<'_, W>> {
        let (depth, cols, stride) = (b.rows(), b.cols(), b.stride());
        let &generated::Kernels { width, lanes, .. } = &self.variant.entry;
        let panels = Panels {
            start: b.as_ptr(),
            depth,
            cols,
            stride,
            panel_stride: width,
            width,
            lanes,
            borrow: PhantomData,
        };
        (self.padded(cols) == cols).then_some(panels)
    }

    /// Packs an `outputs × inputs` matrix.
    pub fn pack_by_output<'a>(self, w: Matrix<T>, packed: &'a mut [W]) -> Panels<'a, W> {
        self.pack(w.rows(), w.cols(), packed, |outputs, panel, stride| {
            let w = w.block(outputs, ..);
            // SAFETY: the kernel is of the CPU's ISA. The panel has a row of `stride` elements for
            // each input, and `stride` is at least the number of outputs, padded.
            unsafe {
                (self.variant.entry.transpose)(
                    w.as_ptr(),
                    w.stride(),
                    w.rows(),
                    w.cols(),
                    panel.as_mut_ptr(),
                    stride,
                )
            }
        })
    }

    /// Packs an `inputs × outputs` matrix.
    pub fn pack_by_input<'a>(self, b: Matrix<W>, packed: &'a mut [W]) -> Panels<'a, W> {
        self.pack(b.cols(), b.rows(), packed, |outputs, panel, stride| {
            for (from, to) in b.block(.., outputs).iter_rows().zip(panel.chunks_exact_mut(stride)) {
                to[..from.len()].copy_from_slice(from);
            }
        })
    }

    fn pack(
        self,
        cols: usize,
        depth: usize,
        packed: &mut [W],
        fill: impl Fn(Range<usize>, &mut [W], usize),
    ) -> Panels<'_, W> {
        let (stride, len) = (self.stride(cols), self.packed_len(cols, depth));
        if len > 0 {
            for (outputs, panel) in
                super::spans(cols, self.width()).zip(packed[..len].chunks_exact_mut(depth * stride))
            {
                fill(outputs, panel, stride);
            }
        }
        self.panels(packed, cols, depth)
    }

    /// `y = start + x · w`, for from one to `height()` rows.
    #[inline]
    pub fn multiply(self, x: Matrix<S>, w: Panels<W>, start: Start<S>, mut y: MatrixMut<S>) {
        let &generated::Kernels { lanes, width, tiles, wide, wide_cols, .. } = &self.variant.entry;
        assert!((w.depth, w.cols, w.width, w.lanes) == (x.cols(), y.cols(), width, lanes));
        let strip = self.strip(x, start, &mut y);
        let tiles = tiles[strip.rows - 1];
        let wide_end = if strip.rows == 1 { w.cols - w.cols % wide_cols } else { 0 };
        let edge = self.padded(w.cols) % width;
        let main_end = w.cols.min(self.padded(w.cols) - edge);
        let run = |tile: generated::Tile<W, S>, cols: Range<usize>| {
            if !cols.is_empty() {
                // SAFETY: the tile is of the CPU's ISA, and has the strip's rows. The shapes agree
                // and the layout is the tile's, as checked above. Each of the three ranges starts
                // a panel, and its vectors are a multiple of its tile's.
                unsafe { tile(&strip, w.start, w.stride, w.panel_stride, cols.start, cols.end) }
            }
        };
        run(wide, 0..wide_end);
        run(tiles[tiles.len() - 1], wide_end..main_end);
        run(tiles[(edge >> lanes.trailing_zeros()).max(1) - 1], main_end..w.cols);
    }

    /// `y = start + x · wᵀ`, for from one to `DIRECT_ROWS` rows.
    pub fn multiply_direct(self, x: Matrix<S>, w: Matrix<T>, start: Start<S>, mut y: MatrixMut<S>) {
        assert!((w.cols(), w.rows()) == (x.cols(), y.cols()) && (1..=DIRECT_ROWS).contains(&x.rows()));
        let strip = self.strip(x, start, &mut y);
        // SAFETY: the kernel is of the CPU's ISA, and the shapes agree, as just checked.
        unsafe { (self.variant.entry.direct)(&strip, w.as_ptr(), w.stride(), w.rows()) }
    }

    #[inline]
    fn strip(self, x: Matrix<S>, start: Start<S>, y: &mut MatrixMut<S>) -> Strip<S> {
        assert!(x.rows() == y.rows() && start.bias.is_none_or(|bias| bias.len() >= self.padded(y.cols())));
        Strip {
            rows: x.rows(),
            depth: x.cols(),
            x: x.as_ptr(),
            x_stride: x.stride(),
            bias: start.bias.map_or(ptr::null(), <[S]>::as_ptr),
            resume: start.resume,
            y: y.as_mut_ptr(),
            y_stride: y.stride(),
        }
    }
}
