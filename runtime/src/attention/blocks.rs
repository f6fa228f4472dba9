//! Attention for many tokens, on the tiles of the f32 products.
//!
//! A block of keys and values is widened and packed once, and stays in L2 while the queries of all the heads that share
//! it pass, a strip at a time. A strip's scores stay in L1. Blocks and strips start at fixed places, so the bits do not
//! depend on how the tokens are shared out.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::means::Means;
use super::{Attention, Call, KEYS, cut, within};
use crate::linear::kernels::{Kernels, Start};
use crate::linear::scratch::{Buffer, dense};
use crate::{Matrix, MatrixMut, SummedIn, op};

/// The tokens in a strip: a multiple of the rows of every usual tile.
const ROWS: usize = 12;
/// The elements of the queries that pass one block. They and their outputs stay in L2.
const QUERIES: usize = 32 << 10;
/// The most keys in one running softmax, since each of its steps rounds the outputs.
const SEGMENT: usize = 64 * KEYS;
/// The fewest multiplications for scores that pay for waking a thread.
const LEAST_WORK: usize = 1 << 20;

/// The memory of one thread. Heads are padded to whole vectors.
struct Scratch {
    queries: Buffer<f32>,
    means: Means,
    keys: Buffer<f32>,
    /// The values, and before them the keys on their way to being packed.
    values: Buffer<f32>,
    scores: Buffer<f32>,
}

