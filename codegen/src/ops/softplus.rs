//! `log(1 + eˣ)`, as `max(x, 0)` plus `exp(−|x|)` times a piecewise polynomial.

use super::prelude::*;
use crate::numerics::exponential::{Exp, fine_table, headroom};
use crate::numerics::wide::exact_mul_add;

pub const SOFTPLUS: Op = Op::approximate("softplus", Unary(softplus))
    .about("`log(1 + eˣ)`.")
    .edges("Never negative: +0 at −∞ and +∞ at +∞.");

pub const LOG_SIGMOID: Op = Op::approximate("log_sigmoid", Unary(|x| -softplus(-x)))
    .about("`log(sigmoid(x))`, which is `−softplus(−x)`.")
    .edges("Never positive: −∞ at −∞ and −0 at +∞.");

fn softplus(x: V) -> V {
    let target = target();
    // From `flat` on the polynomial's function rounds to 1, and the result to `x`.
    let (flat, end) = target.by_range((19.0, 105.0), (39.0, 746.0));
    let a = x.abs().at_most(end).named("a");
    let exp = Exp::new(-a, fine_table());
    let formula = "ln(1 + exp(-x)) * exp(x)";
    let factor = Piecewise { label: "softplus", formula, end: flat, widths: 4, is_factor: true, ..PIECEWISE };
    let (factor, line) = (factor.at(a.at_most(flat)), x.at_least(0.0));
    if !target.careful() {
        return line + exp.scaling(headroom(), |head| factor.times(&exp, head));
    }
    // The line's last bits join the tail. Then the last sum is exact, or its ULP is twice the tail's or more.
    let last_bits = (line.at_most(1.0) - (line.at_most(1.0) + 1.0 - 1.0)).named("last_bits");
    let (head, rest) = (exp.head(headroom()), factor.times_one_plus(exp.rest()));
    let small = head.mul_add(rest.lo.expect("careful"), last_bits * two_to(headroom()));
    exact_mul_add(head, rest.hi, small).mul_add(two_to(-headroom()), line - last_bits)
}
