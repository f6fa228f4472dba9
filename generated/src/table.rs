// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/table.rs.tera

//! How kernels are called, and how they are listed.
use crate::Isa;

/// An elementwise kernel, which writes `n` results to `y`.
///
/// The CPU must have the kernel's ISA. There must be a pointer of the right type for each operand: to `n`
/// elements for a slice, and to one for a scalar. A slice either is `y` itself or does not overlap it.
pub type Entry<Y> = unsafe fn(n: usize, operands: Operands, y: *mut Y);

/// A kernel in each of its operand forms: all slices; then, for two operands, with a scalar on the right;
/// then, unless they commute, with a scalar on the left.
pub type Forms<Y> = &'static [Entry<Y>];

/// The address of an array with a pointer to each operand.
#[derive(Clone, Copy)]
pub struct Operands(pub *const *const ());

impl Operands {
    /// The pointer to operand `k`, which must exist.
    #[inline(always)]
    pub unsafe fn get<T>(self, k: usize) -> *const T {
        // SAFETY: the caller vouches for `k`.
        unsafe { self.0.add(k).read().cast() }
    }
}

/// One unroll or tile of a kernel.
pub struct Variant<E> {
    /// Its type, op, ISA, and unroll or tile.
    pub name: &'static str,
    /// Its functions.
    pub entry: E,
}

/// For each ISA, in the order of `Isa::ALL`, the variants that were compiled, the tuned one first.
pub type ByIsa<E> = [&'static [Variant<E>]; Isa::ALL.len()];

/// Every variant of one op and type.
pub struct Table<E: 'static> {
    /// The default tier.
    pub default: ByIsa<E>,
    /// The fast tier, which may be the same kernels.
    pub fast: ByIsa<E>,
}

/// Keeps a table of coefficients on whole cache lines.
#[repr(align(64))]
pub struct Aligned<T>(pub T);
