//! The checked layer.

use fastrand::Rng;
use ukernel::{Error, Matrix, MatrixMut, bf16, f16};
use ukernel_tests::SMALL;

use super::{Number, Values, shapes};

/// The operands: `x`, `w`, and the bias as one row.
type Operands = [Values; 3];

/// The contract, word for word.
fn reference<T: Number>(operands @ [x, w, bias]: &Operands) -> Result<Vec<T>, Error> {
    for (operand, values) in ["x", "w", "bias"].into_iter().zip(operands) {
        if let Some(i) = values.all.iter().position(|value| !value.is_finite()) {
            return Err(Error::NotFinite { operand, row: i / values.cols, col: i % values.cols });
        }
    }
    let largest = T::FORMAT.largest();
    let element = |(row, col): (usize, usize)| {
        let total = x.row(row).iter().zip(w.row(col)).fold(bias.all[col], |total, (x, w)| total + x * w);
        if total.abs() <= largest { Ok(T::nearest(total)) } else { Err(Error::Overflow { row, col }) }
    };
    (0..x.rows * w.rows).map(|i| (i / w.rows, i % w.rows)).map(element).collect()
}

/// Checks every ISA against the reference, and returns the error that they agree on.
#[track_caller]
fn check<T: Number>(rng: &mut Rng, operands: &Operands) -> Option<Error> {
    let expected = reference::<T>(operands);
    let (mut x, mut w, bias) = (operands[0].store::<T>(rng), operands[1].store(rng), operands[2].to_vec());
    let mut y = Values::new(x.rows, w.rows, |_, _| 7.0).store(rng);
    let (output, error) = (expected.as_deref().ok(), expected.as_ref().err().copied());
    for cpu in ukernel::supported() {
        let what = format!("{:?} on {}, {} inputs", T::FORMAT, cpu.name(), x.cols);
        assert_eq!(cpu.linear_checked(x.view(), w.view(), &bias, y.view_mut()).err(), error, "{what}");
        y.expect(output, &what);
    }
    #[cfg(feature = "rayon")]
    if x.rows * x.cols * w.rows > 100_000 {
        let (x, w, view) = (x.view(), w.view(), y.view_mut());
        assert_eq!(
            super::pool().install(|| ukernel::select().par_linear_checked(x, w, &bias, view)).err(),
            error
        );
        y.expect(output, "on threads");
    }
    error
}

fn random<T: Number>(rng: &mut Rng, (rows, inputs, outputs): (usize, usize, usize)) -> Operands {
    [(rows, inputs), (outputs, inputs), (1, outputs)].map(|(rows, cols)| Values::random::<T>(rng, rows, cols))
}

/// Outputs that are read without packing, that are packed, and that are too large to buffer.
const PATHS: [(usize, usize, usize); 4] = [(1, 9, 21), (3, 18, 9), (11, 5, 35), (580, 2, 230)];

/// Runs a test for each type.
macro_rules! for_each_type {
    ($test:ident) => {{
        let rng = &mut Rng::with_seed(line!().into());
        $test::<f16>(rng);
        $test::<bf16>(rng);
        $test::<f32>(rng);
        $test::<f64>(rng);
    }};
}

/// The large path is slow to test, and the same for both 16-bit types.
fn paths<T: Number>() -> impl Iterator<Item = (usize, usize, usize)> {
    let large = if SMALL { size_of::<T>() == 4 } else { T::FORMAT != bf16::FORMAT };
    PATHS.into_iter().take(if large { 4 } else { 3 })
}

#[test]
fn every_shape_has_the_bits_of_the_sequential_loop() {
    fn test<T: Number>(rng: &mut Rng) {
        for shape in shapes(rng) {
            let operands = random::<T>(rng, shape);
            assert_eq!(check::<T>(rng, &operands), None);
        }
    }
    for_each_type!(test);
}

#[test]
fn cancelling_sums_keep_their_order() {
    fn test<T: Number>(rng: &mut Rng) {
        // Each huge product swallows the low bits of what came before, until its negation follows.
        let huge = T::FORMAT.largest().min(2f64.powi(30));
        for (rows, inputs, outputs) in [(1, 40, 17), (4, 600, 9), (14, 40, 40), (9, 600, 9)] {
            let [mut x, mut w, bias] = random::<T>(rng, (rows, inputs, outputs));
            for (col, sign) in [(3, 1.0), (inputs / 2, -1.0), (inputs / 2 + 1, -1.0), (inputs - 2, 1.0)] {
                (0..rows).for_each(|row| x.set(row, col, sign * huge));
                (0..outputs).for_each(|row| w.set(row, col, huge));
            }
            w.all.iter_mut().filter(|w| **w != huge).for_each(|w| *w = T::FORMAT.round(*w / 1024.0));
            assert_eq!(check::<T>(rng, &[x, w, bias]), None);
        }
    }
    for_each_type!(test);
}

#[test]
fn zeros_keep_their_sign_and_a_total_is_rounded_once() {
    fn test<T: Number>(rng: &mut Rng) {
        for (rows, inputs) in [(1, 2100), (2, 3), (9, 600)] {
            let zeros = |rows, cols, zero: f64| Values::new(rows, cols, |_, _| zero);
            check::<T>(rng, &[zeros(rows, inputs, 0.0), zeros(9, inputs, -0.0), zeros(1, 9, -0.0)]);
        }
        // Just past a tie, by less than f32 can tell.
        let x = Values::new(1, 2, |_, col| [T::FORMAT.ulp(1.0) / 2.0, 2f64.powi(-20)][col]);
        let w = Values::new(1, 2, |_, col| [1.0, 2f64.powi(-20)][col]);
        check::<T>(rng, &[x, w, Values::new(1, 1, |_, _| 1.0)]);
    }
    for_each_type!(test);
}

