//! The fast layer, whose weights are packed once.

use core::fmt;

use super::kernels::{Kernels, Start};
use super::packed::{Call, Packed};
use super::product::Finish;
#[cfg(feature = "quant")]
use super::quant::Staged;
use super::scratch::Buffer;
use super::types::Weight;
use crate::error::agree;
use crate::threads::Threads;
use crate::{Cpu, Error, Matrix, MatrixMut, Op, SummedIn, Supports, Unary, op};

/// A linear layer, `y = bias + x · wᵀ`, with its weights of type `W` packed for one CPU.
///
/// It sums in f32, or in f64 for f64 weights. A row's result does not depend on the other rows, the
/// tile or the number of threads. Sums are blocked, at places that depend on the number of inputs alone,
/// and the bias is added to the finished sum: on uniform data in [0, 1) the relative error of an f32
/// result stays below 1.5e-6 up to 10⁸ inputs. A layer of at most 4 outputs with at least 16 inputs
/// for each takes dot products, which are as accurate, in an order that depends on the instruction set.
/// NaN and infinities pass through; [`Cpu::linear_checked`] refuses them.
///
/// ```
/// use ukernel::{Linear, Matrix, MatrixMut, op};
///
/// let w = Matrix::new(&[1.0f32, 2.0, -3.0, -4.0], 2, 2)?;
/// let layer = Linear::new(ukernel::select(), w, Some(&[0.5, 0.5]))?.activation(op::Relu);
///
/// let mut y = [0.0; 2];
/// layer.run(Matrix::new(&[1.0, 1.0], 1, 2)?, MatrixMut::new(&mut y, 1, 2)?)?;
/// assert_eq!(y, [3.5, 0.0]);
/// # Ok::<(), ukernel::Error>(())
/// ```
#[derive(Clone)]
pub struct Linear<W: Weight = f32> {
    tile: Tile<W>,
    inputs: usize,
    outputs: usize,
    weights: Weights<W>,
    bias: Option<Buffer<W::Param>>,
    accumulate: bool,
    activation: Option<Unary<W::Param>>,
    clamp: Option<Unary<W::Param>>,
}

#[derive(Clone)]
enum Weights<W: Weight> {
    Packed(Packed<W>),
    #[cfg(feature = "quant")]
    Staged(Staged<W::Param>),
}

impl<W: Weight> Linear<W> {
    /// Copies and packs `w`, which is `outputs × inputs`, and a bias for each output.
    ///
    /// # Errors
    /// If the bias has another length.
    pub fn new(cpu: Cpu, w: Matrix<W>, bias: Option<&[W]>) -> Result<Self, Error> {
        Self::with_tile(cpu.tile(), w, bias)
    }

    /// Like [`new`](Self::new), for one of [`Tile::variants`].
    ///
    /// # Errors
    /// If the bias has another length.
    pub fn with_tile(tile: Tile<W>, w: Matrix<W>, bias: Option<&[W]>) -> Result<Self, Error> {
        let bias = bias.map(|bias| tile.pad_bias(bias, w.rows())).transpose()?;
        Ok(Self::of(tile, w.rows(), w.cols(), Weights::Packed(Packed::new(tile.0, w)), bias))
    }

    fn of(
        tile: Tile<W>,
        outputs: usize,
        inputs: usize,
        weights: Weights<W>,
        bias: Option<Buffer<W::Param>>,
    ) -> Self {
        Self { tile, inputs, outputs, weights, bias, accumulate: false, activation: None, clamp: None }
    }

    /// Replaces the bias by one of any type that the layer reads, such as f32 beside f16 weights.
    ///
    /// # Errors
    /// If there is not one element for each output.
    pub fn with_bias<B: SummedIn<W::Param>>(self, bias: &[B]) -> Result<Self, Error> {
        Ok(Self { bias: Some(self.tile.pad_bias(bias, self.outputs)?), ..self })
    }

    /// Adds the output's old value to each sum, before the activation: `y = f(y + bias + x · wᵀ)`.
    #[must_use]
    pub fn accumulate(self) -> Self {
        Self { accumulate: true, ..self }
    }

