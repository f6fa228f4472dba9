//! The matrix views and products, against plain loops.

mod accuracy;
mod checked;
mod layer;
mod quant;
mod views;

use bytemuck::Pod;
use fastrand::Rng;
use ukernel::{Matrix, MatrixMut, Weight, bf16, f16};
use ukernel_tests::{Format, Guarded, scaled};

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
struct Values {
    rows: usize,
    cols: usize,
    all: Vec<f64>,
}

impl Values {
    fn new(rows: usize, cols: usize, mut value: impl FnMut(usize, usize) -> f64) -> Self {
        Self { rows, cols, all: (0..rows * cols).map(|i| value(i / cols, i % cols)).collect() }
    }

    /// Values of `T` with either sign and of many sizes, so that a change of order changes a sum.
    fn random<T: Number>(rng: &mut Rng, rows: usize, cols: usize) -> Self {
        Self::new(rows, cols, |_, _| {
            T::FORMAT.round((rng.f64() - 0.5) * f64::from(1 << rng.u32(..10)) / 128.0)
        })
    }

    fn row(&self, row: usize) -> &[f64] {
        &self.all[row * self.cols..][..self.cols]
    }

    fn set(&mut self, row: usize, col: usize, value: f64) {
        self.all[row * self.cols + col] = value;
    }

    fn transposed(&self) -> Self {
        Self::new(self.cols, self.rows, |row, col| self.row(col)[row])
    }

    fn to_vec<T: Number>(&self) -> Vec<T> {
        self.all.iter().map(|&value| T::nearest(value)).collect()
    }

    /// Lays the values out with a random stride, and NaN between the rows.
    fn store<T: Number>(&self, rng: &mut Rng) -> Stored<T> {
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
struct Stored<T> {
    rows: usize,
    cols: usize,
    stride: usize,
    memory: Guarded,
    at_front: bool,
    original: Vec<T>,
}

impl<T: Number> Stored<T> {
    fn elements(&mut self) -> &mut [T] {
        let len = self.original.len();
        if self.at_front { self.memory.front(len) } else { self.memory.back(len) }
    }

    fn view(&mut self) -> Matrix<'_, T> {
        self.view_mut().into()
    }

    fn view_mut(&mut self) -> MatrixMut<'_, T> {
        let Self { rows, cols, stride, .. } = *self;
        MatrixMut::with_stride(self.elements(), rows, cols, stride).unwrap()
    }

    fn reset(&mut self) {
        let original = self.original.clone();
        self.elements().copy_from_slice(&original);
    }

    /// Checks every bit, those of the padding too, and restores the original.
    #[track_caller]
    fn expect(&mut self, expected: Option<&[T]>, what: &str) {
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

/// Rows, inputs and outputs: every edge of every tile, and a shape past each limit of the blocking.
fn shapes(rng: &mut Rng) -> Vec<(usize, usize, usize)> {
    let outputs = [1, 2, 3, 4, 7, 8, 11, 16, 23, 24, 31, 32, 33, 48, 57, 64, 65, 90, 128, 150];
    let edges = (1..=9).flat_map(|rows| outputs.map(|outputs| (rows, outputs)));
    let mut shapes: Vec<_> = edges.map(|(rows, outputs)| (rows, rng.usize(1..20), outputs)).collect();
    shapes.extend((0..30).map(|_| (rng.usize(1..24), rng.usize(1..70), rng.usize(1..100))));
    rng.shuffle(&mut shapes);
    shapes.truncate(scaled(shapes.len()));
    shapes.extend([(1, 1100, 19), (3, 1400, 17), (13, 1050, 5), (1, 33, 1100), (10, 3, 1040), (590, 2, 70)]);
    shapes.extend([(2, 128, 7), (5, 129, 20), (2, 300, 80), (1, 16_500, 5)]);
    if !ukernel_tests::SMALL {
        shapes.extend([(9, 700, 200), (600, 3, 230)]);
    }
    shapes
}

/// A pool with more threads than the work of any test divides into evenly.
#[cfg(feature = "rayon")]
fn pool() -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap()
}
