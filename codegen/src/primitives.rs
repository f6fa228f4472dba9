//! Builds an ISA's modules of primitives from its template.
//!
//! A template writes plain functions on one vector: `f32x` and `f64x`. Here they get their
//! attributes, and their twins over `N` interleaved vectors: `f32xn` and `f64xn`.

use crate::error::Result;
use crate::isa::Isa;
use crate::render::Renderer;
use crate::target::Precision;
use quote::{ToTokens, format_ident, quote};
use syn::{FnArg, Item, ItemFn, ReturnType, parse_quote};

/// The modules for one ISA and precision.
pub struct Primitives {
    /// On one vector.
    pub single: syn::File,
    /// On `N` vectors.
    pub interleaved: syn::File,
}

impl Primitives {
    pub fn new(renderer: &Renderer, isa: &Isa, precision: Precision) -> Result<Primitives> {
        let storage = ["f64", "f32", "f16", "bf16", "i32"];
        let context = tera::context! {
            t => precision.name(),
            bits => &precision.width(),
            lanes => &isa.lanes(precision),
            storage => &storage[precision.pick(1, 0)..],
        };
        let subject = format!("the primitives, {} on {}", precision.name(), isa.name);
        let mut single = renderer.rust(&template(isa), &context, &subject)?;
        let mut interleaved = renderer.rust("isa/interleaved.rs.tera", &context, &subject)?;
        let twins = functions(&mut single).filter_map(|function| interleave(function));
        interleaved.items.extend(twins.map(Item::Fn));
        for function in functions(&mut single).chain(functions(&mut interleaved)) {
            // One that is too long to be inlined on a hint says `inline(always)`, which forbids features.
            if !function.attrs.iter().any(|attribute| attribute.path().is_ident("inline")) {
                function.attrs.push(parse_quote!(#[inline]));
                function.attrs.extend(isa.enable());
            }
        }
        Ok(Primitives { single, interleaved })
    }
}

/// The path of an ISA's template.
pub fn template(isa: &Isa) -> String {
    format!("isa/{}.rs.tera", isa.name)
}

fn functions(file: &mut syn::File) -> impl Iterator<Item = &mut ItemFn> {
    file.items.iter_mut().filter_map(|item| match item {
        Item::Fn(function) => Some(function),
        _ => None,
    })
}

/// The type of `N` such values, if the type is a vector.
fn many(ty: &syn::Type) -> Option<syn::Type> {
    match ty.to_token_stream().to_string().replace(' ', "").as_str() {
        "V" | "I" | "M" => Some(parse_quote!(#ty<N>)),
        "f32x::V" | "f64x::V" => Some(parse_quote!([super::#ty; N])),
        _ => None,
    }
}

/// The twin of a safe, public primitive that returns a vector.
fn interleave(function: &ItemFn) -> Option<ItemFn> {
    let mut signature = function.sig.clone();
    let ReturnType::Type(_, output) = &mut signature.output else {
        return None;
    };
    **output = many(output)?;
    let is_safe = !function.sig.to_token_stream().to_string().starts_with("unsafe");
    if !is_safe || !matches!(function.vis, syn::Visibility::Public(_)) {
        return None;
    }
    signature.generics.params.push(parse_quote!(const N: usize));
    let (mut first, mut rest) = (Vec::new(), Vec::new());
    for input in &mut signature.inputs {
        let FnArg::Typed(input) = input else { return None };
        let name = input.pat.to_token_stream().to_string();
        let name = format_ident!("{}", name.trim_start_matches('_'));
        *input.pat = parse_quote!(#name);
        if let Some(ty) = many(&input.ty) {
            *input.ty = ty;
            first.push(quote!(#name[0]));
            rest.push(quote!(#name[u]));
        } else {
            first.push(quote!(#name));
            rest.push(quote!(#name));
        }
    }
    let name = &signature.ident;
    Some(parse_quote! {
        pub #signature {
            let mut result = [one::#name(#(#first),*); N];
            for u in 1..N {
                result[u] = one::#name(#(#rest),*);
            }
            result
        }
    })
}
