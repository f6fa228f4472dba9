//! The power function, as `exp(b · log a)` with the logarithm and the product in two parts.

use super::prelude::*;
use crate::numerics::exponential::{exponential, usual_limit};
use crate::numerics::logarithm::{E, Log};
use crate::numerics::wide::exactly;

pub const POW: Op = Op::approximate("pow", Binary(pow))
    .about("`a` to the power `b`.")
    .edges("C99's special cases: 1 if `b` is 0 or `a` is 1, even beside NaN; NaN for a finite `a < 0` unless `b` is whole.");

fn pow(a: V, b: V) -> V {
    let target = target();
    if target.element.is_half() {
        // The exponential magnifies the logarithm's error by more than f32 has to spare.
        return exactly(|| POW.step(crate::targets::Tier::Fast, &[a, b]));
    }
    if !target.profile.fma && target.precision.width() == 32 {
        return in_f64(&[a, b], |x| pow(x[0], x[1]));
    }
    let (_, z) = exponent(a, b, Domain::Usual);
    let rare = a.is_unusual() | !z.hi.abs().lt(usual_limit());
    exponential(z, Domain::Usual).unless(rare, [a, b], |[a, b]| any_pow(a, b))
}

/// The binary exponent of `a`, and `b · log a`.
fn exponent(a: V, b: V, domain: Domain) -> (V, Wide) {
    // The product reaches 104 or 745. The table must be so fine that the rounding of `r³ / 3` survives that.
    let log = Log::new(a, domain, E, target().precision.pick(32, 128));
    (log.k, log.wide(target().by_range(6.0, 9.0)).scaled(b))
}

fn any_pow(a: V, b: V) -> V {
    let (k, z) = exponent(a.abs(), b, Domain::Any);
    let hi = select(k.abs().eq(f64::INFINITY), k * b, z.hi);
    let lo = z.lo.map(|lo| select(hi.abs().lt(1000.0), lo, 0.0));
    let magnitude = select(a.abs().eq(1.0) | b.eq(0.0), 1.0, exponential(Wide { hi, lo }, Domain::Any));
    let is_whole = |x: V| x.apply(Primitive::RoundEven, []).eq(x);
    let signed = select(is_whole(b) & !is_whole(b * 0.5), magnitude.with_sign_of(a), magnitude);
    select(a.lt(0.0) & a.gt(f64::NEG_INFINITY) & !is_whole(b), f64::NAN, signed)
}
