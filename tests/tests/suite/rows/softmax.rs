//! The three softmax kernels, and `log_sum_exp`.

use super::*;
use std::collections::HashMap;
use ukernel_tests::reference::big::exp;

in_every_type!(
    results_are_within_the_bound,
    special_rows_give_nan_or_zeros,
    logits_that_overflow_still_count,
    log_sum_exp_takes_any_rows
);

/// Rows that are usual, that reach underflow, that are huge, and in which one term dwarfs equal others.
fn rows<T: Tested>(len: usize, rng: &mut Rng) -> Vec<Vec<T>> {
    let underflow = f64::from(T::FORMAT.precision() - T::FORMAT.min_exponent()) * 0.75;
    let lost = f64::from(T::FORMAT.parameter().precision()) * -std::f64::consts::LN_2;
    // Few distinct values keep the reference quick.
    let pool: Vec<f64> = (0..24).map(|_| signed(rng)).collect();
    let mut draw = |scale: f64, shift: f64| numbers(len, |_| pool[rng.usize(..24)] * scale + shift);
    let mut rows =
        vec![draw(0.1, 0.0), draw(4.0, -1000.0), draw(underflow, 0.0), draw(T::FORMAT.largest(), 0.0)];
    for _ in 0..3 {
        let (at, small) = (rng.usize(..len), lost + 2.0 * signed(rng) - 1.0);
        rows.push(numbers(len, |i| if i == at { 0.0 } else { small }));
    }
    // A confident row's loss is near 0, and may be a sum of subnormal terms.
    for gap in [0.7, 2.9, 15.0, 40.0, underflow * 0.9] {
        let (at, peak) = (rng.usize(..len), [0.0, 7.3, 55.1, -20.2][rng.usize(..4)]);
        let rest = peak - gap - (len as f64).ln() - rng.f64();
        rows.push(numbers(len, |i| {
            if i == at {
                peak
            } else if i == len - 1 - at {
                peak - gap
            } else {
                rest
            }
        }));
    }
    // Equal differences round alike, and together these terms outweigh the largest.
    for peak in [0.3, 9.0, 39.9, 40.1, -0.01, -5.3].map(|peak| peak + 0.01 * rng.f64()) {
        let rest = peak - (len as f64).ln() + 1.0 + rng.f64();
        rows.push(numbers(len, |i| if i == 0 { peak } else { rest }));
    }
    rows
}

/// For each distinct logit, by its bits: the softmax, its logarithm, and the distance from the largest.
fn reference(logits: &[f64]) -> HashMap<u64, (Big, Big, f64)> {
    let peak = logits.iter().copied().fold(f64::MIN, f64::max);
    let mut counts = HashMap::<u64, f64>::new();
    logits.iter().for_each(|x| *counts.entry(x.to_bits()).or_default() += 1.0);
    let term = |(bits, count)| {
        let below = big(f64::from_bits(bits)) - big(peak);
        (bits, count, exp(below.clone()), below)
    };
    let terms: Vec<_> = counts.into_iter().map(term).collect();
    let sum = total(terms.iter().map(|(_, count, power, _)| big(*count) * power));
    // The peak's own term would swallow the others.
    let others =
        terms.iter().map(|(bits, count, power, _)| big(count - f64::from(*bits == peak.to_bits())) * power);
    let log = total(others).ln_1p();
    terms
        .into_iter()
        .map(|(bits, _, power, below)| (bits, (power / &sum, &below - &log, -nearest(&below))))
        .collect()
}

/// Each distinct pair of a logit's bits and its result.
fn distinct(logits: &[f64], results: Vec<f64>) -> Vec<(u64, f64)> {
    let pairs = logits.iter().zip(results).map(|(x, y)| (x.to_bits(), y.to_bits()));
    std::collections::BTreeSet::from_iter(pairs).into_iter().map(|(x, y)| (x, f64::from_bits(y))).collect()
}

