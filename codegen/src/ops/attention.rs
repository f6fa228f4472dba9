//! The passes of attention over one block of scores. Its products are tiles.

use super::prelude::*;
use crate::numerics::exponential::decay;
use crate::numerics::reductions::{Summation, peak};

pub const WEIGH: Op = Op::approximate("weigh", Running(weigh)).signature(&RUNNING);
pub const FADE: Op = Op::exact("fade", Binary(|x, factor| x * factor)).signature(&WITH_FACTOR);
pub const HIDE: Op = Op::exact("hide", Binary(hide)).signature(&WITH_ADDED_MASK);

/// One step of a running softmax: half the weights of a block among all the keys so far, the new largest score and sum
/// of exponentials, and the share that is left to the earlier keys.
///
/// So the output is at every step half a mean of values, which not even its roundings can take past the largest float.
/// A NaN reaches it through the sum.
fn weigh(score: V, [old_peak, old_sum, _]: [V; 3]) -> (V, [V; 3]) {
    let peak = peak(score).at_least(old_peak).named("peak");
    let shift = select(peak.eq(f64::NEG_INFINITY), 0.0, peak).named("shift");
    let term = decay(score - shift).named("term").kept();
    let earlier = (old_sum * decay(old_peak - shift)).named("earlier");
    let sum = Summation { block: 16, closely: false, overflows: false }.of(term) + earlier;
    // No sum is below 1 but that of a row with no key so far.
    let divisor = sum.at_least(0.5).named("divisor");
    (term * (0.5 / divisor).named("factor"), [peak, sum, earlier / divisor])
}

/// A masked place counts for nothing, even if its score overflowed.
fn hide(score: V, mask: V) -> V {
    select(mask.eq(f64::NEG_INFINITY), mask, score + mask)
}
