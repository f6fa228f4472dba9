//! The parallel forms where there are no threads and no clock.

use ukernel::{Linear, Matrix, MatrixMut, op};

/// Large enough that every parallel form would share its work.
const SIDE: usize = 192;

/// Checks that both calls write the same square.
fn same(alone: impl Fn(MatrixMut<f32>), parallel: impl Fn(MatrixMut<f32>)) {
    let [mut expected, mut y] = [0.0, 1.0].map(|fill| vec![fill; SIDE * SIDE]);
    alone(MatrixMut::new(&mut expected, SIDE, SIDE).unwrap());
    parallel(MatrixMut::new(&mut y, SIDE, SIDE).unwrap());
    assert!(y == expected);
}

#[test]
fn parallel_forms_run_on_one_thread() {
    let cpu = ukernel::select();
    let values: Vec<_> = (0..SIDE * SIDE).map(|k| (k % 101) as f32 * 0.01).collect();
    let (x, bias) = (Matrix::new(&values, SIDE, SIDE).unwrap(), &values[..SIDE]);

    let (exp, add, softmax) = (cpu.kernel(op::Exp), cpu.kernel(op::Add), cpu.kernel(op::Softmax));
    same(
        |mut y| exp.run(&values, y.as_mut_slice().unwrap()),
        |mut y| exp.parallel().run(&values, y.as_mut_slice().unwrap()),
    );
    let row = Matrix::from_row(bias);
    same(|y| add.run_rows(x, row, y).unwrap(), |y| add.parallel().run_rows(x, row, y).unwrap());
    same(|y| softmax.run(x, y).unwrap(), |y| softmax.parallel().run(x, y).unwrap());

    let layer = Linear::new(cpu, x, Some(bias)).unwrap();
    same(|y| layer.run(x, y).unwrap(), |y| layer.par_run(x, y).unwrap());
    same(|y| cpu.matmul(x, x, y).unwrap(), |y| cpu.par_matmul(x, x, y).unwrap());
    same(|y| cpu.matmul_transposed(x, x, y).unwrap(), |y| cpu.par_matmul_transposed(x, x, y).unwrap());
    same(|y| cpu.linear_checked(x, x, bias, y).unwrap(), |y| cpu.par_linear_checked(x, x, bias, y).unwrap());
}
