//! The tuner's search among each family's profiles and unrolls, and the report of how far the picks are from their limits.
//!
//! The search goes in rounds. Each varies a few choices of the last round's winner, for many families in one build.

mod assembly;
mod candidates;
mod pipes;

use std::collections::HashMap;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use ukernel_tests::judge::{Finding, bound};
use ukernel_tests::measure::{Inputs, merge};
use ukernel_tests::{Case, Format, Tier};

use super::Filter;
use super::data::Setting;
use super::job::Job;
use super::trial::Plan;
use crate::report::{self, figure, progress, ratio};
use crate::tuning::{Pick, TIE};
use candidates::{Candidate, NEON};
use pipes::Load;

/// A pick is this near the best in the model of every other CPU, if any candidate is.
const NEAR: f64 = 1.2;
const MODELS: [&str; 2] = ["znver4", "sapphirerapids"];
/// The share of its bound that a candidate may use on samples, which miss the worst input.
const SAMPLED_SHARE: f64 = 0.93;
const BROKEN: &str = "NO FORM PASSES THE AUDIT";

/// The options of the search.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub filter: Filter,
    /// Audit the winners as a release is audited: on every f32 input, and on 1e8 samples of f64
    #[arg(long)]
    exhaustive: bool,
    /// Keep each profile's arithmetic, and search only the unroll and the order
    #[arg(long)]
    schedule: bool,
    /// Show every candidate
    #[arg(short, long)]
    verbose: bool,
}

/// One op, type, tier and ISA.
struct Family {
    name: String,
    job: usize,
    isa: &'static str,
    tier: Tier,
}

/// The chosen jobs, and their families.
fn families(filter: &Filter) -> Result<(Vec<Job>, Plan, Vec<Family>)> {
    // NEON takes the place of AVX2, which has the same capabilities and so stands in for it in the audit.
    let is_modelled = filter.isas == [NEON.0];
    let native = Filter {
        isas: if is_modelled { vec!["avx2".into()] } else { filter.isas.clone() },
        ..filter.clone()
    };
    let (mut jobs, plan, mut families) = (filter.jobs()?, native.plan(false)?, Vec::new());
    // All forms of a family follow the one that takes only slices.
    jobs.retain(|job| job.scalar.is_none());
    for (k, job) in jobs.iter().enumerate() {
        for (cpu, tier) in plan.offers(job) {
            let (isa, fast) = (
                if is_modelled { NEON.0 } else { cpu.name() },
                if tier == Tier::Fast { "_fast" } else { "" },
            );
            families.push(Family { name: format!("{}{fast}_{isa}", job.name()), job: k, isa, tier });
        }
    }
    Ok((jobs, plan, families))
}

const ROUNDS: usize = 3;

impl Family {
    /// The lines that a round tries, from the words of the last one's pick.
    fn lines(&self, round: usize, words: &str, case: &Case, keeps_arithmetic: bool) -> Vec<String> {
        let (is_wide, is_double) = (self.isa == "avx512", case.output == Format::F64);
        let tables: &[_] = match (is_wide, is_double) {
            (true, true) => &["", "table=16"],
            (true, false) => &["", "table=16", "table=32"],
            (false, true) => &["", "table=1", "table=256"],
            (false, false) => &["", "table=1", "table=8"],
        };
        let pieces: &[_] = if is_wide {
            &["", "pieces=16"]
        } else if is_double {
            &[""]
        } else {
            &["", "pieces=32"]
        };
        let loose: &[_] =
            if case.output < Format::F32 { &["", "loose=1"] } else { &["", "loose=2", "loose=4"] };
        // Arithmetic is compared in one schedule, which is seldom far from the best.
        let usual: &[_] = if self.isa == "scalar" { &["x2"] } else { &["x4 in-order"] };
        let choices: &[&[&str]] = match round {
            0 => &[usual, pieces, &["", "guarded", "unguarded", "no-estimates", "no-exponent-ops"]],
            1 => &[usual, tables, loose],
            _ if case.is_exact() || self.isa == "scalar" => &[&["x1", "x2", "x4", "x8"]],
            _ if keeps_arithmetic || !is_double => {
                &[&["x2", "x2 in-order", "x4", "x4 in-order", "x8", "x8 in-order"]]
            }
            _ => &[&[
                "x2",
                "x2 in-order",
                "x2 even-odd",
                "x4",
                "x4 in-order",
                "x4 in-order even-odd",
                "x8",
                "x8 in-order",
            ]],
        };
        let choices = if keeps_arithmetic && round + 1 < ROUNDS { &choices[..1] } else { choices };
        let combine = |lines: Vec<String>, words: &&[&str]| {
            words.iter().flat_map(|word| lines.iter().map(move |line| format!("{line} {word}"))).collect()
        };
        let lines = choices.iter().fold(vec![self.name.clone()], combine);
        // In its best schedule, the plain arithmetic may yet win.
        let plain = lines.iter().filter(|_| round + 1 == ROUNDS && !keeps_arithmetic).cloned();
        plain.chain(lines.iter().map(|line| format!("{line} {}", words.replace("in-order", "")))).collect()
    }
}

