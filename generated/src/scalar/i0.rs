// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_i0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::abs(f64xn::widen_low(x));
        let a = f64xn::min(f64xn::splat::<N>(92.0), t1);
        let shifted = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let row = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t2 = f64xn::to_bits(f64xn::column(four, 0));
        let t3 = f64xn::add_int(t2, f64xn::shl(index, 45));
        let head = f64xn::from_bits(f64xn::add_int(t3, f64xn::splat_int::<N>(0x0)));
        let t4 = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(5.542923927307129)),
            f64xn::splat::<N>(2.0),
        );
        let index1 = f64xn::shr(f64xn::to_bits(t4), 49);
        let row1 = f64xn::rows(&tables::BESSEL_F64_64_42E109.0, index1);
        let four1 = f64xn::four_columns(row1, 4);
        let t5 = f64xn::mul(f64xn::column(four1, 1), a);
        let p = f64xn::add(t5, f64xn::column(four1, 0));
        let four2 = f64xn::four_columns(row1, 0);
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four2, 3));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four2, 2));
        let p3 = f64xn::add(f64xn::mul(p2, a), f64xn::column(four2, 1));
        let base = f64xn::column(four2, 0);
        let value = f64xn::add(f64xn::mul(a, p3), base);
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), a);
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p4);
        let t6 = f64xn::add(f64xn::mul(value, rest), value);
        let low = f64xn::mul(f64xn::mul(head, f64xn::splat::<N>(1.0)), t6);
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f32_i0_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let shifted = add(mul(a, splat::<N>(1.442695)), splat::<N>(393216.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F32_32_A74AC7.0, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = add_int(t1, shl(index, 18));
        let head = from_bits(add_int(t2, splat_int::<N>(0xfc000000)));
        let t3 = add(mul(a, splat::<N>(5.542924)), splat::<N>(2.0));
        let index1 = shr(to_bits(t3), 21);
        let row1 = rows(&tables::BESSEL_F32_32_D1B17C.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let t4 = mul(column(four2, 2), r);
        let p = add(t4, column(four2, 1));
        let p1 = add(mul(p, r), column(four2, 0));
        let p2 = add(mul(p1, r), column(four1, 3));
        let p3 = add(mul(p2, r), column(four1, 2));
        let t5 = mul(r, p3);
        let value = add(t5, base);
        let n = sub(shifted, splat::<N>(393216.0));
        let t6 = add(mul(n, splat::<N>(-0.6933594)), a);
        let r1 = add(mul(n, splat::<N>(0.00021219444)), t6);
        let p4 = add(mul(splat::<N>(0.16666679), r1), splat::<N>(0.5000041));
        let p5 = add(mul(p4, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p5), column(four, 1));
        let t7 = add(t5, mul(value, rest));
        let t8 = mul(mul(head, splat::<N>(1.0)), add(base, t7));
        max(splat::<N>(1.0), mul(t8, splat::<N>(256.0)))
    }
}

#[inline(always)]
unsafe fn f64_i0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(714.0), abs(x));
        let shifted = add(
            mul(a, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = add_int(t1, shl(index, 45));
        let head = from_bits(add_int(t2, splat_int::<N>(0xff80000000000000)));
        let t3 = mul(head, splat::<N>(1.0));
        let t4 = add(mul(a, splat::<N>(0.7142142653465271)), splat::<N>(2.0));
        let index1 = shr(to_bits(t4), 47);
        let row1 = rows(&tables::BESSEL_F64_256_C225FE.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t5 = mul(t3, base);
        let t6 = and(to_bits(t3), splat_int::<N>(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = add_int(to_bits(base), splat_int::<N>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), t5);
        let t11 = sub(t3, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(base, t9);
        let t14 = add(t12, mul(t7, t13));
        let t15 = add(t14, mul(t11, t13));
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t16 = mul(column(four2, 1), r);
        let p = add(t16, column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p1 = add(mul(p, r), column(four3, 3));
        let p2 = add(mul(p1, r), column(four3, 2));
        let p3 = add(mul(p2, r), column(four3, 1));
        let p4 = add(mul(p3, r), column(four3, 0));
        let p5 = add(mul(p4, r), column(four1, 3));
        let p6 = add(mul(p5, r), column(four1, 2));
        let t17 = mul(r, p6);
        let value = add(t17, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t18 = add(mul(n, splat::<N>(-0.6931471805728506)), a);
        let r1 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t18);
        let p7 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p8 = add(mul(p7, r1), splat::<N>(0.16666666666668217));
        let p9 = add(mul(p8, r1), splat::<N>(0.4999999999999665));
        let p10 = add(mul(p9, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p10), column(four, 1));
        let t19 = add(t17, mul(value, rest));
        let t20 = add(t15, mul(t3, t19));
        mul(add(t5, t20), splat::<N>(256.0))
    }
}

#[inline(always)]
unsafe fn f64_i0_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(714.0), abs(x));
        let shifted = add(
            mul(a, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = add_int(t1, shl(index, 45));
        let head = from_bits(add_int(t2, splat_int::<N>(0xff80000000000000)));
        let t3 = add(mul(a, splat::<N>(0.7142142653465271)), splat::<N>(2.0));
        let index1 = shr(to_bits(t3), 47);
        let row1 = rows(&tables::BESSEL_F64_256_C225FE.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t4 = mul(column(four2, 1), r);
        let p = add(t4, column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p1 = add(mul(p, r), column(four3, 3));
        let p2 = add(mul(p1, r), column(four3, 2));
        let p3 = add(mul(p2, r), column(four3, 1));
        let p4 = add(mul(p3, r), column(four3, 0));
        let p5 = add(mul(p4, r), column(four1, 3));
        let p6 = add(mul(p5, r), column(four1, 2));
        let t5 = mul(r, p6);
        let value = add(t5, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t6 = add(mul(n, splat::<N>(-0.6931471805728506)), a);
        let r1 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t6);
        let p7 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p8 = add(mul(p7, r1), splat::<N>(0.16666666666668217));
        let p9 = add(mul(p8, r1), splat::<N>(0.4999999999999665));
        let p10 = add(mul(p9, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p10), column(four, 1));
        let t7 = add(t5, mul(value, rest));
        let t8 = mul(mul(head, splat::<N>(1.0)), add(base, t7));
        max(splat::<N>(1.0), mul(t8, splat::<N>(256.0)))
    }
}

#[inline(always)]
unsafe fn f16_i0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let shifted = add(mul(a, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t1 = shl(to_bits(shifted), 23);
        let t2 = add_int(to_bits(splat::<N>(1.0)), t1);
        let head = from_bits(add_int(t2, splat_int::<N>(0xfc000000)));
        let t3 = add(mul(a, splat::<N>(5.542924)), splat::<N>(2.0));
        let index = shr(to_bits(t3), 21);
        let row = rows(&tables::BESSEL_F32_32_B4AD2A.0, index);
        let four = four_columns(row, 4);
        let t4 = mul(column(four, 0), a);
        let four1 = four_columns(row, 0);
        let p = add(t4, column(four1, 3));
        let p1 = add(mul(p, a), column(four1, 2));
        let p2 = add(mul(p1, a), column(four1, 1));
        let base = column(four1, 0);
        let value = add(mul(a, p2), base);
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), a);
        let p3 = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p4 = add(mul(p3, r), splat::<N>(0.16667609));
        let p5 = add(mul(p4, r), splat::<N>(0.49999115));
        let p6 = add(mul(p5, r), splat::<N>(0.9999997));
        let rest = mul(r, p6);
        let t5 = add(mul(value, rest), value);
        let t6 = mul(mul(head, splat::<N>(1.0)), t5);
        mul(t6, splat::<N>(256.0))
    }
}

unsafe fn f32_i0_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_i0::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_i0_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_i0::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_i0_scalar_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_i0::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_i0_scalar_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i0::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_I0: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i0_scalar_x4",
        entry: &[f32_i0_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_scalar_x1",
        entry: &[f32_i0_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_scalar_x2",
        entry: &[f32_i0_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_scalar_x8",
        entry: &[f32_i0_scalar_x8],
    },
];

unsafe fn f32_i0_fast_scalar_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i0_fast::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_i0_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_i0_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_i0_fast_scalar_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_i0_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_i0_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_i0_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_I0_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i0_fast_scalar_x8",
        entry: &[f32_i0_fast_scalar_x8],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_fast_scalar_x1",
        entry: &[f32_i0_fast_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_fast_scalar_x2",
        entry: &[f32_i0_fast_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_fast_scalar_x4",
        entry: &[f32_i0_fast_scalar_x4],
    },
];

unsafe fn f64_i0_scalar_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_i0::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_i0_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_i0::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_i0_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i0::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_i0_scalar_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i0::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F64_I0: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i0_scalar_x2",
        entry: &[f64_i0_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_scalar_x1",
        entry: &[f64_i0_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_scalar_x4",
        entry: &[f64_i0_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_scalar_x8",
        entry: &[f64_i0_scalar_x8],
    },
];

unsafe fn f64_i0_fast_scalar_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_i0_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_i0_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_i0_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_i0_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i0_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_i0_fast_scalar_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i0_fast::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F64_I0_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i0_fast_scalar_x2",
        entry: &[f64_i0_fast_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_fast_scalar_x1",
        entry: &[f64_i0_fast_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_fast_scalar_x4",
        entry: &[f64_i0_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_fast_scalar_x8",
        entry: &[f64_i0_fast_scalar_x8],
    },
];

unsafe fn f16_i0_scalar_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i0::<8>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_i0_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_i0::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_i0_scalar_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f16_i0::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_i0_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_i0::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F16_I0: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_i0_scalar_x8",
        entry: &[f16_i0_scalar_x8],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i0_scalar_x1",
        entry: &[f16_i0_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i0_scalar_x2",
        entry: &[f16_i0_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i0_scalar_x4",
        entry: &[f16_i0_scalar_x4],
    },
];

unsafe fn bf16_i0_scalar_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i0::<8>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_i0_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_i0::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_i0_scalar_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f16_i0::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_i0_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_i0::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const BF16_I0: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_i0_scalar_x8",
        entry: &[bf16_i0_scalar_x8],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i0_scalar_x1",
        entry: &[bf16_i0_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i0_scalar_x2",
        entry: &[bf16_i0_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i0_scalar_x4",
        entry: &[bf16_i0_scalar_x4],
    },
];
