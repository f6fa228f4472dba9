//! Rounds floats to the formats that have one scale for each block.

use alloc::vec;
use alloc::vec::Vec;

use ukernel_generated::quant::GROUP;

use super::Format;
use crate::{Cpu, Element, Error, Matrix, f16, op};

/// Quantises weights, a row for each output, to [`Format::Q8_0`] or [`Format::Q4_0`].
///
/// The bytes are those that GGUF's own tools give for the weights as f32. A weight moves by up to 1/254 of the largest
/// in its block of 32 with 8 bits, and by up to 1/8 of it with 4. Scales are f16, so they add a relative error of 2⁻¹¹,
/// and more in blocks whose weights are all below 0.008 or 0.0005.
///
/// # Errors
/// If the format is another, if a row is not whole blocks, or if a weight is NaN, infinite, or too large for an f16
/// scale: from about 8.3 million with 8 bits, and 524,000 with 4.
pub fn encode<T: Element>(cpu: Cpu, format: Format, w: Matrix<T>) -> Result<Vec<u8>, Error> {
    let codes = match format {
        Format::Q8_0 => q8_0,
        Format::Q4_0 => q4_0,
        _ => return Err(Error::NoEncoder { format }),
    };
    let row_bytes = format.row_bytes(w.cols())?;
    if w.is_empty() {
        return Ok(Vec::new());
    }
    let (mut bytes, mut wide) = (vec![0; w.rows() * row_bytes], vec![0.0f32; w.cols()]);
    for (row, to) in bytes.chunks_exact_mut(row_bytes).enumerate() {
        cpu.kernel(op::Convert).run(w.row(row), &mut wide);
        let blocks = wide.as_chunks::<GROUP>().0.iter().zip(to.chunks_exact_mut(format.block_bytes()));
        for (block, (weights, to)) in blocks.enumerate() {
            // Magnitudes are ordered as their bits are, with NaN on top.
            let size = |weight: &f32| weight.abs().to_bits().cast_signed();
            let largest = weights.iter().map(size).fold(0, i32::max);
            let place = weights.iter().position(|weight| size(weight) == largest).unwrap_or(0);
            let scale = f16::from_f32_const(codes(weights, weights[place], &mut to[2..]));
            if !scale.is_finite() {
                return Err(Error::NotEncodable { format, row, col: block * GROUP + place });
            }
            to[..2].copy_from_slice(&scale.to_le_bytes());
        }
    }
    Ok(bytes)
}

/// Writes the codes of a block with that extreme weight, and returns its scale. Ties round away from zero.
fn q8_0(weights: &[f32; GROUP], extreme: f32, codes: &mut [u8]) -> f32 {
    let scale = extreme.abs() / 127.0;
    let inverse = inverse(scale);
    for (code, weight) in codes[..GROUP].iter_mut().zip(weights) {
        *code = whole(weight * inverse + 0.5f32.next_down().copysign(weight * inverse));
    }
    scale
}

/// The same. The extreme weight gets the code 0, which counts as −8.
fn q4_0(weights: &[f32; GROUP], extreme: f32, codes: &mut [u8]) -> f32 {
    let scale = extreme / -8.0;
    let inverse = inverse(scale);
    let code = |k: usize| whole(weights[k] * inverse + 8.5).min(15);
    for (k, pair) in codes[..GROUP / 2].iter_mut().enumerate() {
        *pair = code(k) | code(k + GROUP / 2) << 4;
    }
    scale
}

/// Zero for a scale that is too small to have one, and is zero in f16 too.
fn inverse(scale: f32) -> f32 {
    if (1.0 / scale).is_finite() { 1.0 / scale } else { 0.0 }
}

/// The low byte of a small number's whole part. Unlike `as`, it compiles to vector instructions.
#[inline]
fn whole(value: f32) -> u8 {
    const SHIFTER: f32 = 12582912.0;
    let nearest = value + SHIFTER - SHIFTER;
    let toward_zero = if nearest.abs() > value.abs() { nearest - 1.0f32.copysign(value) } else { nearest };
    (toward_zero + SHIFTER).to_bits() as u8
}
