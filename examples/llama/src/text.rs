//! From text to tokens and back.

use anyhow::{Context, Error, Result, bail};
use minijinja::{Environment, ErrorKind, context};
use shimmytok::EncodeOptions;
use tokenizers::decoders::{byte_fallback::ByteFallback, byte_level::ByteLevel, sequence::Sequence};
use tokenizers::pre_tokenizers::metaspace::{Metaspace, PrependScheme};
use tokenizers::{Decoder, DecoderWrapper};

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

    fn piece(&self, token: u32) -> Option<String> {
        match &self.tokenizer {
            Tokenizer::Gguf(own) => own.token_to_piece(token).ok(),
            Tokenizer::Json(own) => own.id_to_token(token),
        }
    }

    /// Keeps only what turns tokens into text, since a tokenizer takes a fifth as much memory as a small model.
    pub fn into_stream(self, prompt: &[u32]) -> Result<Stream> {
        let decoder = match &self.tokenizer {
            Tokenizer::Json(own) => own.get_decoder().context("tokenizer.json has no decoder")?.clone(),
            Tokenizer::Gguf(own) => match own.model_type() {
                "gpt2" => ByteLevel::default().into(),
                "llama" => Sequence::new(vec![
                    Metaspace::new('▁', PrependScheme::Never, false).into(),
                    ByteFallback::new().into(),
                ])
                .into(),
                other => bail!(
                    "the model's tokenizer is of the kind {other}, and only gpt2 and llama are supported"
                ),
            },
        };
        if let Some(token) = self.begin.iter().chain(&self.ends).find(|&&token| self.piece(token).is_none()) {
            bail!("the model opens or ends a text with token {token}, which its tokenizer lacks");
        }
        let (mut pieces, mut starts) = (String::new(), vec![0]);
        for piece in (0..).map_while(|token| self.piece(token)) {
            pieces += &piece;
            starts.push(pieces.len());
        }
        let tokens = prompt[prompt.len().saturating_sub(4)..].to_vec();
        Ok(Stream { ends: self.ends, pieces, starts, decoder, shown: tokens.len(), tokens })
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
            bos_token => self.begin.and_then(|token| self.piece(token)).unwrap_or_default(),
            eos_token => self.ends.first().and_then(|&token| self.piece(token)).unwrap_or_default(),
        };
        self.encode(&jinja.render_str(template, settings).context("the model's chat template failed")?, false)
    }
}

/// The text of tokens that come one at a time. A token's text depends on the one before, and may be part of a character.
pub struct Stream {
    pub ends: Vec<u32>,
    /// The pieces of all the tokens, end to end, and where each starts.
    pieces: String,
    starts: Vec<usize>,
    decoder: DecoderWrapper,
    /// The last few.
    tokens: Vec<u32>,
    /// How many of those have been shown.
    shown: usize,
}

impl Stream {
    /// A model may have spare tokens, which have no text.
    fn decode(&self, tokens: &[u32]) -> Result<String> {
        let places = tokens.iter().filter_map(|&token| self.starts.get(token as usize..token as usize + 2));
        self.decoder
            .decode(places.map(|place| self.pieces[place[0]..place[1]].into()).collect())
            .map_err(Error::from_boxed)
    }

    /// What one more token adds, or at the end what is left.
    pub fn next(&mut self, token: Option<u32>) -> Result<String> {
        self.tokens.extend(token);
        let (old, new) = (self.decode(&self.tokens[..self.shown])?, self.decode(&self.tokens)?);
        if token.is_some() && new.ends_with(char::REPLACEMENT_CHARACTER) {
            return Ok(String::new());
        }
        self.tokens.drain(..self.shown);
        self.shown = self.tokens.len();
        let same = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
        Ok(new.chars().skip(same).collect())
    }
}
