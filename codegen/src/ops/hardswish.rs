//! The hard swish.

use super::prelude::*;
use crate::numerics::wide::{exact_mul_add, residual};

pub const HARDSWISH: Op = Op::approximate("hardswish", Unary(hardswish))
    .about("`x · clamp(x + 3, 0, 6) / 6`.")
    .edges("−0 from −3 down, and `x` from 3 up.");

fn hardswish(x: V) -> V {
    let x = x.at_least(-3.0);
    if !target().careful() {
        return x * ((x + 3.0) * (1.0 / 6.0)).at_most(1.0);
    }
    let inside = x.at_most(3.0).named("inside");
    let sum = Wide::ordered_sum(3.0.into(), inside);
    let gate = (sum.hi * (1.0 / 6.0)).named("gate");
    let lost = Wide { hi: residual(sum.hi, gate, 6.0.into()), ..sum }.value().named("lost");
    let y = exact_mul_add(x, gate, inside * (1.0 / 6.0) * lost);
    // Partial products lose the sign of a zero, and overflow.
    if target().profile.fma { y } else { select(x.gt(3.0), x, y.copysign(x)) }
}
