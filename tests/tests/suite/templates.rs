//! The generator's templates: a reviewed sample of what each one writes, and the errors of broken ones.

use ukernel_codegen::internal::{Library, TEMPLATES, Tuning};

/// For each template, a generated file and the words that pick one paragraph of it.
const SAMPLES: &[(&str, &str, &str)] = &[
    ("c/entries.rs.tera", "runtime/capi/src/entries.rs", "f32_erf("),
    ("c/ukernel.h.tera", "runtime/capi/include/ukernel.h", "f32_erf("),
    ("crate/Cargo.toml.tera", "Cargo.toml", "[features]"),
    ("crate/kernels.rs.tera", "src/kernels/erf.rs", "static F32_ERF:"),
    ("crate/lib.rs.tera", "src/lib.rs", "pub enum Isa"),
    ("crate/linear.rs.tera", "src/linear.rs", "pub type Tile"),
    ("crate/op.rs.tera", "src/op.rs", "pub struct LeakyRelu"),
    ("crate/rows.rs.tera", "src/rows.rs", "pub type Dot"),
    ("crate/table.rs.tera", "src/table.rs", "pub type Entry"),
    ("crate/tiles.rs.tera", "src/scalar/linear.rs", "pub const F32_CHECKED:"),
    ("docs/kernels.md.tera", "docs/kernels.md", "`op::Erf`"),
    ("isa/avx2.rs.tera", "src/avx2/f32x.rs", "fn select("),
    ("isa/avx512.rs.tera", "src/avx512/f32x.rs", "fn load_f16_part("),
    ("isa/derived.rs.tera", "src/avx2/f32x.rs", "fn bf16_on_top("),
    ("isa/interleaved.rs.tera", "src/avx2/f64xn.rs", "fn load_f32<"),
    ("isa/neon.rs.tera", "src/neon/f32x.rs", "fn fma("),
    ("isa/scalar.rs.tera", "src/scalar/f64x.rs", "fn round_even("),
    ("isa/simd128.rs.tera", "src/simd128/f32x.rs", "fn min("),
    ("isa/staged.rs.tera", "src/avx2/f64x.rs", "fn copy_short<"),
    ("isa/transposed.rs.tera", "src/neon/f64x.rs", "fn four_columns<"),
    ("loops/folds.rs.tera", "src/avx2/rows_f32.rs", "fn add_lanes("),
    ("loops/map.rs.tera", "src/scalar/div.rs", "fn f32_rdivc_minmax_scalar_x8("),
    ("loops/narrow.rs.tera", "src/avx2/linear.rs", "fn f32_narrow("),
    ("loops/norm.rs.tera", "src/avx2/linear.rs", "fn f32_largest_square("),
    ("loops/normalize.rs.tera", "src/avx2/rows_f32.rs", "fn rescale_slow("),
    ("loops/pass.rs.tera", "src/avx2/rows_f32.rs", "fn sum_pass("),
    ("loops/reduce.rs.tera", "src/avx2/rows_f32.rs", "fn f32_sum_avx2_x4("),
    ("loops/softmax.rs.tera", "src/avx2/rows_f32.rs", "fn f32_softmax_avx2_x4("),
    ("loops/sums.rs.tera", "src/avx2/linear.rs", "fn f32_store_edge("),
    ("loops/tile.rs.tera", "src/avx2/linear.rs", "fn f32_tile<"),
    ("loops/unpacked.rs.tera", "src/avx2/linear.rs", "fn f32_linear_corner("),
];

#[test]
fn each_template_writes_what_was_reviewed() {
    let library = Library::generate(TEMPLATES, &Tuning::new()).unwrap();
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
    (Library::generate(&templates, &Tuning::new()).err().expect("generation fails").to_string(), line)
}

#[test]
fn a_broken_template_is_named_with_its_line_and_kernel() {
    let (map, avx512) = ("loops/map.rs.tera", "isa/avx512.rs.tera");
    for (template, word, replacement, subject) in [
        (map, "{{ body }}", "{{ no_such_name }}", "add, f32 on avx512"),
        (map, "let mut i = 0;", "let mut i = = 0;", "add, f32 on avx512"),
        (map, "let mut i = 0;", "{% fi %}", "any op, type or ISA"),
        (avx512, "pub fn sqrt(", "pub fn fn sqrt(", "the primitives, f32 on avx512"),
    ] {
        let (message, line) = broken(template, word, replacement);
        assert!(message.contains(&format!("{template}:{line}")) && message.contains(subject), "{message}");
    }
}
