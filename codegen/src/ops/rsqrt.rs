//! The reciprocal square root: an estimate, corrected by the series of `(1 − error)^(−1/2)`.

use super::prelude::*;
use crate::numerics::wide::residual;

pub const RSQRT: Op = Op::approximate("rsqrt", Unary(rsqrt))
    .about("`1 / √x`.")
    .edges("±∞ at ±0, +0 at +∞, and NaN below zero.");

fn rsqrt(x: V) -> V {
    let body = |[x]: [V; 1], domain| {
        let (estimate, correction) = estimated_rsqrt(x, domain);
        correction.map_or(estimate, |correction| estimate.mul_add(correction, estimate))
    };
    if target().profile.guarded == Some(true) {
        guarded(x.is_unusual(), [x], body)
    } else {
        body([x], Domain::Any)
    }
}

/// `1 / √x` to 14 bits without the divider: half the bits negated are within a tenth of it.
fn seeded(x: V) -> V {
    let seed =
        (V::from(1.0).to_bits() + (V::from(1.0).to_bits() >> 1) - (x.to_bits() >> 1)).float().named("seed");
    let rest = Polynomial {
        formula: "1 / sqrt(x)",
        scale: "1",
        over: (1.0, 1.186),
        extra_bits: 14.0 - target().bits(),
    };
    seed * rest.at(x * seed * seed)
}

/// `1 / √x` as `estimate · (1 + correction)`.
pub fn estimated_rsqrt(x: V, domain: Domain) -> (V, Option<V>) {
    let target = target();
    let (estimate, reach) = match (target.profile.estimates, target.careful()) {
        (true, _) => (x.apply(Primitive::RsqrtEstimate, []), two_to(-13)),
        (false, _) if domain == Domain::Usual => (seeded(x), two_to(-13)),
        (false, true) => (1.0 / x.sqrt(), two_to(3 - target.precision.digits() as i32)),
        (false, false) => return (1.0 / x.sqrt(), None),
    };
    let root = Wide::product(x, estimate.named("estimate"));
    let mut error = residual(1.0.into(), root.hi, estimate);
    if let Some(lo) = root.lo.filter(|_| target.careful()) {
        error = (-lo).mul_add(estimate, error);
    }
    let series = Polynomial {
        formula: "(1 / sqrt(1 - x) - 1) / x",
        scale: "1 / x",
        over: (-reach, reach),
        extra_bits: 0.0,
    };
    let correction = error.named("error") * series.at(error);
    // At 0 and ∞ the estimate is exact, and the error NaN.
    (estimate, Some(if domain == Domain::Any { correction.below_or(1.0) } else { correction }))
}
