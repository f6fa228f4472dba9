//! Lays out the `ukernel-generated` package.

use crate::coefficients::Request;
use crate::emit::{self, Emitter, Tables};
use crate::error::{Error, Result};
use crate::family::{Family, Flavour};
use crate::isa::{ISAS, Isa};
use crate::op::Op;
use crate::ops::OPS;
use crate::primitives::{self, Primitives};
use crate::render::{Renderer, object, print, print_items};
use crate::target::{Precision, Target, Tier, Type};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use std::collections::{BTreeMap, BTreeSet};

/// The files outside `generated/` that are written from the registry, and their templates.
const LISTINGS: [(&str, &str); 3] = [
    ("docs/kernels.md", "docs/kernels.md.tera"),
    ("runtime/capi/include/ukernel.h", "c/ukernel.h.tera"),
    ("runtime/capi/src/entries.rs", "c/entries.rs.tera"),
];

/// The tuning file's picks: for a family such as `f32_erf_avx512`, the suffix of its best variant.
pub type Tuning = BTreeMap<String, String>;

/// One generated kernel.
#[derive(Clone, Debug)]
pub struct Listing {
    /// Its full name.
    pub name: String,
    /// The op that it computes.
    pub op: &'static str,
    /// The type of its result.
    pub element: Type,
    /// The name of its ISA.
    pub isa: &'static str,
    /// Whether a default build compiles it.
    pub tuned: bool,
}

/// The contents of `generated/`.
#[derive(Default)]
pub struct Library {
    /// Each file's text, by its path in that folder.
    pub files: BTreeMap<String, String>,
    /// Every kernel in them.
    pub kernels: Vec<Listing>,
    /// The files outside that folder that list the ops, by their paths in the checkout.
    pub listings: Vec<(&'static str, String)>,
}

impl Library {
    /// Generates everything from templates given by path and text, such as `TEMPLATES`.
    pub fn generate(templates: &[(&str, &str)], tuning: &Tuning) -> Result<Library> {
        let mut builder = Builder {
            renderer: &Renderer::new(templates)?,
            unused_picks: tuning.clone(),
            library: Library::default(),
            tables: Tables::new(),
            isa_modules: BTreeMap::new(),
        };
        ISAS.iter().try_for_each(|isa| builder.primitives(isa))?;
        let ops = OPS.iter().map(|op| builder.op(op)).collect::<Result<Vec<_>>>()?;
        crate::linear::generate(&mut builder)?;
        crate::rows::generate(&mut builder)?;
        builder.finish(&ops)
    }

    /// Everything that the definitions ask the fitter for, each once, in a fixed order.
    pub fn requests() -> Result<Vec<Request>> {
        let mut requests = BTreeMap::new();
        for op in OPS {
            for isa in ISAS {
                let asked = families(op, isa)?.into_iter().flat_map(|(_, family)| family.requests);
                requests.extend(asked.map(|(request, _)| (request.to_string(), request)));
            }
        }
        for isa in ISAS {
            requests.extend(
                crate::rows::requests(isa)?.into_iter().map(|request| (request.to_string(), request)),
            );
        }
        Ok(requests.into_values().collect())
    }
}

/// An op's families on one ISA. A fast one follows its default one.
fn families(op: &Op, isa: &'static Isa) -> Result<Vec<(Flavour, Family)>> {
    let mut families = Vec::new();
    for element in Type::ALL {
        for flavour in op.flavours() {
            for &tier in op.tiers(element) {
                families.push((flavour, op.family(Target::new(isa, element, tier), flavour)?));
            }
        }
    }
    Ok(families)
}

/// The same, without the fast ones that turned out no different.
fn distinct_families(op: &Op, isa: &'static Isa) -> Result<Vec<(Flavour, Family)>> {
    let mut families = families(op, isa)?;
    families.dedup_by(|(_, next), (_, last)| next.target.tier == Tier::Fast && next.body == last.body);
    Ok(families)
}

/// Collects the package's files.
pub(crate) struct Builder<'a> {
    pub renderer: &'a Renderer,
    pub library: Library,
    pub tables: Tables,
    unused_picks: Tuning,
    isa_modules: BTreeMap<&'static str, BTreeSet<String>>,
}

