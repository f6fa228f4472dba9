//! The inverse hyperbolic functions and the logit, as logarithms of numbers in two parts.

use super::prelude::*;
use crate::numerics::logarithm::{E, Log};
use crate::numerics::wide::wide_quotient;

pub const ASINH: Op =
    Op::approximate("asinh", Unary(asinh)).about("The inverse hyperbolic sine.").edges("Odd.");

pub const ACOSH: Op = Op::approximate("acosh", Unary(acosh))
    .about("The inverse hyperbolic cosine.")
    .edges("+0 at 1, and NaN below it.");

pub const ATANH: Op = Op::approximate("atanh", Unary(atanh))
    .about("The inverse hyperbolic tangent.")
    .edges("Odd, ±∞ at ±1, and NaN beyond.");

pub const LOGIT: Op = Op::approximate("logit", Unary(logit))
    .about("`log(x / (1 − x))`, the inverse of the sigmoid.")
    .edges("−∞ at ±0, +0 at ½, +∞ at 1, and NaN outside `[0, 1]`.");

/// From here on `x²` hides the 1 beside it.
const LARGE: f64 = (1u64 << 40) as f64;

fn log_of_twice(x: V) -> V {
    Log::new(x, Domain::Any, E).doubled().value()
}

/// Near 0 the root's error would be large beside the result.
fn asinh(x: V) -> V {
    let (a, end) = (x.abs().named("a"), 0.5);
    let formula = "(ln(sqrt(x) + sqrt(x + 1)) / sqrt(x) - 1) / x";
    let series = Polynomial { formula, scale: "0.96 / x", over: (0.0, end * end), extra_bits: 0.0 };
    let sum = Wide::product_sum(a, a, 1.0.into()).sqrt(false).plus_lesser(a.into());
    let y =
        select(a.lt(end), (a * a * a).mul_add(series.at(a * a), a), Log::of_wide(sum, Domain::Usual).value());
    y.unless(!a.lt(LARGE), [a], |[a]| log_of_twice(a)).with_sign_of(x)
}

fn acosh(x: V) -> V {
    let square = Wide::product(x, x);
    let less_one = if target().careful() {
        Wide { hi: square.hi - 1.0, ..square }.normalized()
    } else {
        ((x - 1.0) * (x + 1.0)).into()
    };
    let y = Log::of_wide(Wide::from(x).plus_lesser(less_one.sqrt(true)), Domain::Usual).value();
    y.unless(x.is_outside(1.0, LARGE), [x], |[x]| select(x.ge(1.0), log_of_twice(x), f64::NAN))
}

/// `log(1 + 2a / (1 − a)) / 2`.
fn atanh(x: V) -> V {
    let a = x.abs().named("a");
    let ratio = wide_quotient((a + a).into(), Wide::ordered_sum(1.0.into(), -a));
    let y = Log::of_one_plus(ratio, Domain::Usual) * 0.5;
    // For a tiny `a`, the quotient's rounding and the logarithm's would add up.
    let y =
        if target().careful() { select(a.lt(target().by_range(two_to(-13), two_to(-28))), a, y) } else { y };
    y.unless(!a.lt(1.0), [a], |[a]| select(a.eq(1.0), f64::INFINITY, f64::NAN)).with_sign_of(x)
}

/// `±log(1 + (1 − 2m) / m)`, where `m` is the distance from the nearer end.
fn logit(x: V) -> V {
    let m = x.at_most(1.0 - x).named("m");
    let y = Log::of_one_plus(wide_quotient(Wide::ordered_sum(1.0.into(), m * -2.0), m.into()), Domain::Usual);
    y.unless(m.is_outside(two_to(-90), 1.0), [m], |[m]| -Log::new(m, Domain::Any, E).value())
        .with_sign_of(x - 0.5)
}
