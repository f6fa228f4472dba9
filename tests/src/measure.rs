//! Finds the worst result of each kernel of a case, over a set of inputs that is cut into jobs.

use crate::case::Case;
use crate::format::{Format, same};
use crate::judge::{Finding, Truth};
use crate::reference::{Args, Parity};
use crate::sample::{Sampler, edges};
use crate::{runs, sweep};

/// Points per call of a kernel, few enough to stay in cache.
const BATCH: u64 = 2048;

/// The inputs to measure on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inputs {
    /// Every bit pattern of the operands, which must have no more than 32 bits in all.
    Every,
    /// The special values, and this many seeded samples. More than 10⁶ of an approximated `f64` come in runs.
    Samples(u64),
}

impl Inputs {
    /// Every input if the operands have no more than `bits` bits in all, or else samples.
    pub fn choose(case: &Case, bits: usize, samples: u64) -> Self {
        if input_bits(case) <= bits { Self::Every } else { Self::Samples(samples) }
    }

    /// The samples of a quick audit, which are fewer where they take big floats to judge.
    pub fn quick_count(case: &Case) -> u64 {
        if case.output == Format::F64 && !case.is_exact() { 50_000 } else { 500_000 }
    }

    /// The worst finding of each kernel in all the jobs, on this thread.
    pub fn measure_all(self, case: &Case) -> Vec<Finding> {
        (0..self.jobs(case)).map(|job| self.measure(case, job)).reduce(merge).unwrap_or_default()
    }

    /// The number of jobs, which can run in any order and on any thread.
    pub fn jobs(self, case: &Case) -> u64 {
        match self {
            Self::Every if is_swept(case) => sweep::JOBS,
            Self::Every => (1 << input_bits(case)) / BATCH,
            Self::Samples(count) if is_in_runs(case, count) => 1 + count.div_ceil(runs::INPUTS),
            Self::Samples(count) => 1 + count.div_ceil(BATCH),
        }
    }

    /// The worst finding of each kernel in one job.
    pub fn measure(self, case: &Case, job: u64) -> Vec<Finding> {
        let points = match self {
            Self::Every if is_swept(case) => return sweep::run(case, job),
            Self::Every => (job * BATCH..(job + 1) * BATCH).map(|index| nth_input(case, index)).collect(),
            Self::Samples(_) if job == 0 => edges(case),
            Self::Samples(count) if is_in_runs(case, count) => {
                // A run leaves out the inputs whose result is zero or not finite, so each job also has a few lone ones.
                let mut sampler = Sampler::new(case, job);
                return merge(
                    runs::run(case, job),
                    measure(case, &Vec::from_iter((0..64).map(|_| sampler.draw()))),
                );
            }
            Self::Samples(count) => {
                let mut sampler = Sampler::new(case, job);
                ((job - 1) * BATCH..count.min(job * BATCH)).map(|_| sampler.draw()).collect()
            }
        };
        measure(case, &points)
    }
}

fn input_bits(case: &Case) -> usize {
    case.operands.iter().map(|format| 8 * format.size()).sum()
}

fn is_swept(case: &Case) -> bool {
    case.operands == [Format::F32] && !case.is_exact()
}

fn is_in_runs(case: &Case, count: u64) -> bool {
    case.output == Format::F64 && !case.is_exact() && count > 1_000_000
}

fn nth_input(case: &Case, index: u64) -> Args {
    std::array::from_fn(|i| case.operands.get(i).map_or(0.0, |format| format.decode(index >> (16 * i))))
}

/// The worst finding of each kernel at the given points. It checks their mirror images too.
pub fn measure(case: &Case, points: &[Args]) -> Vec<Finding> {
    let truths: Vec<_> = points.iter().map(|&args| Truth::new(case, args)).collect();
    let columns = case.columns(points);
    let mirror = case.reference.parity.map(|parity| {
        let points: Vec<_> = points.iter().map(|&[x, y, z]| [-x, y, z]).collect();
        (if parity == Parity::Odd { -1.0 } else { 1.0 }, case.columns(&points))
    });
    let worst_of = |kernel| {
        let results = case.run(kernel, &columns);
        let mut worst = Finding::default();
        for (i, truth) in truths.iter().enumerate() {
            worst.keep_worse(truth.judge(kernel.tier, results.get(i)));
        }
        if let Some((sign, columns)) = &mirror {
            let images = case.run(kernel, columns);
            if let Some(i) = (0..points.len()).find(|&i| !same(sign * images.get(i), results.get(i))) {
                worst.keep_worse(truths[i].asymmetric(results.get(i)));
            }
        }
        worst
    };
    case.kernels.iter().map(worst_of).collect()
}

/// Combines the findings of two jobs.
pub fn merge(mut worst: Vec<Finding>, other: Vec<Finding>) -> Vec<Finding> {
    worst.iter_mut().zip(other).for_each(|(worst, other)| worst.keep_worse(other));
    worst
}
