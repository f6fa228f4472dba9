//! Measures the worst error of the elementwise kernels.

mod tables;
mod vectors;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, builder::PossibleValuesParser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use ukernel_tests::judge::{Finding, bound};
use ukernel_tests::measure::{Inputs, merge};
use ukernel_tests::{Case, Format, Kernel, Tier, registry};

/// Prints the worst error in ULP and its input, for each op, type, tier and ISA.
///
/// Exits with 1 if a bound is broken, and with 2 if it cannot do what was asked. Functions of one
/// f16 or bf16 always get every input. A fast kernel that is the default kernel is shown once.
#[derive(Parser)]
#[command(name = "audit")]
struct Options {
    /// The ops to audit [default: all]
    #[arg(value_delimiter = ',', value_parser = PossibleValuesParser::new(registry::ops()), hide_possible_values = true)]
    ops: Vec<String>,
    /// Only these operand types: f16, bf16, f32, f64
    #[arg(long = "type", value_delimiter = ',', value_name = "TYPES")]
    types: Vec<Format>,
    /// Only these instruction sets
    #[arg(long = "isa", value_delimiter = ',', value_parser = PossibleValuesParser::new(isas()))]
    isas: Vec<String>,
    /// Only this tier
    #[arg(long, value_parser = ["default", "fast"])]
    tier: Option<String>,
    /// Samples for each op and type, such as 1e6 [default: 5e5, or 5e4 for an approximated f64]
    #[arg(long, value_name = "N", value_parser = count)]
    samples: Option<u64>,
    /// Try every input where there are at most 2³²: one f32, or two f16 or bf16
    #[arg(long)]
    exhaustive: bool,
    /// Check the rows of a CSV file with the columns op, type, a, b and exact
    #[arg(long, value_name = "FILE", conflicts_with_all = ["samples", "exhaustive", "write"])]
    vectors: Option<PathBuf>,
    /// Put the figures in docs/accuracy.md, and keep those that were not measured again
    #[arg(long)]
    write: bool,
}

fn isas() -> Vec<&'static str> {
    ukernel::supported().map(|cpu| cpu.name()).collect()
}

fn count(text: &str) -> Result<u64, &'static str> {
    let whole = text.parse().ok().filter(|n: &f64| (1.0..=1e12).contains(n) && n.fract() == 0.0);
    whole.map(|n| n as u64).ok_or("expected a whole number from 1 to 1e12")
}

impl Options {
    /// The cases that pass the filters, each with the kernels that do.
    fn cases(&self) -> Vec<Case> {
        let ops = registry::ops().into_iter().filter(|op| allows(&self.ops, op));
        let mut cases: Vec<_> = ops.flat_map(registry::cases).collect();
        cases.retain(|case| self.types.is_empty() || self.types.contains(&case.operands[0]));
        for case in &mut cases {
            let wanted =
                |k: &Kernel| allows(&self.isas, k.isa) && allows(self.tier.as_slice(), &k.tier.to_string());
            case.kernels.retain(wanted);
            case.drop_repeats();
        }
        cases
    }

    fn inputs(&self, case: &Case) -> Inputs {
        let samples = self.samples.unwrap_or_else(|| Inputs::quick_count(case));
        Inputs::choose(case, if self.exhaustive { 32 } else { 16 }, samples)
    }
}

fn allows(filter: &[String], name: &str) -> bool {
    filter.is_empty() || filter.iter().any(|allowed| allowed == name)
}

/// The worst finding of each kernel of a case, and the inputs that were tried.
struct Outcome<'a> {
    case: &'a Case,
    inputs: String,
    worst: Vec<Finding>,
}

impl Outcome<'_> {
    fn findings(&self) -> impl Iterator<Item = (&Kernel, &Finding)> {
        self.case.kernels.iter().zip(&self.worst)
    }

    fn holds(&self, kernel: &Kernel, finding: &Finding) -> bool {
        finding.error <= bound(self.case, kernel.tier)
    }

    /// The error alone, rounded up.
    fn figure(&self, finding: &Finding) -> String {
        match finding.fault {
            Some(_) => "wrong".into(),
            None if self.case.is_exact() => "exact".into(),
            None if finding.error >= 1e4 => format!("{:.1e}", finding.error),
            None => format!("{:.3}", (finding.error * 1000.0).ceil() / 1000.0),
        }
    }

    /// Prints a line for each tier, and one for each broken bound.
    fn print(&self) {
        let Self { case, inputs, .. } = self;
        for tier in [Tier::Default, Tier::Fast] {
            let (mut cells, mut failures) = (String::new(), String::new());
            for (kernel, finding) in self.findings().filter(|(kernel, _)| kernel.tier == tier) {
                let place = if finding.error > 0.0 {
                    format!("({})", case.show(finding.args))
                } else {
                    String::new()
                };
                cells += &format!("  {} {} {place:<14}", kernel.isa, self.figure(finding));
                if !self.holds(kernel, finding) {
                    failures += &format!("\n  FAIL {}: {}", kernel.name, finding.describe(case));
                }
            }
            if !cells.is_empty() {
                println!(
                    "{:<10} {:<4} {tier:<7} {inputs:<4}{}{failures}",
                    case.label,
                    case.operands[0],
                    cells.trim_end()
                );
            }
        }
    }
}

fn measure<'a>(options: &Options, cases: &'a [Case]) -> Result<Vec<Outcome<'a>>> {
    const STEPS: u64 = 1000;
    let style = ProgressStyle::with_template("{msg:24} {wide_bar} {percent}% {elapsed}")?;
    let bar = ProgressBar::new(STEPS * cases.len() as u64).with_style(style);
    let measure_case = |case: &'a Case| {
        bar.set_message(format!("{} {}", case.label, case.operands[0]));
        let inputs = options.inputs(case);
        let jobs = inputs.jobs(case);
        let run = |job| {
            let worst = inputs.measure(case, job);
            bar.inc((job + 1) * STEPS / jobs - job * STEPS / jobs);
            worst
        };
        let worst = (0..jobs).into_par_iter().map(run).reduce_with(merge).unwrap_or_default();
        let inputs = match inputs {
            Inputs::Every => "all".into(),
            Inputs::Samples(count) => format!("{count:e}"),
        };
        let outcome = Outcome { case, inputs, worst };
        bar.suspend(|| outcome.print());
        outcome
    };
    let outcomes = cases.iter().map(measure_case).collect();
    bar.finish_and_clear();
    Ok(outcomes)
}

/// Whether every bound holds.
fn audit(options: &Options) -> Result<bool> {
    let cases = options.cases();
    let outcomes = match &options.vectors {
        Some(path) => vectors::check(path, &cases)?,
        None => measure(options, &cases)?,
    };
    ensure!(!outcomes.is_empty(), "nothing was checked");
    if options.write {
        tables::write(&outcomes)?;
    }
    let verdicts: Vec<_> =
        outcomes.iter().flat_map(|o| o.findings().map(|(kernel, f)| o.holds(kernel, f))).collect();
    let broken = verdicts.iter().filter(|holds| !**holds).count();
    println!(
        "{} kernels checked, {broken} past their bound; this machine runs {}",
        verdicts.len(),
        isas().join(", ")
    );
    Ok(broken == 0)
}

fn main() -> ExitCode {
    match audit(&Options::parse()) {
        Ok(held) => ExitCode::from(u8::from(!held)),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
