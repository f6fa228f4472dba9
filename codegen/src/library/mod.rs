//! Lays out the `ukernel-generated` package.

mod candidates;
mod isa_folder;
mod listings;
mod package;

use crate::emit::{Renderer, Tables, object};
use crate::error::Result;
use crate::kernels::{Kernel, attention, products, quant};
use crate::targets::{EXTENSIONS, ISAS, Lane, Tuning};
use crate::trace::coefficients::Request;
pub use candidates::Candidate;
use isa_folder::Folder;
use package::Package;
use std::collections::BTreeMap;

/// The files of `generated/` that are one template each, and whether they are formatted afresh.
const FILES: [(&str, &str, bool); 13] = [
    ("Cargo.toml", "package/Cargo.toml.tera", false),
    ("build.rs", "package/build.rs.tera", false),
    ("src/lib.rs", "package/lib.rs.tera", true),
    ("src/isa.rs", "package/isa.rs.tera", true),
    ("src/registry.rs", "package/registry.rs.tera", false),
    ("src/table.rs", "package/table.rs.tera", false),
    ("src/types.rs", "package/types.rs.tera", true),
    ("src/vector.rs", "package/vector.rs.tera", false),
    ("src/map.rs", "map/loop.rs.tera", false),
    ("src/rows.rs", "rows/driver.rs.tera", false),
    ("src/linear.rs", "products/entries.rs.tera", true),
    ("src/attention.rs", "attention/entries.rs.tera", true),
    ("src/quant.rs", "quant/entries.rs.tera", true),
];

/// The files outside `generated/` that list the ops, and their templates.
const LISTINGS: [(&str, &str); 3] = [
    ("docs/kernels.md", "listings/kernels.md.tera"),
    ("runtime/capi/include/ukernel.h", "listings/ukernel.h.tera"),
    ("runtime/capi/src/entries.rs", "listings/entries.rs.tera"),
];

/// All that the generator writes.
pub struct Library {
    /// Each file of `generated/`, by its path in that folder.
    pub files: BTreeMap<String, String>,
    /// Every kernel in them.
    pub kernels: Vec<Kernel>,
    /// The files outside that folder that list the ops, by their paths in the checkout.
    pub listings: Vec<(&'static str, String)>,
}

fn folders(tuning: &'static Tuning) -> impl Iterator<Item = Folder> {
    ISAS.iter().flat_map(move |isa| {
        [None].into_iter().chain(isa.extensions().map(Some)).map(move |extension| Folder {
            isa,
            extension,
            tuning,
        })
    })
}

impl Library {
    /// Generates everything from templates given by path and text, such as `TEMPLATES`.
    pub fn generate(templates: &[(&str, &str)], tuning: &'static Tuning) -> Result<Library> {
        let renderer = &Renderer::new(templates)?;
        let (mut package, mut tables) = (Package { renderer, files: BTreeMap::new() }, Tables::default());
        let mut kernels = Vec::new();
        for folder in folders(tuning) {
            kernels.extend(folder.write(&mut package, &mut tables)?);
        }
        // A fast kernel may have come out as the default one.
        tuning.check_families(|family| {
            kernels.iter().any(|kernel| kernel.family == family.replace("_fast_", "_"))
        })?;

        let mut modules = String::new();
        for (label, text) in tables.by_label() {
            let text = format!("use crate::table::Aligned;\n{text}");
            package.add(&format!("src/tables/{label}.rs"), &["codegen/coefficients.txt"], &text);
            modules += &format!("mod {label};\npub use {label}::*;\n");
        }
        package.add("src/tables/mod.rs", &[file!()], &modules);
        package.add("rustfmt.toml", &[file!()], "disable_all_formatting = true\n");

        let module = |folder: Folder| object! { name => folder.name(), cfg => folder.isa.cfg };
        let mut context = tera::context! {
            isas => ISAS,
            extensions => EXTENSIONS,
            modules => &folders(tuning).map(module).collect::<Vec<_>>(),
            lanes => &Lane::ALL.map(Lane::name),
            elements => &products::elements(),
            attention_lists => &attention::lists(),
            code_sizes => &quant::CODE_SIZES,
            version => env!("CARGO_PKG_VERSION"),
        };
        context.extend(listings::context());
        for (path, template, reformat) in FILES {
            package.render(path, template, &context, reformat)?;
        }
        let listing = |(path, template)| Ok((path, renderer.text(template, &context, "every op")?));
        let listings = LISTINGS.into_iter().map(listing).collect::<Result<_>>()?;
        Ok(Library { files: package.files, kernels, listings })
    }

    /// Everything that the definitions ask the fitter for, each once, in a fixed order.
    pub fn requests(tuning: &'static Tuning) -> Result<Vec<Request>> {
        let mut requests = BTreeMap::new();
        for folder in folders(tuning) {
            let asked = folder.traces()?.into_iter().flat_map(|traced| traced.requests);
            requests.extend(asked.map(|(request, _)| (request.to_string(), request)));
        }
        Ok(requests.into_values().collect())
    }
}
