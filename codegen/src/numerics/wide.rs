//! Numbers held as an unevaluated sum of two floats.

use super::bits::least_normal;
use super::polynomial::constant;
use crate::targets::{Precision, Target};
use crate::trace::coefficients::Part;
use crate::trace::{Mask, Primitive, V, select, target, with_target};

/// `hi + lo`, where `lo` is small beside `hi`, though it may be far more than an ULP.
///
/// Where the arithmetic is roomy, rounding errors are not tracked, so one definition serves both cases.
#[derive(Clone, Copy)]
pub struct Wide {
    pub hi: V,
    pub lo: Option<V>,
}

impl From<V> for Wide {
    fn from(hi: V) -> Wide {
        Wide { hi, lo: None }
    }
}

impl Wide {
    pub fn new(hi: V, lo: V) -> Wide {
        Wide { hi, lo: Some(lo) }
    }

    /// A rounded result and its error, which is dropped if it does not count.
    fn rounded(hi: V, error: V) -> Wide {
        match target().roomy() {
            true => hi.into(),
            false => Wide::new(hi.named("hi"), error.named("lo")),
        }
    }

    /// The value of a formula.
    #[track_caller]
    pub fn constant(formula: &str) -> Wide {
        let parts = constant(formula, &[Part::Digits(target().precision.digits()); 2]);
        Wide::rounded(parts[0].into(), parts[1].into())
    }

    /// `a + b`.
    pub fn sum(a: V, b: V) -> Wide {
        let hi = a + b;
        let b_part = hi - a;
        Wide::rounded(hi, (a - (hi - b_part)) + (b - b_part))
    }

    /// `big + small`, where `big` is the larger in magnitude, or a multiple of `small`'s ULP.
    pub fn ordered_sum(big: V, small: V) -> Wide {
        let hi = big + small;
        Wide::rounded(hi, (big - hi) + small)
    }

    /// `a · b`, unless that nears underflow. `b` must be neither subnormal nor near the largest float.
    pub fn product(a: V, b: V) -> Wide {
        let hi = a * b;
        if target().profile.fma {
            return Wide::rounded(hi, a.mul_add(b, -hi));
        }
        // Dekker's product. The halves are cut by masking, which cannot overflow in `a`;
        // rounding those of `b` keeps the last partial product exact. `a_lo` comes first, as
        // for a subnormal it may be most of `a`.
        let cut = 1 << target().precision.digits().div_ceil(2);
        let a_hi = (a.to_bits() & -cut).float();
        let b_hi = ((b.to_bits() + cut / 2) & -cut).float();
        let (a_lo, b_lo) = (a - a_hi, b - b_hi);
        Wide::rounded(hi, a_hi * b_hi - hi + a_lo * b_hi + a_hi * b_lo + a_lo * b_lo)
    }

    /// `big + a · b`, where `big` is 0 or within a factor of two of the result.
    pub fn product_sum(a: V, b: V, big: V) -> Wide {
        if target().profile.fma {
            let hi = a.mul_add(b, big);
            return Wide::rounded(hi, a.mul_add(b, big - hi));
        }
        let product = Wide::product(a, b);
        Wide::ordered_sum(big, product.hi).plus(product.lo)
    }

    /// Adds something small.
    pub fn plus(self, small: impl Into<Option<V>>) -> Wide {
        let lo = [self.lo, small.into()].into_iter().flatten().reduce(|a, b| a + b);
        Wide { lo, ..self }
    }

    /// Adds a small product.
    pub fn plus_product(self, a: V, b: impl Into<Option<V>>) -> Wide {
        match (b.into(), self.lo) {
            (Some(b), Some(lo)) => Wide::new(self.hi, a.mul_add(b, lo)),
            (b, _) => self.plus(b.map(|b| a * b)),
        }
    }

    /// `self · factor`.
    pub fn scaled(self, factor: V) -> Wide {
        Wide::product(factor, self.hi).plus_product(factor, self.lo)
    }

    /// `self · other`.
    pub fn by(self, other: Wide) -> Wide {
        self.scaled(other.hi).plus_product(self.value(), other.lo)
    }

    /// The same for each part.
    pub fn map(self, change: impl Fn(V) -> V) -> Wide {
        Wide { hi: change(self.hi), lo: self.lo.map(change) }
    }

    /// `a` where `mask` holds, and `b` elsewhere.
    pub fn select(mask: Mask, a: Wide, b: Wide) -> Wide {
        let lo = a.lo.or(b.lo).map(|_| select(mask, a.lo.unwrap_or(0.0.into()), b.lo.unwrap_or(0.0.into())));
        Wide { hi: select(mask, a.hi, b.hi), lo }
    }

    /// `self + other`, where `self` is as `ordered_sum` needs it.
    pub fn plus_lesser(self, other: Wide) -> Wide {
        Wide::ordered_sum(self.hi, other.hi).plus(self.lo).plus(other.lo)
    }

