/* Uses the library as a C program does. The references are libm in double, and plain loops. */
#include <errno.h>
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
    static float sines[N];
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
    CHECK_ALL(ukernel_f32_sin_cos(a, sines, y, N), within(sines[i], sin(a[i]), 1) && within(y[i], cos(a[i]), 1));
    CHECK_ALL(ukernel_f32_convert_i32(exponents, y, N), y[i] == exponents[i]);
    CHECK_ALL(ukernel_f32_convert_to_i32(a, exponents, N), exponents[i] == (int32_t)a[i]);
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
    CHECK(ukernel_f32_sin_cos(a, y, y, 4) == UKERNEL_OVERLAP);
    CHECK(ukernel_f32_sin_cos(y + 1, y, y + 5, 3) == UKERNEL_OVERLAP);
    CHECK(ukernel_f32_sin_cos(a, NULL, y, 4) == UKERNEL_NULL_POINTER);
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

/* The host's floating-point register, with its exception flags, and the settings that a host may choose. */
#if defined(__x86_64__)
static uint64_t environment(void) { return __builtin_ia32_stmxcsr(); }
static void set_environment(uint64_t bits) { __builtin_ia32_ldmxcsr((unsigned)bits); }
/* The default, a raised flag, flush to zero, denormals are zero, three roundings, all traps, and a mix. */
static const uint64_t SETTINGS[] = {0x1f80, 0x1f84, 0x9f80, 0x1fc0, 0x3f80, 0x5f80, 0x7f80, 0, 0xe040};
#elif defined(__aarch64__)
static uint64_t environment(void) {
    uint64_t control, flags;
    __asm__ volatile("mrs %0, fpcr; mrs %1, fpsr" : "=r"(control), "=r"(flags));
    return flags << 32 | control;
}
static void set_environment(uint64_t bits) {
    __asm__ volatile("msr fpcr, %0; msr fpsr, %1" : : "r"(bits & 0xffffffff), "r"(bits >> 32));
}
/* The default, a raised flag, flush to zero, three roundings, default NaN, other 16-bit rules, and all traps. */
static const uint64_t SETTINGS[] = {0, 2ull << 32, 1 << 24, 1 << 22, 2 << 22, 3 << 22, 1 << 25, 1 << 26 | 1 << 19, 0x9f00};
#endif

static void host_settings_change_nothing(void) {
    static const double wide[] = {-1.577e-307, 5e-324, 0.3, -710, 710, INFINITY, NAN};
    static const float x[] = {1e-40f, -1e-38f, 0.1f, 3, 7e4f, 1e-6f, 0}, w[] = {1e30f, 0.7f, 0.3f};
    static struct {
        double erf[7], exp[7];
        float quotient[7], sine[N], layer[2];
        ukernel_f16 narrow[7];
        int status[8];
    } got, usual;
    for (size_t k = 0; k < sizeof SETTINGS / sizeof *SETTINGS; k++) {
        set_environment(SETTINGS[k]);
        uint64_t before = environment();
        got.status[0] = ukernel_f64_erf(wide, got.erf, 7);
        got.status[1] = ukernel_f64_exp(wide, got.exp, 7);
        got.status[2] = ukernel_f32_rdivc(1e-3f, x, got.quotient, 7);
        got.status[3] = ukernel_f32_sin(a, got.sine, N);
        got.status[4] = ukernel_f16_convert_f32(x, got.narrow, 7);
        got.status[5] = linear_rows_checked_f32(x, 7, 3, w, 3, 3, x, 1, got.layer, 2, 1, 2, 3, 1);
        got.status[6] = ukernel_f32_clamp(x, 2e-40f, 1e-40f, y, 7);
        got.status[7] = ukernel_f32_clamp(x, NAN, 1, y, 7);
        uint64_t after = environment();
        set_environment(SETTINGS[0]);
        if (k == 0) memcpy(&usual, &got, sizeof got);
        CHECK(after == before);
        CHECK(memcmp(&got, &usual, sizeof got) == 0);
    }
    for (int k = 0; k < 8; k++) CHECK(usual.status[k] == (k < 6 ? UKERNEL_OK : UKERNEL_BAD_BOUNDS));
}

static void the_host_keeps_its_libm(void) {
    volatile double minus_one = -1, zero = 0;
    errno = 0;
    CHECK(isnan(sqrt(minus_one)) && errno == EDOM);
    errno = 0;
    CHECK(isnan(fmod(minus_one, zero)) && errno == EDOM);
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
    host_settings_change_nothing();
    the_host_keeps_its_libm();
    printf("ukernel %s on %s: %d failures\n", ukernel_version(), ukernel_isa(), failures);
    return failures != 0;
}
