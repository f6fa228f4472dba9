//! `Linear` and `matmul`, which promise the bits of one tree of sums.

use std::cell::LazyCell;

use fastrand::Rng;
use ukernel::{Cpu, Linear, Matrix, MatrixMut, SummedIn, bf16, f16, op};
use ukernel_tests::Format;

use super::{Number, Values, shapes};

/// `x · wᵀ` in the given format: chains of 128 products, in spans of 4 KiB, in groups of 16, 16², ….
pub(super) fn sums(x: &Values, w: &Values, format: Format, fused: bool) -> Values {
    let step: fn(f64, (&f64, &f64)) -> f64 = match (format, fused) {
        (Format::F64, true) => |sum, (&x, &w)| x.mul_add(w, sum),
        (Format::F64, false) => |sum, (&x, &w)| sum + x * w,
        (_, true) => |sum, (&x, &w)| (x as f32).mul_add(w as f32, sum as f32).into(),
        (_, false) => |sum, (&x, &w)| (sum as f32 + x as f32 * w as f32).into(),
    };
    Values::new(x.rows, w.rows, |row, col| {
        let blocks = x.row(row).chunks(128).zip(w.row(col).chunks(128));
        let mut level: Vec<f64> = blocks.map(|(x, w)| x.iter().zip(w).fold(0.0, step)).collect();
        let mut group = if matches!(format, Format::F64) { 4 } else { 8 };
        while level.len() > 1 {
            let add = |parts: &[f64]| parts.iter().fold(-0.0, |sum, part| format.round(sum + part));
            (level, group) = (level.chunks(group).map(add).collect(), 16);
        }
        level.pop().unwrap_or(0.0)
    })
}

pub(super) fn has_fma(cpu: Cpu) -> bool {
    !matches!(cpu.name(), "scalar" | "simd128")
}

/// Whether a layer takes dot products, in an order of its own.
pub(super) fn is_narrow(inputs: usize, outputs: usize) -> bool {
    outputs <= 4 && inputs >= 16 * outputs
}

/// Checks a layer with weights of `W` from `X` to `Y`, with or without a bias and accumulation.
fn check_layer<W, X, Y>(rng: &mut Rng, (rows, inputs, outputs): (usize, usize, usize))
where
    W: Number,
    X: Number + SummedIn<W::Param>,
    Y: Number + SummedIn<W::Param>,
{
    let format = W::FORMAT.parameter();
    // Any order gives the same sums of small integers.
    let mut values =
        |rows, cols, random: fn(&mut Rng, usize, usize) -> Values| match is_narrow(inputs, outputs) {
            true => Values::new(rows, cols, |_, _| f64::from(rng.i8(1..=7) * [1, -1][rng.usize(..2)])),
            false => random(rng, rows, cols),
        };
    let (x, w) = (values(rows, inputs, Values::random::<X>), values(outputs, inputs, Values::random::<W>));
    let (bias, old) = (values(1, outputs, Values::random::<W>), values(rows, outputs, Values::random::<Y>));
    let (bias, accumulate) = (rng.bool().then_some(bias), rng.bool());
    let expect = |fused| {
        let (x, w, bias, old) = (&x, &w, &bias, &old);
        LazyCell::new(move || {
            let sums = sums(x, w, format, fused);
            let total = |row: usize, col: usize| {
                let rest = [accumulate.then(|| old.row(row)[col]), bias.as_ref().map(|bias| bias.all[col])];
                rest.into_iter().flatten().fold(sums.row(row)[col], |sum, term| format.round(sum + term))
            };
            Values::new(rows, outputs, total).to_vec::<Y>()
        })
    };
    let expected = [expect(false), expect(true)];

    let bias = bias.as_ref().map(Values::to_vec);
    let (mut x, mut w, mut y) = (x.store::<X>(rng), w.store::<W>(rng), old.store::<Y>(rng));
    for cpu in ukernel::supported() {
        for tile in cpu.tile::<W>().variants() {
            let layer = Linear::with_tile(tile, w.view(), bias.as_deref()).unwrap();
            let layer = if accumulate { layer.accumulate() } else { layer.clone() };
            let what = format!("{}, {inputs} inputs of {:?}, into {:?}", layer.name(), X::FORMAT, Y::FORMAT);
            layer.run(x.view(), y.view_mut()).unwrap();
            y.expect(Some(&expected[usize::from(has_fma(cpu))]), &what);
            #[cfg(feature = "rayon")]
            if rows * inputs * outputs > 100_000 {
                let (x, view) = (x.view(), y.view_mut());
                super::pool().install(|| layer.par_run(x, view)).unwrap();
                y.expect(Some(&expected[usize::from(has_fma(cpu))]), &format!("{what}, on threads"));
            }
        }
    }
}

