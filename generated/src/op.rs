// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/crate/op.rs.tera

//! A marker for each elementwise op.
/// `a + b`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Add;

/// `a − b`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sub;

/// `a · b`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mul;

/// `a / b`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Div;

/// The lesser of `a` and `b`.
///
/// Correctly rounded. NaN if either is NaN; −0 is below +0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Min;

/// The greater of `a` and `b`.
///
/// Correctly rounded. NaN if either is NaN; −0 is below +0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Max;

/// `(a − b)²`.
///
/// Correctly rounded. The difference is rounded to the element type, and then its square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SqrDiff;

/// The magnitude of `a` with the sign of `b`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Copysign;

/// `a · b` where `a < 0`, and `a` elsewhere.
///
/// Correctly rounded. NaN if either is NaN.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prelu;

/// `a · 2ᵇ`, where `b` is an `i32`.
///
/// Correctly rounded. Rounded once for every `b`, subnormal inputs and results included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ldexp;

/// `a · b + c`, rounded once.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MulAdd;

/// The magnitude of `x`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abs;

/// `−x`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neg;

/// `x²`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sqr;

/// `√x`.
///
/// Correctly rounded. NaN below zero; −0 stays −0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sqrt;

/// `1 / x`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recip;

/// The integer at or below `x`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor;

/// The integer at or above `x`.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ceil;

/// `x` without its fraction.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trunc;

/// The nearest integer, ties to even.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundEven;

/// `x` cut to `[min, max]`, like `f32::clamp`.
///
/// Correctly rounded. NaN passes through. A NaN bound, or `min > max`, panics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clamp<P>(
    /// `min`
    pub P,
    /// `max`
    pub P,
);

/// 0 where `x < 0`, and `x` elsewhere.
///
/// Correctly rounded. NaN and −0 pass through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relu;

/// `alpha · x` where `x < 0`, and `x` elsewhere.
///
/// Correctly rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LeakyRelu<P>(
    /// `alpha`
    pub P,
);

/// `eˣ`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. 1 at ±0, +0 at −∞, and finite as long as the true value is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exp;

/// `2ˣ`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Exact at integers, and +0 at −∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exp2;

/// `eˣ − 1`, accurate near 0.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Zero keeps its sign; −1 at −∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expm1;

/// The natural logarithm.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. +0 at 1, −∞ at ±0, and NaN below zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Log;

/// The logarithm to base 2.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Exact at powers of two, −∞ at ±0, and NaN below zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Log2;

/// The logarithm to base 10.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. +0 at 1, −∞ at ±0, and NaN below zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Log10;

/// `log(1 + x)`, accurate near 0.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Zero keeps its sign; −∞ at −1, and NaN below it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Log1p;

/// `a` to the power `b`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. C99's special cases: 1 if `b` is 0 or `a` is 1, even beside NaN; NaN for a finite `a < 0` unless `b` is whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pow;

/// `1 / √x`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. ±∞ at ±0, +0 at +∞, and NaN below zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rsqrt;

/// The sine of `x` radians.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sin;

/// The cosine of `x` radians.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Even, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cos;

/// The angle of the point `(b, a)`, in radians.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. C99's special cases: it has the sign of `a`, and the sign of a zero `b` counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Atan2;

/// The hyperbolic tangent.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, within `[−1, 1]`, and ±1 at ±∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tanh;

/// The error function, `2/√π · ∫₀ˣ exp(−t²) dt`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, within `[−1, 1]`, and ±1 at ±∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Erf;

/// `1 − erf(x)`, accurate in the tail.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Within `[0, 2]`: 2 at −∞ and +0 at +∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Erfc;

/// The modified Bessel function of the first kind, of order 0.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Even, at least 1, +∞ at ±∞, and finite as long as the true value is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct I0;

/// `i0(x) · exp(−abs(x))`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Even, within `[0, 1]`, and +0 at ±∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct I0e;

/// The modified Bessel function of the first kind, of order 1.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, ±∞ at ±∞, and finite as long as the true value is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct I1;

/// `i1(x) · exp(−abs(x))`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Odd, and ±0 at ±∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct I1e;

/// `1 / (1 + exp(−x))`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Within `[0, 1]`: +0 at −∞ and 1 at +∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sigmoid;

