// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/package/registry.rs.tera

//! Every op that this build has, by name.
use crate::table::{Entry, Forms, Registered, RowEntry, Table};

/// An op, from the names of its lists in the default and the fast tier, for each type.
macro_rules! op {
    ($name:literal, $handle:literal, $params:literal, $module:ident; $($default:ident $fast:ident),*) => {
        Registered {
            name: $name,
            handle: $handle,
            params: $params,
            tables: [$(&Table { default: by_isa!($module::$default), fast: by_isa!($module::$fast) }),*],
        }
    };
}

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED_ELEMENTWISE: &[Registered<Forms>] = ELEMENTWISE;

pub const ELEMENTWISE: &[Registered<Forms>] = &[
    #[cfg(feature = "arithmetic")]
    op!("add", "Clampable", 0, maps;
        F16_ADD F16_ADD, BF16_ADD BF16_ADD, F32_ADD F32_ADD, F64_ADD F64_ADD),
    #[cfg(feature = "arithmetic")]
    op!("add_minmax", "Clampable", 2, maps;
        F16_ADD_MINMAX F16_ADD_MINMAX, BF16_ADD_MINMAX BF16_ADD_MINMAX, F32_ADD_MINMAX F32_ADD_MINMAX, F64_ADD_MINMAX F64_ADD_MINMAX),
    #[cfg(feature = "arithmetic")]
    op!("sub", "Clampable", 0, maps;
        F16_SUB F16_SUB, BF16_SUB BF16_SUB, F32_SUB F32_SUB, F64_SUB F64_SUB),
    #[cfg(feature = "arithmetic")]
    op!("sub_minmax", "Clampable", 2, maps;
        F16_SUB_MINMAX F16_SUB_MINMAX, BF16_SUB_MINMAX BF16_SUB_MINMAX, F32_SUB_MINMAX F32_SUB_MINMAX, F64_SUB_MINMAX F64_SUB_MINMAX),
    #[cfg(feature = "arithmetic")]
    op!("mul", "Clampable", 0, maps;
        F16_MUL F16_MUL, BF16_MUL BF16_MUL, F32_MUL F32_MUL, F64_MUL F64_MUL),
    #[cfg(feature = "arithmetic")]
    op!("mul_minmax", "Clampable", 2, maps;
        F16_MUL_MINMAX F16_MUL_MINMAX, BF16_MUL_MINMAX BF16_MUL_MINMAX, F32_MUL_MINMAX F32_MUL_MINMAX, F64_MUL_MINMAX F64_MUL_MINMAX),
    #[cfg(feature = "arithmetic")]
    op!("div", "Clampable", 0, maps;
        F16_DIV F16_DIV, BF16_DIV BF16_DIV, F32_DIV F32_DIV, F64_DIV F64_DIV),
    #[cfg(feature = "arithmetic")]
    op!("div_minmax", "Clampable", 2, maps;
        F16_DIV_MINMAX F16_DIV_MINMAX, BF16_DIV_MINMAX BF16_DIV_MINMAX, F32_DIV_MINMAX F32_DIV_MINMAX, F64_DIV_MINMAX F64_DIV_MINMAX),
    #[cfg(feature = "arithmetic")]
    op!("min", "Binary", 0, maps;
        F16_MIN F16_MIN, BF16_MIN BF16_MIN, F32_MIN F32_MIN, F64_MIN F64_MIN),
    #[cfg(feature = "arithmetic")]
    op!("max", "Binary", 0, maps;
        F16_MAX F16_MAX, BF16_MAX BF16_MAX, F32_MAX F32_MAX, F64_MAX F64_MAX),
    #[cfg(feature = "arithmetic")]
    op!("fmod", "Binary", 0, maps;
        F16_FMOD F16_FMOD, BF16_FMOD BF16_FMOD, F32_FMOD F32_FMOD, F64_FMOD F64_FMOD),
    #[cfg(feature = "arithmetic")]
    op!("sqr_diff", "Binary", 0, maps;
        F16_SQR_DIFF F16_SQR_DIFF, BF16_SQR_DIFF BF16_SQR_DIFF, F32_SQR_DIFF F32_SQR_DIFF, F64_SQR_DIFF F64_SQR_DIFF),
    #[cfg(feature = "arithmetic")]
    op!("copysign", "Binary", 0, maps;
        F16_COPYSIGN F16_COPYSIGN, BF16_COPYSIGN BF16_COPYSIGN, F32_COPYSIGN F32_COPYSIGN, F64_COPYSIGN F64_COPYSIGN),
    #[cfg(feature = "arithmetic")]
    op!("prelu", "Binary", 0, maps;
        F16_PRELU F16_PRELU, BF16_PRELU BF16_PRELU, F32_PRELU F32_PRELU, F64_PRELU F64_PRELU),
    #[cfg(feature = "arithmetic")]
    op!("ldexp", "Scaling", 0, maps;
        F16_LDEXP F16_LDEXP, BF16_LDEXP BF16_LDEXP, F32_LDEXP F32_LDEXP, F64_LDEXP F64_LDEXP),
    #[cfg(feature = "arithmetic")]
    op!("mul_add", "Ternary", 0, maps;
        F16_MUL_ADD F16_MUL_ADD, BF16_MUL_ADD BF16_MUL_ADD, F32_MUL_ADD F32_MUL_ADD, F64_MUL_ADD F64_MUL_ADD),
    #[cfg(feature = "arithmetic")]
    op!("abs", "Unary", 0, maps;
        F16_ABS F16_ABS, BF16_ABS BF16_ABS, F32_ABS F32_ABS, F64_ABS F64_ABS),
    #[cfg(feature = "arithmetic")]
    op!("neg", "Unary", 0, maps;
        F16_NEG F16_NEG, BF16_NEG BF16_NEG, F32_NEG F32_NEG, F64_NEG F64_NEG),
    #[cfg(feature = "arithmetic")]
    op!("sqr", "Unary", 0, maps;
        F16_SQR F16_SQR, BF16_SQR BF16_SQR, F32_SQR F32_SQR, F64_SQR F64_SQR),
    #[cfg(feature = "arithmetic")]
    op!("sqrt", "Unary", 0, maps;
        F16_SQRT F16_SQRT, BF16_SQRT BF16_SQRT, F32_SQRT F32_SQRT, F64_SQRT F64_SQRT),
    #[cfg(feature = "arithmetic")]
    op!("recip", "Unary", 0, maps;
        F16_RECIP F16_RECIP, BF16_RECIP BF16_RECIP, F32_RECIP F32_RECIP, F64_RECIP F64_RECIP),
    #[cfg(feature = "arithmetic")]
    op!("floor", "Unary", 0, maps;
        F16_FLOOR F16_FLOOR, BF16_FLOOR BF16_FLOOR, F32_FLOOR F32_FLOOR, F64_FLOOR F64_FLOOR),
    #[cfg(feature = "arithmetic")]
    op!("ceil", "Unary", 0, maps;
        F16_CEIL F16_CEIL, BF16_CEIL BF16_CEIL, F32_CEIL F32_CEIL, F64_CEIL F64_CEIL),
    #[cfg(feature = "arithmetic")]
    op!("trunc", "Unary", 0, maps;
        F16_TRUNC F16_TRUNC, BF16_TRUNC BF16_TRUNC, F32_TRUNC F32_TRUNC, F64_TRUNC F64_TRUNC),
    #[cfg(feature = "arithmetic")]
    op!("round_even", "Unary", 0, maps;
        F16_ROUND_EVEN F16_ROUND_EVEN, BF16_ROUND_EVEN BF16_ROUND_EVEN, F32_ROUND_EVEN F32_ROUND_EVEN, F64_ROUND_EVEN F64_ROUND_EVEN),
    #[cfg(feature = "arithmetic")]
    op!("round", "Unary", 0, maps;
        F16_ROUND F16_ROUND, BF16_ROUND BF16_ROUND, F32_ROUND F32_ROUND, F64_ROUND F64_ROUND),
    #[cfg(feature = "arithmetic")]
    op!("sign", "Unary", 0, maps;
        F16_SIGN F16_SIGN, BF16_SIGN BF16_SIGN, F32_SIGN F32_SIGN, F64_SIGN F64_SIGN),
    #[cfg(feature = "arithmetic")]
    op!("clamp", "Unary", 2, maps;
        F16_CLAMP F16_CLAMP, BF16_CLAMP BF16_CLAMP, F32_CLAMP F32_CLAMP, F64_CLAMP F64_CLAMP),
    #[cfg(feature = "arithmetic")]
    op!("relu", "Unary", 0, maps;
        F16_RELU F16_RELU, BF16_RELU BF16_RELU, F32_RELU F32_RELU, F64_RELU F64_RELU),
    #[cfg(feature = "arithmetic")]
    op!("leaky_relu", "Unary", 1, maps;
        F16_LEAKY_RELU F16_LEAKY_RELU, BF16_LEAKY_RELU BF16_LEAKY_RELU, F32_LEAKY_RELU F32_LEAKY_RELU, F64_LEAKY_RELU F64_LEAKY_RELU),
    #[cfg(feature = "elementary")]
    op!("exp", "Unary", 0, maps;
        F16_EXP F16_EXP, BF16_EXP BF16_EXP, F32_EXP F32_EXP_FAST, F64_EXP F64_EXP_FAST),
    #[cfg(feature = "elementary")]
    op!("exp2", "Unary", 0, maps;
        F16_EXP2 F16_EXP2, BF16_EXP2 BF16_EXP2, F32_EXP2 F32_EXP2_FAST, F64_EXP2 F64_EXP2_FAST),
    #[cfg(feature = "elementary")]
    op!("exp10", "Unary", 0, maps;
        F16_EXP10 F16_EXP10, BF16_EXP10 BF16_EXP10, F32_EXP10 F32_EXP10_FAST, F64_EXP10 F64_EXP10_FAST),
    #[cfg(feature = "elementary")]
    op!("expm1", "Unary", 0, maps;
        F16_EXPM1 F16_EXPM1, BF16_EXPM1 BF16_EXPM1, F32_EXPM1 F32_EXPM1_FAST, F64_EXPM1 F64_EXPM1_FAST),
    #[cfg(feature = "elementary")]
    op!("log", "Unary", 0, maps;
        F16_LOG F16_LOG, BF16_LOG BF16_LOG, F32_LOG F32_LOG_FAST, F64_LOG F64_LOG_FAST),
    #[cfg(feature = "elementary")]
    op!("log2", "Unary", 0, maps;
        F16_LOG2 F16_LOG2, BF16_LOG2 BF16_LOG2, F32_LOG2 F32_LOG2_FAST, F64_LOG2 F64_LOG2_FAST),
    #[cfg(feature = "elementary")]
    op!("log10", "Unary", 0, maps;
        F16_LOG10 F16_LOG10, BF16_LOG10 BF16_LOG10, F32_LOG10 F32_LOG10_FAST, F64_LOG10 F64_LOG10_FAST),
    #[cfg(feature = "elementary")]
    op!("log1p", "Unary", 0, maps;
        F16_LOG1P F16_LOG1P, BF16_LOG1P BF16_LOG1P, F32_LOG1P F32_LOG1P_FAST, F64_LOG1P F64_LOG1P_FAST),
    #[cfg(feature = "elementary")]
    op!("pow", "Binary", 0, maps;
        F16_POW F16_POW, BF16_POW BF16_POW, F32_POW F32_POW_FAST, F64_POW F64_POW_FAST),
    #[cfg(feature = "elementary")]
    op!("rsqrt", "Unary", 0, maps;
        F16_RSQRT F16_RSQRT, BF16_RSQRT BF16_RSQRT, F32_RSQRT F32_RSQRT_FAST, F64_RSQRT F64_RSQRT_FAST),
    #[cfg(feature = "elementary")]
    op!("cbrt", "Unary", 0, maps;
        F16_CBRT F16_CBRT, BF16_CBRT BF16_CBRT, F32_CBRT F32_CBRT_FAST, F64_CBRT F64_CBRT_FAST),
    #[cfg(feature = "elementary")]
    op!("hypot", "Binary", 0, maps;
        F16_HYPOT F16_HYPOT, BF16_HYPOT BF16_HYPOT, F32_HYPOT F32_HYPOT_FAST, F64_HYPOT F64_HYPOT_FAST),
    #[cfg(feature = "elementary")]
    op!("sin", "Unary", 0, maps;
        F16_SIN F16_SIN, BF16_SIN BF16_SIN, F32_SIN F32_SIN_FAST, F64_SIN F64_SIN_FAST),
    #[cfg(feature = "elementary")]
    op!("cos", "Unary", 0, maps;
        F16_COS F16_COS, BF16_COS BF16_COS, F32_COS F32_COS_FAST, F64_COS F64_COS_FAST),
    #[cfg(feature = "elementary")]
    op!("tan", "Unary", 0, maps;
        F16_TAN F16_TAN, BF16_TAN BF16_TAN, F32_TAN F32_TAN_FAST, F64_TAN F64_TAN_FAST),
    #[cfg(feature = "elementary")]
    op!("sin_pi", "Unary", 0, maps;
        F16_SIN_PI F16_SIN_PI, BF16_SIN_PI BF16_SIN_PI, F32_SIN_PI F32_SIN_PI_FAST, F64_SIN_PI F64_SIN_PI_FAST),
    #[cfg(feature = "elementary")]
    op!("cos_pi", "Unary", 0, maps;
        F16_COS_PI F16_COS_PI, BF16_COS_PI BF16_COS_PI, F32_COS_PI F32_COS_PI_FAST, F64_COS_PI F64_COS_PI_FAST),
    #[cfg(feature = "elementary")]
    op!("asin", "Unary", 0, maps;
        F16_ASIN F16_ASIN, BF16_ASIN BF16_ASIN, F32_ASIN F32_ASIN_FAST, F64_ASIN F64_ASIN_FAST),
    #[cfg(feature = "elementary")]
    op!("acos", "Unary", 0, maps;
        F16_ACOS F16_ACOS, BF16_ACOS BF16_ACOS, F32_ACOS F32_ACOS_FAST, F64_ACOS F64_ACOS_FAST),
    #[cfg(feature = "elementary")]
    op!("atan", "Unary", 0, maps;
        F16_ATAN F16_ATAN, BF16_ATAN BF16_ATAN, F32_ATAN F32_ATAN_FAST, F64_ATAN F64_ATAN_FAST),
    #[cfg(feature = "elementary")]
    op!("atan2", "Binary", 0, maps;
        F16_ATAN2 F16_ATAN2, BF16_ATAN2 BF16_ATAN2, F32_ATAN2 F32_ATAN2_FAST, F64_ATAN2 F64_ATAN2_FAST),
    #[cfg(feature = "elementary")]
    op!("sinh", "Unary", 0, maps;
        F16_SINH F16_SINH, BF16_SINH BF16_SINH, F32_SINH F32_SINH_FAST, F64_SINH F64_SINH_FAST),
    #[cfg(feature = "elementary")]
    op!("cosh", "Unary", 0, maps;
        F16_COSH F16_COSH, BF16_COSH BF16_COSH, F32_COSH F32_COSH_FAST, F64_COSH F64_COSH_FAST),
    #[cfg(feature = "elementary")]
    op!("tanh", "Unary", 0, maps;
        F16_TANH F16_TANH, BF16_TANH BF16_TANH, F32_TANH F32_TANH_FAST, F64_TANH F64_TANH_FAST),
    #[cfg(feature = "elementary")]
    op!("asinh", "Unary", 0, maps;
        F16_ASINH F16_ASINH, BF16_ASINH BF16_ASINH, F32_ASINH F32_ASINH_FAST, F64_ASINH F64_ASINH_FAST),
    #[cfg(feature = "elementary")]
    op!("acosh", "Unary", 0, maps;
        F16_ACOSH F16_ACOSH, BF16_ACOSH BF16_ACOSH, F32_ACOSH F32_ACOSH_FAST, F64_ACOSH F64_ACOSH_FAST),
    #[cfg(feature = "elementary")]
    op!("atanh", "Unary", 0, maps;
        F16_ATANH F16_ATANH, BF16_ATANH BF16_ATANH, F32_ATANH F32_ATANH_FAST, F64_ATANH F64_ATANH_FAST),
    #[cfg(feature = "special")]
    op!("erf", "Unary", 0, maps;
        F16_ERF F16_ERF, BF16_ERF BF16_ERF, F32_ERF F32_ERF_FAST, F64_ERF F64_ERF_FAST),
    #[cfg(feature = "special")]
    op!("erfc", "Unary", 0, maps;
        F16_ERFC F16_ERFC, BF16_ERFC BF16_ERFC, F32_ERFC F32_ERFC_FAST, F64_ERFC F64_ERFC_FAST),
    #[cfg(feature = "special")]
    op!("erfcx", "Unary", 0, maps;
        F16_ERFCX F16_ERFCX, BF16_ERFCX BF16_ERFCX, F32_ERFCX F32_ERFCX_FAST, F64_ERFCX F64_ERFCX_FAST),
    #[cfg(feature = "special")]
    op!("erfinv", "Unary", 0, maps;
        F16_ERFINV F16_ERFINV, BF16_ERFINV BF16_ERFINV, F32_ERFINV F32_ERFINV_FAST, F64_ERFINV F64_ERFINV_FAST),
    #[cfg(feature = "special")]
    op!("ndtr", "Unary", 0, maps;
        F16_NDTR F16_NDTR, BF16_NDTR BF16_NDTR, F32_NDTR F32_NDTR_FAST, F64_NDTR F64_NDTR_FAST),
    #[cfg(feature = "special")]
    op!("ndtri", "Unary", 0, maps;
        F16_NDTRI F16_NDTRI, BF16_NDTRI BF16_NDTRI, F32_NDTRI F32_NDTRI_FAST, F64_NDTRI F64_NDTRI_FAST),
    #[cfg(feature = "special")]
    op!("gamma", "Unary", 0, maps;
        F16_GAMMA F16_GAMMA, BF16_GAMMA BF16_GAMMA, F32_GAMMA F32_GAMMA_FAST, F64_GAMMA F64_GAMMA_FAST),
    #[cfg(feature = "special")]
    op!("lgamma", "Unary", 0, maps;
        F16_LGAMMA F16_LGAMMA, BF16_LGAMMA BF16_LGAMMA, F32_LGAMMA F32_LGAMMA_FAST, F64_LGAMMA F64_LGAMMA_FAST),
    #[cfg(feature = "special")]
    op!("i0", "Unary", 0, maps;
        F16_I0 F16_I0, BF16_I0 BF16_I0, F32_I0 F32_I0_FAST, F64_I0 F64_I0_FAST),
    #[cfg(feature = "special")]
    op!("i0e", "Unary", 0, maps;
        F16_I0E F16_I0E, BF16_I0E BF16_I0E, F32_I0E F32_I0E_FAST, F64_I0E F64_I0E_FAST),
    #[cfg(feature = "special")]
    op!("i1", "Unary", 0, maps;
        F16_I1 F16_I1, BF16_I1 BF16_I1, F32_I1 F32_I1_FAST, F64_I1 F64_I1_FAST),
    #[cfg(feature = "special")]
    op!("i1e", "Unary", 0, maps;
        F16_I1E F16_I1E, BF16_I1E BF16_I1E, F32_I1E F32_I1E_FAST, F64_I1E F64_I1E_FAST),
    #[cfg(feature = "activations")]
    op!("sigmoid", "Unary", 0, maps;
        F16_SIGMOID F16_SIGMOID, BF16_SIGMOID BF16_SIGMOID, F32_SIGMOID F32_SIGMOID_FAST, F64_SIGMOID F64_SIGMOID_FAST),
    #[cfg(feature = "activations")]
    op!("log_sigmoid", "Unary", 0, maps;
        F16_LOG_SIGMOID F16_LOG_SIGMOID, BF16_LOG_SIGMOID BF16_LOG_SIGMOID, F32_LOG_SIGMOID F32_LOG_SIGMOID_FAST, F64_LOG_SIGMOID F64_LOG_SIGMOID_FAST),
    #[cfg(feature = "activations")]
    op!("logit", "Unary", 0, maps;
        F16_LOGIT F16_LOGIT, BF16_LOGIT BF16_LOGIT, F32_LOGIT F32_LOGIT_FAST, F64_LOGIT F64_LOGIT_FAST),
    #[cfg(feature = "activations")]
    op!("silu", "Unary", 0, maps;
        F16_SILU F16_SILU, BF16_SILU BF16_SILU, F32_SILU F32_SILU_FAST, F64_SILU F64_SILU_FAST),
    #[cfg(feature = "activations")]
    op!("gelu", "Unary", 0, maps;
        F16_GELU F16_GELU, BF16_GELU BF16_GELU, F32_GELU F32_GELU_FAST, F64_GELU F64_GELU_FAST),
    #[cfg(feature = "activations")]
    op!("gelu_tanh", "Unary", 0, maps;
        F16_GELU_TANH F16_GELU_TANH, BF16_GELU_TANH BF16_GELU_TANH, F32_GELU_TANH F32_GELU_TANH_FAST, F64_GELU_TANH F64_GELU_TANH_FAST),
    #[cfg(feature = "activations")]
    op!("softplus", "Unary", 0, maps;
        F16_SOFTPLUS F16_SOFTPLUS, BF16_SOFTPLUS BF16_SOFTPLUS, F32_SOFTPLUS F32_SOFTPLUS_FAST, F64_SOFTPLUS F64_SOFTPLUS_FAST),
    #[cfg(feature = "activations")]
    op!("elu", "Unary", 1, maps;
        F16_ELU F16_ELU, BF16_ELU BF16_ELU, F32_ELU F32_ELU_FAST, F64_ELU F64_ELU_FAST),
    #[cfg(feature = "activations")]
    op!("hardswish", "Unary", 0, maps;
        F16_HARDSWISH F16_HARDSWISH, BF16_HARDSWISH BF16_HARDSWISH, F32_HARDSWISH F32_HARDSWISH_FAST, F64_HARDSWISH F64_HARDSWISH_FAST),
    #[cfg(feature = "elementary")]
    op!("sin_cos", "Paired", 0, maps;
        F16_SIN_COS F16_SIN_COS, BF16_SIN_COS BF16_SIN_COS, F32_SIN_COS F32_SIN_COS_FAST, F64_SIN_COS F64_SIN_COS_FAST),
    #[cfg(feature = "arithmetic")]
    op!("convert_f16", "Conversion", 0, maps;
        F16_CONVERT_F16 F16_CONVERT_F16, BF16_CONVERT_F16 BF16_CONVERT_F16, F32_CONVERT_F16 F32_CONVERT_F16, F64_CONVERT_F16 F64_CONVERT_F16),
    #[cfg(feature = "arithmetic")]
    op!("convert_bf16", "Conversion", 0, maps;
        F16_CONVERT_BF16 F16_CONVERT_BF16, BF16_CONVERT_BF16 BF16_CONVERT_BF16, F32_CONVERT_BF16 F32_CONVERT_BF16, F64_CONVERT_BF16 F64_CONVERT_BF16),
    #[cfg(feature = "arithmetic")]
    op!("convert_f32", "Conversion", 0, maps;
        F16_CONVERT_F32 F16_CONVERT_F32, BF16_CONVERT_F32 BF16_CONVERT_F32, F32_CONVERT_F32 F32_CONVERT_F32, F64_CONVERT_F32 F64_CONVERT_F32),
    #[cfg(feature = "arithmetic")]
    op!("convert_f64", "Conversion", 0, maps;
        F16_CONVERT_F64 F16_CONVERT_F64, BF16_CONVERT_F64 BF16_CONVERT_F64, F32_CONVERT_F64 F32_CONVERT_F64, F64_CONVERT_F64 F64_CONVERT_F64),
    #[cfg(feature = "arithmetic")]
    op!("convert_i32", "Conversion", 0, maps;
        F16_CONVERT_I32 F16_CONVERT_I32, BF16_CONVERT_I32 BF16_CONVERT_I32, F32_CONVERT_I32 F32_CONVERT_I32, F64_CONVERT_I32 F64_CONVERT_I32),
    #[cfg(feature = "arithmetic")]
    op!("convert_to_i32", "Conversion", 0, maps;
        F16_CONVERT_TO_I32 F16_CONVERT_TO_I32, BF16_CONVERT_TO_I32 BF16_CONVERT_TO_I32, F32_CONVERT_TO_I32 F32_CONVERT_TO_I32, F64_CONVERT_TO_I32 F64_CONVERT_TO_I32),
];

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED_REDUCTIONS: &[Registered<Entry>] = REDUCTIONS;

