//! Which instruction sets this CPU runs.

use crate::{Supports, Types};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use ukernel_generated::isa::{Extensions, Feature, Isa};
use ukernel_generated::table::{ByIsa, Table, Variant};

/// An instruction set that this machine is known to run, and an accuracy tier.
///
/// It comes only from [`select`] or [`supported`], which is what makes its kernels safe to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cpu {
    isa: Isa,
    extensions: Extensions,
    fast: bool,
}

/// The best instruction set of this machine. The CPU is examined only once.
///
/// ```
/// println!("running on {}", ukernel::select().name());
/// ```
#[inline]
pub fn select() -> Cpu {
    static BEST: AtomicUsize = AtomicUsize::new(usize::MAX);
    let known = BEST.load(Relaxed);
    if let Some(&isa) = Isa::ALL.get(known >> Extensions::BITS) {
        return Cpu { isa, extensions: known as Extensions, fast: false };
    }
    let best = supported().next().expect("the scalar kernels need no feature");
    BEST.store((best.isa as usize) << Extensions::BITS | usize::from(best.extensions), Relaxed);
    best
}

/// Every instruction set that this machine runs, best first. The last is always `scalar`.
pub fn supported() -> impl Iterator<Item = Cpu> + Clone {
    usable(|feature| (feature.present)())
}

fn usable(has: impl Fn(&Feature) -> bool + Clone) -> impl Iterator<Item = Cpu> + Clone {
    Isa::ALL.iter().filter_map(move |&isa| {
        let present = isa.extensions().iter().filter(|(_, features)| features.iter().all(&has));
        let extensions = present.fold(0, |all, (bit, _)| all | bit);
        isa.features().iter().all(&has).then_some(Cpu { isa, extensions, fast: false })
    })
}

impl Cpu {
    /// `"avx512"`, `"avx2"`, `"neon"`, `"simd128"` or `"scalar"`.
    pub fn name(self) -> &'static str {
        self.isa.name()
    }

    /// The same instruction set in the fast tier, where f32 and f64 results are within 3.5 ULP.
    ///
    /// Special values, ranges and symmetries hold as in the default tier.
    #[must_use]
    pub fn fast(self) -> Cpu {
        Cpu { fast: true, ..self }
    }

    /// The same instruction set without its extensions, such as VNNI, as an older CPU would run it.
    #[must_use]
    pub fn without_extensions(self) -> Cpu {
        Cpu { extensions: 0, ..self }
    }

    /// The kernel for an op. Its element type is inferred from the slices that it is run on.
    ///
    /// An op and a type that do not go together fail to compile:
    ///
    /// ```compile_fail,E0277
    /// ukernel::select().kernel(ukernel::op::Erf).run(&[1u8], &mut [0]);
    /// ```
    ///
    /// # Panics
    ///
    /// If the bounds of an [`op::Clamp`](crate::op::Clamp) are NaN or out of order.
    #[inline]
    #[track_caller]
    pub fn kernel<O: Supports<T>, T: Types>(self, op: O) -> O::Kernel<T> {
        op.kernel(self)
    }

    /// The variants of a kernel that this CPU runs, the best first.
    #[inline]
    pub(crate) fn of<E>(self, by_isa: &'static ByIsa<E>) -> impl Iterator<Item = &'static Variant<E>> {
        by_isa[self.isa as usize].iter().filter(move |variant| variant.needs & !self.extensions == 0)
    }

    /// The first of those.
    #[inline]
    pub(crate) fn best<E>(self, by_isa: &'static ByIsa<E>) -> &'static Variant<E> {
        self.of(by_isa).next().expect("a kernel has a variant that needs no extension")
    }

    /// The kernels of a table that are in this tier.
    #[inline]
    pub(crate) fn tier<E>(self, table: &'static Table<E>) -> &'static ByIsa<E> {
        if self.fast { &table.fast } else { &table.default }
    }

    /// Whether its instruction set has a target feature.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    pub(crate) fn has(self, feature: &str) -> bool {
        self.isa.features().iter().any(|own| own.name == feature)
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    const AVX2: [&str; 4] = ["avx", "avx2", "fma", "f16c"];
    const AVX512: [&str; 4] = ["avx512f", "avx512bw", "avx512dq", "avx512vl"];

    #[test]
    fn an_isa_is_chosen_only_with_every_one_of_its_features() {
        let flags = || AVX2.iter().chain(&AVX512);
        for present in 0..=u8::MAX {
            let has = |feature: &Feature| {
                flags().enumerate().any(|(k, &name)| name == feature.name && present >> k & 1 == 1)
            };
            let expected: &[&str] = match present {
                0xff => &["avx512", "avx2", "scalar"],
                _ if present & 0xf == 0xf => &["avx2", "scalar"],
                _ => &["scalar"],
            };
            assert!(usable(has).map(Cpu::name).eq(expected.iter().copied()), "flags {present:08b}");
        }
    }

    #[test]
    fn an_extension_is_used_only_with_its_features() {
        let kernels = |has: fn(&Feature) -> bool| {
            let convert = usable(has).next().unwrap().kernel::<_, (f32, crate::bf16)>(crate::op::Convert);
            let (family, _unroll) = convert.name().rsplit_once('_').unwrap();
            (family, convert.variants().count())
        };
        assert_eq!(kernels(|_| true), ("bf16_convert_f32_avx512_bf16", 2));
        assert_eq!(kernels(|feature| feature.name != "avx512bf16"), ("bf16_convert_f32_avx512", 1));
        assert_eq!(kernels(|feature| feature.name != "avx512f"), ("bf16_convert_f32_avx2", 1));
    }
}
