//! The row kernels beside rten-vecmath and tract-linalg, and the sums beside OpenBLAS.

mod by_row;
mod sums;

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use ukernel::Cpu;

use crate::buffer::Buffer;
use crate::{machine, page, report};

/// Which kernels to time, and for how long.
#[derive(clap::Args)]
pub struct Options {
    /// Only these ops
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(by_row::OPS.iter().chain(&sums::OPS)))]
    ops: Vec<String>,
    /// An instruction set other than the best. The peers still use the best
    #[arg(long)]
    isa: Option<String>,
    /// Milliseconds for each contender in each case
    #[arg(long, default_value_t = MILLISECONDS)]
    ms: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

const MILLISECONDS: u64 = 60;

#[derive(Serialize)]
struct Outcomes {
    rows: Vec<by_row::Outcome>,
    sums: Vec<sums::Outcome>,
}

/// Times the chosen kernels, and prints the results.
pub fn run(options: &Options) -> Result<()> {
    let named = |cpu: &Cpu| options.isa.as_ref().is_none_or(|isa| isa == cpu.name());
    let names = || ukernel::supported().map(Cpu::name).collect::<Vec<_>>().join(", ");
    let cpu = ukernel::supported().find(named).with_context(|| format!("this CPU runs only {}", names()))?;
    let outcomes = measure(cpu, &options.ops, options.ms)?;
    if options.json { report::print_json(&outcomes) } else { report::print(&tables(cpu, &outcomes)) }
}

/// Writes the tables of the docs.
pub fn publish() -> Result<()> {
    let (cpu, budget) = (ukernel::select(), Duration::from_millis(MILLISECONDS));
    let rows = by_row::table(&by_row::measure(cpu, by_row::published(), budget)?);
    page::write_figures("rows", &format!("{rows}\n{}", sums::table(&sums::measure(cpu, |_| true, budget))))
}

fn measure(cpu: Cpu, ops: &[String], milliseconds: u64) -> Result<Outcomes> {
    let wanted = |op: &str| ops.is_empty() || ops.iter().any(|wanted| wanted == op);
    let budget = Duration::from_millis(milliseconds);
    let rows = by_row::measure(cpu, by_row::cases().filter(|case| wanted(case.op)), budget)?;
    Ok(Outcomes { rows, sums: sums::measure(cpu, wanted, budget) })
}

fn tables(cpu: Cpu, Outcomes { rows, sums }: &Outcomes) -> String {
    let heading = format!("{} on {}, one thread, f32, ns per element.\n", cpu.name(), machine::cpu());
    let tables =
        [(!rows.is_empty()).then(|| by_row::table(rows)), (!sums.is_empty()).then(|| sums::table(sums))];
    [heading].into_iter().chain(tables.into_iter().flatten()).collect::<Vec<_>>().join("\n")
}

/// Numbers that start on a cache line. Those of different `place` do not alias within a page.
struct Floats(Buffer);

impl Floats {
    /// Uniform in `from..to`.
    fn random(len: usize, place: usize, from: f32, to: f32) -> Floats {
        let mut floats = Floats(Buffer::new(4 * len, 512 * place));
        let mut rng = fastrand::Rng::with_seed(place as u64);
        floats.get().fill_with(|| from + (to - from) * rng.f32());
        floats
    }

    fn get(&mut self) -> &mut [f32] {
        // SAFETY: any bits are an f32.
        unsafe { self.0.bytes().align_to_mut().1 }
    }
}

fn cell(value: Option<f64>, show: impl Fn(f64) -> String) -> String {
    value.map_or("–".into(), show)
}
