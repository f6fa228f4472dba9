//! What is declared about an op, beside its arithmetic.

use super::signature::{BINARY, Role, Signature, TERNARY, UNARY};
use crate::numerics::bits::two_to;
use crate::numerics::wide::exactly;
use crate::targets::{Lane, Target, Tier, Type};
use crate::trace::{Handle, I, Primitive, V, constant, in_f64, refuse, select, target, with_target};
use std::panic::Location;

/// A definition, by the operands that it takes.
#[derive(Clone, Copy)]
pub enum Arithmetic {
    Unary(fn(V) -> V),
    Binary(fn(V, V) -> V),
    Ternary(fn(V, V, V) -> V),
    Quaternary(fn(V, V, V, V) -> V),
    /// With two results.
    Paired(fn(V) -> [V; 2]),
    /// A row kernel that also replaces its three numbers by row.
    Running(fn(V, [V; 3]) -> (V, [V; 3])),
    /// On the bits of the elements, in integer lanes of their width.
    UnaryBits(fn(I) -> I),
    BinaryBits(fn(I, I) -> I),
}

use Arithmetic::*;

impl Arithmetic {
    const fn arity(self) -> usize {
        match self {
            Unary(_) | Paired(_) | UnaryBits(_) => 1,
            Binary(_) | BinaryBits(_) => 2,
            Ternary(_) => 3,
            Quaternary(_) | Running(_) => 4,
        }
    }

    /// Its result with this index.
    fn on_floats(self, x: &[V], result: usize) -> V {
        match self {
            Paired(f) => f(x[0])[result],
            Unary(f) => f(x[0]),
            Binary(f) => f(x[0], x[1]),
            Ternary(f) => f(x[0], x[1], x[2]),
            Quaternary(f) => f(x[0], x[1], x[2], x[3]),
            Running(f) => f(x[0], [x[1], x[2], x[3]]).0,
            UnaryBits(f) => f(x[0].to_bits()).float(),
            BinaryBits(f) => f(x[0].to_bits(), x[1].to_bits()).float(),
        }
    }
}

/// An operation, of which the library has a kernel for every type and ISA.
#[derive(Clone, Copy)]
pub struct Op {
    /// Its name in snake case.
    pub name: &'static str,
    /// Its operands and results.
    pub signature: &'static Signature,
    arithmetic: Arithmetic,
    /// What it computes, in a sentence.
    pub about: &'static str,
    /// Its special values, symmetry and range, and for a row kernel its error bound.
    pub edges: &'static str,
    /// Whether it is correctly rounded.
    pub exact: bool,
    /// Whether its first two operands can be swapped.
    pub commutes: bool,
    /// Whether a result in f32 can be too small for a 16-bit type.
    underflows: bool,
    /// Whether the fast tier and the 16-bit types take the arithmetic of the default tier.
    one_method: bool,
    /// Whether it is generated in every unroll, and not only in the one that is picked.
    pub all_unrolls: bool,
    /// The Cargo feature that compiles it.
    pub feature: &'static str,
    /// Where it is declared.
    pub place: &'static Location<'static>,
}

impl Op {
    /// A correctly rounded op. Unless it is given a signature, each operand has an element for each result.
    #[track_caller]
    pub(crate) const fn exact(name: &'static str, arithmetic: Arithmetic) -> Op {
        Op {
            name,
            signature: match arithmetic.arity() {
                1 => &UNARY,
                2 => &BINARY,
                _ => &TERNARY,
            },
            arithmetic,
            about: "",
            edges: "",
            exact: true,
            commutes: false,
            underflows: false,
            one_method: false,
            all_unrolls: false,
            feature: "",
            place: Location::caller(),
        }
    }

    /// An op that is held to an error bound.
    #[track_caller]
    pub(crate) const fn approximate(name: &'static str, arithmetic: Arithmetic) -> Op {
        Op { exact: false, ..Op::exact(name, arithmetic) }
    }

