//! Turns each op of the library's registry into cases, through its lookup by name.

use ukernel::__private::{self, by_name};
use ukernel::{Binary, Clampable, Conversion, Cpu, Element, Paired, Scaling, Ternary, Unary, bf16, f16};

use crate::case::{Case, Form, Kernel, Output, Tier};
use crate::format::Format;
use crate::handle::{Float, Handle, OneOf};
use crate::reference::{clamped, reference};

/// The parameters that ops are tried with. Most are values of no 16-bit type.
const ALPHAS: [f32; 5] = [1.0, 0.01, -3.3, 3e38, 0.0];
const BOUNDS: [[f32; 2]; 4] = [[0.0, 1.0], [-1.0, -0.0], [-2.7, 0.3], [f32::NEG_INFINITY, -1e-6]];

/// The name of each registered op, and whether it is registered as exact.
fn listed() -> Vec<(&'static str, bool)> {
    let mut ops = Vec::new();
    macro_rules! push {
        ($marker:ident, $name:literal, $handle:ident, $params:tt, $accuracy:ident, $($rest:tt)*) => {
            ops.extend([($name, stringify!($accuracy) == "exact")])
        };
    }
    ukernel::for_each_op!(push);
    ops
}

/// The names of the registered ops.
pub fn ops() -> Vec<&'static str> {
    listed().into_iter().map(|(name, _)| name).collect()
}

/// The cases of an op, in every type.
///
/// # Panics
///
/// If the op has no reference, or has one of the wrong kind.
pub fn cases(name: &str) -> Vec<Case> {
    let Some((op, exact)) = listed().into_iter().find(|(op, _)| *op == name) else { return Vec::new() };
    let cases: Vec<_> = [of_type::<f16>, of_type::<bf16>, of_type::<f32>, of_type::<f64>]
        .iter()
        .flat_map(|of| of(op))
        .collect();
    assert_eq!(cases[0].is_exact(), exact, "{op} and its reference disagree on whether it is exact");
    cases
}

/// A case for each kind of handle that the lookup has for the op.
fn of_type<T: Float>(op: &'static str) -> Vec<Case> {
    let mut cases = Vec::new();
    cases.extend(found::<Unary<T>>(op, Setting::Plain));
    cases.extend(ALPHAS.iter().flat_map(|&alpha| found::<Unary<T>>(op, Setting::Parameters(&[alpha]))));
    cases.extend(BOUNDS.iter().flat_map(|bounds| found::<Unary<T>>(op, Setting::Parameters(bounds))));
    cases.extend(found::<Binary<T>>(op, Setting::Plain));
    cases.extend(found::<Scaling<T>>(op, Setting::Plain));
    cases.extend(found::<Ternary<T>>(op, Setting::Plain));
    cases.extend(found::<Conversion<(T, f16)>>(op, Setting::Target));
    cases.extend(found::<Conversion<(T, bf16)>>(op, Setting::Target));
    cases.extend(found::<Conversion<(T, f32)>>(op, Setting::Target));
    cases.extend(found::<Conversion<(T, f64)>>(op, Setting::Target));
    for (k, result) in op.split('_').enumerate() {
        cases.extend(case(op, Setting::Result(result), &|cpu| {
            Some(OneOf(by_name::<Paired<T>>(cpu, op, &[])?, k))
        }));
    }
    for bounds in BOUNDS {
        let [min, max] = bounds.map(|bound| T::Param::from_f64(bound.into()));
        let get = |cpu| Some(by_name::<Clampable<T>>(cpu, op, &[])?.clamp(min, max));
        cases.extend(case(op, Setting::Clamp(bounds), &get));
    }
    cases
}

fn found<H: Handle + __private::Handle>(op: &'static str, setting: Setting) -> Option<Case> {
    let given = if let Setting::Parameters(values) = setting { values } else { &[] };
    let params: Vec<_> = given.iter().map(|&value| Element::from_f64(value.into())).collect();
    case(op, setting, &|cpu| by_name::<H>(cpu, op, &params))
}

/// What tells a case from others of its op and type.
enum Setting<'a> {
    Plain,
    Parameters(&'a [f32]),
    Clamp([f32; 2]),
    Target,
    /// The op that gives one of its two results. It is named after both.
    Result(&'a str),
}

fn case<H: Handle>(op: &'static str, setting: Setting, get: &dyn Fn(Cpu) -> Option<H>) -> Option<Case> {
    get(ukernel::select())?;
    let mut case = without_kernels(op, setting, H::OPERANDS, H::OUTPUT, H::OUTPUTS);
    for tier in [Tier::Default, Tier::Fast] {
        for cpu in ukernel::supported() {
            let erase = |handle: H| Kernel {
                name: handle.identify().0.into(),
                isa: cpu.name(),
                tier,
                call: Box::new(move |form, operands, y| handle.call(form, operands, y)),
            };
            let tuned = get(if tier == Tier::Fast { cpu.fast() } else { cpu })?;
            case.kernels.push(erase(tuned));
            case.variants.extend(tuned.identify().1.into_iter().map(erase));
        }
    }
    Some(case)
}

fn without_kernels(
    op: &'static str,
    setting: Setting,
    operands: &[Format],
    output: Format,
    outputs: &[Output],
) -> Case {
    let find = |given: &[f32]| {
        let parameters = [0, 1].map(|i| given.get(i).map_or(0.0, |&value| value.into()));
        reference(if let Setting::Result(one) = setting { one } else { op }, output, parameters)
            .unwrap_or_else(|| panic!("{op} has no entry in tests/src/reference/ops.rs"))
    };
    let list = |values: &[f32]| values.iter().map(f32::to_string).collect::<Vec<_>>().join(", ");
    let (suffix, reference) = match setting {
        Setting::Plain => (String::new(), find(&[])),
        Setting::Parameters(values) => (format!("({})", list(values)), find(values)),
        Setting::Clamp(bounds) => {
            (format!(" clamped({})", list(&bounds)), clamped(find(&[]), output, bounds.map(f64::from)))
        }
        Setting::Result(one) => (format!(" {one}"), find(&[])),
        Setting::Target => (format!(" to {output}"), find(&[])),
    };
    let mut case = Case::new(op, operands.into(), output, reference);
    case.label += &suffix;
    let scalars: &[_] =
        &[None, Some(0), Some(1), Some(2)][..if operands.len() > 1 { operands.len() + 1 } else { 1 }];
    case.forms = scalars
        .iter()
        .flat_map(|&scalar| outputs.iter().map(move |&output| Form { output, scalar }))
        .collect();
    case.forms.retain(|form| form.scalar.map(Output::InPlace) != Some(form.output));
    case
}
