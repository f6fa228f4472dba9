//! The matrix products beside OpenBLAS and the `gemm` crate, and the timing of their tiles.

mod cases;
mod operands;
mod peers;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use ukernel::{Cpu, Linear, SummedIn, Tile, bf16, f16};
use ukernel_tests::Format;

use crate::elementwise::Filter;
use crate::timing::{Batch, in_turns, race, repeat};
use crate::tuning::Timings;
use crate::{machine, page, report};
use cases::{Case, Kind};
use operands::{Operands, Real, Shape, Shared};
use peers::{OpenBlas, gemm_crate};

/// Which products to time, and for how long.
#[derive(clap::Args)]
pub struct Options {
    /// Only these products
    kinds: Vec<Kind>,
    /// This shape in place of the usual ones
    #[arg(long, num_args = 3, value_names = ["ROWS", "IN", "OUT"], value_parser = clap::value_parser!(u32).range(1..1 << 24))]
    shape: Option<Vec<u32>>,
    /// An instruction set other than the best. The peers still use the best
    #[arg(long)]
    isa: Option<String>,
    /// Milliseconds for each contender in each case
    #[arg(long, default_value_t = MILLISECONDS)]
    ms: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

const MILLISECONDS: u64 = 100;

/// The figures of one case: GFLOP/s or, for threads, the gain over one thread.
#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    case: Case,
    ukernel: f64,
    openblas: Option<f64>,
    gemm: Option<f64>,
}

/// Times the chosen products, and prints the results.
pub fn run(options: &Options) -> Result<()> {
    let cpu = machine::isa(options.isa.as_deref())?;
    let mut cases = cases::all();
    cases.retain(|case| options.kinds.is_empty() || options.kinds.contains(&case.kind));
    if let Some(&[rows, inputs, outputs]) = options.shape.as_deref() {
        let sizes =
            [(rows, inputs), (inputs, outputs), (rows, outputs)].map(|(a, b)| u64::from(a) * u64::from(b));
        ensure!(sizes.iter().all(|&size| size <= 1 << 28), "a matrix may have at most 2^28 elements");
        let shape = [rows, inputs, outputs].map(|size| size as usize);
        cases.sort_by_key(|case| case.kind as u8);
        cases.dedup_by_key(|case| case.kind);
        cases.iter_mut().for_each(|case| *case = Case { shape, target: None, ..*case });
    }
    let outcomes = measure_all(cpu, &cases, options.ms)?;
    if options.json { report::print_json(&outcomes) } else { report::print(&tables(cpu, &outcomes)) }
}

/// Writes the tables of the docs, and returns rows for the README's table.
pub fn publish() -> Result<Vec<Vec<String>>> {
    let cpu = ukernel::select();
    let outcomes = measure_all(cpu, &cases::published(), MILLISECONDS)?;
    page::write_figures("linear", &tables(cpu, &outcomes))?;
    let row = |&Outcome { case: Case { shape: [rows, inputs, outputs], .. }, ukernel, openblas, .. }| {
        let work = format!("f32: `Linear`, {inputs} → {outputs}, a batch of {rows}");
        Some(vec![work, report::ratio(ukernel / openblas?), "OpenBLAS".into()])
    };
    Ok(outcomes.iter().take(cases::HEADLINES).filter_map(row).collect())
}

/// For each ISA and type of weights, each tile's nanoseconds per call, as the geometric mean over the tuned shapes.
pub fn tune(filter: &Filter) -> Vec<Timings> {
    fn family<W: Real<Param: Real>>(cpu: Cpu) -> Timings {
        let budget = Duration::from_millis(MILLISECONDS);
        let tiles: Vec<_> = cpu.tile::<W>().variants().collect();
        let times = cases::TUNED.map(|(shape, ..)| {
            let operands = Operands::<W::Param>::new(shape, false);
            in_turns(
                &mut tiles.iter().map(|&tile| layer(tile, shape, &operands, false)).collect::<Vec<_>>(),
                budget,
            )
        });
        let mean = |i: usize| report::geometric_mean(&times.each_ref().map(|times| times[i]));
        tiles.iter().enumerate().map(|(i, tile)| (tile.name().into(), mean(i))).collect()
    }
    let types = Format::FLOATS.into_iter().zip([family::<f16>, family::<bf16>, family::<f32>, family::<f64>]);
    let mut jobs: Vec<_> =
        ukernel::supported().flat_map(|cpu| types.clone().map(move |of| (cpu, of))).collect();
    jobs.retain(|(cpu, (element, _))| filter.admits("linear", *element, cpu.name()));
    let name =
        |(cpu, (element, _)): &(Cpu, (Format, _))| format!("{} linear on {}", element.name(), cpu.name());
    report::progress(&jobs, name).map(|(cpu, (_, family))| family(*cpu)).collect()
}

