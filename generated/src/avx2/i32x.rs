// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx2/integer.rs.tera

use core::arch::x86_64::*;

pub type V = __m256i;

pub type M = V;

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn splat(a: u32) -> V {
    _mm256_set1_epi32(a.cast_signed())
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn add(a: V, b: V) -> V {
    _mm256_add_epi32(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn sub(a: V, b: V) -> V {
    _mm256_sub_epi32(a, b)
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
    _mm256_sll_epi32(a, _mm_cvtsi32_si128(count as i32))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn shr(a: V, count: u32) -> V {
    _mm256_srl_epi32(a, _mm_cvtsi32_si128(count as i32))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn lt(a: V, b: V) -> M {
    _mm256_cmpgt_epi32(b, a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn eq(a: V, b: V) -> M {
    _mm256_cmpeq_epi32(a, b)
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
    _mm256_movemask_ps(_mm256_castsi256_ps(a)) != 0
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn first(count: usize) -> M {
    lt(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), splat(count as u32))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn select(mask: M, a: V, b: V) -> V {
    _mm256_blendv_epi8(b, a, mask)
}

/// Reads `count ≤ 8` words into a whole or a half vector, with zeros after them.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn read_words<T>(from: *const i32, count: usize) -> T {
    use super::i32x::{add, first, not, splat};
    // SAFETY: each mask keeps its load to the caller's words, and `T` is no larger than a vector.
    unsafe {
        // AMD allows a masked load to fault in a lane that is off, so none may reach the next page.
        let words = if from.addr() % 4096 <= 4096 - 32 {
            _mm256_maskload_epi32(from, first(count))
        } else {
            let last = _mm256_maskload_epi32(
                from.wrapping_sub(8 - count),
                not(first(8 - count)),
            );
            _mm256_permutevar8x32_epi32(
                last,
                add(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), splat(8 - count as u32)),
            )
        };
        core::mem::transmute_copy(&words)
    }
}

pub const HAS_MASKS: bool = false;

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_u32(from: *const u32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_u32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_u32_part(from: *const u32, count: usize) -> V {
    // SAFETY: the caller vouches for `count` elements, which are so many words.
    from_u32(unsafe { read_words(from.cast(), count * size_of::<u32>() / 4) })
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn store_u32(to: *mut u32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_u32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn store_u32_part(to: *mut u32, count: usize, a: V) {
    let mut stage = [u32::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_u32(to, a);
        }
        store_u32(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

pub const LANES: usize = 8;

/// The first `LANES` elements of a slice.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn read(from: &[u32]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_u32(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn broadcast_u32(from: *const u32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_u32([*from; LANES].as_ptr()) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn from_u32(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn to_u32(a: V) -> V {
    a
}