fn results_are_within_the_bound<T: Tested>() {
    let (mut rng, mut worst) = (Rng::with_seed(3), Worst::default());
    // The 16-bit types are rounded once from f32.
    let narrow = size_of::<T>() == 2;
    let bound = if narrow { 0.52 } else { 8.0 };
    for len in LENGTHS.into_iter().chain([LONG / 4]) {
        for x in rows::<T>(len, &mut rng) {
            let plain = values(&x);
            let mut sorted = plain.clone();
            sorted.sort_by(|a, b| b.total_cmp(a));
            let gap = sorted.get(1).map_or(0.0, |next| (sorted[0] - next).min(1e4));
            let mask = numbers::<T>(len, |i| [0.0, -2.0, f64::NEG_INFINITY][i % 3]);
            let logit = |(x, mask): (&f64, &T)| T::FORMAT.parameter().round(x * 0.5 + mask.value());
            let masked: Vec<f64> = plain.iter().zip(&mask).map(logit).collect();
            let [exact, exact_masked] = [&plain, &masked].map(|logits| reference(logits));
            for k in every_isa::<T>() {
                let attend = |x: Matrix<T>, y: MatrixMut<T>| {
                    k.masked_softmax.run(x, T::param(0.5), Matrix::from_row(&mask), y)
                };
                for (name, logits, exact, results) in [
                    (k.softmax.name(), &plain, &exact, by_row(&x, len, |x, y| k.softmax.run(x, y))),
                    (k.masked_softmax.name(), &masked, &exact_masked, by_row(&x, len, attend)),
                ] {
                    for (logit, result) in distinct(logits, results) {
                        let (exact, _, below) = &exact[&logit];
                        assert!(
                            (0.0..=1.0).contains(&result) && (result == 0.0 || *below < 800.0),
                            "{name}: {result}"
                        );
                        let error = ulps(T::FORMAT, result, exact, 0.0) - if narrow { 0.0 } else { *below };
                        worst.check(name, error, bound, || format!("{below} below the peak of {len}"));
                    }
                }
                let mut total = [T::Param::default()];
                k.log_sum_exp.run(Matrix::from_row(&x), &mut total).unwrap();
                let (peak, excess) = (sorted[0], -&exact[&sorted[0].to_bits()].1);
                let (sum, format) = (big(peak) + &excess, T::FORMAT.parameter());
                // It has the error of the excess, and one rounding of its own.
                let error = ulps(format, total[0].into(), &sum, nearest(&excess));
                let of_excess =
                    format.ulp(nearest(&excess)) / format.ulp(nearest(&sum).abs().max(nearest(&excess)));
                let allowed = 0.5 + (8.0 + gap) * of_excess;
                worst.check(k.log_sum_exp.name(), error / allowed, 1.0, || {
                    format!("{peak} and {gap} less, of {len}")
                });
                for (logit, result) in distinct(&plain, by_row(&x, len, |x, y| k.log_softmax.run(x, y))) {
                    let (_, exact, below) = &exact[&logit];
                    let overflows = result == f64::NEG_INFINITY && *below >= T::FORMAT.largest();
                    let error = if overflows { 0.0 } else { ulps(T::FORMAT, result, exact, 0.0) };
                    let error = error - if *below == 0.0 && !narrow { gap } else { 0.0 };
                    worst.check(k.log_softmax.name(), error, bound, || {
                        format!("{below} below the peak of {len}")
                    });
                }
            }
        }
    }
}

fn special_rows_give_nan_or_zeros<T: Tested>() {
    let (inf, nan) = (f64::INFINITY, f64::NAN);
    for (k, len) in
        ukernel::supported().flat_map(|cpu| LENGTHS[..16].iter().map(move |&n| (T::kernels(cpu), n)))
    {
        let masked = |x: &[T], mask: f64| {
            let mask = numbers::<T>(len, |_| mask);
            by_row(x, len, |x, y| k.masked_softmax.run(x, T::param(1.0), Matrix::from_row(&mask), y))
        };
        assert!(
            masked(&numbers(len, |i| i as f64), -inf).iter().all(|y| y.to_bits() == 0),
            "{:?}",
            k.masked_softmax
        );
        for at in 0..len {
            let row = |one, rest| numbers::<T>(len, |i| if i == at { one } else { rest });
            let plain = |x: &[T]| [k.softmax, k.log_softmax].map(|k| by_row(x, len, |x, y| k.run(x, y)));
            for x in [row(nan, 1.0), row(inf, 1.0), row(nan, -inf)] {
                assert!(
                    plain(&x).concat().iter().chain(&masked(&x, 0.0)).all(|y| y.is_nan()),
                    "{:?} {x:?}",
                    k.softmax
                );
            }
            let alone = by_row(&row(0.37 * at as f64 - 5.0, -inf), len, |x, y| k.softmax.run(x, y));
            assert_eq!(alone, values(&row(1.0, 0.0)), "{:?}", k.softmax);
            assert!(plain(&row(-inf, -inf)).concat().iter().all(|y| y.is_nan()), "{:?}", k.softmax);
            assert_eq!(
                plain(&row(3.0, -inf)),
                [values(&row(1.0, 0.0)), values(&row(0.0, -inf))],
                "{:?}",
                k.softmax
            );
        }
    }
}

