//! The complementary error function and its relatives, as `exp(−x²)` times a piecewise polynomial.

use super::prelude::*;
use crate::numerics::exponential::{Exp, Rate, fine_table, headroom, usual_limit};
use crate::numerics::piecewise::Local;
use crate::numerics::wide::quotient;

pub const ERFC: Op = Op::approximate("erfc", Unary(erfc))
    .about("`1 − erf(x)`, accurate in the tail.")
    .edges("Within `[0, 2]`: 2 at −∞ and +0 at +∞.");

pub const NDTR: Op = Op::approximate("ndtr", Unary(ndtr))
    .about("The standard normal distribution function, `erfc(−x / √2) / 2`.")
    .edges("Within `[0, 1]`: +0 at −∞ and 1 at +∞.");

pub const ERFCX: Op = Op::approximate("erfcx", Unary(erfcx))
    .about("`exp(x²) · erfc(x)`.")
    .edges("+0 at +∞, +∞ at −∞, and finite as long as the true value is.");

/// Here `erfc` rounds to 0.
fn end() -> f64 {
    target().by_range(10.1, 27.3)
}

fn factor(a: V, formula: &str, end: f64) -> Local {
    let min_pieces = target().precision.pick(8, 32);
    // In a profile with few pieces, the higher terms would be too large at the end of the first.
    let exact_at_zero = !target().careful() || target().profile.pieces.is_none();
    Piecewise {
        label: "erfc",
        formula,
        end,
        widths: 4,
        min_pieces,
        is_factor: true,
        exact_at_zero,
        ..PIECEWISE
    }
    .at(a)
}

/// `exp(rate · x²)` times a formula of `|x|`, which rounds to 0 at `end`.
fn tail(x: V, rate: Rate, formula: &str, end: f64) -> V {
    let a = x.abs().at_most(end).named("a");
    let exp = Exp::of_product(a, a.into(), rate, fine_table());
    exp.scaling(headroom(), |head| factor(a, formula, end).times(&exp, head)).named("tail")
}

fn erfc(x: V) -> V {
    let tail = tail(x, Rate("-1", -1.0), "erfcx(x)", end());
    select(x.lt(0.0), 2.0 - tail, tail)
}

fn ndtr(x: V) -> V {
    let tail = tail(x, Rate("-0.5", -0.5), "erfcx(x / sqrt(2)) / 2", target().by_range(14.3, 38.6));
    select(x.gt(0.0), 1.0 - tail, tail)
}

/// Below zero it is `2 · exp(x²) − erfcx(−x)`.
fn erfcx(x: V) -> V {
    let grown = |a: V| Exp::of_product(a, a.into(), Rate("1", 1.0), fine_table());
    let a = x.abs().named("a");
    let (exp, scaled) = (grown(a), factor(a, "erfcx(x)", end()));
    let below = Wide::from(exp.head(1)).plus_lesser(-scaled.wide()).plus_product(exp.head(1), exp.rest());
    let rare = x.lt(-usual_limit().sqrt()) | x.gt(end());
    select(x.lt(0.0), below.value(), scaled.value()).unless(rare, [x], |[x]| {
        select(
            x.lt(0.0),
            grown(x.abs().at_most(target().by_range(9.5, 26.7))).near_overflow(2.0),
            asymptotic(x),
        )
    })
}

/// `erfcx` past `end`, as `(1 / √π + P(1 / x²) / x²) / x`.
fn asymptotic(x: V) -> V {
    let formula = "(erfcx(1 / sqrt(x)) / sqrt(x) - 1 / sqrt(pi)) / x";
    let series =
        Polynomial { formula, scale: "0.56 / x", over: (0.0, 1.0 / (end() * end())), extra_bits: 0.0 };
    let t = (1.0 / (x * x)).named("t");
    let y = quotient(
        Wide::constant("1 / sqrt(pi)").plus_product(t, series.at(t)),
        (x * two_to(-headroom())).into(),
    );
    select(x.is_finite(), y * two_to(-headroom()), 0.0)
}
