//! The logistic function, and the activation that it gates.

use super::prelude::*;
use crate::numerics::gate::{Logistic, gated};

pub const SIGMOID: Op = Op::approximate("sigmoid", Unary(sigmoid))
    .about("`1 / (1 + exp(−x))`.")
    .edges("Within `[0, 1]`: +0 at −∞ and 1 at +∞.");

pub const SILU: Op =
    Op::approximate("silu", Unary(silu)).about("`x · sigmoid(x)`.").edges("−0 at −∞ and +∞ at +∞.");

/// Outside this, both functions have reached their limits.
fn interval() -> (f64, f64) {
    target().by_range((-110.0, 20.0), (-753.0, 40.0))
}

fn sigmoid(x: V) -> V {
    let (start, end) = interval();
    Logistic::new(-x.clamp(start, end)).value()
}

fn silu(x: V) -> V {
    gated(x, interval(), |x| Logistic::new(-x).divide(x))
}
