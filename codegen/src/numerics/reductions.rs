//! Sums and extremes over a row.

use crate::trace::{Mask, Reduction, Total, V, select};

/// A way to add: plainly in blocks, and the blocks by Kahan's method, so that the error does not grow
/// with their number.
#[derive(Clone, Copy)]
pub struct Summation {
    /// The steps, of four terms in each lane, that are added plainly.
    pub block: usize,
    /// Whether the lanes, none of which may be negative, are joined with the error of about one rounding.
    pub closely: bool,
    /// Whether the sum can be infinite.
    pub overflows: bool,
}

impl Summation {
    /// The most roundings that a sum gathers, each of the size of all its terms' magnitudes: four within a
    /// step and one for each later step of the block, two in Kahan's method and two to end it, four to join
    /// the lanes, and one for underflow and the products of errors.
    pub const fn roundings(self) -> usize {
        self.block + 12
    }

    /// `Σ x`.
    pub fn of(self, x: V) -> V {
        self.reduction().of(x, x).named("sum")
    }

    /// `Σ a · b`.
    pub fn of_products(self, a: V, b: V) -> V {
        Reduction { take: Some(take_products), ..self.reduction() }.of(a, b).named("sum")
    }

    /// How many `a` are equal to `b`.
    pub fn of_equals(self, a: V, b: V) -> V {
        let take = |count: V, terms: &[(V, V)]| {
            let counted = |count: V, &(a, b): &(V, V)| select(a.eq(b), count + 1.0, count);
            match terms {
                [term] => counted(count, term),
                _ => count + terms.iter().fold(0.0.into(), counted),
            }
        };
        Reduction { take: Some(take), finish: None, ..self.reduction() }.of(a, b).named("equals")
    }

    fn reduction(self) -> Reduction {
        let finish = self.closely.then_some(close_total as _);
        Reduction {
            bank: Some((self.block, if self.overflows { bank_any } else { bank })),
            finish,
            ..Reduction::joining(0.0, |a, b| a + b)
        }
    }
}

/// Several products are summed apart, so that only one addition waits for the partial sum.
fn take_products(partial: V, terms: &[(V, V)]) -> V {
    let (a, b) = terms[0];
    match &terms[1..] {
        [] => a.mul_add(b, partial),
        rest => partial + rest.iter().fold(a * b, |sum, &(a, b)| a.mul_add(b, sum)),
    }
}

/// Moves a block's sum into the total, and carries the rounding error on.
fn bank([total, carry, block]: [V; 3]) -> [V; 2] {
    let term = (block + carry).named("term");
    let sum = (total + term).named("sum");
    [sum, (term - (sum - total)).named("error")]
}

/// Likewise, but an error that overflowed is dropped.
fn bank_any(parts: [V; 3]) -> [V; 2] {
    let [sum, error] = bank(parts);
    [sum, select(error.is_finite(), error, 0.0)]
}

/// Multiples of the total's ULP add up exactly, and what is left of each lane is tiny.
fn close_total(parts: &[V], total: Total) -> V {
    let rough = total(parts).named("rough");
    let (high, low): (Vec<_>, Vec<_>) =
        parts.iter().map(|&a| (a + rough - rough, a - (a + rough - rough))).unzip();
    total(&high) + total(&low)
}

fn extreme(label: &'static str, start: f64, join: fn(V, V) -> V, x: V) -> V {
    Reduction::joining(start, join).of(x, x).named(label)
}

/// The least, with NaN if any is, and −0 below +0.
pub fn reduce_min(x: V) -> V {
    extreme("minimum", f64::INFINITY, V::minimum, x)
}

/// The greatest, likewise.
pub fn reduce_max(x: V) -> V {
    extreme("maximum", f64::NEG_INFINITY, V::maximum, x)
}

/// Holds if any is NaN, and at times if the row has infinities or huge numbers of both signs.
pub fn may_hold_nan(x: V) -> Mask {
    let sum = extreme("sum", 0.0, |a, b| a + b, x);
    sum.ne(sum)
}

/// The greatest, in one instruction for each vector. A zero may have either sign, and where there is a NaN,
/// the result may be that or any element.
pub fn peak(x: V) -> V {
    extreme("peak", f64::NEG_INFINITY, V::at_least, x)
}
