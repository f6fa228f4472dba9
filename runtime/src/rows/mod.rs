//! The handles of the reductions, and of the kernels that work on each row of a matrix.

/// Declares a handle around one kernel, of the registry's list with that type of entry.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident: $ops:ident of $entry:ty $(, $threads:ident)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<T: Types> {
            kernel: &'static Variant<$entry>,
            #[allow(dead_code, reason = "only some handles call a second kernel")]
            cpu: Cpu,
            element: core::marker::PhantomData<T>,
            $($threads: Threads,)?
        }

        impl<T: Element> crate::registry::Handle for $name<T> {
            type Types = T;
            type Entry = $entry;
            const OPS: &[ukernel_generated::table::Registered<$entry>] = ukernel_generated::registry::$ops;
            const NAMES: &[&str] = &[stringify!($name)];

            #[inline]
            unsafe fn new(cpu: Cpu, [table, _]: crate::registry::Tables<Self>, _: &[T::Param]) -> Self {
                $name { kernel: cpu.best(&table.default), cpu, element: core::marker::PhantomData, $($threads: Threads::Caller)? }
            }
        }

        impl<T: Element> $name<T> {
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
mod reduce;
mod softmax;

pub use norm::{LayerNorm, RmsNorm};
pub use reduce::{ArgMax, Dot, Extreme, RowReduction, Sum};
pub use softmax::{MaskedSoftmax, Softmax};
