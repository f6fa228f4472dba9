//! The sine, cosine and tangent of a reduced angle `t + r`, where a table has those of `t`.

use super::Domain;
use super::angle::Angle;
use super::polynomial::{Polynomial, values};
use super::wide::{Wide, exact_mul_add, quotient};
use crate::trace::coefficients::Part;
use crate::trace::{V, target};
use std::f64::consts::PI;

/// The steps in a half turn, where there is a table.
pub fn table_steps() -> usize {
    let usual = Some(target().cheap_lookup_entries()).filter(|&entries| entries > 0).unwrap_or(64);
    target().profile.table.filter(|&entries| entries > 1).unwrap_or(usual).min(128)
}

/// The steps that a sine takes. Only the default tier needs a table.
pub fn steps() -> usize {
    if target().careful() { table_steps() } else { 1 }
}

/// For each step, the two parts of its sine and those of its cosine times `unit`.
fn table(steps: usize, unit: &str) -> Vec<Vec<f64>> {
    let parts = [Part::Digits(target().precision.digits()); 2];
    let [sines, cosines] = ["sin_pi".into(), format!("{unit} * cos_pi")]
        .map(|f| values(&format!("{f}(x / {steps})"), steps, &parts));
    sines.into_iter().zip(cosines).map(|(sine, cosine)| [sine, cosine].concat()).collect()
}

impl Angle {
    /// The radians in one of its units, as a formula.
    fn unit(&self) -> &'static str {
        if self.in_half_turns { "pi" } else { "1" }
    }

    /// A polynomial in `r²`, from formulas in which `R` is `r` in radians.
    fn series(&self, steps: usize, formula: &str, scale: &str) -> V {
        // The reduction rounds `x / π`, so `r` may pass half a step.
        let reach = 0.5 * (1.0 / steps as f64 + 1.0 / target().precision.pick(512.0, 65536.0));
        let reach = if self.in_half_turns { reach } else { reach * PI };
        let [formula, scale] =
            [formula, scale].map(|text| text.replace('R', &format!("({} * sqrt(x))", self.unit())));
        Polynomial { formula: &formula, scale: &scale, over: (0.0, reach * reach), extra_bits: 0.5 }
            .at(self.square())
    }

    fn square(&self) -> V {
        (self.r.hi * self.r.hi).named("square")
    }

    /// Each half turn flips the sign.
    fn signed(&self, y: V, steps: usize) -> V {
        y.with_sign_of((self.steps << (target().precision.width() - 1 - steps.ilog2())).float())
    }

    /// The sine and the cosine of `t`.
    fn row(&self) -> [Wide; 2] {
        let columns = self.steps.row_of("sin", &table(steps(), self.unit()));
        [Wide::new(columns[0], columns[1]), Wide::new(columns[2], columns[3])]
    }

    /// What `base · cos r + slope · sin r` has beyond `base.hi + slope.hi · r.hi`.
    fn beyond_line(&self, base: Wide, slope: Wide) -> V {
        let (r, square) = (self.r.hi, self.square());
        let base = base.plus_product(base.hi, square * self.series(steps(), "(cos(R) - 1) / x", "0.5 / x"));
        // In radians the slope is close to 1 wherever the result is small.
        let base =
            base.plus_product(r, slope.lo.filter(|_| self.in_half_turns || target().profile.loose == 0));
        let sine =
            self.r.plus_product(r * square, self.series(steps(), "(sin(R) / R - 1) / x", "sin(R) / R / x"));
        base.plus_product(slope.hi, sine.lo).lo.expect("just added")
    }

    /// That sum. Its last step is exact, or else has twice the ULP of the one before, or more.
    fn turned(&self, base: Wide, slope: Wide) -> V {
        self.signed(base.hi + exact_mul_add(slope.hi, self.r.hi, self.beyond_line(base, slope)), steps())
    }

    /// The sine, after a reduction to `steps`. A NaN reaches it only outside the usual domain.
    pub fn sine(&self, domain: Domain) -> V {
        let (target, r) = (target(), self.r.hi);
        if target.careful() {
            let [sin, cos] = self.row();
            return self.turned(sin, cos);
        }
        let formula = format!("{} * (sin(R) / R - 1) / x", self.unit());
        let (cube, cubic) = (r * self.square(), self.series(1, &formula, "sin(R) / sqrt(x) / x"));
        let y = if self.in_half_turns { r.mul_add(PI, cube * cubic) } else { cube.mul_add(cubic, r) };
        let y = match domain {
            _ if target.roomy() => y,
            Domain::Usual => y.limit(1.0),
            Domain::Any => y.clamp(-1.0, 1.0),
        };
        self.signed(y, 1)
    }

    /// The cosine of radians, in the default tier.
    pub fn cosine(&self) -> V {
        let [sin, cos] = self.row();
        self.turned(cos, -sin)
    }

    /// The sine before its last rounding.
    pub fn wide_sine(&self) -> Wide {
        if !target().careful() {
            return self.sine(Domain::Any).into();
        }
        let [sin, cos] = self.row();
        let sine = Wide::product_sum(cos.hi, self.r.hi, sin.hi).plus(self.beyond_line(sin, cos));
        sine.map(|part| self.signed(part, steps()))
    }

    /// The tangent of radians, after a reduction to `table_steps`: `(sin t + cos t · tan r) / (cos t − sin t · tan r)`.
    pub fn tangent(&self) -> V {
        // Rounded, a sine and a cosine are those of a slightly different angle. The difference joins `r`.
        let row = |parts: &Vec<f64>| vec![parts[0], parts[2], parts[2] * parts[1] - parts[0] * parts[3]];
        let columns =
            self.steps.row_of("tan", &table(table_steps(), "1").iter().map(row).collect::<Vec<_>>());
        let (sin, cos, r) = (columns[0], columns[1], self.r.hi);
        let cubic = self.series(table_steps(), "(sin(R) / cos(R) / R - 1) / x", "1 / x");
        let tangent =
            self.r.plus((!target().roomy()).then_some(columns[2])).plus_product(r * self.square(), cubic);
        let line = |base: V, slope: V| match target().careful() {
            true => Wide::product_sum(slope, r, base).plus_product(slope, tangent.lo),
            false => slope.mul_add(tangent.value(), base).into(),
        };
        quotient(line(sin, cos), line(cos, -sin))
    }
}
