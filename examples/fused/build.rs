//! Writes this package's kernels.

use ukernel_codegen::math::{gelu, silu};
use ukernel_codegen::{Build, Param, V};

fn main() -> Result<(), ukernel_codegen::Error> {
    // Without this, Cargo runs the script again after every edit in the package.
    println!("cargo::rerun-if-changed=build.rs");
    Build::new()
        .map("BiasGelu", |x: V, bias: V, scale: Param| gelu(x * scale + bias))
        .doc("`gelu(x * scale + bias)`.")
        .map("SwiGlu", |a: V, b: V| silu(a) * b)
        .doc("`silu(a) * b`.")
        .expr("Gauss", "|x, k: Param| exp(-k * x * x)")
        .doc("A bell curve.")
        .write("kernels.rs")
}
