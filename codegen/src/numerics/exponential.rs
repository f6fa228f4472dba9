//! The range reduction of the exponential.
//!
//! With `n` the multiple of `1 / entries` that is nearest to `x / ln 2`, `eˣ = 2ⁿ · eʳ`. A table
//! gives `2ⁿ` as a float, the head, and its error goes into `rest`: `eˣ = head · (1 + rest)`.

use super::Domain;
use super::bits::{fraction_bits, rounder, two_to};
use super::polynomial::{Polynomial, constant, values};
use super::wide::Wide;
use crate::targets::{Precision, Tier, Type};
use crate::trace::coefficients::Part;
use crate::trace::{I, Primitive, V, select, target};
use std::f64::consts::{LN_2, LOG2_E};

/// A power of two that lifts every subnormal, and its rounding error, into the normal range.
pub fn headroom() -> i32 {
    target().by_range(64, 128)
}

/// The size of table that keeps `rest` small, and so its rounding errors.
pub fn fine_table() -> usize {
    let target = target();
    match target.cheap_lookup_entries() {
        0 if target.element.is_half() => 1,
        0 => target.precision.pick(32, 128),
        entries => entries,
    }
}

/// The size of table that is fastest, and enough for the exponential alone.
pub fn cheap_table() -> usize {
    let target = target();
    match (target.tier, target.lookup_entries()) {
        (Tier::Default, _) => fine_table(),
        // The fast tier reads one column.
        (Tier::Fast, entries) => entries.max(1),
    }
}

/// A reduced exponential.
#[derive(Clone, Copy)]
pub struct Exp {
    entries: usize,
    /// `n · entries` in the low bits.
    steps: I,
    n: V,
    /// The reduced argument. Its high part is exact.
    r: Wide,
    /// `r` as one float.
    rounded_r: V,
    base_two: bool,
}

impl Exp {
    /// Reduces `eˣ`. The low part of `x` must be a few ULP at most.
    pub fn new(x: impl Into<Wide>, entries: usize) -> Exp {
        let (x, target) = (x.into(), target());
        let shifted = x.hi.mul_add(LOG2_E, rounder(entries)).named("shifted");
        let n = (shifted - rounder(entries)).named("n");
        // Without FMA, the high part of ln 2 leaves room for the bits of `n`.
        let digits = target.precision.digits();
        let room =
            if target.profile.fma || target.roomy() { 0 } else { target.by_range(8, 11) + entries.ilog2() };
        let ln2 = constant("ln(2)", &[Part::Digits(digits - room), Part::Digits(digits)]);
        let ln2_lo = (!target.roomy()).then(|| V::from(-ln2[1]));
        let r = Wide { hi: n.mul_add(-ln2[0], x.hi), lo: x.lo };
        let rounded_r = match (x.lo, ln2_lo) {
            (None, Some(lo)) => n.mul_add(lo, r.hi),
            _ => r.plus_product(n, ln2_lo).value(),
        };
        Exp {
            entries,
            steps: shifted.to_bits(),
            n,
            r: r.plus_product(n, ln2_lo),
            rounded_r: rounded_r.named("r"),
            base_two: false,
        }
    }

    /// Reduces `2ˣ`.
    pub fn base_two(x: V, entries: usize) -> Exp {
        let shifted = (x + rounder(entries)).named("shifted");
        let n = (shifted - rounder(entries)).named("n");
        let r = (x - n).named("r");
        Exp { entries, steps: shifted.to_bits(), n, r: r.into(), rounded_r: r, base_two: true }
    }

    /// The table's head times `2^bias`, and its relative error.
    fn row(&self, bias: i32, ready_to_shift: bool) -> (V, Option<V>) {
        let target = target();
        let formula = format!("exp2(x / {})", self.entries);
        let powers = values(&formula, self.entries, &[Part::Digits(target.precision.digits()); 2]);
        let row = |(j, power): (usize, &Vec<f64>)| {
            // Shifting `steps` into the exponent also adds `j` to the top of the fraction. Take it off here.
            let fraction = if ready_to_shift { j as f64 / self.entries as f64 } else { 0.0 };
            let head = power[0] - fraction;
            let head = if head < 1.0 { (head + 1.0) / 2.0 } else { head };
            vec![head * two_to(bias), power[1] / power[0]]
        };
        let columns = self.steps.row_of("exp", &powers.iter().enumerate().map(row).collect::<Vec<_>>());
        (columns[0], (self.entries > 1 && !target.roomy()).then_some(columns[1]))
    }

    /// The head times `2^bias`, which must be a normal number.
    pub fn head(&self, bias: i32) -> V {
        if target().profile.exponent_ops {
            return self.row(bias, false).0.apply(Primitive::Scale, [self.n]).named("head");
        }
        let exponent = self.steps << (fraction_bits() - self.entries.ilog2());
        (self.row(bias, true).0.to_bits() + exponent).float().named("head")
    }

    fn head_error(&self) -> Option<V> {
        self.row(0, !target().profile.exponent_ops).1
    }

    fn interval(&self) -> (f64, f64) {
        let reach = if self.base_two { 0.5 } else { 0.505 * LN_2 } / self.entries as f64;
        (-reach, reach)
    }

