//! The time and the error of `sum` and `dot`, beside OpenBLAS.

use std::hint::black_box;
use std::time::Duration;

use serde::Serialize;
use ukernel::{Cpu, op};
use ukernel_tests::Format;

use super::{Floats, cell};
use crate::library::Library;
use crate::report::{self, figure, ratio};
use crate::timing::{race, repeat};

pub const OPS: [&str; 2] = ["sum", "dot"];

/// One for a short call, and one for each level of memory.
const LENGTHS: [usize; 4] = [64, 2048, 65_536, 1 << 24];

type Sum = unsafe extern "C" fn(n: i32, x: *const f32, step: i32) -> f32;
type Dot = unsafe extern "C" fn(n: i32, a: *const f32, a_step: i32, b: *const f32, b_step: i32) -> f32;

#[derive(Clone, Copy, Serialize)]
struct Score {
    ns_per_element: f64,
    /// The largest error on inputs in `[0, 1)`.
    ulp: f64,
}

#[derive(Serialize)]
pub struct Outcome {
    op: &'static str,
    len: usize,
    ukernel: Score,
    openblas: Option<Score>,
}

/// No input is negative, so `sasum` gives the sum. The AVX-512 `ssum` of OpenBLAS 0.3.34 gives a wrong one.
fn openblas() -> Option<(Sum, Dot)> {
    let library = Library::open("OpenBLAS", "libscipy_openblas.so")?;
    // SAFETY: these are the signatures of CBLAS.
    unsafe { Some((library.function("scipy_cblas_sasum")?, library.function("scipy_cblas_sdot")?)) }
}

pub fn measure(cpu: Cpu, wanted: impl Fn(&str) -> bool, budget: Duration) -> Vec<Outcome> {
    let ops = OPS.into_iter().filter(|op| wanted(op));
    let cases: Vec<_> = ops.flat_map(|op| LENGTHS.map(|len| (op, len))).collect();
    report::progress(&cases, |(op, len)| format!("{op} of {len}"))
        .map(|&(op, len)| one(cpu, op, len, budget))
        .collect()
}

fn one(cpu: Cpu, op: &'static str, len: usize, budget: Duration) -> Outcome {
    let [mut a, mut b] = [0, 1].map(|place| Floats::random(len.max(1 << 20), place, 0.0, 1.0));
    let (a, b, is_dot) = (&*a.get(), &*b.get(), op == "dot");
    let (sum, dot) = (cpu.kernel(op::Sum), cpu.kernel(op::Dot));
    let ours = |a: &[f32], b: &[f32]| if is_dot { dot.run(a, b) } else { sum.run(a) };
    // SAFETY: every call below passes two slices of `len` elements.
    let theirs = openblas().map(|(sum, dot)| {
        move |a: &[f32], b: &[f32]| unsafe {
            if is_dot {
                dot(len as i32, a.as_ptr(), 1, b.as_ptr(), 1)
            } else {
                sum(len as i32, a.as_ptr(), 1)
            }
        }
    });

    let mut contenders = vec![repeat(|| _ = black_box(ours(&a[..len], &b[..len])))];
    contenders.extend(theirs.map(|theirs| repeat(move || _ = black_box(theirs(&a[..len], &b[..len])))));
    let times = race(&mut contenders, budget);
    let score = |time: f64, kernel: &dyn Fn(&[f32], &[f32]) -> f32| {
        let error = |(a, b): (&[f32], &[f32])| {
            let exact: f64 =
                a.iter().zip(b).map(|(&a, &b)| f64::from(a) * if is_dot { b.into() } else { 1.0 }).sum();
            (f64::from(kernel(a, b)) - exact).abs() / Format::F32.ulp(exact)
        };
        let ulp = a.chunks_exact(len).zip(b.chunks_exact(len)).map(error).fold(0.0, f64::max);
        Score { ns_per_element: time / len as f64, ulp }
    };
    Outcome {
        op,
        len,
        ukernel: score(times[0], &ours),
        openblas: theirs.map(|theirs| score(times[1], &theirs)),
    }
}

pub fn table(outcomes: &[Outcome]) -> String {
    let line = |&Outcome { op, len, ukernel, openblas }: &Outcome| {
        let gain = openblas.map(|theirs| theirs.ns_per_element / ukernel.ns_per_element);
        vec![
            op.into(),
            len.to_string(),
            figure(ukernel.ns_per_element),
            cell(openblas.map(|theirs| theirs.ns_per_element), figure),
            cell(gain, ratio),
            format!("{:.1}", ukernel.ulp),
            cell(openblas.map(|theirs| theirs.ulp), |ulp| format!("{ulp:.1}")),
        ]
    };
    let header = ["Op", "Length", "ukernel", "OpenBLAS", "Ratio", "ukernel, ULP", "OpenBLAS, ULP"];
    report::table(&header, outcomes.iter().map(line))
}
