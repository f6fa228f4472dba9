//! The sine, and the cosine as the sine a quarter turn later.

use super::prelude::*;
use crate::numerics::angle::{Angle, moderate_limit};
use crate::numerics::polynomial::values;
use crate::numerics::wide::exact_mul_add;
use crate::trace::coefficients::Part;
use std::f64::consts::FRAC_PI_2;

pub const SIN: Op = Op::approximate("sin", Unary(|x| shifted_sin(x.abs(), 0.0).with_sign_of(x)))
    .about("The sine of `x` radians.")
    .edges("Odd, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly.");

pub const COS: Op = Op::approximate("cos", Unary(cos))
    .about("The cosine of `x` radians.")
    .edges("Even, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly.");

fn cos(x: V) -> V {
    let y = shifted_sin(x.abs(), 0.5);
    let exact_at_zero = target().careful() || target().roomy();
    if exact_at_zero { y } else { select(x.eq(0.0), 1.0, y) }
}

/// `sin(a + phase · π)` for `a ≥ 0`.
fn shifted_sin(a: V, phase: f64) -> V {
    if !target().profile.fma && target().precision.width() == 32 {
        return in_f64(&[a], |a| shifted_sin(a[0], phase));
    }
    let huge = |a: &[V]| sine(Angle::huge(a[0], steps(), phase), Domain::Any);
    sine(Angle::moderate(a, steps(), phase), Domain::Usual)
        .unless(!a.lt(moderate_limit()), [a], |a| in_f64(&a, huge))
}

/// The steps in a half turn.
fn steps() -> usize {
    match target().cheap_lookup_entries() {
        _ if !target().careful() => 1,
        0 => target().profile.table.unwrap_or(64),
        entries => target().profile.table.unwrap_or(entries),
    }
}

fn sine(angle: Angle, domain: Domain) -> V {
    let (target, steps, r) = (target(), steps(), angle.r.hi);
    // The reduction rounds `x / π`, so `r` may pass half a step.
    let reach =
        FRAC_PI_2 * (1.0 / steps as f64 + 1.0 / if target.precision.width() == 32 { 512.0 } else { 65536.0 });
    let square = (r * r).named("square");
    let series = |formula, scale| {
        Polynomial { formula, scale, over: (0.0, reach * reach), extra_bits: 0.5 }.at(square)
    };
    let cubic = series("(sin(sqrt(x)) / sqrt(x) - 1) / x", "sin(sqrt(x)) / sqrt(x) / x");
    let y = if target.careful() {
        // sin(t + r) = sin t + (r cos t + cos t · (sin r − r) + sin t · (cos r − 1)). The last sum is exact, or else its
        // ULP is twice the bracket's or more.
        let parts = [Part::Digits(target.precision.digits()); 2];
        let [sines, cosines] =
            ["sin_pi", "cos_pi"].map(|f| values(&format!("{f}(x / {steps})"), steps, &parts));
        let rows: Vec<_> = sines.into_iter().zip(cosines).map(|(s, c)| [s, c].concat()).collect();
        let [sin, sin_lo, cos, cos_lo] = angle.steps.row_of("sin", &rows)[..] else { unreachable!() };
        let small = sin.mul_add(square * series("(cos(sqrt(x)) - 1) / x", "0.5 / x"), sin_lo);
        let small = if target.profile.loose == 0 { r.mul_add(cos_lo, small) } else { small };
        let turned = angle.r.plus_product(r * square, cubic).lo.expect("just added");
        sin + exact_mul_add(cos, r, cos.mul_add(turned, small))
    } else {
        let y = (r * square).mul_add(cubic, r);
        match domain {
            _ if target.roomy() => y,
            Domain::Usual => y.limit(1.0),
            Domain::Any => y.clamp(-1.0, 1.0),
        }
    };
    // Each half turn flips the sign.
    y.with_sign_of((angle.steps << (target.precision.width() - 1 - steps.ilog2())).float())
}
