//! The table of references. A new op needs one entry here, and nothing else in the tests.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, FRAC_PI_2, PI, SQRT_2};

use super::{Reference as R, big, gamma};
use crate::format::{Format, exponent, pow2};
use crate::sample::Sampler;

const INF: f64 = f64::INFINITY;

/// The reference of the op called `name`, on elements of `format`.
///
/// Arithmetic is done in `f64` and rounded again to the element type. That equals rounding once,
/// since `f64` has more than twice the bits of any narrower type.
pub fn reference(name: &str, format: Format, parameters: [f64; 2]) -> Option<R> {
    let [alpha, _] = parameters;
    Some(match name {
        "add" => R::exact(|[a, b, _]| a + b),
        "sub" => R::exact(|[a, b, _]| a - b),
        "mul" => R::exact(|[a, b, _]| a * b),
        "div" => R::exact(|[a, b, _]| a / b),
        "min" => R::exact(|[a, b, _]| minimum(a, b)),
        "max" => R::exact(|[a, b, _]| -minimum(-a, -b)),
        "sqr_diff" => R::exact(move |[a, b, _]| format.round(a - b) * format.round(a - b)),
        "fmod" => R::exact(|[a, b, _]| a % b).aim(Sampler::remainders),
        "copysign" => R::exact(|[a, b, _]| a.copysign(b)),
        "prelu" => R::exact(|[x, slope, _]| if x < 0.0 || slope.is_nan() { x * slope } else { x }),
        "ldexp" => R::exact(|[x, n, _]| ldexp(x, n as i32)).aim(Sampler::scalings),
        "mul_add" => R::exact(move |[a, b, c]| mul_add(format, a, b, c)).aim(Sampler::fused_sums),
        "convert" => R::exact(|[x, ..]| x).aim(Sampler::ties),
        "abs" => R::exact(|[x, ..]| x.abs()),
        "neg" => R::exact(|[x, ..]| -x),
        "sqr" => R::exact(|[x, ..]| x * x),
        "sqrt" => R::exact(|[x, ..]| x.sqrt()),
        "recip" => R::exact(|[x, ..]| 1.0 / x),
        "floor" => R::exact(|[x, ..]| x.floor()),
        "ceil" => R::exact(|[x, ..]| x.ceil()),
        "trunc" => R::exact(|[x, ..]| x.trunc()),
        "round_even" => R::exact(|[x, ..]| x.round_ties_even()),
        "round" => R::exact(|[x, ..]| x.round()),
        "sign" => R::exact(|[x, ..]| if x == 0.0 { x } else { x.signum() }),
        "clamp" => clamped(R::exact(|[x, ..]| x), format, parameters),
        "relu" => R::exact(|[x, ..]| if x < 0.0 { 0.0 } else { x }),
        "leaky_relu" => R::exact(move |[x, ..]| if x < 0.0 { gate(x, alpha) } else { x }),

        "exp" => R::unary(pxfm::f_exp, big::exp),
        "exp2" => R::unary(pxfm::f_exp2, big::exp2),
        "exp10" => R::unary(pxfm::f_exp10, |x| big::exp(x * big(10.0).ln())),
        "expm1" => R::unary(pxfm::f_expm1, big::expm1).within(-1.0, INF),
        "log" => R::unary(pxfm::f_log, |x| x.ln()).fixed_at_one(),
        "log2" => R::unary(pxfm::f_log2, big::log2).fixed_at_one(),
        "log10" => R::unary(pxfm::f_log10, |x| x.log10()).fixed_at_one(),
        "log1p" => R::unary(pxfm::f_log1p, |x| x.ln_1p()),
        "pow" => R::binary(pow, big::pow).fixed_at_one().aim(Sampler::powers),
        "rsqrt" => R::unary(pxfm::f_rsqrt, |x| 1 / x.sqrt()),
        "cbrt" => R::unary(pxfm::f_cbrt, |x| x.nth_root(3)).odd(),
        "hypot" => R::binary(hypot, |a, b| (a.sqr() + b.sqr()).sqrt()).even().aim(Sampler::ratios),
        "sin" => R::unary(pxfm::f_sin, |x| x.sin()).odd().sinusoid(pxfm::f_cos),
        "cos" => R::unary(pxfm::f_cos, |x| x.cos()).even().sinusoid(|x| -pxfm::f_sin(x)),
        "tan" => R::unary(pxfm::f_tan, |x| x.tan()).odd().aim(Sampler::quarter_turns),
        "sin_pi" => R::unary(sin_pi, big::sin_pi).odd().within(-1.0, 1.0).fixed_at(|x| x.fract() == 0.0),
        "cos_pi" => R::unary(|x| pxfm::f_cospi(x) + 0.0, big::cos_pi)
            .even()
            .within(-1.0, 1.0)
            .fixed_at(|x| x.fract().abs() == 0.5),
        "asin" => {
            R::unary(pxfm::f_asin, |x| x.asin()).odd().within(-FRAC_PI_2, FRAC_PI_2).aim(Sampler::fractions)
        }
        "acos" => R::unary(pxfm::f_acos, |x| x.acos()).within(0.0, PI).fixed_at_one().aim(Sampler::fractions),
        "atan" => R::unary(pxfm::f_atan, |x| x.atan()).odd().within(-FRAC_PI_2, FRAC_PI_2),
        "atan2" => R::binary(pxfm::f_atan2, |y, x| y.atan2(&x)).odd().within(-PI, PI).aim(Sampler::ratios),
        "sinh" => R::unary(pxfm::f_sinh, |x| (big::expm1(x.clone()) - big::expm1(-x)) >> 1).odd(),
        "cosh" => {
            R::unary(pxfm::f_cosh, |x| (big::exp(x.clone()) + big::exp(-x)) >> 1).even().within(1.0, INF)
        }
        "tanh" => R::unary(pxfm::f_tanh, big::tanh).odd().within(-1.0, 1.0),
        "asinh" => R::unary(pxfm::f_asinh, |x| x.asinh()).odd(),
        "acosh" => R::unary(pxfm::f_acosh, |x| x.acosh()).fixed_at_one(),
        "atanh" => {
            R::unary(pxfm::f_atanh, |x| x.atanh()).odd().fixed_at(|x| x.abs() == 1.0).aim(Sampler::fractions)
        }

        "erf" => R::unary(pxfm::f_erf, big::erf).odd().within(-1.0, 1.0),
        "erfc" => R::unary(pxfm::f_erfc, big::erfc).within(0.0, 2.0),
        "erfcx" => R::composed(erfcx, big::erfcx),
        "erfinv" => {
            R::composed(erfinv, big::erfinv).odd().fixed_at(|x| x.abs() == 1.0).aim(Sampler::fractions)
        }
        "ndtr" => R::composed(ndtr, big::ndtr).within(0.0, 1.0),
        "ndtri" => {
            R::composed(ndtri, big::ndtri).fixed_at(|x| x == 0.5 || x == 1.0).aim(Sampler::probabilities)
        }
        "gamma" => R::composed(gamma::gamma, |x| big::exp(gamma::big_lgamma(x))).aim(Sampler::gammas),
        "lgamma" => R::composed(gamma::lgamma, gamma::big_lgamma)
            .fixed_at(|x| x <= 2.0 && x.fract() == 0.0)
            .aim(Sampler::gammas),
        "i0" => R::unary(i0, |x| big::bessel(0, false, x)).even().within(1.0, INF),
        "i0e" => R::unary(pxfm::f_i0e, |x| big::bessel(0, true, x)).even().within(0.0, 1.0),
        "i1" => R::unary(pxfm::f_i1, |x| big::bessel(1, false, x)).odd(),
        "i1e" => R::unary(|x| pxfm::f_i1e(x).copysign(x), |x| big::bessel(1, true, x)).odd(),

        "sigmoid" => R::composed(sigmoid, big::sigmoid).within(0.0, 1.0),
        "silu" => R::composed(|x| gate(x, sigmoid(x)), |x| big::sigmoid(x.clone()) * x),
        "gelu" => R::composed(|x| gate(x, ndtr(x)), |x| big::ndtr(x.clone()) * x).loose_tail(),
        "gelu_tanh" => R::composed(gelu_tanh, big::gelu_tanh).loose_tail(),
        "softplus" => R::composed(softplus, big::softplus),
        "log_sigmoid" => R::composed(|x| -softplus(-x), |x| big::softplus(-x)),
        "logit" => {
            R::composed(logit, big::logit).fixed_at(|x| x == 0.5 || x == 1.0).aim(Sampler::probabilities)
        }
        "elu" => R::composed(
            move |x| if x < 0.0 { alpha * pxfm::f_expm1(x) } else { x },
            move |x| if x < big::Big::ZERO { big(alpha) * big::expm1(x) } else { x },
        )
        .within(-alpha.max(0.0), INF),
        "hardswish" => R::composed(
            |x| gate(x, (x + 3.0).clamp(0.0, 6.0) / 6.0),
            |x| (&x + 3u8).clamp(big(0.0), big(6.0)) * x / 6,
        ),
        _ => return None,
    })
}

