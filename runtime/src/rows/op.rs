//! The markers of the reductions and row kernels.

use crate::{Cpu, Op, Supports, Types};
use half::{bf16, f16};
use ukernel_generated::rows::{bf16_tables, f16_tables, f32_tables, f64_tables};

macro_rules! markers {
    ($($(#[$doc:meta])* $op:ident: $handle:ident = $table:ident;)*) => {$(
        $(#[$doc])*
        #[doc = concat!("\n\nIts handle is [`", stringify!($handle), "`](crate::", stringify!($handle), ").")]
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $op;

        impl Op for $op {
            type Kernel<T: Types> = super::$handle<T>;
        }

        markers!(@types $op $handle $table: f16 f16_tables, bf16 bf16_tables, f32 f32_tables, f64 f64_tables);
    )*};
    (@types $op:ident $handle:ident $table:ident: $($type:ident $tables:ident),*) => {$(
        impl Supports<$type> for $op {
            #[inline]
            fn kernel(self, cpu: Cpu) -> Self::Kernel<$type> {
                // SAFETY: the list below pairs each table with the handle that has its operands.
                unsafe { super::$handle::new(cpu, &$tables::$table) }
            }
        }
    )*};
}

markers! {
    /// The sum of a slice.
    Sum: Sum = SUM;
    /// The sum of the squares of a slice.
    SumSquares: Sum = SUM_SQUARES;
    /// The sum of the products of two slices.
    Dot: Dot = DOT;
    /// The smallest element of a slice.
    ReduceMin: Extreme = REDUCE_MIN;
    /// The largest element of a slice.
    ReduceMax: Extreme = REDUCE_MAX;
    /// The index of the largest element of a slice.
    ArgMax: ArgMax = ARG_MAX;
    /// `eˣ / Σ eˣ` in each row, within `8 + |x − max|` ULP.
    Softmax: Softmax = SOFTMAX;
    /// `x − log Σ eˣ` in each row, within 8 ULP of the larger of its magnitude and 1.
    LogSoftmax: Softmax = LOG_SOFTMAX;
    /// The softmax of `x · scale + mask` in each row.
    MaskedSoftmax: MaskedSoftmax = MASKED_SOFTMAX;
    /// `(x − mean) / √(variance + eps) · gain + offset` in each row.
    LayerNorm: LayerNorm = LAYER_NORM;
    /// `x / √(mean(x²) + eps) · gain` in each row.
    RmsNorm: RmsNorm = RMS_NORM;
}