#[test]
fn totals_are_refused_from_just_past_the_largest_value() {
    fn test<T: Number>(rng: &mut Rng) {
        let largest = T::FORMAT.largest();
        // Except in f64, the total with this nudge would still round to the largest value.
        let nudge = T::FORMAT.ulp(largest) / if size_of::<T>() == 8 { 1.0 } else { 8.0 };
        for shape @ (rows, _, outputs) in paths::<T>() {
            let (row, col, sign) = (rows - 1, outputs - 1, if rng.bool() { 1.0 } else { -1.0 });
            let mut operands = random::<T>(rng, shape);
            let [x, w, bias] = &mut operands;
            (0..rows).for_each(|r| x.set(r, 0, if r == row { 1.0 } else { 0.0 }));
            (0..w.cols).for_each(|c| w.set(col, c, 0.0));
            bias.set(0, col, sign * largest);
            for (step, error) in [(-nudge, None), (nudge, Some(Error::Overflow { row, col }))] {
                operands[1].set(col, 0, sign * step);
                assert_eq!(check::<T>(rng, &operands), error);
            }
        }
    }
    for_each_type!(test);
}

#[test]
fn the_first_of_several_overflows_is_named() {
    fn test<T: Number>(rng: &mut Rng) {
        for shape @ (rows, _, outputs) in paths::<T>().skip(1) {
            let [mut x, mut w, bias] = [(rows, shape.1), (outputs, shape.1), (1, outputs)]
                .map(|(r, c)| Values::new(r, c, |_, _| 0.0));
            // Only the products of two of these are too large.
            let big = T::FORMAT.round(T::FORMAT.largest().sqrt() * 1.01);
            for (row, input, col) in [(2, 0, 0), (1, 1, outputs - 1)] {
                x.set(row, input, big);
                w.set(col, input, big);
            }
            assert_eq!(check::<T>(rng, &[x, w, bias]), Some(Error::Overflow { row: 1, col: outputs - 1 }));
        }
    }
    for_each_type!(test);
}

#[test]
fn a_value_that_is_not_finite_is_named_even_beside_zeros() {
    fn test<T: Number>(rng: &mut Rng) {
        for shape in paths::<T>() {
            for (operand, bad) in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY].into_iter().enumerate() {
                let mut operands = random::<T>(rng, shape);
                operands[(operand + 1) % 2].all.fill(0.0);
                let values = &mut operands[operand].all;
                let (any, last) = (rng.usize(..values.len()), values.len() - 1);
                values[if rng.bool() { any } else { last }] = bad;
                values[last] = if rng.bool() { bad } else { f64::NAN };
                assert!(matches!(check::<T>(rng, &operands), Some(Error::NotFinite { .. })));
            }
        }
    }
    for_each_type!(test);
}

#[test]
#[cfg(feature = "rayon")]
fn threads_agree_on_the_bits_and_on_the_error() {
    let rng = &mut Rng::with_seed(1);
    for shape @ (rows, _, outputs) in [(2, 700, 600), (2000, 20, 70), (30, 4, 9000)] {
        let mut operands = random::<f32>(rng, shape);
        assert_eq!(check::<f32>(rng, &operands), None);
        operands[0].set(rows - 1, 0, 1e30);
        operands[1].set(outputs - 1, 0, 1e30);
        assert_eq!(check::<f32>(rng, &operands), Some(Error::Overflow { row: rows - 1, col: outputs - 1 }));
    }
}

#[test]
fn bad_shapes_are_named() {
    let cases = [
        ((0, 3), (4, 3), 4, (0, 4), "x has no rows or no columns"),
        ((2, 0), (4, 0), 4, (2, 4), "x has no rows or no columns"),
        ((2, 3), (0, 3), 0, (2, 0), "w has no rows or no columns"),
        ((2, 3), (4, 2), 4, (2, 4), "the columns of x (3) and the columns of w (2) must be equal in number"),
        ((2, 3), (4, 3), 3, (2, 4), "the elements of bias (3) and the rows of w (4) must be equal in number"),
        ((2, 3), (4, 3), 5, (2, 4), "the elements of bias (5) and the rows of w (4) must be equal in number"),
        ((2, 3), (4, 3), 4, (3, 4), "the rows of y (3) and the rows of x (2) must be equal in number"),
        ((2, 3), (4, 3), 4, (2, 5), "the columns of y (5) and the rows of w (4) must be equal in number"),
    ];
    for (x, w, bias, y, message) in cases {
        let (ones, mut output) = ([1.0f32; 12], [7.0; 12]);
        let [x, w] = [x, w].map(|(rows, cols)| Matrix::new(&ones, rows, cols).unwrap());
        let y = MatrixMut::new(&mut output, y.0, y.1).unwrap();
        assert_eq!(
            ukernel::select().linear_checked(x, w, &ones[..bias], y).unwrap_err().to_string(),
            message
        );
        assert_eq!(output, [7.0; 12]);
    }
}
