// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx512.rs.tera
//   templates/isa/interleaved.rs.tera

use super::f64x as one;
use half::{bf16, f16};
pub use one::LANES;

pub type V<const N: usize> = [one::V; N];

pub type I<const N: usize> = [one::I; N];

pub type M<const N: usize> = [one::M; N];

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn any<const N: usize>(masks: M<N>) -> bool {
    let mut mask = masks[0];
    for u in 1..N {
        mask = one::either(mask, masks[u]);
    }
    one::any(mask)
}

#[inline(always)]
pub unsafe fn rows<Row, const ROWS: usize, const N: usize>(
    table: &[Row; ROWS],
    index: I<N>,
) -> [[&Row; LANES]; N] {
    // SAFETY: the caller vouches for the ISA.
    unsafe {
        let mut result = [one::rows(table, index[0]); N];
        if 1 < N {
            result[1] = one::rows(table, index[1]);
        }
        if 2 < N {
            result[2] = one::rows(table, index[2]);
        }
        if 3 < N {
            result[3] = one::rows(table, index[3]);
        }
        if 4 < N {
            result[4] = one::rows(table, index[4]);
        }
        if 5 < N {
            result[5] = one::rows(table, index[5]);
        }
        if 6 < N {
            result[6] = one::rows(table, index[6]);
        }
        if 7 < N {
            result[7] = one::rows(table, index[7]);
        }
        result
    }
}

#[inline(always)]
pub unsafe fn four_columns<const COLUMNS: usize, const N: usize>(
    rows: [[&[f64; COLUMNS]; LANES]; N],
    column: usize,
) -> [[one::V; 4]; N] {
    const { assert!(N <= 8) };
    // SAFETY: the caller vouches for the ISA.
    unsafe {
        let mut result = [one::four_columns(rows[0], column); N];
        if 1 < N {
            result[1] = one::four_columns(rows[1], column);
        }
        if 2 < N {
            result[2] = one::four_columns(rows[2], column);
        }
        if 3 < N {
            result[3] = one::four_columns(rows[3], column);
        }
        if 4 < N {
            result[4] = one::four_columns(rows[4], column);
        }
        if 5 < N {
            result[5] = one::four_columns(rows[5], column);
        }
        if 6 < N {
            result[6] = one::four_columns(rows[6], column);
        }
        if 7 < N {
            result[7] = one::four_columns(rows[7], column);
        }
        result
    }
}

/// One of the four columns.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn column<const N: usize>(gathered: [[one::V; 4]; N], k: usize) -> V<N> {
    let mut result = [gathered[0][k]; N];
    for u in 1..N {
        result[u] = gathered[u][k];
    }
    result
}

/// Reads `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_f64<const N: usize>(from: *const f64) -> V<N> {
    let mut result = [one::splat(0.0); N];
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        result[u] = unsafe { one::load_f64(from.add(u * LANES)) };
    }
    result
}

/// Writes `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_f64<const N: usize>(to: *mut f64, a: V<N>) {
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        unsafe { one::store_f64(to.add(u * LANES), a[u]) };
    }
}

/// Reads `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_f32<const N: usize>(from: *const f32) -> V<N> {
    let mut result = [one::splat(0.0); N];
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        result[u] = unsafe { one::load_f32(from.add(u * LANES)) };
    }
    result
}

/// Writes `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_f32<const N: usize>(to: *mut f32, a: V<N>) {
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        unsafe { one::store_f32(to.add(u * LANES), a[u]) };
    }
}

/// Reads `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_f16<const N: usize>(from: *const f16) -> V<N> {
    let mut result = [one::splat(0.0); N];
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        result[u] = unsafe { one::load_f16(from.add(u * LANES)) };
    }
    result
}

/// Writes `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_f16<const N: usize>(to: *mut f16, a: V<N>) {
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        unsafe { one::store_f16(to.add(u * LANES), a[u]) };
    }
}

/// Reads `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_bf16<const N: usize>(from: *const bf16) -> V<N> {
    let mut result = [one::splat(0.0); N];
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        result[u] = unsafe { one::load_bf16(from.add(u * LANES)) };
    }
    result
}

/// Writes `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn store_bf16<const N: usize>(to: *mut bf16, a: V<N>) {
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        unsafe { one::store_bf16(to.add(u * LANES), a[u]) };
    }
}

