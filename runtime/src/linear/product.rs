//! The cache blocking that every product shares.
//!
//! A block of packed weights stays in L2 while the rows of `x` pass it, a strip at a time. A strip
//! stays in L1, and is read where it lies unless it must be widened.
//!
//! Each sum is a tree whose shape depends on the number of inputs alone, so no choice of strips, columns
//! or threads changes a bit of it. A tile sums chains of [`BLOCK`] products, and adds up those of one
//! span of [`SPAN_BYTES`]. Each level above adds up [`FAN`] sums of the level below.

use core::iter;
use core::ops::Range;

use ukernel_generated::linear::BLOCK;

use super::kernels::{Kernels, Panels, Start};
use super::scratch::{Buffer, dense, on_stack};
use super::types::SummedIn;
use super::{even_spans, spans};
use crate::threads::Threads;
use crate::{Element, Matrix, MatrixMut};

/// A block of weights: half of a small L2.
const BLOCK_BYTES: usize = 256 << 10;
/// The most of a row of `x` in one block of weights. It is a level of the sums, and so decides their bits.
const SPAN_BYTES: usize = 4 << 10;
/// The most parts that are added in order at each level above a span.
const FAN: usize = 16;
/// The most rows that pass a block, so that they are still in cache for the next.
const BLOCK_ROWS: usize = 576;
/// The most columns in a block, so that a strip's sums are still in L1 when they are finished.
const BLOCK_COLS: usize = 1024;
/// Weights this small stay in cache whatever their stride, so that packing them gains nothing.
const IN_PLACE_BYTES: usize = 32 << 10;
/// The inputs in a block of larger weights that are read where they lie, each of which is a stream to the prefetcher.
const IN_PLACE_DEPTH: usize = 16;
/// A multiple of every ISA's lanes. Blocks are as deep as whole squares, so only the last has a ragged end.
const SQUARE: usize = 16;
/// A strip of `x` or of the sums: half of L1.
const STRIP_BYTES: usize = 16 << 10;
/// The stack for a widened strip: a span for each row of the tallest tile.
const WIDENED_BYTES: usize = 8 * SPAN_BYTES;
/// The stack for sums on their way to a narrower output, and again for the parts of long sums.
const SUMS_BYTES: usize = 32 << 10;

