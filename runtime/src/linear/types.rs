//! The kernels of each type of weights.

use ukernel_generated::linear::{self as generated, Kernels};
use ukernel_generated::table::ByIsa;

use crate::Element;

/// A type of weights: every [`Element`] is one.
pub trait Weight: Element {
    #[doc(hidden)]
    const PLAIN: &'static ByIsa<Kernels<Self, Self, Self::Param>> =
        // SAFETY: these are the tables of the types in their order.
        unsafe {
            table::<Self, _>([
                erased(&generated::F16),
                erased(&generated::BF16),
                erased(&generated::F32),
                erased(&generated::F64),
            ])
        };
    #[doc(hidden)]
    const CHECKED: &'static ByIsa<Kernels<Self, f64, f64>> = {
        use generated::{BF16_CHECKED, F16_CHECKED, F32_CHECKED, F64_CHECKED};
        // SAFETY: likewise.
        unsafe {
            table::<Self, _>([
                erased(&F16_CHECKED),
                erased(&BF16_CHECKED),
                erased(&F32_CHECKED),
                erased(&F64_CHECKED),
            ])
        }
    };
    #[doc(hidden)]
    const LARGEST: f64 =
        [65504.0, f32::from_bits(0x7f7f << 16) as f64, f32::MAX as f64, f64::MAX][Self::INDEX];
}

impl<T: Element> Weight for T {}

/// The kernels for weights of `W`, if they sum in `S`.
pub(super) const fn plain<W: Weight, S: Element>() -> Option<&'static ByIsa<Kernels<W, W, S>>> {
    // SAFETY: element types with one index are the same.
    if W::Param::INDEX == S::INDEX { Some(unsafe { &*erased(W::PLAIN).cast() }) } else { None }
}

const fn erased<E>(table: &'static E) -> *const () {
    (&raw const *table).cast()
}

/// The table for `T`, which must be a constant of type `E`.
const unsafe fn table<T: Element, E>(tables: [*const (); 4]) -> &'static E {
    // SAFETY: the caller vouches for it.
    unsafe { &*tables[T::INDEX].cast() }
}
