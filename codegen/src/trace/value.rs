//! The symbolic vectors that definitions compute with. Their operators record a graph.

use super::graph::{Action, Function, Kind, Table};
use super::primitive::Primitive::{self, *};
use super::recorder::{self, Handle, apply, target};
use crate::targets::{Lane, Precision, Target};
use std::ops;
use std::rc::Rc;

/// A vector of floats. Each operation on it is rounded as written.
///
/// The operators `+ - * /` take another `V` or an `f64` constant, which is first rounded to the
/// precision of the arithmetic.
#[derive(Clone, Copy, Debug)]
pub struct V(pub(crate) Handle);

/// A vector of wrapping integers of 8, 16, 32 or 64 bits. An `i64` constant beside it takes its width.
#[derive(Clone, Copy, Debug)]
pub struct I(pub(crate) Handle);

/// A truth value for each lane. Masks combine with `&`, `|` and `!`.
#[derive(Clone, Copy, Debug)]
pub struct Mask(pub(crate) Handle);

/// The type of the floats that the running definition computes with.
pub(super) fn float_kind() -> Kind {
    Kind::Vector(Lane::Float(target().precision))
}

/// A primitive of the module that its last argument belongs to.
fn primitive(primitive: Primitive, args: &[Handle]) -> Handle {
    apply(primitive, args[args.len() - 1].kind.lane(), args)
}

impl From<f64> for V {
    fn from(constant: f64) -> V {
        V(recorder::node(Action::Constant(target().precision.encode(constant)), &[], float_kind()))
    }
}

/// What can stand beside an [`I`].
pub trait IntOperand {
    fn beside(self, other: I) -> Handle;
}

impl IntOperand for I {
    fn beside(self, _: I) -> Handle {
        self.0
    }
}

impl IntOperand for i64 {
    fn beside(self, I(other): I) -> Handle {
        recorder::node(Action::Constant(self as u64 & other.kind.lane().ones()), &[], other.kind)
    }
}

macro_rules! operators {
    ($type:ident, $bound:path, $convert:expr; $($trait:ident $method:ident $primitive:ident),*) => {$(
        impl<B: $bound> ops::$trait<B> for $type {
            type Output = $type;
            fn $method(self, other: B) -> $type {
                $type(primitive($primitive, &[self.0, $convert(other, self)]))
            }
        }
    )*};
}
operators!(V, Into<V>, |b: B, _| b.into().0; Add add Add, Sub sub Sub, Mul mul Mul, Div div Div);
operators!(I, IntOperand, B::beside; Add add Add, Sub sub Sub, BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor);
operators!(Mask, Into<Mask>, |b: B, _| b.into().0; BitAnd bitand Both, BitOr bitor Either);

macro_rules! constant_on_the_left {
    ($($trait:ident $method:ident),*) => {$(
        impl ops::$trait<V> for f64 {
            type Output = V;
            fn $method(self, other: V) -> V {
                V::from(self).$method(other)
            }
        }
    )*};
}
constant_on_the_left!(Add add, Sub sub, Mul mul, Div div);

impl ops::Neg for V {
    type Output = V;
    fn neg(self) -> V {
        self.apply(Neg, [])
    }
}

impl ops::Not for Mask {
    type Output = Mask;
    fn not(self) -> Mask {
        Mask(primitive(Not, &[self.0]))
    }
}

impl ops::Shl<u32> for I {
    type Output = I;
    fn shl(self, count: u32) -> I {
        I(primitive(Shl(count), &[self.0]))
    }
}

impl ops::Shr<u32> for I {
    type Output = I;
    fn shr(self, count: u32) -> I {
        I(primitive(Shr(count), &[self.0]))
    }
}

/// Comparisons. As in Rust, all but `ne` are false where either side is NaN.
impl V {
    /// `self < other`.
    pub fn lt(self, other: impl Into<V>) -> Mask {
        Mask(primitive(Lt, &[self.0, other.into().0]))
    }

    /// `self <= other`.
    pub fn le(self, other: impl Into<V>) -> Mask {
        Mask(primitive(Le, &[self.0, other.into().0]))
    }

    /// `self > other`.
    pub fn gt(self, other: impl Into<V>) -> Mask {
        other.into().lt(self)
    }

    /// `self >= other`.
    pub fn ge(self, other: impl Into<V>) -> Mask {
        other.into().le(self)
    }

    /// `self == other`.
    pub fn eq(self, other: impl Into<V>) -> Mask {
        Mask(primitive(Eq, &[self.0, other.into().0]))
    }

    /// `self != other`.
    pub fn ne(self, other: impl Into<V>) -> Mask {
        !self.eq(other)
    }
}

/// `a` in the lanes where `mask` holds, and `b` in the others.
pub fn select(mask: Mask, a: impl Into<V>, b: impl Into<V>) -> V {
    V(primitive(Select, &[mask.0, a.into().0, b.into().0]))
}

impl V {
    /// Calls a primitive from floats to floats.
    pub(crate) fn apply<const N: usize>(self, primitive: Primitive, others: [V; N]) -> V {
        let args: Vec<_> = [self].iter().chain(&others).map(|v| v.0).collect();
        V(apply(primitive, Lane::Float(target().precision), &args))
    }

