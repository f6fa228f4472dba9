// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/scalar/integer.rs.tera

/// A vector of wrapping integers.
pub type V = u8;

/// A truth value for each lane. Floats of the same width share it.
pub type M = bool;

#[inline]
pub fn splat(a: u8) -> V {
    a
}

#[inline]
pub fn add(a: V, b: V) -> V {
    a.wrapping_add(b)
}

#[inline]
pub fn sub(a: V, b: V) -> V {
    a.wrapping_sub(b)
}

#[inline]
pub fn and(a: V, b: V) -> V {
    a & b
}

#[inline]
pub fn or(a: V, b: V) -> V {
    a | b
}

#[inline]
pub fn xor(a: V, b: V) -> V {
    a ^ b
}

#[inline]
pub fn shl(a: V, count: u32) -> V {
    a << count
}

#[inline]
pub fn shr(a: V, count: u32) -> V {
    a >> count
}

#[inline]
pub fn lt(a: V, b: V) -> M {
    a.cast_signed() < b.cast_signed()
}

#[inline]
pub fn eq(a: V, b: V) -> M {
    a == b
}

#[inline]
pub fn both(a: M, b: M) -> M {
    a & b
}

#[inline]
pub fn either(a: M, b: M) -> M {
    a | b
}

#[inline]
pub fn not(a: M) -> M {
    !a
}

#[inline]
pub fn any(a: M) -> bool {
    a
}

/// True in the first `count` lanes, for `count ≤ LANES`.
#[inline]
pub fn first(count: usize) -> M {
    count > 0
}

#[inline]
pub fn select(mask: M, a: V, b: V) -> V {
    if mask { a } else { b }
}

pub const HAS_MASKS: bool = false;

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
unsafe fn copy_short<T>(from: *const T, to: *mut T, count: usize) {
    let _ = (from, to, count);
}

/// Reads `LANES` elements at any alignment.
#[inline]
pub unsafe fn load_u8(from: *const u8) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_u8(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
pub unsafe fn load_u8_part(from: *const u8, count: usize) -> V {
    let mut stage = [u8::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_u8(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_u8(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
pub unsafe fn store_u8(to: *mut u8, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_u8(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
pub unsafe fn store_u8_part(to: *mut u8, count: usize, a: V) {
    let mut stage = [u8::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_u8(to, a);
        }
        store_u8(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

pub const LANES: usize = 1;

/// The first `LANES` elements of a slice.
#[inline]
pub fn read(from: &[u8]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_u8(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_u8(from: *const u8) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_u8([*from; LANES].as_ptr()) }
}

#[inline]
fn from_u8(a: V) -> V {
    a
}

#[inline]
fn to_u8(a: V) -> V {
    a
}
