// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_gelu<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let inside = f64xn::min(
            f64xn::splat::<N>(14.4),
            f64xn::max(f64xn::splat::<N>(-14.4), t1),
        );
        let t2 = f64xn::lt(inside, f64xn::splat::<N>(0.0));
        let a = f64xn::abs(inside);
        let t3 = f64xn::mul(a, f64xn::mul(a, f64xn::splat::<N>(-0.5)));
        let shifted = f64xn::add(
            f64xn::mul(t3, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let row = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t4 = f64xn::to_bits(f64xn::column(four, 0));
        let t5 = f64xn::add_int(t4, f64xn::shl(index, 45));
        let head = f64xn::from_bits(
            f64xn::add_int(t5, f64xn::splat_int::<N>(0x400000000000000)),
        );
        let t6 = f64xn::select(t2, head, f64xn::neg(head));
        let t7 = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(2.083125114440918)),
            f64xn::splat::<N>(2.0),
        );
        let index1 = f64xn::shr(f64xn::to_bits(t7), 48);
        let row1 = f64xn::rows(&tables::ERFC_F64_64_6DE618.0, index1);
        let four1 = f64xn::four_columns(row1, 4);
        let t8 = f64xn::mul(f64xn::column(four1, 0), a);
        let four2 = f64xn::four_columns(row1, 0);
        let p = f64xn::add(t8, f64xn::column(four2, 3));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four2, 2));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four2, 1));
        let base = f64xn::column(four2, 0);
        let value = f64xn::add(f64xn::mul(a, p2), base);
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t3);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p3);
        let t9 = f64xn::add(f64xn::mul(value, rest), value);
        let t10 = f64xn::add(
            f64xn::select(
                t2,
                f64xn::splat::<N>(0.0),
                f64xn::splat::<N>(1.8446744073709552e19),
            ),
            f64xn::mul(t6, t9),
        );
        let t11 = f64xn::mul(
            f64xn::mul(inside, t10),
            f64xn::splat::<N>(5.421010862427522e-20),
        );
        let t12 = f64xn::select(f64xn::lt(f64xn::splat::<N>(14.4), t1), t1, t11);
        let t13 = f64xn::to_bits(f64xn::abs(t12));
        let t14 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let low = f64xn::from_bits(f64xn::xor(t13, t14));
        let t15 = f64xn::widen_high(x);
        let inside1 = f64xn::min(
            f64xn::splat::<N>(14.4),
            f64xn::max(f64xn::splat::<N>(-14.4), t15),
        );
        let t16 = f64xn::lt(inside1, f64xn::splat::<N>(0.0));
        let a1 = f64xn::abs(inside1);
        let t17 = f64xn::mul(a1, f64xn::mul(a1, f64xn::splat::<N>(-0.5)));
        let shifted1 = f64xn::add(
            f64xn::mul(t17, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index2 = f64xn::to_bits(shifted1);
        let row2 = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index2);
        let four3 = f64xn::four_columns(row2, 0);
        let t18 = f64xn::to_bits(f64xn::column(four3, 0));
        let t19 = f64xn::add_int(t18, f64xn::shl(index2, 45));
        let head1 = f64xn::from_bits(
            f64xn::add_int(t19, f64xn::splat_int::<N>(0x400000000000000)),
        );
        let t20 = f64xn::select(t16, head1, f64xn::neg(head1));
        let t21 = f64xn::add(
            f64xn::mul(a1, f64xn::splat::<N>(2.083125114440918)),
            f64xn::splat::<N>(2.0),
        );
        let index3 = f64xn::shr(f64xn::to_bits(t21), 48);
        let row3 = f64xn::rows(&tables::ERFC_F64_64_6DE618.0, index3);
        let four4 = f64xn::four_columns(row3, 4);
        let t22 = f64xn::mul(f64xn::column(four4, 0), a1);
        let four5 = f64xn::four_columns(row3, 0);
        let p4 = f64xn::add(t22, f64xn::column(four5, 3));
        let p5 = f64xn::add(f64xn::mul(p4, a1), f64xn::column(four5, 2));
        let p6 = f64xn::add(f64xn::mul(p5, a1), f64xn::column(four5, 1));
        let base1 = f64xn::column(four5, 0);
        let value1 = f64xn::add(f64xn::mul(a1, p6), base1);
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t17);
        let p7 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p7);
        let t23 = f64xn::add(f64xn::mul(value1, rest1), value1);
        let t24 = f64xn::add(
            f64xn::select(
                t16,
                f64xn::splat::<N>(0.0),
                f64xn::splat::<N>(1.8446744073709552e19),
            ),
            f64xn::mul(t20, t23),
        );
        let t25 = f64xn::mul(
            f64xn::mul(inside1, t24),
            f64xn::splat::<N>(5.421010862427522e-20),
        );
        let t26 = f64xn::select(f64xn::lt(f64xn::splat::<N>(14.4), t15), t15, t25);
        let t27 = f64xn::to_bits(f64xn::abs(t26));
        let t28 = f64xn::and(
            f64xn::to_bits(t15),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let high = f64xn::from_bits(f64xn::xor(t27, t28));
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_gelu_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(5.6), abs(x));
        let t1 = add(mul(a, splat::<N>(5.6244373)), splat::<N>(12582912.0));
        let index = to_bits(t1);
        let row = rows(&tables::GELU_F32_32_B6D4BD.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let p1 = add(mul(p, r), column(four, 3));
        let p2 = add(mul(p1, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p2), base);
        let t4 = select(lt(a, splat::<N>(5.6)), t3, splat::<N>(0.0));
        let t5 = mul(neg(a), t4);
        add(t5, max(splat::<N>(-0.0), x))
    }
}

