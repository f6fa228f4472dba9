// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_softplus<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat::<N>(105.0), f64xn::abs(t1));
        let t2 = f64xn::neg(a);
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let row = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t3 = f64xn::to_bits(f64xn::column(four, 0));
        let t4 = f64xn::add_int(t3, f64xn::shl(index, 45));
        let head = f64xn::from_bits(f64xn::add_int(t4, f64xn::splat_int::<N>(0x0)));
        let t5 = f64xn::min(f64xn::splat::<N>(19.0), a);
        let t6 = f64xn::add(
            f64xn::mul(t5, f64xn::splat::<N>(1.578789472579956)),
            f64xn::splat::<N>(2.0),
        );
        let index1 = f64xn::shr(f64xn::to_bits(t6), 48);
        let row1 = f64xn::rows(&tables::SOFTPLUS_F64_64_91C4F2.0, index1);
        let four1 = f64xn::four_columns(row1, 4);
        let t7 = f64xn::mul(f64xn::column(four1, 0), t5);
        let four2 = f64xn::four_columns(row1, 0);
        let p = f64xn::add(t7, f64xn::column(four2, 3));
        let p1 = f64xn::add(f64xn::mul(p, t5), f64xn::column(four2, 2));
        let p2 = f64xn::add(f64xn::mul(p1, t5), f64xn::column(four2, 1));
        let base = f64xn::column(four2, 0);
        let value = f64xn::add(f64xn::mul(t5, p2), base);
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t2);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p3);
        let t8 = f64xn::add(f64xn::mul(value, rest), value);
        let low = f64xn::add(
            f64xn::max(f64xn::splat::<N>(0.0), t1),
            f64xn::mul(head, t8),
        );
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f32_softplus_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(393216.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F32_32_A74AC7.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 18));
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let t4 = min(splat::<N>(19.0), a);
        let t5 = add(mul(t4, splat::<N>(1.5787895)), splat::<N>(2.0));
        let index1 = shr(to_bits(t5), 20);
        let row1 = rows(&tables::SOFTPLUS_F32_32_A6C889.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(t4, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let t6 = mul(column(four2, 1), r);
        let p = add(t6, column(four2, 0));
        let p1 = add(mul(p, r), column(four1, 3));
        let p2 = add(mul(p1, r), column(four1, 2));
        let t7 = mul(r, p2);
        let value = add(t7, base);
        let n = sub(shifted, splat::<N>(393216.0));
        let t8 = add(mul(n, splat::<N>(-0.6933594)), t1);
        let r1 = add(mul(n, splat::<N>(0.00021219444)), t8);
        let p3 = add(mul(splat::<N>(0.16666679), r1), splat::<N>(0.5000041));
        let p4 = add(mul(p3, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p4), column(four, 1));
        let t9 = add(t7, mul(value, rest));
        let t10 = mul(head, add(base, t9));
        add(max(splat::<N>(0.0), x), mul(t10, splat::<N>(5.421011e-20)))
    }
}

