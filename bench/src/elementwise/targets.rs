//! The project's speed targets, beside what was measured.

use ukernel_tests::Format::F32;
use ukernel_tests::Tier::{self, Default, Fast};

use super::data::{Data, Layout, Length, Setting};
use super::summary::{CORE, FURTHER};
use super::trial::Against::{self, Bound, Named, SimdBound};
use super::trial::Line;
use crate::report::{geometric_mean, ratio, table, verdict};

/// A target for a group of kernels: its name, members and peer, and the least geometric mean and the least single ratio.
type Group = (&'static str, fn(&Line) -> bool, Against, Option<f64>, Option<f64>);

fn standard(line: &Line, isa: &str, tier: Tier) -> bool {
    line.setting == Setting::STANDARD && line.approximate() && (line.isa, line.tier) == (isa, tier)
}

fn is_best(line: &Line) -> bool {
    line.isa == ukernel::select().name()
}

const SVML: Against = Named(&["SVML HA"]);

const GROUPS: &[Group] = &[
    (
        "the core functions, SVML HA",
        |line| standard(line, "avx512", Default) && CORE.contains(&&*line.op),
        SVML,
        Some(2.0),
        Some(1.25),
    ),
    (
        "the further ones, SVML HA",
        |line| standard(line, "avx512", Default) && FURTHER.contains(&&*line.op),
        SVML,
        Some(2.0),
        Some(1.1),
    ),
    (
        "those that SVML lacks, SciPy",
        |line| standard(line, "avx512", Default) && SVML.peer(line).is_none(),
        Named(&["SciPy"]),
        None,
        Some(10.0),
    ),
    (
        "AVX-512 fast, SIMD peers within 4 ULP",
        |line| standard(line, "avx512", Fast),
        SimdBound,
        Some(1.5),
        Some(1.0),
    ),
    (
        "AVX2, SIMD peers within the bound",
        |line| standard(line, "avx2", Default),
        SimdBound,
        Some(1.7),
        Some(1.0),
    ),
    ("scalar, the libm crate", |line| standard(line, "scalar", Default), Named(&["libm"]), Some(1.0), None),
    (
        "exact ops",
        |line| is_best(line) && line.setting == Setting::STANDARD && !line.approximate(),
        Bound,
        None,
        Some(0.95),
    ),
    (
        "16 elements",
        |line| is_best(line) && line.setting == Setting::at(Length::Exactly(16)),
        Bound,
        None,
        Some(1.0),
    ),
    (
        "16M elements",
        |line| is_best(line) && line.setting == Setting::at(Length::DRAM),
        Bound,
        None,
        Some(1.0),
    ),
    (
        "misaligned, peers within the bound",
        |line| is_best(line) && matches!(line.setting.layout, Layout::Shifted | Layout::Skewed),
        Bound,
        None,
        Some(1.0),
    ),
    (
        "slow paths, peers within the bound",
        |line| is_best(line) && line.setting.data != Data::Ordinary,
        Bound,
        None,
        Some(1.0),
    ),
];

/// The geometric mean and the worst member of each group that the lines cover, in f32 and f64: peers in
/// the 16-bit types are all but scalar.
pub fn groups(lines: &[Line]) -> Option<String> {
    let row = |&(name, holds, against, mean_target, floor): &Group| {
        let members = lines.iter().filter(|line| line.element >= F32 && holds(line));
        let members: Vec<_> =
            members.filter_map(|line| Some((line.ratio(against.peer(line)?), line))).collect();
        let (least, worst) = *members.iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        let mean = geometric_mean(&members.iter().map(|(ratio, _)| *ratio).collect::<Vec<_>>());
        let goal = |measured, target: Option<f64>| {
            target.map(|target| format!("{} {}", ratio(target), verdict(measured, target)))
        };
        let (mean_goal, least_goal) =
            (goal(mean, mean_target).unwrap_or_default(), goal(least, floor).unwrap_or_default());
        Some(vec![
            name.into(),
            members.len().to_string(),
            ratio(mean),
            mean_goal,
            ratio(least),
            least_goal,
            worst.subject(),
        ])
    };
    let rows: Vec<_> = GROUPS.iter().filter_map(row).collect();
    (!rows.is_empty()).then(|| {
        table(&["group", "kernels", "geometric mean", "target", "worst", "target", "worst kernel"], rows)
    })
}
