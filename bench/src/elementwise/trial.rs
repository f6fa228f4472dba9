//! Races our kernels for one job against the peers, and says whom each of ours is to be compared with.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use ukernel::Cpu;
use ukernel_rivals::{Level, Runner};
use ukernel_tests::{Format, Tier, judge};

use super::accuracy::{Errors, Meter};
use super::data::{Layout, Setting, Slices};
use super::job::Job;
use crate::timing::race;

/// A peer of the fast tier may be this far off, a little more than the tier itself.
const FAST_PEER_BOUND: f64 = 4.0;

/// From this length on, only peers that are near the front in L1 are timed.
const LONG: usize = 1 << 20;

/// One contender's results.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    /// Our kernel's name, or the peer's.
    pub name: String,
    /// The CPU that it needs.
    #[serde(serialize_with = "level_name")]
    pub level: Level,
    /// Whether it is SIMD code.
    pub simd: bool,
    /// Nanoseconds per element.
    pub ns: f64,
    /// Its largest errors.
    pub ulp: Errors,
}

fn level_name<S: serde::Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(level.name())
}

fn text<S: serde::Serializer>(value: &impl std::fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// One of our kernels beside the peers that run on the CPUs that it does.
#[derive(Clone, Debug, Serialize)]
pub struct Line {
    /// The op's part of the kernel's name.
    pub op: String,
    /// The type of the result.
    #[serde(serialize_with = "text")]
    pub element: Format,
    /// Our instruction set.
    pub isa: &'static str,
    /// Our accuracy tier.
    #[serde(serialize_with = "text")]
    pub tier: Tier,
    /// The error that a peer may have, which is zero for an exact op.
    pub bound: f64,
    /// The conditions.
    #[serde(flatten)]
    pub setting: Setting,
    /// The length of the slices.
    pub elements: usize,
    /// Our kernel.
    pub ours: Entry,
    /// The peers, fastest first.
    pub peers: Vec<Entry>,
}

impl Line {
    /// Whether the op is approximated.
    pub fn approximate(&self) -> bool {
        self.bound > 0.0
    }

    /// Whether a peer is as accurate as we must be. For an exact op it need only be right on
    /// ordinary data, so that a peer that drops NaN in a clamp still counts.
    pub fn qualifies(&self, peer: &Entry) -> bool {
        self.bound >= if self.approximate() { peer.ulp.by(self.tier) } else { peer.ulp.ordinary }
    }

    /// The fastest peer within the bound.
    pub fn within(&self) -> Option<&Entry> {
        self.peers.iter().find(|peer| self.qualifies(peer))
    }

    /// The fastest peer at any accuracy.
    pub fn fastest(&self) -> Option<&Entry> {
        self.peers.first()
    }

    /// How many times as fast as a peer we are.
    pub fn ratio(&self, peer: &Entry) -> f64 {
        peer.ns / self.ours.ns
    }

    /// A peer's name, with its level if that is not ours.
    pub fn name(&self, peer: &Entry) -> String {
        let differs = peer.simd && peer.level != self.ours.level;
        if differs { format!("{} ({})", peer.name, peer.level.name()) } else { peer.name.clone() }
    }

    /// Such as `f32_erf_fast_avx512`.
    pub fn subject(&self) -> String {
        let tier = if self.tier == Tier::Fast { "_fast" } else { "" };
        format!("{}_{}{tier}_{}", self.element, self.op, self.isa)
    }
}

/// Whom a kernel is compared with.
#[derive(Clone, Copy)]
pub enum Against {
    /// The fastest peer within the tier's bound.
    Bound,
    /// The same, where some SIMD peer is within the bound.
    SimdBound,
    /// The fastest peer whose name starts with one of these.
    Named(&'static [&'static str]),
}

impl Against {
    /// That peer, if the line has one.
    pub fn peer(self, line: &Line) -> Option<&Entry> {
        match self {
            Self::Bound => line.within(),
            Self::SimdBound => {
                line.within().filter(|_| line.peers.iter().any(|peer| peer.simd && line.qualifies(peer)))
            }
            Self::Named(names) => {
                line.peers.iter().find(|peer| names.iter().any(|name| peer.name.starts_with(name)))
            }
        }
    }
}

/// Which of our kernels to race, and for how long.
pub struct Plan {
    /// The instruction sets.
    pub cpus: Vec<Cpu>,
    /// The tiers.
    pub tiers: Vec<Tier>,
    /// Whether to race every compiled unroll, and not the tuned one alone.
    pub all_variants: bool,
    /// The time for each contender.
    pub budget: Duration,
}

impl Plan {
    /// Each ISA and tier that a job is offered in.
    pub fn offers(&self, job: &Job) -> Vec<(Cpu, Tier)> {
        let tiered = !job.case.is_exact() && job.case.output >= Format::F32;
        let tiers = self.tiers.iter().filter(|&&tier| tiered || tier == Tier::Default);
        tiers
            .flat_map(|&tier| {
                self.cpus.iter().map(move |&cpu| (if tier == Tier::Fast { cpu.fast() } else { cpu }, tier))
            })
            .collect()
    }

