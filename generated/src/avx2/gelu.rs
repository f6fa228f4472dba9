// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_gelu<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(14.4), max(splat::<N>(-14.4), x));
        let t1 = lt(inside, splat::<N>(0.0));
        let a = abs(inside);
        let t2 = mul(a, splat::<N>(-0.5));
        let t3 = mul(a, t2);
        let shifted = fma(t3, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t4 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t5 = add_int(t4, shl(index, 20));
        let head = from_bits(add_int(t5, splat_int::<N>(0x20000000)));
        let t6 = select(t1, head, neg(head));
        let t7 = to_bits(fma(a, splat::<N>(2.083125), splat::<N>(2.0)));
        let index1 = shr(t7, 22);
        let r = sub(a, lookup(&tables::ERFC_F32_8_4B6A02.0[0], index1));
        let t8 = lookup(&tables::ERFC_F32_8_4B6A02.0[2], index1);
        let t9 = lookup(&tables::ERFC_F32_8_4B6A02.0[1], index1);
        let t10 = fma(r, t8, t9);
        let t11 = select(t1, splat::<N>(0.0), splat::<N>(1.8446744e19));
        let t12 = fma(t6, t10, t11);
        let square = mul(r, r);
        let p = fma(
            lookup(&tables::ERFC_F32_8_4B6A02.0[9], index1),
            r,
            lookup(&tables::ERFC_F32_8_4B6A02.0[8], index1),
        );
        let p1 = fma(p, r, lookup(&tables::ERFC_F32_8_4B6A02.0[7], index1));
        let p2 = fma(p1, r, lookup(&tables::ERFC_F32_8_4B6A02.0[6], index1));
        let p3 = fma(p2, r, lookup(&tables::ERFC_F32_8_4B6A02.0[5], index1));
        let p4 = fma(p3, r, lookup(&tables::ERFC_F32_8_4B6A02.0[4], index1));
        let p5 = fma(p4, r, lookup(&tables::ERFC_F32_8_4B6A02.0[3], index1));
        let value = fma(square, p5, t10);
        let n = sub(shifted, splat::<N>(1572864.0));
        let t13 = fma(a, t2, neg(t3));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t3),
            fma(n, splat::<N>(1.9046542e-9), t13),
        );
        let p6 = fma(splat::<N>(0.04166718), r1, splat::<N>(0.16668047));
        let p7 = fma(p6, r1, splat::<N>(0.5));
        let p8 = fma(p7, r1, splat::<N>(1.0));
        let rest = fma(r1, p8, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t14 = fma(r, t8, sub(t9, t10));
        let t15 = fma(square, p5, fma(value, rest, t14));
        let t16 = fma(t6, t10, sub(t11, t12));
        let t17 = mul(inside, fma(t6, t15, t16));
        let t18 = mul(fma(inside, t12, t17), splat::<N>(5.421011e-20));
        let t19 = select(lt(splat::<N>(14.4), x), x, t18);
        let t20 = to_bits(abs(t19));
        let t21 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t20, t21))
    }
}

#[inline(always)]
unsafe fn f32_gelu_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(5.6), abs(x));
        let index = to_bits(fma(a, splat::<N>(1.3391517), splat::<N>(12582912.0)));
        let r = sub(a, lookup(&tables::GELU_F32_8_DE32FC.0[0], index));
        let p = fma(
            lookup(&tables::GELU_F32_8_DE32FC.0[7], index),
            r,
            lookup(&tables::GELU_F32_8_DE32FC.0[6], index),
        );
        let p1 = fma(p, r, lookup(&tables::GELU_F32_8_DE32FC.0[5], index));
        let p2 = fma(p1, r, lookup(&tables::GELU_F32_8_DE32FC.0[4], index));
        let p3 = fma(p2, r, lookup(&tables::GELU_F32_8_DE32FC.0[3], index));
        let p4 = fma(p3, r, lookup(&tables::GELU_F32_8_DE32FC.0[2], index));
        let base = lookup(&tables::GELU_F32_8_DE32FC.0[1], index);
        let t1 = select(lt(a, splat::<N>(5.6)), fma(r, p4, base), splat::<N>(0.0));
        fma(neg(a), t1, max(splat::<N>(-0.0), x))
    }
}

