//! What a definition can say about whole rows.
//!
//! A reduction turns a value for each element into one for each row. Whatever depends on such values and
//! on parameters alone is computed once a row.

use super::graph::{Action, Fold};
use super::primitive::Primitive;
use super::recorder::{self, target};
use super::value::{Mask, V, float_kind};
use std::rc::Rc;

/// The length of the row.
pub fn count() -> V {
    V(recorder::node(Action::Count, &[], float_kind()))
}

/// The element's place in its slice, rounded like any float.
pub fn index() -> V {
    V(recorder::node(Action::Index, &[], float_kind()))
}

/// `usual` in most rows, and `slow` in the `rare` ones. All are values by row.
///
/// The passes that only `slow` needs are made only for a group of rows of which one is rare.
pub fn by_row_unless<const N: usize>(usual: [V; N], rare: Mask, slow: [V; N]) -> [V; N] {
    std::array::from_fn(|k| V(recorder::node(Action::Rarely, &[usual[k].0, rare.0, slow[k].0], float_kind())))
}

impl V {
    /// The same value, which waits in the output for later passes where that has the arithmetic's type.
    /// Otherwise each pass computes what it needs afresh.
    pub(crate) fn kept(self) -> V {
        if target().roomy() { self } else { V(recorder::node(Action::Kept, &[self.0], float_kind())) }
    }
}

/// Joins all the lanes of some partial results, in pairs, the farthest first.
pub type Total<'a> = &'a dyn Fn(&[V]) -> V;

type Take = fn(V, &[(V, V)]) -> V;
type Bank = fn([V; 3]) -> [V; 2];

/// A way to reduce a row.
pub struct Reduction {
    /// The result of no terms.
    pub start: f64,
    /// Two partial results to one. It commutes.
    pub join: fn(V, V) -> V,
    /// A partial result and one or four terms to the next. By default they are joined in pairs.
    pub take: Option<Take>,
    /// As in `Fold`.
    pub bank: Option<(usize, Bank)>,
    /// The whole result from the lanes' partial ones, if that is not just their total.
    pub finish: Option<fn(&[V], Total) -> V>,
}

impl Reduction {
    /// One that does nothing but join.
    pub fn joining(start: f64, join: fn(V, V) -> V) -> Reduction {
        Reduction { start, join, take: None, bank: None, finish: None }
    }

    /// The result for the terms `(a, b)` of a row. Only `take` reads `b`.
    pub fn of(&self, a: V, b: V) -> V {
        V(recorder::node(Action::Reduce(Rc::new(self.fold())), &[a.0, b.0], float_kind()))
    }

    fn fold(&self) -> Fold {
        let (join, lanes) = (self.join, target().isa.lanes(float_kind().lane()));
        let take = |x: &[V]| {
            let (a, b) = x[1..].split_at(x.len() / 2);
            match (self.take, a) {
                (Some(take), _) => take(x[0], &a.iter().copied().zip(b.iter().copied()).collect::<Vec<_>>()),
                (None, &[a, b, c, d]) => join(x[0], join(join(a, b), join(c, d))),
                (None, _) => join(x[0], a[0]),
            }
        };
        let exchanged = |parts: &[V]| {
            (0..lanes.ilog2())
                .rev()
                .fold(parts[0], |a, step| join(a, a.apply(Primitive::Exchange(1 << step), [])))
        };
        Fold {
            start: V::function([], |[]| [self.start.into()]),
            one: V::function(["partial", "a", "b"], |x| [take(&x)]),
            four: V::function(["partial", "a", "a", "a", "a", "b", "b", "b", "b"], |x| [take(&x)]),
            join: V::function(["a", "b"], |[a, b]| [join(a, b)]),
            bank: self.bank.map(|(block, bank)| (block, V::function(["total", "carry", "block"], bank))),
            lanes: V::function(["a"], |x| {
                [self.finish.map_or_else(|| exchanged(&x), |finish| finish(&x, &exchanged))]
            }),
            transposed: self.finish.map(|finish| {
                recorder::function(target(), &vec![("lane", float_kind()); lanes], |x| {
                    vec![
                        finish(&x.iter().copied().map(V).collect::<Vec<_>>(), &|parts| halves(parts, join)).0,
                    ]
                })
            }),
        }
    }
}

/// Joins a power of two of values as `Exchange` pairs the lanes.
fn halves(parts: &[V], join: fn(V, V) -> V) -> V {
    let (low, high) = parts.split_at(parts.len() / 2);
    match low {
        [] => parts[0],
        _ => halves(&low.iter().zip(high).map(|(&a, &b)| join(a, b)).collect::<Vec<_>>(), join),
    }
}
