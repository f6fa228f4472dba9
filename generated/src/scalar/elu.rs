// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/elu.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_elu<const N: usize>(x: f32xn::V<N>, alpha: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::max(
            f64xn::splat::<N>(-18.0),
            f64xn::min(f64xn::splat::<N>(0.0), t1),
        );
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let t3 = f64xn::shl(f64xn::to_bits(shifted), 52);
        let t4 = f64xn::add_int(f64xn::to_bits(f64xn::splat::<N>(1.0)), t3);
        let head = f64xn::from_bits(f64xn::add_int(t4, f64xn::splat_int::<N>(0x0)));
        let n = f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t2);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.00019845313034617766), r),
            f64xn::splat::<N>(0.001394166967120678),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat::<N>(0.00833339266581004));
        let p2 = f64xn::add(f64xn::mul(p1, r), f64xn::splat::<N>(0.041666348374442705));
        let p3 = f64xn::add(f64xn::mul(p2, r), f64xn::splat::<N>(0.16666666349519912));
        let p4 = f64xn::add(f64xn::mul(p3, r), f64xn::splat::<N>(0.5000000046971456));
        let t5 = f64xn::mul(f64xn::mul(r, r), p4);
        let t6 = f64xn::mul(head, f64xn::add(t5, r));
        let t7 = f64xn::add(t6, f64xn::sub(head, f64xn::splat::<N>(1.0)));
        let t8 = f64xn::mul(f64xn::widen_low(alpha), t7);
        let low = f64xn::select(f64xn::lt(t1, f64xn::splat::<N>(0.0)), t8, t1);
        narrow(low, low)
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
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t4 = add(mul(n, splat::<N>(-0.69314575)), t1);
        let r = add(mul(n, splat::<N>(-1.4286068e-6)), t4);
        let p = add(mul(splat::<N>(0.001388105), r), splat::<N>(0.008366766));
        let p1 = add(mul(p, r), splat::<N>(0.04166734));
        let p2 = add(mul(p1, r), splat::<N>(0.16666543));
        let p3 = add(mul(p2, r), splat::<N>(0.49999997));
        let t5 = mul(mul(r, r), p3);
        let t6 = mul(head, add(t5, r));
        let t7 = add(t6, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t7), x)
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
        let shifted = add(
            mul(t3, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = add_int(t4, shl(index, 45));
        let head = from_bits(add_int(t5, splat_int::<N>(0x0)));
        let t6 = add(head, splat::<N>(-1.0));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t7 = add(mul(n, splat::<N>(-0.6931471805728506)), t3);
        let t8 = mul(head, t7);
        let t9 = add(t6, t8);
        let t10 = lt(t1, splat::<N>(1.7014118346046923e38));
        let t11 = mul(
            alpha,
            select(t10, splat::<N>(3.402823669209385e38), splat::<N>(0.5)),
        );
        let t12 = mul(t9, t11);
        let t13 = and(to_bits(t9), splat_int::<N>(0xfffffffff8000000));
        let t14 = from_bits(t13);
        let t15 = add_int(to_bits(t11), splat_int::<N>(0x4000000));
        let t16 = from_bits(and(t15, splat_int::<N>(0xfffffffff8000000)));
        let t17 = sub(mul(t14, t16), t12);
        let t18 = sub(t9, t14);
        let t19 = add(t17, mul(t18, t16));
        let t20 = sub(t11, t16);
        let t21 = add(t19, mul(t14, t20));
        let t22 = add(t21, mul(t18, t20));
        let t23 = add(mul(n, splat::<N>(1.2905320270077144e-11)), column(four, 1));
        let t24 = add(t7, t23);
        let p = add(
            mul(splat::<N>(0.00833333372214694), t24),
            splat::<N>(0.04166667964799768),
        );
        let p1 = add(mul(p, t24), splat::<N>(0.16666666666667243));
        let p2 = add(mul(p1, t24), splat::<N>(0.49999999999997574));
        let t25 = mul(mul(t24, t24), p2);
        let t26 = mul(head, add(t25, t23));
        let t27 = add(sub(t6, t9), t8);
        let t28 = and(to_bits(head), splat_int::<N>(0xfffffffff8000000));
        let t29 = from_bits(t28);
        let t30 = add_int(to_bits(t7), splat_int::<N>(0x4000000));
        let t31 = from_bits(and(t30, splat_int::<N>(0xfffffffff8000000)));
        let t32 = sub(mul(t29, t31), t8);
        let t33 = sub(head, t29);
        let t34 = add(t32, mul(t33, t31));
        let t35 = sub(t7, t31);
        let t36 = add(t34, mul(t29, t35));
        let t37 = add(t36, mul(t33, t35));
        let t38 = sub(t6, head);
        let t39 = sub(head, sub(t6, t38));
        let t40 = add(t39, sub(splat::<N>(-1.0), t38));
        let t41 = add(add(t27, t37), t40);
        let t42 = mul(t11, add(t26, t41));
        let t43 = add(t12, add(t22, t42));
        let t44 = mul(
            t43,
            select(t10, splat::<N>(2.938735877055719e-39), splat::<N>(2.0)),
        );
        let t45 = select(t2, t44, neg(alpha));
        select(lt(x, splat::<N>(0.0)), t45, x)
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
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(6755399441055744.0),
        );
        let t2 = shl(to_bits(shifted), 52);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t4 = add(mul(n, splat::<N>(-0.6931471805598903)), t1);
        let r = add(mul(n, splat::<N>(-5.497923018708371e-14)), t4);
        let p = add(
            mul(splat::<N>(2.5043819800752726e-8), r),
            splat::<N>(2.7627421909992715e-7),
        );
        let p1 = add(mul(p, r), splat::<N>(2.755744017214195e-6));
        let p2 = add(mul(p1, r), splat::<N>(2.4801502057839216e-5));
        let p3 = add(mul(p2, r), splat::<N>(0.00019841269682207557));
        let p4 = add(mul(p3, r), splat::<N>(0.0013888888933939628));
        let p5 = add(mul(p4, r), splat::<N>(0.008333333333405687));
        let p6 = add(mul(p5, r), splat::<N>(0.04166666666657083));
        let p7 = add(mul(p6, r), splat::<N>(0.16666666666666569));
        let p8 = add(mul(p7, r), splat::<N>(0.5000000000000006));
        let t5 = mul(mul(r, r), p8);
        let t6 = mul(head, add(t5, r));
        let t7 = add(t6, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t7), x)
    }
}

