//! The functions in big floats, good to about 70 bits: enough to measure the error of an `f64`.

use std::sync::LazyLock;

use dashu_float::{FBig, ops::Abs, round::mode::HalfEven};

/// A binary big float.
pub type Big = FBig<HalfEven>;

/// Bits carried by sums and products. `1 − erf` cancels up to 21 of them.
pub const PRECISION: usize = 100;

static PI: LazyLock<Big> = LazyLock::new(|| Big::pi(PRECISION));
static SQRT_PI: LazyLock<Big> = LazyLock::new(|| PI.sqrt());
static SQRT_2: LazyLock<Big> = LazyLock::new(|| big(2.0).sqrt());
static LN_2: LazyLock<Big> = LazyLock::new(|| big(2.0).ln());

/// `x` exactly, except that zeros and infinities become 2^∓4000, where functions are at their limits.
pub fn big(x: f64) -> Big {
    if x == 0.0 || x.is_infinite() {
        return big(1f64.copysign(x)) << if x == 0.0 { -4000 } else { 4000 };
    }
    Big::try_from(x).expect("NaN has no big float").with_precision(PRECISION).value()
}

/// The `f64` nearest to `x`.
pub fn nearest(x: &Big) -> f64 {
    x.to_f64().value()
}

/// ⌊log₂|x|⌋.
pub fn log2_floor(x: &Big) -> isize {
    x.repr().exponent() + x.repr().digits() as isize - 1
}

/// Holds an exponent where its power is still far outside the range of `f64`.
fn saturate(x: Big) -> Big {
    if log2_floor(&x) < 12 { x } else { big(4096f64.copysign(nearest(&x))) }
}

/// Sums `first · ratio(1) ⋯ ratio(n)` over n ≥ 0, until the terms no longer matter.
fn series(first: Big, next: impl Fn(Big, i64) -> Big) -> Big {
    let (mut sum, mut term) = (first.clone(), first);
    for n in 1.. {
        term = next(term, n);
        if log2_floor(&term) < log2_floor(&sum) - 94 {
            break;
        }
        sum += &term;
    }
    sum
}

pub fn exp(x: Big) -> Big {
    saturate(x).exp()
}

pub fn exp2(x: Big) -> Big {
    exp(x * &*LN_2)
}

pub fn expm1(x: Big) -> Big {
    saturate(x).exp_m1()
}

pub fn log2(x: Big) -> Big {
    x.ln() / &*LN_2
}

/// `|x|ʸ`.
pub fn pow(x: Big, y: Big) -> Big {
    exp(x.abs().ln() * y)
}

pub fn tanh(x: Big) -> Big {
    let e = expm1(x << 1);
    &e / (&e + 2)
}

pub fn sigmoid(x: Big) -> Big {
    1 / (1 + exp(-x))
}

pub fn softplus(x: Big) -> Big {
    exp(-x.clone().abs()).ln_1p() + x.max(Big::ZERO)
}

pub fn logit(p: Big) -> Big {
    if nearest(&p) < 0.25 {
        (&p / (1u8 - &p)).ln()
    } else {
        (((p.clone() << 1isize) - 1u8) / (1u8 - p)).ln_1p()
    }
}

/// The whole turns go first, since they may have more bits than the precision.
fn within_turn(x: Big) -> Big {
    (x >> 1isize).fract().with_precision(PRECISION).value() << 1
}

pub fn sin_pi(x: Big) -> Big {
    within_turn(x).sin_pi()
}

pub fn cos_pi(x: Big) -> Big {
    within_turn(x).cos_pi()
}

pub fn ndtr(x: Big) -> Big {
    erfc(-x / &*SQRT_2) >> 1
}

pub fn erfcx(x: Big) -> Big {
    if nearest(&x) > ERF_SPLIT { laplace(&x) } else { exp(x.sqr()) * erfc(x) }
}

/// One step of Newton's method from an `f64` near the `y` at which `erf` would be larger by `lack(y)`.
fn refined(y: f64, lack: impl Fn(Big) -> Big) -> Big {
    let y = big(y);
    ((lack(y.clone()) * exp(y.sqr()) * &*SQRT_PI) >> 1) + y
}

/// The inverse of `erfc`, for at most ½.
fn erfcinv(x: Big) -> Big {
    refined(pxfm::f_erfcinv(nearest(&x)), |y| erfc(y) - &x)
}

/// Of `|x|`.
pub fn erfinv(x: Big) -> Big {
    let x = x.abs();
    if nearest(&x) > 0.5 { erfcinv(1 - x) } else { refined(pxfm::f_erfinv(nearest(&x)), |y| &x - erf(y)) }
}

/// Its magnitude.
pub fn ndtri(p: Big) -> Big {
    let twice: Big = p << 1;
    &*SQRT_2 * if nearest(&twice) < 0.5 { erfcinv(twice) } else { erfinv(twice - 1) }
}

/// `x/2 · (1 + tanh u) = x · sigmoid 2u`, with `u = √(2/π) · (x + 0.044715 x³)`.
pub fn gelu_tanh(x: Big) -> Big {
    let u = (&x + x.cubic() * 44715 / 1_000_000) * &*SQRT_2 / &*SQRT_PI;
    sigmoid(u << 1isize) * x
}

/// Where `erf`'s series gives way to `erfc`'s continued fraction.
const ERF_SPLIT: f64 = 3.5;

/// `erf x = 2/√π · e^(−x²) · Σ x (2x²)ⁿ / (2n + 1)!!`, whose terms have one sign.
pub fn erf(x: Big) -> Big {
    if nearest(&x).abs() > ERF_SPLIT {
        return x.signum() * (1 - erfc(x.abs()));
    }
    let twice_square = x.sqr() << 1;
    (exp(-x.sqr()) * series(x, |term, n| term * &twice_square / (2 * n + 1)) / &*SQRT_PI) << 1
}

pub fn erfc(x: Big) -> Big {
    if nearest(&x) <= ERF_SPLIT { 1 - erf(x) } else { exp(-x.sqr()) * laplace(&x) }
}

/// Laplace's fraction in its even form:
/// `erfcx x = 2x/√π / (2x² + 1 − 1·2 / (2x² + 5 − 3·4 / (2x² + 9 − …)))`.
fn laplace(x: &Big) -> Big {
    let near = nearest(x);
    let twice_square = x.sqr() << 1;
    let depth = 8 + (300.0 / (near * near)) as i64;
    let fraction = (1..=depth).rev().fold(&twice_square + (4 * depth + 1), |below, n| {
        &twice_square + (4 * n - 3) - (2 * n - 1) * 2 * n / below
    });
    (x / fraction / &*SQRT_PI) << 1
}

/// `Iᵥ(|x|)` of order 0 or 1, times `e^(−|x|)` if `scaled`.
pub fn bessel(order: i64, scaled: bool, x: Big) -> Big {
    let x = x.abs();
    if nearest(&x) < 36.0 {
        // Σ (x/2)^(2n + v) / (n! (n + v)!)
        let quarter_square = x.sqr() >> 2;
        let first = if order == 0 { big(1.0) } else { x.clone() >> 1 };
        let sum = series(first, |term, n| term * &quarter_square / (n * (n + order)));
        if scaled { sum * exp(-x) } else { sum }
    } else {
        // Hankel's expansion. It diverges, but only after its terms fall to e^(−2x).
        let sum = series(big(1.0), |term, n| term * ((2 * n - 1).pow(2) - 4 * order) / (&x * (8 * n)));
        let sum = sum / ((&x * &*PI) << 1).sqrt();
        if scaled { sum } else { sum * exp(x) }
    }
}
