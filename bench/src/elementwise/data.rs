//! The inputs that are timed, and where they lie in memory.

use clap::ValueEnum;
use fastrand::Rng;
use serde::Serialize;
use ukernel_rivals::{Call, Runner};
use ukernel_tests::format::pow2;
use ukernel_tests::reference::Args;
use ukernel_tests::sample::Sampler;
use ukernel_tests::{Case, Format};

use super::job::Job;
use crate::buffer::Buffer;
use crate::timing::Batch;

/// Longer inputs repeat after this many elements.
const PERIOD: usize = 1 << 14;

/// A set of inputs.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Data {
    /// Uniform over the range where the function is mostly used
    Ordinary,
    /// A first operand from the top half of the exponent range
    Huge,
    /// Ordinary, with a NaN, an infinity or a zero in every eighth place on average
    Special,
    /// The ordinary first operand, negated
    Negated,
    /// A subnormal first operand
    Subnormal,
    /// The accuracy tests' mix of hard cases from the whole domain
    Hard,
}

/// The ordinary range of each operand.
fn ranges(op: &str) -> [(f64, f64); 3] {
    let first = match op {
        "exp" | "exp2" | "exp10" | "expm1" | "sin" | "cos" | "sin_cos" | "tan" | "sinh" | "cosh" => {
            (-10.0, 10.0)
        }
        "log" | "log2" | "log10" | "sqrt" | "rsqrt" => (0.01, 100.0),
        "log1p" => (-0.9, 10.0),
        "asin" | "acos" | "atanh" | "erfinv" => (-1.0, 1.0),
        "ndtri" | "logit" => (0.0, 1.0),
        "acosh" => (1.0, 100.0),
        "gamma" | "lgamma" => (0.01, 30.0),
        "pow" => (0.1, 10.0),
        "i0" | "i0e" | "i1" | "i1e" => (-13.0, 13.0),
        _ => (-4.0, 4.0),
    };
    [first, if op == "ldexp" { (-10.0, 10.0) } else { (-4.0, 4.0) }, (-4.0, 4.0)]
}

impl Data {
    /// The same `count` points on every run.
    pub fn points(self, case: &Case, count: usize) -> Vec<Args> {
        let (mut rng, mut sampler) = (Rng::with_seed(1), Sampler::new(case, 1));
        let (format, ranges) = (case.operands[0], ranges(case.op));
        let mut draw = || {
            let mut args = ranges.map(|(low, high)| low + (high - low) * rng.f64());
            let sign = if ranges[0].0 < -1.0 { args[0].signum() } else { 1.0 };
            let top = format.max_exponent();
            match self {
                Self::Huge => args[0] = sign * (1.0 + rng.f64()) * pow2(rng.i32(top / 2..top)),
                Self::Special if rng.u8(..8) == 0 => {
                    args[0] = [f64::NAN, sign * f64::INFINITY, 0.0][rng.usize(..3)]
                }
                Self::Subnormal => args[0] = sign * (0.01 + 0.98 * rng.f64()) * pow2(format.min_exponent()),
                Self::Negated => args[0] = -args[0],
                Self::Hard => args = sampler.draw(),
                Self::Ordinary | Self::Special => {}
            }
            std::array::from_fn(|k| case.operands.get(k).map_or(0.0, |format| format.round(args[k])))
        };
        (0..count).map(|_| draw()).collect()
    }
}

/// Where the slices start.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// Each on a cache line
    Aligned,
    /// Each 16 bytes into a cache line, as large allocations are
    Shifted,
    /// Each a different number of elements into a cache line
    Skewed,
    /// Aligned, with the output over the first operand
    InPlace,
}

/// A number of elements, or the level of the memory hierarchy that the slices are to fit in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// So many elements.
    Exactly(usize),
    /// At most 8 KiB a slice, and 24 KiB in all.
    L1,
    /// Sixteen times that.
    L2,
}

impl Length {
    /// Far more than a last-level cache holds.
    pub const DRAM: Self = Self::Exactly(1 << 24);

    /// The number of elements for an op's types.
    pub fn elements(self, case: &Case) -> usize {
        let widest =
            case.operands.iter().chain([&case.output]).map(|format| format.size()).max().unwrap_or(8);
        let l1 = 1024 * (24 / (case.operands.len() + 1)).min(8) / widest;
        match self {
            Self::Exactly(len) => len,
            Self::L1 => l1,
            Self::L2 => 16 * l1,
        }
    }
}