    /// Nanoseconds per element of each runner.
    ///
    /// # Safety
    /// The runners must be for `job`.
    pub unsafe fn time(&self, job: &Job, setting: Setting, runners: &[&Runner]) -> Vec<f64> {
        let (slices, idle) = (Slices::of(job, setting), Runner::new(|_| ()));
        let in_place = setting.layout == Layout::InPlace;
        let runners = runners.iter().copied().chain(in_place.then_some(&idle));
        // SAFETY: passed on from the caller.
        let mut batches: Vec<_> = runners.map(|runner| unsafe { slices.batch(runner) }).collect();
        let mut times = race(&mut batches, self.budget);
        // What remains after the cost of restoring the input is never taken to be less than a cycle or so.
        let restoring = times.pop_if(|_| in_place).unwrap_or(0.0);
        times
            .iter()
            .map(|time| (time - restoring).max(0.25) / setting.length.elements(&job.case) as f64)
            .collect()
    }

    /// Races one job in each setting.
    pub fn run(&self, job: &Job, settings: &[Setting], meter: &mut Meter) -> Result<Vec<Line>> {
        let (mut ours, mut runners, mut entries) = (Vec::new(), Vec::new(), Vec::<Entry>::new());
        let entry = |name, level, simd| Entry { name, level, simd, ns: f64::NAN, ulp: Errors::default() };
        for (cpu, tier) in self.offers(job) {
            for variant in
                (job.variants)(cpu).into_iter().take(if self.all_variants { usize::MAX } else { 1 })
            {
                // Both tiers may be one kernel, which is timed once.
                let index =
                    entries.iter().position(|entry| entry.name == variant.name).unwrap_or_else(|| {
                        entries.push(entry(variant.name, Level::of(cpu.name()), cpu.name() != "scalar"));
                        runners.push(variant.runner);
                        entries.len() - 1
                    });
                ours.push((cpu.name(), tier, index));
            }
        }
        let Some(level) = entries.iter().map(|entry| entry.level).max() else { return Ok(Vec::new()) };
        let mut peers = ukernel_rivals::peers(job.task());
        peers.retain(|peer| peer.level <= level);
        let first_peer = entries.len();
        entries.extend(peers.iter().map(|peer| entry(peer.name.clone(), peer.level, peer.simd)));
        let runners: Vec<_> = runners.iter().chain(peers.iter().map(|peer| &peer.runner)).collect();
        // SAFETY: every runner came from this job or its task.
        let errors = unsafe { meter.errors(job, &runners[..first_peer], &peers) }?;
        entries.iter_mut().zip(errors).for_each(|(entry, errors)| entry.ulp = errors);

        let race = |setting: Setting, chosen: &[usize]| -> Vec<Line> {
            // SAFETY: as above.
            let times =
                unsafe { self.time(job, setting, &chosen.iter().map(|&i| runners[i]).collect::<Vec<_>>()) };
            let timed: Vec<_> =
                chosen.iter().zip(times).map(|(&i, ns)| Entry { ns, ..entries[i].clone() }).collect();
            let line = |&(isa, tier, index): &(_, Tier, usize)| {
                let mut peers = timed[first_peer..].to_vec();
                peers.retain(|peer| peer.level <= timed[index].level);
                peers.sort_by(|a, b| a.ns.total_cmp(&b.ns));
                let bound = if tier == Tier::Fast { FAST_PEER_BOUND } else { judge::bound(&job.case, tier) };
                let (op, element, elements) =
                    (job.case.label.clone(), job.case.output, setting.length.elements(&job.case));
                Line { op, element, isa, tier, bound, setting, elements, ours: timed[index].clone(), peers }
            };
            ours.iter().map(line).collect()
        };
        let mut lines = Vec::new();
        for &setting in
            settings.iter().filter(|setting| setting.layout != Layout::InPlace || job.runs_in_place())
        {
            let mut chosen: Vec<_> = (0..entries.len()).collect();
            if setting.length.elements(&job.case) >= LONG {
                let heat = race(Setting { length: Setting::STANDARD.length, ..setting }, &chosen);
                chosen.retain(|&i| i < first_peer || heat.iter().any(|line| is_finalist(line, &entries[i])));
            }
            lines.extend(race(setting, &chosen));
        }
        Ok(lines)
    }
}

/// Whether a peer is the fastest within the bound, or one of the five fastest and not far behind.
fn is_finalist(heat: &Line, peer: &Entry) -> bool {
    let front = heat.peers.iter().take(5).filter(|other| other.ns < 2.0 * heat.peers[0].ns + 0.5);
    front.chain(heat.within()).any(|other| other.name == peer.name && other.level == peer.level)
}
