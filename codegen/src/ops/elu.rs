//! The exponential linear unit.

use super::expm1::wide_expm1;
use super::prelude::*;
use crate::numerics::exponential::headroom;
use crate::numerics::wide::exact_mul_add;

pub const ELU: Op = Op::approximate("elu", Binary(elu))
    .signature(&WITH_ALPHA)
    .about("`alpha · (eˣ − 1)` where `x < 0`, and `x` elsewhere.")
    .edges("`−alpha` at −∞.");

fn elu(x: V, alpha: V) -> V {
    let negative = x.lt(0.0);
    let expm1 = wide_expm1(x.at_most(0.0));
    let Some(lo) = expm1.lo else {
        return select(negative, alpha * expm1.hi, x);
    };
    // `alpha` is brought towards the middle of the range, so that neither product underflows or overflows.
    let small = alpha.abs().lt(two_to(headroom() - 1));
    let lifted = alpha * select(small, two_to(headroom()), 0.5);
    let y = exact_mul_add(expm1.hi, lifted, lifted * lo) * select(small, two_to(-headroom()), 2.0);
    // Only the plain product is right for a zero or infinite `alpha`.
    let ordinary = alpha.abs().gt(0.0) & alpha.abs().lt(f64::INFINITY);
    // Partial products that all underflow add up to +0.
    let y = if target().profile.fma { y } else { y.copysign(-alpha) };
    select(negative, select(ordinary, y, -alpha), x)
}
