// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/products/sums.rs.tera
//   templates/products/narrow.rs.tera
//   templates/products/tile.rs.tera
//   templates/products/unpacked.rs.tera
//   templates/products/norm.rs.tera
//   templates/products/variants.rs.tera

#![allow(unused_mut, unused_variables, reason = "every type and ISA is written alike")]
use super::*;
use crate::linear::{BLOCK, Kernels, SPAN_BYTES, Strip, look_ahead, opaque, prefetch};
use crate::table::Variant;
use crate::types::{bf16, f16};
use core::mem::MaybeUninit;

/// `a · b + c`, with the product rounded.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(crate) fn f32_unfused(a: f32x::V, b: f32x::V, c: f32x::V) -> f32x::V {
    f32x::add(f32x::mul(a, b), c)
}

/// An `Add`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn f32_add<OnDemand>(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// Reads `count ≤ LANES` elements from each row into a vector.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(crate) unsafe fn f32_load_edge(
    from: *const f32,
    stride: usize,
    rows: usize,
    count: usize,
    vectors: *mut f32x::V,
) {
    for r in 0..rows {
        // SAFETY: the caller vouches for `count` elements and a vector for each row.
        unsafe {
            vectors.add(r).write(f32x::load_f32_part(from.add(r * stride), count))
        };
    }
}

/// Writes `count ≤ LANES` elements to each row from a vector.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(crate) unsafe fn f32_store_edge(
    to: *mut f32,
    stride: usize,
    rows: usize,
    count: usize,
    vectors: *const f32x::V,
) {
    for r in 0..rows {
        // SAFETY: the caller vouches for `count` elements and a vector for each row.
        unsafe {
            f32x::store_f32_part(to.add(r * stride), count, vectors.add(r).read())
        };
    }
}

/// A `Direct` kernel for any number of rows, which takes the terms of a sum out of order.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_narrow<OnDemand>(
    strip: &Strip<f32>,
    w: *const f32,
    stride: usize,
    cols: usize,
) {
    use f32x::{LANES, add, load_f32 as load, load_f32_part as load_part, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    const GROUP: usize = LANES.next_multiple_of(4);
    let mut sums = [splat(0.0); GROUP];
    let mut totals = [0.0; GROUP];
    for top in (0..rows.div_ceil(GROUP)).map(|n| n * GROUP) {
        let height = (rows - top).min(GROUP);
        for col in 0..cols {
            // SAFETY: the caller keeps the contract of `Direct`, no load passes the end of a row,
            // and each chunk of `totals` holds a vector.
            unsafe {
                let w = w.add(col * stride);
                // Four rows share each load of the weights. Spare ones repeat the last.
                for first in (0..height.div_ceil(4)).map(|n| n * 4) {
                    let mut inputs = [x; 4];
                    for r in 0..4 {
                        inputs[r] = x.add((top + first + r).min(rows - 1) * x_stride);
                    }
                    let (mut four, mut k) = ([splat(0.0); 4], 0);
                    while k + LANES <= depth {
                        // Each lane takes a block of products.
                        let (mut block, end) = (
                            [splat(0.0); 4],
                            depth.min(k + BLOCK * LANES),
                        );
                        while k + LANES <= end {
                            for r in 0..4 {
                                block[r] = f32x::fma(
                                    load(inputs[r].add(k)),
                                    load(w.add(k)),
                                    block[r],
                                );
                            }
                            k += LANES;
                        }
                        for r in 0..4 {
                            four[r] = add(four[r], block[r]);
                        }
                    }
                    if k < depth {
                        let weights = load_part(w.add(k), depth - k);
                        for r in 0..4 {
                            four[r] = f32x::fma(
                                load_part(inputs[r].add(k), depth - k),
                                weights,
                                four[r],
                            );
                        }
                    }
                    sums[first..first + 4].copy_from_slice(&four);
                }
                for (sums, totals) in sums
                    .as_chunks::<LANES>()
                    .0
                    .iter()
                    .zip(totals.as_chunks_mut::<LANES>().0)
                {
                    f32x::store_f32(
                        totals.as_mut_ptr(),
                        f32x::merged(*sums, 1, |a, b| add(a, b)),
                    );
                }
                let bias = if bias.is_null() { 0.0 } else { *bias.add(col) };
                for r in 0..height {
                    let y = y.add((top + r) * y_stride + col);
                    *y = if resume { totals[r] + *y } else { totals[r] } + bias;
                }
            }
        }
    }
}

/// A `Tile` of `ROWS × VECTORS` sums in registers, for panels of `PANEL` vectors.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_tile<const ROWS: usize, const VECTORS: usize, const PANEL: usize>(
    strip: &Strip<f32>,
    w: *const f16,
    stride: usize,
    panel_stride: usize,
    from: usize,
    to: usize,
) {
    use f32x::{LANES, add, splat};
    let &Strip {
        mut rows,
        depth,
        mut x,
        x_stride,
        bias,
        resume,
        in_order,
        mut y,
        y_stride,
    } = strip;
    let mut stage = MaybeUninit::<[f32x::V; ROWS]>::uninit();
    let stage = stage.as_mut_ptr().cast::<f32x::V>();
    // Volatile accesses keep these in memory, since the sums need the registers.
    let mut totals = MaybeUninit::<[[f32x::V; VECTORS]; ROWS]>::uninit();
    let totals = totals.as_mut_ptr().cast::<f32x::V>();
    let (block, spares) = (if in_order { depth } else { BLOCK }, false);
    let mut col = from;
    // SAFETY: the caller keeps the contract of `Tile`. Only the last vector of a row of `y` can be
    // partial, and then it goes through `stage`. That and `totals` are written before they are read.
    unsafe {
        while rows > 0 {
            let height = if spares { rows.min(ROWS) } else { ROWS };
            let last = y.add(col + (VECTORS - 1) * LANES);
            let count = to - col - (VECTORS - 1) * LANES;
            let ragged = LANES > 1 && count < LANES;
            let mut places = [(last, y_stride); VECTORS];
            for v in 0..VECTORS - 1 {
                places[v].0 = y.add(col + v * LANES);
            }
            if ragged {
                places[VECTORS - 1] = (stage.cast(), LANES);
            }
            if resume && ragged {
                f32_load_edge(last, y_stride, height, count, stage);
            }
            let mut sums = [[splat(0.0); VECTORS]; ROWS];
            if in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = f32x::load_f32(places[v].0.add(r * places[v].1));
                    }
                }
            }
            let mut first = 0;
            loop {
                let end = depth.min(first + block);
                let panel = w.wrapping_add(col / (PANEL * LANES) * panel_stride);
                for k in first..end {
                    let mut weights = sums[0];
                    for v in 0..VECTORS {
                        weights[v] = f32x::load_f16(
                            panel
                                .add(
                                    v / PANEL * panel_stride + k * stride + v % PANEL * LANES,
                                ),
                        );
                    }
                    // One row does too much with each line of such weights for its own loads to keep memory busy.
                    for line in 0..if ROWS == 1 { VECTORS * LANES / 32 } else { 0 } {
                        let v = line * 32 / LANES;
                        prefetch(
                            panel
                                .wrapping_add(
                                    v / PANEL * panel_stride + k * stride + v % PANEL * LANES
                                        + 1024,
                                ),
                        );
                    }
                    for r in 0..ROWS {
                        let input = splat(*x.add(r * x_stride + k));
                        for v in 0..VECTORS {
                            sums[r][v] = f32x::fma(input, weights[v], sums[r][v]);
                        }
                    }
                }
                if first > 0 {
                    for r in 0..ROWS {
                        for v in 0..VECTORS {
                            sums[r][v] = add(
                                sums[r][v],
                                totals.add(r * VECTORS + v).read_volatile(),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        totals.add(r * VECTORS + v).write_volatile(sums[r][v]);
                        sums[r][v] = splat(0.0);
                    }
                }
                first = end;
            }
            if !in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = add(
                            sums[r][v],
                            f32x::load_f32(
                                places[v].0.add(r.min(height - 1) * places[v].1),
                            ),
                        );
                    }
                }
            }
            if !in_order && !bias.is_null() {
                for v in 0..VECTORS {
                    let bias = f32x::load_f32(bias.add(col + v * LANES));
                    for r in 0..ROWS {
                        sums[r][v] = add(sums[r][v], bias);
                    }
                }
            }
            for r in 0..ROWS {
                for v in 0..VECTORS {
                    if r < height {
                        f32x::store_f32(places[v].0.add(r * places[v].1), sums[r][v]);
                    }
                }
            }
            if ragged {
                f32_store_edge(last, y_stride, height, count, stage);
            }
            col += VECTORS * LANES;
            if col >= to {
                (rows, col) = (rows - height, from);
                x = x.wrapping_add(x_stride.wrapping_mul(ROWS));
                y = y.wrapping_add(y_stride.wrapping_mul(ROWS));
            }
        }
    }
}

/// The columns of a matrix of at most `LANES × LANES`, with zeros for what is missing.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_corner<OnDemand>(
    from: *const f16,
    stride: usize,
    rows: usize,
    cols: usize,
) -> [f32x::V; f32x::LANES] {
    let mut square = [f32x::splat(0.0); f32x::LANES];
    for r in 0..rows {
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f32x::load_f16_part(from.add(r * stride), cols) };
    }
    f32x::transpose(square)
}

/// The columns of a matrix of `LANES × LANES`.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_square(from: *const f16, stride: usize) -> [f32x::V; f32x::LANES] {
    let (mut square, mut row) = ([f32x::splat(0.0); f32x::LANES], from);
    for r in 0..f32x::LANES {
        row = opaque(row);
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f32x::load_f16(row) };
        row = row.wrapping_add(stride);
    }
    f32x::transpose(square)
}

/// A `Transpose`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_transpose<OnDemand>(
    from: *const f16,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut f16,
) {
    use f32x::LANES;
    for top in (0..rows.div_ceil(LANES)).map(|n| n * LANES) {
        let height = (rows - top).min(LANES);
        for left in (0..cols.div_ceil(LANES)).map(|n| n * LANES) {
            let width = (cols - left).min(LANES);
            // SAFETY: the caller keeps the contract of `Transpose`, and this piece lies within both matrices.
            unsafe {
                let (from, to) = (
                    from.add(top * from_stride + left),
                    to.add(left * rows + top),
                );
                if height == LANES && width == LANES {
                    look_ahead(from, from_stride, LANES, left, (cols, LANES));
                    let columns = f16_linear_square(from, from_stride);
                    for c in 0..LANES {
                        f32x::store_f16(to.add(c * rows), columns[c]);
                    }
                } else {
                    let columns = f16_linear_corner::<
                        (),
                    >(from, from_stride, height, width);
                    for c in 0..width {
                        f32x::store_f16_part(to.add(c * rows), height, columns[c]);
                    }
                }
            }
        }
    }
}

/// A `Direct` kernel.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_direct<OnDemand>(
    strip: &Strip<f32>,
    w: *const f16,
    stride: usize,
    cols: usize,
) {
    // SAFETY: the caller keeps the contract of `Direct`.
    unsafe {
        let mut col = 0;
        if strip.rows == 1 {
            col = f16_linear_direct_tile::<1, 1>(strip, w, stride, col, cols);
        }
        {
            f16_linear_direct_tile::<4, 1>(strip, w, stride, col, cols);
        }
    }
}

