//! The same embedding from ONNX Runtime and from candle, each on one thread.

use anyhow::{Context, Result, anyhow};
use candle_core::{DType, Device};
use candle_nn::VarBuilder;
use candle_transformers::models::bert::BertModel;
use minilm::Files;
use ort::session::Session;
use std::path::Path;

/// Computes the embedding of some tokens.
pub type Embed = Box<dyn FnMut(&[u32]) -> Result<Vec<f32>>>;

/// Runs `onnx/model.onnx` with every graph optimisation, which is the default.
pub fn onnx_runtime(library: &Path, files: &Files) -> Result<Embed> {
    let environment =
        ort::init_from(library).with_context(|| format!("cannot load {}", library.display()))?;
    let environment = environment.with_telemetry(false).build()?;
    let mut builder =
        Session::builder(&environment)?.with_intra_threads(1).map_err(|error| anyhow!("{error}"))?;
    let path = files.path("onnx/model.onnx")?;
    let mut session =
        builder.commit_from_file(&path).with_context(|| format!("cannot load {}", path.display()))?;
    Ok(Box::new(move |tokens| {
        let input = |value: fn(u32) -> i64| {
            ort::value::Tensor::from_array((
                [1, tokens.len()],
                tokens.iter().map(|&t| value(t)).collect::<Vec<_>>(),
            ))
        };
        let outputs = session.run(ort::inputs![
            "input_ids" => input(i64::from)?,
            "attention_mask" => input(|_| 1)?,
            "token_type_ids" => input(|_| 0)?,
        ])?;
        Ok(pool(outputs["last_hidden_state"].try_extract_tensor()?.1, tokens.len()))
    }))
}

/// Runs candle's own BERT.
pub fn candle(files: &Files) -> Result<Embed> {
    let weights = candle_core::safetensors::load(files.path("model.safetensors")?, &Device::Cpu)?;
    let weights = VarBuilder::from_tensors(weights, DType::F32, &Device::Cpu);
    let model = BertModel::load(weights, &files.json("config.json")?)?;
    Ok(Box::new(move |tokens| {
        let ids = candle_core::Tensor::from_slice(tokens, (1, tokens.len()), &Device::Cpu)?;
        let hidden = model.forward(&ids, &ids.zeros_like()?, None)?;
        Ok(pool(&hidden.flatten_all()?.to_vec1()?, tokens.len()))
    }))
}

/// The mean of the rows, scaled to length 1, in f64.
fn pool(hidden: &[f32], rows: usize) -> Vec<f32> {
    let mut sum = vec![0.0; hidden.len() / rows];
    for row in hidden.chunks(sum.len()) {
        sum.iter_mut().zip(row).for_each(|(sum, &x)| *sum += f64::from(x));
    }
    let length = sum.iter().map(|x| x * x).sum::<f64>().sqrt();
    sum.iter().map(|x| (x / length) as f32).collect()
}
