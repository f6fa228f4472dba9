//! The fused multiply-add, also where the hardware has none or would round twice.
//!
//! If the product is exact, the sum rounded to odd in a wider type rounds correctly to a narrower one.

use super::prelude::*;
use crate::Type;
use crate::numerics::wide::exactly;

pub const MUL_ADD: Op = Op::exact("mul_add", Ternary(mul_add)).about("`a · b + c`, rounded once.");

fn mul_add(a: V, b: V, c: V) -> V {
    match (target().element, target().isa.fma) {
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

/// Boldo and Melquiond's method, which holds while nothing overflows or underflows.
fn emulated(a: V, b: V, c: V) -> V {
    // Only the first factor of an exact product may be subnormal.
    let swap = b.abs().lt(a.abs());
    let product = Wide::product(select(swap, b, a), select(swap, a, b));
    let sum = Wide::sum(product.hi, c);
    let [low, lower] = [sum, product].map(|wide| wide.lo.expect("f64 is not roomy"));
    let y = sum.hi + odd_sum(low, lower);
    let usual = product.hi.abs().gt(two_to(-900)) & y.abs().lt(f64::INFINITY);
    y.unless(!usual, [a, b, c], |[a, b, c]| a.apply("fma", [b, c]))
}
