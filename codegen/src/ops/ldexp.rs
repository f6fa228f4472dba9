//! Scaling by a power of two.

use super::prelude::*;
use crate::numerics::bits::power_of_two;

pub const LDEXP: Op = Op::exact("ldexp", Binary(ldexp))
    .signature(&SCALING)
    .about("`a · 2ᵇ`, where `b` is an `i32`.")
    .edges("Rounded once for every `b`, subnormal inputs and results included.")
    .all_unrolls();

/// `n` is a whole number. Where it was too large to be exact as a float, the result is 0 or infinite anyway.
fn ldexp(x: V, n: V) -> V {
    if target().profile.exponent_ops {
        return x.apply(Primitive::Scale, [n]);
    }
    (x * power_of_two(n)).unless(n.abs().gt(reach()), [x, n], |[x, n]| scale_widely(x, n))
}

/// The largest `n` for which both `2ⁿ` and `2⁻ⁿ` are normal.
fn reach() -> f64 {
    (target().precision.bias() - 1).into()
}

/// Three factors span the whole range. The largest comes last: so an earlier product can be rounded only
/// if the last one takes it to zero.
pub fn scale_widely(x: V, n: V) -> V {
    let last = n.clamp(-reach(), reach()).named("last");
    let middle = (n - last).clamp(-reach(), reach()).named("middle");
    let first = (n - last - middle).clamp(-reach(), reach()).named("first");
    x * power_of_two(first) * power_of_two(middle) * power_of_two(last)
}
