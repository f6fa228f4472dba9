// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/map/loop.rs.tera

//! The loop of every elementwise kernel.
use crate::table::Operands;
use crate::vector::{Body, Lanes, Many, One, Read, Written};
use core::marker::PhantomData;

/// An `Entry`: `N` interleaved vectors at a time, then one at a time, the last in part.
///
/// It never finishes on an overlapping vector, which in place would apply the function twice.
/// Of two results the second goes to `y`. The pointer for the first follows the `K` operands.
#[inline(always)]
pub unsafe fn map<L, B, X, Y, const N: usize, const K: usize, const R: usize>(n: usize, operands: Operands, y: *mut Y)
where
    L: Written<Y>,
    B: Body<K, R, Lanes = L>,
    X: Inputs<L, K>,
{
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = X::open(operands);
        let first = if const { R > 1 } { operands.get::<Y>(K).cast_mut() } else { y };
        let mut i = 0;
        while i < n / (N * L::LANES) * (N * L::LANES) {
            let results = B::of::<N>(X::whole(&x, i));
            if const { R > 1 } {
                L::store(first.add(i), results[0]);
            }
            L::store(y.add(i), results[R - 1]);
            i += N * L::LANES;
        }
        if const { N * L::LANES > 1 } {
            while i < n {
                let count = if n - i < L::LANES { n - i } else { L::LANES };
                let results = B::of(X::part(&x, i, count, B::HAS_SLOW_PATH));
                if const { R > 1 } {
                    L::store_part(first.add(i), count, results[0][0]);
                }
                L::store_part(y.add(i), count, results[R - 1][0]);
                i += L::LANES;
            }
        }
    }
}

/// An operand with an element for each result.
pub struct Slice<T>(PhantomData<T>);

/// An operand with one element for all.
pub struct Scalar<T>(PhantomData<T>);

/// A way to read an operand.
pub trait Input<L: Lanes> {
    /// What the loop holds of it.
    type Open;

    unsafe fn open(operands: Operands, k: usize) -> Self::Open;
    /// `N` vectors, from element `i` on.
    unsafe fn whole<const N: usize>(x: &Self::Open, i: usize) -> Many<L, N>;
    /// `count` elements. If `guarded` is set, ones in the spare lanes keep them off a slow path.
    unsafe fn part(x: &Self::Open, i: usize, count: usize, guarded: bool) -> One<L>;
}

impl<L: Read<T>, T> Input<L> for Slice<T> {
    type Open = *const T;

    #[inline(always)]
    unsafe fn open(operands: Operands, k: usize) -> *const T {
        // SAFETY: the caller vouches for the operand.
        unsafe { operands.get(k) }
    }
    #[inline(always)]
    unsafe fn whole<const N: usize>(x: &*const T, i: usize) -> Many<L, N> {
        // SAFETY: the caller vouches for the elements.
        unsafe { L::load(x.add(i)) }
    }
    #[inline(always)]
    unsafe fn part(x: &*const T, i: usize, count: usize, guarded: bool) -> One<L> {
        // SAFETY: the caller vouches for the elements.
        unsafe {
            let part = L::load_part(x.add(i), count);
            [if guarded { L::splice(count, part, L::splat(1)) } else { part }]
        }
    }
}

impl<L: Read<T>, T> Input<L> for Scalar<T> {
    type Open = L::V;

    #[inline(always)]
    unsafe fn open(operands: Operands, k: usize) -> L::V {
        // SAFETY: the caller vouches for the operand.
        unsafe { L::broadcast(operands.get(k)) }
    }
    #[inline]
    unsafe fn whole<const N: usize>(x: &L::V, _: usize) -> Many<L, N> { [*x; N] }
    #[inline(always)]
    unsafe fn part(x: &L::V, _: usize, _: usize, _: bool) -> One<L> { [*x] }
}

/// A tuple of `K` ways to read an operand. Its methods are those of `Input`, for all of them.
pub trait Inputs<L: Lanes, const K: usize> {
    type Open;

    unsafe fn open(operands: Operands) -> Self::Open;
    unsafe fn whole<const N: usize>(x: &Self::Open, i: usize) -> [Many<L, N>; K];
    unsafe fn part(x: &Self::Open, i: usize, count: usize, guarded: bool) -> [One<L>; K];
}

macro_rules! tuples {
    ([$($done:tt)*]) => {};
    ([$($done:tt)*] $k:tt $X:ident $($rest:tt)*) => {
        tuples!(@impl $k, $($done)* $k $X);
        tuples!([$($done)* $k $X] $($rest)*);
    };
    (@impl $last:tt, $($k:tt $X:ident)*) => {
        // SAFETY: each method's contract is that of the methods that it calls.
        impl<L: Lanes, $($X: Input<L>),*> Inputs<L, { $last + 1 }> for ($($X,)*) {
            type Open = ($($X::Open,)*);

            #[inline(always)]
            unsafe fn open(operands: Operands) -> Self::Open {
                unsafe { ($($X::open(operands, $k),)*) }
            }
            #[inline(always)]
            unsafe fn whole<const N: usize>(x: &Self::Open, i: usize) -> [Many<L, N>; $last + 1] {
                unsafe { [$($X::whole(&x.$k, i)),*] }
            }
            #[inline(always)]
            unsafe fn part(x: &Self::Open, i: usize, count: usize, guarded: bool) -> [One<L>; $last + 1] {
                unsafe { [$($X::part(&x.$k, i, count, guarded)),*] }
            }
        }
    };
}
tuples!([] 0 X0 1 X1 2 X2 3 X3 4 X4 5 X5 6 X6 7 X7 8 X8 9 X9 10 X10 11 X11 12 X12 13 X13 14 X14 15 X15);
