//! Attention for a few tokens, whose time goes to reading the cache.
//!
//! The keys are cut into segments at fixed places, so that threads can share even one head. Each segment gives a mean of
//! its own values, and the result is a mean of those.

use alloc::vec::Vec;
use core::ops::Range;

use super::kernels::{self, Read, stream};
use super::means::Means;
use super::{Attention, Call, KEYS, cut, within};
use crate::linear::scratch::{Buffer, dense};
use crate::{Matrix, MatrixMut, SummedIn};

/// The keys in a segment.
const SEGMENT: usize = 2 * KEYS;
/// The fewest multiplications for scores that pay for waking a thread.
const LEAST_WORK: usize = 1 << 18;

impl<Q: SummedIn<f32>, K: SummedIn<f32>, V: SummedIn<f32>> Call<'_, Q, K, V> {
    pub(super) fn by_tokens<Y: SummedIn<f32>>(&self, y: MatrixMut<Y>) {
        let (attention @ &Attention { cpu, size, .. }, padded) = (self.attention, self.attention.padded());
        let (heads, segments) = (y.cols() / size, Vec::from_iter(cut(self.visible_to(0..y.rows()), SEGMENT)));
        let mut parts =
            Vec::from_iter((0..segments.len().max(1)).map(|_| Means::new(attention, y.rows() * heads)));
        let scratch = || (Buffer::zeroed(heads * padded), Buffer::zeroed(heads * KEYS));
        self.threads(LEAST_WORK).each(
            segments.iter().zip(&mut parts),
            scratch,
            |(queries, scores), (keys, means)| self.segment(keys, queries, dense(scores, heads, KEYS), means),
        );
        let mut means = Means::joined(parts);
        means.finish();
        for (token, y) in y.into_rows().enumerate() {
            let outputs = means.outputs(token * heads..(token + 1) * heads);
            Y::narrow(cpu, outputs.as_matrix().block(.., ..size), dense(y, heads, size));
        }
    }

    /// The scratch memory has a row for each head, and the means have one for each token and head.
    fn segment(
        &self,
        keys: &Range<usize>,
        queries: &mut [f32],
        mut scores: MatrixMut<f32>,
        means: &mut Means,
    ) {
        let (&Attention { cpu, size, .. }, padded, heads) =
            (self.attention, self.attention.padded(), scores.rows());
        for (token, q) in self.q.iter_rows().enumerate() {
            self.scaled(Matrix::new(q, heads, size).expect("a row is all the heads"), queries);
            for keys in cut(within(self.visible(token), keys), KEYS) {
                let (k, v) = (self.k.block(keys.clone(), ..), self.v.block(keys.clone(), ..));
                kernels::read(
                    cpu,
                    Read::Keys,
                    size,
                    (k, stream(v)),
                    dense(queries, heads, padded),
                    scores.reborrow(),
                );
                self.add_mask(token..token + 1, keys.clone(), scores.block(.., ..keys.len()));
                let (outputs, next) = (
                    means.weigh(token * heads, scores.block(.., ..keys.len())),
                    self.k.block(keys.end.., ..),
                );
                kernels::read(cpu, Read::Values, size, (v, stream(next)), outputs, scores.reborrow());
            }
        }
    }
}
