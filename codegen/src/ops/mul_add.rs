//! The fused multiply-add, also where the hardware has none or would round twice.
//!
//! If the product is exact, the sum rounded to odd in a wider type rounds correctly to a narrower one.

use super::ldexp::scale_widely;
use super::prelude::*;
use crate::numerics::bits::power_of_two;
use crate::numerics::wide::exactly;
use crate::targets::Type;

pub const MUL_ADD: Op =
    Op::exact("mul_add", Ternary(mul_add)).about("`a · b + c`, rounded once.").commutative();

fn mul_add(a: V, b: V, c: V) -> V {
    match (target().element, target().profile.fma) {
        (Type::F16, _) => odd_sum(a * b, c),
        // A product of two bf16 can leave the range of f32.
        (Type::Bf16, _) => in_f64(&[a, b, c], |x| odd_sum(x[0] * x[1], x[2]).sticky()),
        (_, true) => a.mul_add(b, c),
        (Type::F32, false) => in_f64(&[a, b, c], |x| odd_sum(x[0] * x[1], x[2])),
        (Type::F64, false) => emulated(a, b, c),
    }
}

fn odd_sum(a: V, b: V) -> V {
    exactly(|| Wide::sum(a, b)).to_odd()
}

/// Boldo and Melquiond's method, which holds while nothing overflows or underflows. The high part is the
/// result, and the low part has the sign of its rounding error.
fn exact_sum(product: Wide, c: V) -> Wide {
    let sum = Wide::sum(product.hi, c);
    let [low, lower] = [sum, product].map(|wide| wide.lo.expect("f64 is not roomy"));
    Wide::sum(sum.hi, odd_sum(low, lower))
}

fn emulated(a: V, b: V, c: V) -> V {
    // Only the first factor of an exact product may be subnormal.
    let (lesser, greater) = a.by_magnitude(b);
    let product = Wide::product(lesser, greater);
    let y = exact_sum(product, c).hi;
    y.unless(!(product.hi.abs().gt(two_to(-900)) & y.is_finite()), [a, b, c], rescaled)
}

/// The same method on the significands, for any operands.
fn rescaled([a, b, c]: [V; 3]) -> V {
    let [(ka, ma), (kb, mb), (kc, mc)] = [a, b, c].map(|x| {
        let (k, m) = x.abs().exponent_and_mantissa(Domain::Any);
        (k.named("k"), m.with_sign_of(x).named("m"))
    });
    let (k, gap) = ((ka + kb).named("k"), (kc - (ka + kb)).named("gap"));
    // Far below the product's last bit, only the sign of `c` counts.
    let sum = exact_sum(Wide::product(ma, mb), mc * power_of_two(gap.clamp(-200.0, 60.0)));
    // A subnormal result is rounded again. That goes wrong only at a tie which the first rounding made.
    let y = scale_widely(sum.hi, k).named("y");
    let lost = (sum.hi - scale_widely(y, -k)).named("lost");
    let is_tie = lost.abs().eq(power_of_two((-1075.0 - k).clamp(-500.0, 500.0)));
    let error = sum.lo.expect("f64 is not roomy");
    let y = select(is_tie & (lost * error).gt(0.0), y + V::from(f64::from_bits(1)).with_sign_of(lost), y);

    let y = select(c.eq(0.0), a * b, select(gap.lt(57.0) & c.is_finite(), y, c));
    // With a zero, infinite or NaN factor, the plain product is exact.
    select(k.is_finite() & a.is_finite() & b.is_finite(), y, a * b + c)
}
