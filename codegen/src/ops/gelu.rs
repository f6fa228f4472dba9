//! The Gaussian error linear unit, and its customary approximation.

use super::prelude::*;
use crate::numerics::exponential::{Exp, Rate, fine_table, headroom};
use crate::numerics::gate::{Logistic, gated, with_short_tail};
use crate::numerics::polynomial::constant;
use crate::targets::Tier;
use crate::trace::coefficients::Part;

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
    // The fitter takes a function as `x` plus a small rest up to 0.3. On eight wide pieces, that rest is small only half as far.
    let is_coarse = target.careful() && target.lookup_entries() == 8;
    let (stretch, formula, rate) = match is_coarse {
        true => (1, "x * erfcx(x / sqrt(8))", Rate("-0.125", -0.125)),
        false => (0, "x * erfcx(x / sqrt(2))", Rate("-0.5", -0.5)),
    };
    gated(x, end, headroom() + 1 + stretch, |a| {
        let (a, end, min_pieces) =
            (if is_coarse { a + a } else { a }, end * two_to(stretch), target.precision.pick(8, 32));
        let factor = Piecewise {
            label: "gelu",
            formula,
            end,
            widths: 8,
            min_pieces,
            near_identity: true,
            is_factor: true,
            ..PIECEWISE
        };
        let exp = Exp::of_product(a, a.into(), rate, fine_table());
        factor.at(a).times(&exp, exp.head(headroom()))
    })
}

/// The gate is the logistic function of a cubic, which is so large that it needs two parts.
fn gelu_tanh(x: V) -> V {
    let target = target();
    if target.tier == Tier::Fast && target.profile.table.is_none() {
        let tail = "1 / (1 + exp(sqrt(8 / pi) * (x + 0.044715 * x * x * x)))";
        return with_short_tail(x, "gelu", tail, target.by_range(5.2, 7.3));
    }
    gated(x, target.by_range(10.8, 21.6), headroom(), |a| {
        // The high part is a multiple of the sum's ULP.
        let ratio = constant(
            "1 / 0.044715",
            &[Part::Places(target.precision.pick(16, 42)), Part::Digits(target.precision.digits())],
        );
        let sum = match target.careful() {
            true => Wide::product_sum(a, a, ratio[0].into()).plus(V::from(ratio[1])),
            false => a.mul_add(a, ratio[0] + ratio[1]).into(),
        };
        let exp =
            Exp::of_product(a, sum, Rate("sqrt(8 / pi) * 0.044715", 0.0713548162726), Logistic::table());
        Logistic::new(exp, true).divide(a)
    })
}
