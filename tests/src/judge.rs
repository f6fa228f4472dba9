//! The contract as code: the error of one result, and the rules that no error bound excuses.

use std::cell::OnceCell;

use crate::case::{Case, Tier};
use crate::format::{Format, exponent, pow2, same};
use crate::reference::{Args, Big, big, log2_floor, nearest};

/// The largest error allowed, in ULP. An exact op is allowed no difference from the rounded value.
pub fn bound(case: &Case, tier: Tier) -> f64 {
    match (case.output, tier) {
        _ if case.is_exact() => 0.0,
        (Format::F16 | Format::Bf16, _) => 0.51,
        (_, Tier::Default) => 1.0,
        (_, Tier::Fast) => 3.5,
    }
}

/// The least size that a ULP counts for at `x`. It is zero except in a loose tail, where it makes
/// the absolute error that is allowed measure the same as the bound.
pub fn least_ulp(case: &Case, tier: Tier, x: f64) -> f64 {
    let loose = case.reference.loose_tail && tier == Tier::Fast && case.output >= Format::F32 && x < -1.0;
    if loose { case.output.ulp(1.0) / bound(case, tier) } else { 0.0 }
}

/// The verdict on one result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finding {
    /// The distance from the exact value in ULP, or infinity if a rule is broken.
    pub error: f64,
    /// The rule that is broken.
    pub fault: Option<&'static str>,
    /// The operands.
    pub args: Args,
    /// What the kernel gave.
    pub result: f64,
    /// The reference, rounded to the result's type.
    pub expected: f64,
}

impl Finding {
    /// Becomes `other` if that is worse.
    #[inline]
    pub fn keep_worse(&mut self, other: Self) {
        if other.error > self.error {
            *self = other;
        }
    }

    /// The finding in a sentence.
    pub fn describe(&self, case: &Case) -> String {
        let verdict = self.fault.map_or_else(|| format!("{:.4} ULP", self.error), String::from);
        let [result, expected] = [self.result, self.expected].map(|y| case.output.show(y));
        format!("{} at {} gives {result} for {expected}: {verdict}", case.label, case.show(self.args))
    }
}

/// The right answer at one point, against which any number of results can be judged.
pub struct Truth<'a> {
    case: &'a Case,
    args: Args,
    value: f64,
    rounded: f64,
    magnitude: OnceCell<Magnitude>,
}

impl<'a> Truth<'a> {
    /// The answer of the case's reference.
    #[inline]
    pub fn new(case: &'a Case, args: Args) -> Self {
        let value = (case.reference.value)(args);
        Self { case, args, value, rounded: case.output.round(value), magnitude: OnceCell::new() }
    }

    /// An answer from elsewhere: its nearest `f64`, and all of its digits if it is finite.
    pub fn published(case: &'a Case, args: Args, value: f64, digits: Option<&Big>) -> Self {
        let magnitude = digits.map_or(Magnitude::plain(value), Magnitude::precise).into();
        Self { case, args, value, rounded: case.output.round(value), magnitude }
    }

    /// Judges a result of a kernel of the given tier.
    #[inline]
    pub fn judge(&self, tier: Tier, result: f64) -> Finding {
        let verdict = self.error(tier, result);
        let error = verdict.unwrap_or(f64::INFINITY);
        Finding { error, fault: verdict.err(), args: self.args, result, expected: self.rounded }
    }

    /// The verdict on a result that differs from its mirror image.
    pub fn asymmetric(&self, result: f64) -> Finding {
        Finding { error: f64::INFINITY, fault: Some("not symmetric"), ..self.judge(Tier::Default, result) }
    }

    #[inline]
    fn error(&self, tier: Tier, result: f64) -> Result<f64, &'static str> {
        let (format, reference) = (self.case.output, &self.case.reference);
        let Some(precise) = &reference.precise else {
            return if same(result, self.rounded) { Ok(0.0) } else { Err("not correctly rounded") };
        };
        if result.is_nan() || self.is_special() {
            return if same(result, self.rounded) { Ok(0.0) } else { Err("wrong special value") };
        }
        let least_ulp = least_ulp(self.case, tier, self.args[0]);
        if result.is_sign_negative() != self.value.is_sign_negative() && !(least_ulp > 0.0 && result == 0.0) {
            return Err("wrong sign");
        }
        if result < format.round(reference.range[0]) || result > format.round(reference.range[1]) {
            return Err("out of range");
        }
        let magnitude = match self.magnitude.get() {
            Some(&magnitude) => magnitude,
            None if format != Format::F64 => Magnitude::plain(self.value),
            // At most half a ULP, and not worth a big float to say how much less.
            None if reference.correctly_rounded && result == self.value => return Ok(0.5),
            None => *self.magnitude.get_or_init(|| Magnitude::precise(&precise(self.args))),
        };
        magnitude.error(format, result.abs(), least_ulp)
    }

    /// Whether only one result will do: NaN, or a short number such as 0, 1 or ∞ at a special
    /// operand. Others there, such as `atan2(0, −1) = π`, are approximated like any value.
    #[inline]
    fn is_special(&self) -> bool {
        let special = self.args[..self.case.operands.len()].iter().any(|x| *x == 0.0 || !x.is_finite())
            || (self.case.reference.is_fixed_at)(self.args[0]);
        self.value.is_nan() || special && Format::Bf16.round(self.value) == self.value
    }
}

/// `(high + low) · 2^scale`, which keeps its precision beyond both ends of the range of `f64`.
#[derive(Clone, Copy)]
struct Magnitude {
    high: f64,
    low: f64,
    scale: i32,
}

impl Magnitude {
    #[inline]
    fn plain(value: f64) -> Self {
        Self { high: value.abs(), low: 0.0, scale: 0 }
    }

    fn precise(value: &Big) -> Self {
        let scale = log2_floor(value).clamp(-1000, 1000);
        let scaled = (value * value.signum()) >> scale;
        let high = nearest(&scaled);
        let low = if high.is_normal() { nearest(&(scaled - big(high))) } else { 0.0 };
        Self { high, low, scale: scale as i32 }
    }

    /// The distance to `result` in ULP of the exact value. Infinity stands for the first power of
    /// two past the range, and is wrong wherever the exact value does not exceed the largest float.
    #[inline]
    fn error(self, format: Format, result: f64, least_ulp: f64) -> Result<f64, &'static str> {
        let Self { high, low, scale } = self;
        if high.is_infinite() {
            return if result == high { Ok(0.0) } else { Err("finite past overflow") };
        }
        let scaled =
            if result.is_finite() { result * pow2(-scale) } else { pow2(format.max_exponent() + 1 - scale) };
        let distance = (scaled - high) - low;
        // A reference that all but equals a power of two may lie on either side of it, where ULP
        // differ by a factor of two. It is taken to lie on the side of the result.
        let nudge = low + distance / 4096.0;
        let nudged = if nudge < 0.0 { (high + nudge).min(high.next_down()) } else { high + nudge };
        let binade = (exponent(nudged) + scale).clamp(format.min_exponent(), format.max_exponent());
        let ulp = pow2(binade + 1 - format.precision() - scale).max(least_ulp * pow2(-scale));
        match distance / ulp {
            error if result.is_finite() => Ok(error.abs()),
            error if error < 1.0 => Ok(error.max(0.0)),
            _ => Err("overflows early"),
        }
    }
}
