//! Checks that the x86 SIMD kernels call nothing but their slow paths.
//!
//! The tiles of the matrix products also call helpers for their ragged edges, some through a register,
//! so in those it checks the innermost loops.
//!
//! ```sh
//! cargo build --release -p ukernel -p ukernel-generated --features ukernel/precompiled,ukernel/full
//! cargo run -p ukernel-tests --bin disassembly -- target/release/libukernel_generated.rlib
//! ```

use std::process::Command;

use anyhow::{Context, Result, ensure};

const ISAS: [&str; 2] = ["avx512", "avx2"];
/// What the generator puts in the name of a slow path.
const SLOW: &str = "slow";
/// What transposes very short rows, outside the passes.
const TRANSPOSING: [&str; 2] = ["rows::gather", "rows::scatter"];
/// What the helpers for a tile's ragged edges have in their names.
const RAGGED: [&str; 2] = ["_edge", "_corner"];

#[derive(Default)]
struct Function<'a> {
    name: &'a str,
    callees: Vec<&'a str>,
    /// The callees in loops that have no other branch.
    looped: Vec<&'a str>,
}

impl<'a> Function<'a> {
    /// A callee that it should not have.
    fn offence(&self) -> Option<&'a str> {
        let (callees, allowed) =
            match ["::linear::", "::quant::"].iter().any(|module| self.name.contains(module)) {
                true => (&self.looped, &RAGGED[..]),
                false => (&self.callees, &[SLOW, TRANSPOSING[0], TRANSPOSING[1]][..]),
            };
        callees.iter().copied().find(|callee| !allowed.iter().any(|word| callee.contains(word)))
    }
}

/// Reads `objdump -dr`, in which a call or jump to another function is followed by a relocation.
fn functions(listing: &str) -> Vec<Function<'_>> {
    let hex = |word: &str| usize::from_str_radix(word.trim(), 16).ok();
    let is_code = |symbol: &str| !symbol.contains("::tables::") && !symbol.starts_with('.');
    let mut found: Vec<Function> = Vec::new();
    // The instructions since the last jump, by address, with the callee of each call.
    let mut block = Vec::new();
    // The function whose address was last loaded. It counts as called, and stands for a call through a register.
    let mut held = None;
    let mut lines = listing.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some((_, name)) = line.strip_suffix(">:").and_then(|line| line.split_once(" <")) {
            found.push(Function { name, ..Function::default() });
            block.clear();
            held = None;
        } else if let (Some(function), Some((address, instruction))) =
            (found.last_mut(), line.split_once(":\t"))
        {
            let target =
                lines.next_if(|next| next.contains(": R_X86_64")).and_then(|next| next.rsplit('\t').next());
            if let Some(symbol) = target.filter(|symbol| instruction.starts_with("mov ") && is_code(symbol)) {
                function.callees.push(held.insert(symbol));
            }
            let callee = instruction.starts_with("call").then(|| target.or(held).unwrap_or(instruction));
            function.callees.extend(callee);
            block.push((hex(address), callee));
            if instruction.starts_with('j') {
                function.callees.extend(target);
                let destination = instruction.split_whitespace().nth(1).and_then(hex);
                let body = block.drain(..).skip_while(|&(address, _)| address != destination);
                function.looped.extend(body.filter_map(|(_, callee)| callee));
            }
        }
    }
    found
}

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).context("usage: disassembly libukernel_generated.rlib")?;
    let output = Command::new("objdump").args(["-drC", "--no-show-raw-insn", "--"]).arg(path).output();
    let output = output.context("cannot run objdump")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let listing = String::from_utf8_lossy(&output.stdout);
    let functions = functions(&listing);
    let mut offenders = 0;
    for isa in ISAS {
        let module = format!("ukernel_generated::{isa}");
        let kernels: Vec<_> =
            functions.iter().filter(|f| f.name.starts_with(&module) && !f.name.contains(SLOW)).collect();
        ensure!(!kernels.is_empty(), "the file has no {isa} kernel");
        for kernel in &kernels {
            if let Some(callee) = kernel.offence() {
                println!("{} calls {callee}", kernel.name);
                offenders += 1;
            }
        }
        println!("{isa}: {} kernels read", kernels.len());
    }
    ensure!(offenders == 0, "{offenders} kernels call something other than a slow path");
    Ok(())
}

#[test]
fn finds_direct_indirect_and_tail_calls() {
    let listing = "0000 <k>:
   0:\tvmovups 0x0(%rip),%ymm0
\t\t\t4: R_X86_64_PC32\ttable-0x4
   8:\tcall   *0x0(%rip)
\t\t\ta: R_X86_64_GOTPCREL\tmemcpy-0x4
   e:\tcall   *%r14
  11:\tjb     0 <k>
  13:\tjmp    18 <k+0x18>
\t\t\t14: R_X86_64_PLT32\trest-0x4
  18:\tmov    0x0(%rip),%r14        # 1f <k+0x1f>
\t\t\t1b: R_X86_64_GOTPCREL\theld-0x4
  1f:\tcall   *%r14";
    assert_eq!(
        functions(listing)[0].callees,
        ["memcpy-0x4", "call   *%r14", "rest-0x4", "held-0x4", "held-0x4"]
    );
    assert_eq!(functions(listing)[0].looped, ["memcpy-0x4", "call   *%r14"]);
}