fn measure_all(cpu: Cpu, cases: &[Case], milliseconds: u64) -> Result<Vec<Outcome>> {
    let name = |case: &Case| format!("{} {:?}", case.kind.title(), case.shape);
    let measure =
        |case: &Case| measure(cpu, *case, Duration::from_millis(milliseconds)).with_context(|| name(case));
    report::progress(cases, name).map(measure).collect()
}

fn measure(cpu: Cpu, case @ Case { kind, shape, .. }: Case, budget: Duration) -> Result<Outcome> {
    let single = &Operands::<f32>::new(shape, kind == Kind::Matmul);
    let call = |product: fn(Cpu, &mut Operands<f32>) -> Result<(), ukernel::Error>| {
        repeat(move || product(cpu, &mut single.borrow_mut()).unwrap())
    };
    let ours = match kind {
        Kind::F32 => layer(cpu.tile::<f32>(), shape, single, false),
        Kind::F16 => layer(cpu.tile::<f16>(), shape, single, false),
        Kind::Bf16 => layer(cpu.tile::<bf16>(), shape, single, false),
        Kind::F64 => {
            let double = &Operands::<f64>::new(shape, false);
            let ours = layer(cpu.tile::<f64>(), shape, double, false);
            return beside_peers::<f64>(case, proven(ours, double)?, budget);
        }
        Kind::Checked => {
            let ours = call(|cpu, operands| {
                let (x, w, bias, y) = operands.views();
                cpu.linear_checked(x, w, bias, y)
            });
            return beside_peers::<f64>(case, proven(ours, single)?, budget);
        }
        Kind::Matmul | Kind::Transposed => call(|cpu, operands| {
            let product = if operands.by_input { Cpu::matmul } else { Cpu::matmul_transposed };
            let (a, b, _, y) = operands.views();
            product(cpu, a, b, y)
        }),
        Kind::Threads => return gains(cpu, case, single, budget),
    };
    beside_peers::<f32>(case, proven(ours, single)?, budget)
}

/// A layer with weights of `W`, and a bias.
fn layer<W: Real, X: Real + SummedIn<W::Param>>(
    tile: Tile<W>,
    shape: Shape,
    operands: &Shared<X>,
    parallel: bool,
) -> Batch<'_> {
    let mut weights = Operands::<W>::new(shape, false).into_inner();
    let (_, w, bias, _) = weights.views();
    let layer = Linear::with_tile(tile, w, Some(bias)).unwrap();
    let pool =
        parallel.then(|| rayon::ThreadPoolBuilder::new().num_threads(2).build().expect("two threads start"));
    repeat(move || {
        let mut operands = operands.borrow_mut();
        let (x, _, _, y) = operands.views();
        match &pool {
            Some(pool) => pool.install(|| layer.par_run(x, y)).unwrap(),
            None => layer.run(x, y).unwrap(),
        }
    })
}

/// Passes on a contender that computes the right product.
fn proven<'a, T: Real>(mut contender: Batch<'a>, operands: &Shared<T>) -> Result<Batch<'a>> {
    contender(1);
    ensure!(operands.borrow_mut().take_product(), "a contender's product is wrong");
    Ok(contender)
}

