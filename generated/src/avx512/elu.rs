// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/elu.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_elu<const N: usize>(x: f32xn::V<N>, alpha: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(alpha);
        let t2 = both(lt(splat::<N>(0.0), t1), lt(t1, splat::<N>(f32::INFINITY)));
        let t3 = max(splat::<N>(-18.0), min(splat::<N>(0.0), x));
        let shifted = fma(t3, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_B2B967.0[0], index), n);
        let t4 = fma(n, splat::<N>(-0.6931472), t3);
        let t5 = add(head, splat::<N>(-1.0));
        let t6 = fma(head, t4, t5);
        let t7 = lt(t1, splat::<N>(9.223372e18));
        let t8 = mul(alpha, select(t7, splat::<N>(1.8446744e19), splat::<N>(0.5)));
        let t9 = add(
            mul(n, splat::<N>(1.9046542e-9)),
            lookup(&tables::EXP_F32_16_B2B967.0[1], index),
        );
        let t10 = add(t4, t9);
        let p = fma(splat::<N>(0.04166699), t10, splat::<N>(0.16666996));
        let p1 = fma(p, t10, splat::<N>(0.5));
        let t11 = fma(mul(t10, t10), p1, t9);
        let t12 = fma(head, t4, sub(t5, t6));
        let t13 = sub(t5, head);
        let t14 = sub(head, sub(t5, t13));
        let t15 = add(t14, sub(splat::<N>(-1.0), t13));
        let t16 = fma(head, t11, add(t12, t15));
        let t17 = fma(t6, t8, mul(t8, t16));
        let t18 = mul(t17, select(t7, splat::<N>(5.421011e-20), splat::<N>(2.0)));
        let t19 = select(t2, t18, neg(alpha));
        select(lt(x, splat::<N>(0.0)), t19, x)
    }
}

#[inline(always)]
unsafe fn f32_elu_fast<const N: usize>(
    x: f32xn::V<N>,
    alpha: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), min(splat::<N>(0.0), x));
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let head = scale(splat::<N>(1.0), n);
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p = fma(splat::<N>(0.001388105), r, splat::<N>(0.008366766));
        let p1 = fma(p, r, splat::<N>(0.04166734));
        let p2 = fma(p1, r, splat::<N>(0.16666543));
        let p3 = fma(p2, r, splat::<N>(0.49999997));
        let t2 = fma(mul(r, r), p3, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t3), x)
    }
}

#[inline(always)]
unsafe fn f64_elu<const N: usize>(x: f64xn::V<N>, alpha: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(alpha);
        let t2 = both(lt(splat::<N>(0.0), t1), lt(t1, splat::<N>(f64::INFINITY)));
        let t3 = max(splat::<N>(-38.0), min(splat::<N>(0.0), x));
        let shifted = fma(
            t3,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let head = scale(lookup(&tables::EXP_F64_8_3B8563.0[0], index), n);
        let t4 = fma(n, splat::<N>(-0.6931471805599453), t3);
        let t5 = add(head, splat::<N>(-1.0));
        let t6 = fma(head, t4, t5);
        let t7 = lt(t1, splat::<N>(1.7014118346046923e38));
        let t8 = mul(
            alpha,
            select(t7, splat::<N>(3.402823669209385e38), splat::<N>(0.5)),
        );
        let t9 = add(
            mul(n, splat::<N>(-2.3190468138462996e-17)),
            lookup(&tables::EXP_F64_8_3B8563.0[1], index),
        );
        let t10 = add(t4, t9);
        let p = fma(
            splat::<N>(2.480173937241071e-5),
            t10,
            splat::<N>(0.0001984228164242018),
        );
        let p1 = fma(p, t10, splat::<N>(0.0013888888902867358));
        let p2 = fma(p1, t10, splat::<N>(0.008333333322132286));
        let p3 = fma(p2, t10, splat::<N>(0.04166666666666528));
        let p4 = fma(p3, t10, splat::<N>(0.16666666666667018));
        let p5 = fma(p4, t10, splat::<N>(0.5));
        let t11 = fma(mul(t10, t10), p5, t9);
        let t12 = fma(head, t4, sub(t5, t6));
        let t13 = sub(t5, head);
        let t14 = sub(head, sub(t5, t13));
        let t15 = add(t14, sub(splat::<N>(-1.0), t13));
        let t16 = fma(head, t11, add(t12, t15));
        let t17 = fma(t6, t8, mul(t8, t16));
        let t18 = mul(
            t17,
            select(t7, splat::<N>(2.938735877055719e-39), splat::<N>(2.0)),
        );
        let t19 = select(t2, t18, neg(alpha));
        select(lt(x, splat::<N>(0.0)), t19, x)
    }
}

