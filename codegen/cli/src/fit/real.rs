//! Big floats.

use dashu_float::{FBig, round::mode::HalfEven};

/// A binary float that carries its precision. A result has the larger of its operands'.
pub type Real = FBig<HalfEven>;

/// A finite f64 at a precision.
pub fn real(value: f64, bits: usize) -> Real {
    Real::try_from(value).expect("a finite number").rounded(bits)
}

pub trait RealExt {
    /// The nearest number of another precision.
    fn rounded(&self, bits: usize) -> Real;
    /// The nearest f64.
    fn approx(&self) -> f64;
    /// An f64 at this number's precision.
    fn like(&self, value: f64) -> Real;
    /// Whether adding it to `sum` changes nothing that matters.
    fn vanishes_beside(&self, sum: &Real) -> bool;
}

impl RealExt for Real {
    fn rounded(&self, bits: usize) -> Real {
        self.clone().with_precision(bits).value()
    }

    fn approx(&self) -> f64 {
        self.to_f64().value() + 0.0
    }

    fn like(&self, value: f64) -> Real {
        real(value, self.precision())
    }

    fn vanishes_beside(&self, sum: &Real) -> bool {
        let top = |x: &Real| x.repr().exponent() + x.digits() as isize;
        *self == Real::ZERO || top(self) < top(sum) - sum.precision() as isize / 2
    }
}
