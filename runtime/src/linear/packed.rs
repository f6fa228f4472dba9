//! Float weights that are packed once.

use super::floats::{Floats, Weights};
use super::kernels::{Kernels, Start};
use super::product::{Finish, Product};
use super::scratch::{Buffer, dense};
use super::types::Weight;
use crate::threads::Threads;
use crate::{Matrix, MatrixMut, SummedIn};

/// What a layer gives its weights to compute: `y = finish(start + x · wᵀ)`. The shapes agree.
pub(super) struct Call<'a, X, Y, S> {
    pub x: Matrix<'a, X>,
    pub start: Start<'a, S>,
    pub finish: Option<Finish<'a, S>>,
    pub y: MatrixMut<'a, Y>,
    pub threads: Threads,
}

#[derive(Clone)]
pub(super) struct Packed<W: Weight> {
    pub kernels: Kernels<W, W, W::Param>,
    pub inputs: usize,
    pub outputs: usize,
    pub stored: Stored<W>,
}

#[derive(Clone)]
pub(super) enum Stored<W: Weight> {
    Panels(Buffer<W>),
    /// Row by row, for a layer whose outputs would leave most of a tile's lanes idle.
    Narrow(Buffer<W::Param>),
}

impl<W: Weight> Packed<W> {
    /// Packs an `outputs × inputs` matrix.
    pub fn new(kernels: Kernels<W, W, W::Param>, w: Matrix<W>) -> Self {
        let (outputs, inputs) = (w.rows(), w.cols());
        let stored = if outputs <= 4 && inputs >= 16 * outputs {
            let mut rows = Buffer::zeroed(outputs * inputs);
            W::widen(kernels.cpu(), w, dense(&mut rows, outputs, inputs));
            Stored::Narrow(rows)
        } else {
            let mut packed = Buffer::zeroed(kernels.packed_len(outputs, inputs));
            kernels.pack_by_output(w, &mut packed);
            Stored::Panels(packed)
        };
        Self { kernels, inputs, outputs, stored }
    }

    pub fn bytes(&self) -> usize {
        match &self.stored {
            Stored::Panels(packed) => size_of_val(&**packed),
            Stored::Narrow(rows) => size_of_val(&**rows),
        }
    }

    pub fn run<X: SummedIn<W::Param>, Y: SummedIn<W::Param>>(&self, call: Call<X, Y, W::Param>) {
        let (Self { kernels, inputs, outputs, .. }, Call { x, start, finish, y, threads }) = (self, call);
        let weights = match &self.stored {
            Stored::Panels(packed) => Weights::Packed(kernels.panels(packed, *outputs, *inputs)),
            Stored::Narrow(rows) => {
                Weights::Narrow(Matrix::new(rows, *outputs, *inputs).expect("it has that size"))
            }
        };
        Product { factors: Floats { kernels: *kernels, x, weights }, start, finish }.write(y, threads);
    }
}
