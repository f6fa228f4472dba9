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

use ukernel_generated::linear::{BLOCK, SPAN_BYTES};

use super::kernels::{Kernels, Start};
use super::scratch::{dense, on_stack};
use super::{even_spans, even_spans_of, spans};
use crate::threads::Threads;
use crate::{Element, MatrixMut, SummedIn};

/// A block of weights: half of a small L2.
const BLOCK_BYTES: usize = 256 << 10;
/// The most parts that are added in order at each level above a span.
const FAN: usize = 16;
/// The most rows that pass a block, so that they are still in cache for the next.
const BLOCK_ROWS: usize = 576;
/// The most columns in a block, so that a strip's sums are still in L1 when they are finished.
const BLOCK_COLS: usize = 1024;
/// A strip of `x` or of the sums: half of L1.
pub(super) const STRIP_BYTES: usize = 16 << 10;
/// The stack for sums on their way to a narrower output, and again for the parts of long sums.
const SUMS_BYTES: usize = 32 << 10;

/// The input and the weights of a product, in a form that some tiles multiply, with sums of type `S`.
pub(super) trait Factors<S: Element>: Copy + Sync {
    /// The inputs in a span.
    const SPAN: usize = SPAN_BYTES / size_of::<S>();

    /// Those that add the sums. Columns are cut only where their panels start.
    fn kernels(&self) -> Kernels<impl Element, impl Element, S>;

    fn inputs(&self) -> usize;

    /// Those of some rows, inputs and columns.
    fn part(&self, rows: Range<usize>, depth: Range<usize>, cols: Range<usize>) -> Self;

    /// Whether each chain passes through the output, which can then hold no other level.
    fn streams(&self) -> bool {
        false
    }

    /// Writes a product whose partial sums can stay in `sums`, by [`Product::passes`].
    fn leaf(product: &Product<Self, S>, sums: MatrixMut<S>);
}

/// Applied to sums once they are complete.
pub(super) type Finish<'a, S> = &'a (dyn Fn(&mut [S]) + Sync);

/// `finish(start + x · weights)`, summed in `S`.
#[derive(Clone, Copy)]
pub(super) struct Product<'a, F, S> {
    pub factors: F,
    pub start: Start<'a, S>,
    pub finish: Option<Finish<'a, S>>,
}

impl<F: Factors<S>, S: Element> Product<'_, F, S> {
    /// The products alone.
    pub fn plain(factors: F) -> Self {
        Self { factors, start: Start::NONE, finish: None }
    }

    /// Writes the product to `y`, rounding each sum once.
    pub fn write<Y: SummedIn<S>>(&self, y: MatrixMut<Y>, threads: Threads) {
        let inputs = self.factors.inputs();
        match threads.pieces(&y, inputs) {
            0 => {}
            1 => self.write_piece(y),
            _ => {
                let piece = |rows, cols, y: MatrixMut<Y>| self.part(rows, cols).write_piece(y);
                threads.share_output(y, inputs, self.factors.kernels().width(), &piece, |(), ()| ());
            }
        }
    }

    fn write_piece<Y: SummedIn<S>>(&self, mut y: MatrixMut<Y>) {
        if let Some(sums) = Y::as_sums_mut(y.reborrow()) {
            return self.sum(sums);
        }
        let (kernels, capacity) = (self.factors.kernels(), SUMS_BYTES / size_of::<S>());
        on_stack::<S, SUMS_BYTES>(capacity.min(y.rows() * y.cols()), |buffer| {
            for (rows, cols) in chunks(y.rows(), y.cols(), kernels.width(), capacity) {
                let mut sums = dense(buffer, rows.len(), cols.len());
                let y = y.block(rows.clone(), cols.clone());
                if self.start.resume {
                    Y::widen(kernels.cpu(), y.as_matrix(), sums.reborrow());
                }
                self.part(rows, cols).sum(sums.reborrow());
                Y::narrow(kernels.cpu(), sums.as_matrix(), y);
            }
        });
    }

    /// Some rows and columns of the product. The columns start a panel.
    fn part(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let start = self.start.skip(cols.start);
        Self { factors: self.factors.part(rows, 0..self.factors.inputs(), cols), start, ..*self }
    }

    /// The inputs that a sum of each level holds, from the lowest up.
    fn levels() -> impl Iterator<Item = usize> {
        iter::once(BLOCK).chain(iter::successors(Some(F::SPAN), |inputs| inputs.checked_mul(FAN)))
    }

    /// Writes the product to `sums`, which is not empty.
    #[inline]
    pub fn sum(&self, sums: MatrixMut<S>) {
        // The most inputs that need no memory but the output, which holds one level unless its old value is wanted.
        let leaf = match self.start {
            Start { in_order: true, .. } => usize::MAX,
            Start { resume: true, .. } => F::SPAN,
            _ if self.factors.streams() => BLOCK,
            _ => F::SPAN * FAN,
        };
        if self.factors.inputs() <= leaf { F::leaf(self, sums) } else { self.long(leaf, sums) }
    }

    /// Writes a product of more than `leaf` inputs, in pieces whose partial sums fit on the stack.
    #[inline(never)]
    fn long(&self, leaf: usize, mut sums: MatrixMut<S>) {
        let kernels = self.factors.kernels();
        let levels = Self::levels().take_while(|&level| level < self.factors.inputs());
        let buffers = levels.filter(|&level| level >= leaf).count();
        let capacity = (SUMS_BYTES / size_of::<S>() / buffers).min(sums.rows() * sums.cols());
        on_stack::<S, SUMS_BYTES>(capacity * buffers, |spare| {
            for (rows, cols) in chunks(sums.rows(), sums.cols(), kernels.width(), capacity) {
                let mut sums = sums.block(rows.clone(), cols.clone());
                let part = self.part(rows, cols);
                part.tree(leaf, spare, sums.reborrow());
                if let Some(bias) = part.start.bias {
                    kernels.add(sums.reborrow(), iter::repeat(bias));
                }
                finish(self.finish, sums);
            }
        });
    }

    /// Sums the products, and the old value if it is wanted. Each level above `leaf` inputs takes a buffer from `spare`.
    fn tree(&self, leaf: usize, spare: &mut [S], mut sums: MatrixMut<S>) {
        let (inputs, rows, cols) = (self.factors.inputs(), sums.rows(), sums.cols());
        let (step, leaf) = match self.start.resume {
            true => (inputs, F::SPAN * FAN),
            false if inputs <= leaf => return F::leaf(&Self::plain(self.factors), sums),
            false => (Self::levels().take_while(|&level| level < inputs).last().unwrap_or(inputs), leaf),
        };
        let (buffer, spare) = spare.split_at_mut(rows * cols);
        for depth in spans(inputs, step) {
            let terms = Self::plain(self.factors.part(0..rows, depth.clone(), 0..cols));
            if depth.start == 0 && !self.start.resume {
                terms.tree(leaf, spare, sums.reborrow());
            } else {
                let mut part = dense(buffer, rows, cols);
                terms.tree(leaf, spare, part.reborrow());
                self.factors.kernels().add(sums.reborrow(), part.as_matrix().iter_rows());
            }
        }
    }

    /// Visits each block of the weights, with the rows that pass it.
    #[inline]
    pub fn passes(&self, plan: Plan, mut sums: MatrixMut<S>, mut each: impl FnMut(Pass<S>)) {
        let inputs = self.factors.inputs();
        for rows in even_spans(0..sums.rows(), BLOCK_ROWS) {
            for cols in spans(sums.cols(), plan.cols) {
                for depth in spans(inputs, plan.depth) {
                    let (first, last) = (depth.start == 0, depth.end == inputs);
                    let Start { bias, resume, .. } = self.start.skip(cols.start);
                    let bias = bias.filter(|_| if plan.in_order { first } else { last });
                    each(Pass {
                        rows: rows.clone(),
                        depth,
                        cols: cols.clone(),
                        plan,
                        start: Start { bias, resume: resume || !first, in_order: plan.in_order },
                        finish: self.finish.filter(|_| last),
                        sums: sums.reborrow(),
                    });
                }
            }
        }
    }
}

