//! `eˣ − 1`, as `(head − 1) + head · rest`.

use super::exp::exp;
use super::prelude::*;
use crate::numerics::exponential::{Exp, fine_table, usual_limit};
use crate::numerics::wide::exact_mul_add;

pub const EXPM1: Op = Op::approximate("expm1", Unary(expm1))
    .about("`eˣ − 1`, accurate near 0.")
    .edges("Zero keeps its sign; −1 at −∞.");

fn expm1(x: V) -> V {
    let large = |[x]: [V; 1]| match target().careful() {
        true => select(x.gt(usual_limit()), exp(x), Expm1::new(x, Domain::Any).value()),
        false => exp(x),
    };
    let limit = if target().careful() { target().by_range(16.0, 36.0) } else { usual_limit() };
    Expm1::new(x, Domain::Usual).value().copysign(x).unless(x.gt(limit), [x], large)
}

/// `coarse + head · rest`.
pub struct Expm1 {
    coarse: Wide,
    head: V,
    rest: Wide,
}

impl Expm1 {
    /// For `x` up to `usual_limit`. In the usual domain the head's ULP is at most 1.
    pub fn new(x: V, domain: Domain) -> Expm1 {
        let target = target();
        let entries = if target.careful() { fine_table() } else { target.profile.table.unwrap_or(1) };
        let exp = Exp::new(x.at_least(target.by_range(-18.0, -38.0)), entries);
        let head = exp.head(0);
        let coarse = match domain {
            _ if !target.careful() => (head - 1.0).into(),
            Domain::Usual => Wide::ordered_sum(V::from(-1.0), head),
            Domain::Any => Wide::sum(head, V::from(-1.0)),
        };
        Expm1 { coarse, head, rest: exp.wide_rest() }
    }

    /// What is added to the coarse part has the result's ULP, and then the sum is exact, or else half of it at most.
    fn value(&self) -> V {
        match self.coarse.plus_product(self.head, self.rest.lo).lo {
            Some(small) => self.coarse.hi + exact_mul_add(self.head, self.rest.hi, small),
            None => self.head.mul_add(self.rest.hi, self.coarse.hi),
        }
    }

    /// It in two parts, where the tier needs them.
    pub fn wide(&self) -> Wide {
        match self.coarse.plus_product(self.head, self.rest.lo).lo {
            Some(small) => Wide::product_sum(self.head, self.rest.hi, self.coarse.hi).plus(small),
            None => self.value().into(),
        }
    }
}
