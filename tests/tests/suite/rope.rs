//! Rotary embeddings, against a plain loop in f64.

use fastrand::Rng;
use ukernel::{Error, MatrixMut, Rope, bf16, f16};

use crate::matrices::{Number, Values};

/// `bound` is relative to the length of a pair.
fn check<T: Number>(rng: &mut Rng, bound: f64) {
    let positions = [0, 1, 77, 1_000_000, 999_999, 100_000_000];
    for (size, pairs, split) in [(2, 1), (6, 3), (64, 32), (80, 10), (38, 19), (7, 2)]
        .into_iter()
        .flat_map(|(a, b)| [(a, b, false), (a, b, true)])
    {
        let frequencies =
            Vec::from_iter((0..pairs).map(|pair| 5e5f64.powf(-2.0 * pair as f64 / size as f64)));
        let heads = rng.usize(1..4);
        let x = Values::random::<T>(rng, positions.len(), heads * size);
        for cpu in ukernel::supported() {
            let rope = if 2 * pairs == size {
                Rope::new(cpu, size, 5e5)
            } else {
                Rope::with_frequencies(cpu, size, &frequencies)
            };
            let rope = if split { rope.unwrap().split_pairs() } else { rope.unwrap() };
            let mut y = x.store::<T>(rng);
            rope.at(positions).run_in_place(y.view_mut()).unwrap();
            let found = Vec::from_iter(y.view().iter_rows().flatten().copied());
            y.expect(Some(&found), "the padding");
            for (k, (x, y)) in x.all.chunks(size).zip(found.chunks(size)).enumerate() {
                assert!((2 * pairs..size).all(|at| y[at].value() == x[at]));
                for (pair, frequency) in frequencies.iter().enumerate() {
                    let (a, b) = if split { (pair, pair + pairs) } else { (2 * pair, 2 * pair + 1) };
                    let angle = positions[k / heads] as f64 * frequency;
                    let (sine, cosine) = angle.sin_cos();
                    // In f64 the rounding of a frequency shows.
                    let bound = (bound + 5e-16 * angle) * x[a].hypot(x[b])
                        + if size_of::<T>() == 2 { 3e-8 } else { 0.0 };
                    for (found, wanted) in
                        [(y[a], x[a] * cosine - x[b] * sine), (y[b], x[b] * cosine + x[a] * sine)]
                    {
                        assert!(
                            (found.value() - wanted).abs() <= bound,
                            "{cpu:?}, {size}, split: {split}: {found:?} for {wanted}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn pairs_turn_by_their_angles_at_any_position() {
    let rng = &mut Rng::with_seed(1);
    check::<f32>(rng, 3.0 * 2f64.powi(-24));
    check::<f64>(rng, 1e-15);
    check::<f16>(rng, 0.501 * 2f64.powi(-10));
    check::<bf16>(rng, 0.501 * 2f64.powi(-7));
}

#[test]
fn bad_settings_and_shapes_are_refused() {
    let cpu = ukernel::select();
    for (head_size, pairs) in [(0, 0), (5, 3), (1 << 30, 1 << 29)] {
        assert_eq!(Rope::new(cpu, head_size, 1e4).err(), Some(Error::BadPairs { pairs, head_size }));
    }
    assert_eq!(
        Rope::with_frequencies(cpu, 3, &[1.0; 2]).err(),
        Some(Error::BadPairs { pairs: 2, head_size: 3 })
    );
    assert_eq!(Rope::with_frequencies(cpu, 2, &[f64::NAN]).err(), Some(Error::BadFrequency));
    assert!(
        [0.0, -1.0, f64::NAN, f64::INFINITY]
            .iter()
            .all(|&base| Rope::new(cpu, 2, base).err() == Some(Error::BadFrequency))
    );
    let (rotation, mut x) = (Rope::new(cpu, 4, 1e4).unwrap().at(3..5), [1.0f32; 12]);
    assert_eq!(
        rotation.run_in_place(MatrixMut::new(&mut x, 2, 6).unwrap()),
        Err(Error::RaggedHeads { cols: 6, head_size: 4 })
    );
    assert!(
        rotation
            .run_in_place(MatrixMut::new(&mut x, 3, 4).unwrap())
            .unwrap_err()
            .to_string()
            .contains("positions (2)")
    );
    assert_eq!(x, [1.0; 12]);
}
