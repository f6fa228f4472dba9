//! Safe calls of the generated kernels, and the layout of packed weights that they read.

use core::marker::PhantomData;
use core::ops::Range;
use core::ptr;

use ukernel_generated::linear::{self as generated, Strip};
use ukernel_generated::table::{ByIsa, Variant};

use super::scratch::{Buffer, dense};
use super::{even_spans, spans};
use crate::{Cpu, Element, Matrix, MatrixMut, SummedIn};

/// The kernels of a product whose weights come as `T`, are packed as `W`, and are summed in `S`.
#[derive(Clone, Copy)]
pub(crate) struct Kernels<T: 'static, W: 'static, S: 'static> {
    cpu: Cpu,
    // Of `cpu`'s ISA, which makes every call below one that the CPU can run.
    variant: &'static Variant<generated::Kernels<T, W, S>>,
}

/// Weights in the order that the tiles read them.
#[derive(Clone, Copy)]
pub(crate) struct Panels<'a, W> {
    // The weights of input `k < depth` in panel `p` lie at `start + p * panel_stride + (skipped + k) * stride`,
    // or with `edge_stride` if the panel is not full. They are borrowed for `'a`, and so are enough
    // elements after them to make whole vectors of `lanes`.
    start: *const W,
    skipped: usize,
    depth: usize,
    cols: usize,
    stride: usize,
    edge_stride: usize,
    panel_stride: usize,
    width: usize,
    lanes: usize,
    borrow: PhantomData<&'a [W]>,
}

// SAFETY: `Panels` gives the access that `&[W]` gives.
unsafe impl<W: Sync> Sync for Panels<'_, W> {}

impl<W> Panels<'_, W> {
    /// Some whole panels, for some inputs.
    #[inline]
    pub fn block(self, cols: Range<usize>, depth: Range<usize>) -> Self {
        let on_boundary = |col: usize| col == 0 || col == self.cols || col.is_multiple_of(self.width);
        assert!(
            on_boundary(cols.start)
                && on_boundary(cols.end)
                && cols.end <= self.cols
                && depth.end <= self.depth
        );
        let start = self.start.wrapping_add(cols.start / self.width * self.panel_stride);
        Self { start, skipped: self.skipped + depth.start, depth: depth.len(), cols: cols.len(), ..self }
    }
}

/// What sums hold beside their products: the bias, the output's old value, both, or nothing.
#[derive(Clone, Copy)]
pub(crate) struct Start<'a, S> {
    /// Padded to whole vectors.
    pub bias: Option<&'a [S]>,
    pub resume: bool,
    /// Whether each sum is one chain that begins with the start. If not, it is blocked, and the start comes last.
    pub in_order: bool,
}

