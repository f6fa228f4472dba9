// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/neon/float.rs.tera
//   templates/isa/shared/interleaved.rs.tera

use super::f32x as one;
use crate::types::{bf16, f16};
use crate::vector::{self, Read};
use one::LANES;

pub type V<const N: usize> = [one::V; N];

pub type M<const N: usize> = [one::M; N];

/// These lanes, as a type.
pub struct Lanes;
impl vector::Lanes for Lanes {
    type Lane = f32;
    type V = one::V;
    type M = one::M;
    const LANES: usize = one::LANES;
    const HAS_MASKS: bool = one::HAS_MASKS;

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn splat(count: usize) -> one::V {
        one::splat(count as f32)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn count_from<const N: usize>(first: usize) -> V<N> {
        let mut steps = [one::read(&[0f32, 1f32, 2f32, 3f32]); N];
        for u in 1..N {
            steps[u] = one::add(steps[u - 1], one::splat(LANES as f32));
        }
        add(steps, splat(first as f32))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn splice(count: usize, first: one::V, rest: one::V) -> one::V {
        one::select(one::first(count), first, rest)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn any(mask: one::M) -> bool {
        super::i32x::any(mask)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn select(mask: one::M, a: one::V, b: one::V) -> one::V {
        one::select(mask, a, b)
    }
}

impl Read<f32> for Lanes {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load<const N: usize>(from: *const f32) -> V<N> {
        let mut result = [one::splat(0f32); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_f32(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load_part(from: *const f32, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_f32_part(from, count) }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn broadcast(from: *const f32) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_f32(from) }
    }
}

impl vector::Written<f32> for Lanes {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store<const N: usize>(to: *mut f32, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_f32(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store_part(to: *mut f32, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_f32_part(to, count, a) }
    }
}

impl Read<f16> for Lanes {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load<const N: usize>(from: *const f16) -> V<N> {
        let mut result = [one::splat(0f32); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_f16(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load_part(from: *const f16, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_f16_part(from, count) }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn broadcast(from: *const f16) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_f16(from) }
    }
}

impl vector::Written<f16> for Lanes {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store<const N: usize>(to: *mut f16, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_f16(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store_part(to: *mut f16, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_f16_part(to, count, a) }
    }
}

impl Read<bf16> for Lanes {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load<const N: usize>(from: *const bf16) -> V<N> {
        let mut result = [one::splat(0f32); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_bf16(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load_part(from: *const bf16, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_bf16_part(from, count) }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn broadcast(from: *const bf16) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_bf16(from) }
    }
}

impl vector::Written<bf16> for Lanes {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store<const N: usize>(to: *mut bf16, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_bf16(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store_part(to: *mut bf16, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_bf16_part(to, count, a) }
    }
}

impl Read<i32> for Lanes {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load<const N: usize>(from: *const i32) -> V<N> {
        let mut result = [one::splat(0f32); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_i32(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load_part(from: *const i32, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_i32_part(from, count) }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn broadcast(from: *const i32) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_i32(from) }
    }
}

impl vector::Written<i32> for Lanes {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store<const N: usize>(to: *mut i32, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_i32(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn store_part(to: *mut i32, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_i32_part(to, count, a) }
    }
}

pub type I<const N: usize> = [one::I; N];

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
    rows: [[&[f32; COLUMNS]; LANES]; N],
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

/// Lane `j` of vector `i` becomes lane `i` of vector `j`, for the first `LANES` vectors.
#[inline]
#[target_feature(enable = "neon")]
pub fn transpose(rows: &[V<1>]) -> [V<1>; LANES] {
    let [c0, c1, c2, c3] = one::transpose([
        rows[0][0],
        rows[1][0],
        rows[2][0],
        rows[3][0],
    ]);
    [[c0], [c1], [c2], [c3]]
}

/// Lane `i` gets the join of the lanes of vector `i`, for the first `LANES` vectors.
#[inline(always)]
pub unsafe fn merged(rows: &[V<1>], join: impl Fn(one::V, one::V) -> one::V) -> V<1> {
    // SAFETY: the caller vouches for the ISA.
    [unsafe { one::merged([rows[0][0], rows[1][0], rows[2][0], rows[3][0]], 1, join) }]
}

/// One of the four columns.
#[inline]
#[target_feature(enable = "neon")]
pub fn column<const N: usize>(gathered: [[one::V; 4]; N], k: usize) -> V<N> {
    let mut result = [gathered[0][k]; N];
    for u in 1..N {
        result[u] = gathered[u][k];
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn splat<const N: usize>(a: f32) -> V<N> {
    let mut result = [one::splat(a); N];
    for u in 1..N {
        result[u] = one::splat(a);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn add<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::add(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::add(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn sub<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::sub(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::sub(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn mul<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::mul(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::mul(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn div<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::div(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::div(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn fma<const N: usize>(a: V<N>, b: V<N>, c: V<N>) -> V<N> {
    let mut result = [one::fma(a[0], b[0], c[0]); N];
    for u in 1..N {
        result[u] = one::fma(a[u], b[u], c[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn fma_in_turn<const N: usize>(a: V<N>, b: V<N>, c: V<N>) -> V<N> {
    let mut result = [one::fma_in_turn(a[0], b[0], c[0]); N];
    for u in 1..N {
        result[u] = one::fma_in_turn(a[u], b[u], c[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn sqrt<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::sqrt(a[0]); N];
    for u in 1..N {
        result[u] = one::sqrt(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn min<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::min(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::min(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn max<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::max(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::max(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn round_even<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::round_even(a[0]); N];
    for u in 1..N {
        result[u] = one::round_even(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn floor<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::floor(a[0]); N];
    for u in 1..N {
        result[u] = one::floor(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn ceil<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::ceil(a[0]); N];
    for u in 1..N {
        result[u] = one::ceil(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn trunc<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::trunc(a[0]); N];
    for u in 1..N {
        result[u] = one::trunc(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn lt<const N: usize>(a: V<N>, b: V<N>) -> M<N> {
    let mut result = [one::lt(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::lt(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn le<const N: usize>(a: V<N>, b: V<N>) -> M<N> {
    let mut result = [one::le(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::le(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn eq<const N: usize>(a: V<N>, b: V<N>) -> M<N> {
    let mut result = [one::eq(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::eq(a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn select<const N: usize>(mask: M<N>, a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::select(mask[0], a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::select(mask[u], a[u], b[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn to_bits<const N: usize>(a: V<N>) -> I<N> {
    let mut result = [one::to_bits(a[0]); N];
    for u in 1..N {
        result[u] = one::to_bits(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn from_bits<const N: usize>(a: I<N>) -> V<N> {
    let mut result = [one::from_bits(a[0]); N];
    for u in 1..N {
        result[u] = one::from_bits(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn lookup<const N: usize>(table: &[f32; 8], index: I<N>) -> V<N> {
    let mut result = [one::lookup(table, index[0]); N];
    for u in 1..N {
        result[u] = one::lookup(table, index[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn narrow<const N: usize>(
    low: [super::f64x::V; N],
    high: [super::f64x::V; N],
) -> V<N> {
    let mut result = [one::narrow(low[0], high[0]); N];
    for u in 1..N {
        result[u] = one::narrow(low[u], high[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn round_f16<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::round_f16(a[0]); N];
    for u in 1..N {
        result[u] = one::round_f16(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn read<const N: usize>(from: &[f32]) -> V<N> {
    let mut result = [one::read(from); N];
    for u in 1..N {
        result[u] = one::read(from);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn neg<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::neg(a[0]); N];
    for u in 1..N {
        result[u] = one::neg(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn abs<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::abs(a[0]); N];
    for u in 1..N {
        result[u] = one::abs(a[u]);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn exchange<const N: usize>(a: V<N>, distance: usize) -> V<N> {
    let mut result = [one::exchange(a[0], distance); N];
    for u in 1..N {
        result[u] = one::exchange(a[u], distance);
    }
    result
}

#[inline]
#[target_feature(enable = "neon")]
pub fn round_bf16<const N: usize>(a: V<N>) -> V<N> {
    let mut result = [one::round_bf16(a[0]); N];
    for u in 1..N {
        result[u] = one::round_bf16(a[u]);
    }
    result
}
