//! A family is a kernel for one op, type, tier and ISA, in all of its unrolls and operand forms.

use crate::coefficients::Request;
use crate::emit::Emitter;
use crate::error::{Error, Result};
use crate::graph::{self, Function, Requests};
use crate::op::{Op, Shape};
use crate::render::{Renderer, object};
use crate::target::{Target, Tier, Type};
use crate::value::V;
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use std::panic::Location;
use std::rc::Rc;

/// The template of the loops.
pub const LOOP: &str = "loops/map.rs.tera";

/// One operand of a kernel.
#[derive(Clone)]
pub struct Operand {
    /// Its name in the generated code.
    pub name: String,
    /// The Rust type that it is stored as.
    pub storage: &'static str,
    /// Whether it has an element for each result, and not one for all.
    pub slice: bool,
}

/// One way to pass the operands.
#[derive(Clone)]
pub struct Form {
    /// The op's part of the kernels' names, such as `rdivc_minmax`.
    pub stem: String,
    pub operands: Vec<Operand>,
}

/// The variants of one kernel.
#[derive(Clone)]
pub struct Family {
    /// What it was recorded for.
    pub target: Target,
    /// The forms. The first takes only slices, and names the family.
    pub forms: Vec<Form>,
    /// The arithmetic.
    pub body: Rc<Function>,
    /// The coefficients that the arithmetic asked for.
    pub requests: Requests,
}

impl Family {
    /// Records a definition. `place` is its file and line, for errors.
    pub fn record(
        target: Target,
        forms: Vec<Form>,
        place: &str,
        definition: impl FnOnce(&[V]) -> V,
    ) -> Result<Family> {
        let inputs = forms[0].operands.iter().map(|operand| operand.name.clone());
        let recorded = graph::record(target, inputs.collect(), |inputs| {
            definition(&inputs.iter().map(|&input| V(input)).collect::<Vec<_>>()).0
        });
        let (body, requests) = recorded.map_err(|message| Error::Definition {
            place: place.into(),
            subject: format!("{}, {target}", forms[0].stem),
            message,
        })?;
        Ok(Family { target, forms, body: Rc::new(body), requests })
    }

    /// The name of its list of variants, such as `F32_ERF_FAST`.
    pub fn list(&self) -> String {
        self.prefix(&self.forms[0]).to_uppercase()
    }

    /// Its name in the tuning file, such as `f32_erf_fast_avx512`.
    pub fn name(&self) -> String {
        format!("{}_{}", self.prefix(&self.forms[0]), self.target.isa.name)
    }

    /// The name of one of its kernels.
    pub fn kernel(&self, form: &Form, unroll: usize) -> String {
        format!("{}_{}_x{unroll}", self.prefix(form), self.target.isa.name)
    }

    fn prefix(&self, form: &Form) -> String {
        let tier = if self.target.tier == Tier::Fast { "_fast" } else { "" };
        format!("{}_{}{tier}", self.target.element.name(), form.stem)
    }

