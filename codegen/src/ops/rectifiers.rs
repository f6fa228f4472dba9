//! The exact ops that are linear in pieces.

use super::prelude::*;
use crate::numerics::wide::exactly;
use crate::targets::Type;

pub const CLAMP: Op = Op::exact("clamp", Ternary(V::clamp))
    .signature(&BOUNDED)
    .about("`x` cut to `[min, max]`, like `f32::clamp`.")
    .edges("NaN passes through. A NaN bound, or `min > max`, panics.");

pub const RELU: Op = Op::exact("relu", Unary(|x| x.at_least(0.0)))
    .about("0 where `x < 0`, and `x` elsewhere.")
    .edges("NaN and −0 pass through.");

pub const PRELU: Op = Op::exact("prelu", Binary(|a, b| select(a.ge(0.0) & b.eq(b), a, a * b)))
    .about("`a · b` where `a < 0`, and `a` elsewhere.")
    .edges("NaN if either is NaN.")
    .all_unrolls();

pub const LEAKY_RELU: Op = Op::exact("leaky_relu", Binary(leaky_relu))
    .signature(&WITH_ALPHA)
    .about("`alpha · x` where `x < 0`, and `x` elsewhere.");

fn leaky_relu(x: V, alpha: V) -> V {
    // With a zero `alpha` the limit at −∞ is zero, not the NaN of the product.
    let factor = x.at_least(select(alpha.eq(0.0), -1.0, f64::NEG_INFINITY));
    // `alpha` has all the bits of an f32, so for 16-bit types a product in f32 would be rounded twice.
    let product = match target().element {
        Type::F16 => exactly(|| Wide::product(alpha, factor)).to_odd(),
        // The error of the product can underflow in f32 where a bf16 does not.
        Type::Bf16 => in_f64(&[factor, alpha], |x| (x[0] * x[1]).sticky()),
        _ => factor * alpha,
    };
    select(x.lt(0.0), product, x)
}
