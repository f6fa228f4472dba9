//! The settings that change an embedding. Each is honoured, or refused by its name.

use crate::Files;
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

/// One JSON file of settings. A model may lack it, and then has the defaults.
pub struct Settings {
    file: String,
    values: Map<String, Value>,
}

impl Settings {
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

/// How the tokens' vectors become the sentence's.
#[derive(Default)]
pub struct Pooling {
    /// Whether the first token stands for all, in place of their mean.
    pub first_token: bool,
    /// Whether the result is scaled to length 1.
    pub normalize: bool,
}

#[derive(Deserialize)]
struct Module {
    #[serde(rename = "type")]
    class: String,
    path: String,
}

impl Pooling {
    /// Reads `modules.json` and the settings of its modules. Without it, a model is pooled by the mean.
    pub fn load(files: &Files) -> Result<Pooling> {
        Settings::read(files, "config_sentence_transformers.json")?
            .require(json!({ "default_prompt_name": null, "truncate_dim": null }))?;
        let mut pooling = Pooling::default();
        let modules: Vec<Module> = files.optional_json("modules.json")?.unwrap_or_default();
        for (place, Module { class, path }) in modules.iter().enumerate() {
            match (place, class.strip_prefix("sentence_transformers.").and_then(|c| c.rsplit('.').next())) {
                (0, Some("Transformer")) if path.is_empty() => {}
                (1, Some("Pooling")) => pooling.first_token = takes_first_token(files, path)?,
                (2, Some("Normalize")) => pooling.normalize = true,
                _ => bail!("modules.json has {class} in {path:?} as module {place}, which is not supported"),
            }
        }
        ensure!(modules.len() != 1, "modules.json has no Pooling");
        Ok(pooling)
    }
}

fn takes_first_token(files: &Files, folder: &str) -> Result<bool> {
    let file = format!("{folder}/config.json");
    let settings = Settings { values: files.json(&file)?, file };
    let first = match settings.get::<String>("pooling_mode")?.as_deref() {
        Some(mode @ ("cls" | "mean")) => return Ok(mode == "cls"),
        Some(mode) => {
            bail!("{} sets pooling_mode to {mode}, and only cls and mean are supported", settings.file)
        }
        None => settings.get("pooling_mode_cls_token")?.unwrap_or(false),
    };
    settings.require(json!({
        "pooling_mode_max_tokens": false, "pooling_mode_mean_sqrt_len_tokens": false,
        "pooling_mode_weightedmean_tokens": false, "pooling_mode_lasttoken": false,
    }))?;
    let mean = settings.get("pooling_mode_mean_tokens")?.unwrap_or(true);
    ensure!(
        first != mean,
        "{} must set just one of pooling_mode_cls_token and pooling_mode_mean_tokens",
        settings.file
    );
    Ok(first)
}
