//! Reads a GGUF file.

use crate::source::{self, Config, Source, Tensor};
use crate::text::{Text, Vocabulary};
use anyhow::{Context, Result, bail, ensure};
use gguf_rs_lib::prelude::GGUFFileReader;
use shimmytok::{TokenType, Tokenizer};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use tokenizers::decoders::{byte_fallback::ByteFallback, byte_level::ByteLevel, sequence::Sequence};
use tokenizers::pre_tokenizers::metaspace::{Metaspace, PrependScheme};
use ukernel::quant::Format;

pub fn load(path: &Path) -> Result<(Source, Text)> {
    let file = source::map(path)?;
    let reader = GGUFFileReader::new(Cursor::new(file)).context("it is cut, damaged, or no GGUF file")?;
    let metadata = reader.metadata();
    let architecture = metadata.get_string("general.architecture").unwrap_or("unnamed");
    ensure!(architecture == "llama", "its architecture is {architecture}, and only llama is supported");
    let parts = metadata.get_u64("split.count").unwrap_or(1);
    ensure!(parts <= 1, "it is one part of a split model; merge the parts");

    // Each setting is taken from here, so that those that are left can be refused.
    let settings = metadata.iter().filter_map(|(key, value)| Some((key.strip_prefix("llama.")?, value)));
    let mut settings = BTreeMap::from_iter(settings);
    let mut number = |key: &str, default: Option<f64>| {
        let value = settings
            .remove(key)
            .map_or(default, |value| value.as_u64().map(|whole| whole as f64).or(value.as_f64()));
        value.with_context(|| format!("llama.{key} is missing, or is no number"))
    };
    let (width, heads) = (number("embedding_length", None)?, number("attention.head_count", None)?);
    let head_size = number("attention.key_length", Some(width / heads))?;
    let config = Config {
        vocabulary: Some(number("vocab_size", Some(0.0))? as usize).filter(|&size| size > 0),
        layers: number("block_count", None)? as usize,
        width: width as usize,
        inner: number("feed_forward_length", None)? as usize,
        heads: heads as usize,
        kv_heads: number("attention.head_count_kv", Some(heads))? as usize,
        head_size: head_size as usize,
        context: number("context_length", None)? as usize,
        eps: number("attention.layer_norm_rms_epsilon", None)? as f32,
        rope_base: number("rope.freq_base", Some(1e4))?,
        split_pairs: false,
    };
    for (key, only) in [
        ("attention.value_length", head_size),
        ("rope.dimension_count", head_size),
        ("expert_count", 0.0),
        ("expert_used_count", 0.0),
    ] {
        let value = number(key, Some(only))?;
        ensure!(value == only, "it sets llama.{key} to {value}, and only {only} is supported");
    }
    settings.retain(|&key, value| (key, value.as_str()) != ("rope.scaling.type", Some("none")));
    if let Some((key, value)) = settings.pop_last() {
        bail!("it sets llama.{key} to {}, which is not supported", value.to_string_representation());
    }

    let mut tensors = BTreeMap::new();
    for info in reader.tensor_infos() {
        let name = info.name();
        ensure!(name != "rope_freqs.weight", "it has scaled RoPE, in {name}, which is not supported");
        let format =
            Format::try_from(info.tensor_type() as u32).with_context(|| format!("cannot read {name}"))?;
        let shape = info.shape().dims().iter().rev().map(|&size| size as usize).collect();
        let start = usize::try_from(reader.tensor_data_offset() + info.data_offset())?;
        let bytes = file.get(start..start + usize::try_from(info.expected_data_size())?);
        let bytes = bytes.with_context(|| format!("the file is cut: it ends before {name} does"))?;
        tensors.insert(name.into(), Tensor { shape, format, bytes });
    }
    Ok((Source { config, tensors }, text(file, reader)?))
}

fn text(file: &[u8], reader: GGUFFileReader<Cursor<&[u8]>>) -> Result<Text> {
    let metadata = reader.metadata();
    // The tokenizer would take any other for the default.
    let splitter = metadata.get_string("tokenizer.ggml.pre").unwrap_or("default");
    let known = ["default", "gpt-2", "smollm", "llama3", "llama-bpe", "deepseek-coder", "tekken"];
    ensure!(known.contains(&splitter), "it sets tokenizer.ggml.pre to {splitter}, which is not supported");
    let token = |name| metadata.get_u64(&format!("tokenizer.ggml.{name}_token_id")).map(|id| id as u32);
    let (begin, ends) = (token("bos"), Vec::from_iter(["eos", "eot", "eom"].into_iter().filter_map(token)));
    let adds = |name| metadata.get_bool(&format!("tokenizer.ggml.add_{name}_token"));
    let (opens, closes) = (adds("bos"), adds("eos"));
    let opens_unasked = ["llama3", "llama-bpe", "tekken"].contains(&splitter);
    let template = metadata.get_string("tokenizer.chat_template").map(String::from);
    drop(reader);

    let tokenizer = Tokenizer::from_bytes(file).context("cannot read its tokenizer")?;
    let (decoder, opens_unasked) = match tokenizer.model_type() {
        "gpt2" => (ByteLevel::default().into(), opens_unasked),
        "llama" => {
            let spaces = Metaspace::new('▁', PrependScheme::Never, false);
            (Sequence::new(vec![spaces.into(), ByteFallback::new().into()]).into(), true)
        }
        other => bail!("its tokenizer is of the kind {other}, and only gpt2 and llama are supported"),
    };
    let piece = |token| tokenizer.token_to_piece(token).ok();
    let is_special = |token: &u32| {
        let kinds = [TokenType::Control, TokenType::UserDefined, TokenType::Unknown];
        kinds.contains(&tokenizer.token_type(*token)) || begin == Some(*token) || ends.contains(token)
    };
    let specials = (0..tokenizer.vocab_size() as u32).filter(is_special);
    let mut specials = Vec::from_iter(specials.filter_map(|token| Some((piece(token)?, token))));
    specials.retain(|(piece, _)| !piece.is_empty());
    specials.sort_by_key(|(piece, _)| piece.len());
    let vocabulary = Vocabulary::new(piece, decoder, begin, ends)?;
    let opening = opens.unwrap_or(opens_unasked).then_some(tokenizer.bos_token());
    let closing = closes.unwrap_or(false).then_some(tokenizer.eos_token());
    let encode = Box::new(move |text: &str, framed| {
        let tokens = encode(&tokenizer, &specials, text)?;
        Ok(if framed { opening.into_iter().chain(tokens).chain(closing).collect() } else { tokens })
    });
    Ok(Text { encode, template, vocabulary })
}

/// Splits a text at the special pieces, from the last to the first. The tokenizer's own search for them misses those
/// that are user-defined, and takes token 0 for one.
fn encode(tokenizer: &Tokenizer, specials: &[(String, u32)], text: &str) -> Result<Vec<u32>> {
    if let Some(at) = specials.iter().rposition(|(piece, _)| text.contains(piece)) {
        let parts = text.split(&specials[at].0).map(|part| encode(tokenizer, &specials[..at], part));
        return Ok(parts.collect::<Result<Vec<_>>>()?.join(&specials[at].1));
    }
    if tokenizer.model_type() == "gpt2" {
        return Ok(tokenizer.encode(text, false)?);
    }
    ensure!(!text.contains('Ġ'), "the text has a Ġ, which the tokenizer would take for a space");
    // Before a plain space, it would leave out SentencePiece's prefix.
    Ok(tokenizer.encode(&text.replace(' ', "▁"), false)?)
}
