//! The `codegen` command, as its users run it.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Whether it succeeded, and all that it printed.
fn codegen(root: Option<&Path>, args: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_codegen"));
    let output =
        command.args(args).args(root.iter().flat_map(|root| ["--root".as_ref(), *root])).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// A checkout with these lines in one table of its tuning file, which has a BOM and CRLF.
fn checkout(table: &str, lines: &[&str]) -> tempfile::TempDir {
    let key = |line: &str| line.split(' ').next().map(String::from);
    let (mut tuning, mut inside) = (String::from("\u{feff}"), false);
    for line in include_str!("../../tuning.toml").lines() {
        inside = line == table || inside && !line.starts_with('[');
        if line == table {
            tuning += &format!("{table}\r\n\r\n{}\r\n", lines.join("\r\n"));
        } else if !(inside && lines.iter().any(|new| key(new) == key(line))) {
            tuning += &format!("{line}\r\n");
        }
    }
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("codegen")).unwrap();
    fs::write(root.path().join("codegen/tuning.toml"), tuning).unwrap();
    root
}

#[test]
fn generated_equals_a_fresh_run() {
    assert_eq!(codegen(None, &["--check"]), (true, "up to date\n".into()));
}

#[test]
fn only_what_changed_is_written_and_orphans_go() {
    let root = checkout("[picks]", &["f32_erf_avx2 = \"x8\""]);
    let (root, source) = (Some(root.path()), root.path().join("generated/src"));
    assert!(codegen(root, &[]).0);
    let erf = fs::read_to_string(source.join("avx2/erf.rs")).unwrap();
    assert!(erf.contains("#[cfg(feature = \"f32\")]\n    variant!(F32Erf x 8 -> f32; f32_erf_avx2_x8("));

    fs::write(source.join("avx2/erf.rs"), "edited").unwrap();
    fs::write(source.join("orphan.rs"), "").unwrap();
    let (passed, message) = codegen(root, &["--check"]);
    let message = message.replace('\\', "/");
    let list =
        "  stale:  generated/src/avx2/erf.rs\n  orphan: generated/src/orphan.rs\nRun `cargo run -p codegen`";
    assert!(!passed && message.contains(list), "{message}");
    assert_eq!(fs::read_to_string(source.join("avx2/erf.rs")).unwrap(), "edited");

    assert!(codegen(root, &[]).1.ends_with("1 written, 1 removed\n"));
    assert_eq!(fs::read_to_string(source.join("avx2/erf.rs")).unwrap(), erf);
    assert!(!source.join("orphan.rs").exists());
}

#[test]
fn a_bad_pick_is_named_and_nothing_is_written() {
    let root = checkout("[picks]", &["f32_add_avx2 = \"x3\""]);
    let (passed, message) = codegen(Some(root.path()), &[]);
    assert!(
        !passed && message.contains("f32_add_avx2 has no variant \"x3\", only x1, x2, x4, x8"),
        "{message}"
    );
    assert!(!root.path().join("generated").exists());
}

#[test]
fn list_filters_the_variants() {
    let root = checkout("[picks]", &["f32_div_minmax_scalar = \"x2\""]);
    let listed =
        codegen(Some(root.path()), &["list", "rdivc_minmax", "--op=div", "--type=f32", "--isa=scalar"]);
    let expected = ["x1\n", "x2 *\n", "x4\n", "x8\n"].map(|end| format!("f32_rdivc_minmax_scalar_{end}"));
    assert_eq!(listed, (true, expected.concat()));
}

#[test]
fn a_profile_changes_the_method_of_one_family() {
    let root = checkout(
        "[profiles]",
        &["f32_erf_avx512 = 'even-odd'", "f32_exp_avx512 = 'table=8 no-exponent-ops'"],
    );
    assert!(codegen(Some(root.path()), &[]).0);
    let body = |file: &str, name: &str| {
        let text = fs::read_to_string(root.path().join("generated/src/avx512").join(file)).unwrap();
        text.split("pub struct ").find(|item| item.starts_with(name)).unwrap().to_string()
    };
    assert!(
        body("erf.rs", "F32Erf;").contains("mul(r, r)") && !body("erf.rs", "F64Erf;").contains("mul(r, r)")
    );
    assert!(!body("exp.rs", "F32Exp;").contains("scale(") && body("exp.rs", "F64Exp;").contains("scale("));

    for (line, cause) in [
        ("f32_exp_avx2 = 'fma'", "\"fma\" is none of"),
        ("f32_ecp_avx2 = 'no-fma'", "no kernel is named f32_ecp"),
    ] {
        let (passed, message) = codegen(Some(checkout("[profiles]", &[line]).path()), &[]);
        assert!(!passed && message.contains(cause), "{message}");
    }
}
