//! Attention for a few tokens, whose time goes to reading the cache.
//!
//! The keys are cut into segments at fixed places, so that threads can share even one head. Each segment gives a mean of
//! its own values, and the result is a mean of those.

use alloc::vec;
use core::ops::Range;

use super::kernels::{self, ROWS, Read, stream};
use super::{Attention, Call, KEYS, cut, within};
use crate::linear::scratch::{Buffer, dense};
use crate::{Matrix, MatrixMut, SummedIn, op};

/// The keys in a segment.
const SEGMENT: usize = 4 * KEYS;
/// The fewest multiplications for scores that pay for waking a thread.
const LEAST_WORK: usize = 1 << 16;

/// What one segment gives for one key head: a row for each token and each head of the group.
struct Part<'a> {
    keys: Range<usize>,
    kv_head: usize,
    outputs: &'a mut [f32],
    peaks: &'a mut [f32],
    sums: &'a mut [f32],
}

impl<Q: SummedIn<f32>, K: SummedIn<f32>, V: SummedIn<f32>> Call<'_, Q, K, V> {
    pub(super) fn by_tokens<Y: SummedIn<f32>>(&self, mut y: MatrixMut<Y>) {
        let (&Attention { cpu, kv_heads, group, size, .. }, padded) =
            (self.attention, self.attention.padded());
        let (tokens, visible) = (y.rows(), self.visible_to(0..y.rows()));
        // Rows go by key head, then by token, and then by the head in its group.
        let (height, segments) = (tokens * group, cut(visible.clone(), SEGMENT).count());
        let rows = kv_heads * height;
        let groups = || {
            (0..kv_heads)
                .flat_map(|kv_head| (0..tokens).map(move |token| (token, kv_head * group * size)))
                .enumerate()
        };

        let mut queries = Buffer::zeroed(rows * padded);
        for (k, (token, first)) in groups() {
            let heads =
                Matrix::new(&self.q.row(token)[first..], group, size).expect("a row has all the heads");
            self.scaled(heads, &mut queries[k * group * padded..]);
        }
        let mut outputs = Buffer::zeroed(segments.max(1) * rows * padded);
        let (mut peaks, mut sums) = (vec![f32::NEG_INFINITY; segments * rows], vec![0.0; segments * rows]);
        let places =
            cut(visible, SEGMENT).flat_map(|keys| (0..kv_heads).map(move |kv_head| (keys.clone(), kv_head)));
        let memory =
            outputs.chunks_mut(height * padded).zip(peaks.chunks_mut(height).zip(sums.chunks_mut(height)));
        let parts = places.zip(memory).map(|((keys, kv_head), (outputs, (peaks, sums)))| Part {
            keys,
            kv_head,
            outputs,
            peaks,
            sums,
        });
        let scratch = || (Buffer::zeroed(height * padded), Buffer::zeroed(group.min(ROWS) * KEYS));
        self.threads(LEAST_WORK).each(parts, scratch, |(own, scores), part| {
            own.copy_from_slice(&queries[part.kv_head * height * padded..][..height * padded]);
            self.segment(part, own, scores);
        });

        if segments > 1 {
            queries.fill(0.0);
            self.join(&outputs, &peaks, &sums, &mut queries);
            outputs = queries;
        }
        for (k, (token, first)) in groups() {
            let heads = dense(&mut outputs[k * group * padded..], group, padded);
            Y::narrow(
                cpu,
                heads.as_matrix().block(.., ..size),
                dense(&mut y.row_mut(token)[first..], group, size),
            );
        }
    }

    fn segment(
        &self,
        Part { keys, kv_head, outputs, peaks, sums }: Part,
        queries: &mut [f32],
        scores: &mut [f32],
    ) {
        let (attention @ &Attention { cpu, kv_heads, group, .. }, padded) =
            (self.attention, self.attention.padded());
        for block in cut(keys.clone(), KEYS) {
            // The next block, or else the first of the next part.
            let (next_key, next_head) = match block.end < keys.end || kv_head + 1 == kv_heads {
                true => (block.end, if block.end < keys.end { kv_head } else { 0 }),
                false => (keys.start, kv_head + 1),
            };
            let next = stream(self.k.block(next_key.., attention.head(next_head)));
            for token in 0..self.q.rows() {
                let seen = within(self.visible(token), &block);
                let k = self.k.block(seen.clone(), attention.head(kv_head));
                let v = self.v.block(seen.clone(), attention.head(kv_head));
                for heads in cut(0..if seen.is_empty() { 0 } else { group }, ROWS) {
                    let rows = token * group + heads.start..token * group + heads.end;
                    let (mut scores, vectors) =
                        (dense(scores, rows.len(), KEYS), rows.start * padded..rows.end * padded);
                    kernels::read(
                        cpu,
                        Read::Keys,
                        k,
                        stream(v),
                        &mut queries[vectors.clone()],
                        scores.reborrow(),
                    );
                    self.add_mask(token..token + 1, seen.clone(), scores.block(.., ..seen.len()));
                    let so_far = dense(&mut outputs[vectors.clone()], rows.len(), padded);
                    kernels::weigh(
                        cpu,
                        scores.block(.., ..seen.len()),
                        &mut peaks[rows.clone()],
                        &mut sums[rows],
                        so_far,
                    );
                    kernels::read(cpu, Read::Values, v, next, &mut outputs[vectors], scores);
                }
            }
        }
    }

    /// Adds up the segments' outputs, each by its share of the sum of all the exponentials.
    fn join(&self, outputs: &[f32], peaks: &[f32], sums: &[f32], joined: &mut [f32]) {
        let (&Attention { cpu, size, .. }, padded) = (self.attention, self.attention.padded());
        let rows = joined.len() / padded;
        let segments = peaks.len() / rows;
        let mut buffer = vec![0.0; cpu.tile::<f32>().0.padded(segments)];
        for (row, joined) in joined.chunks_mut(padded).enumerate() {
            let shares = &mut buffer[..segments];
            shares.iter_mut().zip(peaks[row..].iter().step_by(rows)).for_each(|(share, peak)| *share = *peak);
            kernels::weigh(
                cpu,
                MatrixMut::from_row(shares),
                &mut [f32::NEG_INFINITY],
                &mut [0.0],
                MatrixMut::from_row(&mut []),
            );
            shares.iter_mut().zip(sums[row..].iter().step_by(rows)).for_each(|(share, sum)| *share *= sum);
            let total = cpu.kernel(op::Sum).run(shares);
            if total != 0.0 {
                cpu.kernel(op::Div).run_in_place_left(shares, total);
                let means = Matrix::with_stride(&outputs[row * padded..], segments, size, rows * padded)
                    .expect("each segment has one");
                kernels::read(
                    cpu,
                    Read::Values,
                    means,
                    stream(means),
                    joined,
                    MatrixMut::from_row(&mut buffer),
                );
            }
        }
    }
}
