//! The handles of elementwise kernels, one type for each shape of operands.

/// The methods that every handle has. It keeps its [`Choice`] in a field `choice`.
macro_rules! common_methods {
    () => {
        /// The name of the generated kernel, such as `f32_erf_avx512_x4`.
        pub fn name(&self) -> &'static str {
            self.choice.name()
        }

        /// The same kernel, sharing long slices among the threads of the current rayon pool.
        ///
        /// The results have the same bits. Work too short to gain stays on the calling thread.
        #[cfg(feature = "rayon")]
        #[must_use]
        pub fn parallel(mut self) -> Self {
            self.choice.threads = $crate::threads::Threads::Pool;
            self
        }

        /// A handle for each variant that was compiled and that this CPU runs: the best one, and with the
        /// feature `all-variants` the other unrolls. All give the same bits.
        pub fn variants(self) -> impl Iterator<Item = Self> {
            self.choice.variants().map(move |choice| {
                let mut variant = self;
                variant.choice = choice;
                variant
            })
        }
    };
}

mod binary;
mod broadcast;
#[allow(missing_docs, reason = "only `__private` exports from it")]
mod choice;
mod conversion;
mod fused;
mod paired;
mod ternary;
mod unary;

pub use binary::{Binary, Clampable, Clamps, Operand, Scaling};
pub use choice::Choice;
pub use conversion::Conversion;
pub use fused::{Fused, fused};
pub use paired::Paired;
pub use ternary::Ternary;
pub use unary::Unary;

use crate::Element;

/// The bounds of a clamp, which must be numbers and in order.
#[track_caller]
#[inline]
pub fn check_bounds<P: Element>(min: P, max: P) -> [P; 2] {
    assert!(!min.into().is_nan(), "the clamp's bound `min` is NaN");
    assert!(!max.into().is_nan(), "the clamp's bound `max` is NaN");
    assert!(min <= max, "the clamp's bounds are out of order: min = {min:?} is above max = {max:?}");
    [min, max]
}
