//! The kernels of attention that are no row kernels or tiles: the reads of a cache, and the rotation of pairs.

use crate::emit::{Renderer, object, print};
use crate::error::Result;
use crate::ops;
use crate::targets::{Isa, Lane, Precision, Type};

const READS: &str = "attention/reads.rs.tera";
const ROTATE: &str = "attention/rotate.rs.tera";
pub const TEMPLATES: [&str; 2] = [READS, ROTATE];

/// The name and the type of each list that an ISA has.
pub fn lists() -> Vec<tera::Value> {
    let passes = ops::ATTENTION.iter().map(|op| (Type::F32, op.name, "RowEntry"));
    let reads = [Type::F16, Type::Bf16, Type::F32].map(|element| (element, "reads", "Reads"));
    let all = passes.chain(reads).chain(Type::ALL.map(|element| (element, "rotate", "Rotate")));
    let name = |element: Type, kernel| format!("{}_{kernel}", element.name()).to_uppercase();
    all.map(|(element, kernel, entry)| object! { name => &name(element, kernel), entry => entry }).collect()
}

/// Their text for one ISA.
pub fn generate(renderer: &Renderer, isa: &Isa) -> Result<String> {
    let mut text = String::new();
    for (template, precision) in [(READS, Precision::F32), (ROTATE, Precision::F32), (ROTATE, Precision::F64)]
    {
        let s = precision.name();
        let elements = Type::ALL.into_iter().filter(|element| element.precision() == precision);
        let context = tera::context! {
            enable => &isa.enable(None),
            isa => isa.name,
            s => s,
            elements => &Vec::from_iter(elements.map(Type::name)),
            lanes => &isa.lanes(Lane::Float(precision)),
            step => &if isa.profile.fma { format!("{s}x::fma") } else { format!("linear::{s}_unfused") },
            // Each takes four registers for its sums, and one for an operand.
            heads => &((isa.registers - 1) / 5).min(4),
        };
        text += &print(&renderer.rust(template, &context, &format!("attention, {s} on {}", isa.name))?);
        text += "\n";
    }
    Ok(text)
}
