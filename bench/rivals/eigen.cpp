// Eigen's array expressions as C functions named <type>_<op>. install-peers compiles this once per ISA.
#include <Eigen/Core>
#include <unsupported/Eigen/SpecialFunctions>

using namespace Eigen;
using f16 = half;
using bf16 = bfloat16;
using f32 = float;
using f64 = double;
template <class T> using Slice = Map<Array<T, Dynamic, 1>>;

// Returns whether Eigen has SIMD code for the expression; for some it loops over a scalar function.
template <class T, class E> bool assign(Slice<T> y, const E &expression) {
  y = expression;
  return internal::evaluator<E>::Flags & PacketAccessBit;
}

// Without `flatten`, GCC leaves a call for each 16-bit packet.
#define KERNEL(X, Y, name, ...)                                                                    \
  extern "C" __attribute__((flatten)) bool Y##_##name(Index n, X *const *in, Y *y, const f32 *k) { \
    using T = Y;                                                                                   \
    const Slice<X> a(in[0], n), b(in[1], n), c(in[2], n);                                          \
    return assign(Slice<Y>(y, n), __VA_ARGS__);                                                    \
  }
#define OP(name, ...)                   \
  KERNEL(f16, f16, name, __VA_ARGS__)   \
  KERNEL(bf16, bf16, name, __VA_ARGS__) \
  KERNEL(f32, f32, name, __VA_ARGS__)   \
  KERNEL(f64, f64, name, __VA_ARGS__)
#define CLAMP(x) (x).max(T(k[0])).min(T(k[1]))
#define ARITHMETIC(name, op) OP(name, a op b) OP(name##c, a op b[0]) OP(name##_minmax, CLAMP(a op b))
#define CONVERT(X, Y) KERNEL(X, Y, convert_##X, a.cast<Y>())

ARITHMETIC(add, +)
ARITHMETIC(sub, -)
ARITHMETIC(mul, *)
ARITHMETIC(div, /)
OP(rdivc_minmax, CLAMP(a[0] / b))
OP(min, a.min(b))
OP(max, a.max(b))
OP(sqr_diff, (a - b).square())
OP(prelu, a.max(T(0)) + a.min(T(0)) * b)
OP(mul_add, a * b + c)
OP(abs, a.abs())
OP(neg, -a)
OP(sqr, a.square())
OP(sqrt, a.sqrt())
OP(recip, a.inverse())
OP(floor, a.floor())
OP(ceil, a.ceil())
OP(round_even, a.rint())
OP(clamp, CLAMP(a))
OP(relu, a.max(T(0)))
OP(leaky_relu, a.max(a * T(k[0])))

OP(exp, a.exp())
OP(expm1, a.expm1())
OP(log, a.log())
OP(log2, a.log2())
OP(log1p, a.log1p())
OP(pow, a.pow(b))
OP(rsqrt, a.rsqrt())
OP(sin, a.sin())
OP(cos, a.cos())
OP(tanh, a.tanh())
OP(erf, a.erf())
OP(erfc, a.erfc())
OP(i0, bessel_i0(a))
OP(i0e, bessel_i0e(a))
OP(i1, bessel_i1(a))
OP(i1e, bessel_i1e(a))

OP(sigmoid, a.logistic())
OP(silu, a * a.logistic())
OP(gelu, T(0.5) * a * (T(1) + (a * T(M_SQRT1_2)).erf()))
OP(gelu_tanh, T(0.5) * a * (T(1) + (T(M_SQRT1_2 * M_2_SQRTPI) * (a + T(0.044715) * a.cube())).tanh()))
OP(softplus, a.max(T(0)) + (-a.abs()).exp().log1p())
OP(elu, a.max(T(0)) + T(k[0]) * a.min(T(0)).expm1())
OP(hardswish, a * (a + T(3)).max(T(0)).min(T(6)) * T(1.0 / 6))

CONVERT(f16, f32)
CONVERT(f32, f16)
CONVERT(bf16, f32)
CONVERT(f32, bf16)
CONVERT(f64, f32)
CONVERT(f32, f64)
