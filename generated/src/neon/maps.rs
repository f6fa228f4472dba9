// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/map/prelude.rs.tera

use crate::tables;
use crate::map::{Scalar, Slice, map};
use crate::primitives::neon::*;
use crate::table::{Forms, Operands, Variant};
use crate::types::{bf16, f16};
use crate::vector::{self, Body};

/// One unroll of a body: a function for each form of its operands, named after the first.
macro_rules! variant {
    ($body:ident x $unroll:literal -> $y:ty; $($name:ident($($x:ty),*)),*) => {
        Variant {
            name: [$(stringify!($name)),*][0],
            needs: 0,
            entry: &[$({
                #[inline(never)]
                #[target_feature(enable = "neon")]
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
#[target_feature(enable = "neon")]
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
include!("add.rs");
#[cfg(feature = "arithmetic")]
include!("sub.rs");
#[cfg(feature = "arithmetic")]
include!("mul.rs");
#[cfg(feature = "arithmetic")]
include!("div.rs");
#[cfg(feature = "arithmetic")]
include!("min.rs");
#[cfg(feature = "arithmetic")]
include!("max.rs");
#[cfg(feature = "arithmetic")]
include!("fmod.rs");
#[cfg(feature = "arithmetic")]
include!("sqr_diff.rs");
#[cfg(feature = "arithmetic")]
include!("copysign.rs");
#[cfg(feature = "arithmetic")]
include!("prelu.rs");
#[cfg(feature = "arithmetic")]
include!("ldexp.rs");
#[cfg(feature = "arithmetic")]
include!("mul_add.rs");
#[cfg(feature = "arithmetic")]
include!("abs.rs");
#[cfg(feature = "arithmetic")]
include!("neg.rs");
#[cfg(feature = "arithmetic")]
include!("sqr.rs");
#[cfg(feature = "arithmetic")]
include!("sqrt.rs");
#[cfg(feature = "arithmetic")]
include!("recip.rs");
#[cfg(feature = "arithmetic")]
include!("floor.rs");
#[cfg(feature = "arithmetic")]
include!("ceil.rs");
#[cfg(feature = "arithmetic")]
include!("trunc.rs");
#[cfg(feature = "arithmetic")]
include!("round_even.rs");
#[cfg(feature = "arithmetic")]
include!("round.rs");
#[cfg(feature = "arithmetic")]
include!("sign.rs");
#[cfg(feature = "arithmetic")]
include!("clamp.rs");
#[cfg(feature = "arithmetic")]
include!("relu.rs");
#[cfg(feature = "arithmetic")]
include!("leaky_relu.rs");
#[cfg(feature = "elementary")]
include!("exp.rs");
#[cfg(feature = "elementary")]
include!("exp2.rs");
#[cfg(feature = "elementary")]
include!("exp10.rs");
#[cfg(feature = "elementary")]
include!("expm1.rs");
#[cfg(feature = "elementary")]
include!("log.rs");
#[cfg(feature = "elementary")]
include!("log2.rs");
#[cfg(feature = "elementary")]
include!("log10.rs");
#[cfg(feature = "elementary")]
include!("log1p.rs");
#[cfg(feature = "elementary")]
include!("pow.rs");
#[cfg(feature = "elementary")]
include!("rsqrt.rs");
#[cfg(feature = "elementary")]
include!("cbrt.rs");
#[cfg(feature = "elementary")]
include!("hypot.rs");
#[cfg(feature = "elementary")]
include!("sin.rs");
#[cfg(feature = "elementary")]
include!("cos.rs");
#[cfg(feature = "elementary")]
include!("tan.rs");
#[cfg(feature = "elementary")]
include!("sin_pi.rs");
#[cfg(feature = "elementary")]
include!("cos_pi.rs");
#[cfg(feature = "elementary")]
include!("asin.rs");
#[cfg(feature = "elementary")]
include!("acos.rs");
#[cfg(feature = "elementary")]
include!("atan.rs");
#[cfg(feature = "elementary")]
include!("atan2.rs");
#[cfg(feature = "elementary")]
include!("sinh.rs");
#[cfg(feature = "elementary")]
include!("cosh.rs");
#[cfg(feature = "elementary")]
include!("tanh.rs");
#[cfg(feature = "elementary")]
include!("asinh.rs");
#[cfg(feature = "elementary")]
include!("acosh.rs");
#[cfg(feature = "elementary")]
include!("atanh.rs");
#[cfg(feature = "special")]
include!("erf.rs");
#[cfg(feature = "special")]
include!("erfc.rs");
#[cfg(feature = "special")]
include!("erfcx.rs");
#[cfg(feature = "special")]
include!("erfinv.rs");
#[cfg(feature = "special")]
include!("ndtr.rs");
#[cfg(feature = "special")]
include!("ndtri.rs");
#[cfg(feature = "special")]
include!("gamma.rs");
#[cfg(feature = "special")]
include!("lgamma.rs");
#[cfg(feature = "special")]
include!("i0.rs");
#[cfg(feature = "special")]
include!("i0e.rs");
#[cfg(feature = "special")]
include!("i1.rs");
#[cfg(feature = "special")]
include!("i1e.rs");
#[cfg(feature = "activations")]
include!("sigmoid.rs");
#[cfg(feature = "activations")]
include!("log_sigmoid.rs");
#[cfg(feature = "activations")]
include!("logit.rs");
#[cfg(feature = "activations")]
include!("silu.rs");
#[cfg(feature = "activations")]
include!("gelu.rs");
#[cfg(feature = "activations")]
include!("gelu_tanh.rs");
#[cfg(feature = "activations")]
include!("softplus.rs");
#[cfg(feature = "activations")]
include!("elu.rs");
#[cfg(feature = "activations")]
include!("hardswish.rs");
#[cfg(feature = "elementary")]
include!("sin_cos.rs");
#[cfg(feature = "arithmetic")]
include!("convert.rs");