/// Computes a strip of at most `ROWS` rows from column `col` on, and returns where it stopped:
/// at the end, unless fewer than `VECTORS` vectors were left.
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_direct_tile<const ROWS: usize, const VECTORS: usize>(
    strip: &Strip<f32>,
    w: *const f16,
    stride: usize,
    mut col: usize,
    cols: usize,
) -> usize {
    use f32x::{LANES, add, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    // SAFETY: the caller keeps the contract of `Direct`. Whole squares are read only where they
    // exist. Spare rows repeat the last row of `x`, and are not written.
    unsafe {
        let mut inputs = [x; ROWS];
        for r in 0..ROWS {
            inputs[r] = x.add(r.min(rows - 1) * x_stride);
        }
        while col + (VECTORS - 1) * LANES < cols {
            let count = |v: usize| (cols - col - v * LANES).min(LANES);
            let weights = |v: usize, k: usize| {
                w.wrapping_add((col + v * LANES) * stride + k)
            };
            // Adding −0 changes nothing, not even the sign of a zero.
            let mut totals = [[splat(-0.0); ROWS]; VECTORS];
            let add_start = |totals: &mut [[f32x::V; ROWS]; VECTORS]| {
                for v in 0..VECTORS {
                    if resume {
                        let mut old = [splat(0.0); ROWS];
                        f32_load_edge(
                            y.add(col + v * LANES),
                            y_stride,
                            rows,
                            count(v),
                            old.as_mut_ptr(),
                        );
                        for r in 0..ROWS {
                            totals[v][r] = add(totals[v][r], old[r]);
                        }
                    }
                    if !bias.is_null() {
                        for r in 0..ROWS {
                            totals[v][r] = add(
                                totals[v][r],
                                f32x::load_f32(bias.add(col + v * LANES)),
                            );
                        }
                    }
                }
            };
            let mut first = 0;
            let mut spans = totals;
            loop {
                let (mut sums, end) = (
                    [[splat(0.0); ROWS]; VECTORS],
                    depth.min(first + BLOCK),
                );
                let squares = if count(VECTORS - 1) == LANES { end } else { first }
                    / LANES;
                for k in (first / LANES..squares).map(|n| n * LANES) {
                    for v in 0..VECTORS {
                        look_ahead(
                            weights(v, k),
                            stride,
                            LANES,
                            k,
                            (depth, VECTORS * LANES),
                        );
                        let columns = f16_linear_square(weights(v, k), stride);
                        for c in 0..LANES {
                            for r in 0..ROWS {
                                sums[v][r] = f32x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[v][r],
                                );
                            }
                        }
                    }
                }
                for v in 0..VECTORS {
                    let mut sums = sums[v];
                    for k in (squares..end.div_ceil(LANES)).map(|n| n * LANES) {
                        let width = (end - k).min(LANES);
                        let columns = f16_linear_corner::<
                            (),
                        >(weights(v, k), stride, count(v), width);
                        for c in 0..width {
                            for r in 0..ROWS {
                                sums[r] = f32x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[r],
                                );
                            }
                        }
                    }
                    for r in 0..ROWS {
                        totals[v][r] = add(totals[v][r], sums[r]);
                    }
                }
                if end == depth || end % (SPAN_BYTES / size_of::<f32>()) == 0 {
                    for v in 0..VECTORS {
                        for r in 0..ROWS {
                            (spans[v][r], totals[v][r]) = (
                                add(spans[v][r], totals[v][r]),
                                splat(-0.0),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                first = end;
            }
            totals = spans;
            add_start(&mut totals);
            for v in 0..VECTORS {
                let totals = totals[v];
                f32_store_edge(
                    y.add(col + v * LANES),
                    y_stride,
                    rows,
                    count(v),
                    totals.as_ptr(),
                );
            }
            col += VECTORS * LANES;
        }
    }
    col
}

pub const F16: &[Variant<Kernels<f16, f16, f32>>] = &[
    #[cfg(feature = "f16")]
    Variant {
        name: "f16_linear_avx512_6x4",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 64,
            tiles: &[
                &[
                    f16_tile::<1, 1, 4>,
                    f16_tile::<1, 2, 4>,
                    f16_tile::<1, 3, 4>,
                    f16_tile::<1, 4, 4>,
                ],
                &[
                    f16_tile::<2, 1, 4>,
                    f16_tile::<2, 2, 4>,
                    f16_tile::<2, 3, 4>,
                    f16_tile::<2, 4, 4>,
                ],
                &[
                    f16_tile::<3, 1, 4>,
                    f16_tile::<3, 2, 4>,
                    f16_tile::<3, 3, 4>,
                    f16_tile::<3, 4, 4>,
                ],
                &[
                    f16_tile::<4, 1, 4>,
                    f16_tile::<4, 2, 4>,
                    f16_tile::<4, 3, 4>,
                    f16_tile::<4, 4, 4>,
                ],
                &[
                    f16_tile::<5, 1, 4>,
                    f16_tile::<5, 2, 4>,
                    f16_tile::<5, 3, 4>,
                    f16_tile::<5, 4, 4>,
                ],
                &[
                    f16_tile::<6, 1, 4>,
                    f16_tile::<6, 2, 4>,
                    f16_tile::<6, 3, 4>,
                    f16_tile::<6, 4, 4>,
                ],
            ],
            wide: f16_tile::<1, 8, 4>,
            wide_cols: 128,
            transpose: f16_linear_transpose::<()>,
            direct: f16_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: f16_largest_square::<()>,
        },
    },
    #[cfg(feature = "f16")]
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_linear_avx512_8x3",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 48,
            tiles: &[
                &[f16_tile::<1, 1, 3>, f16_tile::<1, 2, 3>, f16_tile::<1, 3, 3>],
                &[f16_tile::<2, 1, 3>, f16_tile::<2, 2, 3>, f16_tile::<2, 3, 3>],
                &[f16_tile::<3, 1, 3>, f16_tile::<3, 2, 3>, f16_tile::<3, 3, 3>],
                &[f16_tile::<4, 1, 3>, f16_tile::<4, 2, 3>, f16_tile::<4, 3, 3>],
                &[f16_tile::<5, 1, 3>, f16_tile::<5, 2, 3>, f16_tile::<5, 3, 3>],
                &[f16_tile::<6, 1, 3>, f16_tile::<6, 2, 3>, f16_tile::<6, 3, 3>],
                &[f16_tile::<7, 1, 3>, f16_tile::<7, 2, 3>, f16_tile::<7, 3, 3>],
                &[f16_tile::<8, 1, 3>, f16_tile::<8, 2, 3>, f16_tile::<8, 3, 3>],
            ],
            wide: f16_tile::<1, 9, 3>,
            wide_cols: 144,
            transpose: f16_linear_transpose::<()>,
            direct: f16_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: f16_largest_square::<()>,
        },
    },
    #[cfg(feature = "f16")]
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_linear_avx512_8x2",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 32,
            tiles: &[
                &[f16_tile::<1, 1, 2>, f16_tile::<1, 2, 2>],
                &[f16_tile::<2, 1, 2>, f16_tile::<2, 2, 2>],
                &[f16_tile::<3, 1, 2>, f16_tile::<3, 2, 2>],
                &[f16_tile::<4, 1, 2>, f16_tile::<4, 2, 2>],
                &[f16_tile::<5, 1, 2>, f16_tile::<5, 2, 2>],
                &[f16_tile::<6, 1, 2>, f16_tile::<6, 2, 2>],
                &[f16_tile::<7, 1, 2>, f16_tile::<7, 2, 2>],
                &[f16_tile::<8, 1, 2>, f16_tile::<8, 2, 2>],
            ],
            wide: f16_tile::<1, 8, 2>,
            wide_cols: 128,
            transpose: f16_linear_transpose::<()>,
            direct: f16_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: f16_largest_square::<()>,
        },
    },
];

/// A `Tile` of `ROWS × VECTORS` sums in registers, for panels of `PANEL` vectors.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_tile<const ROWS: usize, const VECTORS: usize, const PANEL: usize>(
    strip: &Strip<f32>,
    w: *const bf16,
    stride: usize,
    panel_stride: usize,
    from: usize,
    to: usize,
) {
    use f32x::{LANES, add, splat};
    let &Strip {
        mut rows,
        depth,
        mut x,
        x_stride,
        bias,
        resume,
        in_order,
        mut y,
        y_stride,
    } = strip;
    let mut stage = MaybeUninit::<[f32x::V; ROWS]>::uninit();
    let stage = stage.as_mut_ptr().cast::<f32x::V>();
    // Volatile accesses keep these in memory, since the sums need the registers.
    let mut totals = MaybeUninit::<[[f32x::V; VECTORS]; ROWS]>::uninit();
    let totals = totals.as_mut_ptr().cast::<f32x::V>();
    let (block, spares) = (if in_order { depth } else { BLOCK }, false);
    let mut col = from;
    // SAFETY: the caller keeps the contract of `Tile`. Only the last vector of a row of `y` can be
    // partial, and then it goes through `stage`. That and `totals` are written before they are read.
    unsafe {
        while rows > 0 {
            let height = if spares { rows.min(ROWS) } else { ROWS };
            let last = y.add(col + (VECTORS - 1) * LANES);
            let count = to - col - (VECTORS - 1) * LANES;
            let ragged = LANES > 1 && count < LANES;
            let mut places = [(last, y_stride); VECTORS];
            for v in 0..VECTORS - 1 {
                places[v].0 = y.add(col + v * LANES);
            }
            if ragged {
                places[VECTORS - 1] = (stage.cast(), LANES);
            }
            if resume && ragged {
                f32_load_edge(last, y_stride, height, count, stage);
            }
            let mut sums = [[splat(0.0); VECTORS]; ROWS];
            if in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = f32x::load_f32(places[v].0.add(r * places[v].1));
                    }
                }
            }
            let mut first = 0;
            loop {
                let end = depth.min(first + block);
                let panel = w.wrapping_add(col / (PANEL * LANES) * panel_stride);
                for k in first..end {
                    let mut weights = sums[0];
                    for v in 0..VECTORS {
                        weights[v] = f32x::load_bf16(
                            panel
                                .add(
                                    v / PANEL * panel_stride + k * stride + v % PANEL * LANES,
                                ),
                        );
                    }
                    // One row does too much with each line of such weights for its own loads to keep memory busy.
                    for line in 0..if ROWS == 1 { VECTORS * LANES / 32 } else { 0 } {
                        let v = line * 32 / LANES;
                        prefetch(
                            panel
                                .wrapping_add(
                                    v / PANEL * panel_stride + k * stride + v % PANEL * LANES
                                        + 1024,
                                ),
                        );
                    }
                    for r in 0..ROWS {
                        let input = splat(*x.add(r * x_stride + k));
                        for v in 0..VECTORS {
                            sums[r][v] = f32x::fma(input, weights[v], sums[r][v]);
                        }
                    }
                }
                if first > 0 {
                    for r in 0..ROWS {
                        for v in 0..VECTORS {
                            sums[r][v] = add(
                                sums[r][v],
                                totals.add(r * VECTORS + v).read_volatile(),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        totals.add(r * VECTORS + v).write_volatile(sums[r][v]);
                        sums[r][v] = splat(0.0);
                    }
                }
                first = end;
            }
            if !in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = add(
                            sums[r][v],
                            f32x::load_f32(
                                places[v].0.add(r.min(height - 1) * places[v].1),
                            ),
                        );
                    }
                }
            }
            if !in_order && !bias.is_null() {
                for v in 0..VECTORS {
                    let bias = f32x::load_f32(bias.add(col + v * LANES));
                    for r in 0..ROWS {
                        sums[r][v] = add(sums[r][v], bias);
                    }
                }
            }
            for r in 0..ROWS {
                for v in 0..VECTORS {
                    if r < height {
                        f32x::store_f32(places[v].0.add(r * places[v].1), sums[r][v]);
                    }
                }
            }
            if ragged {
                f32_store_edge(last, y_stride, height, count, stage);
            }
            col += VECTORS * LANES;
            if col >= to {
                (rows, col) = (rows - height, from);
                x = x.wrapping_add(x_stride.wrapping_mul(ROWS));
                y = y.wrapping_add(y_stride.wrapping_mul(ROWS));
            }
        }
    }
}

/// The columns of a matrix of at most `LANES × LANES`, with zeros for what is missing.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_corner<OnDemand>(
    from: *const bf16,
    stride: usize,
    rows: usize,
    cols: usize,
) -> [f32x::V; f32x::LANES] {
    let mut square = [f32x::splat(0.0); f32x::LANES];
    for r in 0..rows {
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f32x::load_bf16_part(from.add(r * stride), cols) };
    }
    f32x::transpose(square)
}

/// The columns of a matrix of `LANES × LANES`.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_square(
    from: *const bf16,
    stride: usize,
) -> [f32x::V; f32x::LANES] {
    let (mut square, mut row) = ([f32x::splat(0.0); f32x::LANES], from);
    for r in 0..f32x::LANES {
        row = opaque(row);
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f32x::load_bf16(row) };
        row = row.wrapping_add(stride);
    }
    f32x::transpose(square)
}

/// A `Transpose`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_transpose<OnDemand>(
    from: *const bf16,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut bf16,
) {
    use f32x::LANES;
    for top in (0..rows.div_ceil(LANES)).map(|n| n * LANES) {
        let height = (rows - top).min(LANES);
        for left in (0..cols.div_ceil(LANES)).map(|n| n * LANES) {
            let width = (cols - left).min(LANES);
            // SAFETY: the caller keeps the contract of `Transpose`, and this piece lies within both matrices.
            unsafe {
                let (from, to) = (
                    from.add(top * from_stride + left),
                    to.add(left * rows + top),
                );
                if height == LANES && width == LANES {
                    look_ahead(from, from_stride, LANES, left, (cols, LANES));
                    let columns = bf16_linear_square(from, from_stride);
                    for c in 0..LANES {
                        f32x::store_bf16(to.add(c * rows), columns[c]);
                    }
                } else {
                    let columns = bf16_linear_corner::<
                        (),
                    >(from, from_stride, height, width);
                    for c in 0..width {
                        f32x::store_bf16_part(to.add(c * rows), height, columns[c]);
                    }
                }
            }
        }
    }
}

/// A `Direct` kernel.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_direct<OnDemand>(
    strip: &Strip<f32>,
    w: *const bf16,
    stride: usize,
    cols: usize,
) {
    // SAFETY: the caller keeps the contract of `Direct`.
    unsafe {
        let mut col = 0;
        if strip.rows == 1 {
            col = bf16_linear_direct_tile::<1, 1>(strip, w, stride, col, cols);
        }
        {
            bf16_linear_direct_tile::<4, 1>(strip, w, stride, col, cols);
        }
    }
}

