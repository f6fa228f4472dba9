//! The logarithms.

use super::prelude::*;
use crate::numerics::bits::power_of_two;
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
    guarded_exponents(x.is_unusual(), [x], |[x], domain| Log::new(x, domain, base, 8).value())
}

/// The logarithm of the rounded sum, with the sum's error added to the reduced argument.
fn log1p(x: V) -> V {
    // Past this the error is negligible, and its scaling would underflow.
    let large = two_to(100);
    let rare = !(x.gt(-1.0) & x.lt(large));
    guarded_exponents(rare, [x], |[x], domain| {
        let sum = (x + 1.0).named("sum");
        let mut log = Log::new(sum, domain, E, 8);
        let error = ((x.at_least(1.0) - sum) + x.at_most(1.0)) * log.inverse;
        let error = match (target().profile.exponent_ops, domain) {
            (true, _) => error.apply(Primitive::Scale, [-log.k]).below_or(1.0),
            (false, Domain::Usual) => error * power_of_two(-log.k),
            (false, Domain::Any) => 0.0.into(),
        };
        let r = Wide::ordered_sum(log.r, error);
        log.r = r.hi;
        if target().careful() {
            log.whole = log.whole.plus(r.lo);
        }
        log.value().copysign(x)
    })
}