#[inline(always)]
unsafe fn f64_gelu<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(38.7), max(splat::<N>(-38.7), x));
        let t1 = lt(inside, splat::<N>(0.0));
        let a = abs(inside);
        let t2 = mul(a, splat::<N>(-0.5));
        let t3 = mul(a, t2);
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
        let head = from_bits(add_int(t5, splat_int::<N>(0x800000000000000)));
        let t6 = select(t1, head, neg(head));
        let t7 = to_bits(fma(a, splat::<N>(0.7751162648200989), splat::<N>(2.0)));
        let index1 = shr(t7, 46);
        let row1 = rows(&tables::ERFC_F64_256_CB8216.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t8 = select(t1, splat::<N>(0.0), splat::<N>(3.402823669209385e38));
        let t9 = fma(t6, base, t8);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let four3 = four_columns(row1, 4);
        let p = fma(column(four2, 0), r, column(four3, 3));
        let p1 = fma(p, r, column(four3, 2));
        let p2 = fma(p1, r, column(four3, 1));
        let p3 = fma(p2, r, column(four3, 0));
        let p4 = fma(p3, r, column(four1, 3));
        let p5 = fma(p4, r, column(four1, 2));
        let value = fma(r, p5, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t10 = fma(a, t2, neg(t3));
        let r1 = add(
            fma(n, splat::<N>(-0.6931471805599453), t3),
            fma(n, splat::<N>(-2.3190468138462996e-17), t10),
        );
        let p6 = fma(
            splat::<N>(0.008333332344822919),
            r1,
            splat::<N>(0.04166668113029374),
        );
        let p7 = fma(p6, r1, splat::<N>(0.16666666666668217));
        let p8 = fma(p7, r1, splat::<N>(0.4999999999999665));
        let p9 = fma(p8, r1, splat::<N>(1.0));
        let rest = fma(r1, p9, column(four, 1));
        let t11 = fma(r, p5, mul(value, rest));
        let t12 = fma(t6, base, sub(t8, t9));
        let t13 = mul(inside, fma(t6, t11, t12));
        let t14 = mul(fma(inside, t9, t13), splat::<N>(2.938735877055719e-39));
        let t15 = select(lt(splat::<N>(38.7), x), x, t14);
        let t16 = to_bits(abs(t15));
        let t17 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t16, t17))
    }
}

#[inline(always)]
unsafe fn f64_gelu_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(8.5), abs(x));
        let index = to_bits(
            fma(a, splat::<N>(30.055818557739258), splat::<N>(6755399441055744.0)),
        );
        let row = rows(&tables::GELU_F64_256_F2FECC.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t1 = select(lt(a, splat::<N>(8.5)), fma(r, p4, base), splat::<N>(0.0));
        fma(neg(a), t1, max(splat::<N>(-0.0), x))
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
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t3 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t4 = add_int(t3, shl(index, 20));
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let t5 = select(t1, head, neg(head));
        let t6 = to_bits(fma(a, splat::<N>(2.083125), splat::<N>(2.0)));
        let index1 = shr(t6, 22);
        let p = fma(
            lookup(&tables::ERFC_F32_8_F88164.0[5], index1),
            a,
            lookup(&tables::ERFC_F32_8_F88164.0[4], index1),
        );
        let p1 = fma(p, a, lookup(&tables::ERFC_F32_8_F88164.0[3], index1));
        let p2 = fma(p1, a, lookup(&tables::ERFC_F32_8_F88164.0[2], index1));
        let p3 = fma(p2, a, lookup(&tables::ERFC_F32_8_F88164.0[1], index1));
        let base = lookup(&tables::ERFC_F32_8_F88164.0[0], index1);
        let value = fma(a, p3, base);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(-0.6931472), t2);
        let p4 = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p5 = fma(p4, r, splat::<N>(1.0));
        let rest = mul(r, p5);
        let t7 = fma(
            t5,
            fma(value, rest, value),
            select(t1, splat::<N>(0.0), splat::<N>(1.8446744e19)),
        );
        let t8 = mul(mul(inside, t7), splat::<N>(5.421011e-20));
        let t9 = select(lt(splat::<N>(14.4), x), x, t8);
        let t10 = to_bits(abs(t9));
        let t11 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t10, t11))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_gelu_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_gelu::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_gelu_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_gelu::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_GELU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_avx2_x4",
        entry: &[f32_gelu_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_avx2_x2",
        entry: &[f32_gelu_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_gelu_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_gelu_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_gelu_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_gelu_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_GELU_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_fast_avx2_x4",
        entry: &[f32_gelu_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_fast_avx2_x2",
        entry: &[f32_gelu_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_gelu_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_gelu::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_gelu_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_gelu::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_GELU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_avx2_x4",
        entry: &[f64_gelu_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_avx2_x2",
        entry: &[f64_gelu_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_gelu_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_gelu_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_gelu_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_gelu_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_GELU_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_fast_avx2_x4",
        entry: &[f64_gelu_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_fast_avx2_x2",
        entry: &[f64_gelu_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_gelu_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_gelu::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_gelu_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_gelu::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_GELU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_gelu_avx2_x4",
        entry: &[f16_gelu_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_gelu_avx2_x2",
        entry: &[f16_gelu_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_gelu_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_gelu::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_gelu_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_gelu::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_GELU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_gelu_avx2_x4",
        entry: &[bf16_gelu_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_gelu_avx2_x2",
        entry: &[bf16_gelu_avx2_x2],
    },
];
