//! The running softmax over some of the keys, and the joining of several.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Attention, kernels};
use crate::linear::scratch::{Buffer, dense};
use crate::{Cpu, Matrix, MatrixMut, op};

/// For each row, half the mean of some values by the exponentials of their scores.
pub(super) struct Means {
    cpu: Cpu,
    /// The length of a row: a head, padded to whole vectors.
    padded: usize,
    outputs: Buffer<f32>,
    /// The largest score, and the sum of the exponentials relative to that.
    peaks: Vec<f32>,
    sums: Vec<f32>,
    shares: Vec<f32>,
}

impl Means {
    /// Of no keys.
    pub fn new(attention: &Attention, rows: usize) -> Self {
        Self::of(attention.cpu, rows, attention.padded())
    }

    fn of(cpu: Cpu, rows: usize, padded: usize) -> Self {
        let (outputs, peaks) = (Buffer::zeroed(rows * padded), vec![f32::NEG_INFINITY; rows]);
        Self { cpu, padded, outputs, peaks, sums: vec![0.0; rows], shares: vec![0.0; rows] }
    }

    pub fn clear(&mut self) {
        self.outputs.fill(0.0);
        self.peaks.fill(f32::NEG_INFINITY);
        self.sums.fill(0.0);
    }

    /// Turns the halves into the means.
    pub fn finish(&mut self) {
        let (cpu, halves) = (self.cpu, &mut self.outputs[..]);
        if !cpu.kernel(op::Dot).run(halves, halves).is_finite() {
            // A mean of finite values is finite, however it was rounded.
            let finite = halves.iter_mut().filter(|half| half.is_finite());
            finite.for_each(|half| *half = half.clamp(-f32::MAX / 2.0, f32::MAX / 2.0));
        }
        cpu.kernel(op::Mul).run_in_place_left(halves, 2.0);
    }

    pub fn outputs(&mut self, rows: Range<usize>) -> MatrixMut<'_, f32> {
        dense(&mut self.outputs[rows.start * self.padded..], rows.len(), self.padded)
    }

    /// Turns more scores, for the rows from `top` on, into weights. It returns the outputs, scaled down to their share,
    /// to which the caller adds the weighted values.
    pub fn weigh(&mut self, top: usize, scores: MatrixMut<f32>) -> MatrixMut<'_, f32> {
        let (cpu, rows) = (self.cpu, top..top + scores.rows());
        let by_row = [&mut self.peaks, &mut self.sums, &mut self.shares].map(|all| &mut all[rows.clone()]);
        let mut outputs = dense(&mut self.outputs[top * self.padded..], rows.len(), self.padded);
        kernels::weigh(cpu, scores, by_row, outputs.reborrow());
        outputs
    }

    /// The means of the keys of all the parts, of which there is at least one.
    pub fn joined(mut parts: Vec<Self>) -> Self {
        let &Self { cpu, padded, .. } = match &parts[..] {
            [_] => return parts.remove(0),
            _ => &parts[0],
        };
        let (rows, count) = (parts[0].sums.len(), parts.len());
        // A part's share is its sum, times half the weight that its peak would have as a score.
        let mut shares =
            Vec::from_iter((0..rows).flat_map(|row| parts.iter().map(move |part| part.peaks[row])));
        let (mut all, mut means) = (Self::of(cpu, rows, padded), Vec::new());
        all.weigh(0, dense(&mut shares, rows, count));
        for (row, shares) in shares.chunks_mut(count).enumerate() {
            shares.iter_mut().zip(&parts).for_each(|(share, part)| *share *= part.sums[row]);
            let total = cpu.kernel(op::Sum).run(shares);
            all.sums[row] *= 2.0 * total;
            if total != 0.0 {
                cpu.kernel(op::Div).run_in_place_left(shares, total);
                means.clear();
                parts
                    .iter()
                    .for_each(|part| means.extend_from_slice(&part.outputs[row * padded..][..padded]));
                cpu.matmul(
                    Matrix::from_row(shares),
                    dense(&mut means, count, padded).as_matrix(),
                    all.outputs(row..row + 1),
                )
                .expect("the shapes agree");
            }
        }
        all
    }
}
