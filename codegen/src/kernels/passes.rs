//! Cuts a row kernel's graph into passes over the row, at its reductions.
//!
//! What varies along the row is computed inside passes. The rest is computed between them, with a lane for
//! each row of a group.

use crate::emit::{Emitter, Writer, module};
use crate::targets::Lane;
use crate::trace::{Action, Fold, Function, Kind};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use std::collections::HashSet;
use std::ops::Range;

/// The most reductions that the driver makes in one pass.
const TOGETHER: usize = 4;

/// Writes the statements of one row kernel, for one group of rows.
pub struct Scheduler<'a, 'e> {
    function: &'a Function,
    emitter: &'a mut Emitter<'e>,
    lane: Lane,
    /// Whether each node varies along the row.
    varies: Vec<bool>,
    /// Whether it returns `None` where it would take a slow path.
    pub gives_up: bool,
    /// The inputs with a number for each row. Any results after the first replace them.
    pub by_row: Range<usize>,
    /// Whether it is writing a slow path.
    is_rare: bool,
    /// The node that waits in the output.
    kept: Option<usize>,
}

impl<'a, 'e> Scheduler<'a, 'e> {
    /// The first `rows` inputs are rows, and the others parameters.
    pub fn new(function: &'a Function, emitter: &'a mut Emitter<'e>, lane: Lane, rows: usize) -> Self {
        let mut varies = Vec::<bool>::new();
        for node in &function.nodes {
            varies.push(match node.action {
                Action::Input(k) => k < rows,
                Action::Index => true,
                Action::Reduce(_) => false,
                _ => node.args.iter().any(|&arg| varies[arg]),
            });
        }
        Scheduler {
            function,
            emitter,
            lane,
            varies,
            gives_up: false,
            by_row: 0..0,
            is_rare: false,
            kept: None,
        }
    }

