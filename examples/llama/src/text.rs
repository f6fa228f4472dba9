//! From text to tokens and back.

use anyhow::{Context, Error, Result};
use minijinja::{Environment, ErrorKind, context};
use shimmytok::EncodeOptions;

pub enum Tokenizer {
    Gguf(Box<shimmytok::Tokenizer>),
    Json(Box<tokenizers::Tokenizer>),
}

pub struct Text {
    pub tokenizer: Tokenizer,
    /// The token that opens a text, and those that end one.
    pub begin: Option<u32>,
    pub ends: Vec<u32>,
    pub template: Option<String>,
}

impl Text {
    /// With `framed`, the tokens start with the opening one, if the model wants that.
    pub fn encode(&self, text: &str, framed: bool) -> Result<Vec<u32>> {
        match &self.tokenizer {
            Tokenizer::Gguf(own) => {
                Ok(own.encode_with_options(text, &EncodeOptions::with_parse_special(framed, true))?)
            }
            Tokenizer::Json(own) => {
                Ok(own.encode_fast(text, framed).map_err(Error::from_boxed)?.get_ids().into())
            }
        }
    }

    pub fn decode(&self, tokens: &[u32]) -> Result<String> {
        match &self.tokenizer {
            Tokenizer::Gguf(own) => Ok(own.decode(tokens, false)?),
            Tokenizer::Json(own) => own.decode(tokens, false).map_err(Error::from_boxed),
        }
    }

    /// The tokens of a chat in which the user has said this, and the model is to answer.
    pub fn chat(&self, message: &str) -> Result<Vec<u32>> {
        let template = self.template.as_deref().context("the model has no chat template")?;
        let mut jinja = Environment::new();
        jinja.set_trim_blocks(true);
        jinja.set_lstrip_blocks(true);
        jinja.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
        jinja.add_function("raise_exception", |cause: String| {
            Err::<(), _>(minijinja::Error::new(ErrorKind::InvalidOperation, cause))
        });
        let settings = context! {
            messages => [context! { role => "user", content => message }],
            add_generation_prompt => true,
            bos_token => self.decode(self.begin.as_slice())?,
            eos_token => self.decode(self.ends.get(..1).unwrap_or_default())?,
        };
        self.encode(&jinja.render_str(template, settings).context("the model's chat template failed")?, false)
    }
}

/// The text of tokens that come one at a time. A token's text depends on the one before, and may be part of a character.
pub struct Stream {
    tokens: Vec<u32>,
    /// How many of those have been shown.
    shown: usize,
}

impl Stream {
    pub fn after(prompt: &[u32]) -> Stream {
        let tokens = prompt[prompt.len().saturating_sub(4)..].to_vec();
        Stream { shown: tokens.len(), tokens }
    }

    /// What one more token adds, or at the end what is left.
    pub fn next(&mut self, text: &Text, token: Option<u32>) -> Result<String> {
        self.tokens.extend(token);
        let (old, new) = (text.decode(&self.tokens[..self.shown])?, text.decode(&self.tokens)?);
        if token.is_some() && new.ends_with(char::REPLACEMENT_CHARACTER) {
            return Ok(String::new());
        }
        self.tokens.drain(..self.shown);
        self.shown = self.tokens.len();
        let same = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
        Ok(new.chars().skip(same).collect())
    }
}
