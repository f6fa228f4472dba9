//! Measures everything that docs/performance.md shows, and writes its tables and pictures.

use anyhow::Result;
use ukernel_tests::{Format, Tier};

use super::data::{Data, Layout, Length, Setting};
use super::job::Job;
use super::trial::Line;
use super::{Filter, pictures, race, tables, targets};
use crate::{library, machine, page};

const PAGE: &str = "docs/performance.md";

/// The ops that are timed in every setting, in f32.
const SAMPLE: [&str; 9] = ["add", "rdivc_minmax", "ldexp", "exp", "log", "tanh", "sin", "erf", "i0"];

/// The ops of the picture of throughput against length.
const SWEPT: [&str; 4] = ["add", "exp", "erf", "i0"];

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

/// Rewrites the page's tables and pictures.
pub fn publish() -> Result<()> {
    let best = ukernel::select().name();
    let everything = Filter::default();
    let standard = race(&everything.jobs()?, &everything.plan(false)?, true, |_| vec![Setting::STANDARD])?;
    let plan = Filter { isas: vec![best.into()], tier: Some(Tier::Default.to_string()), ..everything }
        .plan(false)?;
    let varied = race(&jobs(&SAMPLE), &plan, false, |_| other_settings())?;
    let sweep: Vec<_> = (1..=12).map(|power| Setting::at(Length::Exactly(1 << (2 * power)))).collect();
    let swept = race(&jobs(&SWEPT), &plan, false, |_| sweep.clone())?;

    let write = |name, body: String| page::write_section(PAGE, name, &body);
    let missing = library::missing().into_keys().collect::<Vec<_>>().join("; ");
    let missing = if missing.is_empty() {
        "Every peer took part.".into()
    } else {
        format!("Missing peers: {missing}.")
    };
    write(
        "machine",
        format!("CPU: one core of {}, where `select()` gives {best}. {missing}", machine::cpu()),
    )?;
    let others = varied.iter().filter(|line| line.setting != Setting::STANDARD);
    let all: Vec<_> = standard.iter().chain(others).cloned().collect();
    write("groups", targets::groups(&all).unwrap_or_default())?;
    write("targets", targets::kernels(&all).unwrap_or("These need a CPU with AVX-512.".into()))?;

    for (name, approximate) in [("approximated", true), ("exact", false)] {
        let grid = |cpu: ukernel::Cpu| {
            let lines =
                standard.iter().filter(|line| line.isa == cpu.name() && line.approximate() == approximate);
            let grid = tables::grid(&lines.collect::<Vec<_>>(), |line| line.op.clone(), type_and_tier);
            if cpu.name() == best {
                grid
            } else {
                format!("<details><summary>{}</summary>\n\n{grid}\n</details>\n", cpu.name())
            }
        };
        write(name, ukernel::supported().map(grid).collect::<Vec<_>>().join("\n"))?;
    }
    let grid = |keep: fn(Setting) -> bool| {
        let lines: Vec<_> = varied.iter().filter(|line| keep(line.setting)).collect();
        tables::grid(&lines, |line| line.op.clone(), |line| line.setting.to_string())
    };
    write("lengths", grid(|setting| setting == Setting::at(setting.length)))?;
    write("layouts", grid(|setting| setting != Setting::at(setting.length)))?;
    let loses = |line: &&Line| line.isa == best && line.within().is_some_and(|peer| line.ratio(peer) < 0.95);
    write("losses", tables::ratios(all.iter().filter(loses)))?;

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
    picture("lengths", pictures::speed_against_length(&swept)?)
}
