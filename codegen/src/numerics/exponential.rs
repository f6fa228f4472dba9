//! The range reduction of the exponential.
//!
//! With `n` the multiple of `1 / entries` that is nearest to `x / ln 2`, `eˣ = 2ⁿ · eʳ`. A table
//! gives `2ⁿ` as a float, the head, and its error goes into `rest`: `eˣ = head · (1 + rest)`.

use super::Domain;
use super::bits::{fraction_bits, rounder, two_to};
use super::polynomial::{Polynomial, constant, values};
use super::wide::{Wide, residual};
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
    target.profile.table.unwrap_or(match target.cheap_lookup_entries() {
        0 if target.element.is_half() => 1,
        0 => target.precision.pick(32, 128),
        entries => entries,
    })
}

/// The size of table that is fastest, and enough for the exponential alone.
pub fn cheap_table() -> usize {
    let target = target();
    match (target.tier, target.lookup_entries()) {
        (Tier::Default, _) => fine_table(),
        // The fast tier reads one column.
        (Tier::Fast, entries) => target.profile.table.unwrap_or(entries.max(1)),
    }
}

/// The factor `c` of an exponential `exp(c · x)`, as a formula and roughly.
#[derive(Clone, Copy)]
pub struct Rate(pub &'static str, pub f64);

pub const NATURAL: Rate = Rate("1", 1.0);

/// A reduced exponential.
#[derive(Clone, Copy)]
pub struct Exp {
    entries: usize,
    rate: Rate,
    /// `n · entries` in the low bits.
    steps: I,
    n: V,
    /// The reduced argument, before the rate, is `exact + n · low_step`.
    exact: V,
    low_step: Option<V>,
    r: V,
}

impl Exp {
    /// Reduces `eˣ`. The low part of `x` must be a few ULP at most.
    pub fn new(x: impl Into<Wide>, entries: usize) -> Exp {
        Exp::at_rate(x.into(), NATURAL, entries)
    }

    /// Reduces `exp(rate · x)`.
    pub fn at_rate(x: Wide, rate: Rate, entries: usize) -> Exp {
        let (exp, [high, low]) = Exp::near(x.hi, rate, entries, !target().profile.fma);
        let (n, low) = (exp.n, (!target().roomy()).then(|| V::from(-low)));
        let exact = n.mul_add(-high, x.hi);
        let r = match (x.lo, low) {
            (None, Some(low)) => n.mul_add(low, exact),
            _ => Wide { hi: exact, ..x }.plus_product(n, low).value(),
        };
        Exp { exact, low_step: low, r: r.named("r"), ..exp }
    }

    /// Reduces `exp(rate · a · b)`, as if the product were not rounded.
    pub fn of_product(a: V, b: Wide, rate: Rate, entries: usize) -> Exp {
        if target().roomy() {
            return Exp::at_rate((a * b.value()).into(), rate, entries);
        }
        let (exp, [high, low]) = Exp::near(a * b.hi, rate, entries, true);
        let r = exp.n.mul_add(-low, residual(exp.n * -high, a, -b.hi));
        let r = b.lo.map_or(r, |lo| a.mul_add(lo, r)).named("r");
        Exp { exact: r, r, ..exp }
    }

    /// Finds `n`, and the two parts of what it counts, `ln 2 / rate`. A `short` first part has exact products with `n`.
    fn near(x: V, rate: Rate, entries: usize, short: bool) -> (Exp, [f64; 2]) {
        let (target, shifted) = (target(), x.mul_add(rate.1 * LOG2_E, rounder(entries)).named("shifted"));
        let (n, digits) = ((shifted - rounder(entries)).named("n"), target.precision.digits());
        let room = if short && !target.roomy() { target.by_range(8, 11) + entries.ilog2() } else { 0 };
        let step =
            constant(&format!("ln(2) / ({})", rate.0), &[Part::Digits(digits - room), Part::Digits(digits)]);
        (
            Exp { entries, rate, steps: shifted.to_bits(), n, exact: x, low_step: None, r: x },
            [step[0], step[1]],
        )
    }

    /// Reduces `2ˣ`.
    pub fn base_two(x: V, entries: usize) -> Exp {
        let shifted = (x + rounder(entries)).named("shifted");
        let n = (shifted - rounder(entries)).named("n");
        let r = (x - n).named("r");
        Exp { entries, rate: Rate("ln(2)", LN_2), steps: shifted.to_bits(), n, exact: r, low_step: None, r }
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
        let reach = 0.505 * LN_2 / self.rate.1.abs() / self.entries as f64;
        (-reach, reach)
    }

    /// `(exp(rate · r) − 1) / r`.
    fn slope(&self, extra_bits: f64) -> V {
        let power = format!("exp({} * x)", self.rate.0);
        let (formula, scale) = (&format!("({power} - 1) / x"), &format!("{power} / x"));
        Polynomial { formula, scale, over: self.interval(), extra_bits }.at(self.r)
    }

    /// `1 + rest` as one float, without the head's error.
    pub fn growth(&self, extra_bits: f64) -> V {
        self.r.mul_add(self.slope(extra_bits), 1.0).named("growth")
    }

    /// The `rest`, so accurate that another factor's error has room beside it.
    pub fn rest(&self) -> V {
        self.rest_with(self.head_error(), 1.0)
    }

    fn rest_with(&self, head_error: Option<V>, extra_bits: f64) -> V {
        let (r, slope) = (self.r, self.slope(extra_bits));
        head_error.map_or(r * slope, |error| r.mul_add(slope, error)).named("rest")
    }

    /// The `rest` of `eˣ` for a plain float, with an error that is small beside itself. Its high part is exact.
    pub fn wide_rest(&self) -> Wide {
        let curve = Polynomial {
            formula: "(exp(x) - 1 - x) / (x * x)",
            scale: "(exp(x) - 1) / (x * x)",
            over: self.interval(),
            extra_bits: if target().careful() { 0.0 } else { 1.0 },
        };
        let r = Wide { hi: self.exact, lo: self.head_error() }.plus_product(self.n, self.low_step);
        let rounded = if self.head_error().is_some() { r.value() } else { self.r };
        match r.lo {
            _ if !target().careful() => (rounded * rounded).mul_add(curve.at(rounded), rounded).into(),
            // With FMA the low part is so small that it needs only a linear term.
            Some(lo) if target().profile.fma => r.plus_product(r.hi, r.hi.mul_add(curve.at(r.hi), lo)),
            _ => r.plus_product(rounded * rounded, curve.at(rounded)),
        }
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

    /// The exponential times a power of two from ½ to 2, close to where that overflows.
    pub fn near_overflow(&self, factor: f64) -> V {
        self.scaling(-8, |head| (head * factor).mul_add(self.rest(), head * factor))
    }

    /// For huge arguments `r` is noise. `n` alone decides the result, if `1 + rest` is positive.
    fn tamed(self) -> Exp {
        Exp { r: self.r.limit(0.5 / self.rate.1.abs()), ..self }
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

/// `exp(rate · x)`. In the usual domain, the exponent's magnitude is below `usual_limit`.
pub fn exponential(x: Wide, rate: Rate, domain: Domain) -> V {
    let hi = saturated(x.hi, domain, target().by_range(105.0, 746.0) / rate.1);
    Exp::at_rate(Wide { hi, ..x }, rate, cheap_table()).value(domain)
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
    (exp.head(LIFT), exp.growth(0.0))
}

/// `2ˣ`. In the usual domain, `|x| · ln 2` is below `usual_limit`.
pub fn binary_exponential(x: V, domain: Domain) -> V {
    let x = saturated(x, domain, target().by_range(151.0, 1076.0));
    Exp::base_two(x, cheap_table()).value(domain)
}
