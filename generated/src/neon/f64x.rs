// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/neon/float.rs.tera

use core::arch::aarch64::*;

pub type V = float64x2_t;

#[inline]
#[target_feature(enable = "neon")]
pub fn splat(a: f64) -> V {
    vdupq_n_f64(a)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn add(a: V, b: V) -> V {
    vaddq_f64(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn sub(a: V, b: V) -> V {
    vsubq_f64(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn mul(a: V, b: V) -> V {
    vmulq_f64(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn div(a: V, b: V) -> V {
    vdivq_f64(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn fma(a: V, b: V, c: V) -> V {
    vfmaq_f64(c, a, b)
}

/// Keeps a step in its place. The compiler would finish one chain after another, which leaves pipes idle and spills what they share.
#[inline]
#[target_feature(enable = "neon")]
fn in_turn(mut a: V) -> V {
    // SAFETY: it is no instruction.
    unsafe {
        core::arch::asm!(
            "/* {0:v} */", inout(vreg) a, options(nomem, nostack, preserves_flags)
        )
    };
    a
}

#[inline]
#[target_feature(enable = "neon")]
pub fn fma_in_turn(a: V, b: V, c: V) -> V {
    in_turn(fma(a, b, c))
}

#[inline]
#[target_feature(enable = "neon")]
pub fn sqrt(a: V) -> V {
    vsqrtq_f64(a)
}

/// Neither `fmin` nor `fminnm` gives `b` for a NaN on both sides.
#[inline]
#[target_feature(enable = "neon")]
pub fn min(a: V, b: V) -> V {
    select(lt(a, b), a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn max(a: V, b: V) -> V {
    select(lt(b, a), a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn round_even(a: V) -> V {
    vrndnq_f64(a)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn floor(a: V) -> V {
    vrndmq_f64(a)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn ceil(a: V) -> V {
    vrndpq_f64(a)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn trunc(a: V) -> V {
    vrndq_f64(a)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn lt(a: V, b: V) -> M {
    vcltq_f64(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn le(a: V, b: V) -> M {
    vcleq_f64(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn eq(a: V, b: V) -> M {
    vceqq_f64(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn select(mask: M, a: V, b: V) -> V {
    vbslq_f64(mask, a, b)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn to_bits(a: V) -> I {
    vreinterpretq_u64_f64(a)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn from_bits(a: I) -> V {
    vreinterpretq_f64_u64(a)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn transpose([a, b]: [V; LANES]) -> [V; LANES] {
    [vzip1q_f64(a, b), vzip2q_f64(a, b)]
}

#[inline]
#[target_feature(enable = "neon")]
pub fn widen_low(a: f32x::V) -> V {
    from_f32(vget_low_f32(a))
}

#[inline]
#[target_feature(enable = "neon")]
pub fn widen_high(a: f32x::V) -> V {
    vcvt_high_f64_f32(a)
}

#[inline]
#[target_feature(enable = "neon")]
fn from_f64(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "neon")]
fn to_f64(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "neon")]
fn from_f32(a: float32x2_t) -> V {
    vcvt_f64_f32(a)
}

#[inline]
#[target_feature(enable = "neon")]
fn to_f32(a: V) -> float32x2_t {
    vcvt_f32_f64(a)
}

#[inline]
#[target_feature(enable = "neon")]
fn from_i32(a: int32x2_t) -> V {
    vcvtq_f64_s64(vmovl_s32(a))
}

#[inline]
#[target_feature(enable = "neon")]
fn to_i32(a: V) -> int32x2_t {
    vqmovn_s64(vcvtq_s64_f64(a))
}

#[inline]
#[target_feature(enable = "neon")]
fn from_f16(a: u32) -> V {
    widen_low(f32x::from_f16(vcreate_u16(a.into())))
}

#[inline]
#[target_feature(enable = "neon")]
fn to_f16(a: V) -> u32 {
    vget_lane_u32::<0>(vreinterpret_u32_u16(f32x::to_f16(f32x::narrow(a, a))))
}

#[inline]
#[target_feature(enable = "neon")]
fn from_bf16(a: u32) -> V {
    widen_low(f32x::from_bf16(vcreate_u16(a.into())))
}

#[inline]
#[target_feature(enable = "neon")]
fn to_bf16(a: V) -> u32 {
    vget_lane_u32::<0>(vreinterpret_u32_u16(f32x::to_bf16(f32x::narrow(a, a))))
}

#[inline]
#[target_feature(enable = "neon")]
pub fn four_columns<const COLUMNS: usize>(
    rows: [&[f64; COLUMNS]; LANES],
    column: usize,
) -> [V; 4] {
    let [c0, c1] = transpose([read(&rows[0][column..]), read(&rows[1][column..])]);
    let [c2, c3] = transpose([
        read(&rows[0][column + 2..]),
        read(&rows[1][column + 2..]),
    ]);
    [c0, c1, c2, c3]
}

pub const HAS_MASKS: bool = false;

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
#[target_feature(enable = "neon")]
unsafe fn copy_short<T>(from: *const T, to: *mut T, count: usize) {
    if count & 1 != 0 {
        let done = count & !1;
        // SAFETY: `done` and this piece are distinct bits of `count`, so the piece ends within it.
        unsafe { from.add(done).copy_to_nonoverlapping(to.add(done), 1) };
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_f64(from: *const f64) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f64(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_f64_part(from: *const f64, count: usize) -> V {
    let mut stage = [f64::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_f64(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_f64(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_f64(to: *mut f64, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f64(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_f64_part(to: *mut f64, count: usize, a: V) {
    let mut stage = [f64::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_f64(to, a);
        }
        store_f64(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_f32_part(from: *const f32, count: usize) -> V {
    let mut stage = [f32::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_f32(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_f32(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_f32(to: *mut f32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_f32_part(to: *mut f32, count: usize, a: V) {
    let mut stage = [f32::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_f32(to, a);
        }
        store_f32(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_f16_part(from: *const f16, count: usize) -> V {
    let mut stage = [f16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_f16(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_f16(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_f16(to: *mut f16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_f16_part(to: *mut f16, count: usize, a: V) {
    let mut stage = [f16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_f16(to, a);
        }
        store_f16(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_bf16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_bf16_part(from: *const bf16, count: usize) -> V {
    let mut stage = [bf16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_bf16(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_bf16(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_bf16(to: *mut bf16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_bf16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_bf16_part(to: *mut bf16, count: usize, a: V) {
    let mut stage = [bf16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_bf16(to, a);
        }
        store_bf16(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_i32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn load_i32_part(from: *const i32, count: usize) -> V {
    let mut stage = [i32::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_i32(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_i32(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_i32(to: *mut i32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_i32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn store_i32_part(to: *mut i32, count: usize, a: V) {
    let mut stage = [i32::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_i32(to, a);
        }
        store_i32(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

pub const LANES: usize = 2;

/// The first `LANES` elements of a slice.
#[inline]
#[target_feature(enable = "neon")]
pub fn read(from: &[f64]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_f64(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn broadcast_f64(from: *const f64) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f64([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn broadcast_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f32([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn broadcast_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn broadcast_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_bf16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn broadcast_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_i32([*from; LANES].as_ptr()) }
}
use super::f32x;
use super::i64x as int;
use crate::types::{bf16, f16};
pub use int::{M, V as I, first};

/// Written as a subtraction, which the compiler folds into an FMA.
#[inline]
#[target_feature(enable = "neon")]
pub fn neg(a: V) -> V {
    sub(splat(-0.0), a)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn abs(a: V) -> V {
    from_bits(int::and(to_bits(a), int::splat(!0 >> 1)))
}

/// The compiler turns it into one shuffle.
#[inline]
#[target_feature(enable = "neon")]
pub fn exchange(a: V, distance: usize) -> V {
    let lane = |j: usize| {
        (&raw const a).cast::<f64>().wrapping_add((j ^ distance) & (LANES - 1))
    };
    // SAFETY: `V` is `LANES` floats, and the mask keeps each index below that.
    read(&unsafe { [*lane(0), *lane(1)] })
}

/// Lane `j` gets the join of `N` lanes of vector `j / step % N`: those that differ from `j` in the bits of
/// `step · (N − 1)`, in pairs, the farthest first.
#[inline(always)]
pub unsafe fn merged<const N: usize>(
    mut vectors: [V; N],
    step: usize,
    join: impl Fn(V, V) -> V,
) -> V {
    let places = int::read(&[0, 1]);
    let distance = step;
    let low = int::eq(int::and(places, int::splat(distance as u64)), int::splat(0));
    for k in 0..if 1 < N { 1 } else { 0 } {
        let (a, b) = (vectors[k], vectors[k + 1]);
        vectors[k] = join(
            select(low, a, exchange(b, distance)),
            select(low, exchange(a, distance), b),
        );
    }
    vectors[0]
}

/// Each lane's row `index % ROWS`.
#[inline]
#[target_feature(enable = "neon")]
pub fn rows<Row, const ROWS: usize>(table: &[Row; ROWS], index: I) -> [&Row; LANES] {
    const { assert!(ROWS.is_power_of_two()) };
    // Two shifts multiply by the size of a row.
    const { assert!(size_of::< Row > ().count_ones() <= 2) };
    let (low, high) = (size_of::<Row>().trailing_zeros(), size_of::<Row>().ilog2());
    let index = int::and(index, int::splat(ROWS as u64 - 1));
    let offset = if low == high {
        int::shl(index, low)
    } else {
        int::add(int::shl(index, low), int::shl(index, high))
    };
    let offsets = (&raw const offset).cast::<u64>();
    // SAFETY: `I` is `LANES` integers, and the mask left each the offset of a row. The reads are
    // volatile to go through memory, which is cheaper than extracting lanes.
    unsafe {
        [
            &*table.as_ptr().byte_add(offsets.add(0).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(1).read_volatile() as usize),
        ]
    }
}
