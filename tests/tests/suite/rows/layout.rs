//! What must not change a result: strides, neighbours, alignment, working in place, and threads.

use super::*;
use ukernel::Error;
use ukernel_tests::{Guarded, same};

in_every_type!(
    rows_are_independent_and_stay_within_their_memory,
    reductions_ignore_alignment,
    rows_broadcast
);

/// The number of row kernels that `Kernels::row_kernel` has.
const ROW_KERNELS: usize = 6;

impl<T: Tested> Kernels<T> {
    /// Runs a row kernel, in place if there is no `x`. `other` serves as mask, gain, offset or subtrahend.
    fn row_kernel(
        &self,
        which: usize,
        x: Option<Matrix<T>>,
        other: Matrix<T>,
        y: MatrixMut<T>,
    ) -> Result<(), Error> {
        let (row, param) = (other.row(0), T::param(0.25));
        match (which, x) {
            (0 | 1, Some(x)) => [self.softmax, self.log_softmax][which].run(x, y),
            (0 | 1, None) => {
                [self.softmax, self.log_softmax][which].run_in_place(y);
                Ok(())
            }
            (2, Some(x)) => self.masked_softmax.run(x, param, other, y),
            (2, None) => self.masked_softmax.run_in_place(y, param, other),
            (3, Some(x)) => self.layer_norm.run(x, row, row, param, y),
            (3, None) => self.layer_norm.run_in_place(y, row, row, param),
            (4, Some(x)) => self.rms_norm.run(x, row, param, y),
            (4, None) => self.rms_norm.run_in_place(y, row, param),
            (_, Some(x)) => self.sub.run_rows(x, other, y),
            (_, None) => self.sub.run_rows_in_place_left(y, other),
        }
    }
}

fn all_same(a: &[f64], b: &[f64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| same(a, b))
}

fn rows_are_independent_and_stay_within_their_memory<T: Tested>() {
    let mut rng = Rng::with_seed(5);
    let mut memory = [(); 3].map(|()| Guarded::new(1 << 18));
    let (rows, padding) = (19, T::nearest(-77.0));
    for (case, cols) in LENGTHS.into_iter().enumerate() {
        // Rows that need another round, or are NaN, lie among usual ones.
        let kinds = [(1.0, 0.0), (1.0, 100.0), (T::FORMAT.largest(), 0.0), (1.0, 0.0), (f64::NAN, 0.0)];
        let dense =
            numbers::<T>(rows * cols, |i| signed(&mut rng) * kinds[i / cols % 5].0 + kinds[i / cols % 5].1);
        let others = numbers::<T>(rows * cols, |_| signed(&mut rng));
        let [x_stride, y_stride] = [cols + case % 2, cols + case % 3];
        let padded = |i: usize, stride: usize| i % stride >= cols;
        for (k, which) in
            ukernel::supported().flat_map(|cpu| (0..ROW_KERNELS).map(move |w| (T::kernels(cpu), w)))
        {
            let other_rows = if matches!(which, 2 | 5) && case % 4 < 2 { rows } else { 1 };
            let alone = |(r, row)| {
                let other = Matrix::from_row(&others[r % other_rows * cols..][..cols]);
                by_row(row, cols, |x, y| k.row_kernel(which, Some(x), other, y))
            };
            let expected: Vec<f64> = dense.chunks(cols).enumerate().flat_map(alone).collect();
            for (at_end, in_place) in [(false, false), (true, false), (true, true)] {
                let lens = [(rows - 1) * x_stride + cols, (rows - 1) * y_stride + cols, other_rows * cols];
                let mut lens = lens.into_iter();
                let [x, y, other] = memory.each_mut().map(|memory| match lens.next().unwrap() {
                    len if at_end => memory.back::<T>(len),
                    len => memory.front::<T>(len),
                });
                for (to, stride) in [(&mut *x, x_stride), (&mut *y, y_stride)] {
                    to.fill(padding);
                    to.chunks_mut(stride)
                        .zip(dense.chunks(cols))
                        .for_each(|(to, row)| to[..cols].copy_from_slice(row));
                }
                other.copy_from_slice(&others[..other.len()]);
                let x = (!in_place).then(|| Matrix::with_stride(x, rows, cols, x_stride).unwrap());
                let output = MatrixMut::with_stride(y, rows, cols, y_stride).unwrap();
                k.row_kernel(which, x, Matrix::new(other, other_rows, cols).unwrap(), output).unwrap();
                let results: Vec<f64> = y.chunks(y_stride).flat_map(|row| values(&row[..cols])).collect();
                assert!(all_same(&results, &expected), "kernel {which} beside {:?}, {cols} columns", k.sum);
                assert!(y.iter().enumerate().all(|(i, y)| !padded(i, y_stride) || *y == padding));
            }
        }
    }
}

fn reductions_ignore_alignment<T: Tested>() {
    let (mut rng, mut memory) = (Rng::with_seed(6), Guarded::new(1 << 16));
    for len in LENGTHS {
        let x = numbers::<T>(len, |_| signed(&mut rng));
        for k in every_isa::<T>() {
            let all = |x: &[T]| {
                (
                    k.sum.run(x),
                    k.sum_squares.run(x),
                    k.dot.run(x, x),
                    k.min.run(x),
                    k.max.run(x),
                    k.arg_max.run(x),
                )
            };
            for offset in 0..=16 {
                let moved =
                    if offset < 16 { &mut memory.front(offset + len)[offset..] } else { memory.back(len) };
                moved.copy_from_slice(&x);
                assert_eq!(all(moved), all(&x), "{:?}, {len} elements", k.sum);
            }
        }
    }
}

