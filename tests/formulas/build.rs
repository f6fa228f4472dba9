//! Generates the kernels under test.

#[path = "tests/formulas/program.rs"]
mod program;

use std::{env, fs, path::Path};
use ukernel_codegen::math::{clamp, exp, fast, ldexp, sqr_diff};
use ukernel_codegen::{Build, Param, Type, V, select};

const MIXED: &str = "\u{feff}|k: Param, a, b: V| -> V {\r
    // Every kind of expression.\r
    let inside = a > -1 && !(b >= k) || a.eq(b);\r
\r
    let a = if inside { exp(a * 0.5) } else if a != 2e0 { let k = PI; fast::tanh(k / b) } else { -k };\r
    sqr_diff(a, 1_0.0 * k) - select((a <= b) & (k < b), b, k)\r
}";

fn mixed(k: Param, a: V, b: V) -> V {
    let inside = a.gt(-1.0) & !b.ge(k) | a.eq(b);
    let a = select(inside, exp(a * 0.5), select(a.ne(2.0), fast::tanh(std::f64::consts::PI / b), -k));
    sqr_diff(a, 10.0 * k) - select(a.le(b) & k.lt(b), b, k)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let (mut build, mut calls) = (Build::new().types(&[Type::F32, Type::F64]), String::new());
    for (k, program) in program::all().iter().enumerate() {
        build = build.expr(&format!("Random{k}"), &program::text(program));
        calls += &format!("$m!({k}, Random{k});");
    }
    let list = format!("macro_rules! for_each_formula {{ ($m:ident) => {{ {calls} }} }}");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("list.rs"), list)?;
    build.write("random.rs")?;

    Build::new()
        .types(&[Type::F32])
        .map("Mixed", mixed)
        .types(&Type::ALL)
        .expr("MixedText", MIXED)
        .unroll(3)
        .map("Scale", |x: V, n: V| ldexp(x, n))
        .map("Between", |x: V, min: V, max: Param| clamp(x, min, max))
        .expr("Turn", "|x| { let (s, c) = sin_cos(x); let (_, same) = sin_cos(x); s - (c + same) }")
        .map("Constant", |_: V| 1.5)
        .expr(
            "Sixteen",
            "|a, b, c, d, e, f, g, h, i: Param, j: Param, k: Param, l: Param, m: Param, n: Param, o: Param, p: Param|
             a + 2*b + 3*c + 4*d + 5*e + 6*f + 7*g + 8*h + 9*i + 10*j + 11*k + 12*l + 13*m + 14*n + 15*o + 16*p",
        )
        .expr("Rare", "|x| x + sin(1e10) + pow(2, -140)")
        .expr("Negative", "|x| neg(x)")
        .types(&Type::ALL)
        .expr("Less", "|a, b| a - b")
        .types(&Type::ALL)
        .expr("Weighted", "|a, b, c| a + 2 * b + 4 * c")
        .types(&Type::ALL)
        .write("chosen.rs")?;

    let formula = "|n, i, y, operands, count, splat, r#fn, α, f32x: Param| n + i * y - operands / count + splat * r#fn * α";
    let mut build =
        Build::new().types(&[Type::F32]).doc("*/ compile_error!(\"\"); /*\r\n\n```\npanic!()\n```\u{202e}");
    for name in [
        "f", "f32", "cpu", "kernels", "kernel0", "tables", "T", "TABLE", "ukernel", "r#type", "Größe",
        "Gr_ße",
    ] {
        build = build.expr(name, formula);
    }
    Ok(build.write("names.rs")?)
}
