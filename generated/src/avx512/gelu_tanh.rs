// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_gelu_tanh<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(5.3), max(splat::<N>(-10.8), x));
        let t1 = mul(inside, inside);
        let t2 = mul(splat::<N>(-0.071354814), t1);
        let t3 = add(splat::<N>(-1.5957692), t2);
        let t4 = mul(inside, t3);
        let shifted = fma(t4, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_23A0DB.0[0], index), n);
        let t5 = max(splat::<N>(5.421011e-20), head);
        let t6 = min(splat::<N>(5.421011e-20), head);
        let t7 = add(t5, t6);
        let t8 = sub(t3, splat::<N>(-1.5957692));
        let t9 = sub(splat::<N>(-1.5957692), sub(t3, t8));
        let t10 = add(t9, sub(t2, t8));
        let t11 = fma(inside, inside, neg(t1));
        let t12 = fma(splat::<N>(-0.071354814), t1, neg(t2));
        let t13 = fma(
            t1,
            splat::<N>(-2.3988325e-9),
            fma(splat::<N>(-0.071354814), t11, t12),
        );
        let t14 = add(add(t10, t13), splat::<N>(4.534068e-8));
        let t15 = fma(inside, t3, neg(t4));
        let t16 = fma(n, splat::<N>(1.9046542e-9), fma(inside, t14, t15));
        let r = add(fma(n, splat::<N>(-0.6931472), t4), t16);
        let p = fma(splat::<N>(0.16666716), r, splat::<N>(0.50001645));
        let p1 = fma(p, r, splat::<N>(1.0));
        let rest = fma(r, p1, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t17 = add(sub(t5, t7), t6);
        let t18 = fma(head, rest, t17);
        let estimate = recip_estimate(add(t7, t18));
        let t19 = fma(estimate, neg(t7), splat::<N>(1.0));
        let error = fma(neg(estimate), t18, t19);
        let t20 = mul(inside, mul(estimate, error));
        let t21 = mul(fma(inside, estimate, t20), splat::<N>(5.421011e-20));
        let t22 = select(lt(splat::<N>(5.3), x), x, t21);
        let t23 = to_bits(abs(t22));
        let t24 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t23, t24))
    }
}

#[inline(always)]
unsafe fn f32_gelu_tanh_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(5.2), abs(x));
        let index = to_bits(fma(a, splat::<N>(6.0570865), splat::<N>(12582912.0)));
        let r = sub(a, lookup(&tables::GELU_F32_32_AA7698.0[0], index));
        let p = fma(
            lookup(&tables::GELU_F32_32_AA7698.0[5], index),
            r,
            lookup(&tables::GELU_F32_32_AA7698.0[4], index),
        );
        let p1 = fma(p, r, lookup(&tables::GELU_F32_32_AA7698.0[3], index));
        let p2 = fma(p1, r, lookup(&tables::GELU_F32_32_AA7698.0[2], index));
        let base = lookup(&tables::GELU_F32_32_AA7698.0[1], index);
        let t1 = select(lt(a, splat::<N>(5.2)), fma(r, p2, base), splat::<N>(0.0));
        fma(neg(a), t1, max(splat::<N>(-0.0), x))
    }
}

#[inline(always)]
unsafe fn f64_gelu_tanh<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(7.3), max(splat::<N>(-21.6), x));
        let t1 = mul(inside, inside);
        let t2 = mul(splat::<N>(-0.07135481627260025), t1);
        let t3 = add(splat::<N>(-1.5957691216057308), t2);
        let t4 = mul(inside, t3);
        let shifted = fma(
            t4,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let head = scale(lookup(&tables::EXP_F64_8_F6CACC.0[0], index), n);
        let t5 = max(splat::<N>(2.938735877055719e-39), head);
        let t6 = min(splat::<N>(2.938735877055719e-39), head);
        let t7 = add(t5, t6);
        let t8 = sub(t3, splat::<N>(-1.5957691216057308));
        let t9 = sub(splat::<N>(-1.5957691216057308), sub(t3, t8));
        let t10 = add(t9, sub(t2, t8));
        let t11 = fma(inside, inside, neg(t1));
        let t12 = fma(splat::<N>(-0.07135481627260025), t1, neg(t2));
        let t13 = fma(
            t1,
            splat::<N>(6.175149918155315e-19),
            fma(splat::<N>(-0.07135481627260025), t11, t12),
        );
        let t14 = add(add(t10, t13), splat::<N>(9.96930880911092e-17));
        let t15 = fma(inside, t3, neg(t4));
        let t16 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(inside, t14, t15));
        let r = add(fma(n, splat::<N>(-0.6931471805599453), t4), t16);
        let p = fma(
            splat::<N>(0.00019840550748383596),
            r,
            splat::<N>(0.0013889798535877825),
        );
        let p1 = fma(p, r, splat::<N>(0.008333333372853573));
        let p2 = fma(p1, r, splat::<N>(0.04166666656617634));
        let p3 = fma(p2, r, splat::<N>(0.1666666666666351));
        let p4 = fma(p3, r, splat::<N>(0.5000000000000314));
        let p5 = fma(p4, r, splat::<N>(1.0));
        let rest = fma(r, p5, lookup(&tables::EXP_F64_8_3B8563.0[1], index));
        let t17 = add(sub(t5, t7), t6);
        let t18 = fma(head, rest, t17);
        let estimate = div(splat::<N>(1.0), add(t7, t18));
        let t19 = fma(estimate, neg(t7), splat::<N>(1.0));
        let error = fma(neg(estimate), t18, t19);
        let t20 = mul(inside, mul(estimate, error));
        let t21 = mul(fma(inside, estimate, t20), splat::<N>(2.938735877055719e-39));
        let t22 = select(lt(splat::<N>(7.3), x), x, t21);
        let t23 = to_bits(abs(t22));
        let t24 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t23, t24))
    }
}

