//! Quantised layers beside the f32 layer and ggml, and products of one row beside the rate at which `Sum` streams.

mod ggml;

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ukernel::quant::{Blocks, Format};
use ukernel::{Cpu, Linear, Matrix, MatrixMut, SummedIn, bf16, f16, op};

use crate::buffer::Buffer;
use crate::report::{self, figure, ratio};
use crate::timing::{Batch, in_turns, repeat};
use crate::{machine, page};

/// Rows, inputs and outputs.
type Shape = [usize; 3];

/// The first is the one that the tiles were tuned on. The others are a small model's, a large one's, and odd ones.
const BATCHES: [Shape; 6] = [
    [128, 768, 3072],
    [256, 1536, 576],
    [64, 4096, 4096],
    [67, 2304, 1001],
    [1000, 256, 250],
    [8, 2048, 2048],
];
/// The weights of one row take this much of a file, which is far more than L3.
const STREAM_BYTES: usize = 256 << 20;
const STREAM_INPUTS: usize = 2048;

/// Which products to time, and for how long.
#[derive(clap::Args)]
pub struct Options {
    /// Only these formats, such as q4_k
    formats: Vec<Format>,
    /// This shape in place of the usual ones
    #[arg(long, num_args = 3, value_names = ["ROWS", "IN", "OUT"], value_parser = clap::value_parser!(u16).range(1..))]
    shape: Option<Vec<u16>>,
    /// Only the products of one row, with weights of 256 MiB and so many inputs
    #[arg(long, value_name = "IN", num_args = 0..2, default_missing_value = "2048", conflicts_with = "shape",
        value_parser = clap::value_parser!(u16).range(1..))]
    stream: Option<u16>,
    /// An instruction set other than the best. ggml still uses the best
    #[arg(long)]
    isa: Option<String>,
    /// Leave out the extensions, such as VNNI
    #[arg(long)]
    plain: bool,
    /// Milliseconds for each contender in each case
    #[arg(long, default_value_t = MILLISECONDS)]
    ms: u64,
}

const MILLISECONDS: u64 = 100;

/// Times the chosen products, and prints the results.
pub fn run(options: &Options) -> Result<()> {
    let cpu = machine::isa(options.isa.as_deref())?;
    let cpu = if options.plain { cpu.without_extensions() } else { cpu };
    let formats = if options.formats.is_empty() { Format::ALL } else { &options.formats };
    let budget = Duration::from_millis(options.ms);
    report::print(&format!("{}, {}.\n", machine::cpu(), cpu.name()))?;
    if options.stream.is_none() {
        let shapes =
            options.shape.as_ref().map_or(BATCHES.into(), |sizes| vec![[0, 1, 2].map(|k| sizes[k].into())]);
        report::print(&batches(cpu, formats, &shapes, budget)?)?;
    }
    if options.shape.is_none() {
        report::print(&streams(cpu, formats, options.stream.map_or(STREAM_INPUTS, usize::from), budget)?)?;
    }
    Ok(())
}

/// Writes the tables of the docs.
pub fn publish() -> Result<()> {
    let (cpu, budget) = (ukernel::select(), Duration::from_millis(MILLISECONDS));
    let formats = [Format::Q8_0, Format::Q4_0, Format::Q5_0, Format::Q4_K, Format::Q6_K, Format::BF16];
    let tables =
        [batches(cpu, &formats, &BATCHES[1..3], budget)?, streams(cpu, &formats, STREAM_INPUTS, budget)?];
    page::write_figures("quantised", &tables.join("\n"))
}

/// The operands of one product.
struct Case {
    format: Format,
    shape: Shape,
    bytes: Buffer,
    x: Vec<f32>,
}

impl Case {
    fn new(format: Format, shape @ [rows, inputs, outputs]: Shape) -> Result<Self> {
        let mut rng = fastrand::Rng::with_seed(1);
        // With such bytes every float in a block is normal.
        let pattern = Vec::from_iter((0..65_521).map(|_| rng.u8(..) & 0x87 | 0x38));
        let bytes = Buffer::tiled(&pattern, outputs * format.row_bytes(inputs)?, 0);
        Ok(Self { format, shape, bytes, x: (0..rows * inputs).map(|_| rng.f32() - 0.5).collect() })
    }

