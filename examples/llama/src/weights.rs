//! Packs a model's tensors into layers.

use crate::source::{Config, Source};
use anyhow::{Context, Result, bail};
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

pub struct Weights {
    pub embeddings: Blocks<'static>,
    pub layers: Vec<Layer>,
    pub gain: Vec<f32>,
    pub output: Linear,
}

/// With `fast`, the layers round their inputs.
pub fn load(cpu: Cpu, mut source: Source, quantise: Option<Format>, fast: bool) -> Result<Weights> {
    let Config { vocabulary, width, inner, heads, kv_heads, head_size, .. } = source.config;
    let (queries, keys) = (heads * head_size, kv_heads * head_size);
    let pack = |parts: &[Blocks], quantise| {
        linear(cpu, parts, quantise).map(|layer| if fast { layer.round_inputs() } else { layer })
    };
    let gain = |tensor: Blocks| {
        let mut gain = vec![0.0; width];
        tensor.row(cpu, 0, &mut gain);
        gain
    };

    let rows = source.tensors.get("token_embd.weight").and_then(|tensor| tensor.shape.first().copied());
    let shape = [vocabulary.or(rows).unwrap_or(0), width];
    let embeddings = source.take("token_embd", &shape)?;
    let mut layers = Vec::new();
    for layer in 0..source.config.layers {
        let mut take = |name, shape: &[usize]| source.take(&format!("blk.{layer}.{name}"), shape);
        let project = [
            take("attn_q", &[queries, width])?,
            take("attn_k", &[keys, width])?,
            take("attn_v", &[keys, width])?,
        ];
        let project = project.chunk_by(|a, b| a.format() == b.format()).map(|parts| pack(parts, quantise));
        layers.push(Layer {
            attention_gain: gain(take("attn_norm", &[width])?),
            project: project.collect::<Result<_>>()?,
            merge: pack(&[take("attn_output", &[width, queries])?], quantise)?.accumulate(),
            gate_gain: gain(take("ffn_norm", &[width])?),
            gate: pack(&[take("ffn_gate", &[inner, width])?], quantise)?.activation(op::Silu),
            up: pack(&[take("ffn_up", &[inner, width])?], quantise)?,
            down: pack(&[take("ffn_down", &[width, inner])?], quantise)?.accumulate(),
        });
    }
    let gain = gain(source.take("output_norm", &[width])?);
    let is_tied = !source.tensors.contains_key("output.weight");
    let output = if is_tied { embeddings } else { source.take("output", &shape)? };
    if let Some(name) = source.tensors.keys().next() {
        bail!("the model has a tensor {name}, which is no part of a plain Llama of {} layers", layers.len());
    }
    // The logits suffer most from coarse weights.
    Ok(Weights { embeddings, layers, gain, output: pack(&[output], quantise.and(Some(Format::Q8_0)))? })
}

/// One layer with the rows of some tensors of one format.
fn linear(cpu: Cpu, parts: &[Blocks], quantise: Option<Format>) -> Result<Linear> {
    if let (&[whole], None) = (parts, quantise) {
        return Ok(Linear::from_blocks(cpu, whole, None)?);
    }
    let (rows, cols) = (parts.iter().map(Blocks::rows).sum(), parts[0].cols());
    let (mut bytes, mut weights) = (Vec::new(), vec![0.0; cols]);
    for part in parts {
        let Some(format) = quantise else {
            bytes.extend(part.as_bytes());
            continue;
        };
        for row in 0..part.rows() {
            part.row(cpu, row, &mut weights);
            let row = quant::encode(cpu, format, Matrix::from_row(&weights));
            bytes.extend(row.context("cannot quantise the model")?);
        }
    }
    let joined = Blocks::new(quantise.unwrap_or(parts[0].format()), &bytes, rows, cols)?;
    Ok(Linear::from_blocks(cpu, joined, None)?)
}
