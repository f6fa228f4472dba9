//! A tiny made-up model, in both kinds of file, and a plain forward pass of it in f64.

use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub const CONTEXT: usize = 300;
pub const WIDTH: usize = 64;
const HEAD: usize = 16;
const KEYS: usize = 2 * HEAD;
/// Each printable ASCII character, a space, `ab`, and the end.
const VOCABULARY: usize = 97;

/// Hugging Face's name for each tensor of a layer, GGUF's, and its shape.
const LAYER: [(&str, &str, &[usize]); 9] = [
    ("input_layernorm", "attn_norm", &[WIDTH]),
    ("self_attn.q_proj", "attn_q", &[WIDTH, WIDTH]),
    ("self_attn.k_proj", "attn_k", &[KEYS, WIDTH]),
    ("self_attn.v_proj", "attn_v", &[KEYS, WIDTH]),
    ("self_attn.o_proj", "attn_output", &[WIDTH, WIDTH]),
    ("post_attention_layernorm", "ffn_norm", &[WIDTH]),
    ("mlp.gate_proj", "ffn_gate", &[96, WIDTH]),
    ("mlp.up_proj", "ffn_up", &[96, WIDTH]),
    ("mlp.down_proj", "ffn_down", &[WIDTH, 96]),
];

pub struct Tensor {
    pub own_name: String,
    pub shape: Vec<usize>,
    pub values: Vec<f32>,
}

pub struct Tiny {
    /// By GGUF's names.
    pub tensors: BTreeMap<String, Tensor>,
    pub config: Value,
    pub metadata: Value,
}

fn pieces() -> Vec<String> {
    ('!'..='~').map(String::from).chain(["Ġ", "ab", "<|end|>"].map(String::from)).collect()
}

/// The tokens of a text without `ab`.
pub fn tokens(text: &str) -> Vec<usize> {
    text.bytes().map(|byte| if byte == b' ' { 94 } else { usize::from(byte - b'!') }).collect()
}

pub fn piece(token: usize) -> String {
    pieces()[token].replace('Ġ', " ")
}

impl Tiny {
    pub fn new() -> Tiny {
        Tiny::with_vocabulary(VOCABULARY)
    }

    /// With embeddings for so many tokens.
    pub fn with_vocabulary(size: usize) -> Tiny {
        let (mut rng, mut tensors) = (fastrand::Rng::with_seed(1), BTreeMap::new());
        let mut add = |own_name: &str, name: &str, shape: &[usize]| {
            let values = (0..shape.iter().product())
                .map(|_| if shape.len() == 1 { 0.5 + rng.f32() } else { (rng.f32() - 0.5) / 2.0 });
            let tensor = Tensor {
                own_name: format!("{own_name}.weight"),
                shape: shape.into(),
                values: values.collect(),
            };
            tensors.insert(format!("{name}.weight"), tensor);
        };
        add("model.embed_tokens", "token_embd", &[size, WIDTH]);
        add("model.norm", "output_norm", &[WIDTH]);
        add("lm_head", "output", &[size, WIDTH]);
        for (layer, (own_name, name, shape)) in (0..2).flat_map(|layer| LAYER.map(|tensor| (layer, tensor))) {
            add(&format!("model.layers.{layer}.{own_name}"), &format!("blk.{layer}.{name}"), shape);
        }
        let config = json!({
            "model_type": "llama", "num_hidden_layers": 2, "hidden_size": WIDTH, "intermediate_size": 96, "num_attention_heads": 4,
            "num_key_value_heads": 2, "max_position_embeddings": CONTEXT, "rms_norm_eps": 1e-5, "rope_theta": 500.0, "eos_token_id": [96],
        });
        let metadata = json!({
            "general.architecture": "llama", "llama.block_count": 2, "llama.embedding_length": WIDTH, "llama.feed_forward_length": 96,
            "llama.attention.head_count": 4, "llama.attention.head_count_kv": 2, "llama.context_length": CONTEXT,
            "llama.attention.layer_norm_rms_epsilon": 1e-5, "llama.rope.freq_base": 500.0,
            "tokenizer.ggml.model": "gpt2", "tokenizer.ggml.pre": "gpt-2", "tokenizer.ggml.tokens": pieces(), "tokenizer.ggml.merges": ["a b"],
            "tokenizer.ggml.eos_token_id": 96, "tokenizer.ggml.add_bos_token": false, "tokenizer.ggml.add_space_prefix": false,
            "tokenizer.ggml.clean_spaces": false, "tokenizer.chat_template": "Q: {{ messages[0].content.strip() }} A:",
        });
        Tiny { tensors, config, metadata }
    }