    /// `(eʳ − 1) / r`.
    fn slope(&self, extra_bits: f64) -> V {
        let (formula, scale) = match self.base_two {
            true => ("(exp2(x) - 1) / x", "exp2(x) / x"),
            false => ("(exp(x) - 1) / x", "exp(x) / x"),
        };
        Polynomial { formula, scale, over: self.interval(), extra_bits }.at(self.rounded_r)
    }

    /// The `rest`, so accurate that another factor's error has room beside it.
    pub fn rest(&self) -> V {
        self.rest_with(self.head_error(), 1.0)
    }

    fn rest_with(&self, head_error: Option<V>, extra_bits: f64) -> V {
        let (r, slope) = (self.rounded_r, self.slope(extra_bits));
        head_error.map_or(r * slope, |error| r.mul_add(slope, error)).named("rest")
    }

    /// The `rest`, with an error that is small beside itself. Its high part is exact.
    pub fn wide_rest(&self) -> Wide {
        let curve = Polynomial {
            formula: "(exp(x) - 1 - x) / (x * x)",
            scale: "(exp(x) - 1) / (x * x)",
            over: self.interval(),
            extra_bits: if target().careful() { 0.0 } else { 1.0 },
        };
        if !target().careful() {
            let r = self.rounded_r;
            return (r * r).mul_add(curve.at(r), r).into();
        }
        let r = self.r.plus(self.head_error());
        let rounded = r.value();
        r.plus_product(rounded * rounded, curve.at(rounded))
    }

    /// `linear(head)`, rounded once more only if it is subnormal. The head times `2^bias` must be normal.
    pub fn scaling(&self, bias: i32, linear: impl FnOnce(V) -> V) -> V {
        let target = target();
        if target.profile.exponent_ops {
            linear(self.row(0, false).0).apply(Primitive::Scale, [self.n])
        } else if target.precision == Precision::F64 && target.roomy() {
            linear(self.head(0))
        } else {
            linear(self.head(bias)) * two_to(-bias)
        }
    }

    /// For huge arguments `r` is noise. `n` alone decides the result, if `1 + rest` is positive.
    fn tamed(self) -> Exp {
        Exp { rounded_r: self.rounded_r.limit(0.5), ..self }
    }

    /// The exponential. In the usual domain it must be a normal number.
    fn value(mut self, domain: Domain) -> V {
        let target = target();
        if target.profile.exponent_ops && domain == Domain::Any && target.element != Type::F16 {
            // No finite f16 is huge, and `scale` by an infinity ignores NaN.
            self = self.tamed();
        }
        let rest = self.rest_with(self.head_error().filter(|_| target.careful()), 0.0);
        let grown = |head: V| head.mul_add(rest, head);
        if target.profile.exponent_ops {
            return self.scaling(0, grown);
        }
        if domain == Domain::Usual {
            return grown(self.head(0));
        }
        let (falls, bias) = (self.n.lt(0.0), headroom());
        let head = select(falls, self.head(bias), self.head(-bias));
        grown(head) * select(falls, two_to(-bias), two_to(bias))
    }
}

/// Below this magnitude of `x`, `eˣ` and the rounding errors on the way to it are normal numbers.
pub fn usual_limit() -> f64 {
    target().precision.pick(80.0, 690.0)
}

/// Cuts an argument where its result is 0 or infinite in any case, unless `scale` will see to that.
fn saturated(x: V, domain: Domain, end: f64) -> V {
    if domain == Domain::Usual || target().profile.exponent_ops { x } else { x.clamp(-end, end) }
}

/// `eˣ`. In the usual domain, `|x|` is below `usual_limit`.
pub fn exponential(x: Wide, domain: Domain) -> V {
    let hi = saturated(x.hi, domain, target().by_range(105.0, 746.0));
    Exp::new(Wide { hi, ..x }, cheap_table()).value(domain)
}

/// `eˣ` for `x ≤ 33` or NaN, with no slow path: in a softmax, −∞ is a usual input.
pub fn decay(x: V) -> V {
    let target = target();
    let exp = match target.profile.exponent_ops {
        true => Exp::new(x, cheap_table()).tamed(),
        false => Exp::new(x.at_least(target.by_range(-105.0, -746.0)), cheap_table()),
    };
    exp.scaling(headroom(), |head| head.mul_add(exp.rest_with(None, 0.0), head))
}

/// The power of two by which `lifted_decay` is too large.
pub const LIFT: i32 = 48;

/// Likewise `eˣ · 2^LIFT`, as two factors. Where the first is subnormal it is rough.
pub fn lifted_decay(x: V) -> (V, V) {
    let exp = match target().profile.exponent_ops {
        true => Exp::new(x, cheap_table()).tamed(),
        // Here the head's exponent has no bit set.
        false => Exp::new(x.at_least(-f64::from(target().precision.bias() + LIFT) * LN_2), cheap_table()),
    };
    (exp.head(LIFT), exp.rounded_r.mul_add(exp.slope(0.0), 1.0).named("growth"))
}

/// `2ˣ`. In the usual domain, `|x| · ln 2` is below `usual_limit`.
pub fn binary_exponential(x: V, domain: Domain) -> V {
    let x = saturated(x, domain, target().by_range(151.0, 1076.0));
    Exp::base_two(x, cheap_table()).value(domain)
}
