//! The gamma function and its logarithm.

use dashu_float::ops::Abs;

use super::{Big, big, big::sin_pi, nearest};

/// `B₂ₖ / (2k · (2k − 1))`, as fractions.
const STIRLING: [(i64, i64); 10] = [
    (1, 12),
    (-1, 360),
    (1, 1260),
    (-1, 1680),
    (1, 1188),
    (-691, 360_360),
    (1, 156),
    (-3617, 122_400),
    (43867, 244_188),
    (-174_611, 125_400),
];

/// Annex F has no limit at the negative poles.
pub fn gamma(x: f64) -> f64 {
    match x {
        _ if x < 0.0 && (x.fract() == 0.0 || x.is_infinite()) => f64::NAN,
        _ if x.abs() < 1e-30 => 1.0 / x,
        ..-200.0 => 0.0 * pxfm::f_sinpi(x),
        _ => pxfm::f_tgamma(x),
    }
}

/// Beside its zeros below −2, pxfm's has few right digits.
pub fn lgamma(x: f64) -> f64 {
    match pxfm::f_lgamma(x) {
        _ if x.is_infinite() || x <= 0.0 && x.fract() == 0.0 => f64::INFINITY,
        _ if x == 1.0 || x == 2.0 => 0.0,
        y if x < 0.0 && y.abs() < 1e-3 => nearest(&big_lgamma(big(x))),
        y => y,
    }
}

/// `log |Γ(x)|`, by Stirling's series for a later argument. It is taken again with more bits if it is small.
pub fn big_lgamma(x: Big) -> Big {
    if nearest(&x) < -30.0 {
        return (Big::pi(100) / sin_pi(x.clone()).abs()).ln() - big_lgamma(1u8 - x);
    }
    let with = |bits: usize, start: f64| {
        let (mut x, mut product): (Big, Big) = (x.clone().with_precision(bits).value(), big(1.0));
        for _ in 0..(start - nearest(&x)).ceil() as u32 {
            (product, x) = (product * &x, x + 1u8);
        }
        let term = |sum: Big, &(above, below): &(i64, i64)| {
            sum / x.sqr() + Big::from(above).with_precision(bits).value() / below
        };
        let series = STIRLING.iter().rev().fold(Big::ZERO, term) / &x;
        (x.ln() - 1u8) * &x + series + (((Big::pi(bits) << 1isize) / (&x * product.sqr())).ln() >> 1isize)
    };
    let y = with(100, 20.0);
    if nearest(&y).abs() > 1e-3 { y } else { with(160, 100.0) }
}