#[inline(always)]
unsafe fn f64_elu_fast<const N: usize>(
    x: f64xn::V<N>,
    alpha: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-38.0), min(splat::<N>(0.0), x));
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let head = scale(splat::<N>(1.0), n);
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
        let p = fma(
            splat::<N>(2.5043819800752726e-8),
            r,
            splat::<N>(2.7627421909992715e-7),
        );
        let p1 = fma(p, r, splat::<N>(2.755744017214195e-6));
        let p2 = fma(p1, r, splat::<N>(2.4801502057839216e-5));
        let p3 = fma(p2, r, splat::<N>(0.00019841269682207557));
        let p4 = fma(p3, r, splat::<N>(0.0013888888933939628));
        let p5 = fma(p4, r, splat::<N>(0.008333333333405687));
        let p6 = fma(p5, r, splat::<N>(0.04166666666657083));
        let p7 = fma(p6, r, splat::<N>(0.16666666666666569));
        let p8 = fma(p7, r, splat::<N>(0.5000000000000006));
        let t2 = fma(mul(r, r), p8, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t3), x)
    }
}

#[inline(always)]
unsafe fn f16_elu<const N: usize>(x: f32xn::V<N>, alpha: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), min(splat::<N>(0.0), x));
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let head = scale(splat::<N>(1.0), n);
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p = fma(splat::<N>(0.008337494), r, splat::<N>(0.04187657));
        let p1 = fma(p, r, splat::<N>(0.16666846));
        let p2 = fma(p1, r, splat::<N>(0.4999938));
        let t2 = fma(mul(r, r), p2, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t3), x)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_elu_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_elu::<2>(f32xn::load_f32(x.add(i)), [alpha; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_elu_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_elu::<4>(f32xn::load_f32(x.add(i)), [alpha; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_ELU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_elu_avx512_x2",
        entry: &[f32_elu_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_elu_avx512_x4",
        entry: &[f32_elu_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_elu_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_elu_fast::<2>(f32xn::load_f32(x.add(i)), [alpha; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu_fast([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_elu_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_elu_fast::<4>(f32xn::load_f32(x.add(i)), [alpha; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu_fast([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_ELU_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_elu_fast_avx512_x2",
        entry: &[f32_elu_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_elu_fast_avx512_x4",
        entry: &[f32_elu_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_elu_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_elu::<2>(f64xn::load_f64(x.add(i)), [alpha; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_elu_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_elu::<4>(f64xn::load_f64(x.add(i)), [alpha; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_ELU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_elu_avx512_x2",
        entry: &[f64_elu_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_elu_avx512_x4",
        entry: &[f64_elu_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_elu_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_elu_fast::<2>(f64xn::load_f64(x.add(i)), [alpha; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu_fast([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_elu_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_elu_fast::<4>(f64xn::load_f64(x.add(i)), [alpha; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu_fast([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_ELU_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_elu_fast_avx512_x2",
        entry: &[f64_elu_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_elu_fast_avx512_x4",
        entry: &[f64_elu_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_elu_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_elu::<4>(f32xn::load_f16(x.add(i)), [alpha; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_elu_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_elu::<2>(f32xn::load_f16(x.add(i)), [alpha; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_ELU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_elu_avx512_x4",
        entry: &[f16_elu_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_elu_avx512_x2",
        entry: &[f16_elu_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_elu_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_elu::<4>(f32xn::load_bf16(x.add(i)), [alpha; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_elu_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_elu::<2>(f32xn::load_bf16(x.add(i)), [alpha; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_ELU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_elu_avx512_x4",
        entry: &[bf16_elu_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_elu_avx512_x2",
        entry: &[bf16_elu_avx512_x2],
    },
];