pub const REDUCTIONS: &[Registered<Entry>] = &[
    #[cfg(feature = "rows")]
    op!("sum", "Sum", 0, rows;
        F16_SUM F16_SUM, BF16_SUM BF16_SUM, F32_SUM F32_SUM, F64_SUM F64_SUM),
    #[cfg(feature = "rows")]
    op!("dot", "Dot", 0, rows;
        F16_DOT F16_DOT, BF16_DOT BF16_DOT, F32_DOT F32_DOT, F64_DOT F64_DOT),
    #[cfg(feature = "rows")]
    op!("sum_squares", "Sum", 0, rows;
        F16_SUM_SQUARES F16_SUM_SQUARES, BF16_SUM_SQUARES BF16_SUM_SQUARES, F32_SUM_SQUARES F32_SUM_SQUARES, F64_SUM_SQUARES F64_SUM_SQUARES),
    #[cfg(feature = "rows")]
    op!("reduce_min", "Extreme", 0, rows;
        F16_REDUCE_MIN F16_REDUCE_MIN, BF16_REDUCE_MIN BF16_REDUCE_MIN, F32_REDUCE_MIN F32_REDUCE_MIN, F64_REDUCE_MIN F64_REDUCE_MIN),
    #[cfg(feature = "rows")]
    op!("reduce_max", "Extreme", 0, rows;
        F16_REDUCE_MAX F16_REDUCE_MAX, BF16_REDUCE_MAX BF16_REDUCE_MAX, F32_REDUCE_MAX F32_REDUCE_MAX, F64_REDUCE_MAX F64_REDUCE_MAX),
    #[cfg(feature = "rows")]
    op!("arg_max", "ArgMax", 0, rows;
        F16_ARG_MAX F16_ARG_MAX, BF16_ARG_MAX BF16_ARG_MAX, F32_ARG_MAX F32_ARG_MAX, F64_ARG_MAX F64_ARG_MAX),
];

