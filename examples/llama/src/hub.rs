//! Reads a model in Hugging Face's layout, from a folder or from the hub.

use crate::source::{self, Config, Source, Tensor};
use crate::text::{Text, Vocabulary};
use anyhow::{Context, Error, Result, ensure};
use example_common::{Files, Settings};
use safetensors::SafeTensors;
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};
use tokenizers::Tokenizer;

/// Each part of a tensor's name, and GGUF's word for it.
const NAMES: [(&str, &str); 13] = [
    ("model.embed_tokens", "token_embd"),
    ("model.norm", "output_norm"),
    ("lm_head", "output"),
    ("model.layers", "blk"),
    ("input_layernorm", "attn_norm"),
    ("post_attention_layernorm", "ffn_norm"),
    ("self_attn.q_proj", "attn_q"),
    ("self_attn.k_proj", "attn_k"),
    ("self_attn.v_proj", "attn_v"),
    ("self_attn.o_proj", "attn_output"),
    ("mlp.gate_proj", "ffn_gate"),
    ("mlp.up_proj", "ffn_up"),
    ("mlp.down_proj", "ffn_down"),
];

pub fn load(model: &str) -> Result<(Source, Text)> {
    let files = &Files::new(model)?;
    let settings = Settings::needed(files, "config.json")?;
    let config = config(&settings)?;

    let index = Settings::read(files, "model.safetensors.index.json")?;
    let shards = match index.get::<BTreeMap<String, String>>("weight_map")? {
        Some(shards) => shards.into_values().collect(),
        None => BTreeSet::from(["model.safetensors".into()]),
    };
    let mut tensors = BTreeMap::new();
    for shard in shards {
        let file = SafeTensors::deserialize(source::map(&files.path(&shard)?)?);
        let views = file.with_context(|| format!("{shard} is cut or damaged"))?.tensors();
        // Old files hold a copy of the frequencies, which follow from the settings.
        for (name, view) in views.into_iter().filter(|(name, _)| !name.ends_with("rotary_emb.inv_freq")) {
            let kind = view.dtype().to_string();
            let format = kind.parse().with_context(|| format!("{name} is {kind}"))?;
            let name = NAMES.iter().fold(name, |name, (own, usual)| name.replace(own, usual));
            tensors.insert(name, Tensor { shape: view.shape().into(), format, bytes: view.data() });
        }
    }
    if settings.get("tie_word_embeddings")?.unwrap_or(false) {
        tensors.remove("output.weight");
    } else {
        ensure!(tensors.contains_key("output.weight"), "it has no lm_head, and does not tie_word_embeddings");
    }

    let mut tokenizer =
        files.parse("tokenizer.json", |bytes| Tokenizer::from_bytes(bytes).map_err(Error::from_boxed))?;
    tokenizer.with_padding(None).with_truncation(None).map_err(Error::from_boxed)?;
    let mut ends = Vec::new();
    for settings in [&settings, &Settings::read(files, "generation_config.json")?] {
        // It is a number or a list of them.
        let one = settings.get::<u32>("eos_token_id").map(Vec::from_iter);
        ends.extend(
            one.or_else(|_| settings.get::<Vec<u32>>("eos_token_id").map(Option::unwrap_or_default))?,
        );
    }
    let template = match Settings::read(files, "tokenizer_config.json")?.get("chat_template")? {
        Some(Value::String(template)) => Some(template),
        Some(Value::Array(named)) => named
            .iter()
            .find(|one| one["name"] == "default")
            .and_then(|one| Some(one["template"].as_str()?.into())),
        _ => files.path("chat_template.jinja").ok().and_then(|path| std::fs::read_to_string(path).ok()),
    };
    let decoder = tokenizer.get_decoder().context("tokenizer.json has no decoder")?.clone();
    let begin = settings.get("bos_token_id")?;
    let vocabulary = Vocabulary::new(|token| tokenizer.id_to_token(token), decoder, begin, ends)?;
    let encode = Box::new(move |text: &str, framed| {
        Ok(tokenizer.encode_fast(text, framed).map_err(Error::from_boxed)?.get_ids().into())
    });
    Ok((Source { config, tensors }, Text { encode, template, vocabulary }))
}

fn config(settings: &Settings) -> Result<Config> {
    let kind = settings.get::<String>("model_type")?.unwrap_or("unnamed".into());
    ensure!(kind == "llama", "its model_type is {kind}, and only llama is supported");
    settings.require(json!({
        "hidden_act": "silu", "attention_bias": false, "mlp_bias": false, "rope_scaling": null, "rope_interleaved": false,
        "sliding_window": null, "quantization_config": null, "auto_map": null, "is_causal": true,
    }))?;
    let mut rope: Map<String, Value> = settings.get("rope_parameters")?.unwrap_or_default();
    let base = serde_json::from_value::<Option<f64>>(rope.remove("rope_theta").into());
    let base = base.context("config.json's rope_theta is no number")?.or(settings.get("rope_theta")?);
    let share = ("partial_rotary_factor".into(), settings.get::<Value>("partial_rotary_factor")?.into());
    for (name, value) in rope.into_iter().chain([share]) {
        let is_plain = match name.as_str() {
            "type" | "rope_type" => value.is_null() || value == "default",
            "partial_rotary_factor" => value.is_null() || value == 1.0,
            _ => false,
        };
        ensure!(is_plain, "config.json sets {name} to {value}, and partial or scaled RoPE is not supported");
    }

    let size = |name| settings.get::<usize>(name)?.with_context(|| format!("config.json lacks {name}"));
    let (width, heads) = (size("hidden_size")?, size("num_attention_heads")?);
    Ok(Config {
        vocabulary: settings.get("vocab_size")?,
        layers: size("num_hidden_layers")?,
        width,
        inner: size("intermediate_size")?,
        heads,
        kv_heads: settings.get("num_key_value_heads")?.unwrap_or(heads),
        head_size: settings.get("head_dim")?.unwrap_or(width / heads.max(1)),
        context: size("max_position_embeddings")?,
        eps: settings.get("rms_norm_eps")?.unwrap_or(1e-6),
        rope_base: base.unwrap_or(1e4),
        split_pairs: true,
    })
}