/// Computes a strip of at most `ROWS` rows from column `col` on, and returns where it stopped:
/// at the end, unless fewer than `VECTORS` vectors were left.
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_direct_tile<const ROWS: usize, const VECTORS: usize>(
    strip: &Strip<f32>,
    w: *const bf16,
    stride: usize,
    mut col: usize,
    cols: usize,
) -> usize {
    use f32x::{LANES, add, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    // SAFETY: the caller keeps the contract of `Direct`. Whole squares are read only where they
    // exist. Spare rows repeat the last row of `x`, and are not written.
    unsafe {
        let mut inputs = [x; ROWS];
        for r in 0..ROWS {
            inputs[r] = x.add(r.min(rows - 1) * x_stride);
        }
        while col + (VECTORS - 1) * LANES < cols {
            let count = |v: usize| (cols - col - v * LANES).min(LANES);
            let weights = |v: usize, k: usize| {
                w.wrapping_add((col + v * LANES) * stride + k)
            };
            // Adding −0 changes nothing, not even the sign of a zero.
            let mut totals = [[splat(-0.0); ROWS]; VECTORS];
            let add_start = |totals: &mut [[f32x::V; ROWS]; VECTORS]| {
                for v in 0..VECTORS {
                    if resume {
                        let mut old = [splat(0.0); ROWS];
                        f32_load_edge(
                            y.add(col + v * LANES),
                            y_stride,
                            rows,
                            count(v),
                            old.as_mut_ptr(),
                        );
                        for r in 0..ROWS {
                            totals[v][r] = add(totals[v][r], old[r]);
                        }
                    }
                    if !bias.is_null() {
                        for r in 0..ROWS {
                            totals[v][r] = add(
                                totals[v][r],
                                f32x::load_f32(bias.add(col + v * LANES)),
                            );
                        }
                    }
                }
            };
            let mut first = 0;
            let mut spans = totals;
            loop {
                let (mut sums, end) = (
                    [[splat(0.0); ROWS]; VECTORS],
                    depth.min(first + BLOCK),
                );
                let squares = if count(VECTORS - 1) == LANES { end } else { first }
                    / LANES;
                for k in (first / LANES..squares).map(|n| n * LANES) {
                    for v in 0..VECTORS {
                        look_ahead(
                            weights(v, k),
                            stride,
                            LANES,
                            k,
                            (depth, VECTORS * LANES),
                        );
                        let columns = bf16_linear_square(weights(v, k), stride);
                        for c in 0..LANES {
                            for r in 0..ROWS {
                                sums[v][r] = f32x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[v][r],
                                );
                            }
                        }
                    }
                }
                for v in 0..VECTORS {
                    let mut sums = sums[v];
                    for k in (squares..end.div_ceil(LANES)).map(|n| n * LANES) {
                        let width = (end - k).min(LANES);
                        let columns = bf16_linear_corner::<
                            (),
                        >(weights(v, k), stride, count(v), width);
                        for c in 0..width {
                            for r in 0..ROWS {
                                sums[r] = f32x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[r],
                                );
                            }
                        }
                    }
                    for r in 0..ROWS {
                        totals[v][r] = add(totals[v][r], sums[r]);
                    }
                }
                if end == depth || end % (SPAN_BYTES / size_of::<f32>()) == 0 {
                    for v in 0..VECTORS {
                        for r in 0..ROWS {
                            (spans[v][r], totals[v][r]) = (
                                add(spans[v][r], totals[v][r]),
                                splat(-0.0),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                first = end;
            }
            totals = spans;
            add_start(&mut totals);
            for v in 0..VECTORS {
                let totals = totals[v];
                f32_store_edge(
                    y.add(col + v * LANES),
                    y_stride,
                    rows,
                    count(v),
                    totals.as_ptr(),
                );
            }
            col += VECTORS * LANES;
        }
    }
    col
}

pub const BF16: &[Variant<Kernels<bf16, bf16, f32>>] = &[
    #[cfg(feature = "bf16")]
    Variant {
        name: "bf16_linear_avx512_6x4",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 64,
            tiles: &[
                &[
                    bf16_tile::<1, 1, 4>,
                    bf16_tile::<1, 2, 4>,
                    bf16_tile::<1, 3, 4>,
                    bf16_tile::<1, 4, 4>,
                ],
                &[
                    bf16_tile::<2, 1, 4>,
                    bf16_tile::<2, 2, 4>,
                    bf16_tile::<2, 3, 4>,
                    bf16_tile::<2, 4, 4>,
                ],
                &[
                    bf16_tile::<3, 1, 4>,
                    bf16_tile::<3, 2, 4>,
                    bf16_tile::<3, 3, 4>,
                    bf16_tile::<3, 4, 4>,
                ],
                &[
                    bf16_tile::<4, 1, 4>,
                    bf16_tile::<4, 2, 4>,
                    bf16_tile::<4, 3, 4>,
                    bf16_tile::<4, 4, 4>,
                ],
                &[
                    bf16_tile::<5, 1, 4>,
                    bf16_tile::<5, 2, 4>,
                    bf16_tile::<5, 3, 4>,
                    bf16_tile::<5, 4, 4>,
                ],
                &[
                    bf16_tile::<6, 1, 4>,
                    bf16_tile::<6, 2, 4>,
                    bf16_tile::<6, 3, 4>,
                    bf16_tile::<6, 4, 4>,
                ],
            ],
            wide: bf16_tile::<1, 8, 4>,
            wide_cols: 128,
            transpose: bf16_linear_transpose::<()>,
            direct: bf16_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: bf16_largest_square::<()>,
        },
    },
    #[cfg(feature = "bf16")]
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_linear_avx512_8x3",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 48,
            tiles: &[
                &[bf16_tile::<1, 1, 3>, bf16_tile::<1, 2, 3>, bf16_tile::<1, 3, 3>],
                &[bf16_tile::<2, 1, 3>, bf16_tile::<2, 2, 3>, bf16_tile::<2, 3, 3>],
                &[bf16_tile::<3, 1, 3>, bf16_tile::<3, 2, 3>, bf16_tile::<3, 3, 3>],
                &[bf16_tile::<4, 1, 3>, bf16_tile::<4, 2, 3>, bf16_tile::<4, 3, 3>],
                &[bf16_tile::<5, 1, 3>, bf16_tile::<5, 2, 3>, bf16_tile::<5, 3, 3>],
                &[bf16_tile::<6, 1, 3>, bf16_tile::<6, 2, 3>, bf16_tile::<6, 3, 3>],
                &[bf16_tile::<7, 1, 3>, bf16_tile::<7, 2, 3>, bf16_tile::<7, 3, 3>],
                &[bf16_tile::<8, 1, 3>, bf16_tile::<8, 2, 3>, bf16_tile::<8, 3, 3>],
            ],
            wide: bf16_tile::<1, 9, 3>,
            wide_cols: 144,
            transpose: bf16_linear_transpose::<()>,
            direct: bf16_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: bf16_largest_square::<()>,
        },
    },
    #[cfg(feature = "bf16")]
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_linear_avx512_8x2",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 32,
            tiles: &[
                &[bf16_tile::<1, 1, 2>, bf16_tile::<1, 2, 2>],
                &[bf16_tile::<2, 1, 2>, bf16_tile::<2, 2, 2>],
                &[bf16_tile::<3, 1, 2>, bf16_tile::<3, 2, 2>],
                &[bf16_tile::<4, 1, 2>, bf16_tile::<4, 2, 2>],
                &[bf16_tile::<5, 1, 2>, bf16_tile::<5, 2, 2>],
                &[bf16_tile::<6, 1, 2>, bf16_tile::<6, 2, 2>],
                &[bf16_tile::<7, 1, 2>, bf16_tile::<7, 2, 2>],
                &[bf16_tile::<8, 1, 2>, bf16_tile::<8, 2, 2>],
            ],
            wide: bf16_tile::<1, 8, 2>,
            wide_cols: 128,
            transpose: bf16_linear_transpose::<()>,
            direct: bf16_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: bf16_largest_square::<()>,
        },
    },
];

/// A `Tile` of `ROWS × VECTORS` sums in registers, for panels of `PANEL` vectors.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_tile<const ROWS: usize, const VECTORS: usize, const PANEL: usize>(
    strip: &Strip<f32>,
    w: *const f32,
    stride: usize,
    panel_stride: usize,
    from: usize,
    to: usize,
) {
    use f32x::{LANES, add, splat};
    let &Strip {
        mut rows,
        depth,
        mut x,
        x_stride,
        bias,
        resume,
        in_order,
        mut y,
        y_stride,
    } = strip;
    let mut stage = MaybeUninit::<[f32x::V; ROWS]>::uninit();
    let stage = stage.as_mut_ptr().cast::<f32x::V>();
    // Volatile accesses keep these in memory, since the sums need the registers.
    let mut totals = MaybeUninit::<[[f32x::V; VECTORS]; ROWS]>::uninit();
    let totals = totals.as_mut_ptr().cast::<f32x::V>();
    let (block, spares) = (if in_order { depth } else { BLOCK }, false);
    let mut col = from;
    // SAFETY: the caller keeps the contract of `Tile`. Only the last vector of a row of `y` can be
    // partial, and then it goes through `stage`. That and `totals` are written before they are read.
    unsafe {
        while rows > 0 {
            let height = if spares { rows.min(ROWS) } else { ROWS };
            let last = y.add(col + (VECTORS - 1) * LANES);
            let count = to - col - (VECTORS - 1) * LANES;
            let ragged = LANES > 1 && count < LANES;
            let mut places = [(last, y_stride); VECTORS];
            for v in 0..VECTORS - 1 {
                places[v].0 = y.add(col + v * LANES);
            }
            if ragged {
                places[VECTORS - 1] = (stage.cast(), LANES);
            }
            if resume && ragged {
                f32_load_edge(last, y_stride, height, count, stage);
            }
            let mut sums = [[splat(0.0); VECTORS]; ROWS];
            if in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = f32x::load_f32(places[v].0.add(r * places[v].1));
                    }
                }
            }
            let mut first = 0;
            loop {
                let end = depth.min(first + block);
                let panel = w.wrapping_add(col / (PANEL * LANES) * panel_stride);
                for k in first..end {
                    let mut weights = sums[0];
                    for v in 0..VECTORS {
                        weights[v] = f32x::load_f32(
                            panel
                                .add(
                                    v / PANEL * panel_stride + k * stride + v % PANEL * LANES,
                                ),
                        );
                    }
                    for r in 0..ROWS {
                        let input = splat(*x.add(r * x_stride + k));
                        for v in 0..VECTORS {
                            sums[r][v] = f32x::fma(input, weights[v], sums[r][v]);
                        }
                    }
                }
                if first > 0 {
                    for r in 0..ROWS {
                        for v in 0..VECTORS {
                            sums[r][v] = add(
                                sums[r][v],
                                totals.add(r * VECTORS + v).read_volatile(),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        totals.add(r * VECTORS + v).write_volatile(sums[r][v]);
                        sums[r][v] = splat(0.0);
                    }
                }
                first = end;
            }
            if !in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = add(
                            sums[r][v],
                            f32x::load_f32(
                                places[v].0.add(r.min(height - 1) * places[v].1),
                            ),
                        );
                    }
                }
            }
            if !in_order && !bias.is_null() {
                for v in 0..VECTORS {
                    let bias = f32x::load_f32(bias.add(col + v * LANES));
                    for r in 0..ROWS {
                        sums[r][v] = add(sums[r][v], bias);
                    }
                }
            }
            for r in 0..ROWS {
                for v in 0..VECTORS {
                    if r < height {
                        f32x::store_f32(places[v].0.add(r * places[v].1), sums[r][v]);
                    }
                }
            }
            if ragged {
                f32_store_edge(last, y_stride, height, count, stage);
            }
            col += VECTORS * LANES;
            if col >= to {
                (rows, col) = (rows - height, from);
                x = x.wrapping_add(x_stride.wrapping_mul(ROWS));
                y = y.wrapping_add(y_stride.wrapping_mul(ROWS));
            }
        }
    }
}

/// The columns of a matrix of at most `LANES × LANES`, with zeros for what is missing.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_corner<OnDemand>(
    from: *const f32,
    stride: usize,
    rows: usize,
    cols: usize,
) -> [f32x::V; f32x::LANES] {
    let mut square = [f32x::splat(0.0); f32x::LANES];
    for r in 0..rows {
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f32x::load_f32_part(from.add(r * stride), cols) };
    }
    f32x::transpose(square)
}

/// The columns of a matrix of `LANES × LANES`.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_square(from: *const f32, stride: usize) -> [f32x::V; f32x::LANES] {
    let (mut square, mut row) = ([f32x::splat(0.0); f32x::LANES], from);
    for r in 0..f32x::LANES {
        row = opaque(row);
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f32x::load_f32(row) };
        row = row.wrapping_add(stride);
    }
    f32x::transpose(square)
}

/// A `Transpose`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_transpose<OnDemand>(
    from: *const f32,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut f32,
) {
    use f32x::LANES;
    for top in (0..rows.div_ceil(LANES)).map(|n| n * LANES) {
        let height = (rows - top).min(LANES);
        for left in (0..cols.div_ceil(LANES)).map(|n| n * LANES) {
            let width = (cols - left).min(LANES);
            // SAFETY: the caller keeps the contract of `Transpose`, and this piece lies within both matrices.
            unsafe {
                let (from, to) = (
                    from.add(top * from_stride + left),
                    to.add(left * rows + top),
                );
                if height == LANES && width == LANES {
                    look_ahead(from, from_stride, LANES, left, (cols, LANES));
                    let columns = f32_linear_square(from, from_stride);
                    for c in 0..LANES {
                        f32x::store_f32(to.add(c * rows), columns[c]);
                    }
                } else {
                    let columns = f32_linear_corner::<
                        (),
                    >(from, from_stride, height, width);
                    for c in 0..width {
                        f32x::store_f32_part(to.add(c * rows), height, columns[c]);
                    }
                }
            }
        }
    }
}

/// A `Direct` kernel.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_direct<OnDemand>(
    strip: &Strip<f32>,
    w: *const f32,
    stride: usize,
    cols: usize,
) {
    // SAFETY: the caller keeps the contract of `Direct`.
    unsafe {
        let mut col = 0;
        if strip.rows == 1 {
            col = f32_linear_direct_tile::<1, 1>(strip, w, stride, col, cols);
        }
        {
            f32_linear_direct_tile::<4, 1>(strip, w, stride, col, cols);
        }
    }
}