/// Has them compiled with this crate. The linker drops it.
#[cfg(precompiled)]
pub static PRECOMPILED_ROW_KERNELS: &[Registered<RowEntry>] = ROW_KERNELS;

pub const ROW_KERNELS: &[Registered<RowEntry>] = &[
    #[cfg(feature = "rows")]
    op!("softmax", "Softmax", 0, rows;
        F16_SOFTMAX F16_SOFTMAX, BF16_SOFTMAX BF16_SOFTMAX, F32_SOFTMAX F32_SOFTMAX, F64_SOFTMAX F64_SOFTMAX),
    #[cfg(feature = "rows")]
    op!("log_softmax", "Softmax", 0, rows;
        F16_LOG_SOFTMAX F16_LOG_SOFTMAX, BF16_LOG_SOFTMAX BF16_LOG_SOFTMAX, F32_LOG_SOFTMAX F32_LOG_SOFTMAX, F64_LOG_SOFTMAX F64_LOG_SOFTMAX),
    #[cfg(feature = "rows")]
    op!("masked_softmax", "MaskedSoftmax", 0, rows;
        F16_MASKED_SOFTMAX F16_MASKED_SOFTMAX, BF16_MASKED_SOFTMAX BF16_MASKED_SOFTMAX, F32_MASKED_SOFTMAX F32_MASKED_SOFTMAX, F64_MASKED_SOFTMAX F64_MASKED_SOFTMAX),
    #[cfg(feature = "rows")]
    op!("log_sum_exp", "RowReduction", 0, rows;
        F16_LOG_SUM_EXP F16_LOG_SUM_EXP, BF16_LOG_SUM_EXP BF16_LOG_SUM_EXP, F32_LOG_SUM_EXP F32_LOG_SUM_EXP, F64_LOG_SUM_EXP F64_LOG_SUM_EXP),
    #[cfg(feature = "rows")]
    op!("layer_norm", "LayerNorm", 0, rows;
        F16_LAYER_NORM F16_LAYER_NORM, BF16_LAYER_NORM BF16_LAYER_NORM, F32_LAYER_NORM F32_LAYER_NORM, F64_LAYER_NORM F64_LAYER_NORM),
    #[cfg(feature = "rows")]
    op!("layer_norm_f16", "LayerNorm", 0, rows;
        F16_LAYER_NORM_F16 F16_LAYER_NORM_F16, BF16_LAYER_NORM_F16 BF16_LAYER_NORM_F16, F32_LAYER_NORM_F16 F32_LAYER_NORM_F16, F64_LAYER_NORM_F16 F64_LAYER_NORM_F16),
    #[cfg(feature = "rows")]
    op!("layer_norm_bf16", "LayerNorm", 0, rows;
        F16_LAYER_NORM_BF16 F16_LAYER_NORM_BF16, BF16_LAYER_NORM_BF16 BF16_LAYER_NORM_BF16, F32_LAYER_NORM_BF16 F32_LAYER_NORM_BF16, F64_LAYER_NORM_BF16 F64_LAYER_NORM_BF16),
    #[cfg(feature = "rows")]
    op!("layer_norm_f32", "LayerNorm", 0, rows;
        F16_LAYER_NORM_F32 F16_LAYER_NORM_F32, BF16_LAYER_NORM_F32 BF16_LAYER_NORM_F32, F32_LAYER_NORM_F32 F32_LAYER_NORM_F32, F64_LAYER_NORM_F32 F64_LAYER_NORM_F32),
    #[cfg(feature = "rows")]
    op!("rms_norm", "RmsNorm", 0, rows;
        F16_RMS_NORM F16_RMS_NORM, BF16_RMS_NORM BF16_RMS_NORM, F32_RMS_NORM F32_RMS_NORM, F64_RMS_NORM F64_RMS_NORM),
    #[cfg(feature = "rows")]
    op!("rms_norm_f16", "RmsNorm", 0, rows;
        F16_RMS_NORM_F16 F16_RMS_NORM_F16, BF16_RMS_NORM_F16 BF16_RMS_NORM_F16, F32_RMS_NORM_F16 F32_RMS_NORM_F16, F64_RMS_NORM_F16 F64_RMS_NORM_F16),
    #[cfg(feature = "rows")]
    op!("rms_norm_bf16", "RmsNorm", 0, rows;
        F16_RMS_NORM_BF16 F16_RMS_NORM_BF16, BF16_RMS_NORM_BF16 BF16_RMS_NORM_BF16, F32_RMS_NORM_BF16 F32_RMS_NORM_BF16, F64_RMS_NORM_BF16 F64_RMS_NORM_BF16),
    #[cfg(feature = "rows")]
    op!("rms_norm_f32", "RmsNorm", 0, rows;
        F16_RMS_NORM_F32 F16_RMS_NORM_F32, BF16_RMS_NORM_F32 BF16_RMS_NORM_F32, F32_RMS_NORM_F32 F32_RMS_NORM_F32, F64_RMS_NORM_F32 F64_RMS_NORM_F32),
];

