// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx512/float.rs.tera

use core::arch::x86_64::*;

pub type V = __m512;

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn splat(a: f32) -> V {
    _mm512_set1_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn add(a: V, b: V) -> V {
    _mm512_add_ps(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn sub(a: V, b: V) -> V {
    _mm512_sub_ps(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn mul(a: V, b: V) -> V {
    _mm512_mul_ps(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn div(a: V, b: V) -> V {
    _mm512_div_ps(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn fma(a: V, b: V, c: V) -> V {
    _mm512_fmadd_ps(a, b, c)
}

/// Keeps a step in its place. The compiler would finish one chain after another, which leaves pipes idle and spills what they share.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn in_turn(mut a: V) -> V {
    // SAFETY: it is no instruction.
    unsafe {
        core::arch::asm!(
            "/* {0} */", inout(zmm_reg) a, options(nomem, nostack, preserves_flags)
        )
    };
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn fma_in_turn(a: V, b: V, c: V) -> V {
    in_turn(fma(a, b, c))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn sqrt(a: V) -> V {
    _mm512_sqrt_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn min(a: V, b: V) -> V {
    _mm512_min_ps(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn max(a: V, b: V) -> V {
    _mm512_max_ps(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn round_even(a: V) -> V {
    _mm512_roundscale_ps::<8>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn floor(a: V) -> V {
    _mm512_roundscale_ps::<9>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn ceil(a: V) -> V {
    _mm512_roundscale_ps::<10>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn trunc(a: V) -> V {
    _mm512_roundscale_ps::<11>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn lt(a: V, b: V) -> M {
    M(_mm512_cmp_ps_mask::<_CMP_LT_OQ>(a, b))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn le(a: V, b: V) -> M {
    M(_mm512_cmp_ps_mask::<_CMP_LE_OQ>(a, b))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn eq(a: V, b: V) -> M {
    M(_mm512_cmp_ps_mask::<_CMP_EQ_OQ>(a, b))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn select(mask: M, a: V, b: V) -> V {
    _mm512_mask_blend_ps(mask.0, b, a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn to_bits(a: V) -> I {
    _mm512_castps_si512(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn from_bits(a: I) -> V {
    _mm512_castsi512_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn scale(a: V, n: V) -> V {
    _mm512_scalef_ps(a, n)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn exponent(a: V) -> V {
    _mm512_getexp_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn mantissa(a: V) -> V {
    _mm512_getmant_ps::<0, 3>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn limit(a: V, bound: V) -> V {
    _mm512_range_ps::<0b0010>(a, bound)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn recip_estimate(a: V) -> V {
    _mm512_rcp14_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn rsqrt_estimate(a: V) -> V {
    _mm512_rsqrt14_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn lookup<const LEN: usize>(table: &[f32; LEN], index: I) -> V {
    if LEN == LANES {
        _mm512_permutexvar_ps(index, read(table))
    } else {
        _mm512_permutex2var_ps(read(table), index, read(&table[LANES..]))
    }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn four(from: &[f32]) -> __m128 {
    // SAFETY: the slice is cut to the size of the result.
    unsafe { core::ptr::read_unaligned(from[..4].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn four_columns<const COLUMNS: usize>(
    rows: [&[f32; COLUMNS]; LANES],
    column: usize,
) -> [V; 4] {
    let mut blocks = [splat(0.0); 4];
    for k in 0..4 {
        let quarter = |q: usize| four(&rows[4 * q + k][column..]);
        let low = _mm256_setr_m128(quarter(0), quarter(1));
        let high = _mm256_setr_m128(quarter(2), quarter(3));
        blocks[k] = _mm512_insertf32x8::<1>(_mm512_castps256_ps512(low), high);
    }
    transpose_quads(blocks)
}

/// Transposes the four 4 × 4 matrices that lie side by side in the 128-bit blocks.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn transpose_quads([a, b, c, d]: [V; 4]) -> [V; 4] {
    let (e, f) = (_mm512_unpacklo_ps(a, b), _mm512_unpackhi_ps(a, b));
    let (g, h) = (_mm512_unpacklo_ps(c, d), _mm512_unpackhi_ps(c, d));
    [
        _mm512_shuffle_ps::<0x44>(e, g),
        _mm512_shuffle_ps::<0xee>(e, g),
        _mm512_shuffle_ps::<0x44>(f, h),
        _mm512_shuffle_ps::<0xee>(f, h),
    ]
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn transpose(r: [V; LANES]) -> [V; LANES] {
    let b0 = transpose_quads([r[0], r[1], r[2], r[3]]);
    let b1 = transpose_quads([r[4], r[5], r[6], r[7]]);
    let b2 = transpose_quads([r[8], r[9], r[10], r[11]]);
    let b3 = transpose_quads([r[12], r[13], r[14], r[15]]);
    let even = |a, b| _mm512_shuffle_f32x4::<0x88>(a, b);
    let odd = |a, b| _mm512_shuffle_f32x4::<0xdd>(a, b);
    let mut columns = r;
    for k in 0..4 {
        let (e, f, g, h) = (
            even(b0[k], b1[k]),
            odd(b0[k], b1[k]),
            even(b2[k], b3[k]),
            odd(b2[k], b3[k]),
        );
        columns[k] = even(e, g);
        columns[k + 4] = even(f, h);
        columns[k + 8] = odd(e, g);
        columns[k + 12] = odd(f, h);
    }
    columns
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn narrow(low: f64x::V, high: f64x::V) -> V {
    _mm512_insertf32x8::<
        1,
    >(_mm512_castps256_ps512(_mm512_cvtpd_ps(low)), _mm512_cvtpd_ps(high))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn round_f16(a: V) -> V {
    from_f16(to_f16(a))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn from_f32(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn to_f32(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn from_i32(a: I) -> V {
    _mm512_cvtepi32_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn to_i32(a: V) -> I {
    int::select(
        le(splat(2147483648.0), a),
        int::splat(!0 >> 1),
        _mm512_maskz_cvttps_epi32(eq(a, a).0, a),
    )
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(super) fn from_f16(a: __m256i) -> V {
    _mm512_cvtph_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(super) fn to_f16(a: V) -> __m256i {
    _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(super) fn from_bf16(a: __m256i) -> V {
    from_bits(int::shl(_mm512_cvtepu16_epi32(a), 16))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub(crate) fn to_bf16(a: V) -> __m256i {
    _mm512_cvtepi32_epi16(int::shr(bf16_on_top(a), 16))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn unless_nan(a: V, other: V) -> V {
    _mm512_fixupimm_ps::<0>(other, a, int::splat(0x22))
}

pub const HAS_MASKS: bool = true;

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for `LANES` elements.
    from_f32(unsafe { _mm512_loadu_ps(from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_f32_part(from: *const f32, count: usize) -> V {
    // SAFETY: the mask keeps the load to the caller's `count` elements.
    from_f32(unsafe { _mm512_maskz_loadu_ps(first(count).0, from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_f32(to: *mut f32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements.
    unsafe { _mm512_storeu_ps(to.cast(), to_f32(a)) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_f32_part(to: *mut f32, count: usize, a: V) {
    // SAFETY: the mask keeps the store to the caller's `count` elements.
    unsafe { _mm512_mask_storeu_ps(to.cast(), first(count).0, to_f32(a)) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for `LANES` elements.
    from_f16(unsafe { _mm256_loadu_epi16(from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_f16_part(from: *const f16, count: usize) -> V {
    // SAFETY: the mask keeps the load to the caller's `count` elements.
    from_f16(unsafe { _mm256_maskz_loadu_epi16(first(count).0, from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_f16(to: *mut f16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements.
    unsafe { _mm256_storeu_epi16(to.cast(), to_f16(a)) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_f16_part(to: *mut f16, count: usize, a: V) {
    // SAFETY: the mask keeps the store to the caller's `count` elements.
    unsafe { _mm256_mask_storeu_epi16(to.cast(), first(count).0, to_f16(a)) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for `LANES` elements.
    from_bf16(unsafe { _mm256_loadu_epi16(from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_bf16_part(from: *const bf16, count: usize) -> V {
    // SAFETY: the mask keeps the load to the caller's `count` elements.
    from_bf16(unsafe { _mm256_maskz_loadu_epi16(first(count).0, from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_bf16(to: *mut bf16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements.
    unsafe { _mm256_storeu_epi16(to.cast(), to_bf16(a)) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_bf16_part(to: *mut bf16, count: usize, a: V) {
    // SAFETY: the mask keeps the store to the caller's `count` elements.
    unsafe { _mm256_mask_storeu_epi16(to.cast(), first(count).0, to_bf16(a)) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for `LANES` elements.
    from_i32(unsafe { _mm512_loadu_epi32(from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_i32_part(from: *const i32, count: usize) -> V {
    // SAFETY: the mask keeps the load to the caller's `count` elements.
    from_i32(unsafe { _mm512_maskz_loadu_epi32(first(count).0, from.cast()) })
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_i32(to: *mut i32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements.
    unsafe { _mm512_storeu_epi32(to.cast(), to_i32(a)) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_i32_part(to: *mut i32, count: usize, a: V) {
    // SAFETY: the mask keeps the store to the caller's `count` elements.
    unsafe { _mm512_mask_storeu_epi32(to.cast(), first(count).0, to_i32(a)) }
}

pub const LANES: usize = 16;

/// The first `LANES` elements of a slice.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn read(from: &[f32]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_f32(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn broadcast_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f32([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn broadcast_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn broadcast_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_bf16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn neg(a: V) -> V {
    sub(splat(-0.0), a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn abs(a: V) -> V {
    from_bits(int::and(to_bits(a), int::splat(!0 >> 1)))
}

/// The compiler turns it into one shuffle.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn exchange(a: V, distance: usize) -> V {
    let lane = |j: usize| {
        (&raw const a).cast::<f32>().wrapping_add((j ^ distance) & (LANES - 1))
    };
    // SAFETY: `V` is `LANES` floats, and the mask keeps each index below that.
    read(
        &unsafe {
            [
                *lane(0),
                *lane(1),
                *lane(2),
                *lane(3),
                *lane(4),
                *lane(5),
                *lane(6),
                *lane(7),
                *lane(8),
                *lane(9),
                *lane(10),
                *lane(11),
                *lane(12),
                *lane(13),
                *lane(14),
                *lane(15),
            ]
        },
    )
}

/// Lane `j` gets the join of `N` lanes of vector `j / step % N`: those that differ from `j` in the bits of
/// `step · (N − 1)`, in pairs, the farthest first.
#[inline(always)]
pub unsafe fn merged<const N: usize>(
    mut vectors: [V; N],
    step: usize,
    join: impl Fn(V, V) -> V,
) -> V {
    let places = int::read(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let distance = 8 * step;
    let low = int::eq(int::and(places, int::splat(distance as u32)), int::splat(0));
    for k in 0..if 8 < N { 8 } else { 0 } {
        let (a, b) = (vectors[k], vectors[k + 8]);
        vectors[k] = join(
            select(low, a, exchange(b, distance)),
            select(low, exchange(a, distance), b),
        );
    }
    let places = int::read(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let distance = 4 * step;
    let low = int::eq(int::and(places, int::splat(distance as u32)), int::splat(0));
    for k in 0..if 4 < N { 4 } else { 0 } {
        let (a, b) = (vectors[k], vectors[k + 4]);
        vectors[k] = join(
            select(low, a, exchange(b, distance)),
            select(low, exchange(a, distance), b),
        );
    }
    let places = int::read(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let distance = 2 * step;
    let low = int::eq(int::and(places, int::splat(distance as u32)), int::splat(0));
    for k in 0..if 2 < N { 2 } else { 0 } {
        let (a, b) = (vectors[k], vectors[k + 2]);
        vectors[k] = join(
            select(low, a, exchange(b, distance)),
            select(low, exchange(a, distance), b),
        );
    }
    let places = int::read(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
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
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
            &*table.as_ptr().byte_add(offsets.add(4).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(5).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(6).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(7).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(8).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(9).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(10).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(11).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(12).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(13).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(14).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(15).read_volatile() as usize),
        ]
    }
}

/// The nearest bf16 in the top half of each lane, ties to even. The bottom half is left over. A NaN keeps its sign.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
fn bf16_on_top(a: V) -> I {
    let bits = to_bits(a);
    let half = int::add(int::splat(0x7fff), int::and(int::shr(bits, 16), int::splat(1)));
    to_bits(unless_nan(a, from_bits(int::add(bits, half))))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn round_bf16(a: V) -> V {
    from_bits(int::and(bf16_on_top(a), int::splat(0xffff_0000)))
}
