// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx2/float.rs.tera

use core::arch::x86_64::*;

pub type V = __m256d;

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn splat(a: f64) -> V {
    _mm256_set1_pd(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn add(a: V, b: V) -> V {
    _mm256_add_pd(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn sub(a: V, b: V) -> V {
    _mm256_sub_pd(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn mul(a: V, b: V) -> V {
    _mm256_mul_pd(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn div(a: V, b: V) -> V {
    _mm256_div_pd(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn fma(a: V, b: V, c: V) -> V {
    _mm256_fmadd_pd(a, b, c)
}

/// Keeps a step in its place. The compiler would finish one chain after another, which leaves pipes idle and spills what they share.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn in_turn(mut a: V) -> V {
    // SAFETY: it is no instruction.
    unsafe {
        core::arch::asm!(
            "/* {0} */", inout(ymm_reg) a, options(nomem, nostack, preserves_flags)
        )
    };
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn fma_in_turn(a: V, b: V, c: V) -> V {
    in_turn(fma(a, b, c))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn sqrt(a: V) -> V {
    _mm256_sqrt_pd(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn min(a: V, b: V) -> V {
    _mm256_min_pd(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn max(a: V, b: V) -> V {
    _mm256_max_pd(a, b)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn round_even(a: V) -> V {
    _mm256_round_pd::<8>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn floor(a: V) -> V {
    _mm256_round_pd::<9>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn ceil(a: V) -> V {
    _mm256_round_pd::<10>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn trunc(a: V) -> V {
    _mm256_round_pd::<11>(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn lt(a: V, b: V) -> M {
    to_bits(_mm256_cmp_pd::<_CMP_LT_OQ>(a, b))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn le(a: V, b: V) -> M {
    to_bits(_mm256_cmp_pd::<_CMP_LE_OQ>(a, b))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn eq(a: V, b: V) -> M {
    to_bits(_mm256_cmp_pd::<_CMP_EQ_OQ>(a, b))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn select(mask: M, a: V, b: V) -> V {
    _mm256_blendv_pd(b, a, from_bits(mask))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn to_bits(a: V) -> I {
    _mm256_castpd_si256(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn from_bits(a: I) -> V {
    _mm256_castsi256_pd(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn read_half(from: &[f64]) -> __m128d {
    // SAFETY: the slice is cut to the size of the result.
    unsafe { core::ptr::read_unaligned(from[..LANES / 2].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn four_columns<const COLUMNS: usize>(
    rows: [&[f64; COLUMNS]; LANES],
    column: usize,
) -> [V; 4] {
    let half = |lane: usize, k: usize| read_half(&rows[lane][column + k..]);
    let pair = |lane: usize, k: usize| _mm256_setr_m128d(
        half(lane, k),
        half(lane + 2, k),
    );
    let (a, b, c, d) = (pair(0, 0), pair(1, 0), pair(0, 2), pair(1, 2));
    [
        _mm256_unpacklo_pd(a, b),
        _mm256_unpackhi_pd(a, b),
        _mm256_unpacklo_pd(c, d),
        _mm256_unpackhi_pd(c, d),
    ]
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn transpose(r: [V; LANES]) -> [V; LANES] {
    let top = [_mm256_unpacklo_pd(r[0], r[1]), _mm256_unpackhi_pd(r[0], r[1])];
    let bottom = [_mm256_unpacklo_pd(r[2], r[3]), _mm256_unpackhi_pd(r[2], r[3])];
    let mut columns = r;
    for k in 0..LANES / 2 {
        columns[k] = _mm256_permute2f128_pd::<0x20>(top[k], bottom[k]);
        columns[k + LANES / 2] = _mm256_permute2f128_pd::<0x31>(top[k], bottom[k]);
    }
    columns
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn widen_low(a: f32x::V) -> V {
    from_f32(_mm256_castps256_ps128(a))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn widen_high(a: f32x::V) -> V {
    from_f32(_mm256_extractf128_ps::<1>(a))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn from_f64(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn to_f64(a: V) -> V {
    a
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn from_f32(a: __m128) -> V {
    _mm256_cvtps_pd(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn to_f32(a: V) -> __m128 {
    _mm256_cvtpd_ps(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn from_i32(a: __m128i) -> V {
    _mm256_cvtepi32_pd(a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn to_i32(a: V) -> __m128i {
    _mm256_cvttpd_epi32(
        min(splat(2147483647.0), from_bits(int::and(to_bits(a), eq(a, a)))),
    )
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn from_f16(a: i64) -> V {
    widen_low(f32x::from_f16(_mm_cvtsi64_si128(a)))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn to_f16(a: V) -> i64 {
    _mm_cvtsi128_si64(f32x::to_f16(_mm256_castps128_ps256(to_f32(a))))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn from_bf16(a: i64) -> V {
    widen_low(f32x::from_bf16(_mm_cvtsi64_si128(a)))
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
fn to_bf16(a: V) -> i64 {
    _mm_cvtsi128_si64(f32x::to_bf16(_mm256_castps128_ps256(to_f32(a))))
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

/// Likewise for `1 ≤ count ≤ 16` halves of words.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn read_halves<T>(from: *const i16, count: usize) -> T {
    use super::i16x::{V, and, first, not, or};
    // SAFETY: the pairs and the last half are the caller's, and `T` is no larger than a vector.
    unsafe {
        let (pairs, last) = (
            read_words::<V>(from.cast(), count / 2),
            _mm256_set1_epi16(from.add(count - 1).read_unaligned()),
        );
        core::mem::transmute_copy(
            &or(pairs, and(last, and(first(count), not(first(count - 1))))),
        )
    }
}

pub const HAS_MASKS: bool = false;

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_f64(from: *const f64) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f64(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_f64_part(from: *const f64, count: usize) -> V {
    // SAFETY: the caller vouches for `count` elements, which are so many words.
    from_f64(unsafe { read_words(from.cast(), count * size_of::<f64>() / 4) })
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn store_f64(to: *mut f64, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f64(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_f32_part(from: *const f32, count: usize) -> V {
    // SAFETY: the caller vouches for `count` elements, which are so many words.
    from_f32(unsafe { read_words(from.cast(), count * size_of::<f32>() / 4) })
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn store_f32(to: *mut f32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_f16_part(from: *const f16, count: usize) -> V {
    // SAFETY: the caller vouches for `count` elements, which are halves of words.
    from_f16(unsafe { read_halves(from.cast(), count) })
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn store_f16(to: *mut f16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_bf16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_bf16_part(from: *const bf16, count: usize) -> V {
    // SAFETY: the caller vouches for `count` elements, which are halves of words.
    from_bf16(unsafe { read_halves(from.cast(), count) })
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn store_bf16(to: *mut bf16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_bf16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_i32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn load_i32_part(from: *const i32, count: usize) -> V {
    // SAFETY: the caller vouches for `count` elements, which are so many words.
    from_i32(unsafe { read_words(from.cast(), count * size_of::<i32>() / 4) })
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn store_i32(to: *mut i32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_i32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn read(from: &[f64]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_f64(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn broadcast_f64(from: *const f64) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f64([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn broadcast_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f32([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn broadcast_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub unsafe fn broadcast_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_bf16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn neg(a: V) -> V {
    sub(splat(-0.0), a)
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn abs(a: V) -> V {
    from_bits(int::and(to_bits(a), int::splat(!0 >> 1)))
}

/// The compiler turns it into one shuffle.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c")]
pub fn exchange(a: V, distance: usize) -> V {
    let lane = |j: usize| {
        (&raw const a).cast::<f64>().wrapping_add((j ^ distance) & (LANES - 1))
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
    let low = int::eq(int::and(places, int::splat(distance as u64)), int::splat(0));
    for k in 0..if 2 < N { 2 } else { 0 } {
        let (a, b) = (vectors[k], vectors[k + 2]);
        vectors[k] = join(
            select(low, a, exchange(b, distance)),
            select(low, exchange(a, distance), b),
        );
    }
    let places = int::read(&[0, 1, 2, 3]);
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
#[target_feature(enable = "avx,avx2,fma,f16c")]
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
            &*table.as_ptr().byte_add(offsets.add(2).read_volatile() as usize),
            &*table.as_ptr().byte_add(offsets.add(3).read_volatile() as usize),
        ]
    }
}
