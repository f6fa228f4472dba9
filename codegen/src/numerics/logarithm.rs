//! The range reduction of the logarithm.
//!
//! For `x = 2ᵏ · m`, a table gives an `inverse` near `1 / m` with so few bits that `r = m · inverse − 1`
//! is exact. Then `log x = k · log 2 − log inverse + log(1 + r)`. The inverses at the table's two ends
//! are 1 and 1/2, so on either side of `x = 1` the first two terms cancel exactly. With no table, `m` is
//! centred on 1.

use super::Domain;
use super::bits::fraction_bits;
use super::polynomial::{Polynomial, values};
use super::wide::{Wide, exact_mul_add, exactly, residual};
use crate::trace::coefficients::Part;
use crate::trace::{V, target};

/// The base of natural logarithms, as `Log::new` takes it.
pub const E: &str = "exp(1)";

/// A reduced logarithm.
pub struct Log {
    base: &'static str,
    /// The exponent of the argument.
    pub k: V,
    /// What its significand was multiplied by.
    inverse: V,
    /// The terms from the table. The high part is exact.
    whole: Wide,
    /// The reduced argument.
    r: V,
    interval: (f64, f64),
    /// The parts of `log 2`.
    of_two: [f64; 2],
}

impl Log {
    /// Reduces the logarithm of `x` to a base given as a formula.
    pub fn new(x: V, domain: Domain, base: &'static str) -> Log {
        Log::with_table(x, domain, base, 1)
    }

    /// Reduces a natural logarithm that will be an exponent of up to 104 or 745. The rounding of `r³ / 3` must survive that.
    pub fn fine(x: V, domain: Domain) -> Log {
        Log::with_table(x, domain, E, target().precision.pick(32, 128))
    }

    fn with_table(x: V, domain: Domain, base: &'static str, min_entries: usize) -> Log {
        let target = target();
        let entries = match (target.profile.table, target.lookup_entries()) {
            (Some(entries), _) if entries >= min_entries => entries,
            (_, most) if most < min_entries.max(8) => target.precision.pick(32, 128),
            (_, most) if target.roomy() => most,
            (_, most) => most.min(min_entries.max(16)),
        };
        // The high parts lie on a grid so coarse that `k · log 2` and the sum are exact.
        let digits = Part::Digits(target.precision.digits());
        let parts =
            if target.roomy() { [digits; 2] } else { [Part::Places(target.precision.pick(16, 42)), digits] };
        let formula = format!("ln({} / ({entries} + x)) / ln({base})", 2 * entries);
        let logs = values(&formula, entries + 1, &parts);
        let of_two = [logs[0][0], logs[0][1]];
        // `k` may be infinite, so it is never multiplied by 0 or by a negative part.
        let whole = |k: V, columns: [Option<V>; 2]| {
            let [hi, lo] = [0, 1].map(|j| match (of_two[j], columns[j]) {
                (0.0, sum) => sum,
                (part, sum) => Some(sum.map_or(k * part, |sum| k.mul_add(part, sum))),
            });
            Wide { hi: hi.expect("log 2 is not 0").named("whole"), lo: lo.filter(|_| !target.roomy()) }
        };
        if entries == 1 {
            let (k, m) = x.centred_exponent_and_mantissa(domain);
            let (whole, r) = (whole(k.named("k"), [None; 2]), (m - 1.0).named("r"));
            return Log { base, k, inverse: 1.0.into(), whole, r, interval: (-0.293, 0.414), of_two };
        }

        let (size, mut interval) = (entries as f64, (0.0_f64, 0.0_f64));
        let row = |j: usize| {
            let (start, end) = (1.0 + j as f64 / size, 1.0 + (j + 1) as f64 / size);
            let steps = if j == 0 { 2.0 * size } else { (4.0 * size / (start + end)).round() };
            let (inverse, log) = (steps / (2.0 * size), &logs[steps as usize - entries]);
            interval = (interval.0.min(start * inverse - 1.0), interval.1.max(end * inverse - 1.0));
            vec![inverse, log[0], log[1]]
        };
        let rows: Vec<_> = (0..entries).map(row).collect();

        let (k, m) = x.exponent_and_mantissa(domain);
        let (k, m) = (k.named("k"), m.named("m"));
        let columns = (m.to_bits() >> (fraction_bits() - entries.ilog2())).row_of("log", &rows);
        let inverse = columns[0].named("inverse");
        let r = match target.profile.fma || target.roomy() {
            true => m.mul_add(inverse, -1.0),
            false => -residual(1.0.into(), m, inverse),
        };
        Log {
            base,
            k,
            inverse,
            whole: whole(k, [Some(columns[1]), Some(columns[2])]),
            r: r.named("r"),
            interval,
            of_two,
        }
    }

