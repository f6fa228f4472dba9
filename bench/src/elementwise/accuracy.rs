//! Each contender's largest error, by the references and the judge of the library's own tests.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use ukernel_rivals::{Peer, Runner, library};
use ukernel_tests::judge::{Finding, Truth};
use ukernel_tests::reference::Args;
use ukernel_tests::sample::edges;
use ukernel_tests::{Format, Tier};

use super::data::{Data, Layout, Slices};
use super::job::Job;
use crate::{page, report};

/// Errors are capped here, which JSON can hold and no working function reaches.
pub const WRONG: f64 = 1e15;

/// The largest errors found, in ULP.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Errors {
    /// On ordinary data.
    pub ordinary: f64,
    /// On every finite input.
    pub whole: f64,
    /// The same, with the allowance that the fast tier has in the tail of GELU.
    pub whole_fast: f64,
}

impl Errors {
    /// The error on the whole domain by a tier's rules.
    pub fn by(self, tier: Tier) -> f64 {
        if tier == Tier::Fast { self.whole_fast } else { self.whole }
    }

    /// That error, after the one on ordinary data if the two differ much.
    pub fn show(self, tier: Tier) -> String {
        let show = |error: f64| match error {
            0.0 => "0".into(),
            ..1.0 => format!("{error:.2}"),
            ..1e5 => report::figure(error),
            ..WRONG => format!("{error:.0e}"),
            _ => "wrong".into(),
        };
        let (whole, ordinary) = (show(self.by(tier)), show(self.ordinary));
        if self.by(tier) > 2.0 * self.ordinary { format!("{ordinary} / {whole}") } else { whole }
    }
}

/// A finding's error, forgiving what only our contract forbids: a zero of the other sign costs
/// nothing, and a result just outside the function's range costs its distance.
fn lenient(finding: Finding, format: Format) -> f64 {
    let Finding { error, fault, result, expected, .. } = finding;
    match fault {
        None => error,
        Some(_) if result == expected => 0.0,
        Some(_) => (result - expected).abs() / format.ulp(expected),
    }
    .min(WRONG)
}

/// The errors of contenders for `job`. A thorough measurement adds edge cases and 32 times the samples.
///
/// # Safety
/// The runners must be for that job.
unsafe fn measure(job: &Job, runners: &[&Runner], thorough: bool) -> Vec<Errors> {
    let case = &job.case;
    // Judging an approximated f64 takes a big float.
    let samples = if case.is_exact() || case.output == Format::F64 { 256 } else { 4096 }
        << if thorough { 5 } else { 0 };
    let mut sets =
        vec![(true, Data::Ordinary.points(case, samples / 2)), (false, Data::Hard.points(case, samples))];
    sets.extend(thorough.then(|| (false, edges(case))));
    let mut all = vec![Errors::default(); runners.len()];
    for (ordinary, mut points) in sets {
        // Many peers give NaN at an infinity, which would not keep a user from choosing them.
        points.retain(|args| args.iter().all(|x| x.is_finite()));
        if let Some(k) = job.scalar {
            let scalar = points[0][k];
            points.iter_mut().for_each(|args: &mut Args| args[k] = scalar);
        }
        let truths: Vec<_> = points.iter().map(|&args| Truth::new(case, args)).collect();
        let mut slices = Slices::new(job, &points, points.len(), Layout::Aligned);
        for (errors, runner) in all.iter_mut().zip(runners) {
            // SAFETY: passed on from the caller.
            for (result, truth) in unsafe { slices.results(runner) }.zip(&truths) {
                let error = |tier| lenient(truth.judge(tier, result), case.output);
                let strict = error(Tier::Default);
                errors.whole = errors.whole.max(strict);
                errors.whole_fast =
                    errors.whole_fast.max(if case.reference.loose_tail { error(Tier::Fast) } else { strict });
                errors.ordinary = errors.ordinary.max(if ordinary { strict } else { 0.0 });
            }
        }
    }
    all
}

/// Measures errors. Those of the peers take long and do not change, so they are kept beside the peers.
pub struct Meter {
    thorough: bool,
    known: BTreeMap<String, Errors>,
}

impl Meter {
    fn file() -> PathBuf {
        library::folder().join("errors.json")
    }

    /// A thorough meter measures the peers afresh, and our kernels on as many inputs as theirs.
    pub fn new(thorough: bool) -> Self {
        let known = page::read(&Self::file()).ok().and_then(|text| serde_json::from_str(&text).ok());
        Self { thorough, known: known.unwrap_or_default() }
    }

    /// The errors of our kernels, and then of the peers.
    ///
    /// # Safety
    /// All of them must be for `job`.
    pub unsafe fn errors(&mut self, job: &Job, ours: &[&Runner], peers: &[Peer]) -> Result<Vec<Errors>> {
        let key = |peer: &Peer| format!("{} {} {}", job.name(), peer.name, peer.level.name());
        let known: Option<Vec<_>> = peers.iter().map(|peer| self.known.get(&key(peer)).copied()).collect();
        if let Some(known) = known.filter(|_| !self.thorough) {
            // SAFETY: passed on from the caller.
            return Ok([unsafe { measure(job, ours, false) }, known].concat());
        }
        let runners: Vec<_> = ours.iter().copied().chain(peers.iter().map(|peer| &peer.runner)).collect();
        // SAFETY: passed on from the caller.
        let errors = unsafe { measure(job, &runners, true) };
        self.known.extend(peers.iter().map(key).zip(errors[ours.len()..].iter().copied()));
        page::write(&Self::file(), &serde_json::to_string(&self.known)?)?;
        Ok(errors)
    }
}
