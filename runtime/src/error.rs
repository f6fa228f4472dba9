//! What the matrix views, and the kernels that take them, can refuse.

use crate::Matrix;
#[cfg(feature = "quant")]
use crate::quant::{self, Format};
use core::fmt;

/// Why a view could not be made, or a kernel did not run. The output is untouched in every case.
///
/// Operands are named as in the signature of the function that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A view's rows would overlap.
    StrideTooSmall {
        /// The distance between the starts of two rows.
        stride: usize,
        /// The length of a row.
        cols: usize,
    },
    /// A view's extent, `(rows − 1) · stride + cols`, overflows `usize`.
    ExtentOverflow {
        /// The number of rows.
        rows: usize,
        /// The length of a row.
        cols: usize,
        /// The distance between the starts of two rows.
        stride: usize,
    },
    /// A view reaches past the end of its buffer.
    BufferTooShort {
        /// The view's extent, in elements.
        needed: usize,
        /// The buffer's length.
        len: usize,
    },
    /// An `ndarray` view's rows are not contiguous, or do not follow one another.
    NotRowMajor {
        /// The view's strides, from row to row and from column to column.
        strides: [isize; 2],
    },
    /// Two sizes that must be equal are not.
    ShapeMismatch {
        /// What each size counts, such as `"columns of x"`.
        names: [&'static str; 2],
        /// The two sizes.
        sizes: [usize; 2],
    },
    /// The `eps` of a norm is negative, infinite or NaN.
    BadEpsilon,
    /// An operand of the checked layer has no rows or no columns.
    Empty {
        /// The operand's name.
        operand: &'static str,
    },
    /// An operand of the checked layer holds a NaN or an infinity.
    NotFinite {
        /// The operand's name.
        operand: &'static str,
        /// The row of its first such element; 0 for the bias.
        row: usize,
        /// That element's column.
        col: usize,
    },
    /// A total of the checked layer exceeds the largest finite value of the element type.
    Overflow {
        /// The output row of the first such total.
        row: usize,
        /// That total's column.
        col: usize,
    },
    /// The heads of an attention are none, are too many to count, or cannot share the key heads evenly.
    BadHeads {
        /// The query heads.
        heads: usize,
        /// The key and value heads.
        kv_heads: usize,
        /// The elements in each.
        head_size: usize,
    },
    /// The pairs of a rotary embedding are none, or do not fit in a head of at most 2²⁰ elements.
    BadPairs {
        /// How many there are.
        pairs: usize,
        /// The elements in a head.
        head_size: usize,
    },
    /// The base of a rotary embedding is not positive and finite, or a frequency is not finite.
    BadFrequency,
    /// A row is not whole heads.
    RaggedHeads {
        /// The length of a row.
        cols: usize,
        /// The elements in a head.
        head_size: usize,
    },
    /// A row of quantised weights is not whole blocks.
    #[cfg(feature = "quant")]
    RaggedRow {
        /// Their format.
        format: Format,
        /// The weights in a row.
        cols: usize,
    },
    /// The bytes of a tensor are more or fewer than its shape and format call for.
    #[cfg(feature = "quant")]
    WrongLength {
        /// Its format.
        format: Format,
        /// The bytes that it should have.
        needed: usize,
        /// Those that it has.
        len: usize,
    },
    /// A number or a name is that of no [`Format`].
    #[cfg(feature = "quant")]
    UnknownFormat {
        /// GGUF's number for it, if it has one.
        number: Option<u32>,
    },
    /// Floats cannot be rounded to this format.
    #[cfg(feature = "quant")]
    NoEncoder {
        /// The format.
        format: Format,
    },
    /// A weight is NaN, infinite, or too large for a format.
    #[cfg(feature = "quant")]
    NotEncodable {
        /// The format.
        format: Format,
        /// The row of the first block with such a weight.
        row: usize,
        /// The column of that block's largest.
        col: usize,
    },
}

