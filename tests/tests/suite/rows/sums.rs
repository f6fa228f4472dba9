//! Sums at the ends of the range, and on the inputs that are worst for their method.

use super::*;
use ukernel_tests::format::pow2;

in_every_type!(the_worst_inputs_are_within_the_bound, nothing_overflows_or_underflows_before_the_sum);

/// The bound that the docs derive, in ULP of the sum of the terms' magnitudes.
const BOUND: f64 = 20.0;

/// Holds the three sums of `a`, and of its products with `b`, to the bound, and to being finite if the exact one is.
fn check<T: Tested>(a: &[T], b: &[T], worst: &mut Worst) {
    let format = T::FORMAT.parameter();
    let exact = [&vec![T::nearest(1.0); a.len()][..], a, b].map(|b| {
        let terms = || a.iter().zip(b).map(|(a, b)| big(a.value()) * big(b.value()));
        (total(terms()), total(terms().map(|term| &term * term.signum())))
    });
    for k in every_isa::<T>() {
        let results = [
            (k.sum.name(), k.sum.run(a)),
            (k.sum_squares.name(), k.sum_squares.run(a)),
            (k.dot.name(), k.dot.run(a, b)),
        ];
        for ((name, result), (exact, size)) in results.into_iter().zip(&exact) {
            let (result, place): (f64, _) = (result.into(), || format!("{:?}… of {}", &a[..2], a.len()));
            if result.is_infinite() {
                assert!(format.round(nearest(exact)) == result, "{name} overflows at {}", place());
                continue;
            }
            // Magnitudes beyond the range have a ULP beyond the largest.
            let excess = nearest(&(size / big(format.largest()))).max(1.0);
            let error = ulps(format, result, exact, nearest(size).min(format.largest())) / excess;
            worst.check(name, error, BOUND, place);
        }
    }
}

/// Beside one large term, each addition of equal small ones is rounded the same way.
fn the_worst_inputs_are_within_the_bound<T: Tested>() {
    let (mut rng, mut worst) = (Rng::with_seed(8), Worst::default());
    for case in 0..scaled(60) {
        let len = [575, 511, 127, 1151, 63][case % 5];
        let small = if case == 0 {
            8.3e-6
        } else {
            pow2(-T::FORMAT.parameter().precision() + rng.i32(-2..8)) * (1.0 + rng.f64())
        };
        check::<T>(&numbers(len, |i| if i == 0 { 1.0 } else { small }), &numbers(len, |_| 1.0), &mut worst);
    }
}

fn nothing_overflows_or_underflows_before_the_sum<T: Tested>() {
    let (mut rng, mut worst, format) = (Rng::with_seed(9), Worst::default(), T::FORMAT);
    let (largest, tiny) = (format.largest(), pow2(format.min_exponent()));
    for len in [2, 4, 5, 67, 600] {
        let sign = |i: usize| [1.0, -1.0][i % 2];
        let ones = numbers::<T>(len, |_| 1.0);
        // Lanes overflow where the sum does not, or it is the largest number, or it truly overflows.
        check::<T>(&numbers(len, |i| 0.6 * largest * sign(i)), &ones, &mut worst);
        check::<T>(&numbers(len, |i| largest * sign(i / 2 * 2 / len.div_ceil(2))), &ones, &mut worst);
        check::<T>(
            &numbers(len, |_| largest * signed(&mut rng)),
            &numbers(len, |_| signed(&mut rng)),
            &mut worst,
        );
        check::<T>(&numbers(len, |_| -largest), &ones, &mut worst);
        for steps in 0..4 {
            check::<T>(&numbers(len, |_| format.step(largest / len as f64, -steps)), &ones, &mut worst);
        }
        // Products that overflow, or underflow, with factors of like and of unlike size.
        check::<T>(&numbers(len, |_| largest), &numbers(len, |i| largest * sign(i)), &mut worst);
        for size in [0.01, 1e-4, 0.3] {
            let root = numbers::<T>(len, |_| tiny.sqrt() * size);
            check(&root, &root, &mut worst);
            let unlike = |first: usize| {
                numbers::<T>(len, |i| [3.0 * tiny * size, size, largest, 0.0][(i % 4) ^ first])
            };
            check(&unlike(0), &unlike(1), &mut worst);
        }
    }
    for k in every_isa::<T>() {
        let [a, b] = [[f64::INFINITY, 1.0], [tiny, 1.0]].map(|x| x.map(T::nearest));
        assert_eq!([k.dot.run(&a, &b), k.dot.run(&b, &a)].map(Into::into), [f64::INFINITY; 2], "{:?}", k.dot);
    }
}

#[test]
fn the_reported_sums_are_right() {
    let tiny = vec![1e-21f32; scaled(1_000_000)];
    let exact = big(tiny[0].into()) * big(tiny[0].into()) * big(tiny.len() as f64);
    for k in every_isa::<f32>() {
        assert_eq!(k.sum.run(&[2e38, -2e38, 2e38, -2e38]), 0.0, "{:?}", k.sum);
        assert!(
            ulps(Format::F32, k.sum_squares.run(&tiny).into(), &exact, 0.0) <= 4.0,
            "{:?}",
            k.sum_squares
        );
    }
}
