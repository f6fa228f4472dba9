//! Writes the nodes of a graph as statements over the interleaved primitives, each when it is first needed.

use super::body::Emitter;
use super::tables::float;
use crate::targets::Lane;
use crate::trace::{Action, Function, Kind, Primitive, Table};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// An unnamed value is written inside the expression that uses it, up to this depth.
const MAX_DEPTH: usize = 2;

/// What no variable may be called, beside the primitives: other functions, and names of the code around it.
const RESERVED: &str = "splat read first any lookup rows four_columns column slow_path slow t \
    kernel group slow_pass cold at values partials transpose job operands";

/// The module of the interleaved primitives for a lane.
pub fn module(lane: Lane) -> Ident {
    format_ident!("{}xn", lane.name())
}

/// What has been computed in the current block and those around it.
#[derive(Clone, Default)]
struct Scope {
    /// The expression for each node, and its depth.
    values: HashMap<usize, (TokenStream, usize)>,
    /// The variables that hold what several lookups share, by their expressions.
    shared: HashMap<String, Ident>,
}

/// The statements of one function, in which the primitives of `lane` are imported.
pub struct Writer<'a> {
    function: &'a Function,
    lane: Lane,
    /// The number of interleaved vectors.
    unroll: TokenStream,
    uses: Vec<usize>,
    taken: HashSet<String>,
    counts: HashMap<String, usize>,
    scope: Scope,
    /// The statements so far.
    pub statements: TokenStream,
}

impl<'a> Writer<'a> {
    pub fn new(function: &'a Function, lane: Lane, unroll: TokenStream) -> Self {
        let mut uses = vec![0; function.nodes.len()];
        function.results.iter().for_each(|&result| uses[result] += 1);
        let primitives = Primitive::ALL.iter().map(|primitive| primitive.name());
        let taken = RESERVED.split_whitespace().map(String::from).chain(primitives).collect();
        for node in &function.nodes {
            let weight = if matches!(node.action, Action::Slow(_) | Action::Rarely) { 2 } else { 1 };
            node.args.iter().for_each(|&arg| uses[arg] += weight);
        }
        let (counts, scope, statements) = Default::default();
        Writer { function, lane, unroll, uses, taken, counts, scope, statements }
    }

    /// A variable for each input.
    pub fn inputs(&mut self) -> Vec<Ident> {
        let function = self.function;
        let input = |(k, (name, _)): (usize, &(String, Kind))| match function
            .nodes
            .iter()
            .position(|node| node.action == Action::Input(k))
        {
            Some(node) => self.bind(node, name),
            None => format_ident!("_"),
        };
        function.inputs.iter().enumerate().map(input).collect()
    }

