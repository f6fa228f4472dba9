// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/package/build.rs.tera

//! Decides where the kernels are compiled.
//!
//! Each is generic, so it is compiled by the crate that uses it, and by no other. That is the quickest, and
//! gives fast kernels wherever that crate is optimised. But a debug build may optimise this crate alone. Then
//! all are compiled here, and other crates link to them, since they are `inline(never)`.
use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(precompiled)");
    let is = |name, value: &str| var(name).is_ok_and(|own| own == value);
    if is("CARGO_FEATURE_PRECOMPILED", "1") || is("PROFILE", "debug") && !is("OPT_LEVEL", "0") {
        println!("cargo::rustc-cfg=precompiled");
    }
}
