//! Runs the command on a tiny made-up model.

mod sentencepiece;
mod tiny;

use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tiny::{CONTEXT, Tensor, Tiny};

/// The model as a folder, and as a GGUF file in it.
fn saved(name: &str, model: &Tiny) -> [PathBuf; 2] {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    model.write(&folder);
    [folder.clone(), folder.join("model.gguf")]
}

/// What it writes, or else its error.
fn run(model: &Path, arguments: &[&str]) -> Result<String, String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_llama")).arg("--model").arg(model).args(arguments).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!error.contains("panicked"), "{error}");
    if output.status.success() { Ok(out) } else { Err(error) }
}

#[track_caller]
fn refused(model: &Path, arguments: &[&str], words: &str) {
    let error = run(model, arguments).unwrap_err();
    assert!(error.contains(words), "{error}");
}

fn perplexity(model: &Path, file: &Path, options: &[&str]) -> f64 {
    let output = run(model, &[&["--perplexity", file.to_str().unwrap(), "--profile"], options].concat());
    output.unwrap().split(' ').nth(1).unwrap().parse().unwrap()
}

fn text(len: usize) -> String {
    "The quick brown fox jumps over the lazy dog. ".chars().cycle().take(len).collect()
}

#[test]
fn greedy_text_is_that_of_a_plain_forward_pass() {
    let (model, prompt) = (Tiny::new(), format!("Q: {} A:", text(261)));
    let (mut tokens, mut expected) = (tiny::tokens(&prompt), String::new());
    for _ in 0..4 {
        let logits = model.logits(&tokens).pop().unwrap();
        tokens.push((0..logits.len()).max_by(|&a, &b| logits[a].total_cmp(&logits[b])).unwrap());
        expected += &tiny::piece(*tokens.last().unwrap());
    }
    for path in saved("greedy", &model) {
        assert_eq!(run(&path, &[&prompt, "--tokens", "4", "--threads", "1"]), Ok(format!("{expected}\n")));
        assert_eq!(
            run(&path, &[&text(261), "--chat", "--tokens", "4", "--threads", "3"]),
            Ok(format!("{expected}\n"))
        );
    }
}

#[test]
fn perplexity_is_that_of_a_plain_forward_pass() {
    let model = Tiny::new();
    let expected = model.perplexity(&tiny::tokens(&text(CONTEXT)));
    let paths = saved("perplexity", &model);
    let file = paths[0].join("text.txt");
    fs::write(&file, format!("\u{feff}{}", text(CONTEXT + 9))).unwrap();
    let modes: [(&[&str], f64); 3] =
        [(&[], 1e-5), (&["--quantise", "q8_0", "--fast"], 0.01), (&["--quantise", "q4_0"], 0.2)];
    for (path, (options, share)) in paths.iter().flat_map(|path| modes.map(|mode| (path, mode))) {
        let found = perplexity(path, &file, options);
        assert!((found / expected - 1.0).abs() < share, "{options:?}: {found} for {expected}");
    }
}

#[test]
fn sampling_follows_its_seed_and_its_temperature() {
    let [_, path] = saved("sampling", &Tiny::new());
    let sample = |temperature, seed| {
        run(&path, &["Hi", "--tokens", "12", "--temperature", temperature, "--seed", seed]).unwrap()
    };
    assert_eq!(sample("1", "1"), sample("1", "1"));
    assert_ne!(sample("1", "1"), sample("1", "2"));
    assert_eq!(sample("1e-37", "1"), sample("0", "2"));
    refused(&path, &["Hi", "--temperature", "nan"], "temperature");
    refused(&path, &["Hi", "--seed", "1"], "--temperature");
    refused(&path, &["--speed", "2", "--chat"], "cannot be used with");
}

#[test]
fn a_text_stays_within_the_context() {
    let [_, path] = saved("context", &Tiny::new());
    refused(&path, &[&text(CONTEXT + 1)], "301 tokens, which is past the model's context of 300");
    refused(&path, &[""], "no tokens");
    assert!(run(&path, &[&text(CONTEXT - 1)]).unwrap().len() <= 5);
}

