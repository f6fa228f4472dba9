//! The arcsine and the arccosine. Past ½ they come from `acos a = 2 · asin √((1 − a) / 2)`.

use super::prelude::*;

pub const ASIN: Op = Op::approximate("asin", Unary(asin))
    .about("The arcsine, in radians.")
    .edges("Odd, within `[−π/2, π/2]`, and NaN outside `[−1, 1]`.");

pub const ACOS: Op = Op::approximate("acos", Unary(acos))
    .about("The arccosine, in radians.")
    .edges("Within `[0, π]`, +0 at 1, and NaN outside `[−1, 1]`.");

fn asin(x: V) -> V {
    let (a, is_large) = (x.abs().named("a"), x.abs().gt(0.5));
    plus_arc(select(is_large, 0.5, 0.0), Wide::select(is_large, -chord(a), a.into()), a).with_sign_of(x)
}

fn acos(x: V) -> V {
    let (a, is_large) = (x.abs().named("a"), x.abs().gt(0.5));
    let half_turns = select(is_large, select(x.lt(0.0), 1.0, 0.0), 0.5);
    plus_arc(half_turns, Wide::select(is_large, chord(a).map(|part| part.with_sign_of(x)), (-x).into()), a)
}

/// The chord of the angle whose cosine is `a`.
fn chord(a: V) -> Wide {
    Wide::from(a.mul_add(-2.0, 2.0)).sqrt(true)
}

/// `half_turns · π` plus the arc over a line, which is `a` or its chord with either sign.
fn plus_arc(half_turns: V, line: Wide, a: V) -> V {
    let series = Polynomial {
        formula: "(asin(sqrt(x)) / sqrt(x) - 1) / x",
        scale: "1 / x",
        over: (0.0, 0.25),
        extra_bits: 0.0,
    };
    let square = (a * a).at_most(a.mul_add(-0.5, 0.5)).named("square");
    let (pi, bend) = (Wide::constant("pi"), line.value() * square);
    if !target().careful() {
        return half_turns.mul_add(pi.hi, bend.mul_add(series.at(square), line.value()));
    }
    let sum = Wide::ordered_sum(half_turns * pi.hi, line.hi).plus(line.lo);
    sum.plus_product(half_turns, pi.lo).plus_product(bend, series.at(square)).value()
}
