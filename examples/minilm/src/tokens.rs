//! Turns a sentence into the model's tokens.

use crate::Files;
use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;

/// A model's tokenizer, and the length that the model was trained on.
pub struct Tokenizer {
    inner: tokenizers::Tokenizer,
    limit: usize,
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
    /// Reads `tokenizer.json` and `sentence_bert_config.json`.
    pub fn load(files: &Files) -> Result<Tokenizer> {
        let read = |bytes: &[u8]| tokenizers::Tokenizer::from_bytes(bytes).map_err(|error| anyhow!(error));
        let mut inner = files.parse("tokenizer.json", read)?;
        // The file asks for padding, and for a silent cut at another length.
        inner.with_padding(None).with_truncation(None).map_err(|error| anyhow!(error))?;
        let Limits { max_seq_length: limit } = files.json("sentence_bert_config.json")?;
        ensure!(limit > 2, "sentence_bert_config.json leaves no room for a word: max_seq_length is {limit}");
        Ok(Tokenizer { inner, limit })
    }

    /// The tokens of a sentence, cut to the model's limit.
    pub fn encode(&self, sentence: &str) -> Result<Tokens> {
        let mut ids = self.inner.encode(sentence, true).map_err(|error| anyhow!(error))?.get_ids().to_vec();
        let cut = ids.len().saturating_sub(self.limit);
        if cut > 0 {
            ids.drain(self.limit - 1..ids.len() - 1);
        }
        Ok(Tokens { ids, cut })
    }
}
