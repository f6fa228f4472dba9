//! Lays out the file that a user includes.
//!
//! It adds only the markers to the user's module. The rest is in an unnamed constant, with a module for
//! each kernel, so no name of the user's can meet one of ours.

use super::{Definition, Kernel};
use crate::emit::{self, Emitter, Tables};
use crate::error::{Error, Result};
use crate::family::{Family, Form, LOOP, Operand};
use crate::isa::Isa;
use crate::render::{Renderer, print_items};
use crate::target::{Target, Tier, Type};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::ext::IdentExt;

/// A kernel whose name, text and options are valid.
pub struct Checked<'a> {
    pub kernel: &'a Kernel<'a>,
    pub marker: Ident,
    pub definition: &'a Definition<'a>,
}

/// The whole file.
pub fn write(kernels: &[Checked], isas: &[&'static Isa]) -> Result<String> {
    // Parsing the other templates would only cost the build script time.
    let templates: Vec<_> =
        ukernel_templates::ALL.iter().copied().filter(|&(path, _)| path == LOOP).collect();
    let (renderer, mut tables) = (Renderer::new(&templates)?, Tables::new());
    let (mut markers, mut modules) = (TokenStream::new(), TokenStream::new());
    for (index, kernel) in kernels.iter().enumerate() {
        let (name, items) = (format_ident!("kernel{index}"), kernel.items(&renderer, &mut tables, isas)?);
        markers.extend(kernel.marker_type());
        modules.extend(quote!(mod #name { use super::*; #items }));
    }
    let tables = tables.iter().map(|(name, table)| emit::table(name, table));
    let version = env!("CARGO_PKG_VERSION");
    let text = print_items(quote! {
        ::ukernel::__private::require_version!(#version);
        #markers
        #[allow(unsafe_code, unused, nonstandard_style, unreachable_pub, unused_qualifications)]
        #[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
        const _: () = {
            mod kernels {
                use ::ukernel::__private::{self, Aligned, Forms, Operands, Table, Variant, bf16, f16};
                mod tables { use super::Aligned; #(#tables)* }
                #modules
            }
        };
    });
    Ok(format!("// Written by ukernel-codegen {version} from templates/{LOOP}. Do not edit.\n\n{text}"))
}

impl Checked<'_> {
    fn types(&self) -> &[Type] {
        self.kernel.options.types.as_deref().unwrap_or(&Type::ALL)
    }

    /// The operands as the generated code names them. The prefix keeps them apart from its own variables.
    fn form(&self, element: Type) -> Form {
        let operands = self.definition.inputs.iter().enumerate().map(|(k, input)| Operand {
            name: match &input.name {
                Some(name) if name.is_ascii() => format!("in_{name}"),
                _ => format!("in{k}"),
            },
            storage: if input.slice { element.name() } else { element.precision().name() },
            slice: input.slice,
        });
        Form { stem: snake_case(&self.marker.unraw().to_string()), operands: operands.collect() }
    }

    /// One family for each type. A 16-bit type takes the steps of f32, so its results are rounded only once.
    fn families(&self, isa: &'static Isa) -> Result<Vec<Family>> {
        let mut families = Vec::<Family>::new();
        for &element in self.types() {
            let (target, forms) = (Target::new(isa, element, Tier::Default), vec![self.form(element)]);
            let family = match families.last().filter(|last| last.target.precision == target.precision) {
                Some(last) => Family { forms, ..last.clone() },
                None => {
                    let steps = Target { element: target.precision.element(), ..target };
                    Family::record(steps, forms, "", &self.definition.body).map_err(|error| match error {
                        Error::Definition { message, .. } => self.kernel.error(message),
                        other => other,
                    })?
                }
            };
            families.push(Family { target, ..family });
        }
        Ok(families)
    }

    /// A module for each ISA, and the traits that lead from the marker to them.
    fn items(&self, renderer: &Renderer, tables: &mut Tables, isas: &[&'static Isa]) -> Result<TokenStream> {
        let (mut items, mut rows) = (TokenStream::new(), vec![Vec::new(); self.types().len()]);
        // All is recorded before any is emitted, so that a formula past the limit is refused early.
        let recorded = isas.iter().map(|isa| self.families(isa)).collect::<Result<Vec<_>>>()?;
        for (isa, families) in isas.iter().zip(recorded) {
            let (module, cfg) =
                (format_ident!("{}", isa.name), isa.cfg.parse::<TokenStream>().expect("a predicate"));
            let (mut emitter, mut loops) = (Emitter::new(isa, tables), TokenStream::new());
            // f32 goes first, so that the body that it shares with the 16-bit types has its name.
            let mut families: Vec<_> = families.into_iter().zip(&mut rows).collect();
            families.sort_by_key(|(family, _)| family.target.element.is_half());
            for (family, row) in families {
                let unroll = self.kernel.options.unroll.unwrap_or_else(|| family.default_unroll());
                loops.extend(family.emit(renderer, &mut emitter, &[unroll])?);
                let list = format_ident!("{}", family.list());
                row.push(quote!(#[cfg(#cfg)] #module::#list));
            }
            let bodies = emitter.items;
            items.extend(quote! {
                #[cfg(#cfg)]
                mod #module {
                    use super::*;
                    use ::ukernel::__private::#module::{f32x, f32xn, f64x, f64xn};
                    #bodies #loops
                }
            });
        }
        let (marker, name, signature) = (&self.marker, &self.kernel.name, self.signature());
        let types = self.types().iter().map(|element| format_ident!("{}", element.name()));
        Ok(quote! {
            #items
            // A derived one would stand beside the markers, where its variables could meet their names.
            impl ::core::fmt::Debug for super::super::#marker {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    f.write_str(#name)
                }
            }
            impl ::ukernel::Op for super::super::#marker {
                type Kernel<T: ::ukernel::Types> = ::ukernel::Fused<T, #signature>;
            }
            #(impl ::ukernel::Supports<#types> for super::super::#marker {
                #[inline]
                fn kernel(self, cpu: ::ukernel::Cpu) -> Self::Kernel<#types> {
                    // A constant, unlike a static, is compiled only into programs that use this type.
                    const TABLE: &Table<Forms<#types>> = &__private::one_tier([#(#rows),*]);
                    #[comment = " SAFETY: these kernels were generated for this signature and type."]
                    unsafe { __private::fused(cpu, TABLE) }
                }
            })*
        })
    }

    /// The tuple that tells `Fused` what each argument is.
    fn signature(&self) -> TokenStream {
        let first = self.definition.inputs.iter().position(|input| input.slice);
        let kinds = self.definition.inputs.iter().enumerate().map(|(k, input)| match input.slice {
            true if Some(k) == first => quote!(FirstSlice),
            true => quote!(Slice),
            false => quote!(Scalar),
        });
        quote!((#(::ukernel::argument::#kinds,)*))
    }

    fn marker_type(&self) -> TokenStream {
        let (marker, doc) =
            (&self.marker, self.kernel.options.doc.as_deref().filter(|doc| !doc.trim().is_empty()));
        let doc = doc.unwrap_or("A fused kernel, to pass to `ukernel::Cpu::kernel`.");
        quote! {
            #[cfg_attr(not(doctest), doc = #doc)]
            #[derive(Clone, Copy)]
            #[allow(dead_code, nonstandard_style, unreachable_pub, rustdoc::all)]
            #[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
            pub struct #marker;
        }
    }
}

/// `bias_gelu` for `BiasGelu`. Only ASCII is kept.
fn snake_case(name: &str) -> String {
    let (mut words, mut after_lowercase) = (String::new(), false);
    for c in name.chars() {
        words.extend((after_lowercase && c.is_ascii_uppercase()).then_some('_'));
        words.push(if c.is_ascii() { c.to_ascii_lowercase() } else { '_' });
        after_lowercase = c.is_ascii_lowercase() || c.is_ascii_digit();
    }
    words
}
