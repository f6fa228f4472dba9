// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx512_bf16/float.rs.tera
//   templates/isa/shared/interleaved.rs.tera

pub use crate::avx512::f32xn::*;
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
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn splat(count: usize) -> one::V {
        one::splat(count as f32)
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn count_from<const N: usize>(first: usize) -> V<N> {
        let mut steps = [one::read(
            &[
                0f32, 1f32, 2f32, 3f32, 4f32, 5f32, 6f32, 7f32, 8f32, 9f32, 10f32, 11f32,
                12f32, 13f32, 14f32, 15f32,
            ],
        ); N];
        for u in 1..N {
            steps[u] = one::add(steps[u - 1], one::splat(LANES as f32));
        }
        add(steps, splat(first as f32))
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn splice(count: usize, first: one::V, rest: one::V) -> one::V {
        one::select(one::first(count), first, rest)
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn any(mask: one::M) -> bool {
        super::i32x::any(mask)
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn select(mask: one::M, a: one::V, b: one::V) -> one::V {
        one::select(mask, a, b)
    }
}

impl Read<f32> for Lanes {
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn load<const N: usize>(from: *const f32) -> V<N> {
        let mut result = [one::splat(0f32); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_f32(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn load_part(from: *const f32, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_f32_part(from, count) }
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn broadcast(from: *const f32) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_f32(from) }
    }
}

impl vector::Written<f32> for Lanes {
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn store<const N: usize>(to: *mut f32, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_f32(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn store_part(to: *mut f32, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_f32_part(to, count, a) }
    }
}

impl Read<f16> for Lanes {
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn load<const N: usize>(from: *const f16) -> V<N> {
        let mut result = [one::splat(0f32); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_f16(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn load_part(from: *const f16, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_f16_part(from, count) }
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn broadcast(from: *const f16) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_f16(from) }
    }
}

impl vector::Written<f16> for Lanes {
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn store<const N: usize>(to: *mut f16, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_f16(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn store_part(to: *mut f16, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_f16_part(to, count, a) }
    }
}

impl Read<bf16> for Lanes {
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn load<const N: usize>(from: *const bf16) -> V<N> {
        let mut result = [one::splat(0f32); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_bf16(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn load_part(from: *const bf16, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_bf16_part(from, count) }
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn broadcast(from: *const bf16) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_bf16(from) }
    }
}

impl vector::Written<bf16> for Lanes {
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn store<const N: usize>(to: *mut bf16, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_bf16(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn store_part(to: *mut bf16, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_bf16_part(to, count, a) }
    }
}

impl Read<i32> for Lanes {
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn load<const N: usize>(from: *const i32) -> V<N> {
        let mut result = [one::splat(0f32); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_i32(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn load_part(from: *const i32, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_i32_part(from, count) }
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn broadcast(from: *const i32) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_i32(from) }
    }
}

impl vector::Written<i32> for Lanes {
    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn store<const N: usize>(to: *mut i32, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_i32(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    #[target_feature(
        enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
    )]
    unsafe fn store_part(to: *mut i32, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_i32_part(to, count, a) }
    }
}

pub type I<const N: usize> = [one::I; N];
