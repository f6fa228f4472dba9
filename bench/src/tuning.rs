//! Picks each family's variant from measured times, and rewrites the tuning file.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::{machine, page, report};

const FILE: &str = "codegen/tuning.toml";

/// A variant this close to the fastest ties with it.
const TIE: f64 = 1.02;

/// The variants of one family: each one's full name, such as `f32_erf_avx512_x4`, and its time in any unit.
pub type Timings = Vec<(String, f64)>;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(default)]
    cpu: String,
    #[serde(default)]
    picks: BTreeMap<String, String>,
    /// These are chosen by hand, and kept.
    #[serde(default)]
    profiles: BTreeMap<String, String>,
}

fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('_').expect("a variant's name ends with a suffix")
}

/// The smallest of the variants that tie with the fastest. An unroll `x4` has size 4, and a tile `8x3` 24.
fn pick(timings: &Timings) -> Option<&str> {
    let fastest = timings.iter().map(|(_, time)| *time).reduce(f64::min)?;
    let size = |name: &&str| split(name).1.split('x').filter_map(|n| n.parse::<u32>().ok()).product::<u32>();
    timings.iter().filter(|(_, time)| *time <= fastest * TIE).map(|(name, _)| name.as_str()).min_by_key(size)
}

/// Prints each family's times and pick and, unless this is a dry run, writes the picks over those in the file.
pub fn update(families: &[Timings], dry_run: bool) -> Result<()> {
    let path = page::path(FILE);
    let mut file: File =
        toml::from_str(&page::read(&path)?).with_context(|| format!("cannot parse {FILE}"))?;
    file.cpu = machine::cpu();
    let mut rows = Vec::new();
    for timings in families.iter().filter(|timings| timings.len() > 1) {
        let (family, suffix) = split(pick(timings).context("a time is not a number")?);
        let mut times: Vec<_> = timings
            .iter()
            .map(|(name, time)| format!("{} {}", split(name).1, report::figure(*time)))
            .collect();
        times.sort();
        let before = file.picks.insert(family.into(), suffix.into());
        rows.push(vec![family.into(), suffix.into(), before.unwrap_or_default(), times.join(", ")]);
    }
    report::print(&report::table(&["family", "pick", "was", "times"], rows))?;
    if !dry_run {
        let header = "# The fastest variant of each kernel, written by `ukernel-bench tune`.";
        page::write(&path, &format!("{header}\n{}", toml::to_string(&file)?))?;
        eprintln!("Wrote {FILE}. Run `cargo run -p codegen` to apply it.");
    }
    Ok(())
}

#[test]
fn near_ties_go_to_the_smaller_code() {
    let timings = |times: [(&str, f64); 3]| times.map(|(name, time)| (name.to_string(), time)).to_vec();
    assert_eq!(pick(&timings([("a_x8", 1.0), ("a_x4", 1.01), ("a_x2", 1.1)])), Some("a_x4"));
    assert_eq!(pick(&timings([("a_4x6", 1.0), ("a_10x2", 1.01), ("a_2x2", 2.0)])), Some("a_10x2"));
}
