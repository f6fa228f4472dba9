//! The gamma function, from `a! = exp(a · (log(1 + a) − 1))` times a piecewise polynomial.
//!
//! Above zero `Γ(a) = a! / a`. Below it, on the slow path, `Γ(−a) = −π / (a! · sin π a)`.

use super::prelude::*;
use crate::numerics::angle::Angle;
use crate::numerics::exponential::{Exp, fine_table, headroom};
use crate::numerics::logarithm::Log;
use crate::numerics::piecewise::Local;
use crate::numerics::sine::steps;
use crate::numerics::wide::wide_quotient;

pub const GAMMA: Op = Op::approximate("gamma", Unary(gamma))
    .about("The gamma function.")
    .edges("±∞ at ±0, NaN at the negative integers and at −∞, and finite as long as the true value is.")
    .one_method();

/// Past minus this, the function rounds to zero even beside its poles.
pub fn end() -> f64 {
    target().by_range(43.0, 186.0)
}

/// `a!` for `0 ≤ a ≤ end`, as an exponent and a factor.
pub fn factorial(a: V) -> (Wide, Local) {
    let next = Wide::ordered_sum(1.0.into(), a);
    let log = Log::fine(next.hi, Domain::Usual).wide().plus_product(next.hi.rough_recip(), next.lo);
    let factor = Piecewise {
        label: "gamma",
        formula: "exp(lgamma(1 + x) + x - x * ln(1 + x))",
        end: end(),
        widths: 8,
        min_pieces: 32,
        is_factor: true,
        extra_bits: if target().roomy() { 2.0 } else { 0.5 },
        ..PIECEWISE
    };
    (Wide::from(V::from(-1.0)).plus_lesser(log).scaled(a), factor.at(a))
}

/// `sin(π a) / π` for `a ≥ 0`.
pub fn reflection(a: V) -> Wide {
    Angle::half_turns(a, Domain::Any, steps(), 0.0).wide_sine().by(Wide::constant("1 / pi"))
}

/// Below this `Γ(x)` is `1 / x`.
pub fn tiny() -> f64 {
    target().by_range(two_to(-40), two_to(-70))
}

fn gamma(x: V) -> V {
    let a = x.at_most(target().by_range(36.0, 172.0)).named("a");
    let (exponent, factor) = factorial(a);
    let exp = Exp::new(exponent, fine_table());
    let y = exp
        .scaling(-headroom(), |head| wide_quotient(factor.times_one_plus(exp.rest()), a.into()).times(head));
    y.unless(!x.gt(tiny()), [x], |[x]| select(x.abs().gt(tiny()), below_zero(-x), 1.0 / x))
}

fn below_zero(a: V) -> V {
    let (exponent, factor) = factorial(a.at_most(end()));
    let exp = Exp::new(-exponent, fine_table());
    let ratio = wide_quotient(Wide::new(1.0.into(), exp.rest()), factor.wide().by(reflection(a)));
    // A zero keeps the sign of the ratio.
    select(a.is_whole(), f64::NAN, -exp.scaling(headroom(), |head| ratio.times(head)).copysign(ratio.hi))
}
