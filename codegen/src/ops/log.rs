//! The logarithms.

use super::prelude::*;
use crate::numerics::logarithm::{E, Log};

pub const LOG: Op = Op::approximate("log", Unary(|x| log(x, E)))
    .about("The natural logarithm.")
    .edges("+0 at 1, −∞ at ±0, and NaN below zero.");

pub const LOG2: Op = Op::approximate("log2", Unary(|x| log(x, "2")))
    .about("The logarithm to base 2.")
    .edges("Exact at powers of two, −∞ at ±0, and NaN below zero.");

pub const LOG10: Op = Op::approximate("log10", Unary(|x| log(x, "10")))
    .about("The logarithm to base 10.")
    .edges("+0 at 1, −∞ at ±0, and NaN below zero.");

pub const LOG1P: Op = Op::approximate("log1p", Unary(log1p))
    .about("`log(1 + x)`, accurate near 0.")
    .edges("Zero keeps its sign; −∞ at −1, and NaN below it.");

fn log(x: V, base: &'static str) -> V {
    guarded_exponents(x.is_unusual(), [x], |[x], domain| Log::new(x, domain, base).value())
}

fn log1p(x: V) -> V {
    let rare = (x + 1.0).is_outside(two_to(-100), two_to(100));
    guarded_exponents(rare, [x], |[x], domain| Log::of_one_plus(x.into(), domain).copysign(x))
}