/// Reads `N · LANES` elements.
#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub unsafe fn load_i32<const N: usize>(from: *const i32) -> V<N> {
    let mut result = [one::splat(0.0); N];
    for u in 0..N {
        // SAFETY: the caller vouches for `N` vectors.
        result[u] = unsafe { one::load_i32(from.add(u * LANES)) };
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn splat<const N: usize>(a: f64) -> V<N> {
    let mut result = [one::splat(a); N];
    for u in 1..N {
        result[u] = one::splat(a);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn add<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::add(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::add(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn sub<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::sub(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::sub(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn mul<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::mul(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::mul(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn div<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::div(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::div(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn fma<const N: usize>(a: V<N>, b: V<N>, c: V<N>) -> V<N> {
    let mut result = [one::fma(a[0], b[0], c[0]); N];
    for u in 1..N {
        result[u] = one::fma(a[u], b[u], c[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn sqrt<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::sqrt(a[0]); N];
    for u in 1..N {
        result[u] = one::sqrt(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn min<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::min(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::min(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn max<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::max(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::max(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn round_even<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::round_even(a[0]); N];
    for u in 1..N {
        result[u] = one::round_even(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn floor<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::floor(a[0]); N];
    for u in 1..N {
        result[u] = one::floor(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn ceil<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::ceil(a[0]); N];
    for u in 1..N {
        result[u] = one::ceil(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn trunc<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::trunc(a[0]); N];
    for u in 1..N {
        result[u] = one::trunc(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn lt<const N: usize>(a: V<N>, b: V<N>) -> M<N> {
    let mut result = [one::lt(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::lt(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn le<const N: usize>(a: V<N>, b: V<N>) -> M<N> {
    let mut result = [one::le(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::le(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn eq<const N: usize>(a: V<N>, b: V<N>) -> M<N> {
    let mut result = [one::eq(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::eq(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn both<const N: usize>(a: M<N>, b: M<N>) -> M<N> {
    let mut result = [one::both(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::both(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn either<const N: usize>(a: M<N>, b: M<N>) -> M<N> {
    let mut result = [one::either(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::either(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn not<const N: usize>(a: M<N>) -> M<N> {
    let mut result = [one::not(a[0]); N];
    for u in 1..N {
        result[u] = one::not(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn first<const N: usize>(count: usize) -> M<N> {
    let mut result = [one::first(count); N];
    for u in 1..N {
        result[u] = one::first(count);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn select<const N: usize>(mask: M<N>, a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::select(mask[0], a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::select(mask[u], a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn to_bits<const N: usize>(a: V<N>) -> I<N> {
    let mut result = [one::to_bits(a[0]); N];
    for u in 1..N {
        result[u] = one::to_bits(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn from_bits<const N: usize>(a: I<N>) -> V<N> {
    let mut result = [one::from_bits(a[0]); N];
    for u in 1..N {
        result[u] = one::from_bits(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn splat_int<const N: usize>(a: u64) -> I<N> {
    let mut result = [one::splat_int(a); N];
    for u in 1..N {
        result[u] = one::splat_int(a);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn add_int<const N: usize>(a: I<N>, b: I<N>) -> I<N> {
    let mut result = [one::add_int(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::add_int(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn sub_int<const N: usize>(a: I<N>, b: I<N>) -> I<N> {
    let mut result = [one::sub_int(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::sub_int(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn lt_int<const N: usize>(a: I<N>, b: I<N>) -> M<N> {
    let mut result = [one::lt_int(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::lt_int(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn and<const N: usize>(a: I<N>, b: I<N>) -> I<N> {
    let mut result = [one::and(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::and(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn or<const N: usize>(a: I<N>, b: I<N>) -> I<N> {
    let mut result = [one::or(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::or(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn xor<const N: usize>(a: I<N>, b: I<N>) -> I<N> {
    let mut result = [one::xor(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::xor(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn shl<const N: usize>(a: I<N>, count: u32) -> I<N> {
    let mut result = [one::shl(a[0], count); N];
    for u in 1..N {
        result[u] = one::shl(a[u], count);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn shr<const N: usize>(a: I<N>, count: u32) -> I<N> {
    let mut result = [one::shr(a[0], count); N];
    for u in 1..N {
        result[u] = one::shr(a[u], count);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn scale<const N: usize>(a: V<N>, n: V<N>) -> V<N> {
    let mut result = [one::scale(a[0], n[0]); N];
    for u in 1..N {
        result[u] = one::scale(a[u], n[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn exponent<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::exponent(a[0]); N];
    for u in 1..N {
        result[u] = one::exponent(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn mantissa<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::mantissa(a[0]); N];
    for u in 1..N {
        result[u] = one::mantissa(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn limit<const N: usize>(a: V<N>, bound: V<N>) -> V<N> {
    let mut result = [one::limit(a[0], bound[0]); N];
    for u in 1..N {
        result[u] = one::limit(a[u], bound[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn recip_estimate<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::recip_estimate(a[0]); N];
    for u in 1..N {
        result[u] = one::recip_estimate(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn rsqrt_estimate<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::rsqrt_estimate(a[0]); N];
    for u in 1..N {
        result[u] = one::rsqrt_estimate(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn lookup<const LEN: usize, const N: usize>(
    table: &[f64; LEN],
    index: I<N>,
) -> V<N> {
    let mut result = [one::lookup(table, index[0]); N];
    for u in 1..N {
        result[u] = one::lookup(table, index[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn widen_low<const N: usize>(a: [super::f32x::V; N]) -> V<N> {
    let mut result = [one::widen_low(a[0]); N];
    for u in 1..N {
        result[u] = one::widen_low(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn widen_high<const N: usize>(a: [super::f32x::V; N]) -> V<N> {
    let mut result = [one::widen_high(a[0]); N];
    for u in 1..N {
        result[u] = one::widen_high(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn neg<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::neg(a[0]); N];
    for u in 1..N {
        result[u] = one::neg(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn abs<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::abs(a[0]); N];
    for u in 1..N {
        result[u] = one::abs(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
pub fn read<const N: usize>(from: &[f64]) -> V<N> {
    let mut result = [one::read(from); N];
    for u in 1..N {
        result[u] = one::read(from);
    }
    result
}
