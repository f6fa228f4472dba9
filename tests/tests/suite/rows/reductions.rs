//! Sums, extremes and their indices.

use super::*;
use ukernel_tests::same;

in_every_type!(sums_are_within_4_ulp, sums_keep_special_values, extremes_are_found_at_every_position);

/// With mixed signs, the ULP is that of the sum of the magnitudes.
fn sums_are_within_4_ulp<T: Tested>() {
    let (mut rng, mut worst) = (Rng::with_seed(1), Worst::default());
    let kinds: [fn(&mut Rng) -> f64; 3] = [Rng::f64, signed, |_| 0.1];
    for (len, kind) in LENGTHS.into_iter().chain([LONG / 4]).flat_map(|len| kinds.map(|kind| (len, kind))) {
        let [a, b] = [(); 2].map(|()| numbers::<T>(len, |_| kind(&mut rng)));
        let exact = [&vec![T::nearest(1.0); len], &a, &b].map(|b| {
            let pairs = || a.iter().zip(b).map(|(a, b)| (a.value(), b.value()));
            (total(pairs().map(|(a, b)| big(a) * big(b))), pairs().map(|(a, b)| (a * b).abs()).sum())
        });
        for k in every_isa::<T>() {
            let results = [
                (k.sum.name(), k.sum.run(&a)),
                (k.sum_squares.name(), k.sum_squares.run(&a)),
                (k.dot.name(), k.dot.run(&a, &b)),
            ];
            for ((name, result), (exact, size)) in results.into_iter().zip(&exact) {
                let error = ulps(T::FORMAT.parameter(), result.into(), exact, *size);
                worst.check(name, error, 4.0, || format!("length {len}"));
            }
        }
    }
}

fn sums_keep_special_values<T: Tested>() {
    let (inf, nan) = (f64::INFINITY, f64::NAN);
    for k in every_isa::<T>() {
        for empty in [k.sum.run(&[]), k.sum_squares.run(&[]), k.dot.run(&[], &[])] {
            assert!(same(empty.into(), 0.0));
        }
        for (len, special) in [2, 67, 3000].into_iter().flat_map(|len| [inf, -inf, nan].map(|x| (len, x))) {
            let ones = numbers::<T>(len, |_| 1.0);
            for at in [0, len / 2, len - 1] {
                let mut x = ones.clone();
                x[at] = T::nearest(special);
                assert!(same(k.sum.run(&x).into(), special), "{:?} at {at} of {len}", k.sum);
                assert!(same(k.dot.run(&ones, &x).into(), special), "{:?} at {at} of {len}", k.dot);
                assert!(same(k.sum_squares.run(&x).into(), special.abs()), "{:?}", k.sum_squares);
                x[(at + 1) % len] = T::nearest(-special);
                assert!(k.sum.run(&x).into().is_nan());
            }
        }
    }
}

fn extremes_are_found_at_every_position<T: Tested>() {
    let inf = f64::INFINITY;
    for k in every_isa::<T>() {
        assert_eq!((k.min.run(&[]), k.max.run(&[]), k.arg_max.run(&[])), (None, None, None));
        let places = |len: usize| (0..len).step_by(if len < 100 { 1 } else { len / 23 }).chain([len - 1]);
        for (len, at) in LENGTHS.into_iter().chain([9000]).flat_map(|n| places(n).map(move |at| (n, at))) {
            for (rest, top) in [(-3.0, -2.0), (-inf, -inf), (5.0, inf), (inf, f64::NAN), (-0.0, 0.0)] {
                // The value comes again at the end, where it must lose the tie.
                let (mut x, mut negated) = (vec![T::nearest(rest); len], vec![T::nearest(-rest); len]);
                (x[at], negated[at]) = (T::nearest(top), T::nearest(-top));
                let place = || format!("{top} at {at} of {len}");
                assert!(same(k.max.run(&x).unwrap().into(), top), "{:?}: {}", k.max, place());
                assert!(same(k.min.run(&negated).unwrap().into(), -top), "{:?}: {}", k.min, place());
                x[len - 1] = x[at];
                let first = if rest == top { 0 } else { at };
                assert_eq!(k.arg_max.run(&x), Some(first), "{:?}: {}", k.arg_max, place());
            }
        }
    }
}

#[test]
fn an_f16_sum_does_not_stall() {
    every_isa::<f16>().for_each(|k| assert_eq!(k.sum.run(&[f16::ONE; 4096]), 4096.0));
}

#[test]
fn a_sum_of_a_hundred_million_is_within_4_ulp() {
    let (mut rng, mut worst) = (Rng::with_seed(2), Worst::default());
    let repeats = scaled(scaled(1000));
    for period in [vec![0.1; 100_000], numbers::<f32>(100_000, |_| rng.f64())] {
        let exact = total(period.iter().map(|&x| big(x.into()))) * big(repeats as f64);
        let x = period.repeat(repeats);
        for k in every_isa::<f32>() {
            let error = ulps(Format::F32, k.sum.run(&x).into(), &exact, 0.0);
            worst.check(k.sum.name(), error, 4.0, || format!("{} and on", x[0]));
        }
    }
}

#[test]
#[cfg(panic = "unwind")]
#[should_panic(expected = "operand 1 has 2 elements, but operand 2 has 3")]
fn a_dot_of_different_lengths_panics() {
    ukernel::select().kernel(op::Dot).run(&[0.0f32; 2], &[0.0; 3]);
}