impl<Q: SummedIn<f32>, K: SummedIn<f32>, V: SummedIn<f32>> Call<'_, Q, K, V> {
    pub(super) fn by_blocks<Y: SummedIn<f32>>(&self, mut y: MatrixMut<Y>) {
        let (&Attention { kv_heads, group, size, .. }, padded) = (self.attention, self.attention.padded());
        let (tokens, threads) = (y.rows(), self.threads(LEAST_WORK));
        let parts = tokens.div_ceil((QUERIES / (group * padded)).max(4 * ROWS));
        let parts = parts.max((2 * threads.count() - 1).div_ceil(kv_heads));
        let height = tokens.div_ceil(parts).next_multiple_of(ROWS);
        let mut tasks = Vec::new();
        for tokens in cut(0..tokens, height) {
            let mut rest;
            (rest, y) = y.split_at_row(tokens.len());
            for kv_head in 0..kv_heads {
                let own;
                (own, rest) = rest.split_at_col(group * size);
                tasks.push((tokens.clone(), kv_head, own));
            }
        }
        let (rows, tile) = (group * height, self.tile());
        let keys = self.k.rows().min(KEYS).next_multiple_of(tile.width());
        let scratch = || Scratch {
            queries: Buffer::zeroed(rows * padded),
            means: Means::new(self.attention, rows),
            keys: Buffer::zeroed(tile.packed_len(keys, size)),
            values: Buffer::zeroed(keys * padded),
            scores: Buffer::zeroed(ROWS * keys),
        };
        // The last tokens see the most keys, and so go first.
        threads.each(tasks.into_iter().rev(), scratch, |scratch, (tokens, kv_head, y)| {
            self.group(scratch, tokens, kv_head, y)
        });
    }

    fn tile(&self) -> Kernels<f32, f32, f32> {
        self.attention.cpu.tile().0
    }

    /// Computes some tokens of the heads that share a key head.
    fn group<Y: SummedIn<f32>>(
        &self,
        scratch: &mut Scratch,
        tokens: Range<usize>,
        kv_head: usize,
        mut y: MatrixMut<Y>,
    ) {
        let (attention @ &Attention { cpu, group, size, .. }, padded) =
            (self.attention, self.attention.padded());
        let (height, tile) = (tokens.len(), self.tile());
        for head in 0..group {
            let q = self.q.block(tokens.clone(), attention.head(kv_head * group + head));
            self.scaled(q, &mut scratch.queries[head * height * padded..]);
        }
        scratch.means.clear();
        let mut earlier = None;

        for seen in cut(self.visible_to(tokens.clone()), KEYS) {
            if seen.start > 0 && seen.start.is_multiple_of(SEGMENT) {
                let part =
                    mem::replace(&mut scratch.means, Means::new(attention, scratch.queries.len() / padded));
                earlier = Some(Means::joined(earlier.into_iter().chain([part]).collect()));
            }
            // A panel of keys starts at a fixed place too.
            let keys = seen.start - seen.start % KEYS % tile.width()..seen.end;
            let mut wide = dense(&mut scratch.values, keys.len().next_multiple_of(tile.width()), padded);
            K::widen(
                cpu,
                self.k.block(keys.clone(), attention.head(kv_head)),
                wide.block(..keys.len(), ..size),
            );
            tile.pack_by_output(wide.as_matrix().block(.., ..size), &mut scratch.keys);
            V::widen(
                cpu,
                self.v.block(keys.clone(), attention.head(kv_head)),
                wide.block(..keys.len(), ..size),
            );
            let is_finite = cpu.kernel(op::Sum).run(&scratch.values[..keys.len() * padded]).is_finite();
            for head in 0..group {
                for strip in cut(tokens.clone(), ROWS) {
                    self.strip(scratch, head * height + strip.start - tokens.start, strip, &keys, is_finite);
                }
            }
        }
        if let Some(earlier) = earlier {
            scratch.means =
                Means::joined(vec![earlier, mem::replace(&mut scratch.means, Means::new(attention, 0))]);
        }
        scratch.means.finish();
        for head in 0..group {
            let outputs = scratch.means.outputs(head * height..(head + 1) * height);
            Y::narrow(cpu, outputs.as_matrix().block(.., ..size), y.block(.., attention.head(head)));
        }
    }

    /// Takes some tokens of one head, from row `top` of the scratch on, past the packed block of keys.
    fn strip(
        &self,
        scratch: &mut Scratch,
        top: usize,
        tokens: Range<usize>,
        block: &Range<usize>,
        is_finite: bool,
    ) {
        let (&Attention { size, .. }, padded, tile) = (self.attention, self.attention.padded(), self.tile());
        let seen = within(self.visible_to(tokens.clone()), block);
        if seen.is_empty() {
            return;
        }
        let skipped = (seen.start - block.start) / tile.width() * tile.width();
        let keys = block.start + skipped..seen.end;
        // Where a token's own keys lie among those.
        let own = |token: usize| {
            let own = within(self.visible(token), &keys);
            own.start - keys.start..own.end - keys.start
        };
        let hides = own(tokens.start).end < keys.len() || own(tokens.end - 1).start > 0;

        let queries = dense(&mut scratch.queries[top * padded..], tokens.len(), padded);
        let mut scores = dense(&mut scratch.scores, tokens.len(), tile.padded(keys.len()));
        let mut scores = scores.block(.., ..keys.len());
        let panels = tile.whole_panels(&scratch.keys[skipped * size..], keys.len(), size);
        tile.multiply(queries.as_matrix().block(.., ..size), &panels, Start::NONE, scores.reborrow());
        self.add_mask(tokens.clone(), keys.clone(), scores.reborrow());
        if hides {
            for (token, scores) in tokens.clone().zip(scores.reborrow().into_rows()) {
                let own = own(token);
                scores[..own.start].fill(f32::NEG_INFINITY);
                scores[own.end..].fill(f32::NEG_INFINITY);
            }
        }

        let outputs = scratch.means.weigh(top, scores.reborrow());
        let add = |weights: Matrix<f32>, values: &[f32], outputs| {
            let values =
                Matrix::new(values, keys.len(), padded).ok().and_then(|values| tile.in_place(values));
            let start = Start { resume: true, ..Start::NONE };
            tile.multiply(weights, &values.expect("each key has a value of whole vectors"), start, outputs);
        };
        let values = &scratch.values[skipped * padded..];
        if is_finite || !hides {
            return add(scores.as_matrix(), values, outputs);
        }
        // Zero times a hidden NaN is NaN, so each token gets values of its own, with zeros for those.
        for (row, (token, output)) in tokens.zip(outputs.into_rows()).enumerate() {
            let (mut visible, own) = (vec![0.0; keys.len() * padded], own(token));
            visible[own.start * padded..own.end * padded]
                .copy_from_slice(&values[own.start * padded..own.end * padded]);
            add(scores.as_matrix().block(row..=row, ..), &visible, MatrixMut::from_row(output));
        }
    }
}
