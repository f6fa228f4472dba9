// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/rows/passes.rs
//   templates/loops/folds.rs.tera
//   templates/loops/pass.rs.tera
//   templates/loops/reduce.rs.tera
//   templates/loops/softmax.rs.tera
//   templates/loops/normalize.rs.tera

#![allow(unused_variables, clippy::modulo_one, reason = "a single lane leaves no tails")]
#![allow(clippy::too_many_arguments, reason = "passes are inlined")]
use super::*;
use super::f32x::*;
use super::f32xn as many;
use crate::rows::{Kernels, Rows};

/// A number for each row of a group.
type PerRow = [f32; LANES];

/// `a · b + c`, fused where that is fast.
#[inline]
#[target_feature(enable = "simd128")]
fn mul_add(a: V, b: V, c: V) -> V {
    add(mul(a, b), c)
}

/// The sum of four products.
#[inline]
#[target_feature(enable = "simd128")]
fn products(a: [V; 4], b: [V; 4]) -> V {
    mul_add(a[3], b[3], mul_add(a[2], b[2], mul_add(a[1], b[1], mul(a[0], b[0]))))
}

/// Moves each block's sum into a total, and carries the rounding error to the next block, as Kahan does.
/// So the error does not grow with the number of blocks. An error that overflowed is dropped.
#[inline]
#[target_feature(enable = "simd128")]
fn bank<const K: usize>(block: &mut [V; K], total: &mut [V; K], carry: &mut [V; K]) {
    for k in 0..K {
        let term = add(block[k], carry[k]);
        let sum = add(total[k], term);
        let error = sub(term, sub(sum, total[k]));
        carry[k] = select(lt(abs(error), splat(f32::INFINITY)), error, splat(0.0));
        (total[k], block[k]) = (sum, splat(0.0));
    }
}

#[inline]
#[target_feature(enable = "simd128")]
fn lanes(a: V) -> PerRow {
    let mut lanes = [0.0; LANES];
    // SAFETY: the array holds a vector.
    unsafe { store_f32(lanes.as_mut_ptr(), a) };
    lanes
}

#[inline]
#[target_feature(enable = "simd128")]
fn maximum(a: V, b: V) -> V {
    // SAFETY: this function has the ISA.
    unsafe { maximum_of([a], [b])[0] }
}

#[inline]
#[target_feature(enable = "simd128")]
fn minimum(a: V, b: V) -> V {
    // SAFETY: this function has the ISA.
    unsafe { minimum_of([a], [b])[0] }
}

/// Folds the lanes in pairs. The compiler turns each exchange into one shuffle.
#[inline]
#[target_feature(enable = "simd128")]
fn add_lanes(a: V) -> f32 {
    let l = lanes(a);
    let a = add(a, read(&[l[2], l[3], l[0], l[1]]));
    let l = lanes(a);
    let a = add(a, read(&[l[1], l[0], l[3], l[2]]));
    lanes(a)[0]
}

/// Folds the lanes in pairs. The compiler turns each exchange into one shuffle.
#[inline]
#[target_feature(enable = "simd128")]
fn max_lanes(a: V) -> f32 {
    let l = lanes(a);
    let a = max(a, read(&[l[2], l[3], l[0], l[1]]));
    let l = lanes(a);
    let a = max(a, read(&[l[1], l[0], l[3], l[2]]));
    lanes(a)[0]
}

/// Folds the lanes in pairs. The compiler turns each exchange into one shuffle.
#[inline]
#[target_feature(enable = "simd128")]
fn maximum_lanes(a: V) -> f32 {
    let l = lanes(a);
    let a = maximum(a, read(&[l[2], l[3], l[0], l[1]]));
    let l = lanes(a);
    let a = maximum(a, read(&[l[1], l[0], l[3], l[2]]));
    lanes(a)[0]
}

/// Folds the lanes in pairs. The compiler turns each exchange into one shuffle.
#[inline]
#[target_feature(enable = "simd128")]
fn minimum_lanes(a: V) -> f32 {
    let l = lanes(a);
    let a = minimum(a, read(&[l[2], l[3], l[0], l[1]]));
    let l = lanes(a);
    let a = minimum(a, read(&[l[1], l[0], l[3], l[2]]));
    lanes(a)[0]
}

/// A row of `n` elements as a pass takes it: its start, and what follows its whole vectors.
#[inline(always)]
unsafe fn open(start: *const f32, n: usize) -> (*const f32, V) {
    let rest = n % LANES;
    // SAFETY: the caller vouches for the ISA and the row.
    unsafe {
        (
            start,
            if rest > 0 { load_f32_part(start.add(n - rest), rest) } else { splat(0.0) },
        )
    }
}

/// Writes what follows the whole vectors of a row of `n` elements.
#[inline(always)]
unsafe fn close(start: *mut f32, n: usize, tail: V) {
    let rest = n % LANES;
    if rest > 0 {
        // SAFETY: the caller vouches for the ISA and the row.
        unsafe { store_f32_part(start.add(n - rest), rest, tail) }
    }
}

/// The rows that go through each pass together. That hides the latency of a row's statistics, and one
/// vector divides for all of them. A group stays in the first-level cache.
#[inline]
fn group_height(cols: usize) -> usize {
    (12_288 / size_of::<f32>() / cols.max(1)).clamp(1, LANES)
}

