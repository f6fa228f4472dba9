//! The cube root, and the root of a sum of squares.

use super::prelude::*;
use crate::numerics::bits::rounder;
use crate::numerics::wide::residual;

pub const CBRT: Op = Op::approximate("cbrt", Unary(cbrt)).about("The cube root.").edges("Odd.");

pub const HYPOT: Op = Op::approximate("hypot", Binary(hypot))
    .about("`√(a² + b²)`, with no early overflow or underflow.")
    .edges("+∞ if either is infinite, even beside NaN.");

fn cbrt(x: V) -> V {
    let (a, reach) = (x.abs().named("a"), two_to(target().precision.bias() - 8));
    let extreme = |[a]: [V; 1]| {
        let toward_one = |n: i32| select(a.lt(1.0), two_to(n), two_to(-n));
        select(a.gt(0.0) & a.is_finite(), usual_cbrt(a * toward_one(63)) * toward_one(-21), a)
    };
    usual_cbrt(a).unless(a.is_outside(1.0 / reach, reach), [a], extreme).with_sign_of(x)
}

/// `a = 8ⁿ · m` with `½ ≤ m < 4`.
fn usual_cbrt(a: V) -> V {
    let k = a.exponent_and_mantissa(Domain::Usual).0;
    let n = (k.mul_add(1.0 / 3.0, rounder(1)) - rounder(1)).named("n");
    let root = Piecewise { label: "cbrt", formula: "exp(ln(x + 0.5) / 3)", end: 3.5, widths: 4, ..PIECEWISE };
    root.at(a.times_two_to(n * -3.0).named("m") - 0.5).value().times_two_to(n)
}

fn hypot(a: V, b: V) -> V {
    let (sum, reach) = (squares(a, b), two_to(target().precision.bias() * 3 / 4));
    sum.sqrt(false).value().unless(sum.hi.is_outside(1.0 / reach, reach), [a, b], |[a, b]| {
        let (larger, half) = (a.abs().at_least(b.abs()), target().precision.pick(100, 700));
        let toward_one = |n: i32| select(larger.lt(1.0), two_to(n), two_to(-n));
        let y = squares(a * toward_one(half), b * toward_one(half)).sqrt(true).value() * toward_one(-half);
        select(a.abs().eq(f64::INFINITY) | b.abs().eq(f64::INFINITY), f64::INFINITY, y)
    })
}

fn squares(a: V, b: V) -> Wide {
    let sum = a.mul_add(a, b * b).named("sum");
    Wide::from(sum)
        .plus(target().careful().then(|| residual(residual(sum, a, a), b, b)).map(|excess| -excess))
}
