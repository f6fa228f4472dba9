//! The logistic function, and the activation that it gates.

use super::prelude::*;
use crate::numerics::exponential::{Exp, headroom};
use crate::numerics::gate::{Logistic, gated};

pub const SIGMOID: Op = Op::approximate("sigmoid", Unary(sigmoid))
    .about("`1 / (1 + exp(−x))`.")
    .edges("Within `[0, 1]`: +0 at −∞ and 1 at +∞.");

pub const SILU: Op =
    Op::approximate("silu", Unary(silu)).about("`x · sigmoid(x)`.").edges("−0 at −∞ and +∞ at +∞.");

/// At minus this, both functions round to 0.
fn end() -> f64 {
    target().by_range(110.0, 753.0)
}

fn sigmoid(x: V) -> V {
    let z = -x.clamp(-end(), target().by_range(20.0, 40.0));
    Logistic::new(Exp::new(z, Logistic::table()), false).value()
}

fn silu(x: V) -> V {
    gated(x, end(), headroom(), |a| Logistic::new(Exp::new(a, Logistic::table()), true).divide(a))
}
