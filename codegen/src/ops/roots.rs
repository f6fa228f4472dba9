//! The cube root, and the root of a sum of squares.

use super::prelude::*;
use crate::numerics::bits::rounder;
use crate::numerics::wide::residual;

pub const CBRT: Op = Op::approximate("cbrt", Unary(cbrt)).about("The cube root.").edges("Odd.");

pub const HYPOT: Op = Op::approximate("hypot", Binary(hypot))
    .commutative()
    .about("`√(a² + b²)`, with no early overflow or underflow.")
    .edges("+∞ if either is infinite, even beside NaN.");

fn cbrt(x: V) -> V {
    let (a, reach) = (x.abs().named("a"), two_to(target().precision.bias() - 8));
    let extreme = |[a]: [V; 1]| {
        select(a.gt(0.0) & a.is_finite(), usual_cbrt(a * toward_one(a, 63)) * toward_one(a, -21), a)
    };
    usual_cbrt(a).unless(a.is_outside(1.0 / reach, reach), [a], extreme).with_sign_of(x)
}

/// The factor that brings `a` nearer to 1 by `n` binades.
fn toward_one(a: V, n: i32) -> V {
    select(a.lt(1.0), two_to(n), two_to(-n))
}

/// `a = 8ⁿ · m` with `½ ≤ m < 4`.
fn usual_cbrt(a: V) -> V {
    let k = a.exponent_and_mantissa(Domain::Usual).0;
    let n = (k.mul_add(1.0 / 3.0, rounder(1)) - rounder(1)).named("n");
    let root = Piecewise { label: "cbrt", formula: "exp(ln(x + 0.5) / 3)", end: 3.5, widths: 4, ..PIECEWISE };
    root.at(a.times_two_to(n * -3.0).named("m") - 0.5).value().times_two_to(n)
}

fn hypot(a: V, b: V) -> V {
    // In order, so that the result is the same either way round. A NaN stays in one of the two.
    let (large, small) = (a.abs().at_least(b.abs()).named("large"), b.abs().at_most(a.abs()).named("small"));
    let (sum, reach) = (squares(large, small), two_to(target().precision.bias() * 3 / 4));
    sum.sqrt(false).value().unless(sum.hi.is_outside(1.0 / reach, reach), [large, small], |[large, small]| {
        let half = target().precision.pick(100, 700);
        let scale = toward_one(large, half);
        let y = squares(large * scale, small * scale).sqrt(true).value() * toward_one(large, -half);
        select(large.eq(f64::INFINITY) | small.eq(f64::INFINITY), f64::INFINITY, y)
    })
}

fn squares(a: V, b: V) -> Wide {
    let sum = a.mul_add(a, b * b).named("sum");
    Wide::from(sum)
        .plus(target().careful().then(|| residual(residual(sum, a, a), b, b)).map(|excess| -excess))
}
