//! The power function, as `exp(b · log a)` with the logarithm and the product in two parts.

use super::prelude::*;
use crate::numerics::exponential::{NATURAL, exponential, usual_limit};
use crate::numerics::logarithm::Log;
use crate::numerics::wide::exactly;

pub const POW: Op = Op::approximate("pow", Binary(pow))
    .about("`a` to the power `b`.")
    .edges("C99's special cases: 1 if `b` is 0 or `a` is 1, even beside NaN; NaN for a finite `a < 0` unless `b` is whole.");

fn pow(a: V, b: V) -> V {
    let target = target();
    if target.element.is_half() {
        // The exponential magnifies the logarithm's error by more than f32 has to spare.
        return exactly(|| POW.step(crate::targets::Tier::Fast, &[a, b]))[0];
    }
    if !target.profile.fma && target.precision.width() == 32 {
        return in_f64(&[a, b], |x| pow(x[0], x[1]));
    }
    let (_, z) = exponent(a, b, Domain::Usual);
    let rare = a.is_unusual() | !z.hi.abs().lt(usual_limit());
    exponential(z, NATURAL, Domain::Usual).unless(rare, [a, b], |[a, b]| any_pow(a, b))
}

/// The binary exponent of `a`, and `b · log a`.
fn exponent(a: V, b: V, domain: Domain) -> (V, Wide) {
    let log = Log::fine(a, domain);
    (log.k, log.wide().scaled(b))
}

fn any_pow(a: V, b: V) -> V {
    let (k, z) = exponent(a.abs(), b, Domain::Any);
    let hi = select(k.abs().eq(f64::INFINITY), k * b, z.hi);
    let lo = z.lo.map(|lo| select(hi.abs().lt(1000.0), lo, 0.0));
    let magnitude =
        select(a.abs().eq(1.0) | b.eq(0.0), 1.0, exponential(Wide { hi, lo }, NATURAL, Domain::Any));
    let signed = select(b.is_whole() & !(b * 0.5).is_whole(), magnitude.with_sign_of(a), magnitude);
    select(a.lt(0.0) & a.gt(f64::NEG_INFINITY) & !b.is_whole(), f64::NAN, signed)
}