struct Search<'a> {
    options: &'a Options,
    jobs: Vec<Job>,
    plan: Plan,
    /// The worst finding so far of each arithmetic that has had the long audit.
    audited: HashMap<u64, Finding>,
}

impl Search<'_> {
    /// The worst finding of each of some candidates that this CPU runs.
    fn audit(&mut self, family: &Family, candidates: &[&Candidate], inputs: Inputs) -> Vec<Finding> {
        let case = &mut self.jobs[family.job].case;
        case.kernels =
            candidates.iter().filter_map(|candidate| candidate.kernel(case, family.tier)).collect();
        let findings = (0..inputs.jobs(case)).into_par_iter().map(|job| inputs.measure(case, job));
        findings.reduce_with(merge).unwrap_or_default()
    }

    /// The long audit's worst finding, and whether that passes.
    fn verdict(&mut self, family: &Family, candidate: &Candidate, is_plain: bool) -> (Finding, bool) {
        let case = &self.jobs[family.job].case;
        let samples = match case.output {
            _ if case.is_exact() => 10_000,
            Format::F64 if self.options.exhaustive => 100_000_000,
            Format::F64 => 10_000_000,
            _ => 500_000,
        };
        let inputs = Inputs::choose(
            case,
            if self.options.exhaustive && case.output == Format::F32 { 32 } else { 16 },
            samples,
        );
        let is_sampled = inputs != Inputs::Every && case.output >= Format::F32 && !is_plain;
        let limit = bound(case, family.tier) * if is_sampled { SAMPLED_SHARE } else { 1.0 };
        // Another `alpha` may take a result to the top of its binade, which doubles all but the last rounding.
        let limit = if case.op == "elu" && !is_plain { (limit + 0.5) / 2.0 } else { limit };
        if !self.audited.contains_key(&candidate.arithmetic) {
            // Most that fail do so at once.
            let brief = self.audit(family, &[candidate], Inputs::Samples(1000))[0];
            let finding =
                if brief.error > limit { brief } else { self.audit(family, &[candidate], inputs)[0] };
            self.audited.insert(candidate.arithmetic, finding);
        }
        (self.audited[&candidate.arithmetic], self.audited[&candidate.arithmetic].error <= limit)
    }

    /// The best of a family's candidates that pass the audit, and its figures. `costs` has a time and the cycles in each model.
    fn best<'c>(
        &mut self,
        family: &Family,
        own: &[(&'c Candidate, Vec<f64>)],
        all: &[Candidate],
        tie: f64,
    ) -> Option<(&'c Candidate, String)> {
        let mut left: Vec<_> = own.iter().collect();
        let show = |costs: &[f64]| Vec::from_iter(costs.iter().map(|&cost| figure(cost))).join(" ");
        loop {
            let least = |k: usize| left.iter().map(|(_, costs)| costs[k]).fold(f64::INFINITY, f64::min);
            let behind = |costs: &[f64]| (1..costs.len()).map(|k| costs[k] / least(k)).fold(NEAR, f64::max);
            let nearest = left.iter().map(|(_, costs)| behind(costs)).fold(f64::INFINITY, f64::min);
            let near = || left.iter().filter(|(_, costs)| behind(costs) <= nearest * TIE);
            let fastest = near().map(|(_, costs)| costs[0]).fold(f64::INFINITY, f64::min);
            // Among ties the first is the plainest and the smallest.
            let tied = near().find(|(_, costs)| costs[0] <= fastest * tie);
            let &&(candidate, ref costs) = tied?;
            // Those that set the models' standard must count too.
            let setters = (1..costs.len())
                .filter_map(|k| left.iter().find(|(_, costs)| costs[k] == least(k)))
                .map(|(setter, _)| *setter);
            let mut worst = 0.0;
            let failed = Vec::from_iter(setters.chain([candidate])).into_iter().find(|one| {
                let twin = all
                    .iter()
                    .find(|other| other.arithmetic == one.arithmetic && !other.family.ends_with(NEON.0));
                let is_plain = one.arithmetic == own[0].0.arithmetic;
                let Some((finding, passes)) = twin.map(|twin| self.verdict(family, twin, is_plain)) else {
                    return true;
                };
                if !passes && (self.options.verbose || is_plain) {
                    eprintln!(
                        "{} {}: {}",
                        family.name,
                        one.words,
                        finding.describe(&self.jobs[family.job].case)
                    );
                }
                worst = finding.error;
                !passes
            });
            match failed {
                Some(failed) => left.retain(|(other, _)| other.arithmetic != failed.arithmetic),
                None => {
                    for (one, costs) in own.iter().filter(|_| self.options.verbose) {
                        eprintln!("{} x{} {}: {}", family.name, one.unroll, one.words, show(costs));
                    }
                    return Some((candidate, format!("{}, {worst:.2} ULP", show(costs))));
                }
            }
        }
    }

    /// Each family's pick among the wanted lines. Times within the factor `tie` are a tie.
    fn round(&mut self, families: &[&Family], mut wanted: Vec<String>, tie: f64) -> Result<Vec<Pick>> {
        let twins = wanted
            .iter()
            .filter_map(|line| line.split_once("_neon x"))
            .map(|(prefix, rest)| format!("{prefix}_avx2 x1{}", rest[1..].replace("in-order", "")));
        wanted.extend(Vec::from_iter(twins));
        let all = candidates::build(&wanted)?;
        let mut costs = HashMap::<_, Vec<_>>::new();
        for family in families {
            let (job, own) =
                (&self.jobs[family.job], all.iter().filter(|candidate| candidate.family == family.name));
            let runners: Vec<_> = own.clone().filter_map(|candidate| candidate.runner(&job.case)).collect();
            // SAFETY: the runners are for this job.
            let times = unsafe { self.plan.time(job, Setting::STANDARD, &Vec::from_iter(&runners)) };
            costs.insert(
                &family.name,
                own.enumerate().map(|(k, one)| (one, Vec::from_iter(times.get(k).copied()))).collect(),
            );
        }
        let (triple, models) =
            if families[0].isa == NEON.0 { (NEON.1, &["neoverse-v2"][..]) } else { ("x86_64", &MODELS[..]) };
        let mut modelled: Vec<_> =
            costs.iter_mut().filter(|(name, _)| !name.ends_with("scalar")).flat_map(|(_, own)| own).collect();
        let loops: Vec<_> = modelled.iter().map(|(candidate, _)| &candidate.main_loop).collect();
        let model = |cpu: &&str| assembly::modelled(&loops, triple, cpu, &candidates::folder());
        for cycles in
            models.par_iter().filter(|_| !loops.is_empty()).map(model).collect::<Result<Vec<_>>>()?
        {
            for ((candidate, costs), cycles) in modelled.iter_mut().zip(cycles) {
                // Intel's model leaves out its divider for 256 bits. Those of both CPUs are half as fast as Zen 5's, or less.
                costs.push(cycles.max(Load::of(&candidate.main_loop).divider));
            }
        }
        let pick = |family: &&Family| {
            let (best, figures) = self
                .best(family, &costs[&family.name], &all, tie)
                .unwrap_or((costs[&family.name][0].0, BROKEN.into()));
            Pick {
                family: family.name.clone(),
                suffix: format!("x{}", best.unroll),
                words: best.words.clone(),
                figures,
            }
        };
        Ok(families.iter().map(pick).collect())
    }

    /// The picks of some families.
    fn picks(&mut self, families: &[&Family]) -> Result<Vec<Pick>> {
        let keeps = |family: &&Family| self.options.schedule || self.jobs[family.job].case.is_exact();
        let (keeps, known) = (Vec::from_iter(families.iter().map(keeps)), crate::tuning::profiles()?);
        let start = |family: &&Family| {
            known.get(&family.name).filter(|_| self.options.schedule).cloned().unwrap_or_default()
        };
        let (mut words, mut picks) = (Vec::from_iter(families.iter().map(start)), Vec::new());
        for round in if keeps.contains(&false) { 0 } else { ROUNDS - 1 }..ROUNDS {
            let lines = |(k, family): (usize, &&Family)| {
                family.lines(round, &words[k], &self.jobs[family.job].case, keeps[k])
            };
            let wanted = families.iter().enumerate().flat_map(lines).collect();
            picks = self.round(families, wanted, if round + 1 < ROUNDS { 1.005 } else { TIE })?;
            words = picks.iter().map(|pick| pick.words.clone()).collect();
        }
        Ok(picks)
    }
}

