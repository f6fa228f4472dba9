//! The logarithm of the gamma function's magnitude, to within 2⁻¹⁵⁰, and its zeros below −2.

use super::real::{Real, RealExt, real};
use std::sync::LazyLock;

const BITS: usize = 256;
/// From here on, so many terms of Stirling's series are enough.
const START: f64 = 32.0;
const TERMS: usize = 20;

/// `B₂ₖ / (2k · (2k − 1))`. The Bernoulli numbers over their factorials are the series of `t / (eᵗ − 1)`.
static STIRLING: LazyLock<Vec<Real>> = LazyLock::new(|| {
    let factorial = |n: usize| (1..=n).fold(real(1.0, 2 * BITS), |product, k| product * k);
    let mut series = vec![factorial(0)];
    for n in 1..=2 * TERMS {
        series.push(-(0..n).fold(Real::ZERO, |sum, k| sum + &series[k] / factorial(n + 1 - k)));
    }
    (1..=TERMS).map(|k| (&series[2 * k] * factorial(2 * k - 2)).rounded(BITS)).collect()
});

pub fn lgamma(x: &Real) -> Real {
    let (mut x, mut product) = (x.rounded(BITS), real(1.0, BITS));
    while x.approx() < START {
        product *= &x;
        x += 1;
    }
    let series = super::remez::evaluate(&STIRLING, &(1 / x.sqr())) / &x;
    let roots = (Real::pi(BITS) * 2u8 / (&x * product.sqr())).ln() / 2;
    (x.ln() - 1) * &x + roots + series
}

/// The magnitude of the zero between `−2 − k / 2` and the next half. Its distance `d` from the nearest pole is a fixed
/// point of `d · |Γ|`.
pub fn lgamma_zero(k: usize) -> Real {
    static ZEROS: LazyLock<Vec<Real>> = LazyLock::new(|| {
        let zero = |k: usize| {
            let (pole, side) = (2 + k.div_ceil(2), if k.is_multiple_of(2) { 1i8 } else { -1 });
            let nearer = |d: Real, _| lgamma(&-(&d * side + pole)).exp() * d;
            (0..160).fold(real(0.25, BITS), nearer) * side + pole
        };
        (0..33).map(zero).collect()
    });
    ZEROS[k].clone()
}
