//! A kernel's main loop, as the compiler wrote it, and the cycles that `llvm-mca` gives it on other CPUs.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The instructions of a loop, without its branches.
#[derive(Default)]
pub struct Loop(pub Vec<String>);

/// The label that an instruction may jump to.
fn destination(line: &str) -> Option<&str> {
    line.rsplit([' ', '\t']).next().filter(|word| word.starts_with(".LBB") && !word.ends_with(':'))
}

impl Loop {
    /// The loop of a function that writes the most results, among those that call nothing.
    pub fn of(listing: &str, function: &str) -> Self {
        // The compiler keeps one of several equal functions.
        if let Some((_, rest)) = listing.split_once(&format!("\n{function} = ")) {
            return Self::of(listing, rest.lines().next().unwrap_or_default());
        }
        let text = listing.split_once(&format!("\n{function}:")).map_or("", |(_, text)| text);
        let lines: Vec<_> =
            text.lines().map(str::trim).take_while(|line| !line.starts_with(".Lfunc_end")).collect();
        let body = |(end, line): (usize, &&str)| {
            let label = destination(line)?;
            let body =
                &lines[lines[..end].iter().position(|line| line.strip_suffix(':') == Some(label))?..end];
            let is_plain = |line: &&&str| !line.starts_with(['.', '#', '/']) && destination(line).is_none();
            let leaves =
                body.iter().any(|line| ["call", "ret", "bl\t"].iter().any(|word| line.starts_with(word)));
            (!leaves).then(|| Self(body.iter().filter(is_plain).map(|line| line.to_string()).collect()))
        };
        let loops = lines.iter().enumerate().filter_map(body);
        loops.max_by_key(|body| (body.vectors(), std::cmp::Reverse(body.0.len()))).unwrap_or_default()
    }

    /// The vectors of results that it stores.
    pub fn vectors(&self) -> usize {
        let stored = |line: &String| match line.split_once('\t') {
            _ if ["(%rsp", "[sp", "[x29"].iter().any(|stack| line.contains(stack)) => 0,
            Some((name @ ("stp" | "str" | "stur"), operands)) => {
                usize::from(operands.starts_with(['q', 'd'])) << usize::from(name == "stp")
            }
            Some((name, operands)) => usize::from(name.starts_with('v') && operands.ends_with(')')),
            None => 0,
        };
        self.0.iter().map(stored).sum()
    }
}

/// The cycles for each vector of each loop, in the model of a CPU.
pub fn modelled(loops: &[&Loop], triple: &str, cpu: &str, folder: &Path) -> Result<Vec<f64>> {
    const ITERATIONS: usize = 12;
    let (mut text, file) = (String::new(), folder.join(format!("{cpu}.s")));
    let comment = if triple.starts_with("x86") { "#" } else { "//" };
    // Each runs for as many vectors, so that filling the pipeline costs no unroll more than another.
    let copies = |body: &Loop| 8usize.div_ceil(body.vectors().max(1));
    for body in loops {
        let lines = (body.0.join("\n") + "\n").repeat(copies(body));
        writeln!(text, "{comment} LLVM-MCA-BEGIN\nnop\n{lines}{comment} LLVM-MCA-END")?;
    }
    std::fs::write(&file, text)?;
    let program = ukernel_rivals::library::folder().join("lib/llvm-mca");
    let output = Command::new(&program)
        .args([format!("-mtriple={triple}"), format!("-mcpu={cpu}"), format!("-iterations={ITERATIONS}")])
        .args(["-instruction-info=0", "-resource-pressure=0", "-skip-unsupported-instructions=any"])
        .arg(file)
        .output()
        .with_context(|| {
            format!("cannot run {}; `bench/install-peers mca` installs it", program.display())
        })?;
    let report = String::from_utf8_lossy(&output.stdout);
    let cycles: Vec<f64> =
        report.lines().filter_map(|line| line.strip_prefix("Total Cycles:")?.trim().parse().ok()).collect();
    ensure!(cycles.len() == loops.len(), "llvm-mca failed: {}", String::from_utf8_lossy(&output.stderr));
    let per_vector =
        |(cycles, body): (&f64, &&Loop)| cycles / (ITERATIONS * copies(body) * body.vectors()) as f64;
    Ok(cycles.iter().zip(loops).map(per_vector).collect())
}

#[test]
fn the_main_loop_is_the_one_that_stores_most() {
    let listing = "\nj = k\nk:\n.LBB0_1:\n\tvaddps\t(%rsi), %ymm0, %ymm1\n\t#APP\n\tjne\t.LBB0_3\n\tvmovups\t%ymm1, (%rdx)
\tvmovaps\t%ymm1, (%rsp)\n\tvmovups\t%ymm1, 32(%rdx)\n\tjb\t.LBB0_1\n.LBB0_2:\n\tvmovups\t%ymm1, (%rdx)\n\tjb\t.LBB0_2
\tretq\n.LBB0_3:\n\tcallq\tslow\n\tjmp\t.LBB0_1\n.Lfunc_end0:";
    let main = Loop::of(listing, "j");
    assert_eq!((main.0.len(), main.vectors()), (4, 2));

    let neon = ["stp\tq3, q2, [x28]", "stp\txzr, xzr, [x8]", "stur\tq1, [x29, #-96]", "str\td1, [x19]"];
    assert_eq!(Loop(neon.map(String::from).into()).vectors(), 3);
}
