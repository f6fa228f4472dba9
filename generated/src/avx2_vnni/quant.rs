// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx2_vnni/dot.rs.tera
//   templates/quant/integers.rs.tera
//   templates/quant/rounded.rs.tera
//   templates/quant/variants.rs.tera

#![allow(
    unused_mut,
    unused_variables,
    clippy::identity_op,
    reason = "every size and ISA is written alike"
)]
#![allow(clippy::too_many_arguments, reason = "kernels take raw operands")]
use crate::avx2::{f32x, i32x, linear::{f32_load_edge, f32_store_edge, f32_unfused}};
use crate::avx2::quant::*;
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

    pub const PAIRED: bool = false;

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avxvnni")]
    pub fn start(_bits: usize, first: I, second: I) -> I {
        i32x::add(first, second)
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avxvnni")]
    pub fn add(_bits: usize, sums: I, codes: I, inputs: u32) -> I {
        in_turn(_mm256_dpbusd_avx_epi32(sums, codes, i32x::splat(inputs)))
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avxvnni")]
    pub fn value(_bits: usize, sums: I) -> V {
        _mm256_cvtepi32_ps(sums)
    }

    /// Keeps a step in its place. The compiler would finish one chain after another, which leaves pipes idle and spills what they share.
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avxvnni")]
    fn in_turn(mut a: I) -> I {
        // SAFETY: it is no instruction.
        unsafe {
            core::arch::asm!(
                "/* {0} */", inout(ymm_reg) a, options(nostack, preserves_flags)
            )
        };
        a
    }
}

/// Whether integer sums count codes from `zero`. Those with an offset do so only where their sums would not fit otherwise.
#[inline(always)]
const fn is_centred(bits: usize, scales: Scales) -> bool {
    dot::PAIRED && bits == 5 || !scales.has_offset()
}

/// The codes of one step, in each panel.
#[inline(always)]
unsafe fn unpack<const BITS: usize, const VECTORS: usize>(
    groups: [Group<BITS>; VECTORS],
    step: usize,
) -> [i32x::V; VECTORS] {
    let mut codes = [i32x::splat(0); VECTORS];
    for v in 0..VECTORS {
        codes[v] = groups[v].step(step);
    }
    codes
}

/// Adds the products of one group, whose steps may have been unpacked.
#[inline(always)]
unsafe fn add_group<const BITS: usize, const ROWS: usize, const VECTORS: usize>(
    sums: &mut [[f32x::V; VECTORS]; ROWS],
    inputs: &[Rounded; ROWS],
    groups: [Group<BITS>; VECTORS],
    steps: Option<&[[i32x::V; VECTORS]; GROUP / 4]>,
    factors: [[f32x::V; 2]; VECTORS],
    scales: Scales,
) {
    let mut dots = [[i32x::splat(0); VECTORS]; ROWS];
    {
        for r in 0..ROWS {
            dots[r] = [i32x::splat(inputs[r].starts[0]); VECTORS];
        }
    }
    add_step(
        BITS,
        &mut dots,
        inputs,
        if let Some(steps) = steps { steps[0] } else { unpack(groups, 0) },
        0,
    );
    add_step(
        BITS,
        &mut dots,
        inputs,
        if let Some(steps) = steps { steps[1] } else { unpack(groups, 1) },
        1,
    );
    add_step(
        BITS,
        &mut dots,
        inputs,
        if let Some(steps) = steps { steps[2] } else { unpack(groups, 2) },
        2,
    );
    add_step(
        BITS,
        &mut dots,
        inputs,
        if let Some(steps) = steps { steps[3] } else { unpack(groups, 3) },
        3,
    );
    if BITS == 6 {
        add_scaled::<BITS, ROWS, VECTORS>(sums, dots, inputs, factors, scales, 0);
    }
    if BITS == 6 {
        for r in 0..ROWS {
            dots[r] = [i32x::splat(inputs[r].starts[1]); VECTORS];
        }
    }
    add_step(
        BITS,
        &mut dots,
        inputs,
        if let Some(steps) = steps { steps[4] } else { unpack(groups, 4) },
        4,
    );
    add_step(
        BITS,
        &mut dots,
        inputs,
        if let Some(steps) = steps { steps[5] } else { unpack(groups, 5) },
        5,
    );
    add_step(
        BITS,
        &mut dots,
        inputs,
        if let Some(steps) = steps { steps[6] } else { unpack(groups, 6) },
        6,
    );
    add_step(
        BITS,
        &mut dots,
        inputs,
        if let Some(steps) = steps { steps[7] } else { unpack(groups, 7) },
        7,
    );
    {
        add_scaled::<BITS, ROWS, VECTORS>(sums, dots, inputs, factors, scales, 1);
    }
}

#[inline(always)]
unsafe fn add_step<const ROWS: usize, const VECTORS: usize>(
    bits: usize,
    dots: &mut [[i32x::V; VECTORS]; ROWS],
    inputs: &[Rounded; ROWS],
    codes: [i32x::V; VECTORS],
    step: usize,
) {
    for r in 0..ROWS {
        let inputs = inputs[r].steps[step];
        for v in 0..VECTORS {
            dots[r][v] = dot::add(bits, dots[r][v], codes[v], inputs);
        }
    }
}

/// Adds the integer sums of a group, or of a half, to those in f32. The inputs' scale comes last: it alone has the whole
/// range of f32, so nothing before it overflows or vanishes.
#[inline(always)]
unsafe fn add_scaled<const BITS: usize, const ROWS: usize, const VECTORS: usize>(
    sums: &mut [[f32x::V; VECTORS]; ROWS],
    dots: [[i32x::V; VECTORS]; ROWS],
    inputs: &[Rounded; ROWS],
    factors: [[f32x::V; 2]; VECTORS],
    scales: Scales,
    half: usize,
) {
    use f32x::{mul, splat};
    if BITS < 6 && scales.has_offset() {
        for r in 0..ROWS {
            let (scale, sum) = (splat(inputs[r].scale), splat(inputs[r].sum));
            for v in 0..VECTORS {
                let value = dot::value(BITS, dots[r][v]);
                let value = if is_centred(BITS, scales) {
                    f32x::fma(sum, splat(Group::<BITS>::ZERO), value)
                } else {
                    value
                };
                let term = f32x::fma(value, factors[v][0], mul(sum, factors[v][1]));
                sums[r][v] = f32x::fma(term, scale, sums[r][v]);
            }
        }
    } else {
        for r in 0..ROWS {
            let (scale, sum) = (splat(inputs[r].scale), splat(inputs[r].sum));
            for v in 0..VECTORS {
                let value = dot::value(BITS, dots[r][v]);
                let term = mul(value, factors[v][if BITS == 6 { half } else { 0 }]);
                sums[r][v] = f32x::fma(term, scale, sums[r][v]);
            }
        }
    }
}

/// A `Round`. Each lane takes a group.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avxvnni")]
unsafe fn round<OnDemand>(
    bits: usize,
    scales: Scales,
    x: *const f32,
    stride: usize,
    rows: usize,
    groups: usize,
    to: *mut Rounded,
    pitch: usize,
) {
    use f32x::{
        LANES, abs, add, div, eq, from_bits, max, mul, select, splat, sub, to_bits,
        transpose,
    };
    const WORDS: usize = size_of::<Rounded>() / 4;
    // Adding it rounds to an integer, and leaves that in the low bits.
    let shifter = splat(12582912.0);
    let zero = splat(
        if is_centred(bits, scales) { (1 << (bits - 1)) as f32 } else { 0.0 },
    );
    // The lanes run across whichever there are more of, by these steps through `x` and `to`.
    let (by_row, by_group) = ((rows, stride, 1), (groups, GROUP, pitch));
    let ((across, x_step, to_step), (along, x_turn, to_turn)) = if rows
        >= groups.min(4 * LANES)
    {
        (by_row, by_group)
    } else {
        (by_group, by_row)
    };
    let (mut first, mut turn) = (0, 0);
    // SAFETY: the caller keeps the contract of `Round`. Spare lanes repeat the last.
    unsafe {
        while first < across {
            let (x, to) = (
                x.add(first * x_step + turn * x_turn),
                to.add(first * to_step + turn * to_turn),
            );
            let last = (across - first).min(LANES) - 1;
            (first, turn) = if turn + 1 < along {
                (first, turn + 1)
            } else {
                (first + LANES, 0)
            };
            let (mut inputs, mut largest, mut from) = (
                [[splat(0.0); LANES]; GROUP / LANES],
                [splat(0.0); 4],
                x,
            );
            for lane in 0..LANES {
                for part in 0..GROUP / LANES {
                    inputs[part][lane] = f32x::load_f32(from.add(part * LANES));
                }
                prefetch(from.wrapping_add(2 * x_turn));
                prefetch(from.wrapping_add(2 * x_turn + GROUP / 2));
                from = opaque(if lane < last { from.add(x_step) } else { from });
            }
            for part in 0..GROUP / LANES {
                inputs[part] = transpose(inputs[part]);
                for k in 0..LANES {
                    largest[k % 4] = max(abs(inputs[part][k]), largest[k % 4]);
                }
            }
            let largest = max(max(largest[0], largest[1]), max(largest[2], largest[3]));
            let largest = select(eq(largest, splat(0.0)), splat(127.0), largest);
            let (mut scale, mut inverse) = (
                div(largest, splat(127.0)),
                div(splat(127.0), largest),
            );
            let is_tiny = f32x::lt(largest, splat(1e-30));
            if i32x::any(is_tiny) {
                // The least subnormal rounds such a scale up, so that it cannot vanish and no byte passes 127.
                // It may have no reciprocal, so both it and the inputs are raised by a power of two.
                let raise = select(is_tiny, splat(4294967296.0), splat(1.0));
                scale = select(is_tiny, add(scale, from_bits(i32x::splat(1))), scale);
                inverse = select(is_tiny, div(splat(1.0), mul(scale, raise)), inverse);
                for input in inputs.as_flattened_mut() {
                    *input = mul(*input, raise);
                }
            }
            let mut words = [[splat(0.0); LANES]; WORDS.div_ceil(LANES)];
            let fields = words.as_flattened_mut();
            // For each half, the sums of the first and of the second two bytes of its steps.
            let mut sums = [[splat(0.0); 2]; 2];
            for half in 0..2 {
                for step in 4 * half..4 * half + 4 {
                    let mut word = i32x::splat(0);
                    for k in 0..4 {
                        let shifted = f32x::fma(
                            inputs.as_flattened()[4 * step + k],
                            inverse,
                            shifter,
                        );
                        word = i32x::or(
                            word,
                            i32x::shl(
                                i32x::and(to_bits(shifted), i32x::splat(0xff)),
                                8 * k as u32,
                            ),
                        );
                        sums[half][k / 2] = add(
                            sums[half][k / 2],
                            sub(shifted, shifter),
                        );
                    }
                    fields[step] = from_bits(word);
                }
            }
            let whole = [add(sums[0][0], sums[1][0]), add(sums[0][1], sums[1][1])];
            let less_zeros = |sum| i32x::sub(
                to_bits(sub(shifter, mul(sum, zero))),
                to_bits(shifter),
            );
            for (half, [first, second]) in [
                (0, if bits == 6 { sums[0] } else { whole }),
                (1, sums[1]),
            ] {
                fields[GROUP / 4 + half] = from_bits(
                    dot::start(bits, less_zeros(first), less_zeros(second)),
                );
            }
            // An input that is not finite left a NaN in the sum. 127 times any other scale is finite.
            let sum = add(whole[0], whole[1]);
            (fields[WORDS - 2], fields[WORDS - 1]) = (
                select(
                    eq(sum, sum),
                    f32x::min(scale, splat((f32::MAX / 127.0).next_down())),
                    sum,
                ),
                sum,
            );
            for part in 0..WORDS.div_ceil(LANES) {
                let records = transpose(words[part]);
                for lane in 0..LANES {
                    let to = to
                        .add(lane.min(last) * to_step)
                        .cast::<f32>()
                        .add(part * LANES);
                    f32x::store_f32_part(
                        to,
                        (WORDS - part * LANES).min(LANES),
                        records[lane],
                    );
                }
            }
        }
    }
}

/// A `Tile` for rounded inputs. It unpacks a group's codes once, and passes its rows over them `HEIGHT` at a time.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avxvnni")]
unsafe fn rounded_tile<
    const BITS: usize,
    const ROWS: usize,
    const VECTORS: usize,
    const HEIGHT: usize,
>(strip: &Strip<f32>, w: &Codes, pitch: usize, from: usize, to: usize) {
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
    let (w, in_order, block, spares) = (*w, false, depth, true);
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
                let outputs = if VECTORS == 1 { count.min(LANES) } else { LANES };
                for g in 0..depth / GROUP {
                    let (mut groups, mut factors) = (
                        [Group::<BITS>::new(&w, col, outputs, g); VECTORS],
                        [[splat(0.0); 2]; VECTORS],
                    );
                    for v in 0..VECTORS {
                        groups[v] = Group::new(&w, col + v * LANES, outputs, g);
                        groups[v].prefetch(&w, g, depth / GROUP, VECTORS);
                        factors[v] = groups[v].scales(w.scales);
                    }
                    // A low tile unpacks each step when it needs it, and so keeps fewer in registers.
                    let steps = if ROWS > HEIGHT {
                        Some([
                            unpack(groups, 0),
                            unpack(groups, 1),
                            unpack(groups, 2),
                            unpack(groups, 3),
                            unpack(groups, 4),
                            unpack(groups, 5),
                            unpack(groups, 6),
                            unpack(groups, 7),
                        ])
                    } else {
                        None
                    };
                    for part in 0..if ROWS == HEIGHT {
                        1
                    } else {
                        height.div_ceil(HEIGHT)
                    } {
                        let inputs = &*x
                            .cast::<Rounded>()
                            .add(g * pitch + part * HEIGHT)
                            .cast::<[Rounded; HEIGHT]>();
                        add_group::<
                            BITS,
                            HEIGHT,
                            VECTORS,
                        >(
                            &mut *sums.as_mut_ptr().add(part * HEIGHT).cast(),
                            inputs,
                            groups,
                            steps.as_ref(),
                            factors,
                            w.scales,
                        );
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

pub(crate) const fn rounded_tiles<const BITS: usize>() -> Tiles {
    Tiles {
        wide: &[
            Shape {
                rows: 1,
                vectors: 4,
                tile: rounded_tile::<BITS, 1, 4, 1>,
            },
            Shape {
                rows: 2,
                vectors: 2,
                tile: rounded_tile::<BITS, 2, 2, 2>,
            },
            Shape {
                rows: 4,
                vectors: 2,
                tile: rounded_tile::<BITS, 4, 2, TOGETHER>,
            },
            Shape {
                rows: 48,
                vectors: 2,
                tile: rounded_tile::<BITS, 48, 2, TOGETHER>,
            },
        ],
        narrow: &[
            Shape {
                rows: 1,
                vectors: 1,
                tile: rounded_tile::<BITS, 1, 1, 1>,
            },
            Shape {
                rows: 48,
                vectors: 1,
                tile: rounded_tile::<BITS, 48, 1, TOGETHER>,
            },
        ],
    }
}

const fn variant<const BITS: usize>(name: &'static str) -> Variant<Kernels> {
    let (rounded, exact) = (rounded_tiles::<BITS>(), exact_tiles::<BITS>());
    Variant {
        name,
        needs: crate::isa::AVX2_VNNI,
        entry: Kernels {
            lanes: 8,
            round: round::<()>,
            rounded,
            decode: decode::<BITS>,
            exact,
        },
    }
}

pub const Q4: &[Variant<Kernels>] = &[variant::<4>("q4_linear_avx2_vnni")];

pub const Q5: &[Variant<Kernels>] = &[variant::<5>("q5_linear_avx2_vnni")];

pub const Q6: &[Variant<Kernels>] = &[variant::<6>("q6_linear_avx2_vnni")];

pub const Q8: &[Variant<Kernels>] = &[variant::<8>("q8_linear_avx2_vnni")];

pub const PAIRS: &[Variant<crate::linear::Kernels<f32, f32, f32>>] = &[];
