//! The other ways to reach elementwise kernels: users' fused formulas, and C.

mod c;
mod fused;

use std::time::Duration;

use anyhow::Result;

use crate::{page, report};

const DEFAULT_MS: u64 = 60;

/// The options of the command.
#[derive(clap::Args)]
pub struct Options {
    /// Milliseconds for each contender
    #[arg(long, default_value_t = DEFAULT_MS)]
    ms: u64,
}

/// Prints the tables.
pub fn run(options: &Options) -> Result<()> {
    let budget = Duration::from_millis(options.ms);
    report::print(&format!("{}\n{}", fused::compare(budget)?, c::compare(budget)))
}

/// Rewrites the tables in the docs.
pub fn publish() -> Result<()> {
    let budget = Duration::from_millis(DEFAULT_MS);
    page::write_figures("fused", &fused::compare(budget)?)?;
    page::write_figures("c", &c::compare(budget))
}
