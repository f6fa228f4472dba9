//! The angle of a point, from the arctangent of the lesser coordinate over the greater.

use super::prelude::*;
use crate::numerics::exponential::headroom;
use crate::numerics::wide::residual;

pub const ATAN2: Op = Op::approximate("atan2", Binary(atan2))
    .about("The angle of the point `(b, a)`, in radians.")
    .edges("C99's special cases: it has the sign of `a`, and the sign of a zero `b` counts.");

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
    let pi = Wide::constant("pi");
    let offset = (half_turns * pi.hi).named("offset");
    let small = Wide::from(offset).plus_product(half_turns, pi.lo);
    let angle = if target().careful() {
        let small = small.plus(division_error(ratio, lesser, greater, domain));
        Wide::ordered_sum(offset, atan.base.hi).plus(small.lo).plus_product(atan.r, atan.slope).value()
    } else {
        (offset + atan.base.hi) + small.plus_product(atan.r, atan.slope).lo.expect("just added")
    };
    angle.copysign(y)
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
