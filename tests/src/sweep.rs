//! Measures an approximated function on all 2³² inputs of `f32`, in seconds.
//!
//! A block of consecutive floats gets its reference values from a few true ones. A vectorised
//! screen compares each kernel with those, and only the results that may be the worst so far, or
//! may break a rule, go before the judge with a true reference.

use std::array::from_fn;

use crate::case::{Case, Form, Kernel};
use crate::format::{Format, pow2, same};
use crate::judge::{Finding, Truth, least_ulp};
use crate::reference::Parity;

/// The number of jobs. Each takes one binade, with both signs.
pub const JOBS: u64 = 256;
/// Floats per block. Blocks are aligned, so their floats are evenly spaced.
pub const BLOCK: usize = 4096;
/// The places in a block where the interpolant meets the reference: Chebyshev's extrema.
pub const NODES: [usize; 6] = [0, 391, 1415, 2680, 3704, BLOCK - 1];
/// The places between those where it is verified.
pub const CHECKS: [usize; 5] = [101, 845, 2047, 3251, 3995];
/// The relative error allowed to the interpolant: 2⁻¹⁶ ULP at most.
const TOLERANCE: f64 = 1.0 / (1u64 << 40) as f64;
/// How far, in ULP, a result must pass the worst so far to be looked at.
const RESOLUTION: f64 = 1.0 / 16384.0;
const SIGN: u32 = 1 << 31;

/// The worst finding of each kernel in one binade.
pub fn run(case: &Case, binade: u64) -> Vec<Finding> {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512f")]
        fn with_avx512(case: &Case, binade: u32) -> Vec<Finding> {
            sweep(case, binade)
        }
        #[target_feature(enable = "avx2")]
        fn with_avx2(case: &Case, binade: u32) -> Vec<Finding> {
            sweep(case, binade)
        }
        if is_x86_feature_detected!("avx512f") {
            // SAFETY: the CPU has the feature.
            return unsafe { with_avx512(case, binade as u32) };
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the CPU has the feature.
            return unsafe { with_avx2(case, binade as u32) };
        }
    }
    sweep(case, binade as u32)
}

#[inline(always)]
fn sweep(case: &Case, binade: u32) -> Vec<Finding> {
    let mut worst = vec![Finding::default(); case.kernels.len()];
    let mut block = Block::new(case, binade);
    let [mut inputs, mut negated, mut results, mut images] = [(); 4].map(|()| Aligned([0u32; BLOCK]));
    let signs: &[u32] = if case.reference.parity.is_some() { &[0] } else { &[0, SIGN] };
    for sign in signs {
        for first in (binade << 23..(binade + 1) << 23).step_by(BLOCK) {
            for i in 0..BLOCK {
                inputs.0[i] = (sign | first) + i as u32;
                negated.0[i] = inputs.0[i] ^ SIGN;
            }
            block.start(sign | first);
            for (kernel, worst) in case.kernels.iter().zip(&mut worst) {
                call(kernel, &inputs, &mut results);
                block.judge(kernel, &results.0, worst);
                if let Some(parity) = case.reference.parity {
                    call(kernel, &negated, &mut images);
                    block.compare_images(parity, &results.0, &images.0, worst);
                }
            }
        }
    }
    worst
}

#[repr(align(64))]
struct Aligned<T>([T; BLOCK]);

fn call(kernel: &Kernel, inputs: &Aligned<u32>, results: &mut Aligned<u32>) {
    (kernel.call)(Form::PLAIN, &[bytemuck::cast_slice(&inputs.0)], bytemuck::cast_slice_mut(&mut results.0));
}

#[inline(always)]
fn widen(bits: u32) -> f64 {
    f64::from(f32::from_bits(bits))
}

/// The reference values of one block.
struct Block<'a> {
    case: &'a Case,
    first: u32,
    /// Whether the function is saturated or undefined throughout.
    constant: bool,
    values: Aligned<f64>,
    /// For a sinusoid, the cosine and sine of each float's distance from the first of its block.
    turns: [Vec<f64>; 2],
}

impl<'a> Block<'a> {
    fn new(case: &'a Case, binade: u32) -> Self {
        let spacing = Format::F32.ulp(widen(binade << 23));
        let count = if case.reference.sinusoid.is_some() { BLOCK } else { 0 };
        let turns = [pxfm::f_cos, pxfm::f_sin].map(|f| (0..count).map(|i| f(i as f64 * spacing)).collect());
        Self { case, first: 0, constant: false, values: Aligned([0.0; BLOCK]), turns }
    }

    fn input(&self, i: usize) -> f64 {
        widen(self.first + i as u32)
    }