fn check_matmul<T: Number, B: Number + SummedIn<T>>(
    rng: &mut Rng,
    (rows, inputs, outputs): (usize, usize, usize),
) {
    let (a, b) = (Values::random::<T>(rng, rows, inputs), Values::random::<B>(rng, outputs, inputs));
    let expected = [false, true].map(|fused| sums(&a, &b, T::FORMAT.parameter(), fused).to_vec::<T>());
    let (mut a, mut by_output, mut by_input) =
        (a.store::<T>(rng), b.store::<B>(rng), b.transposed().store::<B>(rng));
    let mut y = Values::new(rows, outputs, |_, _| f64::NAN).store(rng);
    for cpu in ukernel::supported() {
        let expected = Some(&expected[usize::from(has_fma(cpu))][..]);
        let what = |form| format!("{form} of {:?} on {}, {inputs} inputs", T::FORMAT, cpu.name());
        cpu.matmul(a.view(), by_input.view(), y.view_mut()).unwrap();
        y.expect(expected, &what("matmul"));
        cpu.matmul_transposed(a.view(), by_output.view(), y.view_mut()).unwrap();
        y.expect(expected, &what("matmul_transposed"));
        #[cfg(feature = "rayon")]
        if rows * inputs * outputs > 100_000 {
            let (a, by_input, by_output, pool) = (a.view(), by_input.view(), by_output.view(), super::pool());
            let view = y.view_mut();
            pool.install(|| cpu.par_matmul(a, by_input, view)).unwrap();
            y.expect(expected, &what("par_matmul"));
            let view = y.view_mut();
            pool.install(|| cpu.par_matmul_transposed(a, by_output, view)).unwrap();
            y.expect(expected, &what("par_matmul_transposed"));
        }
    }
}

const EMPTY: [(usize, usize, usize); 5] = [(0, 5, 7), (1, 0, 200), (3, 0, 16), (20, 0, 70), (3, 5, 0)];

#[test]
fn a_layer_has_the_bits_of_the_blocked_sum() {
    let rng = &mut Rng::with_seed(1);
    for shape in shapes(rng).into_iter().chain(EMPTY) {
        check_layer::<f32, f32, f32>(rng, shape);
        check_layer::<f64, f64, f64>(rng, shape);
        let f16 = [check_layer::<f16, f32, f32>, check_layer::<f16, f16, f16>, check_layer::<f16, f16, f32>];
        f16[rng.usize(..3)](rng, shape);
        let rest =
            [check_layer::<bf16, f32, f32>, check_layer::<bf16, bf16, bf16>, check_layer::<f64, f32, f16>];
        rest[rng.usize(..3)](rng, shape);
    }
}

