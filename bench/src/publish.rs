//! Measures everything that the README and docs/performance.md show, and writes it there.

use anyhow::Result;
use clap::ValueEnum;

use crate::{arrays, attention, elementwise, library, linear, machine, page, quant, report, rows};

/// A part of the page that the README does not repeat.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Part {
    Quant,
    Attention,
    Rows,
    Arrays,
}

impl Part {
    /// Rewrites its tables.
    pub fn publish(self) -> Result<()> {
        match self {
            Self::Quant => quant::publish(),
            Self::Attention => attention::publish(),
            Self::Rows => rows::publish(),
            Self::Arrays => arrays::publish(),
        }
    }
}

/// Rewrites all their tables and pictures.
pub fn run() -> Result<()> {
    let mut headline = elementwise::publish()?;
    headline.extend(linear::publish()?);
    Part::value_variants().iter().try_for_each(|part| part.publish())?;
    #[cfg(feature = "interfaces")]
    elementwise::interfaces::publish()?;

    let machine = format!("Measured on one core of {}, with {}.", machine::cpu(), ukernel::select().name());
    let table = report::table(&["Work", "Speed", "Beside"], headline);
    page::write_section("README.md", "speed", &format!("{table}\n{machine}"))?;
    let missing = library::missing().into_keys().collect::<Vec<_>>().join("; ");
    let peers = if missing.is_empty() {
        "Every peer took part.".into()
    } else {
        format!("Missing peers: {missing}.")
    };
    page::write_figures("machine", &format!("{machine} {peers}"))
}
