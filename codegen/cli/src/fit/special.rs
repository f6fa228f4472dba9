//! The special functions, for `x ≥ 0`, to half of their argument's precision.

use super::real::{Real, RealExt};

/// `1 + t₁ + t₂ + …`, where each term is the last times `z · a / b`, for `(a, b) = ratio(k)`.
/// It stops when the terms vanish, which an asymptotic series' must do before they grow again.
fn series(z: &Real, ratio: impl Fn(i64) -> (i64, i64)) -> Real {
    let (mut sum, mut term) = (z.like(1.0), z.like(1.0));
    for (a, b) in (1..).map(ratio) {
        term = term * z * a / b;
        if term.vanishes_beside(&sum) {
            break;
        }
        sum += &term;
    }
    sum
}

fn pi(like: &Real) -> Real {
    Real::pi(like.precision())
}

/// `erf(x) · exp(x²)`, whose terms are all positive.
fn grown_erf(x: &Real) -> Real {
    series(&x.sqr(), |k| (2, 2 * k + 1)) * x * 2 / pi(x).sqrt()
}

pub fn erf(x: &Real) -> Real {
    grown_erf(x) / x.sqr().exp()
}

/// `erfc(x) · exp(x²)`.
pub fn erfcx(x: &Real) -> Real {
    let square = x.sqr();
    // The asymptotic series reaches about `x² · log2(e)` bits. The direct form cancels as many.
    let bits = (square.approx() * 1.45) as usize;
    if bits > x.precision() / 2 + 8 {
        return series(&(1 / square), |k| (1 - 2 * k, 2)) / (x * pi(x).sqrt());
    }
    let finer = x.rounded(x.precision() + 2 * bits);
    (finer.sqr().exp() - grown_erf(&finer)).rounded(x.precision())
}

/// The `y` with `erfc(y) = x ≤ 1`, by Newton's method on the logarithm. The first steps need few bits.
pub fn erfcinv(x: &Real) -> Real {
    let log = x.ln();
    let step = |y: Real, bits: usize| {
        let (y, log) = (y.rounded(bits), log.rounded(bits));
        let scaled = erfcx(&y);
        (scaled.ln() - y.sqr() - log) * scaled * pi(&y).sqrt() / 2 + y
    };
    // This start is below the root near 0, and a little above it far out.
    let start = (-&log).sqrt().min(-&log * 7 / 8);
    [64, 64, 64, 64, 96, 160, x.precision()].into_iter().fold(start, step)
}

/// The modified Bessel function of order 0 or 1, times `exp(−x)`.
pub fn scaled_bessel(order: i64, x: &Real) -> Real {
    // The asymptotic series reaches about `2x · log2(e)` bits.
    if x.approx() * 2.8 > (x.precision() / 2 + 8) as f64 {
        let sum = series(&(1 / x.clone()), |k| ((2 * k - 1).pow(2) - 4 * order, 8 * k));
        return sum / (pi(x) * x * 2u8).sqrt();
    }
    let sum = series(&x.sqr(), |k| (1, 4 * k * (k + order)));
    (if order == 1 { sum * x / 2 } else { sum }) / x.exp()
}
