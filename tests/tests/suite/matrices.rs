//! Matrices for the tests of products and of attention: their values, and copies beside guard pages.

use bytemuck::Pod;
use fastrand::Rng;
use ukernel::{Matrix, MatrixMut, Weight, bf16, f16};
use ukernel_tests::{Format, Guarded};

/// An element type, tied to its independent description.
pub trait Number: Weight + Pod {
    const FORMAT: Format;

    fn nearest(value: f64) -> Self {
        bytemuck::pod_read_unaligned(&Self::FORMAT.encode(value).to_le_bytes()[..size_of::<Self>()])
    }

    fn value(self) -> f64 {
        let mut bits = [0; 8];
        bits[..size_of::<Self>()].copy_from_slice(bytemuck::bytes_of(&self));
        Self::FORMAT.decode(u64::from_le_bytes(bits))
    }
}

impl Number for f16 {
    const FORMAT: Format = Format::F16;
}
impl Number for bf16 {
    const FORMAT: Format = Format::Bf16;
}
impl Number for f32 {
    const FORMAT: Format = Format::F32;
}
impl Number for f64 {
    const FORMAT: Format = Format::F64;
}

/// The values of a matrix, without padding.
#[derive(Clone)]
pub struct Values {
    pub rows: usize,
    pub cols: usize,
    pub all: Vec<f64>,
}

impl Values {
    pub fn new(rows: usize, cols: usize, mut value: impl FnMut(usize, usize) -> f64) -> Self {
        Self { rows, cols, all: (0..rows * cols).map(|i| value(i / cols, i % cols)).collect() }
    }

    /// Values of `T` with either sign and of many sizes, so that a change of order changes a sum.
    pub fn random<T: Number>(rng: &mut Rng, rows: usize, cols: usize) -> Self {
        Self::new(rows, cols, |_, _| {
            T::FORMAT.round((rng.f64() - 0.5) * f64::from(1 << rng.u32(..10)) / 128.0)
        })
    }

    pub fn row(&self, row: usize) -> &[f64] {
        &self.all[row * self.cols..][..self.cols]
    }

    pub fn set(&mut self, row: usize, col: usize, value: f64) {
        self.all[row * self.cols + col] = value;
    }

    pub fn transposed(&self) -> Self {
        Self::new(self.cols, self.rows, |row, col| self.row(col)[row])
    }

    pub fn to_vec<T: Number>(&self) -> Vec<T> {
        self.all.iter().map(|&value| T::nearest(value)).collect()
    }

    /// Lays the values out with a random stride, and NaN between the rows.
    pub fn store<T: Number>(&self, rng: &mut Rng) -> Stored<T> {
        let Self { rows, cols, .. } = *self;
        let stride = cols + [0, 0, 1, 5, 16][rng.usize(..5)];
        let len = if self.all.is_empty() { 0 } else { (rows - 1) * stride + cols };
        let mut elements = vec![T::nearest(f64::NAN); len];
        for (i, &value) in self.all.iter().enumerate() {
            elements[i / cols * stride + i % cols] = T::nearest(value);
        }
        let memory = Guarded::new(size_of_val(&elements[..]).max(1));
        let mut stored =
            Stored { rows, cols, stride, memory, at_front: rng.u32(..4) == 0, original: elements };
        stored.reset();
        stored
    }
}

/// A matrix that touches a guard page.
pub struct Stored<T> {
    pub rows: usize,
    pub cols: usize,
    stride: usize,
    memory: Guarded,
    at_front: bool,
    original: Vec<T>,
}

impl<T: Number> Stored<T> {
    pub fn elements(&mut self) -> &mut [T] {
        let len = self.original.len();
        if self.at_front { self.memory.front(len) } else { self.memory.back(len) }
    }

    pub fn view(&mut self) -> Matrix<'_, T> {
        self.view_mut().into()
    }

    pub fn view_mut(&mut self) -> MatrixMut<'_, T> {
        let Self { rows, cols, stride, .. } = *self;
        MatrixMut::with_stride(self.elements(), rows, cols, stride).unwrap()
    }

    pub fn reset(&mut self) {
        let original = self.original.clone();
        self.elements().copy_from_slice(&original);
    }

    /// Checks every bit, those of the padding too, and restores the original.
    #[track_caller]
    pub fn expect(&mut self, expected: Option<&[T]>, what: &str) {
        let Self { rows, cols, stride, .. } = *self;
        let mut wanted = self.original.clone();
        for (r, row) in expected.unwrap_or_default().chunks(cols.max(1)).enumerate() {
            wanted[r * stride..][..cols].copy_from_slice(row);
        }
        let found = self.elements();
        if bytemuck::cast_slice::<T, u8>(found) != bytemuck::cast_slice(&wanted) {
            let i = (0..).find(|&i| bytemuck::bytes_of(&found[i]) != bytemuck::bytes_of(&wanted[i])).unwrap();
            let (found, wanted) = (found[i].value(), wanted[i].value());
            panic!("{what}: {found:e} for {wanted:e} at ({}, {}) of {rows} × {cols}", i / stride, i % stride);
        }
        self.reset();
    }
}

/// A pool with more threads than the work of any test divides into evenly.
#[cfg(feature = "rayon")]
pub fn pool() -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap()
}
