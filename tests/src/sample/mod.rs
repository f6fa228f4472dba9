//! Seeded inputs, aimed at the places where kernels go wrong.

mod aims;

use std::f64::consts::{LN_2, SQRT_2};

use fastrand::Rng;

use crate::case::Case;
use crate::format::{Format, pow2, same};
use crate::reference::Args;
pub use aims::nearest_quarter_turns;

/// Draws operands for one case.
pub struct Sampler<'a> {
    case: &'a Case,
    format: Format,
    rng: Rng,
}

impl<'a> Sampler<'a> {
    /// A sampler whose draws depend on the case and the seed alone.
    pub fn new(case: &'a Case, seed: u64) -> Self {
        Self { case, format: case.operands[0], rng: Rng::with_seed(seed) }
    }

    /// The operands of one element, each a value of its type.
    pub fn draw(&mut self) -> Args {
        let aim = self.case.reference.aim.filter(|_| self.below(3) > 0);
        let mut args = match aim {
            Some(aim) => aim(self),
            _ if self.case.operands.len() == 1 => [self.value(), 0.0, 0.0],
            _ => {
                let first = self.value();
                [first, self.partner(first), self.value()]
            }
        };
        for (i, x) in args.iter_mut().enumerate() {
            *x = self.case.operands.get(i).map_or(0.0, |format| format.round(*x));
        }
        args
    }

    /// Not drawn as a `usize`, so that 32-bit targets get the same inputs.
    fn below(&mut self, n: usize) -> usize {
        self.rng.u32(..n as u32) as usize
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        let t = self.rng.f64();
        low * (1.0 - t) + high * t
    }

    fn signed(&mut self, x: f64) -> f64 {
        if self.rng.bool() { -x } else { x }
    }

    /// A whole number of up to `bits` bits, of any length with equal chance.
    fn whole(&mut self, bits: i32) -> f64 {
        let length = self.rng.i32(0..=bits);
        self.rng.u64(1..=1 << length) as f64
    }

    /// A neighbour of `x`: half of the time within two places, or else at any scale of distance.
    fn near(&mut self, x: f64) -> f64 {
        let steps =
            if self.rng.bool() { self.below(3) as f64 } else { self.whole(self.format.precision() - 2) };
        let steps = self.signed(steps);
        self.format.step(x, steps as i64)
    }

    /// The exponent of a result: anywhere, among the subnormals, or at either end of the range.
    fn result_exponent(&mut self) -> i32 {
        let (min, max) = (self.format.min_exponent(), self.format.max_exponent());
        let least = min - self.format.precision();
        match self.below(4) {
            0 => self.rng.i32(least - 2..=min + 1),
            1 => self.pick(&[least, min, max, max + 1]),
            _ => self.rng.i32(least..=max),
        }
    }

    fn value(&mut self) -> f64 {
        let landmarks = self.case.landmarks();
        let size = match self.below(16) {
            0..=2 => return self.format.decode(self.rng.u64(..)),
            3 => {
                let landmark = self.pick(landmarks);
                return self.near(landmark);
            }
            4..=6 => {
                let i = self.below(landmarks.len() - 1);
                return self.format.round(self.between(landmarks[i], landmarks[i + 1]));
            }
            7..=9 => self.rng.f64() * pow2(self.rng.i32(-1..=5)),
            10 | 11 => self.between(1.0, 2.0) * pow2(self.rng.i32(-self.format.precision() - 2..=32)),
            // Tables and range reductions switch at multiples of 2⁻ʲ and of ln 2 · 2⁻ʲ.
            12 | 13 => {
                let boundary = self.whole(11) * pow2(self.rng.i32(-8..=0)) * self.pick(&[1.0, 1.0, LN_2]);
                self.near(boundary)
            }
            14 => {
                let boundary = pow2(self.result_exponent()) * self.pick(&[1.0, 1.0, 1.5, SQRT_2]);
                self.near(boundary)
            }
            _ => self.near(1.0),
        };
        self.format.round(self.signed(size))
    }

