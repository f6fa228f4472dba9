//! A plain decoder of GGUF's formats, a weight at a time, and random weights.

use fastrand::Rng;
use ukernel::quant::{Blocks, Format};
use ukernel_tests::Format::{Bf16, F16};

use crate::linear::Values;

/// The weights and the bytes in a block, and the places of its f16 scales.
fn block_of(format: Format) -> (usize, usize, &'static [usize]) {
    match format {
        Format::Q8_0 => (32, 34, &[0]),
        Format::Q4_0 => (32, 18, &[0]),
        Format::Q4_1 => (32, 20, &[0, 2]),
        Format::Q5_0 => (32, 22, &[0]),
        Format::Q5_1 => (32, 24, &[0, 2]),
        Format::Q4_K => (256, 144, &[0, 2]),
        Format::Q5_K => (256, 176, &[0, 2]),
        Format::Q6_K => (256, 210, &[208]),
        Format::F32 => (1, 4, &[]),
        _ => (1, 2, &[]),
    }
}

/// Weight `i` of a block.
fn weight(format: Format, b: &[u8], i: usize) -> f32 {
    let bits = |at: usize| u64::from(b[at]) + 256 * u64::from(b[at + 1]);
    let half = |at| F16.decode(bits(at)) as f32;
    let field = |at: usize, shift: usize, width: u32| f32::from(b[at] >> shift) % 2f32.powi(width as i32);
    let nibble = |at: usize| field(at + i % 16, 4 * (i / 16), 4);
    let fifth = |at: usize| 16.0 * field(at + i / 8, i % 8, 1);
    let nested = |code: f32| {
        let j = i / 32;
        let (scale, min) = match j {
            0..4 => (field(4 + j, 0, 6), field(8 + j, 0, 6)),
            _ => (field(8 + j, 0, 4) + 16.0 * field(j, 6, 2), field(8 + j, 4, 4) + 16.0 * field(4 + j, 6, 2)),
        };
        half(0) * scale * code - half(2) * min
    };
    let long_nibble = |at: usize| field(at + i / 64 * 32 + i % 32, 4 * (i / 32 % 2), 4);
    match format {
        Format::Q8_0 => half(0) * f32::from(b[2 + i].cast_signed()),
        Format::Q4_0 => half(0) * (nibble(2) - 8.0),
        Format::Q4_1 => half(0) * nibble(4) + half(2),
        Format::Q5_0 => half(0) * (nibble(6) + fifth(2) - 16.0),
        Format::Q5_1 => half(0) * (nibble(8) + fifth(4)) + half(2),
        Format::Q4_K => nested(long_nibble(16)),
        Format::Q5_K => nested(long_nibble(48) + 16.0 * field(16 + i % 32, i / 32, 1)),
        Format::Q6_K => {
            let low = field(i / 128 * 64 + i % 64, 4 * (i / 64 % 2), 4);
            let high = field(128 + i / 128 * 32 + i % 32, 2 * (i / 32 % 4), 2);
            half(208) * f32::from(b[192 + i / 16].cast_signed()) * (low + 16.0 * high - 32.0)
        }
        Format::F32 => f32::from_le_bytes([b[0], b[1], b[2], b[3]]),
        Format::F16 => half(0),
        Format::BF16 => Bf16.decode(bits(0)) as f32,
        _ => panic!("the tests do not know {format}"),
    }
}

/// The bytes of a tensor.
pub struct Tensor {
    pub format: Format,
    pub rows: usize,
    pub cols: usize,
    pub bytes: Vec<u8>,
}

impl Tensor {
    /// Any bytes. The rows have `cols` weights, rounded up to whole blocks.
    pub fn any(rng: &mut Rng, format: Format, rows: usize, cols: usize) -> Self {
        let (len, size, _) = block_of(format);
        let bytes = (0..rows * cols.div_ceil(len) * size).map(|_| rng.u8(..)).collect();
        Self { format, rows, cols: cols.next_multiple_of(len), bytes }
    }

    /// Finite weights. Some blocks are all one extreme code, and their scales may be as small or as large as f16 goes.
    pub fn finite(rng: &mut Rng, format: Format, rows: usize, cols: usize) -> Self {
        let ((_, size, scales), mut tensor) = (block_of(format), Self::any(rng, format, rows, cols));
        let extreme = rng.u32(..4) == 0;
        for block in tensor.bytes.chunks_exact_mut(size) {
            if scales.is_empty() {
                block[size - 1] = block[size - 1] & 0x87 | 0x38;
            } else if rng.u32(..4) == 0 {
                block.fill([0x00, 0x7f, 0x80, 0xff][rng.usize(..4)]);
            }
            for &at in scales {
                let size = if extreme { rng.u16(..0x7c00) } else { rng.u16(0x2000..0x3000) };
                block[at..at + 2].copy_from_slice(&(size | rng.u16(..) & 0x8000).to_le_bytes());
            }
        }
        tensor
    }

    pub fn view(&self) -> Blocks<'_> {
        Blocks::new(self.format, &self.bytes, self.rows, self.cols).unwrap()
    }

    pub fn decoded(&self) -> Values {
        let (len, size, _) = block_of(self.format);
        Values::new(self.rows, self.cols, |row, col| {
            weight(self.format, &self.bytes[(row * self.cols + col) / len * size..], col % len).into()
        })
    }
}