#[inline(always)]
unsafe fn f64_gelu<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(38.7), max(splat::<N>(-38.7), x));
        let t1 = lt(inside, splat::<N>(0.0));
        let t2 = select(t1, splat::<N>(0.0), splat::<N>(3.402823669209385e38));
        let a = abs(inside);
        let t3 = mul(a, splat::<N>(-0.5));
        let t4 = mul(a, t3);
        let shifted = add(
            mul(t4, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t5 = to_bits(column(four, 0));
        let t6 = add_int(t5, shl(index, 45));
        let head = from_bits(add_int(t6, splat_int::<N>(0x800000000000000)));
        let t7 = select(t1, head, neg(head));
        let t8 = add(mul(a, splat::<N>(0.7751162648200989)), splat::<N>(2.0));
        let index1 = shr(to_bits(t8), 46);
        let row1 = rows(&tables::ERFC_F64_256_CB8216.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t9 = mul(t7, base);
        let t10 = add(t2, t9);
        let t11 = mul(inside, t10);
        let t12 = and(to_bits(inside), splat_int::<N>(0xfffffffff8000000));
        let t13 = from_bits(t12);
        let t14 = add_int(to_bits(t10), splat_int::<N>(0x4000000));
        let t15 = from_bits(and(t14, splat_int::<N>(0xfffffffff8000000)));
        let t16 = sub(mul(t13, t15), t11);
        let t17 = sub(inside, t13);
        let t18 = add(t16, mul(t17, t15));
        let t19 = sub(t10, t15);
        let t20 = add(t18, mul(t13, t19));
        let t21 = add(t20, mul(t17, t19));
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t22 = mul(column(four2, 0), r);
        let four3 = four_columns(row1, 4);
        let p = add(t22, column(four3, 3));
        let p1 = add(mul(p, r), column(four3, 2));
        let p2 = add(mul(p1, r), column(four3, 1));
        let p3 = add(mul(p2, r), column(four3, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t23 = mul(r, p5);
        let value = add(t23, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t24 = add(mul(n, splat::<N>(-0.6931471805728506)), t4);
        let t25 = and(to_bits(a), splat_int::<N>(0xfffffffff8000000));
        let t26 = from_bits(t25);
        let t27 = add_int(to_bits(t3), splat_int::<N>(0x4000000));
        let t28 = from_bits(and(t27, splat_int::<N>(0xfffffffff8000000)));
        let t29 = sub(mul(t26, t28), t4);
        let t30 = sub(a, t26);
        let t31 = add(t29, mul(t30, t28));
        let t32 = sub(t3, t28);
        let t33 = add(t31, mul(t26, t32));
        let t34 = add(t33, mul(t30, t32));
        let t35 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t34);
        let r1 = add(t24, t35);
        let p6 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p7 = add(mul(p6, r1), splat::<N>(0.16666666666668217));
        let p8 = add(mul(p7, r1), splat::<N>(0.4999999999999665));
        let p9 = add(mul(p8, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p9), column(four, 1));
        let t36 = add(t23, mul(value, rest));
        let t37 = add(sub(t2, t10), t9);
        let t38 = and(to_bits(t7), splat_int::<N>(0xfffffffff8000000));
        let t39 = from_bits(t38);
        let t40 = add_int(to_bits(base), splat_int::<N>(0x4000000));
        let t41 = from_bits(and(t40, splat_int::<N>(0xfffffffff8000000)));
        let t42 = sub(mul(t39, t41), t9);
        let t43 = sub(t7, t39);
        let t44 = add(t42, mul(t43, t41));
        let t45 = sub(base, t41);
        let t46 = add(t44, mul(t39, t45));
        let t47 = add(t46, mul(t43, t45));
        let t48 = add(mul(t7, t36), add(t37, t47));
        let t49 = add(t21, mul(inside, t48));
        let t50 = mul(add(t11, t49), splat::<N>(2.938735877055719e-39));
        let t51 = select(lt(splat::<N>(38.7), x), x, t50);
        let t52 = to_bits(abs(t51));
        let t53 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t52, t53))
    }
}

#[inline(always)]
unsafe fn f64_gelu_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(8.5), abs(x));
        let t1 = add(
            mul(a, splat::<N>(30.055818557739258)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t1);
        let row = rows(&tables::GELU_F64_256_F2FECC.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 3), r);
        let p = add(t2, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p4), base);
        let t4 = select(lt(a, splat::<N>(8.5)), t3, splat::<N>(0.0));
        let t5 = mul(neg(a), t4);
        add(t5, max(splat::<N>(-0.0), x))
    }
}

