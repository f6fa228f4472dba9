//! Measures everything that the README and docs/performance.md show, and writes it there.

use anyhow::Result;

use crate::{arrays, attention, elementwise, library, linear, machine, page, quant, report, rows};

/// Rewrites their tables and pictures.
pub fn run() -> Result<()> {
    let mut headline = elementwise::publish()?;
    headline.extend(linear::publish()?);
    quant::publish()?;
    attention::publish()?;
    rows::publish()?;
    #[cfg(feature = "interfaces")]
    elementwise::interfaces::publish()?;
    arrays::publish()?;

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