#[test]
fn a_narrow_layer_is_right_and_its_rows_do_not_depend_on_their_batch() {
    let rng = &mut Rng::with_seed(6);
    for shape @ (rows, inputs, outputs) in [(1, 16, 1), (37, 33, 2), (16, 95, 3), (20, 64, 4), (19, 2100, 2)]
    {
        assert!(is_narrow(inputs, outputs));
        check_layer::<f32, f32, f32>(rng, shape);
        check_layer::<f64, f64, f64>(rng, shape);
        check_layer::<bf16, f16, f16>(rng, shape);

        let x = Values::random::<f16>(rng, rows, inputs).to_vec::<f16>();
        let w = Values::random::<f32>(rng, outputs, inputs).to_vec::<f32>();
        for cpu in ukernel::supported() {
            let layer = Linear::new(cpu, Matrix::new(&w, outputs, inputs).unwrap(), None).unwrap();
            let run = |x: &[f16]| {
                let rows = x.len() / inputs;
                let mut y = vec![0.0f32; rows * outputs];
                layer
                    .run(
                        Matrix::new(x, rows, inputs).unwrap(),
                        MatrixMut::new(&mut y, rows, outputs).unwrap(),
                    )
                    .unwrap();
                y
            };
            assert_eq!(run(&x), x.chunks(inputs).flat_map(run).collect::<Vec<_>>(), "{}", cpu.name());
        }
    }
}

#[test]
fn sums_reach_a_narrow_output_in_pieces() {
    let rng = &mut Rng::with_seed(2);
    for shape in [(140, 3, 150), (2, 3, 9000), (9, 1500, 5)] {
        check_layer::<f16, f16, f16>(rng, shape);
        check_layer::<f32, f32, bf16>(rng, shape);
    }
}

#[test]
fn matmul_has_the_bits_of_the_blocked_sum() {
    let rng = &mut Rng::with_seed(3);
    for shape in shapes(rng).into_iter().chain(EMPTY) {
        check_matmul::<f32, f32>(rng, shape);
        [check_matmul::<f64, f64>, check_matmul::<f16, f16>, check_matmul::<bf16, bf16>][rng.usize(..3)](
            rng, shape,
        );
        let narrower = [check_matmul::<f32, f16>, check_matmul::<f32, bf16>, check_matmul::<f64, f32>];
        narrower[rng.usize(..3)](rng, shape);
    }
}

#[test]
fn long_sums_have_the_same_bits_on_every_path() {
    let rng = &mut Rng::with_seed(8);
    let shapes =
        [(2, 17_000, 2), (2, 2100, 80), (7, 17_500, 6), (1, 17_000, 80), (1, 270_000, 5), (140, 1030, 70)];
    for shape in shapes.into_iter().take(if ukernel_tests::SMALL { 2 } else { shapes.len() }) {
        // Each check draws its own bias and accumulation.
        check_layer::<f32, f32, f32>(rng, shape);
        check_layer::<f32, f32, f32>(rng, shape);
        check_layer::<f64, f32, f64>(rng, shape);
        check_layer::<bf16, bf16, bf16>(rng, shape);
        check_matmul::<f32, f32>(rng, shape);
    }
    check_matmul::<f64, f64>(rng, shapes[1]);
    check_matmul::<f16, f16>(rng, shapes[1]);
    check_matmul::<f64, bf16>(rng, shapes[1]);
    check_matmul::<f64, f32>(rng, (1, 612, 64));
}

#[test]
#[cfg(feature = "rayon")]
fn threads_change_no_bit() {
    let rng = &mut Rng::with_seed(4);
    for shape in [(1, 700, 650), (3000, 20, 40), (1100, 16, 250)] {
        check_layer::<f16, f16, f16>(rng, shape);
        check_matmul::<f32, f32>(rng, shape);
    }
}

