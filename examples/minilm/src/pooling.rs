//! How the vectors of a sentence's tokens become one, by the model's settings.

use anyhow::{Result, bail, ensure};
use example_common::{Files, Settings};
use serde::Deserialize;
use serde_json::json;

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
    let settings = Settings::needed(files, &file)?;
    let first = match settings.get::<String>("pooling_mode")?.as_deref() {
        Some(mode @ ("cls" | "mean")) => return Ok(mode == "cls"),
        Some(mode) => {
            bail!("{file} sets pooling_mode to {mode}, and only cls and mean are supported")
        }
        None => settings.get("pooling_mode_cls_token")?.unwrap_or(false),
    };
    settings.require(json!({
        "pooling_mode_max_tokens": false, "pooling_mode_mean_sqrt_len_tokens": false,
        "pooling_mode_weightedmean_tokens": false, "pooling_mode_lasttoken": false,
    }))?;
    let mean = settings.get("pooling_mode_mean_tokens")?.unwrap_or(true);
    ensure!(first != mean, "{file} must set just one of pooling_mode_cls_token and pooling_mode_mean_tokens");
    Ok(first)
}