pub const KERNELS: Kernels<f32, f32> = Kernels {
    sum: Variant {
        name: "f32_sum_simd128_x4",
        entry: f32_sum_simd128_x4,
    },
    dot: Variant {
        name: "f32_dot_simd128_x4",
        entry: f32_dot_simd128_x4,
    },
    sum_squares: Variant {
        name: "f32_sum_squares_simd128_x4",
        entry: f32_sum_squares_simd128_x4,
    },
    reduce_min: Variant {
        name: "f32_reduce_min_simd128_x4",
        entry: f32_reduce_min_simd128_x4,
    },
    reduce_max: Variant {
        name: "f32_reduce_max_simd128_x4",
        entry: f32_reduce_max_simd128_x4,
    },
    arg_max: Variant {
        name: "f32_arg_max_simd128_x4",
        entry: f32_arg_max_simd128_x4,
    },
    softmax: Variant {
        name: "f32_softmax_simd128_x4",
        entry: f32_softmax_simd128_x4,
    },
    log_softmax: Variant {
        name: "f32_log_softmax_simd128_x4",
        entry: f32_log_softmax_simd128_x4,
    },
    masked_softmax: Variant {
        name: "f32_masked_softmax_simd128_x4",
        entry: f32_masked_softmax_simd128_x4,
    },
    layer_norm: Variant {
        name: "f32_layer_norm_simd128_x4",
        entry: f32_layer_norm_simd128_x4,
    },
    rms_norm: Variant {
        name: "f32_rms_norm_simd128_x4",
        entry: f32_rms_norm_simd128_x4,
    },
};

#[inline(always)]
unsafe fn maximum_of<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(max(b, a));
        let t2 = to_bits(max(a, b));
        let t3 = and(xor(t1, t2), splat_int::<N>(0x80000000));
        let t4 = xor(or(t1, t2), t3);
        from_bits(t4)
    }
}

#[inline(always)]
unsafe fn minimum_of<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(min(b, a));
        let t2 = to_bits(min(a, b));
        from_bits(or(t1, t2))
    }
}

#[inline(always)]
unsafe fn logarithm_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<N>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<N>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<N>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<N>(8388735.0));
        let t6 = select(t1, sub(t5, splat::<N>(23.0)), t5);
        let t7 = select(eq(x, splat::<N>(f32::INFINITY)), x, t6);
        let k = select(eq(x, splat::<N>(0.0)), splat::<N>(f32::NEG_INFINITY), t7);
        let t8 = or(and(t3, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = select(le(splat::<N>(0.0), x), from_bits(t8), splat::<N>(f32::NAN));
        let t9 = to_bits(m);
        let index = shr(t9, 18);
        let row = rows(&tables::LOG_F32_32_6B9FC1.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.69314575)), column(four, 1));
        let inverse = column(four, 0);
        let t10 = mul(m, inverse);
        let t11 = from_bits(and(t9, splat_int::<N>(0xfffff000)));
        let t12 = add_int(to_bits(inverse), splat_int::<N>(0x800));
        let t13 = from_bits(and(t12, splat_int::<N>(0xfffff000)));
        let t14 = sub(mul(t11, t13), t10);
        let t15 = sub(m, t11);
        let t16 = add(t14, mul(t15, t13));
        let t17 = sub(inverse, t13);
        let t18 = add(t16, mul(t11, t17));
        let t19 = add(t18, mul(t15, t17));
        let t20 = sub(sub(splat::<N>(1.0), t10), t19);
        let r = neg(t20);
        let p = add(mul(splat::<N>(-0.24583238), r), splat::<N>(0.33341563));
        let p1 = add(mul(p, r), splat::<N>(-0.50000113));
        let t21 = add(mul(r, p1), splat::<N>(1.0));
        let t22 = add(mul(k, splat::<N>(1.4286068e-6)), column(four, 2));
        let t23 = add(mul(r, t21), t22);
        add(whole, t23)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn logarithm_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { logarithm_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn logarithm<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t2), splat::<N>(8388735.0));
        let t3 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t3);
        let t4 = to_bits(m);
        let index = shr(t4, 18);
        let row = rows(&tables::LOG_F32_32_6B9FC1.0, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat::<N>(0.69314575)), column(four, 1));
        let inverse = column(four, 0);
        let t5 = mul(m, inverse);
        let t6 = from_bits(and(t4, splat_int::<N>(0xfffff000)));
        let t7 = add_int(to_bits(inverse), splat_int::<N>(0x800));
        let t8 = from_bits(and(t7, splat_int::<N>(0xfffff000)));
        let t9 = sub(mul(t6, t8), t5);
        let t10 = sub(m, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(inverse, t8);
        let t13 = add(t11, mul(t6, t12));
        let t14 = add(t13, mul(t10, t12));
        let t15 = sub(sub(splat::<N>(1.0), t5), t14);
        let r = neg(t15);
        let p = add(mul(splat::<N>(-0.24583238), r), splat::<N>(0.33341563));
        let p1 = add(mul(p, r), splat::<N>(-0.50000113));
        let t16 = add(mul(r, p1), splat::<N>(1.0));
        let t17 = add(mul(k, splat::<N>(1.4286068e-6)), column(four, 2));
        let t18 = add(mul(r, t16), t17);
        let t19 = add(whole, t18);
        let t20 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        if any(t20) {
            let mut slow = (t19, t20, x);
            logarithm_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t19
        }
    }
}

#[inline(always)]
unsafe fn masked_peak_body<const N: usize>(
    x: f32xn::V<N>,
    mask: f32xn::V<N>,
    multiplier: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { add(mul(x, multiplier), mask) }
}

