/* Written by `cargo run -p codegen` from templates/listings/ukernel.h.tera. Do not edit. */

/* ukernel: SIMD kernels that are right on every input, chosen for the CPU at run time.
 *
 * An elementwise function is named ukernel_<type>_<op>[_fast], and writes n results to y. After the op,
 * "c" makes the second operand a scalar, and "_minmax" clamps the result; "r" before and "c" after make the
 * first operand a scalar. It returns UKERNEL_OK, or else an error and leaves y untouched.
 *
 * Each array has n elements, and either is y itself or does not overlap it. With n = 0, pointers may be null.
 * A function with two results writes the first to `first`, which is apart from y and otherwise like it.
 * y need not be initialised. Every function may be called from any thread, and none needs a setup call.
 *
 * On x86-64 and aarch64, flush-to-zero, the rounding mode and traps change no result. A call leaves those
 * settings and the exception flags as it found them.
 */
#ifndef UKERNEL_H
#define UKERNEL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define UKERNEL_VERSION "0.1.0"

/* The bits of an IEEE half-precision number, and of a bfloat16. */
typedef uint16_t ukernel_f16;
typedef uint16_t ukernel_bf16;

enum ukernel_status {
    UKERNEL_OK = 0,
    UKERNEL_NULL_POINTER = -1,
    UKERNEL_MISALIGNED = -2,
    UKERNEL_TOO_LARGE = -3,
    UKERNEL_OVERLAP = -4,
    UKERNEL_BAD_BOUNDS = -5,
    UKERNEL_INTERNAL = -6
};

/* What a status means. This string and the next two are static. */
const char *ukernel_status_message(int status);

/* The library's version, to compare with UKERNEL_VERSION. */
const char *ukernel_version(void);

/* The instruction set in use: "avx512", "avx2", "neon", "simd128" or "scalar". */
const char *ukernel_isa(void);

/* y[r][o] = bias[o] + the sum over c of x[r][c] * w[o][c], added in that order in double and rounded once.
 *
 * x is rows by in, w is out by in and y is rows by out, all row-major. Lengths and strides count elements.
 * Returns 0, or -1 with y untouched if a pointer is null or misaligned, a dimension is zero, a stride is less
 * than its width, a buffer is too short, an element in use is NaN or infinite, or a total exceeds FLT_MAX.
 * y may overlap the operands, which count as they were before the call.
 */
int linear_rows_checked_f32(const float *x, size_t x_len, size_t x_stride,
                            const float *w, size_t w_len, size_t w_stride,
                            const float *bias, size_t bias_len,
                            float *y, size_t y_len, size_t y_stride,
                            size_t rows, size_t in, size_t out);