/// Races the peers in `T`. Each has its own operands, so that none keeps another's in cache.
fn beside_peers<T: Real>(case: Case, ours: Batch, budget: Duration) -> Result<Outcome> {
    let operands = [(); 2].map(|()| Operands::<T>::new(case.shape, case.kind == Kind::Matmul));
    let peers = [OpenBlas::open().and_then(|blas| blas.product(&operands[0])), gemm_crate(&operands[1])];
    let present = peers.each_ref().map(Option::is_some);
    let peers = peers.into_iter().zip(&operands).filter_map(|(peer, operands)| Some(proven(peer?, operands)));
    let mut contenders = [Ok(ours)].into_iter().chain(peers).collect::<Result<Vec<_>>>()?;
    let flops = 2.0 * case.shape.iter().product::<usize>() as f64;
    let speeds: Vec<_> = in_turns(&mut contenders, budget).iter().map(|time| flops / time).collect();
    let mut of_peers = speeds[1..].iter().copied();
    let [openblas, gemm] = present.map(|present| present.then(|| of_peers.next()).flatten());
    Ok(Outcome { case, ukernel: speeds[0], openblas, gemm })
}

/// The libraries run one after the other, since the idle threads of OpenBLAS spin for a while.
fn gains(cpu: Cpu, case: Case, operands: &Shared<f32>, budget: Duration) -> Result<Outcome> {
    let gain = |mut pair: [Batch; 2]| {
        let times = race(&mut pair, 3 * budget);
        std::thread::sleep(Duration::from_millis(200));
        times[0] / times[1]
    };
    let [one, two] = [false, true].map(|parallel| layer(cpu.tile::<f32>(), case.shape, operands, parallel));
    let ukernel = gain([one, proven(two, operands)?]);
    let on_threads = |threads| -> Option<Batch> {
        let blas = OpenBlas::open()?;
        let mut product = blas.product(operands)?;
        Some(Box::new(move |repeats| {
            blas.set_threads(threads);
            product(repeats);
            blas.set_threads(1);
        }))
    };
    let openblas = on_threads(1).zip(on_threads(2)).map(|pair| gain(pair.into()));
    Ok(Outcome { case, ukernel, openblas, gemm: None })
}

fn tables(cpu: Cpu, outcomes: &[Outcome]) -> String {
    let shown = |value: Option<f64>, show: fn(f64) -> String| value.map_or("missing".into(), show);
    let row = |case: Case, figures: Vec<String>, measured: Option<f64>, target: Option<f64>| {
        let [rows, inputs, outputs] = case.shape;
        let verdict = measured.zip(target).map(|(measured, target)| report::verdict(measured, target));
        let goal = [case.target.map(report::ratio), verdict].map(Option::unwrap_or_default);
        [vec![case.kind.title().into(), format!("{rows}, {inputs}, {outputs}")], figures, goal.into()]
            .concat()
    };
    let (mut speeds, mut gains) = (Vec::new(), Vec::new());
    for &Outcome { case, ukernel, openblas, gemm } in outcomes {
        if case.kind == Kind::Threads {
            // Where OpenBLAS gains less than the target, the machine is the limit.
            let target = case.target.map(|target| target.min(openblas.unwrap_or(target)));
            gains.push(row(
                case,
                vec![report::ratio(ukernel), shown(openblas, report::ratio)],
                Some(ukernel),
                target,
            ));
        } else {
            let ratio = openblas.map(|openblas| ukernel / openblas);
            let figures = [Some(ukernel), openblas, gemm].map(|speed| shown(speed, report::figure));
            speeds.push(row(
                case,
                [&figures[..], &[shown(ratio, report::ratio)]].concat(),
                ratio,
                case.target,
            ));
        }
    }
    let blas = OpenBlas::open().and_then(OpenBlas::config).unwrap_or("no OpenBLAS".into());
    let mut text = format!("{}, {}; {blas}.\n", machine::cpu(), cpu.name());
    if !speeds.is_empty() {
        let header = [
            "GFLOP/s, one thread",
            "rows, in, out",
            "ukernel",
            "OpenBLAS",
            "gemm",
            "to OpenBLAS",
            "target",
            "",
        ];
        text += &format!("\n{}", report::table(&header, speeds));
    }
    if !gains.is_empty() {
        let header = ["Gain from two threads", "rows, in, out", "ukernel", "OpenBLAS", "target", ""];
        text += &format!("\n{}", report::table(&header, gains));
    }
    text
}
