//! A checked view of a tensor's bytes, and the decoding of its rows.

use alloc::borrow::Cow;
use core::fmt;
use core::ops::Range;

use ukernel_generated::quant::{GROUP, Scales};

use super::{Coded, Format, with_coded};
use crate::{Cpu, Element, Error, f16, op};

/// The weights of a layer, a row for each output, as a GGUF file holds them.
///
/// It borrows bytes at any alignment. Any bytes are valid, NaN and infinite scales included.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    format: Format,
    bytes: &'a [u8],
    rows: usize,
    cols: usize,
    row_bytes: usize,
}

impl<'a> Blocks<'a> {
    /// Views `rows` rows of `cols` weights: for a layer, its outputs and its inputs. GGUF lists `cols` first.
    ///
    /// # Errors
    /// If a row is not whole blocks, if the size overflows, or if `bytes` has any other length.
    pub fn new(format: Format, bytes: &'a [u8], rows: usize, cols: usize) -> Result<Self, Error> {
        let overflow = Error::ExtentOverflow { rows, cols, stride: cols };
        let row_bytes = format.row_bytes(cols)?;
        match rows.checked_mul(cols).and(rows.checked_mul(row_bytes)).ok_or(overflow)? {
            needed if needed == bytes.len() => Ok(Self { format, bytes, rows, cols, row_bytes }),
            needed => Err(Error::WrongLength { format, needed, len: bytes.len() }),
        }
    }

    /// Its format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The weights in a row.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Its bytes.
    pub fn as_bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// Some of its rows, such as one expert's.
    ///
    /// # Panics
    /// If the range is reversed or reaches past the last row.
    #[track_caller]
    #[must_use]
    pub fn block(self, rows: Range<usize>) -> Self {
        assert!(
            rows.start <= rows.end && rows.end <= self.rows,
            "no rows {rows:?} in {} rows of blocks",
            self.rows
        );
        Self {
            bytes: &self.bytes[rows.start * self.row_bytes..rows.end * self.row_bytes],
            rows: rows.len(),
            ..self
        }
    }

    /// Decodes one row, such as a token's embedding. Every weight is exact in f32, or rounded once if it has an offset.
    ///
    /// # Panics
    /// If there is no such row, or `y` has not an element for each of its weights.
    #[track_caller]
    pub fn row(&self, cpu: Cpu, row: usize, y: &mut [f32]) {
        assert!(row < self.rows, "no row {row} in {} rows of blocks", self.rows);
        assert!(y.len() == self.cols, "a row has {} weights, but y has {} elements", self.cols, y.len());
        let row = self.block(row..row + 1);
        with_coded!(self.format,
            F => decode::<F>(row.bytes, y),
            Format::F32 => y.copy_from_slice(&row.elements()),
            Format::F16 => widen(cpu, &row.elements(), y),
            Format::BF16 => {
                let halves = row.bytes.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes));
                y.iter_mut().zip(halves).for_each(|(y, half)| *y = f32::from_bits(u32::from(half) << 16));
            }
        )
    }

    /// The bytes of each row.
    pub(crate) fn iter_rows(&self) -> impl Iterator<Item = &'a [u8]> {
        let Self { bytes, row_bytes, .. } = *self;
        (0..self.rows).map(move |row| &bytes[row * row_bytes..][..row_bytes])
    }

    /// The weights of a format of plain floats, which are copied only if they cannot be read where they lie.
    pub(crate) fn elements<T: Element>(&self) -> Cow<'a, [T]> {
        // SAFETY: any bits are an element.
        if let (([], elements, []), true) = (unsafe { self.bytes.align_to() }, cfg!(target_endian = "little"))
        {
            return Cow::Borrowed(elements);
        }
        let read = |bytes: &[u8]| {
            let mut own = [0; 8];
            own[..size_of::<T>()].copy_from_slice(bytes);
            if cfg!(target_endian = "big") {
                own[..size_of::<T>()].reverse();
            }
            // SAFETY: any bits are an element, and none is larger than this.
            unsafe { own.as_ptr().cast::<T>().read_unaligned() }
        };
        self.bytes.chunks_exact(size_of::<T>()).map(read).collect()
    }
}

impl fmt::Debug for Blocks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Blocks({}, {} × {})", self.format, self.rows, self.cols)
    }
}

/// Converts f16, and keeps every bit of a NaN, which the instructions make quiet.
fn widen(cpu: Cpu, x: &[f16], y: &mut [f32]) {
    cpu.kernel(op::Convert).run(x, y);
    if x.iter().fold(false, |any, x| any | x.is_nan()) {
        for (x, y) in x.iter().zip(y).filter(|(x, _)| x.is_nan()) {
            *y = f32::from_bits((i32::from(x.to_bits().cast_signed()) << 13).cast_unsigned() | 0x7f80_0000);
        }
    }
}

fn decode<F: Coded>(bytes: &[u8], y: &mut [f32]) {
    let zero = if F::SCALES.has_offset() { 0 } else { 1 << (F::BITS - 1) };
    for (block, y) in bytes.chunks_exact(F::BYTES).zip(y.chunks_exact_mut(F::GROUPS * GROUP)) {
        let [d, m] = F::halves(block).map(|bits| f16::from_bits(bits).to_f32_const());
        for (group, y) in y.as_chunks_mut::<GROUP>().0.iter_mut().enumerate() {
            let factors = || F::factors(block, group).map(f32::from);
            let (scales, offset) = match F::SCALES {
                Scales::Single | Scales::Affine => ([d; 2], m),
                Scales::Nested => {
                    // The file's own product is subtracted, which leaves a NaN its sign.
                    let less = -m * factors()[1];
                    ([d * factors()[0]; 2], if less.is_nan() { less } else { -less })
                }
                Scales::Halves => (factors().map(|factor| d * (factor - 128.0)), m),
            };
            let codes = F::codes(block, group).map(u32::to_le_bytes);
            for (k, (y, &code)) in y.iter_mut().zip(codes.as_flattened()).enumerate() {
                let product = scales[k / (GROUP / 2)] * f32::from(i16::from(code) - zero);
                *y = if F::SCALES.has_offset() && !product.is_nan() { product + offset } else { product };
            }
        }
    }
}
