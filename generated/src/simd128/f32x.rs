// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/simd128/float.rs.tera

use core::arch::wasm32::*;

pub type V = v128;

#[inline]
#[target_feature(enable = "simd128")]
pub fn splat(a: f32) -> V {
    f32x4_splat(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn add(a: V, b: V) -> V {
    f32x4_add(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn sub(a: V, b: V) -> V {
    f32x4_sub(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn mul(a: V, b: V) -> V {
    f32x4_mul(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn div(a: V, b: V) -> V {
    f32x4_div(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn min(a: V, b: V) -> V {
    f32x4_pmin(b, a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn max(a: V, b: V) -> V {
    f32x4_pmax(b, a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn round_even(a: V) -> V {
    f32x4_nearest(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn sqrt(a: V) -> V {
    f32x4_sqrt(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn floor(a: V) -> V {
    f32x4_floor(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn ceil(a: V) -> V {
    f32x4_ceil(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn trunc(a: V) -> V {
    f32x4_trunc(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn lt(a: V, b: V) -> M {
    f32x4_lt(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn le(a: V, b: V) -> M {
    f32x4_le(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn eq(a: V, b: V) -> M {
    f32x4_eq(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn select(mask: M, a: V, b: V) -> V {
    v128_bitselect(a, b, mask)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn to_bits(a: V) -> I {
    a
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn from_bits(a: I) -> V {
    a
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn transpose([a, b, c, d]: [V; LANES]) -> [V; LANES] {
    let zip = |a, b| (
        u32x4_shuffle::<0, 4, 1, 5>(a, b),
        u32x4_shuffle::<2, 6, 3, 7>(a, b),
    );
    let ((e, f), (g, h)) = (zip(a, c), zip(b, d));
    let ((a, b), (c, d)) = (zip(e, g), zip(f, h));
    [a, b, c, d]
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn narrow(low: f64x::V, high: f64x::V) -> V {
    u64x2_shuffle::<0, 2>(f32x4_demote_f64x2_zero(low), f32x4_demote_f64x2_zero(high))
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn round_f16(a: V) -> V {
    from_f16(to_f16(a))
}

#[inline]
#[target_feature(enable = "simd128")]
fn from_f32(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "simd128")]
fn to_f32(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "simd128")]
fn from_i32(a: I) -> V {
    f32x4_convert_i32x4(a)
}

#[inline]
#[target_feature(enable = "simd128")]
fn to_i32(a: V) -> I {
    i32x4_trunc_sat_f32x4(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn from_f16(a: u64) -> V {
    from_f16_on_top(from_bf16(a))
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn to_f16(a: V) -> u64 {
    pack(f16_at_bottom(a))
}

/// Takes an f16 in the top half of each lane. Its fields move into place, and scaling by 2¹¹² mends the
/// bias, subnormals included.
#[inline]
#[target_feature(enable = "simd128")]
fn from_f16_on_top(a: I) -> V {
    let size = mul(
        from_bits(int::shr(int::shl(a, 1), 4)),
        from_bits(int::splat((127 + 112) << 23)),
    );
    let special = select(le(splat(65536.0), size), splat(f32::INFINITY), splat(0.0));
    from_bits(
        int::or(
            int::or(to_bits(size), to_bits(special)),
            int::and(a, int::splat(1 << 31)),
        ),
    )
}

/// The nearest f16 in the bottom half of each lane. Adding a power of two whose last bit is worth one of
/// its ULP rounds the value, and leaves its significand in the low bits of the sum.
#[inline]
#[target_feature(enable = "simd128")]
fn f16_at_bottom(a: V) -> I {
    let (size, least) = (min(abs(a), splat(65536.0)), int::splat((127 - 14) << 23));
    let binade = to_bits(
        max(from_bits(int::and(to_bits(size), int::splat(0xff << 23))), from_bits(least)),
    );
    let shifter = int::add(binade, int::splat(13 << 23));
    let significand = int::sub(to_bits(add(size, from_bits(shifter))), shifter);
    let magnitude = int::add(significand, int::shr(int::sub(binade, least), 13));
    let quiet = int::select(eq(a, a), int::splat(0), int::splat(0x200));
    int::or(int::or(magnitude, quiet), int::shl(int::shr(to_bits(a), 31), 15))
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn from_bf16(a: u64) -> V {
    int::shl(u32x4_extend_low_u16x8(u64x2_splat(a)), 16)
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn to_bf16(a: V) -> u64 {
    pack(int::shr(bf16_on_top(a), 16))
}

/// Four lanes that each fit in 16 bits.
#[inline]
#[target_feature(enable = "simd128")]
fn pack(a: I) -> u64 {
    u64x2_extract_lane::<0>(u16x8_narrow_i32x4(a, a))
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn four_columns<const COLUMNS: usize>(
    rows: [&[f32; COLUMNS]; LANES],
    column: usize,
) -> [V; 4] {
    let [c0, c1, c2, c3] = transpose([
        read(&rows[0][column..]),
        read(&rows[1][column..]),
        read(&rows[2][column..]),
        read(&rows[3][column..]),
    ]);
    [c0, c1, c2, c3]
}

pub const HAS_MASKS: bool = false;

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
#[target_feature(enable = "simd128")]
unsafe fn copy_short<T>(from: *const T, to: *mut T, count: usize) {
    if count & 2 != 0 {
        let done = count & !3;
        // SAFETY: `done` and this piece are distinct bits of `count`, so the piece ends within it.
        unsafe { from.add(done).copy_to_nonoverlapping(to.add(done), 2) };
    }
    if count & 1 != 0 {
        let done = count & !1;
        // SAFETY: `done` and this piece are distinct bits of `count`, so the piece ends within it.
        unsafe { from.add(done).copy_to_nonoverlapping(to.add(done), 1) };
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn load_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "simd128")]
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
#[target_feature(enable = "simd128")]
pub unsafe fn store_f32(to: *mut f32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "simd128")]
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
#[target_feature(enable = "simd128")]
pub unsafe fn load_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "simd128")]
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
#[target_feature(enable = "simd128")]
pub unsafe fn store_f16(to: *mut f16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "simd128")]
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
#[target_feature(enable = "simd128")]
pub unsafe fn load_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_bf16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "simd128")]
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
#[target_feature(enable = "simd128")]
pub unsafe fn store_bf16(to: *mut bf16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_bf16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "simd128")]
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
#[target_feature(enable = "simd128")]
pub unsafe fn load_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_i32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "simd128")]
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
#[target_feature(enable = "simd128")]
pub unsafe fn store_i32(to: *mut i32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_i32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "simd128")]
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

pub const LANES: usize = 4;

/// The first `LANES` elements of a slice.
#[inline]
#[target_feature(enable = "simd128")]
pub fn read(from: &[f32]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_f32(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn broadcast_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f32([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn broadcast_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn broadcast_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_bf16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn broadcast_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_i32([*from; LANES].as_ptr()) }
}
use super::f64x;
use super::i32x as int;
use crate::types::{bf16, f16};
pub use int::{M, V as I, first};

/// Written as a subtraction, which the compiler folds into an FMA.
#[inline]
#[target_feature(enable = "simd128")]
pub fn neg(a: V) -> V {
    sub(splat(-0.0), a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn abs(a: V) -> V {
    from_bits(int::and(to_bits(a), int::splat(!0 >> 1)))
}

/// The compiler turns it into one shuffle.
#[inline]
#[target_feature(enable = "simd128")]
pub fn exchange(a: V, distance: usize) -> V {
    let lane = |j: usize| {
        (&raw const a).cast::<f32>().wrapping_add((j ^ distance) & (LANES - 1))
    };
    // SAFETY: `V` is `LANES` floats, and the mask keeps each index below that.
    read(&unsafe { [*lane(0), *lane(1), *lane(2), *lane(3)] })
}

/// Lane `j` gets the join of `N` lanes of vector `j / step % N`: those that differ from `j` in the bits of
/// `step · (N − 1)`, in pairs, the farthest first.
#[inline(always)]
pub unsafe fn merged<const N: usize>(
    mut vectors: [V; N],
    step: usize,
    join: impl Fn(V, V) -> V,
) -> V {
    let places = int::read(&[0, 1, 2, 3]);
    let distance = 2 * step;
    let low = int::eq(int::and(places, int::splat(distance as u32)), int::splat(0));
    for k in 0..if 2 < N { 2 } else { 0 } {
        let (a, b) = (vectors[k], vectors[k + 2]);
        vectors[k] = join(
            select(low, a, exchange(b, distance)),
            select(low, exchange(a, distance), b),
        );
    }
    let places = int::read(&[0, 1, 2, 3]);
    let distance = step;
    let low = int::eq(int::and(places, int::splat(distance as u32)), int::splat(0));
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
#[target_feature(enable = "simd128")]
pub fn rows<Row, const ROWS: usize>(table: &[Row; ROWS], index: I) -> [&Row; LANES] {
    const { assert!(ROWS.is_power_of_two()) };
    // Two shifts multiply by the size of a row.
    const { assert!(size_of::< Row > ().count_ones() <= 2) };
    let (low, high) = (size_of::<Row>().trailing_zeros(), size_of::<Row>().ilog2());
    let index = int::and(index, int::splat(ROWS as u32 - 1));
    let offset = if low == high {
        int::shl(index, low)
    } else {
        int::add(int::shl(index, low), int::shl(index, high))
    };
    let offsets = (&raw const offset).cast::<u32>();
    // SAFETY: `I` is `LANES` integers, and the mask left each the offset of a row. The reads are
    // volatile to go through memory, which is cheaper than extracting lanes.
    unsafe {
        [
            &*table.as_ptr().byte_add(offsets.add(0).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(1).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(2).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(3).read_volatile() as usize),
        ]
    }
}

/// The nearest bf16 in the top half of each lane, ties to even. The bottom half is left over. A NaN keeps its sign.
#[inline]
#[target_feature(enable = "simd128")]
fn bf16_on_top(a: V) -> I {
    let bits = to_bits(a);
    let half = int::add(int::splat(0x7fff), int::and(int::shr(bits, 16), int::splat(1)));
    to_bits(unless_nan(a, from_bits(int::add(bits, half))))
}

/// `other`, or `a` made quiet if it is NaN.
#[inline]
#[target_feature(enable = "simd128")]
fn unless_nan(a: V, other: V) -> V {
    select(eq(a, a), other, from_bits(int::or(to_bits(a), int::splat(1 << 22))))
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn round_bf16(a: V) -> V {
    from_bits(int::and(bf16_on_top(a), int::splat(0xffff_0000)))
}
