// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f16_gelu_tanh<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(5.3), max(splat::<N>(-10.8), x));
        let t1 = mul(splat::<N>(-0.071354814), mul(inside, inside));
        let t2 = mul(inside, add(splat::<N>(-1.5957692), t1));
        let shifted = add(mul(t2, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t2);
        let t3 = shl(to_bits(shifted), 23);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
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
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t3);
        let index = f64xn::to_bits(shifted);
        let row = f64xn::gather(&tables::EXP_F64_128_22EDFB.0, index);
        let t4 = f64xn::to_bits(f64xn::column(row, 0));
        let t5 = f64xn::add_int(t4, f64xn::shl(index, 45));
        let head = f64xn::from_bits(
            f64xn::add_int(t5, f64xn::splat_int::<N>(0xfc00000000000000)),
        );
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
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t13);
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::gather(&tables::EXP_F64_128_22EDFB.0, index1);
        let t14 = f64xn::to_bits(f64xn::column(row1, 0));
        let t15 = f64xn::add_int(t14, f64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(
            f64xn::add_int(t15, f64xn::splat_int::<N>(0xfc00000000000000)),
        );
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
        let row = gather(&tables::GELU_F32_32_DE8495.0, index);
        let base = column(row, 1);
        let r = sub(a, column(row, 0));
        let t2 = mul(column(row, 5), r);
        let p = add(t2, column(row, 4));
        let p1 = add(mul(p, r), column(row, 3));
        let p2 = add(mul(p1, r), column(row, 2));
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
        let t2 = to_bits(inside);
        let t3 = from_bits(and(t2, splat_int::<N>(0xfffffffff8000000)));
        let t4 = and(
            add_int(t2, splat_int::<N>(0x4000000)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t5 = from_bits(t4);
        let t6 = sub(inside, t3);
        let t7 = sub(inside, t5);
        let t8 = sub(mul(t3, t5), t1);
        let t9 = add(t8, mul(t3, t7));
        let t10 = add(t9, mul(t6, t5));
        let t11 = add(t10, mul(t6, t7));
        let t12 = mul(splat::<N>(-0.07135481627260025), t1);
        let t13 = and(
            to_bits(splat::<N>(-0.07135481627260025)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t14 = from_bits(t13);
        let t15 = add_int(to_bits(t1), splat_int::<N>(0x4000000));
        let t16 = from_bits(and(t15, splat_int::<N>(0xfffffffff8000000)));
        let t17 = sub(splat::<N>(-0.07135481627260025), t14);
        let t18 = sub(t1, t16);
        let t19 = sub(mul(t14, t16), t12);
        let t20 = add(t19, mul(t14, t18));
        let t21 = add(t20, mul(t17, t16));
        let t22 = add(t21, mul(t17, t18));
        let t23 = add(mul(splat::<N>(-0.07135481627260025), t11), t22);
        let t24 = add(mul(t1, splat::<N>(6.175149918155315e-19)), t23);
        let t25 = add(splat::<N>(-1.5957691216057308), t12);
        let t26 = sub(t25, splat::<N>(-1.5957691216057308));
        let t27 = sub(splat::<N>(-1.5957691216057308), sub(t25, t26));
        let t28 = add(t27, sub(t12, t26));
        let t29 = add(add(t28, t24), splat::<N>(9.96930880911092e-17));
        let t30 = mul(inside, t25);
        let t31 = add_int(to_bits(t25), splat_int::<N>(0x4000000));
        let t32 = from_bits(and(t31, splat_int::<N>(0xfffffffff8000000)));
        let t33 = sub(t25, t32);
        let t34 = sub(mul(t3, t32), t30);
        let t35 = add(t34, mul(t3, t33));
        let t36 = add(t35, mul(t6, t32));
        let t37 = add(t36, mul(t6, t33));
        let t38 = add(mul(inside, t29), t37);
        let shifted = add(
            mul(t30, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t39 = add(mul(n, splat::<N>(-0.6931471805728506)), t30);
        let t40 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t38);
        let r = add(t39, t40);
        let index = to_bits(shifted);
        let row = gather(&tables::EXP_F64_128_22EDFB.0, index);
        let t41 = to_bits(column(row, 0));
        let t42 = add_int(t41, shl(index, 45));
        let head = from_bits(add_int(t42, splat_int::<N>(0xf800000000000000)));
        let p = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p1 = add(mul(p, r), splat::<N>(0.16666666666668217));
        let p2 = add(mul(p1, r), splat::<N>(0.4999999999999665));
        let p3 = add(mul(p2, r), splat::<N>(1.0));
        let rest = add(mul(r, p3), column(row, 1));
        let t43 = max(splat::<N>(2.938735877055719e-39), head);
        let t44 = min(splat::<N>(2.938735877055719e-39), head);
        let t45 = add(t43, t44);
        let t46 = add(sub(t43, t45), t44);
        let t47 = add(mul(head, rest), t46);
        let estimate = div(splat::<N>(1.0), add(t45, t47));
        let t48 = mul(estimate, t45);
        let t49 = to_bits(estimate);
        let t50 = from_bits(and(t49, splat_int::<N>(0xfffffffff8000000)));
        let t51 = add_int(to_bits(t45), splat_int::<N>(0x4000000));
        let t52 = from_bits(and(t51, splat_int::<N>(0xfffffffff8000000)));
        let t53 = sub(estimate, t50);
        let t54 = sub(t45, t52);
        let t55 = sub(mul(t50, t52), t48);
        let t56 = add(t55, mul(t50, t54));
        let t57 = add(t56, mul(t53, t52));
        let t58 = add(t57, mul(t53, t54));
        let t59 = sub(sub(splat::<N>(1.0), t48), t58);
        let t60 = mul(neg(estimate), t47);
        let error = add(t60, t59);
        let t61 = mul(inside, mul(estimate, error));
        let t62 = mul(inside, estimate);
        let t63 = and(
            add_int(t49, splat_int::<N>(0x4000000)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t64 = from_bits(t63);
        let t65 = sub(estimate, t64);
        let t66 = sub(mul(t3, t64), t62);
        let t67 = add(t66, mul(t3, t65));
        let t68 = add(t67, mul(t6, t64));
        let t69 = add(t68, mul(t6, t65));
        let t70 = add(t62, add(t69, t61));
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
            mul(a, splat::<N>(17.464006423950195)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t1);
        let row = gather(&tables::GELU_F64_128_786C1A.0, index);
        let base = column(row, 1);
        let r = sub(a, column(row, 0));
        let t2 = mul(column(row, 8), r);
        let p = add(t2, column(row, 7));
        let p1 = add(mul(p, r), column(row, 6));
        let p2 = add(mul(p1, r), column(row, 5));
        let p3 = add(mul(p2, r), column(row, 4));
        let p4 = add(mul(p3, r), column(row, 3));
        let p5 = add(mul(p4, r), column(row, 2));
        let t3 = add(mul(r, p5), base);
        let t4 = select(lt(a, splat::<N>(7.3)), t3, splat::<N>(0.0));
        let t5 = mul(neg(a), t4);
        add(t5, max(splat::<N>(-0.0), x))
    }
}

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
