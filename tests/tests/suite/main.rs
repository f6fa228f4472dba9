//! The tests of the kernels, through the public API, on every ISA that the machine runs.

#[cfg(feature = "ndarray")]
mod arrays;
mod attention;
mod dispatch;
mod edges;
mod elementwise;
mod faults;
mod generic;
mod integers;
mod large;
mod linear;
mod matrices;
mod memory;
mod oracle;
#[cfg(panic = "unwind")]
mod panics;
mod rope;
mod rows;
#[cfg(feature = "generator")]
mod templates;
#[cfg(feature = "rayon")]
mod threads;
#[cfg(target_arch = "wasm32")]
mod wasm;

/// The `f32` lanes in a vector of an ISA.
fn lanes(isa: &str) -> usize {
    match isa {
        "avx512" => 16,
        "avx2" => 8,
        "neon" | "simd128" => 4,
        "scalar" => 1,
        _ => panic!("the tests do not know how wide {isa} is"),
    }
}