/// An exact op followed by a clamp of its rounded result.
pub fn clamped(op: R, format: Format, [min, max]: [f64; 2]) -> R {
    R::exact(move |args| format.round((op.value)(args)).clamp(min, max))
}

fn minimum(a: f64, b: f64) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { std::cmp::min_by(a, b, f64::total_cmp) }
}

/// `x · factor`, taking the limit where `x` is infinite and the factor has vanished.
fn gate(x: f64, factor: f64) -> f64 {
    if factor == 0.0 { x.signum() * factor } else { x * factor }
}

/// C99 makes no exception for a signalling NaN, as pxfm does.
fn pow(a: f64, b: f64) -> f64 {
    if a == 1.0 || b == 0.0 { 1.0 } else { pxfm::f_pow(a, b) }
}

/// pxfm's overflows a little early, from 713.98690853 on.
fn i0(x: f64) -> f64 {
    let near_overflow = (713.9869..713.987).contains(&x.abs());
    if near_overflow { big::nearest(&big::bessel(0, false, big(x))) } else { pxfm::f_i0(x) }
}

fn hypot(a: f64, b: f64) -> f64 {
    if a.is_infinite() || b.is_infinite() { INF } else { pxfm::f_hypot(a, b) }
}

/// C23 gives a zero the sign of `x`.
fn sin_pi(x: f64) -> f64 {
    if x.fract() == 0.0 { 0f64.copysign(x) } else { pxfm::f_sinpi(x) }
}