#[inline(always)]
unsafe fn f64_softplus<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(746.0), abs(x));
        let t1 = neg(a);
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 45));
        let head = from_bits(add_int(t3, splat_int::<N>(0x800000000000000)));
        let t4 = min(splat::<N>(39.0), a);
        let t5 = add(mul(t4, splat::<N>(0.7691538333892822)), splat::<N>(2.0));
        let index1 = shr(to_bits(t5), 46);
        let row1 = rows(&tables::SOFTPLUS_F64_256_54514D.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t6 = mul(head, base);
        let t7 = mul(max(splat::<N>(0.0), x), splat::<N>(3.402823669209385e38));
        let t8 = max(t6, t7);
        let t9 = min(t6, t7);
        let t10 = add(t8, t9);
        let t11 = add(sub(t8, t10), t9);
        let r = sub(t4, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t12 = mul(column(four2, 0), r);
        let four3 = four_columns(row1, 4);
        let p = add(t12, column(four3, 3));
        let p1 = add(mul(p, r), column(four3, 2));
        let p2 = add(mul(p1, r), column(four3, 1));
        let p3 = add(mul(p2, r), column(four3, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t13 = mul(r, p5);
        let value = add(t13, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t14 = add(mul(n, splat::<N>(-0.6931471805728506)), t1);
        let r1 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t14);
        let p6 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p7 = add(mul(p6, r1), splat::<N>(0.16666666666668217));
        let p8 = add(mul(p7, r1), splat::<N>(0.4999999999999665));
        let p9 = add(mul(p8, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p9), column(four, 1));
        let t15 = add(t13, mul(value, rest));
        let t16 = and(to_bits(head), splat_int::<N>(0xfffffffff8000000));
        let t17 = from_bits(t16);
        let t18 = add_int(to_bits(base), splat_int::<N>(0x4000000));
        let t19 = from_bits(and(t18, splat_int::<N>(0xfffffffff8000000)));
        let t20 = sub(mul(t17, t19), t6);
        let t21 = sub(head, t17);
        let t22 = add(t20, mul(t21, t19));
        let t23 = sub(base, t19);
        let t24 = add(t22, mul(t17, t23));
        let t25 = add(t24, mul(t21, t23));
        let t26 = add(mul(head, t15), t25);
        let t27 = add(t10, add(t11, t26));
        select(lt(splat::<N>(39.0), x), x, mul(t27, splat::<N>(2.938735877055719e-39)))
    }
}

#[inline(always)]
unsafe fn f64_softplus_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(746.0), abs(x));
        let t1 = neg(a);
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 45));
        let head = from_bits(add_int(t3, splat_int::<N>(0x800000000000000)));
        let t4 = min(splat::<N>(39.0), a);
        let t5 = add(mul(t4, splat::<N>(0.7691538333892822)), splat::<N>(2.0));
        let index1 = shr(to_bits(t5), 46);
        let row1 = rows(&tables::SOFTPLUS_F64_256_427DE4.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(t4, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let t6 = mul(column(four2, 3), r);
        let p = add(t6, column(four2, 2));
        let p1 = add(mul(p, r), column(four2, 1));
        let p2 = add(mul(p1, r), column(four2, 0));
        let p3 = add(mul(p2, r), column(four1, 3));
        let p4 = add(mul(p3, r), column(four1, 2));
        let t7 = mul(r, p4);
        let value = add(t7, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t8 = add(mul(n, splat::<N>(-0.6931471805728506)), t1);
        let r1 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t8);
        let p5 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p6 = add(mul(p5, r1), splat::<N>(0.16666666666668217));
        let p7 = add(mul(p6, r1), splat::<N>(0.4999999999999665));
        let p8 = add(mul(p7, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p8), column(four, 1));
        let t9 = add(t7, mul(value, rest));
        let t10 = mul(head, add(base, t9));
        add(max(splat::<N>(0.0), x), mul(t10, splat::<N>(2.938735877055719e-39)))
    }
}

#[inline(always)]
unsafe fn f16_softplus<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let t4 = min(splat::<N>(19.0), a);
        let t5 = add(mul(t4, splat::<N>(1.5787895)), splat::<N>(2.0));
        let index = shr(to_bits(t5), 20);
        let row = rows(&tables::SOFTPLUS_F32_32_3F0605.0, index);
        let four = four_columns(row, 0);
        let t6 = mul(column(four, 3), t4);
        let p = add(t6, column(four, 2));
        let p1 = add(mul(p, t4), column(four, 1));
        let base = column(four, 0);
        let value = add(mul(t4, p1), base);
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t1);
        let p2 = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p3 = add(mul(p2, r), splat::<N>(0.16667609));
        let p4 = add(mul(p3, r), splat::<N>(0.49999115));
        let p5 = add(mul(p4, r), splat::<N>(0.9999997));
        let rest = mul(r, p5);
        let t7 = add(mul(value, rest), value);
        let t8 = mul(mul(head, t7), splat::<N>(5.421011e-20));
        add(max(splat::<N>(0.0), x), t8)
    }
}

unsafe fn f32_softplus_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_softplus::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_softplus_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_softplus::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_SOFTPLUS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_softplus_scalar_x4",
        entry: &[f32_softplus_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_softplus_scalar_x1",
        entry: &[f32_softplus_scalar_x1],
    },
];

unsafe fn f32_softplus_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_softplus_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_softplus_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_softplus_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_SOFTPLUS_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_softplus_fast_scalar_x4",
        entry: &[f32_softplus_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_softplus_fast_scalar_x1",
        entry: &[f32_softplus_fast_scalar_x1],
    },
];

unsafe fn f64_softplus_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_softplus::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_softplus_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_softplus::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_SOFTPLUS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_softplus_scalar_x4",
        entry: &[f64_softplus_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_softplus_scalar_x1",
        entry: &[f64_softplus_scalar_x1],
    },
];

unsafe fn f64_softplus_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_softplus_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_softplus_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_softplus_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_SOFTPLUS_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_softplus_fast_scalar_x4",
        entry: &[f64_softplus_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_softplus_fast_scalar_x1",
        entry: &[f64_softplus_fast_scalar_x1],
    },
];

unsafe fn f16_softplus_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_softplus::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_softplus_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_softplus::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

pub const F16_SOFTPLUS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_softplus_scalar_x4",
        entry: &[f16_softplus_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_softplus_scalar_x1",
        entry: &[f16_softplus_scalar_x1],
    },
];

unsafe fn bf16_softplus_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_softplus::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_softplus_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_softplus::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

pub const BF16_SOFTPLUS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_softplus_scalar_x4",
        entry: &[bf16_softplus_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_softplus_scalar_x1",
        entry: &[bf16_softplus_scalar_x1],
    },
];