    /// Gives the value a name in the generated code.
    pub(crate) fn named(self, name: &'static str) -> V {
        recorder::name(self.0, name);
        self
    }

    pub(crate) fn abs(self) -> V {
        self.apply(Abs, [])
    }

    pub(crate) fn sqrt(self) -> V {
        self.apply(Sqrt, [])
    }

    /// `self · b + c`: fused where the profile has FMA, and rounded twice elsewhere.
    pub(crate) fn mul_add(self, b: impl Into<V>, c: impl Into<V>) -> V {
        if target().profile.fma { self.apply(Fma, [b.into(), c.into()]) } else { self * b + c }
    }

    /// The smaller of the two. NaN in `self` passes; NaN in `bound` is ignored.
    pub(crate) fn at_most(self, bound: impl Into<V>) -> V {
        bound.into().apply(Min, [self])
    }

    /// The larger of the two. NaN in `self` passes; NaN in `bound` is ignored.
    pub(crate) fn at_least(self, bound: impl Into<V>) -> V {
        bound.into().apply(Max, [self])
    }

    /// Like `f32::clamp`.
    pub(crate) fn clamp(self, min: impl Into<V>, max: impl Into<V>) -> V {
        self.at_least(min).at_most(max)
    }

    pub(crate) fn to_bits(self) -> I {
        I(primitive(ToBits, &[self.0]))
    }

    /// Traces a function of floats as a graph of its own.
    pub(crate) fn function<const K: usize, const R: usize>(
        inputs: [&str; K],
        body: impl FnOnce([V; K]) -> [V; R],
    ) -> Function {
        recorder::function(target(), &inputs.map(|name| (name, float_kind())), |inputs| {
            body(std::array::from_fn(|k| V(inputs[k]))).map(|result| result.0).into()
        })
    }

    /// `self` in most lanes. If any lane is `rare`, `slow` runs on `inputs`, and serves those lanes alone.
    pub(crate) fn unless<const N: usize>(
        self,
        rare: Mask,
        inputs: [V; N],
        slow: impl FnOnce([V; N]) -> V,
    ) -> V {
        let function = V::function(std::array::from_fn(|k| ["x", "y", "z"][k]), |inputs| [slow(inputs)]);
        let args = [&[self.0, rare.0][..], &inputs.map(|input| input.0)].concat();
        V(recorder::node(Action::Slow(Rc::new(function)), &args, self.0.kind))
    }
}

impl I {
    /// The highest bit alone, which is a float's sign.
    pub(crate) fn top_bit(self) -> i64 {
        1 << (self.0.kind.lane().width() - 1)
    }

    /// The floats that have these bits.
    pub(crate) fn float(self) -> V {
        V(apply(FromBits, Lane::Float(target().precision), &[self.0]))
    }

    /// Compares as signed integers.
    pub(crate) fn lt(self, other: impl IntOperand) -> Mask {
        Mask(primitive(Lt, &[self.0, other.beside(self)]))
    }

    /// The columns of each lane's row of a table, the index taken modulo the rows, a power of two.
    pub(crate) fn row_of(self, label: &'static str, rows: &[Vec<f64>]) -> Vec<V> {
        let (target, lane) = (target(), float_kind().lane());
        assert!(rows.len().is_power_of_two(), "{label} has {} rows", rows.len());
        assert!(self.0.kind.lane() == lane.int(), "the index of {label} is not as wide as its entries");
        if let [row] = rows {
            return row.iter().map(|&entry| entry.into()).collect();
        }
        let in_registers = rows.len() <= target.lookup_entries();
        // A short table is repeated to fill a register, and the least that any lookup takes.
        let least = if in_registers { target.isa.lanes(lane).max(8) } else { 0 };
        let repeated = rows.iter().cycle().take(rows.len().max(least));
        let encode = |row: &Vec<f64>| row.iter().map(|&entry| target.precision.encode(entry)).collect();
        let table = Rc::new(Table {
            label,
            precision: target.precision,
            in_registers,
            rows: repeated.map(encode).collect(),
        });
        recorder::name(self.0, "index");
        let column = |k| V(recorder::node(Action::Lookup(table.clone(), k), &[self.0], float_kind()));
        (0..rows[0].len()).map(column).collect()
    }
}

/// Computes `body` in f64, and rounds its result to the precision of the inputs.
pub fn in_f64(inputs: &[V], body: impl Fn(&[V]) -> V) -> V {
    let outer = target();
    if outer.precision == Precision::F64 {
        return body(inputs);
    }
    let half = |widen| {
        recorder::with_target(Target { precision: Precision::F64, ..outer }, || {
            body(&inputs.iter().map(|input| input.apply(widen, [])).collect::<Vec<_>>())
        })
    };
    let low = half(WidenLow).named("low");
    let high = if outer.isa.bytes == 0 { low } else { half(WidenHigh).named("high") };
    low.apply(Narrow, [high])
}
