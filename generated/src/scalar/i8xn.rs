// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/scalar/integer.rs.tera
//   templates/isa/shared/interleaved.rs.tera

use super::i8x as one;
use crate::types::{bf16, f16};
use crate::vector::{self, Read};
use one::LANES;

pub type V<const N: usize> = [one::V; N];

pub type M<const N: usize> = [one::M; N];

/// These lanes, as a type.
pub struct Lanes;
impl vector::Lanes for Lanes {
    type Lane = u8;
    type V = one::V;
    type M = one::M;
    const LANES: usize = one::LANES;
    const HAS_MASKS: bool = one::HAS_MASKS;

    #[inline]
    unsafe fn splat(count: usize) -> one::V {
        one::splat(count as u8)
    }

    #[inline]
    unsafe fn count_from<const N: usize>(first: usize) -> V<N> {
        let mut steps = [one::read(&[0u8]); N];
        for u in 1..N {
            steps[u] = one::add(steps[u - 1], one::splat(LANES as u8));
        }
        add(steps, splat(first as u8))
    }

    #[inline]
    unsafe fn splice(count: usize, first: one::V, rest: one::V) -> one::V {
        one::select(one::first(count), first, rest)
    }

    #[inline]
    unsafe fn any(mask: one::M) -> bool {
        super::i8x::any(mask)
    }

    #[inline]
    unsafe fn select(mask: one::M, a: one::V, b: one::V) -> one::V {
        one::select(mask, a, b)
    }
}

impl Read<u8> for Lanes {
    #[inline]
    unsafe fn load<const N: usize>(from: *const u8) -> V<N> {
        let mut result = [one::splat(0u8); N];
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            result[u] = unsafe { one::load_u8(from.add(u * LANES)) };
        }
        result
    }

    #[inline]
    unsafe fn load_part(from: *const u8, count: usize) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::load_u8_part(from, count) }
    }

    #[inline]
    unsafe fn broadcast(from: *const u8) -> one::V {
        // SAFETY: the contract is the same.
        unsafe { one::broadcast_u8(from) }
    }
}

impl vector::Written<u8> for Lanes {
    #[inline]
    unsafe fn store<const N: usize>(to: *mut u8, a: V<N>) {
        for u in 0..N {
            // SAFETY: the caller vouches for `N` vectors.
            unsafe { one::store_u8(to.add(u * LANES), a[u]) };
        }
    }

    #[inline]
    unsafe fn store_part(to: *mut u8, count: usize, a: one::V) {
        // SAFETY: the contract is the same.
        unsafe { one::store_u8_part(to, count, a) }
    }
}

#[inline]
pub fn any<const N: usize>(masks: M<N>) -> bool {
    let mut mask = masks[0];
    for u in 1..N {
        mask = one::either(mask, masks[u]);
    }
    one::any(mask)
}

/// Where no other lane counts, the compiler computes in a scalar register.
#[inline]
pub fn in_first_lane([mask]: M<1>) -> bool {
    let lanes = one::select(mask, one::splat(1), one::splat(0));
    // SAFETY: a vector starts with its first lane.
    unsafe { *(&raw const lanes).cast::<u8>() != 0 }
}

#[inline]
pub fn splat<const N: usize>(a: u8) -> V<N> {
    let mut result = [one::splat(a); N];
    for u in 1..N {
        result[u] = one::splat(a);
    }
    result
}

#[inline]
pub fn add<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::add(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::add(a[u], b[u]);
    }
    result
}

#[inline]
pub fn sub<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::sub(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::sub(a[u], b[u]);
    }
    result
}

#[inline]
pub fn and<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::and(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::and(a[u], b[u]);
    }
    result
}

#[inline]
pub fn or<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::or(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::or(a[u], b[u]);
    }
    result
}

#[inline]
pub fn xor<const N: usize>(a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::xor(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::xor(a[u], b[u]);
    }
    result
}

#[inline]
pub fn shl<const N: usize>(a: V<N>, count: u32) -> V<N> {
    let mut result = [one::shl(a[0], count); N];
    for u in 1..N {
        result[u] = one::shl(a[u], count);
    }
    result
}

#[inline]
pub fn shr<const N: usize>(a: V<N>, count: u32) -> V<N> {
    let mut result = [one::shr(a[0], count); N];
    for u in 1..N {
        result[u] = one::shr(a[u], count);
    }
    result
}

#[inline]
pub fn lt<const N: usize>(a: V<N>, b: V<N>) -> M<N> {
    let mut result = [one::lt(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::lt(a[u], b[u]);
    }
    result
}

#[inline]
pub fn eq<const N: usize>(a: V<N>, b: V<N>) -> M<N> {
    let mut result = [one::eq(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::eq(a[u], b[u]);
    }
    result
}

#[inline]
pub fn both<const N: usize>(a: M<N>, b: M<N>) -> M<N> {
    let mut result = [one::both(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::both(a[u], b[u]);
    }
    result
}

#[inline]
pub fn either<const N: usize>(a: M<N>, b: M<N>) -> M<N> {
    let mut result = [one::either(a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::either(a[u], b[u]);
    }
    result
}

#[inline]
pub fn not<const N: usize>(a: M<N>) -> M<N> {
    let mut result = [one::not(a[0]); N];
    for u in 1..N {
        result[u] = one::not(a[u]);
    }
    result
}

#[inline]
pub fn first<const N: usize>(count: usize) -> M<N> {
    let mut result = [one::first(count); N];
    for u in 1..N {
        result[u] = one::first(count);
    }
    result
}

#[inline]
pub fn select<const N: usize>(mask: M<N>, a: V<N>, b: V<N>) -> V<N> {
    let mut result = [one::select(mask[0], a[0], b[0]); N];
    for u in 1..N {
        result[u] = one::select(mask[u], a[u], b[u]);
    }
    result
}

#[inline]
pub fn read<const N: usize>(from: &[u8]) -> V<N> {
    let mut result = [one::read(from); N];
    for u in 1..N {
        result[u] = one::read(from);
    }
    result
}
