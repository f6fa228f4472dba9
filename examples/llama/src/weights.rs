//! Packs a model's tensors into layers.

use crate::source::{Config, Source};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use ukernel::quant::{self, Blocks, Format};
use ukernel::{Cpu, Linear, Matrix, op};

/// One layer. The two products that end a residual branch add to their output.
pub struct Layer {
    pub attention_gain: Vec<f32>,
    /// Their outputs, side by side, are the queries, keys and values.
    pub project: Vec<Linear>,
    pub merge: Linear,
    pub gate_gain: Vec<f32>,
    pub gate: Linear,
    pub up: Linear,
    pub down: Linear,
}

pub struct Weights<'a> {
    /// Its rows are read from the file as they are needed.
    pub embeddings: Blocks<'a>,
    pub layers: Vec<Layer>,
    pub gain: Vec<f32>,
    pub output: Linear,
}

/// How tensors become layers.
pub struct Loader<'a> {
    pub cpu: Cpu,
    pub source: &'a Source,
    pub quantise: Option<Format>,
    pub round_inputs: bool,
    /// The names of the tensors that it has read.
    pub used: BTreeSet<String>,
}

impl<'a> Loader<'a> {
    pub fn load(mut self) -> Result<Weights<'a>> {
        let Source { config: Config { vocabulary, layers, width, .. }, tensors, .. } = self.source;
        let rows = || tensors.get("token_embd.weight")?.shape.first().copied();
        let vocabulary = vocabulary.or_else(rows).unwrap_or(0);
        let embeddings = self.tensor("token_embd", &[vocabulary, *width])?;
        let layers: Vec<_> = (0..*layers).map(|layer| self.layer(layer)).collect::<Result<_>>()?;
        let gain = self.gain("output_norm")?;
        let output = if tensors.contains_key("output.weight") {
            self.tensor("output", &[vocabulary, *width])?
        } else {
            embeddings
        };
        if let Some(name) = tensors.keys().find(|&name| !self.used.contains(name)) {
            bail!(
                "the model has a tensor {name}, which is no part of a plain Llama of {} layers",
                layers.len()
            );
        }
        // The logits suffer most from coarse weights.
        self.quantise = self.quantise.and(Some(Format::Q8_0));
        Ok(Weights { embeddings, layers, gain, output: self.linear(&[output])? })
    }

    fn layer(&mut self, layer: usize) -> Result<Layer> {
        let Config { width, inner, heads, kv_heads, head_size, .. } = self.source.config;
        let (queries, keys) = (heads * head_size, kv_heads * head_size);
        let mut matrix = |name: &str, rows, cols| self.tensor(&format!("blk.{layer}.{name}"), &[rows, cols]);
        let project = [
            matrix("attn_q", queries, width)?,
            matrix("attn_k", keys, width)?,
            matrix("attn_v", keys, width)?,
        ];
        let (merge, down) = (matrix("attn_output", width, queries)?, matrix("ffn_down", width, inner)?);
        let (gate, up) = (matrix("ffn_gate", inner, width)?, matrix("ffn_up", inner, width)?);
        Ok(Layer {
            attention_gain: self.gain(&format!("blk.{layer}.attn_norm"))?,
            project: project
                .chunk_by(|a, b| a.format() == b.format())
                .map(|parts| self.linear(parts))
                .collect::<Result<_>>()?,
            merge: self.linear(&[merge])?.accumulate(),
            gate_gain: self.gain(&format!("blk.{layer}.ffn_norm"))?,
            gate: self.linear(&[gate])?.activation(op::Silu),
            up: self.linear(&[up])?,
            down: self.linear(&[down])?.accumulate(),
        })
    }

    fn tensor(&mut self, name: &str, shape: &[usize]) -> Result<Blocks<'a>> {
        let name = format!("{name}.weight");
        ensure!(!shape.contains(&0), "{name} is missing, or the settings leave it empty");
        self.used.insert(name.clone());
        self.source.tensor(&name, shape)
    }

    fn gain(&mut self, name: &str) -> Result<Vec<f32>> {
        let tensor = self.tensor(name, &[self.source.config.width])?;
        let mut gain = vec![0.0; tensor.cols()];
        tensor.row(self.cpu, 0, &mut gain);
        Ok(gain)
    }

    /// One layer with the rows of some tensors of one format.
    fn linear(&self, parts: &[Blocks]) -> Result<Linear> {
        let (rows, cols) = (parts.iter().map(Blocks::rows).sum(), parts[0].cols());
        let mut joined = Vec::new();
        let w = match (self.quantise, parts) {
            (None, &[whole]) => whole,
            (None, _) => {
                parts.iter().for_each(|part| joined.extend(part.as_bytes()));
                Blocks::new(parts[0].format(), &joined, rows, cols)?
            }
            (Some(format), _) => {
                let mut weights = vec![0.0; cols];
                for (part, row) in parts.iter().flat_map(|part| (0..part.rows()).map(move |row| (part, row)))
                {
                    part.row(self.cpu, row, &mut weights);
                    joined.extend(
                        quant::encode(self.cpu, format, Matrix::from_row(&weights))
                            .context("cannot quantise the model")?,
                    );
                }
                Blocks::new(format, &joined, rows, cols)?
            }
        };
        let layer = Linear::from_blocks(self.cpu, w, None)?;
        Ok(if self.round_inputs { layer.round_inputs() } else { layer })
    }
}
