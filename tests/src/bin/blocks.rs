//! Decodes blocks to f32, or encodes f32, from standard input to standard output, for `tests/gguf/check.py`.

use std::io::{Read, Write};

use anyhow::{Result, bail};
use ukernel::Matrix;
use ukernel::quant::{self, Blocks, Format};

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [verb, format, cols] = &arguments[..] else { bail!("usage: blocks decode|encode FORMAT COLUMNS") };
    let (cpu, format, cols): (_, Format, usize) = (ukernel::select(), format.parse()?, cols.parse()?);
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input)?;

    let source = if verb == "encode" { Format::F32 } else { format };
    let w = Blocks::new(source, &input, input.len() / source.row_bytes(cols)?.max(1), cols)?;
    let mut weights = vec![0.0; w.rows() * cols];
    for row in 0..w.rows() {
        w.row(cpu, row, &mut weights[row * cols..][..cols]);
    }
    Ok(match verb.as_str() {
        "encode" => {
            std::io::stdout().write_all(&quant::encode(cpu, format, Matrix::new(&weights, w.rows(), cols)?)?)
        }
        _ => std::io::stdout().write_all(bytemuck::cast_slice(&weights)),
    }?)
}