/// Searches the chosen families.
pub fn run(options: &Options) -> Result<Vec<Pick>> {
    let (jobs, plan, families) = families(&options.filter)?;
    let mut search = Search { options, jobs, plan, audited: HashMap::new() };
    let batches: Vec<Vec<_>> = families.chunks(48).map(|batch| batch.iter().collect()).collect();
    let picks = progress(&batches, |batch| batch[0].name.clone()).map(|batch| search.picks(batch));
    Ok(picks.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Prints each kernel's operations for a vector of results, the cycles that they need at least, and those measured. The farthest come first.
pub fn limits(filter: &Filter) -> Result<()> {
    let (jobs, plan, mut families) = families(filter)?;
    families.retain(|family| family.isa.starts_with("avx"));
    ensure!(!families.is_empty(), "the pipes are known only for AVX-512 and AVX2");
    let all = candidates::build(&Vec::from_iter(families.iter().map(|family| family.name.clone())))?;
    let row = |(family, candidate): (&Family, &Candidate)| {
        let (job, load) = (&jobs[family.job], Load::of(&candidate.main_loop));
        let lanes = if family.isa == "avx512" { 64 } else { 32 }
            / job.case.operands[0].size().max(job.case.output.size()).max(4);
        // SAFETY: the runner is for this job.
        let ns = unsafe { plan.time(job, Setting::STANDARD, &[&candidate.runner(&job.case)?]) }[0];
        let results = if job.case.op == "sin_cos" { 2 } else { 1 };
        let (cycles, (least, limit)) = (ns * (lanes / results) as f64 / pipes::cycle(), load.limit());
        let numbers = [load.products, load.permutes, load.sums, load.others, load.loads, least, cycles]
            .map(|n| format!("{n:.1}"));
        let name = format!("{}_x{}", family.name, candidate.unroll);
        Some((
            least / cycles,
            [vec![name], numbers.into(), vec![ratio(cycles / least), limit.into()]].concat(),
        ))
    };
    let header = [
        "kernel",
        "products",
        "permutes",
        "sums",
        "others",
        "loads",
        "least cycles",
        "measured",
        "ratio",
        "limit",
    ];
    report::print(&report::worst_first(&header, families.iter().zip(&all).filter_map(row)))
}
