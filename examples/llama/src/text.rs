//! From text to tokens and back.

use anyhow::{Context, Error, Result, bail};
use minijinja::{Environment, ErrorKind, context};
use tokenizers::{Decoder, DecoderWrapper};

/// Gives a text's tokens. With the flag, they start with the opening one, if the model wants that.
pub type Encode = Box<dyn Fn(&str, bool) -> Result<Vec<u32>>>;

pub struct Text {
    pub encode: Encode,
    pub template: Option<String>,
    pub vocabulary: Vocabulary,
}

impl Text {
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
        let piece = |token: Option<u32>| token.and_then(|token| self.vocabulary.piece(token)).unwrap_or("");
        let settings = context! {
            messages => [context! { role => "user", content => message }],
            add_generation_prompt => true,
            bos_token => piece(self.vocabulary.begin),
            eos_token => piece(self.vocabulary.ends.first().copied()),
        };
        let chat = jinja.render_str(template, settings).context("the model's chat template failed")?;
        (self.encode)(&chat, false)
    }
}

/// Only what turns tokens into text, since a whole tokenizer takes a fifth as much memory as a small model.
pub struct Vocabulary {
    /// The token that opens a text, and those that end one.
    begin: Option<u32>,
    pub ends: Vec<u32>,
    /// The pieces of all the tokens, end to end, and where each starts.
    pieces: String,
    starts: Vec<usize>,
    decoder: DecoderWrapper,
}

impl Vocabulary {
    pub fn new(
        piece: impl Fn(u32) -> Option<String>,
        decoder: DecoderWrapper,
        begin: Option<u32>,
        ends: Vec<u32>,
    ) -> Result<Vocabulary> {
        if let Some(token) = begin.iter().chain(&ends).find(|&&token| piece(token).is_none()) {
            bail!("the model opens or ends a text with token {token}, which its tokenizer lacks");
        }
        let (mut pieces, mut starts) = (String::new(), vec![0]);
        for piece in (0..).map_while(piece) {
            pieces += &piece;
            starts.push(pieces.len());
        }
        Ok(Vocabulary { begin, ends, pieces, starts, decoder })
    }

    /// A model may have spare tokens, which have none.
    fn piece(&self, token: u32) -> Option<&str> {
        let place = self.starts.get(token as usize..token as usize + 2)?;
        Some(&self.pieces[place[0]..place[1]])
    }

    /// What some tokens add to a text. A letter stands for that text, or the decoder might drop a first space.
    pub fn decode(&self, tokens: &[u32]) -> Result<String> {
        let pieces = ["a"].into_iter().chain(tokens.iter().filter_map(|&token| self.piece(token)));
        let text = self.decoder.decode(pieces.map(String::from).collect()).map_err(Error::from_boxed)?;
        Ok(text.chars().skip(1).collect())
    }
}
