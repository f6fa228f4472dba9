//! The kernels of the matrix products: which shapes of tile an ISA gets, and which types.

use crate::error::Result;
use crate::isa::{ISAS, Isa};
use crate::library::{Builder, Listing};
use crate::render::{object, print, print_items};
use crate::target::{Precision, Type};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use std::collections::BTreeSet;

/// The independent sums that keep two FMA units of latency 4 busy.
const CHAINS: usize = 8;

const SUMS: &str = "loops/sums.rs.tera";
const TILE: &str = "loops/tile.rs.tera";
const UNPACKED: &str = "loops/unpacked.rs.tera";
const NARROW: &str = "loops/narrow.rs.tera";
const NORM: &str = "loops/norm.rs.tera";
const LIST: &str = "crate/tiles.rs.tera";

/// The sums that a tile keeps in registers.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    rows: usize,
    vectors: usize,
}

impl Shape {
    /// The tallest tile of each width that fits in the registers, beside a row of weights, one
    /// input and, without FMA, one product. The first is the default.
    fn candidates(isa: &Isa) -> Vec<Shape> {
        let spare = isa.registers - if isa.fma { 1 } else { 2 };
        let tallest = |vectors: usize| Shape { rows: (spare / vectors - 1).min(CHAINS), vectors };
        let mut shapes = Vec::from([2, 4, 3].map(tallest));
        // The most sums, and among equals a power of two, which divides the usual layer widths.
        shapes.sort_by_key(|shape| std::cmp::Reverse(shape.rows * shape.vectors));
        shapes
    }

    fn suffix(self) -> String {
        format!("{}x{}", self.rows, self.vectors)
    }
}

/// The products over one element type on one ISA: the plain ones, or the checked one.
#[derive(Clone, Copy)]
struct Family {
    isa: &'static Isa,
    element: Type,
    checked: bool,
}

impl Family {
    fn op(self) -> &'static str {
        if self.checked { "linear_checked" } else { "linear" }
    }

    fn name(self) -> String {
        format!("{}_{}_{}", self.element.name(), self.op(), self.isa.name)
    }

    fn variant(self, shape: Shape) -> String {
        format!("{}_{}", self.name(), shape.suffix())
    }

    /// The type of the packed weights.
    fn packed(self) -> Type {
        if self.checked { Type::F64 } else { self.element }
    }

    /// The checked layer may fuse only exact products: those of types narrower than f64.
    fn must_round_products(self) -> bool {
        self.checked && self.element == Type::F64
    }

    /// The name of the tile function, which families share where they can.
    fn tile(self) -> String {
        let unfused = self.isa.fma && self.must_round_products();
        format!("{}_tile{}", self.packed().name(), if unfused { "_unfused" } else { "" })
    }

    fn context(self, shapes: &[Shape]) -> tera::Context {
        let sum = self.packed().precision();
        let lanes = self.isa.lanes(sum);
        let step = match self.isa.fma && !self.must_round_products() {
            true => format!("{}x::fma", sum.name()),
            false => format!("{}_unfused", sum.name()),
        };
        let describe = |&shape: &Shape| {
            let wide = CHAINS.next_multiple_of(shape.vectors);
            object! { name => &self.variant(shape), rows => &shape.rows, vectors => &shape.vectors, wide => &wide }
        };
        let shapes: Vec<tera::Value> = shapes.iter().map(describe).collect();
        tera::context! {
            enable => &self.isa.enable().to_token_stream().to_string(),
            family => &format!("{}_{}", self.element.name(), self.op()),
            checked => &self.checked,
            t => self.element.name(),
            w => self.packed().name(),
            s => sum.name(),
            lanes => &lanes,
            step => &step,
            tile => &self.tile(),
            shapes => &shapes,
            // The heights of the tiles that skip packing. It pays later in the checked layer, where it also widens.
            direct_rows => if self.checked && lanes > 1 { &[4, 8][..] } else { &[4] },
            // A direct tile reads a row of the weights for each lane, and more than eight streams gain nothing.
            direct_vectors => &CHAINS.div_ceil(lanes),
        }
    }
}

/// Adds the kernels of every ISA, and the tables over them.
pub(crate) fn generate(builder: &mut Builder) -> Result<()> {
    ISAS.iter().try_for_each(|isa| kernels(builder, isa))?;
    let isas: Vec<_> = ISAS.iter().map(Isa::describe).collect();
    let describe = |element: Type| object! { name => element.name(), sum => element.precision().name() };
    let elements: Vec<tera::Value> = Type::ALL.map(describe).into();
    let context = tera::context! { isas => &isas, elements => &elements };
    let tables =
        builder.renderer.rust("crate/linear.rs.tera", &context, "linear, every type on every ISA")?;
    builder.file("src/linear.rs", &["templates/crate/linear.rs.tera"], print(&tables));
    Ok(())
}

fn kernels(builder: &mut Builder, isa: &'static Isa) -> Result<()> {
    let mut families = Vec::new();
    let candidates = Shape::candidates(isa);
    for element in Type::ALL {
        let family = Family { isa, element, checked: false };
        families
            .push((family, builder.tuned_first(&family.name(), &candidates, candidates[0], Shape::suffix)?));
    }
    // The checked layer runs on the tiles of f64, and so in their shape.
    let shape = families[Type::F64 as usize].1[0];
    families.extend(Type::ALL.map(|element| (Family { isa, element, checked: true }, vec![shape])));

    let mut items = TokenStream::new();
    let (mut sums, mut tiles) = (BTreeSet::<Precision>::new(), BTreeSet::new());
    for (family, shapes) in families {
        let new_sum = sums.insert(family.packed().precision());
        let templates = [
            new_sum.then_some(SUMS),
            new_sum.then_some(NARROW),
            tiles.insert(family.tile()).then_some(TILE),
            Some(UNPACKED),
            family.checked.then_some(NORM),
            Some(LIST),
        ];
        let context = family.context(&shapes);
        let subject = format!("{}, {} on {}", family.op(), family.element.name(), isa.name);
        for template in templates.into_iter().flatten() {
            builder.renderer.rust(template, &context, &subject)?.to_tokens(&mut items);
        }
        builder.library.kernels.extend(shapes.iter().map(|&shape| Listing {
            name: family.variant(shape),
            op: family.op(),
            element: family.element,
            isa: isa.name,
            tuned: shape == shapes[0],
        }));
    }
    let text = print_items(quote! {
        #![allow(dead_code, unused_mut, unused_variables, reason = "every type and ISA is written alike")]
        use super::*;
        use crate::linear::{BLOCK, Kernels, Strip};
        use core::mem::MaybeUninit;
        #items
    });
    let sources = [SUMS, NARROW, TILE, UNPACKED, NORM, LIST].map(|template| format!("templates/{template}"));
    builder.isa_module(isa, "linear", &sources.each_ref().map(String::as_str), text);
    Ok(())
}
