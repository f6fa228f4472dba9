//! The symbolic vectors that definitions compute with. Their operators record a graph.

use crate::graph::{self, Action, Handle, Table, target};
use crate::target::{Precision, Target};
use std::ops;
use std::rc::Rc;

/// A vector of floats. Each operation on it is rounded as written.
///
/// The operators `+ - * /` take another `V` or an `f64` constant, which is first rounded to the
/// precision of the arithmetic.
#[derive(Clone, Copy, Debug)]
pub struct V(pub(crate) Handle);

/// A vector of wrapping integers as wide as the floats, for work on their bits.
#[derive(Clone, Copy, Debug)]
pub struct I(Handle);

/// A truth value for each lane. Masks combine with `&`, `|` and `!`.
#[derive(Clone, Copy, Debug)]
pub struct Mask(Handle);

fn primitive(name: &'static str, args: &[Handle]) -> Handle {
    graph::node(Action::Primitive(name, None), args)
}

impl From<f64> for V {
    fn from(constant: f64) -> V {
        let rounded = target().precision.round(constant);
        V(graph::node(Action::Float(rounded.to_bits()), &[]))
    }
}

impl From<i64> for I {
    fn from(constant: i64) -> I {
        let used = u64::MAX >> (64 - target().precision.width());
        I(graph::node(Action::Int(constant as u64 & used), &[]))
    }
}

macro_rules! operators {
    ($type:ident: $($trait:ident $method:ident $primitive:literal),*) => {$(
        impl<B: Into<$type>> ops::$trait<B> for $type {
            type Output = $type;
            fn $method(self, other: B) -> $type {
                $type(primitive($primitive, &[self.0, other.into().0]))
            }
        }
    )*};
}
operators!(V: Add add "add", Sub sub "sub", Mul mul "mul", Div div "div");
operators!(I: Add add "add_int", Sub sub "sub_int");
operators!(I: BitAnd bitand "and", BitOr bitor "or", BitXor bitxor "xor");
operators!(Mask: BitAnd bitand "both", BitOr bitor "either");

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
        self.apply("neg", [])
    }
}

impl ops::Not for Mask {
    type Output = Mask;
    fn not(self) -> Mask {
        Mask(primitive("not", &[self.0]))
    }
}

impl ops::Shl<u32> for I {
    type Output = I;
    fn shl(self, count: u32) -> I {
        I(graph::node(Action::Primitive("shl", Some(count)), &[self.0]))
    }
}

impl ops::Shr<u32> for I {
    type Output = I;
    fn shr(self, count: u32) -> I {
        I(graph::node(Action::Primitive("shr", Some(count)), &[self.0]))
    }
}

/// Comparisons. As in Rust, all but `ne` are false where either side is NaN.
impl V {
    /// `self < other`.
    pub fn lt(self, other: impl Into<V>) -> Mask {
        Mask(primitive("lt", &[self.0, other.into().0]))
    }

    /// `self <= other`.
    pub fn le(self, other: impl Into<V>) -> Mask {
        Mask(primitive("le", &[self.0, other.into().0]))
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
        Mask(primitive("eq", &[self.0, other.into().0]))
    }

    /// `self != other`.
    pub fn ne(self, other: impl Into<V>) -> Mask {
        !self.eq(other)
    }
}

/// `a` in the lanes where `mask` holds, and `b` in the others.
pub fn select(mask: Mask, a: impl Into<V>, b: impl Into<V>) -> V {
    V(primitive("select", &[mask.0, a.into().0, b.into().0]))
}

impl V {
    /// Calls a primitive from floats to floats.
    pub(crate) fn apply<const N: usize>(self, name: &'static str, others: [V; N]) -> V {
        let args: Vec<_> = [self].iter().chain(&others).map(|v| v.0).collect();
        V(primitive(name, &args))
    }

    /// Gives the value a name in the generated code.
    pub(crate) fn named(self, name: &'static str) -> V {
        graph::name(self.0, name);
        self
    }

    pub(crate) fn abs(self) -> V {
        self.apply("abs", [])
    }

    pub(crate) fn sqrt(self) -> V {
        self.apply("sqrt", [])
    }

