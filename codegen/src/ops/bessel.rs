//! The modified Bessel functions of the first kind, of orders 0 and 1.
//!
//! The scaled ones are piecewise polynomials up to where the plain ones overflow, and an asymptotic
//! form on a slow path beyond. The plain ones multiply the same polynomials by `exp |x|`.

use super::prelude::*;
use super::rsqrt::estimated_rsqrt;
use crate::numerics::exponential::{Exp, fine_table};
use crate::numerics::piecewise::Local;

pub const I0: Op = Op::approximate("i0", Unary(i0))
    .about("The modified Bessel function of the first kind, of order 0.")
    .edges("Even, at least 1, +∞ at ±∞, and finite as long as the true value is.")
    .all_unrolls();

pub const I0E: Op = Op::approximate("i0e", Unary(i0e))
    .about("`i0(x) · exp(−abs(x))`.")
    .edges("Even, within `[0, 1]`, and +0 at ±∞.");

pub const I1: Op = Op::approximate("i1", Unary(i1))
    .about("The modified Bessel function of the first kind, of order 1.")
    .edges("Odd, ±∞ at ±∞, and finite as long as the true value is.");

pub const I1E: Op =
    Op::approximate("i1e", Unary(i1e)).about("`i1(x) · exp(−abs(x))`.").edges("Odd, and ±0 at ±∞.");

/// Just past the overflow of `i0` and `i1`.
fn end() -> f64 {
    target().by_range(92.0, 714.0)
}

fn scaled(formula: &str, a: V, near_identity: bool) -> Local {
    // Near its zero, order 1 is accurate only on short pieces.
    let widths = if near_identity { target().by_range(8, 16) } else { 8 };
    let min_pieces = if near_identity && !target().roomy() { 32 } else { target().precision.pick(8, 32) };
    Piecewise {
        label: "bessel",
        formula,
        end: end(),
        widths,
        min_pieces,
        is_factor: true,
        near_identity,
        ..PIECEWISE
    }
    .at(a)
}

/// `exp(a) · scaled · factor`. The exponential alone would overflow before the product does.
fn grown(a: V, scaled: Local, factor: f64) -> V {
    let exp = Exp::new(a, fine_table());
    exp.scaling(-8, |head| scaled.times(&exp, head * factor))
}

fn i0(x: V) -> V {
    let a = x.abs().at_most(end()).named("a");
    let y = grown(a, scaled("i0e(x)", a, false), 1.0);
    // Only the fast tier's error is large enough to round below 1.
    if target().tier == crate::targets::Tier::Fast { y.at_least(1.0) } else { y }
}

fn i0e(x: V) -> V {
    let a = x.abs().named("a");
    scaled("i0e(x)", a, false).value().unless(a.gt(end()), [a], |[a]| asymptotic("i0e", a))
}

fn i1(x: V) -> V {
    let a = x.abs().at_most(end()).named("a");
    let large = grown(a, scaled("2 * i1e(x)", a, true), 0.5);
    // Near 0 the scaled function changes too fast beside itself for the product to be accurate.
    let series = Polynomial {
        formula: "(2 * i1(sqrt(x)) / sqrt(x) - 1) / x",
        scale: "2 * i1(sqrt(x)) / sqrt(x) / x",
        over: (0.0, 1.0),
        extra_bits: 0.0,
    };
    let small = (a * a * a).mul_add(series.at(a * a), a) * 0.5;
    select(a.lt(1.0), small, large).with_sign_of(x)
}

fn i1e(x: V) -> V {
    let a = x.abs().named("a");
    let y = scaled("2 * i1e(x)", a, true).value() * 0.5;
    y.unless(a.gt(end()), [a], |[a]| asymptotic("i1e", a)).with_sign_of(x)
}

/// A scaled function past `end`, as `(1 / √(2π) + P(1 / a) / a) / √a`.
fn asymptotic(function: &str, a: V) -> V {
    let series = Polynomial {
        formula: &format!("({function}(1 / x) / sqrt(x) - 1 / sqrt(2 * pi)) / x"),
        scale: "0.4 / x",
        over: (0.0, 1.0 / end()),
        extra_bits: 1.0,
    };
    let t = 1.0 / a;
    let (estimate, correction) = estimated_rsqrt(a, Domain::Any);
    let factor = Wide::constant("1 / sqrt(2 * pi)").plus_product(t, series.at(t));
    factor.plus_product(factor.value(), correction).times(estimate)
}
