// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx2/integer.rs.tera

use core::arch::x86_64::*;

pub type V = __m256i;

pub type M = V;

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn splat(a: u8) -> V {
    _mm256_set1_epi8(a.cast_signed())
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn add(a: V, b: V) -> V {
    _mm256_add_epi8(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn sub(a: V, b: V) -> V {
    _mm256_sub_epi8(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn and(a: V, b: V) -> V {
    _mm256_and_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn or(a: V, b: V) -> V {
    _mm256_or_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn xor(a: V, b: V) -> V {
    _mm256_xor_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn shl(a: V, count: u32) -> V {
    and(super::i16x::shl(a, count), splat(0xff << count))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn shr(a: V, count: u32) -> V {
    and(super::i16x::shr(a, count), splat(0xff >> count))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn lt(a: V, b: V) -> M {
    _mm256_cmpgt_epi8(b, a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn eq(a: V, b: V) -> M {
    _mm256_cmpeq_epi8(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn both(a: M, b: M) -> M {
    and(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn either(a: M, b: M) -> M {
    or(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn not(a: M) -> M {
    xor(a, splat(!0))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn any(a: M) -> bool {
    _mm256_movemask_epi8(a) != 0
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn first(count: usize) -> M {
    lt(
        _mm256_setr_epi8(
            0,
            1,
            2,
            3,
            4,
            5,
            6,
            7,
            8,
            9,
            10,
            11,
            12,
            13,
            14,
            15,
            16,
            17,
            18,
            19,
            20,
            21,
            22,
            23,
            24,
            25,
            26,
            27,
            28,
            29,
            30,
            31,
        ),
        splat(count as u8),
    )
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn select(mask: M, a: V, b: V) -> V {
    _mm256_blendv_epi8(b, a, mask)
}

pub const HAS_MASKS: bool = false;

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn copy_short<T>(from: *const T, to: *mut T, count: usize) {
    if count & 16 != 0 {
        let done = count & !31;
        // SAFETY: `done` and this piece are distinct bits of `count`, so the piece ends within it.
        unsafe { from.add(done).copy_to_nonoverlapping(to.add(done), 16) };
    }
    if count & 8 != 0 {
        let done = count & !15;
        // SAFETY: `done` and this piece are distinct bits of `count`, so the piece ends within it.
        unsafe { from.add(done).copy_to_nonoverlapping(to.add(done), 8) };
    }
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_u8(from: *const u8) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_u8(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn store_u8(to: *mut u8, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_u8(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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

pub const LANES: usize = 32;

/// The first `LANES` elements of a slice.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn read(from: &[u8]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_u8(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn broadcast_u8(from: *const u8) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_u8([*from; LANES].as_ptr()) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn from_u8(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn to_u8(a: V) -> V {
    a
}