    /// The logarithm. What is added to `whole.hi` is smaller than the result: either its ULP is half
    /// as large or less, or the sum is exact.
    pub fn value(&self) -> V {
        self.with_error(None).value()
    }

    /// The natural logarithm of a normalized number. In the usual domain that is positive and below 2¹⁰⁰. In the other, the
    /// low part counts only with instructions for exponents.
    pub fn of_wide(x: Wide, domain: Domain) -> Wide {
        let log = Log::new(x.hi, domain, E);
        log.with_error(x.lo.and_then(|lo| match (target().profile.exponent_ops, domain) {
            (_, Domain::Usual) => Some(lo.times_two_to(-log.k)),
            (true, Domain::Any) => Some(lo.times_two_to(-log.k).below_or(1.0)),
            (false, Domain::Any) => None,
        }))
    }

    /// `log(1 + x)`, with `1 + x` as for `of_wide`. Where the error of that sum is not exact, it is negligible.
    pub fn of_one_plus(x: Wide, domain: Domain) -> V {
        Log::of_wide(exactly(|| Wide::ordered_sum(1.0.into(), x.hi)).plus(x.lo), domain).value()
    }

    /// The logarithm of twice the argument.
    pub fn doubled(self) -> Log {
        let [hi, lo] = self.of_two;
        Log { whole: Wide { hi: self.whole.hi + hi, lo: self.whole.lo.map(|sum| sum + lo) }, ..self }
    }

    /// The logarithm as `whole.hi` and the rest, if the significand lacks so much.
    fn with_error(&self, error: Option<V>) -> Wide {
        let plus_error = |sum: V| error.map_or(sum, |error| error.mul_add(self.inverse, sum));
        let (base, r) = (self.base, plus_error(self.r));
        let curve = Polynomial {
            formula: &format!("(ln(1 + x) - x) / (x * x * ln({base}))"),
            scale: &format!("ln(1 + x) / (x * x * ln({base}))"),
            over: self.interval,
            extra_bits: 0.0,
        };
        let (curve, slope) = (curve.at(r), Wide::constant(&format!("1 / ln({base})")));
        let lo = || self.whole.lo.unwrap_or(0.0.into());
        let small = match self.whole.lo {
            _ if target().careful() && base == E => self.r + plus_error((r * r).mul_add(curve, lo())),
            _ if target().careful() => {
                exact_mul_add(r, slope.hi, r.mul_add(r.mul_add(curve, slope.lo.expect("not roomy")), lo()))
            }
            None => return r.mul_add(r.mul_add(curve, slope.hi), self.whole.hi).into(),
            Some(lo) => r.mul_add(r.mul_add(curve, slope.hi), lo),
        };
        Wide::new(self.whole.hi, small)
    }

    /// The natural logarithm of a finite number after `fine`, normalized.
    pub fn wide(&self) -> Wide {
        let r = self.r;
        let cubic = Polynomial {
            formula: "(ln(1 + x) - x + x * x / 2) / (x * x * x)",
            scale: "ln(1 + x) / (x * x * x)",
            over: self.interval,
            extra_bits: target().by_range(6.0, 9.0),
        };
        let linear = Wide::ordered_sum(self.whole.hi, r);
        let sum = Wide::product_sum(r * -0.5, r, linear.hi).plus(linear.lo).plus(self.whole.lo);
        sum.plus_product(r * r * r, cubic.at(r)).normalized()
    }
}
