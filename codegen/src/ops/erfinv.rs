//! The inverses of the error function and of the normal distribution function.
//!
//! `erfinv(x) / x` is a smooth function of `w = −log(1 − x²)`, as Giles observed: a piecewise polynomial.

use super::prelude::*;
use crate::numerics::exponential::headroom;
use crate::numerics::logarithm::Log;
use crate::numerics::wide::exact_mul_add;

pub const ERFINV: Op = Op::approximate("erfinv", Unary(erfinv))
    .about("The inverse of the error function.")
    .edges("Odd, ±∞ at ±1, and NaN beyond.");

pub const NDTRI: Op = Op::approximate("ndtri", Unary(ndtri))
    .about("The inverse of the standard normal distribution function.")
    .edges("−∞ at ±0, +0 at ½, +∞ at 1, and NaN outside `[0, 1]`.");

/// Just past the `w` of the float next to 1.
fn usual_end() -> f64 {
    target().by_range(16.2, 36.8)
}

/// `factor · erfinv(x) / x`, from `z = 1 − x²`.
fn ratio(z: Wide, factor: &str, domain: Domain) -> Wide {
    let formula = &format!("{factor} * erfcinv(exp(-x) / (1 + sqrt(1 - exp(-x)))) / sqrt(1 - exp(-x))");
    let (end, widths) =
        if domain == Domain::Usual { (usual_end(), 4) } else { (target().by_range(103.0, 744.0), 8) };
    let ratio = Piecewise { label: "erfinv", formula, end, widths, is_factor: true, ..PIECEWISE };
    ratio.at(-Log::of_wide(z, domain)).wide()
}

fn erfinv(x: V) -> V {
    let a = x.abs().named("a");
    let y = if target().careful() {
        let ratio = ratio(Wide::from(V::from(1.0)).plus_lesser(-Wide::product(a, a)), "1", Domain::Usual);
        ratio.times(a * two_to(headroom())) * two_to(-headroom())
    } else {
        ratio(((1.0 - a) * (1.0 + a)).into(), "1", Domain::Usual).value() * a
    };
    y.unless(!a.lt(1.0), [a], |[a]| select(a.eq(1.0), f64::INFINITY, f64::NAN)).with_sign_of(x)
}

/// `√2 · erfinv(2p − 1)`. There `1 − x² = 4m · (1 − m)`, where `m` is the distance from the nearer end.
fn ndtri(p: V) -> V {
    let distance = |p: V| p.at_most(1.0 - p).named("m");
    guarded(distance(p).is_outside(target().by_range(two_to(-25), two_to(-55)), 1.0), [p], |[p], domain| {
        let (m, x) = (distance(p), Wide::ordered_sum(V::from(-1.0), p + p));
        let y = match target().careful() {
            true => {
                let ratio = ratio(Wide::product_sum(m * 4.0, -m, m * 4.0), "sqrt(2)", domain);
                let [low, lower] = [ratio, x].map(|wide| wide.lo.expect("careful"));
                exact_mul_add(x.hi, ratio.hi, x.hi.mul_add(low, lower * ratio.hi))
            }
            false => ratio((m * 4.0).mul_add(-m, m * 4.0).into(), "sqrt(2)", domain).value() * x.hi,
        };
        match domain {
            Domain::Usual => y,
            Domain::Any => select(m.gt(0.0), y, select(m.eq(0.0), x.hi * f64::INFINITY, f64::NAN)),
        }
    })
}
