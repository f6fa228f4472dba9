//! The draws that are hard for one kind of op.

use std::f64::consts::FRAC_PI_2;
use std::sync::OnceLock;

use super::Sampler;
use crate::format::{Format, exponent, pow2};
use crate::reference::{Args, Big};

impl Sampler<'_> {
    /// Arguments near multiples of π/2, the nearest of every binade among them.
    pub fn quarter_turns(sampler: &mut Sampler) -> Args {
        let size = match sampler.below(4) {
            0 => sampler.pick(nearest_quarter_turns(sampler.format)),
            1 => sampler.whole(40) * sampler.rng.f64(),
            _ => {
                let multiple = sampler.whole(32) * FRAC_PI_2 / sampler.pick(&[1.0, 1.0, 2.0, 16.0]);
                sampler.near(multiple)
            }
        };
        [sampler.signed(size), 0.0, 0.0]
    }

    /// Bases, many of them near 1, with exponents that spread the power over the whole range.
    pub fn powers(sampler: &mut Sampler) -> Args {
        let base = match sampler.below(3) {
            0 => sampler.near(1.0),
            1 => sampler.format.round(sampler.between(0.5, 2.0)),
            _ => sampler.value().abs(),
        };
        let fraction = if sampler.rng.bool() { sampler.between(-1.0, 1.0) } else { 0.0 };
        let power = (f64::from(sampler.result_exponent()) + fraction) / pxfm::f_log2(base);
        match sampler.below(8) {
            0 => [-base, power.round(), 0.0],
            1 => [sampler.signed(base), f64::from(sampler.rng.i32(-16..=16)) / 2.0, 0.0],
            _ => [base, sampler.format.step(power, sampler.rng.i64(-1..=1)), 0.0],
        }
    }

    /// Pairs at any scale, whose ratio is near 1, near a table's boundary, or anywhere.
    pub fn ratios(sampler: &mut Sampler) -> Args {
        let x = sampler.value();
        let ratio = match sampler.below(5) {
            0 => 1.0,
            1 => sampler.whole(6) / 64.0,
            2 => pow2(sampler.result_exponent()),
            3 => sampler.rng.f64() * pow2(sampler.rng.i32(-12..0)),
            _ => sampler.rng.f64(),
        };
        let y = sampler.near(x * ratio);
        let y = sampler.signed(y);
        sampler.pick(&[[y, x, 0.0], [x, y, 0.0]])
    }

    /// Values with exponents that scale them to any place in the range, or far out of it.
    pub fn scalings(sampler: &mut Sampler) -> Args {
        let x = sampler.value();
        let n =
            if sampler.below(8) == 0 { sampler.rng.i32(..) } else { sampler.result_exponent() - exponent(x) };
        [x, f64::from(n), 0.0]
    }

    /// Products, often ties, with an addend that cancels them or only just breaks the tie.
    pub fn fused_sums(sampler: &mut Sampler) -> Args {
        let precision = sampler.format.precision();
        let (a, b) = if sampler.rng.bool() {
            let bits = sampler.rng.i32(1..precision);
            let scale = sampler.result_exponent() - precision;
            let a = sampler.rng.u64(..2 << bits) as f64 * pow2(scale / 2);
            (a, sampler.rng.u64(..2 << (precision - bits)) as f64 * pow2(scale - scale / 2))
        } else {
            let a = sampler.value();
            (a, sampler.partner(a))
        };
        let c = match sampler.below(3) {
            0 => a * b * pow2(-sampler.rng.i32(0..4 * precision)),
            1 => a * b * pow2(precision),
            _ => sampler.partner(a * b),
        };
        [a, b, sampler.signed(c)]
    }

    /// Values at and around the midpoints of the result's type.
    pub fn ties(sampler: &mut Sampler) -> Args {
        let output = sampler.case.output;
        let below = output.decode(sampler.rng.u64(..));
        [sampler.near(below + output.ulp(below).copysign(below) / 2.0), 0.0, 0.0]
    }

    /// Numbers from 0 to 1: anywhere, at any scale, or at any distance from ½ or 1.
    pub fn probabilities(sampler: &mut Sampler) -> Args {
        let p = match sampler.below(5) {
            0 => sampler.rng.f64() * pow2(sampler.result_exponent().min(0)),
            1 => sampler.rng.f64() * pow2(sampler.rng.i32(-64..0)),
            2 => {
                let centre = sampler.pick(&[0.5, 1.0, 1.0]);
                sampler.near(centre)
            }
            _ => sampler.rng.f64(),
        };
        [p.min(2.0 - p), 0.0, 0.0]
    }

    /// The same with either sign.
    pub fn fractions(sampler: &mut Sampler) -> Args {
        let [p, ..] = Self::probabilities(sampler);
        [sampler.signed(p), 0.0, 0.0]
    }

    /// Arguments of the gamma function: wherever it is in range, beside its poles, and beside the zeros of its logarithm.
    pub fn gammas(sampler: &mut Sampler) -> Args {
        let x = match sampler.below(4) {
            0 => sampler.between(-1.1, 1.0) * if sampler.format == Format::F64 { 172.0 } else { 40.0 },
            1 => sampler.between(-20.0, 20.0),
            2 => {
                let whole = 3.0 - sampler.whole(8);
                sampler.near(whole)
            }
            _ => {
                // The distance of a zero from its pole is a fixed point of this.
                let (pole, side) = (f64::from(sampler.rng.i32(-19..=-2)), sampler.signed(1.0));
                let nearer = |d: f64, _| {
                    Some(d * pxfm::f_tgamma(pole + side * d).abs()).filter(|d| *d < 0.5).unwrap_or(d)
                };
                sampler.near(pole + side * (0..40).fold(0.25, nearer))
            }
        };
        [x, 0.0, 0.0]
    }

    /// Dividends near a multiple of the divisor, of any length.
    pub fn remainders(sampler: &mut Sampler) -> Args {
        let b = sampler.value();
        let multiple = b * sampler.whole(sampler.format.precision() + 4);
        let a = if sampler.below(4) == 0 { sampler.value() } else { sampler.near(multiple) };
        [sampler.signed(a), b, 0.0]
    }
}

/// For each exponent e, the value `m · 2ᵉ` that is nearest to a multiple of π/2. Its `m` is the
/// last denominator that fits among the convergents of `2ᵉ · 2/π`.
pub fn nearest_quarter_turns(format: Format) -> &'static [f64] {
    static FOUND: [OnceLock<Vec<f64>>; 4] = [const { OnceLock::new() }; 4];
    FOUND[format as usize].get_or_init(|| {
        let turns: Big = 2 / Big::pi(1200);
        let nearest = |e: i32| {
            let fraction = ((turns.clone() << e as isize).fract() << 127).to_int().value();
            let (mut a, mut b) = (1 << 127, u128::try_from(fraction).expect("a fraction is below 1"));
            let (mut previous, mut m) = (0, 1);
            while b != 0 && previous + a / b * m < 1 << format.precision() {
                (previous, m) = (m, previous + a / b * m);
                (a, b) = (b, a % b);
            }
            m as f64 * pow2(e)
        };
        (1 - format.precision()..=format.max_exponent() + 1 - format.precision()).map(nearest).collect()
    })
}