    fn w(&self) -> Blocks<'_> {
        Blocks::new(self.format, self.bytes.as_slice(), self.shape[2], self.shape[1])
            .expect("it has that size")
    }

    /// Fails unless a sample of `y` is near the product.
    fn check(&self, y: &[f32]) -> Result<()> {
        let ([rows, inputs, outputs], mut weights) = (self.shape, vec![0.0; self.shape[1]]);
        for (row, col) in (0..9).map(|k| (k / 3 * (rows - 1) / 2, k % 3 * (outputs - 1) / 2)) {
            self.w().row(ukernel::select(), col, &mut weights);
            let terms = self.x[row * inputs..].iter().zip(&weights).map(|(x, w)| x * w);
            let (sum, norm) = (terms.clone().sum::<f32>(), terms.map(|term| term * term).sum::<f32>().sqrt());
            ensure!((y[row * outputs + col] - sum).abs() < 0.05 * norm, "a {} product is wrong", self.format);
        }
        Ok(())
    }

    /// A call that writes the product, once it has been seen to.
    fn contender<'a>(
        &'a self,
        mut call: impl FnMut(Matrix<f32>, MatrixMut<f32>) -> Result<(), ukernel::Error> + 'a,
    ) -> Result<Batch<'a>> {
        let [rows, inputs, outputs] = self.shape;
        let (x, mut y) = (Matrix::new(&self.x, rows, inputs)?, Buffer::new(4 * rows * outputs, 0));
        call(x, MatrixMut::new(bytemuck::cast_slice_mut(y.bytes()), rows, outputs)?)?;
        self.check(bytemuck::cast_slice(y.bytes()))?;
        Ok(repeat(move || {
            call(x, MatrixMut::new(bytemuck::cast_slice_mut(y.bytes()), rows, outputs).unwrap()).unwrap()
        }))
    }

    /// The nanoseconds of a contender, of the layer with rounded and with exact inputs, and of ggml at its best.
    fn times<'a>(&'a self, cpu: Cpu, first: Batch<'a>, budget: Duration) -> Result<([f64; 3], Option<f64>)> {
        let exact = Linear::from_blocks(cpu, self.w(), None)?;
        let mut contenders = vec![first];
        for layer in [exact.clone().round_inputs(), exact] {
            contenders.push(self.contender(move |x, y| layer.run(x, y))?);
        }
        for product in ggml::Product::all(self.w(), &self.x) {
            product.run();
            self.check(&product.output())?;
            contenders.push(repeat(move || product.run()));
        }
        let times = in_turns(&mut contenders, budget);
        Ok(([times[0], times[1], times[2]], times[3..].iter().copied().reduce(f64::min)))
    }
}

fn shown(value: Option<f64>, show: fn(f64) -> String) -> String {
    value.map_or("missing".into(), show)
}

fn batches(cpu: Cpu, formats: &[Format], shapes: &[Shape], budget: Duration) -> Result<String> {
    let mut table = Vec::new();
    for &shape @ [rows, inputs, outputs] in shapes {
        let single = Case::new(Format::F32, shape)?;
        let layer = Linear::new(
            cpu,
            Matrix::<f32>::new(bytemuck::cast_slice(single.bytes.as_slice()), outputs, inputs)?,
            None,
        )?;
        for &format in formats.iter().filter(|format| !matches!(format, Format::F32 | Format::F16)) {
            let case = Case::new(format, shape)?;
            let ([f32_layer, rounded, exact], ggml) =
                case.times(cpu, single.contender(|x, y| layer.run(x, y))?, budget)?;
            table.push(vec![
                format.to_string(),
                format!("{rows}, {inputs}, {outputs}"),
                figure(2.0 * (rows * inputs * outputs) as f64 / rounded),
                ratio(f32_layer / rounded),
                shown(ggml.map(|ggml| ggml / rounded), ratio),
                ratio(f32_layer / exact),
            ]);
        }
    }
    let header =
        ["Weights", "rows, in, out", "Rounded inputs, GOP/s", "to f32", "to ggml", "Exact inputs, to f32"];
    Ok(report::table(&header, table))
}

fn streams(cpu: Cpu, formats: &[Format], inputs: usize, budget: Duration) -> Result<String> {
    fn unpacked<B: SummedIn<f32> + bytemuck::Pod>(cpu: Cpu, case: &Case) -> Result<Batch<'_>> {
        let b = Matrix::<B>::new(bytemuck::cast_slice(case.bytes.as_slice()), case.shape[2], case.shape[1])?;
        case.contender(move |a, y| cpu.matmul_transposed(a, b, y))
    }
    let mut table = Vec::new();
    for &format in formats {
        let case = Case::new(format, [1, inputs, STREAM_BYTES / format.row_bytes(inputs)? / 64 * 64])?;
        let bytes = case.bytes.as_slice();
        let sum =
            || repeat(|| _ = black_box(cpu.kernel(op::Sum).run(bytemuck::cast_slice::<u8, f32>(bytes))));
        let ([streamed, rounded, exact], ggml) = case.times(cpu, sum(), budget)?;
        let unpacked = match format {
            Format::F32 => Some(unpacked::<f32>(cpu, &case)?),
            Format::F16 => Some(unpacked::<f16>(cpu, &case)?),
            Format::BF16 => Some(unpacked::<bf16>(cpu, &case)?),
            _ => None,
        };
        let unpacked = unpacked.map(|unpacked| in_turns(&mut [sum(), unpacked], budget));
        let (mut packing, mut packed) = (f64::INFINITY, 0);
        for _ in 0..5 {
            let start = Instant::now();
            let layer = Linear::from_blocks(cpu, case.w(), None)?.round_inputs();
            (packing, packed) = (packing.min(start.elapsed().as_nanos() as f64), layer.packed_bytes());
        }
        table.push(vec![
            format.to_string(),
            figure(bytes.len() as f64 / rounded),
            ratio(streamed / rounded),
            shown(ggml.map(|ggml| ggml / rounded), ratio),
            ratio(streamed / exact),
            unpacked.map_or(String::new(), |times| ratio(times[0] / times[1])),
            figure(bytes.len() as f64 / packing),
            ratio(packed as f64 / bytes.len() as f64),
        ]);
    }
    let header = [
        "One row",
        "Rounded inputs, GB/s",
        "to `Sum`",
        "to ggml",
        "Exact inputs, to `Sum`",
        "`matmul_transposed`, to `Sum`",
        "Packing, GB/s",
        "Packed size",
    ];
    Ok(report::table(&header, table))
}