/// One block of the weights, and some rows of the input.
pub(super) struct Pass<'a, S> {
    rows: Range<usize>,
    pub depth: Range<usize>,
    pub cols: Range<usize>,
    plan: Plan,
    start: Start<'a, S>,
    finish: Option<Finish<'a, S>>,
    sums: MatrixMut<'a, S>,
}

impl<S: Element> Pass<'_, S> {
    /// Has the product of each strip written, given its rows and inputs.
    #[inline]
    pub fn strips(mut self, mut multiply: impl FnMut(Range<usize>, Range<usize>, Start<S>, MatrixMut<S>)) {
        for rows in even_spans_of(self.plan.unit, self.rows, self.plan.height) {
            let mut sums = self.sums.block(rows.clone(), self.cols.clone());
            multiply(rows, self.depth.clone(), self.start, sums.reborrow());
            finish(self.finish, sums);
        }
    }
}

#[inline]
fn finish<S>(finish: Option<Finish<S>>, mut sums: MatrixMut<S>) {
    if let Some(finish) = finish {
        match sums.as_mut_slice() {
            Some(all) => finish(all),
            None => sums.into_rows().for_each(finish),
        }
    }
}

/// The largest extents of a strip and of a block.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub height: usize,
    /// The rows that a tile computes together, whether they exist or not.
    pub unit: usize,
    pub depth: usize,
    pub cols: usize,
    /// Whether each sum is one chain through all the blocks.
    pub in_order: bool,
}

impl Plan {
    /// For sums of `[rows, cols]` and a tile of such a size, where the weights of an output take `bytes` in a block
    /// of that depth. Weights that only one tile reads need not stay in cache, and count as none.
    #[inline]
    pub fn new<S>([rows, cols]: [usize; 2], tile: [usize; 2], depth: usize, bytes: usize) -> Self {
        let cols = fit(fit(cols, BLOCK_COLS, 1, tile[1]), BLOCK_BYTES, bytes, tile[1]);
        let height = fit(rows.min(BLOCK_ROWS), STRIP_BYTES / size_of::<S>(), depth.max(cols), tile[0]);
        Self { height: height.min(rows), unit: 1, depth, cols, in_order: false }
    }
}

/// How many of `count` things of `size` go in `room`: all, or else a multiple of `unit`, and at least one unit.
#[inline]
fn fit(count: usize, room: usize, size: usize, unit: usize) -> usize {
    if count.saturating_mul(size) <= room { count } else { (room / (size * unit)).max(1) * unit }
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
