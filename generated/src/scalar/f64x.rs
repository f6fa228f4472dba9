// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/scalar/float.rs.tera

/// A vector of floats.
pub type V = f64;

#[inline]
pub fn splat(a: f64) -> V {
    a
}

#[inline]
pub fn add(a: V, b: V) -> V {
    a + b
}

#[inline]
pub fn sub(a: V, b: V) -> V {
    a - b
}

#[inline]
pub fn mul(a: V, b: V) -> V {
    a * b
}

#[inline]
pub fn div(a: V, b: V) -> V {
    a / b
}

#[inline]
pub fn sqrt(a: V) -> V {
    #[cfg(feature = "std")] return a.sqrt();
    #[cfg(all(not(feature = "std"), target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: the target has SSE2.
    return unsafe {
        use core::arch::x86_64::*;
        _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(a as _))) as _
    };
    #[cfg(
        not(any(feature = "std", all(target_arch = "x86_64", target_feature = "sse2")))
    )] return libm::sqrt(a);
}

#[inline]
pub fn min(a: V, b: V) -> V {
    if a < b { a } else { b }
}

#[inline]
pub fn max(a: V, b: V) -> V {
    if a > b { a } else { b }
}

#[inline]
pub fn round_even(a: V) -> V {
    // From here on every float is an integer, so adding it rounds the fraction away.
    let whole = 1.0 / f64::EPSILON;
    if a.abs() < whole { (a.abs() + whole - whole).copysign(a) } else { a }
}

#[inline]
pub fn floor(a: V) -> V {
    let nearest = round_even(a);
    nearest - if nearest > a { 1.0 } else { 0.0 }
}

#[inline]
pub fn ceil(a: V) -> V {
    -floor(-a)
}

#[inline]
pub fn trunc(a: V) -> V {
    floor(a.abs()).copysign(a)
}

#[inline]
pub fn lt(a: V, b: V) -> M {
    a < b
}

#[inline]
pub fn le(a: V, b: V) -> M {
    a <= b
}

#[inline]
pub fn eq(a: V, b: V) -> M {
    a == b
}

#[inline]
pub fn select(mask: M, a: V, b: V) -> V {
    if mask { a } else { b }
}

#[inline]
pub fn to_bits(a: V) -> I {
    a.to_bits()
}

#[inline]
pub fn from_bits(a: I) -> V {
    V::from_bits(a)
}

/// Four columns, from `column` on, of a row for each lane.
#[inline]
pub fn four_columns<const COLUMNS: usize>(
    rows: [&[f64; COLUMNS]; LANES],
    column: usize,
) -> [V; 4] {
    let row = &rows[0][column..];
    [row[0], row[1], row[2], row[3]]
}

/// Lane `j` of vector `i` becomes lane `i` of vector `j`.
#[inline]
pub fn transpose(rows: [V; LANES]) -> [V; LANES] {
    rows
}

#[inline]
pub fn widen_low(a: f32x::V) -> V {
    a.into()
}

#[inline]
pub fn widen_high(a: f32x::V) -> V {
    a.into()
}

#[inline]
fn from_f64(a: f64) -> V {
    a
}

#[inline]
fn to_f64(a: V) -> f64 {
    a
}

#[inline]
fn from_f32(a: f32) -> V {
    a.into()
}

#[inline]
fn to_f32(a: V) -> f32 {
    a as f32
}

#[inline]
fn from_f16(a: u16) -> V {
    f32x::from_f16(a).into()
}

#[inline]
fn to_f16(a: V) -> u16 {
    f32x::to_f16(a as f32)
}

#[inline]
fn from_bf16(a: u16) -> V {
    f32x::from_bf16(a).into()
}

#[inline]
fn to_bf16(a: V) -> u16 {
    f32x::to_bf16(a as f32)
}

#[inline]
fn from_i32(a: i32) -> V {
    a as V
}

#[inline]
fn to_i32(a: V) -> i32 {
    a as i32
}

pub const HAS_MASKS: bool = false;

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
unsafe fn copy_short<T>(from: *const T, to: *mut T, count: usize) {
    let _ = (from, to, count);
}

/// Reads `LANES` elements at any alignment.
#[inline]
pub unsafe fn load_f64(from: *const f64) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f64(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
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
pub unsafe fn store_f64(to: *mut f64, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f64(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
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
pub unsafe fn load_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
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
pub unsafe fn store_f32(to: *mut f32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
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
pub unsafe fn load_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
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
pub unsafe fn store_f16(to: *mut f16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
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
pub unsafe fn load_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_bf16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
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
pub unsafe fn store_bf16(to: *mut bf16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_bf16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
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
pub unsafe fn load_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_i32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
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
pub unsafe fn store_i32(to: *mut i32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_i32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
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

pub const LANES: usize = 1;

/// The first `LANES` elements of a slice.
#[inline]
pub fn read(from: &[f64]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_f64(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_f64(from: *const f64) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f64([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f32([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_bf16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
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
pub fn neg(a: V) -> V {
    sub(splat(-0.0), a)
}

#[inline]
pub fn abs(a: V) -> V {
    from_bits(int::and(to_bits(a), int::splat(!0 >> 1)))
}

/// The compiler turns it into one shuffle.
#[inline]
pub fn exchange(a: V, distance: usize) -> V {
    let lane = |j: usize| {
        (&raw const a).cast::<f64>().wrapping_add((j ^ distance) & (LANES - 1))
    };
    // SAFETY: `V` is `LANES` floats, and the mask keeps each index below that.
    read(&unsafe { [*lane(0)] })
}

/// Lane `j` gets the join of `N` lanes of vector `j / step % N`: those that differ from `j` in the bits of
/// `step · (N − 1)`, in pairs, the farthest first.
#[inline(always)]
pub unsafe fn merged<const N: usize>(
    mut vectors: [V; N],
    step: usize,
    join: impl Fn(V, V) -> V,
) -> V {
    let _ = (&mut vectors, step, join);
    vectors[0]
}

/// Each lane's row `index % ROWS`.
#[inline]
pub fn rows<Row, const ROWS: usize>(table: &[Row; ROWS], index: I) -> [&Row; LANES] {
    const { assert!(ROWS.is_power_of_two()) };
    [&table[index as usize % ROWS]]
}