#[inline(always)]
unsafe fn exp_body<const N: usize>(x: f32xn::V<N>, peak: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-105.0), sub(x, peak));
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t4 = add(mul(n, splat::<N>(-0.69314575)), t1);
        let r = add(mul(n, splat::<N>(-1.4286068e-6)), t4);
        let p = add(mul(splat::<N>(0.0013836802), r), splat::<N>(0.0083692875));
        let p1 = add(mul(p, r), splat::<N>(0.041668113));
        let p2 = add(mul(p1, r), splat::<N>(0.16666517));
        let p3 = add(mul(p2, r), splat::<N>(0.49999994));
        let p4 = add(mul(p3, r), splat::<N>(1.0));
        let rest = mul(r, p4);
        let t5 = add(mul(head, rest), head);
        mul(t5, splat::<N>(5.421011e-20))
    }
}

#[inline(always)]
unsafe fn log_softmax_body<const N: usize>(
    x: f32xn::V<N>,
    peak: f32xn::V<N>,
    log: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { sub(sub(x, peak), log) }
}

#[inline(always)]
unsafe fn masked_kept_exp_body<const N: usize>(
    x: f32xn::V<N>,
    mask: f32xn::V<N>,
    multiplier: f32xn::V<N>,
    peak: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let logit = add(mul(x, multiplier), mask);
        let t1 = max(splat::<N>(-105.0), sub(logit, peak));
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t4 = add(mul(n, splat::<N>(-0.69314575)), t1);
        let r = add(mul(n, splat::<N>(-1.4286068e-6)), t4);
        let p = add(mul(splat::<N>(0.0013836802), r), splat::<N>(0.0083692875));
        let p1 = add(mul(p, r), splat::<N>(0.041668113));
        let p2 = add(mul(p1, r), splat::<N>(0.16666517));
        let p3 = add(mul(p2, r), splat::<N>(0.49999994));
        let p4 = add(mul(p3, r), splat::<N>(1.0));
        let rest = mul(r, p4);
        let t5 = add(mul(head, rest), head);
        mul(t5, splat::<N>(5.421011e-20))
    }
}

#[inline(always)]
unsafe fn quotient_body<const N: usize>(
    x: f32xn::V<N>,
    sum: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { div(x, sum) }
}

#[inline(always)]
unsafe fn magnitude_body<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { abs(x) }
}

#[inline(always)]
unsafe fn moments_body<const N: usize>(
    x: f32xn::V<N>,
    multiplier: f32xn::V<N>,
    shift: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { add(mul(x, multiplier), shift) }
}

#[inline(always)]
unsafe fn squares_body<const N: usize>(
    x: f32xn::V<N>,
    multiplier: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { mul(x, multiplier) }
}

#[inline(always)]
unsafe fn layer_norm_body<const N: usize>(
    x: f32xn::V<N>,
    gain: f32xn::V<N>,
    offset: f32xn::V<N>,
    multiplier: f32xn::V<N>,
    shift: f32xn::V<N>,
    factor: f32xn::V<N>,
    bias: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = add(mul(x, multiplier), shift);
        let normalised = add(mul(t1, factor), bias);
        add(mul(normalised, gain), offset)
    }
}

#[inline(always)]
unsafe fn rms_norm_body<const N: usize>(
    x: f32xn::V<N>,
    gain: f32xn::V<N>,
    multiplier: f32xn::V<N>,
    factor: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = mul(mul(x, multiplier), factor);
        mul(t1, gain)
    }
}

/// Sums the elements.
#[inline(always)]
unsafe fn sum_pass(n: usize, (x, x_tail): (*const f32, V)) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(0.0);
        let mut folded = [identity; 1];
        let (mut block, mut total, mut carry) = (folded, folded, folded);
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = x;
            block[0] = add(block[0], add(add(v[0], v[1]), add(v[2], v[3])));
            i += 16;
            if i % 128 == 0 {
                bank(&mut block, &mut total, &mut carry);
            }
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = x;
            folded[0] = add(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = x;
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = add(folded[0], v[0]);
        }
        for k in 0..1 {
            folded[k] = add(folded[k], block[k]);
            if n >= 128 {
                folded[k] = add(total[k], add(folded[k], carry[k]));
            }
        }
        (folded, tail)
    }
}

/// Sums the squares.
#[inline(always)]
unsafe fn sum_squares_pass(n: usize, (x, x_tail): (*const f32, V)) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(0.0);
        let mut folded = [identity; 1];
        let (mut block, mut total, mut carry) = (folded, folded, folded);
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = x;
            block[0] = add(block[0], products(v, v));
            i += 16;
            if i % 128 == 0 {
                bank(&mut block, &mut total, &mut carry);
            }
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = x;
            folded[0] = mul_add(v[0], v[0], folded[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = x;
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = mul_add(v[0], v[0], folded[0]);
        }
        for k in 0..1 {
            folded[k] = add(folded[k], block[k]);
            if n >= 128 {
                folded[k] = add(total[k], add(folded[k], carry[k]));
            }
        }
        (folded, tail)
    }
}

/// Sums the products.
#[inline(always)]
unsafe fn dot_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    (w, w_tail): (*const f32, V),
) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(0.0);
        let mut folded = [identity; 1];
        let (mut block, mut total, mut carry) = (folded, folded, folded);
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let w = many::load_f32::<4>(w.add(i));
            let v = x;
            block[0] = add(block[0], products(v, w));
            i += 16;
            if i % 128 == 0 {
                bank(&mut block, &mut total, &mut carry);
            }
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let w = many::load_f32::<1>(w.add(i));
            let v = x;
            folded[0] = mul_add(v[0], w[0], folded[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let w = [w_tail];
            let v = x;
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = mul_add(v[0], w[0], folded[0]);
        }
        for k in 0..1 {
            folded[k] = add(folded[k], block[k]);
            if n >= 128 {
                folded[k] = add(total[k], add(folded[k], carry[k]));
            }
        }
        (folded, tail)
    }
}

