//! The exponential linear unit.

use super::expm1::Expm1;
use super::prelude::*;
use crate::numerics::exponential::headroom;

pub const ELU: Op = Op::approximate("elu", Binary(elu))
    .signature(&WITH_ALPHA)
    .about("`alpha · (eˣ − 1)` where `x < 0`, and `x` elsewhere.")
    .edges("`−alpha` at −∞.");

fn elu(x: V, alpha: V) -> V {
    let y = Expm1::new(x, Domain::Usual).wide().times(alpha);
    if !target().careful() {
        return select(x.lt(0.0), y, x);
    }
    // Partial products that underflow would each be rounded.
    let y = if target().profile.fma { y } else { select(x.gt(-two_to(-60)), x * alpha, y) };
    select(x.lt(0.0), y, x).unless(
        alpha.abs().is_outside(two_to(-30), two_to(30)),
        [x, alpha],
        |[x, alpha]| with_any_alpha(x, alpha),
    )
}

fn with_any_alpha(x: V, alpha: V) -> V {
    // `alpha` is brought towards the middle of the range, so that neither product underflows or overflows.
    let small = alpha.abs().lt(two_to(headroom() - 1));
    let lifted = alpha * select(small, two_to(headroom()), 0.5);
    let y = Expm1::new(x, Domain::Usual).wide().times(lifted) * select(small, two_to(-headroom()), 2.0);
    // Only the plain product is right for a zero or infinite `alpha`.
    let ordinary = alpha.abs().gt(0.0) & alpha.is_finite();
    select(x.lt(0.0), select(ordinary, y.copysign(-alpha), -alpha), x)
}