impl<S> Start<'_, S> {
    /// Blocked sums of the products alone.
    pub const NONE: Self = Self { bias: None, resume: false, in_order: false };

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
        cpu.of(table).map(move |variant| Self { cpu, variant })
    }

    pub fn tuned(cpu: Cpu, table: &'static ByIsa<generated::Kernels<T, W, S>>) -> Self {
        Self { cpu, variant: cpu.best(table) }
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

    /// The most rows that are multiplied without packing.
    pub fn direct_rows(self) -> usize {
        self.variant.entry.direct_rows
    }

    /// The sums in a vector.
    #[cfg(feature = "quant")]
    pub fn lanes(self) -> usize {
        self.variant.entry.lanes
    }

    /// The outputs in a panel.
    pub fn width(self) -> usize {
        self.variant.entry.width
    }

    /// `cols`, rounded up to whole vectors.
    pub fn padded(self, cols: usize) -> usize {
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

    /// The length of a buffer that holds packed weights. The last panel is only as wide as its
    /// outputs, so the spare lanes of its vectors read on into the next input's, and at last into slack.
    pub fn packed_len(self, cols: usize, depth: usize) -> usize {
        depth.saturating_mul(cols).saturating_add(self.variant.entry.lanes)
    }

    /// Views a buffer of packed weights.
    pub fn panels(self, packed: &[W], cols: usize, depth: usize) -> Panels<'_, W> {
        assert!(packed.len() >= self.packed_len(cols, depth));
        let width = self.width();
        self.layout(packed.as_ptr(), cols, depth, [width, cols % width, depth.wrapping_mul(width)])
    }

    /// Views a buffer of packed weights whose last panel is as wide as the others.
    pub fn whole_panels(self, packed: &[W], cols: usize, depth: usize) -> Panels<'_, W> {
        let width = self.width();
        assert!(packed.len() >= cols.next_multiple_of(width) * depth);
        self.layout(packed.as_ptr(), cols, depth, [width, width, depth * width])
    }

    /// Views an `inputs × outputs` matrix as it is, if its rows are whole vectors.
    pub fn in_place(self, b: Matrix<'_, W>) -> Option<Panels<'_, W>> {
        let panels = self.layout(b.as_ptr(), b.cols(), b.rows(), [b.stride(), b.stride(), self.width()]);
        (self.padded(b.cols()) == b.cols()).then_some(panels)
    }

    fn layout<'a>(self, start: *const W, cols: usize, depth: usize, strides: [usize; 3]) -> Panels<'a, W> {
        let [stride, edge_stride, panel_stride] = strides;
        let &generated::Kernels { width, lanes, .. } = &self.variant.entry;
        Panels {
            start,
            skipped: 0,
            depth,
            cols,
            stride,
            edge_stride,
            panel_stride,
            width,
            lanes,
            borrow: PhantomData,
        }
    }

    /// Packs an `outputs × inputs` matrix.
    pub fn pack_by_output<'a>(self, w: Matrix<T>, packed: &'a mut [W]) -> Panels<'a, W> {
        self.pack(w.rows(), w.cols(), packed, |outputs, panel| {
            let w = w.block(outputs, ..);
            // SAFETY: the kernel is of the CPU's ISA, and the panel has as many elements as `w`.
            unsafe {
                (self.variant.entry.transpose)(w.as_ptr(), w.stride(), w.rows(), w.cols(), panel.as_mut_ptr())
            }
        })
    }

    /// Packs an `inputs × outputs` matrix.
    pub fn pack_by_input<'a>(self, b: Matrix<W>, packed: &'a mut [W]) -> Panels<'a, W> {
        self.pack(b.cols(), b.rows(), packed, |outputs, panel| {
            let rows = panel.chunks_exact_mut(outputs.len());
            rows.zip(b.block(.., outputs).iter_rows()).for_each(|(to, from)| to.copy_from_slice(from));
        })
    }

    fn pack(
        self,
        cols: usize,
        depth: usize,
        packed: &mut [W],
        fill: impl Fn(Range<usize>, &mut [W]),
    ) -> Panels<'_, W> {
        if cols > 0 && depth > 0 {
            for outputs in spans(cols, self.width()) {
                fill(outputs.clone(), &mut packed[outputs.start * depth..outputs.end * depth]);
            }
        }
        self.panels(packed, cols, depth)
    }

    /// `y = start + x · w`.
    pub fn multiply(self, x: Matrix<S>, w: &Panels<W>, start: Start<S>, mut y: MatrixMut<S>) {
        let &generated::Kernels { lanes, width, tiles, wide, wide_cols, .. } = &self.variant.entry;
        assert!((w.depth, w.cols, w.width, w.lanes) == (x.cols(), y.cols(), width, lanes));
        let whole = self.strip(x, start, &mut y);
        let wide_end = if whole.rows == 1 { w.cols - w.cols % wide_cols } else { 0 };
        let edge = w.cols - w.cols % width;
        let edge_vectors = self.padded(w.cols - edge) >> lanes.trailing_zeros();
        // One call takes all the rows but those of the last two tiles, which share them evenly.
        let height = tiles.len();
        let bulk = if whole.rows <= 2 * height { 0 } else { (whole.rows.div_ceil(height) - 2) * height };
        for rows in (bulk > 0).then_some(0..bulk).into_iter().chain(even_spans(bulk..whole.rows, height)) {
            let x = whole.x.wrapping_add(rows.start * whole.x_stride);
            let y = whole.y.wrapping_add(rows.start * whole.y_stride);
            let (strip, tiles) =
                (Strip { rows: rows.len(), x, y, ..whole }, tiles[rows.len().min(height) - 1]);
            let run = |tile: generated::Tile<W, S>, stride: usize, cols: Range<usize>| {
                let first = w.start.wrapping_add(w.skipped * stride);
                // SAFETY: the tile is of the CPU's ISA, and its rows divide the strip's. The shapes agree and the
                // layout is the tile's, as checked above. Each of the three ranges starts a panel, and
                // its vectors are a multiple of its tile's.
                unsafe { tile(&strip, first, stride, w.panel_stride, cols.start, cols.end) }
            };
            if wide_end > 0 {
                run(wide, w.stride, 0..wide_end);
            }
            if edge > wide_end {
                run(tiles[tiles.len() - 1], w.stride, wide_end..edge);
            }
            if edge_vectors > 0 {
                run(tiles[edge_vectors - 1], w.edge_stride, edge..w.cols);
            }
        }
    }

    /// `y = start + x · wᵀ`, for from one to `direct_rows()` rows.
    pub fn multiply_direct(self, x: Matrix<S>, w: Matrix<T>, start: Start<S>, mut y: MatrixMut<S>) {
        assert!((w.cols(), w.rows()) == (x.cols(), y.cols()) && (1..=self.direct_rows()).contains(&x.rows()));
        let strip = self.strip(x, start, &mut y);
        // SAFETY: the kernel is of the CPU's ISA, and the shapes agree, as just checked.
        unsafe { (self.variant.entry.direct)(&strip, w.as_ptr(), w.stride(), w.rows()) }
    }

    /// `y = start + x · wᵀ`, as a dot product for each element.
    pub fn multiply_narrow(self, x: Matrix<S>, w: Matrix<S>, start: Start<S>, mut y: MatrixMut<S>) {
        assert!((w.cols(), w.rows()) == (x.cols(), y.cols()));
        let strip = self.strip(x, start, &mut y);
        // SAFETY: the kernel is of the CPU's ISA, and the shapes agree, as just checked.
        unsafe { (self.variant.entry.narrow)(&strip, w.as_ptr(), w.stride(), w.rows()) }
    }

    /// Adds a row of terms to each row of sums.
    pub fn add<'a>(self, sums: MatrixMut<S>, terms: impl Iterator<Item = &'a [S]>) {
        for (sums, terms) in sums.into_rows().zip(terms) {
            // SAFETY: the kernel is of the CPU's ISA.
            unsafe { (self.variant.entry.add)(sums, terms) }
        }
    }

    #[inline]
    pub fn strip(self, x: Matrix<S>, start: Start<S>, y: &mut MatrixMut<S>) -> Strip<S> {
        assert!(x.rows() == y.rows() && start.bias.is_none_or(|bias| bias.len() >= self.padded(y.cols())));
        Strip {
            rows: x.rows(),
            depth: x.cols(),
            x: x.as_ptr(),
            x_stride: x.stride(),
            bias: start.bias.map_or(ptr::null(), <[S]>::as_ptr),
            resume: start.resume,
            in_order: start.in_order,
            y: y.as_mut_ptr(),
            y_stride: y.stride(),
        }
    }
}
