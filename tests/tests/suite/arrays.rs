//! Kernels on `ndarray` views of any layout, against indexing one element at a time.

use fastrand::Rng;
use ndarray::{Array, Array2, ArrayD, ArrayViewMutD, Axis, Slice, Zip, array, s};
use std::panic::{AssertUnwindSafe, catch_unwind};
use ukernel::{Error, Matrix, MatrixMut, f16, op};

/// An array from which `view` cuts one of a given shape, with its axes in any order and direction.
struct Scattered {
    parent: ArrayD<f32>,
    order: Vec<usize>,
    steps: Vec<isize>,
}

impl Scattered {
    fn new(rng: &mut Rng, shape: &[usize]) -> Scattered {
        let mut order: Vec<_> = (0..shape.len()).collect();
        if rng.bool() {
            rng.shuffle(&mut order);
        }
        let steps: Vec<_> = shape.iter().map(|_| [1isize, 1, 1, -1, 2, -2, 3][rng.usize(..7)]).collect();
        let mut lens = vec![0; shape.len()];
        (0..shape.len()).for_each(|k| lens[order[k]] = shape[k] * steps[k].unsigned_abs());
        Scattered { parent: Array::from_shape_fn(lens, |_| rng.f32() + 0.5), order, steps }
    }

    fn view(&mut self) -> ArrayViewMutD<'_, f32> {
        let mut view = self.parent.view_mut().permuted_axes(self.order.clone());
        for (k, &step) in self.steps.iter().enumerate() {
            view.slice_axis_inplace(Axis(k), Slice::new(0, None, step));
        }
        view
    }

    /// Checks that `change` leaves `expected` in the view, and touches nothing beside it.
    fn check(&mut self, expected: &ArrayD<f32>, change: impl FnOnce(ArrayViewMutD<f32>)) {
        let (before, old) = (self.parent.clone(), self.view().to_owned());
        change(self.view());
        assert_eq!(self.view(), expected);
        self.view().assign(&old);
        assert_eq!(self.parent, before);
    }
}

#[test]
fn every_layout_gives_each_element_its_own_result() {
    let (cpu, mut rng) = (ukernel::select(), Rng::with_seed(7));
    let shapes: [&[usize]; 11] = [
        &[],
        &[0],
        &[1],
        &[2500],
        &[3, 0],
        &[1, 40],
        &[700, 3],
        &[2, 1100],
        &[70, 45],
        &[5, 1, 34],
        &[4, 3, 5, 6],
    ];
    for shape in shapes.iter().cycle().take(220) {
        let [mut a, mut b, mut y] = [(); 3].map(|()| Scattered::new(&mut rng, shape));
        let (a, b, old) = (a.view(), b.view(), y.view().to_owned());
        let (sqrt, div) = (cpu.kernel(op::Sqrt), cpu.kernel(op::Div));
        y.check(&a.mapv(f32::sqrt), |mut y| sqrt.run_array(&a, &mut y));
        y.check(&old.mapv(f32::sqrt), |mut y| sqrt.run_array_in_place(&mut y));
        y.check(&(&a / &b), |mut y| div.run_array(&a, &b, &mut y));
        y.check(&(3.0f32 / &b), |mut y| div.run_array(3.0, &b, &mut y));
        y.check(&(&old / &b), |mut y| div.run_array_in_place_left(&mut y, &b));
        y.check(&(&a / &old), |mut y| div.run_array_in_place_right(&a, &mut y));
        let fused = Zip::from(&a).and(&b).and(&old).map_collect(|a, b, c| a.mul_add(*b, *c));
        y.check(&fused, |mut y| cpu.kernel(op::MulAdd).run_array(&a, &b, &old, &mut y));
        assert_eq!(sqrt.map_array(&a), a.mapv(f32::sqrt));
        let halves: ArrayD<f16> = cpu.kernel(op::Convert).map_array(&a);
        assert_eq!(halves, a.mapv(f16::from_f32));
    }
}

#[test]
fn a_broadcast_operand_repeats() {
    let (row, mut y) = (array![1, 2, 3], Array2::<f64>::ones((2, 3)));
    ukernel::select().kernel(op::Ldexp).run_array_in_place_left(&mut y, &row.broadcast((2, 3)).unwrap());
    assert_eq!(y, array![[2.0, 4.0, 8.0], [2.0, 4.0, 8.0]]);
}

#[test]
fn shapes_that_differ_panic_before_any_write() {
    let (x, mut y) = (Array2::<f32>::ones((2, 3)), Array2::zeros((3, 2)));
    let panic = catch_unwind(AssertUnwindSafe(|| ukernel::select().kernel(op::Exp).run_array(&x, &mut y)));
    let message = panic.unwrap_err().downcast::<String>().unwrap();
    assert_eq!(*message, "shapes differ: operand 1 is [2, 3], but the output is [3, 2]");
    assert_eq!(y.sum(), 0.0);
}

#[test]
fn row_major_views_are_matrices() {
    let a = Array2::from_shape_fn((4, 3), |(row, col)| (3 * row + col) as f32);
    let (x, w, mut y) = (a.slice(s![..;2, 1..]), a.slice(s![..3, ..2]), Array2::zeros((2, 4)));
    let product = MatrixMut::try_from(y.slice_mut(s![.., 1..])).unwrap();
    ukernel::select()
        .matmul_transposed(x.try_into().unwrap(), Matrix::try_from(w).unwrap(), product)
        .unwrap();
    assert_eq!(y, array![[0.0, 2.0, 11.0, 20.0], [0.0, 8.0, 53.0, 98.0]]);

    for (view, strides) in [(a.t(), [1, 3]), (a.slice(s![..;-1, ..]), [-3, 1])] {
        assert_eq!(Matrix::try_from(view).unwrap_err(), Error::NotRowMajor { strides });
    }
    assert_eq!(Matrix::try_from(a.slice(s![.., ..1;2])).unwrap().row(3), [9.0]);
    assert!(Matrix::try_from(a.slice(s![..0, ..])).unwrap().is_empty());
}
