//! Rotary position embedding.

use alloc::vec::Vec;
use core::fmt;

use ukernel_generated::attention::{self as generated, Rotate, Turn};
use ukernel_generated::table::ByIsa;

use crate::error::agree;
use crate::linear::scratch::Buffer;
use crate::{Cpu, Element, Error, MatrixMut, op};

/// Rotary position embedding: pair `i` of each head turns by `position · frequency[i]` radians.
///
/// Angles are computed in f64, so a result is within 3 ULP of the length of its pair, in f32 up to position 10⁸.
///
/// ```
/// use ukernel::{MatrixMut, Rope};
///
/// let rope = Rope::new(ukernel::select(), 4, 10_000.0)?;
/// let mut x = [1.0f32, 0.0, 1.0, 0.0];
/// rope.at([100]).run_in_place(MatrixMut::from_row(&mut x))?;
/// assert!((x[1] - 100f32.sin()).abs() < 1e-7 && (x[3] - 1f32.sin()).abs() < 1e-7);
/// # Ok::<(), ukernel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rope {
    cpu: Cpu,
    size: usize,
    frequencies: Vec<f64>,
    split: bool,
}

/// The largest head that is rotated.
const LARGEST: usize = 1 << 20;

impl Rope {
    /// With the usual frequencies, `base^(−2i / head_size)`. A pair is two adjacent elements, as in GGUF's Llama files.
    ///
    /// # Errors
    /// If `head_size` is zero, odd or above 2²⁰, or `base` is not positive and finite.
    pub fn new(cpu: Cpu, head_size: usize, base: f64) -> Result<Self, Error> {
        if !head_size.is_multiple_of(2) || head_size > LARGEST {
            return Err(Error::BadPairs { pairs: head_size.div_ceil(2), head_size });
        }
        if !(base > 0.0 && base.is_finite()) {
            return Err(Error::BadFrequency);
        }
        let mut frequencies =
            Vec::from_iter((0..head_size).step_by(2).map(|k| -(k as f64) / head_size as f64));
        cpu.kernel(op::Pow).run_in_place_right(base, &mut frequencies);
        Self::with_frequencies(cpu, head_size, &frequencies)
    }

    /// With any frequencies, as scaled embeddings have. With fewer than `head_size / 2`, the rest of a head stays as it is.
    ///
    /// # Errors
    /// If there are none or more than that, if one is not finite, or if `head_size` is above 2²⁰.
    pub fn with_frequencies(cpu: Cpu, head_size: usize, frequencies: &[f64]) -> Result<Self, Error> {
        if !(1..=head_size / 2).contains(&frequencies.len()) || head_size > LARGEST {
            return Err(Error::BadPairs { pairs: frequencies.len(), head_size });
        }
        if !frequencies.iter().all(|frequency| frequency.is_finite()) {
            return Err(Error::BadFrequency);
        }
        Ok(Self { cpu, size: head_size, frequencies: frequencies.into(), split: false })
    }

    /// Pairs element `i` with `i + n`, for `n` frequencies, as Hugging Face's models do.
    #[must_use]
    pub fn split_pairs(self) -> Self {
        Self { split: true, ..self }
    }

    /// The sines and cosines for rows at these positions. One rotation serves the queries and keys of every layer.
    pub fn at<T: Element>(&self, positions: impl IntoIterator<Item = usize>) -> Rotation<T> {
        let Self { cpu, size, split, .. } = *self;
        let (mut angles, mut rows) = (Vec::new(), 0);
        for position in positions {
            angles.extend(self.frequencies.iter().map(|frequency| position as f64 * frequency));
            rows += 1;
        }
        let mut sines = angles.clone();
        cpu.kernel(op::Sin).run_in_place(&mut sines);
        cpu.kernel(op::Cos).run_in_place(&mut angles);
        let table = |values: &[f64], sign: f64| {
            let mut table = Buffer::zeroed(values.len() * if split { 1 } else { 2 });
            match split {
                true => cpu.kernel(op::Convert).run(values, &mut table),
                false => (table.as_chunks_mut().0.iter_mut().zip(values))
                    .for_each(|(pair, &value)| *pair = [sign * value, value].map(T::Param::from_f64)),
            }
            table
        };
        let len = self.frequencies.len() * if split { 1 } else { 2 };
        Rotation { cpu, size, split, rows, len, cosines: table(&angles, 1.0), sines: table(&sines, -1.0) }
    }
}

/// The tables that rotate rows of `T` at some positions. [`Rope::at`] makes it.
#[derive(Clone)]
pub struct Rotation<T: Element> {
    cpu: Cpu,
    size: usize,
    split: bool,
    rows: usize,
    /// The entries of each table for one row, which fit in a head.
    len: usize,
    cosines: Buffer<T::Param>,
    sines: Buffer<T::Param>,
}

impl<T: Element> Rotation<T> {
    /// Rotates every head of `x`, which has a row for each position and any number of heads.
    ///
    /// # Errors
    /// If it has another number of rows, or a row is not whole heads.
    pub fn run_in_place(&self, mut x: MatrixMut<T>) -> Result<(), Error> {
        let Self { cpu, size, split, rows, len, .. } = *self;
        agree(("rows of x", x.rows()), ("positions", rows))?;
        if !x.cols().is_multiple_of(size) {
            return Err(Error::RaggedHeads { cols: x.cols(), head_size: size });
        }
        use generated::{BF16_ROTATE, F16_ROTATE, F32_ROTATE, F64_ROTATE};
        let table: &ByIsa<Rotate> = const { [&F16_ROTATE, &BF16_ROTATE, &F32_ROTATE, &F64_ROTATE][T::INDEX] };
        let (stride, heads, cosines, sines) =
            (x.stride(), x.cols() / size, self.cosines.as_ptr().cast(), self.sines.as_ptr().cast());
        // SAFETY: the kernel is of the CPU's ISA and takes `T`, and the shapes were just checked.
        unsafe {
            (cpu.best(table).entry)(&Turn {
                x: x.as_mut_ptr().cast(),
                rows,
                stride,
                heads,
                size,
                split,
                len,
                cosines,
                sines,
            })
        };
        Ok(())
    }
}

impl<T: Element> fmt::Debug for Rotation<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Rotation")
            .field("positions", &self.rows)
            .field("head_size", &self.size)
            .finish_non_exhaustive()
    }
}