fn rows_broadcast<T: Tested>() {
    for (rows, cols) in [(1, 1), (2, 3), (700, 3), (70, 17), (5, 512), (3, 1100)] {
        let (x, row) =
            (numbers::<T>(rows * cols, |i| (i % 101) as f64), numbers::<T>(cols, |i| (i % 37) as f64));
        let difference = |i: usize| x[i].value() - row[i % cols].value();
        let (forward, backward) =
            (numbers::<f64>(x.len(), difference), numbers::<f64>(x.len(), |i| -difference(i)));
        let row = Matrix::from_row(&row);
        for Kernels { sub, .. } in every_isa::<T>() {
            assert_eq!(by_row(&x, cols, |x, y| sub.run_rows(x, row, y)), forward);
            assert_eq!(by_row(&x, cols, |x, y| sub.run_rows(row, x, y)), backward);
            assert_eq!(by_row(&x, cols, |_, y| sub.run_rows_in_place_left(y, row)), forward);
            assert_eq!(by_row(&x, cols, |_, y| sub.run_rows_in_place_right(row, y)), backward);
            assert_eq!(by_row(&x, cols, |_, y| sub.run_rows(row, row, y)), vec![0.0; x.len()]);
            let clamped =
                by_row(&x, cols, |x, y| sub.clamp(T::param(0.0), T::param(6.0)).run_rows(x, row, y));
            assert_eq!(clamped, numbers::<f64>(x.len(), |i| forward[i].clamp(0.0, 6.0)));
        }
    }
}

#[test]
fn bad_shapes_and_parameters_are_refused_before_any_write() {
    let (k, data, mut y) = (f32::kernels(ukernel::select()), [1.0; 12], [7.0; 6]);
    let matrix = |rows, cols| Matrix::new(&data, rows, cols).unwrap();
    let mut refused = |run: &dyn Fn(MatrixMut<f32>) -> Result<(), Error>| {
        let message = run(MatrixMut::new(&mut y, 2, 3).unwrap()).unwrap_err().to_string();
        assert_eq!(y, [7.0; 6], "{message}");
        message
    };
    for which in 0..ROW_KERNELS {
        assert!(
            refused(&|y| k.row_kernel(which, Some(matrix(3, 3)), matrix(1, 3), y)).contains("rows of y (2)")
        );
        assert!(
            refused(&|y| k.row_kernel(which, Some(matrix(2, 4)), matrix(1, 3), y))
                .contains("columns of y (3)")
        );
    }
    for x in [None, Some(matrix(2, 3))] {
        for (which, name) in [(2, "columns of mask"), (3, "gain"), (4, "gain"), (5, "columns of b")] {
            assert!(refused(&|y| k.row_kernel(which, x, matrix(1, 2), y)).contains(&format!("{name} (2)")));
        }
        assert!(refused(&|y| k.row_kernel(2, x, matrix(3, 3), y)).contains("rows of mask (3)"));
        assert!(refused(&|y| k.row_kernel(5, x, matrix(3, 3), y)).contains("rows of b (3)"));
    }
    assert!(refused(&|y| k.layer_norm.run_in_place(y, &data[..3], &data[..4], 0.0)).contains("offset (4)"));
    for eps in [-1e-5, f32::NAN, f32::INFINITY] {
        assert!(refused(&|y| k.rms_norm.run_in_place(y, &data[..3], eps)).contains("eps"));
    }
}

#[test]
fn empty_matrices_are_fine() {
    let k = f32::kernels(ukernel::select());
    for (which, (rows, cols)) in
        (0..ROW_KERNELS).flat_map(|which| [(which, (0, 3)), (which, (usize::MAX, 0))])
    {
        let (x, y) = (Matrix::new(&[], rows, cols).unwrap(), MatrixMut::new(&mut [], rows, cols).unwrap());
        assert_eq!(k.row_kernel(which, Some(x), Matrix::from_row(&[0.0; 3][..cols]), y), Ok(()));
    }
}

#[test]
#[cfg(feature = "rayon")]
fn threads_give_the_same_bits() {
    let (mut rng, serial) = (Rng::with_seed(7), f32::kernels(ukernel::select()));
    let parallel = Kernels {
        softmax: serial.softmax.parallel(),
        log_softmax: serial.log_softmax.parallel(),
        masked_softmax: serial.masked_softmax.parallel(),
        log_sum_exp: serial.log_sum_exp.parallel(),
        layer_norm: serial.layer_norm.parallel(),
        rms_norm: serial.rms_norm.parallel(),
        sub: serial.sub.parallel(),
        ..serial
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let x = numbers::<f32>(scaled(1 << 20), |_| rng.f64());
    for (which, cols) in (0..ROW_KERNELS).zip([3, 17, 384, 5000].into_iter().cycle()) {
        let rows = x.len() / cols;
        let other = Matrix::new(&x, if which == 2 { rows } else { 1 }, cols).unwrap();
        let run =
            |k: &Kernels<f32>| by_row(&x[..rows * cols], cols, |x, y| k.row_kernel(which, Some(x), other, y));
        assert!(all_same(&pool.install(|| run(&parallel)), &run(&serial)), "kernel {which}");
    }
    let totals = |k: &Kernels<f32>| {
        let mut y = vec![0.0; x.len() / 4];
        k.log_sum_exp.run(Matrix::new(&x, y.len(), 4).unwrap(), &mut y).map(|()| y)
    };
    assert!(pool.install(|| totals(&parallel)) == totals(&serial));
}
