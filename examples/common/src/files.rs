//! Finds a model's files in a folder or on Hugging Face.

use anyhow::{Context, Result, ensure};
use hf_hub::{HFClientSync, HFError, split_id};
use serde::de::DeserializeOwned;
use std::io;
use std::path::{Path, PathBuf};

/// Where a model's files are.
pub enum Files {
    /// On this machine.
    Folder(PathBuf),
    /// On Hugging Face, under this name. They are downloaded once, to its usual cache.
    Hub(String, HFClientSync),
}

impl Files {
    /// The folder of that name if there is one, or else the model on Hugging Face.
    pub fn new(model: &str) -> Result<Files> {
        if Path::new(model).is_dir() {
            return Ok(Files::Folder(model.into()));
        }
        let is_name = !model.starts_with(['.', '/']) && model.matches('/').count() <= 1;
        ensure!(is_name, "there is no folder {model}");
        Ok(Files::Hub(model.into(), HFClientSync::new()?))
    }

    /// The path of one file.
    pub fn path(&self, file: &str) -> Result<PathBuf> {
        match self {
            Files::Folder(folder) => Ok(folder.join(file)),
            Files::Hub(model, client) => {
                let (owner, name) = split_id(model);
                let path = client.model(owner, name).download_file().filename(file).send();
                path.with_context(|| {
                    format!("there is no folder {model}, and Hugging Face did not give {model}/{file}")
                })
            }
        }
    }

    /// Reads one file and parses it. Any error names the file.
    pub fn parse<T>(&self, file: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        let path = self.path(file)?;
        let bytes = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        parse(&bytes).with_context(|| format!("{} is damaged or of another kind", path.display()))
    }

    /// Reads a JSON file.
    pub fn json<T: DeserializeOwned>(&self, file: &str) -> Result<T> {
        self.parse(file, |bytes| Ok(serde_json::from_slice(bytes)?))
    }

    /// Reads a JSON file that a model may lack.
    pub fn optional_json<T: DeserializeOwned>(&self, file: &str) -> Result<Option<T>> {
        let is_absent = |error: &anyhow::Error| {
            matches!(error.downcast_ref(), Some(HFError::EntryNotFound { .. }))
                || error
                    .downcast_ref::<io::Error>()
                    .is_some_and(|error| error.kind() == io::ErrorKind::NotFound)
        };
        match self.json(file) {
            Err(error) if is_absent(&error) => Ok(None),
            result => result.map(Some),
        }
    }
}