impl std::str::FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text.to_lowercase().as_str(), text.parse()) {
            ("l1", _) => Ok(Self::L1),
            ("l2", _) => Ok(Self::L2),
            ("dram", _) => Ok(Self::DRAM),
            (_, Ok(len @ 1..=0x1000_0000)) => Ok(Self::Exactly(len)),
            _ => Err("a length is l1, l2, dram, or a number from 1 to 268435456"),
        }
    }
}

impl Serialize for Length {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl std::fmt::Display for Length {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::DRAM => f.write_str("16M"),
            Self::Exactly(len) => len.fmt(f),
            level => write!(f, "{level:?}"),
        }
    }
}

/// The conditions of one race.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Setting {
    /// How long the slices are.
    pub length: Length,
    /// Where they start.
    pub layout: Layout,
    /// What they hold.
    pub data: Data,
}

impl Setting {
    /// The setting that the targets are stated for.
    pub const STANDARD: Self = Self { length: Length::L1, layout: Layout::Aligned, data: Data::Ordinary };

    /// The standard setting at another length.
    pub const fn at(length: Length) -> Self {
        Self { length, ..Self::STANDARD }
    }
}

impl std::fmt::Display for Setting {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let layout = self.layout.to_possible_value().filter(|_| self.layout != Layout::Aligned);
        let data = self.data.to_possible_value().filter(|_| self.data != Data::Ordinary);
        self.length.fmt(f)?;
        layout.iter().chain(&data).try_for_each(|value| write!(f, " {}", value.get_name()))
    }
}

/// The slices that all contenders for one job share.
pub struct Slices {
    _inputs: Vec<Buffer>,
    output: Buffer,
    /// The first operand, from which an output in its place is restored.
    original: *const u8,
    format: Format,
    call: Call,
}

impl Slices {
    /// `len` elements that repeat `points`.
    pub fn new(job: &Job, points: &[Args], len: usize, layout: Layout) -> Self {
        let (case, format) = (&job.case, job.case.output);
        let offset = |place: usize, size: usize| match layout {
            Layout::Aligned | Layout::InPlace => 256 * place,
            Layout::Shifted => 256 * place + 16,
            Layout::Skewed => 256 * place + (2 * place + 1) * size,
        };
        let mut inputs = Vec::new();
        for (k, (column, operand)) in case.columns(points).iter().zip(&case.operands).enumerate() {
            inputs.push(Buffer::tiled(column.bytes(), len * operand.size(), offset(k + 1, operand.size())));
        }
        let mut output = Buffer::new(len * format.size(), offset(0, format.size()));
        let last = inputs.len() - 1;
        let x = [0, last.min(1), if last == 2 { 2 } else { 0 }].map(|k| inputs[k].pointer().cast_const());
        let mut call = Call { x, y: output.pointer(), len };
        if layout == Layout::InPlace {
            assert!(job.runs_in_place());
            call.x[0] = call.y;
        }
        Self { _inputs: inputs, output, original: x[0], format, call }
    }

    /// The slices for a race.
    pub fn of(job: &Job, setting: Setting) -> Self {
        let len = setting.length.elements(&job.case);
        Self::new(job, &setting.data.points(&job.case, len.min(PERIOD)), len, setting.layout)
    }

    /// A contender for the timer. In place, it restores the input before each call, since results
    /// would otherwise drift to infinity or zero.
    ///
    /// # Safety
    /// The runner must be for the job that these slices were made for.
    pub unsafe fn batch<'a>(&'a self, runner: &'a Runner) -> Batch<'a> {
        let call = &self.call;
        if !call.in_place() {
            // SAFETY: the caller vouches for the types, and each buffer has its padding.
            return Box::new(move |repeats| unsafe { runner.run(call, repeats) });
        }
        // SAFETY: as above; in place, the original has the output's type and length.
        crate::timing::repeat(move || unsafe {
            call.y.copy_from_nonoverlapping(self.original, call.len * self.format.size());
            runner.run(call, 1);
        })
    }

    /// The results of one call.
    ///
    /// # Safety
    /// As for [`Slices::batch`].
    pub unsafe fn results(&mut self, runner: &Runner) -> impl Iterator<Item = f64> {
        // A contender that writes nothing must not inherit the results of the one before.
        self.output.bytes().fill(0xff);
        self.call.y = self.output.pointer();
        // SAFETY: passed on from the caller.
        unsafe { self.batch(runner)(1) };
        let (bytes, format) = (&*self.output.bytes(), self.format);
        (0..self.call.len).map(move |i| format.read(bytes, i))
    }
}
