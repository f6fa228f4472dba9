// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_silu<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let inside = f64xn::min(
            f64xn::splat::<N>(20.0),
            f64xn::max(f64xn::splat::<N>(-110.0), t1),
        );
        let t2 = f64xn::neg(inside);
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let row = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t3 = f64xn::to_bits(f64xn::column(four, 0));
        let t4 = f64xn::add_int(t3, f64xn::shl(index, 45));
        let head = f64xn::from_bits(
            f64xn::add_int(t4, f64xn::splat_int::<N>(0xfc00000000000000)),
        );
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t2);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t5 = f64xn::add(
            f64xn::mul(head, rest),
            f64xn::add(head, f64xn::splat::<N>(5.421010862427522e-20)),
        );
        let t6 = f64xn::mul(
            f64xn::div(inside, t5),
            f64xn::splat::<N>(5.421010862427522e-20),
        );
        let t7 = f64xn::select(f64xn::lt(f64xn::splat::<N>(20.0), t1), t1, t6);
        let t8 = f64xn::to_bits(f64xn::abs(t7));
        let t9 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let low = f64xn::from_bits(f64xn::xor(t8, t9));
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f32_silu_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t1 = neg(inside);
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(393216.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F32_32_A74AC7.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 18));
        let head = from_bits(add_int(t3, splat_int::<N>(0xe0000000)));
        let n = sub(shifted, splat::<N>(393216.0));
        let t4 = add(mul(n, splat::<N>(-0.6933594)), t1);
        let r = add(mul(n, splat::<N>(0.00021219444)), t4);
        let p = add(mul(splat::<N>(0.16666679), r), splat::<N>(0.5000041));
        let p1 = add(mul(p, r), splat::<N>(1.0));
        let rest = add(mul(r, p1), column(four, 1));
        let t5 = add(mul(head, rest), add(head, splat::<N>(5.421011e-20)));
        let t6 = mul(div(inside, t5), splat::<N>(5.421011e-20));
        let t7 = select(lt(splat::<N>(20.0), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t8, t9))
    }
}

#[inline(always)]
unsafe fn f64_silu<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(40.0), max(splat::<N>(-753.0), x));
        let t1 = neg(inside);
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 45));
        let head = from_bits(add_int(t3, splat_int::<N>(0xf800000000000000)));
        let t4 = max(splat::<N>(2.938735877055719e-39), head);
        let t5 = min(splat::<N>(2.938735877055719e-39), head);
        let t6 = add(t4, t5);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t7 = add(mul(n, splat::<N>(-0.6931471805728506)), t1);
        let r = add(mul(n, splat::<N>(1.2905320270077144e-11)), t7);
        let p = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p1 = add(mul(p, r), splat::<N>(0.16666666666668217));
        let p2 = add(mul(p1, r), splat::<N>(0.4999999999999665));
        let p3 = add(mul(p2, r), splat::<N>(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t8 = add(sub(t4, t6), t5);
        let t9 = add(mul(head, rest), t8);
        let estimate = div(splat::<N>(1.0), add(t6, t9));
        let t10 = mul(inside, estimate);
        let t11 = and(to_bits(inside), splat_int::<N>(0xfffffffff8000000));
        let t12 = from_bits(t11);
        let t13 = to_bits(estimate);
        let t14 = and(
            add_int(t13, splat_int::<N>(0x4000000)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t15 = from_bits(t14);
        let t16 = sub(mul(t12, t15), t10);
        let t17 = sub(inside, t12);
        let t18 = add(t16, mul(t17, t15));
        let t19 = sub(estimate, t15);
        let t20 = add(t18, mul(t12, t19));
        let t21 = add(t20, mul(t17, t19));
        let t22 = mul(neg(estimate), t9);
        let t23 = mul(estimate, t6);
        let t24 = from_bits(and(t13, splat_int::<N>(0xfffffffff8000000)));
        let t25 = add_int(to_bits(t6), splat_int::<N>(0x4000000));
        let t26 = from_bits(and(t25, splat_int::<N>(0xfffffffff8000000)));
        let t27 = sub(mul(t24, t26), t23);
        let t28 = sub(estimate, t24);
        let t29 = add(t27, mul(t28, t26));
        let t30 = sub(t6, t26);
        let t31 = add(t29, mul(t24, t30));
        let t32 = add(t31, mul(t28, t30));
        let t33 = sub(sub(splat::<N>(1.0), t23), t32);
        let error = add(t22, t33);
        let t34 = mul(inside, mul(estimate, error));
        let t35 = add(t10, add(t21, t34));
        let t36 = select(
            lt(splat::<N>(40.0), x),
            x,
            mul(t35, splat::<N>(2.938735877055719e-39)),
        );
        let t37 = to_bits(abs(t36));
        let t38 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t37, t38))
    }
}