/// The weights of a product, which come as `T` and are packed as `W`.
#[derive(Clone, Copy)]
pub(super) enum Weights<'a, T, W, S> {
    /// Packed beforehand.
    Packed(Panels<'a, W>),
    /// `outputs × inputs`.
    ByOutput(Matrix<'a, T>),
    /// `inputs × outputs`.
    ByInput(Matrix<'a, W>),
    /// `outputs × inputs`, for dot products. Their blocks depend on the number of inputs alone.
    Narrow(Matrix<'a, S>),
}

/// Applied to sums once they are complete.
pub(super) type Finish<'a, S> = &'a (dyn Fn(&mut [S]) + Sync);

/// `finish(start + x · weights)`, summed in `S`.
#[derive(Clone, Copy)]
pub(super) struct Product<'a, X, T: 'static, W: 'static, S: 'static> {
    pub kernels: Kernels<T, W, S>,
    pub x: Matrix<'a, X>,
    pub weights: Weights<'a, T, W, S>,
    pub start: Start<'a, S>,
    pub finish: Option<Finish<'a, S>>,
}

impl<X: SummedIn<S>, T: Element, W: Element, S: Element> Product<'_, X, T, W, S> {
    /// Writes the product to `y`, rounding each sum once.
    pub fn write<Y: SummedIn<S>>(&self, y: MatrixMut<Y>, threads: Threads) {
        match threads.pieces(&y, self.x.cols()) {
            0 => {}
            1 => self.write_piece(y),
            _ => {
                let piece = |rows, cols, y: MatrixMut<Y>| self.part(rows, cols).write_piece(y);
                threads.share_output(y, self.x.cols(), self.kernels.width(), &piece, |(), ()| ());
            }
        }
    }

    fn write_piece<Y: SummedIn<S>>(&self, mut y: MatrixMut<Y>) {
        if let Some(sums) = Y::as_sums_mut(y.reborrow()) {
            return self.sum(sums);
        }
        let (cpu, capacity) = (self.kernels.cpu(), SUMS_BYTES / size_of::<S>());
        on_stack::<S, SUMS_BYTES>(capacity.min(y.rows() * y.cols()), |buffer| {
            for (rows, cols) in chunks(y.rows(), y.cols(), self.kernels.width(), capacity) {
                let mut sums = dense(buffer, rows.len(), cols.len());
                let y = y.block(rows.clone(), cols.clone());
                if self.start.resume {
                    Y::widen(cpu, y.as_matrix(), sums.reborrow());
                }
                self.part(rows, cols).sum(sums.reborrow());
                Y::narrow(cpu, sums.as_matrix(), y);
            }
        });
    }

    /// Some rows and columns of the product. The columns start a panel.
    fn part(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let start = self.start.skip(cols.start);
        let weights = match self.weights {
            Weights::Packed(panels) => Weights::Packed(panels.block(cols, 0..self.x.cols())),
            Weights::ByOutput(w) => Weights::ByOutput(w.block(cols, ..)),
            Weights::ByInput(b) => Weights::ByInput(b.block(.., cols)),
            Weights::Narrow(w) => Weights::Narrow(w.block(cols, ..)),
        };
        Self { x: self.x.block(rows, ..), weights, start, ..*self }
    }

    /// The products of some inputs, with no start and no finish.
    fn terms(&self, depth: Range<usize>, cols: usize) -> Self {
        let x = self.x.block(.., depth.clone());
        let weights = match self.weights {
            Weights::Packed(panels) => Weights::Packed(panels.block(0..cols, depth)),
            Weights::ByOutput(w) => Weights::ByOutput(w.block(.., depth)),
            Weights::ByInput(b) => Weights::ByInput(b.block(depth, ..)),
            Weights::Narrow(w) => Weights::Narrow(w.block(.., depth)),
        };
        Self { x, weights, start: Start::NONE, finish: None, ..*self }
    }

    /// The inputs in a span.
    const SPAN: usize = SPAN_BYTES / size_of::<S>();

    /// The inputs that a sum of each level holds, from the lowest up.
    fn levels() -> impl Iterator<Item = usize> {
        iter::once(BLOCK).chain(iter::successors(Some(Self::SPAN), |inputs| inputs.checked_mul(FAN)))
    }

    /// Writes the product to `sums`, which is not empty.
    #[inline]
    pub fn sum(&self, sums: MatrixMut<S>) {
        // The most inputs that need no memory but the output, which holds one level unless its old value is wanted.
        let leaf = match self.start {
            Start { in_order: true, .. } => usize::MAX,
            Start { resume: true, .. } => Self::SPAN,
            _ if self.streams() => BLOCK,
            _ => Self::SPAN * FAN,
        };
        if self.x.cols() <= leaf { self.leaf(sums) } else { self.long(leaf, sums) }
    }

    /// Writes a product of more than `leaf` inputs, in pieces whose partial sums fit on the stack.
    #[inline(never)]
    fn long(&self, leaf: usize, mut sums: MatrixMut<S>) {
        let levels = Self::levels().take_while(|&level| level < self.x.cols());
        let buffers = levels.filter(|&level| level >= leaf).count();
        let capacity = (SUMS_BYTES / size_of::<S>() / buffers).min(sums.rows() * sums.cols());
        on_stack::<S, SUMS_BYTES>(capacity * buffers, |spare| {
            for (rows, cols) in chunks(sums.rows(), sums.cols(), self.kernels.width(), capacity) {
                let mut sums = sums.block(rows.clone(), cols.clone());
                let part = self.part(rows, cols);
                part.tree(leaf, spare, sums.reborrow());
                if let Some(bias) = part.start.bias {
                    self.kernels.add(sums.reborrow(), iter::repeat(bias));
                }
                self.finish(sums);
            }
        });
    }

    /// Sums the products, and the old value if it is wanted. Each level above `leaf` inputs takes a buffer from `spare`.
    fn tree(&self, leaf: usize, spare: &mut [S], mut sums: MatrixMut<S>) {
        let (inputs, rows, cols) = (self.x.cols(), sums.rows(), sums.cols());
        let (step, leaf) = match self.start.resume {
            true => (inputs, Self::SPAN * FAN),
            false if inputs <= leaf => return self.terms(0..inputs, cols).leaf(sums),
            false => (Self::levels().take_while(|&level| level < inputs).last().unwrap_or(inputs), leaf),
        };
        let (buffer, spare) = spare.split_at_mut(rows * cols);
        for depth in spans(inputs, step) {
            let terms = self.terms(depth.clone(), cols);
            if depth.start == 0 && !self.start.resume {
                terms.tree(leaf, spare, sums.reborrow());
            } else {
                let mut part = dense(buffer, rows, cols);
                terms.tree(leaf, spare, part.reborrow());
                self.kernels.add(sums.reborrow(), part.as_matrix().iter_rows());
            }
        }
    }

    /// Writes a product whose partial sums can stay in `sums`.
    fn leaf(&self, sums: MatrixMut<S>) {
        let plan = self.plan(sums.cols());
        if X::as_sums(self.x).is_some() {
            self.blocks(plan, &mut [], sums);
        } else {
            let len = plan.height * plan.depth;
            on_stack::<S, WIDENED_BYTES>(len, |strip| self.blocks(plan, strip, sums));
        }
    }

    /// Whether the weights are too large for the cache, and are read where they lie by too few rows to pay for packing.
    #[inline]
    fn streams(&self) -> bool {
        let Weights::ByInput(b) = self.weights else { return false };
        b.rows() * b.cols() > IN_PLACE_BYTES / size_of::<W>()
            && self.x.rows() <= 2 * self.kernels.height()
            && b.cols() > self.kernels.width()
            && self.kernels.in_place(b).is_some()
    }

    fn plan(&self, cols: usize) -> Plan {
        let (rows, inputs) = (self.x.rows(), self.x.cols());
        let direct = matches!(self.weights, Weights::ByOutput(_)) && rows <= self.kernels.direct_rows();
        let widens = X::as_sums(self.x).is_none();
        let tile_rows = match self.weights {
            Weights::Narrow(_) if widens => 1,
            Weights::Narrow(_) => SQUARE,
            _ if direct => rows,
            _ => self.kernels.height(),
        };
        let width = self.kernels.width();
        let strip_len = STRIP_BYTES / size_of::<S>();
        let packs = match self.weights {
            Weights::Packed(_) | Weights::Narrow(_) => false,
            Weights::ByOutput(_) => !direct,
            Weights::ByInput(b) if self.kernels.in_place(b).is_none() => true,
            Weights::ByInput(_) => inputs * cols > IN_PLACE_BYTES / size_of::<W>() && rows > 2 * tile_rows,
        };
        // One chain can be cut anywhere.
        let (depth, in_order) = if inputs <= BLOCK && self.streams() {
            (inputs.min(IN_PLACE_DEPTH), true)
        } else if self.start.in_order && widens {
            let most = Self::SPAN.min(strip_len / tile_rows.min(rows) / SQUARE * SQUARE);
            match inputs <= most {
                true => (inputs, true),
                false => (inputs.div_ceil(inputs.div_ceil(most)).next_multiple_of(SQUARE), true),
            }
        } else {
            (inputs.min(Self::SPAN), self.start.in_order)
        };
        let mut cols = fit(cols, BLOCK_COLS, 1, width);
        // Weights that only one tile reads need not stay in cache.
        if packs || rows > tile_rows {
            cols = fit(cols, BLOCK_BYTES / size_of::<W>(), depth, width);
        }
        let height = fit(rows.min(BLOCK_ROWS), strip_len, depth.max(cols), tile_rows).min(rows);
        Plan { height, depth, cols, packs, in_order }
    }

    fn blocks(&self, plan: Plan, strip: &mut [S], mut sums: MatrixMut<S>) {
        let Self { kernels, x, .. } = *self;
        let mut packed =
            Buffer::zeroed(if plan.packs { kernels.packed_len(plan.cols, plan.depth) } else { 0 });
        for rows in even_spans(0..x.rows(), BLOCK_ROWS) {
            for cols in spans(sums.cols(), plan.cols) {
                for depth in spans(x.cols(), plan.depth) {
                    let (first, last) = (depth.start == 0, depth.end == x.cols());
                    let Start { bias, resume, .. } = self.start.skip(cols.start);
                    let bias = bias.filter(|_| if plan.in_order { first } else { last });
                    let start = Start { bias, resume: resume || !first, in_order: plan.in_order };
                    let block = self.block(plan, cols.clone(), depth.clone(), &mut packed);
                    for rows in even_spans(rows.clone(), plan.height) {
                        let x = self.widened(x.block(rows.clone(), depth.clone()), strip);
                        let mut sums = sums.block(rows, cols.clone());
                        match &block {
                            Block::Panels(w) => kernels.multiply(x, w, start, sums.reborrow()),
                            Block::Narrow(w) => kernels.multiply_narrow(x, *w, start, sums.reborrow()),
                            Block::Rows(w) => kernels.multiply_direct(x, *w, start, sums.reborrow()),
                        }
                        if last {
                            self.finish(sums);
                        }
                    }
                }
            }
        }
    }

    #[inline]
    fn finish(&self, mut sums: MatrixMut<S>) {
        if let Some(finish) = self.finish {
            match sums.as_mut_slice() {
                Some(all) => finish(all),
                None => sums.into_rows().for_each(finish),
            }
        }
    }

    /// One block of the weights, packed into `packed` if the plan says so.
    fn block<'a>(
        &'a self,
        plan: Plan,
        cols: Range<usize>,
        depth: Range<usize>,
        packed: &'a mut [W],
    ) -> Block<'a, T, W, S> {
        Block::Panels(match self.weights {
            Weights::Packed(panels) => panels.block(cols, depth),
            Weights::Narrow(w) => return Block::Narrow(w.block(cols, depth)),
            Weights::ByOutput(w) if !plan.packs => return Block::Rows(w.block(cols, depth)),
            Weights::ByOutput(w) => self.kernels.pack_by_output(w.block(cols, depth), packed),
            Weights::ByInput(b) => {
                let b = b.block(depth, cols);
                let in_place = self.kernels.in_place(b).filter(|_| !plan.packs);
                in_place.unwrap_or_else(|| self.kernels.pack_by_input(b, packed))
            }
        })
    }

    /// A strip of `x` in the type of the sums.
    fn widened<'a>(&self, x: Matrix<'a, X>, buffer: &'a mut [S]) -> Matrix<'a, S> {
        X::as_sums(x).unwrap_or_else(|| {
            let mut wide = dense(buffer, x.rows(), x.cols());
            X::widen(self.kernels.cpu(), x, wide.reborrow());
            wide.into()
        })
    }
}

