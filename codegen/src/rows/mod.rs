//! The reductions and row kernels: one module for each ISA and type, of passes and the kernels that make them.

mod passes;

use crate::coefficients::Request;
use crate::emit::Emitter;
use crate::error::Result;
use crate::family::{Family, Form, Operand};
use crate::isa::{ISAS, Isa};
use crate::library::{Builder, Listing};
use crate::ops::math;
use crate::render::{object, print, print_items};
use crate::target::{Target, Tier, Type};
use passes::{Body, Fold, Pass, passes};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

const FOLDS: &str = "loops/folds.rs.tera";
const PASS: &str = "loops/pass.rs.tera";
const REDUCE: &str = "loops/reduce.rs.tera";
const SOFTMAX: &str = "loops/softmax.rs.tera";
const NORMALIZE: &str = "loops/normalize.rs.tera";
const DEFINITIONS: &str = "codegen/src/rows/passes.rs";

/// Each op's name, template and type of entry.
const OPS: [(&str, &str, &str); 11] = [
    ("sum", REDUCE, "Reduce<T, P>"),
    ("dot", REDUCE, "Dot<T, P>"),
    ("sum_squares", REDUCE, "Reduce<T, P>"),
    ("reduce_min", REDUCE, "Reduce<T, P>"),
    ("reduce_max", REDUCE, "Reduce<T, P>"),
    ("arg_max", REDUCE, "Find<T>"),
    ("softmax", SOFTMAX, "ByRow<T, P>"),
    ("log_softmax", SOFTMAX, "ByRow<T, P>"),
    ("masked_softmax", SOFTMAX, "ByRow<T, P>"),
    ("layer_norm", NORMALIZE, "ByRow<T, P>"),
    ("rms_norm", NORMALIZE, "ByRow<T, P>"),
];

/// Adds the kernels of every ISA, and the tables over them.
pub(crate) fn generate(builder: &mut Builder) -> Result<()> {
    for isa in ISAS {
        Type::ALL.into_iter().try_for_each(|element| kernels(builder, isa, element))?;
    }
    let isas: Vec<_> = ISAS.iter().map(Isa::describe).collect();
    let describe = |element: Type| object! { name => element.name(), sum => element.precision().name() };
    let elements: Vec<tera::Value> = Type::ALL.map(describe).into();
    let ops: Vec<tera::Value> = OPS.map(|(name, _, entry)| object! { name => name, entry => entry }).into();
    let context = tera::context! { isas => &isas, elements => &elements, ops => &ops };
    let tables = builder.renderer.rust("crate/rows.rs.tera", &context, "rows, every type on every ISA")?;
    builder.file("src/rows.rs", &["templates/crate/rows.rs.tera"], print(&tables));
    Ok(())
}

/// What the arithmetic on one ISA asks the fitter for.
pub(crate) fn requests(isa: &'static Isa) -> Result<Vec<Request>> {
    let mut families = Vec::new();
    for element in Type::ALL {
        families.extend(bodies(isa, element)?);
    }
    Ok(families.into_iter().flat_map(|family| family.requests).map(|(request, _)| request).collect())
}

/// Records the elementwise ops that the templates call, and then the body of each pass that has one.
fn bodies(isa: &'static Isa, element: Type) -> Result<Vec<Family>> {
    let record = |element: Type, name: &str, inputs: &[&str], body: Body| {
        let operand = |&name: &&str| Operand { name: name.into(), storage: element.name(), slice: true };
        let form = Form { stem: name.into(), operands: inputs.iter().map(operand).collect() };
        // The fast tier's exponential leaves the sum its share of the bound.
        let tier = if element.is_half() { Tier::Default } else { Tier::Fast };
        Family::record(Target::new(isa, element, tier), vec![form], DEFINITIONS, body)
    };
    let wide = element.precision().element();
    let shared = [
        record(wide, "maximum_of", &["a", "b"], |v| math::max(v[0], v[1])),
        record(wide, "minimum_of", &["a", "b"], |v| math::min(v[0], v[1])),
        record(wide, "logarithm", &["x"], |v| math::fast::log(v[0])),
    ];
    let own =
        |pass: Pass| Some(record(element, pass.name, &[pass.slices, pass.scalars].concat(), pass.body?));
    shared.into_iter().chain(passes(isa, element).into_iter().filter_map(own)).collect()
}

fn kernels(builder: &mut Builder, isa: &'static Isa, element: Type) -> Result<()> {
    let subject = format!("rows, {} on {}", element.name(), isa.name);
    let common = tera::context! {
        enable => &isa.enable().to_token_stream().to_string(),
        isa => isa.name,
        fma => &isa.fma,
        t => element.name(),
        p => element.precision().name(),
        lanes => &isa.lanes(element.precision()),
        ops => &OPS.map(|(name, ..)| name),
    };
    let render = |template: &str, mut context: tera::Context| {
        context.extend(common.clone());
        builder.renderer.rust(template, &context, &subject)
    };

    let mut emitter = Emitter::new(isa, &mut builder.tables);
    let mut names = std::collections::BTreeMap::new();
    for family in bodies(isa, element)? {
        family.check_fitted()?;
        let stem = &family.forms[0].stem;
        let is_shared = passes(isa, element).iter().all(|pass| pass.name != stem);
        let name = if is_shared { stem.clone() } else { format!("{stem}_body") };
        names.insert(stem.clone(), emitter.body(&name, &family.body).to_string());
    }
    let mut items = TokenStream::new();
    for pass in passes(isa, element) {
        render(PASS, pass_context(pass, names.get(pass.name)))?.to_tokens(&mut items);
    }
    for (op, template, _) in OPS {
        let name = format!("{}_{op}_{}_x4", element.name(), isa.name);
        render(template, tera::context! { op => op, name => &name })?.to_tokens(&mut items);
        builder.library.kernels.push(Listing { name, op, element, isa: isa.name, tuned: true });
    }
    let (shared, bodies) = (render(FOLDS, tera::Context::new())?, emitter.items);
    let templates = [FOLDS, PASS, REDUCE, SOFTMAX, NORMALIZE].map(|template| format!("templates/{template}"));
    let sources: Vec<&str> = [DEFINITIONS].into_iter().chain(templates.iter().map(String::as_str)).collect();
    let text = print_items(quote!(#shared #bodies #items));
    builder.isa_module(isa, &format!("rows_{}", element.name()), &sources, text);
    Ok(())
}

fn pass_context(pass: Pass, body: Option<&String>) -> tera::Context {
    let (folds, combine, identity, block): (&[&str], _, _, _) = match pass.fold {
        Fold::Nothing => (&[], "", "", 0),
        Fold::Sums { factors, block } => (factors, "add", "", block),
        Fold::Extreme { combine, identity } => (&[""], combine, identity, 0),
    };
    tera::context! {
        name => &format!("{}_pass", pass.name),
        about => pass.about,
        slices => pass.slices,
        scalars => pass.scalars,
        body => &body,
        stores => &pass.stores,
        folds => folds,
        combine => combine,
        identity => identity,
        block => &block,
    }
}