/// Checks that two named sizes are equal.
pub(crate) fn agree(a: (&'static str, usize), b: (&'static str, usize)) -> Result<(), Error> {
    if a.1 == b.1 { Ok(()) } else { Err(Error::ShapeMismatch { names: [a.0, b.0], sizes: [a.1, b.1] }) }
}

/// The row stride of an operand that has a row for each of the output's, or else one row for all: then 0.
pub(crate) fn broadcast_stride<T>(
    (name, operand): (&'static str, Matrix<T>),
    output: (&'static str, usize),
) -> Result<usize, Error> {
    if operand.rows() == 1 { Ok(0) } else { agree((name, operand.rows()), output).map(|()| operand.stride()) }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::StrideTooSmall { stride, cols } => {
                write!(f, "the row stride {stride} is less than the row length {cols}")
            }
            Self::ExtentOverflow { rows, cols, stride } => {
                write!(f, "the extent of a {rows} × {cols} matrix with row stride {stride} overflows usize")
            }
            Self::BufferTooShort { needed, len } => {
                write!(f, "the matrix needs {needed} elements, but its buffer has {len}")
            }
            Self::NotRowMajor { strides } => {
                write!(
                    f,
                    "a view with strides {strides:?} is not row-major; `as_standard_layout` copies it into one"
                )
            }
            Self::ShapeMismatch { names: [a, b], sizes: [m, n] } => {
                write!(f, "the {a} ({m}) and the {b} ({n}) must be equal in number")
            }
            Self::BadEpsilon => f.write_str("eps must be finite and not negative"),
            Self::Empty { operand } => write!(f, "{operand} has no rows or no columns"),
            Self::NotFinite { operand, row, col } => {
                write!(f, "{operand} is NaN or infinite at row {row}, column {col}")
            }
            Self::Overflow { row, col } => {
                write!(
                    f,
                    "the total at row {row}, column {col} exceeds the element type's largest finite value"
                )
            }
            Self::BadHeads { heads, kv_heads, head_size } => write!(
                f,
                "there are {heads} heads of {head_size} elements and {kv_heads} key heads, but the key heads must \
                 divide the heads, and their elements must be from 1 to usize::MAX"
            ),
            Self::BadPairs { pairs, head_size } => write!(
                f,
                "{pairs} pairs cannot be rotated in a head of {head_size} elements: there must be some, all must fit, \
                 and a head may have up to 2^20"
            ),
            Self::BadFrequency => {
                f.write_str("a rotary embedding needs a positive, finite base and finite frequencies")
            }
            Self::RaggedHeads { cols, head_size } => {
                write!(f, "a row of {cols} elements is not whole heads of {head_size}")
            }
            #[cfg(feature = "quant")]
            Self::RaggedRow { format, cols } => {
                write!(f, "a row of {cols} weights is not whole {format} blocks of {}", format.block_len())
            }
            #[cfg(feature = "quant")]
            Self::WrongLength { format, needed, len } => {
                write!(f, "{format} weights of this shape take {needed} bytes, but the buffer has {len}")
            }
            #[cfg(feature = "quant")]
            Self::UnknownFormat { number } => {
                match (number, number.and_then(quant::name)) {
                    (_, Some(name)) => write!(f, "the format {name}"),
                    (Some(number), None) => write!(f, "the format with the number {number}"),
                    (None, None) => f.write_str("the format's name"),
                }?;
                write!(f, " is none of those that ukernel reads: {:?}", Format::ALL)
            }
            #[cfg(feature = "quant")]
            Self::NoEncoder { format } => {
                write!(f, "floats can be encoded as Q8_0 or Q4_0, but not as {format}")
            }
            #[cfg(feature = "quant")]
            Self::NotEncodable { format, row, col } => {
                write!(f, "the weight at row {row}, column {col} is NaN, infinite or too large for {format}")
            }
        }
    }
}

impl core::error::Error for Error {}
