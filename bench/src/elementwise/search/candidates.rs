//! Has the generator write candidates, compiles them, and loads those that this CPU runs.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use libloading::Library;
use ukernel_rivals::{ALPHA, BOUNDS, Runner};
use ukernel_tests::{Case, Column, Format, Kernel, Tier};

use super::assembly::Loop;
use crate::elementwise::job::second_output;
use crate::page;

/// The ISA that is only modelled, and its target.
pub const NEON: (&str, &str) = ("neon", "aarch64-unknown-linux-gnu");

const MANIFEST: &str = r#"[workspace]
[package]
name = "candidates"
edition = "2024"
[lib]
path = "lib.rs"
[dependencies]
ukernel-generated = { path = "../../../generated", features = ["std", "f16", "bf16", "f32", "f64"] }
"#;

type Entry = unsafe extern "C" fn(usize, *const *const u8, *mut u8);

/// One profile and unroll of a family.
pub struct Candidate {
    pub family: String,
    pub unroll: usize,
    pub words: String,
    /// Equal for those that give the same bits in the same steps.
    pub arithmetic: u64,
    pub main_loop: Loop,
    entry: Option<Entry>,
}

/// Where they are built.
pub fn folder() -> PathBuf {
    page::path("bench/target/candidates")
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.current_dir(page::path(".")).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Compiles the crate with this `cargo`, and returns its assembly.
fn compile(cargo: &mut Command, options: &[&str]) -> Result<String> {
    cargo.args(["rustc", "-q", "--release", "--manifest-path"]).arg(folder().join("Cargo.toml"));
    cargo.arg("--target-dir").arg(folder().join(options[0])).arg("--crate-type").args(options);
    output(cargo.args(["--", "-Ccodegen-units=4", "-Clto=off", "--emit=asm"]))?;
    // Each unit of the compiler's writes one.
    let deps = folder().join(options[0]).join(options.get(2).unwrap_or(&"")).join("release/deps");
    let mut listing = String::new();
    for path in std::fs::read_dir(deps)?
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension() == Some("s".as_ref()))
    {
        listing += &page::read(&path)?;
        std::fs::remove_file(path)?;
    }
    Ok(listing)
}

/// The distinct candidates among lines such as `f32_erf_avx512 x4 in-order`. A family alone is the checked-in kernel.
pub fn build(wanted: &[String]) -> Result<Vec<Candidate>> {
    page::write(&folder().join("wanted.txt"), &wanted.join("\n"))?;
    page::write(&folder().join("Cargo.toml"), MANIFEST)?;
    let list =
        output(Command::new("cargo").args(["run", "-q", "-p", "codegen", "--", "candidates"]).arg(folder()))?;
    let native = compile(&mut Command::new("cargo"), &["cdylib"])?;
    let cross = || compile(Command::new(page::path(".ci/cross")).arg("cargo"), &["rlib", "--target", NEON.1]);
    let cross = list.contains(NEON.0).then(cross).transpose()?.unwrap_or_default();

    // The loader would take a name that it has seen for the same library.
    let copy = folder().join(format!("{}.so", fastrand::u64(..)));
    std::fs::copy(folder().join("cdylib/release").join(libloading::library_filename("candidates")), &copy)?;
    // SAFETY: it has only kernels, and no initialiser. It is never unloaded.
    let library = Box::leak(Box::new(unsafe { Library::new(&copy) }?));
    std::fs::remove_file(copy)?;
    let candidate = |(k, line): (usize, &str)| {
        let (fields, name) = (Vec::from_iter(line.split_whitespace()), format!("kernel{k}"));
        // SAFETY: that is the type that the generator gave it.
        let entry = unsafe { library.get::<Entry>(&name) }.ok().map(|symbol| *symbol);
        Ok(Candidate {
            arithmetic: fields[0].parse()?,
            unroll: fields[1].parse()?,
            family: fields[2].into(),
            words: fields.get(4..).unwrap_or_default().join(" "),
            main_loop: Loop::of(if entry.is_some() { &native } else { &cross }, &name),
            entry,
        })
    };
    list.lines().enumerate().map(candidate).collect()
}

impl Candidate {
    /// Calls it with the benchmark's parameters after the slices.
    fn caller(&self, case: &Case) -> Option<impl Fn(usize, [*const u8; 3], *mut u8) + Send + Sync + use<>> {
        let values = if case.op == "clamp" || case.label.ends_with("_minmax") { BOUNDS } else { [ALPHA; 2] };
        let format = if case.output == Format::F64 { Format::F64 } else { Format::F32 };
        let (entry, slices, parameters) = (
            self.entry?,
            case.operands.len(),
            values.map(|value| Column::new(format, std::iter::once(value.into()))),
        );
        let is_paired = case.op == "sin_cos";
        Some(move |len, x: [*const u8; 3], mut y: *mut u8| {
            let mut operands = [x[0], x[1], x[2], x[0], x[0]];
            [operands[slices], operands[slices + 1]] =
                parameters.each_ref().map(|column| column.bytes().as_ptr());
            if is_paired {
                (operands[slices], y) = (y.cast_const(), second_output(len));
            }
            // SAFETY: the search runs only the ISAs of this CPU, on slices that were made for the case.
            unsafe { entry(len, operands.as_ptr(), y) }
        })
    }

    /// It as a contender, if this CPU runs it.
    pub fn runner(&self, case: &Case) -> Option<Runner> {
        self.caller(case).map(|call| Runner::new(move |c| call(c.len, c.x, c.y)))
    }

    /// It for the audit, likewise.
    pub fn kernel(&self, case: &Case, tier: Tier) -> Option<Kernel> {
        let (call, size) = (self.caller(case)?, case.output.size());
        let call = Box::new(move |_, x: &[&[u8]], y: &mut [u8]| {
            call(y.len() / size, [0, 1, 2].map(|k| x[k.min(x.len() - 1)].as_ptr()), y.as_mut_ptr())
        });
        Some(Kernel { name: self.family.clone(), isa: "", tier, call })
    }
}