fn logits_that_overflow_still_count<T: Tested>() {
    let (largest, hidden) = (T::FORMAT.largest(), f64::NEG_INFINITY);
    let huge = T::FORMAT.parameter().largest();
    for (k, padding) in
        ukernel::supported().flat_map(|cpu| [0, 20, 70].map(|padding| (T::kernels(cpu), padding)))
    {
        let attend = |x: [f64; 3], scale: f64, mask: [f64; 3]| {
            let [x, mask] = [(x, largest), (mask, hidden)]
                .map(|(v, rest)| numbers::<T>(3 + padding, |i| *v.get(i).unwrap_or(&rest)));
            let y = by_row(&x, x.len(), |x, y| {
                k.masked_softmax.run(x, T::param(scale), Matrix::from_row(&mask), y)
            });
            assert!(y[3..].iter().all(|&y| y == 0.0), "{:?}: {y:?}", k.masked_softmax);
            [y[0], y[1], y[2]]
        };
        let y = attend([0.6 * largest, 1.0, 2.0], 2.0, [hidden, 0.0, 0.0]);
        let errors = [(y[1], 0.11920292202211756), (y[2], 0.8807970779778823)]
            .map(|(y, exact)| ulps(T::FORMAT, y, &big(exact), 0.0));
        assert!(y[0] == 0.0 && errors.iter().all(|&error| error <= 8.0), "{:?}: {y:?}", k.masked_softmax);
        for scale in [4.0, huge.sqrt(), huge] {
            let x = [largest, 0.9 * largest, largest];
            assert_eq!(attend(x, scale, [0.0; 3]), [0.5, 0.0, 0.5], "{:?}", k.masked_softmax);
            assert_eq!(attend(x, -scale, [0.0; 3]), [0.0, 1.0, 0.0], "{:?}", k.masked_softmax);
            assert_eq!(attend(x, scale, [hidden; 3]), [0.0; 3], "{:?}", k.masked_softmax);
        }
        assert_eq!(
            attend([largest; 3], 1.0, [largest, 0.0, -largest]),
            [1.0, 0.0, 0.0],
            "{:?}",
            k.masked_softmax
        );
    }
}

fn log_sum_exp_takes_any_rows<T: Tested>() {
    let (mut rng, mut memory, inf) =
        (Rng::with_seed(10), ukernel_tests::Guarded::new(1 << 19), f64::INFINITY);
    for (k, cols) in ukernel::supported().flat_map(|cpu| LENGTHS.map(|cols| (T::kernels(cpu), cols))) {
        let run = |x: Matrix<T>| {
            let mut y = vec![T::Param::default(); x.rows()];
            k.log_sum_exp.run(x, &mut y).unwrap();
            y.into_iter().map(|y| format!("{:?}", y.into())).collect::<Vec<_>>()
        };
        let (rows, stride) = (37, cols + 1);
        let x = memory.back::<T>((rows - 1) * stride + cols);
        x.copy_from_slice(&numbers(x.len(), |i| if i / stride == 3 { -inf } else { 9.0 * signed(&mut rng) }));
        [x[0], x[stride + cols - 1], x[2 * stride], x[2 * stride + cols - 1]] =
            [inf, f64::NAN, inf, f64::NAN].map(T::nearest);
        let x = Matrix::with_stride(x, rows, cols, stride).unwrap();
        let alone: Vec<_> = x.iter_rows().flat_map(|row| run(Matrix::from_row(row))).collect();
        assert_eq!(run(x), alone, "{:?}, {cols} columns", k.log_sum_exp);
        assert_eq!(alone[..4], ["inf", "NaN", "NaN", "-inf"], "{:?}, {cols} columns", k.log_sum_exp);
        assert_eq!(run(x.block(..2, ..0)), ["-inf"; 2]);
        assert!(k.log_sum_exp.run(x, &mut []).unwrap_err().to_string().contains("elements of y (0)"));
    }
}

#[test]
fn a_confident_prediction_has_an_accurate_loss() {
    fn check<T: Tested>(gap: f64, loss: f64) {
        for k in every_isa::<T>() {
            let y = by_row(&[0.0, -gap].map(T::nearest), 2, |x, y| k.log_softmax.run(x, y));
            assert!(ulps(T::FORMAT, y[0], &big(-loss), 0.0) <= 3.0, "{:?}: {y:?}", k.log_softmax);
        }
    }
    check::<f32>(15.0, 3.0590226e-7);
    check::<f64>(40.0, 4.248354255291589e-18);
}
