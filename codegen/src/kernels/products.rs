//! The kernels of the matrix products: which shapes of tile an ISA gets, and which types.

use super::Kernel;
use crate::emit::{Renderer, object, print_items};
use crate::error::Result;
use crate::targets::{Isa, Lane, Precision, Tuning, Type};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use std::collections::BTreeSet;

/// The independent sums that keep two FMA units of latency 4 busy.
const CHAINS: usize = 8;

const SUMS: &str = "products/sums.rs.tera";
pub(super) const TILE: &str = "products/tile.rs.tera";
const UNPACKED: &str = "products/unpacked.rs.tera";
const NARROW: &str = "products/narrow.rs.tera";
const NORM: &str = "products/norm.rs.tera";
const LIST: &str = "products/variants.rs.tera";
/// All that a module is made of.
pub const TEMPLATES: [&str; 6] = [SUMS, NARROW, TILE, UNPACKED, NORM, LIST];

/// The sums that a tile keeps in registers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shape {
    pub rows: usize,
    pub vectors: usize,
}

impl Shape {
    /// The tallest tile of each width that fits in the registers, beside a row of weights, one
    /// input and, without FMA, one product. The first is the default.
    fn candidates(isa: &Isa) -> Vec<Shape> {
        let spare = isa.registers - if isa.profile.fma { 1 } else { 2 };
        let tallest = |vectors: usize| Shape { rows: (spare / vectors - 1).min(CHAINS), vectors };
        let mut shapes = Vec::from([2, 4, 3].map(tallest));
        // The most sums, and among equals a power of two, which divides the usual layer widths.
        shapes.sort_by_key(|shape| std::cmp::Reverse(shape.rows * shape.vectors));
        shapes
    }

    fn suffix(self) -> String {
        format!("{}x{}", self.rows, self.vectors)
    }

    /// What templates know of it, as a variant of a family.
    pub fn describe(self, family: &str) -> tera::Value {
        let (name, wide) = (format!("{family}_{}", self.suffix()), CHAINS.next_multiple_of(self.vectors));
        object! { name => &name, rows => &self.rows, vectors => &self.vectors, wide => &wide }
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
        let unfused = self.isa.profile.fma && self.must_round_products();
        format!("{}_tile{}", self.packed().name(), if unfused { "_unfused" } else { "" })
    }

    /// Its shapes, the tuned one first.
    fn shapes(self, tuning: &Tuning) -> Result<Vec<Shape>> {
        let candidates = Shape::candidates(self.isa);
        tuning.tuned_first(&self.name(), &candidates, candidates[0], Shape::suffix)
    }

    fn context(self, shapes: &[Shape]) -> tera::Context {
        let sum = self.packed().precision();
        let lanes = self.isa.lanes(Lane::Float(sum));
        let step = match self.isa.profile.fma && !self.must_round_products() {
            true => format!("{}x::fma", sum.name()),
            false => format!("{}_unfused", sum.name()),
        };
        let shapes: Vec<tera::Value> = shapes.iter().map(|shape| shape.describe(&self.name())).collect();
        tera::context! {
            enable => &self.isa.enable(None),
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
            // A direct tile reads a row of the weights for each lane. More than eight streams gain only where the weights are
            // narrower than the sums, and more than 16 evict each other from L1.
            direct_vectors => &if self.element == sum.element() || lanes < 4 { CHAINS.div_ceil(lanes) } else { (16 / lanes).min(3) },
        }
    }
}

/// What `products/entries.rs.tera` knows of each type.
pub fn elements() -> [tera::Value; 4] {
    Type::ALL.map(|element| object! { name => element.name(), sum => element.precision().name() })
}

/// The tuned shape of the f32 tile, and what its templates know.
pub(super) fn single(isa: &'static Isa, tuning: &Tuning) -> Result<(Shape, tera::Context)> {
    let family = Family { isa, element: Type::F32, checked: false };
    Ok((family.shapes(tuning)?[0], family.context(&[])))
}

/// The module of one ISA, and the kernels in it.
pub fn generate(renderer: &Renderer, isa: &'static Isa, tuning: &Tuning) -> Result<(String, Vec<Kernel>)> {
    let mut families = Vec::new();
    for element in Type::ALL {
        let family = Family { isa, element, checked: false };
        families.push((family, family.shapes(tuning)?));
    }
    // The checked layer runs on the tiles of f64, and so in their shape.
    let shape = families[Type::F64 as usize].1[0];
    families.extend(Type::ALL.map(|element| (Family { isa, element, checked: true }, vec![shape])));

    let (mut items, mut kernels) = (TokenStream::new(), Vec::new());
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
            renderer.rust(template, &context, &subject)?.to_tokens(&mut items);
        }
        kernels.extend(shapes.iter().map(|&shape| Kernel {
            family: family.name(),
            name: family.variant(shape),
            op: family.op(),
            element: family.element,
            isa: isa.name,
            tuned: shape == shapes[0],
        }));
    }
    let text = print_items(quote! {
        #![allow(unused_mut, unused_variables, reason = "every type and ISA is written alike")]
        use super::*;
        use crate::linear::{BLOCK, Kernels, SPAN_BYTES, Strip, look_ahead, opaque, prefetch};
        use crate::table::Variant;
        use crate::types::{bf16, f16};
        use core::mem::MaybeUninit;
        #items
    });
    Ok((text, kernels))
}
