//! The reductions of a slice. A sum that overflows on the way, or whose terms underflow, is taken again
//! on a slow path, with its terms scaled.

use super::prelude::*;
use crate::numerics::bits::{largest, least_normal};
use crate::numerics::reductions::{Summation, may_hold_nan, peak, reduce_max, reduce_min};
use crate::targets::Type;
use crate::trace::{Reduction, index};

const BOUND: &str = "Within 20 ULP of the sum of the terms' magnitudes, and finite if the exact sum is.";

pub const SUM: Op =
    Op::approximate("sum", Unary(sum)).signature(&TOTAL).about("The sum of a slice.").edges(BOUND);

pub const DOT: Op = Op::approximate("dot", Binary(dot))
    .signature(&PAIRED_TOTAL)
    .about("The sum of the products of two slices.")
    .edges(BOUND);

pub const SUM_SQUARES: Op = Op::approximate("sum_squares", Unary(sum_squares))
    .signature(&TOTAL)
    .about("The sum of the squares of a slice.")
    .edges(BOUND);

pub const REDUCE_MIN: Op =
    Op::exact("reduce_min", Unary(reduce_min)).signature(&EXTREME).about("The smallest element of a slice.");

pub const REDUCE_MAX: Op =
    Op::exact("reduce_max", Unary(reduce_max)).signature(&EXTREME).about("The largest element of a slice.");

pub const ARG_MAX: Op = Op::exact("arg_max", Unary(arg_max))
    .signature(&PLACE)
    .about("The index of the largest element of a slice.");

/// A reduction does little else, so it compensates seldom.
const SUMS: Summation = Summation { block: 8, closely: false, overflows: true };

/// Shrunk by this, and by its square, no sum of factors or of their products overflows.
fn shrink() -> f64 {
    two_to(target().by_range(-82, -546))
}

fn sum(x: V) -> V {
    let (usual, shrunk) = (SUMS.of(x), x * shrink());
    unless(usual, !usual.is_finite(), regrown(SUMS.of(shrunk), SUMS.of(shrunk.abs()), 1.0))
}

fn dot(a: V, b: V) -> V {
    let (lesser, greater) = a.by_magnitude(b);
    // Beside an infinity, a factor must not vanish.
    let (c, d) = (select(greater.is_finite(), lesser * shrink(), lesser), greater * shrink());
    let shrunk = regrown(SUMS.of_products(c, d), SUMS.of_products(c.abs(), d.abs()), shrink());
    products(SUMS.of_products(a, b), (lesser, greater), shrunk)
}

fn sum_squares(x: V) -> V {
    let shrunk = SUMS.of_products(x * shrink(), x * shrink());
    products(SUMS.of_products(x, x), (x, x), regrown(shrunk, shrunk, shrink()))
}

/// A sum of products: `usual`, unless it overflowed, or is so small that underflow may have cost it a rounding.
fn products(usual: V, (lesser, greater): (V, V), shrunk: V) -> V {
    // If this overflows, some product is so large that the small ones do not count.
    let lifted = SUMS.of_products(lesser * two_to(100), greater);
    let lifted = select(lifted.is_finite(), lifted * two_to(-100), usual);
    let is_small = usual.abs().lt(1.0);
    let slow = unless(unless(usual, is_small, lifted), !is_small, shrunk);
    unless(usual, usual.abs().is_outside(least_normal() * two_to(40), f64::INFINITY), slow)
}

/// Terms of f16 can do neither in f32.
fn unless(usual: V, rare: Mask, slow: V) -> V {
    if target().element == Type::F16 { usual } else { by_row_unless([usual], rare, [slow])[0] }
}

/// A sum from that of its terms times `shrink()` and `more`, and that of their magnitudes.
fn regrown(sum: V, size: V, more: f64) -> V {
    // The exact sum may be finite wherever this one is within its error of the largest number.
    let limit = largest() * shrink() * more;
    let error = size * (SUMS.roundings() as f64 * two_to(-(target().precision.digits() as i32)));
    select((sum.abs() - error).le(limit), sum.clamp(-limit, limit), sum) * (1.0 / shrink()) * (1.0 / more)
}

/// The index of the first NaN, or else of the first largest element. It is exact for 2²⁴ elements.
fn arg_max(x: V) -> V {
    let least = Reduction::joining(f64::INFINITY, V::at_most);
    let first = |found: Mask| {
        let places = select(found, index(), f64::INFINITY);
        least.of(places, places).named("first")
    };
    let (usual, nan) = (first(x.eq(peak(x))), first(x.ne(x)));
    by_row_unless([usual], may_hold_nan(x), [select(nan.is_finite(), nan, usual)])[0]
}
