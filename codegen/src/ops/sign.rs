//! The ops on the sign alone. They work on the element's bits, so a vector holds twice as many 16-bit
//! elements as it would in f32, and a NaN is treated like any number.

use super::prelude::*;

pub const ABS: Op = Op::exact("abs", UnaryBits(|x| x.magnitude())).about("The magnitude of `x`.");
pub const NEG: Op =
    Op::exact("neg", UnaryBits(|x| x ^ x.top_bit())).about("`−x`.").edges("A NaN's sign flips too.");

pub const COPYSIGN: Op = Op::exact("copysign", BinaryBits(|a, b| a.magnitude() | b.sign()))
    .about("The magnitude of `a` with the sign of `b`.")
    .edges("Of a NaN in `b`, only the sign counts. A NaN in `a` gets that sign.")
    .all_unrolls();
