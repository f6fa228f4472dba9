//! A model's settings and tensors, whatever kind of file they come from.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::Path;
use ukernel::quant::{Blocks, Format};

#[derive(Clone, Copy)]
pub struct Config {
    /// The embeddings tell it too.
    pub vocabulary: Option<usize>,
    pub layers: usize,
    pub width: usize,
    /// The width inside a feed-forward block.
    pub inner: usize,
    pub heads: usize,
    pub kv_heads: usize,
    pub head_size: usize,
    /// The most tokens that the model was trained on.
    pub context: usize,
    pub eps: f32,
    pub rope_base: f64,
    /// Whether a rotated pair is half a head apart, and not adjacent.
    pub split_pairs: bool,
}

pub struct Tensor {
    /// The last is the length of a row.
    pub shape: Vec<usize>,
    pub format: Format,
    pub bytes: &'static [u8],
}

pub struct Source {
    pub config: Config,
    /// Those that no layer has taken yet, by GGUF's names.
    pub tensors: BTreeMap<String, Tensor>,
}

impl Source {
    /// Removes a tensor, which must have this shape.
    pub fn take(&mut self, name: &str, shape: &[usize]) -> Result<Blocks<'static>> {
        let name = format!("{name}.weight");
        ensure!(!shape.contains(&0), "{name} is missing, or the settings leave it empty");
        let Tensor { shape: found, format, bytes } =
            self.tensors.remove(&name).with_context(|| format!("the model lacks the tensor {name}"))?;
        ensure!(found == shape, "{name} has the shape {found:?}, but the settings call for {shape:?}");
        let (cols, rows) = shape.split_last().expect("a shape has a size");
        Blocks::new(format, bytes, rows.iter().product(), *cols)
            .with_context(|| format!("cannot read {name}"))
    }
}

/// Maps a file until the process ends, since the embeddings are read from it as they are needed.
pub fn map(path: &Path) -> Result<&'static [u8]> {
    // SAFETY: as with any mapped model, nobody may change the file while it runs.
    let map = std::fs::File::open(path).and_then(|file| unsafe { memmap2::Mmap::map(&file) });
    Ok(Box::leak(Box::new(map.with_context(|| format!("cannot read {}", path.display()))?)))
}
