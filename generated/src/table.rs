// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/package/table.rs.tera

//! How kernels are called, and how they are listed. Types are erased here: the runtime's handles restore them.
use crate::isa::{Extensions, Isa};

/// An elementwise kernel, which writes `n` results to `y`, or a reduction of slices, which writes one.
///
/// The CPU must have the kernel's ISA. There must be a pointer of the right type for each operand: to `n`
/// elements for a slice, and to one for a scalar. A slice either is `y` itself or does not overlap it.
/// A kernel with two results takes the first one's output as one more operand, which is apart from `y`.
pub type Entry = unsafe fn(n: usize, operands: Operands, y: *mut ());

/// An elementwise kernel in each of its forms. A form's index has a bit for each input that is a scalar,
/// the last input's lowest. Any but the first may be missing. If exactly half are, the first two inputs commute.
pub type Forms = &'static [Entry];

/// A kernel that computes each row of a matrix on its own. The CPU must have its ISA.
pub type RowEntry = unsafe fn(&Rows);

/// The operands of a row kernel: its matrices, and then its parameters.
///
/// The first either is `y` itself or is apart from it, and the others are apart from it.
#[derive(Clone, Copy)]
pub struct Rows {
    pub rows: usize,
    /// The length of a row.
    pub cols: usize,
    /// The start of each.
    pub operands: Operands,
    /// For each matrix, the distance between its rows, which is 0 if one row serves for all.
    pub strides: *const usize,
    /// The output: a matrix, or a number for each row.
    pub y: *mut (),
    /// The distance between the rows of such a matrix.
    pub y_stride: usize,
}

/// The address of an array with a pointer to each operand.
#[derive(Clone, Copy)]
pub struct Operands(pub *const *const ());

impl Operands {
    /// The pointer to operand `k`, which must exist.
    #[inline(always)]
    pub unsafe fn get<T>(self, k: usize) -> *const T {
        // SAFETY: the caller vouches for `k`.
        unsafe { *self.0.add(k) as *const T }
    }
}

/// One unroll or tile of a kernel.
#[derive(Clone, Copy)]
pub struct Variant<E> {
    /// Its type, op, ISA, and unroll or tile.
    pub name: &'static str,
    /// What it needs beyond its ISA.
    pub needs: Extensions,
    /// Its functions.
    pub entry: E,
}

/// For each ISA, in the order of `Isa::ALL`, the variants that were compiled, the best first.
pub type ByIsa<E> = [&'static [Variant<E>]; Isa::ALL.len()];

/// Every variant of one op and type.
pub struct Table<E: 'static> {
    /// The default tier.
    pub default: ByIsa<E>,
    /// The fast tier, which may be the same kernels.
    pub fast: ByIsa<E>,
}

/// An op, as it is found by name.
pub struct Registered<E: 'static> {
    pub name: &'static str,
    /// The name of the runtime's type that passes its operands.
    pub handle: &'static str,
    /// The number of its parameters.
    pub params: usize,
    /// For results of f16, bf16, f32 and f64. A program has only the kernels of the tables that it refers to.
    pub tables: [&'static Table<E>; 4],
}

/// Keeps a table of coefficients on whole cache lines.
#[repr(align(64))]
pub struct Aligned<T>(pub T);
