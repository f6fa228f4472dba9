//! The tables and pictures of the elementwise kernels in docs/performance.md.

use anyhow::Result;
use ukernel_tests::{Format, Tier};

use super::data::{Data, Layout, Length, Setting};
use super::job::Job;
use super::trial::Line;
use super::{Filter, pictures, race, summary, tables};
use crate::page::{self, write_figures};
use crate::report::{ratio, worst_first};

/// The ops that are timed in every setting, in f32.
const SAMPLE: [&str; 4] = ["add", "exp", "sin", "erf"];

/// The ops of the picture of throughput against length.
const SWEPT: [&str; 4] = ["add", "exp", "erf", "i0"];

/// The approximated ops that are shown in the 16-bit types, and the exact ops that are shown.
const HALVES: [&str; 6] = ["exp", "log", "tanh", "erf", "sigmoid", "gelu"];
const EXACT: [&str; 7] = ["add", "div", "rdivc_minmax", "max", "sqrt", "ldexp", "relu"];

/// A ratio below this is listed as a loss.
const LOSS: f64 = 0.8;

const LENGTHS: [Length; 5] = [Length::Exactly(16), Length::Exactly(61), Length::L1, Length::L2, Length::DRAM];

fn other_settings() -> Vec<Setting> {
    let layouts = [Layout::Shifted, Layout::Skewed, Layout::InPlace]
        .map(|layout| Setting { layout, ..Setting::STANDARD });
    let data = [Data::Huge, Data::Special, Data::Subnormal].map(|data| Setting { data, ..Setting::STANDARD });
    [&LENGTHS.map(Setting::at)[..], &layouts, &data].concat()
}

fn jobs(ops: &[&str]) -> Vec<Job> {
    let mut jobs = super::job::all();
    jobs.retain(|job| job.case.output == Format::F32 && ops.contains(&&*job.case.label));
    jobs
}

fn type_and_tier(line: &Line) -> String {
    format!("{}{}", line.element, if line.tier == Tier::Fast { " fast" } else { "" })
}

/// Rewrites them, and returns rows for the README's table.
pub fn publish() -> Result<Vec<Vec<String>>> {
    let best = ukernel::select().name();
    let simd = ukernel::supported().map(|cpu| cpu.name()).filter(|&isa| isa == best || isa != "scalar");
    let everything = Filter { isas: simd.map(String::from).collect(), ..Filter::default() };
    let standard = race(&everything.jobs()?, &everything.plan(false)?, true, |_| vec![Setting::STANDARD])?;
    let plan = Filter { isas: vec![best.into()], tier: Some(Tier::Default.to_string()), ..everything }
        .plan(false)?;
    let varied = race(&jobs(&SAMPLE), &plan, false, |_| other_settings())?;
    let sweep: Vec<_> = (1..=12).map(|power| Setting::at(Length::Exactly(1 << (2 * power)))).collect();
    let swept = race(&jobs(&SWEPT), &plan, false, |_| sweep.clone())?;

    let (headline_rows, means) = summary::means(&standard);
    write_figures("means", &means)?;
    write_figures("activations", &summary::activations(&standard))?;
    let by_type = |keep: fn(&Line) -> bool| {
        let lines: Vec<_> = standard.iter().filter(|line| line.isa == best && keep(line)).collect();
        tables::grid(&lines, |line| line.op.clone(), type_and_tier)
    };
    write_figures("approximated", &by_type(|line| line.approximate() && line.element >= Format::F32))?;
    write_figures("halves", &by_type(|line| line.element < Format::F32 && HALVES.contains(&&*line.op)))?;
    write_figures("exact", &by_type(|line| EXACT.contains(&&*line.op)))?;
    let settings: Vec<_> = varied.iter().collect();
    write_figures(
        "settings",
        &tables::grid(&settings, |line| line.setting.to_string(), |line| line.op.clone()),
    )?;
    write_figures("losses", &losses(standard.iter().filter(|line| line.isa == best)))?;

    let picture = |name, svg: String| page::write(&page::path(&format!("docs/pictures/{name}.svg")), &svg);
    let functions = |element, ops: Option<&[&str]>| -> Vec<_> {
        let lines =
            standard.iter().filter(|line| line.isa == best && line.approximate() && line.element == element);
        lines.filter(|line| ops.is_none_or(|ops| ops.contains(&&*line.op))).collect()
    };
    let headline = ["exp", "log", "tanh", "erf", "i0", "gelu"];
    picture("headline", pictures::speed_against_error(&functions(Format::F32, Some(&headline)), 3)?)?;
    picture("errors-f32", pictures::speed_against_error(&functions(Format::F32, None), 4)?)?;
    picture("errors-f64", pictures::speed_against_error(&functions(Format::F64, None), 4)?)?;
    picture("lengths", pictures::speed_against_length(&swept)?)?;
    Ok(headline_rows)
}

/// A row for each op that loses in some type or tier.
fn losses<'a>(lines: impl Iterator<Item = &'a Line>) -> String {
    let mut losses: Vec<_> = lines.filter_map(|line| Some((line.ratio(line.within()?), line))).collect();
    losses.retain(|&(gain, _)| gain < LOSS);
    let row = |op: &String| {
        let of_op = losses.iter().filter(|(_, line)| line.op == *op);
        let cells: Vec<_> =
            of_op.clone().map(|&(gain, line)| format!("{} {}", type_and_tier(line), ratio(gain))).collect();
        (of_op.map(|&(gain, _)| gain).fold(LOSS, f64::min), vec![op.clone(), cells.join(", ")])
    };
    let ops = tables::distinct(losses.iter().map(|(_, line)| &line.op));
    worst_first(&["Op", &format!("Below {}", ratio(LOSS))], ops.into_iter().map(row))
}
