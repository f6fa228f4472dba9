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
        let shifted = fma(t4, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t5 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t6 = add_int(t5, shl(index, 20));
        let head = from_bits(add_int(t6, splat_int::<N>(0xe0000000)));
        let t7 = max(splat::<N>(5.421011e-20), head);
        let t8 = min(splat::<N>(5.421011e-20), head);
        let t9 = add(t7, t8);
        let n = sub(shifted, splat::<N>(1572864.0));
        let t10 = sub(t3, splat::<N>(-1.5957692));
        let t11 = sub(splat::<N>(-1.5957692), sub(t3, t10));
        let t12 = add(t11, sub(t2, t10));
        let t13 = fma(inside, inside, neg(t1));
        let t14 = fma(splat::<N>(-0.071354814), t1, neg(t2));
        let t15 = fma(
            t1,
            splat::<N>(-2.3988325e-9),
            fma(splat::<N>(-0.071354814), t13, t14),
        );
        let t16 = add(add(t12, t15), splat::<N>(4.534068e-8));
        let t17 = fma(inside, t3, neg(t4));
        let t18 = fma(n, splat::<N>(1.9046542e-9), fma(inside, t16, t17));
        let r = add(fma(n, splat::<N>(-0.6931472), t4), t18);
        let p = fma(splat::<N>(0.04166718), r, splat::<N>(0.16668047));
        let p1 = fma(p, r, splat::<N>(0.5));
        let p2 = fma(p1, r, splat::<N>(1.0));
        let rest = fma(r, p2, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t19 = add(sub(t7, t9), t8);
        let t20 = fma(head, rest, t19);
        let estimate = div(splat::<N>(1.0), add(t9, t20));
        let t21 = fma(estimate, neg(t9), splat::<N>(1.0));
        let error = fma(neg(estimate), t20, t21);
        let t22 = mul(inside, mul(estimate, error));
        let t23 = mul(fma(inside, estimate, t22), splat::<N>(5.421011e-20));
        let t24 = select(lt(splat::<N>(5.3), x), x, t23);
        let t25 = to_bits(abs(t24));
        let t26 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t25, t26))
    }
}

#[inline(always)]
unsafe fn f32_gelu_tanh_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(5.2), abs(x));
        let index = to_bits(fma(a, splat::<N>(1.4421635), splat::<N>(12582912.0)));
        let r = sub(a, lookup(&tables::GELU_F32_8_07CE7E.0[0], index));
        let p = fma(
            lookup(&tables::GELU_F32_8_07CE7E.0[7], index),
            r,
            lookup(&tables::GELU_F32_8_07CE7E.0[6], index),
        );
        let p1 = fma(p, r, lookup(&tables::GELU_F32_8_07CE7E.0[5], index));
        let p2 = fma(p1, r, lookup(&tables::GELU_F32_8_07CE7E.0[4], index));
        let p3 = fma(p2, r, lookup(&tables::GELU_F32_8_07CE7E.0[3], index));
        let p4 = fma(p3, r, lookup(&tables::GELU_F32_8_07CE7E.0[2], index));
        let base = lookup(&tables::GELU_F32_8_07CE7E.0[1], index);
        let t1 = select(lt(a, splat::<N>(5.2)), fma(r, p4, base), splat::<N>(0.0));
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
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t5 = to_bits(column(four, 0));
        let t6 = add_int(t5, shl(index, 45));
        let head = from_bits(add_int(t6, splat_int::<N>(0xf800000000000000)));
        let t7 = max(splat::<N>(2.938735877055719e-39), head);
        let t8 = min(splat::<N>(2.938735877055719e-39), head);
        let t9 = add(t7, t8);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t10 = sub(t3, splat::<N>(-1.5957691216057308));
        let t11 = sub(splat::<N>(-1.5957691216057308), sub(t3, t10));
        let t12 = add(t11, sub(t2, t10));
        let t13 = fma(inside, inside, neg(t1));
        let t14 = fma(splat::<N>(-0.07135481627260025), t1, neg(t2));
        let t15 = fma(
            t1,
            splat::<N>(6.175149918155315e-19),
            fma(splat::<N>(-0.07135481627260025), t13, t14),
        );
        let t16 = add(add(t12, t15), splat::<N>(9.96930880911092e-17));
        let t17 = fma(inside, t3, neg(t4));
        let t18 = fma(n, splat::<N>(-2.3190468138462996e-17), fma(inside, t16, t17));
        let r = add(fma(n, splat::<N>(-0.6931471805599453), t4), t18);
        let p = fma(
            splat::<N>(0.008333332344822919),
            r,
            splat::<N>(0.04166668113029374),
        );
        let p1 = fma(p, r, splat::<N>(0.16666666666668217));
        let p2 = fma(p1, r, splat::<N>(0.4999999999999665));
        let p3 = fma(p2, r, splat::<N>(1.0));
        let rest = fma(r, p3, column(four, 1));
        let t19 = add(sub(t7, t9), t8);
        let t20 = fma(head, rest, t19);
        let estimate = div(splat::<N>(1.0), add(t9, t20));
        let t21 = fma(estimate, neg(t9), splat::<N>(1.0));
        let error = fma(neg(estimate), t20, t21);
        let t22 = mul(inside, mul(estimate, error));
        let t23 = mul(fma(inside, estimate, t22), splat::<N>(2.938735877055719e-39));
        let t24 = select(lt(splat::<N>(7.3), x), x, t23);
        let t25 = to_bits(abs(t24));
        let t26 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t25, t26))
    }
}

