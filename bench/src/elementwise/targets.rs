//! The project's speed targets, beside what was measured.

use ukernel_tests::Format::{self, F16, F32, F64};
use ukernel_tests::Tier::{self, Default, Fast};

use super::data::{Data, Layout, Length, Setting};
use super::trial::Against::{self, Any, Bound, Named, SimdBound};
use super::trial::Line;
use crate::report::{figure, geometric_mean, ratio, table, verdict};

/// The targets of single kernels, on AVX-512 in the standard setting.
const KERNELS: &[(&str, Format, Tier, Against, f64)] = &[
    ("erf", F32, Default, Bound, 4.5),
    ("erf", F32, Fast, Named(&["SVML EP"]), 1.0),
    ("erf", F64, Default, Bound, 2.0),
    ("i0", F32, Default, Named(&["Eigen"]), 3.0),
    ("i0", F64, Default, Named(&["SciPy"]), 25.0),
    ("ldexp", F32, Default, Bound, 2.0),
    ("ldexp", F64, Default, Bound, 2.0),
    ("ldexp", F32, Default, Named(&["SVML"]), 2.0),
    ("ldexp", F64, Default, Named(&["SVML"]), 2.0),
    ("add", F32, Default, Any, 1.0),
    ("rdivc_minmax", F32, Default, Bound, 1.0),
    ("rdivc_minmax", F16, Default, Named(&["Eigen"]), 2.5),
    ("exp", F32, Default, Bound, 1.5),
    ("exp", F64, Default, Bound, 1.3),
    ("log", F32, Default, Bound, 1.3),
    ("log", F64, Default, Bound, 1.3),
    ("tanh", F32, Default, Bound, 1.8),
    ("tanh", F64, Default, Bound, 2.5),
    ("sin", F32, Default, Bound, 1.5),
    ("sin", F64, Default, Bound, 1.2),
    ("pow", F32, Default, Bound, 1.3),
    ("pow", F64, Default, Bound, 1.3),
    ("gelu", F32, Default, Named(&["SVML HA"]), 3.0),
    ("gelu", F32, Fast, Named(&["SVML HA"]), 6.0),
    ("sigmoid", F32, Default, Named(&["SVML HA"]), 1.0),
    ("sigmoid", F32, Fast, Named(&["SVML HA"]), 1.4),
    ("erf", F16, Default, Named(&["Eigen"]), 2.0),
    ("exp", F16, Default, Named(&["Eigen"]), 2.0),
    ("log", F16, Default, Named(&["Eigen"]), 2.0),
    ("tanh", F16, Default, Named(&["Eigen"]), 2.0),
];

/// Each target of a single kernel that the lines cover, or nothing if they cover none.
pub fn kernels(lines: &[Line]) -> Option<String> {
    let row = |&(op, element, tier, against, target): &(&str, Format, Tier, Against, f64)| {
        let wanted = (op, element, tier, "avx512", Setting::STANDARD);
        let line = lines
            .iter()
            .find(|line| (&*line.op, line.element, line.tier, line.isa, line.setting) == wanted)?;
        let mut row = vec![line.subject(), figure(line.ours.ns)];
        row.extend(match against.peer(line) {
            Some(peer) => [
                line.name(peer),
                figure(peer.ns),
                ratio(line.ratio(peer)),
                ratio(target),
                verdict(line.ratio(peer), target),
            ],
            None => ["missing".into(), String::new(), String::new(), ratio(target), "not measured".into()],
        });
        Some(row)
    };
    let rows: Vec<_> = KERNELS.iter().filter_map(row).collect();
    (!rows.is_empty()).then(|| table(&["kernel", "ns", "peer", "ns", "ratio", "target", ""], rows))
}

/// A target for a group of kernels: its name, members and peer, and the least geometric mean and the least single ratio.
type Group = (&'static str, fn(&Line) -> bool, Against, Option<f64>, Option<f64>);

fn standard(line: &Line, isa: &str, tier: Tier) -> bool {
    line.setting == Setting::STANDARD && line.approximate() && (line.isa, line.tier) == (isa, tier)
}

fn is_best(line: &Line) -> bool {
    line.isa == ukernel::select().name()
}

fn only_scalar_peers(line: &Line) -> bool {
    standard(line, ukernel::select().name(), Default) && SimdBound.peer(line).is_none()
}

const GROUPS: &[Group] = &[
    (
        "AVX-512, SIMD peers within the bound",
        |line| standard(line, "avx512", Default),
        SimdBound,
        Some(2.0),
        Some(1.1),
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
        Some(1.2),
        Some(0.9),
    ),
    (
        "AVX2 fast, SIMD peers within 4 ULP",
        |line| standard(line, "avx2", Fast),
        SimdBound,
        Some(1.2),
        Some(0.9),
    ),
    ("scalar, the libm crate", |line| standard(line, "scalar", Default), Named(&["libm"]), Some(1.0), None),
    ("only scalar peers within the bound", only_scalar_peers, Bound, None, None),
    (
        "exact ops",
        |line| is_best(line) && line.setting == Setting::STANDARD && !line.approximate(),
        Bound,
        None,
        None,
    ),
    (
        "16 elements, any peer",
        |line| is_best(line) && line.setting == Setting::at(Length::Exactly(16)),
        Any,
        None,
        Some(1.0),
    ),
    (
        "16M elements, any peer",
        |line| is_best(line) && line.setting == Setting::at(Length::DRAM),
        Any,
        None,
        Some(1.2),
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
