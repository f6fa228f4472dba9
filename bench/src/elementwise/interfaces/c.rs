//! The C interface beside the Rust one.

use std::cell::RefCell;
use std::hint::black_box;
use std::time::Duration;

use ukernel::{Matrix, MatrixMut, op};
use ukernel_c::elementwise::{ukernel_f32_add, ukernel_f32_erf};
use ukernel_c::linear_rows_checked_f32;

use crate::report::{figure, ratio, table};
use crate::timing::{race, repeat};

/// The table of a cheap op, a dear one and the checked layer. C's functions are called through
/// pointers, as from a shared library; Rust's handles are resolved beforehand.
pub fn compare(budget: Duration) -> String {
    let (cpu, mut rows) = (ukernel::select(), Vec::new());
    let x: Vec<f32> = (0..1 << 20).map(|i| 3.0 * (i as f32).sin()).collect();
    let y = RefCell::new(vec![0.0; x.len()]);
    let mut row = |name: &str, size: String, rust: &dyn Fn(&mut [f32]), c: &dyn Fn(*mut f32) -> i32| {
        assert_eq!(c(y.borrow_mut().as_mut_ptr()), 0, "{name} fails");
        let mut contenders =
            [repeat(|| rust(&mut y.borrow_mut())), repeat(|| _ = c(y.borrow_mut().as_mut_ptr()))];
        let times = race(&mut contenders, budget);
        rows.push(vec![
            format!("`{name}`"),
            size,
            figure(times[0]),
            figure(times[1]),
            ratio(times[1] / times[0]),
        ]);
    };
    let (add, erf) = (cpu.kernel(op::Add), cpu.kernel(op::Erf));
    let c_add = black_box(ukernel_f32_add as unsafe extern "C" fn(_, _, _, _) -> _);
    let c_erf = black_box(ukernel_f32_erf as unsafe extern "C" fn(_, _, _) -> _);
    for n in [16, 1000] {
        let (x, from) = (&x[..n], x.as_ptr());
        // SAFETY: both arrays have at least `n` elements.
        row("ukernel_f32_add", n.to_string(), &|y| add.run(x, x, &mut y[..n]), &|y| unsafe {
            c_add(from, from, y, n)
        });
        // SAFETY: likewise.
        row("ukernel_f32_erf", n.to_string(), &|y| erf.run(x, &mut y[..n]), &|y| unsafe {
            c_erf(from, y, n)
        });
    }
    for (m, k, n) in [(4, 16, 16), (64, 512, 512)] {
        let rust = |y: &mut [f32]| {
            let (input, w) = (Matrix::new(&x, m, k)?, Matrix::new(&x, n, k)?);
            cpu.linear_checked(input, w, &x[..n], MatrixMut::new(y, m, n)?)
        };
        let (from, len) = (x.as_ptr(), x.len());
        // SAFETY: both arrays have `len` elements.
        let c =
            |y| unsafe { linear_rows_checked_f32(from, len, k, from, len, k, from, len, y, len, n, m, k, n) };
        row("linear_rows_checked_f32", format!("{m}, {k}, {n}"), &|y| rust(y).expect("the shapes agree"), &c);
    }
    table(&["Function", "Size", "Rust, ns a call", "C, ns a call", "C's time over Rust's"], rows)
}
