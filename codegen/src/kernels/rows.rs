//! Reductions and row kernels: a traced definition, cut into passes that the one driver makes.

use super::Kernel;
use super::passes::Scheduler;
use crate::emit::{Emitter, module, print_items};
use crate::error::{Error, Result};
use crate::ops::{Op, Results, Role};
use crate::targets::{Isa, Lane, Target, Tier, Tuning, Type};
use crate::trace::{Action, Kind, Traced, trace};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

/// The kernel of one op and type on one ISA. It has one variant, since the unroll fixes the order of its sums.
pub struct RowKernel {
    op: Op,
    target: Target,
    /// The arithmetic.
    pub traced: Traced,
}

impl RowKernel {
    pub fn new(op: Op, isa: &'static Isa, tuning: &'static Tuning, element: Type) -> Result<RowKernel> {
        // The fast tier's exponential leaves a sum its share of the bound.
        let tier = if element.is_half() { Tier::Default } else { Tier::Fast };
        let target = Target::new(isa, tuning, element, Tier::Default).tuned(op.name);
        let kind = Kind::Vector(Lane::Float(target.precision));
        let inputs: Vec<_> = op.signature.operands.iter().map(|operand| (operand.name, kind)).collect();
        let traced = trace((op.name, op.place), Target { tier, ..target }, &inputs, |x| op.kernel(x))?;
        Ok(RowKernel { op, target, traced })
    }

    /// Adds the kernel and its list, which is named as its prefix in capitals, and one for each type of its columns.
    pub fn emit(&self, emitter: &mut Emitter) -> Result<Kernel> {
        self.traced.check_fitted()?;
        let (op, Target { element, isa, .. }) = (self.op, self.target);
        let (prefix, family, feature) =
            (self.target.prefix(op.name), self.target.family(op.name), element.name());
        let name = format!("{family}_x4");
        emitter.start(&prefix);
        // A call on a short slice would notice even the stack frame of a slow path, so that gets a function of its own.
        let by_slice = op.signature.results == Results::BySlice;
        let is_split =
            by_slice && self.traced.function.nodes.iter().any(|node| node.action == Action::Rarely);
        let (function, list) = (format_ident!("{name}"), prefix.to_uppercase());
        let slow = format_ident!("{name}{}", if is_split { "_slow" } else { "" });
        let mut items = self.function(emitter, &function, &slow)?;
        if is_split {
            items.extend(self.function(emitter, &slow, &slow)?);
        }
        let entry = if by_slice { quote!(Entry) } else { quote!(RowEntry) };
        emitter.push(&print_items(items));
        let columns = op.signature.column_types().iter().map(|other| other.name());
        let own =
            (list.clone(), format!("feature = {feature:?}"), if columns.len() == 0 { "()" } else { feature });
        let others = columns.map(|other| {
            (
                format!("{list}_{}", other.to_uppercase()),
                format!("all(feature = {feature:?}, feature = {other:?})"),
                other,
            )
        });
        for (list, features, argument) in [own].into_iter().chain(others) {
            emitter.push(&format!(
                "pub const {list}: &[Variant<{entry}>] =\n    &[#[cfg({features})] Variant {{ name: {name:?}, needs: 0, entry: {name}::<{argument}> }}];\n"
            ));
        }
        Ok(Kernel { family, name, op: op.name, element, isa: isa.name, tuned: true })
    }

    /// The function `name`, which leaves rare slices to `slow` unless that is itself.
    fn function(&self, emitter: &mut Emitter, name: &Ident, slow: &Ident) -> Result<TokenStream> {
        let (lane, signature) = (Lane::Float(self.target.precision), self.op.signature);
        let count = |role| signature.operands.iter().filter(|operand| operand.role == role).count();
        let rows = count(Role::Element) + count(Role::Column);
        let mut scheduler = Scheduler::new(&self.traced.function, emitter, lane, rows);
        (scheduler.gives_up, scheduler.by_row) = (name != slow, rows..rows + count(Role::ByRow));
        let (statements, last) =
            scheduler.write(signature.results == Results::WithinRows).map_err(|message| {
                Error::Definition {
                    place: self.op.place.to_string(),
                    subject: self.traced.subject.clone(),
                    message,
                }
            })?;
        let (lanes, job) = (self.target.isa.lanes(lane), quote!(job: &Rows));
        let (height, parameters, last, call) = match signature.results {
            Results::BySlice => {
                let parameters = quote!(n: usize, operands: Operands, y: *mut ());
                (
                    1,
                    parameters,
                    quote!(Some(#last)),
                    quote!(by_slice(n, operands, y, kernel, || #slow::<()>(n, operands, y))),
                )
            }
            Results::ByRow => (lanes, job, last, quote!(by_row(job, kernel))),
            _ => (lanes, job, quote!(#last;), quote!(within_rows(job, kernel))),
        };
        let [rows, height] = [rows, height].map(Literal::usize_unsuffixed);
        let (enable, module, ty) =
            (emitter.enable(), module(lane), format_ident!("{}", self.target.element.name()));
        let (generic, bound, others) = match count(Role::Column) {
            0 => (quote!(OnDemand), quote!(), quote!()),
            _ => (quote!(G: Copy), quote!(where #module::Lanes: Read<G>), quote!(, G)),
        };
        Ok(quote! {
            #[inline(never)]
            #enable
            unsafe fn #name<#generic>(#parameters) #bound {
                use #module::*;
                let kernel = |group: Group<Lanes, #ty, #rows, #height #others>| { #statements #last };
                #call
            }
        })
    }
}
