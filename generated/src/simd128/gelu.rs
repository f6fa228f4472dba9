// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f16_gelu<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(14.4), max(splat::<N>(-14.4), x));
        let a = abs(inside);
        let t1 = mul(a, mul(a, splat::<N>(-0.5)));
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t1);
        let t2 = add(mul(a, splat::<N>(2.083125)), splat::<N>(2.0));
        let index = shr(to_bits(t2), 20);
        let row = gather(&tables::ERFC_F32_32_CF2C98.0, index);
        let base = column(row, 0);
        let t3 = mul(column(row, 3), a);
        let p = add(t3, column(row, 2));
        let p1 = add(mul(p, a), column(row, 1));
        let p2 = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p3 = add(mul(p2, r), splat::<N>(0.16667609));
        let p4 = add(mul(p3, r), splat::<N>(0.49999115));
        let p5 = add(mul(p4, r), splat::<N>(0.9999997));
        let rest = mul(r, p5);
        let value = add(mul(a, p1), base);
        let t4 = add(mul(value, rest), value);
        let t5 = lt(inside, splat::<N>(0.0));
        let t6 = shl(to_bits(shifted), 23);
        let t7 = add_int(to_bits(splat::<N>(1.0)), t6);
        let head = from_bits(add_int(t7, splat_int::<N>(0x20000000)));
        let t8 = select(t5, head, neg(head));
        let t9 = add(select(t5, splat::<N>(0.0), splat::<N>(1.8446744e19)), mul(t8, t4));
        let t10 = mul(mul(inside, t9), splat::<N>(5.421011e-20));
        let t11 = select(lt(splat::<N>(14.4), x), x, t10);
        let t12 = to_bits(abs(t11));
        let t13 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t12, t13))
    }
}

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
        let a = f64xn::abs(inside);
        let t2 = f64xn::mul(a, f64xn::mul(a, f64xn::splat::<N>(-0.5)));
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t2);
        let index = f64xn::to_bits(shifted);
        let t3 = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(2.083125114440918)),
            f64xn::splat::<N>(2.0),
        );
        let index1 = f64xn::shr(f64xn::to_bits(t3), 48);
        let row = f64xn::gather(&tables::ERFC_F64_64_6DE618.0, index1);
        let base = f64xn::column(row, 0);
        let t4 = f64xn::mul(f64xn::column(row, 4), a);
        let p = f64xn::add(t4, f64xn::column(row, 3));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(row, 2));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(row, 1));
        let row1 = f64xn::gather(&tables::EXP_F64_128_22EDFB.0, index);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p3);
        let value = f64xn::add(f64xn::mul(a, p2), base);
        let t5 = f64xn::add(f64xn::mul(value, rest), value);
        let t6 = f64xn::lt(inside, f64xn::splat::<N>(0.0));
        let t7 = f64xn::to_bits(f64xn::column(row1, 0));
        let t8 = f64xn::add_int(t7, f64xn::shl(index, 45));
        let head = f64xn::from_bits(
            f64xn::add_int(t8, f64xn::splat_int::<N>(0x400000000000000)),
        );
        let t9 = f64xn::select(t6, head, f64xn::neg(head));
        let t10 = f64xn::add(
            f64xn::select(
                t6,
                f64xn::splat::<N>(0.0),
                f64xn::splat::<N>(1.8446744073709552e19),
            ),
            f64xn::mul(t9, t5),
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
        let a1 = f64xn::abs(inside1);
        let t16 = f64xn::mul(a1, f64xn::mul(a1, f64xn::splat::<N>(-0.5)));
        let shifted1 = f64xn::add(
            f64xn::mul(t16, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t16);
        let index2 = f64xn::to_bits(shifted1);
        let t17 = f64xn::add(
            f64xn::mul(a1, f64xn::splat::<N>(2.083125114440918)),
            f64xn::splat::<N>(2.0),
        );
        let index3 = f64xn::shr(f64xn::to_bits(t17), 48);
        let row2 = f64xn::gather(&tables::ERFC_F64_64_6DE618.0, index3);
        let base1 = f64xn::column(row2, 0);
        let t18 = f64xn::mul(f64xn::column(row2, 4), a1);
        let p4 = f64xn::add(t18, f64xn::column(row2, 3));
        let p5 = f64xn::add(f64xn::mul(p4, a1), f64xn::column(row2, 2));
        let p6 = f64xn::add(f64xn::mul(p5, a1), f64xn::column(row2, 1));
        let row3 = f64xn::gather(&tables::EXP_F64_128_22EDFB.0, index2);
        let p7 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p7);
        let value1 = f64xn::add(f64xn::mul(a1, p6), base1);
        let t19 = f64xn::add(f64xn::mul(value1, rest1), value1);
        let t20 = f64xn::lt(inside1, f64xn::splat::<N>(0.0));
        let t21 = f64xn::to_bits(f64xn::column(row3, 0));
        let t22 = f64xn::add_int(t21, f64xn::shl(index2, 45));
        let head1 = f64xn::from_bits(
            f64xn::add_int(t22, f64xn::splat_int::<N>(0x400000000000000)),
        );
        let t23 = f64xn::select(t20, head1, f64xn::neg(head1));
        let t24 = f64xn::add(
            f64xn::select(
                t20,
                f64xn::splat::<N>(0.0),
                f64xn::splat::<N>(1.8446744073709552e19),
            ),
            f64xn::mul(t23, t19),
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
        let row = gather(&tables::GELU_F32_32_B6D4BD.0, index);
        let base = column(row, 1);
        let r = sub(a, column(row, 0));
        let t2 = mul(column(row, 5), r);
        let p = add(t2, column(row, 4));
        let p1 = add(mul(p, r), column(row, 3));
        let p2 = add(mul(p1, r), column(row, 2));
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
        let a = abs(inside);
        let t1 = mul(a, splat::<N>(-0.5));
        let t2 = mul(a, t1);
        let t3 = and(to_bits(a), splat_int::<N>(0xfffffffff8000000));
        let t4 = from_bits(t3);
        let t5 = add_int(to_bits(t1), splat_int::<N>(0x4000000));
        let t6 = from_bits(and(t5, splat_int::<N>(0xfffffffff8000000)));
        let t7 = sub(a, t4);
        let t8 = sub(t1, t6);
        let t9 = sub(mul(t4, t6), t2);
        let t10 = add(t9, mul(t4, t8));
        let t11 = add(t10, mul(t7, t6));
        let t12 = add(t11, mul(t7, t8));
        let shifted = add(
            mul(t2, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t13 = add(mul(n, splat::<N>(-0.6931471805728506)), t2);
        let t14 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t12);
        let r = add(t13, t14);
        let index = to_bits(shifted);
        let t15 = add(mul(a, splat::<N>(13.176977157592773)), splat::<N>(2.0));
        let index1 = shr(to_bits(t15), 48);
        let row = gather(&tables::ERFC_F64_128_A00592.0, index1);
        let base = column(row, 1);
        let r1 = sub(a, column(row, 0));
        let t16 = mul(column(row, 10), r1);
        let p = add(t16, column(row, 9));
        let p1 = add(mul(p, r1), column(row, 8));
        let p2 = add(mul(p1, r1), column(row, 7));
        let p3 = add(mul(p2, r1), column(row, 6));
        let p4 = add(mul(p3, r1), column(row, 5));
        let p5 = add(mul(p4, r1), column(row, 4));
        let p6 = add(mul(p5, r1), column(row, 3));
        let p7 = add(mul(p6, r1), column(row, 2));
        let row1 = gather(&tables::EXP_F64_128_22EDFB.0, index);
        let p8 = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p9 = add(mul(p8, r), splat::<N>(0.16666666666668217));
        let p10 = add(mul(p9, r), splat::<N>(0.4999999999999665));
        let p11 = add(mul(p10, r), splat::<N>(1.0));
        let rest = add(mul(r, p11), column(row1, 1));
        let t17 = mul(r1, p7);
        let value = add(t17, base);
        let t18 = add(t17, mul(value, rest));
        let t19 = lt(inside, splat::<N>(0.0));
        let t20 = to_bits(column(row1, 0));
        let t21 = add_int(t20, shl(index, 45));
        let head = from_bits(add_int(t21, splat_int::<N>(0x800000000000000)));
        let t22 = select(t19, splat::<N>(0.0), splat::<N>(3.402823669209385e38));
        let t23 = select(t19, head, neg(head));
        let t24 = mul(t23, base);
        let t25 = and(to_bits(t23), splat_int::<N>(0xfffffffff8000000));
        let t26 = from_bits(t25);
        let t27 = add_int(to_bits(base), splat_int::<N>(0x4000000));
        let t28 = from_bits(and(t27, splat_int::<N>(0xfffffffff8000000)));
        let t29 = sub(t23, t26);
        let t30 = sub(base, t28);
        let t31 = sub(mul(t26, t28), t24);
        let t32 = add(t31, mul(t26, t30));
        let t33 = add(t32, mul(t29, t28));
        let t34 = add(t33, mul(t29, t30));
        let t35 = add(t22, t24);
        let t36 = add(sub(t22, t35), t24);
        let t37 = add(mul(t23, t18), add(t36, t34));
        let t38 = mul(inside, t35);
        let t39 = and(to_bits(inside), splat_int::<N>(0xfffffffff8000000));
        let t40 = from_bits(t39);
        let t41 = add_int(to_bits(t35), splat_int::<N>(0x4000000));
        let t42 = from_bits(and(t41, splat_int::<N>(0xfffffffff8000000)));
        let t43 = sub(inside, t40);
        let t44 = sub(t35, t42);
        let t45 = sub(mul(t40, t42), t38);
        let t46 = add(t45, mul(t40, t44));
        let t47 = add(t46, mul(t43, t42));
        let t48 = add(t47, mul(t43, t44));
        let t49 = add(t48, mul(inside, t37));
        let t50 = mul(add(t38, t49), splat::<N>(2.938735877055719e-39));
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
            mul(a, splat::<N>(14.998499870300293)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t1);
        let row = gather(&tables::GELU_F64_128_A36A5A.0, index);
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
        let t4 = select(lt(a, splat::<N>(8.5)), t3, splat::<N>(0.0));
        let t5 = mul(neg(a), t4);
        add(t5, max(splat::<N>(-0.0), x))
    }
}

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
