//! The benchmark's command line.

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use ukernel_bench::{arrays, attention, elementwise, library, linear, machine, publish, quant, rows, tuning};

/// Times ukernel beside other libraries, as ratios within one run. With no command, compares elementwise ops.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    elementwise: elementwise::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Compares fused kernels with compositions, and the C library with Rust
    #[cfg(feature = "interfaces")]
    Interfaces(elementwise::interfaces::Options),
    /// Compares the linear layers and matmul with OpenBLAS and the gemm crate
    Linear(linear::Options),
    /// Compares quantised layers with the f32 one and with ggml
    Quant(quant::Options),
    /// Compares attention with PyTorch's, and rotary embeddings with a plain loop
    Attention,
    /// Compares softmax and the norms with rten-vecmath and tract-linalg, and sums with OpenBLAS
    Rows(rows::Options),
    /// Compares the ndarray forms with mapv, and the parallel forms with one thread
    Arrays,
    /// Searches each kernel's profiles and unrolls, and rewrites codegen/tuning.toml. The tiles' op is `linear`
    Tune {
        #[command(flatten)]
        search: elementwise::search::Options,
        /// Print the picks without writing them
        #[arg(long)]
        dry_run: bool,
    },
    /// Shows how far each elementwise kernel is from the limit that its instructions set
    Limits(elementwise::Filter),
    /// Measures everything, and rewrites the tables and pictures of the README and docs/performance.md
    Publish {
        /// Only this part
        part: Option<publish::Part>,
    },
}

fn main() -> Result<()> {
    // SAFETY: no other thread has started.
    unsafe { machine::prepare_environment() };
    let cli = Cli::parse();
    ensure!(!cfg!(debug_assertions), "timings need a release build: add --release");
    match &cli.command {
        None => elementwise::compare(&cli.elementwise)?,
        #[cfg(feature = "interfaces")]
        Some(Command::Interfaces(options)) => elementwise::interfaces::run(options)?,
        Some(Command::Linear(options)) => linear::run(options)?,
        Some(Command::Quant(options)) => quant::run(options)?,
        Some(Command::Attention) => attention::run()?,
        Some(Command::Rows(options)) => rows::run(options)?,
        Some(Command::Arrays) => arrays::run()?,
        Some(Command::Tune { search, dry_run }) if search.filter.is_only("linear") => {
            ensure!(cfg!(feature = "all-variants"), "that needs every tile: add --features all-variants");
            tuning::update(
                linear::tune(&search.filter).iter().filter_map(tuning::Pick::among).collect(),
                *dry_run,
            )?;
        }
        Some(Command::Tune { search, dry_run }) => {
            tuning::update(elementwise::search::run(search)?, *dry_run)?
        }
        Some(Command::Limits(filter)) => elementwise::search::limits(filter)?,
        Some(Command::Publish { part }) => part.map_or_else(publish::run, publish::Part::publish)?,
    }
    for (peer, reason) in library::missing() {
        eprintln!("Missing: {peer} ({reason})");
    }
    Ok(())
}
