//! Measures an approximated function on 10⁸ inputs of `f64`, in seconds.
//!
//! A big float for each would take hours. So the inputs come in runs of evenly spaced floats, across which a polynomial through
//! a few big floats is as good. Only the worst result of a run goes before the judge.

use crate::case::Case;
use crate::format::{exponent, pow2};
use crate::judge::{Finding, Truth, least_ulp};
use crate::reference::{Args, Big, log2_floor, nearest};
use crate::sample::Sampler;
use crate::sweep::{BLOCK, CHECKS, Interpolant, NODES};

/// The runs in one job.
const RUNS: u64 = 32;
/// The inputs in one job.
pub const INPUTS: u64 = RUNS * BLOCK as u64;

/// The worst finding of each kernel in one job.
pub fn run(case: &Case, job: u64) -> Vec<Finding> {
    let (mut worst, mut sampler) = (vec![Finding::default(); case.kernels.len()], Sampler::new(case, !job));
    let mut strides = fastrand::Rng::with_seed(job);
    let runs =
        (0..).filter_map(|k| Run::new(case, sampler.draw(), k % case.operands.len(), strides.u64(..1 << 24)));
    for run in runs.take(RUNS as usize) {
        let points: Vec<_> = (0..BLOCK).map(|i| run.point(i)).collect();
        let (columns, rests) =
            (case.columns(&points), Vec::from_iter((0..BLOCK).map(|i| run.rest.at(i as f64))));
        for (kernel, worst) in case.kernels.iter().zip(&mut worst) {
            let (results, least) =
                (case.run(kernel, &columns), least_ulp(case, kernel.tier, run.first[0]).max(pow2(-1074)));
            let results: &[f64] = bytemuck::cast_slice(results.bytes());
            let error = |i: usize| match run.error(results[i], rests[i], least) {
                error if (case.reference.range[0]..=case.reference.range[1]).contains(&results[i]) => {
                    (error, i)
                }
                _ => (f64::INFINITY, i),
            };
            let (error, i) = (0..BLOCK).map(error).fold((0.0, 0), |a, b| if b.0 > a.0 { b } else { a });
            if error > worst.error {
                worst.keep_worse(Truth::new(case, points[i]).judge(kernel.tier, results[i]));
            }
        }
    }
    worst
}

/// Inputs at which the function is `(high + rest) / unit`.
struct Run {
    first: Args,
    /// The operand that moves, and the floats that it moves by.
    operand: usize,
    stride: u64,
    unit: f64,
    high: f64,
    rest: Interpolant,
}

impl Run {
    /// One from these operands on, with at most this stride, if the function is finite, not zero, and smooth there.
    fn new(case: &Case, first: Args, operand: usize, stride: u64) -> Option<Self> {
        let (precise, value) = (case.reference.precise.as_ref()?, (case.reference.value)(first));
        if !value.is_finite()
            || value == 0.0
            || (case.reference.is_fixed_at)(first[0])
            || first.iter().any(|x| !x.is_finite())
        {
            return None;
        }
        let start = precise(first);
        let (scale, sign) = (log2_floor(&start).clamp(-1000, 1000), value.signum());
        let scaled = |y: Big| (&y * y.signum()) >> scale;
        let high = nearest(&scaled(start));
        let mut run = Self {
            first,
            operand,
            stride,
            unit: sign * pow2(-scale as i32),
            high,
            rest: Interpolant::new([0.0; 6]),
        };
        for stride in [0, 8, 16].map(|shift| stride >> shift | 1) {
            run.stride = stride;
            let (last, rest) = (run.point(BLOCK - 1), |i| {
                nearest(&(scaled(precise(run.point(i))) - crate::reference::big(high)))
            });
            let is_near = ((case.reference.value)(last) / value - 1.0).abs() < pow2(-9);
            if is_near && last[operand].to_bits() >> 52 == first[operand].to_bits() >> 52 {
                let interpolant = Interpolant::new(NODES.map(rest));
                if (interpolant.at(CHECKS[2] as f64) - rest(CHECKS[2])).abs() < pow2(-61) * high {
                    return Some(Self { rest: interpolant, ..run });
                }
            }
        }
        None
    }

    fn point(&self, i: usize) -> Args {
        let mut args = self.first;
        args[self.operand] = f64::from_bits(args[self.operand].to_bits() + i as u64 * self.stride);
        args
    }

    /// About a result's error in ULP, and never much less.
    fn error(&self, result: f64, rest: f64, least_ulp: f64) -> f64 {
        let scaled = result * self.unit;
        let ulp = pow2(exponent(scaled.abs().min(self.high + rest)) - 52).max(least_ulp * self.unit.abs());
        if result.is_nan() { f64::INFINITY } else { ((scaled - self.high) - rest).abs() / ulp }
    }
}
