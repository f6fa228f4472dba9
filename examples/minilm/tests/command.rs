//! The command on a tiny made-up model, so that no download is needed.

use minilm::{Files, Model, Profile, Tokenizer, Workspace};
use safetensors::{Dtype, tensor::TensorView};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const FILES: [&str; 4] = ["config.json", "sentence_bert_config.json", "tokenizer.json", "model.safetensors"];

/// Writes a model of no layers that knows two words, and takes four tokens.
fn model(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("pool")).unwrap();
    let config = json!({
        "model_type": "bert", "hidden_act": "gelu", "num_hidden_layers": 0, "type_vocab_size": 1,
        "vocab_size": 3, "max_position_embeddings": 4, "hidden_size": 3, "intermediate_size": 3,
        "num_attention_heads": 1, "layer_norm_eps": 1e-12,
    });
    let tokenizer = json!({
        "normalizer": { "type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": false, "lowercase": false },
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

/// Sets one value in a JSON file of the model, which need not exist.
fn set(folder: &Path, file: &str, name: &str, value: Value) {
    let path = folder.join(file);
    let mut settings = fs::read(&path).map_or(json!({}), |bytes| serde_json::from_slice(&bytes).unwrap());
    settings[name] = value;
    fs::write(path, settings.to_string()).unwrap();
}

/// Gives the model these modules after its transformer.
fn set_modules(folder: &Path, classes: &[&str]) {
    let module =
        |class, path| json!({ "type": format!("sentence_transformers.models.{class}"), "path": path });
    let modules =
        [module("Transformer", "")].into_iter().chain(classes.iter().map(|class| module(class, "pool")));
    fs::write(folder.join("modules.json"), Value::from_iter(modules).to_string()).unwrap();
    set(folder, "pool/config.json", "word_embedding_dimension", json!(3));
}

#[test]
fn refuses_a_setting_by_its_name() {
    for (file, name, value) in [
        ("config.json", "position_embedding_type", json!("relative_key")),
        ("config.json", "is_decoder", json!(true)),
        ("config.json", "auto_map", json!({ "AutoModel": "own.Model" })),
        ("sentence_bert_config.json", "do_lower_case", json!("yes")),
        ("sentence_bert_config.json", "tokenizer_args", json!({ "do_lower_case": true })),
        ("tokenizer_config.json", "truncation_side", json!("left")),
        ("tokenizer_config.json", "tokenizer_class", json!("BertJapaneseTokenizer")),
        ("config_sentence_transformers.json", "default_prompt_name", json!("query")),
        ("config_sentence_transformers.json", "truncate_dim", json!(2)),
        ("pool/config.json", "pooling_mode_max_tokens", json!(true)),
        ("pool/config.json", "pooling_mode_cls_token", json!(true)),
        ("pool/config.json", "pooling_mode", json!("max")),
    ] {
        let folder = model("refused");
        set_modules(&folder, &["Pooling"]);
        set(&folder, file, name, value);
        let (code, _, messages) = run(&folder, &["up"]);
        assert!(code == Some(1) && messages.contains(file) && messages.contains(name), "{name}: {messages}");
    }
    let folder = model("refused");
    set_modules(&folder, &["Pooling", "Dense"]);
    let (code, _, messages) = run(&folder, &["up"]);
    assert!(code == Some(1) && messages.contains("models.Dense"), "{messages}");
}

fn tokens(folder: &Path, sentence: &str) -> Vec<u32> {
    Tokenizer::load(&Files::Folder(folder.into())).unwrap().encode(sentence).unwrap().ids
}

#[test]
fn honours_the_settings_of_the_text() {
    for (file, name, sentence, expected) in [
        ("sentence_bert_config.json", "do_lower_case", "UP", &[0, 1, 0][..]),
        ("tokenizer_config.json", "do_lower_case", "UP", &[0, 1, 0]),
        ("tokenizer_config.json", "strip_accents", "úp", &[0, 1, 0]),
        ("tokenizer_config.json", "tokenize_chinese_chars", "上up", &[0, 0, 1, 0]),
    ] {
        let folder = model("text");
        set(&folder, file, name, json!(false));
        assert_eq!(tokens(&folder, sentence), [0, 0, 0], "{name} in {file}");
        set(&folder, file, name, json!(true));
        assert_eq!(tokens(&folder, sentence), expected, "{name} in {file}");
    }
    let folder = model("text");
    set(&folder, "tokenizer.json", "post_processor", Value::Null);
    assert_eq!(tokens(&folder, "up up up up down"), [1; 4]);
}

#[test]
fn honours_the_pooling() {
    let folder = model("pooling");
    let check = |expected: f32| {
        let model = Model::load(ukernel::select(), &Files::Folder(folder.clone())).unwrap();
        let embedding = model.embed(&[1, 2, 2], &mut Workspace::default(), &mut Profile::default()).unwrap();
        assert!((embedding[0] - expected).abs() < 1e-6, "{embedding:?} should start with {expected}");
    };
    set(&folder, "config.json", "position_embedding_type", json!("absolute"));
    set_modules(&folder, &["Pooling"]);
    check(-1.5f32.sqrt() / 3.0);
    set_modules(&folder, &["Pooling", "Normalize"]);
    check(-0.5f32.sqrt());
    set(&folder, "pool/config.json", "pooling_mode_cls_token", json!(true));
    set(&folder, "pool/config.json", "pooling_mode_mean_tokens", json!(false));
    check(0.5f32.sqrt());
}
