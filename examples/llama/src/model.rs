//! The forward pass.

use crate::source::{Config, Source};
use crate::weights::{self, Weights};
use anyhow::{Result, bail, ensure};
use example_common::{Profile, Workspace};
use ukernel::quant::Format;
use ukernel::{Attention, Cpu, Matrix, MatrixMut, Rope, SummedIn, op};

/// The most tokens in one pass.
const BATCH: usize = 256;

/// A model in the middle of a text. Its cache has elements of type `C`.
pub struct Model<C> {
    pub cpu: Cpu,
    pub config: Config,
    pub profile: Profile,
    weights: Weights,
    attention: Attention,
    rope: Rope,
    /// For each layer, the keys and the values of the tokens so far.
    cache: Vec<[Vec<C>; 2]>,
    length: usize,
    workspace: Workspace,
}

impl<C: SummedIn<f32>> Model<C> {
    /// With `fast`, the layers round their inputs, and the activation is that of the fast tier.
    pub fn load(source: Source, quantise: Option<Format>, fast: bool) -> Result<Self> {
        let (cpu, config) = (if fast { ukernel::select().fast() } else { ukernel::select() }, source.config);
        let attention =
            Attention::new(cpu, config.heads, config.kv_heads, config.head_size)?.causal().parallel();
        let rope = Rope::new(cpu, config.head_size, config.rope_base)?;
        let rope = if config.split_pairs { rope.split_pairs() } else { rope };
        let weights = weights::load(cpu, source, quantise, fast)?;
        let (cache, profile, workspace) =
            (vec![Default::default(); config.layers], Profile::default(), Workspace::default());
        Ok(Model { cpu, config, profile, weights, attention, rope, cache, length: 0, workspace })
    }

    pub fn vocabulary(&self) -> usize {
        self.weights.output.outputs()
    }

    /// Starts a new text.
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Refuses a text of so many tokens if it is too long.
    pub fn fit(&self, total: usize) -> Result<()> {
        let most = self.config.context;
        ensure!(total <= most, "the text has {total} tokens, which is past the model's context of {most}");
        Ok(())
    }

    /// Continues the text. Each row of `logits` is for one of the last tokens, which must be in one batch.
    pub fn read(&mut self, tokens: &[u32], logits: &mut [f32]) -> Result<()> {
        let (total, vocabulary) = (self.length + tokens.len(), self.vocabulary());
        self.fit(total)?;
        if let Some(token) = tokens.iter().find(|&&token| token as usize >= vocabulary) {
            bail!("the tokenizer gives token {token}, but the model has only {vocabulary}");
        }
        let kept = total * self.config.kv_heads * self.config.head_size;
        self.cache.iter_mut().flatten().for_each(|cache| cache.resize(kept, C::default()));
        for batch in tokens.chunks(BATCH) {
            let wanted = if self.length + batch.len() == total { logits.len() / vocabulary } else { 0 };
            self.pass(batch, MatrixMut::new(&mut logits[..wanted * vocabulary], wanted, vocabulary)?)?;
        }
        let sum = self.cpu.kernel(op::Sum).run(logits);
        ensure!(sum.is_finite(), "the logits are not finite, so some weights are damaged");
        Ok(())
    }

    fn pass(&mut self, tokens: &[u32], logits: MatrixMut<f32>) -> Result<()> {
        let Model { cpu, config, profile, weights, attention, .. } = self;
        let (queries, keys) = (config.heads * config.head_size, config.kv_heads * config.head_size);
        let (old, new) = (self.length, self.length + tokens.len());
        let columns = [config.width, config.width, queries + 2 * keys, queries, config.inner, config.inner];
        let [mut x, mut normed, mut projected, mut attended, mut gate, mut up] =
            self.workspace.matrices(tokens.len(), columns);
        let norm = cpu.kernel(op::RmsNorm).parallel();

        let rotation = profile.time("rope", || self.rope.at(old..new));
        for (&token, row) in tokens.iter().zip(x.reborrow().into_rows()) {
            profile.time("embeddings", || weights.embeddings.row(*cpu, token as usize, row));
        }
        for (number, (layer, cache)) in (1..).zip(weights.layers.iter().zip(&mut self.cache)) {
            profile.time("rms_norm", || {
                norm.run(x.as_matrix(), &layer.attention_gain, config.eps, normed.reborrow())
            })?;
            let mut first = 0;
            for part in &layer.project {
                let y = projected.block(.., first..first + part.outputs());
                profile.time("linear: queries, keys, values", || part.par_run(normed.as_matrix(), y))?;
                first += part.outputs();
            }
            profile.time("rope", || rotation.run_in_place(projected.block(.., ..queries + keys)))?;
            profile.time("convert: cache", || {
                for (cache, first) in cache.iter_mut().zip([queries, queries + keys]) {
                    let rows = projected.as_matrix().block(.., first..first + keys).iter_rows();
                    rows.zip(cache[old * keys..].chunks_mut(keys))
                        .for_each(|(row, to)| cpu.kernel(op::Convert).run(row, to));
                }
            });

            // From here on, the last layer needs only the tokens whose logits are wanted.
            let from = if number == config.layers { tokens.len() - logits.rows() } else { 0 };
            let [mut x, mut normed, mut attended, mut gate, mut up] =
                [&mut x, &mut normed, &mut attended, &mut gate, &mut up]
                    .map(|matrix| matrix.block(from.., ..));
            let q = projected.as_matrix().block(from.., ..queries);
            let (k, v) = (Matrix::new(&cache[0], new, keys)?, Matrix::new(&cache[1], new, keys)?);
            profile.time("attention", || attention.run(q, k, v, attended.reborrow()))?;
            profile.time("linear + add: attention output", || {
                layer.merge.par_run(attended.as_matrix(), x.reborrow())
            })?;

            profile.time("rms_norm", || {
                norm.run(x.as_matrix(), &layer.gate_gain, config.eps, normed.reborrow())
            })?;
            profile
                .time("linear + silu: gate", || layer.gate.par_run(normed.as_matrix(), gate.reborrow()))?;
            profile.time("linear: up", || layer.up.par_run(normed.as_matrix(), up.reborrow()))?;
            let rows = gate.reborrow().into_rows().zip(up.as_matrix().iter_rows());
            profile
                .time("mul", || rows.for_each(|(gate, up)| cpu.kernel(op::Mul).run_in_place_left(gate, up)));
            profile.time("linear + add: down", || layer.down.par_run(gate.as_matrix(), x.reborrow()))?;
        }
        let mut x = x.block(tokens.len() - logits.rows().., ..);
        profile.time("rms_norm", || norm.run_in_place(x.reborrow(), &weights.gain, config.eps))?;
        profile.time("linear: logits", || weights.output.par_run(x.as_matrix(), logits))?;
        self.length = new;
        Ok(())
    }
}