#[inline(always)]
unsafe fn f64_gelu_tanh_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(7.3), abs(x));
        let index = to_bits(
            fma(a, splat::<N>(2.123075246810913), splat::<N>(6755399441055744.0)),
        );
        let r = sub(a, lookup(&tables::GELU_F64_16_5EB67B.0[0], index));
        let p = fma(
            lookup(&tables::GELU_F64_16_5EB67B.0[12], index),
            r,
            lookup(&tables::GELU_F64_16_5EB67B.0[11], index),
        );
        let p1 = fma(p, r, lookup(&tables::GELU_F64_16_5EB67B.0[10], index));
        let p2 = fma(p1, r, lookup(&tables::GELU_F64_16_5EB67B.0[9], index));
        let p3 = fma(p2, r, lookup(&tables::GELU_F64_16_5EB67B.0[8], index));
        let p4 = fma(p3, r, lookup(&tables::GELU_F64_16_5EB67B.0[7], index));
        let p5 = fma(p4, r, lookup(&tables::GELU_F64_16_5EB67B.0[6], index));
        let p6 = fma(p5, r, lookup(&tables::GELU_F64_16_5EB67B.0[5], index));
        let p7 = fma(p6, r, lookup(&tables::GELU_F64_16_5EB67B.0[4], index));
        let p8 = fma(p7, r, lookup(&tables::GELU_F64_16_5EB67B.0[3], index));
        let p9 = fma(p8, r, lookup(&tables::GELU_F64_16_5EB67B.0[2], index));
        let base = lookup(&tables::GELU_F64_16_5EB67B.0[1], index);
        let t1 = select(lt(a, splat::<N>(7.3)), fma(r, p9, base), splat::<N>(0.0));
        fma(neg(a), t1, max(splat::<N>(-0.0), x))
    }
}

#[inline(always)]
unsafe fn f16_gelu_tanh<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(5.3), max(splat::<N>(-10.8), x));
        let t1 = mul(splat::<N>(-0.071354814), mul(inside, inside));
        let t2 = mul(inside, add(splat::<N>(-1.5957692), t1));
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_23A0DB.0[0], index), n);
        let r = fma(n, splat::<N>(-0.6931472), t2);
        let p = fma(splat::<N>(0.4999998), r, splat::<N>(1.0000596));
        let rest = mul(r, p);
        let t3 = fma(head, rest, add(head, splat::<N>(5.421011e-20)));
        let t4 = mul(div(inside, t3), splat::<N>(5.421011e-20));
        let t5 = select(lt(splat::<N>(5.3), x), x, t4);
        let t6 = to_bits(abs(t5));
        let t7 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t6, t7))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_gelu_tanh_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_gelu_tanh::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_gelu_tanh_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_gelu_tanh::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_GELU_TANH: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_tanh_avx512_x4",
        entry: &[f32_gelu_tanh_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_tanh_avx512_x2",
        entry: &[f32_gelu_tanh_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_gelu_tanh_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_gelu_tanh_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_gelu_tanh_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_gelu_tanh_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_GELU_TANH_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_tanh_fast_avx512_x2",
        entry: &[f32_gelu_tanh_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_tanh_fast_avx512_x4",
        entry: &[f32_gelu_tanh_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_gelu_tanh_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_gelu_tanh::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_gelu_tanh_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_gelu_tanh::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_GELU_TANH: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_tanh_avx512_x2",
        entry: &[f64_gelu_tanh_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_tanh_avx512_x4",
        entry: &[f64_gelu_tanh_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_gelu_tanh_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_gelu_tanh_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_gelu_tanh_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_gelu_tanh_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_GELU_TANH_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_tanh_fast_avx512_x2",
        entry: &[f64_gelu_tanh_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_tanh_fast_avx512_x4",
        entry: &[f64_gelu_tanh_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_gelu_tanh_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_gelu_tanh::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_gelu_tanh_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_gelu_tanh::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_GELU_TANH: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_gelu_tanh_avx512_x4",
        entry: &[f16_gelu_tanh_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_gelu_tanh_avx512_x2",
        entry: &[f16_gelu_tanh_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_gelu_tanh_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_gelu_tanh::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_gelu_tanh_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_gelu_tanh::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_GELU_TANH: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_gelu_tanh_avx512_x4",
        entry: &[bf16_gelu_tanh_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_gelu_tanh_avx512_x2",
        entry: &[bf16_gelu_tanh_avx512_x2],
    },
];
