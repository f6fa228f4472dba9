//! Attention, and the rotary embedding that goes before it.

mod blocks;
mod kernels;
mod means;
mod rope;
mod tokens;

use core::ops::Range;

pub use rope::{Rope, Rotation};

use crate::error::{agree, broadcast_stride};
use crate::threads::Threads;
use crate::{Cpu, Error, Matrix, MatrixMut, SummedIn, op};

/// The keys in one step of the running softmax.
const KEYS: usize = 256;
/// The most tokens that read the cache where it lies. For more, packing it pays.
const FEW: usize = 6;

/// `softmax(q · kᵀ · scale + mask) · v`, for all the heads of a layer.
///
/// Scores and sums are f32, and each operand is f32, f16 or bf16. On ordinary f32 data an error is within 10⁻⁵ of the
/// largest `|v|`. A query that sees no key gives zeros. Its memory does not grow with `tokens × length`.
///
/// ```
/// use ukernel::{Attention, Matrix, MatrixMut};
///
/// // Two query heads of one element share a key head.
/// let attention = Attention::new(ukernel::select(), 2, 1, 1)?.causal();
/// let (q, k, v) = ([0.0f32; 4], [1.0f32, 2.0], [10.0f32, 20.0]);
/// let mut y = [0.0f32; 4];
/// attention.run(Matrix::new(&q, 2, 2)?, Matrix::new(&k, 2, 1)?, Matrix::new(&v, 2, 1)?, MatrixMut::new(&mut y, 2, 2)?)?;
/// assert_eq!(y, [10.0, 10.0, 15.0, 15.0]);
/// # Ok::<(), ukernel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Attention {
    cpu: Cpu,
    kv_heads: usize,
    /// The query heads for each key head.
    group: usize,
    size: usize,
    scale: f32,
    causal: bool,
    window: usize,
    threads: Threads,
}

impl Attention {
    /// Query head `h` reads key and value head `h / (heads / kv_heads)`. The scale is `1 / √head_size`.
    ///
    /// # Errors
    /// If a count is zero, `kv_heads` does not divide `heads`, or `heads · head_size` overflows.
    pub fn new(cpu: Cpu, heads: usize, kv_heads: usize, head_size: usize) -> Result<Self, Error> {
        if heads.checked_mul(head_size).is_none_or(|width| width == 0) || !heads.is_multiple_of(kv_heads) {
            return Err(Error::BadHeads { heads, kv_heads, head_size });
        }
        let mut root = [head_size as f64];
        cpu.kernel(op::Sqrt).run_in_place(&mut root);
        let (group, scale) = (heads / kv_heads, (1.0 / root[0]) as f32);
        Ok(Self {
            cpu,
            kv_heads,
            group,
            size: head_size,
            scale,
            causal: false,
            window: usize::MAX,
            threads: Threads::Caller,
        })
    }

    /// Hides from each query the keys after its own. The last query stands at the last key, so one call serves a
    /// prompt, a later chunk of it, and a single token. A hidden key or value never matters, even if it is NaN.
    #[must_use]
    pub fn causal(self) -> Self {
        Self { causal: true, ..self }
    }

    /// Hides the keys that are `keys` or more places from a query's own, on either side. So with
    /// [`causal`](Self::causal) a query sees the last `keys`, its own included.
    #[must_use]
    pub fn window(self, keys: usize) -> Self {
        Self { window: keys, ..self }
    }

    /// Replaces the scale.
    #[must_use]
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Shares the work among the threads of the current rayon pool, with the same bits. Small work stays on the caller's.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn parallel(self) -> Self {
        Self { threads: Threads::Pool, ..self }
    }

    /// `q` and `y` are `tokens × heads · head_size`, and `k` and `v` are `length × kv_heads · head_size`.
    ///
    /// # Errors
    /// If the shapes disagree.
    pub fn run(
        &self,
        q: Matrix<impl SummedIn<f32>>,
        k: Matrix<impl SummedIn<f32>>,
        v: Matrix<impl SummedIn<f32>>,
        y: MatrixMut<impl SummedIn<f32>>,
    ) -> Result<(), Error> {
        Call { attention: self, q, k, v, mask: None }.run(y)
    }

    /// Like [`run`](Self::run), with a mask that is added to the scores of every head. It has a column for each key,
    /// and a row for each token or one row for all. A key masked with −∞ gets the weight 0.
    ///
    /// # Errors
    /// If the shapes disagree.
    pub fn run_masked(
        &self,
        q: Matrix<impl SummedIn<f32>>,
        k: Matrix<impl SummedIn<f32>>,
        v: Matrix<impl SummedIn<f32>>,
        mask: Matrix<f32>,
        y: MatrixMut<impl SummedIn<f32>>,
    ) -> Result<(), Error> {
        broadcast_stride(("rows of mask", mask), ("rows of q", q.rows()))?;
        agree(("columns of mask", mask.cols()), ("rows of k", k.rows()))?;
        Call { attention: self, q, k, v, mask: Some(mask) }.run(y)
    }

    /// The columns of a head.
    fn head(&self, head: usize) -> Range<usize> {
        head * self.size..(head + 1) * self.size
    }

    /// The distance between two heads in scratch memory: whole vectors.
    fn padded(&self) -> usize {
        self.cpu.tile::<f32>().0.padded(self.size)
    }
}

