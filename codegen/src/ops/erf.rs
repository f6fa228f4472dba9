//! The error function: piecewise polynomials up to where it rounds to 1.

use super::prelude::*;

pub const ERF: Op = Op::approximate("erf", Unary(erf))
    .about("The error function, `2/√π · ∫₀ˣ exp(−t²) dt`.")
    .edges("Odd, within `[−1, 1]`, and ±1 at ±∞.")
    .all_unrolls();

fn erf(x: V) -> V {
    if target().element.is_half() {
        return Piecewise { label: "erf", formula: "erf(x) / x", end: 2.75, ..PIECEWISE }.times_x(x);
    }
    let end = target().by_range(4.0, 6.0);
    let erf = Piecewise { label: "erf", formula: "erf(x)", end, near_identity: true, ..PIECEWISE };
    erf.at(x.abs().at_most(end).named("a")).value().with_sign_of(x)
}
