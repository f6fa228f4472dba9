//! The logarithm of the gamma function's magnitude.
//!
//! Up to 8 it is `(x − 1) (x − 2)` times a piecewise polynomial, and Stirling's series beyond. Below zero, on the slow
//! path, it follows the reflection of `gamma`, but beside its zeros there.

use super::gamma::{end, factorial, reflection, tiny};
use super::prelude::*;
use crate::numerics::bits::rounder;
use crate::numerics::logarithm::Log;
use crate::numerics::polynomial::values;
use crate::trace::coefficients::{Layout, Part};

pub const LGAMMA: Op = Op::approximate("lgamma", Unary(lgamma))
    .about("`log(abs(gamma(x)))`.")
    .edges("+0 at 1 and 2, and +∞ at ±∞, at ±0 and at the negative integers.")
    .one_method();

const STIRLING: f64 = 8.0;

fn lgamma(x: V) -> V {
    let log = Log::fine(x, Domain::Usual).wide();
    let y = Wide::select(x.lt(STIRLING), moderate(x, log), stirling(x, log)).value();
    y.unless(x.is_outside(tiny(), two_to(100)), [x], |[x]| unusual(x))
}

/// `log v! = v · (v − 1) · P(v + ½)`. Below ½ that serves with `v = x`, less `log x`.
fn moderate(x: V, log: Wide) -> Wide {
    let is_small = x.lt(0.5);
    let v = select(is_small, x, x - 1.0).named("v");
    let formula = "lgamma(x + 0.5) / (x - 0.5) / (x - 1.5)";
    let rest =
        Piecewise { label: "gamma", formula, end: STIRLING - 0.5, widths: 4, is_factor: true, ..PIECEWISE };
    let rest = rest.at((v + 0.5).at_most(STIRLING - 0.5)).wide();
    let product = rest.by(Wide::ordered_sum(V::from(-1.0), v).scaled(v));
    Wide::select(is_small, -log, V::from(0.0).into()).plus_lesser(product)
}

/// `x · (log x − 1) − log(x) / 2 + log(2π) / 2 + P(1 / x²) / x`.
fn stirling(x: V, log: Wide) -> Wide {
    let formula =
        "(lgamma(1 / sqrt(x)) + (1 / sqrt(x) - 0.5) * ln(x) / 2 + 1 / sqrt(x) - ln(2 * pi) / 2) / sqrt(x)";
    let series =
        Polynomial { formula, scale: "1 / x", over: (0.0, 1.0 / (STIRLING * STIRLING)), extra_bits: 0.0 };
    let t = (1.0 / x).named("t");
    let small = t.mul_add(series.at(t * t), log.hi.mul_add(-0.5, Wide::constant("ln(2 * pi) / 2").hi));
    Wide { hi: log.hi - 1.0, ..log }.scaled(x).plus(small)
}

fn unusual(x: V) -> V {
    let a = x.abs().named("a");
    let log = Log::fine(a, Domain::Any).wide();
    let huge = Wide { hi: log.hi - 1.0, ..log }.times(a * two_to(-32)) * two_to(32);
    let y = select(a.lt(tiny()), -log.hi, select(x.lt(0.0), below_zero(a, log), huge));
    select(a.eq(f64::INFINITY) | x.le(0.0) & a.is_whole(), f64::INFINITY, y)
}

/// `−log(a! · |sin π a| / π)`.
fn below_zero(a: V, log: Wide) -> V {
    let ((exponent, factor), in_table) = (factorial(a.at_most(end())), a.lt(end()));
    let exponent = Wide::select(in_table, exponent, stirling(a, log));
    let product = Wide::select(in_table, factor.wide(), a.into()).by(reflection(a)).normalized();
    let product = product.map(|part| part.with_sign_of(product.hi));
    let rest = Log::fine(product.hi, Domain::Usual).wide().plus(product.lo.map(|lo| lo / product.hi));
    let y = -Wide::sum(exponent.hi, rest.hi).plus(exponent.lo).plus(rest.lo).value();
    select(y.abs().lt(0.5) & a.gt(2.0), beside_zero(a), y)
}

/// Each unit below −2 has two zeros. There `1 / |Γ| − 1` is the distances from both times a smooth function.
fn beside_zero(a: V) -> V {
    const PER_UNIT: usize = 16;
    // Past these pieces, the floats next to each pole are already far from its zeros.
    let count = target().by_range(128, 256);
    let layout = Layout::Even { count, factor: PER_UNIT as f64 };
    // The first piece is half as wide as the others, and goes unused.
    let start = 2.0 - 0.5 / PER_UNIT as f64;
    let x = (a - start).named("x");
    let index = x.mul_add(PER_UNIT as f64, rounder(1)).to_bits();
    let [first, second] =
        [0, 1].map(|k| format!("(x + {start} - lgamma_zero(2 * floor(max(x + {start} - 2, 0)) + {k}))"));
    let formula = &format!("(exp(-lgamma(-{start} - x)) - 1) / {first} / {second}");
    let smooth = Piecewise { label: "gamma", formula, extra_bits: 1.0, ..PIECEWISE }.in_pieces(
        x.into(),
        layout,
        index,
    );

    let zeros =
        values("lgamma_zero(x)", 2 * count / PER_UNIT, &[Part::Digits(target().precision.digits()); 3]);
    let zeros = ((index - 1) >> PER_UNIT.ilog2())
        .row_of("gamma", &Vec::from_iter(zeros.chunks(2).map(<[_]>::concat)));
    let distance = |zero: &[V]| Wide::ordered_sum(a - zero[0], -zero[1]).plus(-zero[2]).normalized();
    -Log::of_one_plus(
        smooth.wide().by(distance(&zeros[..3]).by(distance(&zeros[3..]))).normalized(),
        Domain::Usual,
    )
}