/// `x · sigmoid(x)`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −0 at −∞ and +∞ at +∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Silu;

/// `x · (1 + erf(x / √2)) / 2`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −0 at −∞ and +∞ at +∞. Below −1 the fast tier may be off by 2⁻²³ (f64: 2⁻⁵²) in absolute terms, and is never positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gelu;

/// `x · (1 + tanh(√(2/π) · (x + 0.044715 x³))) / 2`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −0 at −∞ and +∞ at +∞. Below −1 the fast tier may be off by 2⁻²³ (f64: 2⁻⁵²) in absolute terms, and is never positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GeluTanh;

/// `log(1 + eˣ)`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. Never negative: +0 at −∞ and +∞ at +∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Softplus;

/// `alpha · (eˣ − 1)` where `x < 0`, and `x` elsewhere.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. `−alpha` at −∞.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elu<P>(
    /// `alpha`
    pub P,
);

/// `x · clamp(x + 3, 0, 6) / 6`.
///
/// Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16. −0 from −3 down, and `x` from 3 up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hardswish;

/// `x` in another element type.
///
/// Correctly rounded. From f64 to a 16-bit type too, it is rounded only once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convert;

/// Calls a macro as `m!(shape, Marker, "name", accuracy);` for each elementwise op.
#[macro_export]
macro_rules! for_each_op {
    ($m:ident) => {
        $m ! (clamped, Add, "add", exact); $m ! (clamped, Sub, "sub", exact); $m !
        (clamped, Mul, "mul", exact); $m ! (clamped, Div, "div", exact); $m ! (binary,
        Min, "min", exact); $m ! (binary, Max, "max", exact); $m ! (binary, SqrDiff,
        "sqr_diff", exact); $m ! (binary, Copysign, "copysign", exact); $m ! (binary,
        Prelu, "prelu", exact); $m ! (ldexp, Ldexp, "ldexp", exact); $m ! (ternary,
        MulAdd, "mul_add", exact); $m ! (unary, Abs, "abs", exact); $m ! (unary, Neg,
        "neg", exact); $m ! (unary, Sqr, "sqr", exact); $m ! (unary, Sqrt, "sqrt",
        exact); $m ! (unary, Recip, "recip", exact); $m ! (unary, Floor, "floor", exact);
        $m ! (unary, Ceil, "ceil", exact); $m ! (unary, Trunc, "trunc", exact); $m !
        (unary, RoundEven, "round_even", exact); $m ! (unary2, Clamp, "clamp", exact); $m
        ! (unary, Relu, "relu", exact); $m ! (unary1, LeakyRelu, "leaky_relu", exact); $m
        ! (unary, Exp, "exp", approximate); $m ! (unary, Exp2, "exp2", approximate); $m !
        (unary, Expm1, "expm1", approximate); $m ! (unary, Log, "log", approximate); $m !
        (unary, Log2, "log2", approximate); $m ! (unary, Log10, "log10", approximate); $m
        ! (unary, Log1p, "log1p", approximate); $m ! (binary, Pow, "pow", approximate);
        $m ! (unary, Rsqrt, "rsqrt", approximate); $m ! (unary, Sin, "sin", approximate);
        $m ! (unary, Cos, "cos", approximate); $m ! (binary, Atan2, "atan2",
        approximate); $m ! (unary, Tanh, "tanh", approximate); $m ! (unary, Erf, "erf",
        approximate); $m ! (unary, Erfc, "erfc", approximate); $m ! (unary, I0, "i0",
        approximate); $m ! (unary, I0e, "i0e", approximate); $m ! (unary, I1, "i1",
        approximate); $m ! (unary, I1e, "i1e", approximate); $m ! (unary, Sigmoid,
        "sigmoid", approximate); $m ! (unary, Silu, "silu", approximate); $m ! (unary,
        Gelu, "gelu", approximate); $m ! (unary, GeluTanh, "gelu_tanh", approximate); $m
        ! (unary, Softplus, "softplus", approximate); $m ! (unary1, Elu, "elu",
        approximate); $m ! (unary, Hardswish, "hardswish", approximate); $m ! (convert,
        Convert, "convert", exact);
    };
}

