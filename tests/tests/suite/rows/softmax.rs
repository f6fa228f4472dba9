//! The three softmax kernels.

use super::*;
use std::collections::HashMap;
use ukernel_tests::reference::big::exp;

in_every_type!(results_are_within_the_bound, special_rows_give_nan_or_zeros);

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
    let log = sum.ln();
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
                for (logit, result) in distinct(&plain, by_row(&x, len, |x, y| k.log_softmax.run(x, y))) {
                    let (_, exact, below) = &exact[&logit];
                    let overflows = result == f64::NEG_INFINITY && *below >= T::FORMAT.largest();
                    let error = if overflows { 0.0 } else { ulps(T::FORMAT, result, exact, 1.0) };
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
