//! The exact ops of one operand that are a single instruction.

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
