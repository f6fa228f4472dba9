//! The softmax and its relatives: the largest logit, the sum of the exponentials, and the results.

use super::math::{exp, log1p};
use super::prelude::*;
use crate::numerics::exponential::{LIFT, decay, lifted_decay};
use crate::numerics::reductions::{Summation, peak, reduce_max};
use crate::targets::Target;
use crate::trace::with_target;

pub const SOFTMAX: Op = Op::approximate("softmax", Unary(|x| softmax(x, peak(x))))
    .signature(&ROW_TO_ROW)
    .about("`eˣ / Σ eˣ` in each row.")
    .edges("Within `8 + |x − max|` ULP.");

pub const MASKED_SOFTMAX: Op = Op::approximate("masked_softmax", Ternary(masked_softmax))
    .signature(&WITH_MASK)
    .about("The softmax of `x · scale + mask` in each row.")
    .edges("A place masked with −∞ gives 0 whatever finite value it holds.");

pub const LOG_SOFTMAX: Op = Op::approximate("log_softmax", Unary(log_softmax))
    .signature(&ROW_TO_ROW)
    .about("`x − log Σ eˣ` in each row.")
    .edges("Within 8 ULP, and for the largest logit as many more as it is above the next.");

pub const LOG_SUM_EXP: Op = Op::approximate("log_sum_exp", Unary(log_sum_exp))
    .signature(&ROW_TO_VALUE)
    .about("`log Σ eˣ` of each row.")
    .edges("The largest element less its `LogSoftmax`, rounded once more.");

/// One term often dwarfs the others, and then every addition to it costs an ULP of the result.
fn exponentials() -> Summation {
    Summation { block: 2, closely: !target().roomy(), overflows: false }
}

/// What to subtract from the logits. The peak itself would do, but the roundings of many equal differences
/// add up in the sum. With this, a difference is exact, or below 1, or that of a term below `e⁻²⁰` of the
/// largest, which is from 1 to `e³²`.
fn exact_shift(peak: V) -> V {
    let whole = peak.apply(Primitive::Floor, []);
    whole.at_most((whole - 20.0).at_least(0.0)).named("shift")
}

/// A NaN is lost in the peak, but reaches every result through the sum.
fn softmax(logit: V, peak: V) -> V {
    let term = decay(logit - exact_shift(peak)).named("term").kept();
    // No sum is below 1 but that of a fully masked row.
    let sum = exponentials().of(term).at_least(0.5);
    let factor = (1.0 / sum).named("factor");
    // In each form, a term that is the whole sum gives 1.
    match target() {
        target if target.roomy() => term * factor,
        target if target.profile.fma => term.mul_add(factor, term * ((-sum).mul_add(factor, 1.0) * factor)),
        _ => term / sum,
    }
}

/// Beside a huge logit, every other is equal or counts for nothing. That stays so if all are shrunk, which
/// brings those that overflowed into range.
fn masked_softmax(x: V, mask: V, scale: V) -> V {
    let bias = target().precision.bias();
    let shrunk = |shrink: V| logit(x, scale * shrink, mask * shrink);
    let step = two_to(-(bias + 3) / 2);
    let [once, twice] = [step, step * step].map(|shrink| [shrink.into(), peak(shrunk(shrink.into()))]);
    let slow = by_row_unless(once, !once[1].is_finite() & scale.abs().gt(1.0 / (16.0 * step)), twice);
    let usual = peak(logit(x, scale, mask));
    let [shrink, peak] = by_row_unless([1.0.into(), usual], usual.abs().gt(two_to(bias - 27)), slow);
    let operands = [x, scale * shrink, mask * shrink.named("shrink")];
    let logit =
        logit(x, scale, mask).unless(shrink.lt(1.0), operands, |[x, scale, mask]| logit(x, scale, mask));
    // A fully masked row then sums to zero.
    softmax(logit, select(peak.eq(f64::NEG_INFINITY), 0.0, peak))
}

fn logit(x: V, scale: V, mask: V) -> V {
    let logit = x.mul_add(scale, mask).named("logit");
    // A product that is rounded by itself can overflow.
    if target().profile.fma { logit } else { select(mask.eq(f64::NEG_INFINITY) & x.is_finite(), mask, logit) }
}

fn log_softmax(x: V) -> V {
    let peak = peak(x);
    x - peak - excess(x, peak)
}

fn log_sum_exp(x: V) -> V {
    let peak = peak(x);
    // The result is not rounded to 16 bits.
    let precise = Target { element: target().precision.element(), ..target() };
    let usual = peak + with_target(precise, || excess(x, peak));
    // Beside an infinite peak only a NaN counts.
    by_row_unless([usual], !peak.is_finite(), [reduce_max(x)])[0]
}

/// `log Σ eˣ − peak`.
///
/// The peak's own term stays out of the sum, where it would swallow the digits of a result near 0. The
/// others are lifted, so that they do not underflow before their sum does.
fn excess(x: V, peak: V) -> V {
    let shift = exact_shift(peak);
    let (head, growth) = lifted_decay(x - shift);
    let others = Summation { closely: false, ..exponentials() }
        .of_products(select(x.eq(peak), 0.0, head), growth)
        .named("others");
    let ties = exponentials().of_equals(x, peak) - 1.0;
    log1p(others / (exp(peak - shift) * two_to(LIFT)) + ties).named("excess")
}
