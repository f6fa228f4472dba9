//! A model's settings and tensors, whatever kind of file they come from.

use anyhow::{Context, Result, ensure};
use memmap2::Mmap;
use std::collections::BTreeMap;
use std::fs::File;
use std::ops::Range;
use std::path::Path;
use ukernel::quant::{Blocks, Format};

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
    pub file: usize,
    pub bytes: Range<usize>,
}

pub struct Source {
    pub config: Config,
    pub files: Vec<Mmap>,
    /// By GGUF's names.
    pub tensors: BTreeMap<String, Tensor>,
}

impl Source {
    /// A tensor that must have this shape.
    pub fn tensor(&self, name: &str, shape: &[usize]) -> Result<Blocks<'_>> {
        let tensor = self.tensors.get(name).with_context(|| format!("the model lacks the tensor {name}"))?;
        ensure!(
            tensor.shape == shape,
            "{name} has the shape {:?}, but the settings call for {shape:?}",
            tensor.shape
        );
        let bytes = self.files[tensor.file].get(tensor.bytes.clone());
        let bytes = bytes.with_context(|| format!("the file is cut: it ends before {name} does"))?;
        let (cols, rows) = shape.split_last().expect("a shape has a size");
        Blocks::new(tensor.format, bytes, rows.iter().product(), *cols)
            .with_context(|| format!("cannot read {name}"))
    }
}

pub fn map(path: &Path) -> Result<Mmap> {
    // SAFETY: as with any mapped model, nobody may change the file while it runs.
    File::open(path)
        .and_then(|file| unsafe { Mmap::map(&file) })
        .with_context(|| format!("cannot read {}", path.display()))
}
