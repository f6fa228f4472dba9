//! The range reduction of the sine: `x = n · π + r`, with `n` a multiple of `1 / steps`.

use super::Domain;
use super::bits::{rounder, two_to};
use super::polynomial::{constant, values};
use super::wide::{Wide, exactly};
use crate::targets::Type;
use crate::trace::coefficients::Part;
use crate::trace::{I, Primitive, V, target};
use std::f64::consts::FRAC_1_PI;

/// A reduced angle.
pub struct Angle {
    /// `(n + phase) · steps` in the low bits.
    pub steps: I,
    /// The rest of the angle, accurate beside itself.
    pub r: Wide,
    /// Whether that is in half turns, and not in radians.
    pub in_half_turns: bool,
}

/// Where `Angle::moderate` ends.
pub fn moderate_limit() -> f64 {
    let target = target();
    two_to(if target.profile.fma { target.precision.pick(15, 30) } else { 15 })
}

/// Rounds `a · b` to the `n` for which `n + phase` is a whole number of steps.
fn nearest_step(a: V, b: f64, steps: usize, phase: f64) -> (I, V) {
    let rounder = rounder(steps);
    let (shifted, n) = if (phase * steps as f64).fract() == 0.0 {
        let shifted = a.mul_add(b, rounder + phase);
        (shifted, shifted - (rounder + phase))
    } else {
        let shifted = a.mul_add(b, phase) + rounder;
        (shifted, shifted - rounder - phase)
    };
    (shifted.named("shifted").to_bits(), n.named("n"))
}

impl Angle {
    fn radians(steps: I, r: Wide) -> Angle {
        Angle { steps, r, in_half_turns: false }
    }

    /// Reduces `x ≥ 0` half turns. In the usual domain they are fewer than `moderate_limit` is.
    pub fn half_turns(x: V, domain: Domain, steps: usize, phase: f64) -> Angle {
        let x = if domain == Domain::Any { x - (x * 0.5).apply(Primitive::Floor, []) * 2.0 } else { x };
        let (steps, n) = nearest_step(x, 1.0, steps, phase);
        Angle { steps, r: (x - n).named("r").into(), in_half_turns: true }
    }

    /// Reduces an `x ≥ 0` below `moderate_limit`, by subtracting π in parts. Without FMA it needs f64.
    pub fn moderate(x: V, steps: usize, phase: f64) -> Angle {
        let target = target();
        let (steps, n) = nearest_step(x, FRAC_1_PI, steps, phase);
        let (full, short) = (Part::Digits(target.precision.digits()), Part::Digits(33));
        let parts: &[Part] = match (target.profile.fma, target.roomy()) {
            (true, _) => &[full; 3],
            (false, true) => &[short, full],
            (false, false) => &[short, short, short, full],
        };
        let pi = constant("pi", parts);
        if !target.careful() {
            let r = pi.iter().fold(x, |r, part| n.mul_add(-part, r));
            return Angle::radians(steps, r.named("r").into());
        }
        // The first difference is exact, and each later one is a multiple of the next product's ULP.
        let mut r = Wide::from(n.mul_add(-pi[0], x));
        for part in &pi[1..pi.len() - 1] {
            let hi = r.hi + n * -part;
            r = Wide::new(hi, n.mul_add(-part, r.hi - hi)).plus(r.lo);
        }
        Angle::radians(steps, r.plus_product(n, V::from(-pi[pi.len() - 1])))
    }

    /// Reduces any `x ≥ 1` in f64, after Payne and Hanek.
    ///
    /// `x` is an integer below 2⁶⁸ times `2^(16 j − 52)`, so only the fractional part of
    /// `2^(16 j − 52) / 2π` matters. A table has it for each `j`.
    pub fn huge(x: V, steps: usize, phase: f64) -> Angle {
        let outer = target();
        let windows = values("frac(exp2(16 * x - 52) / (2 * pi))", 64, &[Part::Digits(53); 4]);
        let unbiased = x.to_bits() + (1 << 52);
        let window = (unbiased >> 56).row_of("turns", &windows);
        // Adding `x · 0` turns infinity into NaN.
        let integer = (((unbiased & ((1 << 56) - 1)) + (1075 << 52)).float() + x * 0.0).named("integer");
        let angle = exactly(|| {
            let add = |sum: Wide, term: V| Wide::sum(sum.hi, term).plus(sum.lo);
            let fraction = |turns: V| turns - turns.apply(Primitive::RoundEven, []);
            let [first, second, third] = [0, 1, 2].map(|k| Wide::product(integer, window[k]));
            let low = |product: Wide| product.lo.expect("f64 is not roomy");
            let coarse = Wide::sum(fraction(first.hi), fraction(low(first)));
            let turns = Wide::sum(coarse.hi, fraction(second.hi));
            let (steps, n) = nearest_step(turns.hi, 2.0, steps, phase);
            let small = [low(coarse), low(turns), low(second), third.hi];
            let rest = Wide::from(n.mul_add(-0.5, turns.hi));
            let rest = match outer.element {
                Type::F64 => {
                    small.into_iter().fold(rest, add).plus(low(third)).plus_product(integer, window[3])
                }
                _ => small.into_iter().fold(rest, |sum, term| (sum.hi + term).into()),
            };
            let turn = Wide::constant("2 * pi");
            Angle::radians(steps, rest.scaled(turn.hi).plus_product(rest.hi, turn.lo))
        });
        if outer.careful() { angle } else { Angle { r: angle.r.value().into(), ..angle } }
    }
}
