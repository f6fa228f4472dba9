//! The error of long sums, against totals in f64.

use fastrand::Rng;
use ukernel::{Cpu, Linear, Matrix, MatrixMut};
use ukernel_tests::SMALL;

const BOUND: f64 = 1.5e-6;

#[track_caller]
fn assert_close(found: &[f32], exact: f64, what: &str) {
    for &found in found {
        assert!((f64::from(found) - exact).abs() < BOUND * exact, "{what}: {found} for {exact}");
    }
}

/// Checks `x · w` by every kind of product, with `outputs` copies of `w`.
fn check_dot(x: &[f32], w: &[f32], outputs: usize) {
    let exact = x.iter().zip(w).map(|(&x, &w)| f64::from(x) * f64::from(w)).sum();
    let inputs = x.len();
    let (by_output, by_input) = (w.repeat(outputs), w.iter().flat_map(|&w| vec![w; outputs]));
    let by_input: Vec<f32> = by_input.collect();
    let x = Matrix::new(x, 1, inputs).unwrap();
    let by_output = Matrix::new(&by_output, outputs, inputs).unwrap();
    let by_input = Matrix::new(&by_input, inputs, outputs).unwrap();
    for cpu in ukernel::supported() {
        let check = |form: &str, run: &dyn Fn(MatrixMut<f32>) -> Result<(), ukernel::Error>| {
            let mut y = vec![f32::NAN; outputs];
            run(MatrixMut::new(&mut y, 1, outputs).unwrap()).unwrap();
            assert_close(&y, exact, &format!("{form} on {}, {inputs} → {outputs}", cpu.name()));
        };
        check("matmul_transposed", &|y| cpu.matmul_transposed(x, by_output, y));
        check("matmul", &|y| cpu.matmul(x, by_input, y));
        check("Linear", &|y| Linear::new(cpu, by_output, None)?.run(x, y));
    }
}

#[test]
fn equal_terms_do_not_drift() {
    for inputs in [256, 1000, 4096, if SMALL { 20_000 } else { 1_000_000 }] {
        for outputs in [1, 5] {
            check_dot(&vec![1.0; inputs], &vec![0.1; inputs], outputs);
        }
    }
}

#[test]
fn a_sum_of_ones_does_not_stall() {
    if SMALL {
        return;
    }
    let ones = vec![1.0f32; 1 << 25];
    let (ones, mut y) = (Matrix::new(&ones, 1, ones.len()).unwrap(), [0.0]);
    ukernel::select().matmul_transposed(ones, ones, MatrixMut::new(&mut y, 1, 1).unwrap()).unwrap();
    assert_eq!(y, [33_554_432.0]);
}

fn uniform(rng: &mut Rng, len: usize) -> Vec<f32> {
    (0..len).map(|_| rng.f32()).collect()
}

#[test]
fn the_error_on_uniform_data_does_not_grow_with_the_inputs() {
    let rng = &mut Rng::with_seed(7);
    let sizes: &[_] = if SMALL { &[(4096, 2)] } else { &[(4096, 30), (100_000, 2), (1_000_000, 1)] };
    for &(inputs, trials) in sizes {
        for _ in 0..trials {
            check_dot(&uniform(rng, inputs), &uniform(rng, inputs), 5);
        }
    }
}

/// Adds `inputs` times 2⁻¹⁰ to 2¹⁶, in whose last place each term is an eighth.
fn add_to_large(cpu: Cpu, inputs: usize, outputs: usize, accumulate: bool) -> Vec<f32> {
    let (x, w) = (vec![1.0f32; inputs], vec![1.0f32 / 1024.0; outputs * inputs]);
    let mut y = vec![65536.0f32; outputs];
    let layer = Linear::new(cpu, Matrix::new(&w, outputs, inputs).unwrap(), None).unwrap();
    let layer = if accumulate { layer.accumulate() } else { layer.with_bias(&y).unwrap() };
    layer.run(Matrix::new(&x, 1, inputs).unwrap(), MatrixMut::new(&mut y, 1, outputs).unwrap()).unwrap();
    y
}

#[test]
fn a_large_bias_or_old_output_swallows_no_terms() {
    for cpu in ukernel::supported() {
        for (inputs, outputs) in [(64, 2), (64, 9), (1000, 9), (3000, 2), (3000, 9), (20_000, 5)] {
            for accumulate in [false, true] {
                let exact = vec![65536.0 + inputs as f32 / 1024.0; outputs];
                assert_eq!(add_to_large(cpu, inputs, outputs, accumulate), exact, "{}", cpu.name());
            }
        }
    }
}
