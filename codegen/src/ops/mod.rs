//! The definitions of the ops, and their registry.

mod arithmetic;
mod asin;
mod asinh;
mod atan2;
mod attention;
mod bessel;
mod convert;
mod elu;
mod erf;
mod erfc;
mod erfinv;
mod exp;
mod expm1;
mod fmod;
mod gamma;
mod gelu;
mod hardswish;
mod ldexp;
mod lgamma;
mod log;
mod mul_add;
mod norms;
mod op;
mod pow;
mod rectifiers;
mod reduce;
mod roots;
mod rsqrt;
mod sigmoid;
mod sign;
mod signature;
mod simple;
mod sin;
mod sinh;
mod softmax;
mod softplus;
mod tanh;

pub use op::Op;
pub use signature::{Operand, Results, Role};
#[cfg(test)]
pub use {
    op::Arithmetic,
    signature::{ROW_TO_ROW, ROW_TO_VALUE},
};

/// What a definition usually needs.
mod prelude {
    pub(super) use super::op::{Arithmetic::*, Op};
    pub(super) use super::signature::*;
    pub(super) use crate::numerics::bits::two_to;
    pub(super) use crate::numerics::piecewise::{PIECEWISE, Piecewise};
    pub(super) use crate::numerics::polynomial::Polynomial;
    pub(super) use crate::numerics::wide::Wide;
    pub(super) use crate::numerics::{Domain, guarded, guarded_exponents};
    pub(super) use crate::trace::{Mask, Primitive, V, by_row_unless, count, in_f64, select, target};
}

macro_rules! registry {
    ($($feature:literal { $($name:ident($($arg:ident),*) = $module:ident::$op:ident;)* })*) => {
        /// Every op that a formula can call.
        pub const FUNCTIONS: &[Op] = &[$($($module::$op.behind($feature),)*)* sin::SIN_COS.behind("elementary")];

        /// The library's functions, for use in a kernel's formula. Each takes `V`s or constants.
        pub mod math {
            registry!(@functions Default: $($($name($($arg),*) = $module::$op;)*)*);

            /// The same functions in the fast tier, within 3.5 ULP.
            pub mod fast {
                registry!(@functions Fast: $($($name($($arg),*) = $module::$op;)*)*);
            }
        }
    };
    (@functions $tier:ident: $($name:ident($($arg:ident),*) = $module:ident::$op:ident;)*) => {$(
        #[doc = concat!("The library's `", stringify!($name), "` kernel, as one step of a formula.")]
        pub fn $name($($arg: impl Into<crate::trace::V>),*) -> crate::trace::V {
            crate::ops::$module::$op.step(crate::targets::Tier::$tier, &[$($arg.into()),*])[0]
        })*

        /// The library's `sin_cos` kernel, as one step of a formula.
        pub fn sin_cos(x: impl Into<crate::trace::V>) -> (crate::trace::V, crate::trace::V) {
            let results = crate::ops::sin::SIN_COS.step(crate::targets::Tier::$tier, &[x.into()]);
            (results[0], results[1])
        }
    };
}

