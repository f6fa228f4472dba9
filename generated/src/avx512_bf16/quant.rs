// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx512_bf16/dot.rs.tera
//   templates/products/tile.rs.tera
//   templates/quant/pairs.rs.tera

#![allow(
    unused_mut,
    unused_variables,
    clippy::identity_op,
    reason = "every size and ISA is written alike"
)]
#![allow(clippy::too_many_arguments, reason = "kernels take raw operands")]
use crate::avx512::{f32x, i32x, linear::{f32_load_edge, f32_store_edge, f32_unfused}};
use crate::avx512::quant::*;
use crate::linear::{BLOCK, Strip, opaque, prefetch};
use crate::quant::{Codes, GROUP, Kernels, Rounded, Scales, Shape, TOGETHER, Tiles};
use crate::table::Variant;
use core::mem::MaybeUninit;
mod dot {
    use super::{
        f32x::{I, V},
        i32x,
    };
    use core::arch::x86_64::*;

    /// Adds the two products of the bf16 in each lane. Subnormals count as zero.
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    pub fn pairs(a: V, b: V, sums: V) -> V {
        // SAFETY: both types are 64 bytes, of any value.
        let [a, b] = unsafe { core::mem::transmute::<[V; 2], [__m512bh; 2]>([a, b]) };
        _mm512_dpbf16_ps(sums, a, b)
    }
}

/// A `Tile` of `ROWS × VECTORS` sums in registers, for panels of `PANEL` vectors.
#[inline(never)]
#[target_feature(
    enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
)]
unsafe fn pairs_tile<const ROWS: usize, const VECTORS: usize, const PANEL: usize>(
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
                            sums[r][v] = dot::pairs(input, weights[v], sums[r][v]);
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

pub const PAIRS: Variant<crate::linear::Kernels<f32, f32, f32>> = Variant {
    name: "bf16_linear_avx512_bf16_6x4",
    needs: crate::isa::AVX512_BF16,
    entry: crate::linear::Kernels {
        width: 64,
        tiles: &[
            &[
                pairs_tile::<1, 1, 4>,
                pairs_tile::<1, 2, 4>,
                pairs_tile::<1, 3, 4>,
                pairs_tile::<1, 4, 4>,
            ],
            &[
                pairs_tile::<2, 1, 4>,
                pairs_tile::<2, 2, 4>,
                pairs_tile::<2, 3, 4>,
                pairs_tile::<2, 4, 4>,
            ],
            &[
                pairs_tile::<3, 1, 4>,
                pairs_tile::<3, 2, 4>,
                pairs_tile::<3, 3, 4>,
                pairs_tile::<3, 4, 4>,
            ],
            &[
                pairs_tile::<4, 1, 4>,
                pairs_tile::<4, 2, 4>,
                pairs_tile::<4, 3, 4>,
                pairs_tile::<4, 4, 4>,
            ],
            &[
                pairs_tile::<5, 1, 4>,
                pairs_tile::<5, 2, 4>,
                pairs_tile::<5, 3, 4>,
                pairs_tile::<5, 4, 4>,
            ],
            &[
                pairs_tile::<6, 1, 4>,
                pairs_tile::<6, 2, 4>,
                pairs_tile::<6, 3, 4>,
                pairs_tile::<6, 4, 4>,
            ],
        ],
        wide: pairs_tile::<1, 8, 4>,
        wide_cols: 128,
        ..crate::avx512::linear::F32[0].entry
    },
};
