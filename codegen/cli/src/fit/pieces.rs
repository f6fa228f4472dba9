//! Fits a table of polynomials: chooses their degree and centres, and rounds their coefficients.

use super::formula::Formula;
use super::real::{Real, RealExt, real};
use super::remez::{Point, evaluate, minimax, refit};
use anyhow::{Result, bail, ensure};
use ukernel_codegen::internal::{Expansion, Fit, Layout, Precision};

/// The precision of formulas, which may cancel many bits, and that of the linear algebra.
const FORMULA_BITS: usize = 256;
const WORKING_BITS: usize = 128;
const MAX_DEGREE: usize = 24;

/// A row for each piece, and the largest error of any.
pub struct Fitted {
    pub rows: Vec<Vec<f64>>,
    pub error: f64,
}

/// What is left to fit on one piece, after its lowest coefficients are settled.
struct Piece {
    interval: (f64, f64),
    /// `None` until it is chosen.
    centre: Option<f64>,
    settled: Vec<f64>,
    points: Vec<Point>,
}

pub fn fit(fit: &Fit) -> Result<Fitted> {
    let formula = Formula::parse(&fit.formula)?;
    let scale = fit.scale.as_deref().map(Formula::parse).transpose()?;
    let intervals = fit.layout.pieces();
    let nodes = nodes(if intervals.len() <= 16 { 96 } else { 32 });
    let sample = |interval| Piece::new(fit, &formula, scale.as_ref(), interval, &nodes);
    let pieces = intervals.into_iter().map(sample).collect::<Result<Vec<_>>>()?;

    let halves = (fit.bits * 2.0).round() as i32;
    let goal = (real(1.0, 64) >> halves as isize).approx().sqrt();
    let mut degree = usize::from(pieces.len() > 1);
    for piece in &pieces {
        while minimax(&piece.points, degree - piece.settled.len()).error > goal {
            degree += 1;
            if degree > MAX_DEGREE.min(nodes.len() / 3) {
                bail!(
                    "degree {} is not enough on {:?}; use more pieces or fewer bits",
                    degree - 1,
                    piece.interval
                );
            }
        }
    }
    let (rows, errors): (Vec<_>, Vec<_>) =
        pieces.into_iter().map(|piece| piece.round(degree, fit.precision)).unzip();
    Ok(Fitted { rows, error: errors.into_iter().fold(0.0, f64::max) })
}

/// Chebyshev's nodes on `[0, 1]`. They include neither the ends nor the middle.
fn nodes(count: usize) -> Vec<f64> {
    let node = |k: usize| (1.0 - (real(k as f64 + 0.5, 64) / count).cos_pi().approx()) / 2.0;
    (0..count).map(node).collect()
}

impl Piece {
    fn new(
        fit: &Fit,
        formula: &Formula,
        scale: Option<&Formula>,
        (start, end): (f64, f64),
        nodes: &[f64],
    ) -> Result<Piece> {
        // Close to 0, a rounding error in the slope would be as large as one in the result.
        let less_x = fit.expansion == Expansion::NearIdentity && start < (2.25 * (end - start)).min(0.3);
        let point = |node: &f64| {
            let x = real(start + (end - start) * node, FORMULA_BITS);
            let y = formula.at(&x)?;
            let scale = scale.map_or(Ok(y.clone()), |scale| scale.at(&x))?;
            ensure!(scale != Real::ZERO, "errors are relative to 0 at x = {}", x.approx());
            let y = if less_x { y - &x } else { y };
            let [x, y, scale] = [x, y, scale.clone().max(-scale)].map(|number| number.rounded(WORKING_BITS));
            Ok(Point { x, y, scale })
        };
        let mut piece = Piece {
            interval: (start, end),
            centre: (fit.expansion == Expansion::Plain).then_some(0.0),
            settled: Vec::new(),
            points: nodes.iter().map(point).collect::<Result<_>>()?,
        };
        let is_first = start == 0.0 && !matches!(fit.layout, Layout::Whole(..));
        if less_x || (is_first && fit.expansion != Expansion::AllCentred) {
            let is_float = |value: &Real| value.rounded(fit.precision.digits() as usize) == *value;
            if let Some(at_zero) = formula.at(&real(0.0, FORMULA_BITS)).ok().filter(is_float) {
                piece.centre = Some(0.0);
                piece.settle(&at_zero, fit.precision);
            }
        }
        Ok(piece)
    }

    /// Rounds the lowest open coefficient. What remains is the difference from it, divided by `x`.
    fn settle(&mut self, coefficient: &Real, precision: Precision) {
        let rounded = coefficient.rounded(precision.digits() as usize).approx();
        let rounded = precision.round(rounded);
        self.settled.push(rounded);
        self.points.retain(|point| point.x != Real::ZERO);
        for Point { x, y, scale } in &mut self.points {
            *y = (&*y - real(rounded, WORKING_BITS)) / &*x;
            *scale = &*scale / x.clone().max(-&*x);
        }
    }

    /// The row, and its error. After each rounding the higher coefficients are fitted again.
    fn round(mut self, degree: usize, precision: Precision) -> (Vec<f64>, f64) {
        let centre = self.centre.unwrap_or_else(|| self.exact_centre(degree, precision));
        self.points.iter_mut().for_each(|point| point.x -= real(centre, WORKING_BITS));
        let mut open = minimax(&self.points, degree - self.settled.len());
        while !open.coefficients.is_empty() {
            self.settle(&open.coefficients.remove(0), precision);
            open = refit(&self.points, open.coefficients);
        }
        ([&[centre], &self.settled[..]].concat(), open.error)
    }

    /// A centre where the value and the slope are nearly floats, after Gal's accurate tables.
    fn exact_centre(&self, degree: usize, precision: Precision) -> f64 {
        let value = minimax(&self.points, degree).coefficients;
        let slope: Vec<_> = value.iter().enumerate().skip(1).map(|(k, c)| c * k).collect();
        let (start, end) = self.interval;
        let (middle, reach) = ((start + end) / 2.0, (end - start) / 2.0);
        let digits = precision.digits() as usize;
        let rounding = |exact: &Real| (exact - exact.rounded(digits)).approx().abs();
        let cost = |centre: f64| {
            let x = real(centre, WORKING_BITS);
            let (value, slope) = (evaluate(&value, &x), evaluate(&slope, &x));
            // Leaving the middle makes `r` larger, and the rounding errors of the evaluation with it.
            let drift = (centre - middle).abs() * (slope.clone() >> digits as isize).approx().abs();
            rounding(&value) + rounding(&slope) * reach + drift
        };
        // Dense near the middle, and reaching the ends for the sake of nearly flat pieces.
        // `x − centre` is exact as long as the centre is at most twice `x`. In the first piece it may be rounded.
        let candidate = |k: i32| {
            let t = f64::from(k) / 151.3;
            precision.round((middle + reach * t * t * t).min(if start == 0.0 { end } else { 2.0 * start }))
        };
        let costs = (-150..=150).map(candidate).map(|centre| (cost(centre), centre));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are candidates").1
    }
}