/// Computes a strip of at most `ROWS` rows from column `col` on, and returns where it stopped:
/// at the end, unless fewer than `VECTORS` vectors were left.
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_direct_tile<const ROWS: usize, const VECTORS: usize>(
    strip: &Strip<f32>,
    w: *const f32,
    stride: usize,
    mut col: usize,
    cols: usize,
) -> usize {
    use f32x::{LANES, add, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    // SAFETY: the caller keeps the contract of `Direct`. Whole squares are read only where they
    // exist. Spare rows repeat the last row of `x`, and are not written.
    unsafe {
        let mut inputs = [x; ROWS];
        for r in 0..ROWS {
            inputs[r] = x.add(r.min(rows - 1) * x_stride);
        }
        while col + (VECTORS - 1) * LANES < cols {
            let count = |v: usize| (cols - col - v * LANES).min(LANES);
            let weights = |v: usize, k: usize| {
                w.wrapping_add((col + v * LANES) * stride + k)
            };
            // Adding −0 changes nothing, not even the sign of a zero.
            let mut totals = [[splat(-0.0); ROWS]; VECTORS];
            let add_start = |totals: &mut [[f32x::V; ROWS]; VECTORS]| {
                for v in 0..VECTORS {
                    if resume {
                        let mut old = [splat(0.0); ROWS];
                        f32_load_edge(
                            y.add(col + v * LANES),
                            y_stride,
                            rows,
                            count(v),
                            old.as_mut_ptr(),
                        );
                        for r in 0..ROWS {
                            totals[v][r] = add(totals[v][r], old[r]);
                        }
                    }
                    if !bias.is_null() {
                        for r in 0..ROWS {
                            totals[v][r] = add(
                                totals[v][r],
                                f32x::load_f32(bias.add(col + v * LANES)),
                            );
                        }
                    }
                }
            };
            let mut first = 0;
            let mut spans = totals;
            loop {
                let (mut sums, end) = (
                    [[splat(0.0); ROWS]; VECTORS],
                    depth.min(first + BLOCK),
                );
                let squares = if count(VECTORS - 1) == LANES { end } else { first }
                    / LANES;
                for k in (first / LANES..squares).map(|n| n * LANES) {
                    for v in 0..VECTORS {
                        look_ahead(
                            weights(v, k),
                            stride,
                            LANES,
                            k,
                            (depth, VECTORS * LANES),
                        );
                        let columns = f32_linear_square(weights(v, k), stride);
                        for c in 0..LANES {
                            for r in 0..ROWS {
                                sums[v][r] = f32x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[v][r],
                                );
                            }
                        }
                    }
                }
                for v in 0..VECTORS {
                    let mut sums = sums[v];
                    for k in (squares..end.div_ceil(LANES)).map(|n| n * LANES) {
                        let width = (end - k).min(LANES);
                        let columns = f32_linear_corner::<
                            (),
                        >(weights(v, k), stride, count(v), width);
                        for c in 0..width {
                            for r in 0..ROWS {
                                sums[r] = f32x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[r],
                                );
                            }
                        }
                    }
                    for r in 0..ROWS {
                        totals[v][r] = add(totals[v][r], sums[r]);
                    }
                }
                if end == depth || end % (SPAN_BYTES / size_of::<f32>()) == 0 {
                    for v in 0..VECTORS {
                        for r in 0..ROWS {
                            (spans[v][r], totals[v][r]) = (
                                add(spans[v][r], totals[v][r]),
                                splat(-0.0),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                first = end;
            }
            totals = spans;
            add_start(&mut totals);
            for v in 0..VECTORS {
                let totals = totals[v];
                f32_store_edge(
                    y.add(col + v * LANES),
                    y_stride,
                    rows,
                    count(v),
                    totals.as_ptr(),
                );
            }
            col += VECTORS * LANES;
        }
    }
    col
}

pub const F32: &[Variant<Kernels<f32, f32, f32>>] = &[
    #[cfg(feature = "f32")]
    Variant {
        name: "f32_linear_avx512_6x4",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 64,
            tiles: &[
                &[
                    f32_tile::<1, 1, 4>,
                    f32_tile::<1, 2, 4>,
                    f32_tile::<1, 3, 4>,
                    f32_tile::<1, 4, 4>,
                ],
                &[
                    f32_tile::<2, 1, 4>,
                    f32_tile::<2, 2, 4>,
                    f32_tile::<2, 3, 4>,
                    f32_tile::<2, 4, 4>,
                ],
                &[
                    f32_tile::<3, 1, 4>,
                    f32_tile::<3, 2, 4>,
                    f32_tile::<3, 3, 4>,
                    f32_tile::<3, 4, 4>,
                ],
                &[
                    f32_tile::<4, 1, 4>,
                    f32_tile::<4, 2, 4>,
                    f32_tile::<4, 3, 4>,
                    f32_tile::<4, 4, 4>,
                ],
                &[
                    f32_tile::<5, 1, 4>,
                    f32_tile::<5, 2, 4>,
                    f32_tile::<5, 3, 4>,
                    f32_tile::<5, 4, 4>,
                ],
                &[
                    f32_tile::<6, 1, 4>,
                    f32_tile::<6, 2, 4>,
                    f32_tile::<6, 3, 4>,
                    f32_tile::<6, 4, 4>,
                ],
            ],
            wide: f32_tile::<1, 8, 4>,
            wide_cols: 128,
            transpose: f32_linear_transpose::<()>,
            direct: f32_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: f32_largest_square::<()>,
        },
    },
    #[cfg(feature = "f32")]
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_linear_avx512_8x3",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 48,
            tiles: &[
                &[f32_tile::<1, 1, 3>, f32_tile::<1, 2, 3>, f32_tile::<1, 3, 3>],
                &[f32_tile::<2, 1, 3>, f32_tile::<2, 2, 3>, f32_tile::<2, 3, 3>],
                &[f32_tile::<3, 1, 3>, f32_tile::<3, 2, 3>, f32_tile::<3, 3, 3>],
                &[f32_tile::<4, 1, 3>, f32_tile::<4, 2, 3>, f32_tile::<4, 3, 3>],
                &[f32_tile::<5, 1, 3>, f32_tile::<5, 2, 3>, f32_tile::<5, 3, 3>],
                &[f32_tile::<6, 1, 3>, f32_tile::<6, 2, 3>, f32_tile::<6, 3, 3>],
                &[f32_tile::<7, 1, 3>, f32_tile::<7, 2, 3>, f32_tile::<7, 3, 3>],
                &[f32_tile::<8, 1, 3>, f32_tile::<8, 2, 3>, f32_tile::<8, 3, 3>],
            ],
            wide: f32_tile::<1, 9, 3>,
            wide_cols: 144,
            transpose: f32_linear_transpose::<()>,
            direct: f32_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: f32_largest_square::<()>,
        },
    },
    #[cfg(feature = "f32")]
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_linear_avx512_8x2",
        needs: 0,
        entry: Kernels {
            lanes: 16,
            width: 32,
            tiles: &[
                &[f32_tile::<1, 1, 2>, f32_tile::<1, 2, 2>],
                &[f32_tile::<2, 1, 2>, f32_tile::<2, 2, 2>],
                &[f32_tile::<3, 1, 2>, f32_tile::<3, 2, 2>],
                &[f32_tile::<4, 1, 2>, f32_tile::<4, 2, 2>],
                &[f32_tile::<5, 1, 2>, f32_tile::<5, 2, 2>],
                &[f32_tile::<6, 1, 2>, f32_tile::<6, 2, 2>],
                &[f32_tile::<7, 1, 2>, f32_tile::<7, 2, 2>],
                &[f32_tile::<8, 1, 2>, f32_tile::<8, 2, 2>],
            ],
            wide: f32_tile::<1, 8, 2>,
            wide_cols: 128,
            transpose: f32_linear_transpose::<()>,
            direct: f32_linear_direct::<()>,
            direct_rows: 4,
            narrow: f32_narrow::<()>,
            add: f32_add::<()>,
            largest_square: f32_largest_square::<()>,
        },
    },
];

/// `a · b + c`, with the product rounded.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(crate) fn f64_unfused(a: f64x::V, b: f64x::V, c: f64x::V) -> f64x::V {
    f64x::add(f64x::mul(a, b), c)
}

/// An `Add`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn f64_add<OnDemand>(sums: &mut [f64], terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// Reads `count ≤ LANES` elements from each row into a vector.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(crate) unsafe fn f64_load_edge(
    from: *const f64,
    stride: usize,
    rows: usize,
    count: usize,
    vectors: *mut f64x::V,
) {
    for r in 0..rows {
        // SAFETY: the caller vouches for `count` elements and a vector for each row.
        unsafe {
            vectors.add(r).write(f64x::load_f64_part(from.add(r * stride), count))
        };
    }
}

/// Writes `count ≤ LANES` elements to each row from a vector.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(crate) unsafe fn f64_store_edge(
    to: *mut f64,
    stride: usize,
    rows: usize,
    count: usize,
    vectors: *const f64x::V,
) {
    for r in 0..rows {
        // SAFETY: the caller vouches for `count` elements and a vector for each row.
        unsafe {
            f64x::store_f64_part(to.add(r * stride), count, vectors.add(r).read())
        };
    }
}

/// A `Direct` kernel for any number of rows, which takes the terms of a sum out of order.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_narrow<OnDemand>(
    strip: &Strip<f64>,
    w: *const f64,
    stride: usize,
    cols: usize,
) {
    use f64x::{LANES, add, load_f64 as load, load_f64_part as load_part, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    const GROUP: usize = LANES.next_multiple_of(4);
    let mut sums = [splat(0.0); GROUP];
    let mut totals = [0.0; GROUP];
    for top in (0..rows.div_ceil(GROUP)).map(|n| n * GROUP) {
        let height = (rows - top).min(GROUP);
        for col in 0..cols {
            // SAFETY: the caller keeps the contract of `Direct`, no load passes the end of a row,
            // and each chunk of `totals` holds a vector.
            unsafe {
                let w = w.add(col * stride);
                // Four rows share each load of the weights. Spare ones repeat the last.
                for first in (0..height.div_ceil(4)).map(|n| n * 4) {
                    let mut inputs = [x; 4];
                    for r in 0..4 {
                        inputs[r] = x.add((top + first + r).min(rows - 1) * x_stride);
                    }
                    let (mut four, mut k) = ([splat(0.0); 4], 0);
                    while k + LANES <= depth {
                        // Each lane takes a block of products.
                        let (mut block, end) = (
                            [splat(0.0); 4],
                            depth.min(k + BLOCK * LANES),
                        );
                        while k + LANES <= end {
                            for r in 0..4 {
                                block[r] = f64x::fma(
                                    load(inputs[r].add(k)),
                                    load(w.add(k)),
                                    block[r],
                                );
                            }
                            k += LANES;
                        }
                        for r in 0..4 {
                            four[r] = add(four[r], block[r]);
                        }
                    }
                    if k < depth {
                        let weights = load_part(w.add(k), depth - k);
                        for r in 0..4 {
                            four[r] = f64x::fma(
                                load_part(inputs[r].add(k), depth - k),
                                weights,
                                four[r],
                            );
                        }
                    }
                    sums[first..first + 4].copy_from_slice(&four);
                }
                for (sums, totals) in sums
                    .as_chunks::<LANES>()
                    .0
                    .iter()
                    .zip(totals.as_chunks_mut::<LANES>().0)
                {
                    f64x::store_f64(
                        totals.as_mut_ptr(),
                        f64x::merged(*sums, 1, |a, b| add(a, b)),
                    );
                }
                let bias = if bias.is_null() { 0.0 } else { *bias.add(col) };
                for r in 0..height {
                    let y = y.add((top + r) * y_stride + col);
                    *y = if resume { totals[r] + *y } else { totals[r] } + bias;
                }
            }
        }
    }
}

/// A `Tile` of `ROWS × VECTORS` sums in registers, for panels of `PANEL` vectors.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_tile<const ROWS: usize, const VECTORS: usize, const PANEL: usize>(
    strip: &Strip<f64>,
    w: *const f64,
    stride: usize,
    panel_stride: usize,
    from: usize,
    to: usize,
) {
    use f64x::{LANES, add, splat};
    let &Strip {
        mut rows,
        depth,
        mut x,
        x_stride,
        bias,
        resume,
        in_order,
        mut y,
        y_stride,
    } = strip;
    let mut stage = MaybeUninit::<[f64x::V; ROWS]>::uninit();
    let stage = stage.as_mut_ptr().cast::<f64x::V>();
    // Volatile accesses keep these in memory, since the sums need the registers.
    let mut totals = MaybeUninit::<[[f64x::V; VECTORS]; ROWS]>::uninit();
    let totals = totals.as_mut_ptr().cast::<f64x::V>();
    let (block, spares) = (if in_order { depth } else { BLOCK }, false);
    let mut col = from;
    // SAFETY: the caller keeps the contract of `Tile`. Only the last vector of a row of `y` can be
    // partial, and then it goes through `stage`. That and `totals` are written before they are read.
    unsafe {
        while rows > 0 {
            let height = if spares { rows.min(ROWS) } else { ROWS };
            let last = y.add(col + (VECTORS - 1) * LANES);
            let count = to - col - (VECTORS - 1) * LANES;
            let ragged = LANES > 1 && count < LANES;
            let mut places = [(last, y_stride); VECTORS];
            for v in 0..VECTORS - 1 {
                places[v].0 = y.add(col + v * LANES);
            }
            if ragged {
                places[VECTORS - 1] = (stage.cast(), LANES);
            }
            if resume && ragged {
                f64_load_edge(last, y_stride, height, count, stage);
            }
            let mut sums = [[splat(0.0); VECTORS]; ROWS];
            if in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = f64x::load_f64(places[v].0.add(r * places[v].1));
                    }
                }
            }
            if in_order && !bias.is_null() {
                for v in 0..VECTORS {
                    sums[0][v] = f64x::load_f64(bias.add(col + v * LANES));
                }
                sums = [sums[0]; ROWS];
            }
            let mut first = 0;
            loop {
                let end = depth.min(first + block);
                let panel = w.wrapping_add(col / (PANEL * LANES) * panel_stride);
                for k in first..end {
                    let mut weights = sums[0];
                    for v in 0..VECTORS {
                        weights[v] = f64x::load_f64(
                            panel
                                .add(
                                    v / PANEL * panel_stride + k * stride + v % PANEL * LANES,
                                ),
                        );
                    }
                    for r in 0..ROWS {
                        let input = splat(*x.add(r * x_stride + k));
                        for v in 0..VECTORS {
                            sums[r][v] = f64x::fma(input, weights[v], sums[r][v]);
                        }
                    }
                }
                if first > 0 {
                    for r in 0..ROWS {
                        for v in 0..VECTORS {
                            sums[r][v] = add(
                                sums[r][v],
                                totals.add(r * VECTORS + v).read_volatile(),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        totals.add(r * VECTORS + v).write_volatile(sums[r][v]);
                        sums[r][v] = splat(0.0);
                    }
                }
                first = end;
            }
            if !in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = add(
                            sums[r][v],
                            f64x::load_f64(
                                places[v].0.add(r.min(height - 1) * places[v].1),
                            ),
                        );
                    }
                }
            }
            if !in_order && !bias.is_null() {
                for v in 0..VECTORS {
                    let bias = f64x::load_f64(bias.add(col + v * LANES));
                    for r in 0..ROWS {
                        sums[r][v] = add(sums[r][v], bias);
                    }
                }
            }
            for r in 0..ROWS {
                for v in 0..VECTORS {
                    if r < height {
                        f64x::store_f64(places[v].0.add(r * places[v].1), sums[r][v]);
                    }
                }
            }
            if ragged {
                f64_store_edge(last, y_stride, height, count, stage);
            }
            col += VECTORS * LANES;
            if col >= to {
                (rows, col) = (rows - height, from);
                x = x.wrapping_add(x_stride.wrapping_mul(ROWS));
                y = y.wrapping_add(y_stride.wrapping_mul(ROWS));
            }
        }
    }
}

