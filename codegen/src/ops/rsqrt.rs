//! The reciprocal square root: an estimate, corrected by the series of `(1 − error)^(−1/2)`.

use super::prelude::*;
use crate::numerics::wide::residual;

pub const RSQRT: Op = Op::approximate("rsqrt", Unary(rsqrt))
    .about("`1 / √x`.")
    .edges("±∞ at ±0, +0 at +∞, and NaN below zero.");

fn rsqrt(x: V) -> V {
    let (estimate, correction) = estimated_rsqrt(x);
    correction.map_or(estimate, |correction| estimate.mul_add(correction, estimate))
}

/// `1 / √x` as `estimate · (1 + correction)`.
pub fn estimated_rsqrt(x: V) -> (V, Option<V>) {
    let target = target();
    let (estimate, reach) = match (target.profile.estimates, target.careful()) {
        (true, _) => (x.apply(Primitive::RsqrtEstimate, []), two_to(-13)),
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
    // At 0 and ∞ the estimate is exact, and the error NaN.
    (estimate, Some((error.named("error") * series.at(error)).below_or(1.0)))
}
