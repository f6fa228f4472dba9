//! The hyperbolic tangent: piecewise polynomials up to where it rounds to 1.

use super::prelude::*;

pub const TANH: Op = Op::approximate("tanh", Unary(tanh))
    .about("The hyperbolic tangent.")
    .edges("Odd, within `[−1, 1]`, and ±1 at ±∞.");

fn tanh(x: V) -> V {
    let (end, widths) = if target().element.is_half() { (4.8, 1) } else { (target().by_range(9.4, 19.5), 4) };
    let tanh = Piecewise { label: "tanh", formula: "tanh(x)", end, widths, near_identity: true, ..PIECEWISE };
    tanh.at(x.abs().at_most(end).named("a")).value().with_sign_of(x)
}