    fn truth(&self, i: usize) -> Truth<'a> {
        Truth::new(self.case, [self.input(i), 0.0, 0.0])
    }

    /// The true reference, saturated where it is far outside the range of `f32`.
    fn value(&self, i: usize) -> f64 {
        match (self.case.reference.value)([self.input(i), 0.0, 0.0]) {
            y if y.abs() > pow2(129) => y * f64::INFINITY,
            y if y.abs() < pow2(-180) => y * 0.0,
            y => y,
        }
    }

    #[inline(always)]
    fn start(&mut self, first: u32) {
        self.first = first;
        let (nodes, checks) = (NODES.map(|i| self.value(i)), CHECKS.map(|i| self.value(i)));
        self.constant = nodes.iter().chain(&checks).all(|&y| same(y, nodes[0]));
        if self.constant {
            return self.values.0.fill(nodes[0]);
        }
        let least = nodes.iter().map(|y| y * nodes[0].signum()).fold(f64::INFINITY, f64::min);
        let interpolant = Interpolant::new(nodes);
        if CHECKS.iter().zip(checks).all(|(&i, y)| (interpolant.at(i as f64) - y).abs() < TOLERANCE * least) {
            for (i, value) in self.values.0.iter_mut().enumerate() {
                *value = interpolant.at(f64::from(i as i32));
            }
        } else if let Some(derivative) = self.case.reference.sinusoid.filter(|_| first & SIGN == 0) {
            // f(x + d) = f(x) cos d + f′(x) sin d, which is precise enough except near a zero.
            let slope = derivative(self.input(0));
            for ((value, cos), sin) in self.values.0.iter_mut().zip(&self.turns[0]).zip(&self.turns[1]) {
                *value = nodes[0] * cos + slope * sin;
            }
            for i in 0..BLOCK {
                if self.values.0[i].abs() < pow2(-10) {
                    self.values.0[i] = self.value(i);
                }
            }
        } else {
            self.values.0 = from_fn(|i| self.value(i));
        }
    }

    #[inline(always)]
    fn judge(&self, kernel: &Kernel, results: &[u32; BLOCK], worst: &mut Finding) {
        let verdict = |i: usize| self.truth(i).judge(kernel.tier, widen(results[i]));
        // The operands with special results (0, 1 and ∞) have a short significand.
        if self.first.trailing_zeros() >= 23 {
            worst.keep_worse(verdict(0));
        }
        if self.constant && results.iter().fold(0, |differences, y| differences | (y ^ results[0])) == 0 {
            return worst.keep_worse(verdict(0));
        }
        let screen = Screen {
            range: self.case.reference.range.map(|limit| Format::F32.round(limit)),
            least_ulp: least_ulp(self.case, kernel.tier, self.input(0)),
        };
        let limit = worst.error + RESOLUTION;
        let mut passed = 0;
        for (&result, &value) in results.iter().zip(&self.values.0) {
            passed += u64::from(screen.passes(widen(result), value, limit));
        }
        if passed < BLOCK as u64 && worst.fault.is_none() {
            for (i, (&result, &value)) in results.iter().zip(&self.values.0).enumerate() {
                let result = widen(result);
                if !screen.passes(result, value, worst.error + RESOLUTION) && !same(result, value) {
                    worst.keep_worse(verdict(i));
                }
            }
        }
    }

    #[inline(always)]
    fn compare_images(
        &self,
        parity: Parity,
        results: &[u32; BLOCK],
        images: &[u32; BLOCK],
        worst: &mut Finding,
    ) {
        let flip = if parity == Parity::Odd { SIGN } else { 0 };
        let differs = |i: usize| {
            let both_nan = f32::from_bits(results[i]).is_nan() & f32::from_bits(images[i]).is_nan();
            (results[i] ^ flip != images[i]) & !both_nan
        };
        let mut count = 0;
        for i in 0..BLOCK {
            count += u32::from(differs(i));
        }
        if let Some(i) = (count > 0).then(|| (0..BLOCK).find(|&i| differs(i))).flatten() {
            worst.keep_worse(self.truth(i).asymmetric(widen(results[i])));
        }
    }
}

/// A test without branches, which passes nothing that the judge would find worse than a limit.
struct Screen {
    range: [f64; 2],
    least_ulp: f64,
}

impl Screen {
    #[inline(always)]
    fn passes(&self, result: f64, value: f64, limit: f64) -> bool {
        let larger = |a: f64, b: f64| if a > b { a } else { b };
        let nudged = value + (result - value) / 4096.0;
        let binade = f64::from_bits(nudged.to_bits() & f64::INFINITY.to_bits());
        let ulp = larger(binade * pow2(-23), larger(pow2(-149), self.least_ulp));
        ((result - value).abs() < limit * ulp)
            & (value.abs() < pow2(128))
            & ((result.to_bits() ^ value.to_bits()) as i64 >= 0)
            & (result >= self.range[0])
            & (result <= self.range[1])
    }
}

/// The polynomial through the values at [`NODES`], as Newton's divided differences.
pub struct Interpolant([f64; 6]);

impl Interpolant {
    pub fn new(mut values: [f64; 6]) -> Self {
        for order in 1..6 {
            for i in (order..6).rev() {
                values[i] = (values[i] - values[i - 1]) / (NODES[i] - NODES[i - order]) as f64;
            }
        }
        Self(values)
    }

    #[inline(always)]
    pub fn at(&self, place: f64) -> f64 {
        let mut sum = self.0[5];
        for i in (0..5).rev() {
            sum = sum * (place - NODES[i] as f64) + self.0[i];
        }
        sum
    }
}
