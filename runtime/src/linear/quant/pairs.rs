//! bf16 weights for inputs that are rounded to bf16.

use alloc::sync::Arc;
use core::slice;

use ukernel_generated::quant::PAIRS;

use super::{Staged, Weights};
use crate::linear::kernels::Kernels;
use crate::linear::packed::{Call, Packed, Stored};
use crate::linear::scratch::{Buffer, dense};
use crate::linear::spans;
use crate::{Cpu, Matrix, MatrixMut, SummedIn, bf16};

enum Rounding {
    /// Each element is the weights of two inputs, for a tile that multiplies such pairs.
    Pairs(Packed<f32>),
    /// The CPU has no such tile, so the inputs are widened again.
    Plain(Packed<bf16>),
}

pub(super) fn rounding(w: &Packed<bf16>) -> Staged<f32> {
    Staged(Arc::new(match (&w.stored, Kernels::variants(w.kernels.cpu(), &PAIRS).next()) {
        (Stored::Panels(panels), Some(kernels)) => Rounding::Pairs(paired(w, panels, kernels)),
        _ => Rounding::Plain(w.clone()),
    }))
}

/// Interleaves the weights of each two inputs. An odd last one is paired with zero.
fn paired(w: &Packed<bf16>, panels: &[bf16], kernels: Kernels<f32, f32, f32>) -> Packed<f32> {
    let (outputs, pairs) = (w.outputs, w.inputs.div_ceil(2));
    let mut packed = Buffer::zeroed(kernels.packed_len(outputs, pairs));
    let step = if kernels.width() == w.kernels.width() { kernels.width() } else { kernels.lanes() };
    let zeros = Buffer::zeroed(step);
    for cols in spans(if pairs == 0 { 0 } else { outputs }, step).filter(|cols| !cols.is_empty()) {
        // Where their first weights lie, and the distance to the next input's.
        let place = |width: usize, depth: usize| {
            let panel = cols.start - cols.start % width;
            (panel * depth + cols.start - panel, width.min(outputs - panel))
        };
        let ((from, from_stride), (to, to_stride)) =
            (place(w.kernels.width(), w.inputs), place(kernels.width(), pairs));
        let weights = |k: usize| if k < w.inputs { &panels[from + k * from_stride..] } else { &zeros };
        for pair in 0..pairs {
            let halves = weights(2 * pair).iter().zip(weights(2 * pair + 1));
            for (to, (low, high)) in packed[to + pair * to_stride..][..cols.len()].iter_mut().zip(halves) {
                *to = f32::from_bits(u32::from(low.to_bits()) | u32::from(high.to_bits()) << 16);
            }
        }
    }
    Packed { kernels, inputs: pairs, outputs, stored: Stored::Panels(packed) }
}

/// The nearest bf16 that is finite if the input is.
fn round(cpu: Cpu, x: Matrix<f32>, mut rounded: MatrixMut<bf16>) {
    bf16::narrow(cpu, x, rounded.reborrow());
    for (x, rounded) in x.iter_rows().zip(rounded.into_rows()) {
        // Without an early exit the search vectorises.
        if rounded.iter().fold(0, |most, half| (half.to_bits().cast_signed() & 0x7fff).max(most)) >= 0x7f80 {
            let overflowed =
                x.iter().zip(rounded).filter(|(x, rounded)| x.is_finite() && rounded.is_infinite());
            overflowed.for_each(|(_, rounded)| *rounded = bf16::MAX.copysign(*rounded));
        }
    }
}

impl Weights<f32> for Rounding {
    fn name(&self) -> &'static str {
        match self {
            Self::Pairs(w) => w.kernels.name(),
            Self::Plain(w) => w.kernels.name(),
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Pairs(w) => w.bytes(),
            Self::Plain(w) => w.bytes(),
        }
    }

    fn run(&self, Call { x, start, finish, y, threads }: Call<f32, f32, f32>) {
        let (rows, inputs, pairs) = (x.rows(), x.cols(), x.cols().div_ceil(2));
        let mut buffer = Buffer::<f32>::zeroed(rows * pairs);
        // SAFETY: these are the buffer's bytes, and both types take any bits.
        let halves =
            unsafe { slice::from_raw_parts_mut(buffer.as_mut_ptr().cast::<bf16>(), 2 * rows * pairs) };
        let mut rounded: MatrixMut<bf16> = dense(halves, rows, 2 * pairs);
        match self {
            Self::Pairs(w) => {
                round(w.kernels.cpu(), x, rounded.block(.., ..inputs));
                let x: Matrix<f32> = dense(&mut buffer, rows, pairs).into();
                w.run(Call { x, start, finish, y, threads });
            }
            Self::Plain(w) => {
                round(w.kernels.cpu(), x, rounded.block(.., ..inputs));
                w.run(Call { x: rounded.as_matrix().block(.., ..inputs), start, finish, y, threads });
            }
        }
    }

    fn rounding(self: Arc<Self>) -> Option<Staged<f32>> {
        None
    }
}
