//! Brings files on disk up to date, touching only those that differ.

use anyhow::{Context, Result, bail};
use std::fs;
use std::path::{Path, PathBuf};
use ukernel_codegen::internal::Library;
use walkdir::WalkDir;

/// The files to write, and those to remove.
pub struct Changes {
    root: PathBuf,
    writes: Vec<(PathBuf, String)>,
    orphans: Vec<PathBuf>,
}

impl Changes {
    /// What makes one file hold `text`.
    pub fn to_file(root: &Path, path: &str, text: String) -> Changes {
        let mut changes = Changes { root: root.into(), writes: Vec::new(), orphans: Vec::new() };
        changes.want(path.into(), text);
        changes
    }

    /// What makes `generated/` hold the library and nothing else, and the listings describe it.
    pub fn to_library(root: &Path, library: &Library) -> Result<Changes> {
        let mut changes = Changes { root: root.into(), writes: Vec::new(), orphans: Vec::new() };
        for (path, text) in &library.listings {
            changes.want(path.into(), text.clone());
        }
        let folder = root.join("generated");
        for (path, text) in &library.files {
            changes.want(Path::new("generated").join(path), text.clone());
        }
        for entry in WalkDir::new(&folder).sort_by_file_name().into_iter().filter(|_| folder.exists()) {
            let entry = entry?;
            let name = entry.path().strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
            if !entry.file_type().is_dir() && !library.files.contains_key(&name) {
                changes.orphans.push(entry.path().strip_prefix(root)?.into());
            }
        }
        Ok(changes)
    }

    fn want(&mut self, path: PathBuf, text: String) {
        // Compared by lines, since git may check files out with CRLF.
        if !fs::read_to_string(self.root.join(&path)).is_ok_and(|old| old.lines().eq(text.lines())) {
            self.writes.push((path, text));
        }
    }

    /// Fails if there are any, naming them and the command that makes them.
    pub fn forbid(self, repair: &str) -> Result<()> {
        let stale = self.writes.iter().map(|(path, _)| format!("  stale:  {}\n", path.display()));
        let orphans = self.orphans.iter().map(|path| format!("  orphan: {}\n", path.display()));
        let list: String = stale.chain(orphans).collect();
        if !list.is_empty() {
            bail!("these files are out of date:\n{list}Run `{repair}` to repair them.");
        }
        println!("up to date");
        Ok(())
    }

    /// Makes them. All new text is on disk before the first file is replaced.
    pub fn apply(self) -> Result<()> {
        let staged = |path: &Path| self.root.join(path).with_added_extension("new");
        let stage = |(path, text): &(PathBuf, String)| {
            let staged = staged(path);
            let written = fs::create_dir_all(staged.parent().unwrap_or(&self.root))
                .and_then(|()| fs::write(&staged, text));
            written.with_context(|| format!("cannot write {}", path.display()))
        };
        if let Err(error) = self.writes.iter().try_for_each(stage) {
            self.writes.iter().for_each(|(path, _)| _ = fs::remove_file(staged(path)));
            return Err(error);
        }
        for (path, _) in &self.writes {
            fs::rename(staged(path), self.root.join(path))
                .with_context(|| format!("cannot replace {}", path.display()))?;
        }
        for path in self.orphans.iter().map(|path| self.root.join(path)).filter(|path| path.exists()) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            // This succeeds only if the folder is now empty.
            _ = path.parent().map(fs::remove_dir);
        }
        println!("{} written, {} removed", self.writes.len(), self.orphans.len());
        Ok(())
    }
}
