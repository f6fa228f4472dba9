//! The other ways to reach elementwise kernels: users' fused formulas, and C.

mod c;
mod fused;

use std::time::Duration;

use anyhow::Result;

use crate::{library, machine, page, report};

const DEFAULT_MS: u64 = 60;

/// The options of the command.
#[derive(clap::Args)]
pub struct Options {
    /// Milliseconds for each contender
    #[arg(long, default_value_t = DEFAULT_MS)]
    ms: u64,
    /// Also rewrite the tables in docs/fused-kernels.md and docs/c.md
    #[arg(long)]
    write: bool,
}

/// Prints the tables.
pub fn run(options: &Options) -> Result<()> {
    let budget = Duration::from_millis(options.ms);
    let mut fused = fused::compare(budget)?;
    for (peer, _) in library::missing() {
        fused += &format!("\nNot measured: {peer}.");
    }
    for (page, table) in [("docs/fused-kernels.md", fused), ("docs/c.md", c::compare(budget))] {
        let body = format!("{table}\nMeasured on {}, with {}.", machine::cpu(), ukernel::select().name());
        report::print(&body)?;
        if options.write {
            page::write_section(page, "speed", &body)?;
        }
    }
    Ok(())
}

/// Rewrites the tables in the docs.
pub fn publish() -> Result<()> {
    run(&Options { ms: DEFAULT_MS, write: true })
}