    /// The Rust type of a variant's functions.
    pub fn entry(&self) -> TokenStream {
        let output = format_ident!("{}", self.target.element.name());
        quote!(Forms<#output>)
    }

    /// The unroll to use where nothing was timed: long bodies have enough parallelism of their own,
    /// and would spill registers.
    pub fn default_unroll(&self) -> usize {
        match self.body.nodes.len() * 32 / self.target.isa.registers {
            0..64 => 4,
            64..320 => 2,
            _ => 1,
        }
    }

    /// A request that has no checked-in answer, so that the body holds placeholders.
    pub fn unanswered(&self) -> Option<&(Request, &'static Location<'static>)> {
        self.requests.iter().find(|(request, _)| request.answer().is_none())
    }

    /// Fails if there is such a request.
    pub fn check_fitted(&self) -> Result<()> {
        if let Some((request, place)) = self.unanswered() {
            return Err(Error::Definition {
                place: place.to_string(),
                subject: format!("{}, {}", self.forms[0].stem, self.target),
                message: format!("nothing is fitted for `{request}`; run `cargo run -p codegen -- fit`"),
            });
        }
        Ok(())
    }

    /// Its loops and its list of variants. All unrolls but the first need the feature `all-variants`.
    pub fn emit(&self, renderer: &Renderer, emitter: &mut Emitter, unrolls: &[usize]) -> Result<TokenStream> {
        let subject = format!("{}, {}", self.forms[0].stem, self.target);
        self.check_fitted()?;
        let body = emitter.body(&self.prefix(&self.forms[0]), &self.body).to_string();
        let (mut loops, mut variants) = (TokenStream::new(), Vec::new());
        for &unroll in unrolls {
            let gate = (unroll != unrolls[0]).then(|| quote!(#[cfg(feature = "all-variants")]));
            for form in &self.forms {
                let context = self.context(form, unroll, &body);
                gate.to_tokens(&mut loops);
                renderer.rust(LOOP, &context, &subject)?.to_tokens(&mut loops);
            }
            let name = self.kernel(&self.forms[0], unroll);
            let entries = self.forms.iter().map(|form| format_ident!("{}", self.kernel(form, unroll)));
            variants.push(quote!(#gate Variant { name: #name, entry: &[#(#entries),*] }));
        }
        let (list, entry) = (format_ident!("{}", self.list()), self.entry());
        Ok(quote!(#loops pub const #list: &[Variant<#entry>] = &[#(#variants),*];))
    }

    fn context(&self, form: &Form, unroll: usize, body: &str) -> tera::Context {
        let describe = |x: &Operand| object! { name => &x.name, storage => x.storage, slice => &x.slice };
        let operands: Vec<_> = form.operands.iter().map(describe).collect();
        tera::context! {
            name => &self.kernel(form, unroll),
            isa => &self.target.isa.describe(),
            t => self.target.precision.name(),
            lanes => &self.target.lanes(),
            output => self.target.element.name(),
            has_slow_path => &self.body.has_slow_path(),
            operands => &operands,
            unroll => &unroll,
            body => body,
        }
    }
}

/// What an op has a table for, beside the type of its result.
#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    Plain,
    Clamped,
    From(Type),
}

impl Op {
    /// The flavours that it is generated in.
    pub(crate) fn flavours(&self) -> Vec<Flavour> {
        match self.shape {
            Shape::Clamped(_) => vec![Flavour::Plain, Flavour::Clamped],
            Shape::Convert(_) => Type::ALL.map(Flavour::From).into(),
            _ => vec![Flavour::Plain],
        }
    }

    /// The tiers that it is offered in for a type.
    pub(crate) fn tiers(&self, element: Type) -> &'static [Tier] {
        if self.exact || element.is_half() { &[Tier::Default] } else { &[Tier::Default, Tier::Fast] }
    }

    /// Records one family.
    pub(crate) fn family(&self, mut target: Target, flavour: Flavour) -> Result<Family> {
        let (mut storage, mut params, mut suffix) = (target.element, self.shape.params(), String::new());
        match flavour {
            Flavour::Plain => {}
            Flavour::Clamped => (params, suffix) = (&["min", "max"], "_minmax".into()),
            Flavour::From(source) => {
                (storage, suffix) = (source, format!("_{}", source.name()));
                target.precision = target.precision.max(source.precision());
            }
        }
        let form = |prefix: &str, scalar: Option<usize>| {
            let inputs = self.shape.inputs().iter().enumerate().map(|(k, &name)| Operand {
                name: name.into(),
                storage: if k == 1 && matches!(self.shape, Shape::Ldexp(_)) { "i32" } else { storage.name() },
                slice: scalar != Some(k),
            });
            let params = params.iter().map(|&name| Operand {
                name: name.into(),
                storage: target.precision.name(),
                slice: false,
            });
            let constant = if scalar.is_some() { "c" } else { "" };
            Form {
                stem: format!("{prefix}{}{constant}{suffix}", self.name),
                operands: inputs.chain(params).collect(),
            }
        };
        let mut forms = vec![form("", None)];
        if self.shape.inputs().len() == 2 {
            forms.push(form("", Some(1)));
            forms.extend((!self.commutes).then(|| form("r", Some(0))));
        }
        Family::record(target, forms, &self.place.to_string(), |x| match flavour {
            Flavour::Clamped => self.apply(&x[..2]).clamp(x[2], x[3]),
            _ => self.apply(x),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::ISAS;
    use crate::numerics::polynomial::constant;

    fn failure(op: Op) -> String {
        let renderer = Renderer::new(ukernel_templates::ALL).unwrap();
        let family = op.family(Target::new(&ISAS[1], Type::F64, Tier::Default), Flavour::Plain);
        let emit = |family: Family| {
            family.emit(&renderer, &mut Emitter::new(&ISAS[1], &mut Default::default()), &[1])
        };
        family.and_then(emit).unwrap_err().to_string()
    }

    #[test]
    fn a_broken_definition_is_named_with_its_line_and_kernel() {
        let (message, line) = (failure(Op::exact("bad", Shape::Unary(|_| panic!("no table")))), line!());
        assert!(message.starts_with(&format!("{}:{line}:", file!())), "{message}");
        assert!(message.ends_with("cannot generate bad, f64 on avx2: no table"), "{message}");

        let unfitted = |x| x + constant("ln(7)", &[crate::coefficients::Part::Digits(9)])[0];
        let message = failure(Op::exact("bad", Shape::Unary(unfitted)));
        assert!(message.contains("nothing is fitted for `ln(7)") && message.contains("-- fit"), "{message}");
    }
}
