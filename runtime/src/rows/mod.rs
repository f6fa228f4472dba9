//! The handles of the reductions, and of the kernels that work on each row of a matrix.

/// Declares a handle around one kernel, whose entry has the given type.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident: $entry:ty $(, $threads:ident)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<T: Types> {
            kernel: &'static Variant<$entry>,
            $($threads: Threads,)?
        }

        impl<T: Element> $name<T> {
            /// # Safety
            ///
            /// The table's kernels take the operands that this handle's `run` does.
            #[inline]
            pub(super) unsafe fn new(cpu: Cpu, table: &'static ByIsa<$entry>) -> Self {
                $name { kernel: &cpu.of(table)[0], $($threads: Threads::Caller)? }
            }

            /// The name of the generated kernel, such as `f32_sum_avx512_x4`.
            pub fn name(&self) -> &'static str {
                self.kernel.name
            }

            /// This handle alone: the order of a sum is fixed, so there is no other unroll.
            pub fn variants(self) -> impl Iterator<Item = Self> {
                core::iter::once(self)
            }

            $(
                /// The same kernel, sharing the rows among the threads of the current rayon pool.
                ///
                /// The results have the same bits. Work too short to gain stays on the calling thread.
                #[cfg(feature = "rayon")]
                #[must_use]
                pub fn parallel(mut self) -> Self {
                    self.$threads = Threads::Pool;
                    self
                }
            )?
        }

        impl<T: Element> core::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

mod job;
mod norm;
pub mod op;
mod reduce;
mod softmax;

pub use norm::{LayerNorm, RmsNorm};
pub use reduce::{ArgMax, Dot, Extreme, Sum};
pub use softmax::{MaskedSoftmax, Softmax};
