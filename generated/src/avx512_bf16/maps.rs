// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/map/prelude.rs.tera

use crate::tables;
use crate::map::{Scalar, Slice, map};
use crate::primitives::avx512_bf16::*;
use crate::table::{Forms, Operands, Variant};
use crate::types::{bf16, f16};
use crate::vector::{self, Body};

/// One unroll of a body: a function for each form of its operands, named after the first.
macro_rules! variant {
    ($body:ident x $unroll:literal -> $y:ty; $($name:ident($($x:ty),*)),*) => {
        Variant {
            name: [$(stringify!($name)),*][0],
            needs: crate::isa::AVX512_BF16,
            entry: &[$({
                #[inline(never)]
                #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16")]
                unsafe fn $name<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
                    // SAFETY: this function has the ISA, and the caller keeps the contract of `Entry`.
                    unsafe { map::<_, $body, ($($x,)*), $y, $unroll, _, _>(n, operands, y.cast()) }
                }
                $name::<()>
            }),*],
        }
    };
}

/// Blends a body's results into the rare lanes.
#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16")]
unsafe fn slow_path<B: Body<K, 1>, const K: usize>(
    _: B,
    results: &mut [<B::Lanes as vector::Lanes>::V],
    rare: &[<B::Lanes as vector::Lanes>::M],
    inputs: &[<B::Lanes as vector::Lanes>::V],
) {
    // SAFETY: this function has the ISA, and the caller keeps the contract of `blend`.
    unsafe { vector::blend::<_, B, K>(results, rare, inputs) }
}

#[cfg(feature = "arithmetic")]
include!("convert.rs");
