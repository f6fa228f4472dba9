//! Continues a text with a model of the Llama architecture, or measures its perplexity or its speed.

mod gguf;
mod hub;
mod model;
mod source;
mod text;
mod weights;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Parser};
use model::Model;
use source::Source;
use std::io::{Write, stdout};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Instant;
use text::{Text, Vocabulary};
use ukernel::quant::Format;
use ukernel::{Cpu, Matrix, MatrixMut, SummedIn, f16, op};

/// Runs a language model of the Llama architecture on ukernel.
#[derive(Parser)]
#[command(group = ArgGroup::new("task").required(true))]
struct Cli {
    /// The text to continue
    #[arg(group = "task")]
    prompt: Option<String>,
    /// A GGUF file, or a folder or a name on Hugging Face with safetensors
    #[arg(long, default_value = "HuggingFaceTB/SmolLM2-135M-Instruct")]
    model: String,
    /// Answer the prompt as a user's message, through the model's chat template
    #[arg(long, conflicts_with_all = ["perplexity", "speed"])]
    chat: bool,
    /// Round the weights to q8_0 or q4_0 as they load
    #[arg(long, value_name = "FORMAT")]
    quantise: Option<Format>,
    /// Round each layer's inputs and keep the cache in f16, as llama.cpp does
    #[arg(long)]
    fast: bool,
    /// The most tokens to write
    #[arg(long, default_value_t = 128)]
    tokens: usize,
    /// Sample, in place of taking the likeliest token
    #[arg(long, conflicts_with_all = ["perplexity", "speed"])]
    temperature: Option<f32>,
    /// For sampling that can be repeated
    #[arg(long, requires = "temperature")]
    seed: Option<u64>,
    /// By default, one for each core
    #[arg(long)]
    threads: Option<NonZero<u16>>,
    /// Measure the perplexity of a file's text, in the second half of each 512 tokens, as llama.cpp does
    #[arg(long, value_name = "FILE", group = "task", conflicts_with = "tokens")]
    perplexity: Option<PathBuf>,
    /// Measure the tokens a second for a prompt of so many, and for those after it, as the best of three runs
    #[arg(long, value_name = "PROMPT_TOKENS", group = "task")]
    speed: Option<NonZero<usize>>,
    /// Print the time of each kernel
    #[arg(long)]
    profile: bool,
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let temperature = cli.temperature.unwrap_or(0.0);
    ensure!((0.0..f32::INFINITY).contains(&temperature), "the temperature must be finite and not negative");
    let is_file = cli.model.ends_with(".gguf") || Path::new(&cli.model).is_file();
    let loaded = if is_file { gguf::load(cli.model.as_ref()) } else { hub::load(&cli.model) };
    let (source, text) = loaded.with_context(|| format!("cannot load {}", cli.model))?;
    // This thread is one of the pool, so the others stay awake between the layers.
    let threads = cli.threads.map_or(0, |threads| threads.get().into());
    rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build_global()?;
    if cli.fast { run::<f16>(&cli, source, text) } else { run::<f32>(&cli, source, text) }
}

fn run<C: SummedIn<f32>>(cli: &Cli, source: Source, text: Text) -> Result<()> {
    let mut tokens = match (&cli.prompt, &cli.perplexity) {
        (Some(prompt), _) if cli.chat => text.chat(prompt)?,
        (Some(prompt), _) => (text.encode)(prompt, true)?,
        (_, Some(path)) => {
            let content =
                std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
            (text.encode)(&content.trim_start_matches('\u{feff}').replace("\r\n", "\n"), true)?
        }
        _ => Vec::new(),
    };
    let opening = (text.encode)("", true)?.first().copied();
    // The weights can then use the tokenizer's memory.
    drop(text.encode);
    let model = &mut Model::<C>::load(source, cli.quantise, cli.fast)
        .with_context(|| format!("cannot load {}", cli.model))?;
    match cli.speed {
        Some(prompt) => speed(model, prompt.get(), cli.tokens)?,
        None if cli.perplexity.is_some() => perplexity(model, &mut tokens, opening)?,
        None => write(cli, model, &text.vocabulary, &tokens)?,
    }
    if cli.profile {
        eprintln!("\nOn {}:\n{}", model.cpu.name(), model.profile);
    }
    Ok(())
}

