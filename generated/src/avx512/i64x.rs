// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx512/integer.rs.tera

use core::arch::x86_64::*;

pub type V = __m512i;

/// Aligned like a vector, or an array of masks is packed into a general register.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct M(pub(crate) __mmask8);
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn splat(a: u64) -> V {
    _mm512_set1_epi64(a.cast_signed())
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn add(a: V, b: V) -> V {
    _mm512_add_epi64(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn sub(a: V, b: V) -> V {
    _mm512_sub_epi64(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn and(a: V, b: V) -> V {
    _mm512_and_epi64(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn or(a: V, b: V) -> V {
    _mm512_or_epi64(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn xor(a: V, b: V) -> V {
    _mm512_xor_epi64(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn shl(a: V, count: u32) -> V {
    _mm512_sll_epi64(a, _mm_cvtsi32_si128(count as i32))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn shr(a: V, count: u32) -> V {
    _mm512_srl_epi64(a, _mm_cvtsi32_si128(count as i32))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn lt(a: V, b: V) -> M {
    M(_mm512_cmplt_epi64_mask(a, b))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn eq(a: V, b: V) -> M {
    M(_mm512_cmpeq_epi64_mask(a, b))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn both(a: M, b: M) -> M {
    M(a.0 & b.0)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn either(a: M, b: M) -> M {
    M(a.0 | b.0)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn not(a: M) -> M {
    M(!a.0)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn any(a: M) -> bool {
    a.0 != 0
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn first(count: usize) -> M {
    M(((1u32 << count) - 1) as __mmask8)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn select(mask: M, a: V, b: V) -> V {
    _mm512_mask_blend_epi64(mask.0, b, a)
}

pub const HAS_MASKS: bool = true;

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_u64(from: *const u64) -> V {
    // SAFETY: the caller vouches for `LANES` elements.
    from_u64(unsafe { _mm512_loadu_epi64(from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_u64_part(from: *const u64, count: usize) -> V {
    // SAFETY: the mask keeps the load to the caller's `count` elements.
    from_u64(unsafe { _mm512_maskz_loadu_epi64(first(count).0, from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_u64(to: *mut u64, a: V) {
    // SAFETY: the caller vouches for `LANES` elements.
    unsafe { _mm512_storeu_epi64(to.cast(), to_u64(a)) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_u64_part(to: *mut u64, count: usize, a: V) {
    // SAFETY: the mask keeps the store to the caller's `count` elements.
    unsafe { _mm512_mask_storeu_epi64(to.cast(), first(count).0, to_u64(a)) }
}

pub const LANES: usize = 8;

/// The first `LANES` elements of a slice.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn read(from: &[u64]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_u64(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn broadcast_u64(from: *const u64) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_u64([*from; LANES].as_ptr()) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn from_u64(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn to_u64(a: V) -> V {
    a
}