    /// The root of a normalized number that is far from underflow, or zero if that is allowed. Its low part may be 2⁻¹⁴ of the high one.
    pub fn sqrt(self, may_be_zero: bool) -> Wide {
        let (target, x) = (target(), self.hi);
        let (root, half_inverse) = if target.profile.estimates {
            let estimate =
                if may_be_zero { x + least_normal() } else { x }.apply(Primitive::RsqrtEstimate, []);
            let (root, half) = (x * estimate, estimate * 0.5);
            let error = (-root).mul_add(half, 0.5).named("error");
            match target.precision {
                Precision::F32 => (root, half),
                Precision::F64 => {
                    (root.mul_add(error * error.mul_add(1.5, 1.0), root), half.mul_add(error, half))
                }
            }
        } else if target.careful() {
            // A few bits of the reciprocal are enough: those of the root, negated.
            let [one, other] = [1.0, 0.475].map(|x| V::from(x).to_bits());
            (x.sqrt(), (one + other - x.sqrt().to_bits()).float())
        } else {
            return x.sqrt().into();
        };
        let rest =
            Wide { hi: residual(x, root.named("root"), root), lo: self.lo.filter(|_| target.careful()) };
        if target.careful() {
            Wide::new(root, rest.value() * half_inverse)
        } else {
            rest.hi.mul_add(half_inverse, root).into()
        }
    }

    /// The same number, with `lo` at most half an ULP of `hi`.
    pub fn normalized(self) -> Wide {
        self.lo.map_or(self, |lo| Wide::ordered_sum(self.hi, lo))
    }

    /// The nearest float.
    pub fn value(self) -> V {
        self.lo.map_or(self.hi, |lo| self.hi + lo)
    }

    /// The nearest float to `self · factor`. Outside the default tier it may be rounded twice.
    pub fn times(self, factor: V) -> V {
        let target = target();
        match self.lo {
            Some(lo) if target.careful() || (target.profile.fma && !target.roomy()) => {
                exact_mul_add(factor, self.hi, factor * lo)
            }
            _ => factor * self.value(),
        }
    }

    /// Rounds a normalized number to odd: rounding that to two bits fewer, or less, is rounding once.
    pub fn to_odd(self) -> V {
        let Some(lo) = self.lo else { return self.hi };
        let overshoots = (self.hi.to_bits() ^ lo.to_bits()) >> (target().precision.width() - 1);
        let odd = ((self.hi.to_bits() - overshoots) | 1).float();
        select(lo.abs().gt(0.0), odd, self.hi)
    }
}

impl std::ops::Neg for Wide {
    type Output = Wide;
    fn neg(self) -> Wide {
        self.map(|part| -part)
    }
}

/// Runs `part` with its rounding errors tracked, even where the arithmetic is roomy.
pub fn exactly<T>(part: impl FnOnce() -> T) -> T {
    let target = target();
    with_target(Target { element: target.precision.element(), ..target }, part)
}

/// `a · b + small`, as if the product were not rounded.
pub fn exact_mul_add(a: V, b: V, small: V) -> V {
    if target().profile.fma {
        return a.mul_add(b, small);
    }
    Wide::product(a, b).plus(small).value()
}

/// The float nearest to `a / b`, where the tier needs that. The low parts are below 2⁻³ of the high ones, and `1 / b` is normal.
pub fn quotient(a: Wide, b: Wide) -> V {
    quotient_parts(a, b).map_or(a.value() / b.value(), |[rough, rest, inverse]| rest.mul_add(inverse, rough))
}

/// Likewise in two parts, of which the low one may be 2⁻¹⁴ of the high one.
pub fn wide_quotient(a: Wide, b: Wide) -> Wide {
    quotient_parts(a, b)
        .map_or((a.value() / b.value()).into(), |[rough, rest, inverse]| Wide::new(rough, rest * inverse))
}

/// `a / b` as `rough + rest · inverse`, unless one division will do.
fn quotient_parts(a: Wide, b: Wide) -> Option<[V; 3]> {
    let inverse = b.value().half_precise_recip().named("inverse");
    let rough = (a.value() * inverse).named("rough");
    let rest = Wide { hi: residual(a.hi, rough, b.hi), ..a }.value();
    target().careful().then(|| [rough, b.lo.map_or(rest, |lo| (-rough).mul_add(lo, rest)), inverse])
}

/// `c − a · b` where they nearly cancel, as if the product were not rounded.
pub fn residual(c: V, a: V, b: V) -> V {
    if target().profile.fma {
        return a.mul_add(-b, c);
    }
    let product = Wide::product(a, b);
    product.lo.into_iter().fold(c - product.hi, |rest, lo| rest - lo)
}
