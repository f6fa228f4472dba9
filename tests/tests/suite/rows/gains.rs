//! Norms whose gain and offset have another type than the rows.

use fastrand::Rng;
use ukernel::{SummedIn, bf16, f16, op};

use crate::matrices::{Number, Values};

/// `bound` is relative to the larger of the normalised value and 1, times the gain, and the offset.
fn check<T: Number, G: Number + SummedIn<T::Param>>(rng: &mut Rng, bound: f64) {
    for (rows, cols) in [(1, 1), (19, 3), (2, 8), (17, 21), (3, 200)] {
        let x = Values::random::<T>(rng, rows, cols);
        let [gain, offset] = [(); 2].map(|()| Values::random::<G>(rng, 1, cols));
        let (mut input, mut gains, mut offsets) =
            (x.store::<T>(rng), gain.store::<G>(rng), offset.store::<G>(rng));
        let (mut y, eps) = (x.store::<T>(rng), <T::Param as ukernel::Element>::from_f64(0.125));
        for (cpu, centred) in ukernel::supported().flat_map(|cpu| [(cpu, false), (cpu, true)]) {
            y.reset();
            match centred {
                true => cpu.kernel(op::LayerNorm).run(
                    input.view(),
                    gains.elements(),
                    offsets.elements(),
                    eps,
                    y.view_mut(),
                ),
                false => cpu.kernel(op::RmsNorm).run_in_place(y.view_mut(), gains.elements(), eps),
            }
            .unwrap();
            for (row, found) in y.view().iter_rows().enumerate() {
                let mean = if centred { x.row(row).iter().sum::<f64>() / cols as f64 } else { 0.0 };
                let spread =
                    (x.row(row).iter().map(|x| (x - mean).powi(2)).sum::<f64>() / cols as f64 + 0.125).sqrt();
                for (col, found) in found.iter().enumerate() {
                    let (normalised, offset) =
                        ((x.row(row)[col] - mean) / spread, if centred { offset.all[col] } else { 0.0 });
                    let error = (found.value() - (normalised * gain.all[col] + offset)).abs();
                    let size = normalised.abs().max(1.0) * gain.all[col].abs() + offset.abs();
                    assert!(
                        error <= bound * size.max(1e-4),
                        "{:?} with {:?} on {cpu:?}: {error:e}",
                        T::FORMAT,
                        G::FORMAT
                    );
                }
            }
        }
    }
}

#[test]
fn a_gain_of_another_type_is_not_rounded() {
    let (rng, single) = (&mut Rng::with_seed(1), 10.0 * 2f64.powi(-23));
    check::<f32, f16>(rng, single);
    check::<f32, bf16>(rng, single);
    check::<f64, f32>(rng, 3e-15);
    check::<f64, bf16>(rng, 3e-15);
    check::<f16, f32>(rng, 2f64.powi(-11) + single);
    check::<f16, bf16>(rng, 2f64.powi(-11) + single);
    check::<bf16, f32>(rng, 2f64.powi(-8) + single);
}
