//! The ops, as markers to pass to [`Cpu::kernel`].

use crate::elementwise::{Binary, Clampable, Conversion, Ternary, Unary, check_bounds};
pub use crate::rows::op::*;
use crate::{Cpu, Element, Types};
use half::{bf16, f16};
use ukernel_generated::kernels::*;
pub use ukernel_generated::op::*;

/// An operation that has kernels.
pub trait Op {
    /// The handle of its kernel for elements of type `T`.
    type Kernel<T: Types>;
}

/// An op that has a kernel for elements of type `T`. For [`Convert`], `T` is a pair `(From, To)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no kernel for `{T}`",
    note = "the element types are f16, bf16, f32 and f64; an op's parameters are f32, or f64 for f64"
)]
pub trait Supports<T: Types>: Op {
    /// The same as [`Cpu::kernel`].
    fn kernel(self, cpu: Cpu) -> Self::Kernel<T>;
}

macro_rules! handle_type {
    ($shape:ident, $op:ident, $name:literal, $accuracy:ident) => { handle_type!($shape $op); };
    (unary $op:ident) => { impl Op for $op { type Kernel<T: Types> = Unary<T>; } };
    (unary1 $op:ident) => { impl<P> Op for $op<P> { type Kernel<T: Types> = Unary<T>; } };
    (unary2 $op:ident) => { handle_type!(unary1 $op); };
    (binary $op:ident) => { impl Op for $op { type Kernel<T: Types> = Binary<T>; } };
    (clamped $op:ident) => { impl Op for $op { type Kernel<T: Types> = Clampable<T>; } };
    (ldexp $op:ident) => { impl Op for $op { type Kernel<T: Types> = Binary<T, i32>; } };
    (ternary $op:ident) => { impl Op for $op { type Kernel<T: Types> = Ternary<T>; } };
    (convert $op:ident) => { impl Op for $op { type Kernel<T: Types> = Conversion<T>; } };
}
ukernel_generated::for_each_op!(handle_type);

macro_rules! supports {
    (unary1, $op:ident, $type:ty, $table:path) => {
        supports!($op<<$type as Element>::Param>, $type, |op, cpu| Unary::new(cpu, &$table)
            .with_params([op.0; 2]));
    };
    (unary2, $op:ident, $type:ty, $table:path) => {
        supports!($op<<$type as Element>::Param>, $type, |op, cpu| {
            Unary::new(cpu, &$table).with_params(check_bounds(op.0, op.1))
        });
    };
    (clamped, $op:ident, $type:ty, $table:path, $clamped:path) => {
        supports!($op, $type, |_op, cpu| Clampable::with_clamp(cpu, &$table, &$clamped));
    };
    ($op:ty, $type:ty, |$this:ident, $cpu:ident| $kernel:expr) => {
        impl Supports<$type> for $op {
            #[inline]
            #[track_caller]
            fn kernel(self, $cpu: Cpu) -> Self::Kernel<$type> {
                let $this = self;
                // SAFETY: the generator gave the table this shape and type.
                unsafe { $kernel }
            }
        }
    };
    ($shape:ident, $op:ident, $type:ty, $table:path) => {
        supports!($op, $type, |_op, cpu| <Self::Kernel<$type>>::new(cpu, &$table));
    };
}
ukernel_generated::for_each_table!(supports);