/// Finds the smallest element.
#[inline(always)]
unsafe fn reduce_min_pass(n: usize, (x, x_tail): (*const f32, V)) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(f32::INFINITY);
        let mut folded = [identity; 1];
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = x;
            folded[0] = minimum(
                folded[0],
                minimum(minimum(v[0], v[1]), minimum(v[2], v[3])),
            );
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = x;
            folded[0] = minimum(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = x;
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = minimum(folded[0], v[0]);
        }
        (folded, tail)
    }
}

/// Finds the largest element.
#[inline(always)]
unsafe fn reduce_max_pass(n: usize, (x, x_tail): (*const f32, V)) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(f32::NEG_INFINITY);
        let mut folded = [identity; 1];
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = x;
            folded[0] = maximum(
                folded[0],
                maximum(maximum(v[0], v[1]), maximum(v[2], v[3])),
            );
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = x;
            folded[0] = maximum(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = x;
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = maximum(folded[0], v[0]);
        }
        (folded, tail)
    }
}

/// Finds the largest logit.
#[inline(always)]
unsafe fn peak_pass(n: usize, (x, x_tail): (*const f32, V)) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(f32::NEG_INFINITY);
        let mut folded = [identity; 1];
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = x;
            folded[0] = max(folded[0], max(max(v[0], v[1]), max(v[2], v[3])));
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = x;
            folded[0] = max(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = x;
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = max(folded[0], v[0]);
        }
        (folded, tail)
    }
}

/// Finds the largest logit.
#[inline(always)]
unsafe fn masked_peak_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    (mask, mask_tail): (*const f32, V),
    multiplier: V,
) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(f32::NEG_INFINITY);
        let mut folded = [identity; 1];
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let mask = many::load_f32::<4>(mask.add(i));
            let v = masked_peak_body(x, mask, [multiplier; 4]);
            folded[0] = max(folded[0], max(max(v[0], v[1]), max(v[2], v[3])));
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let mask = many::load_f32::<1>(mask.add(i));
            let v = masked_peak_body(x, mask, [multiplier; 1]);
            folded[0] = max(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let mask = [mask_tail];
            let v = masked_peak_body(x, mask, [multiplier; 1]);
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = max(folded[0], v[0]);
        }
        (folded, tail)
    }
}

/// Sums the exponentials.
#[inline(always)]
unsafe fn exp_pass(n: usize, (x, x_tail): (*const f32, V), peak: V) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(0.0);
        let mut folded = [identity; 1];
        let (mut block, mut total, mut carry) = (folded, folded, folded);
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = exp_body(x, [peak; 4]);
            block[0] = add(block[0], add(add(v[0], v[1]), add(v[2], v[3])));
            i += 16;
            if i % 32 == 0 {
                bank(&mut block, &mut total, &mut carry);
            }
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = exp_body(x, [peak; 1]);
            folded[0] = add(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = exp_body(x, [peak; 1]);
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = add(folded[0], v[0]);
        }
        for k in 0..1 {
            folded[k] = add(folded[k], block[k]);
            if n >= 32 {
                folded[k] = add(total[k], add(folded[k], carry[k]));
            }
        }
        (folded, tail)
    }
}

/// Writes the results.
#[inline(always)]
unsafe fn log_softmax_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    peak: V,
    log: V,
    y: *mut f32,
) -> ([V; 0], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = log_softmax_body(x, [peak; 4], [log; 4]);
            many::store_f32(y.add(i), v);
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = log_softmax_body(x, [peak; 1], [log; 1]);
            many::store_f32(y.add(i), v);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = log_softmax_body(x, [peak; 1], [log; 1]);
            tail = v[0];
        }
        ([], tail)
    }
}

/// Writes and sums the exponentials.
#[inline(always)]
unsafe fn kept_exp_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    peak: V,
    y: *mut f32,
) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(0.0);
        let mut folded = [identity; 1];
        let (mut block, mut total, mut carry) = (folded, folded, folded);
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = exp_body(x, [peak; 4]);
            many::store_f32(y.add(i), v);
            block[0] = add(block[0], add(add(v[0], v[1]), add(v[2], v[3])));
            i += 16;
            if i % 32 == 0 {
                bank(&mut block, &mut total, &mut carry);
            }
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = exp_body(x, [peak; 1]);
            many::store_f32(y.add(i), v);
            folded[0] = add(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = exp_body(x, [peak; 1]);
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = add(folded[0], v[0]);
        }
        for k in 0..1 {
            folded[k] = add(folded[k], block[k]);
            if n >= 32 {
                folded[k] = add(total[k], add(folded[k], carry[k]));
            }
        }
        (folded, tail)
    }
}

/// Writes and sums the exponentials.
#[inline(always)]
unsafe fn masked_kept_exp_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    (mask, mask_tail): (*const f32, V),
    multiplier: V,
    peak: V,
    y: *mut f32,
) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(0.0);
        let mut folded = [identity; 1];
        let (mut block, mut total, mut carry) = (folded, folded, folded);
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let mask = many::load_f32::<4>(mask.add(i));
            let v = masked_kept_exp_body(x, mask, [multiplier; 4], [peak; 4]);
            many::store_f32(y.add(i), v);
            block[0] = add(block[0], add(add(v[0], v[1]), add(v[2], v[3])));
            i += 16;
            if i % 32 == 0 {
                bank(&mut block, &mut total, &mut carry);
            }
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let mask = many::load_f32::<1>(mask.add(i));
            let v = masked_kept_exp_body(x, mask, [multiplier; 1], [peak; 1]);
            many::store_f32(y.add(i), v);
            folded[0] = add(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let mask = [mask_tail];
            let v = masked_kept_exp_body(x, mask, [multiplier; 1], [peak; 1]);
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = add(folded[0], v[0]);
        }
        for k in 0..1 {
            folded[k] = add(folded[k], block[k]);
            if n >= 32 {
                folded[k] = add(total[k], add(folded[k], carry[k]));
            }
        }
        (folded, tail)
    }
}

