//! The settings that change what a model computes. Each is honoured, or refused by its name.

use crate::Files;
use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// One JSON file of settings.
pub struct Settings {
    file: String,
    values: Map<String, Value>,
}

impl Settings {
    /// A file that the model must have.
    pub fn needed(files: &Files, file: &str) -> Result<Settings> {
        Ok(Settings { file: file.into(), values: files.json(file)? })
    }

    /// A file that it may lack, and then it has the defaults.
    pub fn read(files: &Files, file: &str) -> Result<Settings> {
        Ok(Settings { file: file.into(), values: files.optional_json(file)?.unwrap_or_default() })
    }

    /// A setting's value, unless it is absent or null.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let value = self.values.get(name).unwrap_or(&Value::Null);
        Option::deserialize(value).with_context(|| format!("{} sets {name} to {value}", self.file))
    }

    /// Refuses each of these settings that is present with another value than the one beside it.
    pub fn require(&self, supported: Value) -> Result<()> {
        for (name, supported) in supported.as_object().into_iter().flatten() {
            if let Some(value) = self.get::<Value>(name)?.filter(|value| value != supported) {
                bail!("{} sets {name} to {value}, and only {supported} is supported", self.file);
            }
        }
        Ok(())
    }
}
