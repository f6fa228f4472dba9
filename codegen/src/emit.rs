//! Turns recorded functions into Rust, over the interleaved primitives.

use crate::graph::{Action, Function, Node, Table};
use crate::isa::Isa;
use crate::target::Precision;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

/// The tables that emitted functions refer to, by name.
pub type Tables = BTreeMap<String, Rc<Table>>;

/// An unnamed value is written inside the expression that uses it, up to this depth.
const MAX_DEPTH: usize = 2;

fn float(precision: Precision, bits: u64) -> TokenStream {
    let (value, ty) = (f64::from_bits(bits), format_ident!("{}", precision.name()));
    match value {
        _ if value.is_nan() => quote!(#ty::NAN),
        f64::INFINITY => quote!(#ty::INFINITY),
        f64::NEG_INFINITY => quote!(#ty::NEG_INFINITY),
        _ => {
            let text = precision.pick(format!("{:?}", value as f32), format!("{value:?}"));
            text.parse().expect("a finite float prints as a literal")
        }
    }
}

/// A name that depends on the contents alone, so that ops and ISAs share equal tables.
fn table_name(table: &Table) -> String {
    let mix = |hash: u64, word: &u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = table.rows.iter().flatten().fold(u64::from(table.in_registers), mix);
    let (label, precision) = (table.label, table.precision.name());
    format!("{label}_{precision}_{}_{:06x}", table.rows.len(), hash >> 40).to_uppercase()
}

/// The definition of a table.
pub fn table(name: &str, table: &Table) -> TokenStream {
    let (name, ty) = (format_ident!("{name}"), format_ident!("{}", table.precision.name()));
    let entry = |row: usize, k: usize| float(table.precision, *table.rows[row].get(k).unwrap_or(&0));
    let array = |outer: usize, inner: usize, entry: &dyn Fn(usize, usize) -> TokenStream| {
        let lines = (0..outer).map(|i| {
            let entries = (0..inner).map(|j| entry(i, j));
            quote!([#(#entries),*])
        });
        let (outer, inner) = (Literal::usize_unsuffixed(outer), Literal::usize_unsuffixed(inner));
        quote!(#name: Aligned<[[#ty; #inner]; #outer]> = Aligned([#(#lines),*]);)
    };
    let (rows, columns) = (table.rows.len(), table.rows[0].len());
    if table.in_registers {
        // As a constant it is known not to alias the output, and so stays in registers.
        let array = array(columns, rows, &|k, row| entry(row, k));
        quote!(#[doc = " Stored by column."] pub const #array)
    } else {
        let array = array(rows, columns.next_multiple_of(4), &entry);
        quote!(#[doc = " Stored by row."] pub static #array)
    }
}

/// Writes the bodies of one module, each distinct function once.
pub struct Emitter<'a> {
    isa: &'a Isa,
    tables: &'a mut Tables,
    emitted: HashMap<Rc<Function>, Ident>,
    /// The functions so far.
    pub items: TokenStream,
}

impl<'a> Emitter<'a> {
    pub fn new(isa: &'a Isa, tables: &'a mut Tables) -> Self {
        Emitter { isa, tables, emitted: HashMap::new(), items: TokenStream::new() }
    }

    /// Emits a body over `N` vectors, and returns its name: `name`, or that of an equal body.
    ///
    /// It has no `target_feature`, since that would forbid `inline(always)`; its callers do.
    pub fn body(&mut self, name: &str, function: &Rc<Function>) -> Ident {
        if let Some(known) = self.emitted.get(function) {
            return known.clone();
        }
        let module = module(function.precision);
        let mut locals = Locals::new(function);
        let inputs = locals.inputs.clone();
        let (statements, result) = self.statements(name, function, &mut locals);
        let name = format_ident!("{name}");
        self.items.extend(quote! {
            #[inline(always)]
            unsafe fn #name<const N: usize>(#(#inputs: #module::V<N>),*) -> #module::V<N> {
                use #module::*;
                #[comment = " SAFETY: the caller vouches for the ISA, which is all that these primitives need."]
                unsafe { #statements #result }
            }
        });
        self.emitted.insert(function.clone(), name.clone());
        name
    }

    /// Emits a function that blends a body's results into the rare lanes, and returns its name.
    fn slow_path(&mut self, owner: &str, function: &Rc<Function>) -> Ident {
        let is_new = !self.emitted.contains_key(function);
        let body = self.body(&format!("{owner}_rare{}", self.emitted.len()), function);
        let name = format_ident!("{body}_slow");
        let (enable, one) = (self.isa.enable(), format_ident!("{}x", function.precision.name()));
        let inputs: Vec<_> = function.inputs.iter().map(|input| format_ident!("{input}")).collect();
        self.items.extend(is_new.then(|| {
            quote! {
                #[cold]
                #[inline(never)]
                #enable
                unsafe fn #name(results: &mut [#one::V], rare: &[#one::M], #(#inputs: &[#one::V]),*) {
                    for (u, result) in results.iter_mut().enumerate() {
                        if #one::any(rare[u]) {
                            #[comment = " SAFETY: this function has the ISA's features."]
                            let [slow] = unsafe { #body(#([#inputs[u]]),*) };
                            *result = #one::select(rare[u], slow, *result);
                        }
                    }
                }
            }
        }));
        name
    }

    fn statements(
        &mut self,
        owner: &str,
        function: &Function,
        locals: &mut Locals,
    ) -> (TokenStream, TokenStream) {
        let mut uses = vec![0; function.nodes.len()];
        for node in &function.nodes {
            let weight = if matches!(node.action, Action::Slow(_)) { 2 } else { 1 };
            node.args.iter().for_each(|&arg| uses[arg] += weight);
        }
        let mut statements = TokenStream::new();
        let mut values: Vec<(TokenStream, usize)> = Vec::new();
        for (index, node) in function.nodes.iter().enumerate() {
            let args: Vec<_> = node.args.iter().map(|&arg| &values[arg].0).collect();
            let depth = node.args.iter().map(|&arg| values[arg].1 + 1).max().unwrap_or(0);
            let value = self.expression(owner, node, &args, function.precision, locals);
            let name = function.names[index];
            let is_slow = matches!(node.action, Action::Slow(_));
            let stands_alone = uses[index] > 1 || depth >= MAX_DEPTH || name.is_some() || is_slow;
            if stands_alone && depth > 0 && uses[index] > 0 {
                let local = locals.fresh(name.unwrap_or("t"));
                statements.extend(quote!(let #local = #value;));
                values.push((quote!(#local), 0));
            } else {
                values.push((value, depth));
            }
        }
        (statements, values.pop().expect("a function has a result").0)
    }

    fn expression(
        &mut self,
        owner: &str,
        node: &Node,
        args: &[&TokenStream],
        imported: Precision,
        locals: &Locals,
    ) -> TokenStream {
        let module = module(node.precision);
        let path = (node.precision != imported).then(|| quote!(#module::));
        let mut table = |table: &Rc<Table>| {
            let name = table_name(table);
            let known = self.tables.entry(name.clone()).or_insert(table.clone());
            assert!(known == table, "two tables are named {name}");
            format_ident!("{name}")
        };
        match &node.action {
            Action::Input(k) => {
                let input = &locals.inputs[*k];
                quote!(#input)
            }
            Action::Float(bits) => {
                let value = float(node.precision, *bits);
                quote!(#path splat::<N>(#value))
            }
            Action::Int(value) => {
                let value: TokenStream = format!("{value:#x}").parse().expect("a literal");
                quote!(#path splat_int::<N>(#value))
            }
            Action::Primitive(name, constant) => {
                let name = format_ident!("{name}");
                let constant = constant.map(Literal::u32_unsuffixed);
                quote!(#path #name(#(#args,)* #constant))
            }
            Action::Lookup(source, k) => {
                let (table, k) = (table(source), Literal::usize_unsuffixed(*k));
                quote!(#path lookup(&tables::#table.0[#k], #(#args)*))
            }
            Action::Rows(source) => {
                let table = table(source);
                quote!(#path rows(&tables::#table.0, #(#args)*))
            }
            Action::Slow(function) => {
                let slow = self.slow_path(owner, function);
                let (usual, rare) = (args[0], args[1]);
                let others = (1..args.len()).map(Literal::usize_unsuffixed);
                // With one call on copies, nothing is spilled until a lane is rare.
                quote! {
                    if #path any(#rare) {
                        let mut slow = (#(#args),*);
                        #slow(&mut slow.0, #(&slow.#others),*);
                        slow.0
                    } else {
                        #usual
                    }
                }
            }
        }
    }
}

fn module(precision: Precision) -> Ident {
    format_ident!("{}xn", precision.name())
}

/// Hands out the names of a function's variables, none of which hides a primitive that it calls.
struct Locals {
    inputs: Vec<Ident>,
    taken: HashSet<String>,
    counts: HashMap<String, usize>,
}

impl Locals {
    fn new(function: &Function) -> Locals {
        let called = function.nodes.iter().filter_map(|node| match node.action {
            Action::Primitive(name, _) => Some(name),
            _ => None,
        });
        let reserved = ["splat", "splat_int", "lookup", "rows", "any", "select", "slow", "u", "t"];
        let mut locals = Locals {
            inputs: Vec::new(),
            taken: called.chain(reserved).map(String::from).collect(),
            counts: HashMap::new(),
        };
        for (k, input) in function.inputs.iter().enumerate() {
            let used = function.nodes.iter().any(|node| node.action == Action::Input(k));
            let name = locals.fresh(&format!("{}{input}", if used { "" } else { "_" }));
            locals.inputs.push(name);
        }
        locals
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
