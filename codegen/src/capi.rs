//! Lists the C library's elementwise functions, for its header and its entry points alike.

use crate::family::{Family, Operand};
use crate::op::Op;
use crate::render::object;
use crate::target::Tier;

/// A function for each operand form and tier of a family in the default tier.
pub fn functions(op: &Op, family: &Family) -> Vec<tera::Value> {
    let (element, mut functions) = (family.target.element, Vec::new());
    for (index, form) in family.forms.iter().enumerate() {
        let describe = |x: &Operand| object! { name => &x.name, rust => x.storage, c => &c_type(x.storage), slice => &x.slice };
        for &tier in op.tiers(element) {
            let fast = tier == Tier::Fast;
            functions.push(object! {
                name => &format!("ukernel_{}_{}{}", element.name(), form.stem, if fast { "_fast" } else { "" }),
                table => &format!("{}::{}", op.name, family.list()),
                fast => &fast,
                form => &index,
                operands => &form.operands.iter().map(describe).collect::<Vec<_>>(),
                bounded => &form.operands.iter().any(|x| x.name == "max"),
                output => &object! { rust => element.name(), c => &c_type(element.name()) },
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
