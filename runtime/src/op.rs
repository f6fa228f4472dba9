//! The ops, as markers to pass to [`Cpu::kernel`].

use crate::registry::{Handle, tables};
use crate::{Convertible, Cpu, Element, Types};

/// An operation that has kernels.
pub trait Op {
    /// The handle of its kernel for elements of type `T`.
    type Kernel<T: Types>;
}

/// An op that has a kernel for elements of type `T`. For [`Convert`], `T` is a pair `(From, To)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no kernel for `{T}`",
    note = "the element types are f16, bf16, f32 and f64, and each needs ukernel's Cargo feature of that name",
    note = "an op's parameters are f32, or f64 for f64"
)]
pub trait Supports<T: Types>: Op {
    /// The same as [`Cpu::kernel`].
    fn kernel(self, cpu: Cpu) -> Self::Kernel<T>;
}

macro_rules! marker {
    ($op:ident, $name:literal, $handle:ident, [$($param:ident),*], $accuracy:ident, $feature:literal, $docs:literal) => {
        marker!(@type $op, [$($param),*],
            #[doc = $docs]
            #[doc = concat!("\n\nIts handle is [`", stringify!($handle), "`](crate::", stringify!($handle), ").")]
            #[doc = concat!("It needs the feature `", $feature, "`.")]
            #[cfg(feature = $feature)]
            #[derive(Clone, Copy, Debug, PartialEq)]
        );
        #[cfg(feature = $feature)]
        marker!(@traits $op, $name, $handle, [$($param),*]);
    };
    (@type $op:ident, [], $(#[$attribute:meta])*) => {
        $(#[$attribute])*
        pub struct $op;
    };
    (@type $op:ident, [$($param:ident),*], $(#[$attribute:meta])*) => {
        $(#[$attribute])*
        pub struct $op<P>($(#[doc = concat!("`", stringify!($param), "`")] pub P),*);
    };
    (@traits $op:ident, $name:literal, Conversion, []) => {
        marker!(@impl $name, Conversion, [] $op, Convertible => $op, $op, []);
    };
    (@traits $op:ident, $name:literal, $handle:ident, []) => {
        marker!(@impl $name, $handle, [] $op, Element => $op, $op, []);
    };
    (@traits $op:ident, $name:literal, $handle:ident, [$($param:ident),*]) => {
        marker!(@impl $name, $handle, [P] $op<P>, Element => $op<T::Param>, $op($($param),*), [$($param),*]);
    };
    (@impl $name:literal, $handle:ident, [$($P:ident)?] $any:ty, $bound:ident => $op:ty,
        $pattern:pat, [$($param:ident),*]) => {
        impl<$($P)?> Op for $any {
            type Kernel<T: Types> = crate::$handle<T>;
        }

        impl<T: $bound> Supports<T> for $op {
            #[inline]
            #[track_caller]
            fn kernel(self, cpu: Cpu) -> Self::Kernel<T> {
                const PARAMS: usize = <[&str]>::len(&[$(stringify!($param)),*]);
                let $pattern = self;
                let tables = const { tables::<Self::Kernel<T>>($name, PARAMS).expect("it is registered") };
                // SAFETY: they were just found for this handle.
                unsafe { Handle::new(cpu, tables, &[$($param),*]) }
            }
        }
    };
}
ukernel_generated::for_each_op!(marker);
ukernel_generated::for_each_row_op!(marker);