    /// A variable that the caller will give a node's value, named as the node is, or else after `stem`.
    pub fn bind(&mut self, node: usize, stem: &str) -> Ident {
        let variable = self.fresh(self.function.names[node].unwrap_or(stem));
        self.scope.values.insert(node, (quote!(#variable), 0));
        variable
    }

    /// Whether a node has been computed.
    pub fn has(&self, node: usize) -> bool {
        self.scope.values.contains_key(&node)
    }

    /// The statements that `write` adds, as a block whose values are forgotten afterwards.
    pub fn block<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> (TokenStream, T) {
        let (scope, statements) = (self.scope.clone(), std::mem::take(&mut self.statements));
        let result = write(self);
        self.scope = scope;
        (std::mem::replace(&mut self.statements, statements), result)
    }

    /// An expression for each node, after the statements that they need. Only elementwise nodes may be missing.
    pub fn values(&mut self, emitter: &mut Emitter, wanted: &[usize]) -> Vec<TokenStream> {
        let function = self.function;
        let args = |index: usize| if self.has(index) { &[] } else { &function.nodes[index].args[..] };
        for index in function.order(wanted, args) {
            if self.has(index) {
                continue;
            }
            let node = &function.nodes[index];
            let depth = node.args.iter().map(|arg| self.scope.values[arg].1 + 1).max().unwrap_or(0);
            let value = self.expression(emitter, index);
            let is_last = wanted == [index] && self.uses[index] == 1;
            let stands_alone = self.uses[index] > 1 || depth >= MAX_DEPTH || function.names[index].is_some();
            if matches!(node.action, Action::Slow(_)) || depth > 0 && stands_alone && !is_last {
                let variable = self.bind(index, "t");
                self.statements.extend(quote!(let #variable = #value;));
            } else {
                self.scope.values.insert(index, (value, depth));
            }
        }
        wanted.iter().map(|index| self.scope.values[index].0.clone()).collect()
    }

    fn expression(&mut self, emitter: &mut Emitter, index: usize) -> TokenStream {
        let node = &self.function.nodes[index];
        let args: Vec<_> = node.args.iter().map(|arg| self.scope.values[arg].0.clone()).collect();
        let lane = node.kind.lane();
        match &node.action {
            &Action::Constant(bits) => {
                let value = match lane {
                    Lane::Float(precision) => float(precision, bits),
                    Lane::Int(_) => format!("{bits:#x}"),
                };
                let value: TokenStream = value.parse().expect("a literal");
                let path = self.path(lane);
                quote!(#path splat(#value))
            }
            &Action::Primitive(primitive, lane) => {
                let (path, name) = (self.path(lane), format_ident!("{}", primitive.name()));
                let constant = primitive.constant().map(Literal::u32_unsuffixed);
                quote!(#path #name(#(#args,)* #constant))
            }
            Action::Lookup(table, column) => self.lookup(emitter, table, *column, &args[0]),
            Action::Slow(function) => {
                let (slow, masks) = (emitter.slow_path(function), module(lane.int()));
                let (usual, rare, inputs) = (&args[0], &args[1], &args[2..]);
                let (path, unroll) = (self.path(lane), &self.unroll);
                // With one call on copies, nothing is spilled until a lane is rare.
                quote! {
                    if #masks::any::<#unroll>(#rare) {
                        let mut slow: (_, _, [#path V<#unroll>; _]) = (#usual, #rare, [#(#inputs),*]);
                        slow_path(#slow, &mut slow.0, &slow.1, slow.2.as_flattened());
                        slow.0
                    } else {
                        #usual
                    }
                }
            }
            Action::Kept => args[0].clone(),
            other => unreachable!("{other:?} is bound by whoever writes the function"),
        }
    }

    /// A table in memory is read a row per lane, and four columns of those are transposed at a time.
    fn lookup(
        &mut self,
        emitter: &mut Emitter,
        table: &Rc<Table>,
        column: usize,
        index: &TokenStream,
    ) -> TokenStream {
        let (path, name) =
            (self.path(Lane::Float(table.precision)), format_ident!("{}", emitter.tables.add(table)));
        let entries = self.shared(table.label, quote!(&tables::#name.0));
        let [column, first, rest] = [column, column / 4 * 4, column % 4].map(Literal::usize_unsuffixed);
        if table.in_registers {
            return quote!(#path lookup(&#entries[#column], #index));
        }
        let row = self.shared("row", quote!(#path rows(#entries, #index)));
        let four = self.shared("four", quote!(#path four_columns(#row, #first)));
        quote!(#path column(#four, #rest))
    }

    fn shared(&mut self, stem: &str, value: TokenStream) -> Ident {
        if let Some(variable) = self.scope.shared.get(&value.to_string()) {
            return variable.clone();
        }
        let variable = self.fresh(stem);
        self.statements.extend(quote!(let #variable = #value;));
        self.scope.shared.insert(value.to_string(), variable.clone());
        variable
    }

    fn path(&self, lane: Lane) -> Option<TokenStream> {
        let module = module(lane);
        (lane != self.lane).then(|| quote!(#module::))
    }

    fn fresh(&mut self, stem: &str) -> Ident {
        let count = self.counts.entry(stem.into()).or_default();
        let mut name = stem.to_string();
        while !self.taken.insert(name.clone()) {
            *count += 1;
            name = format!("{stem}{count}");
        }
        format_ident!("{name}")
    }
}
