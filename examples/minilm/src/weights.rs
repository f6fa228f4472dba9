//! Reads the parameters of a BERT encoder, and packs its linear layers.

use anyhow::{Result, ensure};
use example_common::{Files, Settings};
use safetensors::{Dtype, SafeTensors};
use serde::Deserialize;
use serde_json::json;
use ukernel::{Cpu, Linear, Matrix, MatrixMut, op};

/// What is needed of `config.json`.
#[derive(Deserialize)]
pub struct Config {
    model_type: String,
    hidden_act: String,
    num_hidden_layers: usize,
    type_vocab_size: usize,
    pub vocab_size: usize,
    pub max_position_embeddings: usize,
    pub hidden_size: usize,
    pub intermediate_size: usize,
    pub num_attention_heads: usize,
    pub layer_norm_eps: f32,
}

pub struct Norm {
    pub gain: Vec<f32>,
    pub offset: Vec<f32>,
}

/// One encoder layer. The two linear layers that end a residual branch add to their output.
pub struct Layer {
    /// The queries, keys and values, side by side.
    pub project: Linear<f32>,
    pub merge: Linear<f32>,
    pub attention_norm: Norm,
    pub expand: Linear<f32>,
    pub contract: Linear<f32>,
    pub output_norm: Norm,
}

pub struct Weights {
    pub config: Config,
    pub words: Vec<f32>,
    /// For each position, its embedding plus that of the first sentence type.
    pub positions: Vec<f32>,
    pub norm: Norm,
    pub layers: Vec<Layer>,
}

impl Weights {
    pub fn load(cpu: Cpu, files: &Files) -> Result<Weights> {
        let config: Config = files.json("config.json")?;
        let Config { model_type, hidden_act, hidden_size: width, num_attention_heads: heads, .. } = &config;
        ensure!(
            model_type == "bert" && hidden_act == "gelu",
            "config.json describes {model_type} with {hidden_act}, not bert with gelu"
        );
        Settings::read(files, "config.json")?.require(json!({
            "position_embedding_type": "absolute", "is_decoder": false, "pruned_heads": {},
            "auto_map": null, "quantization_config": null,
        }))?;
        ensure!(*heads > 0 && width % heads == 0, "config.json divides {width} features among {heads} heads");
        files.parse("model.safetensors", |bytes| {
            Reader { cpu, file: SafeTensors::deserialize(bytes)? }.weights(config)
        })
    }
}

struct Reader<'a> {
    cpu: Cpu,
    file: SafeTensors<'a>,
}

impl Reader<'_> {
    fn weights(&self, config: Config) -> Result<Weights> {
        let width = config.hidden_size;
        let table =
            |name: &str, rows| self.tensor(&format!("embeddings.{name}_embeddings.weight"), &[rows, width]);
        let mut positions = table("position", config.max_position_embeddings)?;
        self.cpu.kernel(op::Add).run_rows_in_place_left(
            MatrixMut::new(&mut positions, config.max_position_embeddings, width)?,
            Matrix::new(&table("token_type", config.type_vocab_size)?, 1, width)?,
        )?;
        Ok(Weights {
            words: table("word", config.vocab_size)?,
            positions,
            norm: self.norm("embeddings", width)?,
            layers: (0..config.num_hidden_layers).map(|n| self.layer(n, &config)).collect::<Result<_>>()?,
            config,
        })
    }

    fn layer(&self, number: usize, config: &Config) -> Result<Layer> {
        let (width, inner) = (config.hidden_size, config.intermediate_size);
        let name = |part: &str| format!("encoder.layer.{number}.{part}");
        let projections = ["query", "key", "value"].map(|part| name(&format!("attention.self.{part}")));
        Ok(Layer {
            project: self.linear(&projections, width, width)?,
            merge: self.linear(&[name("attention.output.dense")], width, width)?.accumulate(),
            attention_norm: self.norm(&name("attention.output"), width)?,
            expand: self.linear(&[name("intermediate.dense")], width, inner)?.activation(op::Gelu),
            contract: self.linear(&[name("output.dense")], inner, width)?.accumulate(),
            output_norm: self.norm(&name("output"), width)?,
        })
    }

    /// One layer with the outputs of all the named ones.
    fn linear(&self, names: &[String], inputs: usize, outputs: usize) -> Result<Linear<f32>> {
        let (mut w, mut bias) = (Vec::new(), Vec::new());
        for name in names {
            w.extend(self.tensor(&format!("{name}.weight"), &[outputs, inputs])?);
            bias.extend(self.tensor(&format!("{name}.bias"), &[outputs])?);
        }
        Ok(Linear::new(self.cpu, Matrix::new(&w, bias.len(), inputs)?, Some(&bias))?)
    }

    fn norm(&self, owner: &str, width: usize) -> Result<Norm> {
        let part = |part: &str| self.tensor(&format!("{owner}.LayerNorm.{part}"), &[width]);
        Ok(Norm { gain: part("weight")?, offset: part("bias")? })
    }

    fn tensor(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
        let tensor = self.file.tensor(name)?;
        let found = (tensor.dtype(), tensor.shape());
        ensure!(
            found == (Dtype::F32, shape),
            "{name} is {found:?}, but config.json calls for (F32, {shape:?})"
        );
        let values: Vec<f32> =
            tensor.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        ensure!(self.cpu.kernel(op::Sum).run(&values).is_finite(), "{name} holds values that are not finite");
        Ok(values)
    }
}