/// Writes the results.
#[inline(always)]
unsafe fn quotient_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    sum: V,
    y: *mut f32,
) -> ([V; 0], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = quotient_body(x, [sum; 4]);
            many::store_f32(y.add(i), v);
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = quotient_body(x, [sum; 1]);
            many::store_f32(y.add(i), v);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = quotient_body(x, [sum; 1]);
            tail = v[0];
        }
        ([], tail)
    }
}

/// Finds the largest magnitude.
#[inline(always)]
unsafe fn magnitude_pass(n: usize, (x, x_tail): (*const f32, V)) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(f32::NEG_INFINITY);
        let mut folded = [identity; 1];
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = magnitude_body(x);
            folded[0] = max(folded[0], max(max(v[0], v[1]), max(v[2], v[3])));
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = magnitude_body(x);
            folded[0] = max(folded[0], v[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = magnitude_body(x);
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = max(folded[0], v[0]);
        }
        (folded, tail)
    }
}

/// Sums the deviations and their squares.
#[inline(always)]
unsafe fn moments_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    multiplier: V,
    shift: V,
) -> ([V; 2], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(0.0);
        let mut folded = [identity; 2];
        let (mut block, mut total, mut carry) = (folded, folded, folded);
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = moments_body(x, [multiplier; 4], [shift; 4]);
            block[0] = add(block[0], add(add(v[0], v[1]), add(v[2], v[3])));
            block[1] = add(block[1], products(v, v));
            i += 16;
            if i % 64 == 0 {
                bank(&mut block, &mut total, &mut carry);
            }
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = moments_body(x, [multiplier; 1], [shift; 1]);
            folded[0] = add(folded[0], v[0]);
            folded[1] = mul_add(v[0], v[0], folded[1]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = moments_body(x, [multiplier; 1], [shift; 1]);
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = add(folded[0], v[0]);
            folded[1] = mul_add(v[0], v[0], folded[1]);
        }
        for k in 0..2 {
            folded[k] = add(folded[k], block[k]);
            if n >= 64 {
                folded[k] = add(total[k], add(folded[k], carry[k]));
            }
        }
        (folded, tail)
    }
}

/// Sums the scaled squares.
#[inline(always)]
unsafe fn squares_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    multiplier: V,
) -> ([V; 1], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let identity = splat(0.0);
        let mut folded = [identity; 1];
        let (mut block, mut total, mut carry) = (folded, folded, folded);
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let v = squares_body(x, [multiplier; 4]);
            block[0] = add(block[0], products(v, v));
            i += 16;
            if i % 64 == 0 {
                bank(&mut block, &mut total, &mut carry);
            }
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let v = squares_body(x, [multiplier; 1]);
            folded[0] = mul_add(v[0], v[0], folded[0]);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let v = squares_body(x, [multiplier; 1]);
            tail = v[0];
            let v = [select(first(n - i), tail, identity)];
            folded[0] = mul_add(v[0], v[0], folded[0]);
        }
        for k in 0..1 {
            folded[k] = add(folded[k], block[k]);
            if n >= 64 {
                folded[k] = add(total[k], add(folded[k], carry[k]));
            }
        }
        (folded, tail)
    }
}

/// Writes the results.
#[inline(always)]
unsafe fn layer_norm_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    (gain, gain_tail): (*const f32, V),
    (offset, offset_tail): (*const f32, V),
    multiplier: V,
    shift: V,
    factor: V,
    bias: V,
    y: *mut f32,
) -> ([V; 0], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let gain = many::load_f32::<4>(gain.add(i));
            let offset = many::load_f32::<4>(offset.add(i));
            let v = layer_norm_body(
                x,
                gain,
                offset,
                [multiplier; 4],
                [shift; 4],
                [factor; 4],
                [bias; 4],
            );
            many::store_f32(y.add(i), v);
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let gain = many::load_f32::<1>(gain.add(i));
            let offset = many::load_f32::<1>(offset.add(i));
            let v = layer_norm_body(
                x,
                gain,
                offset,
                [multiplier; 1],
                [shift; 1],
                [factor; 1],
                [bias; 1],
            );
            many::store_f32(y.add(i), v);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let gain = [gain_tail];
            let offset = [offset_tail];
            let v = layer_norm_body(
                x,
                gain,
                offset,
                [multiplier; 1],
                [shift; 1],
                [factor; 1],
                [bias; 1],
            );
            tail = v[0];
        }
        ([], tail)
    }
}

