//! The exact ops of one operand that take an instruction or two.

use super::prelude::*;

pub const SQR: Op = Op::exact("sqr", Unary(|x| x * x)).about("`x²`.");
pub const SQRT: Op = Op::exact("sqrt", Unary(V::sqrt)).about("`√x`.").edges("NaN below zero; −0 stays −0.");
pub const RECIP: Op = Op::exact("recip", Unary(|x| 1.0 / x)).about("`1 / x`.");

pub const FLOOR: Op =
    Op::exact("floor", Unary(|x| x.apply(Primitive::Floor, []))).about("The integer at or below `x`.");
pub const CEIL: Op =
    Op::exact("ceil", Unary(|x| x.apply(Primitive::Ceil, []))).about("The integer at or above `x`.");
pub const TRUNC: Op =
    Op::exact("trunc", Unary(|x| x.apply(Primitive::Trunc, []))).about("`x` without its fraction.");
pub const ROUND_EVEN: Op = Op::exact("round_even", Unary(|x| x.apply(Primitive::RoundEven, [])))
    .about("The nearest integer, ties to even.");
pub const ROUND: Op = Op::exact("round", Unary(round)).about("The nearest integer, ties away from zero.");

pub const SIGN: Op = Op::exact("sign", Unary(|x| select(x.abs().gt(0.0), V::from(1.0).with_sign_of(x), x)))
    .about("1 above zero, and −1 below.")
    .edges("±0 and NaN pass through.");

/// With ½ itself, the sum of the float before that would round up to 1.
fn round(x: V) -> V {
    let below_half = 0.5 - two_to(-1 - target().precision.digits() as i32);
    (x + V::from(below_half).with_sign_of(x)).apply(Primitive::Trunc, [])
}
