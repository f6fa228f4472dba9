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
        let shifted = fma(t3, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_B01067.0[0], index), n);
        let t4 = select(t1, head, neg(head));
        let t5 = to_bits(fma(a, splat::<N>(2.083125), splat::<N>(2.0)));
        let index1 = shr(t5, 20);
        let base = lookup(&tables::ERFC_F32_32_690849.0[1], index1);
        let t6 = select(t1, splat::<N>(0.0), splat::<N>(1.8446744e19));
        let t7 = fma(t4, base, t6);
        let r = sub(a, lookup(&tables::ERFC_F32_32_690849.0[0], index1));
        let p = fma(
            lookup(&tables::ERFC_F32_32_690849.0[6], index1),
            r,
            lookup(&tables::ERFC_F32_32_690849.0[5], index1),
        );
        let p1 = fma(p, r, lookup(&tables::ERFC_F32_32_690849.0[4], index1));
        let p2 = fma(p1, r, lookup(&tables::ERFC_F32_32_690849.0[3], index1));
        let p3 = fma(p2, r, lookup(&tables::ERFC_F32_32_690849.0[2], index1));
        let value = fma(r, p3, base);
        let t8 = fma(a, t2, neg(t3));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t3),
            fma(n, splat::<N>(1.9046542e-9), t8),
        );
        let p4 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p5 = fma(p4, r1, splat::<N>(1.0));
        let rest = fma(r1, p5, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t9 = fma(r, p3, mul(value, rest));
        let t10 = fma(t4, base, sub(t6, t7));
        let t11 = mul(inside, fma(t4, t9, t10));
        let t12 = mul(fma(inside, t7, t11), splat::<N>(5.421011e-20));
        let t13 = select(lt(splat::<N>(14.4), x), x, t12);
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t14, t15))
    }
}

#[inline(always)]
unsafe fn f32_gelu_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(5.6), abs(x));
        let index = to_bits(fma(a, splat::<N>(5.6244373), splat::<N>(12582912.0)));
        let r = sub(a, lookup(&tables::GELU_F32_32_324CA9.0[0], index));
        let p = fma(
            lookup(&tables::GELU_F32_32_324CA9.0[5], index),
            r,
            lookup(&tables::GELU_F32_32_324CA9.0[4], index),
        );
        let p1 = fma(p, r, lookup(&tables::GELU_F32_32_324CA9.0[3], index));
        let p2 = fma(p1, r, lookup(&tables::GELU_F32_32_324CA9.0[2], index));
        let base = lookup(&tables::GELU_F32_32_324CA9.0[1], index);
        let t1 = select(lt(a, splat::<N>(5.6)), fma(r, p2, base), splat::<N>(0.0));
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
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let head = scale(lookup(&tables::EXP_F64_8_6485A0.0[0], index), n);
        let t4 = select(t1, head, neg(head));
        let t5 = to_bits(fma(a, splat::<N>(0.7751162648200989), splat::<N>(2.0)));
        let index1 = shr(t5, 46);
        let row = rows(&tables::ERFC_F64_256_CB8216.0, index1);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let t6 = select(t1, splat::<N>(0.0), splat::<N>(3.402823669209385e38));
        let t7 = fma(t4, base, t6);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let four2 = four_columns(row, 4);
        let p = fma(column(four1, 0), r, column(four2, 3));
        let p1 = fma(p, r, column(four2, 2));
        let p2 = fma(p1, r, column(four2, 1));
        let p3 = fma(p2, r, column(four2, 0));
        let p4 = fma(p3, r, column(four, 3));
        let p5 = fma(p4, r, column(four, 2));
        let value = fma(r, p5, base);
        let t8 = fma(a, t2, neg(t3));
        let r1 = add(
            fma(n, splat::<N>(-0.6931471805599453), t3),
            fma(n, splat::<N>(-2.3190468138462996e-17), t8),
        );
        let p6 = fma(
            splat::<N>(0.00019840550748383596),
            r1,
            splat::<N>(0.0013889798535877825),
        );
        let p7 = fma(p6, r1, splat::<N>(0.008333333372853573));
        let p8 = fma(p7, r1, splat::<N>(0.04166666656617634));
        let p9 = fma(p8, r1, splat::<N>(0.1666666666666351));
        let p10 = fma(p9, r1, splat::<N>(0.5000000000000314));
        let p11 = fma(p10, r1, splat::<N>(1.0));
        let rest = fma(r1, p11, lookup(&tables::EXP_F64_8_3B8563.0[1], index));
        let t9 = fma(r, p5, mul(value, rest));
        let t10 = fma(t4, base, sub(t6, t7));
        let t11 = mul(inside, fma(t4, t9, t10));
        let t12 = mul(fma(inside, t7, t11), splat::<N>(2.938735877055719e-39));
        let t13 = select(lt(splat::<N>(38.7), x), x, t12);
        let t14 = to_bits(abs(t13));
        let t15 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t14, t15))
    }
}