#[inline(always)]
unsafe fn f16_gelu<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(14.4), max(splat::<N>(-14.4), x));
        let t1 = lt(inside, splat::<N>(0.0));
        let a = abs(inside);
        let t2 = mul(a, mul(a, splat::<N>(-0.5)));
        let shifted = add(mul(t2, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t3 = shl(to_bits(shifted), 23);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let t5 = select(t1, head, neg(head));
        let t6 = add(mul(a, splat::<N>(2.083125)), splat::<N>(2.0));
        let index = shr(to_bits(t6), 20);
        let row = rows(&tables::ERFC_F32_32_CF2C98.0, index);
        let four = four_columns(row, 0);
        let t7 = mul(column(four, 3), a);
        let p = add(t7, column(four, 2));
        let p1 = add(mul(p, a), column(four, 1));
        let base = column(four, 0);
        let value = add(mul(a, p1), base);
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t2);
        let p2 = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p3 = add(mul(p2, r), splat::<N>(0.16667609));
        let p4 = add(mul(p3, r), splat::<N>(0.49999115));
        let p5 = add(mul(p4, r), splat::<N>(0.9999997));
        let rest = mul(r, p5);
        let t8 = add(mul(value, rest), value);
        let t9 = add(select(t1, splat::<N>(0.0), splat::<N>(1.8446744e19)), mul(t5, t8));
        let t10 = mul(mul(inside, t9), splat::<N>(5.421011e-20));
        let t11 = select(lt(splat::<N>(14.4), x), x, t10);
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t12, t13))
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_gelu_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_gelu::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_gelu_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_gelu::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_GELU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_simd128_x2",
        entry: &[f32_gelu_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_simd128_x4",
        entry: &[f32_gelu_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_gelu_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_gelu_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_gelu_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_gelu_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_GELU_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_fast_simd128_x2",
        entry: &[f32_gelu_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_fast_simd128_x4",
        entry: &[f32_gelu_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_gelu_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_gelu::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_gelu_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_gelu::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_GELU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_simd128_x2",
        entry: &[f64_gelu_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_simd128_x4",
        entry: &[f64_gelu_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_gelu_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_gelu_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_gelu_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_gelu_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_GELU_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_fast_simd128_x2",
        entry: &[f64_gelu_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_fast_simd128_x4",
        entry: &[f64_gelu_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_gelu_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_gelu::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_gelu_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_gelu::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_GELU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_gelu_simd128_x2",
        entry: &[f16_gelu_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_gelu_simd128_x4",
        entry: &[f16_gelu_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_gelu_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_gelu::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_gelu_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_gelu::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_GELU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_gelu_simd128_x2",
        entry: &[bf16_gelu_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_gelu_simd128_x4",
        entry: &[bf16_gelu_simd128_x4],
    },
];