/// Calls a macro as `m!(Marker, "name", Handle, [parameters…], accuracy, "feature", "docs");` for each elementwise op.
#[macro_export]
macro_rules! for_each_op {
    ($m:ident) => {
        $m!(Add, "add", Clampable, [], exact, "arithmetic",
            "`a + b`.\n\nCorrectly rounded.");
        $m!(Sub, "sub", Clampable, [], exact, "arithmetic",
            "`a − b`.\n\nCorrectly rounded.");
        $m!(Mul, "mul", Clampable, [], exact, "arithmetic",
            "`a · b`.\n\nCorrectly rounded.");
        $m!(Div, "div", Clampable, [], exact, "arithmetic",
            "`a / b`.\n\nCorrectly rounded.");
        $m!(Min, "min", Binary, [], exact, "arithmetic",
            "The lesser of `a` and `b`.\n\nCorrectly rounded. NaN if either is NaN; −0 is below +0.");
        $m!(Max, "max", Binary, [], exact, "arithmetic",
            "The greater of `a` and `b`.\n\nCorrectly rounded. NaN if either is NaN; −0 is below +0.");
        $m!(Fmod, "fmod", Binary, [], exact, "arithmetic",
            "The remainder of `a / b` with the sign of `a`, like `%`.\n\nCorrectly rounded. NaN if `a` is infinite or `b` is zero, and `a` if only `b` is infinite.");
        $m!(SqrDiff, "sqr_diff", Binary, [], exact, "arithmetic",
            "`(a − b)²`.\n\nCorrectly rounded. The difference is rounded to the element type, and then its square.");
        $m!(Copysign, "copysign", Binary, [], exact, "arithmetic",
            "The magnitude of `a` with the sign of `b`.\n\nCorrectly rounded. Of a NaN in `b`, only the sign counts. A NaN in `a` gets that sign.");
        $m!(Prelu, "prelu", Binary, [], exact, "arithmetic",
            "`a · b` where `a < 0`, and `a` elsewhere.\n\nCorrectly rounded. NaN if either is NaN.");
        $m!(Ldexp, "ldexp", Scaling, [], exact, "arithmetic",
            "`a · 2ᵇ`, where `b` is an `i32`.\n\nCorrectly rounded. Rounded once for every `b`, subnormal inputs and results included.");
        $m!(MulAdd, "mul_add", Ternary, [], exact, "arithmetic",
            "`a · b + c`, rounded once.\n\nCorrectly rounded.");
        $m!(Abs, "abs", Unary, [], exact, "arithmetic",
            "The magnitude of `x`.\n\nCorrectly rounded.");
        $m!(Neg, "neg", Unary, [], exact, "arithmetic",
            "`−x`.\n\nCorrectly rounded. A NaN's sign flips too.");
        $m!(Sqr, "sqr", Unary, [], exact, "arithmetic",
            "`x²`.\n\nCorrectly rounded.");
        $m!(Sqrt, "sqrt", Unary, [], exact, "arithmetic",
            "`√x`.\n\nCorrectly rounded. NaN below zero; −0 stays −0.");
        $m!(Recip, "recip", Unary, [], exact, "arithmetic",
            "`1 / x`.\n\nCorrectly rounded.");
        $m!(Floor, "floor", Unary, [], exact, "arithmetic",
            "The integer at or below `x`.\n\nCorrectly rounded.");
        $m!(Ceil, "ceil", Unary, [], exact, "arithmetic",
            "The integer at or above `x`.\n\nCorrectly rounded.");
        $m!(Trunc, "trunc", Unary, [], exact, "arithmetic",
            "`x` without its fraction.\n\nCorrectly rounded.");
        $m!(RoundEven, "round_even", Unary, [], exact, "arithmetic",
            "The nearest integer, ties to even.\n\nCorrectly rounded.");
        $m!(Round, "round", Unary, [], exact, "arithmetic",
            "The nearest integer, ties away from zero.\n\nCorrectly rounded.");
        $m!(Sign, "sign", Unary, [], exact, "arithmetic",
            "1 above zero, and −1 below.\n\nCorrectly rounded. ±0 and NaN pass through.");
        $m!(Clamp, "clamp", Unary, [min, max], exact, "arithmetic",
            "`x` cut to `[min, max]`, like `f32::clamp`.\n\nCorrectly rounded. NaN passes through. A NaN bound, or `min > max`, panics.");
        $m!(Relu, "relu", Unary, [], exact, "arithmetic",
            "0 where `x < 0`, and `x` elsewhere.\n\nCorrectly rounded. NaN and −0 pass through.");
        $m!(LeakyRelu, "leaky_relu", Unary, [alpha], exact, "arithmetic",
            "`alpha · x` where `x < 0`, and `x` elsewhere.\n\nCorrectly rounded.");
        $m!(Exp, "exp", Unary, [], approximate, "elementary",
            "`eˣ`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. 1 at ±0, +0 at −∞, and finite as long as the true value is.\n\nThe worst errors measured are 0.79 ULP in f32 and 0.78 in f64, or 1.76 and 2.76 in the fast tier.");
        $m!(Exp2, "exp2", Unary, [], approximate, "elementary",
            "`2ˣ`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Exact at integers, and +0 at −∞.\n\nThe worst errors measured are 0.78 ULP in f32 and 0.79 in f64, or 1.76 and 2.65 in the fast tier.");
        $m!(Exp10, "exp10", Unary, [], approximate, "elementary",
            "`10ˣ`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. 1 at ±0, and +0 at −∞.\n\nThe worst errors measured are 0.78 ULP in f32 and 0.80 in f64, or 1.76 and 2.75 in the fast tier.");
        $m!(Expm1, "expm1", Unary, [], approximate, "elementary",
            "`eˣ − 1`, accurate near 0.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Zero keeps its sign; −1 at −∞.\n\nThe worst errors measured are 0.85 ULP in f32 and 0.79 in f64, or 2.35 and 2.13 in the fast tier.");
        $m!(Log, "log", Unary, [], approximate, "elementary",
            "The natural logarithm.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. +0 at 1, −∞ at ±0, and NaN below zero.\n\nThe worst errors measured are 0.83 ULP in f32 and 0.82 in f64, or 1.57 and 1.62 in the fast tier.");
        $m!(Log2, "log2", Unary, [], approximate, "elementary",
            "The logarithm to base 2.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Exact at powers of two, −∞ at ±0, and NaN below zero.\n\nThe worst errors measured are 0.83 ULP in f32 and 0.83 in f64, or 2.16 and 1.37 in the fast tier.");
        $m!(Log10, "log10", Unary, [], approximate, "elementary",
            "The logarithm to base 10.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. +0 at 1, −∞ at ±0, and NaN below zero.\n\nThe worst errors measured are 0.84 ULP in f32 and 0.84 in f64, or 1.60 and 1.32 in the fast tier.");
        $m!(Log1p, "log1p", Unary, [], approximate, "elementary",
            "`log(1 + x)`, accurate near 0.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Zero keeps its sign; −∞ at −1, and NaN below it.\n\nThe worst errors measured are 0.83 ULP in f32 and 0.83 in f64, or 1.83 and 1.74 in the fast tier.");
        $m!(Pow, "pow", Binary, [], approximate, "elementary",
            "`a` to the power `b`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. C99's special cases: 1 if `b` is 0 or `a` is 1, even beside NaN; NaN for a finite `a < 0` unless `b` is whole.\n\nThe worst errors measured are 0.79 ULP in f32 and 0.81 in f64, or 2.03 and 2.74 in the fast tier.");
        $m!(Rsqrt, "rsqrt", Unary, [], approximate, "elementary",
            "`1 / √x`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. ±∞ at ±0, +0 at +∞, and NaN below zero.\n\nThe worst errors measured are 0.58 ULP in f32 and 0.60 in f64, or 1.49 and 1.50 in the fast tier.");
        $m!(Cbrt, "cbrt", Unary, [], approximate, "elementary",
            "The cube root.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd.\n\nThe worst errors measured are 0.85 ULP in f32 and 0.55 in f64, or 0.94 and 1.07 in the fast tier.");
        $m!(Hypot, "hypot", Binary, [], approximate, "elementary",
            "`√(a² + b²)`, with no early overflow or underflow.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. +∞ if either is infinite, even beside NaN.\n\nThe worst errors measured are 0.84 ULP in f32 and 0.80 in f64, or 1.19 and 1.20 in the fast tier.");
        $m!(Sin, "sin", Unary, [], approximate, "elementary",
            "The sine of `x` radians.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly.\n\nThe worst errors measured are 0.91 ULP in f32 and 0.83 in f64, or 1.73 and 3.04 in the fast tier.");
        $m!(Cos, "cos", Unary, [], approximate, "elementary",
            "The cosine of `x` radians.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Even, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly.\n\nThe worst errors measured are 0.91 ULP in f32 and 0.83 in f64, or 1.81 and 3.07 in the fast tier.");
        $m!(Tan, "tan", Unary, [], approximate, "elementary",
            "The tangent of `x` radians.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, and NaN at ±∞. Huge arguments are reduced exactly.\n\nThe worst errors measured are 0.64 ULP in f32 and 0.53 in f64, or 2.91 and 2.91 in the fast tier.");
        $m!(SinPi, "sin_pi", Unary, [], approximate, "elementary",
            "`sin(π x)`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, within `[−1, 1]`, +0 at the positive integers, and NaN at ±∞.\n\nThe worst errors measured are 0.97 ULP in f32 and 0.78 in f64, or 3.09 and 3.05 in the fast tier.");
        $m!(CosPi, "cos_pi", Unary, [], approximate, "elementary",
            "`cos(π x)`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Even, within `[−1, 1]`, +0 halfway between integers, and NaN at ±∞.\n\nThe worst errors measured are 0.80 ULP in f32 and 0.77 in f64, or 3.22 and 3.10 in the fast tier.");
        $m!(Asin, "asin", Unary, [], approximate, "elementary",
            "The arcsine, in radians.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, within `[−π/2, π/2]`, and NaN outside `[−1, 1]`.\n\nThe worst errors measured are 0.70 ULP in f32 and 0.77 in f64, or 2.36 and 2.25 in the fast tier.");
        $m!(Acos, "acos", Unary, [], approximate, "elementary",
            "The arccosine, in radians.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Within `[0, π]`, +0 at 1, and NaN outside `[−1, 1]`.\n\nThe worst errors measured are 0.69 ULP in f32 and 0.74 in f64, or 2.50 and 3.12 in the fast tier.");
        $m!(Atan, "atan", Unary, [], approximate, "elementary",
            "The arctangent, in radians.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, and ±π/2 at ±∞.\n\nThe worst errors measured are 0.75 ULP in f32 and 0.71 in f64, or 1.84 and 2.80 in the fast tier.");
        $m!(Atan2, "atan2", Binary, [], approximate, "elementary",
            "The angle of the point `(b, a)`, in radians.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. C99's special cases: it has the sign of `a`, and the sign of a zero `b` counts.\n\nThe worst errors measured are 0.75 ULP in f32 and 0.65 in f64, or 2.76 and 2.91 in the fast tier.");
        $m!(Sinh, "sinh", Unary, [], approximate, "elementary",
            "The hyperbolic sine.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, and finite as long as the true value is.\n\nThe worst errors measured are 0.73 ULP in f32 and 0.80 in f64, or 2.56 and 1.70 in the fast tier.");
        $m!(Cosh, "cosh", Unary, [], approximate, "elementary",
            "The hyperbolic cosine.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Even, at least 1, and finite as long as the true value is.\n\nThe worst errors measured are 0.93 ULP in f32 and 0.89 in f64, or 1.91 and 3.18 in the fast tier.");
        $m!(Tanh, "tanh", Unary, [], approximate, "elementary",
            "The hyperbolic tangent.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, within `[−1, 1]`, and ±1 at ±∞.\n\nThe worst errors measured are 0.76 ULP in f32 and 0.75 in f64, or 1.90 and 1.51 in the fast tier.");
        $m!(Asinh, "asinh", Unary, [], approximate, "elementary",
            "The inverse hyperbolic sine.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd.\n\nThe worst errors measured are 0.88 ULP in f32 and 0.70 in f64, or 2.96 and 2.95 in the fast tier.");
        $m!(Acosh, "acosh", Unary, [], approximate, "elementary",
            "The inverse hyperbolic cosine.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. +0 at 1, and NaN below it.\n\nThe worst errors measured are 0.81 ULP in f32 and 0.82 in f64, or 2.82 and 3.16 in the fast tier.");
        $m!(Atanh, "atanh", Unary, [], approximate, "elementary",
            "The inverse hyperbolic tangent.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, ±∞ at ±1, and NaN beyond.\n\nThe worst errors measured are 0.82 ULP in f32 and 0.81 in f64, or 2.98 and 2.83 in the fast tier.");
        $m!(Erf, "erf", Unary, [], approximate, "special",
            "The error function, `2/√π · ∫₀ˣ exp(−t²) dt`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, within `[−1, 1]`, and ±1 at ±∞.\n\nThe worst errors measured are 0.96 ULP in f32 and 0.87 in f64, or 2.30 and 1.50 in the fast tier.");
        $m!(Erfc, "erfc", Unary, [], approximate, "special",
            "`1 − erf(x)`, accurate in the tail.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Within `[0, 2]`: 2 at −∞ and +0 at +∞.\n\nThe worst errors measured are 0.85 ULP in f32 and 0.84 in f64, or 3.06 and 3.21 in the fast tier.");
        $m!(Erfcx, "erfcx", Unary, [], approximate, "special",
            "`exp(x²) · erfc(x)`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. +0 at +∞, +∞ at −∞, and finite as long as the true value is.\n\nThe worst errors measured are 0.77 ULP in f32 and 0.75 in f64, or 2.23 and 1.55 in the fast tier.");
        $m!(Erfinv, "erfinv", Unary, [], approximate, "special",
            "The inverse of the error function.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, ±∞ at ±1, and NaN beyond.\n\nThe worst errors measured are 0.87 ULP in f32 and 0.76 in f64, or 1.95 and 2.24 in the fast tier.");
        $m!(Ndtr, "ndtr", Unary, [], approximate, "special",
            "The standard normal distribution function, `erfc(−x / √2) / 2`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Within `[0, 1]`: +0 at −∞ and 1 at +∞.\n\nThe worst errors measured are 0.86 ULP in f32 and 0.87 in f64, or 3.07 and 3.21 in the fast tier.");
        $m!(Ndtri, "ndtri", Unary, [], approximate, "special",
            "The inverse of the standard normal distribution function.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −∞ at ±0, +0 at ½, +∞ at 1, and NaN outside `[0, 1]`.\n\nThe worst errors measured are 0.79 ULP in f32 and 0.67 in f64, or 2.22 and 3.10 in the fast tier.");
        $m!(Gamma, "gamma", Unary, [], approximate, "special",
            "The gamma function.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. ±∞ at ±0, NaN at the negative integers and at −∞, and finite as long as the true value is.\n\nThe worst errors measured are 0.85 ULP in f32 and 0.79 in f64, or 0.85 and 0.79 in the fast tier.");
        $m!(Lgamma, "lgamma", Unary, [], approximate, "special",
            "`log(abs(gamma(x)))`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. +0 at 1 and 2, and +∞ at ±∞, at ±0 and at the negative integers.\n\nThe worst errors measured are 0.86 ULP in f32 and 0.87 in f64, or 0.86 and 0.87 in the fast tier.");
        $m!(I0, "i0", Unary, [], approximate, "special",
            "The modified Bessel function of the first kind, of order 0.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Even, at least 1, +∞ at ±∞, and finite as long as the true value is.\n\nThe worst errors measured are 0.79 ULP in f32 and 0.69 in f64, or 2.93 and 2.37 in the fast tier.");
        $m!(I0e, "i0e", Unary, [], approximate, "special",
            "`i0(x) · exp(−abs(x))`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Even, within `[0, 1]`, and +0 at ±∞.\n\nThe worst errors measured are 0.95 ULP in f32 and 0.61 in f64, or 2.67 and 2.41 in the fast tier.");
        $m!(I1, "i1", Unary, [], approximate, "special",
            "The modified Bessel function of the first kind, of order 1.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, ±∞ at ±∞, and finite as long as the true value is.\n\nThe worst errors measured are 0.99 ULP in f32 and 0.86 in f64, or 2.70 and 3.20 in the fast tier.");
        $m!(I1e, "i1e", Unary, [], approximate, "special",
            "`i1(x) · exp(−abs(x))`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, and ±0 at ±∞.\n\nThe worst errors measured are 0.90 ULP in f32 and 0.64 in f64, or 2.35 and 2.41 in the fast tier.");
        $m!(Sigmoid, "sigmoid", Unary, [], approximate, "activations",
            "`1 / (1 + exp(−x))`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Within `[0, 1]`: +0 at −∞ and 1 at +∞.\n\nThe worst errors measured are 0.80 ULP in f32 and 0.80 in f64, or 3.08 and 3.21 in the fast tier.");
        $m!(LogSigmoid, "log_sigmoid", Unary, [], approximate, "activations",
            "`log(sigmoid(x))`, which is `−softplus(−x)`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Never positive: −∞ at −∞ and −0 at +∞.\n\nThe worst errors measured are 1.00 ULP in f32 and 0.83 in f64, or 2.56 and 1.95 in the fast tier.");
        $m!(Logit, "logit", Unary, [], approximate, "activations",
            "`log(x / (1 − x))`, the inverse of the sigmoid.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −∞ at ±0, +0 at ½, +∞ at 1, and NaN outside `[0, 1]`.\n\nThe worst errors measured are 0.81 ULP in f32 and 0.80 in f64, or 2.52 and 2.43 in the fast tier.");
        $m!(Silu, "silu", Unary, [], approximate, "activations",
            "`x · sigmoid(x)`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −0 at −∞ and +∞ at +∞.\n\nThe worst errors measured are 0.79 ULP in f32 and 0.80 in f64, or 3.14 and 3.09 in the fast tier.");
        $m!(Gelu, "gelu", Unary, [], approximate, "activations",
            "`x · (1 + erf(x / √2)) / 2`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −0 at −∞ and +∞ at +∞. Below −1 the fast tier may be off by 2⁻²³ (f64: 2⁻⁵²) in absolute terms, and is never positive.\n\nThe worst errors measured are 0.96 ULP in f32 and 0.85 in f64, or 1.77 and 1.42 in the fast tier.");
        $m!(GeluTanh, "gelu_tanh", Unary, [], approximate, "activations",
            "`x · (1 + tanh(√(2/π) · (x + 0.044715 x³))) / 2`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −0 at −∞ and +∞ at +∞. Below −1 the fast tier may be off by 2⁻²³ (f64: 2⁻⁵²) in absolute terms, and is never positive.\n\nThe worst errors measured are 0.80 ULP in f32 and 0.81 in f64, or 1.67 and 2.39 in the fast tier.");
        $m!(Softplus, "softplus", Unary, [], approximate, "activations",
            "`log(1 + eˣ)`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Never negative: +0 at −∞ and +∞ at +∞.\n\nThe worst errors measured are 1.00 ULP in f32 and 0.85 in f64, or 2.56 and 1.91 in the fast tier.");
        $m!(Elu, "elu", Unary, [alpha], approximate, "activations",
            "`alpha · (eˣ − 1)` where `x < 0`, and `x` elsewhere.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. `−alpha` at −∞.\n\nThe worst errors measured are 0.73 ULP in f32 and 0.62 in f64, or 2.30 and 2.34 in the fast tier.");
        $m!(Hardswish, "hardswish", Unary, [], approximate, "activations",
            "`x · clamp(x + 3, 0, 6) / 6`.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −0 from −3 down, and `x` from 3 up.\n\nThe worst errors measured are 0.50 ULP in f32 and 0.50 in f64, or 2.49 and 2.49 in the fast tier.");
        $m!(SinCos, "sin_cos", Paired, [], approximate, "elementary",
            "The sine of `x` radians in the first output and the cosine in the second, from one reduction.\n\nWithin 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. As for the sine and the cosine alone, though not always with their bits.\n\nThe worst errors measured are 0.91 ULP in f32 and 0.87 in f64, or 0.91 and 0.87 in the fast tier.");
        $m!(Convert, "convert", Conversion, [], exact, "arithmetic",
            "`x` in another element type, or from or to `i32`.\n\nCorrectly rounded. From f64 to a 16-bit type too, it is rounded only once. To `i32` it acts like `as`: it truncates and saturates, and NaN gives 0.");
    };
}

