//! The forward pass.

use crate::pooling::Pooling;
use crate::weights::{Norm, Weights};
use crate::{Files, Profile, Workspace};
use anyhow::{Result, ensure};
use ukernel::{Attention, Cpu, Matrix, MatrixMut, op};

/// A BERT encoder, followed by pooling.
pub struct Model {
    cpu: Cpu,
    weights: Weights,
    pooling: Pooling,
}

impl Model {
    /// Reads `config.json`, `model.safetensors` and the settings of the pooling.
    pub fn load(cpu: Cpu, files: &Files) -> Result<Model> {
        // A few ULP in GELU are far less than an embedding shows.
        let cpu = cpu.fast();
        Ok(Model { cpu, weights: Weights::load(cpu, files)?, pooling: Pooling::load(files)? })
    }

    /// The embedding of one sentence. The time of each kernel is added to `profile`.
    pub fn embed(
        &self,
        tokens: &[u32],
        workspace: &mut Workspace,
        profile: &mut Profile,
    ) -> Result<Vec<f32>> {
        let config = &self.weights.config;
        let (n, width, inner) = (tokens.len(), config.hidden_size, config.intermediate_size);
        let most = config.max_position_embeddings;
        ensure!((1..=most).contains(&n), "the model takes 1 to {most} tokens, not {n}");

        let heads = config.num_attention_heads;
        let attention = Attention::new(self.cpu, heads, heads, width / heads)?;
        let columns = [width, 3 * width, width, inner];
        let [mut x, mut projected, mut attended, mut expanded] = workspace.matrices(n, columns);

        profile.time("add: embeddings", || self.look_up(tokens, x.reborrow()))?;
        self.normalize(&self.weights.norm, x.reborrow(), profile)?;
        for layer in &self.weights.layers {
            profile.time("linear: queries, keys, values", || {
                layer.project.run(x.as_matrix(), projected.reborrow())
            })?;
            let [q, k, v] =
                [0, 1, 2].map(|part| projected.as_matrix().block(.., part * width..(part + 1) * width));
            profile.time("attention", || attention.run(q, k, v, attended.reborrow()))?;
            profile.time("linear + add: attention output", || {
                layer.merge.run(attended.as_matrix(), x.reborrow())
            })?;
            self.normalize(&layer.attention_norm, x.reborrow(), profile)?;
            profile
                .time("linear + gelu: expansion", || layer.expand.run(x.as_matrix(), expanded.reborrow()))?;
            profile.time("linear + add: contraction", || {
                layer.contract.run(expanded.as_matrix(), x.reborrow())
            })?;
            self.normalize(&layer.output_norm, x.reborrow(), profile)?;
        }
        profile.time("matmul, sum_squares: pooling", || self.pool(x.as_matrix()))
    }

    fn look_up(&self, tokens: &[u32], x: MatrixMut<f32>) -> Result<()> {
        let Weights { config, words, positions, .. } = &self.weights;
        let words = Matrix::new(words, config.vocab_size, x.cols())?;
        let positions = Matrix::new(positions, x.rows(), x.cols())?;
        for ((&token, position), row) in tokens.iter().zip(positions.iter_rows()).zip(x.into_rows()) {
            ensure!(
                (token as usize) < words.rows(),
                "token {token} is not among the model's {}",
                words.rows()
            );
            self.cpu.kernel(op::Add).run(words.row(token as usize), position, row);
        }
        Ok(())
    }

    fn normalize(&self, norm: &Norm, x: MatrixMut<f32>, profile: &mut Profile) -> Result<()> {
        let (kernel, eps) = (self.cpu.kernel(op::LayerNorm), self.weights.config.layer_norm_eps);
        Ok(profile.time("layer_norm", || kernel.run_in_place(x, &norm.gain, &norm.offset, eps))?)
    }

    fn pool(&self, x: Matrix<f32>) -> Result<Vec<f32>> {
        let (cpu, mut mean) = (self.cpu, vec![0.0; x.cols()]);
        let x = if self.pooling.first_token { x.block(..1, ..) } else { x };
        let shares = vec![1.0 / x.rows() as f32; x.rows()];
        cpu.matmul(Matrix::from_row(&shares), x, MatrixMut::from_row(&mut mean))?;
        if self.pooling.normalize {
            scale_to_unit_length(cpu, &mut mean);
        }
        Ok(mean)
    }
}

/// Scales a vector to length 1. Like PyTorch, it takes a length to be at least 10⁻¹², so zeros stay zeros.
pub fn scale_to_unit_length(cpu: Cpu, vector: &mut [f32]) {
    let mut scale = [cpu.kernel(op::SumSquares).run(vector).max(1e-24)];
    cpu.kernel(op::Rsqrt).run_in_place(&mut scale);
    cpu.kernel(op::Mul).run_in_place_left(vector, scale[0]);
}