    /// Applies a unary op, such as [`op::Relu`] or [`op::Gelu`], to the sums while they are in cache.
    ///
    /// It is the op's own kernel, in the tier of the layer's [`Cpu`], and replaces any earlier activation.
    #[must_use]
    #[track_caller]
    pub fn activation<O>(self, op: O) -> Self
    where
        O: Supports<W::Param> + Op<Kernel<W::Param> = Unary<W::Param>>,
    {
        Self { activation: Some(self.tile.0.cpu().kernel(op)), ..self }
    }

    /// Clamps each result, after the activation. NaN passes through.
    ///
    /// # Panics
    /// If a bound is NaN, or `min > max`.
    #[must_use]
    #[track_caller]
    pub fn clamp(self, min: W::Param, max: W::Param) -> Self {
        Self { clamp: Some(self.tile.0.cpu().kernel(op::Clamp(min, max))), ..self }
    }

    /// The columns of an input.
    pub fn inputs(&self) -> usize {
        self.inputs
    }

    /// The columns of an output.
    pub fn outputs(&self) -> usize {
        self.outputs
    }

    /// The name of its [`Tile`], or that of its kernels for quantised weights.
    pub fn name(&self) -> &'static str {
        match &self.weights {
            Weights::Packed(_) => self.tile.name(),
            #[cfg(feature = "quant")]
            Weights::Staged(staged) => staged.name(),
        }
    }

    /// The memory that its packed weights take.
    pub fn packed_bytes(&self) -> usize {
        match &self.weights {
            Weights::Packed(packed) => packed.bytes(),
            #[cfg(feature = "quant")]
            Weights::Staged(staged) => staged.bytes(),
        }
    }

    /// Computes a row of `y` for each row of `x`, of which there may be none.
    ///
    /// `x` and `y` each have the type of the sums or a narrower one; a narrow result is rounded once.
    /// It takes up to 96 KiB of stack for narrow types and long sums, and allocates nothing unless the layer
    /// comes from blocks or rounds its inputs.
    ///
    /// # Errors
    /// If the shapes disagree.
    pub fn run<X: SummedIn<W::Param>, Y: SummedIn<W::Param>>(
        &self,
        x: Matrix<X>,
        y: MatrixMut<Y>,
    ) -> Result<(), Error> {
        self.run_on(Threads::Caller, x, y)
    }

    /// [`run`](Self::run) on the current rayon pool, with the same bits. Small work stays on this thread.
    ///
    /// # Errors
    /// If the shapes disagree.
    #[cfg(feature = "rayon")]
    pub fn par_run<X: SummedIn<W::Param>, Y: SummedIn<W::Param>>(
        &self,
        x: Matrix<X>,
        y: MatrixMut<Y>,
    ) -> Result<(), Error> {
        self.run_on(Threads::Pool, x, y)
    }

    fn run_on<X: SummedIn<W::Param>, Y: SummedIn<W::Param>>(
        &self,
        threads: Threads,
        x: Matrix<X>,
        y: MatrixMut<Y>,
    ) -> Result<(), Error> {
        agree(("columns of x", x.cols()), ("inputs of the layer", self.inputs))?;
        agree(("rows of y", y.rows()), ("rows of x", x.rows()))?;
        agree(("columns of y", y.cols()), ("outputs of the layer", self.outputs))?;
        let steps = || self.activation.iter().chain(&self.clamp);
        let finish: Finish<W::Param> = &|sums| steps().for_each(|step| step.run_in_place(sums));
        let start = Start { bias: self.bias.as_deref(), resume: self.accumulate, in_order: false };
        let call = Call { x, start, finish: steps().next().map(|_| finish), y, threads };
        match &self.weights {
            Weights::Packed(packed) => packed.run(call),
            #[cfg(feature = "quant")]
            Weights::Staged(staged) => staged.run(self.tile.0.cpu(), call),
        }
        Ok(())
    }

    /// Rounds each input before it is multiplied, which is lossy and up to three times as fast.
    ///
    /// | Weights | Inputs become |
    /// |---|---|
    /// | Quantised | 8 bits, with an f32 scale for each 32. Each moves by at most 1/254 of the largest of those |
    /// | bf16 | bf16. Subnormal inputs, weights and sums may count as zero |
    /// | Any other | what they were |
    ///
    /// With quantised weights every instruction set that has FMA gives the same bits. A row with a NaN or an infinity
    /// has no finite sum.
    #[cfg(feature = "quant")]
    #[must_use]
    pub fn round_inputs(self) -> Self {
        let rounding = match &self.weights {
            Weights::Packed(packed) => Staged::rounding_for(packed),
            Weights::Staged(staged) => staged.rounding(),
        };
        Self { weights: rounding.map_or(self.weights, Weights::Staged), ..self }
    }
}

