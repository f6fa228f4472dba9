// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_gelu_tanh<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let inside = f64xn::min(
            f64xn::splat::<N>(5.3),
            f64xn::max(f64xn::splat::<N>(-10.8), t1),
        );
        let t2 = f64xn::mul(
            f64xn::splat::<N>(-0.07135481627260025),
            f64xn::mul(inside, inside),
        );
        let t3 = f64xn::mul(
            inside,
            f64xn::add(f64xn::splat::<N>(-1.5957691216057308), t2),
        );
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
            f64xn::add_int(t5, f64xn::splat_int::<N>(0xfc00000000000000)),
        );
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t3);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t6 = f64xn::add(
            f64xn::mul(head, rest),
            f64xn::add(head, f64xn::splat::<N>(5.421010862427522e-20)),
        );
        let t7 = f64xn::mul(
            f64xn::div(inside, t6),
            f64xn::splat::<N>(5.421010862427522e-20),
        );
        let t8 = f64xn::select(f64xn::lt(f64xn::splat::<N>(5.3), t1), t1, t7);
        let t9 = f64xn::to_bits(f64xn::abs(t8));
        let t10 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let low = f64xn::from_bits(f64xn::xor(t9, t10));
        let t11 = f64xn::widen_high(x);
        let inside1 = f64xn::min(
            f64xn::splat::<N>(5.3),
            f64xn::max(f64xn::splat::<N>(-10.8), t11),
        );
        let t12 = f64xn::mul(
            f64xn::splat::<N>(-0.07135481627260025),
            f64xn::mul(inside1, inside1),
        );
        let t13 = f64xn::mul(
            inside1,
            f64xn::add(f64xn::splat::<N>(-1.5957691216057308), t12),
        );
        let shifted1 = f64xn::add(
            f64xn::mul(t13, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t14 = f64xn::to_bits(f64xn::column(four1, 0));
        let t15 = f64xn::add_int(t14, f64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(
            f64xn::add_int(t15, f64xn::splat_int::<N>(0xfc00000000000000)),
        );
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t13);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t16 = f64xn::add(
            f64xn::mul(head1, rest1),
            f64xn::add(head1, f64xn::splat::<N>(5.421010862427522e-20)),
        );
        let t17 = f64xn::mul(
            f64xn::div(inside1, t16),
            f64xn::splat::<N>(5.421010862427522e-20),
        );
        let t18 = f64xn::select(f64xn::lt(f64xn::splat::<N>(5.3), t11), t11, t17);
        let t19 = f64xn::to_bits(f64xn::abs(t18));
        let t20 = f64xn::and(
            f64xn::to_bits(t11),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let high = f64xn::from_bits(f64xn::xor(t19, t20));
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_gelu_tanh_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(5.2), abs(x));
        let t1 = add(mul(a, splat::<N>(6.0570865)), splat::<N>(12582912.0));
        let index = to_bits(t1);
        let row = rows(&tables::GELU_F32_32_DE8495.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let p1 = add(mul(p, r), column(four, 3));
        let p2 = add(mul(p1, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p2), base);
        let t4 = select(lt(a, splat::<N>(5.2)), t3, splat::<N>(0.0));
        let t5 = mul(neg(a), t4);
        add(t5, max(splat::<N>(-0.0), x))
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
        let shifted = add(
            mul(t4, splat::<N>(1.4426950408889634)),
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
        let t10 = add(mul(n, splat::<N>(-0.6931471805728506)), t4);
        let t11 = sub(t3, splat::<N>(-1.5957691216057308));
        let t12 = sub(splat::<N>(-1.5957691216057308), sub(t3, t11));
        let t13 = add(t12, sub(t2, t11));
        let t14 = to_bits(inside);
        let t15 = from_bits(and(t14, splat_int::<N>(0xfffffffff8000000)));
        let t16 = and(
            add_int(t14, splat_int::<N>(0x4000000)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t17 = from_bits(t16);
        let t18 = sub(mul(t15, t17), t1);
        let t19 = sub(inside, t15);
        let t20 = add(t18, mul(t19, t17));
        let t21 = sub(inside, t17);
        let t22 = add(t20, mul(t15, t21));
        let t23 = add(t22, mul(t19, t21));
        let t24 = and(
            to_bits(splat::<N>(-0.07135481627260025)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t25 = from_bits(t24);
        let t26 = add_int(to_bits(t1), splat_int::<N>(0x4000000));
        let t27 = from_bits(and(t26, splat_int::<N>(0xfffffffff8000000)));
        let t28 = sub(mul(t25, t27), t2);
        let t29 = sub(splat::<N>(-0.07135481627260025), t25);
        let t30 = add(t28, mul(t29, t27));
        let t31 = sub(t1, t27);
        let t32 = add(t30, mul(t25, t31));
        let t33 = add(t32, mul(t29, t31));
        let t34 = add(mul(splat::<N>(-0.07135481627260025), t23), t33);
        let t35 = add(mul(t1, splat::<N>(6.175149918155315e-19)), t34);
        let t36 = add(add(t13, t35), splat::<N>(9.96930880911092e-17));
        let t37 = add_int(to_bits(t3), splat_int::<N>(0x4000000));
        let t38 = from_bits(and(t37, splat_int::<N>(0xfffffffff8000000)));
        let t39 = sub(mul(t15, t38), t4);
        let t40 = add(t39, mul(t19, t38));
        let t41 = sub(t3, t38);
        let t42 = add(t40, mul(t15, t41));
        let t43 = add(t42, mul(t19, t41));
        let t44 = add(mul(inside, t36), t43);
        let t45 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t44);
        let r = add(t10, t45);
        let p = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p1 = add(mul(p, r), splat::<N>(0.16666666666668217));
        let p2 = add(mul(p1, r), splat::<N>(0.4999999999999665));
        let p3 = add(mul(p2, r), splat::<N>(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t46 = add(sub(t7, t9), t8);
        let t47 = add(mul(head, rest), t46);
        let estimate = div(splat::<N>(1.0), add(t9, t47));
        let t48 = mul(inside, estimate);
        let t49 = to_bits(estimate);
        let t50 = and(
            add_int(t49, splat_int::<N>(0x4000000)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t51 = from_bits(t50);
        let t52 = sub(mul(t15, t51), t48);
        let t53 = add(t52, mul(t19, t51));
        let t54 = sub(estimate, t51);
        let t55 = add(t53, mul(t15, t54));
        let t56 = add(t55, mul(t19, t54));
        let t57 = mul(neg(estimate), t47);
        let t58 = mul(estimate, t9);
        let t59 = from_bits(and(t49, splat_int::<N>(0xfffffffff8000000)));
        let t60 = add_int(to_bits(t9), splat_int::<N>(0x4000000));
        let t61 = from_bits(and(t60, splat_int::<N>(0xfffffffff8000000)));
        let t62 = sub(mul(t59, t61), t58);
        let t63 = sub(estimate, t59);
        let t64 = add(t62, mul(t63, t61));
        let t65 = sub(t9, t61);
        let t66 = add(t64, mul(t59, t65));
        let t67 = add(t66, mul(t63, t65));
        let t68 = sub(sub(splat::<N>(1.0), t58), t67);
        let error = add(t57, t68);
        let t69 = mul(inside, mul(estimate, error));
        let t70 = add(t48, add(t56, t69));
        let t71 = select(
            lt(splat::<N>(7.3), x),
            x,
            mul(t70, splat::<N>(2.938735877055719e-39)),
        );
        let t72 = to_bits(abs(t71));
        let t73 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t72, t73))
    }
}

#[inline(always)]
unsafe fn f64_gelu_tanh_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(7.3), abs(x));
        let t1 = add(
            mul(a, splat::<N>(34.996498107910156)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t1);
        let row = rows(&tables::GELU_F64_256_198724.0, index);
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
        let t4 = select(lt(a, splat::<N>(7.3)), t3, splat::<N>(0.0));
        let t5 = mul(neg(a), t4);
        add(t5, max(splat::<N>(-0.0), x))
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
        let shifted = add(mul(t2, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t3 = shl(to_bits(shifted), 23);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t2);
        let p = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p1 = add(mul(p, r), splat::<N>(0.16667609));
        let p2 = add(mul(p1, r), splat::<N>(0.49999115));
        let p3 = add(mul(p2, r), splat::<N>(0.9999997));
        let rest = mul(r, p3);
        let t5 = add(mul(head, rest), add(head, splat::<N>(5.421011e-20)));
        let t6 = mul(div(inside, t5), splat::<N>(5.421011e-20));
        let t7 = select(lt(splat::<N>(5.3), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t8, t9))
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_gelu_tanh_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_gelu_tanh::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_gelu_tanh_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_gelu_tanh::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_GELU_TANH: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_tanh_simd128_x2",
        entry: &[f32_gelu_tanh_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_tanh_simd128_x4",
        entry: &[f32_gelu_tanh_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_gelu_tanh_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_gelu_tanh_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_gelu_tanh_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_gelu_tanh_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_tanh_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_GELU_TANH_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_tanh_fast_simd128_x2",
        entry: &[f32_gelu_tanh_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_tanh_fast_simd128_x4",
        entry: &[f32_gelu_tanh_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_gelu_tanh_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_gelu_tanh::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_gelu_tanh_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_gelu_tanh::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_GELU_TANH: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_tanh_simd128_x2",
        entry: &[f64_gelu_tanh_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_tanh_simd128_x4",
        entry: &[f64_gelu_tanh_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_gelu_tanh_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_gelu_tanh_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_gelu_tanh_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_gelu_tanh_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_tanh_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_GELU_TANH_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_tanh_fast_simd128_x2",
        entry: &[f64_gelu_tanh_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_tanh_fast_simd128_x4",
        entry: &[f64_gelu_tanh_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_gelu_tanh_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_gelu_tanh::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_gelu_tanh_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_gelu_tanh::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_GELU_TANH: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_gelu_tanh_simd128_x2",
        entry: &[f16_gelu_tanh_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_gelu_tanh_simd128_x4",
        entry: &[f16_gelu_tanh_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_gelu_tanh_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_gelu_tanh::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_gelu_tanh_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_gelu_tanh::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu_tanh([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_GELU_TANH: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_gelu_tanh_simd128_x2",
        entry: &[bf16_gelu_tanh_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_gelu_tanh_simd128_x4",
        entry: &[bf16_gelu_tanh_simd128_x4],
    },
];
