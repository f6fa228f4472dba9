//! The hyperbolic sine and cosine: a series near 0, and `(eᵃ ∓ e⁻ᵃ) / 2` where the second term's error no longer counts.

use super::prelude::*;
use crate::numerics::exponential::{Exp, fine_table, usual_limit};

pub const SINH: Op = Op::approximate("sinh", Unary(sinh))
    .about("The hyperbolic sine.")
    .edges("Odd, and finite as long as the true value is.");

pub const COSH: Op = Op::approximate("cosh", Unary(cosh))
    .about("The hyperbolic cosine.")
    .edges("Even, at least 1, and finite as long as the true value is.");

fn sinh(x: V) -> V {
    let (a, end) = (x.abs().named("a"), if target().roomy() { 0.25 } else { 1.0 });
    let formula = "(sinh(sqrt(x)) / sqrt(x) - 1) / x";
    let series = Polynomial { formula, scale: "1 / x", over: (0.0, end * end), extra_bits: 0.0 };
    select(a.lt(end), (a * a * a).mul_add(series.at(a * a), a), from_exp(a, -0.25)).with_sign_of(x)
}

fn cosh(x: V) -> V {
    let (a, end) = (x.abs().named("a"), 0.75);
    if !target().careful() {
        return from_exp(a, 0.25).at_least(1.0);
    }
    let series = Polynomial {
        formula: "(cosh(sqrt(x)) - 1) / x",
        scale: "1 / x",
        over: (0.0, end * end),
        extra_bits: 0.0,
    };
    select(a.lt(end), (a * a).mul_add(series.at(a * a), 1.0), from_exp(a, 0.25))
}

/// `h + quarter / h`, with `h = eᵃ / 2`.
fn from_exp(a: V, quarter: f64) -> V {
    let exp = Exp::new(a, fine_table());
    let (head, rest) = (exp.head(-1), exp.rest());
    let half = head.mul_add(rest, head).named("half");
    let y =
        if target().careful() { head + head.mul_add(rest, quarter / half) } else { half + quarter / half };
    let large =
        |[a]: [V; 1]| Exp::new(a.at_most(target().by_range(90.0, 711.0)), fine_table()).near_overflow(0.5);
    y.unless(a.gt(usual_limit()), [a], large)
}
