//! Softmax and the norms, on many short rows and on one long one.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Serialize;
use ukernel::{Cpu, Error, Matrix, MatrixMut, op};
use ukernel_rivals::rows::{EPS, peers};

use super::{Floats, cell};
use crate::report::{self, figure, ratio, verdict};
use crate::timing::{Batch, race, repeat};

pub const OPS: [&str; 4] = ["softmax", "layer_norm", "log_softmax", "rms_norm"];

/// Rows and columns. All but the last fit in the first-level cache.
const SHAPES: [(usize, usize); 5] = [(1024, 3), (176, 17), (48, 64), (8, 384), (1, 150_000)];
const TARGET: f64 = 1.5;

#[derive(Clone, Copy, Serialize)]
pub struct Case {
    pub op: &'static str,
    rows: usize,
    cols: usize,
    in_place: bool,
    /// The inputs lie within 4 of this.
    mean: f32,
    target: Option<f64>,
}

/// Nanoseconds per element.
#[derive(Serialize)]
pub struct Outcome {
    #[serde(flatten)]
    case: Case,
    ukernel: f64,
    rten: Option<f64>,
    tract: Option<f64>,
}

/// Softmax also runs in place, which suits tract. A layer norm takes longer far from zero.
pub fn cases() -> impl Iterator<Item = Case> {
    let [softmax, layer_norm, log_softmax, rms_norm] = OPS;
    let kinds = [
        (softmax, false, 0.0, Some(TARGET)),
        (softmax, true, 0.0, Some(TARGET)),
        (layer_norm, false, 0.0, Some(TARGET)),
        (layer_norm, false, 10.0, None),
        (log_softmax, false, 0.0, None),
        (rms_norm, false, 0.0, None),
    ];
    let shapes = |(op, in_place, mean, target)| {
        SHAPES.map(|(rows, cols)| Case { op, rows, cols, in_place, mean, target })
    };
    kinds.into_iter().flat_map(shapes)
}

/// What the docs show: each op on short, middling and long rows.
pub fn published() -> impl Iterator<Item = Case> {
    let shown = |case: &Case| !case.in_place && case.mean == 0.0 && ![3, 64].contains(&case.cols);
    cases().filter(shown).map(|case| Case { target: None, ..case })
}

pub fn measure(cpu: Cpu, cases: impl Iterator<Item = Case>, budget: Duration) -> Result<Vec<Outcome>> {
    let cases: Vec<_> = cases.collect();
    report::progress(&cases, |case| format!("{} of {}", case.op, case.cols))
        .map(|&case| one(cpu, case, budget))
        .collect()
}

fn ours(cpu: Cpu, case: Case, x: &[f32], [gain, offset]: [&[f32]; 2], y: &mut [f32]) -> Result<(), Error> {
    let (x, y) = (Matrix::new(x, case.rows, case.cols)?, MatrixMut::new(y, case.rows, case.cols)?);
    match case.op {
        "softmax" if case.in_place => cpu.kernel(op::Softmax).run_in_place(y),
        "softmax" => cpu.kernel(op::Softmax).run(x, y)?,
        "log_softmax" => cpu.kernel(op::LogSoftmax).run(x, y)?,
        "layer_norm" => cpu.kernel(op::LayerNorm).run(x, gain, offset, EPS, y)?,
        _ => cpu.kernel(op::RmsNorm).run(x, gain, EPS, y)?,
    }
    Ok(())
}

fn one(cpu: Cpu, case @ Case { rows, cols, mean, .. }: Case, budget: Duration) -> Result<Outcome> {
    let [mut y, mut x] = [0, 1].map(|place| Floats::random(rows * cols, place, mean - 4.0, mean + 4.0));
    let [mut gain, mut offset] = [2, 3].map(|place| Floats::random(cols, place, 0.5, 1.5));
    let (x, gain, offset, y) = (&*x.get(), &*gain.get(), &*offset.get(), &RefCell::new(y.get()));

    let peers = peers(case.op);
    let mut contenders: Vec<Batch> =
        vec![repeat(|| ours(cpu, case, x, [gain, offset], &mut y.borrow_mut()).unwrap())];
    contenders.extend(peers.iter().flatten().map(|peer| {
        repeat(move || {
            for (x, y) in x.chunks_exact(cols).zip(y.borrow_mut().chunks_exact_mut(cols)) {
                peer(((!case.in_place).then_some(x), y), gain, offset);
            }
        })
    }));

    let result = |contender: &mut Batch| {
        y.borrow_mut().copy_from_slice(x);
        contender(1);
        y.borrow().to_vec()
    };
    let results: Vec<_> = contenders.iter_mut().map(result).collect();
    let largest = results[0].iter().fold(0.0, |largest, y| y.abs().max(largest));
    let agrees =
        |theirs: &Vec<f32>| theirs.iter().zip(&results[0]).all(|(a, b)| (a - b).abs() <= 0.01 * largest);
    ensure!(results.iter().all(agrees), "the contenders compute different things for {} of {cols}", case.op);

    let mut times = race(&mut contenders, budget).into_iter().map(|time| time / (rows * cols) as f64);
    let ukernel = times.next().expect("ukernel is the first contender");
    let [rten, tract] = peers.each_ref().map(|peer| peer.as_ref().and_then(|_| times.next()));
    Ok(Outcome { case, ukernel, rten, tract })
}

pub fn table(outcomes: &[Outcome]) -> String {
    let line = |&Outcome { case, ukernel, rten, tract }: &Outcome| {
        let gain = rten.into_iter().chain(tract).reduce(f64::min).map(|best| best / ukernel);
        let place = if case.in_place { ", in place" } else { "" };
        let mean = if case.mean == 0.0 { String::new() } else { format!(", mean {}", case.mean) };
        vec![
            format!("{}{place}{mean}", case.op),
            format!("{} × {}", case.rows, case.cols),
            figure(ukernel),
            cell(rten, figure),
            cell(tract, figure),
            cell(gain, ratio),
            case.target
                .zip(gain)
                .map_or(String::new(), |(target, gain)| format!("{target}× {}", verdict(gain, target))),
        ]
    };
    let header = ["Op", "Rows × columns", "ukernel", "rten-vecmath", "tract-linalg", "Ratio", "Target"];
    report::table(&header, outcomes.iter().map(line))
}
