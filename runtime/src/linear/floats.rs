//! The factors of a product of floats, and how its weights reach the tiles.

use core::ops::Range;

use ukernel_generated::linear::{BLOCK, SPAN_BYTES};

use super::kernels::{Kernels, Panels, Start};
use super::product::{Factors, Plan, Product, STRIP_BYTES};
use super::scratch::{Buffer, on_stack};
use crate::{Element, Matrix, MatrixMut, SummedIn};

/// Weights this small stay in cache whatever their stride, so that packing them gains nothing.
const IN_PLACE_BYTES: usize = 32 << 10;
/// The inputs in a block of larger weights that are read where they lie, each of which is a stream to the prefetcher.
const IN_PLACE_DEPTH: usize = 16;
/// A multiple of every ISA's lanes. Blocks are as deep as whole squares, so only the last has a ragged end.
const SQUARE: usize = 16;
/// The stack for a widened strip: a span for each row of the tallest tile.
const WIDENED_BYTES: usize = 8 * SPAN_BYTES;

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

/// An input of type `X`, and weights.
#[derive(Clone, Copy)]
pub(super) struct Floats<'a, X, T: 'static, W: 'static, S: 'static> {
    pub kernels: Kernels<T, W, S>,
    pub x: Matrix<'a, X>,
    pub weights: Weights<'a, T, W, S>,
}

impl<X: SummedIn<S>, T: Element, W: Element, S: Element> Factors<S> for Floats<'_, X, T, W, S> {
    fn kernels(&self) -> Kernels<impl Element, impl Element, S> {
        self.kernels
    }

    fn inputs(&self) -> usize {
        self.x.cols()
    }

    fn part(&self, rows: Range<usize>, depth: Range<usize>, cols: Range<usize>) -> Self {
        let x = self.x.block(rows, depth.clone());
        let weights = match self.weights {
            Weights::Packed(panels) => Weights::Packed(panels.block(cols, depth)),
            Weights::ByOutput(w) => Weights::ByOutput(w.block(cols, depth)),
            Weights::ByInput(b) => Weights::ByInput(b.block(depth, cols)),
            Weights::Narrow(w) => Weights::Narrow(w.block(cols, depth)),
        };
        Self { x, weights, ..*self }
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

    fn leaf(product: &Product<Self, S>, sums: MatrixMut<S>) {
        let (plan, packs) = product.factors.plan(sums.cols(), product.start);
        if X::as_sums(product.factors.x).is_some() {
            Self::blocks(product, plan, packs, &mut [], sums);
        } else {
            let len = plan.height * plan.depth;
            on_stack::<S, WIDENED_BYTES>(len, |strip| Self::blocks(product, plan, packs, strip, sums));
        }
    }
}

impl<X: SummedIn<S>, T: Element, W: Element, S: Element> Floats<'_, X, T, W, S> {
    /// The plan, and whether each block is packed. If not, it was beforehand, or is read where it lies.
    fn plan(&self, cols: usize, Start { resume, in_order, .. }: Start<S>) -> (Plan, bool) {
        let (rows, inputs) = (self.x.rows(), self.x.cols());
        let direct = matches!(self.weights, Weights::ByOutput(_)) && rows <= self.kernels.direct_rows();
        let widens = X::as_sums(self.x).is_none();
        let tile_rows = match self.weights {
            Weights::Narrow(_) if widens => 1,
            Weights::Narrow(_) => SQUARE,
            _ if direct => rows,
            _ => self.kernels.height(),
        };
        let strip_len = STRIP_BYTES / size_of::<S>();
        let packs = match self.weights {
            Weights::Packed(_) | Weights::Narrow(_) => false,
            Weights::ByOutput(_) => !direct,
            Weights::ByInput(b) if self.kernels.in_place(b).is_none() => true,
            Weights::ByInput(_) => inputs * cols > IN_PLACE_BYTES / size_of::<W>() && rows > 2 * tile_rows,
        };
        // One chain can be cut anywhere.
        let (depth, in_order) = if inputs <= BLOCK && !resume && self.streams() {
            (inputs.min(IN_PLACE_DEPTH), true)
        } else if direct && (!widens || rows * inputs <= WIDENED_BYTES / size_of::<S>()) {
            // Whole rows of the weights stream best.
            (inputs, in_order)
        } else if in_order && widens {
            let most = Self::SPAN.min(strip_len / tile_rows.min(rows) / SQUARE * SQUARE);
            match inputs <= most {
                true => (inputs, true),
                false => (inputs.div_ceil(inputs.div_ceil(most)).next_multiple_of(SQUARE), true),
            }
        } else {
            (inputs.min(Self::SPAN), in_order)
        };
        let bytes = if packs || rows > tile_rows { depth * size_of::<W>() } else { 0 };
        let plan = Plan::new::<S>([rows, cols], [tile_rows, self.kernels.width()], depth, bytes);
        (Plan { in_order, ..plan }, packs)
    }

    fn blocks(product: &Product<Self, S>, plan: Plan, packs: bool, strip: &mut [S], sums: MatrixMut<S>) {
        let floats @ Self { kernels, x, .. } = &product.factors;
        let mut packed = Buffer::zeroed(if packs { kernels.packed_len(plan.cols, plan.depth) } else { 0 });
        product.passes(plan, sums, |pass| {
            let block = floats.block(packs, pass.cols.clone(), pass.depth.clone(), &mut packed);
            pass.strips(|rows, depth, start, sums| {
                let x = X::widened(kernels.cpu(), x.block(rows, depth), strip);
                match &block {
                    Block::Panels(w) => kernels.multiply(x, w, start, sums),
                    Block::Narrow(w) => kernels.multiply_narrow(x, *w, start, sums),
                    Block::Rows(w) => kernels.multiply_direct(x, *w, start, sums),
                }
            });
        });
    }

    /// One block of the weights, packed into `packed` if the plan says so.
    fn block<'a>(
        &'a self,
        packs: bool,
        cols: Range<usize>,
        depth: Range<usize>,
        packed: &'a mut [W],
    ) -> Block<'a, T, W, S> {
        Block::Panels(match self.weights {
            Weights::Packed(panels) => panels.block(cols, depth),
            Weights::Narrow(w) => return Block::Narrow(w.block(cols, depth)),
            Weights::ByOutput(w) if !packs => return Block::Rows(w.block(cols, depth)),
            Weights::ByOutput(w) => self.kernels.pack_by_output(w.block(cols, depth), packed),
            Weights::ByInput(b) => {
                let b = b.block(depth, cols);
                let in_place = self.kernels.in_place(b).filter(|_| !packs);
                in_place.unwrap_or_else(|| self.kernels.pack_by_input(b, packed))
            }
        })
    }
}

enum Block<'a, T, W, S> {
    Panels(Panels<'a, W>),
    Rows(Matrix<'a, T>),
    Narrow(Matrix<'a, S>),
}
