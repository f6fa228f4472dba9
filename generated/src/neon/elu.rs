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
        let shifted = fma(t3, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t4 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t5 = add_int(t4, shl(index, 20));
        let head = from_bits(add_int(t5, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(1572864.0));
        let t6 = fma(n, splat::<N>(-0.6931472), t3);
        let t7 = add(head, splat::<N>(-1.0));
        let t8 = fma(head, t6, t7);
        let t9 = lt(t1, splat::<N>(9.223372e18));
        let t10 = mul(alpha, select(t9, splat::<N>(1.8446744e19), splat::<N>(0.5)));
        let t11 = add(
            mul(n, splat::<N>(1.9046542e-9)),
            lookup(&tables::EXP_F32_8_92C5AC.0[1], index),
        );
        let t12 = add(t6, t11);
        let p = fma(splat::<N>(0.041667946), t12, splat::<N>(0.16667986));
        let p1 = fma(p, t12, splat::<N>(0.5));
        let t13 = fma(mul(t12, t12), p1, t11);
        let t14 = fma(head, t6, sub(t7, t8));
        let t15 = sub(t7, head);
        let t16 = sub(head, sub(t7, t15));
        let t17 = add(t16, sub(splat::<N>(-1.0), t15));
        let t18 = fma(head, t13, add(t14, t17));
        let t19 = fma(t8, t10, mul(t10, t18));
        let t20 = mul(t19, select(t9, splat::<N>(5.421011e-20), splat::<N>(2.0)));
        let t21 = select(t2, t20, neg(alpha));
        select(lt(x, splat::<N>(0.0)), t21, x)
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
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p = fma(splat::<N>(0.001388105), r, splat::<N>(0.008366766));
        let p1 = fma(p, r, splat::<N>(0.04166734));
        let p2 = fma(p1, r, splat::<N>(0.16666543));
        let p3 = fma(p2, r, splat::<N>(0.49999997));
        let t4 = fma(mul(r, r), p3, r);
        let t5 = fma(head, t4, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t5), x)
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
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = add_int(t4, shl(index, 45));
        let head = from_bits(add_int(t5, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t6 = fma(n, splat::<N>(-0.6931471805599453), t3);
        let t7 = add(head, splat::<N>(-1.0));
        let t8 = fma(head, t6, t7);
        let t9 = lt(t1, splat::<N>(1.7014118346046923e38));
        let t10 = mul(
            alpha,
            select(t9, splat::<N>(3.402823669209385e38), splat::<N>(0.5)),
        );
        let t11 = add(mul(n, splat::<N>(-2.3190468138462996e-17)), column(four, 1));
        let t12 = add(t6, t11);
        let p = fma(
            splat::<N>(0.00833333372214694),
            t12,
            splat::<N>(0.04166667964799768),
        );
        let p1 = fma(p, t12, splat::<N>(0.16666666666667243));
        let p2 = fma(p1, t12, splat::<N>(0.49999999999997574));
        let t13 = fma(mul(t12, t12), p2, t11);
        let t14 = fma(head, t6, sub(t7, t8));
        let t15 = sub(t7, head);
        let t16 = sub(head, sub(t7, t15));
        let t17 = add(t16, sub(splat::<N>(-1.0), t15));
        let t18 = fma(head, t13, add(t14, t17));
        let t19 = fma(t8, t10, mul(t10, t18));
        let t20 = mul(
            t19,
            select(t9, splat::<N>(2.938735877055719e-39), splat::<N>(2.0)),
        );
        let t21 = select(t2, t20, neg(alpha));
        select(lt(x, splat::<N>(0.0)), t21, x)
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
        let t2 = shl(to_bits(shifted), 52);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(6755399441055744.0));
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
        let t4 = fma(mul(r, r), p8, r);
        let t5 = fma(head, t4, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t5), x)
    }
}

#[inline(always)]
unsafe fn f16_elu<const N: usize>(x: f32xn::V<N>, alpha: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), min(splat::<N>(0.0), x));
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p = fma(splat::<N>(0.008337494), r, splat::<N>(0.04187657));
        let p1 = fma(p, r, splat::<N>(0.16666846));
        let p2 = fma(p1, r, splat::<N>(0.4999938));
        let t4 = fma(mul(r, r), p2, r);
        let t5 = fma(head, t4, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t5), x)
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_elu_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_elu::<2>(f32xn::load_f32(x.add(i)), [alpha; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_elu_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_elu::<4>(f32xn::load_f32(x.add(i)), [alpha; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ELU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_elu_neon_x2",
        entry: &[f32_elu_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_elu_neon_x4",
        entry: &[f32_elu_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_elu_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_elu_fast::<4>(f32xn::load_f32(x.add(i)), [alpha; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu_fast([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_elu_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_elu_fast::<2>(f32xn::load_f32(x.add(i)), [alpha; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu_fast([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ELU_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_elu_fast_neon_x4",
        entry: &[f32_elu_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_elu_fast_neon_x2",
        entry: &[f32_elu_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_elu_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_elu::<2>(f64xn::load_f64(x.add(i)), [alpha; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_elu_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_elu::<4>(f64xn::load_f64(x.add(i)), [alpha; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ELU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_elu_neon_x2",
        entry: &[f64_elu_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_elu_neon_x4",
        entry: &[f64_elu_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_elu_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_elu_fast::<4>(f64xn::load_f64(x.add(i)), [alpha; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu_fast([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_elu_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_elu_fast::<2>(f64xn::load_f64(x.add(i)), [alpha; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu_fast([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ELU_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_elu_fast_neon_x4",
        entry: &[f64_elu_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_elu_fast_neon_x2",
        entry: &[f64_elu_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f16_elu_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_elu::<4>(f32xn::load_f16(x.add(i)), [alpha; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_elu_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_elu::<2>(f32xn::load_f16(x.add(i)), [alpha; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_ELU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_elu_neon_x4",
        entry: &[f16_elu_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_elu_neon_x2",
        entry: &[f16_elu_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_elu_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_elu::<4>(f32xn::load_bf16(x.add(i)), [alpha; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_elu_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_elu::<2>(f32xn::load_bf16(x.add(i)), [alpha; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_ELU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_elu_neon_x4",
        entry: &[bf16_elu_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_elu_neon_x2",
        entry: &[bf16_elu_neon_x2],
    },
];
