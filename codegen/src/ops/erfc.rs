//! The complementary error function, as `exp(−x²)` times a piecewise polynomial.

use super::prelude::*;
use crate::numerics::exponential::{Exp, fine_table, headroom};

pub const ERFC: Op = Op::approximate("erfc", Unary(erfc))
    .about("`1 − erf(x)`, accurate in the tail.")
    .edges("Within `[0, 2]`: 2 at −∞ and +0 at +∞.");

fn erfc(x: V) -> V {
    let end = target().by_range(10.1, 27.3);
    let a = x.abs().at_most(end).named("a");
    let (exp, rest) = gaussian_times(a, -a, "erfcx(x)", end);
    let tail = exp.scaling(headroom(), |head| rest.times(head)).named("tail");
    select(x.lt(0.0), 2.0 - tail, tail)
}

/// `exp(a · b)` and, to be multiplied by its head, the rest of it times a formula on `[0, end]`.
pub fn gaussian_times(a: V, b: V, formula: &str, end: f64) -> (Exp, Wide) {
    let exp = Exp::new(Wide::product(a, b), fine_table());
    let factor = Piecewise {
        label: "erfc",
        formula,
        end,
        widths: 4,
        min_pieces: target().precision.pick(8, 32),
        is_factor: true,
        ..PIECEWISE
    };
    (exp, factor.at(a).times_one_plus(exp.rest()))
}
