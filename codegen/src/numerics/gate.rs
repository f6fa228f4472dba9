//! What the activations of the form `x · gate(x)` share, where the gate rises from 0 to 1.

use super::bits::two_to;
use super::exponential::{Exp, cheap_table, fine_table, headroom};
use super::piecewise::{PIECEWISE, Piecewise};
use super::wide::{Wide, quotient, residual};
use crate::trace::{V, select, target};

/// `x · gate(x)` for a gate with `gate(−a) = 1 − gate(a)`, as `max(x, 0) − a · gate(−a)` with `a = |x|`.
///
/// `tail` gives that product times `2^lift`, so that no error is lost to underflow. It rounds to 0 at `end`.
/// The difference is exact, or else its ULP is twice the tail's or more.
pub fn gated(x: V, end: f64, lift: i32, tail: impl FnOnce(V) -> V) -> V {
    tail(x.abs().at_most(end).named("a")).named("tail").mul_add(-two_to(-lift), x.at_least(-0.0))
}

/// `1 + eᶻ`, divided by `2^headroom` to keep it finite.
pub struct Logistic(Wide);

impl Logistic {
    /// The table for its exponential.
    pub fn table() -> usize {
        if target().careful() { fine_table() } else { cheap_table() }
    }

    /// For a `z` at which the logistic function has only just reached 0 or 1, or is between. Knowing its sign saves two steps.
    pub fn new(exp: Exp, is_positive: bool) -> Logistic {
        let (one, head) = (V::from(two_to(-headroom())), exp.head(-headroom()));
        Logistic(match (target().careful(), is_positive) {
            (false, _) => head.mul_add(exp.growth(1.0), one).into(),
            (true, true) => Wide::ordered_sum(head, one).plus_product(head, exp.rest()),
            (true, false) => {
                Wide::ordered_sum(head.at_least(one), head.at_most(one)).plus_product(head, exp.rest())
            }
        })
    }

    /// `numerator / (1 + eᶻ)`, times `2^headroom`.
    pub fn divide(&self, numerator: V) -> V {
        quotient(numerator.into(), self.0)
    }

    /// `1 / (1 + eᶻ)`.
    pub fn value(&self) -> V {
        let (one, Some(lo)) = (two_to(-headroom()), self.0.lo) else {
            return two_to(-headroom()) / self.0.hi;
        };
        let estimate = self.0.value().half_precise_recip().named("estimate");
        let error = (-estimate).mul_add(lo, residual(1.0.into(), estimate, self.0.hi)).named("error");
        estimate.mul_add(error, estimate) * one
    }
}

/// The fast tier of a GELU, `max(x, 0) − |x| · tail(|x|)`, where `tail(x) = gate(−x)` is a formula.
///
/// Past 1 it takes the allowance of an absolute error, which `|x| · tail` is below from `end` on.
pub fn with_short_tail(x: V, label: &'static str, tail: &str, end: f64) -> V {
    let allowance = format!("exp2({})", target().precision.digits() - 2);
    // Relative up to 1, then absolute, but never so large as to change the sign.
    let scale = format!("min(max({tail}, 0.6 * floor(min(x, 1)) / max(x, 1)), {allowance} * {tail})");
    let a = x.abs().at_most(end).named("a");
    let tail = Piecewise { label, formula: tail, scale: Some(&scale), end, ..PIECEWISE };
    let tail = select(a.lt(end), tail.at(a).value(), 0.0);
    (-a).mul_add(tail, x.at_least(-0.0))
}
