//! Turns a sentence into the model's tokens.

use anyhow::{Error, Result, bail, ensure};
use example_common::{Files, Settings};
use serde::Deserialize;
use serde_json::json;
use tokenizers::{NormalizerWrapper, PostProcessor, TruncationDirection};

/// A model's tokenizer, and the length that the model was trained on.
pub struct Tokenizer {
    inner: tokenizers::Tokenizer,
    /// The most tokens of a sentence, without the opening and the closing one.
    room: usize,
    lower_case: bool,
}

/// One sentence.
pub struct Tokens {
    /// Its tokens, from the opening to the closing one.
    pub ids: Vec<u32>,
    /// The tokens that were dropped from its end.
    pub cut: usize,
}

#[derive(Deserialize)]
struct Limits {
    max_seq_length: usize,
}

impl Tokenizer {
    /// Reads `tokenizer.json`, `tokenizer_config.json` and `sentence_bert_config.json`.
    pub fn load(files: &Files) -> Result<Tokenizer> {
        let read = |bytes: &[u8]| tokenizers::Tokenizer::from_bytes(bytes).map_err(Error::from_boxed);
        let mut inner = files.parse("tokenizer.json", read)?;
        // The file asks for padding, and for a silent cut at another length.
        inner.with_padding(None).with_truncation(None).map_err(Error::from_boxed)?;
        configure(&mut inner, &Settings::read(files, "tokenizer_config.json")?)?;

        let Limits { max_seq_length: limit } = files.json("sentence_bert_config.json")?;
        let room =
            limit.saturating_sub(inner.get_post_processor().map_or(0, |ends| ends.added_tokens(false)));
        ensure!(room > 0, "sentence_bert_config.json leaves no room for a word: max_seq_length is {limit}");
        let settings = Settings::read(files, "sentence_bert_config.json")?;
        settings.require(json!({ "model_args": {}, "tokenizer_args": {}, "config_args": {} }))?;
        Ok(Tokenizer { inner, room, lower_case: settings.get("do_lower_case")?.unwrap_or(false) })
    }

    /// The tokens of a sentence, cut to the model's limit.
    pub fn encode(&self, sentence: &str) -> Result<Tokens> {
        let text = if self.lower_case { sentence.to_lowercase() } else { sentence.into() };
        let mut words = self.inner.encode(text.trim(), false).map_err(Error::from_boxed)?;
        let cut = words.len().saturating_sub(self.room);
        words.truncate(self.room, 0, TruncationDirection::Right);
        let tokens = self.inner.post_process(words, None, true).map_err(Error::from_boxed)?;
        ensure!(
            tokens.get_type_ids().iter().all(|&id| id == 0),
            "tokenizer.json sets a type_id, and only 0 is supported"
        );
        Ok(Tokens { ids: tokens.get_ids().into(), cut })
    }
}

/// Applies `tokenizer_config.json`, whose settings for BERT's tokenizer override those of `tokenizer.json`.
fn configure(tokenizer: &mut tokenizers::Tokenizer, settings: &Settings) -> Result<()> {
    settings.require(json!({ "truncation_side": "right", "add_prefix_space": false, "auto_map": null }))?;
    tokenizer.set_encode_special_tokens(settings.get("split_special_tokens")?.unwrap_or(false));
    match settings.get::<String>("tokenizer_class")?.as_deref() {
        None | Some("BertTokenizer" | "BertTokenizerFast") => {}
        Some("PreTrainedTokenizerFast") => return Ok(()),
        Some(class) => bail!("tokenizer_config.json sets tokenizer_class to {class}, which is not supported"),
    }
    let Some(&NormalizerWrapper::BertNormalizer(mut bert)) = tokenizer.get_normalizer() else {
        return settings.require(
            json!({ "do_lower_case": false, "strip_accents": false, "tokenize_chinese_chars": false }),
        );
    };
    bert.lowercase = settings.get("do_lower_case")?.unwrap_or(bert.lowercase);
    bert.strip_accents = settings.get("strip_accents")?.or(bert.strip_accents);
    bert.handle_chinese_chars = settings.get("tokenize_chinese_chars")?.unwrap_or(bert.handle_chinese_chars);
    tokenizer.with_normalizer(Some(bert)).map_err(Error::from_boxed)?;
    Ok(())
}