    /// `self · b + c`: fused where the ISA has FMA, and rounded twice elsewhere.
    pub(crate) fn mul_add(self, b: impl Into<V>, c: impl Into<V>) -> V {
        if target().isa.fma { self.apply("fma", [b.into(), c.into()]) } else { self * b + c }
    }

    /// The smaller of the two. NaN in `self` passes; NaN in `bound` is ignored.
    pub(crate) fn at_most(self, bound: impl Into<V>) -> V {
        bound.into().apply("min", [self])
    }

    /// The larger of the two. NaN in `self` passes; NaN in `bound` is ignored.
    pub(crate) fn at_least(self, bound: impl Into<V>) -> V {
        bound.into().apply("max", [self])
    }

    /// Like `f32::clamp`.
    pub(crate) fn clamp(self, min: impl Into<V>, max: impl Into<V>) -> V {
        self.at_least(min).at_most(max)
    }

    pub(crate) fn to_bits(self) -> I {
        I(primitive("to_bits", &[self.0]))
    }

    /// `self` in most lanes. If any lane is `rare`, `slow` runs on `inputs`, and serves those lanes alone.
    pub(crate) fn unless<const N: usize>(
        self,
        rare: Mask,
        inputs: [V; N],
        slow: impl FnOnce([V; N]) -> V,
    ) -> V {
        let names = ["x", "y", "z"][..N].iter().map(|&name| name.into());
        let function = graph::function(target(), names.collect(), |inputs| {
            slow(std::array::from_fn(|k| V(inputs[k]))).0
        });
        let mut args = vec![self.0, rare.0];
        args.extend(inputs.map(|input| input.0));
        V(graph::node(Action::Slow(Rc::new(function)), &args))
    }
}

impl I {
    /// The floats that have these bits.
    pub(crate) fn float(self) -> V {
        V(primitive("from_bits", &[self.0]))
    }

    /// Compares as signed integers.
    pub(crate) fn lt(self, other: impl Into<I>) -> Mask {
        Mask(primitive("lt_int", &[self.0, other.into().0]))
    }

    /// The columns of each lane's row of a table, the index taken modulo the rows, a power of two.
    pub(crate) fn row_of(self, label: &'static str, rows: &[Vec<f64>]) -> Vec<V> {
        assert!(rows.len().is_power_of_two(), "{label} has {} rows", rows.len());
        if let [row] = rows {
            return row.iter().map(|&entry| entry.into()).collect();
        }
        let target = target();
        let in_registers = rows.len() <= target.lookup_entries();
        let bits = |&entry: &f64| target.precision.round(entry).to_bits();
        // A short table is repeated to fill a register.
        let count = rows.len().max(if in_registers { target.lanes() } else { 0 });
        let repeated = rows.iter().cycle().take(count);
        let table = Rc::new(Table {
            label,
            precision: target.precision,
            in_registers,
            rows: repeated.map(|row| row.iter().map(bits).collect()).collect(),
        });
        graph::name(self.0, "index");
        let column = |k: usize| {
            if in_registers {
                return V(graph::node(Action::Lookup(table.clone(), k), &[self.0]));
            }
            let row = graph::node(Action::Rows(table.clone()), &[self.0]);
            let four = graph::node(Action::Primitive("four_columns", Some(k as u32 / 4 * 4)), &[row]);
            graph::name(row, "row");
            graph::name(four, "four");
            V(graph::node(Action::Primitive("column", Some(k as u32 % 4)), &[four]))
        };
        (0..rows[0].len()).map(column).collect()
    }
}

/// Computes `body` in f64, and rounds its result to the precision of the inputs.
pub(crate) fn in_f64(inputs: &[V], body: impl Fn(&[V]) -> V) -> V {
    let outer = target();
    if outer.precision == Precision::F64 {
        return body(inputs);
    }
    let inner = Target { precision: Precision::F64, ..outer };
    let half = |widen| {
        graph::with_target(inner, || {
            let widened: Vec<_> = inputs.iter().map(|input| input.apply(widen, [])).collect();
            body(&widened)
        })
    };
    let low = half("widen_low").named("low");
    let high = match outer.lanes() {
        1 => low,
        _ => half("widen_high").named("high"),
    };
    low.apply("narrow", [high])
}
