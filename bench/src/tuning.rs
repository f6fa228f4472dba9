//! Picks among tiles by their times, and rewrites the tuning file.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::{machine, page, report};

const FILE: &str = "codegen/tuning.toml";

/// A variant this close to the fastest ties with it.
pub const TIE: f64 = 1.02;

/// The variants of one family: each one's full name, such as `f32_linear_avx512_8x3`, and its time in any unit.
pub type Timings = Vec<(String, f64)>;

/// What the tuning file is to say of one family.
pub struct Pick {
    pub family: String,
    /// The end of the variant's name, such as `x4` or `8x3`.
    pub suffix: String,
    /// The words of its profile.
    pub words: String,
    /// What it was picked for.
    pub figures: String,
}

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(default)]
    cpu: String,
    #[serde(default)]
    picks: BTreeMap<String, String>,
    #[serde(default)]
    profiles: BTreeMap<String, String>,
}

fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('_').expect("a variant's name ends with a suffix")
}

/// The smallest of the tiles that tie with the fastest. A tile `8x3` has the size 24.
fn pick(timings: &Timings) -> Option<&str> {
    let fastest = timings.iter().map(|(_, time)| *time).reduce(f64::min)?;
    let size = |name: &&str| split(name).1.split('x').filter_map(|n| n.parse::<u32>().ok()).product::<u32>();
    timings.iter().filter(|(_, time)| *time <= fastest * TIE).map(|(name, _)| name.as_str()).min_by_key(size)
}

impl Pick {
    /// The pick among some tiles, if there is a choice.
    pub fn among(timings: &Timings) -> Option<Self> {
        let (family, suffix) = split(pick(timings).filter(|_| timings.len() > 1)?);
        let times = timings.iter().map(|(name, time)| format!("{} {}", split(name).1, report::figure(*time)));
        Some(Self {
            family: family.into(),
            suffix: suffix.into(),
            words: String::new(),
            figures: Vec::from_iter(times).join(", "),
        })
    }
}

fn read() -> Result<File> {
    toml::from_str(&page::read(&page::path(FILE))?).with_context(|| format!("cannot parse {FILE}"))
}

/// The words of each family that has a profile.
pub fn profiles() -> Result<BTreeMap<String, String>> {
    Ok(read()?.profiles)
}

/// Prints the picks and, unless this is a dry run, writes them over those in the file.
pub fn update(picks: Vec<Pick>, dry_run: bool) -> Result<()> {
    let mut file = read()?;
    file.cpu = machine::cpu();
    let row = |Pick { family, suffix, words, figures }| {
        let before = [
            file.picks.insert(family.clone(), suffix.clone()),
            file.profiles.insert(family.clone(), words.clone()),
        ];
        vec![family, format!("{suffix} {words}"), before.map(Option::unwrap_or_default).join(" "), figures]
    };
    report::print(&report::table(&["family", "pick", "was", "for"], picks.into_iter().map(row)))?;
    file.profiles.retain(|_, words| !words.is_empty());
    if !dry_run {
        let header = "# The variant and the profile of each kernel, written by `ukernel-bench tune`.";
        page::write(&page::path(FILE), &format!("{header}\n{}", toml::to_string(&file)?))?;
        eprintln!(
            "Wrote {FILE}. Apply it with `cargo run -p codegen -- fit --missing`, and then `cargo run -p codegen`."
        );
    }
    Ok(())
}

#[test]
fn near_ties_go_to_the_smaller_code() {
    let timings = |times: [(&str, f64); 3]| times.map(|(name, time)| (name.to_string(), time)).to_vec();
    assert_eq!(pick(&timings([("a_x8", 1.0), ("a_x4", 1.01), ("a_x2", 1.1)])), Some("a_x4"));
    assert_eq!(pick(&timings([("a_4x6", 1.0), ("a_10x2", 1.01), ("a_2x2", 2.0)])), Some("a_10x2"));
}
