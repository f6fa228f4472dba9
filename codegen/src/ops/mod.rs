//! The definitions of the elementwise ops, and their registry.

mod arithmetic;
mod atan2;
mod bessel;
mod convert;
mod elu;
mod erf;
mod erfc;
mod exp;
mod expm1;
mod gelu;
mod hardswish;
mod ldexp;
mod log;
mod mul_add;
mod pow;
mod rectifiers;
mod rsqrt;
mod sigmoid;
mod simple;
mod sin;
mod softplus;
mod tanh;

use crate::op::Op;

/// What a definition usually needs.
mod prelude {
    pub(super) use crate::graph::target;
    pub(super) use crate::numerics::bits::two_to;
    pub(super) use crate::numerics::piecewise::{PIECEWISE, Piecewise};
    pub(super) use crate::numerics::polynomial::Polynomial;
    pub(super) use crate::numerics::wide::Wide;
    pub(super) use crate::numerics::{Domain, guarded, guarded_exponents};
    pub(super) use crate::op::{Op, Shape::*};
    pub(super) use crate::value::{V, in_f64, select};
}

macro_rules! registry {
    ($($name:ident($($arg:ident),*) = $module:ident::$op:ident;)*) => {
        /// Every elementwise op.
        pub const OPS: &[Op] = &[$($module::$op,)* convert::CONVERT];

        /// The library's functions, for use in a kernel's formula. Each takes `V`s or constants.
        pub mod math {
            registry!(@functions Default: $($name($($arg),*) = $module::$op;)*);

            /// The same functions in the fast tier, within 3.5 ULP.
            pub mod fast {
                registry!(@functions Fast: $($name($($arg),*) = $module::$op;)*);
            }
        }
    };
    (@functions $tier:ident: $($name:ident($($arg:ident),*) = $module:ident::$op:ident;)*) => {$(
        #[doc = concat!("The library's `", stringify!($name), "` kernel, as one step of a formula.")]
        pub fn $name($($arg: impl Into<crate::V>),*) -> crate::V {
            crate::ops::$module::$op.step(crate::Tier::$tier, &[$($arg.into()),*])
        }
    )*};
}

registry! {
    add(a, b) = arithmetic::ADD;
    sub(a, b) = arithmetic::SUB;
    mul(a, b) = arithmetic::MUL;
    div(a, b) = arithmetic::DIV;
    min(a, b) = arithmetic::MIN;
    max(a, b) = arithmetic::MAX;
    sqr_diff(a, b) = arithmetic::SQR_DIFF;
    copysign(a, b) = arithmetic::COPYSIGN;
    prelu(a, b) = rectifiers::PRELU;
    ldexp(x, n) = ldexp::LDEXP;
    mul_add(a, b, c) = mul_add::MUL_ADD;

    abs(x) = simple::ABS;
    neg(x) = simple::NEG;
    sqr(x) = simple::SQR;
    sqrt(x) = simple::SQRT;
    recip(x) = simple::RECIP;
    floor(x) = simple::FLOOR;
    ceil(x) = simple::CEIL;
    trunc(x) = simple::TRUNC;
    round_even(x) = simple::ROUND_EVEN;
    clamp(x, min, max) = rectifiers::CLAMP;
    relu(x) = rectifiers::RELU;
    leaky_relu(x, alpha) = rectifiers::LEAKY_RELU;

    exp(x) = exp::EXP;
    exp2(x) = exp::EXP2;
    expm1(x) = expm1::EXPM1;
    log(x) = log::LOG;
    log2(x) = log::LOG2;
    log10(x) = log::LOG10;
    log1p(x) = log::LOG1P;
    pow(a, b) = pow::POW;
    rsqrt(x) = rsqrt::RSQRT;
    sin(x) = sin::SIN;
    cos(x) = sin::COS;
    atan2(a, b) = atan2::ATAN2;
    tanh(x) = tanh::TANH;

    erf(x) = erf::ERF;
    erfc(x) = erfc::ERFC;
    i0(x) = bessel::I0;
    i0e(x) = bessel::I0E;
    i1(x) = bessel::I1;
    i1e(x) = bessel::I1E;

    sigmoid(x) = sigmoid::SIGMOID;
    silu(x) = sigmoid::SILU;
    gelu(x) = gelu::GELU;
    gelu_tanh(x) = gelu::GELU_TANH;
    softplus(x) = softplus::SOFTPLUS;
    elu(x, alpha) = elu::ELU;
    hardswish(x) = hardswish::HARDSWISH;
}
