//! Keeps the tables of `docs/accuracy.md`, which are also the only store of past figures.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result};
use ukernel_tests::Format;

use crate::Outcome;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/accuracy.md");
/// What the generator puts in each op's rustdoc.
const SUMMARY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../codegen/errors.txt");
const MARKER: &str = "<!-- `audit --write` keeps everything below this line. -->\n";

/// A type, a case's label, and a tier.
type Row = (Format, String, String);

/// An error with its inputs, and the run that measured it: a command and the hardware.
struct Cell {
    figure: String,
    run: String,
}

/// The cells of each row, by ISA.
#[derive(Default)]
struct Tables(BTreeMap<Row, BTreeMap<String, Cell>>);

/// Replaces the figures that were measured, and keeps the rest.
pub fn write(outcomes: &[Outcome]) -> Result<()> {
    let page = std::fs::read_to_string(PATH).context(PATH)?.replace("\r\n", "\n");
    let (prose, old) = page.split_once(MARKER).with_context(|| format!("{PATH} lacks the line {MARKER}"))?;
    let mut tables = Tables::parse(old).with_context(|| format!("the tables of {PATH} are damaged"))?;
    let command: Vec<_> = std::env::args().skip(1).collect();
    let run = format!("`audit {}` | {}", command.join(" "), hardware());
    for outcome in outcomes {
        for (kernel, finding) in outcome.findings() {
            let row = (outcome.case.operands[0], outcome.case.label.clone(), kernel.tier.to_string());
            let cell = Cell {
                figure: format!("{} ({})", outcome.figure(finding), outcome.inputs),
                run: run.clone(),
            };
            tables.0.entry(row).or_default().insert(kernel.isa.into(), cell);
        }
    }
    let draft = format!("{PATH}.new");
    std::fs::write(&draft, format!("{prose}{MARKER}{}", tables.render()?)).context(PATH)?;
    std::fs::rename(draft, PATH).context(PATH)?;
    std::fs::write(SUMMARY, tables.summary()).context(SUMMARY)
}

fn hardware() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    format!("{}, {}", model.map_or("unnamed CPU", |(_, name)| name.trim()), std::env::consts::ARCH)
}

impl Tables {
    fn parse(text: &str) -> Option<Self> {
        let mut sections = BTreeMap::new();
        for section in text.split("\n## ").skip(1) {
            let rows = section.lines().filter_map(|line| line.strip_prefix("| ")?.strip_suffix(" |"));
            sections.insert(section.lines().next()?, rows.collect::<Vec<_>>());
        }
        let runs = sections.remove("Runs").unwrap_or_default();
        let runs: BTreeMap<_, _> = runs.iter().filter_map(|row| row.split_once(" | ")).collect();
        let mut tables = Self::default();
        for (format, rows) in sections {
            let (header, rows) = rows.split_first()?;
            for row in rows {
                let mut cells = header.split(" | ").zip(row.split(" | "));
                let row = (format.parse().ok()?, cells.next()?.1.into(), cells.next()?.1.into());
                let row = tables.0.entry(row).or_default();
                for (isa, cell) in cells.filter(|(_, cell)| *cell != "–") {
                    let (figure, run) = cell.strip_suffix("</sup>")?.split_once("<sup>")?;
                    row.insert(isa.into(), Cell { figure: figure.into(), run: runs.get(run)?.to_string() });
                }
            }
        }
        Some(tables)
    }

    /// A line for each approximated op, with its worst errors in f32 and f64.
    fn summary(&self) -> String {
        let mut worst = BTreeMap::<_, [f64; 4]>::new();
        for ((format, label, tier), cells) in self.0.iter().filter(|((format, ..), _)| *format >= Format::F32)
        {
            for error in cells.values().filter_map(|cell| cell.figure.split(' ').next()?.parse::<f64>().ok())
            {
                let errors = worst.entry(label.split([' ', '(']).next().unwrap_or(label)).or_default();
                // The fast tier may be the default kernel.
                for tier in usize::from(tier == "fast")..2 {
                    let place = &mut errors[2 * tier + usize::from(*format == Format::F64)];
                    *place = place.max((error * 100.0).ceil() / 100.0);
                }
            }
        }
        let line = |(op, [a, b, c, d]): (_, [f64; 4])| {
            format!(
                "{op}: The worst errors measured are {a:.2} ULP in f32 and {b:.2} in f64, or {c:.2} and {d:.2} in the fast tier.\n"
            )
        };
        worst.into_iter().map(line).collect()
    }

    fn render(&self) -> Result<String> {
        let mut isas: Vec<_> = self.0.values().flat_map(BTreeMap::keys).map(String::as_str).collect();
        isas.sort_by_key(|&isa| (isa == "scalar", isa));
        isas.dedup();
        let (mut text, mut runs, mut section) = (String::new(), Vec::new(), None);
        for ((format, label, tier), cells) in &self.0 {
            if section.replace(format) != Some(format) {
                let rule = "|---".repeat(2 + isas.len());
                writeln!(text, "\n## {format}\n\n| Op | Tier | {} |\n{rule}|", isas.join(" | "))?;
            }
            write!(text, "| {label} | {tier} |")?;
            for cell in isas.iter().map(|&isa| cells.get(isa)) {
                let Some(Cell { figure, run }) = cell else {
                    text += " – |";
                    continue;
                };
                let known = runs.iter().position(|known| *known == run).unwrap_or(runs.len());
                if known == runs.len() {
                    runs.push(run);
                }
                write!(text, " {figure}<sup>{}</sup> |", known + 1)?;
            }
            text += "\n";
        }
        text += "\n## Runs\n\n| Run | Command | Hardware |\n|---|---|---|\n";
        for (i, run) in runs.iter().enumerate() {
            writeln!(text, "| {} | {run} |", i + 1)?;
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::Tables;

    const PAGE: &str = "
## f32

| Op | Tier | avx2 | scalar |
|---|---|---|---|
| erf | default | 0.781 (all)<sup>1</sup> | 0.501 (1e8)<sup>2</sup> |
| erf | fast | 2.100 (all)<sup>1</sup> | – |

## Runs

| Run | Command | Hardware |
|---|---|---|
| 1 | `audit --exhaustive` | A |
| 2 | `audit --samples 1e8` | B |
";

    #[test]
    fn figures_and_their_runs_are_kept() {
        assert_eq!(Tables::parse(PAGE).unwrap().render().unwrap(), PAGE);
    }

    #[test]
    fn a_figure_without_its_run_is_damage() {
        assert!(Tables::parse(&PAGE.replace("<sup>2", "<sup>3")).is_none());
    }
}
