//! Lays out the file that a user includes.
//!
//! It adds only the markers to the user's module. The rest is in an unnamed constant, with a module for
//! each ISA and kernel, so no name of the user's can meet one of ours.

use super::{Definition, UserKernel};
use crate::emit::{Emitter, Renderer, Tables, print_items};
use crate::error::{Error, Result};
use crate::kernels::map::{self, Family, Form, Variants};
use crate::targets::{Isa, Lane, Target, Tier, Tuning, Type};
use crate::trace::{Kind, Traced, V, trace};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use std::panic::Location;
use syn::ext::IdentExt;

/// A kernel whose name, text and options are valid.
pub struct Checked<'a> {
    pub kernel: &'a UserKernel<'a>,
    pub marker: Ident,
    pub definition: &'a Definition<'a>,
}

/// The whole file.
pub fn write(kernels: &[Checked], isas: &[&'static Isa]) -> Result<String> {
    // Parsing the other templates would only cost the build script time.
    let templates: Vec<_> =
        ukernel_templates::ALL.iter().copied().filter(|(path, _)| path.starts_with("map/")).collect();
    let (renderer, mut tables) = (Renderer::new(&templates)?, Tables::default());
    // All is traced before any is emitted, so that a formula past the limit is refused early.
    let families = |kernel: &Checked| isas.iter().map(|isa| kernel.families(isa)).collect::<Result<Vec<_>>>();
    let traced = kernels.iter().map(families).collect::<Result<Vec<_>>>()?;

    let mut items = String::from("use ::ukernel::__private::{self, table::Aligned};\n");
    for (k, isa) in isas.iter().enumerate() {
        let mut modules = String::new();
        for (index, (kernel, families)) in kernels.iter().zip(&traced).enumerate() {
            let mut emitter = Emitter::new(&mut tables, isa.enable(None));
            for family in &families[k] {
                let unrolls = vec![kernel.kernel.options.unroll.unwrap_or_else(|| family.default_unroll())];
                family.emit(&renderer, &mut emitter, &Variants { unrolls, ..Variants::default() })?;
            }
            modules += &module(&format!("kernel{index}"), &emitter.finish());
        }
        let prelude = map::prelude(&renderer, "__private", isa, None)?;
        items += &format!("\n#[cfg({})]{}", isa.cfg, module(isa.name, &(prelude + &modules)));
    }
    items.extend(
        kernels
            .iter()
            .enumerate()
            .map(|(index, kernel)| format!("\n{}", print_items(kernel.traits(index, isas)))),
    );
    items += &module("tables", tables.by_label().into_values().collect::<String>().trim_start());

    let (version, markers) =
        (env!("CARGO_PKG_VERSION"), print_items(kernels.iter().map(Checked::marker_type).collect()));
    Ok(format!(
        "// Written by ukernel-codegen {version}. Do not edit.

::ukernel::__private::require_version!({version:?});

{markers}
#[allow(unsafe_code, unsafe_op_in_unsafe_fn, unused, nonstandard_style, unreachable_pub, unused_qualifications)]
#[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
const _: () = {{
mod kernels {{
{}}}
}};
",
        indented(&items)
    ))
}

fn module(name: &str, items: &str) -> String {
    format!("\npub mod {name} {{\n    use super::*;\n\n{}}}\n", indented(items))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("    {line}\n") }).collect()
}

impl Checked<'_> {
    fn types(&self) -> &[Type] {
        self.kernel.options.types.as_deref().unwrap_or(&Type::ALL)
    }

    /// Its part of the kernels' names.
    fn stem(&self) -> String {
        snake_case(&self.marker.unraw().to_string())
    }

    /// One family for each type. A 16-bit type takes the steps of f32, so its results are rounded only once.
    fn families(&self, isa: &'static Isa) -> Result<Vec<Family>> {
        let (mut families, mut types, inputs) =
            (Vec::<Family>::new(), self.types().to_vec(), &self.definition.inputs);
        // f32 goes first, so that the body that it shares with the 16-bit types has its name.
        types.sort_by_key(|element| element.is_half());
        for element in types {
            let target = Target::new(isa, Tuning::checked_in(), element, Tier::Default);
            let traced = match families.iter().find(|family| family.target.precision == target.precision) {
                Some(family) => family.traced.clone(),
                None => self.trace(Target { element: target.precision.element(), ..target })?,
            };
            let storage = |slice| if slice { element } else { element.precision().element() }.name().into();
            let operands = inputs.iter().map(|input| (storage(input.slice), !input.slice)).collect();
            let forms = vec![Form { stem: self.stem(), operands }];
            families.push(Family { target, output: element.name().into(), forms, traced });
        }
        Ok(families)
    }

    fn trace(&self, target: Target) -> Result<Traced> {
        // The prefix keeps the user's names apart from the generated code's own.
        let names = self.definition.inputs.iter().enumerate().map(|(k, input)| match &input.name {
            Some(name) if name.is_ascii() => format!("in_{name}"),
            _ => format!("in{k}"),
        });
        let names: Vec<_> = names.collect();
        let inputs: Vec<_> =
            names.iter().map(|name| (&**name, Kind::Vector(Lane::Float(target.precision)))).collect();
        let body = |x: &[_]| vec![(self.definition.body)(&x.iter().copied().map(V).collect::<Vec<_>>()).0];
        trace((&self.stem(), Location::caller()), target, &inputs, body).map_err(|error| match error {
            Error::Definition { message, .. } => self.kernel.error(message),
            other => other,
        })
    }

    /// The traits that lead from the marker to the modules with this index.
    fn traits(&self, index: usize, isas: &[&'static Isa]) -> TokenStream {
        let (marker, name, signature) = (&self.marker, &self.kernel.name, self.signature());
        // A constant, unlike a static, is compiled only into programs that use its type.
        let table = |element: Type| {
            let lists = isas.iter().map(|isa| {
                let list = format!("{}_{}", element.name(), self.stem()).to_uppercase();
                format!("#[cfg({})] {}::kernel{index}::{list}", isa.cfg, isa.name)
                    .parse::<TokenStream>()
                    .expect("a path")
            });
            quote!(&const { __private::one_tier([#(#lists),*]) })
        };
        let supports = |generics: TokenStream, ty: TokenStream, table: TokenStream| {
            quote! {
                impl #generics ::ukernel::Supports<#ty> for super::#marker {
                    #[inline]
                    fn kernel(self, cpu: ::ukernel::Cpu) -> Self::Kernel<#ty> {
                        #[comment = " SAFETY: these kernels were generated for this signature and type."]
                        unsafe { __private::fused(cpu, const { #table }) }
                    }
                }
            }
        };
        let one = |&element: &Type| {
            let ty = format_ident!("{}", element.name());
            supports(
                quote!(),
                if element.is_half() { quote!(::ukernel::#ty) } else { quote!(#ty) },
                table(element),
            )
        };
        let tables = Type::ALL.map(table);
        let supports = match self.types() == Type::ALL {
            true => supports(
                quote!(<T: ::ukernel::Element>),
                quote!(T),
                quote!(__private::of_type::<T>([#(#tables),*])),
            ),
            false => self.types().iter().map(one).collect(),
        };
        quote! {
            // A derived one would stand beside the markers, where its variables could meet their names.
            impl ::core::fmt::Debug for super::#marker {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    f.write_str(#name)
                }
            }
            impl ::ukernel::Op for super::#marker {
                type Kernel<T: ::ukernel::Types> = ::ukernel::Fused<T, #signature>;
            }
            #supports
        }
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
