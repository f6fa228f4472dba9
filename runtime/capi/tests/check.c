/* Uses the library as a C program does. The references are libm in double, and plain loops. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <ukernel.h>

enum { N = 1003 };

static int failures;

#define CHECK(condition)                                                       \
    do {                                                                       \
        if (!(condition) && failures++ < 20)                                   \
            fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #condition); \
    } while (0)

/* Runs a call, and checks a condition for each i. */
#define CHECK_ALL(call, condition)                    \
    do {                                              \
        CHECK((call) == UKERNEL_OK);                  \
        for (int i = 0; i < N; i++) CHECK(condition); \
    } while (0)

static float a[N], b[N], y[N + 1];

static int within(float result, double exact, double ulps) {
    return fabs(result - exact) <= ulps * ldexp(1, ilogb(exact) - 23);
}

static void every_shape(void) {
    static double wide[N];
    static int32_t exponents[N];
    for (int i = 0; i < N; i++) exponents[i] = i % 300 - 150;
    y[N] = 9;

    CHECK_ALL(ukernel_f32_erf(a, y, N), within(y[i], erf(a[i]), 1));
    CHECK_ALL(ukernel_f32_exp_fast(a, y, N), within(y[i], exp(a[i]), 3.5));
    CHECK_ALL(ukernel_f32_atan2(a, b, y, N), within(y[i], atan2(a[i], b[i]), 1));
    CHECK_ALL(ukernel_f32_sub(a, b, y, N), y[i] == a[i] - b[i]);
    CHECK_ALL(ukernel_f32_subc(a, 3, y, N), y[i] == a[i] - 3);
    CHECK_ALL(ukernel_f32_rsubc(3, b, y, N), y[i] == 3 - b[i]);
    CHECK_ALL(ukernel_f32_rdivc_minmax(2, a, 0, 6, y, N), y[i] == fminf(fmaxf(2 / a[i], 0), 6));
    CHECK_ALL(ukernel_f32_clamp(a, -1, 2, y, N), y[i] == fminf(fmaxf(a[i], -1), 2));
    CHECK_ALL(ukernel_f32_leaky_relu(a, 0.1f, y, N), y[i] == (a[i] < 0 ? 0.1f * a[i] : a[i]));
    CHECK_ALL(ukernel_f32_ldexp(a, exponents, y, N), y[i] == ldexpf(a[i], exponents[i]));
    CHECK_ALL(ukernel_f32_ldexpc(a, -140, y, N), y[i] == ldexpf(a[i], -140));
    CHECK_ALL(ukernel_f32_mul_add(a, b, a, y, N), y[i] == fmaf(a[i], b[i], a[i]));
    CHECK_ALL(ukernel_f64_convert_f32(b, wide, N), wide[i] == b[i]);
    CHECK_ALL(ukernel_f64_sqrt(wide, wide, N), wide[i] == sqrt(b[i]));
    CHECK(y[N] == 9);

    /* 1.5 * 2 = 3 in both 16-bit types, and a conversion in place. */
    ukernel_f16 half = 0x3e00;
    ukernel_bf16 brain = 0x3fc0;
    CHECK(ukernel_f16_mulc(&half, 0x4000, &half, 1) == UKERNEL_OK && half == 0x4200);
    CHECK(ukernel_bf16_mulc(&brain, 0x4000, &brain, 1) == UKERNEL_OK && brain == 0x4040);
    CHECK(ukernel_bf16_convert_f16(&half, &half, 1) == UKERNEL_OK && half == brain);
}

static void output_as_any_operand(void) {
    memcpy(y, a, sizeof a);
    CHECK_ALL(ukernel_f32_div(b, y, y, N), y[i] == b[i] / a[i]);
    memcpy(y, a, sizeof a);
    CHECK_ALL(ukernel_f32_mul_add(y, y, y, y, N), y[i] == fmaf(a[i], a[i], a[i]));
    memcpy(y, a, sizeof a);
    CHECK(ukernel_f32_neg(y, y + 2, 2) == UKERNEL_OK && y[2] == -a[0] && y[3] == -a[1]);
    CHECK(ukernel_f32_add(a, a + 1, y, 8) == UKERNEL_OK && y[7] == a[7] + a[8]);
}

