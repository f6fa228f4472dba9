//! Attention for a few tokens, whose time goes to reading the cache.
//!
//! The keys are cut into segments at fixed places, so that threads can share even one head. Each segment gives a mean of
//! its own values, and the result is a mean of those.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::kernels::{self, Read, State, stream};
use super::{Attention, Call, KEYS, cut, within};
use crate::linear::scratch::{Buffer, dense};
use crate::{Matrix, MatrixMut, SummedIn, op};

/// The keys in a segment.
const SEGMENT: usize = 2 * KEYS;
/// The fewest multiplications for scores that pay for waking a thread.
const LEAST_WORK: usize = 1 << 18;

/// What one segment gives, with a row for each token and head.
struct Part {
    keys: Range<usize>,
    outputs: Buffer<f32>,
    peaks: Vec<f32>,
    sums: Vec<f32>,
}

/// The memory of one thread, with a row for each head.
struct Scratch {
    queries: Buffer<f32>,
    scores: Buffer<f32>,
    shares: Vec<f32>,
}

impl<Q: SummedIn<f32>, K: SummedIn<f32>, V: SummedIn<f32>> Call<'_, Q, K, V> {
    pub(super) fn by_tokens<Y: SummedIn<f32>>(&self, y: MatrixMut<Y>) {
        let (&Attention { cpu, kv_heads, group, size, .. }, padded) =
            (self.attention, self.attention.padded());
        let (heads, rows) = (kv_heads * group, y.rows() * kv_heads * group);
        let part = |keys| Part {
            keys,
            outputs: Buffer::zeroed(rows * padded),
            peaks: vec![f32::NEG_INFINITY; rows],
            sums: vec![0.0; rows],
        };
        let mut parts = Vec::from_iter(cut(self.visible_to(0..y.rows()), SEGMENT).map(part));
        let scratch = || Scratch {
            queries: Buffer::zeroed(heads * padded),
            scores: Buffer::zeroed(heads * KEYS),
            shares: vec![0.0; heads],
        };
        self.threads(LEAST_WORK).each(parts.iter_mut(), scratch, |scratch, part| self.segment(scratch, part));

        let mut outputs = if parts.len() == 1 { parts.remove(0).outputs } else { self.joined(&parts, rows) };
        for (y, outputs) in y.into_rows().zip(outputs.chunks_mut(heads * padded)) {
            Y::narrow(
                cpu,
                dense(outputs, heads, padded).as_matrix().block(.., ..size),
                dense(y, heads, size),
            );
        }
    }

    fn segment(&self, Scratch { queries, scores, shares }: &mut Scratch, part: &mut Part) {
        let (&Attention { cpu, size, .. }, padded, heads) =
            (self.attention, self.attention.padded(), shares.len());
        for (token, outputs) in part.outputs.chunks_mut(heads * padded).enumerate() {
            self.scaled(
                Matrix::new(self.q.row(token), heads, size).expect("a row is all the heads"),
                queries,
            );
            for keys in cut(within(self.visible(token), &part.keys), KEYS) {
                let (k, v, next) = (
                    self.k.block(keys.clone(), ..),
                    self.v.block(keys.clone(), ..),
                    self.k.block(keys.end.., ..),
                );
                let (mut scores, rows) = (dense(scores, heads, KEYS), token * heads..(token + 1) * heads);
                kernels::read(cpu, Read::Keys, size, (k, stream(v)), queries, scores.reborrow());
                self.add_mask(token..token + 1, keys.clone(), scores.block(.., ..keys.len()));
                let state =
                    State { peaks: &mut part.peaks[rows.clone()], sums: &mut part.sums[rows], shares };
                kernels::weigh(cpu, scores.block(.., ..keys.len()), state, dense(outputs, heads, padded));
                kernels::read(cpu, Read::Values, size, (v, stream(next)), outputs, scores);
            }
        }
    }

    /// Adds up the segments' outputs, each by its share of the sum of all the exponentials.
    fn joined(&self, parts: &[Part], rows: usize) -> Buffer<f32> {
        let (cpu, padded) = (self.attention.cpu, self.attention.padded());
        let mut joined = Buffer::zeroed(rows * padded);
        let mut shares =
            Vec::from_iter((0..rows).flat_map(|row| parts.iter().map(move |part| part.peaks[row])));
        let state = State {
            peaks: &mut vec![f32::NEG_INFINITY; rows],
            sums: &mut vec![0.0; rows],
            shares: &mut vec![0.0; rows],
        };
        kernels::weigh(cpu, dense(&mut shares, rows, parts.len()), state, dense(&mut [], rows, 0));
        let mut means = Vec::new();
        for (row, shares) in shares.chunks_mut(parts.len().max(1)).enumerate() {
            shares.iter_mut().zip(parts).for_each(|(share, part)| *share *= part.sums[row]);
            let total = cpu.kernel(op::Sum).run(shares);
            if total != 0.0 {
                cpu.kernel(op::Div).run_in_place_left(shares, total);
                means.clear();
                parts
                    .iter()
                    .for_each(|part| means.extend_from_slice(&part.outputs[row * padded..][..padded]));
                let (means, output) =
                    (dense(&mut means, parts.len(), padded), dense(&mut joined[row * padded..], 1, padded));
                cpu.matmul(Matrix::from_row(shares), means.as_matrix(), output).expect("the shapes agree");
            }
        }
        joined
    }
}
