//! `eˣ − 1`, as `(head − 1) + head · rest`.

use super::exp::exp;
use super::prelude::*;
use crate::numerics::exponential::{Exp, fine_table, usual_limit};

pub const EXPM1: Op = Op::approximate("expm1", Unary(expm1))
    .about("`eˣ − 1`, accurate near 0.")
    .edges("Zero keeps its sign; −1 at −∞.");

fn expm1(x: V) -> V {
    wide_expm1(x).value().copysign(x).unless(x.gt(usual_limit()), [x], |[x]| exp(x))
}

/// For `x` up to `usual_limit`.
pub fn wide_expm1(x: V) -> Wide {
    let target = target();
    let x = x.at_least(target.by_range(-18.0, -38.0));
    if !target.careful() {
        // With no table the head is a power of two, and has no error to cancel.
        let exp = Exp::new(x, 1);
        return exp.head(0).mul_add(exp.wide_rest().hi, exp.head(0) - 1.0).into();
    }
    let exp = Exp::new(x, fine_table());
    let (head, rest) = (exp.head(0), exp.wide_rest());
    let coarse = Wide::sum(head, V::from(-1.0));
    Wide::product_sum(head, rest.hi, coarse.hi).plus(coarse.lo).plus_product(head, rest.lo)
}
