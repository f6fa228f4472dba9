//! The `codegen` command.

mod candidates;
mod fit;
mod output;

use anyhow::{Context, Result, bail};
use clap::{Parser, Subcommand, builder::PossibleValuesParser};
use std::io::Write;
use std::path::{Path, PathBuf};
use ukernel_codegen::Type;
use ukernel_codegen::internal::{ISAS, Library, Request, TEMPLATES, Tuning, formula_source};

/// Expands the templates and op definitions into generated/, docs/kernels.md, and the C header and entry points.
#[derive(Parser)]
struct Cli {
    /// Write nothing, and fail if anything would change
    #[arg(long, global = true)]
    check: bool,
    /// The checkout to work on
    #[arg(long, global = true, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../.."), hide_default_value = true)]
    root: PathBuf,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show the variants; a star marks those that a default build compiles
    List {
        /// Only those whose name contains this
        part: Option<String>,
        /// Only those of this op
        #[arg(long)]
        op: Option<String>,
        /// Only those with this result type
        #[arg(long = "type", value_parser = types())]
        element: Option<String>,
        /// Only those for this instruction set
        #[arg(long, value_parser = isas())]
        isa: Option<String>,
    },
    /// Print the kernel of a formula
    Expr {
        /// Such as '|x, k: Param| exp(-k * x * x)'
        formula: String,
        /// Only for this element type
        #[arg(long = "type", value_parser = types())]
        element: Option<String>,
        /// Only for this instruction set
        #[arg(long, value_parser = isas())]
        isa: Option<String>,
        /// The vectors that the loop takes at a time [default: by the formula's length]
        #[arg(long)]
        unroll: Option<usize>,
    },
    /// Fit the coefficients that the definitions ask for, into codegen/coefficients.txt
    Fit {
        /// Keep the answers that exist, and fit only what is new
        #[arg(long)]
        missing: bool,
    },
    /// Write the candidates that the tuner asks for
    #[command(hide = true)]
    Candidates { folder: PathBuf },
}

fn types() -> PossibleValuesParser {
    Type::ALL.map(Type::name).into()
}

fn isas() -> PossibleValuesParser {
    PossibleValuesParser::new(ISAS.iter().map(|isa| isa.name))
}

fn main() -> std::process::ExitCode {
    let Err(error) = run(Cli::parse()) else {
        return std::process::ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    std::process::ExitCode::FAILURE
}

fn run(Cli { check, root, command }: Cli) -> Result<()> {
    match command {
        None => {
            let library = generate(&root)?;
            let changes = output::Changes::to_library(&root, &library)?;
            if check {
                return changes.forbid("cargo run -p codegen");
            }
            print_summary(&library);
            changes.apply()
        }
        Some(Command::List { part, op, element, isa }) => {
            let mut kernels = generate(&root)?.kernels;
            kernels.retain(|k| fits(&op, k.op) && fits(&element, k.element.name()) && fits(&isa, k.isa));
            kernels.retain(|k| k.name.contains(part.as_deref().unwrap_or_default()));
            if kernels.is_empty() {
                bail!("no variant matches; `list` alone shows them all");
            }
            let lines = kernels.iter().map(|k| format!("{}{}\n", k.name, if k.tuned { " *" } else { "" }));
            print(&lines.collect::<String>())
        }
        Some(Command::Expr { formula, element, isa, unroll }) => {
            let isas: Vec<_> = ISAS.iter().filter(|known| fits(&isa, known.name)).collect();
            let types: Vec<_> = Type::ALL.into_iter().filter(|known| fits(&element, known.name())).collect();
            print(&formula_source(&formula, &isas, &types, unroll)?)
        }
        Some(Command::Candidates { folder }) => print(&candidates::write(&folder, tuning(&root)?)?),
        Some(Command::Fit { missing }) => {
            // What the tuner has fitted need not be fitted again.
            let tried = std::fs::read_to_string(root.join("bench/target/candidates/coefficients.txt"));
            Request::supply(tried.unwrap_or_default().leak());
            let text = fit::answers(&Library::requests(tuning(&root)?)?, missing)?;
            let changes = output::Changes::to_file(&root, "codegen/coefficients.txt", text);
            if check { changes.forbid("cargo run -p codegen -- fit") } else { changes.apply() }
        }
    }
}

/// Whether a name passes an option that narrows the choice.
fn fits(wanted: &Option<String>, name: &str) -> bool {
    wanted.as_deref().is_none_or(|wanted| wanted == name)
}

fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        // A reader that stops early, such as `head`, is no failure.
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn generate(root: &Path) -> Result<Library> {
    let mut library = Library::generate(TEMPLATES, tuning(root)?)?;
    // A published package holds only what is in its own folder.
    library.files.insert("LICENSE-APACHE".into(), include_str!("../../../LICENSE-APACHE").into());
    library.files.insert("LICENSE-MIT".into(), include_str!("../../../LICENSE-MIT").into());
    Ok(library)
}

fn tuning(root: &Path) -> Result<&'static Tuning> {
    let path = root.join("codegen/tuning.toml");
    let text = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Box::leak(Box::new(Tuning::parse(&text)?)))
}

fn print_summary(library: &Library) {
    let row = |label: &str, cell: &dyn Fn(Type) -> String| {
        let cells = Type::ALL.map(|element| format!("{:>7}", cell(element)));
        println!("{label:<9}{}", cells.concat());
    };
    row("variants", &|element| element.name().into());
    for isa in ISAS {
        let of_isa = library.kernels.iter().filter(|kernel| kernel.isa == isa.name);
        row(isa.name, &|element| of_isa.clone().filter(|k| k.element == element).count().to_string());
    }
    let bytes: usize = library.files.values().map(String::len).sum();
    let (variants, files) = (library.kernels.len(), library.files.len());
    println!("{variants} variants in {files} files, {:.1} MB", bytes as f64 / 1e6);
}
