//! `Matrix` and `MatrixMut`.

use ukernel::{Error, Matrix, MatrixMut};

#[test]
fn a_bad_layout_is_refused_with_its_cause() {
    let huge = usize::MAX;
    let cases = [
        ((2, 3, 2), Error::StrideTooSmall { stride: 2, cols: 3 }),
        ((0, 3, 2), Error::StrideTooSmall { stride: 2, cols: 3 }),
        ((3, 3, 4), Error::BufferTooShort { needed: 11, len: 10 }),
        ((1, huge, huge), Error::BufferTooShort { needed: huge, len: 10 }),
        ((2, 1, huge), Error::ExtentOverflow { rows: 2, cols: 1, stride: huge }),
        ((3, 1, huge / 2 + 1), Error::ExtentOverflow { rows: 3, cols: 1, stride: huge / 2 + 1 }),
    ];
    for ((rows, cols, stride), error) in cases {
        assert_eq!(Matrix::with_stride(&[0.0; 10], rows, cols, stride).unwrap_err(), error);
        assert_eq!(MatrixMut::with_stride(&mut [0.0; 10], rows, cols, stride).unwrap_err(), error);
    }
    let error = Matrix::new(&[0.0; 5], 2, 3).unwrap_err();
    assert_eq!(error.to_string(), "the matrix needs 6 elements, but its buffer has 5");
}

#[test]
fn the_last_row_and_an_empty_view_need_no_padding() {
    assert_eq!(Matrix::with_stride(&[1, 2, 0, 3, 4], 2, 2, 3).unwrap().row(1), [3, 4]);
    let row = Matrix::with_stride(&[1, 2], 1, 2, usize::MAX).unwrap();
    assert_eq!(row.as_slice(), Some(&[1, 2][..]));
    assert!(row.block(1.., 2..).is_empty());
    assert_eq!(Matrix::<u8>::with_stride(&[], 0, 7, 9).unwrap().iter_rows().len(), 0);
    assert_eq!(Matrix::<u8>::with_stride(&[], 3, 0, usize::MAX).unwrap().row(2), [0; 0]);
}

#[test]
fn parts_reach_their_own_elements() {
    let mut data = [0; 11];
    let mut whole = MatrixMut::with_stride(&mut data, 3, 3, 4).unwrap();
    assert!(whole.as_mut_slice().is_none());
    whole.block(2..=2, ..1).row_mut(0)[0] = 10;
    let (left, right) = whole.split_at_col(1);
    let (top, bottom) = right.split_at_row(1);
    for (part, mark) in [(left, 1), (top, 2), (bottom, 3)] {
        part.into_rows().flatten().for_each(|element| *element += mark);
    }
    assert_eq!(data, [1, 2, 2, 0, 1, 3, 3, 0, 11, 3, 3]);
}

#[test]
#[cfg(panic = "unwind")]
fn nothing_outside_a_view_can_be_named() {
    use std::panic::catch_unwind;
    let matrix = Matrix::with_stride(&[0; 20], 2, 3, 5).unwrap();
    assert!(catch_unwind(|| matrix.row(2)).is_err());
    assert!(catch_unwind(|| matrix.block(..3, ..)).is_err());
    assert!(catch_unwind(|| matrix.block(.., 4..)).is_err());
    assert!(catch_unwind(|| matrix.block(.., ..=usize::MAX)).is_err());
}
