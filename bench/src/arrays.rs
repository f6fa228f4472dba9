//! Times the `ndarray` forms beside ndarray's own loops, and the parallel forms beside one thread.

use std::hint::black_box;
use std::time::Duration;

use anyhow::Result;
use ndarray::{Array2, ArrayViewMut2, s};
use ukernel::{Unary, op};

use crate::page;
use crate::report::{self, figure, ratio};
use crate::timing::{race, repeat};

const BUDGET: Duration = Duration::from_millis(8);

const SHAPES: [(usize, usize); 3] = [(5, 7), (61, 67), (900, 1100)];
const LENGTHS: [usize; 6] = [20, 3_000, 50_000, 400_000, 2_000_000, 12_000_000];

type Layout = fn(&mut Array2<f32>) -> ArrayViewMut2<f32>;

const LAYOUTS: [(&str, Layout); 6] = [
    ("contiguous", |a| a.view_mut()),
    ("transposed", |a| a.view_mut().reversed_axes()),
    ("rows reversed", |a| a.slice_mut(s![.., ..;-1])),
    ("inner block", |a| a.slice_mut(s![1.., 1..])),
    ("every 2nd column", |a| a.slice_mut(s![.., ..;2])),
    ("every 3rd column", |a| a.slice_mut(s![.., ..;3])),
];

/// Prints both tables.
pub fn run() -> Result<()> {
    report::print(&format!("{}\n{}", arrays(&LAYOUTS, &SHAPES), threads(&LENGTHS)))
}

/// Writes both tables, with the layouts and lengths that differ most, into the docs.
pub fn publish() -> Result<()> {
    let [contiguous, _, _, block, columns, _] = LAYOUTS;
    page::write_figures("arrays", &arrays(&[contiguous, block, columns], &SHAPES[..2]))?;
    page::write_figures("threads", &threads(&LENGTHS[2..]))
}

/// How many times faster a kernel is than `mapv`, and in place than `mapv_inplace`.
fn beside_mapv(
    kernel: Unary<f32>,
    plain: impl Fn(f32) -> f32 + Copy,
    shape: (usize, usize),
    layout: Layout,
) -> String {
    let mut arrays =
        [(); 3].map(|()| Array2::from_shape_fn(shape, |(i, j)| ((i * 7 + j * 3) % 11) as f32 * 0.1));
    let [x, mut ours, mut theirs] = arrays.each_mut().map(layout);
    let times = race(
        &mut [
            repeat(|| drop(black_box(kernel.map_array(black_box(&x))))),
            repeat(|| drop(black_box(black_box(&x).mapv(plain)))),
            repeat(|| kernel.run_array_in_place(black_box(&mut ours))),
            repeat(|| black_box(&mut theirs).mapv_inplace(plain)),
        ],
        BUDGET,
    );
    format!("{} / {}", ratio(times[1] / times[0]), ratio(times[3] / times[2]))
}

fn arrays(layouts: &[(&str, Layout)], shapes: &[(usize, usize)]) -> String {
    let cpu = ukernel::select();
    let row = |&(name, layout): &(&str, Layout)| {
        let abs = shapes.iter().map(|&shape| beside_mapv(cpu.kernel(op::Abs), f32::abs, shape, layout));
        let cos = shapes.iter().map(|&shape| beside_mapv(cpu.kernel(op::Cos), f32::cos, shape, layout));
        [name.into()].into_iter().chain(abs).chain(cos).collect()
    };
    let titles = |op| shapes.iter().map(move |(rows, cols)| format!("{op}, {rows} × {cols}"));
    let columns: Vec<_> = titles("abs").chain(titles("cos")).collect();
    let header: Vec<_> = ["view"].into_iter().chain(columns.iter().map(String::as_str)).collect();
    report::table(&header, layouts.iter().map(row))
}

fn threads(lengths: &[usize]) -> String {
    let cpu = ukernel::select();
    let kernels = [cpu.kernel(op::Abs), cpu.kernel(op::Exp), cpu.kernel(op::Gelu)];
    let row = |len: usize| {
        let x: Vec<f32> = (0..len).map(|k| (k % 101) as f32 * 0.05).collect();
        let cell = |kernel: Unary<f32>| {
            let y = std::cell::RefCell::new(vec![0.0; len]);
            let (x, y) = (&x, &y);
            let run =
                |kernel: Unary<f32>| repeat(move || kernel.run(black_box(x), black_box(&mut y.borrow_mut())));
            let times = race(&mut [run(kernel), run(kernel.parallel())], 4 * BUDGET);
            format!("{} ({} ns)", ratio(times[0] / times[1]), figure(times[1] / len as f64))
        };
        [vec![len.to_string()], kernels.map(cell).into()].concat()
    };
    let first = format!("elements, {} threads", rayon::current_num_threads());
    report::table(&[&first, "abs", "exp", "gelu"], lengths.iter().copied().map(row))
}
