//! What is declared about an elementwise op, beside its arithmetic.

use crate::graph::{constant, refuse, target, with_target};
use crate::target::{Target, Tier};
use crate::value::{V, in_f64, select};
use std::panic::Location;

/// An op's operands, with the definition that takes them.
#[derive(Clone, Copy)]
pub enum Shape {
    /// One slice.
    Unary(fn(V) -> V),
    /// One slice and `alpha`.
    Unary1(fn(V, V) -> V),
    /// One slice, `min` and `max`.
    Unary2(fn(V, V, V) -> V),
    /// Two operands, of which either may be a scalar.
    Binary(fn(V, V) -> V),
    /// Likewise, also generated with a fused clamp.
    Clamped(fn(V, V) -> V),
    /// Likewise, the second being `i32`, which arrives as a float.
    Ldexp(fn(V, V) -> V),
    /// Three slices.
    Ternary(fn(V, V, V) -> V),
    /// One slice of any type. The arithmetic has the precision of the wider type.
    Convert(fn(V) -> V),
}

impl Shape {
    /// Its name in the registry macros.
    pub fn name(self) -> &'static str {
        match self {
            Shape::Unary(_) => "unary",
            Shape::Unary1(_) => "unary1",
            Shape::Unary2(_) => "unary2",
            Shape::Binary(_) => "binary",
            Shape::Clamped(_) => "clamped",
            Shape::Ldexp(_) => "ldexp",
            Shape::Ternary(_) => "ternary",
            Shape::Convert(_) => "convert",
        }
    }

    /// The names of the operands that have an element for each result.
    pub fn inputs(self) -> &'static [&'static str] {
        match self {
            Shape::Binary(_) | Shape::Clamped(_) | Shape::Ldexp(_) => &["a", "b"],
            Shape::Ternary(_) => &["a", "b", "c"],
            _ => &["x"],
        }
    }

    /// The names of the parameters, which follow the inputs.
    pub fn params(self) -> &'static [&'static str] {
        match self {
            Shape::Unary1(_) => &["alpha"],
            Shape::Unary2(_) => &["min", "max"],
            _ => &[],
        }
    }

    fn call(self, x: &[V]) -> V {
        match self {
            Shape::Unary(f) | Shape::Convert(f) => f(x[0]),
            Shape::Unary1(f) | Shape::Binary(f) | Shape::Clamped(f) | Shape::Ldexp(f) => f(x[0], x[1]),
            Shape::Unary2(f) | Shape::Ternary(f) => f(x[0], x[1], x[2]),
        }
    }
}

/// An elementwise op.
#[derive(Clone, Copy)]
pub struct Op {
    /// Its name in snake case.
    pub name: &'static str,
    /// Its operands and arithmetic.
    pub shape: Shape,
    /// What it computes, in a sentence.
    pub about: &'static str,
    /// Its special values, symmetry and range.
    pub edges: &'static str,
    /// Whether it is correctly rounded.
    pub exact: bool,
    /// Whether its two operands can be swapped.
    pub commutes: bool,
    /// Whether it is generated in every unroll, and not only in those that can win.
    pub all_unrolls: bool,
    /// Where it is declared.
    pub place: &'static Location<'static>,
}

impl Op {
    /// A correctly rounded op.
    #[track_caller]
    pub(crate) const fn exact(name: &'static str, shape: Shape) -> Op {
        Op {
            name,
            shape,
            about: "",
            edges: "",
            exact: true,
            commutes: false,
            all_unrolls: false,
            place: Location::caller(),
        }
    }

    /// An op that is held to the bounds of the two tiers.
    #[track_caller]
    pub(crate) const fn approximate(name: &'static str, shape: Shape) -> Op {
        Op { exact: false, ..Op::exact(name, shape) }
    }

    pub(crate) const fn about(self, about: &'static str) -> Op {
        Op { about, ..self }
    }

    pub(crate) const fn edges(self, edges: &'static str) -> Op {
        Op { edges, ..self }
    }

    pub(crate) const fn commutative(self) -> Op {
        Op { commutes: true, ..self }
    }

    pub(crate) const fn all_unrolls(self) -> Op {
        Op { all_unrolls: true, ..self }
    }

    /// The unrolls that are generated for vectors of so many lanes.
    pub(crate) fn unrolls(&self, lanes: usize) -> &'static [usize] {
        match (self.all_unrolls, self.exact, lanes) {
            (true, ..) => &[1, 2, 4, 8],
            (_, true, _) => &[4],
            (.., 1) => &[1, 4],
            _ => &[2, 4],
        }
    }

    /// The name of its marker type.
    pub fn marker(&self) -> String {
        let capitalize = |word: &str| word[..1].to_uppercase() + &word[1..];
        self.name.split('_').map(capitalize).collect()
    }

    /// Its error bound, in a sentence.
    pub fn bound(&self) -> &'static str {
        match self.exact {
            true => "Correctly rounded.",
            false => "Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.",
        }
    }

    /// Records the op on its inputs and parameters, for the current target.
    pub(crate) fn apply(&self, args: &[V]) -> V {
        let target = target();
        // Without FMA, wider arithmetic is cheaper than compensating each product.
        if !self.exact && target.careful() && !target.isa.fma {
            in_f64(args, |args| self.shape.call(args))
        } else {
            self.shape.call(args)
        }
    }

    /// Records the op in a tier of its own, as one step of a larger formula.
    pub(crate) fn step(&self, tier: Tier, args: &[V]) -> V {
        with_target(Target { tier, ..target() }, || match (self.shape, args) {
            (Shape::Ldexp(_), &[x, n]) => self.with_exponent(x, n),
            (Shape::Unary2(_), &[x, min, max]) => self.with_bounds(x, min, max),
            _ => self.apply(args),
        })
    }

    /// In a formula an exponent is any float. Its floor counts, and NaN gives NaN.
    fn with_exponent(&self, x: V, n: V) -> V {
        // This takes every finite number out of range. An infinite exponent would turn 0 into NaN.
        let reach = f64::from(4 * target().precision.bias());
        select(n.eq(n), self.apply(&[x, n.apply("floor", []).clamp(-reach, reach)]), n)
    }

    /// Where the op's own kernel panics for its bounds, a formula is refused if they are constants,
    /// and gives NaN otherwise.
    fn with_bounds(&self, x: V, min: V, max: V) -> V {
        let y = self.apply(&[x, min, max]);
        match (constant(min.0), constant(max.0)) {
            (Some(min), Some(max)) if min <= max => y,
            (Some(min), Some(max)) => {
                refuse(format!("the bounds of `{}` must be in order, but are {min} and {max}", self.name))
            }
            _ => select(min.le(max), y, f64::NAN),
        }
    }
}
