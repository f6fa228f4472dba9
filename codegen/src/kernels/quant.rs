//! The kernels of quantised weights: which tiles an ISA or an extension gets.

use super::primitives::enabled;
use super::products::{self, Shape, TILE};
use crate::emit::{Renderer, object, print_items};
use crate::error::Result;
use crate::targets::{Extension, Isa, Tuning};
use quote::{ToTokens, format_ident, quote};

/// The bits in a code.
pub const CODE_SIZES: [usize; 4] = [4, 5, 6, 8];

/// What an extension lists among its kernels if it multiplies bytes, and if it multiplies pairs of bf16.
const BYTES: &str = "quant_linear";
const PAIRS: &str = "bf16_linear";

const OF_FLOATS: &[&str] = &["quant/group.rs.tera", "quant/exact.rs.tera"];
const OF_BYTES: &[&str] = &["quant/integers.rs.tera", "quant/rounded.rs.tera", "quant/variants.rs.tera"];
const OF_PAIRS: &[&str] = &[TILE, "quant/pairs.rs.tera"];

/// The tiles for rounded inputs. Four rows of two vectors hide the latency of the products, and a taller tile shares the
/// cost of unpacking among several such.
fn rounded() -> tera::Value {
    tiles("rounded", vec![(1, 4), (2, 2), (4, 2), (48, 2)], &[1, 48])
}

/// The tiles for exact inputs. The sums of a few rows need several vectors to hide their latency.
fn exact(isa: &Isa) -> tera::Value {
    let vectors = isa.registers / 8;
    tiles("exact", vec![(1, vectors), (2, vectors), (4, vectors / 2)], &[2])
}

/// What templates know of a kind of tile, from the rows and vectors of the wide ones, and the rows of the narrow ones.
fn tiles(name: &str, wide: Vec<(usize, usize)>, narrow: &[usize]) -> tera::Value {
    let lists =
        [("wide", wide), ("narrow", narrow.iter().map(|&rows| (rows, 1)).collect())].map(|(list, sizes)| {
            let shapes = sizes.into_iter().map(|(rows, vectors)| Shape { rows, vectors }.describe(name));
            object! { name => list, shapes => &Vec::from_iter(shapes) }
        });
    object! { name => name, lists => &lists }
}

/// The module of an ISA or of its extension, and the templates that it came from.
pub fn generate(
    renderer: &Renderer,
    isa: &'static Isa,
    extension: Option<&Extension>,
    tuning: &Tuning,
) -> Result<(String, Vec<String>)> {
    let folder = extension.map_or(isa.name, |extension| extension.name);
    let with = |kernel| {
        let others = isa.extensions().filter(|other| extension.is_none() && other.kernels.contains(&kernel));
        Vec::from_iter(others.map(|other| other.name))
    };
    let (single, mut context) = products::single(isa, tuning)?;
    context.extend(tera::context! {
        enable => &isa.enable(extension),
        folder => folder,
        parent => isa.name,
        needs => &extension.map_or("0".into(), |_| format!("crate::isa::{}", folder.to_uppercase())),
        extended_by => &with(BYTES),
        paired_by => &with(PAIRS),
        code_sizes => &CODE_SIZES,
        kinds => &Vec::from_iter([rounded()].into_iter().chain(extension.is_none().then(|| exact(isa)))),
    });
    let templates = match extension {
        None => [OF_FLOATS, OF_BYTES].concat(),
        Some(extension) if extension.kernels.contains(&BYTES) => OF_BYTES.into(),
        Some(_) => {
            let shape = single.describe(&format!("{PAIRS}_{folder}"));
            context.extend(tera::context! { step => "dot::pairs", tile => "pairs_tile", shape => &shape });
            OF_PAIRS.into()
        }
    };

    let (subject, primitives) =
        (format!("quantised weights on {folder}"), format!("isa/{folder}/dot.rs.tera"));
    let dot = enabled(renderer.rust(&primitives, &context, &subject)?, &isa.enable(extension));
    let parent = format_ident!("{}", isa.name);
    let inherited = extension.map(|_| quote!(use crate::#parent::quant::*;));
    let mut items = quote! {
        #![allow(unused_mut, unused_variables, clippy::identity_op, reason = "every size and ISA is written alike")]
        #![allow(clippy::too_many_arguments, reason = "kernels take raw operands")]
        use crate::#parent::{f32x, i32x, linear::{f32_load_edge, f32_store_edge, f32_unfused}};
        #inherited
        use crate::linear::{BLOCK, Strip, opaque, prefetch};
        use crate::quant::{Codes, GROUP, Kernels, Rounded, Scales, Shape, TOGETHER, Tiles};
        use crate::table::Variant;
        use core::mem::MaybeUninit;

        mod dot {
            use super::{f32x::{I, V}, i32x};
            #dot
        }
    };
    for template in &templates {
        renderer.rust(template, &context, &subject)?.to_tokens(&mut items);
    }
    Ok((
        print_items(items),
        [primitives].into_iter().chain(templates.into_iter().map(String::from)).collect(),
    ))
}