static void refusals(void) {
    static double wide[4];
    memcpy(y, a, sizeof a);
    CHECK(ukernel_f32_erf(NULL, NULL, 0) == UKERNEL_OK);
    CHECK(ukernel_f32_erf(NULL, y, 1) == UKERNEL_NULL_POINTER);
    CHECK(ukernel_f32_erf(a, NULL, 1) == UKERNEL_NULL_POINTER);
    CHECK(ukernel_f32_mul_add(a, b, NULL, y, 1) == UKERNEL_NULL_POINTER);
    CHECK(ukernel_f32_erf((const float *)((uintptr_t)a + 1), y, 1) == UKERNEL_MISALIGNED);
    CHECK(ukernel_f32_erf(a, y, SIZE_MAX) == UKERNEL_TOO_LARGE);
    CHECK(ukernel_f32_erf(a, y, SIZE_MAX / 4 + 2) == UKERNEL_TOO_LARGE);
    CHECK(ukernel_f32_erf(y, y + 1, 8) == UKERNEL_OVERLAP);
    CHECK(ukernel_f32_add(a, y + 7, y, 8) == UKERNEL_OVERLAP);
    CHECK(ukernel_f64_convert_f32((const float *)wide, wide, 4) == UKERNEL_OVERLAP);
    CHECK(ukernel_f32_clamp(a, NAN, 1, y, N) == UKERNEL_BAD_BOUNDS);
    CHECK(ukernel_f32_add_minmax(a, b, 2, 1, y, N) == UKERNEL_BAD_BOUNDS);
    CHECK(memcmp(y, a, sizeof a) == 0);
    CHECK(strstr(ukernel_status_message(UKERNEL_OVERLAP), "overlaps"));
    CHECK(strstr(ukernel_status_message(1), "unknown"));
}

enum { ROWS = 9, IN = 31, OUT = 27, STRIDE = 33 };

/* The layer's arguments, so that a test can change one. */
struct layer {
    const float *x, *w, *bias;
    float *y;
    size_t x_len, w_len, bias_len, y_len, stride, rows, in, out;
};

static int run(struct layer l) {
    return linear_rows_checked_f32(l.x, l.x_len, l.stride, l.w, l.w_len, l.stride, l.bias, l.bias_len,
                                   l.y, l.y_len, l.stride, l.rows, l.in, l.out);
}

#define CHECK_REFUSED(field, value) \
    do {                            \
        struct layer bad = layer;   \
        bad.field = (value);        \
        CHECK(run(bad) == -1);      \
    } while (0)

static void linear(void) {
    static float x[N], expected[N], huge[N];
    memcpy(x, a, sizeof a);
    x[IN] = NAN; /* Padding. */
    memcpy(expected, x, sizeof x);
    for (int r = 0; r < ROWS; r++) {
        for (int o = 0; o < OUT; o++) {
            double total = a[o];
            for (int c = 0; c < IN; c++) total += (double)x[r * STRIDE + c] * b[o * STRIDE + c];
            expected[r * STRIDE + o] = (float)total;
        }
    }
    for (int i = 0; i < N; i++) huge[i] = FLT_MAX;

    size_t x_len = (ROWS - 1) * STRIDE + IN, y_len = (ROWS - 1) * STRIDE + OUT;
    struct layer layer = {x, b, a, y, x_len, SIZE_MAX, N, y_len, STRIDE, ROWS, IN, OUT};
    memcpy(y, x, sizeof x);
    CHECK_REFUSED(x, NULL);
    CHECK_REFUSED(w, NULL);
    CHECK_REFUSED(bias, NULL);
    CHECK_REFUSED(y, NULL);
    CHECK_REFUSED(rows, 0);
    CHECK_REFUSED(in, 0);
    CHECK_REFUSED(out, 0);
    CHECK_REFUSED(rows, SIZE_MAX);
    CHECK_REFUSED(stride, IN - 1);
    CHECK_REFUSED(stride, SIZE_MAX / 8 + 1);
    CHECK_REFUSED(x_len, x_len - 1);
    CHECK_REFUSED(y_len, y_len - 1);
    CHECK_REFUSED(bias_len, OUT - 1);
    CHECK_REFUSED(x, x + 1);
    CHECK_REFUSED(x, huge);
    CHECK(memcmp(y, x, sizeof x) == 0);

    CHECK(run(layer) == 0 && memcmp(y, expected, sizeof expected) == 0);
    layer.y = x;
    CHECK(run(layer) == 0 && memcmp(x, expected, sizeof expected) == 0);
}

int main(void) {
    for (int i = 0; i < N; i++) {
        a[i] = 4 * sinf(i + 0.5f);
        b[i] = 2 + cosf(3.0f * i);
    }
    CHECK(strcmp(ukernel_version(), UKERNEL_VERSION) == 0);
    every_shape();
    output_as_any_operand();
    refusals();
    linear();
    printf("ukernel %s on %s: %d failures\n", ukernel_version(), ukernel_isa(), failures);
    return failures != 0;
}