fn write(cli: &Cli, model: &mut Model<impl SummedIn<f32>>, text: &Vocabulary, prompt: &[u32]) -> Result<()> {
    ensure!(!prompt.is_empty(), "the prompt has no tokens");
    let (mut logits, start) = (vec![0.0; model.vocabulary()], Instant::now());
    model.read(prompt, &mut logits)?;
    let (reading, start) = (rate(prompt.len(), start), Instant::now());

    let mut rng = cli.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
    let (mut pending, mut written) = (Vec::new(), 0);
    while written < cli.tokens {
        let token = choose(model.cpu, &mut logits, cli.temperature.unwrap_or(0.0), rng.f64())? as u32;
        if text.ends.contains(&token) {
            break;
        }
        // A token may hold only part of a character, and then it waits for the rest.
        pending.push(token);
        let added = text.decode(&pending)?;
        if !added.ends_with(char::REPLACEMENT_CHARACTER) {
            write!(stdout(), "{added}").and_then(|()| stdout().flush())?;
            pending.clear();
        }
        written += 1;
        if prompt.len() + written > model.config.context {
            eprintln!("\nThe model's context of {} tokens is full.", model.config.context);
            break;
        }
        model.read(&[token], &mut logits)?;
    }
    writeln!(stdout(), "{}", text.decode(&pending)?)?;
    let (read, writing) = (prompt.len(), rate(written, start));
    eprintln!("Read {read} tokens at {reading:.0} a second, and wrote {written} at {writing:.0}.");
    Ok(())
}

/// The token at which the sum of the probabilities passes `chance`, or at no temperature the likeliest.
fn choose(cpu: Cpu, logits: &mut [f32], temperature: f32, mut chance: f64) -> Result<usize> {
    let (likeliest, scale) =
        (cpu.kernel(op::ArgMax).run(logits).expect("there are tokens"), temperature.recip());
    if scale.is_infinite() {
        return Ok(likeliest);
    }
    let mask = vec![0.0; logits.len()];
    cpu.kernel(op::MaskedSoftmax).run_in_place(
        MatrixMut::from_row(logits),
        scale,
        Matrix::from_row(&mask),
    )?;
    let drawn = logits.iter().position(|&share| {
        chance -= f64::from(share);
        chance < 0.0
    });
    Ok(drawn.unwrap_or(likeliest))
}

/// Each chunk starts with the `opening` token, if the model has one.
fn perplexity(model: &mut Model<impl SummedIn<f32>>, tokens: &mut [u32], opening: Option<u32>) -> Result<()> {
    /// The tokens whose logits are held at once.
    const STEP: usize = 32;
    let (length, vocabulary) = (model.config.context.clamp(4, 512), model.vocabulary());
    ensure!(tokens.len() >= length, "the text has {} tokens, and needs at least {length}", tokens.len());
    let (mut logits, mut losses) = (vec![0.0; STEP * vocabulary], Vec::new());
    for chunk in tokens.chunks_exact_mut(length) {
        chunk[0] = opening.unwrap_or(chunk[0]);
        model.clear();
        let (given, scored) = chunk.split_at(length / 2);
        model.read(given, &mut [])?;
        for (inputs, targets) in scored[..scored.len() - 1].chunks(STEP).zip(scored[1..].chunks(STEP)) {
            let logits = &mut logits[..inputs.len() * vocabulary];
            model.read(inputs, logits)?;
            model.cpu.kernel(op::LogSoftmax).run_in_place(MatrixMut::new(logits, inputs.len(), vocabulary)?);
            for (row, &target) in logits.chunks(vocabulary).zip(targets) {
                let log = row.get(target as usize).context("the tokenizer has more tokens than the model")?;
                losses.push(-log);
            }
        }
    }
    let mut perplexity = [model.cpu.kernel(op::Sum).run(&losses) / losses.len() as f32];
    model.cpu.kernel(op::Exp).run_in_place(&mut perplexity);
    Ok(writeln!(stdout(), "perplexity {:.4} over {} tokens", perplexity[0], losses.len())?)
}

fn speed(model: &mut Model<impl SummedIn<f32>>, prompt: usize, after: usize) -> Result<()> {
    model.fit(prompt.saturating_add(after))?;
    let tokens = Vec::from_iter((0..prompt + after).map(|_| fastrand::u32(..model.vocabulary() as u32)));
    let (mut logits, mut reading, mut writing) = (vec![0.0; model.vocabulary()], 0.0, 0.0);
    for _ in 0..3 {
        model.clear();
        let start = Instant::now();
        model.read(&tokens[..prompt], &mut logits)?;
        reading = rate(prompt, start).max(reading);
        let start = Instant::now();
        tokens[prompt..].chunks(1).try_for_each(|token| model.read(token, &mut logits))?;
        writing = rate(after, start).max(writing);
    }
    Ok(writeln!(stdout(), "{reading:.0} tokens a second for the prompt, and {writing:.1} after it")?)
}

fn rate(tokens: usize, start: Instant) -> f64 {
    tokens as f64 / start.elapsed().as_secs_f64()
}
