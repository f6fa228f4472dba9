//! What the activations of the form `x · gate(x)` share, where the gate rises from 0 to 1.

use super::bits::two_to;
use super::exponential::{Exp, fine_table, headroom};
use super::piecewise::{PIECEWISE, Piecewise};
use super::wide::{Wide, residual};
use crate::targets::Precision;
use crate::trace::{V, select, target};

/// `x · gate(x)`, which rounds to −0 at `start` and to `x` from `end` on.
///
/// `product` gives it between them, times `2^headroom`, so that no error is lost to underflow.
pub fn gated(x: V, (start, end): (f64, f64), product: impl FnOnce(V) -> V) -> V {
    let y = product(x.clamp(start, end).named("inside")) * two_to(-headroom());
    select(x.gt(end), x, y).copysign(x)
}

/// `1 + e⁻ᶻ`, divided by `2^headroom` to keep it finite.
pub struct Logistic {
    one: V,
    head: V,
    rest: V,
}

impl Logistic {
    /// Takes `−z`, for a `z` at which the logistic function has only just reached 0 or 1, or is between.
    pub fn new(minus_z: impl Into<Wide>) -> Logistic {
        let exp = Exp::new(minus_z, fine_table());
        Logistic { one: two_to(-headroom()).into(), head: exp.head(-headroom()), rest: exp.rest() }
    }

    /// `numerator / (1 + e⁻ᶻ)`, times `2^headroom`.
    pub fn divide(&self, numerator: V) -> V {
        if target().careful() { self.reciprocal().times(numerator) } else { numerator / self.denominator() }
    }

    /// `1 / (1 + e⁻ᶻ)`.
    pub fn value(&self) -> V {
        if !target().careful() {
            return self.one / self.denominator();
        }
        let (estimate, error) = self.estimate();
        estimate.mul_add(error, estimate) * self.one
    }

    fn denominator(&self) -> V {
        self.head.mul_add(self.rest, self.head + self.one)
    }

    fn reciprocal(&self) -> Wide {
        let (estimate, error) = self.estimate();
        Wide::new(estimate, estimate * error)
    }

    /// The reciprocal as `estimate · (1 + error)`, by one step of Newton's method.
    fn estimate(&self) -> (V, V) {
        let sum = Wide::ordered_sum(self.head.at_least(self.one), self.head.at_most(self.one));
        let sum = sum.plus_product(self.head, self.rest);
        let estimate = match target().precision {
            Precision::F32 => sum.value().rough_recip(),
            Precision::F64 => 1.0 / sum.value(),
        };
        let error = residual(1.0.into(), estimate.named("estimate"), sum.hi);
        (estimate, sum.lo.map_or(error, |lo| (-estimate).mul_add(lo, error)).named("error"))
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
