//! The remainder of a division, which is always a float.

use super::ldexp::scale_widely;
use super::prelude::*;
use crate::numerics::bits::power_of_two;
use crate::numerics::wide::{exactly, residual};

pub const FMOD: Op = Op::exact("fmod", Binary(fmod))
    .about("The remainder of `a / b` with the sign of `a`, like `%`.")
    .edges("NaN if `a` is infinite or `b` is zero, and `a` if only `b` is infinite.");

fn fmod(x: V, y: V) -> V {
    let (a, b, precision) = (x.abs().named("a"), y.abs().named("b"), target().precision);
    let times = (a / b).apply(Primitive::Trunc, []).named("times");
    // The quotient may have been rounded up to a whole number.
    let rest = exactly(|| residual(a, b, times)).named("rest");
    let reach = two_to(precision.bias() - 2 * precision.digits() as i32);
    let rare = !times.lt(two_to(precision.digits() as i32 - 1)) | b.is_outside(1.0 / reach, reach);
    let slow = |operands: [V; 2]| in_f64(&operands, |x| exactly(|| any_remainder(x[0], x[1])));
    select(rest.lt(0.0), rest + b, rest).unless(rare, [a, b], slow).copysign(x)
}

/// With whole significands, `a = m · 2ᵉ` in units of the last bit of `b`. Squaring gives `2ᵉ` modulo `b` in a few steps.
fn any_remainder(a: V, b: V) -> V {
    let ((ka, ma), (kb, mb)) = (a.exponent_and_mantissa(Domain::Any), b.exponent_and_mantissa(Domain::Any));
    let (whole, modulus) = (ma * two_to(52), (mb * two_to(52)).named("modulus"));
    // Each remainder is a whole number of about half the modulus at most, so all of this is exact.
    let reduced = |x: V| residual(x, modulus, (x / modulus).apply(Primitive::RoundEven, []));
    let product = |x: V, y: V| {
        let product = Wide::product(x, y);
        reduced(Wide { hi: reduced(product.hi), ..product }.value()).named("product")
    };
    let root = ((ka - kb) * (1.0 / 32.0)).apply(Primitive::Floor, []).named("root");
    let power = (0..5).fold(reduced(power_of_two(root)), |power, _| product(power, power));
    let rest = product(power, reduced(whole * power_of_two(ka - kb - root * 32.0)));
    let y = scale_widely(select(rest.lt(0.0), rest + modulus, rest), kb - 52.0);
    select(a.is_finite() & b.gt(0.0), select(a.lt(b), a, y), f64::NAN)
}
