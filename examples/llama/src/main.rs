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
use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Instant;
use text::{Stream, Text};
use ukernel::quant::Format;
use ukernel::{Matrix, MatrixMut, SummedIn, f16, op};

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
    ensure!(
        (0.0..f32::INFINITY).contains(&cli.temperature.unwrap_or(0.0)),
        "the temperature must be finite and not negative"
    );
    let is_file = cli.model.ends_with(".gguf") || Path::new(&cli.model).is_file();
    let loaded = if is_file { gguf::load(cli.model.as_ref()) } else { hub::load(&cli.model) };
    let (source, text) = loaded.with_context(|| format!("cannot load {}", cli.model))?;
    // This thread is one of the pool, so the others stay awake between the layers.
    let threads = cli.threads.map_or(0, |threads| threads.get().into());
    rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build_global()?;
    if cli.fast { run::<f16>(&cli, &source, text) } else { run::<f32>(&cli, &source, text) }
}

fn run<C: SummedIn<f32>>(cli: &Cli, source: &Source, text: Text) -> Result<()> {
    let tokens = match (&cli.prompt, &cli.perplexity) {
        (Some(prompt), _) if cli.chat => text.chat(prompt)?,
        (Some(prompt), _) => text.encode(prompt, true)?,
        (_, Some(path)) => {
            let content =
                std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
            text.encode(&content.trim_start_matches('\u{feff}').replace("\r\n", "\n"), true)?
        }
        _ => Vec::new(),
    };
    let (opening, stream) = (text.encode("", true)?.first().copied(), text.into_stream(&tokens)?);
    let model = &mut Model::<C>::load(source, cli.quantise, cli.fast)
        .with_context(|| format!("cannot load {}", cli.model))?;
    match cli.speed {
        Some(prompt) => speed(model, prompt.get(), cli.tokens)?,
        None if cli.perplexity.is_some() => perplexity(model, tokens, opening)?,
        None => write(cli, model, stream, &tokens)?,
    }
    if cli.profile {
        eprintln!("\nOn {}:\n{}", model.cpu.name(), model.profile);
    }
    Ok(())
}

fn write<C: SummedIn<f32>>(
    cli: &Cli,
    model: &mut Model<C>,
    mut stream: Stream,
    prompt: &[u32],
) -> Result<()> {
    ensure!(!prompt.is_empty(), "the prompt has no tokens");
    let (cpu, mut logits, start) = (model.cpu, vec![0.0; model.vocabulary()], Instant::now());
    model.read(prompt, &mut logits)?;
    let (reading, start) = (start.elapsed().as_secs_f64(), Instant::now());

    let (mut rng, zeros) =
        (cli.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed), vec![0.0; logits.len()]);
    let (mut out, mut written) = (std::io::stdout(), 0);
    while written < cli.tokens {
        let mut token = cpu.kernel(op::ArgMax).run(&logits).expect("there are tokens");
        if let Some(scale) = cli.temperature.map(f32::recip).filter(|scale| scale.is_finite()) {
            cpu.kernel(op::MaskedSoftmax).run_in_place(
                MatrixMut::from_row(&mut logits),
                scale,
                Matrix::from_row(&zeros),
            )?;
            let mut left = rng.f64();
            token = logits
                .iter()
                .position(|&share| {
                    left -= f64::from(share);
                    left < 0.0
                })
                .unwrap_or(token);
        }
        if stream.ends.contains(&(token as u32)) {
            break;
        }
        write!(out, "{}", stream.next(Some(token as u32))?)?;
        out.flush()?;
        written += 1;
        if prompt.len() + written > model.config.context {
            eprintln!("\nThe model's context of {} tokens is full.", model.config.context);
            break;
        }
        model.read(&[token as u32], &mut logits)?;
    }
    writeln!(out, "{}", stream.next(None)?)?;
    let rates = [prompt.len() as f64 / reading, written as f64 / start.elapsed().as_secs_f64()];
    eprintln!(
        "Read {} tokens at {:.0} a second, and wrote {written} at {:.0}.",
        prompt.len(),
        rates[0],
        rates[1]
    );
    Ok(())
}

/// Each chunk starts with the `opening` token, if the model has one.
fn perplexity<C: SummedIn<f32>>(
    model: &mut Model<C>,
    mut tokens: Vec<u32>,
    opening: Option<u32>,
) -> Result<()> {
    /// The tokens whose logits are held at once.
    const STEP: usize = 32;
    let (length, vocabulary) = (model.config.context.clamp(4, 512), model.vocabulary());
    ensure!(tokens.len() >= length, "the text has {} tokens, and needs at least {length}", tokens.len());
    let (mut logits, mut losses) = (vec![0.0; STEP * vocabulary], Vec::new());
    for chunk in tokens.chunks_exact_mut(length) {
        chunk[0] = opening.unwrap_or(chunk[0]);
        model.clear();
        model.read(&chunk[..length / 2], &mut [])?;
        for (inputs, targets) in
            chunk[length / 2..length - 1].chunks(STEP).zip(chunk[length / 2 + 1..].chunks(STEP))
        {
            let logits = &mut logits[..inputs.len() * vocabulary];
            model.read(inputs, logits)?;
            model.cpu.kernel(op::LogSoftmax).run_in_place(MatrixMut::new(logits, inputs.len(), vocabulary)?);
            for (row, &target) in logits.chunks(vocabulary).zip(targets) {
                losses.push(
                    -*row.get(target as usize).context("the tokenizer has more tokens than the model")?,
                );
            }
        }
    }
    let mut perplexity = [model.cpu.kernel(op::Sum).run(&losses) / losses.len() as f32];
    model.cpu.kernel(op::Exp).run_in_place(&mut perplexity);
    Ok(writeln!(std::io::stdout(), "perplexity {:.4} over {} tokens", perplexity[0], losses.len())?)
}

fn speed<C: SummedIn<f32>>(model: &mut Model<C>, prompt: usize, after: usize) -> Result<()> {
    let (total, context, vocabulary) =
        (prompt.saturating_add(after), model.config.context, model.vocabulary());
    ensure!(total <= context, "the text has {total} tokens, which is past the model's context of {context}");
    let tokens = Vec::from_iter((0..total).map(|_| fastrand::u32(..vocabulary as u32)));
    let (mut logits, mut best) = (vec![0.0; vocabulary], [0.0f64; 2]);
    for _ in 0..3 {
        model.clear();
        for (best, (tokens, batch)) in
            best.iter_mut().zip([(&tokens[..prompt], prompt), (&tokens[prompt..], 1)])
        {
            let start = Instant::now();
            tokens.chunks(batch).try_for_each(|batch| model.read(batch, &mut logits))?;
            *best = best.max(tokens.len() as f64 / start.elapsed().as_secs_f64());
        }
    }
    Ok(writeln!(
        std::io::stdout(),
        "{:.0} tokens a second for the prompt, and {:.1} after it",
        best[0],
        best[1]
    )?)
}