#[inline(always)]
unsafe fn f64_silu_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(40.0), max(splat::<N>(-753.0), x));
        let t1 = neg(inside);
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 45));
        let head = from_bits(add_int(t3, splat_int::<N>(0xf800000000000000)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t4 = add(mul(n, splat::<N>(-0.6931471805728506)), t1);
        let r = add(mul(n, splat::<N>(1.2905320270077144e-11)), t4);
        let p = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p1 = add(mul(p, r), splat::<N>(0.16666666666668217));
        let p2 = add(mul(p1, r), splat::<N>(0.4999999999999665));
        let p3 = add(mul(p2, r), splat::<N>(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t5 = add(mul(head, rest), add(head, splat::<N>(2.938735877055719e-39)));
        let t6 = mul(div(inside, t5), splat::<N>(2.938735877055719e-39));
        let t7 = select(lt(splat::<N>(40.0), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t8, t9))
    }
}

#[inline(always)]
unsafe fn f16_silu<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t1 = neg(inside);
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0xe0000000)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t1);
        let p = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p1 = add(mul(p, r), splat::<N>(0.16667609));
        let p2 = add(mul(p1, r), splat::<N>(0.49999115));
        let p3 = add(mul(p2, r), splat::<N>(0.9999997));
        let rest = mul(r, p3);
        let t4 = add(mul(head, rest), add(head, splat::<N>(5.421011e-20)));
        let t5 = mul(div(inside, t4), splat::<N>(5.421011e-20));
        let t6 = select(lt(splat::<N>(20.0), x), x, t5);
        let t7 = to_bits(abs(t6));
        let t8 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t7, t8))
    }
}

unsafe fn f32_silu_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_silu::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_silu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_silu_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_silu::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_SILU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_silu_scalar_x4",
        entry: &[f32_silu_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_silu_scalar_x1",
        entry: &[f32_silu_scalar_x1],
    },
];

unsafe fn f32_silu_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_silu_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_silu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_silu_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_silu_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_SILU_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_silu_fast_scalar_x4",
        entry: &[f32_silu_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_silu_fast_scalar_x1",
        entry: &[f32_silu_fast_scalar_x1],
    },
];

unsafe fn f64_silu_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_silu::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_silu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_silu_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_silu::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_SILU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_silu_scalar_x4",
        entry: &[f64_silu_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_silu_scalar_x1",
        entry: &[f64_silu_scalar_x1],
    },
];

unsafe fn f64_silu_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_silu_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_silu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_silu_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_silu_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_SILU_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_silu_fast_scalar_x4",
        entry: &[f64_silu_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_silu_fast_scalar_x1",
        entry: &[f64_silu_fast_scalar_x1],
    },
];

unsafe fn f16_silu_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_silu::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_silu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_silu_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_silu::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

pub const F16_SILU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_silu_scalar_x4",
        entry: &[f16_silu_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_silu_scalar_x1",
        entry: &[f16_silu_scalar_x1],
    },
];

unsafe fn bf16_silu_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_silu::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_silu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_silu_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_silu::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

pub const BF16_SILU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_silu_scalar_x4",
        entry: &[bf16_silu_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_silu_scalar_x1",
        entry: &[bf16_silu_scalar_x1],
    },
];
