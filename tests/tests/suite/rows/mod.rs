//! The reductions and row kernels, against 100-bit arithmetic.

/// Runs a generic test in each element type.
macro_rules! in_every_type {
    ($($test:ident),*) => {$(
        mod $test {
            #[test]
            fn f16() { super::$test::<ukernel::f16>() }
            #[test]
            fn bf16() { super::$test::<ukernel::bf16>() }
            #[test]
            fn f32() { super::$test::<f32>() }
            #[test]
            fn f64() { super::$test::<f64>() }
        }
    )*};
}

mod gains;
mod layout;
mod norms;
mod reductions;
mod softmax;
mod sums;

use crate::matrices::Number;
use fastrand::Rng;
use ukernel::{Cpu, Matrix, MatrixMut, f16, op};
use ukernel_tests::reference::big::{Big, big, nearest};
use ukernel_tests::{Format, scaled};

/// Every kernel of one type and ISA.
struct Kernels<T: Number> {
    sum: ukernel::Sum<T>,
    sum_squares: ukernel::Sum<T>,
    dot: ukernel::Dot<T>,
    min: ukernel::Extreme<T>,
    max: ukernel::Extreme<T>,
    arg_max: ukernel::ArgMax<T>,
    softmax: ukernel::Softmax<T>,
    log_softmax: ukernel::Softmax<T>,
    masked_softmax: ukernel::MaskedSoftmax<T>,
    log_sum_exp: ukernel::RowReduction<T>,
    layer_norm: ukernel::LayerNorm<T>,
    rms_norm: ukernel::RmsNorm<T>,
    sub: ukernel::Clampable<T>,
}

/// An element type, with its kernels.
trait Tested: Number {
    fn kernels(cpu: Cpu) -> Kernels<Self> {
        Kernels {
            sum: cpu.kernel(op::Sum),
            sum_squares: cpu.kernel(op::SumSquares),
            dot: cpu.kernel(op::Dot),
            min: cpu.kernel(op::ReduceMin),
            max: cpu.kernel(op::ReduceMax),
            arg_max: cpu.kernel(op::ArgMax),
            softmax: cpu.kernel(op::Softmax),
            log_softmax: cpu.kernel(op::LogSoftmax),
            masked_softmax: cpu.kernel(op::MaskedSoftmax),
            log_sum_exp: cpu.kernel(op::LogSumExp),
            layer_norm: cpu.kernel(op::LayerNorm),
            rms_norm: cpu.kernel(op::RmsNorm),
            sub: cpu.kernel(op::Sub),
        }
    }

    fn param(value: f64) -> Self::Param {
        ukernel::Element::from_f64(value)
    }
}

impl<T: Number> Tested for T {}

fn every_isa<T: Tested>() -> impl Iterator<Item = Kernels<T>> {
    ukernel::supported().map(T::kernels)
}

/// Lengths around every ISA's vectors, steps and blocks.
const LENGTHS: [usize; 20] = [1, 2, 3, 4, 5, 7, 8, 15, 16, 17, 31, 33, 63, 64, 67, 128, 143, 257, 512, 1100];

/// A row far longer than any block or group.
const LONG: usize = scaled(150_000);

fn numbers<T: Number>(len: usize, mut value: impl FnMut(usize) -> f64) -> Vec<T> {
    (0..len).map(|i| T::nearest(value(i))).collect()
}

fn values<T: Number>(x: &[T]) -> Vec<f64> {
    x.iter().map(|x| x.value()).collect()
}

/// Uniform in `(−1, 1)`.
fn signed(rng: &mut Rng) -> f64 {
    2.0 * rng.f64() - 1.0
}

fn total(terms: impl Iterator<Item = Big>) -> Big {
    terms.fold(big(0.0), |sum, term| sum + term)
}

/// The distance from the exact value, in ULP of the larger of that and `floor`.
fn ulps(format: Format, result: f64, exact: &Big, floor: f64) -> f64 {
    match result.is_nan() {
        true => f64::INFINITY,
        false => nearest(&((big(result) - exact) / big(format.ulp(nearest(exact).abs().max(floor))))).abs(),
    }
}

/// What a row kernel makes of dense rows of `cols` elements.
fn by_row<T: Number>(
    x: &[T],
    cols: usize,
    run: impl FnOnce(Matrix<T>, MatrixMut<T>) -> Result<(), ukernel::Error>,
) -> Vec<f64> {
    let (rows, mut y) = (x.len() / cols, x.to_vec());
    run(Matrix::new(x, rows, cols).unwrap(), MatrixMut::new(&mut y, rows, cols).unwrap()).unwrap();
    values(&y)
}

/// The largest error of each kernel, which `--nocapture` shows.
#[derive(Default)]
struct Worst(std::collections::BTreeMap<&'static str, f64>);

impl Worst {
    #[track_caller]
    fn check(&mut self, kernel: &'static str, error: f64, bound: f64, place: impl Fn() -> String) {
        assert!(error <= bound, "{kernel} is off by {error:.2} ULP, more than {bound}, at {}", place());
        let worst = self.0.entry(kernel).or_default();
        *worst = worst.max(error);
    }
}

impl Drop for Worst {
    fn drop(&mut self) {
        self.0.iter().for_each(|(kernel, error)| println!("{kernel}: {error:.2} ULP"));
    }
}
