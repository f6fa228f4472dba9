//! The command on a tiny made-up model, so that no download is needed.

use safetensors::{Dtype, tensor::TensorView};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const FILES: [&str; 4] = ["config.json", "sentence_bert_config.json", "tokenizer.json", "model.safetensors"];

/// Writes a model of no layers that knows two words, and takes four tokens.
fn model(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    let config = json!({
        "model_type": "bert", "hidden_act": "gelu", "num_hidden_layers": 0, "type_vocab_size": 1,
        "vocab_size": 3, "max_position_embeddings": 4, "hidden_size": 3, "intermediate_size": 3,
        "num_attention_heads": 1, "layer_norm_eps": 1e-12,
    });
    let tokenizer = json!({
        "pre_tokenizer": { "type": "Whitespace" },
        "post_processor": { "type": "BertProcessing", "cls": ["#", 0], "sep": ["#", 0] },
        "model": { "type": "WordLevel", "unk_token": "#", "vocab": { "#": 0, "up": 1, "down": 2 } },
    });
    for (file, value) in FILES.iter().zip([config, json!({ "max_seq_length": 4 }), tokenizer]) {
        fs::write(folder.join(file), value.to_string()).unwrap();
    }
    let tensors = [
        ("word_embeddings.weight", vec![3, 3], vec![0.0, 0.0, 0.0, 1.0, 0.0, -1.0, -1.0, 0.0, 1.0]),
        ("position_embeddings.weight", vec![4, 3], vec![0.0; 12]),
        ("token_type_embeddings.weight", vec![1, 3], vec![0.0; 3]),
        ("LayerNorm.weight", vec![3], vec![1.0; 3]),
        ("LayerNorm.bias", vec![3], vec![0.0; 3]),
    ];
    let bytes = |values: Vec<f32>| values.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>();
    let tensors = tensors.map(|(name, shape, values)| (format!("embeddings.{name}"), shape, bytes(values)));
    let views = tensors
        .iter()
        .map(|(name, shape, data)| (name, TensorView::new(Dtype::F32, shape.clone(), data).unwrap()));
    fs::write(folder.join(FILES[3]), safetensors::serialize(views, None).unwrap()).unwrap();
    folder
}

/// The exit code, the output and the messages.
fn run(folder: &Path, sentences: &[&str]) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_minilm"))
        .arg("--model")
        .arg(folder)
        .args(sentences)
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn prints_similarities_and_says_what_it_cuts() {
    let (code, out, messages) = run(&model("whole"), &["up", "down down up up up"]);
    assert_eq!(code, Some(0), "{messages}");
    assert!(out.starts_with(" 1.000 -1.000  up\n-1.000  1.000  down"), "{out}");
    assert!(out.contains("layer_norm"), "{out}");
    assert_eq!(messages, "Sentence 2 is cut from 7 tokens to the model's limit of 4.\n");
}

#[test]
fn names_a_missing_or_damaged_file() {
    for file in FILES {
        let folder = model(file);
        let path = folder.join(file);
        let bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..bytes.len() - 3]).unwrap();
        let damaged = run(&folder, &["up"]);
        fs::remove_file(&path).unwrap();
        for ((code, out, messages), fault) in
            [(damaged, "is damaged"), (run(&folder, &["up"]), "cannot read")]
        {
            assert_eq!((code, out.as_str()), (Some(1), ""));
            assert!(messages.contains(fault) && messages.contains(path.to_str().unwrap()), "{messages}");
        }
    }
}

#[test]
fn names_a_missing_folder() {
    let (code, _, messages) = run(Path::new("./nowhere"), &["up"]);
    assert!(code == Some(1) && messages.contains("there is no folder ./nowhere"), "{messages}");
}