/// The largest extents of a strip and of a block.
#[derive(Clone, Copy)]
struct Plan {
    height: usize,
    depth: usize,
    cols: usize,
    /// Whether each block is packed. If not, it was beforehand, or is read where it lies.
    packs: bool,
    /// Whether each sum is one chain through all the blocks.
    in_order: bool,
}

/// How many of `count` things of `size` go in `room`: all, or else a multiple of `unit`, and at least one unit.
#[inline]
fn fit(count: usize, room: usize, size: usize, unit: usize) -> usize {
    if count.saturating_mul(size) <= room { count } else { (room / (size * unit)).max(1) * unit }
}

enum Block<'a, T, W, S> {
    Panels(Panels<'a, W>),
    Rows(Matrix<'a, T>),
    Narrow(Matrix<'a, S>),
}

/// Cuts an output into pieces of at most `capacity` elements, whose columns start panels of `width`.
/// They are tall, because the weights are read again for each row of pieces.
pub(super) fn chunks(
    rows: usize,
    cols: usize,
    width: usize,
    capacity: usize,
) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    // Narrower pieces would widen `x` too often.
    let least = cols.min(64usize.next_multiple_of(width));
    even_spans(0..rows, BLOCK_ROWS.min(capacity / least)).flat_map(move |rows| {
        let step = fit(cols, capacity, rows.len(), width);
        spans(cols, step).map(move |cols| (rows.clone(), cols))
    })
}