/// pxfm's gives NaN for the largest arguments.
fn erfcx(x: f64) -> f64 {
    match x {
        1e100.. => 0.5 * FRAC_2_SQRT_PI / x,
        ..-1.0 => pxfm::f_exp(x * x) * pxfm::f_erfc(x),
        _ => pxfm::f_erfcx(x),
    }
}

fn erfinv(x: f64) -> f64 {
    if x.abs() == 1.0 { x * INF } else { pxfm::f_erfinv(x) }
}

fn ndtr(x: f64) -> f64 {
    0.5 * pxfm::f_erfc(-x * FRAC_1_SQRT_2)
}

fn ndtri(p: f64) -> f64 {
    SQRT_2 * if p >= 0.25 || p == 0.0 { erfinv(2.0 * p - 1.0) } else { -pxfm::f_erfcinv(2.0 * p) }
}

fn logit(p: f64) -> f64 {
    if p < 0.25 { pxfm::f_log(p) - pxfm::f_log1p(-p) } else { pxfm::f_log1p((2.0 * p - 1.0) / (1.0 - p)) }
}

fn softplus(x: f64) -> f64 {
    pxfm::f_log1p(pxfm::f_exp(-x.abs())) + x.max(0.0)
}

fn sigmoid(x: f64) -> f64 {
    let e = pxfm::f_exp(-x.abs());
    (if x < 0.0 { e } else { 1.0 }) / (1.0 + e)
}

fn gelu_tanh(x: f64) -> f64 {
    gate(x, sigmoid(SQRT_2 * FRAC_2_SQRT_PI * (x + 0.044715 * x * x * x)))
}

fn ldexp(x: f64, n: i32) -> f64 {
    if x == 0.0 || !x.is_finite() {
        return x;
    }
    if x.is_subnormal() {
        return ldexp(x * pow2(64), n.saturating_sub(64));
    }
    let significand = x * pow2(-exponent(x));
    let scale = exponent(x).saturating_add(n).clamp(-1100, 1100);
    // Only the last product can round.
    significand * pow2(scale / 2) * pow2(scale - scale / 2)
}

fn mul_add(format: Format, a: f64, b: f64, c: f64) -> f64 {
    if format == Format::F64 {
        return super::fma(a, b, c);
    }
    // The product is exact. The sum is rounded to odd, so that rounding it again is harmless.
    let product = a * b;
    let sum = product + c;
    let part = sum - product;
    let lost = (product - (sum - part)) + (c - part);
    match sum.to_bits() & 1 {
        0 if lost > 0.0 => sum.next_up(),
        0 if lost < 0.0 => sum.next_down(),
        _ => sum,
    }
}
