//! What the templates that list the ops know of them: the registry, the C library and the docs.

use crate::emit::object;
use crate::kernels::map::Named;
use crate::ops::{self, Op, Operand, Results, Role};
use crate::targets::{Tier, Type};

/// A sentence for each approximated op, which the audit writes.
const MEASURED: &str = include_str!("../../errors.txt");

/// The variables of those templates.
pub fn context() -> tera::Context {
    let of = |wanted: &'static [Results]| ops::all().filter(|op| wanted.contains(&op.signature.results));
    let list = |name: &str, entry: &str, module: &str, wanted| {
        let ops: Vec<_> = of(wanted).flat_map(Named::all).flat_map(registered).collect();
        object! { name => name, entry => entry, module => module, ops => &ops }
    };
    let [elementwise, rows] =
        [&[Results::Elementwise][..], &[Results::BySlice, Results::ByRow, Results::WithinRows]]
            .map(|wanted| of(wanted).map(describe).collect::<Vec<_>>());
    let mut features: Vec<_> = ops::all().map(|op| op.feature).collect();
    features.sort();
    features.dedup();
    tera::context! {
        lists => &[
            list("ELEMENTWISE", "Forms", "maps", &[Results::Elementwise]),
            list("REDUCTIONS", "Entry", "rows", &[Results::BySlice]),
            list("ROW_KERNELS", "RowEntry", "rows", &[Results::ByRow, Results::WithinRows]),
        ],
        markers => &[
            object! { name => "for_each_op", kind => "elementwise op", ops => &elementwise },
            object! { name => "for_each_row_op", kind => "reduction and row kernel", ops => &rows },
        ],
        elementwise => &elementwise,
        features => &features,
    }
}

fn params(operands: &[Operand]) -> Vec<&'static str> {
    operands.iter().filter(|operand| operand.role == Role::Param).map(|operand| operand.name).collect()
}

/// A row kernel takes its parameters only when it runs.
fn given_with_marker(named: &Named) -> Vec<&'static str> {
    params(if named.op.signature.results == Results::Elementwise { &named.operands } else { &[] })
}

/// The op, and then the op for each type of its columns.
fn registered(named: Named) -> Vec<tera::Value> {
    let others =
        named.op.signature.column_types().iter().map(|other| format!("{}_{}", named.name(), other.name()));
    [named.name()].into_iter().chain(others).map(|name| registered_as(&name, &named)).collect()
}

fn registered_as(name: &str, named: &Named) -> tera::Value {
    let signature = named.op.signature;
    let lists = Type::ALL.map(|element| {
        let list = format!("{}_{name}", element.name()).to_uppercase();
        let has_fast =
            signature.results == Results::Elementwise && named.tiers(element).contains(&Tier::Fast);
        format!("{list} {list}{}", if has_fast { "_FAST" } else { "" })
    });
    object! {
        name => name,
        handle => signature.handle,
        params => &given_with_marker(named).len(),
        feature => named.op.feature,
        lists => &lists,
    }
}

fn describe(op: Op) -> tera::Value {
    let is_elementwise = op.signature.results == Results::Elementwise;
    let bound = match op.exact {
        _ if !is_elementwise => "",
        true => "Correctly rounded.",
        false => "Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.",
    };
    let measured = MEASURED.lines().find_map(|line| line.strip_prefix(op.name)?.strip_prefix(": "));
    let details =
        format!("{bound} {}{}", op.edges, measured.map_or(String::new(), |text| format!("\n\n{text}")));
    let named = Named::all(op).into_iter().filter(|_| is_elementwise);
    let c_functions = Type::ALL
        .map(|element| named.clone().flat_map(|named| c_functions(&named, element)).collect::<Vec<_>>());
    object! {
        name => op.name,
        marker => &op.marker(),
        handle => op.signature.handle,
        params => &given_with_marker(&Named::all(op)[0]),
        accuracy => if op.exact { "exact" } else { "approximate" },
        feature => op.feature,
        about => op.about,
        bound => bound,
        edges => op.edges,
        docs => &format!("{:?}", format!("{}\n\n{}", op.about, details.trim()).trim()),
        c_functions => &c_functions.concat(),
    }
}

/// A function for each tier, and for each form of two operands.
fn c_functions(named: &Named, element: Type) -> Vec<tera::Value> {
    let (mut functions, forms) = (Vec::new(), named.forms(element));
    let inputs = named.operands.len() - params(&named.operands).len();
    for form in &forms[..if inputs == 2 { forms.len() } else { 1 }] {
        let operand = |(operand, (storage, scalar)): (&Operand, &(String, bool))| {
            object! { name => operand.name, rust => storage, c => &c_type(storage), kind => if *scalar { "scalar" } else { "input" } }
        };
        let mut operands: Vec<_> = named.operands.iter().zip(&form.operands).map(operand).collect();
        if named.op.results() == 2 {
            operands.push(object! { name => "first", rust => element.name(), c => &c_type(element.name()), kind => "output" });
        }
        for &tier in named.tiers(element) {
            let fast = tier == Tier::Fast;
            functions.push(object! {
                name => &format!("ukernel_{}_{}{}", element.name(), form.stem, if fast { "_fast" } else { "" }),
                op => &named.name(),
                inputs => &inputs,
                fast => &fast,
                operands => &operands,
                element => element.name(),
                bounded => &params(&named.operands).contains(&"max"),
                output => &object! { rust => named.output(element), c => &c_type(named.output(element)) },
            });
        }
    }
    functions
}

fn c_type(storage: &str) -> String {
    match storage {
        "f32" => "float".into(),
        "f64" => "double".into(),
        "i32" => "int32_t".into(),
        half => format!("ukernel_{half}"),
    }
}
