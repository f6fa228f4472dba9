//! `log(1 + eˣ)`, as `max(x, 0)` plus `exp(−|x|)` times a piecewise polynomial.

use super::prelude::*;
use crate::numerics::exponential::{Exp, fine_table, headroom};

pub const SOFTPLUS: Op = Op::approximate("softplus", Unary(softplus))
    .about("`log(1 + eˣ)`.")
    .edges("Never negative: +0 at −∞ and +∞ at +∞.");

fn softplus(x: V) -> V {
    let target = target();
    // From `flat` on the polynomial's function rounds to 1, and the result to `x`.
    let (flat, end) = target.by_range((19.0, 105.0), (39.0, 746.0));
    let a = x.abs().at_most(end).named("a");
    let exp = Exp::new(-a, fine_table());
    // The first piece must be short: its constant term, ln 2, is the only one that is not exact.
    let widths = if target.careful() && target.lookup_entries() == 16 { 8 } else { 4 };
    let formula = "ln(1 + exp(-x)) * exp(x)";
    let factor = Piecewise { label: "softplus", formula, end: flat, widths, is_factor: true, ..PIECEWISE };
    let rest = factor.at(a.at_most(flat)).times_one_plus(exp.rest());
    if !target.careful() {
        return x.at_least(0.0) + exp.scaling(headroom(), |head| rest.times(head));
    }
    let tail = rest.scaled(exp.head(headroom()));
    let line = x.at_least(0.0) * two_to(headroom());
    let sum = Wide::ordered_sum(line.at_least(tail.hi), line.at_most(tail.hi)).plus(tail.lo);
    select(x.gt(flat), x, sum.value() * two_to(-headroom()))
}
