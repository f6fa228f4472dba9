//! The arithmetic of the reductions and row kernels, as passes over one row.

use crate::isa::Isa;
use crate::numerics::exponential::decay;
use crate::target::Type;
use crate::value::V;

/// What a pass computes for each element, from its slices and then its scalars.
pub type Body = fn(&[V]) -> V;

/// What `loops/pass.rs.tera` is expanded for.
#[derive(Clone, Copy)]
pub struct Pass {
    pub name: &'static str,
    pub about: &'static str,
    pub slices: &'static [&'static str],
    pub scalars: &'static [&'static str],
    /// Without one, the values are those of the first slice.
    pub body: Option<Body>,
    pub stores: bool,
    pub fold: Fold,
}

/// What a pass makes of its values.
#[derive(Clone, Copy)]
pub enum Fold {
    Nothing,
    /// A sum for each factor: `v` for the values themselves, a slice's name, or `""` for none.
    /// Only `block` steps of four vectors are added without compensation.
    Sums {
        factors: &'static [&'static str],
        block: usize,
    },
    /// The largest or smallest, by a function of that name, starting from a constant of that name.
    Extreme {
        combine: &'static str,
        identity: &'static str,
    },
}

/// A reduction does little else, so it compensates seldom.
const fn reduction(factors: &'static [&'static str]) -> Fold {
    Fold::Sums { factors, block: 8 }
}

const fn moments(factors: &'static [&'static str]) -> Fold {
    Fold::Sums { factors, block: 4 }
}

/// One term often dwarfs the others, and then every addition to it costs an ULP of the result.
const EXPONENTIALS: Fold = Fold::Sums { factors: &[""], block: 2 };
/// May lose a NaN.
const PEAK: Fold = Fold::Extreme { combine: "max", identity: "NEG_INFINITY" };

impl Pass {
    fn folding(name: &'static str, about: &'static str, fold: Fold) -> Pass {
        Pass { name, about, slices: &["x"], scalars: &[], body: None, stores: false, fold }
    }

    fn writing(name: &'static str, about: &'static str) -> Pass {
        Pass { stores: true, ..Pass::folding(name, about, Fold::Nothing) }
    }

    fn of(self, slices: &'static [&'static str], scalars: &'static [&'static str], body: Body) -> Pass {
        Pass { slices, scalars, body: Some(body), ..self }
    }
}

/// Every pass that the kernels over `element` make on `isa`.
pub fn passes(isa: &Isa, element: Type) -> Vec<Pass> {
    [reductions(), softmaxes(isa, element), norms()].concat()
}

fn reductions() -> Vec<Pass> {
    let extreme = |combine, identity| Fold::Extreme { combine, identity };
    vec![
        Pass::folding("sum", "Sums the elements.", reduction(&[""])),
        Pass::folding("sum_squares", "Sums the squares.", reduction(&["v"])),
        Pass { slices: &["x", "w"], ..Pass::folding("dot", "Sums the products.", reduction(&["w"])) },
        Pass::folding("reduce_min", "Finds the smallest element.", extreme("minimum", "INFINITY")),
        Pass::folding("reduce_max", "Finds the largest element.", extreme("maximum", "NEG_INFINITY")),
    ]
}

fn softmaxes(isa: &Isa, element: Type) -> Vec<Pass> {
    const MASKED: &[&str] = &["x", "mask"];
    fn logit(v: &[V]) -> V {
        v[0].mul_add(v[2], v[1]).named("logit")
    }
    let exp = Pass::folding("exp", "Sums the exponentials.", EXPONENTIALS);
    let masked_exp =
        Pass { name: "masked_exp", ..exp }.of(MASKED, &["multiplier", "peak"], |v| decay(logit(v) - v[3]));
    let exp = exp.of(&["x"], &["peak"], |v| decay(v[0] - v[1]));
    let mut passes = vec![
        Pass::folding("peak", "Finds the largest logit.", PEAK),
        Pass::folding("masked_peak", "Finds the largest logit.", PEAK).of(MASKED, &["multiplier"], logit),
        exp,
        Pass::writing("log_softmax", "Writes the results.")
            .of(&["x"], &["peak", "log"], |v| v[0] - v[1] - v[2]),
    ];
    let about = "Writes and sums the exponentials.";
    passes.extend(match element.is_half() {
        false => [
            Pass { name: "kept_exp", about, stores: true, ..exp },
            Pass { name: "masked_kept_exp", about, stores: true, ..masked_exp },
            quotient(isa),
        ],
        true => [
            masked_exp,
            Pass::writing("softmax", "Writes the results.")
                .of(&["x"], &["peak", "factor"], |v| decay(v[0] - v[1]) * v[2]),
            Pass::writing("masked_softmax", "Writes the results.").of(
                MASKED,
                &["multiplier", "peak", "factor"],
                |v| decay(logit(v) - v[3]) * v[4],
            ),
        ],
    });
    passes
}

/// Divides by the sum, or multiplies by its reciprocal in two parts. Either way, a term that is the whole sum gives 1.
fn quotient(isa: &Isa) -> Pass {
    let pass = Pass::writing("quotient", "Writes the results.");
    match isa.fma {
        true => pass.of(&["x"], &["factor", "remainder"], |v| v[0].mul_add(v[1], v[0] * v[2])),
        false => pass.of(&["x"], &["sum"], |v| v[0] / v[1]),
    }
}

fn norms() -> Vec<Pass> {
    vec![
        Pass::folding("magnitude", "Finds the largest magnitude.", PEAK).of(&["x"], &[], |v| v[0].abs()),
        Pass::folding("moments", "Sums the deviations and their squares.", moments(&["", "v"])).of(
            &["x"],
            &["multiplier", "shift"],
            |v| v[0].mul_add(v[1], v[2]),
        ),
        Pass::folding("squares", "Sums the scaled squares.", moments(&["v"])).of(
            &["x"],
            &["multiplier"],
            |v| v[0] * v[1],
        ),
        Pass::writing("layer_norm", "Writes the results.").of(
            &["x", "gain", "offset"],
            &["multiplier", "shift", "factor", "bias"],
            |v| v[0].mul_add(v[3], v[4]).mul_add(v[5], v[6]).named("normalised").mul_add(v[1], v[2]),
        ),
        Pass::writing("rms_norm", "Writes the results.")
            .of(&["x", "gain"], &["multiplier", "factor"], |v| v[0] * v[2] * v[3] * v[1]),
    ]
}
