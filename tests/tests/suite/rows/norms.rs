//! Layer norm and RMS norm.

use super::*;
use ukernel_tests::format::pow2;

in_every_type!(results_are_within_the_bound, gain_and_offset_follow, special_rows_give_nan_or_zeros);

/// Rows of every size that are centred, far from zero, nearly constant, or ruled by one element.
fn rows<T: Tested>(len: usize, rng: &mut Rng) -> Vec<T> {
    let format = T::FORMAT;
    let tiny = pow2(format.min_exponent());
    let sizes = [1.0, 3.7e-3, format.largest(), format.largest().sqrt(), tiny.sqrt(), tiny];
    let mut rows = Vec::new();
    for size in &sizes[..if len < 300 { 6 } else { 1 }] {
        let (base, at) = (size * (0.5 + 0.4 * rng.f64()), rng.usize(..len));
        let faint = base * pow2(-format.parameter().precision() / 2) * (0.5 + rng.f64());
        rows.extend(numbers::<T>(len, |_| size * signed(rng)));
        rows.extend(numbers::<T>(len, |_| (0.4 + signed(rng)) / 1.5 * size));
        rows.extend(numbers::<T>(len, |_| format.step(-base, rng.i64(0..8))));
        rows.extend(numbers::<T>(len, |i| format.step(base, i64::from(i == at))));
        rows.extend(numbers::<T>(len, |i| if i == at { base } else { faint }));
    }
    rows
}

/// The normalised row, unless that is 0 / 0.
fn reference(row: &[f64], eps: f64, centred: bool) -> Option<Vec<Big>> {
    if eps == 0.0 && row.iter().all(|&x| x == if centred { row[0] } else { 0.0 }) {
        return None;
    }
    let count = big(row.len() as f64);
    // Even 100 bits are too few for the mean of f64 that differ in their last bit, unless one is taken off first.
    let moved: Vec<Big> = row.iter().map(|&x| big(x) - big(if centred { row[0] } else { 0.0 })).collect();
    let mean = if centred { total(moved.iter().cloned()) / &count } else { big(0.0) };
    let deviations: Vec<Big> = moved.into_iter().map(|x| x - &mean).collect();
    let factor = big(1.0) / (total(deviations.iter().map(|d| d * d)) / &count + big(eps)).sqrt();
    Some(deviations.into_iter().map(|d| d * &factor).collect())
}

/// Both norms of dense rows, before any gain and offset.
fn normalised<T: Tested>(k: &Kernels<T>, x: &[T], len: usize, eps: f64) -> [Vec<f64>; 2] {
    let [ones, zeros] = [1.0, 0.0].map(|value| vec![T::nearest(value); len]);
    [
        by_row(x, len, |x, y| k.layer_norm.run(x, &ones, &zeros, T::param(eps), y)),
        by_row(x, len, |x, y| k.rms_norm.run(x, &ones, T::param(eps), y)),
    ]
}

fn results_are_within_the_bound<T: Tested>() {
    let (mut rng, mut worst) = (Rng::with_seed(4), Worst::default());
    let bound = if size_of::<T>() == 2 { 0.51 } else { 8.0 };
    for (case, len) in LENGTHS.into_iter().chain([LONG / 16]).enumerate() {
        let (x, eps) = (rows::<T>(len, &mut rng), [0.0, 1e-5f32.into(), 0.0][case % 3]);
        let results: Vec<_> = every_isa().map(|k| (normalised(&k, &x, len, eps), k)).collect();
        for (r, row) in values(&x).chunks(len).enumerate() {
            for norm in 0..2 {
                let Some(exact) = reference(row, eps, norm == 0) else { continue };
                // A long row is judged at a hundred places and at its extremes.
                let extreme =
                    |sign: f64| (0..len).max_by(|&i, &j| (sign * row[i]).total_cmp(&(sign * row[j])));
                for c in (0..len).step_by(len.div_ceil(100)).chain(extreme(1.0)).chain(extreme(-1.0)) {
                    for (results, k) in &results {
                        let error = ulps(T::FORMAT, results[norm][r * len + c], &exact[c], 1.0);
                        let name = [k.layer_norm.name(), k.rms_norm.name()][norm];
                        worst
                            .check(name, error, bound, || format!("row {r}, column {c} of {len}, eps {eps}"));
                    }
                }
            }
        }
    }
}

fn gain_and_offset_follow<T: Tested>() {
    for len in [2, 18, 70, 144] {
        // These normalise to ±1, so every result is exact.
        let sign = |i: usize| [1.0, -1.0][i % 2];
        let (gain, offset) = (|i: usize| (i % 13) as f64 - 4.0, |i: usize| (i % 11) as f64);
        let [x, gains, offsets] =
            [numbers::<T>(len, |i| 4.0 * sign(i)), numbers(len, gain), numbers(len, offset)];
        for k in every_isa::<T>() {
            let layer = by_row(&x, len, |x, y| k.layer_norm.run(x, &gains, &offsets, T::param(0.0), y));
            assert_eq!(layer, numbers::<f64>(len, |i| sign(i) * gain(i) + offset(i)), "{:?}", k.layer_norm);
            let rms = by_row(&x, len, |x, y| k.rms_norm.run(x, &gains, T::param(48.0), y));
            assert_eq!(rms, numbers::<f64>(len, |i| sign(i) * gain(i) / 2.0), "{:?}", k.rms_norm);
        }
    }
}

fn special_rows_give_nan_or_zeros<T: Tested>() {
    for (k, len) in ukernel::supported().flat_map(|cpu| LENGTHS.map(|len| (T::kernels(cpu), len))) {
        let tiny = pow2(T::FORMAT.min_exponent());
        for constant in
            [0.0, 0.1, -7e3, T::FORMAT.largest(), 2.119154e-23, 0.3 * tiny.sqrt(), 1.7 * tiny, -0.3 * tiny]
        {
            let x = numbers::<T>(len, |_| constant);
            assert_eq!(normalised(&k, &x, len, 1e-12)[0], vec![0.0; len], "{:?} of {constant}", k.layer_norm);
            assert_eq!(normalised(&k, &x, len, 1e-5)[0], vec![0.0; len], "{:?} of {constant}", k.layer_norm);
            assert!(
                normalised(&k, &x, len, 0.0)[0].iter().all(|y| y.is_nan()),
                "{:?} of {constant}",
                k.layer_norm
            );
        }
        for at in [0, len / 2, len - 1] {
            let with =
                |special| normalised(&k, &numbers(len, |i| if i == at { special } else { 1.0 }), len, 1e-5);
            let [layer, rms] = with(f64::NEG_INFINITY);
            assert!(with(f64::NAN).concat().iter().chain(&layer).all(|y| y.is_nan()), "{:?}", k.layer_norm);
            assert!(
                rms.iter().enumerate().all(|(i, &y)| if i == at { y.is_nan() } else { y == 0.0 }),
                "{rms:?}"
            );
        }
    }
}

#[test]
fn the_variance_does_not_cancel() {
    for k in every_isa::<f32>() {
        let [y, _] = normalised(&k, &[40000.0, 40001.0, 40002.0, 40003.0], 4, 1e-5);
        for (y, exact) in y.into_iter().zip([-1.3416354, -0.4472118, 0.4472118, 1.3416354]) {
            assert!(ulps(Format::F32, y, &big(exact), 1.0) <= 8.0, "{:?}: {y}", k.layer_norm);
        }
    }
}
