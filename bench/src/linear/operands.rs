//! The matrices of one product.

use std::cell::RefCell;
use std::marker::PhantomData;

use bytemuck::{Pod, cast_slice_mut};
use ukernel::{Matrix, MatrixMut, Weight, bf16, f16};

use crate::buffer::Buffer;

/// Rows, inputs and outputs.
pub type Shape = [usize; 3];

/// An element type.
pub trait Real: Weight + Pod {
    /// A value that the type holds exactly.
    fn exact(value: f32) -> Self;
}

macro_rules! reals {
    ($($type:ty: $from:expr),*) => {$(
        impl Real for $type {
            fn exact(value: f32) -> Self {
                $from(value)
            }
        }
    )*};
}
reals!(f16: f16::from_f32, bf16: bf16::from_f32, f32: f32::from, f64: f64::from);

/// Operands that a contender writes, and that are inspected between its calls.
pub type Shared<T> = RefCell<Operands<T>>;

/// `x`, `w`, a bias of zeros and `y`. The values are eighths, the same in every type, whose sums
/// are exact in any order.
pub struct Operands<T> {
    shape: Shape,
    /// Whether `w` is `inputs × outputs`, and not `outputs × inputs`.
    pub by_input: bool,
    buffers: [Buffer; 4],
    element: PhantomData<T>,
}

impl<T: Real> Operands<T> {
    pub fn new(shape @ [rows, inputs, outputs]: Shape, by_input: bool) -> Shared<T> {
        let lens = [rows * inputs, outputs * inputs, outputs, rows * outputs];
        let mut buffers = lens.map(|len| Buffer::new(len * size_of::<T>(), 0));
        let mut rng = fastrand::Rng::with_seed(1);
        for buffer in &mut buffers[..2] {
            cast_slice_mut(buffer.bytes()).fill_with(|| T::exact(f32::from(rng.i8(-8..=8)) / 8.0));
        }
        RefCell::new(Self { shape, by_input, buffers, element: PhantomData })
    }

    pub fn views(&mut self) -> (Matrix<'_, T>, Matrix<'_, T>, &[T], MatrixMut<'_, T>) {
        let [rows, inputs, outputs] = self.shape;
        let [x, w, bias, y] = self.buffers.each_mut().map(|buffer| cast_slice_mut(buffer.bytes()));
        let w = if self.by_input { Matrix::new(w, inputs, outputs) } else { Matrix::new(w, outputs, inputs) };
        (Matrix::new(x, rows, inputs).unwrap(), w.unwrap(), bias, MatrixMut::new(y, rows, outputs).unwrap())
    }

    /// Whether a sample of `y`, its corners included, holds the product. Clears `y` for the next contender.
    pub fn take_product(&mut self) -> bool {
        let ([rows, _, outputs], by_input) = (self.shape, self.by_input);
        let (x, w, _, mut y) = self.views();
        let weight =
            |output: usize, input: usize| if by_input { w.row(input)[output] } else { w.row(output)[input] };
        let right = (0..81).map(|i| (i / 9 * (rows - 1) / 8, i % 9 * (outputs - 1) / 8)).all(|(row, col)| {
            let sum: f64 =
                x.row(row).iter().enumerate().map(|(k, &x)| x.into() * weight(col, k).into()).sum();
            y.row_mut(row)[col] == T::exact(sum as f32)
        });
        self.buffers[3].bytes().fill(0xff);
        right
    }
}