#[inline(always)]
unsafe fn f16_elu<const N: usize>(x: f32xn::V<N>, alpha: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), min(splat::<N>(0.0), x));
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t1);
        let p = add(mul(splat::<N>(0.008337494), r), splat::<N>(0.04187657));
        let p1 = add(mul(p, r), splat::<N>(0.16666846));
        let p2 = add(mul(p1, r), splat::<N>(0.4999938));
        let t4 = mul(mul(r, r), p2);
        let t5 = mul(head, add(t4, r));
        let t6 = add(t5, sub(head, splat::<N>(1.0)));
        select(lt(x, splat::<N>(0.0)), mul(alpha, t6), x)
    }
}

unsafe fn f32_elu_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_elu::<4>(f32xn::load_f32(x.add(i)), [alpha; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_elu_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_elu::<1>(f32xn::load_f32(x.add(i)), [alpha; 1]);
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_ELU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_elu_scalar_x4",
        entry: &[f32_elu_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_elu_scalar_x1",
        entry: &[f32_elu_scalar_x1],
    },
];

unsafe fn f32_elu_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_elu_fast::<4>(f32xn::load_f32(x.add(i)), [alpha; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_elu_fast([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_elu_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_elu_fast::<1>(f32xn::load_f32(x.add(i)), [alpha; 1]);
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_ELU_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_elu_fast_scalar_x4",
        entry: &[f32_elu_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_elu_fast_scalar_x1",
        entry: &[f32_elu_fast_scalar_x1],
    },
];

unsafe fn f64_elu_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_elu::<4>(f64xn::load_f64(x.add(i)), [alpha; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_elu_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f64_elu::<1>(f64xn::load_f64(x.add(i)), [alpha; 1]);
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_ELU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_elu_scalar_x4",
        entry: &[f64_elu_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_elu_scalar_x1",
        entry: &[f64_elu_scalar_x1],
    },
];

unsafe fn f64_elu_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_elu_fast::<4>(f64xn::load_f64(x.add(i)), [alpha; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_elu_fast([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_elu_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f64_elu_fast::<1>(f64xn::load_f64(x.add(i)), [alpha; 1]);
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_ELU_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_elu_fast_scalar_x4",
        entry: &[f64_elu_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_elu_fast_scalar_x1",
        entry: &[f64_elu_fast_scalar_x1],
    },
];

unsafe fn f16_elu_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f16_elu::<1>(f32xn::load_f16(x.add(i)), [alpha; 1]);
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_elu_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_elu::<4>(f32xn::load_f16(x.add(i)), [alpha; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F16_ELU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_elu_scalar_x1",
        entry: &[f16_elu_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_elu_scalar_x4",
        entry: &[f16_elu_scalar_x4],
    },
];

unsafe fn bf16_elu_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_elu::<4>(f32xn::load_bf16(x.add(i)), [alpha; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_elu([x], [alpha]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_elu_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f16_elu::<1>(f32xn::load_bf16(x.add(i)), [alpha; 1]);
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

pub const BF16_ELU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_elu_scalar_x4",
        entry: &[bf16_elu_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_elu_scalar_x1",
        entry: &[bf16_elu_scalar_x1],
    },
];
