//! Prints the similarities of some sentences, and the time per kernel.

use anyhow::Result;
use clap::Parser;
use minilm::{DEFAULT_MODEL, Files, Model, Profile, Tokenizer, Workspace, scale_to_unit_length};
use std::io::Write;
use ukernel::op;

/// Prints the cosine similarities of sentences, and the time that each kernel took.
#[derive(Parser)]
struct Cli {
    /// A folder, or a name on Hugging Face
    #[arg(long, default_value = DEFAULT_MODEL)]
    model: String,
    /// One argument for each sentence
    #[arg(required = true)]
    sentences: Vec<String>,
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let (cpu, files) = (ukernel::select(), Files::new(&cli.model)?);
    let (tokenizer, model) = (Tokenizer::load(&files)?, Model::load(cpu, &files)?);

    let (mut embeddings, mut workspace, mut profile) = (Vec::new(), Workspace::default(), Profile::default());
    for (number, sentence) in (1..).zip(&cli.sentences) {
        let tokens = tokenizer.encode(sentence)?;
        if tokens.cut > 0 {
            let kept = tokens.ids.len();
            eprintln!(
                "Sentence {number} is cut from {} tokens to the model's limit of {kept}.",
                kept + tokens.cut
            );
        }
        embeddings.push(model.embed(&tokens.ids, &mut workspace, &mut profile)?);
    }

    embeddings.iter_mut().for_each(|embedding| scale_to_unit_length(cpu, embedding));
    let mut out = std::io::stdout().lock();
    for (a, sentence) in embeddings.iter().zip(&cli.sentences) {
        for b in &embeddings {
            write!(out, "{:6.3} ", cpu.kernel(op::Dot).run(a, b))?;
        }
        writeln!(out, " {sentence:.60}")?;
    }
    Ok(writeln!(out, "\nOn {}:\n{profile}", cpu.name())?)
}