    /// The statements, and an expression for the result by row, or that stores the results if `stores` is set.
    pub fn write(mut self, stores: bool) -> Result<(TokenStream, TokenStream), String> {
        let (function, result) = (self.function, self.function.results[0]);
        if self.varies[result] && !stores {
            return Err("the result varies along the row, but the signature has one for each row".into());
        }
        if !stores && function.nodes.iter().any(|node| node.action == Action::Kept) {
            return Err("only a kernel that writes rows can keep a value".into());
        }
        let mut writer = Writer::new(function, self.lane, quote!(1));
        for (index, node) in function.nodes.iter().enumerate().filter(|&(index, _)| !self.varies[index]) {
            let (name, value) = match node.action {
                Action::Input(k) if self.by_row.contains(&k) => {
                    (&function.inputs[k].0[..], format!("group.by_row({k})"))
                }
                Action::Input(k) => (&function.inputs[k].0[..], format!("group.param({k})")),
                Action::Count => ("count", "group.count()".into()),
                _ => continue,
            };
            let (variable, value) = (writer.bind(index, name), value.parse::<TokenStream>().expect("a call"));
            writer.statements.extend(quote!(let #variable = #value;));
        }
        self.prepare(&mut writer, &function.results)?;
        for (k, value) in self.by_row.clone().zip(writer.values(self.emitter, &function.results[1..])) {
            let k = Literal::usize_unsuffixed(k);
            writer.statements.extend(quote!(group.set_by_row(#k, #value);));
        }
        let last = match stores {
            true => self.pass(&mut writer, &[], Some(result))?,
            false => writer.values(self.emitter, &[result]).remove(0),
        };
        Ok((writer.statements, last))
    }

    /// Makes the passes and takes the branches that `wanted` depends on.
    fn prepare(&mut self, writer: &mut Writer, wanted: &[usize]) -> Result<(), String> {
        let nodes = &self.function.nodes;
        loop {
            let ready = self.ready(writer, wanted);
            let Some(&first) = ready.first() else { return Ok(()) };
            let alike = |&other: &usize| match (&nodes[first].action, &nodes[other].action) {
                (Action::Reduce(a), Action::Reduce(b)) => a.block() == b.block(),
                (a, b) => a == b && nodes[first].args[1] == nodes[other].args[1],
            };
            let (together, kept): (Vec<_>, _) =
                (ready.into_iter().filter(alike).take(TOGETHER).collect(), self.kept);
            let value = match nodes[first].action {
                Action::Rarely => self.branch(writer, &together)?,
                _ => self.pass(writer, &together, None)?,
            };
            if self.is_rare && self.kept != kept {
                return Err("a value cannot be kept on a slow path".into());
            }
            let variables: Vec<_> = together.iter().map(|&node| writer.bind(node, "t")).collect();
            writer.statements.extend(quote!(let [#(#variables),*] = #value;));
        }
    }

    /// The reductions and branches that `wanted` needs, and that wait for no other.
    fn ready(&self, writer: &Writer, wanted: &[usize]) -> Vec<usize> {
        let nodes = &self.function.nodes;
        let args = |index: usize| match nodes[index].action {
            _ if writer.has(index) => &[],
            Action::Rarely => &nodes[index].args[..2],
            _ => &nodes[index].args[..],
        };
        let (mut ready, mut waiting) = (Vec::new(), HashSet::new());
        for index in self.function.order(wanted, args).into_iter().filter(|&index| !writer.has(index)) {
            let waits = args(index).iter().any(|arg| waiting.contains(arg));
            let is_barrier = matches!(nodes[index].action, Action::Reduce(_) | Action::Rarely);
            ready.extend((is_barrier && !waits).then_some(index));
            waiting.extend((is_barrier || waits).then_some(index));
        }
        ready
    }

    /// The values of selections by one mask, whose slow sides are computed only if a row needs them.
    fn branch(&mut self, writer: &mut Writer, selections: &[usize]) -> Result<TokenStream, String> {
        let side =
            |k: usize| selections.iter().map(|&node| self.function.nodes[node].args[k]).collect::<Vec<_>>();
        let (usual, rare, slow) = (side(0), side(1), side(2));
        if [&usual, &rare, &slow].into_iter().flatten().any(|&node| self.varies[node]) {
            return Err("a slow path by row takes only values by row".into());
        }
        let (usual, rare) =
            (writer.values(self.emitter, &usual), writer.values(self.emitter, &rare[..1]).remove(0));
        let masks = module(self.lane.int());
        if self.gives_up {
            return Ok(
                quote!(if #masks::in_first_lane(#rare) { cold(); return None } else { [#(#usual),*] }),
            );
        }
        let outer = std::mem::replace(&mut self.is_rare, true);
        let (statements, slow) =
            writer.block(|writer| self.prepare(writer, &slow).map(|()| writer.values(self.emitter, &slow)));
        self.is_rare = outer;
        let slow = slow?;
        Ok(
            quote!(if !#masks::any::<1>(#rare) { [#(#usual),*] } else { cold(); #statements [#(select(#rare, #slow, #usual)),*] }),
        )
    }

    /// The call of a pass that makes some reductions, or else stores the `result`.
    fn pass(
        &mut self,
        writer: &mut Writer,
        reductions: &[usize],
        result: Option<usize>,
    ) -> Result<TokenStream, String> {
        let (function, nodes) = (self.function, &self.function.nodes);
        let mut results: Vec<_> =
            reductions.iter().flat_map(|&node| &nodes[node].args).copied().chain(result).collect();
        let by_row = |index: usize| {
            let node = &nodes[index];
            !self.varies[index]
                && node.kind == Kind::Vector(self.lane)
                && !matches!(node.action, Action::Constant(_))
        };
        let is_input = |index: usize| by_row(index) || self.kept == Some(index);
        let reached =
            function.order(&results, |index| if is_input(index) { &[] } else { &nodes[index].args });

        // The step takes the values by row, and then what it reads at its place.
        let values: Vec<_> = reached.iter().copied().filter(|&index| by_row(index)).collect();
        let named = |node: usize, or: &str| match nodes[node].action {
            Action::Input(k) => (function.inputs[k].0.clone(), node),
            _ => (function.names[node].unwrap_or(or).into(), node),
        };
        let mut inputs: Vec<_> = values.iter().map(|&node| named(node, "value")).collect();
        let mut reads: Vec<_> = (0..values.len()).map(|k| format!("[values[{k}][0]; N]")).collect();
        let mut keeps = None;
        for &index in reached.iter().filter(|&&index| self.varies[index]) {
            let (name, read) = match nodes[index].action {
                Action::Input(_) if self.kept.is_some() => {
                    return Err("a row is read after a kept value may have overwritten it".into());
                }
                Action::Input(k) => ("", format!("at.operand({k})")),
                Action::Index => ("index", "at.index()".into()),
                Action::Kept if self.kept == Some(index) => ("kept", "at.kept()".into()),
                Action::Kept if self.kept.or(keeps.replace(index)).is_some() => {
                    return Err("only one value can be kept".into());
                }
                _ => continue,
            };
            inputs.push(named(index, name));
            reads.push(read);
        }
        results.extend(keeps.filter(|_| result.is_none()));
        self.kept = self.kept.or(keeps);

        let name = self.step(&function.part(&inputs, &results), reductions, &reads, values.len());
        let values = writer.values(self.emitter, &values);
        Ok(match self.is_rare {
            true => quote!(slow_pass(#name, group, [#(#values),*])),
            false => quote!(group.pass(#name, [#(#values),*])),
        })
    }

    /// Adds a `Pass`. Its inputs are got by `reads`. Two results go to each reduction, and a last one is stored.
    fn step(&mut self, step: &Function, reductions: &[usize], reads: &[String], values: usize) -> Ident {
        let mut writer = Writer::new(step, self.lane, quote!(N));
        let (inputs, mut results) = (writer.inputs(), writer.values(self.emitter, &step.results));
        let reads: Vec<TokenStream> = reads.iter().map(|read| read.parse().expect("an expression")).collect();
        let stored = results.split_off(2 * reductions.len());
        let (a, b) = (results.iter().step_by(2), results.iter().skip(1).step_by(2));
        let (a, b): (Vec<_>, Vec<_>) = (a.collect(), b.collect());
        let folds: Vec<_> = reductions.iter().map(|&node| self.fold(node)).collect();
        let lanes = module(self.lane);
        let places: Vec<_> = (0..folds.len()).map(Literal::usize_unsuffixed).collect();
        let ([u, f], statements) = ([values, folds.len()].map(Literal::usize_unsuffixed), writer.statements);
        let [values, all] = [("values", values), ("partials", folds.len())]
            .map(|(name, count)| format_ident!("{}", if count == 0 { "_" } else { name }));
        self.emitter.part("Pass", |name| {
            quote! {
                impl Pass<#u, #f> for #name {
                    type Lanes = #lanes::Lanes;
                    type Folds = (#(#folds,)*);
                    #[inline(always)]
                    unsafe fn step<const N: usize>(
                        at: &mut impl Place<Self::Lanes>, #values: [#lanes::V<1>; #u], #all: [#lanes::V<1>; #f],
                    ) -> [#lanes::V<1>; #f] {
                        use #lanes::*;
                        #(let #inputs = #reads;)*
                        #statements
                        #(at.store::<N>(#stored);)*
                        [#(#folds::take::<N>(partials[#places], #a, #b)),*]
                    }
                }
            }
        })
    }

    /// Adds the `Fold` of a reduction.
    fn fold(&mut self, reduction: usize) -> Ident {
        let Action::Reduce(fold) = &self.function.nodes[reduction].action else {
            unreachable!("a reduction")
        };
        let Fold { start, one, four, join, bank, lanes, transposed } = &**fold;
        let (lane, vector, enable) = (self.lane, module(self.lane), self.emitter.enable());
        let mut method = |name: &str, function: &Function| {
            let mut writer = Writer::new(function, lane, quote!(1));
            let (inputs, results) = (writer.inputs(), writer.values(self.emitter, &function.results));
            let [k, r] = [inputs.len(), results.len()].map(Literal::usize_unsuffixed);
            let (parameter, transposition) = match name {
                "transposed" => {
                    (quote!(partials: &[#vector::V<1>]), quote!(let [#(#inputs),*] = transpose(partials);))
                }
                _ => (quote!([#(#inputs),*]: [#vector::V<1>; #k]), quote!()),
            };
            let (name, statements) = (format_ident!("{name}"), writer.statements);
            quote!(#[inline] #enable unsafe fn #name(#parameter) -> [#vector::V<1>; #r] {
                use #vector::*;
                #transposition #statements [#(#results),*]
            })
        };
        let named = [("start", start), ("one", one), ("four", four), ("join", join), ("lanes", lanes)];
        let mut methods = Vec::from(named.map(|(name, function)| method(name, function)));
        methods.push(transposed.as_ref().map_or_else(
            || quote!(#[inline] #enable unsafe fn transposed(partials: &[#vector::V<1>]) -> [#vector::V<1>; 1] {
                [#vector::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
            }),
            |transposed| method("transposed", transposed),
        ));
        if let Some((block, bank)) = bank {
            let (block, bank) = (Literal::usize_unsuffixed(*block), method("bank", bank));
            methods.push(quote!(const BLOCK: usize = #block; #bank));
        }
        self.emitter.part("Fold", |name| quote!(impl Fold<#vector::Lanes> for #name { #(#methods)* }))
    }
}