#[inline(always)]
unsafe fn f64_gelu_tanh_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(7.3), abs(x));
        let index = to_bits(
            fma(a, splat::<N>(34.996498107910156), splat::<N>(6755399441055744.0)),
        );
        let row = rows(&tables::GELU_F64_256_198724.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t1 = select(lt(a, splat::<N>(7.3)), fma(r, p4, base), splat::<N>(0.0));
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
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t3 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t4 = add_int(t3, shl(index, 20));
        let head = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(-0.6931472), t2);
        let p = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p1 = fma(p, r, splat::<N>(1.0));
        let rest = mul(r, p1);
        let t5 = fma(head, rest, add(head, splat::<N>(5.421011e-20)));
        let t6 = mul(div(inside, t5), splat::<N>(5.421011e-20));
        let t7 = select(lt(splat::<N>(5.3), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t8, t9))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_gelu_tanh_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_gelu_tanh::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_gelu_tanh_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_gelu_tanh::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_GELU_TANH: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_tanh_avx2_x4",
        entry: &[f32_gelu_tanh_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_tanh_avx2_x2",
        entry: &[f32_gelu_tanh_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_gelu_tanh_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_gelu_tanh_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_gelu_tanh_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_gelu_tanh_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_GELU_TANH_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_tanh_fast_avx2_x4",
        entry: &[f32_gelu_tanh_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_tanh_fast_avx2_x2",
        entry: &[f32_gelu_tanh_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_gelu_tanh_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_gelu_tanh::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_gelu_tanh_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_gelu_tanh::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_GELU_TANH: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_tanh_avx2_x4",
        entry: &[f64_gelu_tanh_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_tanh_avx2_x2",
        entry: &[f64_gelu_tanh_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_gelu_tanh_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_gelu_tanh_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_gelu_tanh_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_gelu_tanh_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_GELU_TANH_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_tanh_fast_avx2_x4",
        entry: &[f64_gelu_tanh_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_tanh_fast_avx2_x2",
        entry: &[f64_gelu_tanh_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_gelu_tanh_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_gelu_tanh::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_gelu_tanh_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_gelu_tanh::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_GELU_TANH: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_gelu_tanh_avx2_x4",
        entry: &[f16_gelu_tanh_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_gelu_tanh_avx2_x2",
        entry: &[f16_gelu_tanh_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_gelu_tanh_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_gelu_tanh::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_gelu_tanh_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_gelu_tanh::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_GELU_TANH: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_gelu_tanh_avx2_x4",
        entry: &[bf16_gelu_tanh_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_gelu_tanh_avx2_x2",
        entry: &[bf16_gelu_tanh_avx2_x2],
    },
];
