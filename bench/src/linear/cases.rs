//! What is timed, and the ratio to OpenBLAS that each case is to reach.

use clap::ValueEnum;
use serde::Serialize;

use super::operands::Shape;

/// One of ukernel's products.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// `Linear<f32>`
    F32,
    /// `Linear<f16>` between f32 activations, beside the peers' f32
    F16,
    /// `Linear<bf16>` between f32 activations, beside the peers' f32
    Bf16,
    /// `Linear<f64>`
    F64,
    /// `linear_checked` of f32, beside the peers' f64
    Checked,
    /// `matmul` of f32
    Matmul,
    /// `matmul_transposed` of f32
    Transposed,
    /// The gain of `Linear<f32>` from a second thread, beside that of OpenBLAS
    Threads,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::F32 | Self::Threads => "Linear f32",
            Self::F16 => "Linear f16 weights",
            Self::Bf16 => "Linear bf16 weights",
            Self::F64 => "Linear f64",
            Self::Checked => "linear_checked f32",
            Self::Matmul => "matmul f32",
            Self::Transposed => "matmul_transposed f32",
        }
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Case {
    pub kind: Kind,
    pub shape: Shape,
    pub target: Option<f64>,
}

/// The shapes that tiles are tuned on, with the targets of `Linear<f32>` and of `linear_checked`.
pub const TUNED: [(Shape, f64, f64); 5] = [
    ([1, 768, 3072], 1.0, 1.0),
    ([8, 768, 3072], 2.5, 1.5),
    ([128, 768, 3072], 1.25, 1.0),
    ([512, 1024, 1024], 1.1, 1.0),
    ([16, 64, 64], 1.2, 0.6),
];

/// Odd, tall, wide, shallow, deep and narrow.
const OTHERS: [Shape; 12] = [
    [3, 301, 1001],
    [37, 129, 67],
    [257, 511, 253],
    [7, 13, 5],
    [20_000, 64, 48],
    [5, 128, 30_000],
    [1000, 3, 1000],
    [50_000, 3, 3],
    [1, 20_000, 100],
    [64, 20_000, 200],
    [1000, 784, 10],
    [1000, 512, 1],
];

/// Attention's scores, with 32 or 64 numbers to a head, for a batch and for one new token; and a square.
const SCORES: [Shape; 5] = [[16, 32, 16], [128, 32, 128], [512, 64, 512], [1, 64, 2048], [768, 768, 768]];

pub fn all() -> Vec<Case> {
    let case = |kind, shape, target| Case { kind, shape, target };
    let [(one_row, ..), _, (batch, ..), (large, ..), _] = TUNED;
    let mut cases = Vec::new();
    cases.extend(TUNED.map(|(shape, target, _)| case(Kind::F32, shape, Some(target))));
    cases.extend([case(Kind::F16, one_row, Some(1.6)), case(Kind::F16, batch, None)]);
    cases.extend([case(Kind::Bf16, one_row, None), case(Kind::Bf16, batch, None)]);
    cases.extend(TUNED.map(|(shape, ..)| case(Kind::F64, shape, Some(0.9))));
    cases.extend(TUNED.map(|(shape, _, target)| case(Kind::Checked, shape, Some(target))));
    cases.extend(OTHERS.map(|shape| case(Kind::F32, shape, Some(0.9))));
    cases.extend(SCORES.map(|shape| case(Kind::Transposed, shape, None)));
    cases.extend(SCORES.map(|[rows, head, keys]| case(Kind::Matmul, [rows, keys, head], None)));
    cases.extend([batch, large].map(|shape| case(Kind::Threads, shape, Some(1.7))));
    cases
}

/// How many of the published cases are in the README too.
pub const HEADLINES: usize = 3;

/// What the docs show: each product on its usual shapes, and on those where it is weakest.
pub fn published() -> Vec<Case> {
    let [one_row, few, batch, large, small] = TUNED.map(|(shape, ..)| shape);
    let kinds: [(Kind, &[Shape]); 7] = [
        (Kind::F32, &[one_row, few, batch, large, small, [1000, 512, 1]]),
        (Kind::F16, &[one_row, batch]),
        (Kind::F64, &[one_row, batch]),
        (Kind::Checked, &[one_row, batch, small]),
        (Kind::Transposed, &[[512, 64, 512], [1, 64, 2048]]),
        (Kind::Matmul, &[[512, 512, 64], [16, 16, 32]]),
        (Kind::Threads, &[batch]),
    ];
    let cases = kinds.into_iter().flat_map(|(kind, shapes)| shapes.iter().map(move |&shape| (kind, shape)));
    cases.map(|(kind, shape)| Case { kind, shape, target: None }).collect()
}