/* add: `a + b`. Correctly rounded. */
int ukernel_f16_add(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_addc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_add_minmax(const ukernel_f16 *a, const ukernel_f16 *b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_f16_addc_minmax(const ukernel_f16 *a, ukernel_f16 b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_bf16_add(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_addc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_add_minmax(const ukernel_bf16 *a, const ukernel_bf16 *b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_bf16_addc_minmax(const ukernel_bf16 *a, ukernel_bf16 b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_f32_add(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_addc(const float *a, float b, float *y, size_t n);
int ukernel_f32_add_minmax(const float *a, const float *b, float min, float max, float *y, size_t n);
int ukernel_f32_addc_minmax(const float *a, float b, float min, float max, float *y, size_t n);
int ukernel_f64_add(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_addc(const double *a, double b, double *y, size_t n);
int ukernel_f64_add_minmax(const double *a, const double *b, double min, double max, double *y, size_t n);
int ukernel_f64_addc_minmax(const double *a, double b, double min, double max, double *y, size_t n);

/* sub: `a − b`. Correctly rounded. */
int ukernel_f16_sub(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_subc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_rsubc(ukernel_f16 a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_sub_minmax(const ukernel_f16 *a, const ukernel_f16 *b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_f16_subc_minmax(const ukernel_f16 *a, ukernel_f16 b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_f16_rsubc_minmax(ukernel_f16 a, const ukernel_f16 *b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_bf16_sub(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_subc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rsubc(ukernel_bf16 a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_sub_minmax(const ukernel_bf16 *a, const ukernel_bf16 *b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_bf16_subc_minmax(const ukernel_bf16 *a, ukernel_bf16 b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rsubc_minmax(ukernel_bf16 a, const ukernel_bf16 *b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_f32_sub(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_subc(const float *a, float b, float *y, size_t n);
int ukernel_f32_rsubc(float a, const float *b, float *y, size_t n);
int ukernel_f32_sub_minmax(const float *a, const float *b, float min, float max, float *y, size_t n);
int ukernel_f32_subc_minmax(const float *a, float b, float min, float max, float *y, size_t n);
int ukernel_f32_rsubc_minmax(float a, const float *b, float min, float max, float *y, size_t n);
int ukernel_f64_sub(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_subc(const double *a, double b, double *y, size_t n);
int ukernel_f64_rsubc(double a, const double *b, double *y, size_t n);
int ukernel_f64_sub_minmax(const double *a, const double *b, double min, double max, double *y, size_t n);
int ukernel_f64_subc_minmax(const double *a, double b, double min, double max, double *y, size_t n);
int ukernel_f64_rsubc_minmax(double a, const double *b, double min, double max, double *y, size_t n);

/* mul: `a · b`. Correctly rounded. */
int ukernel_f16_mul(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_mulc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_mul_minmax(const ukernel_f16 *a, const ukernel_f16 *b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_f16_mulc_minmax(const ukernel_f16 *a, ukernel_f16 b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_bf16_mul(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_mulc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_mul_minmax(const ukernel_bf16 *a, const ukernel_bf16 *b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_bf16_mulc_minmax(const ukernel_bf16 *a, ukernel_bf16 b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_f32_mul(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_mulc(const float *a, float b, float *y, size_t n);
int ukernel_f32_mul_minmax(const float *a, const float *b, float min, float max, float *y, size_t n);
int ukernel_f32_mulc_minmax(const float *a, float b, float min, float max, float *y, size_t n);
int ukernel_f64_mul(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_mulc(const double *a, double b, double *y, size_t n);
int ukernel_f64_mul_minmax(const double *a, const double *b, double min, double max, double *y, size_t n);
int ukernel_f64_mulc_minmax(const double *a, double b, double min, double max, double *y, size_t n);

/* div: `a / b`. Correctly rounded. */
int ukernel_f16_div(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_divc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_rdivc(ukernel_f16 a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_div_minmax(const ukernel_f16 *a, const ukernel_f16 *b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_f16_divc_minmax(const ukernel_f16 *a, ukernel_f16 b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_f16_rdivc_minmax(ukernel_f16 a, const ukernel_f16 *b, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_bf16_div(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_divc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rdivc(ukernel_bf16 a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_div_minmax(const ukernel_bf16 *a, const ukernel_bf16 *b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_bf16_divc_minmax(const ukernel_bf16 *a, ukernel_bf16 b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rdivc_minmax(ukernel_bf16 a, const ukernel_bf16 *b, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_f32_div(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_divc(const float *a, float b, float *y, size_t n);
int ukernel_f32_rdivc(float a, const float *b, float *y, size_t n);
int ukernel_f32_div_minmax(const float *a, const float *b, float min, float max, float *y, size_t n);
int ukernel_f32_divc_minmax(const float *a, float b, float min, float max, float *y, size_t n);
int ukernel_f32_rdivc_minmax(float a, const float *b, float min, float max, float *y, size_t n);
int ukernel_f64_div(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_divc(const double *a, double b, double *y, size_t n);
int ukernel_f64_rdivc(double a, const double *b, double *y, size_t n);
int ukernel_f64_div_minmax(const double *a, const double *b, double min, double max, double *y, size_t n);
int ukernel_f64_divc_minmax(const double *a, double b, double min, double max, double *y, size_t n);
int ukernel_f64_rdivc_minmax(double a, const double *b, double min, double max, double *y, size_t n);

/* min: The lesser of `a` and `b`. Correctly rounded.
 * NaN if either is NaN; −0 is below +0. */
int ukernel_f16_min(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_minc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_bf16_min(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_minc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_f32_min(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_minc(const float *a, float b, float *y, size_t n);
int ukernel_f64_min(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_minc(const double *a, double b, double *y, size_t n);

/* max: The greater of `a` and `b`. Correctly rounded.
 * NaN if either is NaN; −0 is below +0. */
int ukernel_f16_max(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_maxc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_bf16_max(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_maxc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_f32_max(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_maxc(const float *a, float b, float *y, size_t n);
int ukernel_f64_max(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_maxc(const double *a, double b, double *y, size_t n);

/* fmod: The remainder of `a / b` with the sign of `a`, like `%`. Correctly rounded.
 * NaN if `a` is infinite or `b` is zero, and `a` if only `b` is infinite. */
int ukernel_f16_fmod(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_fmodc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_rfmodc(ukernel_f16 a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_bf16_fmod(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_fmodc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rfmodc(ukernel_bf16 a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_f32_fmod(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_fmodc(const float *a, float b, float *y, size_t n);
int ukernel_f32_rfmodc(float a, const float *b, float *y, size_t n);
int ukernel_f64_fmod(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_fmodc(const double *a, double b, double *y, size_t n);
int ukernel_f64_rfmodc(double a, const double *b, double *y, size_t n);

/* sqr_diff: `(a − b)²`. Correctly rounded.
 * The difference is rounded to the element type, and then its square. */
int ukernel_f16_sqr_diff(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_sqr_diffc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_bf16_sqr_diff(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_sqr_diffc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_f32_sqr_diff(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_sqr_diffc(const float *a, float b, float *y, size_t n);
int ukernel_f64_sqr_diff(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_sqr_diffc(const double *a, double b, double *y, size_t n);

/* copysign: The magnitude of `a` with the sign of `b`. Correctly rounded.
 * Of a NaN in `b`, only the sign counts. A NaN in `a` gets that sign. */
int ukernel_f16_copysign(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_copysignc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_rcopysignc(ukernel_f16 a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_bf16_copysign(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_copysignc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rcopysignc(ukernel_bf16 a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_f32_copysign(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_copysignc(const float *a, float b, float *y, size_t n);
int ukernel_f32_rcopysignc(float a, const float *b, float *y, size_t n);
int ukernel_f64_copysign(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_copysignc(const double *a, double b, double *y, size_t n);
int ukernel_f64_rcopysignc(double a, const double *b, double *y, size_t n);

/* prelu: `a · b` where `a < 0`, and `a` elsewhere. Correctly rounded.
 * NaN if either is NaN. */
int ukernel_f16_prelu(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_preluc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_rpreluc(ukernel_f16 a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_bf16_prelu(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_preluc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rpreluc(ukernel_bf16 a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_f32_prelu(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_preluc(const float *a, float b, float *y, size_t n);
int ukernel_f32_rpreluc(float a, const float *b, float *y, size_t n);
int ukernel_f64_prelu(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_preluc(const double *a, double b, double *y, size_t n);
int ukernel_f64_rpreluc(double a, const double *b, double *y, size_t n);

/* ldexp: `a · 2ᵇ`, where `b` is an `i32`. Correctly rounded.
 * Rounded once for every `b`, subnormal inputs and results included. */
int ukernel_f16_ldexp(const ukernel_f16 *a, const int32_t *b, ukernel_f16 *y, size_t n);
int ukernel_f16_ldexpc(const ukernel_f16 *a, int32_t b, ukernel_f16 *y, size_t n);
int ukernel_f16_rldexpc(ukernel_f16 a, const int32_t *b, ukernel_f16 *y, size_t n);
int ukernel_bf16_ldexp(const ukernel_bf16 *a, const int32_t *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_ldexpc(const ukernel_bf16 *a, int32_t b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rldexpc(ukernel_bf16 a, const int32_t *b, ukernel_bf16 *y, size_t n);
int ukernel_f32_ldexp(const float *a, const int32_t *b, float *y, size_t n);
int ukernel_f32_ldexpc(const float *a, int32_t b, float *y, size_t n);
int ukernel_f32_rldexpc(float a, const int32_t *b, float *y, size_t n);
int ukernel_f64_ldexp(const double *a, const int32_t *b, double *y, size_t n);
int ukernel_f64_ldexpc(const double *a, int32_t b, double *y, size_t n);
int ukernel_f64_rldexpc(double a, const int32_t *b, double *y, size_t n);

/* mul_add: `a · b + c`, rounded once. Correctly rounded. */
int ukernel_f16_mul_add(const ukernel_f16 *a, const ukernel_f16 *b, const ukernel_f16 *c, ukernel_f16 *y, size_t n);
int ukernel_bf16_mul_add(const ukernel_bf16 *a, const ukernel_bf16 *b, const ukernel_bf16 *c, ukernel_bf16 *y, size_t n);
int ukernel_f32_mul_add(const float *a, const float *b, const float *c, float *y, size_t n);
int ukernel_f64_mul_add(const double *a, const double *b, const double *c, double *y, size_t n);

/* abs: The magnitude of `x`. Correctly rounded. */
int ukernel_f16_abs(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_abs(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_abs(const float *x, float *y, size_t n);
int ukernel_f64_abs(const double *x, double *y, size_t n);

/* neg: `−x`. Correctly rounded.
 * A NaN's sign flips too. */
int ukernel_f16_neg(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_neg(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_neg(const float *x, float *y, size_t n);
int ukernel_f64_neg(const double *x, double *y, size_t n);

/* sqr: `x²`. Correctly rounded. */
int ukernel_f16_sqr(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_sqr(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_sqr(const float *x, float *y, size_t n);
int ukernel_f64_sqr(const double *x, double *y, size_t n);

/* sqrt: `√x`. Correctly rounded.
 * NaN below zero; −0 stays −0. */
int ukernel_f16_sqrt(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_sqrt(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_sqrt(const float *x, float *y, size_t n);
int ukernel_f64_sqrt(const double *x, double *y, size_t n);

/* recip: `1 / x`. Correctly rounded. */
int ukernel_f16_recip(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_recip(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_recip(const float *x, float *y, size_t n);
int ukernel_f64_recip(const double *x, double *y, size_t n);

/* floor: The integer at or below `x`. Correctly rounded. */
int ukernel_f16_floor(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_floor(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_floor(const float *x, float *y, size_t n);
int ukernel_f64_floor(const double *x, double *y, size_t n);

/* ceil: The integer at or above `x`. Correctly rounded. */
int ukernel_f16_ceil(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_ceil(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_ceil(const float *x, float *y, size_t n);
int ukernel_f64_ceil(const double *x, double *y, size_t n);

/* trunc: `x` without its fraction. Correctly rounded. */
int ukernel_f16_trunc(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_trunc(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_trunc(const float *x, float *y, size_t n);
int ukernel_f64_trunc(const double *x, double *y, size_t n);

/* round_even: The nearest integer, ties to even. Correctly rounded. */
int ukernel_f16_round_even(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_round_even(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_round_even(const float *x, float *y, size_t n);
int ukernel_f64_round_even(const double *x, double *y, size_t n);

/* round: The nearest integer, ties away from zero. Correctly rounded. */
int ukernel_f16_round(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_round(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_round(const float *x, float *y, size_t n);
int ukernel_f64_round(const double *x, double *y, size_t n);

/* sign: 1 above zero, and −1 below. Correctly rounded.
 * ±0 and NaN pass through. */
int ukernel_f16_sign(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_sign(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_sign(const float *x, float *y, size_t n);
int ukernel_f64_sign(const double *x, double *y, size_t n);

/* clamp: `x` cut to `[min, max]`, like `f32::clamp`. Correctly rounded.
 * NaN passes through. A NaN bound, or `min > max`, is an error. */
int ukernel_f16_clamp(const ukernel_f16 *x, float min, float max, ukernel_f16 *y, size_t n);
int ukernel_bf16_clamp(const ukernel_bf16 *x, float min, float max, ukernel_bf16 *y, size_t n);
int ukernel_f32_clamp(const float *x, float min, float max, float *y, size_t n);
int ukernel_f64_clamp(const double *x, double min, double max, double *y, size_t n);

/* relu: 0 where `x < 0`, and `x` elsewhere. Correctly rounded.
 * NaN and −0 pass through. */
int ukernel_f16_relu(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_relu(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_relu(const float *x, float *y, size_t n);
int ukernel_f64_relu(const double *x, double *y, size_t n);

/* leaky_relu: `alpha · x` where `x < 0`, and `x` elsewhere. Correctly rounded. */
int ukernel_f16_leaky_relu(const ukernel_f16 *x, float alpha, ukernel_f16 *y, size_t n);
int ukernel_bf16_leaky_relu(const ukernel_bf16 *x, float alpha, ukernel_bf16 *y, size_t n);
int ukernel_f32_leaky_relu(const float *x, float alpha, float *y, size_t n);
int ukernel_f64_leaky_relu(const double *x, double alpha, double *y, size_t n);

/* exp: `eˣ`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * 1 at ±0, +0 at −∞, and finite as long as the true value is. */
int ukernel_f16_exp(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_exp(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_exp(const float *x, float *y, size_t n);
int ukernel_f32_exp_fast(const float *x, float *y, size_t n);
int ukernel_f64_exp(const double *x, double *y, size_t n);
int ukernel_f64_exp_fast(const double *x, double *y, size_t n);

/* exp2: `2ˣ`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Exact at integers, and +0 at −∞. */
int ukernel_f16_exp2(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_exp2(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_exp2(const float *x, float *y, size_t n);
int ukernel_f32_exp2_fast(const float *x, float *y, size_t n);
int ukernel_f64_exp2(const double *x, double *y, size_t n);
int ukernel_f64_exp2_fast(const double *x, double *y, size_t n);

/* exp10: `10ˣ`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * 1 at ±0, and +0 at −∞. */
int ukernel_f16_exp10(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_exp10(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_exp10(const float *x, float *y, size_t n);
int ukernel_f32_exp10_fast(const float *x, float *y, size_t n);
int ukernel_f64_exp10(const double *x, double *y, size_t n);
int ukernel_f64_exp10_fast(const double *x, double *y, size_t n);

/* expm1: `eˣ − 1`, accurate near 0. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Zero keeps its sign; −1 at −∞. */
int ukernel_f16_expm1(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_expm1(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_expm1(const float *x, float *y, size_t n);
int ukernel_f32_expm1_fast(const float *x, float *y, size_t n);
int ukernel_f64_expm1(const double *x, double *y, size_t n);
int ukernel_f64_expm1_fast(const double *x, double *y, size_t n);

/* log: The natural logarithm. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * +0 at 1, −∞ at ±0, and NaN below zero. */
int ukernel_f16_log(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_log(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_log(const float *x, float *y, size_t n);
int ukernel_f32_log_fast(const float *x, float *y, size_t n);
int ukernel_f64_log(const double *x, double *y, size_t n);
int ukernel_f64_log_fast(const double *x, double *y, size_t n);

/* log2: The logarithm to base 2. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Exact at powers of two, −∞ at ±0, and NaN below zero. */
int ukernel_f16_log2(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_log2(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_log2(const float *x, float *y, size_t n);
int ukernel_f32_log2_fast(const float *x, float *y, size_t n);
int ukernel_f64_log2(const double *x, double *y, size_t n);
int ukernel_f64_log2_fast(const double *x, double *y, size_t n);

/* log10: The logarithm to base 10. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * +0 at 1, −∞ at ±0, and NaN below zero. */
int ukernel_f16_log10(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_log10(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_log10(const float *x, float *y, size_t n);
int ukernel_f32_log10_fast(const float *x, float *y, size_t n);
int ukernel_f64_log10(const double *x, double *y, size_t n);
int ukernel_f64_log10_fast(const double *x, double *y, size_t n);

/* log1p: `log(1 + x)`, accurate near 0. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Zero keeps its sign; −∞ at −1, and NaN below it. */
int ukernel_f16_log1p(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_log1p(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_log1p(const float *x, float *y, size_t n);
int ukernel_f32_log1p_fast(const float *x, float *y, size_t n);
int ukernel_f64_log1p(const double *x, double *y, size_t n);
int ukernel_f64_log1p_fast(const double *x, double *y, size_t n);

/* pow: `a` to the power `b`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * C99's special cases: 1 if `b` is 0 or `a` is 1, even beside NaN; NaN for a finite `a < 0` unless `b` is whole. */
int ukernel_f16_pow(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_powc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_rpowc(ukernel_f16 a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_bf16_pow(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_powc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_rpowc(ukernel_bf16 a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_f32_pow(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_pow_fast(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_powc(const float *a, float b, float *y, size_t n);
int ukernel_f32_powc_fast(const float *a, float b, float *y, size_t n);
int ukernel_f32_rpowc(float a, const float *b, float *y, size_t n);
int ukernel_f32_rpowc_fast(float a, const float *b, float *y, size_t n);
int ukernel_f64_pow(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_pow_fast(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_powc(const double *a, double b, double *y, size_t n);
int ukernel_f64_powc_fast(const double *a, double b, double *y, size_t n);
int ukernel_f64_rpowc(double a, const double *b, double *y, size_t n);
int ukernel_f64_rpowc_fast(double a, const double *b, double *y, size_t n);

/* rsqrt: `1 / √x`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * ±∞ at ±0, +0 at +∞, and NaN below zero. */
int ukernel_f16_rsqrt(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_rsqrt(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_rsqrt(const float *x, float *y, size_t n);
int ukernel_f32_rsqrt_fast(const float *x, float *y, size_t n);
int ukernel_f64_rsqrt(const double *x, double *y, size_t n);
int ukernel_f64_rsqrt_fast(const double *x, double *y, size_t n);

/* cbrt: The cube root. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd. */
int ukernel_f16_cbrt(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_cbrt(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_cbrt(const float *x, float *y, size_t n);
int ukernel_f32_cbrt_fast(const float *x, float *y, size_t n);
int ukernel_f64_cbrt(const double *x, double *y, size_t n);
int ukernel_f64_cbrt_fast(const double *x, double *y, size_t n);

/* hypot: `√(a² + b²)`, with no early overflow or underflow. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * +∞ if either is infinite, even beside NaN. */
int ukernel_f16_hypot(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_hypotc(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_bf16_hypot(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_hypotc(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_f32_hypot(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_hypot_fast(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_hypotc(const float *a, float b, float *y, size_t n);
int ukernel_f32_hypotc_fast(const float *a, float b, float *y, size_t n);
int ukernel_f64_hypot(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_hypot_fast(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_hypotc(const double *a, double b, double *y, size_t n);
int ukernel_f64_hypotc_fast(const double *a, double b, double *y, size_t n);

/* sin: The sine of `x` radians. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly. */
int ukernel_f16_sin(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_sin(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_sin(const float *x, float *y, size_t n);
int ukernel_f32_sin_fast(const float *x, float *y, size_t n);
int ukernel_f64_sin(const double *x, double *y, size_t n);
int ukernel_f64_sin_fast(const double *x, double *y, size_t n);

/* cos: The cosine of `x` radians. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Even, within `[−1, 1]`, and NaN at ±∞. Huge arguments are reduced exactly. */
int ukernel_f16_cos(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_cos(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_cos(const float *x, float *y, size_t n);
int ukernel_f32_cos_fast(const float *x, float *y, size_t n);
int ukernel_f64_cos(const double *x, double *y, size_t n);
int ukernel_f64_cos_fast(const double *x, double *y, size_t n);

/* tan: The tangent of `x` radians. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, and NaN at ±∞. Huge arguments are reduced exactly. */
int ukernel_f16_tan(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_tan(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_tan(const float *x, float *y, size_t n);
int ukernel_f32_tan_fast(const float *x, float *y, size_t n);
int ukernel_f64_tan(const double *x, double *y, size_t n);
int ukernel_f64_tan_fast(const double *x, double *y, size_t n);

/* sin_pi: `sin(π x)`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, within `[−1, 1]`, +0 at the positive integers, and NaN at ±∞. */
int ukernel_f16_sin_pi(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_sin_pi(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_sin_pi(const float *x, float *y, size_t n);
int ukernel_f32_sin_pi_fast(const float *x, float *y, size_t n);
int ukernel_f64_sin_pi(const double *x, double *y, size_t n);
int ukernel_f64_sin_pi_fast(const double *x, double *y, size_t n);

/* cos_pi: `cos(π x)`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Even, within `[−1, 1]`, +0 halfway between integers, and NaN at ±∞. */
int ukernel_f16_cos_pi(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_cos_pi(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_cos_pi(const float *x, float *y, size_t n);
int ukernel_f32_cos_pi_fast(const float *x, float *y, size_t n);
int ukernel_f64_cos_pi(const double *x, double *y, size_t n);
int ukernel_f64_cos_pi_fast(const double *x, double *y, size_t n);

/* asin: The arcsine, in radians. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, within `[−π/2, π/2]`, and NaN outside `[−1, 1]`. */
int ukernel_f16_asin(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_asin(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_asin(const float *x, float *y, size_t n);
int ukernel_f32_asin_fast(const float *x, float *y, size_t n);
int ukernel_f64_asin(const double *x, double *y, size_t n);
int ukernel_f64_asin_fast(const double *x, double *y, size_t n);

/* acos: The arccosine, in radians. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Within `[0, π]`, +0 at 1, and NaN outside `[−1, 1]`. */
int ukernel_f16_acos(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_acos(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_acos(const float *x, float *y, size_t n);
int ukernel_f32_acos_fast(const float *x, float *y, size_t n);
int ukernel_f64_acos(const double *x, double *y, size_t n);
int ukernel_f64_acos_fast(const double *x, double *y, size_t n);

/* atan: The arctangent, in radians. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, and ±π/2 at ±∞. */
int ukernel_f16_atan(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_atan(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_atan(const float *x, float *y, size_t n);
int ukernel_f32_atan_fast(const float *x, float *y, size_t n);
int ukernel_f64_atan(const double *x, double *y, size_t n);
int ukernel_f64_atan_fast(const double *x, double *y, size_t n);

/* atan2: The angle of the point `(b, a)`, in radians. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * C99's special cases: it has the sign of `a`, and the sign of a zero `b` counts. */
int ukernel_f16_atan2(const ukernel_f16 *a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_f16_atan2c(const ukernel_f16 *a, ukernel_f16 b, ukernel_f16 *y, size_t n);
int ukernel_f16_ratan2c(ukernel_f16 a, const ukernel_f16 *b, ukernel_f16 *y, size_t n);
int ukernel_bf16_atan2(const ukernel_bf16 *a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_atan2c(const ukernel_bf16 *a, ukernel_bf16 b, ukernel_bf16 *y, size_t n);
int ukernel_bf16_ratan2c(ukernel_bf16 a, const ukernel_bf16 *b, ukernel_bf16 *y, size_t n);
int ukernel_f32_atan2(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_atan2_fast(const float *a, const float *b, float *y, size_t n);
int ukernel_f32_atan2c(const float *a, float b, float *y, size_t n);
int ukernel_f32_atan2c_fast(const float *a, float b, float *y, size_t n);
int ukernel_f32_ratan2c(float a, const float *b, float *y, size_t n);
int ukernel_f32_ratan2c_fast(float a, const float *b, float *y, size_t n);
int ukernel_f64_atan2(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_atan2_fast(const double *a, const double *b, double *y, size_t n);
int ukernel_f64_atan2c(const double *a, double b, double *y, size_t n);
int ukernel_f64_atan2c_fast(const double *a, double b, double *y, size_t n);
int ukernel_f64_ratan2c(double a, const double *b, double *y, size_t n);
int ukernel_f64_ratan2c_fast(double a, const double *b, double *y, size_t n);

/* sinh: The hyperbolic sine. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, and finite as long as the true value is. */
int ukernel_f16_sinh(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_sinh(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_sinh(const float *x, float *y, size_t n);
int ukernel_f32_sinh_fast(const float *x, float *y, size_t n);
int ukernel_f64_sinh(const double *x, double *y, size_t n);
int ukernel_f64_sinh_fast(const double *x, double *y, size_t n);

/* cosh: The hyperbolic cosine. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Even, at least 1, and finite as long as the true value is. */
int ukernel_f16_cosh(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_cosh(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_cosh(const float *x, float *y, size_t n);
int ukernel_f32_cosh_fast(const float *x, float *y, size_t n);
int ukernel_f64_cosh(const double *x, double *y, size_t n);
int ukernel_f64_cosh_fast(const double *x, double *y, size_t n);

/* tanh: The hyperbolic tangent. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, within `[−1, 1]`, and ±1 at ±∞. */
int ukernel_f16_tanh(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_tanh(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_tanh(const float *x, float *y, size_t n);
int ukernel_f32_tanh_fast(const float *x, float *y, size_t n);
int ukernel_f64_tanh(const double *x, double *y, size_t n);
int ukernel_f64_tanh_fast(const double *x, double *y, size_t n);

/* asinh: The inverse hyperbolic sine. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd. */
int ukernel_f16_asinh(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_asinh(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_asinh(const float *x, float *y, size_t n);
int ukernel_f32_asinh_fast(const float *x, float *y, size_t n);
int ukernel_f64_asinh(const double *x, double *y, size_t n);
int ukernel_f64_asinh_fast(const double *x, double *y, size_t n);

/* acosh: The inverse hyperbolic cosine. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * +0 at 1, and NaN below it. */
int ukernel_f16_acosh(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_acosh(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_acosh(const float *x, float *y, size_t n);
int ukernel_f32_acosh_fast(const float *x, float *y, size_t n);
int ukernel_f64_acosh(const double *x, double *y, size_t n);
int ukernel_f64_acosh_fast(const double *x, double *y, size_t n);

/* atanh: The inverse hyperbolic tangent. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, ±∞ at ±1, and NaN beyond. */
int ukernel_f16_atanh(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_atanh(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_atanh(const float *x, float *y, size_t n);
int ukernel_f32_atanh_fast(const float *x, float *y, size_t n);
int ukernel_f64_atanh(const double *x, double *y, size_t n);
int ukernel_f64_atanh_fast(const double *x, double *y, size_t n);

/* erf: The error function, `2/√π · ∫₀ˣ exp(−t²) dt`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, within `[−1, 1]`, and ±1 at ±∞. */
int ukernel_f16_erf(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_erf(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_erf(const float *x, float *y, size_t n);
int ukernel_f32_erf_fast(const float *x, float *y, size_t n);
int ukernel_f64_erf(const double *x, double *y, size_t n);
int ukernel_f64_erf_fast(const double *x, double *y, size_t n);

/* erfc: `1 − erf(x)`, accurate in the tail. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Within `[0, 2]`: 2 at −∞ and +0 at +∞. */
int ukernel_f16_erfc(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_erfc(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_erfc(const float *x, float *y, size_t n);
int ukernel_f32_erfc_fast(const float *x, float *y, size_t n);
int ukernel_f64_erfc(const double *x, double *y, size_t n);
int ukernel_f64_erfc_fast(const double *x, double *y, size_t n);

/* erfcx: `exp(x²) · erfc(x)`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * +0 at +∞, +∞ at −∞, and finite as long as the true value is. */
int ukernel_f16_erfcx(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_erfcx(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_erfcx(const float *x, float *y, size_t n);
int ukernel_f32_erfcx_fast(const float *x, float *y, size_t n);
int ukernel_f64_erfcx(const double *x, double *y, size_t n);
int ukernel_f64_erfcx_fast(const double *x, double *y, size_t n);

/* erfinv: The inverse of the error function. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, ±∞ at ±1, and NaN beyond. */
int ukernel_f16_erfinv(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_erfinv(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_erfinv(const float *x, float *y, size_t n);
int ukernel_f32_erfinv_fast(const float *x, float *y, size_t n);
int ukernel_f64_erfinv(const double *x, double *y, size_t n);
int ukernel_f64_erfinv_fast(const double *x, double *y, size_t n);

/* ndtr: The standard normal distribution function, `erfc(−x / √2) / 2`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Within `[0, 1]`: +0 at −∞ and 1 at +∞. */
int ukernel_f16_ndtr(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_ndtr(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_ndtr(const float *x, float *y, size_t n);
int ukernel_f32_ndtr_fast(const float *x, float *y, size_t n);
int ukernel_f64_ndtr(const double *x, double *y, size_t n);
int ukernel_f64_ndtr_fast(const double *x, double *y, size_t n);

/* ndtri: The inverse of the standard normal distribution function. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * −∞ at ±0, +0 at ½, +∞ at 1, and NaN outside `[0, 1]`. */
int ukernel_f16_ndtri(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_ndtri(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_ndtri(const float *x, float *y, size_t n);
int ukernel_f32_ndtri_fast(const float *x, float *y, size_t n);
int ukernel_f64_ndtri(const double *x, double *y, size_t n);
int ukernel_f64_ndtri_fast(const double *x, double *y, size_t n);

/* gamma: The gamma function. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * ±∞ at ±0, NaN at the negative integers and at −∞, and finite as long as the true value is. */
int ukernel_f16_gamma(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_gamma(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_gamma(const float *x, float *y, size_t n);
int ukernel_f32_gamma_fast(const float *x, float *y, size_t n);
int ukernel_f64_gamma(const double *x, double *y, size_t n);
int ukernel_f64_gamma_fast(const double *x, double *y, size_t n);

/* lgamma: `log(abs(gamma(x)))`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * +0 at 1 and 2, and +∞ at ±∞, at ±0 and at the negative integers. */
int ukernel_f16_lgamma(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_lgamma(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_lgamma(const float *x, float *y, size_t n);
int ukernel_f32_lgamma_fast(const float *x, float *y, size_t n);
int ukernel_f64_lgamma(const double *x, double *y, size_t n);
int ukernel_f64_lgamma_fast(const double *x, double *y, size_t n);

/* i0: The modified Bessel function of the first kind, of order 0. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Even, at least 1, +∞ at ±∞, and finite as long as the true value is. */
int ukernel_f16_i0(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_i0(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_i0(const float *x, float *y, size_t n);
int ukernel_f32_i0_fast(const float *x, float *y, size_t n);
int ukernel_f64_i0(const double *x, double *y, size_t n);
int ukernel_f64_i0_fast(const double *x, double *y, size_t n);

/* i0e: `i0(x) · exp(−abs(x))`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Even, within `[0, 1]`, and +0 at ±∞. */
int ukernel_f16_i0e(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_i0e(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_i0e(const float *x, float *y, size_t n);
int ukernel_f32_i0e_fast(const float *x, float *y, size_t n);
int ukernel_f64_i0e(const double *x, double *y, size_t n);
int ukernel_f64_i0e_fast(const double *x, double *y, size_t n);

/* i1: The modified Bessel function of the first kind, of order 1. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, ±∞ at ±∞, and finite as long as the true value is. */
int ukernel_f16_i1(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_i1(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_i1(const float *x, float *y, size_t n);
int ukernel_f32_i1_fast(const float *x, float *y, size_t n);
int ukernel_f64_i1(const double *x, double *y, size_t n);
int ukernel_f64_i1_fast(const double *x, double *y, size_t n);

/* i1e: `i1(x) · exp(−abs(x))`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Odd, and ±0 at ±∞. */
int ukernel_f16_i1e(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_i1e(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_i1e(const float *x, float *y, size_t n);
int ukernel_f32_i1e_fast(const float *x, float *y, size_t n);
int ukernel_f64_i1e(const double *x, double *y, size_t n);
int ukernel_f64_i1e_fast(const double *x, double *y, size_t n);

/* sigmoid: `1 / (1 + exp(−x))`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Within `[0, 1]`: +0 at −∞ and 1 at +∞. */
int ukernel_f16_sigmoid(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_sigmoid(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_sigmoid(const float *x, float *y, size_t n);
int ukernel_f32_sigmoid_fast(const float *x, float *y, size_t n);
int ukernel_f64_sigmoid(const double *x, double *y, size_t n);
int ukernel_f64_sigmoid_fast(const double *x, double *y, size_t n);

/* log_sigmoid: `log(sigmoid(x))`, which is `−softplus(−x)`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Never positive: −∞ at −∞ and −0 at +∞. */
int ukernel_f16_log_sigmoid(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_log_sigmoid(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_log_sigmoid(const float *x, float *y, size_t n);
int ukernel_f32_log_sigmoid_fast(const float *x, float *y, size_t n);
int ukernel_f64_log_sigmoid(const double *x, double *y, size_t n);
int ukernel_f64_log_sigmoid_fast(const double *x, double *y, size_t n);

/* logit: `log(x / (1 − x))`, the inverse of the sigmoid. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * −∞ at ±0, +0 at ½, +∞ at 1, and NaN outside `[0, 1]`. */
int ukernel_f16_logit(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_logit(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_logit(const float *x, float *y, size_t n);
int ukernel_f32_logit_fast(const float *x, float *y, size_t n);
int ukernel_f64_logit(const double *x, double *y, size_t n);
int ukernel_f64_logit_fast(const double *x, double *y, size_t n);

/* silu: `x · sigmoid(x)`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * −0 at −∞ and +∞ at +∞. */
int ukernel_f16_silu(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_silu(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_silu(const float *x, float *y, size_t n);
int ukernel_f32_silu_fast(const float *x, float *y, size_t n);
int ukernel_f64_silu(const double *x, double *y, size_t n);
int ukernel_f64_silu_fast(const double *x, double *y, size_t n);

/* gelu: `x · (1 + erf(x / √2)) / 2`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * −0 at −∞ and +∞ at +∞. Below −1 the fast tier may be off by 2⁻²³ (f64: 2⁻⁵²) in absolute terms, and is never positive. */
int ukernel_f16_gelu(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_gelu(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_gelu(const float *x, float *y, size_t n);
int ukernel_f32_gelu_fast(const float *x, float *y, size_t n);
int ukernel_f64_gelu(const double *x, double *y, size_t n);
int ukernel_f64_gelu_fast(const double *x, double *y, size_t n);

/* gelu_tanh: `x · (1 + tanh(√(2/π) · (x + 0.044715 x³))) / 2`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * −0 at −∞ and +∞ at +∞. Below −1 the fast tier may be off by 2⁻²³ (f64: 2⁻⁵²) in absolute terms, and is never positive. */
int ukernel_f16_gelu_tanh(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_gelu_tanh(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_gelu_tanh(const float *x, float *y, size_t n);
int ukernel_f32_gelu_tanh_fast(const float *x, float *y, size_t n);
int ukernel_f64_gelu_tanh(const double *x, double *y, size_t n);
int ukernel_f64_gelu_tanh_fast(const double *x, double *y, size_t n);

/* softplus: `log(1 + eˣ)`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * Never negative: +0 at −∞ and +∞ at +∞. */
int ukernel_f16_softplus(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_softplus(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_softplus(const float *x, float *y, size_t n);
int ukernel_f32_softplus_fast(const float *x, float *y, size_t n);
int ukernel_f64_softplus(const double *x, double *y, size_t n);
int ukernel_f64_softplus_fast(const double *x, double *y, size_t n);

/* elu: `alpha · (eˣ − 1)` where `x < 0`, and `x` elsewhere. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * `−alpha` at −∞. */
int ukernel_f16_elu(const ukernel_f16 *x, float alpha, ukernel_f16 *y, size_t n);
int ukernel_bf16_elu(const ukernel_bf16 *x, float alpha, ukernel_bf16 *y, size_t n);
int ukernel_f32_elu(const float *x, float alpha, float *y, size_t n);
int ukernel_f32_elu_fast(const float *x, float alpha, float *y, size_t n);
int ukernel_f64_elu(const double *x, double alpha, double *y, size_t n);
int ukernel_f64_elu_fast(const double *x, double alpha, double *y, size_t n);

/* hardswish: `x · clamp(x + 3, 0, 6) / 6`. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * −0 from −3 down, and `x` from 3 up. */
int ukernel_f16_hardswish(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_bf16_hardswish(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_f32_hardswish(const float *x, float *y, size_t n);
int ukernel_f32_hardswish_fast(const float *x, float *y, size_t n);
int ukernel_f64_hardswish(const double *x, double *y, size_t n);
int ukernel_f64_hardswish_fast(const double *x, double *y, size_t n);

/* sin_cos: The sine of `x` radians in the first output and the cosine in the second, from one reduction. Within 1 ULP, or 3.5 in the fast tier; 0.51 in f16 and bf16.
 * As for the sine and the cosine alone, though not always with their bits. */
int ukernel_f16_sin_cos(const ukernel_f16 *x, ukernel_f16 *first, ukernel_f16 *y, size_t n);
int ukernel_bf16_sin_cos(const ukernel_bf16 *x, ukernel_bf16 *first, ukernel_bf16 *y, size_t n);
int ukernel_f32_sin_cos(const float *x, float *first, float *y, size_t n);
int ukernel_f32_sin_cos_fast(const float *x, float *first, float *y, size_t n);
int ukernel_f64_sin_cos(const double *x, double *first, double *y, size_t n);
int ukernel_f64_sin_cos_fast(const double *x, double *first, double *y, size_t n);

/* convert: `x` in another element type, or from or to `i32`. Correctly rounded.
 * From f64 to a 16-bit type too, it is rounded only once. To `i32` it acts like `as`: it truncates and saturates, and NaN gives 0. */
int ukernel_f16_convert_f16(const ukernel_f16 *x, ukernel_f16 *y, size_t n);
int ukernel_f16_convert_bf16(const ukernel_bf16 *x, ukernel_f16 *y, size_t n);
int ukernel_f16_convert_f32(const float *x, ukernel_f16 *y, size_t n);
int ukernel_f16_convert_f64(const double *x, ukernel_f16 *y, size_t n);
int ukernel_f16_convert_i32(const int32_t *x, ukernel_f16 *y, size_t n);
int ukernel_f16_convert_to_i32(const ukernel_f16 *x, int32_t *y, size_t n);
int ukernel_bf16_convert_f16(const ukernel_f16 *x, ukernel_bf16 *y, size_t n);
int ukernel_bf16_convert_bf16(const ukernel_bf16 *x, ukernel_bf16 *y, size_t n);
int ukernel_bf16_convert_f32(const float *x, ukernel_bf16 *y, size_t n);
int ukernel_bf16_convert_f64(const double *x, ukernel_bf16 *y, size_t n);
int ukernel_bf16_convert_i32(const int32_t *x, ukernel_bf16 *y, size_t n);
int ukernel_bf16_convert_to_i32(const ukernel_bf16 *x, int32_t *y, size_t n);
int ukernel_f32_convert_f16(const ukernel_f16 *x, float *y, size_t n);
int ukernel_f32_convert_bf16(const ukernel_bf16 *x, float *y, size_t n);
int ukernel_f32_convert_f32(const float *x, float *y, size_t n);
int ukernel_f32_convert_f64(const double *x, float *y, size_t n);
int ukernel_f32_convert_i32(const int32_t *x, float *y, size_t n);
int ukernel_f32_convert_to_i32(const float *x, int32_t *y, size_t n);
int ukernel_f64_convert_f16(const ukernel_f16 *x, double *y, size_t n);
int ukernel_f64_convert_bf16(const ukernel_bf16 *x, double *y, size_t n);
int ukernel_f64_convert_f32(const float *x, double *y, size_t n);
int ukernel_f64_convert_f64(const double *x, double *y, size_t n);
int ukernel_f64_convert_i32(const int32_t *x, double *y, size_t n);
int ukernel_f64_convert_to_i32(const double *x, int32_t *y, size_t n);

#ifdef __cplusplus
}
#endif

#endif
