// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_erfc<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(10.1), abs(x));
        let t1 = neg(a);
        let t2 = mul(a, t1);
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t3 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let t4 = to_bits(fma(a, splat::<N>(2.97), splat::<N>(2.0)));
        let index1 = shr(t4, 20);
        let base = lookup(&tables::ERFC_F32_32_B32187.0[1], index1);
        let r = sub(a, lookup(&tables::ERFC_F32_32_B32187.0[0], index1));
        let p = fma(
            lookup(&tables::ERFC_F32_32_B32187.0[6], index1),
            r,
            lookup(&tables::ERFC_F32_32_B32187.0[5], index1),
        );
        let p1 = fma(p, r, lookup(&tables::ERFC_F32_32_B32187.0[4], index1));
        let p2 = fma(p1, r, lookup(&tables::ERFC_F32_32_B32187.0[3], index1));
        let p3 = fma(p2, r, lookup(&tables::ERFC_F32_32_B32187.0[2], index1));
        let value = fma(r, p3, base);
        let n = sub(shifted, splat::<N>(786432.0));
        let t5 = fma(a, t1, neg(t2));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t2),
            fma(n, splat::<N>(1.9046542e-9), t5),
        );
        let p4 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p5 = fma(p4, r1, splat::<N>(1.0));
        let rest = fma(r1, p5, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t6 = fma(r, p3, mul(value, rest));
        let t7 = fma(t3, base, mul(t3, t6));
        let tail = scale(t7, n);
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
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
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t3 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let t4 = to_bits(fma(a, splat::<N>(2.97), splat::<N>(2.0)));
        let index1 = shr(t4, 20);
        let base = lookup(&tables::ERFC_F32_32_AFF5D3.0[1], index1);
        let r = sub(a, lookup(&tables::ERFC_F32_32_AFF5D3.0[0], index1));
        let p = fma(
            lookup(&tables::ERFC_F32_32_AFF5D3.0[5], index1),
            r,
            lookup(&tables::ERFC_F32_32_AFF5D3.0[4], index1),
        );
        let p1 = fma(p, r, lookup(&tables::ERFC_F32_32_AFF5D3.0[3], index1));
        let p2 = fma(p1, r, lookup(&tables::ERFC_F32_32_AFF5D3.0[2], index1));
        let value = fma(r, p2, base);
        let n = sub(shifted, splat::<N>(786432.0));
        let t5 = fma(a, t1, neg(t2));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t2),
            fma(n, splat::<N>(1.9046542e-9), t5),
        );
        let p3 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p4 = fma(p3, r1, splat::<N>(1.0));
        let rest = fma(r1, p4, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t6 = fma(r, p2, mul(value, rest));
        let t7 = fma(t3, base, mul(t3, t6));
        let tail = scale(t7, n);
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
        let shifted = fma(
            t2,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let t3 = lookup(&tables::EXP_F64_8_3B8563.0[0], index);
        let t4 = to_bits(fma(a, splat::<N>(1.098791241645813), splat::<N>(2.0)));
        let index1 = shr(t4, 46);
        let row = rows(&tables::ERFC_F64_256_3B0873.0, index1);
        let four = four_columns(row, 0);
        let base = column(four, 1);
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
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let t5 = fma(a, t1, neg(t2));
        let r1 = add(
            fma(n, splat::<N>(-0.6931471805599453), t2),
            fma(n, splat::<N>(-2.3190468138462996e-17), t5),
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
        let t6 = fma(r, p5, mul(value, rest));
        let t7 = fma(t3, base, mul(t3, t6));
        let tail = scale(t7, n);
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
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t2 = to_bits(fma(a, splat::<N>(2.97), splat::<N>(2.0)));
        let index1 = shr(t2, 20);
        let p = fma(
            lookup(&tables::ERFC_F32_32_7F65A0.0[3], index1),
            a,
            lookup(&tables::ERFC_F32_32_7F65A0.0[2], index1),
        );
        let p1 = fma(p, a, lookup(&tables::ERFC_F32_32_7F65A0.0[1], index1));
        let base = lookup(&tables::ERFC_F32_32_7F65A0.0[0], index1);
        let value = fma(a, p1, base);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p2 = fma(splat::<N>(0.4999998), r, splat::<N>(1.0000596));
        let rest = mul(r, p2);
        let t3 = mul(
            lookup(&tables::EXP_F32_16_B2B967.0[0], index),
            fma(value, rest, value),
        );
        let tail = scale(t3, n);
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erfc_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_erfc::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erfc_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_erfc::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_ERFC: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erfc_avx512_x4",
        entry: &[f32_erfc_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erfc_avx512_x2",
        entry: &[f32_erfc_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erfc_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_erfc_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erfc_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_erfc_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_ERFC_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erfc_fast_avx512_x4",
        entry: &[f32_erfc_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erfc_fast_avx512_x2",
        entry: &[f32_erfc_fast_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erfc_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_erfc::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erfc([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erfc_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_erfc::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erfc([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_ERFC: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_erfc_avx512_x2",
        entry: &[f64_erfc_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erfc_avx512_x4",
        entry: &[f64_erfc_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_erfc_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_erfc::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_erfc_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_erfc::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_ERFC: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_erfc_avx512_x2",
        entry: &[f16_erfc_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erfc_avx512_x4",
        entry: &[f16_erfc_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_erfc_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_erfc::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_erfc_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_erfc::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_ERFC: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_erfc_avx512_x2",
        entry: &[bf16_erfc_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erfc_avx512_x4",
        entry: &[bf16_erfc_avx512_x4],
    },
];
