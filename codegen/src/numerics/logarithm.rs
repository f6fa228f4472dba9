//! The range reduction of the logarithm.
//!
//! For `x = 2ᵏ · m`, a table gives an `inverse` near `1 / m` with so few bits that `r = m · inverse − 1`
//! is exact. Then `log x = k · log 2 − log inverse + log(1 + r)`. The inverses at the table's two ends
//! are 1 and 1/2, so on either side of `x = 1` the first two terms cancel exactly.

use super::Domain;
use super::bits::fraction_bits;
use super::polynomial::{Polynomial, values};
use super::wide::{Wide, exact_mul_add, residual};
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
    pub inverse: V,
    /// The terms from the table. The high part is exact.
    pub whole: Wide,
    /// The reduced argument.
    pub r: V,
    interval: (f64, f64),
}

impl Log {
    /// Reduces the logarithm of `x` to a base given as a formula, with a table of at least `min_entries`.
    pub fn new(x: V, domain: Domain, base: &'static str, min_entries: usize) -> Log {
        let target = target();
        let entries = match target.lookup_entries() {
            most if most < min_entries => target.precision.pick(32, 128),
            most if target.roomy() => most,
            most => most.min(min_entries.max(16)),
        };
        // The high parts lie on a grid so coarse that `k · log 2` and the sum are exact.
        let digits = Part::Digits(target.precision.digits());
        let parts =
            if target.roomy() { [digits; 2] } else { [Part::Places(target.precision.pick(16, 42)), digits] };
        let formula = format!("ln({} / ({entries} + x)) / ln({base})", 2 * entries);
        let logs = values(&formula, entries + 1, &parts);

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
        // `k` may be infinite, so it is never multiplied by 0 or by a negative part.
        let plus_k_times = |part: f64, sum: V| if part == 0.0 { sum } else { k.mul_add(part, sum) };
        let whole = Wide {
            hi: plus_k_times(logs[0][0], columns[1]).named("whole"),
            lo: (!target.roomy()).then(|| plus_k_times(logs[0][1], columns[2])),
        };
        let r = match target.profile.fma || target.roomy() {
            true => m.mul_add(inverse, -1.0),
            false => -residual(1.0.into(), m, inverse),
        };
        Log { base, k, inverse, whole, r: r.named("r"), interval }
    }

    /// The logarithm. What is added to `whole.hi` is smaller than the result: either its ULP is half
    /// as large or less, or the sum is exact.
    pub fn value(&self) -> V {
        let (base, r) = (self.base, self.r);
        let curve = Polynomial {
            formula: &format!("(ln(1 + x) - x) / (x * x * ln({base}))"),
            scale: &format!("ln(1 + x) / (x * x * ln({base}))"),
            over: self.interval,
            extra_bits: 0.0,
        };
        let (curve, slope) = (curve.at(r), Wide::constant(&format!("1 / ln({base})")));
        let small = match self.whole.lo {
            None => return r.mul_add(r.mul_add(curve, slope.hi), self.whole.hi),
            Some(lo) if !target().careful() => r.mul_add(r.mul_add(curve, slope.hi), lo),
            Some(lo) if base == E => r + (r * r).mul_add(curve, lo),
            Some(lo) => {
                exact_mul_add(r, slope.hi, r.mul_add(r.mul_add(curve, slope.lo.expect("not roomy")), lo))
            }
        };
        self.whole.hi + small
    }

    /// The natural logarithm of a finite number, with `extra_bits` more accuracy, normalized.
    pub fn wide(&self, extra_bits: f64) -> Wide {
        let r = self.r;
        let cubic = Polynomial {
            formula: "(ln(1 + x) - x + x * x / 2) / (x * x * x)",
            scale: "ln(1 + x) / (x * x * x)",
            over: self.interval,
            extra_bits,
        };
        let linear = Wide::ordered_sum(self.whole.hi, r);
        let sum = Wide::product_sum(r * -0.5, r, linear.hi).plus(linear.lo).plus(self.whole.lo);
        sum.plus_product(r * r * r, cubic.at(r)).normalized()
    }
}
