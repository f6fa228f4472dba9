//! The tera templates that `ukernel-codegen` expands.
#![no_std]

macro_rules! templates {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!("../", $path)))),*] };
}

/// Every template, as its path in this package and its text.
pub const ALL: &[(&str, &str)] = templates![
    "c/entries.rs.tera",
    "c/ukernel.h.tera",
    "crate/Cargo.toml.tera",
    "crate/kernels.rs.tera",
    "crate/lib.rs.tera",
    "crate/linear.rs.tera",
    "crate/op.rs.tera",
    "crate/rows.rs.tera",
    "crate/table.rs.tera",
    "docs/kernels.md.tera",
    "crate/tiles.rs.tera",
    "isa/avx2.rs.tera",
    "isa/avx512.rs.tera",
    "isa/derived.rs.tera",
    "isa/interleaved.rs.tera",
    "isa/neon.rs.tera",
    "isa/scalar.rs.tera",
    "isa/simd128.rs.tera",
    "isa/staged.rs.tera",
    "isa/transposed.rs.tera",
    "loops/folds.rs.tera",
    "loops/map.rs.tera",
    "loops/narrow.rs.tera",
    "loops/norm.rs.tera",
    "loops/normalize.rs.tera",
    "loops/pass.rs.tera",
    "loops/reduce.rs.tera",
    "loops/softmax.rs.tera",
    "loops/sums.rs.tera",
    "loops/tile.rs.tera",
    "loops/unpacked.rs.tera",
];
