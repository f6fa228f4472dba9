// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/rows/prelude.rs.tera

use super::*;
use crate::rows::{Floats, Fold, Group, Pass, Place, by_row, by_slice, cold, within_rows};
use crate::table::{Entry, Operands, RowEntry, Rows, Variant};
use crate::tables;
use crate::types::{bf16, f16};
use crate::vector::{self, Body, One, Read};

/// `Group::pass` as a call, for the passes that only rare rows need.
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn slow_pass<P, T, G, const K: usize, const H: usize, const U: usize, const F: usize>(
    pass: P,
    group: Group<P::Lanes, T, K, H, G>,
    values: [One<P::Lanes>; U],
) -> [One<P::Lanes>; F]
where
    P: Pass<U, F, Lanes: Floats<T> + Read<G>>,
{
    // SAFETY: this function has the ISA, and the caller vouches that the pass was traced for the group's operands.
    unsafe { group.pass(pass, values) }
}

/// Blends a body's results into the rare lanes.
#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn slow_path<B: Body<K, 1>, const K: usize>(
    _: B,
    results: &mut [<B::Lanes as vector::Lanes>::V],
    rare: &[<B::Lanes as vector::Lanes>::M],
    inputs: &[<B::Lanes as vector::Lanes>::V],
) {
    // SAFETY: this function has the ISA, and the caller keeps the contract of `blend`.
    unsafe { vector::blend::<_, B, K>(results, rare, inputs) }
}

include!("sum.rs");
include!("dot.rs");
include!("sum_squares.rs");
include!("reduce_min.rs");
include!("reduce_max.rs");
include!("arg_max.rs");
include!("softmax.rs");
include!("log_softmax.rs");
include!("masked_softmax.rs");
include!("log_sum_exp.rs");
include!("layer_norm.rs");
include!("rms_norm.rs");
#[cfg(feature = "attention")]
include!("attention.rs");