/// Writes the results.
#[inline(always)]
unsafe fn rms_norm_pass(
    n: usize,
    (x, x_tail): (*const f32, V),
    (gain, gain_tail): (*const f32, V),
    multiplier: V,
    factor: V,
    y: *mut f32,
) -> ([V; 0], V) {
    // SAFETY: the caller vouches for the ISA and for `n` elements of each row. Only whole vectors of them are touched.
    unsafe {
        let mut i = 0;
        while n - i >= 16 {
            let x = many::load_f32::<4>(x.add(i));
            let gain = many::load_f32::<4>(gain.add(i));
            let v = rms_norm_body(x, gain, [multiplier; 4], [factor; 4]);
            many::store_f32(y.add(i), v);
            i += 16;
        }
        while n - i >= 4 {
            let x = many::load_f32::<1>(x.add(i));
            let gain = many::load_f32::<1>(gain.add(i));
            let v = rms_norm_body(x, gain, [multiplier; 1], [factor; 1]);
            many::store_f32(y.add(i), v);
            i += 4;
        }
        let mut tail = splat(0.0);
        if i < n {
            let x = [x_tail];
            let gain = [gain_tail];
            let v = rms_norm_body(x, gain, [multiplier; 1], [factor; 1]);
            tail = v[0];
        }
        ([], tail)
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_sum_simd128_x4(n: usize, x: *const f32) -> f32 {
    // SAFETY: the caller vouches for `n` elements.
    let ([folded], _) = unsafe { sum_pass(n, open(x, n)) };
    add_lanes(folded)
}

#[target_feature(enable = "simd128")]
unsafe fn f32_dot_simd128_x4(n: usize, x: *const f32, w: *const f32) -> f32 {
    // SAFETY: the caller vouches for `n` elements.
    let ([folded], _) = unsafe { dot_pass(n, open(x, n), open(w, n)) };
    add_lanes(folded)
}

#[target_feature(enable = "simd128")]
unsafe fn f32_sum_squares_simd128_x4(n: usize, x: *const f32) -> f32 {
    // SAFETY: the caller vouches for `n` elements.
    let ([folded], _) = unsafe { sum_squares_pass(n, open(x, n)) };
    add_lanes(folded)
}

#[target_feature(enable = "simd128")]
unsafe fn f32_reduce_min_simd128_x4(n: usize, x: *const f32) -> f32 {
    // SAFETY: the caller vouches for `n` elements.
    let ([folded], _) = unsafe { reduce_min_pass(n, open(x, n)) };
    minimum_lanes(folded)
}

#[target_feature(enable = "simd128")]
unsafe fn f32_reduce_max_simd128_x4(n: usize, x: *const f32) -> f32 {
    // SAFETY: the caller vouches for `n` elements.
    let ([folded], _) = unsafe { reduce_max_pass(n, open(x, n)) };
    maximum_lanes(folded)
}

/// The first block with the largest maximum, and then the first place of that in the block.
#[target_feature(enable = "simd128")]
unsafe fn f32_arg_max_simd128_x4(n: usize, x: *const f32) -> usize {
    const BLOCK: usize = 256 * LANES;
    let (mut best, mut at, mut start) = (f32::NEG_INFINITY, 0, 0);
    // SAFETY: the caller vouches for `n` elements, and no access passes them.
    unsafe {
        while start < n && !best.is_nan() {
            let len = (n - start).min(BLOCK);
            let ([folded], _) = reduce_max_pass(len, open(x.add(start), len));
            let largest = maximum_lanes(folded);
            if largest > best || largest.is_nan() {
                (best, at) = (largest, start);
            }
            start += len;
        }
        let holds_best = |v: V| any(either(eq(v, splat(best)), not(eq(v, v))));
        while n - at > LANES && !holds_best(load_f32(x.add(at))) {
            at += LANES;
        }
        while n - at > 1 && !holds_best(broadcast_f32(x.add(at))) {
            at += 1;
        }
    }
    at
}

/// What to subtract from the logits of rows with these peaks. The peak itself would do, but the roundings
/// of many equal differences add up in the sum. With this, each is exact, or belongs to a term that is
/// below `e⁻²⁰` of the largest, or is below 1. No sum is below 1, and no term above `e⁴⁰`.
#[inline]
#[target_feature(enable = "simd128")]
fn exact_shift(peak: V) -> V {
    select(lt(peak, splat(40.0)), min(floor(peak), splat(0.0)), peak)
}

/// Like `add_lanes`, for lanes that are not negative, with the error of about one rounding.
#[inline]
#[target_feature(enable = "simd128")]
fn add_lanes_closely(a: V) -> f32 {
    // Multiples of the total's ULP add up exactly.
    let total = splat(add_lanes(a));
    let high = sub(add(a, total), total);
    add_lanes(high) + add_lanes(sub(a, high))
}

#[target_feature(enable = "simd128")]
unsafe fn f32_softmax_simd128_x4(job: &Rows<f32, f32>) {
    let job = *job;
    let (n, most) = (job.cols, group_height(job.cols));
    let mut tails = [splat(0.0); LANES];
    let (mut peaks, mut sums): (PerRow, PerRow) = ([0.0; LANES], [1.0; LANES]);
    let mut top = 0;
    // SAFETY: the caller keeps the contract of `Rows`, and `top + r` is one of its rows.
    unsafe {
        while top < job.rows {
            let height = (job.rows - top).min(most).min(LANES);
            let x = |r: usize| job.x.add((top + r) * job.x_stride);
            let y = |r: usize| job.y.add((top + r) * job.y_stride);
            for r in 0..height {
                tails[r] = open(x(r), n).1;
                // A NaN may get lost here, but it reaches every result through the sum.
                peaks[r] = max_lanes(peak_pass(n, (x(r), tails[r])).0[0]);
            }
            let shifts = lanes(exact_shift(read(&peaks)));
            for r in 0..height {
                let ([sum], tail) = kept_exp_pass(
                    n,
                    (x(r), tails[r]),
                    splat(shifts[r]),
                    y(r),
                );
                (sums[r], tails[r]) = (add_lanes_closely(sum), tail);
            }
            // No sum is below 1 but that of a fully masked row.
            let sum = max(splat(0.5), read(&sums));
            let divisors = lanes(sum);
            for r in 0..height {
                let (_, tail) = quotient_pass(
                    n,
                    (y(r), tails[r]),
                    splat(divisors[r]),
                    y(r),
                );
                close(y(r), n, tail);
            }
            top += height;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_log_softmax_simd128_x4(job: &Rows<f32, f32>) {
    let job = *job;
    let (n, most) = (job.cols, group_height(job.cols));
    let mut tails = [splat(0.0); LANES];
    let (mut peaks, mut sums): (PerRow, PerRow) = ([0.0; LANES], [1.0; LANES]);
    let mut top = 0;
    // SAFETY: the caller keeps the contract of `Rows`, and `top + r` is one of its rows.
    unsafe {
        while top < job.rows {
            let height = (job.rows - top).min(most).min(LANES);
            let x = |r: usize| job.x.add((top + r) * job.x_stride);
            let y = |r: usize| job.y.add((top + r) * job.y_stride);
            for r in 0..height {
                tails[r] = open(x(r), n).1;
                // A NaN may get lost here, but it reaches every result through the sum.
                peaks[r] = max_lanes(peak_pass(n, (x(r), tails[r])).0[0]);
            }
            for r in 0..height {
                let ([sum], _) = exp_pass(n, (x(r), tails[r]), splat(peaks[r]));
                sums[r] = add_lanes(sum);
            }
            let factors = lanes(logarithm([read(&sums)])[0]);
            for r in 0..height {
                let (_, tail) = log_softmax_pass(
                    n,
                    (x(r), tails[r]),
                    splat(peaks[r]),
                    splat(factors[r]),
                    y(r),
                );
                close(y(r), n, tail);
            }
            top += height;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_masked_softmax_simd128_x4(job: &Rows<f32, f32>) {
    let job = *job;
    let (n, most) = (job.cols, group_height(job.cols));
    let mut tails = [splat(0.0); LANES];
    let (mut mask_tails, scale) = (tails, splat(job.param));
    let (mut peaks, mut sums): (PerRow, PerRow) = ([0.0; LANES], [1.0; LANES]);
    let mut top = 0;
    // SAFETY: the caller keeps the contract of `Rows`, and `top + r` is one of its rows.
    unsafe {
        while top < job.rows {
            let height = (job.rows - top).min(most).min(LANES);
            let x = |r: usize| job.x.add((top + r) * job.x_stride);
            let y = |r: usize| job.y.add((top + r) * job.y_stride);
            let mask = |r: usize| job.mask.add((top + r) * job.mask_stride);
            for r in 0..height {
                tails[r] = open(x(r), n).1;
                mask_tails[r] = open(mask(r), n).1;
                // A NaN may get lost here, but it reaches every result through the sum.
                peaks[r] = max_lanes(
                    masked_peak_pass(
                            n,
                            (x(r), tails[r]),
                            (mask(r), mask_tails[r]),
                            scale,
                        )
                        .0[0],
                );
                // A fully masked row then sums to zero.
                peaks[r] = if peaks[r] == f32::NEG_INFINITY { 0.0 } else { peaks[r] };
            }
            let shifts = lanes(exact_shift(read(&peaks)));
            for r in 0..height {
                let ([sum], tail) = masked_kept_exp_pass(
                    n,
                    (x(r), tails[r]),
                    (mask(r), mask_tails[r]),
                    scale,
                    splat(shifts[r]),
                    y(r),
                );
                (sums[r], tails[r]) = (add_lanes_closely(sum), tail);
            }
            // No sum is below 1 but that of a fully masked row.
            let sum = max(splat(0.5), read(&sums));
            let divisors = lanes(sum);
            for r in 0..height {
                let (_, tail) = quotient_pass(
                    n,
                    (y(r), tails[r]),
                    splat(divisors[r]),
                    y(r),
                );
                close(y(r), n, tail);
            }
            top += height;
        }
    }
}

/// Enough to centre a row, to rescale it, and to centre it again.
const ROUNDS: usize = 8;

/// From here up, the squares that underflowed do not count.
const LEAST_SPREAD: f32 = 256.0 * f32::MIN_POSITIVE;

/// Gives each row whose spread is out of range the power of two that brings its largest element near 1,
/// and no shift. Returns whether any scale is new.
#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn rescale_slow(
    job: &Rows<f32, f32>,
    top: usize,
    spreads: &[f32],
    scales: &mut PerRow,
    shifts: &mut PerRow,
) -> bool {
    let mut changed = false;
    for r in 0..spreads.len().min(LANES) {
        if (LEAST_SPREAD..=f32::MAX).contains(&spreads[r]) {
            continue;
        }
        // SAFETY: the caller keeps the contract of `Rows`, and has a spread only for rows of it.
        let ([largest], _) = unsafe {
            magnitude_pass(job.cols, open(job.x.add((top + r) * job.x_stride), job.cols))
        };
        let power = f32::from_bits(
            max_lanes(largest).to_bits() & f32::INFINITY.to_bits(),
        );
        let scale = 1.0 / power.clamp(f32::MIN_POSITIVE, 1.0 / f32::MIN_POSITIVE);
        if scale != scales[r] {
            (scales[r], shifts[r], changed) = (scale, 0.0, true);
        }
    }
    changed
}

#[target_feature(enable = "simd128")]
unsafe fn f32_layer_norm_simd128_x4(job: &Rows<f32, f32>) {
    let Rows { rows, cols: n, x, x_stride, y, y_stride, param: eps, .. } = *job;
    let (most, count) = (group_height(n), splat(n as f32));
    // However far a row is scaled down, a positive `eps` stays so.
    let least_eps = splat(if eps > 0.0 { f32::MIN_POSITIVE } else { 0.0 });
    let mut tails = [splat(0.0); LANES];
    let mut top = 0;
    // SAFETY: the caller keeps the contract of `Rows`, and `top + r` is one of its rows.
    unsafe {
        let gain = open(job.gain, n);
        let offset = open(job.offset, n);
        while top < rows {
            let height = (rows - top).min(most).min(LANES);
            let x = |r: usize| x.add((top + r) * x_stride);
            let (mut scales, mut shifts): (PerRow, PerRow) = (
                [1.0; LANES],
                [0.0; LANES],
            );
            let (mut round, mut rescaled) = (0, false);
            let (mean, spread) = loop {
                let mut sums = [0.0; LANES];
                let mut squares = [1.0; LANES];
                for r in 0..height {
                    tails[r] = open(x(r), n).1;
                    let ([sum, square], _) = moments_pass(
                        n,
                        (x(r), tails[r]),
                        splat(scales[r]),
                        splat(shifts[r]),
                    );
                    sums[r] = add_lanes(sum);
                    squares[r] = add_lanes(square);
                }
                let variance = div(read(&squares), count);
                let mean = div(read(&sums), count);
                let variance = mul_add(neg(mean), mean, variance);
                let mut eps = splat(eps);
                if rescaled {
                    let scale = read(&scales);
                    eps = max(mul(mul(eps, scale), scale), min(least_eps, eps));
                }
                let spread = add(variance, eps);
                round += 1;
                if round < ROUNDS {
                    let in_range = both(
                        le(splat(LEAST_SPREAD), spread),
                        le(spread, splat(f32::MAX)),
                    );
                    // No element is nearer to the mean than the nearest float, so from there little cancels.
                    let (shift, square) = (read(&shifts), mul(mean, mean));
                    let better = sub(shift, mean);
                    let moves = both(
                        lt(variance, add(square, square)),
                        not(eq(better, shift)),
                    );
                    shifts = lanes(select(moves, better, shift));
                    if any(not(in_range))
                        && rescale_slow(
                            job,
                            top,
                            &lanes(spread)[..height],
                            &mut scales,
                            &mut shifts,
                        )
                    {
                        rescaled = true;
                        continue;
                    }
                    if any(moves) {
                        continue;
                    }
                }
                break (mean, spread);
            };
            let factor = div(splat(1.0), sqrt(spread));
            let factors = lanes(factor);
            let biases = lanes(neg(mul(mean, factor)));
            for r in 0..height {
                let (x, y, scale, factor) = (
                    (x(r), tails[r]),
                    y.add((top + r) * y_stride),
                    splat(scales[r]),
                    splat(factors[r]),
                );
                let (_, tail) = layer_norm_pass(
                    n,
                    x,
                    gain,
                    offset,
                    scale,
                    splat(shifts[r]),
                    factor,
                    splat(biases[r]),
                    y,
                );
                close(y, n, tail);
            }
            top += height;
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_rms_norm_simd128_x4(job: &Rows<f32, f32>) {
    let Rows { rows, cols: n, x, x_stride, y, y_stride, param: eps, .. } = *job;
    let (most, count) = (group_height(n), splat(n as f32));
    // However far a row is scaled down, a positive `eps` stays so.
    let least_eps = splat(if eps > 0.0 { f32::MIN_POSITIVE } else { 0.0 });
    let mut tails = [splat(0.0); LANES];
    let mut top = 0;
    // SAFETY: the caller keeps the contract of `Rows`, and `top + r` is one of its rows.
    unsafe {
        let gain = open(job.gain, n);
        while top < rows {
            let height = (rows - top).min(most).min(LANES);
            let x = |r: usize| x.add((top + r) * x_stride);
            let (mut scales, mut shifts): (PerRow, PerRow) = (
                [1.0; LANES],
                [0.0; LANES],
            );
            let (mut round, mut rescaled) = (0, false);
            let (spread,) = loop {
                let mut squares = [1.0; LANES];
                for r in 0..height {
                    tails[r] = open(x(r), n).1;
                    let ([square], _) = squares_pass(
                        n,
                        (x(r), tails[r]),
                        splat(scales[r]),
                    );
                    squares[r] = add_lanes(square);
                }
                let variance = div(read(&squares), count);
                let mut eps = splat(eps);
                if rescaled {
                    let scale = read(&scales);
                    eps = max(mul(mul(eps, scale), scale), min(least_eps, eps));
                }
                let spread = add(variance, eps);
                round += 1;
                if round < ROUNDS {
                    let in_range = both(
                        le(splat(LEAST_SPREAD), spread),
                        le(spread, splat(f32::MAX)),
                    );
                    if any(not(in_range))
                        && rescale_slow(
                            job,
                            top,
                            &lanes(spread)[..height],
                            &mut scales,
                            &mut shifts,
                        )
                    {
                        rescaled = true;
                        continue;
                    }
                }
                break (spread,);
            };
            let factor = div(splat(1.0), sqrt(spread));
            let factors = lanes(factor);
            for r in 0..height {
                let (x, y, scale, factor) = (
                    (x(r), tails[r]),
                    y.add((top + r) * y_stride),
                    splat(scales[r]),
                    splat(factors[r]),
                );
                let (_, tail) = rms_norm_pass(n, x, gain, scale, factor, y);
                close(y, n, tail);
            }
            top += height;
        }
    }
}
