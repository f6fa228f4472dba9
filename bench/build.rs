//! Generates the fused kernels that are timed.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "interfaces")]
    ukernel_codegen::Build::new()
        .types(&[ukernel_codegen::Type::F32])
        .expr("BiasGelu", "|x, bias, scale: Param| gelu(x * scale + bias)")
        .expr("FastBiasGelu", "|x, bias, scale: Param| fast::gelu(x * scale + bias)")
        .expr("SwiGlu", "|a, b| silu(a) * b")
        .expr("FastSwiGlu", "|a, b| fast::silu(a) * b")
        .write("kernels.rs")
        .expect("the formulas are valid");
}