    /// A second operand that cancels `x`, makes a tie with it, or takes it to the end of the range.
    fn partner(&mut self, x: f64) -> f64 {
        let target = pow2(self.result_exponent());
        let centre = match self.below(8) {
            0 => x,
            1 => self.format.ulp(x) * self.whole(3) / 2.0,
            2 => target / x,
            3 => x / target,
            _ => return self.value(),
        };
        let size = self.near(centre);
        self.signed(size)
    }
}

/// Every combination of the operands' special values, and the neighbours of the case's landmarks.
pub fn edges(case: &Case) -> Vec<Args> {
    let mut points = vec![[0.0; 3]];
    for (i, &format) in case.operands.iter().enumerate() {
        let mut values = special_values(format);
        if case.operands.len() == 1 {
            values.extend(case.landmarks().iter().flat_map(|&x| (-2..=2).map(move |n| format.step(x, n))));
        }
        let with = |mut args: Args, x| {
            args[i] = x;
            args
        };
        points = points.iter().flat_map(|&args| values.iter().map(move |&x| with(args, x))).collect();
    }
    points
}

fn special_values(format: Format) -> Vec<f64> {
    let sizes = if format == Format::I32 {
        let ends =
            Format::FLOATS.map(|float| [float.max_exponent(), float.max_exponent() + float.precision() - 1]);
        let near_ends = ends.as_flattened().iter().flat_map(|&n| [n - 1, n, n + 1, 2 * n]);
        near_ends.chain([0, 1, i32::MAX]).map(f64::from).chain([pow2(31)]).collect()
    } else {
        let (normal, last_odd) = (pow2(format.min_exponent()), pow2(format.precision()) - 1.0);
        let mut sizes = vec![0.0, format.ulp(0.0), format.step(normal, -1), normal, 0.5, 1.0, 2.0, 2.5, 3.0];
        sizes.extend([format.step(0.5, -1), format.step(1.0, -1), format.step(1.0, 1)]);
        sizes.extend([last_odd / 2.0, last_odd, last_odd + 1.0, format.largest(), f64::INFINITY, f64::NAN]);
        sizes
    };
    sizes.iter().flat_map(|&x: &f64| [format.round(x), format.round(-x)]).collect()
}

/// 0, ±1, and the inputs at which a function of one operand changes regime, in order: where it
/// overflows, turns subnormal, vanishes, reaches a limit, or parts from `x` or from `f(0)`.
pub fn landmarks(case: &Case) -> Vec<f64> {
    let mut found = vec![-1.0, 0.0, 1.0];
    if let [format] = case.operands[..] {
        let f = |x| case.output.round((case.reference.value)([x, 0.0, 0.0]));
        let limits = [f(f64::NEG_INFINITY), f(0.0), f(f64::INFINITY)];
        let regime = |x| {
            let y = f(x);
            let subnormal = y.abs() < pow2(case.output.min_exponent());
            (y.is_finite(), y == 0.0, subnormal, y == x, limits.map(|limit| same(y, limit)))
        };
        let powers = (-64..=64).map(|n| format.round(pow2(n)).clamp(format.ulp(0.0), format.largest()));
        let grid: Vec<_> = [format.ulp(0.0)].into_iter().chain(powers).chain([format.largest()]).collect();
        for (cell, sign) in grid.windows(2).flat_map(|cell| [(cell, 1.0), (cell, -1.0)]) {
            let at = |bits| sign * format.decode(bits);
            let (mut low, end) = (format.encode(cell[0]), format.encode(cell[1]));
            // A cell may hold several changes, as exp's holds both subnormal and zero results.
            for _ in 0..3 {
                let start = regime(at(low));
                if start == regime(at(end)) {
                    break;
                }
                let mut high = end;
                while high - low > 1 {
                    let middle = low.midpoint(high);
                    *(if regime(at(middle)) == start { &mut low } else { &mut high }) = middle;
                }
                found.push(at(high));
                low = high;
            }
        }
    }
    found.sort_by(f64::total_cmp);
    found
}