// Each group is behind the Cargo feature of its name.
registry! {
    "arithmetic" {
        add(a, b) = arithmetic::ADD;
        sub(a, b) = arithmetic::SUB;
        mul(a, b) = arithmetic::MUL;
        div(a, b) = arithmetic::DIV;
        min(a, b) = arithmetic::MIN;
        max(a, b) = arithmetic::MAX;
        fmod(a, b) = fmod::FMOD;
        sqr_diff(a, b) = arithmetic::SQR_DIFF;
        copysign(a, b) = sign::COPYSIGN;
        prelu(a, b) = rectifiers::PRELU;
        ldexp(x, n) = ldexp::LDEXP;
        mul_add(a, b, c) = mul_add::MUL_ADD;

        abs(x) = sign::ABS;
        neg(x) = sign::NEG;
        sqr(x) = simple::SQR;
        sqrt(x) = simple::SQRT;
        recip(x) = simple::RECIP;
        floor(x) = simple::FLOOR;
        ceil(x) = simple::CEIL;
        trunc(x) = simple::TRUNC;
        round_even(x) = simple::ROUND_EVEN;
        round(x) = simple::ROUND;
        sign(x) = simple::SIGN;
        clamp(x, min, max) = rectifiers::CLAMP;
        relu(x) = rectifiers::RELU;
        leaky_relu(x, alpha) = rectifiers::LEAKY_RELU;
    }
    "elementary" {
        exp(x) = exp::EXP;
        exp2(x) = exp::EXP2;
        exp10(x) = exp::EXP10;
        expm1(x) = expm1::EXPM1;
        log(x) = log::LOG;
        log2(x) = log::LOG2;
        log10(x) = log::LOG10;
        log1p(x) = log::LOG1P;
        pow(a, b) = pow::POW;
        rsqrt(x) = rsqrt::RSQRT;
        cbrt(x) = roots::CBRT;
        hypot(a, b) = roots::HYPOT;
        sin(x) = sin::SIN;
        cos(x) = sin::COS;
        tan(x) = sin::TAN;
        sin_pi(x) = sin::SIN_PI;
        cos_pi(x) = sin::COS_PI;
        asin(x) = asin::ASIN;
        acos(x) = asin::ACOS;
        atan(x) = atan2::ATAN;
        atan2(a, b) = atan2::ATAN2;
        sinh(x) = sinh::SINH;
        cosh(x) = sinh::COSH;
        tanh(x) = tanh::TANH;
        asinh(x) = asinh::ASINH;
        acosh(x) = asinh::ACOSH;
        atanh(x) = asinh::ATANH;
    }
    "special" {
        erf(x) = erf::ERF;
        erfc(x) = erfc::ERFC;
        erfcx(x) = erfc::ERFCX;
        erfinv(x) = erfinv::ERFINV;
        ndtr(x) = erfc::NDTR;
        ndtri(x) = erfinv::NDTRI;
        gamma(x) = gamma::GAMMA;
        lgamma(x) = lgamma::LGAMMA;
        i0(x) = bessel::I0;
        i0e(x) = bessel::I0E;
        i1(x) = bessel::I1;
        i1e(x) = bessel::I1E;
    }
    "activations" {
        sigmoid(x) = sigmoid::SIGMOID;
        log_sigmoid(x) = softplus::LOG_SIGMOID;
        logit(x) = asinh::LOGIT;
        silu(x) = sigmoid::SILU;
        gelu(x) = gelu::GELU;
        gelu_tanh(x) = gelu::GELU_TANH;
        softplus(x) = softplus::SOFTPLUS;
        elu(x, alpha) = elu::ELU;
        hardswish(x) = hardswish::HARDSWISH;
    }
}

/// The reductions of slices, and the kernels that work on each row of a matrix.
const ROWS: &[Op] = &[
    reduce::SUM,
    reduce::DOT,
    reduce::SUM_SQUARES,
    reduce::REDUCE_MIN,
    reduce::REDUCE_MAX,
    reduce::ARG_MAX,
    softmax::SOFTMAX,
    softmax::LOG_SOFTMAX,
    softmax::MASKED_SOFTMAX,
    softmax::LOG_SUM_EXP,
    norms::LAYER_NORM,
    norms::RMS_NORM,
];

/// The row kernels inside attention, which have no marker.
pub const ATTENTION: &[Op] = &[attention::WEIGH, attention::FADE, attention::HIDE];

/// Every op that has a marker.
pub fn all() -> impl Iterator<Item = Op> + Clone {
    let others =
        [convert::CONVERT.behind("arithmetic")].into_iter().chain(ROWS.iter().map(|op| op.behind("rows")));
    FUNCTIONS.iter().copied().chain(others)
}
