//! Turns each op of `ukernel::for_each_op!` into cases.

use ukernel::{Cpu, Element, bf16, f16, op};

use crate::case::{Case, Form, Kernel, Output, Tier};
use crate::format::Format;
use crate::handle::Handle;
use crate::reference::{clamped, reference};

/// The parameters that ops are tried with. Most are values of no 16-bit type.
const ALPHAS: [f32; 5] = [1.0, 0.01, -3.3, 3e38, 0.0];
const BOUNDS: [[f32; 2]; 3] = [[0.0, 1.0], [-2.7, 0.3], [f32::NEG_INFINITY, -1e-6]];

/// The names of the registered ops.
pub fn ops() -> Vec<&'static str> {
    let mut names = Vec::new();
    macro_rules! push_name {
        ($shape:ident, $marker:ident, $name:literal, $accuracy:ident) => {
            names.extend([$name])
        };
    }
    ukernel::for_each_op!(push_name);
    names
}

/// The cases of an op, in every type.
///
/// # Panics
///
/// If the op has no reference, or has one of the wrong kind.
pub fn cases(name: &str) -> Vec<Case> {
    let mut cases = Vec::new();
    macro_rules! push {
        (unary1, $op:ident, $name:literal, $type:ty) => {
            for alpha in ALPHAS {
                let get = |cpu: Cpu| cpu.kernel::<_, $type>(op::$op(param::<$type>(alpha)));
                cases.push(case($name, Setting::Parameters(&[alpha]), &get));
            }
        };
        (unary2, $op:ident, $name:literal, $type:ty) => {
            for [min, max] in BOUNDS {
                let get =
                    |cpu: Cpu| cpu.kernel::<_, $type>(op::$op(param::<$type>(min), param::<$type>(max)));
                cases.push(case($name, Setting::Parameters(&[min, max]), &get));
            }
        };
        (clamped, $op:ident, $name:literal, $type:ty) => {
            push!(binary, $op, $name, $type);
            for [min, max] in BOUNDS {
                let get = |cpu: Cpu| {
                    cpu.kernel::<_, $type>(op::$op).clamp(param::<$type>(min), param::<$type>(max))
                };
                cases.push(case($name, Setting::Clamp([min, max]), &get));
            }
        };
        (convert, $op:ident, $name:literal, $type:ty) => {
            cases.push(case($name, Setting::Target, &|cpu| cpu.kernel::<_, ($type, f16)>(op::$op)));
            cases.push(case($name, Setting::Target, &|cpu| cpu.kernel::<_, ($type, bf16)>(op::$op)));
            cases.push(case($name, Setting::Target, &|cpu| cpu.kernel::<_, ($type, f32)>(op::$op)));
            cases.push(case($name, Setting::Target, &|cpu| cpu.kernel::<_, ($type, f64)>(op::$op)));
        };
        ($shape:ident, $op:ident, $name:literal, $type:ty) => {
            cases.push(case($name, Setting::Plain, &|cpu| cpu.kernel::<_, $type>(op::$op)))
        };
    }
    macro_rules! push_types {
        ($shape:ident, $op:ident, $name:literal, $accuracy:ident) => {
            if name == $name {
                push!($shape, $op, $name, f16);
                push!($shape, $op, $name, bf16);
                push!($shape, $op, $name, f32);
                push!($shape, $op, $name, f64);
                check_kind(&cases[0], stringify!($accuracy));
            }
        };
    }
    ukernel::for_each_op!(push_types);
    cases
}

fn param<T: Element<Param: From<f32>>>(value: f32) -> T::Param {
    value.into()
}

fn check_kind(case: &Case, accuracy: &str) {
    assert_eq!(
        case.is_exact(),
        accuracy == "exact",
        "{} is registered as {accuracy}, and its reference is not",
        case.op
    );
}

/// What tells a case from others of its op and type.
enum Setting<'a> {
    Plain,
    Parameters(&'a [f32]),
    Clamp([f32; 2]),
    Target,
}

fn case<H: Handle>(op: &'static str, setting: Setting, get: &dyn Fn(Cpu) -> H) -> Case {
    let mut case = without_kernels(op, setting, H::OPERANDS, H::OUTPUT, H::OUTPUTS);
    for tier in [Tier::Default, Tier::Fast] {
        for cpu in ukernel::supported() {
            let erase = |handle: H| Kernel {
                name: handle.identify().0.into(),
                isa: cpu.name(),
                tier,
                call: Box::new(move |form, operands, y| handle.call(form, operands, y)),
            };
            let tuned = get(if tier == Tier::Fast { cpu.fast() } else { cpu });
            case.kernels.push(erase(tuned));
            case.variants.extend(tuned.identify().1.into_iter().map(erase));
        }
    }
    case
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
        reference(op, output, parameters)
            .unwrap_or_else(|| panic!("{op} has no entry in tests/src/reference/ops.rs"))
    };
    let list = |values: &[f32]| values.iter().map(f32::to_string).collect::<Vec<_>>().join(", ");
    let (suffix, reference) = match setting {
        Setting::Plain => (String::new(), find(&[])),
        Setting::Parameters(values) => (format!("({})", list(values)), find(values)),
        Setting::Clamp(bounds) => {
            (format!(" clamped({})", list(&bounds)), clamped(find(&[]), output, bounds.map(f64::from)))
        }
        Setting::Target => (format!(" to {output}"), find(&[])),
    };
    let mut case = Case::new(op, operands.into(), output, reference);
    case.label += &suffix;
    let scalars: &[_] = if operands.len() == 2 { &[None, Some(0), Some(1)] } else { &[None] };
    case.forms = scalars
        .iter()
        .flat_map(|&scalar| outputs.iter().map(move |&output| Form { output, scalar }))
        .collect();
    case.forms.retain(|form| form.scalar.map(Output::InPlace) != Some(form.output));
    case
}
