//! The range reductions, extended-precision arithmetic and sums that definitions share.
//!
//! In the comments here and in the ops, `u` is half an ULP of 1 from below: 2⁻²⁴ or 2⁻⁵³.
//! A relative error of `u` is between a half and one ULP.

pub mod angle;
pub mod bits;
pub mod exponential;
pub mod gate;
pub mod logarithm;
pub mod piecewise;
pub mod polynomial;
pub mod reductions;
pub mod sine;
pub mod wide;

use crate::trace::{Mask, V, target};

/// The inputs that a piece of arithmetic must handle.
#[derive(Clone, Copy, PartialEq)]
pub enum Domain {
    /// Those that stay clear of subnormals, infinities and NaN.
    Usual,
    /// All.
    Any,
}

/// Runs `body` for the usual inputs, and again on a slow path for the `rare` ones.
pub fn guarded<const N: usize>(rare: Mask, inputs: [V; N], body: impl Fn([V; N], Domain) -> V) -> V {
    body(inputs, Domain::Usual).unless(rare, inputs, |inputs| body(inputs, Domain::Any))
}

/// Like `guarded`, where the rare inputs cost nothing extra with instructions for exponents.
pub fn guarded_exponents<const N: usize>(
    rare: Mask,
    inputs: [V; N],
    body: impl Fn([V; N], Domain) -> V,
) -> V {
    let profile = target().profile;
    if profile.guarded.unwrap_or(!profile.exponent_ops) {
        guarded(rare, inputs, body)
    } else {
        body(inputs, Domain::Any)
    }
}
