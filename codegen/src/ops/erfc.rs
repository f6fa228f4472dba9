//! The complementary error function, as `exp(−x²)` times a piecewise polynomial.

use super::prelude::*;
use crate::numerics::exponential::{Exp, Rate, fine_table, headroom};

pub const ERFC: Op = Op::approximate("erfc", Unary(erfc))
    .about("`1 − erf(x)`, accurate in the tail.")
    .edges("Within `[0, 2]`: 2 at −∞ and +0 at +∞.");

fn erfc(x: V) -> V {
    let end = target().by_range(10.1, 27.3);
    let a = x.abs().at_most(end).named("a");
    let exp = Exp::of_product(a, a.into(), Rate("-1", -1.0), fine_table());
    let (formula, min_pieces) = ("erfcx(x)", target().precision.pick(8, 32));
    let factor = Piecewise { label: "erfc", formula, end, widths: 4, min_pieces, is_factor: true, ..PIECEWISE }.at(a);
    let tail = exp.scaling(headroom(), |head| factor.times(&exp, head)).named("tail");
    select(x.lt(0.0), 2.0 - tail, tail)
}