/// Calls a macro as `m!(shape, Marker, Type, TABLE…);` for each elementwise op and type.
#[macro_export]
macro_rules! for_each_table {
    ($m:ident) => {
        $m ! (clamped, Add, f16, add::F16_ADD, add::F16_ADD_MINMAX); $m ! (clamped, Add,
        bf16, add::BF16_ADD, add::BF16_ADD_MINMAX); $m ! (clamped, Add, f32,
        add::F32_ADD, add::F32_ADD_MINMAX); $m ! (clamped, Add, f64, add::F64_ADD,
        add::F64_ADD_MINMAX); $m ! (clamped, Sub, f16, sub::F16_SUB,
        sub::F16_SUB_MINMAX); $m ! (clamped, Sub, bf16, sub::BF16_SUB,
        sub::BF16_SUB_MINMAX); $m ! (clamped, Sub, f32, sub::F32_SUB,
        sub::F32_SUB_MINMAX); $m ! (clamped, Sub, f64, sub::F64_SUB,
        sub::F64_SUB_MINMAX); $m ! (clamped, Mul, f16, mul::F16_MUL,
        mul::F16_MUL_MINMAX); $m ! (clamped, Mul, bf16, mul::BF16_MUL,
        mul::BF16_MUL_MINMAX); $m ! (clamped, Mul, f32, mul::F32_MUL,
        mul::F32_MUL_MINMAX); $m ! (clamped, Mul, f64, mul::F64_MUL,
        mul::F64_MUL_MINMAX); $m ! (clamped, Div, f16, div::F16_DIV,
        div::F16_DIV_MINMAX); $m ! (clamped, Div, bf16, div::BF16_DIV,
        div::BF16_DIV_MINMAX); $m ! (clamped, Div, f32, div::F32_DIV,
        div::F32_DIV_MINMAX); $m ! (clamped, Div, f64, div::F64_DIV,
        div::F64_DIV_MINMAX); $m ! (binary, Min, f16, min::F16_MIN); $m ! (binary, Min,
        bf16, min::BF16_MIN); $m ! (binary, Min, f32, min::F32_MIN); $m ! (binary, Min,
        f64, min::F64_MIN); $m ! (binary, Max, f16, max::F16_MAX); $m ! (binary, Max,
        bf16, max::BF16_MAX); $m ! (binary, Max, f32, max::F32_MAX); $m ! (binary, Max,
        f64, max::F64_MAX); $m ! (binary, SqrDiff, f16, sqr_diff::F16_SQR_DIFF); $m !
        (binary, SqrDiff, bf16, sqr_diff::BF16_SQR_DIFF); $m ! (binary, SqrDiff, f32,
        sqr_diff::F32_SQR_DIFF); $m ! (binary, SqrDiff, f64, sqr_diff::F64_SQR_DIFF); $m
        ! (binary, Copysign, f16, copysign::F16_COPYSIGN); $m ! (binary, Copysign, bf16,
        copysign::BF16_COPYSIGN); $m ! (binary, Copysign, f32, copysign::F32_COPYSIGN);
        $m ! (binary, Copysign, f64, copysign::F64_COPYSIGN); $m ! (binary, Prelu, f16,
        prelu::F16_PRELU); $m ! (binary, Prelu, bf16, prelu::BF16_PRELU); $m ! (binary,
        Prelu, f32, prelu::F32_PRELU); $m ! (binary, Prelu, f64, prelu::F64_PRELU); $m !
        (ldexp, Ldexp, f16, ldexp::F16_LDEXP); $m ! (ldexp, Ldexp, bf16,
        ldexp::BF16_LDEXP); $m ! (ldexp, Ldexp, f32, ldexp::F32_LDEXP); $m ! (ldexp,
        Ldexp, f64, ldexp::F64_LDEXP); $m ! (ternary, MulAdd, f16, mul_add::F16_MUL_ADD);
        $m ! (ternary, MulAdd, bf16, mul_add::BF16_MUL_ADD); $m ! (ternary, MulAdd, f32,
        mul_add::F32_MUL_ADD); $m ! (ternary, MulAdd, f64, mul_add::F64_MUL_ADD); $m !
        (unary, Abs, f16, abs::F16_ABS); $m ! (unary, Abs, bf16, abs::BF16_ABS); $m !
        (unary, Abs, f32, abs::F32_ABS); $m ! (unary, Abs, f64, abs::F64_ABS); $m !
        (unary, Neg, f16, neg::F16_NEG); $m ! (unary, Neg, bf16, neg::BF16_NEG); $m !
        (unary, Neg, f32, neg::F32_NEG); $m ! (unary, Neg, f64, neg::F64_NEG); $m !
        (unary, Sqr, f16, sqr::F16_SQR); $m ! (unary, Sqr, bf16, sqr::BF16_SQR); $m !
        (unary, Sqr, f32, sqr::F32_SQR); $m ! (unary, Sqr, f64, sqr::F64_SQR); $m !
        (unary, Sqrt, f16, sqrt::F16_SQRT); $m ! (unary, Sqrt, bf16, sqrt::BF16_SQRT); $m
        ! (unary, Sqrt, f32, sqrt::F32_SQRT); $m ! (unary, Sqrt, f64, sqrt::F64_SQRT); $m
        ! (unary, Recip, f16, recip::F16_RECIP); $m ! (unary, Recip, bf16,
        recip::BF16_RECIP); $m ! (unary, Recip, f32, recip::F32_RECIP); $m ! (unary,
        Recip, f64, recip::F64_RECIP); $m ! (unary, Floor, f16, floor::F16_FLOOR); $m !
        (unary, Floor, bf16, floor::BF16_FLOOR); $m ! (unary, Floor, f32,
        floor::F32_FLOOR); $m ! (unary, Floor, f64, floor::F64_FLOOR); $m ! (unary, Ceil,
        f16, ceil::F16_CEIL); $m ! (unary, Ceil, bf16, ceil::BF16_CEIL); $m ! (unary,
        Ceil, f32, ceil::F32_CEIL); $m ! (unary, Ceil, f64, ceil::F64_CEIL); $m ! (unary,
        Trunc, f16, trunc::F16_TRUNC); $m ! (unary, Trunc, bf16, trunc::BF16_TRUNC); $m !
        (unary, Trunc, f32, trunc::F32_TRUNC); $m ! (unary, Trunc, f64,
        trunc::F64_TRUNC); $m ! (unary, RoundEven, f16, round_even::F16_ROUND_EVEN); $m !
        (unary, RoundEven, bf16, round_even::BF16_ROUND_EVEN); $m ! (unary, RoundEven,
        f32, round_even::F32_ROUND_EVEN); $m ! (unary, RoundEven, f64,
        round_even::F64_ROUND_EVEN); $m ! (unary2, Clamp, f16, clamp::F16_CLAMP); $m !
        (unary2, Clamp, bf16, clamp::BF16_CLAMP); $m ! (unary2, Clamp, f32,
        clamp::F32_CLAMP); $m ! (unary2, Clamp, f64, clamp::F64_CLAMP); $m ! (unary,
        Relu, f16, relu::F16_RELU); $m ! (unary, Relu, bf16, relu::BF16_RELU); $m !
        (unary, Relu, f32, relu::F32_RELU); $m ! (unary, Relu, f64, relu::F64_RELU); $m !
        (unary1, LeakyRelu, f16, leaky_relu::F16_LEAKY_RELU); $m ! (unary1, LeakyRelu,
        bf16, leaky_relu::BF16_LEAKY_RELU); $m ! (unary1, LeakyRelu, f32,
        leaky_relu::F32_LEAKY_RELU); $m ! (unary1, LeakyRelu, f64,
        leaky_relu::F64_LEAKY_RELU); $m ! (unary, Exp, f16, exp::F16_EXP); $m ! (unary,
        Exp, bf16, exp::BF16_EXP); $m ! (unary, Exp, f32, exp::F32_EXP); $m ! (unary,
        Exp, f64, exp::F64_EXP); $m ! (unary, Exp2, f16, exp2::F16_EXP2); $m ! (unary,
        Exp2, bf16, exp2::BF16_EXP2); $m ! (unary, Exp2, f32, exp2::F32_EXP2); $m !
        (unary, Exp2, f64, exp2::F64_EXP2); $m ! (unary, Expm1, f16, expm1::F16_EXPM1);
        $m ! (unary, Expm1, bf16, expm1::BF16_EXPM1); $m ! (unary, Expm1, f32,
        expm1::F32_EXPM1); $m ! (unary, Expm1, f64, expm1::F64_EXPM1); $m ! (unary, Log,
        f16, log::F16_LOG); $m ! (unary, Log, bf16, log::BF16_LOG); $m ! (unary, Log,
        f32, log::F32_LOG); $m ! (unary, Log, f64, log::F64_LOG); $m ! (unary, Log2, f16,
        log2::F16_LOG2); $m ! (unary, Log2, bf16, log2::BF16_LOG2); $m ! (unary, Log2,
        f32, log2::F32_LOG2); $m ! (unary, Log2, f64, log2::F64_LOG2); $m ! (unary,
        Log10, f16, log10::F16_LOG10); $m ! (unary, Log10, bf16, log10::BF16_LOG10); $m !
        (unary, Log10, f32, log10::F32_LOG10); $m ! (unary, Log10, f64,
        log10::F64_LOG10); $m ! (unary, Log1p, f16, log1p::F16_LOG1P); $m ! (unary,
        Log1p, bf16, log1p::BF16_LOG1P); $m ! (unary, Log1p, f32, log1p::F32_LOG1P); $m !
        (unary, Log1p, f64, log1p::F64_LOG1P); $m ! (binary, Pow, f16, pow::F16_POW); $m
        ! (binary, Pow, bf16, pow::BF16_POW); $m ! (binary, Pow, f32, pow::F32_POW); $m !
        (binary, Pow, f64, pow::F64_POW); $m ! (unary, Rsqrt, f16, rsqrt::F16_RSQRT); $m
        ! (unary, Rsqrt, bf16, rsqrt::BF16_RSQRT); $m ! (unary, Rsqrt, f32,
        rsqrt::F32_RSQRT); $m ! (unary, Rsqrt, f64, rsqrt::F64_RSQRT); $m ! (unary, Sin,
        f16, sin::F16_SIN); $m ! (unary, Sin, bf16, sin::BF16_SIN); $m ! (unary, Sin,
        f32, sin::F32_SIN); $m ! (unary, Sin, f64, sin::F64_SIN); $m ! (unary, Cos, f16,
        cos::F16_COS); $m ! (unary, Cos, bf16, cos::BF16_COS); $m ! (unary, Cos, f32,
        cos::F32_COS); $m ! (unary, Cos, f64, cos::F64_COS); $m ! (binary, Atan2, f16,
        atan2::F16_ATAN2); $m ! (binary, Atan2, bf16, atan2::BF16_ATAN2); $m ! (binary,
        Atan2, f32, atan2::F32_ATAN2); $m ! (binary, Atan2, f64, atan2::F64_ATAN2); $m !
        (unary, Tanh, f16, tanh::F16_TANH); $m ! (unary, Tanh, bf16, tanh::BF16_TANH); $m
        ! (unary, Tanh, f32, tanh::F32_TANH); $m ! (unary, Tanh, f64, tanh::F64_TANH); $m
        ! (unary, Erf, f16, erf::F16_ERF); $m ! (unary, Erf, bf16, erf::BF16_ERF); $m !
        (unary, Erf, f32, erf::F32_ERF); $m ! (unary, Erf, f64, erf::F64_ERF); $m !
        (unary, Erfc, f16, erfc::F16_ERFC); $m ! (unary, Erfc, bf16, erfc::BF16_ERFC); $m
        ! (unary, Erfc, f32, erfc::F32_ERFC); $m ! (unary, Erfc, f64, erfc::F64_ERFC); $m
        ! (unary, I0, f16, i0::F16_I0); $m ! (unary, I0, bf16, i0::BF16_I0); $m ! (unary,
        I0, f32, i0::F32_I0); $m ! (unary, I0, f64, i0::F64_I0); $m ! (unary, I0e, f16,
        i0e::F16_I0E); $m ! (unary, I0e, bf16, i0e::BF16_I0E); $m ! (unary, I0e, f32,
        i0e::F32_I0E); $m ! (unary, I0e, f64, i0e::F64_I0E); $m ! (unary, I1, f16,
        i1::F16_I1); $m ! (unary, I1, bf16, i1::BF16_I1); $m ! (unary, I1, f32,
        i1::F32_I1); $m ! (unary, I1, f64, i1::F64_I1); $m ! (unary, I1e, f16,
        i1e::F16_I1E); $m ! (unary, I1e, bf16, i1e::BF16_I1E); $m ! (unary, I1e, f32,
        i1e::F32_I1E); $m ! (unary, I1e, f64, i1e::F64_I1E); $m ! (unary, Sigmoid, f16,
        sigmoid::F16_SIGMOID); $m ! (unary, Sigmoid, bf16, sigmoid::BF16_SIGMOID); $m !
        (unary, Sigmoid, f32, sigmoid::F32_SIGMOID); $m ! (unary, Sigmoid, f64,
        sigmoid::F64_SIGMOID); $m ! (unary, Silu, f16, silu::F16_SILU); $m ! (unary,
        Silu, bf16, silu::BF16_SILU); $m ! (unary, Silu, f32, silu::F32_SILU); $m !
        (unary, Silu, f64, silu::F64_SILU); $m ! (unary, Gelu, f16, gelu::F16_GELU); $m !
        (unary, Gelu, bf16, gelu::BF16_GELU); $m ! (unary, Gelu, f32, gelu::F32_GELU); $m
        ! (unary, Gelu, f64, gelu::F64_GELU); $m ! (unary, GeluTanh, f16,
        gelu_tanh::F16_GELU_TANH); $m ! (unary, GeluTanh, bf16,
        gelu_tanh::BF16_GELU_TANH); $m ! (unary, GeluTanh, f32,
        gelu_tanh::F32_GELU_TANH); $m ! (unary, GeluTanh, f64, gelu_tanh::F64_GELU_TANH);
        $m ! (unary, Softplus, f16, softplus::F16_SOFTPLUS); $m ! (unary, Softplus, bf16,
        softplus::BF16_SOFTPLUS); $m ! (unary, Softplus, f32, softplus::F32_SOFTPLUS); $m
        ! (unary, Softplus, f64, softplus::F64_SOFTPLUS); $m ! (unary1, Elu, f16,
        elu::F16_ELU); $m ! (unary1, Elu, bf16, elu::BF16_ELU); $m ! (unary1, Elu, f32,
        elu::F32_ELU); $m ! (unary1, Elu, f64, elu::F64_ELU); $m ! (unary, Hardswish,
        f16, hardswish::F16_HARDSWISH); $m ! (unary, Hardswish, bf16,
        hardswish::BF16_HARDSWISH); $m ! (unary, Hardswish, f32,
        hardswish::F32_HARDSWISH); $m ! (unary, Hardswish, f64,
        hardswish::F64_HARDSWISH); $m ! (convert, Convert, (f16, f16),
        convert::F16_CONVERT_F16); $m ! (convert, Convert, (bf16, f16),
        convert::F16_CONVERT_BF16); $m ! (convert, Convert, (f32, f16),
        convert::F16_CONVERT_F32); $m ! (convert, Convert, (f64, f16),
        convert::F16_CONVERT_F64); $m ! (convert, Convert, (f16, bf16),
        convert::BF16_CONVERT_F16); $m ! (convert, Convert, (bf16, bf16),
        convert::BF16_CONVERT_BF16); $m ! (convert, Convert, (f32, bf16),
        convert::BF16_CONVERT_F32); $m ! (convert, Convert, (f64, bf16),
        convert::BF16_CONVERT_F64); $m ! (convert, Convert, (f16, f32),
        convert::F32_CONVERT_F16); $m ! (convert, Convert, (bf16, f32),
        convert::F32_CONVERT_BF16); $m ! (convert, Convert, (f32, f32),
        convert::F32_CONVERT_F32); $m ! (convert, Convert, (f64, f32),
        convert::F32_CONVERT_F64); $m ! (convert, Convert, (f16, f64),
        convert::F64_CONVERT_F16); $m ! (convert, Convert, (bf16, f64),
        convert::F64_CONVERT_BF16); $m ! (convert, Convert, (f32, f64),
        convert::F64_CONVERT_F32); $m ! (convert, Convert, (f64, f64),
        convert::F64_CONVERT_F64);
    };
}
