// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/simd128/integer.rs.tera

use core::arch::wasm32::*;

pub type V = v128;

pub type M = v128;

#[inline]
#[target_feature(enable = "simd128")]
pub fn splat(a: u16) -> V {
    u16x8_splat(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn add(a: V, b: V) -> V {
    u16x8_add(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn sub(a: V, b: V) -> V {
    u16x8_sub(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn and(a: V, b: V) -> V {
    v128_and(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn or(a: V, b: V) -> V {
    v128_or(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn xor(a: V, b: V) -> V {
    v128_xor(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn shl(a: V, count: u32) -> V {
    u16x8_shl(a, count)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn shr(a: V, count: u32) -> V {
    u16x8_shr(a, count)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn lt(a: V, b: V) -> M {
    i16x8_lt(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn eq(a: V, b: V) -> M {
    u16x8_eq(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn both(a: M, b: M) -> M {
    and(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn either(a: M, b: M) -> M {
    or(a, b)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn not(a: M) -> M {
    v128_not(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn any(a: M) -> bool {
    v128_any_true(a)
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn first(count: usize) -> M {
    lt(u16x8(0, 1, 2, 3, 4, 5, 6, 7), splat(count as u16))
}

#[inline]
#[target_feature(enable = "simd128")]
pub fn select(mask: M, a: V, b: V) -> V {
    v128_bitselect(a, b, mask)
}

pub const HAS_MASKS: bool = false;

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
#[target_feature(enable = "simd128")]
unsafe fn copy_short<T>(from: *const T, to: *mut T, count: usize) {
    if count & 4 != 0 {
        let done = count & !7;
        // SAFETY: `done` and this piece are distinct bits of `count`, so the piece ends within it.
        unsafe { from.add(done).copy_to_nonoverlapping(to.add(done), 4) };
    }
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
pub unsafe fn load_u16(from: *const u16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_u16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn load_u16_part(from: *const u16, count: usize) -> V {
    let mut stage = [u16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_u16(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_u16(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn store_u16(to: *mut u16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_u16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn store_u16_part(to: *mut u16, count: usize, a: V) {
    let mut stage = [u16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_u16(to, a);
        }
        store_u16(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

pub const LANES: usize = 8;

/// The first `LANES` elements of a slice.
#[inline]
#[target_feature(enable = "simd128")]
pub fn read(from: &[u16]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_u16(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "simd128")]
pub unsafe fn broadcast_u16(from: *const u16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_u16([*from; LANES].as_ptr()) }
}

#[inline]
#[target_feature(enable = "simd128")]
fn from_u16(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "simd128")]
fn to_u16(a: V) -> V {
    a
}