/// The columns of a matrix of at most `LANES × LANES`, with zeros for what is missing.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_corner<OnDemand>(
    from: *const f64,
    stride: usize,
    rows: usize,
    cols: usize,
) -> [f64x::V; f64x::LANES] {
    let mut square = [f64x::splat(0.0); f64x::LANES];
    for r in 0..rows {
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_f64_part(from.add(r * stride), cols) };
    }
    f64x::transpose(square)
}

/// The columns of a matrix of `LANES × LANES`.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_square(from: *const f64, stride: usize) -> [f64x::V; f64x::LANES] {
    let (mut square, mut row) = ([f64x::splat(0.0); f64x::LANES], from);
    for r in 0..f64x::LANES {
        row = opaque(row);
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_f64(row) };
        row = row.wrapping_add(stride);
    }
    f64x::transpose(square)
}

/// A `Transpose`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_transpose<OnDemand>(
    from: *const f64,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut f64,
) {
    use f64x::LANES;
    for top in (0..rows.div_ceil(LANES)).map(|n| n * LANES) {
        let height = (rows - top).min(LANES);
        for left in (0..cols.div_ceil(LANES)).map(|n| n * LANES) {
            let width = (cols - left).min(LANES);
            // SAFETY: the caller keeps the contract of `Transpose`, and this piece lies within both matrices.
            unsafe {
                let (from, to) = (
                    from.add(top * from_stride + left),
                    to.add(left * rows + top),
                );
                if height == LANES && width == LANES {
                    look_ahead(from, from_stride, LANES, left, (cols, LANES));
                    let columns = f64_linear_square(from, from_stride);
                    for c in 0..LANES {
                        f64x::store_f64(to.add(c * rows), columns[c]);
                    }
                } else {
                    let columns = f64_linear_corner::<
                        (),
                    >(from, from_stride, height, width);
                    for c in 0..width {
                        f64x::store_f64_part(to.add(c * rows), height, columns[c]);
                    }
                }
            }
        }
    }
}

/// A `Direct` kernel.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_direct<OnDemand>(
    strip: &Strip<f64>,
    w: *const f64,
    stride: usize,
    cols: usize,
) {
    // SAFETY: the caller keeps the contract of `Direct`.
    unsafe {
        let mut col = 0;
        if strip.rows == 1 {
            col = f64_linear_direct_tile::<1, 1>(strip, w, stride, col, cols);
        }
        {
            f64_linear_direct_tile::<4, 1>(strip, w, stride, col, cols);
        }
    }
}

/// Computes a strip of at most `ROWS` rows from column `col` on, and returns where it stopped:
/// at the end, unless fewer than `VECTORS` vectors were left.
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_direct_tile<const ROWS: usize, const VECTORS: usize>(
    strip: &Strip<f64>,
    w: *const f64,
    stride: usize,
    mut col: usize,
    cols: usize,
) -> usize {
    use f64x::{LANES, add, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    // SAFETY: the caller keeps the contract of `Direct`. Whole squares are read only where they
    // exist. Spare rows repeat the last row of `x`, and are not written.
    unsafe {
        let mut inputs = [x; ROWS];
        for r in 0..ROWS {
            inputs[r] = x.add(r.min(rows - 1) * x_stride);
        }
        while col + (VECTORS - 1) * LANES < cols {
            let count = |v: usize| (cols - col - v * LANES).min(LANES);
            let weights = |v: usize, k: usize| {
                w.wrapping_add((col + v * LANES) * stride + k)
            };
            // Adding −0 changes nothing, not even the sign of a zero.
            let mut totals = [[splat(-0.0); ROWS]; VECTORS];
            let add_start = |totals: &mut [[f64x::V; ROWS]; VECTORS]| {
                for v in 0..VECTORS {
                    if resume {
                        let mut old = [splat(0.0); ROWS];
                        f64_load_edge(
                            y.add(col + v * LANES),
                            y_stride,
                            rows,
                            count(v),
                            old.as_mut_ptr(),
                        );
                        for r in 0..ROWS {
                            totals[v][r] = add(totals[v][r], old[r]);
                        }
                    }
                    if !bias.is_null() {
                        for r in 0..ROWS {
                            totals[v][r] = add(
                                totals[v][r],
                                f64x::load_f64(bias.add(col + v * LANES)),
                            );
                        }
                    }
                }
            };
            let mut first = 0;
            let mut spans = totals;
            loop {
                let (mut sums, end) = (
                    [[splat(0.0); ROWS]; VECTORS],
                    depth.min(first + BLOCK),
                );
                let squares = if count(VECTORS - 1) == LANES { end } else { first }
                    / LANES;
                for k in (first / LANES..squares).map(|n| n * LANES) {
                    for v in 0..VECTORS {
                        look_ahead(
                            weights(v, k),
                            stride,
                            LANES,
                            k,
                            (depth, VECTORS * LANES),
                        );
                        let columns = f64_linear_square(weights(v, k), stride);
                        for c in 0..LANES {
                            for r in 0..ROWS {
                                sums[v][r] = f64x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[v][r],
                                );
                            }
                        }
                    }
                }
                for v in 0..VECTORS {
                    let mut sums = sums[v];
                    for k in (squares..end.div_ceil(LANES)).map(|n| n * LANES) {
                        let width = (end - k).min(LANES);
                        let columns = f64_linear_corner::<
                            (),
                        >(weights(v, k), stride, count(v), width);
                        for c in 0..width {
                            for r in 0..ROWS {
                                sums[r] = f64x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[r],
                                );
                            }
                        }
                    }
                    for r in 0..ROWS {
                        totals[v][r] = add(totals[v][r], sums[r]);
                    }
                }
                if end == depth || end % (SPAN_BYTES / size_of::<f64>()) == 0 {
                    for v in 0..VECTORS {
                        for r in 0..ROWS {
                            (spans[v][r], totals[v][r]) = (
                                add(spans[v][r], totals[v][r]),
                                splat(-0.0),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                first = end;
            }
            totals = spans;
            add_start(&mut totals);
            for v in 0..VECTORS {
                let totals = totals[v];
                f64_store_edge(
                    y.add(col + v * LANES),
                    y_stride,
                    rows,
                    count(v),
                    totals.as_ptr(),
                );
            }
            col += VECTORS * LANES;
        }
    }
    col
}

pub const F64: &[Variant<Kernels<f64, f64, f64>>] = &[
    #[cfg(feature = "f64")]
    Variant {
        name: "f64_linear_avx512_6x4",
        needs: 0,
        entry: Kernels {
            lanes: 8,
            width: 32,
            tiles: &[
                &[
                    f64_tile::<1, 1, 4>,
                    f64_tile::<1, 2, 4>,
                    f64_tile::<1, 3, 4>,
                    f64_tile::<1, 4, 4>,
                ],
                &[
                    f64_tile::<2, 1, 4>,
                    f64_tile::<2, 2, 4>,
                    f64_tile::<2, 3, 4>,
                    f64_tile::<2, 4, 4>,
                ],
                &[
                    f64_tile::<3, 1, 4>,
                    f64_tile::<3, 2, 4>,
                    f64_tile::<3, 3, 4>,
                    f64_tile::<3, 4, 4>,
                ],
                &[
                    f64_tile::<4, 1, 4>,
                    f64_tile::<4, 2, 4>,
                    f64_tile::<4, 3, 4>,
                    f64_tile::<4, 4, 4>,
                ],
                &[
                    f64_tile::<5, 1, 4>,
                    f64_tile::<5, 2, 4>,
                    f64_tile::<5, 3, 4>,
                    f64_tile::<5, 4, 4>,
                ],
                &[
                    f64_tile::<6, 1, 4>,
                    f64_tile::<6, 2, 4>,
                    f64_tile::<6, 3, 4>,
                    f64_tile::<6, 4, 4>,
                ],
            ],
            wide: f64_tile::<1, 8, 4>,
            wide_cols: 64,
            transpose: f64_linear_transpose::<()>,
            direct: f64_linear_direct::<()>,
            direct_rows: 4,
            narrow: f64_narrow::<()>,
            add: f64_add::<()>,
            largest_square: f64_largest_square::<()>,
        },
    },
    #[cfg(feature = "f64")]
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_linear_avx512_8x3",
        needs: 0,
        entry: Kernels {
            lanes: 8,
            width: 24,
            tiles: &[
                &[f64_tile::<1, 1, 3>, f64_tile::<1, 2, 3>, f64_tile::<1, 3, 3>],
                &[f64_tile::<2, 1, 3>, f64_tile::<2, 2, 3>, f64_tile::<2, 3, 3>],
                &[f64_tile::<3, 1, 3>, f64_tile::<3, 2, 3>, f64_tile::<3, 3, 3>],
                &[f64_tile::<4, 1, 3>, f64_tile::<4, 2, 3>, f64_tile::<4, 3, 3>],
                &[f64_tile::<5, 1, 3>, f64_tile::<5, 2, 3>, f64_tile::<5, 3, 3>],
                &[f64_tile::<6, 1, 3>, f64_tile::<6, 2, 3>, f64_tile::<6, 3, 3>],
                &[f64_tile::<7, 1, 3>, f64_tile::<7, 2, 3>, f64_tile::<7, 3, 3>],
                &[f64_tile::<8, 1, 3>, f64_tile::<8, 2, 3>, f64_tile::<8, 3, 3>],
            ],
            wide: f64_tile::<1, 9, 3>,
            wide_cols: 72,
            transpose: f64_linear_transpose::<()>,
            direct: f64_linear_direct::<()>,
            direct_rows: 4,
            narrow: f64_narrow::<()>,
            add: f64_add::<()>,
            largest_square: f64_largest_square::<()>,
        },
    },
    #[cfg(feature = "f64")]
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_linear_avx512_8x2",
        needs: 0,
        entry: Kernels {
            lanes: 8,
            width: 16,
            tiles: &[
                &[f64_tile::<1, 1, 2>, f64_tile::<1, 2, 2>],
                &[f64_tile::<2, 1, 2>, f64_tile::<2, 2, 2>],
                &[f64_tile::<3, 1, 2>, f64_tile::<3, 2, 2>],
                &[f64_tile::<4, 1, 2>, f64_tile::<4, 2, 2>],
                &[f64_tile::<5, 1, 2>, f64_tile::<5, 2, 2>],
                &[f64_tile::<6, 1, 2>, f64_tile::<6, 2, 2>],
                &[f64_tile::<7, 1, 2>, f64_tile::<7, 2, 2>],
                &[f64_tile::<8, 1, 2>, f64_tile::<8, 2, 2>],
            ],
            wide: f64_tile::<1, 8, 2>,
            wide_cols: 64,
            transpose: f64_linear_transpose::<()>,
            direct: f64_linear_direct::<()>,
            direct_rows: 4,
            narrow: f64_narrow::<()>,
            add: f64_add::<()>,
            largest_square: f64_largest_square::<()>,
        },
    },
];

/// The columns of a matrix of at most `LANES × LANES`, with zeros for what is missing.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_checked_corner<OnDemand>(
    from: *const f16,
    stride: usize,
    rows: usize,
    cols: usize,
) -> [f64x::V; f64x::LANES] {
    let mut square = [f64x::splat(0.0); f64x::LANES];
    for r in 0..rows {
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_f16_part(from.add(r * stride), cols) };
    }
    f64x::transpose(square)
}

/// The columns of a matrix of `LANES × LANES`.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_checked_square(
    from: *const f16,
    stride: usize,
) -> [f64x::V; f64x::LANES] {
    let (mut square, mut row) = ([f64x::splat(0.0); f64x::LANES], from);
    for r in 0..f64x::LANES {
        row = opaque(row);
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_f16(row) };
        row = row.wrapping_add(stride);
    }
    f64x::transpose(square)
}

