//! The binary arithmetic family.
//!
//! f32 has more than twice the bits of a 16-bit type, so rounding these results twice is harmless.

use super::prelude::*;
use crate::targets::Type;

pub const ADD: Op = Op::exact("add", Binary(|a, b| a + b))
    .signature(&CLAMPABLE)
    .about("`a + b`.")
    .commutative()
    .all_unrolls();
pub const SUB: Op =
    Op::exact("sub", Binary(|a, b| a - b)).signature(&CLAMPABLE).about("`a − b`.").all_unrolls();
pub const MUL: Op = Op::exact("mul", Binary(|a, b| a * b))
    .signature(&CLAMPABLE)
    .underflows()
    .about("`a · b`.")
    .commutative()
    .all_unrolls();
pub const DIV: Op =
    Op::exact("div", Binary(|a, b| a / b)).signature(&CLAMPABLE).underflows().about("`a / b`.").all_unrolls();

pub const MIN: Op = Op::exact("min", Binary(V::minimum))
    .about("The lesser of `a` and `b`.")
    .edges("NaN if either is NaN; −0 is below +0.")
    .commutative()
    .all_unrolls();

pub const MAX: Op = Op::exact("max", Binary(V::maximum))
    .about("The greater of `a` and `b`.")
    .edges("NaN if either is NaN; −0 is below +0.")
    .commutative()
    .all_unrolls();

pub const SQR_DIFF: Op = Op::exact("sqr_diff", Binary(sqr_diff))
    .about("`(a − b)²`.")
    .edges("The difference is rounded to the element type, and then its square.")
    .commutative()
    .all_unrolls();

fn sqr_diff(a: V, b: V) -> V {
    let difference = to_element(a - b).named("difference");
    difference * difference
}

/// The nearest value of the element type.
fn to_element(x: V) -> V {
    match target().element {
        Type::F16 => x.apply(Primitive::RoundF16, []),
        Type::Bf16 => x.apply(Primitive::RoundBf16, []),
        _ => x,
    }
}
