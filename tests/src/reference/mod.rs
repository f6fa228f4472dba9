//! What each op must compute, written without the generator: pxfm's correctly rounded functions,
//! and big floats where an `f64` is not precise enough to judge by.

pub mod big;
mod fma;
mod gamma;
mod ops;

pub use big::{Big, PRECISION, big, log2_floor, nearest};
pub use fma::fma;
pub use ops::{clamped, reference};

use crate::sample::Sampler;

/// The operands of one element. Those that an op lacks are zero.
pub type Args = [f64; 3];

type Function<T> = Box<dyn Fn(Args) -> T + Send + Sync>;

/// The symmetry in the first operand that a kernel must have exactly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parity {
    /// `f(−x) = −f(x)`.
    Odd,
    /// `f(−x) = f(x)`.
    Even,
}

/// One op's mathematics, for one element type and one choice of parameters.
pub struct Reference {
    /// For an exact op, a value that rounds to the right answer. For any other, the function to
    /// about 45 bits, with its sign and special values right.
    pub value: Function<f64>,
    /// The function's magnitude, at least, in big floats. An exact op has none.
    pub precise: Option<Function<Big>>,
    /// Whether `value` is the nearest `f64`, so that a result equal to it needs no big float.
    pub correctly_rounded: bool,
    /// The least and greatest results allowed, once rounded to the element type.
    pub range: [f64; 2],
    /// The function's symmetry.
    pub parity: Option<Parity>,
    /// The first operands, beside 0 and ∞, at which the result is fixed: those of the function's zeros and poles.
    pub is_fixed_at: fn(f64) -> bool,
    /// Whether the fast tier is held to an absolute error below −1.
    pub loose_tail: bool,
    /// The derivative, if the function is a sinusoid of period 2π.
    pub sinusoid: Option<fn(f64) -> f64>,
    /// Draws operands that are hard for this op in particular.
    pub aim: Option<fn(&mut Sampler) -> Args>,
}

impl Reference {
    fn exact(value: impl Fn(Args) -> f64 + Send + Sync + 'static) -> Self {
        Self {
            value: Box::new(value),
            precise: None,
            correctly_rounded: false,
            range: [f64::NEG_INFINITY, f64::INFINITY],
            parity: None,
            is_fixed_at: |_| false,
            loose_tail: false,
            sinusoid: None,
            aim: None,
        }
    }

    /// A function of one operand, put together from rounded steps.
    fn composed(
        value: impl Fn(f64) -> f64 + Send + Sync + 'static,
        precise: impl Fn(Big) -> Big + Send + Sync + 'static,
    ) -> Self {
        let precise: Function<Big> = Box::new(move |[x, ..]| precise(big(x)));
        Self { precise: Some(precise), ..Self::exact(move |[x, ..]| value(x)) }
    }

    /// A function of one operand that pxfm rounds correctly.
    fn unary(value: fn(f64) -> f64, precise: fn(Big) -> Big) -> Self {
        Self { correctly_rounded: true, ..Self::composed(value, precise) }
    }

    /// A function of two operands that pxfm rounds correctly.
    fn binary(value: fn(f64, f64) -> f64, precise: fn(Big, Big) -> Big) -> Self {
        let precise: Function<Big> = Box::new(move |[x, y, _]| precise(big(x), big(y)));
        Self { precise: Some(precise), correctly_rounded: true, ..Self::exact(move |[x, y, _]| value(x, y)) }
    }

    fn within(self, least: f64, greatest: f64) -> Self {
        Self { range: [least, greatest], ..self }
    }

    fn odd(self) -> Self {
        Self { parity: Some(Parity::Odd), ..self }
    }

    fn even(self) -> Self {
        Self { parity: Some(Parity::Even), ..self }
    }

    fn fixed_at_one(self) -> Self {
        self.fixed_at(|x| x == 1.0)
    }

    fn fixed_at(self, is_fixed_at: fn(f64) -> bool) -> Self {
        Self { is_fixed_at, ..self }
    }

    fn loose_tail(self) -> Self {
        Self { loose_tail: true, ..self }
    }

    fn sinusoid(self, derivative: fn(f64) -> f64) -> Self {
        Self { sinusoid: Some(derivative), ..self.within(-1.0, 1.0).aim(Sampler::quarter_turns) }
    }

    fn aim(self, aim: fn(&mut Sampler) -> Args) -> Self {
        Self { aim: Some(aim), ..self }
    }
}
