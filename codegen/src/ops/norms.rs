//! The norms of a row, from one pass that sums its values and their squares.
//!
//! If the mean would cancel the variance, or the squares leave the range, the moments are taken again of
//! `x · scale + shift`.

use super::prelude::*;
use crate::numerics::bits::{largest, least_normal};
use crate::numerics::reductions::{Summation, peak};

const BOUND: &str = "Before gain and offset, within 8 ULP of the larger of its magnitude and 1.";

pub const LAYER_NORM: Op = Op::approximate("layer_norm", Quaternary(layer_norm))
    .signature(&WITH_GAIN_AND_OFFSET)
    .about("`(x − mean) / √(variance + eps) · gain + offset` in each row.")
    .edges(BOUND);

pub const RMS_NORM: Op = Op::approximate("rms_norm", Ternary(rms_norm))
    .signature(&WITH_GAIN)
    .about("`x / √(mean(x²) + eps) · gain` in each row.")
    .edges(BOUND);

const SUMS: Summation = Summation { block: 4, closely: false, overflows: true };

fn rms_norm(x: V, gain: V, eps: V) -> V {
    let (usual, unit) = (mean_square(x) + eps, unit_scale(x));
    let slow = [unit, mean_square(x * unit) + scaled_eps(eps, unit)];
    let [scale, spread] = by_row_unless([1.0.into(), usual], !in_range(usual), slow);
    x * scale.named("scale") * (1.0 / spread.sqrt()).named("factor") * gain
}

fn layer_norm(x: V, gain: V, offset: V, eps: V) -> V {
    let square = mean_square(x);
    let [shift, mean, variance] = moments(x, 0.0.into());
    let usual = [1.0.into(), shift, mean, variance + eps];
    let rare = cancels([shift, mean, variance]) | !in_range(usual[3]);

    // One element that is one ULP from the others leaves about this share of the squares.
    let least_variance = square * two_to(-2 * target().precision.digits() as i32 - 32);
    let rescale = !(in_range(least_variance + eps) & in_range(square + eps));
    let [scale, shift] = by_row_unless([1.0.into(), -mean], rescale, [unit_scale(x), 0.0.into()]);
    let [shift, mean, variance] = centred(x, scale, shift, 2);
    let slow = [scale, shift, mean, variance + scaled_eps(eps, scale)];

    let [scale, shift, mean, spread] = by_row_unless(usual, rare, slow);
    let factor = (1.0 / spread.sqrt()).named("factor");
    let moved = x.mul_add(scale.named("scale"), shift.named("shift"));
    moved.mul_add(factor, -(mean * factor)).named("normalised").mul_add(gain, offset)
}

fn mean_square(x: V) -> V {
    (SUMS.of_products(x, x) / count()).named("square")
}

/// The shift that `x` already has, its mean and its variance.
fn moments(x: V, shift: V) -> [V; 3] {
    let mean = (SUMS.of(x) / count()).named("mean");
    [shift, mean, (-mean).mul_add(mean, mean_square(x)).named("variance")]
}

/// The moments after at most so many more shifts by the mean. Two reach the float that is nearest to it.
/// No element is nearer, so from there little cancels, and a constant row is exactly 0.
fn centred(x: V, scale: V, shift: V, rounds: usize) -> [V; 3] {
    let these = moments(x.mul_add(scale, shift), shift);
    match rounds {
        0 => these,
        _ => by_row_unless(these, cancels(these), centred(x, scale, shift - these[1], rounds - 1)),
    }
}

/// Whether another shift would give a better variance. One that underflowed says nothing.
fn cancels([shift, mean, variance]: [V; 3]) -> Mask {
    variance.lt((mean + mean).mul_add(mean, least_normal())) & (shift - mean).ne(shift)
}

/// Whether nothing overflowed, and the squares that underflowed do not count.
fn in_range(spread: V) -> Mask {
    spread.ge(256.0 * least_normal()) & spread.le(largest())
}

/// The power of two that brings the largest element near 1.
fn unit_scale(x: V) -> V {
    let power = (peak(x.abs()).to_bits() & V::from(f64::INFINITY).to_bits()).float();
    (1.0 / power.clamp(least_normal(), 1.0 / least_normal())).named("unit")
}

/// However far a row is scaled down, a positive `eps` stays so.
fn scaled_eps(eps: V, scale: V) -> V {
    (eps * scale * scale).at_least(eps.at_most(least_normal()))
}
