//! Builds an ISA's modules of primitives from its templates.
//!
//! A template writes plain functions on one vector, such as those of `f32x` or `i16x`. Here they get
//! their attributes, and their twins over `N` interleaved vectors, in `f32xn` or `i16xn`.

use crate::emit::{Renderer, print};
use crate::error::{Error, Result};
use crate::targets::{Extension, Isa, Lane};
use crate::trace::Primitive;
use quote::{ToTokens, format_ident, quote};
use syn::parse::Parser;
use syn::{FnArg, ImplItem, Item, ItemFn, ReturnType, parse_quote};

/// The template of what the twins have beside those that are derived.
pub const INTERLEAVED: &str = "isa/shared/interleaved.rs.tera";

/// The text of the two modules for one lane.
pub struct Primitives {
    /// The template of the first.
    pub template: String,
    /// On one vector.
    pub single: String,
    /// On `N` vectors.
    pub interleaved: String,
}

impl Primitives {
    /// Those of an ISA, or of its extension, which inherits whatever its template does not define.
    /// It has none of its own if that is everything.
    pub fn new(
        renderer: &Renderer,
        isa: &Isa,
        extension: Option<&Extension>,
        lane: Lane,
    ) -> Result<Option<Primitives>> {
        let name = extension.map_or(isa.name, |extension| extension.name);
        let (file, scalar, storage) = match lane {
            Lane::Float(precision) => {
                let storage = ["f64", "f32", "f16", "bf16", "i32"].map(String::from);
                ("float", lane.name(), storage[precision.pick(1, 0)..].to_vec())
            }
            Lane::Int(width) => ("integer", format!("u{width}"), vec![format!("u{width}")]),
        };
        let context = tera::context! {
            module => &format!("{}x", lane.name()),
            t => &scalar,
            is_float => &(file == "float"),
            bits => &lane.width(),
            lanes => &isa.lanes(lane),
            storage => &storage,
        };
        let (template, subject) =
            (format!("isa/{name}/{file}.rs.tera"), format!("the primitives, {} on {name}", lane.name()));
        if extension.is_some() && !renderer.has(&template) {
            return Ok(None);
        }
        let mut single = renderer.rust(&template, &context, &subject)?;
        if extension.is_some() && single.items.is_empty() {
            return Ok(None);
        }
        let mut interleaved = renderer.rust(INTERLEAVED, &context, &subject)?;
        interleaved.items.extend(functions(&single).filter_map(interleave).map(Item::Fn));
        if extension.is_some() {
            let is_inherited = |item: &Item| matches!(item, Item::Fn(own) if functions(&single).all(|f| f.sig.ident != own.sig.ident));
            interleaved.items.retain(|item| !is_inherited(item));
            for (file, suffix) in [(&mut single, "x"), (&mut interleaved, "xn")] {
                let (parent, module) =
                    (format_ident!("{}", isa.name), format_ident!("{}{suffix}", lane.name()));
                file.items.insert(0, parse_quote!(pub use crate::#parent::#module::*;));
            }
        } else if let Some(missing) =
            provided(isa, lane).find(|p| functions(&single).all(|f| f.sig.ident != p.name()))
        {
            return Err(Error::Template {
                template,
                subject,
                message: format!("it lacks `{}`", missing.name()),
            });
        }
        let [single, interleaved] =
            [single, interleaved].map(|file| print(&enabled(file, &isa.enable(extension))));
        Ok(Some(Primitives { template, single, interleaved }))
    }
}

/// The primitives that an ISA must have for a lane.
pub fn provided(isa: &Isa, lane: Lane) -> impl Iterator<Item = Primitive> {
    let exists =
        move |p: &Primitive| p.signature(lane).is_some() && p.needs().is_none_or(|needed| isa.has(needed));
    Primitive::ALL.iter().copied().filter(exists)
}

fn functions(file: &syn::File) -> impl Iterator<Item = &ItemFn> {
    file.items.iter().filter_map(|item| match item {
        Item::Fn(function) => Some(function),
        _ => None,
    })
}

/// Makes each function inline and gives it the ISA's features.
pub(super) fn enabled(mut file: syn::File, enable: &str) -> syn::File {
    let added = syn::Attribute::parse_outer.parse_str(&format!("#[inline] {enable}")).expect("attributes");
    // One that is too long to be inlined on a hint says `inline(always)`, which forbids features.
    let add = |attributes: &mut Vec<syn::Attribute>| {
        if !attributes.iter().any(|attribute| attribute.path().is_ident("inline")) {
            attributes.extend(added.clone());
        }
    };
    for item in &mut file.items {
        match item {
            Item::Fn(function) => add(&mut function.attrs),
            Item::Impl(block) => block.items.iter_mut().for_each(|item| {
                if let ImplItem::Fn(method) = item {
                    add(&mut method.attrs);
                }
            }),
            _ => {}
        }
    }
    file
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
