// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_erfc<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat::<N>(10.1), f64xn::abs(t1));
        let t2 = f64xn::mul(a, f64xn::neg(a));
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
        let t5 = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(2.9700000286102295)),
            f64xn::splat::<N>(2.0),
        );
        let index1 = f64xn::shr(f64xn::to_bits(t5), 48);
        let row1 = f64xn::rows(&tables::ERFC_F64_64_DBDD58.0, index1);
        let four1 = f64xn::four_columns(row1, 4);
        let t6 = f64xn::mul(f64xn::column(four1, 0), a);
        let four2 = f64xn::four_columns(row1, 0);
        let p = f64xn::add(t6, f64xn::column(four2, 3));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four2, 2));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four2, 1));
        let base = f64xn::column(four2, 0);
        let value = f64xn::add(f64xn::mul(a, p2), base);
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t2);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p3);
        let t7 = f64xn::add(f64xn::mul(value, rest), value);
        let tail = f64xn::mul(head, t7);
        let low = f64xn::select(
            f64xn::lt(t1, f64xn::splat::<N>(0.0)),
            f64xn::sub(f64xn::splat::<N>(2.0), tail),
            tail,
        );
        let t8 = f64xn::widen_high(x);
        let a1 = f64xn::min(f64xn::splat::<N>(10.1), f64xn::abs(t8));
        let t9 = f64xn::mul(a1, f64xn::neg(a1));
        let shifted1 = f64xn::add(
            f64xn::mul(t9, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index2 = f64xn::to_bits(shifted1);
        let row2 = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index2);
        let four3 = f64xn::four_columns(row2, 0);
        let t10 = f64xn::to_bits(f64xn::column(four3, 0));
        let t11 = f64xn::add_int(t10, f64xn::shl(index2, 45));
        let head1 = f64xn::from_bits(f64xn::add_int(t11, f64xn::splat_int::<N>(0x0)));
        let t12 = f64xn::add(
            f64xn::mul(a1, f64xn::splat::<N>(2.9700000286102295)),
            f64xn::splat::<N>(2.0),
        );
        let index3 = f64xn::shr(f64xn::to_bits(t12), 48);
        let row3 = f64xn::rows(&tables::ERFC_F64_64_DBDD58.0, index3);
        let four4 = f64xn::four_columns(row3, 4);
        let t13 = f64xn::mul(f64xn::column(four4, 0), a1);
        let four5 = f64xn::four_columns(row3, 0);
        let p4 = f64xn::add(t13, f64xn::column(four5, 3));
        let p5 = f64xn::add(f64xn::mul(p4, a1), f64xn::column(four5, 2));
        let p6 = f64xn::add(f64xn::mul(p5, a1), f64xn::column(four5, 1));
        let base1 = f64xn::column(four5, 0);
        let value1 = f64xn::add(f64xn::mul(a1, p6), base1);
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t9);
        let p7 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p7);
        let t14 = f64xn::add(f64xn::mul(value1, rest1), value1);
        let tail1 = f64xn::mul(head1, t14);
        let high = f64xn::select(
            f64xn::lt(t8, f64xn::splat::<N>(0.0)),
            f64xn::sub(f64xn::splat::<N>(2.0), tail1),
            tail1,
        );
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_erfc_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(10.1), abs(x));
        let t1 = neg(a);
        let t2 = mul(a, t1);
        let shifted = add(mul(t2, splat::<N>(1.442695)), splat::<N>(393216.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F32_32_A74AC7.0, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = add_int(t3, shl(index, 18));
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let t5 = add(mul(a, splat::<N>(2.97)), splat::<N>(2.0));
        let index1 = shr(to_bits(t5), 20);
        let row1 = rows(&tables::ERFC_F32_32_FAA9C8.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let t6 = mul(column(four2, 1), r);
        let p = add(t6, column(four2, 0));
        let p1 = add(mul(p, r), column(four1, 3));
        let p2 = add(mul(p1, r), column(four1, 2));
        let t7 = mul(r, p2);
        let value = add(t7, base);
        let n = sub(shifted, splat::<N>(393216.0));
        let t8 = add(mul(n, splat::<N>(-0.6933594)), t2);
        let t9 = and(to_bits(a), splat_int::<N>(0xfffff000));
        let t10 = from_bits(t9);
        let t11 = add_int(to_bits(t1), splat_int::<N>(0x800));
        let t12 = from_bits(and(t11, splat_int::<N>(0xfffff000)));
        let t13 = sub(mul(t10, t12), t2);
        let t14 = sub(a, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(t1, t12);
        let t17 = add(t15, mul(t10, t16));
        let t18 = add(t17, mul(t14, t16));
        let t19 = add(mul(n, splat::<N>(0.00021219444)), t18);
        let r1 = add(t8, t19);
        let p3 = add(mul(splat::<N>(0.16666679), r1), splat::<N>(0.5000041));
        let p4 = add(mul(p3, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p4), column(four, 1));
        let t20 = add(t7, mul(value, rest));
        let t21 = mul(head, add(base, t20));
        let tail = mul(t21, splat::<N>(5.421011e-20));
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[inline(always)]
unsafe fn f64_erfc<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(27.3), abs(x));
        let t1 = neg(a);
        let t2 = mul(a, t1);
        let shifted = add(
            mul(t2, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = add_int(t3, shl(index, 45));
        let head = from_bits(add_int(t4, splat_int::<N>(0x800000000000000)));
        let t5 = add(mul(a, splat::<N>(1.098791241645813)), splat::<N>(2.0));
        let index1 = shr(to_bits(t5), 46);
        let row1 = rows(&tables::ERFC_F64_256_3B0873.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t6 = mul(head, base);
        let t7 = and(to_bits(head), splat_int::<N>(0xfffffffff8000000));
        let t8 = from_bits(t7);
        let t9 = add_int(to_bits(base), splat_int::<N>(0x4000000));
        let t10 = from_bits(and(t9, splat_int::<N>(0xfffffffff8000000)));
        let t11 = sub(mul(t8, t10), t6);
        let t12 = sub(head, t8);
        let t13 = add(t11, mul(t12, t10));
        let t14 = sub(base, t10);
        let t15 = add(t13, mul(t8, t14));
        let t16 = add(t15, mul(t12, t14));
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t17 = mul(column(four2, 0), r);
        let four3 = four_columns(row1, 4);
        let p = add(t17, column(four3, 3));
        let p1 = add(mul(p, r), column(four3, 2));
        let p2 = add(mul(p1, r), column(four3, 1));
        let p3 = add(mul(p2, r), column(four3, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t18 = mul(r, p5);
        let value = add(t18, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t19 = add(mul(n, splat::<N>(-0.6931471805728506)), t2);
        let t20 = and(to_bits(a), splat_int::<N>(0xfffffffff8000000));
        let t21 = from_bits(t20);
        let t22 = add_int(to_bits(t1), splat_int::<N>(0x4000000));
        let t23 = from_bits(and(t22, splat_int::<N>(0xfffffffff8000000)));
        let t24 = sub(mul(t21, t23), t2);
        let t25 = sub(a, t21);
        let t26 = add(t24, mul(t25, t23));
        let t27 = sub(t1, t23);
        let t28 = add(t26, mul(t21, t27));
        let t29 = add(t28, mul(t25, t27));
        let t30 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t29);
        let r1 = add(t19, t30);
        let p6 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p7 = add(mul(p6, r1), splat::<N>(0.16666666666668217));
        let p8 = add(mul(p7, r1), splat::<N>(0.4999999999999665));
        let p9 = add(mul(p8, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p9), column(four, 1));
        let t31 = add(t18, mul(value, rest));
        let t32 = add(t16, mul(head, t31));
        let tail = mul(add(t6, t32), splat::<N>(2.938735877055719e-39));
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[inline(always)]
unsafe fn f64_erfc_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(27.3), abs(x));
        let t1 = neg(a);
        let t2 = mul(a, t1);
        let shifted = add(
            mul(t2, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = add_int(t3, shl(index, 45));
        let head = from_bits(add_int(t4, splat_int::<N>(0x800000000000000)));
        let t5 = add(mul(a, splat::<N>(1.098791241645813)), splat::<N>(2.0));
        let index1 = shr(to_bits(t5), 46);
        let row1 = rows(&tables::ERFC_F64_256_3B0873.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t6 = mul(column(four2, 0), r);
        let four3 = four_columns(row1, 4);
        let p = add(t6, column(four3, 3));
        let p1 = add(mul(p, r), column(four3, 2));
        let p2 = add(mul(p1, r), column(four3, 1));
        let p3 = add(mul(p2, r), column(four3, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t7 = mul(r, p5);
        let value = add(t7, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t8 = add(mul(n, splat::<N>(-0.6931471805728506)), t2);
        let t9 = and(to_bits(a), splat_int::<N>(0xfffffffff8000000));
        let t10 = from_bits(t9);
        let t11 = add_int(to_bits(t1), splat_int::<N>(0x4000000));
        let t12 = from_bits(and(t11, splat_int::<N>(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), t2);
        let t14 = sub(a, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(t1, t12);
        let t17 = add(t15, mul(t10, t16));
        let t18 = add(t17, mul(t14, t16));
        let t19 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t18);
        let r1 = add(t8, t19);
        let p6 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p7 = add(mul(p6, r1), splat::<N>(0.16666666666668217));
        let p8 = add(mul(p7, r1), splat::<N>(0.4999999999999665));
        let p9 = add(mul(p8, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p9), column(four, 1));
        let t20 = add(t7, mul(value, rest));
        let t21 = mul(head, add(base, t20));
        let tail = mul(t21, splat::<N>(2.938735877055719e-39));
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[inline(always)]
unsafe fn f16_erfc<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(10.1), abs(x));
        let t1 = mul(a, neg(a));
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let t4 = add(mul(a, splat::<N>(2.97)), splat::<N>(2.0));
        let index = shr(to_bits(t4), 20);
        let row = rows(&tables::ERFC_F32_32_5B9052.0, index);
        let four = four_columns(row, 0);
        let t5 = mul(column(four, 3), a);
        let p = add(t5, column(four, 2));
        let p1 = add(mul(p, a), column(four, 1));
        let base = column(four, 0);
        let value = add(mul(a, p1), base);
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t1);
        let p2 = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p3 = add(mul(p2, r), splat::<N>(0.16667609));
        let p4 = add(mul(p3, r), splat::<N>(0.49999115));
        let p5 = add(mul(p4, r), splat::<N>(0.9999997));
        let rest = mul(r, p5);
        let t6 = add(mul(value, rest), value);
        let tail = mul(mul(head, t6), splat::<N>(5.421011e-20));
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_erfc_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_erfc::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_erfc_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_erfc::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ERFC: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erfc_simd128_x2",
        entry: &[f32_erfc_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erfc_simd128_x4",
        entry: &[f32_erfc_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_erfc_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_erfc_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_erfc_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_erfc_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ERFC_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erfc_fast_simd128_x2",
        entry: &[f32_erfc_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erfc_fast_simd128_x4",
        entry: &[f32_erfc_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_erfc_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_erfc::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erfc([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_erfc_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_erfc::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erfc([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ERFC: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_erfc_simd128_x2",
        entry: &[f64_erfc_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erfc_simd128_x4",
        entry: &[f64_erfc_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_erfc_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_erfc_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erfc_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_erfc_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_erfc_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erfc_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ERFC_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_erfc_fast_simd128_x2",
        entry: &[f64_erfc_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erfc_fast_simd128_x4",
        entry: &[f64_erfc_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_erfc_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_erfc::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_erfc_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_erfc::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_ERFC: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_erfc_simd128_x2",
        entry: &[f16_erfc_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erfc_simd128_x4",
        entry: &[f16_erfc_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_erfc_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_erfc::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_erfc_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_erfc::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_ERFC: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_erfc_simd128_x2",
        entry: &[bf16_erfc_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erfc_simd128_x4",
        entry: &[bf16_erfc_simd128_x4],
    },
];
