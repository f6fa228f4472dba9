//! The generator's templates: a reviewed sample of what each one writes, and the errors of broken ones.

use ukernel_codegen::internal::{Library, TEMPLATES, Tuning};

/// For each template, a generated file and the words that pick one paragraph of it.
const SAMPLES: &[(&str, &str, &str)] = &[
    ("attention/entries.rs.tera", "src/attention.rs", "pub struct Reads"),
    ("attention/reads.rs.tera", "src/avx2/attention.rs", "fn look_ahead<"),
    ("attention/rotate.rs.tera", "src/avx2/attention.rs", "fn f32_rotate<"),
    ("isa/avx2/dot.rs.tera", "src/avx2/quant.rs", "fn with_signs("),
    ("isa/avx2/float.rs.tera", "src/avx2/f32x.rs", "fn select("),
    ("isa/avx2/integer.rs.tera", "src/avx2/i16x.rs", "fn lt("),
    ("isa/avx2/words.rs.tera", "src/avx2/f32x.rs", "fn read_words<"),
    ("isa/avx2_vnni/dot.rs.tera", "src/avx2_vnni/quant.rs", "fn add("),
    ("isa/avx512/dot.rs.tera", "src/avx512/quant.rs", "fn with_signs("),
    ("isa/avx512/float.rs.tera", "src/avx512/f32x.rs", "fn scale("),
    ("isa/avx512/integer.rs.tera", "src/avx512/i8x.rs", "fn first("),
    ("isa/avx512/masked.rs.tera", "src/avx512/f32x.rs", "fn load_f16_part("),
    ("isa/avx512_bf16/dot.rs.tera", "src/avx512_bf16/quant.rs", "fn pairs("),
    ("isa/avx512_bf16/float.rs.tera", "src/avx512_bf16/f32x.rs", "fn store_bf16("),
    ("isa/avx512_vnni/dot.rs.tera", "src/avx512_vnni/quant.rs", "fn add("),
    ("isa/neon/dot.rs.tera", "src/neon/quant.rs", "fn split("),
    ("isa/neon/float.rs.tera", "src/neon/f32x.rs", "fn fma("),
    ("isa/neon/integer.rs.tera", "src/neon/i8x.rs", "fn lt("),
    ("isa/neon_dotprod/dot.rs.tera", "src/neon_dotprod/quant.rs", "fn start("),
    ("isa/scalar/dot.rs.tera", "src/scalar/quant.rs", "fn add("),
    ("isa/scalar/float.rs.tera", "src/scalar/f64x.rs", "fn round_even("),
    ("isa/scalar/integer.rs.tera", "src/scalar/i16x.rs", "fn lt("),
    ("isa/shared/byte_shifts.rs.tera", "src/avx2/i8x.rs", "fn shr("),
    ("isa/shared/derived.rs.tera", "src/avx2/f32x.rs", "fn bf16_on_top("),
    ("isa/shared/in_turn.rs.tera", "src/avx2/quant.rs", "fn in_turn("),
    ("isa/shared/interleaved.rs.tera", "src/avx2/i32xn.rs", "fn any<"),
    ("isa/shared/paired.rs.tera", "src/neon/quant.rs", "fn start("),
    ("isa/shared/soft_f16.rs.tera", "src/scalar/f32x.rs", "fn from_f16_on_top("),
    ("isa/shared/staged.rs.tera", "src/avx2/f64x.rs", "fn copy_short<"),
    ("isa/shared/transposed.rs.tera", "src/neon/f64x.rs", "fn four_columns<"),
    ("isa/shared/x86_dot.rs.tera", "src/avx2/quant.rs", "fn value("),
    ("isa/simd128/dot.rs.tera", "src/simd128/quant.rs", "fn add("),
    ("isa/simd128/float.rs.tera", "src/simd128/f32x.rs", "fn min("),
    ("isa/simd128/integer.rs.tera", "src/simd128/i16x.rs", "fn lt("),
    ("listings/entries.rs.tera", "runtime/capi/src/entries.rs", "f32_erf("),
    ("listings/kernels.md.tera", "docs/kernels.md", "`op::Erf`"),
    ("listings/ukernel.h.tera", "runtime/capi/include/ukernel.h", "f32_erf("),
    ("map/loop.rs.tera", "src/map.rs", "fn map<"),
    ("map/prelude.rs.tera", "src/avx2/maps.rs", "macro_rules! variant"),
    ("map/slow_path.rs.tera", "src/avx2/maps.rs", "fn slow_path<"),
    ("map/variants.rs.tera", "src/scalar/div.rs", "f32_rdivc_minmax_scalar_x8("),
    ("package/Cargo.toml.tera", "Cargo.toml", "[features]"),
    ("package/build.rs.tera", "build.rs", "fn main("),
    ("package/feature.rs.tera", "src/isa.rs", "fn extensions("),
    ("package/isa.rs.tera", "src/isa.rs", "pub enum Isa"),
    ("package/lib.rs.tera", "src/lib.rs", "macro_rules! by_isa"),
    ("package/registry.rs.tera", "src/registry.rs", "pub const REDUCTIONS"),
    ("package/table.rs.tera", "src/table.rs", "pub type Entry"),
    ("package/types.rs.tera", "src/types.rs", "pub struct bf16"),
    ("package/vector.rs.tera", "src/vector.rs", "pub trait Body"),
    ("products/entries.rs.tera", "src/linear.rs", "pub type Tile"),
    ("products/narrow.rs.tera", "src/avx2/linear.rs", "fn f32_narrow<"),
    ("products/norm.rs.tera", "src/avx2/linear.rs", "fn f32_largest_square<"),
    ("products/shapes.rs.tera", "src/avx2/linear.rs", "pub const F64_CHECKED:"),
    ("products/sums.rs.tera", "src/avx2/linear.rs", "fn f32_store_edge("),
    ("products/tile.rs.tera", "src/avx2/linear.rs", "fn f32_tile<"),
    ("products/unpacked.rs.tera", "src/avx2/linear.rs", "fn f32_linear_corner<"),
    ("products/variants.rs.tera", "src/scalar/linear.rs", "pub const F32_CHECKED:"),
    ("quant/entries.rs.tera", "src/quant.rs", "pub enum Scales"),
    ("quant/exact.rs.tera", "src/avx2/quant.rs", "fn exact_tile<"),
    ("quant/group.rs.tera", "src/avx2/quant.rs", "unsafe fn byte("),
    ("quant/integers.rs.tera", "src/avx2/quant.rs", "fn add_step<"),
    ("quant/pairs.rs.tera", "src/avx512_bf16/quant.rs", "pub const PAIRS"),
    ("quant/rounded.rs.tera", "src/avx2/quant.rs", "fn rounded_tile<"),
    ("quant/variants.rs.tera", "src/avx2/quant.rs", "pub const Q4:"),
    ("rows/driver.rs.tera", "src/rows.rs", "fn sweep<"),
    ("rows/prelude.rs.tera", "src/avx2/rows.rs", "fn slow_pass<"),
];

