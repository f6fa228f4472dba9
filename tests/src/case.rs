//! An op with its types and parameters fixed, and its kernels behind one untyped interface.

use std::fmt;
use std::sync::OnceLock;

use crate::format::{Column, Format};
use crate::reference::{Args, Reference};
use crate::sample;

/// An accuracy tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// What `select()` gives.
    Default,
    /// What `fast()` gives.
    Fast,
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["default", "fast"][*self as usize])
    }
}

/// Where a call puts its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// In a slice of their own.
    Plain,
    /// In uninitialised memory.
    Uninit,
    /// Over the operand with this index, which the output holds on entry.
    InPlace(usize),
}

/// One way to call a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// Where the results go.
    pub output: Output,
    /// The operand that is passed as a scalar: the first element of its slice.
    pub scalar: Option<usize>,
}

impl Form {
    /// Slices in, and a slice out.
    pub const PLAIN: Self = Self { output: Output::Plain, scalar: None };
}

/// Calls a kernel, given the bytes of its operands and of its output.
pub type Call = Box<dyn Fn(Form, &[&[u8]], &mut [u8]) + Send + Sync>;

/// One variant of an op.
pub struct Kernel {
    /// The variant's name, such as `f32_erf_avx512_x4`.
    pub name: String,
    /// The name of its instruction set.
    pub isa: &'static str,
    /// The tier that it was asked for in.
    pub tier: Tier,
    /// Its entry points.
    pub call: Call,
}

/// An op with its types and parameters fixed.
pub struct Case {
    /// The op's name in the registry.
    pub op: &'static str,
    /// The name with whatever tells this case from others of its type, such as `elu(0.01)`.
    pub label: String,
    /// The type of each operand.
    pub operands: Vec<Format>,
    /// The type of the result.
    pub output: Format,
    /// What the kernels must compute.
    pub reference: Reference,
    /// The ways in which they can be called.
    pub forms: Vec<Form>,
    /// The tuned kernel of each ISA that this machine runs, in each tier.
    pub kernels: Vec<Kernel>,
    /// Every compiled variant of those.
    pub variants: Vec<Kernel>,
    landmarks: OnceLock<Vec<f64>>,
}

impl Case {
    /// A case with no kernels yet.
    pub fn new(op: &'static str, operands: Vec<Format>, output: Format, reference: Reference) -> Self {
        let (forms, kernels, variants, landmarks) = Default::default();
        Self { op, label: op.into(), operands, output, reference, forms, kernels, variants, landmarks }
    }

    /// Whether results must be correctly rounded.
    pub fn is_exact(&self) -> bool {
        self.reference.precise.is_none()
    }

    /// The inputs at which the function changes regime.
    pub fn landmarks(&self) -> &[f64] {
        self.landmarks.get_or_init(|| sample::landmarks(self))
    }

    /// Drops each fast kernel that is also among the default ones, whose bound is tighter.
    pub fn drop_repeats(&mut self) {
        for kernels in [&mut self.kernels, &mut self.variants] {
            let mut seen = std::collections::BTreeSet::new();
            kernels.retain(|kernel| seen.insert(kernel.name.clone()));
        }
    }

    /// One column per operand.
    pub fn columns(&self, points: &[Args]) -> Vec<Column> {
        let column = |(i, &format)| Column::new(format, points.iter().map(|args: &Args| args[i]));
        self.operands.iter().enumerate().map(column).collect()
    }

    /// The results of a plain call.
    pub fn run(&self, kernel: &Kernel, columns: &[Column]) -> Column {
        let operands: Vec<_> = columns.iter().map(Column::bytes).collect();
        let mut results = Column::zeros(self.output, operands[0].len() / self.operands[0].size());
        (kernel.call)(Form::PLAIN, &operands, results.bytes_mut());
        results
    }

    /// The operands as text.
    pub fn show(&self, args: Args) -> String {
        let shown: Vec<_> = self.operands.iter().zip(args).map(|(format, x)| format.show(x)).collect();
        shown.join(", ")
    }
}