    /// Writes Hugging Face's files, and `model.gguf`.
    pub fn write(&self, folder: &Path) {
        let (mut header, mut data) = (json!({}), Vec::new());
        for Tensor { own_name, shape, values } in self.tensors.values() {
            header[own_name] = json!({ "dtype": "F32", "shape": shape, "data_offsets": [data.len(), data.len() + 4 * values.len()] });
            data.extend(values.iter().flat_map(|value| value.to_le_bytes()));
        }
        let level = json!({ "type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true });
        let model = json!({ "type": "BPE", "vocab": BTreeMap::from_iter(pieces().into_iter().zip(0..)), "merges": ["a b"] });
        for (name, bytes) in [
            ("model.safetensors", [string(&header.to_string()), data].concat()),
            ("config.json", self.config.to_string().into()),
            (
                "tokenizer.json",
                json!({ "model": model, "pre_tokenizer": level, "decoder": level }).to_string().into(),
            ),
            ("chat_template.jinja", self.metadata["tokenizer.chat_template"].as_str().unwrap().into()),
            ("model.gguf", self.gguf()),
        ] {
            fs::write(folder.join(name), bytes).unwrap();
        }
    }

    fn gguf(&self) -> Vec<u8> {
        let metadata = self.metadata.as_object().unwrap();
        let (mut file, mut data) = (
            [b"GGUF".to_vec(), word(3), count(self.tensors.len()), count(metadata.len())].concat(),
            Vec::new(),
        );
        for (key, value) in metadata {
            let (kind, bytes) = typed(value);
            file.extend([string(key), word(kind), bytes].concat());
        }
        for (name, Tensor { shape, values, .. }) in &self.tensors {
            let sizes = shape.iter().rev().flat_map(|&size| count(size)).collect();
            file.extend([string(name), word(shape.len() as u32), sizes, word(0), count(data.len())].concat());
            // GGUF puts the two rows of a rotated pair side by side.
            let is_rotated = name.contains("attn_q") || name.contains("attn_k");
            let row = |row: usize| {
                if is_rotated { row / HEAD * HEAD + row % HEAD / 2 + row % 2 * HEAD / 2 } else { row }
            };
            data.extend(
                (0..values.len()).flat_map(|k| values[row(k / WIDTH) * WIDTH + k % WIDTH].to_le_bytes()),
            );
        }
        file.resize(file.len().next_multiple_of(32), 0);
        [file, data].concat()
    }

    /// Over the tokens past the middle one.
    pub fn perplexity(&self, tokens: &[usize]) -> f64 {
        let loss = |(logits, &next): (&Vec<f64>, &usize)| {
            logits.iter().map(|logit| logit.exp()).sum::<f64>().ln() - logits[next]
        };
        let logits = self.logits(tokens);
        let losses = Vec::from_iter(logits.iter().zip(&tokens[1..]).skip(tokens.len() / 2).map(loss));
        (losses.iter().sum::<f64>() / losses.len() as f64).exp()
    }

    /// The logits after each token.
    pub fn logits(&self, tokens: &[usize]) -> Vec<Vec<f64>> {
        let tensor = |name: &str| {
            Vec::from_iter(
                self.tensors[&format!("{name}.weight")].values.iter().map(|&value| f64::from(value)),
            )
        };
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let linear = |name: &str, x: &[Vec<f64>]| {
            let w = tensor(name);
            Vec::from_iter(x.iter().map(|x| Vec::from_iter(w.chunks(x.len()).map(|w| dot(w, x)))))
        };
        let norm = |name: &str, x: &[Vec<f64>]| {
            let normed = |x: &Vec<f64>| {
                let size = (dot(x, x) / WIDTH as f64 + 1e-5).sqrt();
                Vec::from_iter(x.iter().zip(tensor(name)).map(|(x, gain)| x / size * gain))
            };
            Vec::from_iter(x.iter().map(normed))
        };
        let pairwise = |x: &mut [Vec<f64>], y: Vec<Vec<f64>>, f: fn(f64, f64) -> f64| {
            x.iter_mut().flatten().zip(y.into_iter().flatten()).for_each(|(x, y)| *x = f(*x, y));
        };
        let mut x = Vec::from_iter(
            tokens.iter().map(|token| tensor("token_embd")[token * WIDTH..][..WIDTH].to_vec()),
        );
        for layer in 0..2 {
            let name = |part: &str| format!("blk.{layer}.{part}");
            let normed = norm(&name("attn_norm"), &x);
            let [mut q, mut k, v] = ["attn_q", "attn_k", "attn_v"].map(|part| linear(&name(part), &normed));
            for (position, row) in q.iter_mut().enumerate().chain(k.iter_mut().enumerate()) {
                for a in (0..row.len()).filter(|a| a % HEAD < HEAD / 2) {
                    let (b, (sine, cosine)) = (
                        a + HEAD / 2,
                        (position as f64 * 500f64.powf(-2.0 * (a % HEAD) as f64 / HEAD as f64)).sin_cos(),
                    );
                    (row[a], row[b]) = (row[a] * cosine - row[b] * sine, row[b] * cosine + row[a] * sine);
                }
            }
            for (position, row) in q.iter_mut().enumerate() {
                for (head, query) in row.chunks_mut(HEAD).enumerate() {
                    let first = head / 2 * HEAD;
                    let weights = Vec::from_iter(
                        k[..=position].iter().map(|key| (dot(query, &key[first..]) / 4.0).exp()),
                    );
                    let sum: f64 = weights.iter().sum();
                    (0..HEAD).for_each(|at| {
                        query[at] = weights.iter().zip(&v).map(|(w, v)| w * v[first + at]).sum::<f64>() / sum
                    });
                }
            }
            pairwise(&mut x, linear(&name("attn_output"), &q), |x, y| x + y);
            let normed = norm(&name("ffn_norm"), &x);
            let mut gate = linear(&name("ffn_gate"), &normed);
            pairwise(&mut gate, linear(&name("ffn_up"), &normed), |gate, up| {
                gate / (1.0 + (-gate).exp()) * up
            });
            pairwise(&mut x, linear(&name("ffn_down"), &gate), |x, y| x + y);
        }
        linear("output", &norm("output_norm", &x))
    }
}

/// GGUF's number for a value's type, and its bytes. Whole numbers are u32, but i32 in an array.
fn typed(value: &Value) -> (u32, Vec<u8>) {
    match value {
        Value::Number(n) if n.is_u64() => (4, word(n.as_u64().unwrap() as u32)),
        Value::Number(n) => (6, word((n.as_f64().unwrap() as f32).to_bits())),
        Value::Bool(flag) => (7, vec![u8::from(*flag)]),
        Value::Array(all) => {
            let kind = if all[0].is_u64() { 5 } else { typed(&all[0]).0 };
            (9, [word(kind), count(all.len()), all.iter().flat_map(|one| typed(one).1).collect()].concat())
        }
        text => (8, string(text.as_str().unwrap())),
    }
}

fn word(n: u32) -> Vec<u8> {
    n.to_le_bytes().into()
}

fn count(n: usize) -> Vec<u8> {
    (n as u64).to_le_bytes().into()
}

/// A length, and then the bytes.
fn string(text: &str) -> Vec<u8> {
    [&(text.len() as u64).to_le_bytes()[..], text.as_bytes()].concat()
}
