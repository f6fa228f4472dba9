//! What bad input is told, and that it leaves nothing behind.

use std::fs;
use std::path::Path;
use ukernel_codegen::{Build, Param, Type, V, math};

/// The error's message, with the places in this file made independent of its layout.
fn message(build: Build) -> String {
    let message = build.source().expect_err("this is refused").to_string();
    let hide = |word: &str| if word.starts_with(file!()) { "PLACE" } else { word }.to_string();
    message.split(' ').map(hide).collect::<Vec<_>>().join(" ")
}

fn messages<S: AsRef<str>>(formulas: &[S]) -> String {
    formulas.iter().map(|formula| message(Build::new().expr("K", formula.as_ref())) + "\n").collect()
}

#[test]
fn bad_formulas() {
    insta::assert_snapshot!(messages(&[
        "|x| 1 + gleu(x)",
        "|x| fast::tan(x)",
        "|x| ln(x)",
        "|x| frobnicate(x)",
        "|x, scale: Param| x * scal",
        "|x| { let y = { let z = x; z }; y + z }",
        "|x| exp(x, x)",
        "|x| clamp(x, 1)",
        "|x| select(x < 1, x)",
        "|x| x.lt()",
        "|x| x.exp()",
        "|x| x + * / 2",
        "|x| x +",
        "|x| exp(x",
        "|x| exp(x +)",
        "|x| x × 2",
        "|x| x x",
        "",
        "exp(x)",
        "|x| (x < 1) * 2",
        "|x| x > 0",
        "|x| select(x, 1, 2)",
        "|x| x ^ 2",
        "|x| x % 2",
        "|x| 2x",
        "|x| x * 1e999",
        "|x| x + \"1\"",
        "|x| if x < 0 { x }",
        "|x| { x; }",
        "|x| { exp(x); x }",
        "|x| [x]",
        "|x, x| x",
        "|(x, y)| x",
        "|x: f32| x",
        "|x| -> f32 { x }",
        "|k: Param| k",
        "|a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q| a",
        "|x| clamp(x, 1, -1)",
        "\u{feff}|α| α + β",
        "|x| {\r\n\r\n\tlet y = x;\r\n\tsqr(y) + sqrr(y)\r\n}",
    ]));
}

#[test]
fn bad_names_and_options() {
    let named = |name: &str| Build::new().map(name, |x: V| x);
    let builds = [
        named(""),
        named("Bias Gelu"),
        named("fn"),
        named("Self"),
        named("A; fn main() {}"),
        named("A // comment"),
        named(&"(".repeat(100_000)),
        named("A").expr("r#A", "|x| x"),
        named("A").unroll(0),
        named("A").unroll(9),
        named("A").types(&[]),
        Build::new().map("A", |k: Param| k),
        Build::new().map("A", |x: V| math::clamp(x, f64::NAN, 1.0)),
    ];
    insta::assert_snapshot!(builds.map(|build| message(build) + "\n").concat());
}

#[test]
fn limits() {
    let endless = Build::new().map("K", |x: V| (0..u64::MAX).fold(x, |y, _| y * x));
    let formulas = [
        format!("|x| {}x{}", "(".repeat(30_000), ")".repeat(30_000)),
        format!("|x| {}x", "-".repeat(60_000)),
        format!("|x| x{}", " + x".repeat(1_000_000)),
        format!("|x| {{ {} x }}", "let x = pow(x, x);".repeat(500)),
    ];
    insta::assert_snapshot!(messages(&formulas) + &message(endless));
}

#[test]
fn nothing_within_the_limits_overflows_the_stack() {
    let source = |formula: String| Build::new().types(&[Type::F32]).expr("K", &formula).source();
    assert!(source(format!("|x| {}x", "-".repeat(4092))).is_ok());
    assert!(source(format!("|x| x{}", "+x".repeat(2046))).is_ok());
    assert!(source(format!("|x| {}x{}", "abs(".repeat(64), ")".repeat(64))).is_ok());
    for (piece, tokens) in
        [("&", 1), ("return ", 1), ("||", 2), ("x=", 2), ("if ", 1), ("match ", 1), ("<", 1)]
    {
        assert!(source(format!("|x| {}x", piece.repeat(4092 / tokens))).is_err(), "{piece}");
    }
    assert!(source(format!("|x: {}V| x", "&".repeat(4090))).is_err());
}

#[test]
fn a_failure_leaves_the_earlier_file() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("formulas-{}", std::process::id()));
    fs::create_dir_all(folder.join("taken")).unwrap();
    let (path, good) = (folder.join("kernels.rs"), || Build::new().expr("A", "|x| x"));
    good().write(&path).unwrap();
    assert!(good().expr("B", "|x| y").write(&path).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), good().source().unwrap());

    let error = good().write(folder.join("taken")).unwrap_err().to_string();
    assert!(error.starts_with("cannot write") && error.contains("taken"), "{error}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    fs::remove_dir_all(folder).unwrap();
}