#[test]
fn the_activation_and_then_the_clamp_act_once_on_the_whole_sum() {
    let rng = &mut Rng::with_seed(5);
    for cpu in ukernel::supported().flat_map(|cpu| [cpu, cpu.fast()]) {
        for (rows, inputs, outputs) in [(1, 5, 1100), (8, 1030, 5), (13, 9, 70), (2, 16_400, 5)] {
            let (x, w) =
                (Values::random::<f32>(rng, rows, inputs), Values::random::<f32>(rng, outputs, inputs));
            let (mut x, mut w) = (x.store::<f32>(rng), w.store::<f32>(rng));
            let plain = Linear::new(cpu, w.view(), None).unwrap().with_bias(&vec![0.25; outputs]).unwrap();
            let mut sums = vec![0.0f32; rows * outputs];
            plain.run(x.view(), MatrixMut::new(&mut sums, rows, outputs).unwrap()).unwrap();

            macro_rules! check {
                ($($op:expr),*) => {$(
                    let layer = plain.clone().clamp(-0.125, 3.0).activation($op);
                    let mut expected = Values::new(rows, outputs, |_, _| 0.0);
                    let (mut wide, mut narrow) = (expected.store::<f32>(rng), expected.store::<f16>(rng));
                    let mut active = sums.clone();
                    cpu.kernel($op).run_in_place(&mut active);
                    expected.all = active.iter().map(|y| y.clamp(-0.125, 3.0).into()).collect();
                    layer.run(x.view(), wide.view_mut()).unwrap();
                    wide.expect(Some(&expected.to_vec()), stringify!($op));
                    layer.run(x.view(), narrow.view_mut()).unwrap();
                    narrow.expect(Some(&expected.to_vec()), stringify!($op));
                )*};
            }
            check!(op::Relu, op::Gelu, op::GeluTanh, op::Silu);
        }
    }
}

#[test]
fn a_layer_keeps_special_values_in_their_own_row_and_column() {
    fn shared<T: Send + Sync>(layer: T) -> T {
        layer
    }
    for cpu in ukernel::supported() {
        let w = Matrix::new(&[1.0f32, f32::INFINITY, -1.0], 3, 1).unwrap();
        let layer = shared(Linear::new(cpu, w, None).unwrap().clamp(-1.0, 6.0));
        let mut y = [0.0f32; 9];
        layer
            .run(Matrix::new(&[2.0f32, f32::NAN, 0.0], 3, 1).unwrap(), MatrixMut::new(&mut y, 3, 3).unwrap())
            .unwrap();
        assert_eq!(format!("{y:?}"), "[2.0, 6.0, -1.0, NaN, NaN, NaN, 0.0, NaN, 0.0]");
    }
}

#[test]
fn bad_shapes_are_named_and_nothing_is_written() {
    let (cpu, ones) = (ukernel::select(), [1.0f32; 20]);
    let input = |rows, cols| Matrix::new(&ones, rows, cols).unwrap();
    let refused =
        |(rows, cols), run: &dyn Fn(MatrixMut<f32>) -> Result<(), ukernel::Error>, names: [&str; 2]| {
            let mut y = [7.0; 20];
            let message = run(MatrixMut::new(&mut y, rows, cols).unwrap()).unwrap_err().to_string();
            assert!(names.iter().all(|name| message.contains(name)), "{message}");
            assert_eq!(y, [7.0; 20]);
        };
    let layer = Linear::new(cpu, input(4, 3), None).unwrap();
    let bias = ["elements of bias (3)", "rows of w (4)"];
    refused((0, 0), &|_| Linear::new(cpu, input(4, 3), Some(&ones[..3])).map(drop), bias);
    refused((0, 0), &|_| layer.clone().with_bias(&ones[..3]).map(drop), bias);
    refused((2, 4), &|y| layer.run(input(2, 2), y), ["columns of x (2)", "inputs of the layer (3)"]);
    refused((3, 4), &|y| layer.run(input(2, 3), y), ["rows of y (3)", "rows of x (2)"]);
    refused((2, 5), &|y| layer.run(input(2, 3), y), ["columns of y (5)", "outputs of the layer (4)"]);
    refused((2, 4), &|y| cpu.matmul(input(2, 3), input(4, 3), y), ["columns of a (3)", "rows of b (4)"]);
    refused(
        (2, 4),
        &|y| cpu.matmul_transposed(input(2, 3), input(3, 4), y),
        ["columns of a (3)", "columns of b (4)"],
    );
    refused((1, 4), &|y| cpu.matmul(input(2, 3), input(3, 4), y), ["rows of y (1)", "rows of a (2)"]);
    refused((2, 3), &|y| cpu.matmul(input(2, 3), input(3, 4), y), ["columns of y (3)", "columns of b (4)"]);
}
