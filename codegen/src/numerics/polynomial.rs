//! Constants and polynomials, given by formula and computed by the fitter.

use crate::targets::Scheme;
use crate::trace::coefficients::{Expansion, Fit, Layout, Part, Request};
use crate::trace::{V, target};

/// The formula's value for each `x` in `0..count`, in parts.
#[track_caller]
pub fn values(formula: &str, count: usize, parts: &[Part]) -> Vec<Vec<f64>> {
    let (formula, parts) = (formula.into(), parts.into());
    Request::Values { formula, count, parts }.rows()
}

/// The formula's value, in parts.
#[track_caller]
pub fn constant(formula: &str, parts: &[Part]) -> Vec<f64> {
    values(formula, 1, parts).remove(0)
}

/// Evaluates coefficients, the lowest first, by the profile's scheme.
pub fn evaluate(x: V, coefficients: &[V]) -> V {
    match (target().profile.scheme, coefficients) {
        // The first coefficient is added last, so that only that rounding has the result's size.
        (Scheme::EvenOdd, [first, rest @ ..]) if rest.len() > 3 => {
            let chain = |rest: &[V]| horner(x * x, &rest.iter().copied().step_by(2).collect::<Vec<_>>());
            chain(&rest[1..]).mul_add(x, chain(rest)).mul_add(x, *first).named("p")
        }
        _ => horner(x, coefficients),
    }
}

fn horner(x: V, coefficients: &[V]) -> V {
    let highest_first = coefficients.iter().copied().rev();
    highest_first.reduce(|p, c| p.mul_add(x, c).named("p")).expect("a polynomial has a term")
}

/// One polynomial for a whole interval.
pub struct Polynomial<'a> {
    /// The function of `x` to approximate. It is never evaluated at 0.
    pub formula: &'a str,
    /// The size of the final result, in the formula's units. Errors are relative to it.
    pub scale: &'a str,
    /// The interval.
    pub over: (f64, f64),
    /// Accuracy wanted beyond the tier's.
    pub extra_bits: f64,
}

impl Polynomial<'_> {
    /// Its value at `x`.
    #[track_caller]
    pub fn at(&self, x: V) -> V {
        let fit = Fit {
            formula: self.formula.into(),
            scale: Some(self.scale.into()),
            layout: Layout::Whole(self.over.0, self.over.1),
            expansion: Expansion::Plain,
            precision: target().precision,
            bits: target().bits() + self.extra_bits,
        };
        let row = Request::Fit(fit).rows().remove(0);
        evaluate(x, &row[1..].iter().map(|&c| c.into()).collect::<Vec<_>>())
    }
}