/// A `Transpose`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_checked_transpose<OnDemand>(
    from: *const f16,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut f64,
) {
    use f64x::LANES;
    for top in (0..rows.div_ceil(LANES)).map(|n| n * LANES) {
        let height = (rows - top).min(LANES);
        for left in (0..cols.div_ceil(LANES)).map(|n| n * LANES) {
            let width = (cols - left).min(LANES);
            // SAFETY: the caller keeps the contract of `Transpose`, and this piece lies within both matrices.
            unsafe {
                let (from, to) = (
                    from.add(top * from_stride + left),
                    to.add(left * rows + top),
                );
                if height == LANES && width == LANES {
                    look_ahead(from, from_stride, LANES, left, (cols, LANES));
                    let columns = f16_linear_checked_square(from, from_stride);
                    for c in 0..LANES {
                        f64x::store_f64(to.add(c * rows), columns[c]);
                    }
                } else {
                    let columns = f16_linear_checked_corner::<
                        (),
                    >(from, from_stride, height, width);
                    for c in 0..width {
                        f64x::store_f64_part(to.add(c * rows), height, columns[c]);
                    }
                }
            }
        }
    }
}

/// A `Direct` kernel.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_checked_direct<OnDemand>(
    strip: &Strip<f64>,
    w: *const f16,
    stride: usize,
    cols: usize,
) {
    // SAFETY: the caller keeps the contract of `Direct`.
    unsafe {
        let mut col = 0;
        if strip.rows == 1 {
            col = f16_linear_checked_direct_tile::<1, 2>(strip, w, stride, col, cols);
        }
        if strip.rows <= 4 {
            f16_linear_checked_direct_tile::<4, 1>(strip, w, stride, col, cols);
        } else {
            f16_linear_checked_direct_tile::<8, 1>(strip, w, stride, col, cols);
        }
    }
}

/// Computes a strip of at most `ROWS` rows from column `col` on, and returns where it stopped:
/// at the end, unless fewer than `VECTORS` vectors were left.
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_linear_checked_direct_tile<const ROWS: usize, const VECTORS: usize>(
    strip: &Strip<f64>,
    w: *const f16,
    stride: usize,
    mut col: usize,
    cols: usize,
) -> usize {
    use f64x::{LANES, add, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    // SAFETY: the caller keeps the contract of `Direct`. Whole squares are read only where they
    // exist. Spare rows repeat the last row of `x`, and are not written.
    unsafe {
        let mut inputs = [x; ROWS];
        for r in 0..ROWS {
            inputs[r] = x.add(r.min(rows - 1) * x_stride);
        }
        while col + (VECTORS - 1) * LANES < cols {
            let count = |v: usize| (cols - col - v * LANES).min(LANES);
            let weights = |v: usize, k: usize| {
                w.wrapping_add((col + v * LANES) * stride + k)
            };
            // Adding −0 changes nothing, not even the sign of a zero.
            let mut totals = [[splat(-0.0); ROWS]; VECTORS];
            let add_start = |totals: &mut [[f64x::V; ROWS]; VECTORS]| {
                for v in 0..VECTORS {
                    if resume {
                        let mut old = [splat(0.0); ROWS];
                        f64_load_edge(
                            y.add(col + v * LANES),
                            y_stride,
                            rows,
                            count(v),
                            old.as_mut_ptr(),
                        );
                        for r in 0..ROWS {
                            totals[v][r] = add(totals[v][r], old[r]);
                        }
                    }
                    if !bias.is_null() {
                        for r in 0..ROWS {
                            totals[v][r] = add(
                                totals[v][r],
                                f64x::load_f64(bias.add(col + v * LANES)),
                            );
                        }
                    }
                }
            };
            add_start(&mut totals);
            let mut first = 0;
            loop {
                let (mut sums, end) = (totals, depth);
                let squares = if count(VECTORS - 1) == LANES { end } else { first }
                    / LANES;
                for k in (first / LANES..squares).map(|n| n * LANES) {
                    for v in 0..VECTORS {
                        look_ahead(
                            weights(v, k),
                            stride,
                            LANES,
                            k,
                            (depth, VECTORS * LANES),
                        );
                        let columns = f16_linear_checked_square(weights(v, k), stride);
                        for c in 0..LANES {
                            for r in 0..ROWS {
                                sums[v][r] = f64x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[v][r],
                                );
                            }
                        }
                    }
                }
                for v in 0..VECTORS {
                    let mut sums = sums[v];
                    for k in (squares..end.div_ceil(LANES)).map(|n| n * LANES) {
                        let width = (end - k).min(LANES);
                        let columns = f16_linear_checked_corner::<
                            (),
                        >(weights(v, k), stride, count(v), width);
                        for c in 0..width {
                            for r in 0..ROWS {
                                sums[r] = f64x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[r],
                                );
                            }
                        }
                    }
                    for r in 0..ROWS {
                        totals[v][r] = sums[r];
                    }
                }
                if end == depth {
                    break;
                }
                first = end;
            }
            for v in 0..VECTORS {
                let totals = totals[v];
                f64_store_edge(
                    y.add(col + v * LANES),
                    y_stride,
                    rows,
                    count(v),
                    totals.as_ptr(),
                );
            }
            col += VECTORS * LANES;
        }
    }
    col
}

/// A `LargestSquare`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_largest_square<OnDemand>(
    from: *const f16,
    stride: usize,
    rows: usize,
    cols: usize,
) -> f64 {
    use f64x::{LANES, add};
    let mut largest = 0.0f64;
    for r in 0..rows {
        let mut sums = [f64x::splat(0.0); 4];
        let mut lanes = [0.0; LANES];
        // SAFETY: the caller vouches for the row, no load passes its end, and `lanes` holds a vector.
        unsafe {
            let row = from.add(r * stride);
            let mut c = 0;
            while c + 4 * LANES <= cols {
                for sum in &mut sums {
                    let a = f64x::load_f16(row.add(c));
                    *sum = f64x::fma(a, a, *sum);
                    c += LANES;
                }
            }
            while c < cols {
                let a = f64x::load_f16_part(row.add(c), (cols - c).min(LANES));
                sums[0] = f64x::fma(a, a, sums[0]);
                c += LANES;
            }
            f64x::store_f64(
                lanes.as_mut_ptr(),
                add(add(sums[0], sums[1]), add(sums[2], sums[3])),
            );
        }
        let sum: f64 = lanes.iter().sum();
        if sum.is_nan() {
            return sum;
        }
        largest = largest.max(sum);
    }
    largest
}

pub const F16_CHECKED: &[Variant<Kernels<f16, f64, f64>>] = &[
    #[cfg(feature = "f16")]
    Variant {
        name: "f16_linear_checked_avx512_6x4",
        needs: 0,
        entry: Kernels {
            lanes: 8,
            width: 32,
            tiles: &[
                &[
                    f64_tile::<1, 1, 4>,
                    f64_tile::<1, 2, 4>,
                    f64_tile::<1, 3, 4>,
                    f64_tile::<1, 4, 4>,
                ],
                &[
                    f64_tile::<2, 1, 4>,
                    f64_tile::<2, 2, 4>,
                    f64_tile::<2, 3, 4>,
                    f64_tile::<2, 4, 4>,
                ],
                &[
                    f64_tile::<3, 1, 4>,
                    f64_tile::<3, 2, 4>,
                    f64_tile::<3, 3, 4>,
                    f64_tile::<3, 4, 4>,
                ],
                &[
                    f64_tile::<4, 1, 4>,
                    f64_tile::<4, 2, 4>,
                    f64_tile::<4, 3, 4>,
                    f64_tile::<4, 4, 4>,
                ],
                &[
                    f64_tile::<5, 1, 4>,
                    f64_tile::<5, 2, 4>,
                    f64_tile::<5, 3, 4>,
                    f64_tile::<5, 4, 4>,
                ],
                &[
                    f64_tile::<6, 1, 4>,
                    f64_tile::<6, 2, 4>,
                    f64_tile::<6, 3, 4>,
                    f64_tile::<6, 4, 4>,
                ],
            ],
            wide: f64_tile::<1, 8, 4>,
            wide_cols: 64,
            transpose: f16_linear_checked_transpose::<()>,
            direct: f16_linear_checked_direct::<()>,
            direct_rows: 8,
            narrow: f64_narrow::<()>,
            add: f64_add::<()>,
            largest_square: f16_largest_square::<()>,
        },
    },
];

/// The columns of a matrix of at most `LANES × LANES`, with zeros for what is missing.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_checked_corner<OnDemand>(
    from: *const bf16,
    stride: usize,
    rows: usize,
    cols: usize,
) -> [f64x::V; f64x::LANES] {
    let mut square = [f64x::splat(0.0); f64x::LANES];
    for r in 0..rows {
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_bf16_part(from.add(r * stride), cols) };
    }
    f64x::transpose(square)
}

/// The columns of a matrix of `LANES × LANES`.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_checked_square(
    from: *const bf16,
    stride: usize,
) -> [f64x::V; f64x::LANES] {
    let (mut square, mut row) = ([f64x::splat(0.0); f64x::LANES], from);
    for r in 0..f64x::LANES {
        row = opaque(row);
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_bf16(row) };
        row = row.wrapping_add(stride);
    }
    f64x::transpose(square)
}

/// A `Transpose`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_checked_transpose<OnDemand>(
    from: *const bf16,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut f64,
) {
    use f64x::LANES;
    for top in (0..rows.div_ceil(LANES)).map(|n| n * LANES) {
        let height = (rows - top).min(LANES);
        for left in (0..cols.div_ceil(LANES)).map(|n| n * LANES) {
            let width = (cols - left).min(LANES);
            // SAFETY: the caller keeps the contract of `Transpose`, and this piece lies within both matrices.
            unsafe {
                let (from, to) = (
                    from.add(top * from_stride + left),
                    to.add(left * rows + top),
                );
                if height == LANES && width == LANES {
                    look_ahead(from, from_stride, LANES, left, (cols, LANES));
                    let columns = bf16_linear_checked_square(from, from_stride);
                    for c in 0..LANES {
                        f64x::store_f64(to.add(c * rows), columns[c]);
                    }
                } else {
                    let columns = bf16_linear_checked_corner::<
                        (),
                    >(from, from_stride, height, width);
                    for c in 0..width {
                        f64x::store_f64_part(to.add(c * rows), height, columns[c]);
                    }
                }
            }
        }
    }
}

/// A `Direct` kernel.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_checked_direct<OnDemand>(
    strip: &Strip<f64>,
    w: *const bf16,
    stride: usize,
    cols: usize,
) {
    // SAFETY: the caller keeps the contract of `Direct`.
    unsafe {
        let mut col = 0;
        if strip.rows == 1 {
            col = bf16_linear_checked_direct_tile::<1, 2>(strip, w, stride, col, cols);
        }
        if strip.rows <= 4 {
            bf16_linear_checked_direct_tile::<4, 1>(strip, w, stride, col, cols);
        } else {
            bf16_linear_checked_direct_tile::<8, 1>(strip, w, stride, col, cols);
        }
    }
}

/// Computes a strip of at most `ROWS` rows from column `col` on, and returns where it stopped:
/// at the end, unless fewer than `VECTORS` vectors were left.
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_linear_checked_direct_tile<const ROWS: usize, const VECTORS: usize>(
    strip: &Strip<f64>,
    w: *const bf16,
    stride: usize,
    mut col: usize,
    cols: usize,
) -> usize {
    use f64x::{LANES, add, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    // SAFETY: the caller keeps the contract of `Direct`. Whole squares are read only where they
    // exist. Spare rows repeat the last row of `x`, and are not written.
    unsafe {
        let mut inputs = [x; ROWS];
        for r in 0..ROWS {
            inputs[r] = x.add(r.min(rows - 1) * x_stride);
        }
        while col + (VECTORS - 1) * LANES < cols {
            let count = |v: usize| (cols - col - v * LANES).min(LANES);
            let weights = |v: usize, k: usize| {
                w.wrapping_add((col + v * LANES) * stride + k)
            };
            // Adding −0 changes nothing, not even the sign of a zero.
            let mut totals = [[splat(-0.0); ROWS]; VECTORS];
            let add_start = |totals: &mut [[f64x::V; ROWS]; VECTORS]| {
                for v in 0..VECTORS {
                    if resume {
                        let mut old = [splat(0.0); ROWS];
                        f64_load_edge(
                            y.add(col + v * LANES),
                            y_stride,
                            rows,
                            count(v),
                            old.as_mut_ptr(),
                        );
                        for r in 0..ROWS {
                            totals[v][r] = add(totals[v][r], old[r]);
                        }
                    }
                    if !bias.is_null() {
                        for r in 0..ROWS {
                            totals[v][r] = add(
                                totals[v][r],
                                f64x::load_f64(bias.add(col + v * LANES)),
                            );
                        }
                    }
                }
            };
            add_start(&mut totals);
            let mut first = 0;
            loop {
                let (mut sums, end) = (totals, depth);
                let squares = if count(VECTORS - 1) == LANES { end } else { first }
                    / LANES;
                for k in (first / LANES..squares).map(|n| n * LANES) {
                    for v in 0..VECTORS {
                        look_ahead(
                            weights(v, k),
                            stride,
                            LANES,
                            k,
                            (depth, VECTORS * LANES),
                        );
                        let columns = bf16_linear_checked_square(weights(v, k), stride);
                        for c in 0..LANES {
                            for r in 0..ROWS {
                                sums[v][r] = f64x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[v][r],
                                );
                            }
                        }
                    }
                }
                for v in 0..VECTORS {
                    let mut sums = sums[v];
                    for k in (squares..end.div_ceil(LANES)).map(|n| n * LANES) {
                        let width = (end - k).min(LANES);
                        let columns = bf16_linear_checked_corner::<
                            (),
                        >(weights(v, k), stride, count(v), width);
                        for c in 0..width {
                            for r in 0..ROWS {
                                sums[r] = f64x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[r],
                                );
                            }
                        }
                    }
                    for r in 0..ROWS {
                        totals[v][r] = sums[r];
                    }
                }
                if end == depth {
                    break;
                }
                first = end;
            }
            for v in 0..VECTORS {
                let totals = totals[v];
                f64_store_edge(
                    y.add(col + v * LANES),
                    y_stride,
                    rows,
                    count(v),
                    totals.as_ptr(),
                );
            }
            col += VECTORS * LANES;
        }
    }
    col
}

