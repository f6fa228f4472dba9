//! Collects the items of one module of kernels, each distinct one once.

use super::render::print_items;
use super::tables::Tables;
use super::writer::{Writer, module};
use crate::trace::Function;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use std::collections::HashMap;

/// The main paths of a module come first, and then what they call.
pub struct Emitter<'a> {
    pub(super) tables: &'a mut Tables,
    enable: String,
    /// What new items are named after.
    owner: String,
    /// The name of each item, by its text under a blank name.
    known: HashMap<String, Ident>,
    main: String,
    parts: TokenStream,
}

impl<'a> Emitter<'a> {
    pub fn new(tables: &'a mut Tables, enable: String) -> Self {
        let (owner, known, main, parts) = Default::default();
        Emitter { tables, enable, owner, known, main, parts }
    }

    /// The attribute that enables the module's target features.
    pub fn enable(&self) -> TokenStream {
        self.enable.parse().expect("an attribute")
    }

    /// Names the next items after a kernel such as `f32_erf`.
    pub fn start(&mut self, owner: &str) {
        let capitalize = |word: &str| {
            word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>()
        };
        self.owner = owner.split('_').map(capitalize).collect();
    }

    /// Adds text to the main paths.
    pub fn push(&mut self, text: &str) {
        self.main.extend(["\n", text]);
    }

    /// Adds a kernel's arithmetic as a `Body`, and returns its name, or that of an equal one.
    pub fn body(&mut self, function: &Function, in_order: bool) -> Ident {
        let item = self.body_of(function, in_order);
        let (name, item) = self.named(self.owner.clone(), item);
        if !item.is_empty() {
            self.push(&print_items(item));
        }
        name
    }

    /// Likewise, for the arithmetic of the rare lanes.
    pub(super) fn slow_path(&mut self, function: &Function) -> Ident {
        let item = self.body_of(function, false);
        self.part("Rare", item)
    }

    /// Adds a unit struct with the items that `item` makes of its name, after the main paths.
    /// Returns that name, or that of an equal one.
    pub fn part(&mut self, kind: &str, item: impl Fn(&Ident) -> TokenStream) -> Ident {
        let (name, item) = self.named(format!("{}{kind}{}", self.owner, self.known.len()), item);
        self.parts.extend(item);
        name
    }

    /// Takes all the text so far. Later items may still refer to it.
    pub fn finish(&mut self) -> String {
        let parts = print_items(std::mem::take(&mut self.parts));
        format!("{}\n{parts}", std::mem::take(&mut self.main)).trim().to_string() + "\n"
    }

    fn named(&mut self, name: String, item: impl Fn(&Ident) -> TokenStream) -> (Ident, TokenStream) {
        let key = item(&format_ident!("Blank")).to_string();
        if let Some(known) = self.known.get(&key) {
            return (known.clone(), quote!());
        }
        let name = format_ident!("{name}");
        self.known.insert(key, name.clone());
        let item = item(&name);
        (name.clone(), quote!(pub struct #name; #item))
    }

    /// It has no `target_feature`, since that would forbid `inline(always)`; its callers do.
    fn body_of(&mut self, function: &Function, in_order: bool) -> impl Fn(&Ident) -> TokenStream + use<> {
        let lane = function.nodes[function.results[0]].kind.lane();
        let mut writer = Writer::new(function, lane, quote!(N));
        let (inputs, results) = (writer.inputs(), writer.values(self, &function.results));
        let (module, statements) = (module(lane), writer.statements);
        let [k, r] = [inputs.len(), results.len()].map(Literal::usize_unsuffixed);
        let guarded = function.has_slow_path().then(|| {
            quote!(
                const HAS_SLOW_PATH: bool = true;
            )
        });
        let ordered = in_order.then(|| quote!(use #module::fma_in_turn as fma;));
        move |name| {
            quote! {
                impl Body<#k, #r> for #name {
                    type Lanes = #module::Lanes;
                    #guarded
                    #[inline(always)]
                    unsafe fn of<const N: usize>([#(#inputs),*]: [#module::V<N>; #k]) -> [#module::V<N>; #r] {
                        use #module::*;
                        #ordered
                        #statements
                        [#(#results),*]
                    }
                }
            }
        }
    }
}
