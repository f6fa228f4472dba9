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
        "|x| fast::cot(x)",
        "|x| sin_cos(x) + 1",
        "|x| sin_cos(x).0",
        "|x| { let (s, c, t) = sin_cos(x); s }",
        "|x| { let (s, s) = sin_cos(x); s }",
        "|x| { let (s, _) = x; s }",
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

/// What is suggested in place of a name in a formula.
fn suggestion(formula: String) -> Option<String> {
    let message = messages(&[formula]);
    Some(message.split_once("did you mean `")?.1.split_once('`')?.0.into())
}

#[test]
fn other_mathematics_is_not_suggested() {
    let functions = "sum sinc sec cot exp1 expi expn log1m log3 log100 logb erfi erfcinv i2 j0 k0e y1 selu celu glu relu6 \
        rrelu mish softmax softsign hardtanh hardmish dsigmoid frexp mod mean mul_sub tan_pi sinc_pi digamma gammainc \
        fast::cot fast::asec";
    for name in functions.split(' ') {
        assert_eq!(suggestion(format!("|x| {name}(x)")), None, "{name}");
    }
    for name in ["PHI", "LN_3", "SQRT_3", "PI_2", "LOG_2", "x2", "y"] {
        assert_eq!(suggestion(format!("|x, x1| {name}")), None, "{name}");
    }
}

#[test]
fn misspellings_and_synonyms_are_suggested() {
    let pairs = "gleu>gelu sqtr>sqrt Exp>exp expp>exp flor>floor sigmod>sigmoid softplos>softplus \
        leakyrelu>leaky_relu lgo2>log2 fast::tahn>fast::tanh fabs>abs clip>clamp std::exp>exp math::sin>sin";
    for (typed, meant) in pairs.split(' ').filter_map(|pair| pair.split_once('>')) {
        assert_eq!(suggestion(format!("|x| {typed}(x)")).as_deref(), Some(meant), "{typed}");
    }
    assert_eq!(suggestion("|x| pi * x".into()).as_deref(), Some("PI"));
}

#[test]
fn habits_from_python_and_c_get_a_hint() {
    for (body, hint) in [
        ("x**2", "`pow(a, b)`"),
        ("exp(x ** -1)", "`pow(a, b)`"),
        (".5 * x", "`0.5`"),
        ("x * .5", "`0.5`"),
        ("x * 1.e-3", "`1.0e-3`"),
        ("x * 0.5f", "no suffix"),
        ("x // 2", "`floor(a / b)`"),
        ("(x + 1)//2", "`floor(a / b)`"),
        ("x > 0 ? x : 0", "`select(mask, a, b)`"),
        ("x if x > 0 else 0", "`select(mask, a, b)`"),
        ("select(x > 0 and x < 1, x, 0)", "`&&`"),
        ("select(not x > 0, x, 0)", "`!mask`"),
        ("select(~(x > 0), x, 0)", "`!mask`"),
        ("np.exp(x)", "no module"),
        ("math.pi * x", "no module"),
    ] {
        let message = messages(&[format!("|x| {body}")]);
        assert!(message.contains(hint), "{message}");
    }
    let rust = "|α, or, not, np| {\n// Note.\nlet t = 5. * α; // Note.\nif or > not { t } else if np.lt(t) { or } else { not } }";
    assert!(Build::new().types(&[Type::F32]).expr("K", rust).source().is_ok());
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
