//! Tables, JSON and progress. Tables are Markdown, which serves the terminal and the docs alike.

use std::io::{IsTerminal, Write};

use anyhow::Result;
use serde::Serialize;
use tabled::builder::Builder;
use tabled::settings::Style;
use ukernel_rivals::library;

/// A table with its columns lined up. A column that is empty in every row is left out.
pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let mut builder = Builder::new();
    for (column, title) in header.iter().enumerate() {
        let cells = || rows.iter().map(|row| row[column].as_str());
        if rows.is_empty() || cells().any(|cell| !cell.is_empty()) {
            builder.push_column([*title].into_iter().chain(cells()));
        }
    }
    format!("{}\n", builder.build().with(Style::markdown()))
}

/// A table whose rows are ordered by the ratio that comes with each, the worst first.
pub fn worst_first(header: &[&str], rows: impl IntoIterator<Item = (f64, Vec<String>)>) -> String {
    let mut rows: Vec<_> = rows.into_iter().collect();
    rows.sort_by(|a, b| a.0.total_cmp(&b.0));
    table(header, rows.into_iter().map(|(_, row)| row))
}

/// A positive number to three significant digits.
pub fn figure(x: f64) -> String {
    format!("{x:.*}", (2.0 - x.log10().floor()).clamp(0.0, 4.0) as usize)
}

/// A peer's time over ours, such as `1.85×`.
pub fn ratio(x: f64) -> String {
    format!("{x:.*}×", if x < 10.0 { 2 } else { 1 })
}

/// Whether a measured ratio reaches its target, as a table's cell.
pub fn verdict(measured: f64, target: f64) -> String {
    if (measured * 100.0).round() >= (target * 100.0).round() { "met" } else { "MISSED" }.into()
}

/// The geometric mean of at least one ratio.
pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// Writes to standard output, reporting a closed pipe as an error and not a panic.
pub fn print(text: &str) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

/// Prints results as JSON, beside the CPU's name and the peers that were missing.
pub fn print_json(results: &impl Serialize) -> Result<()> {
    let all = serde_json::json!({ "cpu": crate::machine::cpu(), "missing": library::missing(), "results": results });
    print(&serde_json::to_string_pretty(&all)?)
}

/// Yields the items, showing on a terminal which of them is in work.
pub fn progress<T>(items: &[T], name: impl Fn(&T) -> String) -> impl Iterator<Item = &T> {
    let shown = std::io::stderr().is_terminal();
    (0..=items.len()).filter_map(move |i| {
        if shown {
            let line = items.get(i).map(|item| format!("[{}/{}] {}", i + 1, items.len(), name(item)));
            eprint!("\r\x1b[K{}", line.unwrap_or_default());
        }
        items.get(i)
    })
}
