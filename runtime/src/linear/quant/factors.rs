//! The two products of quantised weights: with exact inputs, and with rounded ones.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

use ukernel_generated::linear::SPAN_BYTES;
use ukernel_generated::quant::TOGETHER;

use super::codes::{Codes, Packed, RoundedRows};
use super::{Staged, Weights};
use crate::linear::kernels::Kernels;
use crate::linear::packed::Call;
use crate::linear::product::{Factors, Plan, Product};
use crate::linear::scratch::Buffer;
use crate::quant::Blocks;
use crate::{Cpu, Element, Matrix, MatrixMut};

/// The weights of a quantised layer.
pub(super) struct Quantised {
    packed: Arc<Packed>,
    rounds: bool,
}

impl Quantised {
    pub fn new(cpu: Cpu, w: Blocks) -> Self {
        Self { packed: Arc::new(Packed::new(cpu, w)), rounds: false }
    }
}

impl Weights<f32> for Quantised {
    fn name(&self) -> &'static str {
        self.packed.name()
    }

    fn bytes(&self) -> usize {
        self.packed.bytes()
    }

    fn run(&self, Call { x, start, finish, y, threads }: Call<f32, f32, f32>) {
        let w = self.packed.all();
        if self.rounds {
            let buffer = &mut Vec::new();
            let factors = Coded { x: self.packed.round(x, buffer, threads), w };
            Product { factors, start, finish }.write(y, threads);
        } else {
            Product { factors: Coded { x, w }, start, finish }.write(y, threads);
        }
    }

    fn rounding(self: Arc<Self>) -> Option<Staged<f32>> {
        Some(Staged(Arc::new(Self { packed: self.packed.clone(), rounds: true })))
    }
}

/// Codes, and an input of either kind.
#[derive(Clone, Copy)]
struct Coded<'a, X> {
    x: X,
    w: Codes<'a>,
}

/// The part of [`Factors`] that depends on the kind of input.
trait Input: Copy + Sync {
    const SPAN: usize;

    fn part(self, rows: Range<usize>, depth: Range<usize>) -> Self;
    fn leaf(product: &Product<Coded<Self>, f32>, sums: MatrixMut<f32>);
}

impl<X: Input> Factors<f32> for Coded<'_, X> {
    const SPAN: usize = X::SPAN;

    fn kernels(&self) -> Kernels<impl Element, impl Element, f32> {
        self.w.floats()
    }

    fn inputs(&self) -> usize {
        self.w.inputs()
    }

    fn part(&self, rows: Range<usize>, depth: Range<usize>, cols: Range<usize>) -> Self {
        Self { x: self.x.part(rows, depth.clone()), w: self.w.block(cols, depth) }
    }

    fn leaf(product: &Product<Self, f32>, sums: MatrixMut<f32>) {
        X::leaf(product, sums);
    }
}

/// Many rows pass a block of decoded weights. A few decode them in registers, to the same bits.
impl Input for Matrix<'_, f32> {
    const SPAN: usize = SPAN_BYTES / size_of::<f32>();

    fn part(self, rows: Range<usize>, depth: Range<usize>) -> Self {
        self.block(rows, depth)
    }

    fn leaf(product: &Product<Coded<Self>, f32>, sums: MatrixMut<f32>) {
        let Coded { x, w } = product.factors;
        let (floats, depth, size) = (w.floats(), x.cols().min(Self::SPAN), [sums.rows(), sums.cols()]);
        if x.rows() <= 2 * w.exact_height() {
            let plan = Plan::new::<f32>(size, [x.rows(), floats.width()], depth, w.bytes(depth));
            return product.passes(plan, sums, |pass| {
                let block = w.block(pass.cols.clone(), pass.depth.clone());
                pass.strips(|rows, depth, start, sums| {
                    block.multiply_exact(x.block(rows, depth), start, sums)
                });
            });
        }
        let plan = Plan::new::<f32>(size, [floats.height(), floats.width()], depth, depth * size_of::<f32>());
        let mut decoded = Buffer::zeroed(plan.cols.next_multiple_of(floats.width()) * depth);
        product.passes(plan, sums, |pass| {
            let block = w.block(pass.cols.clone(), pass.depth.clone()).decode(&mut decoded);
            pass.strips(|rows, depth, start, sums| {
                floats.multiply(x.block(rows, depth), &block, start, sums)
            });
        });
    }
}

impl Input for RoundedRows<'_> {
    /// An input is a byte. That makes 128 groups, which are one chain.
    const SPAN: usize = SPAN_BYTES;

    fn part(self, rows: Range<usize>, depth: Range<usize>) -> Self {
        self.block(rows, depth)
    }

    fn leaf(product: &Product<Coded<Self>, f32>, sums: MatrixMut<f32>) {
        let Coded { x, w } = product.factors;
        let (depth, tile) = (w.inputs().min(Self::SPAN), [w.height(), w.floats().width()]);
        let plan = Plan {
            unit: TOGETHER,
            ..Plan::new::<f32>([sums.rows(), sums.cols()], tile, depth, w.bytes(depth))
        };
        product.passes(plan, sums, |pass| {
            let block = w.block(pass.cols.clone(), pass.depth.clone());
            pass.strips(|rows, depth, start, sums| block.multiply_rounded(x.block(rows, depth), start, sums));
        });
    }
}
