//! Checks the example's embeddings against ONNX Runtime's, and times it beside ONNX Runtime and candle.

mod peers;

use anyhow::{Result, ensure};
use clap::Parser;
use minilm::{DEFAULT_MODEL, Files, Model, Profile, Tokenizer, Workspace};
use peers::Embed;
use std::path::PathBuf;
use std::time::Instant;
use ukernel::Cpu;

/// The most that a component may differ.
const TOLERANCE: f32 = 1e-5;

const TEXT: &str = "The ferry left an hour late, because fog had settled over the harbour during the night. ";

/// Checks the embeddings of every ISA against ONNX Runtime, and times the best beside it and candle.
#[derive(Parser)]
struct Cli {
    /// The path of libonnxruntime
    onnxruntime: PathBuf,
    /// A folder, or a name on Hugging Face
    #[arg(long, default_value = DEFAULT_MODEL)]
    model: String,
    /// The same model as onnx/model.onnx
    #[arg(long, default_value = "Xenova/all-MiniLM-L6-v2")]
    onnx_model: String,
    /// Time the forward pass as the best of this many turns, in place of the check
    #[arg(long, value_name = "TURNS", value_parser = clap::value_parser!(u32).range(1..))]
    time: Option<u32>,
}

fn main() -> Result<()> {
    // SAFETY: no other thread has started. candle takes its number of threads from these.
    unsafe {
        std::env::set_var("RAYON_NUM_THREADS", "1");
        std::env::set_var("CANDLE_NUM_THREADS", "1");
    }
    let cli = Cli::parse();
    let files = Files::new(&cli.model)?;
    let onnx = peers::onnx_runtime(&cli.onnxruntime, &Files::new(&cli.onnx_model)?)?;
    match cli.time {
        None => check(&files, onnx),
        Some(turns) => race(&files, onnx, turns),
    }
}

fn ours(cpu: Cpu, files: &Files) -> Result<Embed> {
    let (model, mut workspace, mut profile) =
        (Model::load(cpu, files)?, Workspace::default(), Profile::default());
    Ok(Box::new(move |tokens| model.embed(tokens, &mut workspace, &mut profile)))
}

/// The largest difference of a component, which must be within the tolerance.
fn difference(name: &str, embedding: &[f32], expected: &[f32]) -> Result<f32> {
    ensure!(embedding.len() == expected.len(), "{name} and ONNX Runtime run models of different widths");
    let largest =
        embedding.iter().zip(expected).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap_or(0.0);
    ensure!(largest <= TOLERANCE, "{name} differs from ONNX Runtime by {largest:e}");
    Ok(largest)
}

fn check(files: &Files, mut onnx: Embed) -> Result<()> {
    let tokenizer = Tokenizer::load(files)?;
    let sentences =
        ["", "Hello", "Zwölf Boxkämpfer, 東京, 3.14159 🙂", TEXT, &TEXT.repeat(7), &TEXT.repeat(40)];
    let mut cases = Vec::new();
    for sentence in sentences {
        let tokens = tokenizer.encode(sentence)?.ids;
        cases.push((onnx(&tokens)?, tokens));
    }
    println!("Sentences of {:?} tokens", cases.iter().map(|(_, tokens)| tokens.len()).collect::<Vec<_>>());
    for cpu in ukernel::supported() {
        let (mut embed, mut largest) = (ours(cpu, files)?, 0.0f32);
        for (expected, tokens) in &cases {
            largest = largest.max(difference(cpu.name(), &embed(tokens)?, expected)?);
        }
        println!("{}: within {largest:.1e} of ONNX Runtime in every component", cpu.name());
    }
    Ok(())
}

fn race(files: &Files, onnx: Embed, turns: u32) -> Result<()> {
    let cpu = ukernel::select();
    let text = Tokenizer::load(files)?.encode(&TEXT.repeat(10))?.ids;
    let mut contenders =
        [("ONNX Runtime", onnx), ("candle", peers::candle(files)?), (cpu.name(), ours(cpu, files)?)];
    println!("| Tokens | ukernel on {}, ms | ONNX Runtime, ms | Ratio | candle, ms | Ratio |", cpu.name());
    println!("|---|---|---|---|---|---|");
    for length in [16, 128] {
        let tokens: Vec<u32> = text.iter().copied().cycle().take(length).collect();
        let expected = contenders[0].1(&tokens)?;
        let mut best = [f64::INFINITY; 3];
        for _ in 0..turns {
            for ((name, embed), best) in contenders.iter_mut().zip(&mut best) {
                // The first pass also brings back what the others pushed out of the caches.
                difference(name, &embed(&tokens)?, &expected)?;
                let start = Instant::now();
                embed(&tokens)?;
                *best = best.min(1e3 * start.elapsed().as_secs_f64());
            }
        }
        let [onnx, candle, ours] = best;
        println!(
            "| {length} | {ours:.2} | {onnx:.2} | {:.2}× | {candle:.2} | {:.2}× |",
            onnx / ours,
            candle / ours
        );
    }
    Ok(())
}
