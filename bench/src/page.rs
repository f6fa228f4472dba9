//! Writes results into the repository's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// A path relative to the repository's root.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(relative)
}

/// Reads a text file.
pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Replaces a file in one step, so that an interrupted run leaves the old one.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("{}.new", std::process::id()));
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(&draft, text)).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Replaces what stands between `<!-- begin NAME -->` and `<!-- end NAME -->` in a page such as
/// `docs/performance.md`.
pub fn write_section(page: &str, name: &str, body: &str) -> Result<()> {
    let path = path(page);
    write(&path, &with_section(&read(&path)?, name, body).with_context(|| format!("cannot update {page}"))?)
}

/// Replaces a section of the performance page, the one place for tables of timings.
pub fn write_figures(name: &str, body: &str) -> Result<()> {
    write_section("docs/performance.md", name, body)
}

fn with_section(text: &str, name: &str, body: &str) -> Result<String> {
    let [begin, end] = ["begin", "end"].map(|edge| format!("<!-- {edge} {name} -->"));
    let (before, rest) = text.split_once(&begin).with_context(|| format!("it lacks {begin}"))?;
    let (_, after) = rest.split_once(&end).with_context(|| format!("it lacks {end} after {begin}"))?;
    Ok(format!("{before}{begin}\n\n{}\n\n{end}{after}", body.trim()))
}

#[test]
fn only_the_named_section_changes() {
    let text = "a\n<!-- begin x -->\nold\n<!-- end x -->\n<!-- begin y -->kept";
    let expected = "a\n<!-- begin x -->\n\nnew\n\n<!-- end x -->\n<!-- begin y -->kept";
    assert_eq!(with_section(text, "x", "new\n").unwrap(), expected);
    assert!(with_section(text, "y", "new").unwrap_err().to_string().contains("<!-- end y -->"));
}