/// A `LargestSquare`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_largest_square<OnDemand>(
    from: *const bf16,
    stride: usize,
    rows: usize,
    cols: usize,
) -> f64 {
    use f64x::{LANES, add};
    let mut largest = 0.0f64;
    for r in 0..rows {
        let mut sums = [f64x::splat(0.0); 4];
        let mut lanes = [0.0; LANES];
        // SAFETY: the caller vouches for the row, no load passes its end, and `lanes` holds a vector.
        unsafe {
            let row = from.add(r * stride);
            let mut c = 0;
            while c + 4 * LANES <= cols {
                for sum in &mut sums {
                    let a = f64x::load_bf16(row.add(c));
                    *sum = f64x::fma(a, a, *sum);
                    c += LANES;
                }
            }
            while c < cols {
                let a = f64x::load_bf16_part(row.add(c), (cols - c).min(LANES));
                sums[0] = f64x::fma(a, a, sums[0]);
                c += LANES;
            }
            f64x::store_f64(
                lanes.as_mut_ptr(),
                add(add(sums[0], sums[1]), add(sums[2], sums[3])),
            );
        }
        let sum: f64 = lanes.iter().sum();
        if sum.is_nan() {
            return sum;
        }
        largest = largest.max(sum);
    }
    largest
}

pub const BF16_CHECKED: &[Variant<Kernels<bf16, f64, f64>>] = &[
    #[cfg(feature = "bf16")]
    Variant {
        name: "bf16_linear_checked_avx512_6x4",
        needs: 0,
        entry: Kernels {
            lanes: 8,
            width: 32,
            tiles: &[
                &[
                    f64_tile::<1, 1, 4>,
                    f64_tile::<1, 2, 4>,
                    f64_tile::<1, 3, 4>,
                    f64_tile::<1, 4, 4>,
                ],
                &[
                    f64_tile::<2, 1, 4>,
                    f64_tile::<2, 2, 4>,
                    f64_tile::<2, 3, 4>,
                    f64_tile::<2, 4, 4>,
                ],
                &[
                    f64_tile::<3, 1, 4>,
                    f64_tile::<3, 2, 4>,
                    f64_tile::<3, 3, 4>,
                    f64_tile::<3, 4, 4>,
                ],
                &[
                    f64_tile::<4, 1, 4>,
                    f64_tile::<4, 2, 4>,
                    f64_tile::<4, 3, 4>,
                    f64_tile::<4, 4, 4>,
                ],
                &[
                    f64_tile::<5, 1, 4>,
                    f64_tile::<5, 2, 4>,
                    f64_tile::<5, 3, 4>,
                    f64_tile::<5, 4, 4>,
                ],
                &[
                    f64_tile::<6, 1, 4>,
                    f64_tile::<6, 2, 4>,
                    f64_tile::<6, 3, 4>,
                    f64_tile::<6, 4, 4>,
                ],
            ],
            wide: f64_tile::<1, 8, 4>,
            wide_cols: 64,
            transpose: bf16_linear_checked_transpose::<()>,
            direct: bf16_linear_checked_direct::<()>,
            direct_rows: 8,
            narrow: f64_narrow::<()>,
            add: f64_add::<()>,
            largest_square: bf16_largest_square::<()>,
        },
    },
];

/// The columns of a matrix of at most `LANES × LANES`, with zeros for what is missing.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_checked_corner<OnDemand>(
    from: *const f32,
    stride: usize,
    rows: usize,
    cols: usize,
) -> [f64x::V; f64x::LANES] {
    let mut square = [f64x::splat(0.0); f64x::LANES];
    for r in 0..rows {
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_f32_part(from.add(r * stride), cols) };
    }
    f64x::transpose(square)
}

/// The columns of a matrix of `LANES × LANES`.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_checked_square(
    from: *const f32,
    stride: usize,
) -> [f64x::V; f64x::LANES] {
    let (mut square, mut row) = ([f64x::splat(0.0); f64x::LANES], from);
    for r in 0..f64x::LANES {
        row = opaque(row);
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_f32(row) };
        row = row.wrapping_add(stride);
    }
    f64x::transpose(square)
}

/// A `Transpose`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_checked_transpose<OnDemand>(
    from: *const f32,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut f64,
) {
    use f64x::LANES;
    for top in (0..rows.div_ceil(LANES)).map(|n| n * LANES) {
        let height = (rows - top).min(LANES);
        for left in (0..cols.div_ceil(LANES)).map(|n| n * LANES) {
            let width = (cols - left).min(LANES);
            // SAFETY: the caller keeps the contract of `Transpose`, and this piece lies within both matrices.
            unsafe {
                let (from, to) = (
                    from.add(top * from_stride + left),
                    to.add(left * rows + top),
                );
                if height == LANES && width == LANES {
                    look_ahead(from, from_stride, LANES, left, (cols, LANES));
                    let columns = f32_linear_checked_square(from, from_stride);
                    for c in 0..LANES {
                        f64x::store_f64(to.add(c * rows), columns[c]);
                    }
                } else {
                    let columns = f32_linear_checked_corner::<
                        (),
                    >(from, from_stride, height, width);
                    for c in 0..width {
                        f64x::store_f64_part(to.add(c * rows), height, columns[c]);
                    }
                }
            }
        }
    }
}

/// A `Direct` kernel.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_checked_direct<OnDemand>(
    strip: &Strip<f64>,
    w: *const f32,
    stride: usize,
    cols: usize,
) {
    // SAFETY: the caller keeps the contract of `Direct`.
    unsafe {
        let mut col = 0;
        if strip.rows == 1 {
            col = f32_linear_checked_direct_tile::<1, 2>(strip, w, stride, col, cols);
        }
        if strip.rows <= 4 {
            f32_linear_checked_direct_tile::<4, 1>(strip, w, stride, col, cols);
        } else {
            f32_linear_checked_direct_tile::<8, 1>(strip, w, stride, col, cols);
        }
    }
}

/// Computes a strip of at most `ROWS` rows from column `col` on, and returns where it stopped:
/// at the end, unless fewer than `VECTORS` vectors were left.
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_linear_checked_direct_tile<const ROWS: usize, const VECTORS: usize>(
    strip: &Strip<f64>,
    w: *const f32,
    stride: usize,
    mut col: usize,
    cols: usize,
) -> usize {
    use f64x::{LANES, add, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    // SAFETY: the caller keeps the contract of `Direct`. Whole squares are read only where they
    // exist. Spare rows repeat the last row of `x`, and are not written.
    unsafe {
        let mut inputs = [x; ROWS];
        for r in 0..ROWS {
            inputs[r] = x.add(r.min(rows - 1) * x_stride);
        }
        while col + (VECTORS - 1) * LANES < cols {
            let count = |v: usize| (cols - col - v * LANES).min(LANES);
            let weights = |v: usize, k: usize| {
                w.wrapping_add((col + v * LANES) * stride + k)
            };
            // Adding −0 changes nothing, not even the sign of a zero.
            let mut totals = [[splat(-0.0); ROWS]; VECTORS];
            let add_start = |totals: &mut [[f64x::V; ROWS]; VECTORS]| {
                for v in 0..VECTORS {
                    if resume {
                        let mut old = [splat(0.0); ROWS];
                        f64_load_edge(
                            y.add(col + v * LANES),
                            y_stride,
                            rows,
                            count(v),
                            old.as_mut_ptr(),
                        );
                        for r in 0..ROWS {
                            totals[v][r] = add(totals[v][r], old[r]);
                        }
                    }
                    if !bias.is_null() {
                        for r in 0..ROWS {
                            totals[v][r] = add(
                                totals[v][r],
                                f64x::load_f64(bias.add(col + v * LANES)),
                            );
                        }
                    }
                }
            };
            add_start(&mut totals);
            let mut first = 0;
            loop {
                let (mut sums, end) = (totals, depth);
                let squares = if count(VECTORS - 1) == LANES { end } else { first }
                    / LANES;
                for k in (first / LANES..squares).map(|n| n * LANES) {
                    for v in 0..VECTORS {
                        look_ahead(
                            weights(v, k),
                            stride,
                            LANES,
                            k,
                            (depth, VECTORS * LANES),
                        );
                        let columns = f32_linear_checked_square(weights(v, k), stride);
                        for c in 0..LANES {
                            for r in 0..ROWS {
                                sums[v][r] = f64x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[v][r],
                                );
                            }
                        }
                    }
                }
                for v in 0..VECTORS {
                    let mut sums = sums[v];
                    for k in (squares..end.div_ceil(LANES)).map(|n| n * LANES) {
                        let width = (end - k).min(LANES);
                        let columns = f32_linear_checked_corner::<
                            (),
                        >(weights(v, k), stride, count(v), width);
                        for c in 0..width {
                            for r in 0..ROWS {
                                sums[r] = f64x::fma(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[r],
                                );
                            }
                        }
                    }
                    for r in 0..ROWS {
                        totals[v][r] = sums[r];
                    }
                }
                if end == depth {
                    break;
                }
                first = end;
            }
            for v in 0..VECTORS {
                let totals = totals[v];
                f64_store_edge(
                    y.add(col + v * LANES),
                    y_stride,
                    rows,
                    count(v),
                    totals.as_ptr(),
                );
            }
            col += VECTORS * LANES;
        }
    }
    col
}

/// A `LargestSquare`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_largest_square<OnDemand>(
    from: *const f32,
    stride: usize,
    rows: usize,
    cols: usize,
) -> f64 {
    use f64x::{LANES, add};
    let mut largest = 0.0f64;
    for r in 0..rows {
        let mut sums = [f64x::splat(0.0); 4];
        let mut lanes = [0.0; LANES];
        // SAFETY: the caller vouches for the row, no load passes its end, and `lanes` holds a vector.
        unsafe {
            let row = from.add(r * stride);
            let mut c = 0;
            while c + 4 * LANES <= cols {
                for sum in &mut sums {
                    let a = f64x::load_f32(row.add(c));
                    *sum = f64x::fma(a, a, *sum);
                    c += LANES;
                }
            }
            while c < cols {
                let a = f64x::load_f32_part(row.add(c), (cols - c).min(LANES));
                sums[0] = f64x::fma(a, a, sums[0]);
                c += LANES;
            }
            f64x::store_f64(
                lanes.as_mut_ptr(),
                add(add(sums[0], sums[1]), add(sums[2], sums[3])),
            );
        }
        let sum: f64 = lanes.iter().sum();
        if sum.is_nan() {
            return sum;
        }
        largest = largest.max(sum);
    }
    largest
}

pub const F32_CHECKED: &[Variant<Kernels<f32, f64, f64>>] = &[
    #[cfg(feature = "f32")]
    Variant {
        name: "f32_linear_checked_avx512_6x4",
        needs: 0,
        entry: Kernels {
            lanes: 8,
            width: 32,
            tiles: &[
                &[
                    f64_tile::<1, 1, 4>,
                    f64_tile::<1, 2, 4>,
                    f64_tile::<1, 3, 4>,
                    f64_tile::<1, 4, 4>,
                ],
                &[
                    f64_tile::<2, 1, 4>,
                    f64_tile::<2, 2, 4>,
                    f64_tile::<2, 3, 4>,
                    f64_tile::<2, 4, 4>,
                ],
                &[
                    f64_tile::<3, 1, 4>,
                    f64_tile::<3, 2, 4>,
                    f64_tile::<3, 3, 4>,
                    f64_tile::<3, 4, 4>,
                ],
                &[
                    f64_tile::<4, 1, 4>,
                    f64_tile::<4, 2, 4>,
                    f64_tile::<4, 3, 4>,
                    f64_tile::<4, 4, 4>,
                ],
                &[
                    f64_tile::<5, 1, 4>,
                    f64_tile::<5, 2, 4>,
                    f64_tile::<5, 3, 4>,
                    f64_tile::<5, 4, 4>,
                ],
                &[
                    f64_tile::<6, 1, 4>,
                    f64_tile::<6, 2, 4>,
                    f64_tile::<6, 3, 4>,
                    f64_tile::<6, 4, 4>,
                ],
            ],
            wide: f64_tile::<1, 8, 4>,
            wide_cols: 64,
            transpose: f32_linear_checked_transpose::<()>,
            direct: f32_linear_checked_direct::<()>,
            direct_rows: 8,
            narrow: f64_narrow::<()>,
            add: f64_add::<()>,
            largest_square: f32_largest_square::<()>,
        },
    },
];

