//! The reciprocal square root: an estimate, corrected by the series of `(1 − error)^(−1/2)`.

use super::prelude::*;
use crate::numerics::polynomial::horner;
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
    let (estimate, terms) = match target.isa.estimates {
        true => (x.apply("rsqrt_estimate", []), (target.bits() / 14.0).ceil() as usize - 1),
        false => (1.0 / x.sqrt(), usize::from(target.careful())),
    };
    if terms == 0 {
        return (estimate, None);
    }
    let root = Wide::product(x, estimate.named("estimate"));
    let mut error = residual(1.0.into(), root.hi, estimate);
    if let Some(lo) = root.lo.filter(|_| target.careful()) {
        error = (-lo).mul_add(estimate, error);
    }
    // The last term of f64's series is needed to keep within a half ULP.
    let terms = terms + usize::from(terms > 1 && target.careful());
    let series: Vec<V> = [0.5, 0.375, 0.3125, 0.2734375][..terms].iter().map(|&c| c.into()).collect();
    // At 0 and ∞ the estimate is exact, and the error NaN.
    (estimate, Some((error.named("error") * horner(error, &series)).below_or(1.0)))
}
