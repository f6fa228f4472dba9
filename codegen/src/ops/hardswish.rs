//! The hard swish.

use super::prelude::*;
use crate::numerics::exponential::headroom;
use crate::numerics::gate::gated;

pub const HARDSWISH: Op = Op::approximate("hardswish", Unary(hardswish))
    .about("`x · clamp(x + 3, 0, 6) / 6`.")
    .edges("−0 from −3 down, and `x` from 3 up.");

fn hardswish(x: V) -> V {
    if !target().careful() {
        let x = x.at_least(-3.0);
        return x * ((x + 3.0) * (1.0 / 6.0)).at_most(1.0);
    }
    gated(x, (-3.0, 3.0), |x| {
        let sixth = Wide::constant(&format!("exp2({}) / 6", headroom()));
        let sum = Wide::ordered_sum(3.0.into(), x);
        sum.scaled(sixth.hi).plus_product(sum.hi, sixth.lo).times(x)
    })
}
