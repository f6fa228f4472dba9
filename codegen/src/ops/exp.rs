//! The exponentials.

use super::prelude::*;
use crate::numerics::exponential::{NATURAL, Rate, binary_exponential, exponential, usual_limit};
use std::f64::consts::{LN_10, LOG2_E};

pub const EXP: Op = Op::approximate("exp", Unary(exp))
    .about("`eˣ`.")
    .edges("1 at ±0, +0 at −∞, and finite as long as the true value is.")
    .all_unrolls();

pub const EXP2: Op =
    Op::approximate("exp2", Unary(exp2)).about("`2ˣ`.").edges("Exact at integers, and +0 at −∞.");

pub const EXP10: Op = Op::approximate("exp10", Unary(|x| at_rate(x, Rate("ln(10)", LN_10))))
    .about("`10ˣ`.")
    .edges("1 at ±0, and +0 at −∞.");

pub fn exp(x: V) -> V {
    at_rate(x, NATURAL)
}

fn at_rate(x: V, rate: Rate) -> V {
    guarded_exponents(x.abs().gt(usual_limit() / rate.1), [x], |[x], domain| {
        exponential(x.into(), rate, domain)
    })
}

fn exp2(x: V) -> V {
    guarded_exponents(x.abs().gt(usual_limit() * LOG2_E), [x], |[x], domain| binary_exponential(x, domain))
}
