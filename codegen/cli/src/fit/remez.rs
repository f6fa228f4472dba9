//! Remez's exchange algorithm, on a grid of points.

use super::real::{Real, RealExt};

/// One point of the function to approximate.
#[derive(Clone)]
pub struct Point {
    pub x: Real,
    pub y: Real,
    /// What the error here is divided by. Positive.
    pub scale: Real,
}

/// A polynomial's coefficients, the lowest first, and its largest scaled error.
pub struct Minimax {
    pub coefficients: Vec<Real>,
    pub error: f64,
}

pub fn evaluate(coefficients: &[Real], x: &Real) -> Real {
    coefficients.iter().rev().fold(Real::ZERO, |sum, c| sum * x + c)
}

/// The best polynomial of a degree, for points in ascending order that are spaced like Chebyshev's.
pub fn minimax(points: &[Point], degree: usize) -> Minimax {
    let mut reference: Vec<_> = (0..=degree + 1).map(|k| k * (points.len() - 1) / (degree + 1)).collect();
    let mut best: Option<Minimax> = None;
    for _ in 0..8 {
        let coefficients = level(&reference.iter().map(|&k| &points[k]).collect::<Vec<_>>());
        let (errors, error) = errors(points, &coefficients);
        if best.as_ref().is_none_or(|best| error < best.error) {
            best = Some(Minimax { coefficients, error });
        }
        // The levelled error is a lower bound on the best possible.
        let converged = error <= 1.02 * errors[reference[0]].abs();
        reference = alternating_peaks(&errors, degree + 2);
        if converged || reference.len() < degree + 2 {
            break;
        }
    }
    best.expect("the loop ran")
}

/// The better of a polynomial and a new fit of its degree. The exchange may fail to converge when the
/// error is mostly that of a coefficient already rounded, which no other can make up for.
pub fn refit(points: &[Point], coefficients: Vec<Real>) -> Minimax {
    let error = errors(points, &coefficients).1;
    let fresh = coefficients.len().checked_sub(1).map(|degree| minimax(points, degree));
    fresh.filter(|fresh| fresh.error < error).unwrap_or(Minimax { coefficients, error })
}

/// The scaled error at each point, and the largest magnitude among them.
fn errors(points: &[Point], coefficients: &[Real]) -> (Vec<f64>, f64) {
    let error_at = |p: &Point| (evaluate(coefficients, &p.x) - &p.y).approx() / p.scale.approx();
    let errors: Vec<_> = points.iter().map(error_at).collect();
    let worst = errors.iter().fold(0.0, |worst, e| e.abs().max(worst));
    (errors, worst)
}

/// The polynomial whose scaled errors at the points are equal in size and alternate in sign.
fn level(points: &[&Point]) -> Vec<Real> {
    let n = points.len();
    let mut values: Vec<_> = points.iter().map(|p| p.y.clone()).collect();
    let mut wave: Vec<_> =
        points.iter().zip([1, -1].iter().cycle()).map(|(p, sign)| &p.scale * sign).collect();
    for order in 1..n {
        for k in (order..n).rev() {
            let run = &points[k].x - &points[k - order].x;
            values[k] = (&values[k] - &values[k - 1]) / &run;
            wave[k] = (&wave[k] - &wave[k - 1]) / &run;
        }
    }
    // This much of the wave cancels the highest divided difference. Then expand Newton's form.
    let height = &values[n - 1] / &wave[n - 1];
    let mut coefficients: Vec<Real> = Vec::new();
    for k in (0..n - 1).rev() {
        coefficients.insert(0, &values[k] - &height * &wave[k]);
        for j in 0..coefficients.len() - 1 {
            coefficients[j] = &coefficients[j] - &points[k].x * &coefficients[j + 1];
        }
    }
    coefficients
}

/// At most `count` peaks of alternating sign, the largest among them.
fn alternating_peaks(errors: &[f64], count: usize) -> Vec<usize> {
    let size = |k: usize| errors[k].abs();
    let mut peaks: Vec<usize> = Vec::new();
    for k in 0..errors.len() {
        match peaks.last_mut() {
            Some(last) if (errors[*last] < 0.0) == (errors[k] < 0.0) => {
                *last = if size(k) > size(*last) { k } else { *last }
            }
            _ => peaks.push(k),
        }
    }
    while peaks.len() > count {
        peaks.remove(if size(peaks[0]) < size(peaks[peaks.len() - 1]) { 0 } else { peaks.len() - 1 });
    }
    peaks
}

#[cfg(test)]
mod tests {
    use super::super::real::real;
    use super::*;

    #[test]
    fn finds_chebyshevs_answer() {
        // The best quadratic for x³ on [−1, 1] is 3x/4, with an error of 1/4.
        let point = |k| {
            let x = real(f64::from(k) / 32.0, 128);
            Point { y: x.cubic(), scale: x.like(1.0), x }
        };
        let best = minimax(&(-32..=32).map(point).collect::<Vec<_>>(), 2);
        assert!((best.error - 0.25).abs() < 0.005, "{}", best.error);
        assert!((best.coefficients[1].approx() - 0.75).abs() < 0.01);
    }
}
