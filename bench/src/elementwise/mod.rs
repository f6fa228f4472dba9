//! Elementwise ops: the comparison, the tuner's search, and docs/performance.md.

mod accuracy;
mod data;
#[cfg(feature = "interfaces")]
pub mod interfaces;
mod job;
mod pictures;
mod publish;
pub mod search;
mod summary;
mod tables;
mod targets;
mod trial;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ukernel_tests::{Format, Tier};

use crate::report::{self, progress};
use accuracy::Meter;
use data::{Data, Layout, Length, Setting};
use job::Job;
pub use publish::publish;
use trial::{Line, Plan};

/// Which kernels to time.
#[derive(clap::Args, Clone, Default)]
pub struct Filter {
    /// Ops such as erf, or single forms such as rdivc_minmax and convert_f16, or all that are `exact` or `approximated` [default: all]
    #[arg(value_delimiter = ',')]
    ops: Vec<String>,
    /// Result types: f16, bf16, f32, f64 [default: all]
    #[arg(short, long = "type", value_delimiter = ',')]
    types: Vec<Format>,
    /// Instruction sets, such as avx512, avx2, scalar [default: all that this CPU runs]
    #[arg(short, long = "isa", value_delimiter = ',')]
    isas: Vec<String>,
    /// One accuracy tier [default: both]
    #[arg(long, value_parser = ["default", "fast"])]
    tier: Option<String>,
    /// Milliseconds to spend on each contender in each setting [default: 3]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=60_000))]
    ms: Option<u64>,
}

impl Filter {
    /// Whether it names this op and no other.
    pub fn is_only(&self, op: &str) -> bool {
        self.ops == [op]
    }

    /// Whether it lets through a kernel that is not elementwise.
    pub fn admits(&self, op: &str, element: Format, isa: &str) -> bool {
        (self.ops.is_empty() || self.is_only(op))
            && (self.types.is_empty() || self.types.contains(&element))
            && (self.isas.is_empty() || self.isas.iter().any(|name| name == isa))
    }

    fn jobs(&self) -> Result<Vec<Job>> {
        let mut jobs = job::all();
        let is_named = |job: &Job, name: &String| {
            let kind = if job.case.is_exact() { "exact" } else { "approximated" };
            [job.case.op, &job.case.label, kind].contains(&&**name)
        };
        for name in &self.ops {
            let known = || tables::distinct(jobs.iter().map(|job| &*job.case.label)).join(", ");
            ensure!(
                jobs.iter().any(|job| is_named(job, name)),
                "no op is called {name:?}; there are {}",
                known()
            );
        }
        jobs.retain(|job| self.ops.is_empty() || self.ops.iter().any(|name| is_named(job, name)));
        jobs.retain(|job| self.types.is_empty() || self.types.contains(&job.case.output));
        Ok(jobs)
    }

    fn plan(&self, all_variants: bool) -> Result<Plan> {
        let supported: Vec<_> = ukernel::supported().collect();
        let names = supported.iter().map(|cpu| cpu.name()).collect::<Vec<_>>().join(", ");
        let find = |name: &String| {
            let cpu = supported.iter().copied().find(|cpu| cpu.name() == name);
            cpu.with_context(|| format!("this CPU has no ISA called {name:?}, only {names}"))
        };
        let cpus = if self.isas.is_empty() {
            supported.clone()
        } else {
            self.isas.iter().map(find).collect::<Result<_>>()?
        };
        let mut tiers = vec![Tier::Default, Tier::Fast];
        tiers.retain(|tier| self.tier.as_ref().is_none_or(|name| *name == tier.to_string()));
        Ok(Plan { cpus, tiers, all_variants, budget: Duration::from_millis(self.ms.unwrap_or(3)) })
    }
}

/// The options of the comparison.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    filter: Filter,
    /// Lengths: numbers of elements, or l1, l2, dram
    #[arg(short = 'n', long = "len", value_delimiter = ',', default_value = "l1")]
    lengths: Vec<Length>,
    /// Where the slices start
    #[arg(short, long = "layout", value_delimiter = ',', default_value = "aligned")]
    layouts: Vec<Layout>,
    /// What they hold
    #[arg(short, long, value_delimiter = ',', default_value = "ordinary")]
    data: Vec<Data>,
    /// List every peer, not only the fastest
    #[arg(short, long)]
    peers: bool,
    /// Time every compiled unroll (build with the feature all-variants)
    #[arg(long)]
    variants: bool,
    /// Measure the peers' errors afresh, and ours on as many inputs
    #[arg(long)]
    thorough: bool,
    /// Print every measurement as JSON
    #[arg(long)]
    json: bool,
}

fn race(
    jobs: &[Job],
    plan: &Plan,
    thorough: bool,
    settings: impl Fn(&Job) -> Vec<Setting>,
) -> Result<Vec<Line>> {
    let mut meter = Meter::new(thorough);
    let lines = progress(jobs, Job::name).map(|job| plan.run(job, &settings(job), &mut meter));
    Ok(lines.collect::<Result<Vec<_>>>()?.concat())
}

/// Races the chosen kernels against the peers, and prints the results.
pub fn compare(options: &Options) -> Result<()> {
    let mut settings = Vec::new();
    for &length in &options.lengths {
        for &layout in &options.layouts {
            settings.extend(options.data.iter().map(|&data| Setting { length, layout, data }));
        }
    }
    let (jobs, plan) = (options.filter.jobs()?, options.filter.plan(options.variants)?);
    let lines = race(&jobs, &plan, options.thorough, |_| settings.clone())?;
    ensure!(!lines.is_empty(), "no kernel has that op, type, tier and layout");
    if options.json {
        return report::print_json(&lines);
    }
    let table = if options.peers { tables::peers(&lines) } else { tables::ratios(&lines) };
    let all: Vec<_> = [Some(table), targets::groups(&lines)].into_iter().flatten().collect();
    report::print(&all.join("\n"))
}