#[test]
fn llama_3_opens_a_text_unless_it_says_otherwise() {
    for (says, tokens) in [(None, 301), (Some(true), 301), (Some(false), 300)] {
        let mut model = Tiny::new();
        let metadata = model.metadata.as_object_mut().unwrap();
        metadata.remove("tokenizer.ggml.add_bos_token");
        metadata.extend(says.map(|flag| ("tokenizer.ggml.add_bos_token".into(), json!(flag))));
        model.metadata["tokenizer.ggml.pre"] = json!("llama-bpe");
        model.metadata["tokenizer.ggml.bos_token_id"] = json!(96);
        model.metadata["llama.context_length"] = json!(9);
        refused(&saved("opening", &model)[1], &[&text(300)], &format!("has {tokens} tokens"));
    }
}

#[test]
fn the_first_token_is_no_special_one() {
    let mut model = Tiny::new();
    model.metadata["tokenizer.ggml.tokens"][95] = json!("!!");
    model.metadata["tokenizer.ggml.merges"] = json!(["! !"]);
    refused(&saved("first", &model)[1], &[&"!!".repeat(301)], "has 301 tokens");
}

#[test]
fn what_is_not_implemented_is_named() {
    // A change to the model, and what the error says for each kind of file.
    type Case = (fn(&mut Tiny), [&'static str; 2]);
    let cases: [Case; 10] = [
        (
            |m| {
                (m.config["rope_parameters"], m.metadata["tokenizer.ggml.pre"]) =
                    (json!({ "type": "linear", "factor": 8 }), json!("new"))
            },
            ["scaled RoPE", "tokenizer.ggml.pre"],
        ),
        (
            |m| (m.config["vocab_size"], m.metadata["llama.vocab_size"]) = (json!(5), json!(5)),
            ["call for [5, 64]"; 2],
        ),
        (
            |m| {
                (m.config["eos_token_id"], m.metadata["tokenizer.ggml.eos_token_id"]) =
                    (json!(999), json!(999))
            },
            ["token 999"; 2],
        ),
        (
            |m| {
                (m.config["model_type"], m.metadata["general.architecture"]) =
                    (json!("gemma"), json!("gemma"))
            },
            ["gemma"; 2],
        ),
        (
            |m| {
                (m.config["rope_scaling"], m.metadata["llama.rope.scaling.type"]) =
                    (json!({ "factor": 8 }), json!("yarn"))
            },
            ["rope_scaling", "llama.rope.scaling.type"],
        ),
        (
            |m| {
                (m.config["rope_parameters"], m.metadata["llama.expert_count"]) =
                    (json!({ "rope_type": "llama3" }), json!(8))
            },
            ["scaled RoPE", "llama.expert_count"],
        ),
        (
            |m| {
                (m.config["num_key_value_heads"], m.metadata["llama.attention.head_count_kv"]) =
                    (json!(3), json!(3))
            },
            ["3 key heads"; 2],
        ),
        (
            |m| {
                (m.config["intermediate_size"], m.metadata["llama.feed_forward_length"]) =
                    (json!(32), json!(32))
            },
            ["has the shape [96, 64]"; 2],
        ),
        (|m| drop(m.tensors.remove("blk.1.ffn_up.weight")), ["lacks the tensor blk.1.ffn_up.weight"; 2]),
        (
            |m| {
                drop(m.tensors.insert(
                    "extra.bias".into(),
                    Tensor { own_name: "extra.bias".into(), shape: vec![8], values: vec![0.0; 8] },
                ))
            },
            ["extra.bias, which is no part"; 2],
        ),
    ];
    for (change, messages) in cases {
        let mut model = Tiny::new();
        change(&mut model);
        saved("unsupported", &model)
            .iter()
            .zip(messages)
            .for_each(|(path, words)| refused(path, &["Hi"], words));
    }
}

#[test]
fn a_damaged_file_is_named() {
    let mut model = Tiny::new();
    model.tensors.get_mut("blk.0.attn_v.weight").unwrap().values[0] = f32::NAN;
    let [folder, gguf] = saved("damaged", &model);
    refused(&gguf, &["Hi"], "not finite");
    refused(&gguf, &["--speed", "2"], "not finite");
    for (path, file) in [(&gguf, gguf.clone()), (&folder, folder.join("model.safetensors"))] {
        let bytes = fs::read(&file).unwrap();
        for len in [0, 3, 30, 1500, bytes.len() - 1] {
            fs::write(&file, &bytes[..len]).unwrap();
            refused(path, &["Hi"], "cut");
        }
    }
    refused(&folder.join("absent.gguf"), &["Hi"], "absent.gguf");
}
