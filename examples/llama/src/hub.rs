//! Reads a model in Hugging Face's layout, from a folder or from the hub.

use crate::source::{self, Config, Source, Tensor};
use crate::text::{Text, Tokenizer};
use anyhow::{Context, Error, Result, ensure};
use example_common::{Files, Settings};
use safetensors::SafeTensors;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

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

    let shards = Settings::read(files, "model.safetensors.index.json")?
        .get::<BTreeMap<String, String>>("weight_map")?;
    let shards: BTreeSet<_> =
        shards.map_or(["model.safetensors".into()].into(), |shards| shards.into_values().collect());
    let mut source = Source { config, files: Vec::new(), tensors: BTreeMap::new() };
    for (file, shard) in shards.iter().enumerate() {
        let bytes = source::map(&files.path(shard)?)?;
        let (header, metadata) =
            SafeTensors::read_metadata(&bytes).with_context(|| format!("{shard} is cut or damaged"))?;
        // Old files hold a copy of the frequencies, which follow from the settings.
        for (name, info) in
            metadata.tensors().into_iter().filter(|(name, _)| !name.ends_with("rotary_emb.inv_freq"))
        {
            let format =
                info.dtype.to_string().parse().with_context(|| format!("{name} is {}", info.dtype))?;
            let bytes = 8 + header + info.data_offsets.0..8 + header + info.data_offsets.1;
            let name = NAMES.iter().fold(name, |name, (own, usual)| name.replace(own, usual));
            source.tensors.insert(name, Tensor { shape: info.shape.clone(), format, file, bytes });
        }
        source.files.push(bytes);
    }
    if settings.get("tie_word_embeddings")?.unwrap_or(false) {
        source.tensors.remove("output.weight");
    } else {
        ensure!(
            source.tensors.contains_key("output.weight"),
            "it has no lm_head, and does not tie_word_embeddings"
        );
    }

    let mut tokenizer = files.parse("tokenizer.json", |bytes| {
        tokenizers::Tokenizer::from_bytes(bytes).map_err(Error::from_boxed)
    })?;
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
    Ok((
        source,
        Text {
            tokenizer: Tokenizer::Json(Box::new(tokenizer)),
            begin: settings.get("bos_token_id")?,
            ends,
            template,
        },
    ))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rope {
    #[serde(alias = "type")]
    rope_type: Option<String>,
    rope_theta: Option<f64>,
    partial_rotary_factor: Option<f64>,
}

fn config(settings: &Settings) -> Result<Config> {
    let kind = settings.get::<String>("model_type")?.unwrap_or("unnamed".into());
    ensure!(kind == "llama", "its model_type is {kind}, and only llama is supported");
    settings.require(json!({
        "hidden_act": "silu", "attention_bias": false, "mlp_bias": false, "rope_scaling": null, "rope_interleaved": false,
        "sliding_window": null, "quantization_config": null, "auto_map": null, "is_causal": true,
    }))?;
    let rope: Option<Rope> = settings.get("rope_parameters").context("scaled RoPE is not supported")?;
    let kind = rope.as_ref().and_then(|rope| rope.rope_type.as_deref()).unwrap_or("default");
    ensure!(kind == "default", "config.json sets rope_type to {kind}, and scaled RoPE is not supported");
    let share =
        rope.as_ref().and_then(|rope| rope.partial_rotary_factor).or(settings.get("partial_rotary_factor")?);
    ensure!(share.unwrap_or(1.0) == 1.0, "config.json sets a partial_rotary_factor, which is not supported");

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
        rope_base: rope.and_then(|rope| rope.rope_theta).or(settings.get("rope_theta")?).unwrap_or(1e4),
        split_pairs: true,
    })
}
