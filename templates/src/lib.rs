//! The tera templates that `ukernel-codegen` expands.
#![no_std]

macro_rules! templates {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!("../", $path)))),*] };
}

/// Every template, as its path in this package and its text.
pub const ALL: &[(&str, &str)] = templates![
    "isa/avx2/float.rs.tera",
    "isa/avx2/integer.rs.tera",
    "isa/avx2/words.rs.tera",
    "isa/avx512/float.rs.tera",
    "isa/avx512/integer.rs.tera",
    "isa/avx512/masked.rs.tera",
    "isa/avx512_bf16/float.rs.tera",
    "isa/neon/float.rs.tera",
    "isa/neon/integer.rs.tera",
    "isa/scalar/float.rs.tera",
    "isa/scalar/integer.rs.tera",
    "isa/shared/byte_shifts.rs.tera",
    "isa/shared/derived.rs.tera",
    "isa/shared/interleaved.rs.tera",
    "isa/shared/soft_f16.rs.tera",
    "isa/shared/staged.rs.tera",
    "isa/shared/transposed.rs.tera",
    "isa/simd128/float.rs.tera",
    "isa/simd128/integer.rs.tera",
    "listings/entries.rs.tera",
    "listings/kernels.md.tera",
    "listings/ukernel.h.tera",
    "map/loop.rs.tera",
    "map/prelude.rs.tera",
    "map/slow_path.rs.tera",
    "map/variants.rs.tera",
    "package/Cargo.toml.tera",
    "package/build.rs.tera",
    "package/feature.rs.tera",
    "package/isa.rs.tera",
    "package/lib.rs.tera",
    "package/registry.rs.tera",
    "package/table.rs.tera",
    "package/types.rs.tera",
    "package/vector.rs.tera",
    "products/entries.rs.tera",
    "products/narrow.rs.tera",
    "products/norm.rs.tera",
    "products/sums.rs.tera",
    "products/tile.rs.tera",
    "products/unpacked.rs.tera",
    "products/variants.rs.tera",
    "rows/driver.rs.tera",
    "rows/prelude.rs.tera",
];