#[test]
fn each_template_writes_what_was_reviewed() {
    let library = Library::generate(TEMPLATES, Tuning::checked_in()).unwrap();
    for (template, _) in TEMPLATES {
        let sample = SAMPLES.iter().find(|sample| sample.0 == *template);
        let &(_, file, words) = sample.unwrap_or_else(|| panic!("{template} has no sample"));
        // Outside `generated/`, files are lists, with a line for each op.
        let (text, separator) = match library.listings.iter().find(|(path, _)| *path == file) {
            Some((_, text)) => (text, "\n"),
            None => (&library.files[file], "\n\n"),
        };
        let paragraph = text.split(separator).find(|paragraph| paragraph.contains(words));
        let paragraph = paragraph.unwrap_or_else(|| panic!("{file} lacks `{words}`"));
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(template.trim_end_matches(".tera").replace(['/', '.'], "_"), paragraph);
        });
    }
}

/// The error after a word in a template is replaced, and the line that it stood on.
fn broken(template: &str, word: &str, replacement: &str) -> (String, usize) {
    let text = TEMPLATES.iter().find(|(path, _)| *path == template).unwrap().1;
    let line = text.lines().position(|line| line.contains(word)).unwrap() + 1;
    let text = text.replacen(word, replacement, 1);
    let templates: Vec<_> =
        TEMPLATES.iter().map(|&(path, old)| (path, if path == template { &text } else { old })).collect();
    (Library::generate(&templates, Tuning::checked_in()).err().expect("generation fails").to_string(), line)
}

#[test]
fn a_broken_template_is_named_with_its_line_and_kernel() {
    let (map, avx512) = ("map/variants.rs.tera", "isa/avx512/float.rs.tera");
    for (template, word, replacement, subject) in [
        (map, "{{ body }}", "{{ no_such_name }}", "add, f32 on avx512"),
        (map, "pub const", "pub const const", "add, f32 on avx512"),
        (map, "pub const", "{% fi %}", "any op, type or ISA"),
        (avx512, "pub fn sqrt(", "pub fn fn sqrt(", "the primitives, f32 on avx512"),
    ] {
        let (message, line) = broken(template, word, replacement);
        assert!(message.contains(&format!("{template}:{line}")) && message.contains(subject), "{message}");
    }
}

#[test]
fn an_isa_that_lacks_a_primitive_is_named() {
    let (message, _) = broken("isa/neon/integer.rs.tera", "pub fn xor(", "pub fn eor(");
    assert!(message.contains("i8 on neon") && message.contains("it lacks `xor`"), "{message}");
}