/// Calls a macro as `m!(Marker, "name", Handle, [parameters…], accuracy, "feature", "docs");` for each reduction and row kernel.
#[macro_export]
macro_rules! for_each_row_op {
    ($m:ident) => {
        $m!(Sum, "sum", Sum, [], approximate, "rows",
            "The sum of a slice.\n\nWithin 20 ULP of the sum of the terms' magnitudes, and finite if the exact sum is.");
        $m!(Dot, "dot", Dot, [], approximate, "rows",
            "The sum of the products of two slices.\n\nWithin 20 ULP of the sum of the terms' magnitudes, and finite if the exact sum is.");
        $m!(SumSquares, "sum_squares", Sum, [], approximate, "rows",
            "The sum of the squares of a slice.\n\nWithin 20 ULP of the sum of the terms' magnitudes, and finite if the exact sum is.");
        $m!(ReduceMin, "reduce_min", Extreme, [], exact, "rows",
            "The smallest element of a slice.");
        $m!(ReduceMax, "reduce_max", Extreme, [], exact, "rows",
            "The largest element of a slice.");
        $m!(ArgMax, "arg_max", ArgMax, [], exact, "rows",
            "The index of the largest element of a slice.");
        $m!(Softmax, "softmax", Softmax, [], approximate, "rows",
            "`eˣ / Σ eˣ` in each row.\n\nWithin `8 + |x − max|` ULP.");
        $m!(LogSoftmax, "log_softmax", Softmax, [], approximate, "rows",
            "`x − log Σ eˣ` in each row.\n\nWithin 8 ULP, and for the largest logit as many more as it is above the next.");
        $m!(MaskedSoftmax, "masked_softmax", MaskedSoftmax, [], approximate, "rows",
            "The softmax of `x · scale + mask` in each row.\n\nA place masked with −∞ gives 0 whatever finite value it holds.");
        $m!(LogSumExp, "log_sum_exp", RowReduction, [], approximate, "rows",
            "`log Σ eˣ` of each row.\n\nThe largest element less its `LogSoftmax`, rounded once more.");
        $m!(LayerNorm, "layer_norm", LayerNorm, [], approximate, "rows",
            "`(x − mean) / √(variance + eps) · gain + offset` in each row.\n\nBefore gain and offset, within 8 ULP of the larger of its magnitude and 1.");
        $m!(RmsNorm, "rms_norm", RmsNorm, [], approximate, "rows",
            "`x / √(mean(x²) + eps) · gain` in each row.\n\nBefore gain and offset, within 8 ULP of the larger of its magnitude and 1.");
    };
}
