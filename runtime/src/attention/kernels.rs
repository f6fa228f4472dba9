//! Safe calls of attention's own kernels.

use ukernel_generated::attention::{self as generated, Heads, Reads, Stream};
use ukernel_generated::table::{ByIsa, Operands, RowEntry, Rows};

use crate::{Cpu, Matrix, MatrixMut, SummedIn};

/// Runs a row kernel in place.
///
/// # Safety
/// These are its other operands, for all the rows of `x`, and the stride of the first if that is a matrix.
unsafe fn in_place(
    cpu: Cpu,
    kernel: &'static ByIsa<RowEntry>,
    mut x: MatrixMut<f32>,
    others: [*const f32; 3],
    stride: usize,
) {
    if !x.is_empty() {
        let (y, y_stride) = (x.as_mut_ptr(), x.stride());
        let (operands, strides) = ([y.cast_const(), others[0], others[1], others[2]], [y_stride, stride]);
        let (operands, strides) = (Operands(operands.as_ptr().cast()), strides.as_ptr());
        // SAFETY: the kernel is of the CPU's ISA, and the caller vouches for the operands.
        unsafe {
            (cpu.best(kernel).entry)(&Rows {
                rows: x.rows(),
                cols: x.cols(),
                operands,
                strides,
                y: y.cast(),
                y_stride,
            })
        }
    }
}

/// Adds a mask, which has a row for each row of scores or one for all.
pub fn hide(cpu: Cpu, scores: MatrixMut<f32>, mask: Matrix<f32>) {
    assert!(mask.cols() == scores.cols() && [1, scores.rows()].contains(&mask.rows()));
    let stride = if mask.rows() == 1 { 0 } else { mask.stride() };
    // SAFETY: the kernel takes a mask, whose shape was just checked.
    unsafe { in_place(cpu, &generated::F32_HIDE, scores, [mask.as_ptr(); 3], stride) }
}

/// One step of the running softmax. It turns scores into weights, updates each row's largest score, its sum and
/// the share of its output so far, and scales that output down to it.
pub fn weigh(cpu: Cpu, scores: MatrixMut<f32>, by_row: [&mut [f32]; 3], outputs: MatrixMut<f32>) {
    assert!(outputs.rows() == scores.rows() && by_row.iter().all(|numbers| numbers.len() == scores.rows()));
    let by_row = by_row.map(|numbers| numbers.as_mut_ptr().cast_const());
    // SAFETY: the first kernel replaces three numbers for each row, and the second reads one. Their lengths were just checked.
    unsafe {
        in_place(cpu, &generated::F32_WEIGH, scores, by_row, 0);
        in_place(cpu, &generated::F32_FADE, outputs, [by_row[2]; 3], 0);
    }
}

/// Where a matrix lies, to prefetch it.
pub fn stream<T>(rows: Matrix<T>) -> Stream {
    Stream { start: rows.as_ptr().cast(), stride: rows.stride().wrapping_mul(size_of::<T>()) }
}

/// What a read of the cache computes.
#[derive(Clone, Copy)]
pub enum Read {
    /// `scores = vectors · cacheᵀ`.
    Keys,
    /// `vectors += scores · cache`.
    Values,
}

/// Reads the heads of `size` in some rows of a cache. The rows of `vectors` and of `scores` are padded to whole vectors.
pub fn read<T: SummedIn<f32>>(
    cpu: Cpu,
    read: Read,
    size: usize,
    (cache, next): (Matrix<T>, Stream),
    mut vectors: MatrixMut<f32>,
    mut scores: MatrixMut<f32>,
) {
    let table: &ByIsa<Reads> =
        const { [&generated::F16_READS, &generated::BF16_READS, &generated::F32_READS][T::INDEX] };
    let (tile, keys, kv_heads) = (cpu.tile::<f32>().0, cache.rows(), cache.cols() / size);
    let vectors = vectors.as_mut_slice().expect("the rows have no gaps");
    assert!(
        keys > 0 && vectors.len() == scores.rows() * tile.padded(size) && scores.cols() >= tile.padded(keys)
    );
    let (group, vectors, scores_stride, scores) =
        (scores.rows() / kv_heads, vectors.as_mut_ptr(), scores.stride(), scores.as_mut_ptr());
    let heads =
        Heads { kv_heads, group, size, vectors, scores, scores_stride, keys, cache: stream(cache), next };
    let kernels = &cpu.best(table).entry;
    // SAFETY: the kernels are of the CPU's ISA and read `T`, and the shapes were just checked.
    unsafe {
        match read {
            Read::Keys => (kernels.keys)(&heads),
            Read::Values => (kernels.values)(&heads),
        }
    }
}
