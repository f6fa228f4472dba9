//! The binary arithmetic family.
//!
//! f32 has more than twice the bits of a 16-bit type, so rounding these results twice is harmless.

use super::prelude::*;
use crate::Type;
use crate::numerics::bits::sign_bit;

pub const ADD: Op = Op::exact("add", Clamped(|a, b| a + b)).about("`a + b`.").commutative().all_unrolls();
pub const SUB: Op = Op::exact("sub", Clamped(|a, b| a - b)).about("`a − b`.").all_unrolls();
pub const MUL: Op = Op::exact("mul", Clamped(|a, b| a * b)).about("`a · b`.").commutative().all_unrolls();
pub const DIV: Op = Op::exact("div", Clamped(|a, b| a / b)).about("`a / b`.").all_unrolls();

pub const MIN: Op = Op::exact("min", Binary(min))
    .about("The lesser of `a` and `b`.")
    .edges("NaN if either is NaN; −0 is below +0.")
    .commutative()
    .all_unrolls();

pub const MAX: Op = Op::exact("max", Binary(max))
    .about("The greater of `a` and `b`.")
    .edges("NaN if either is NaN; −0 is below +0.")
    .commutative()
    .all_unrolls();

pub const SQR_DIFF: Op = Op::exact("sqr_diff", Binary(sqr_diff))
    .about("`(a − b)²`.")
    .edges("The difference is rounded to the element type, and then its square.")
    .commutative()
    .all_unrolls();

pub const COPYSIGN: Op = Op::exact("copysign", Binary(V::copysign))
    .about("The magnitude of `a` with the sign of `b`.")
    .all_unrolls();

/// The two orders differ only for NaN and for zeros. Joining their bits keeps NaN and a minus sign.
fn min(a: V, b: V) -> V {
    (a.at_most(b).to_bits() | b.at_most(a).to_bits()).float()
}

/// Likewise, but the sign is minus only if it is so in both orders.
fn max(a: V, b: V) -> V {
    let (one, other) = (a.at_least(b).to_bits(), b.at_least(a).to_bits());
    ((one | other) ^ ((one ^ other) & sign_bit())).float()
}

fn sqr_diff(a: V, b: V) -> V {
    let difference = match target().element {
        Type::F16 => (a - b).apply("round_f16", []),
        Type::Bf16 => (a - b).apply("round_bf16", []),
        _ => a - b,
    };
    difference.named("difference") * difference
}
