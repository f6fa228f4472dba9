//! The weights of layers that come from GGUF's blocks, or that round their inputs.

mod codes;
mod factors;
mod pairs;

use alloc::sync::Arc;
use core::any::Any;
use core::panic::RefUnwindSafe;

use super::even_spans;
use super::packed::{Call, Packed};
use super::scratch::{Buffer, dense};
use super::types::Weight;
use crate::quant::{Blocks, Format};
use crate::{Cpu, Element, Matrix, SummedIn, bf16, f16};
use factors::Quantised;

/// The most elements of `x` or `y` in one stage, unless that is fewer than [`LEAST_ROWS`].
const STAGE: usize = 1 << 21;
/// Enough rows to pay for reading the weights again.
const LEAST_ROWS: usize = 96;

/// Weights of any kind, between inputs and outputs of type `S`. A program compiles only the kinds that it makes.
trait Weights<S>: Send + Sync + RefUnwindSafe {
    fn name(&self) -> &'static str;
    fn bytes(&self) -> usize;
    fn run(&self, call: Call<S, S, S>);
    /// The same weights for rounded inputs, unless that changes nothing.
    fn rounding(self: Arc<Self>) -> Option<Staged<S>>;
}

/// Such weights, which take the rows of a call in stages, so that its scratch memory is bounded.
#[derive(Clone)]
pub(super) struct Staged<S>(Arc<dyn Weights<S>>);

impl Staged<f32> {
    pub fn new(cpu: Cpu, w: Blocks) -> Self {
        fn floats<W: Weight<Param = f32> + RefUnwindSafe>(cpu: Cpu, w: Blocks) -> Staged<f32> {
            let elements = w.elements::<W>();
            let matrix = Matrix::new(&elements, w.rows(), w.cols()).expect("the view was checked");
            Staged(Arc::new(Packed::new(cpu.tile().0, matrix)))
        }
        match w.format() {
            Format::F32 => floats::<f32>(cpu, w),
            Format::F16 => floats::<f16>(cpu, w),
            Format::BF16 => floats::<bf16>(cpu, w),
            _ => Self(Arc::new(Quantised::new(cpu, w))),
        }
    }
}

impl<S: Element> Staged<S> {
    /// Packed floats for rounded inputs, unless that changes nothing.
    pub fn rounding_for<W: Weight<Param = S>>(packed: &Packed<W>) -> Option<Self> {
        let staged = pairs::rounding((packed as &dyn Any).downcast_ref()?);
        (&staged as &dyn Any).downcast_ref().cloned()
    }

    pub fn rounding(&self) -> Option<Self> {
        self.0.clone().rounding()
    }

    pub fn name(&self) -> &'static str {
        self.0.name()
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }

    pub fn run<X: SummedIn<S>, Y: SummedIn<S>>(&self, cpu: Cpu, call: Call<X, Y, S>) {
        let Call { x, start, finish, mut y, threads } = call;
        if y.is_empty() {
            return;
        }
        let (inputs, outputs) = (x.cols(), y.cols());
        let height = (STAGE / inputs.max(outputs)).max(LEAST_ROWS).min(x.rows());
        let stage = |index, cols| Buffer::zeroed(if index == S::INDEX { 0 } else { height * cols });
        let (mut wide, mut sums) = (stage(X::INDEX, inputs), stage(Y::INDEX, outputs));
        for rows in even_spans(0..x.rows(), height) {
            let (x, mut y) = (X::widened(cpu, x.block(rows.clone(), ..), &mut wide), y.block(rows, ..));
            if let Some(y) = Y::as_sums_mut(y.reborrow()) {
                self.0.run(Call { x, start, finish, y, threads });
                continue;
            }
            let mut sums = dense(&mut sums, y.rows(), outputs);
            if start.resume {
                Y::widen(cpu, y.as_matrix(), sums.reborrow());
            }
            self.0.run(Call { x, start, finish, y: sums.reborrow(), threads });
            Y::narrow(cpu, sums.as_matrix(), y);
        }
    }
}

impl<W: Weight<Param = f32> + RefUnwindSafe> Weights<f32> for Packed<W> {
    fn name(&self) -> &'static str {
        self.kernels.name()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    fn run(&self, call: Call<f32, f32, f32>) {
        self.run(call);
    }

    fn rounding(self: Arc<Self>) -> Option<Staged<f32>> {
        Staged::rounding_for(&self)
    }
}
