//! The tiny model with a made-up SentencePiece vocabulary.

use crate::tiny::{Tiny, WIDTH};
use crate::{perplexity, refused, run, saved};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;

/// Tokens 259 and on, with their scores. These are not in the order of the tokens, and they keep `▁cat` out of reach.
const WORDS: [(&str, f32); 15] = [
    ("▁t", -3.0),
    ("he", -2.0),
    ("▁the", -5.0),
    ("at", -6.0),
    ("▁c", -7.0),
    ("ca", -1.0),
    ("▁▁", -9.0),
    ("▁cat", -4.0),
    ("é", -10.0),
    ("▁", -11.0),
    ("t", -12.0),
    ("h", -13.0),
    ("e", -14.0),
    ("c", -15.0),
    ("a", -16.0),
];

/// Each token's piece, score and type: unknown, control, byte, normal, and user-defined.
fn vocabulary() -> Vec<(String, f32, u8)> {
    let mut all = vec![("<unk>".into(), 0.0, 2), ("<s>".into(), 0.0, 3), ("</s>".into(), 0.0, 3)];
    all.extend((0..=255).map(|byte| (format!("<0x{byte:02X}>"), 0.0, 6)));
    all.extend(WORDS.map(|(piece, score)| (piece.into(), score, 1)));
    all.push(("<user>".into(), 0.0, 4));
    all
}

fn model() -> Tiny {
    let (pieces, scores, types): (Vec<_>, Vec<_>, Vec<_>) = vocabulary().into_iter().collect();
    let mut model = Tiny::with_vocabulary(pieces.len());
    let metadata = model.metadata.as_object_mut().unwrap();
    metadata.retain(|key, _| !key.starts_with("tokenizer.ggml."));
    let own = json!({
        "model": "llama", "tokens": pieces, "scores": scores, "token_type": types, "bos_token_id": 1, "eos_token_id": 2,
    });
    metadata.extend(
        own.as_object().unwrap().iter().map(|(key, value)| (format!("tokenizer.ggml.{key}"), value.clone())),
    );
    model.config["eos_token_id"] = json!(2);
    model
}

/// The command does not print its tokens, but the perplexity of a text that just fills the context depends on each.
#[test]
fn tokens_are_those_of_sentencepiece() {
    let cases: [(&str, &[usize]); 6] = [
        // From Python's sentencepiece 0.2.3: a BPE model of this vocabulary, with byte fallback and a dummy prefix.
        ("the cat at the hat", &[1, 261, 268, 264, 269, 268, 262, 261, 268, 270, 262]),
        (" the cat", &[1, 268, 261, 268, 264, 269]),
        ("  the   cat ", &[1, 265, 261, 265, 268, 264, 269, 268]),
        ("thé\n日🙂 cat", &[1, 259, 270, 267, 13, 233, 154, 168, 243, 162, 156, 133, 268, 264, 269]),
        // From llama.cpp, which also finds control tokens in a text, and puts the prefix after each special one.
        ("the</s> at</s>the", &[1, 261, 2, 265, 262, 2, 261]),
        ("the<user>the cat", &[1, 261, 274, 261, 268, 264, 269]),
    ];
    for (text, tokens) in cases {
        let mut model = model();
        model.metadata["llama.context_length"] = json!(tokens.len());
        let [folder, gguf] = saved("sentencepiece-tokens", &model);
        let file = folder.join("text.txt");
        fs::write(&file, text).unwrap();
        let (found, expected) = (perplexity(&gguf, &file, &[]), model.perplexity(tokens));
        assert!((found / expected - 1.0).abs() < 1e-4, "{text:?}: {found} for {expected}");
    }
}

#[test]
fn a_letter_that_would_be_misread_is_refused() {
    refused(&saved("sentencepiece-letter", &model())[1], &["Ġanni"], "Ġ");
}

#[test]
fn spaces_and_split_characters_are_streamed() {
    let bytes = |text: &str| Vec::from_iter(text.bytes().map(|byte| 3 + usize::from(byte)));
    // A prompt, its last token and the tokens that follow, and their text.
    let cases = [
        ("the", vec![261, 266, 265, 262, 2], " cat  at"),
        ("", vec![1, 261, 267, 2], " theé"),
        ("the", [vec![261], bytes("€😀\n"), vec![266, 2]].concat(), "€😀\n cat"),
        ("日本", [&bytes("本")[2..], &bytes("😀ñ"), &[2]].concat(), "😀ñ"),
        ("the", [&[261], &bytes("€")[..1], &[266], &bytes("ß")[..1], &[2]].concat(), "\u{fffd} cat\u{fffd}"),
    ];
    for (prompt, script, expected) in cases {
        let paths = saved("sentencepiece-stream", &reciting(&script));
        // Llama 2's decoder, which drops a text's first space.
        let decoders = json!([
            { "type": "Replace", "pattern": { "String": "▁" }, "content": " " }, { "type": "ByteFallback" },
            { "type": "Fuse" }, { "type": "Strip", "content": " ", "start": 1, "stop": 0 },
        ]);
        let pieces = BTreeMap::from_iter(vocabulary().into_iter().map(|(piece, ..)| piece).zip(0..));
        let tokenizer = json!({
            "model": { "type": "BPE", "vocab": pieces, "merges": ["h e", "▁ t", "▁t he"], "byte_fallback": true },
            "pre_tokenizer": { "type": "Metaspace", "replacement": "▁" },
            "decoder": { "type": "Sequence", "decoders": decoders },
        });
        fs::write(paths[0].join("tokenizer.json"), tokenizer.to_string()).unwrap();
        // That tokenizer has no opening token, so it takes no empty prompt.
        for path in &paths[usize::from(prompt.is_empty())..] {
            assert_eq!(run(path, &[prompt]), Ok(format!("{expected}\n")), "{}", path.display());
        }
    }
}

/// A model that follows each of these distinct tokens with the next: no layer adds anything, and the next's output row is the
/// token's embedding.
fn reciting(script: &[usize]) -> Tiny {
    let mut model = model();
    for (name, tensor) in &mut model.tensors {
        if name.starts_with("blk.") || name == "output.weight" {
            tensor.values.fill(0.0);
        }
    }
    for pair in script.windows(2) {
        let embedding = model.tensors["token_embd.weight"].values[pair[0] * WIDTH..][..WIDTH].to_vec();
        let output = &mut model.tensors.get_mut("output.weight").unwrap().values;
        output[pair[1] * WIDTH..][..WIDTH].copy_from_slice(&embedding);
    }
    model
}
