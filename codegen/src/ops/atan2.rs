//! The arctangent, and the angle of a point from the arctangent of the lesser coordinate over the greater.

use super::prelude::*;
use crate::numerics::exponential::headroom;
use crate::numerics::piecewise::Local;
use crate::numerics::wide::residual;

pub const ATAN2: Op = Op::approximate("atan2", Binary(atan2))
    .about("The angle of the point `(b, a)`, in radians.")
    .edges("C99's special cases: it has the sign of `a`, and the sign of a zero `b` counts.");

pub const ATAN: Op =
    Op::approximate("atan", Unary(atan)).about("The arctangent, in radians.").edges("Odd, and ±π/2 at ±∞.");

/// Past the table's end, the result is so large that it hides the rounding of `1 / a`.
fn atan(x: V) -> V {
    let (a, end) = (x.abs().named("a"), 1.6);
    let steep = a.gt(end);
    let atan = Piecewise { label: "atan", formula: "atan(x)", end, near_identity: true, ..PIECEWISE };
    plus_half_turns(atan.at(select(steep, 1.0 / a, a)), select(steep, -0.5, 0.0), None).copysign(x)
}

/// An arctangent plus `half_turns · π` and something small.
fn plus_half_turns(atan: Local, half_turns: V, small: Option<V>) -> V {
    let pi = Wide::constant("pi");
    if !target().careful() {
        return half_turns.mul_add(pi.hi, atan.value());
    }
    let sum = Wide::ordered_sum((half_turns * pi.hi).named("offset"), atan.base.hi).plus(small);
    sum.plus_product(half_turns, pi.lo).plus_product(atan.r, atan.slope).value()
}

/// Whether the point is nearer the vertical axis, then the lesser and the greater magnitude.
fn ordered(y: V, x: V) -> (Mask, V, V) {
    let (y, x) = (y.abs(), x.abs());
    (y.gt(x), y.at_most(x).named("lesser"), x.at_least(y).named("greater"))
}

fn atan2(y: V, x: V) -> V {
    let (_, lesser, greater) = ordered(y, x);
    let reach = two_to(target().precision.bias() * 3 / 4);
    guarded(!(lesser.gt(1.0 / reach) & greater.lt(reach)), [y, x], angle)
}

fn angle([y, x]: [V; 2], domain: Domain) -> V {
    let (steep, lesser, greater) = ordered(y, x);
    let mut ratio = (lesser / greater).named("ratio");
    if domain == Domain::Any {
        ratio = select(lesser.eq(greater), select(greater.eq(0.0), 0.0, 1.0), ratio);
    }
    let atan =
        Piecewise { label: "atan", formula: "atan(x)", near_identity: true, extra_bits: 0.5, ..PIECEWISE };
    let atan = atan.at(ratio);

    // The angle is |atan + offset|: the offset is ∓π/2 for steep points, and 0 or −π for the others.
    let half_turns = select(steep, V::from(-0.5).with_sign_of(x), select(x.is_sign_negative(), -1.0, 0.0));
    plus_half_turns(atan, half_turns, Some(division_error(ratio, lesser, greater, domain))).copysign(y)
}

/// What the rounding of the ratio took from its arctangent.
fn division_error(ratio: V, lesser: V, greater: V, domain: Domain) -> V {
    if domain == Domain::Usual {
        return residual(lesser, greater, ratio) * lesser.mul_add(ratio, greater).rough_recip();
    }
    // Below this a ratio is its own arctangent, and was rounded correctly.
    let negligible = two_to(-(target().precision.digits() as i32) / 2 - 2);
    let scale = select(greater.gt(1.0), two_to(-headroom() / 2), two_to(headroom() * 3 / 2));
    let error = division_error(ratio, lesser * scale, greater * scale, Domain::Usual);
    select(ratio.gt(negligible) & greater.lt(f64::INFINITY), error, 0.0)
}