/// A `Tile` of `ROWS × VECTORS` sums in registers, for panels of `PANEL` vectors.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_tile_unfused<const ROWS: usize, const VECTORS: usize, const PANEL: usize>(
    strip: &Strip<f64>,
    w: *const f64,
    stride: usize,
    panel_stride: usize,
    from: usize,
    to: usize,
) {
    use f64x::{LANES, add, splat};
    let &Strip {
        mut rows,
        depth,
        mut x,
        x_stride,
        bias,
        resume,
        in_order,
        mut y,
        y_stride,
    } = strip;
    let mut stage = MaybeUninit::<[f64x::V; ROWS]>::uninit();
    let stage = stage.as_mut_ptr().cast::<f64x::V>();
    // Volatile accesses keep these in memory, since the sums need the registers.
    let mut totals = MaybeUninit::<[[f64x::V; VECTORS]; ROWS]>::uninit();
    let totals = totals.as_mut_ptr().cast::<f64x::V>();
    // Only the checked layer has this tile.
    let in_order = true;
    let (block, spares) = (if in_order { depth } else { BLOCK }, false);
    let mut col = from;
    // SAFETY: the caller keeps the contract of `Tile`. Only the last vector of a row of `y` can be
    // partial, and then it goes through `stage`. That and `totals` are written before they are read.
    unsafe {
        while rows > 0 {
            let height = if spares { rows.min(ROWS) } else { ROWS };
            let last = y.add(col + (VECTORS - 1) * LANES);
            let count = to - col - (VECTORS - 1) * LANES;
            let ragged = LANES > 1 && count < LANES;
            let mut places = [(last, y_stride); VECTORS];
            for v in 0..VECTORS - 1 {
                places[v].0 = y.add(col + v * LANES);
            }
            if ragged {
                places[VECTORS - 1] = (stage.cast(), LANES);
            }
            if resume && ragged {
                f64_load_edge(last, y_stride, height, count, stage);
            }
            let mut sums = [[splat(0.0); VECTORS]; ROWS];
            if in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = f64x::load_f64(places[v].0.add(r * places[v].1));
                    }
                }
            }
            if in_order && !bias.is_null() {
                for v in 0..VECTORS {
                    sums[0][v] = f64x::load_f64(bias.add(col + v * LANES));
                }
                sums = [sums[0]; ROWS];
            }
            let mut first = 0;
            loop {
                let end = depth.min(first + block);
                let panel = w.wrapping_add(col / (PANEL * LANES) * panel_stride);
                for k in first..end {
                    let mut weights = sums[0];
                    for v in 0..VECTORS {
                        weights[v] = f64x::load_f64(
                            panel
                                .add(
                                    v / PANEL * panel_stride + k * stride + v % PANEL * LANES,
                                ),
                        );
                    }
                    for r in 0..ROWS {
                        let input = splat(*x.add(r * x_stride + k));
                        for v in 0..VECTORS {
                            sums[r][v] = f64_unfused(input, weights[v], sums[r][v]);
                        }
                    }
                }
                if first > 0 {
                    for r in 0..ROWS {
                        for v in 0..VECTORS {
                            sums[r][v] = add(
                                sums[r][v],
                                totals.add(r * VECTORS + v).read_volatile(),
                            );
                        }
                    }
                }
                if end == depth {
                    break;
                }
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        totals.add(r * VECTORS + v).write_volatile(sums[r][v]);
                        sums[r][v] = splat(0.0);
                    }
                }
                first = end;
            }
            if !in_order && resume {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = add(
                            sums[r][v],
                            f64x::load_f64(
                                places[v].0.add(r.min(height - 1) * places[v].1),
                            ),
                        );
                    }
                }
            }
            if !in_order && !bias.is_null() {
                for v in 0..VECTORS {
                    let bias = f64x::load_f64(bias.add(col + v * LANES));
                    for r in 0..ROWS {
                        sums[r][v] = add(sums[r][v], bias);
                    }
                }
            }
            for r in 0..ROWS {
                for v in 0..VECTORS {
                    if r < height {
                        f64x::store_f64(places[v].0.add(r * places[v].1), sums[r][v]);
                    }
                }
            }
            if ragged {
                f64_store_edge(last, y_stride, height, count, stage);
            }
            col += VECTORS * LANES;
            if col >= to {
                (rows, col) = (rows - height, from);
                x = x.wrapping_add(x_stride.wrapping_mul(ROWS));
                y = y.wrapping_add(y_stride.wrapping_mul(ROWS));
            }
        }
    }
}

/// The columns of a matrix of at most `LANES × LANES`, with zeros for what is missing.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_checked_corner<OnDemand>(
    from: *const f64,
    stride: usize,
    rows: usize,
    cols: usize,
) -> [f64x::V; f64x::LANES] {
    let mut square = [f64x::splat(0.0); f64x::LANES];
    for r in 0..rows {
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_f64_part(from.add(r * stride), cols) };
    }
    f64x::transpose(square)
}

/// The columns of a matrix of `LANES × LANES`.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_checked_square(
    from: *const f64,
    stride: usize,
) -> [f64x::V; f64x::LANES] {
    let (mut square, mut row) = ([f64x::splat(0.0); f64x::LANES], from);
    for r in 0..f64x::LANES {
        row = opaque(row);
        // SAFETY: the caller vouches for the matrix.
        square[r] = unsafe { f64x::load_f64(row) };
        row = row.wrapping_add(stride);
    }
    f64x::transpose(square)
}

/// A `Transpose`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_checked_transpose<OnDemand>(
    from: *const f64,
    from_stride: usize,
    rows: usize,
    cols: usize,
    to: *mut f64,
) {
    use f64x::LANES;
    for top in (0..rows.div_ceil(LANES)).map(|n| n * LANES) {
        let height = (rows - top).min(LANES);
        for left in (0..cols.div_ceil(LANES)).map(|n| n * LANES) {
            let width = (cols - left).min(LANES);
            // SAFETY: the caller keeps the contract of `Transpose`, and this piece lies within both matrices.
            unsafe {
                let (from, to) = (
                    from.add(top * from_stride + left),
                    to.add(left * rows + top),
                );
                if height == LANES && width == LANES {
                    look_ahead(from, from_stride, LANES, left, (cols, LANES));
                    let columns = f64_linear_checked_square(from, from_stride);
                    for c in 0..LANES {
                        f64x::store_f64(to.add(c * rows), columns[c]);
                    }
                } else {
                    let columns = f64_linear_checked_corner::<
                        (),
                    >(from, from_stride, height, width);
                    for c in 0..width {
                        f64x::store_f64_part(to.add(c * rows), height, columns[c]);
                    }
                }
            }
        }
    }
}

/// A `Direct` kernel.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_checked_direct<OnDemand>(
    strip: &Strip<f64>,
    w: *const f64,
    stride: usize,
    cols: usize,
) {
    // SAFETY: the caller keeps the contract of `Direct`.
    unsafe {
        let mut col = 0;
        if strip.rows == 1 {
            col = f64_linear_checked_direct_tile::<1, 1>(strip, w, stride, col, cols);
        }
        if strip.rows <= 4 {
            f64_linear_checked_direct_tile::<4, 1>(strip, w, stride, col, cols);
        } else {
            f64_linear_checked_direct_tile::<8, 1>(strip, w, stride, col, cols);
        }
    }
}

/// Computes a strip of at most `ROWS` rows from column `col` on, and returns where it stopped:
/// at the end, unless fewer than `VECTORS` vectors were left.
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_linear_checked_direct_tile<const ROWS: usize, const VECTORS: usize>(
    strip: &Strip<f64>,
    w: *const f64,
    stride: usize,
    mut col: usize,
    cols: usize,
) -> usize {
    use f64x::{LANES, add, splat};
    let &Strip { rows, depth, x, x_stride, bias, resume, y, y_stride, .. } = strip;
    // SAFETY: the caller keeps the contract of `Direct`. Whole squares are read only where they
    // exist. Spare rows repeat the last row of `x`, and are not written.
    unsafe {
        let mut inputs = [x; ROWS];
        for r in 0..ROWS {
            inputs[r] = x.add(r.min(rows - 1) * x_stride);
        }
        while col + (VECTORS - 1) * LANES < cols {
            let count = |v: usize| (cols - col - v * LANES).min(LANES);
            let weights = |v: usize, k: usize| {
                w.wrapping_add((col + v * LANES) * stride + k)
            };
            // Adding −0 changes nothing, not even the sign of a zero.
            let mut totals = [[splat(-0.0); ROWS]; VECTORS];
            let add_start = |totals: &mut [[f64x::V; ROWS]; VECTORS]| {
                for v in 0..VECTORS {
                    if resume {
                        let mut old = [splat(0.0); ROWS];
                        f64_load_edge(
                            y.add(col + v * LANES),
                            y_stride,
                            rows,
                            count(v),
                            old.as_mut_ptr(),
                        );
                        for r in 0..ROWS {
                            totals[v][r] = add(totals[v][r], old[r]);
                        }
                    }
                    if !bias.is_null() {
                        for r in 0..ROWS {
                            totals[v][r] = add(
                                totals[v][r],
                                f64x::load_f64(bias.add(col + v * LANES)),
                            );
                        }
                    }
                }
            };
            add_start(&mut totals);
            let mut first = 0;
            loop {
                let (mut sums, end) = (totals, depth);
                let squares = if count(VECTORS - 1) == LANES { end } else { first }
                    / LANES;
                for k in (first / LANES..squares).map(|n| n * LANES) {
                    for v in 0..VECTORS {
                        look_ahead(
                            weights(v, k),
                            stride,
                            LANES,
                            k,
                            (depth, VECTORS * LANES),
                        );
                        let columns = f64_linear_checked_square(weights(v, k), stride);
                        for c in 0..LANES {
                            for r in 0..ROWS {
                                sums[v][r] = f64_unfused(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[v][r],
                                );
                            }
                        }
                    }
                }
                for v in 0..VECTORS {
                    let mut sums = sums[v];
                    for k in (squares..end.div_ceil(LANES)).map(|n| n * LANES) {
                        let width = (end - k).min(LANES);
                        let columns = f64_linear_checked_corner::<
                            (),
                        >(weights(v, k), stride, count(v), width);
                        for c in 0..width {
                            for r in 0..ROWS {
                                sums[r] = f64_unfused(
                                    splat(*inputs[r].add(k + c)),
                                    columns[c],
                                    sums[r],
                                );
                            }
                        }
                    }
                    for r in 0..ROWS {
                        totals[v][r] = sums[r];
                    }
                }
                if end == depth {
                    break;
                }
                first = end;
            }
            for v in 0..VECTORS {
                let totals = totals[v];
                f64_store_edge(
                    y.add(col + v * LANES),
                    y_stride,
                    rows,
                    count(v),
                    totals.as_ptr(),
                );
            }
            col += VECTORS * LANES;
        }
    }
    col
}

/// A `LargestSquare`.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_largest_square<OnDemand>(
    from: *const f64,
    stride: usize,
    rows: usize,
    cols: usize,
) -> f64 {
    use f64x::{LANES, add};
    let mut largest = 0.0f64;
    for r in 0..rows {
        let mut sums = [f64x::splat(0.0); 4];
        let mut lanes = [0.0; LANES];
        // SAFETY: the caller vouches for the row, no load passes its end, and `lanes` holds a vector.
        unsafe {
            let row = from.add(r * stride);
            let mut c = 0;
            while c + 4 * LANES <= cols {
                for sum in &mut sums {
                    let a = f64x::load_f64(row.add(c));
                    *sum = f64_unfused(a, a, *sum);
                    c += LANES;
                }
            }
            while c < cols {
                let a = f64x::load_f64_part(row.add(c), (cols - c).min(LANES));
                sums[0] = f64_unfused(a, a, sums[0]);
                c += LANES;
            }
            f64x::store_f64(
                lanes.as_mut_ptr(),
                add(add(sums[0], sums[1]), add(sums[2], sums[3])),
            );
        }
        let sum: f64 = lanes.iter().sum();
        if sum.is_nan() {
            return sum;
        }
        largest = largest.max(sum);
    }
    largest
}

pub const F64_CHECKED: &[Variant<Kernels<f64, f64, f64>>] = &[
    #[cfg(feature = "f64")]
    Variant {
        name: "f64_linear_checked_avx512_6x4",
        needs: 0,
        entry: Kernels {
            lanes: 8,
            width: 32,
            tiles: &[
                &[
                    f64_tile_unfused::<1, 1, 4>,
                    f64_tile_unfused::<1, 2, 4>,
                    f64_tile_unfused::<1, 3, 4>,
                    f64_tile_unfused::<1, 4, 4>,
                ],
                &[
                    f64_tile_unfused::<2, 1, 4>,
                    f64_tile_unfused::<2, 2, 4>,
                    f64_tile_unfused::<2, 3, 4>,
                    f64_tile_unfused::<2, 4, 4>,
                ],
                &[
                    f64_tile_unfused::<3, 1, 4>,
                    f64_tile_unfused::<3, 2, 4>,
                    f64_tile_unfused::<3, 3, 4>,
                    f64_tile_unfused::<3, 4, 4>,
                ],
                &[
                    f64_tile_unfused::<4, 1, 4>,
                    f64_tile_unfused::<4, 2, 4>,
                    f64_tile_unfused::<4, 3, 4>,
                    f64_tile_unfused::<4, 4, 4>,
                ],
                &[
                    f64_tile_unfused::<5, 1, 4>,
                    f64_tile_unfused::<5, 2, 4>,
                    f64_tile_unfused::<5, 3, 4>,
                    f64_tile_unfused::<5, 4, 4>,
                ],
                &[
                    f64_tile_unfused::<6, 1, 4>,
                    f64_tile_unfused::<6, 2, 4>,
                    f64_tile_unfused::<6, 3, 4>,
                    f64_tile_unfused::<6, 4, 4>,
                ],
            ],
            wide: f64_tile_unfused::<1, 8, 4>,
            wide_cols: 64,
            transpose: f64_linear_checked_transpose::<()>,
            direct: f64_linear_checked_direct::<()>,
            direct_rows: 8,
            narrow: f64_narrow::<()>,
            add: f64_add::<()>,
            largest_square: f64_largest_square::<()>,
        },
    },
];