    pub(crate) const fn signature(self, signature: &'static Signature) -> Op {
        assert!(signature.operands.len() == self.arithmetic.arity(), "the definition takes other operands");
        Op { signature, ..self }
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

    pub(crate) const fn underflows(self) -> Op {
        Op { underflows: true, ..self }
    }

    pub(crate) const fn one_method(self) -> Op {
        Op { one_method: true, ..self }
    }

    pub(crate) const fn all_unrolls(self) -> Op {
        Op { all_unrolls: true, ..self }
    }

    pub(super) const fn behind(self, feature: &'static str) -> Op {
        Op { feature, ..self }
    }

    /// The name of its marker type.
    pub fn marker(&self) -> String {
        let capitalize = |word: &str| word[..1].to_uppercase() + &word[1..];
        self.name.split('_').map(capitalize).collect()
    }

    /// The lanes that its own kernels compute in.
    pub(crate) fn lane(&self, target: Target) -> Lane {
        match self.arithmetic {
            UnaryBits(_) | BinaryBits(_) => Lane::Int(target.element.width()),
            _ => Lane::Float(target.precision),
        }
    }

    /// Traces its own kernel, on operands in its lanes.
    /// If it replaces its operands by row, their new values follow the result.
    pub(crate) fn kernel(&self, args: &[Handle]) -> Vec<Handle> {
        let results = match self.arithmetic {
            UnaryBits(f) => return vec![f(I(args[0])).0],
            BinaryBits(f) => return vec![f(I(args[0]), I(args[1])).0],
            Running(f) => {
                let (y, by_row) = f(V(args[0]), [1, 2, 3].map(|k| V(args[k])));
                [y].into_iter().chain(by_row).collect()
            }
            _ => self.apply(&args.iter().map(|&arg| V(arg)).collect::<Vec<_>>()),
        };
        results.iter().map(|result| result.0).collect()
    }

    /// How many results it has for each element.
    pub fn results(&self) -> usize {
        if let Paired(_) = self.arithmetic { 2 } else { 1 }
    }

    /// Its result `y`, clamped as if it had first been rounded to the element type.
    pub(crate) fn clamped(&self, y: V, min: V, max: V) -> V {
        // That differs only where a product or a quotient underflows to a zero of the other sign than a zero bound.
        let vanishes = match target().element {
            _ if !self.underflows => return y.clamp(min, max),
            Type::F16 => two_to(-25),
            Type::Bf16 => two_to(-134),
            _ => return y.clamp(min, max),
        };
        let raised =
            move |y: V, min: V, rest: V| select(y.lt(select(min.eq(0.0), -vanishes, min)), min, rest);
        raised(y, min, y.at_most(max)).unless(
            max.eq(0.0) & max.is_sign_negative(),
            [y, min, max],
            |[y, min, max]| select(y.gt(vanishes), max, raised(y, min, y)),
        )
    }

    fn apply(&self, args: &[V]) -> Vec<V> {
        let target = target();
        if self.one_method && !target.careful() {
            return exactly(|| self.step(Tier::Default, args));
        }
        // Without FMA, wider arithmetic is cheaper than compensating each product.
        let result = |k: usize| match !self.exact && target.careful() && !target.profile.fma {
            true => in_f64(args, |args| self.arithmetic.on_floats(args, k)),
            false => self.arithmetic.on_floats(args, k),
        };
        (0..self.results()).map(result).collect()
    }

    /// Traces the op in a tier of its own, as one step of a larger formula.
    pub(crate) fn step(&self, tier: Tier, args: &[V]) -> Vec<V> {
        with_target(Target { tier, ..target() }.tuned(self.name), || match *args {
            [x, n] if self.signature.operands[1].role == Role::Integer => vec![self.with_exponent(x, n)],
            [x, min, max] if self.signature.is_bounded() => vec![self.with_bounds(x, min, max)],
            _ => self.apply(args),
        })
    }

    /// In a formula an exponent is any float. Its floor counts, and NaN gives NaN.
    fn with_exponent(&self, x: V, n: V) -> V {
        // This takes every finite number out of range. An infinite exponent would turn 0 into NaN.
        let reach = f64::from(4 * target().precision.bias());
        select(n.eq(n), self.apply(&[x, n.apply(Primitive::Floor, []).clamp(-reach, reach)])[0], n)
    }

    /// Where the op's own kernel panics for its bounds, a formula is refused if they are constants,
    /// and gives NaN otherwise.
    fn with_bounds(&self, x: V, min: V, max: V) -> V {
        let y = self.apply(&[x, min, max])[0];
        match (constant(min.0), constant(max.0)) {
            (Some(min), Some(max)) if min <= max => y,
            (Some(min), Some(max)) => {
                refuse(format!("the bounds of `{}` must be in order, but are {min} and {max}", self.name))
            }
            _ => select(min.le(max), y, f64::NAN),
        }
    }
}
