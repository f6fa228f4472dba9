//! A function for each primitive of each ISA, for a test to run beside the interpreter.

use super::primitives::provided;
use crate::emit::{Emitter, Tables, Writer, module};
use crate::error::Result;
use crate::targets::{Isa, Lane, Precision, Target, Tier, Tuning, Type};
use crate::trace::{Function, Handle, I, IntOperand, Kind, Primitive, apply, trace};
use proc_macro2::TokenStream;
use quote::quote;
use std::panic::Location;
use std::rc::Rc;

/// One primitive, or one way to read a table, as a function of plain vectors.
pub struct Probe {
    /// Such as `i16 Shl(7)`.
    pub name: String,
    /// The primitive, unless it reads a table.
    pub primitive: Option<Primitive>,
    /// What it computes. A mask comes in as the signs of integers, and goes out as 1 or 0.
    pub function: Rc<Function>,
}

impl Probe {
    /// Those of one ISA.
    pub fn all(isa: &'static Isa) -> Result<Vec<Probe>> {
        let mut probes = Vec::new();
        let mut add =
            |name: String, primitive, lane, kinds: &[Kind], body: &dyn Fn(&[Handle]) -> Vec<Handle>| {
                let element = if lane == Lane::Float(Precision::F64) { Type::F64 } else { Type::F32 };
                let inputs: Vec<_> = kinds.iter().map(|kind| ("x", Kind::Vector(kind.lane()))).collect();
                let target = Target::new(isa, Tuning::checked_in(), element, Tier::Default);
                let function = trace((&name, Location::caller()), target, &inputs, body)?.function;
                probes.push(Probe { name, primitive, function });
                Ok(())
            };
        for (lane, primitive) in
            Lane::ALL.into_iter().flat_map(|lane| provided(isa, lane).map(move |p| (lane, p)))
        {
            let (kinds, result) = primitive.signature(lane).expect("it is provided");
            add(format!("{} {primitive:?}", lane.name()), Some(primitive), lane, &kinds, &|x| {
                let arg =
                    |(&x, kind): (&Handle, &Kind)| if let Kind::Mask(_) = kind { I(x).lt(0).0 } else { x };
                let y = apply(primitive, lane, &x.iter().zip(&kinds).map(arg).collect::<Vec<_>>());
                let Kind::Mask(_) = result else { return vec![y] };
                let bits = I(if lane == lane.int() { x[0] } else { apply(Primitive::ToBits, lane, &x[..1]) });
                vec![apply(Primitive::Select, lane.int(), &[y, 1.beside(bits), 0.beside(bits)])]
            })?;
        }
        for (lane, rows) in
            Precision::ALL.into_iter().flat_map(|p| [4, 8, 16, 32, 64].map(|rows| (Lane::Float(p), rows)))
        {
            let table: Vec<Vec<f64>> =
                (0..rows).map(|row| (0..6).map(|k| f64::from(8 * row + k)).collect()).collect();
            add(format!("{} table of {rows}", lane.name()), None, lane, &[Kind::Vector(lane.int())], &|x| {
                I(x[0]).row_of("probe", &table).iter().map(|column| column.0).collect()
            })?;
        }
        Ok(probes)
    }

    /// For each probe an `unsafe fn(*const [u8; 64], *mut [u8; 64])` that needs the ISA, from an array
    /// of its inputs to one of its results, in an array `PROBES`.
    pub fn source(isa: &Isa, probes: &[Probe]) -> String {
        let mut tables = Tables::default();
        let mut emitter = Emitter::new(&mut tables, isa.enable(None));
        let function = |Probe { function, .. }: &Probe| {
            let mut writer = Writer::new(function, Lane::ALL[0], quote!(1));
            let (inputs, results) = (writer.inputs(), writer.values(&mut emitter, &function.results));
            let input_lanes = function.inputs.iter().map(|(_, kind)| module(kind.lane()));
            let lanes = function.results.iter().map(|&result| module(function.nodes[result].kind.lane()));
            let (enable, statements, j, k) = (emitter.enable(), writer.statements, 0usize.., 0usize..);
            let (j, k) = (j.take(inputs.len()), k.take(results.len()));
            quote!({
                #enable
                unsafe fn probe(from: *const [u8; 64], to: *mut [u8; 64]) {
                    use f32xn::*;
                    #[comment = " SAFETY: the caller vouches for the ISA and the arrays, and no vector is larger."]
                    unsafe {
                        #(let #inputs = from.add(#j).cast::<#input_lanes::V<1>>().read_unaligned();)*
                        #statements
                        #(to.add(#k).cast::<#lanes::V<1>>().write_unaligned(#results);)*
                    }
                }
                probe
            })
        };
        let functions: Vec<TokenStream> = probes.iter().map(function).collect();
        let list =
            quote!(pub const PROBES: &[unsafe fn(*const [u8; 64], *mut [u8; 64])] = &[#(#functions),*];);
        let tables: String = tables.by_label().into_values().collect();
        format!("{}\nmod tables {{\nuse super::Aligned;\n{tables}}}\n", crate::emit::print_items(list))
    }
}