/// The operands of one call.
struct Call<'a, Q, K, V> {
    attention: &'a Attention,
    q: Matrix<'a, Q>,
    k: Matrix<'a, K>,
    v: Matrix<'a, V>,
    mask: Option<Matrix<'a, f32>>,
}

impl<Q: SummedIn<f32>, K: SummedIn<f32>, V: SummedIn<f32>> Call<'_, Q, K, V> {
    fn run(&self, y: MatrixMut<impl SummedIn<f32>>) -> Result<(), Error> {
        let (Self { q, k, v, .. }, &Attention { kv_heads, group, size, .. }) = (self, self.attention);
        agree(("columns of q", q.cols()), ("elements of all heads", kv_heads * group * size))?;
        agree(("columns of k", k.cols()), ("elements of all key heads", kv_heads * size))?;
        agree(("columns of v", v.cols()), ("columns of k", k.cols()))?;
        agree(("rows of v", v.rows()), ("rows of k", k.rows()))?;
        agree(("rows of y", y.rows()), ("rows of q", q.rows()))?;
        agree(("columns of y", y.cols()), ("columns of q", q.cols()))?;
        match q.rows() {
            0 => {}
            1..=FEW => self.by_tokens(y),
            _ => self.by_blocks(y),
        }
        Ok(())
    }

    /// The keys that a token sees. Neither end falls as the token rises.
    fn visible(&self, token: usize) -> Range<usize> {
        let (&Attention { causal, window, .. }, length) = (self.attention, self.k.rows());
        let own = token as i128 + length as i128 - self.q.rows() as i128;
        let end = own + if causal { window.min(1) } else { window } as i128;
        let [start, end] = [own + 1 - window as i128, end].map(|key| key.clamp(0, length as i128) as usize);
        start.min(end)..end
    }

    /// The keys that any of some tokens sees.
    fn visible_to(&self, tokens: Range<usize>) -> Range<usize> {
        self.visible(tokens.start).start..self.visible(tokens.end - 1).end
    }

    /// The threads for this call, which take part only if it has so many multiplications.
    fn threads(&self, least: usize) -> Threads {
        let work = (self.q.rows() * self.q.cols()).saturating_mul(self.visible(self.q.rows() - 1).len());
        if work < least { Threads::Caller } else { self.attention.threads }
    }

    /// Writes some queries, times the scale, to padded rows.
    fn scaled(&self, q: Matrix<Q>, to: &mut [f32]) {
        let Attention { cpu, scale, .. } = *self.attention;
        let padded = self.attention.padded();
        let to = &mut to[..q.rows() * padded];
        Q::widen(cpu, q, crate::linear::scratch::dense(to, q.rows(), padded).block(.., ..q.cols()));
        cpu.kernel(op::Mul).run_in_place_left(to, scale);
    }

    /// Adds the mask, if there is one, to the scores of some keys: a row for each token, or all rows for one.
    fn add_mask(&self, tokens: Range<usize>, keys: Range<usize>, scores: MatrixMut<f32>) {
        if let Some(mask) = self.mask {
            kernels::hide(
                self.attention.cpu,
                scores,
                mask.block(if mask.rows() == 1 { 0..1 } else { tokens }, keys),
            );
        }
    }
}

/// The part of a range that lies within another, which is empty at one end of that if there is none.
fn within(range: Range<usize>, bounds: &Range<usize>) -> Range<usize> {
    range.start.clamp(bounds.start, bounds.end)..range.end.clamp(bounds.start, bounds.end)
}

/// Cuts a range at the multiples of `step`.
fn cut(range: Range<usize>, step: usize) -> impl Iterator<Item = Range<usize>> {
    let steps = if range.is_empty() { 0..0 } else { range.start / step..range.end.div_ceil(step) };
    steps.map(move |k| within(k * step..(k + 1) * step, &range))
}