impl Builder<'_> {
    /// Adds a file, headed by the paths that it came from.
    pub fn file(&mut self, path: &str, sources: &[&str], text: String) {
        let comment = if path.ends_with(".rs") { "//" } else { "#" };
        let mut header = format!("{comment} Written by `cargo run -p codegen`. Do not edit. Sources:\n");
        header.extend(sources.iter().map(|source| format!("{comment}   {source}\n")));
        self.library.files.insert(path.into(), format!("{header}\n{text}"));
    }

    /// Adds a module to an ISA's folder.
    pub fn isa_module(&mut self, isa: &Isa, name: &str, sources: &[&str], text: String) {
        self.isa_modules.entry(isa.name).or_default().insert(name.into());
        self.file(&format!("src/{}/{name}.rs", isa.name), sources, text);
    }

    /// Orders a family's variants for its list: the tuned one, or else `default`, comes first.
    pub fn tuned_first<T: Copy + PartialEq>(
        &mut self,
        family: &str,
        variants: &[T],
        default: T,
        suffix: impl Fn(T) -> String,
    ) -> Result<Vec<T>> {
        let tuned = match self.unused_picks.remove(family) {
            None => default,
            Some(pick) => variants.iter().copied().find(|&v| suffix(v) == pick).ok_or_else(|| {
                let known: Vec<_> = variants.iter().map(|&v| suffix(v)).collect();
                Error::Tuning(format!("{family} has no variant {pick:?}, only {}", known.join(", ")))
            })?,
        };
        let mut ordered = variants.to_vec();
        ordered.sort_by_key(|&variant| variant != tuned);
        Ok(ordered)
    }

    fn primitives(&mut self, isa: &Isa) -> Result<()> {
        let template = format!("templates/{}", primitives::template(isa));
        for precision in Precision::ALL {
            let Primitives { single, interleaved } = Primitives::new(self.renderer, isa, precision)?;
            let name = precision.name();
            self.isa_module(isa, &format!("{name}x"), &[&template], print(&single));
            let sources = [&template, "templates/isa/interleaved.rs.tera"];
            self.isa_module(isa, &format!("{name}xn"), &sources, print(&interleaved));
        }
        Ok(())
    }

    /// Adds an op's kernels for each ISA, and its tables over them. Returns what `op.rs.tera` needs.
    fn op(&mut self, op: &'static Op) -> Result<tera::Value> {
        let by_isa = ISAS.iter().map(|isa| distinct_families(op, isa)).collect::<Result<Vec<_>>>()?;
        for (isa, families) in ISAS.iter().zip(&by_isa) {
            self.kernels(op, isa, families)?;
        }
        let (mut tables, mut rows) = (TokenStream::new(), Vec::<Vec<String>>::new());
        let mut c_functions = Vec::new();
        for (flavour, family) in by_isa[0].iter().filter(|(_, family)| family.target.tier == Tier::Default) {
            c_functions.extend(crate::capi::functions(op, family));
            let name = family.list();
            let lists = ISAS.iter().zip(&by_isa).map(|(isa, families)| {
                let path = |list: &str| format!("crate::{}::{}::{list}", isa.name, op.name);
                let fast = format!("{name}_FAST");
                let has_fast = families.iter().any(|(_, family)| family.list() == fast);
                let fast = path(if has_fast { &fast } else { &name });
                object! { cfg => isa.cfg, default => &path(&name), fast => &fast }
            });
            let lists: Vec<tera::Value> = lists.collect();
            let context =
                tera::context! { name => &name, entry => &family.entry().to_string(), rows => &lists };
            let subject = format!("{}, {} on every ISA", op.name, family.target.element.name());
            self.renderer.rust("crate/kernels.rs.tera", &context, &subject)?.to_tokens(&mut tables);
            let (element, table) = (family.target.element.name(), format!("{}::{name}", op.name));
            match flavour {
                Flavour::Plain => rows.push(vec![element.into(), table]),
                Flavour::From(source) => rows.push(vec![format!("({}, {element})", source.name()), table]),
                Flavour::Clamped => rows.last_mut().expect("the plain flavour is first").push(table),
            }
        }
        let text = print_items(quote!(use crate::table::{Forms, Table}; use half::{bf16, f16}; #tables));
        self.file(&format!("src/kernels/{}.rs", op.name), &["templates/crate/kernels.rs.tera"], text);
        Ok(object! {
            name => op.name,
            marker => &op.marker(),
            shape => op.shape.name(),
            params => op.shape.params(),
            accuracy => if op.exact { "exact" } else { "approximate" },
            about => op.about,
            bound => op.bound(),
            edges => op.edges,
            tables => &rows,
            c_functions => &c_functions,
        })
    }

    fn kernels(&mut self, op: &'static Op, isa: &Isa, families: &[(Flavour, Family)]) -> Result<()> {
        let mut planned = Vec::new();
        for (_, family) in families {
            let generated = op.unrolls(family.target.lanes());
            let distance = |unroll: &&usize| unroll.abs_diff(family.default_unroll());
            let default = *generated.iter().min_by_key(distance).expect("an op has an unroll");
            let unrolls =
                self.tuned_first(&family.name(), generated, default, |unroll| format!("x{unroll}"))?;
            for (&unroll, form) in
                generated.iter().flat_map(|u| family.forms.iter().map(move |form| (u, form)))
            {
                self.library.kernels.push(Listing {
                    name: family.kernel(form, unroll),
                    op: op.name,
                    element: family.target.element,
                    isa: isa.name,
                    tuned: unroll == unrolls[0],
                });
            }
            planned.push((family, unrolls));
        }
        // A body that the 16-bit types share with f32 is named after f32.
        planned.sort_by_key(|(family, _)| family.target.element.is_half());
        let mut emitter = Emitter::new(isa, &mut self.tables);
        let emit =
            |(family, unrolls): &(&Family, Vec<usize>)| family.emit(self.renderer, &mut emitter, unrolls);
        let loops = planned.iter().map(emit).collect::<Result<TokenStream>>()?;
        let bodies = emitter.items;
        let text = print_items(quote!(use super::*; #bodies #loops));
        let definition = op.place.file().replace('\\', "/");
        self.isa_module(isa, op.name, &[&definition, "templates/loops/map.rs.tera"], text);
        Ok(())
    }

    /// Adds the coefficient tables, one file for each label, and returns the module that joins them.
    fn coefficient_tables(&mut self) -> TokenStream {
        let mut by_label = BTreeMap::<&str, TokenStream>::new();
        for (name, table) in &self.tables {
            by_label.entry(table.label).or_default().extend(emit::table(name, table));
        }
        for (label, tables) in &by_label {
            let text = print_items(quote!(use crate::table::Aligned; #tables));
            self.file(&format!("src/tables/{label}.rs"), &["codegen/coefficients.txt"], text);
        }
        let labels = by_label.keys().map(|label| format_ident!("{label}"));
        quote!(#(mod #labels; pub use #labels::*;)*)
    }

    /// Adds the files that tie the others together.
    fn finish(mut self, ops: &[tera::Value]) -> Result<Library> {
        if let Some(family) = self.unused_picks.keys().next() {
            return Err(Error::Tuning(format!("no kernel is named {family}")));
        }
        let here = ["codegen/src/library.rs"];
        for (isa, modules) in std::mem::take(&mut self.isa_modules) {
            let modules = modules.iter().map(|name| format_ident!("{name}"));
            let text = print_items(quote! {
                #![allow(unused_imports, unused_unsafe, reason = "every body is written alike")]
                use crate::table::{Forms, Operands, Variant};
                use crate::tables;
                use half::{bf16, f16};
                #(pub mod #modules;)*
            });
            self.file(&format!("src/{isa}/mod.rs"), &here, text);
        }
        let names = OPS.iter().map(|op| format_ident!("{}", op.name));
        self.file("src/kernels/mod.rs", &here, print_items(quote!(#(pub mod #names;)*)));
        let tables = self.coefficient_tables();
        self.file("src/tables/mod.rs", &here, print_items(tables));
        self.file("rustfmt.toml", &here, "disable_all_formatting = true\n".into());

        let isas: Vec<_> = ISAS.iter().map(Isa::describe).collect();
        let top_level =
            self.library.files.keys().filter_map(|path| path.strip_prefix("src/")?.split(['/', '.']).next());
        let mut modules: BTreeSet<String> = top_level.chain(["op", "table"]).map(String::from).collect();
        modules.retain(|module| ISAS.iter().all(|isa| isa.name != module));
        let context = tera::context! { isas => &isas, ops => ops, modules => &modules, version => env!("CARGO_PKG_VERSION") };
        for path in ["src/lib.rs", "src/op.rs", "src/table.rs", "Cargo.toml"] {
            let template = format!("crate/{}.tera", path.trim_start_matches("src/"));
            let text = match path.ends_with(".rs") {
                true => print(&self.renderer.rust(&template, &context, "every op")?),
                false => self.renderer.text(&template, &context, "every op")?.replace('\r', ""),
            };
            self.file(path, &[&format!("templates/{template}")], text);
        }
        for (path, template) in LISTINGS {
            self.library
                .listings
                .push((path, self.renderer.text(template, &context, "every op")?.replace('\r', "")));
        }
        Ok(self.library)
    }
}