#[inline(always)]
unsafe fn f64_gelu_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(8.5), abs(x));
        let index = to_bits(
            fma(a, splat::<N>(1.8233470916748047), splat::<N>(6755399441055744.0)),
        );
        let r = sub(a, lookup(&tables::GELU_F64_16_CDA590.0[0], index));
        let p = fma(
            lookup(&tables::GELU_F64_16_CDA590.0[13], index),
            r,
            lookup(&tables::GELU_F64_16_CDA590.0[12], index),
        );
        let p1 = fma(p, r, lookup(&tables::GELU_F64_16_CDA590.0[11], index));
        let p2 = fma(p1, r, lookup(&tables::GELU_F64_16_CDA590.0[10], index));
        let p3 = fma(p2, r, lookup(&tables::GELU_F64_16_CDA590.0[9], index));
        let p4 = fma(p3, r, lookup(&tables::GELU_F64_16_CDA590.0[8], index));
        let p5 = fma(p4, r, lookup(&tables::GELU_F64_16_CDA590.0[7], index));
        let p6 = fma(p5, r, lookup(&tables::GELU_F64_16_CDA590.0[6], index));
        let p7 = fma(p6, r, lookup(&tables::GELU_F64_16_CDA590.0[5], index));
        let p8 = fma(p7, r, lookup(&tables::GELU_F64_16_CDA590.0[4], index));
        let p9 = fma(p8, r, lookup(&tables::GELU_F64_16_CDA590.0[3], index));
        let p10 = fma(p9, r, lookup(&tables::GELU_F64_16_CDA590.0[2], index));
        let base = lookup(&tables::GELU_F64_16_CDA590.0[1], index);
        let t1 = select(lt(a, splat::<N>(8.5)), fma(r, p10, base), splat::<N>(0.0));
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
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_B01067.0[0], index), n);
        let t3 = select(t1, head, neg(head));
        let t4 = to_bits(fma(a, splat::<N>(2.083125), splat::<N>(2.0)));
        let index1 = shr(t4, 20);
        let p = fma(
            lookup(&tables::ERFC_F32_32_A517B8.0[3], index1),
            a,
            lookup(&tables::ERFC_F32_32_A517B8.0[2], index1),
        );
        let p1 = fma(p, a, lookup(&tables::ERFC_F32_32_A517B8.0[1], index1));
        let base = lookup(&tables::ERFC_F32_32_A517B8.0[0], index1);
        let value = fma(a, p1, base);
        let r = fma(n, splat::<N>(-0.6931472), t2);
        let p2 = fma(splat::<N>(0.4999998), r, splat::<N>(1.0000596));
        let rest = mul(r, p2);
        let t5 = fma(
            t3,
            fma(value, rest, value),
            select(t1, splat::<N>(0.0), splat::<N>(1.8446744e19)),
        );
        let t6 = mul(mul(inside, t5), splat::<N>(5.421011e-20));
        let t7 = select(lt(splat::<N>(14.4), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t8, t9))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_gelu_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_gelu::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_gelu_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_gelu::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_GELU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_avx512_x4",
        entry: &[f32_gelu_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_avx512_x2",
        entry: &[f32_gelu_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_gelu_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_gelu_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_gelu_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_gelu_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_gelu_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_GELU_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_gelu_fast_avx512_x2",
        entry: &[f32_gelu_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_gelu_fast_avx512_x4",
        entry: &[f32_gelu_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_gelu_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_gelu::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_gelu_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_gelu::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_GELU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_avx512_x2",
        entry: &[f64_gelu_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_avx512_x4",
        entry: &[f64_gelu_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_gelu_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_gelu_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_gelu_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_gelu_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_gelu_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_GELU_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_gelu_fast_avx512_x2",
        entry: &[f64_gelu_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_gelu_fast_avx512_x4",
        entry: &[f64_gelu_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_gelu_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_gelu::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_gelu_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_gelu::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_GELU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_gelu_avx512_x4",
        entry: &[f16_gelu_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_gelu_avx512_x2",
        entry: &[f16_gelu_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_gelu_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_gelu::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_gelu_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_gelu::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_gelu([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_GELU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_gelu_avx512_x2",
        entry: &[bf16_gelu_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_gelu_avx512_x4",
        entry: &[bf16_gelu_avx512_x4],
    },
];