/// Nothing implements it, since the compiler does not name the feature of a missing method.
#[cfg(not(feature = "quant"))]
#[diagnostic::on_unimplemented(message = "`round_inputs` needs ukernel's Cargo feature `quant`")]
pub trait Rounds {}

#[cfg(not(feature = "quant"))]
#[doc(hidden)]
impl<W: Weight> Linear<W> {
    pub fn round_inputs(self) -> Self
    where
        W: Rounds,
    {
        unreachable!("no type is `Rounds`")
    }
}

#[cfg(feature = "quant")]
impl Linear<f32> {
    /// Copies and packs weights in any of GGUF's formats, and a bias for each output.
    ///
    /// Nothing is lost: with quantised weights the results have the bits of a layer on the decoded ones, unless
    /// that layer takes dot products. [`round_inputs`](Self::round_inputs) trades some accuracy for speed.
    ///
    /// # Errors
    /// If the bias has another length.
    ///
    /// ```
    /// use ukernel::quant::{self, Blocks, Format};
    /// use ukernel::{Linear, Matrix, MatrixMut};
    ///
    /// let cpu = ukernel::select();
    /// let bytes = quant::encode(cpu, Format::Q4_0, Matrix::new(&[0.5f32; 64], 2, 32)?)?;
    /// let layer = Linear::from_blocks(cpu, Blocks::new(Format::Q4_0, &bytes, 2, 32)?, None)?;
    ///
    /// let mut y = [0.0f32; 2];
    /// layer.run(Matrix::from_row(&[1.0f32; 32]), MatrixMut::from_row(&mut y))?;
    /// assert_eq!(y, [16.0, 16.0]);
    /// # Ok::<(), ukernel::Error>(())
    /// ```
    pub fn from_blocks(cpu: Cpu, w: crate::quant::Blocks, bias: Option<&[f32]>) -> Result<Self, Error> {
        let tile = cpu.tile();
        let bias = bias.map(|bias| tile.pad_bias(bias, w.rows())).transpose()?;
        Ok(Self::of(tile, w.rows(), w.cols(), Weights::Staged(Staged::new(cpu, w)), bias))
    }
}

impl<W: Weight> fmt::Debug for Linear<W> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Linear")
            .field("tile", &format_args!("{}", self.name()))
            .field("inputs", &self.inputs)
            .field("outputs", &self.outputs)
            .field("accumulate", &self.accumulate)
            .field("activation", &self.activation)
            .field("clamp", &self.clamp)
            .finish_non_exhaustive()
    }
}

/// The block of sums that a product with weights of type `W` keeps in registers. Only a tuner or a
/// test needs to choose one: all the tiles of an instruction set give the same bits.
#[derive(Clone, Copy)]
pub struct Tile<W: Weight>(pub(crate) Kernels<W, W, W::Param>);

impl Cpu {
    /// The tile that [`Linear::new`] and [`matmul`](Self::matmul) use.
    pub fn tile<W: Weight>(self) -> Tile<W> {
        Tile(Kernels::tuned(self, W::PLAIN))
    }
}

impl<W: Weight> Tile<W> {
    /// Its type, ISA, and rows × vectors, such as `f32_linear_avx512_6x4`.
    pub fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The tuned tile and, with the feature `all-variants`, the other shapes.
    pub fn variants(&self) -> impl Iterator<Item = Self> + use<W> {
        Kernels::variants(self.0.cpu(), W::PLAIN).map(Self)
    }

    fn pad_bias<B: SummedIn<W::Param>>(self, bias: &[B], outputs: usize) -> Result<Buffer<W::Param>, Error> {
        agree(("elements of bias", bias.len()), ("rows of w", outputs))?;
        Ok(self.0.widen_bias(bias))
    }
}

impl<W: Weight> fmt::Debug for Tile<W> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
