// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_silu<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_23A0DB.0[0], index), n);
        let t2 = max(splat::<N>(5.421011e-20), head);
        let t3 = min(splat::<N>(5.421011e-20), head);
        let t4 = add(t2, t3);
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p = fma(splat::<N>(0.16666716), r, splat::<N>(0.50001645));
        let p1 = fma(p, r, splat::<N>(1.0));
        let rest = fma(r, p1, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t5 = add(sub(t2, t4), t3);
        let t6 = fma(head, rest, t5);
        let estimate = recip_estimate(add(t4, t6));
        let t7 = fma(estimate, neg(t4), splat::<N>(1.0));
        let error = fma(neg(estimate), t6, t7);
        let t8 = mul(inside, mul(estimate, error));
        let t9 = mul(fma(inside, estimate, t8), splat::<N>(5.421011e-20));
        let t10 = select(lt(splat::<N>(20.0), x), x, t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t11, t12))
    }
}

#[inline(always)]
unsafe fn f32_silu_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_23A0DB.0[0], index), n);
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p = fma(splat::<N>(0.16666716), r, splat::<N>(0.50001645));
        let p1 = fma(p, r, splat::<N>(1.0));
        let rest = fma(r, p1, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t2 = fma(head, rest, add(head, splat::<N>(5.421011e-20)));
        let t3 = mul(div(inside, t2), splat::<N>(5.421011e-20));
        let t4 = select(lt(splat::<N>(20.0), x), x, t3);
        let t5 = to_bits(abs(t4));
        let t6 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t5, t6))
    }
}

#[inline(always)]
unsafe fn f64_silu<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(40.0), max(splat::<N>(-753.0), x));
        let t1 = neg(inside);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let head = scale(lookup(&tables::EXP_F64_8_F6CACC.0[0], index), n);
        let t2 = max(splat::<N>(2.938735877055719e-39), head);
        let t3 = min(splat::<N>(2.938735877055719e-39), head);
        let t4 = add(t2, t3);
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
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
        let t5 = add(sub(t2, t4), t3);
        let t6 = fma(head, rest, t5);
        let estimate = div(splat::<N>(1.0), add(t4, t6));
        let t7 = fma(estimate, neg(t4), splat::<N>(1.0));
        let error = fma(neg(estimate), t6, t7);
        let t8 = mul(inside, mul(estimate, error));
        let t9 = mul(fma(inside, estimate, t8), splat::<N>(2.938735877055719e-39));
        let t10 = select(lt(splat::<N>(40.0), x), x, t9);
        let t11 = to_bits(abs(t10));
        let t12 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t11, t12))
    }
}

#[inline(always)]
unsafe fn f64_silu_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(40.0), max(splat::<N>(-753.0), x));
        let t1 = neg(inside);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let head = scale(lookup(&tables::EXP_F64_8_F6CACC.0[0], index), n);
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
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
        let t2 = fma(head, rest, add(head, splat::<N>(2.938735877055719e-39)));
        let t3 = mul(div(inside, t2), splat::<N>(2.938735877055719e-39));
        let t4 = select(lt(splat::<N>(40.0), x), x, t3);
        let t5 = to_bits(abs(t4));
        let t6 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t5, t6))
    }
}

#[inline(always)]
unsafe fn f16_silu<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_23A0DB.0[0], index), n);
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p = fma(splat::<N>(0.4999998), r, splat::<N>(1.0000596));
        let rest = mul(r, p);
        let t2 = fma(head, rest, add(head, splat::<N>(5.421011e-20)));
        let t3 = mul(div(inside, t2), splat::<N>(5.421011e-20));
        let t4 = select(lt(splat::<N>(20.0), x), x, t3);
        let t5 = to_bits(abs(t4));
        let t6 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t5, t6))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_silu_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_silu::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_silu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_silu_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_silu::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_silu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_SILU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_silu_avx512_x2",
        entry: &[f32_silu_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_silu_avx512_x4",
        entry: &[f32_silu_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_silu_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_silu_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_silu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_silu_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_silu_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_silu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_SILU_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_silu_fast_avx512_x2",
        entry: &[f32_silu_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_silu_fast_avx512_x4",
        entry: &[f32_silu_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_silu_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_silu::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_silu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_silu_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_silu::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_silu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_SILU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_silu_avx512_x2",
        entry: &[f64_silu_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_silu_avx512_x4",
        entry: &[f64_silu_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_silu_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_silu_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_silu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_silu_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_silu_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_silu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_SILU_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_silu_fast_avx512_x2",
        entry: &[f64_silu_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_silu_fast_avx512_x4",
        entry: &[f64_silu_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_silu_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_silu::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_silu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_silu_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_silu::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_silu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_SILU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_silu_avx512_x4",
        entry: &[f16_silu_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_silu_avx512_x2",
        entry: &[f16_silu_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_silu_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_silu::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_silu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_silu_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_silu::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_silu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_SILU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_silu_avx512_x4",
        entry: &[bf16_silu_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_silu_avx512_x2",
        entry: &[bf16_silu_avx512_x2],
    },
];
