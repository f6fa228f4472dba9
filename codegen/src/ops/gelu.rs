//! The Gaussian error linear unit, and its customary approximation.

use super::erfc::gaussian_times;
use super::prelude::*;
use crate::numerics::exponential::headroom;
use crate::numerics::gate::{Logistic, gated, with_short_tail};
use crate::targets::Tier;

const EDGES: &str = "−0 at −∞ and +∞ at +∞. Below −1 the fast tier may be off by 2⁻²³ (f64: 2⁻⁵²) \
    in absolute terms, and is never positive.";

pub const GELU: Op = Op::approximate("gelu", Unary(gelu)).about("`x · (1 + erf(x / √2)) / 2`.").edges(EDGES);

pub const GELU_TANH: Op = Op::approximate("gelu_tanh", Unary(gelu_tanh))
    .about("`x · (1 + tanh(√(2/π) · (x + 0.044715 x³))) / 2`.")
    .edges(EDGES);

/// The gate is the normal distribution: its tail below 0, and 1 less the tail above.
fn gelu(x: V) -> V {
    let target = target();
    if target.tier == Tier::Fast {
        return with_short_tail(x, "gelu", "erfc(x / sqrt(2)) / 2", target.by_range(5.6, 8.5));
    }
    let end = target.by_range(14.4, 38.7);
    gated(x, (-end, end), |x| {
        let a = x.abs().named("a");
        let (exp, rest) = gaussian_times(a, a * -0.5, "erfcx(x / sqrt(2)) / 2", end);
        let (negative, head) = (x.lt(0.0), exp.head(headroom()));
        let (one, head) = (select(negative, 0.0, two_to(headroom())), select(negative, head, -head));
        Wide::product_sum(head, rest.hi, one).plus_product(head, rest.lo).times(x)
    })
}

/// The gate is the logistic function of a cubic, which is so large that it needs two parts.
fn gelu_tanh(x: V) -> V {
    let target = target();
    if target.tier == Tier::Fast {
        let tail = "1 / (1 + exp(sqrt(8 / pi) * (x + 0.044715 * x * x * x)))";
        return with_short_tail(x, "gelu", tail, target.by_range(5.2, 7.3));
    }
    gated(x, target.by_range((-10.8, 5.3), (-21.6, 7.3)), |x| {
        let [linear, cubic] = ["-sqrt(8 / pi)", "-sqrt(8 / pi) * 0.044715"].map(Wide::constant);
        let square = Wide::product(x, x);
        let curve = square.scaled(cubic.hi).plus_product(square.hi, cubic.lo);
        let slope = Wide::sum(linear.hi, curve.hi).plus(curve.lo).plus(linear.lo);
        Logistic::new(slope.scaled(x)).divide(x)
    })
}
