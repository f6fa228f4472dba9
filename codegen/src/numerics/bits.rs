//! Work on the sign, exponent and significand of floats.

use super::Domain;
use crate::trace::{I, Mask, Primitive, V, select, target};

/// The stored bits of the significand.
pub fn fraction_bits() -> u32 {
    target().precision.digits() - 1
}

/// `2ⁿ`, for a normal f64.
pub fn two_to(n: i32) -> f64 {
    f64::from_bits(((1023 + n) as u64) << 52)
}

/// Adding this to a number rounds it to a multiple of `1 / steps`, and leaves their count in the
/// low bits of the sum.
pub fn rounder(steps: usize) -> f64 {
    1.5 * two_to(fraction_bits() as i32) / steps as f64
}

/// The least positive normal number.
pub fn least_normal() -> f64 {
    two_to(1 - target().precision.bias())
}

/// The largest finite number.
pub fn largest() -> f64 {
    target().precision.pick(f32::MAX.into(), f64::MAX)
}

/// `2ⁿ`, for a whole `n` in the range of normal exponents.
pub fn power_of_two(n: V) -> V {
    let biased = n + (rounder(1) + f64::from(target().precision.bias()));
    (biased.to_bits() << fraction_bits()).float()
}

impl I {
    /// The sign of the float that has these bits, alone.
    pub(crate) fn sign(self) -> I {
        self & self.top_bit()
    }

    /// Its other bits.
    pub(crate) fn magnitude(self) -> I {
        self & !self.top_bit()
    }
}

impl V {
    /// The lesser, with NaN if either is, and −0 below +0.
    pub(crate) fn minimum(self, other: V) -> V {
        // The two orders differ only for NaN and for zeros. Joining their bits keeps NaN and a minus sign.
        (self.at_most(other).to_bits() | other.at_most(self).to_bits()).float()
    }

    /// The greater, likewise.
    pub(crate) fn maximum(self, other: V) -> V {
        // The sign is minus only if it is so in both orders.
        let (one, other) = (self.at_least(other).to_bits(), other.at_least(self).to_bits());
        ((one | other) ^ (one ^ other).sign()).float()
    }

    /// Whether it is neither infinite nor NaN.
    pub(crate) fn is_finite(self) -> Mask {
        self.abs().lt(f64::INFINITY)
    }

    /// `self` and `other`, the one of lesser magnitude first.
    pub(crate) fn by_magnitude(self, other: V) -> (V, V) {
        let swap = other.abs().lt(self.abs());
        (select(swap, other, self).named("lesser"), select(swap, self, other).named("greater"))
    }

    /// The magnitude of `self` with the sign of `sign`.
    pub(crate) fn copysign(self, sign: V) -> V {
        self.abs().with_sign_of(sign)
    }

    /// `self`, negated where `sign` has its sign bit set.
    pub(crate) fn with_sign_of(self, sign: V) -> V {
        (self.to_bits() ^ sign.to_bits().sign()).float()
    }

    /// Whether the sign bit is set, as it is in −0.
    pub(crate) fn is_sign_negative(self) -> Mask {
        self.to_bits().lt(0)
    }

    /// `self` cut to `[−bound, bound]`. NaN may or may not pass.
    pub(crate) fn limit(self, bound: f64) -> V {
        if target().profile.exponent_ops {
            self.apply(Primitive::Limit, [bound.into()])
        } else {
            self.clamp(-bound, bound)
        }
    }

    /// `self · 2ⁿ`, for a whole `n` in the range of normal exponents.
    pub(crate) fn times_two_to(self, n: V) -> V {
        if target().profile.exponent_ops { self.apply(Primitive::Scale, [n]) } else { self * power_of_two(n) }
    }

    /// Whether it has no fraction.
    pub(crate) fn is_whole(self) -> Mask {
        self.apply(Primitive::RoundEven, []).eq(self)
    }

    /// `self`, or `bound` if that is less or `self` is NaN.
    pub(crate) fn below_or(self, bound: f64) -> V {
        V::from(bound).at_most(self)
    }

    /// `1 / self`, to 14 bits or better.
    pub(crate) fn rough_recip(self) -> V {
        if target().profile.estimates { self.apply(Primitive::RecipEstimate, []) } else { 1.0 / self }
    }

    /// `1 / self`, to more than half of the precision.
    pub(crate) fn half_precise_recip(self) -> V {
        let rough = self.rough_recip();
        let is_enough = !target().profile.estimates || target().precision.digits() < 28;
        if is_enough { rough } else { rough.mul_add((-rough).mul_add(self, 1.0), rough) }
    }

    /// Whether it is anything but a positive normal number.
    pub(crate) fn is_unusual(self) -> Mask {
        self.is_outside(least_normal(), f64::INFINITY)
    }

    /// Whether it is NaN, or not in `[start, end)`, which must not be negative. It takes one comparison.
    pub(crate) fn is_outside(self, start: f64, end: f64) -> Mask {
        let [start, end] = [start, end].map(|bound| target().precision.encode(bound) as i64);
        // This moves `end` to the least integer, and all that is outside after it.
        let moved = self.to_bits().top_bit().wrapping_sub(end);
        (self.to_bits() + moved).lt(start.wrapping_add(moved))
    }

    /// `(k, m)` with `self = 2ᵏ · m` and `1 ≤ m < 2`. Zero and +∞ have an infinite `k`, and
    /// negative numbers a NaN for `m`.
    pub(crate) fn exponent_and_mantissa(self, domain: Domain) -> (V, V) {
        if target().profile.exponent_ops {
            return (self.apply(Primitive::Exponent, []), self.apply(Primitive::Mantissa, []));
        }
        let (shift, bias) = (fraction_bits(), target().precision.bias());
        if domain == Domain::Usual {
            let whole = two_to(shift as i32);
            let k =
                ((self.to_bits() >> shift) | V::from(whole).to_bits()).float() - (whole + f64::from(bias));
            let m = ((self.to_bits() & ((1 << shift) - 1)) | V::from(1.0).to_bits()).float();
            return (k, m);
        }
        let subnormal = self.lt(least_normal());
        let normal = select(subnormal, self * two_to(shift as i32), self);
        let (k, m) = normal.exponent_and_mantissa(Domain::Usual);
        let k = select(subnormal, k - f64::from(shift), k);
        let k = select(self.eq(0.0), f64::NEG_INFINITY, select(self.eq(f64::INFINITY), self, k));
        (k, select(self.ge(0.0), m, f64::NAN))
    }

    /// Likewise with `√½ ≤ m < √2`, roughly.
    pub(crate) fn centred_exponent_and_mantissa(self, domain: Domain) -> (V, V) {
        if domain == Domain::Any {
            let (k, m) = self.exponent_and_mantissa(domain);
            return (select(m.gt(1.414), k + 1.0, k), select(m.gt(1.414), m * 0.5, m));
        }
        let [start, one] = [0.707, 1.0].map(|x| target().precision.encode(x) as i64);
        let moved = self.to_bits() + (one - start);
        let m = ((moved & ((1 << fraction_bits()) - 1)) + start).float();
        (moved.float().exponent_and_mantissa(domain).0, m)
    }

    /// Prepares an f64 for a 16-bit type, which it reaches through f32: cuts it to 13 bits, and
    /// sets the last if any were lost. That is exact in f32, and rounds as the original would.
    pub(crate) fn sticky(self) -> V {
        let lost = (1 << 40) - 1;
        let bits = self.to_bits();
        ((bits | ((bits & lost) + lost)) & !lost).float()
    }
}
