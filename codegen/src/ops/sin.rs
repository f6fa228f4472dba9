//! The sine, the cosine as the sine a quarter turn later, and the tangent.

use super::prelude::*;
use crate::numerics::angle::{Angle, moderate_limit};
use crate::numerics::sine::{steps, table_steps};

pub const SIN: Op = Op::approximate("sin", Unary(|x| shifted_sin(x.abs(), 0.0).with_sign_of(x)))
    .about("The sine of `x` radians.")
    .edges("Odd, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly.");

pub const COS: Op = Op::approximate("cos", Unary(cos))
    .about("The cosine of `x` radians.")
    .edges("Even, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly.");

pub const SIN_COS: Op = Op::approximate("sin_cos", Paired(sin_cos))
    .signature(&TWO_RESULTS)
    .about("The sine of `x` radians in the first output and the cosine in the second, from one reduction.")
    .edges("As for the sine and the cosine alone, though not always with their bits.")
    .one_method();

pub const TAN: Op = Op::approximate(
    "tan",
    Unary(|x| of_radians(x.abs(), table_steps, 0.0, |angle, _| angle.tangent()).with_sign_of(x)),
)
.about("The tangent of `x` radians.")
.edges("Odd, and NaN at ±∞. Huge arguments are reduced exactly.");

pub const SIN_PI: Op = Op::approximate("sin_pi", Unary(sin_pi))
    .about("`sin(π x)`.")
    .edges("Odd, within `[−1, 1]`, +0 at the positive integers, and NaN at ±∞.");

pub const COS_PI: Op = Op::approximate("cos_pi", Unary(|x| one_at_zero(x, shifted_sin_pi(x.abs(), 0.5))))
    .about("`cos(π x)`.")
    .edges("Even, within `[−1, 1]`, +0 halfway between integers, and NaN at ±∞.");

fn cos(x: V) -> V {
    one_at_zero(x, shifted_sin(x.abs(), 0.5))
}

fn sin_pi(x: V) -> V {
    if target().profile.fma || !target().careful() {
        return shifted_sin_pi(x.abs(), 0.0).with_sign_of(x);
    }
    // A tiny argument is lifted, or the partial products would underflow.
    let lift = |n: i32| select(x.abs().lt(two_to(-500)), two_to(n), 1.0);
    (shifted_sin_pi(x.abs() * lift(128), 0.0) * lift(-128)).with_sign_of(x)
}

fn one_at_zero(x: V, y: V) -> V {
    if target().careful() || target().roomy() { y } else { select(x.eq(0.0), 1.0, y) }
}

fn sin_cos(x: V) -> [V; 2] {
    let (a, huge) = (x.abs(), |[a]: [V; 1]| of_huge(a, steps, 0.5, |angle, domain| angle.sine(domain)));
    let cosine = match target().careful() {
        true => Angle::moderate(a, steps(), 0.0).cosine().unless(!a.lt(moderate_limit()), [a], huge),
        false => cos(x),
    };
    [shifted_sin(a, 0.0).with_sign_of(x), cosine]
}

/// `sin(a + phase · π)` for `a ≥ 0`.
fn shifted_sin(a: V, phase: f64) -> V {
    of_radians(a, steps, phase, |angle, domain| angle.sine(domain))
}

/// A function of the angle `a + phase · π` for `a ≥ 0`, which is reduced to so many steps.
fn of_radians(a: V, steps: fn() -> usize, phase: f64, function: fn(Angle, Domain) -> V) -> V {
    if !target().profile.fma && target().precision.width() == 32 {
        return in_f64(&[a], |a| of_radians(a[0], steps, phase, function));
    }
    function(Angle::moderate(a, steps(), phase), Domain::Usual)
        .unless(!a.lt(moderate_limit()), [a], |[a]| of_huge(a, steps, phase, function))
}

fn of_huge(a: V, steps: fn() -> usize, phase: f64, function: fn(Angle, Domain) -> V) -> V {
    in_f64(&[a], |a| function(Angle::huge(a[0], steps(), phase), Domain::Any))
}

/// `sin(π · (a + phase))` for `a ≥ 0`. Adding zero makes a zero positive.
fn shifted_sin_pi(a: V, phase: f64) -> V {
    let sine = |[a]: [V; 1], domain| Angle::half_turns(a, domain, steps(), phase).sine(domain);
    guarded(!a.lt(moderate_limit()), [a], sine) + 0.0
}
